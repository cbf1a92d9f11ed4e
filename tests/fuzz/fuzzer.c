/* The entry point for libFuzzer. FUZZ_TARGET names the target; scripts/fuzz sets it. */
#include "targets.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    for (const FuzzTarget *target = fuzz_targets; name && target->name; target++)
        if (strcmp(target->name, name) == 0) {
            fuzz_run(target, (Bytes){(const char *)data, size});
            return 0;
        }
    abort();
}
