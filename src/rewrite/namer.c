#include "rewrite/namer.h"

static const char alphabet[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

enum {
    LETTERS = 52,
    SYMBOLS = sizeof alphabet - 1,
    SHORT_NAMES = LETTERS * SYMBOLS * SYMBOLS,
    MAX_LENGTH = 6,
};

Namer namer_create(Survey *survey)
{
    const Bytes text = document_write(survey->pool.arena, survey->document);
    Namer namer = {
        survey, {.arena = survey->pool.arena}, table_hash(text.data, text.size) % SHORT_NAMES, 0};
    for (const char *at = text.data; *at;) {
        const char *end = is_letter(*at) ? at : at + 1;
        while (is_letter(*at) && (is_letter(*end) || is_digit(*end)))
            end++;
        if (end - at >= NAME_LENGTH && end - at <= MAX_LENGTH)
            *table_slot(&namer.taken, at, (size_t)(end - at)) = survey;
        at = end;
    }
    return namer;
}

const char *namer_next(Namer *namer)
{
    char name[MAX_LENGTH];
    size_t length;
    do {
        /* Names that follow each other differ in their last letter only, which packs well. */
        size_t number = (namer->first + namer->made) % SHORT_NAMES;
        name[0] = alphabet[number / SYMBOLS / SYMBOLS];
        name[1] = alphabet[number / SYMBOLS % SYMBOLS];
        name[2] = alphabet[number % SYMBOLS];
        length = NAME_LENGTH;
        for (number = namer->made++ / SHORT_NAMES; number && length < MAX_LENGTH; number /= SYMBOLS)
            name[length++] = alphabet[number % SYMBOLS];
    } while (table_get(&namer->taken, name, length));
    return pool_string(&namer->survey->pool, name, length);
}
