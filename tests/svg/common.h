/* Shared by the tests of reading, playing and rewriting SVG. */
#ifndef SVGOPT_TESTS_SVG_COMMON_H
#define SVGOPT_TESTS_SVG_COMMON_H

#include "svg/document.h"

#include "support.h"

#define OPENING "<svg xmlns=\"" SVG_NAMESPACE "\" viewBox=\"0 0 100 100\">"

static inline Bytes svg_of(Fixture *fixture, const char *body)
{
    Text text = {.arena = fixture->job.arena};
    text_printf(&text, OPENING "%s</svg>", body);
    return (Bytes){text.data, text.length};
}

/* A whole number below `limit`, by xorshift. */
static inline int random_below(uint64_t *seed, int limit)
{
    *seed ^= *seed << 13;
    *seed ^= *seed >> 7;
    *seed ^= *seed << 17;
    return (int)((*seed >> 16) % (uint64_t)limit);
}

#endif
