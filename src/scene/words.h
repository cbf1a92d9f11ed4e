/* Reads text that is lines of words, as OBJ, MTL and ESRI grids are. Any line end will do, `#`
 * starts a comment, and a backslash at the end of a line joins the next one to it. */
#ifndef SVGOPT_SCENE_WORDS_H
#define SVGOPT_SCENE_WORDS_H

#include "base/file.h"

typedef struct {
    Job *job;
    const char *path;
    const char *at, *end;
    size_t line;
} Words;

/* Skips a byte-order mark. Fails if the file is not text. */
bool words_open(Job *job, const char *path, Bytes file, Words *words);

/* The next word on this line, which is empty if there is none. */
Bytes words_next(Words *words);
/* The rest of this line, less a comment. A `#` that touches a word is kept, as in "Material #2". */
Bytes words_rest(Words *words);
/* Moves to the start of the next line, and returns false at the end of the file. */
bool words_next_line(Words *words);

/* Reads the numbers that are left on this line, up to `most`. Fails on any other word, or if there
 * are fewer than `least`. `count` may be nullptr. */
bool words_numbers(Words *words, int least, int most, double *values, int *count);

[[gnu::format(printf, 2, 3)]]
void words_record_failure(Words *words, const char *format, ...);
/* Like job_fail(), with the file and line in front. */
#define words_fail(...) (words_record_failure(__VA_ARGS__), false)

Bytes without_byte_order_mark(Bytes file);

/* In any letter case. */
bool word_is(Bytes word, const char *keyword);
/* Takes a decimal comma as well as a point. */
bool word_to_number(Bytes word, double *value);

/* Arguments for "%.*s" that show the start of a word. */
#define WORD_SHOWN(word) ((word).size < 60 ? (int)(word).size : 60), (word).data

#endif
