/* What every test program needs. */
#ifndef SVGOPT_TESTS_SUPPORT_H
#define SVGOPT_TESTS_SUPPORT_H

#include "base/array.h"
#include "base/file.h"
#include "base/footage.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* A test's state: a job with default options, its warnings, and an empty folder of its own. */
typedef struct {
    Job job;
    SvgoptOptions options;
    char warnings[4096];
    char folder[64];
} Fixture;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);
#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_set_up, fixture_tear_down)

/* The path of `name` in the fixture's folder. */
const char *fixture_path(Fixture *fixture, const char *name);
/* Writes a file there, making folders as needed, and returns its path. */
const char *fixture_write(Fixture *fixture, const char *name, Bytes contents);

/* SVG text as it plays. */
Footage fixture_play(Fixture *fixture, Bytes svg);

Bytes bytes_of(const char *string);

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" is not in \"%s\"", part, text);                                       \
    } while (0)

#endif
