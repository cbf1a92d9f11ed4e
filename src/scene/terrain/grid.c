/* ESRI ASCII grids: a header of named numbers, and then the heights. */
#include "base/array.h"
#include "scene/terrain/heights.h"
#include "scene/words.h"

#include <float.h>

/* NaN where the file gives no value. */
typedef struct {
    double columns, rows, west, south, cell_size, cell_width, cell_depth, no_data;
} Header;

static double *field_named(Header *header, Bytes word)
{
    const struct {
        const char *name;
        double *field;
    } fields[] = {
        {"ncols", &header->columns},      {"nrows", &header->rows},
        {"xllcorner", &header->west},     {"xllcenter", &header->west},
        {"yllcorner", &header->south},    {"yllcenter", &header->south},
        {"cellsize", &header->cell_size}, {"dx", &header->cell_width},
        {"dy", &header->cell_depth},      {"nodata_value", &header->no_data},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (word_is(word, fields[i].name))
            return fields[i].field;
    return nullptr;
}

/* The next word on any line; empty at the end of the file. */
static Bytes next_word(Words *words)
{
    Bytes word = words_next(words);
    while (!word.size && words_next_line(words))
        word = words_next(words);
    return word;
}

static bool read_value(Words *words, Bytes word, double *value)
{
    *value = NAN;
    return word_to_number(word, value) || word_is(word, "nan") || word_is(word, "-nan") ||
           words_fail(words, "\"%.*s\" is not a number", WORD_SHOWN(word));
}

static bool is_count(double value)
{
    return value >= 1 && value == floor(value);
}

static bool read_header(Words *words, Header *header)
{
    *header = (Header){NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    for (Words ahead = *words;; *words = ahead) {
        double *field = field_named(header, next_word(&ahead));
        if (!field)
            break;
        if (!read_value(&ahead, words_next(&ahead), field))
            return false;
    }
    if (!is_count(header->columns) || !is_count(header->rows))
        return words_fail(words, "the header must give ncols and nrows, as whole numbers");
    if (header->columns * header->rows > HEIGHTS_MAX_CELLS)
        return words_fail(words, "more than the limit of 100,000,000 cells");
    if (isnan(header->cell_size))
        header->cell_size = 1;
    if (isnan(header->cell_width))
        header->cell_width = header->cell_size;
    if (isnan(header->cell_depth))
        header->cell_depth = header->cell_size;
    if (isnan(header->no_data))
        header->no_data = -9999; /* the format's default */
    return (header->cell_width > 0 && header->cell_depth > 0) ||
           words_fail(words, "the cell size must be above 0");
}

/* The format has no units. Small cells that fit on the globe are taken to be in degrees, unless the
 * grid starts at the origin, as local surveys do. */
static bool is_in_degrees(const Header *header)
{
    const double east = header->west + header->columns * header->cell_width;
    const double north = header->south + header->rows * header->cell_depth;
    return header->cell_depth < 1 && (header->west != 0 || header->south != 0) &&
           header->west >= -181 && east <= 361 && header->south >= -91 && north <= 91;
}

static double cell_aspect(const Header *header)
{
    const double latitude = header->south + header->rows * header->cell_depth / 2;
    return header->cell_width / header->cell_depth *
           (is_in_degrees(header) ? fabs(cos(latitude * M_PI / 180)) : 1);
}

bool heights_read_grid(Job *job, Arena *arena, const char *path, Bytes file, Heights *heights)
{
    Words words;
    Header header;
    if (!words_open(job, path, file, &words) || !read_header(&words, &header))
        return false;
    const size_t count = (size_t)(header.columns * header.rows);
    ARRAY(float) cells = {};
    for (Bytes word; (word = next_word(&words)).size;) {
        double value;
        if (!read_value(&words, word, &value))
            return false;
        if (cells.count == count)
            return words_fail(&words, "more than the %zu heights that ncols and nrows give", count);
        /* The two are often written to different numbers of digits. */
        const bool lacking = fabs(value - header.no_data) <= 1e-7 * fabs(header.no_data) ||
                             !(fabs(value) < FLT_MAX / 2);
        ARRAY_PUSH(arena, &cells, lacking ? NAN : (float)value);
    }
    if (cells.count < count)
        return words_fail(&words, "the file ends after %zu of its %zu heights", cells.count, count);
    *heights = (Heights){(int)header.columns, (int)header.rows, cell_aspect(&header), cells.items};
    return true;
}
