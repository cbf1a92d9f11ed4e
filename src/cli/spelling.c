#include "cli/spelling.h"

#include <glib.h>
#include <string.h>

enum {
    LONGEST_WORD = 32,
    LETTERS_PER_SLIP = 3,
};

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t changed = cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != b[j - 1]);
            const size_t shifted = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = MIN(changed, shifted);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a_length][b_length];
}

void spelling_consider(Spelling *spelling, const char *word)
{
    const size_t typed_length = strlen(spelling->typed), length = strlen(word);
    if (!typed_length || typed_length > LONGEST_WORD || length > LONGEST_WORD)
        return;
    const size_t distance = edit_distance(spelling->typed, typed_length, word, length);
    const bool close =
        distance * LETTERS_PER_SLIP <= length || g_str_has_prefix(word, spelling->typed);
    if (close && (!spelling->best || distance < spelling->distance)) {
        spelling->best = word;
        spelling->distance = distance;
    }
}
