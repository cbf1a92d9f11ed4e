#include "cli/bench/regression.h"

#include "cli/bench/results.h"
#include "cli/terminal.h"

#include <math.h>
#include <string.h>

/* Size and fidelity are traded at about the slope of the encoder's own curves, so that a move
 * along a curve is no regression. */
static const double db_per_doubling = 4;
static const double tolerance_db = 0.2; /* or 3.5% of the bytes */
static const double flawless_db = 50;   /* differences above this cannot be seen */

typedef struct {
    int compared, regressed;
} Tally;

static double number(const json_t *point, const char *key)
{
    return json_number_value(json_object_get(point, key));
}

static double merit(const json_t *point)
{
    return fmin(number(point, "psnr"), flawless_db) -
           db_per_doubling * log2(number(point, "bytes"));
}

static bool agree(const json_t *a, const json_t *b, const char *key)
{
    return json_equal(json_object_get(a, key), json_object_get(b, key));
}

/* By name, or failing that by contents, since a corpus may have been moved. */
static const json_t *find_input(const json_t *results, const json_t *wanted)
{
    size_t i;
    const json_t *input, *same_contents = nullptr;
    json_array_foreach (json_object_get(results, "inputs"), i, input) {
        if (agree(input, wanted, "name"))
            return input;
        if (agree(input, wanted, "sha256"))
            same_contents = input;
    }
    return same_contents;
}

/* An input that failed as a whole stands for each of its points. */
static const json_t *find_point(const json_t *input, const json_t *wanted)
{
    size_t i;
    const json_t *point;
    json_array_foreach (json_object_get(input, "points"), i, point)
        if (agree(point, wanted, "encoder") && agree(point, wanted, "setting"))
            return point;
    return json_object_get(input, "error") ? input : nullptr;
}

static void check_point(const json_t *input, const json_t *old, Tally *tally)
{
    const json_t *point = find_point(input, old);
    if (!point || !number(old, "bytes") || strcmp(results_text(old, "encoder"), "svgopt") != 0)
        return;
    tally->compared++;
    const bool failed = json_object_get(point, "error") != nullptr;
    if (!failed && merit(point) >= merit(old) - tolerance_db)
        return;
    tally->regressed++;
    g_autofree char *now = failed ? g_strdup(results_text(point, "error"))
                                  : g_strdup_printf("%.0f bytes at %.2f dB", number(point, "bytes"),
                                                    number(point, "psnr"));
    terminal_print("regression: %s, %s: was %.0f bytes at %.2f dB, now %s",
                   results_text(input, "name"), results_text(old, "setting"), number(old, "bytes"),
                   number(old, "psnr"), now);
}

bool regression_check(const json_t *earlier, const json_t *results)
{
    Tally tally = {};
    size_t i, j;
    const json_t *input, *old;
    json_array_foreach (json_object_get(results, "inputs"), i, input) {
        const json_t *points = json_object_get(find_input(earlier, input), "points");
        json_array_foreach (points, j, old)
            check_point(input, old, &tally);
    }
    if (tally.compared)
        terminal_print("%d of %d points are worse than the baseline's", tally.regressed,
                       tally.compared);
    else
        terminal_fail("the baseline has no input and budget in common with this run");
    return tally.compared && !tally.regressed;
}
