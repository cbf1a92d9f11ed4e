#include "scene/terrain/heights.h"

/* A tile's reach along one axis, in cells. */
typedef struct {
    double start, end;
} Reach;

/* Where tiles are smaller than cells, a reach of one cell interpolates between them. */
static Reach reach_of(int tile, int tiles, int cells)
{
    const double size = (double)cells / tiles, middle = (tile + 0.5) * size;
    const double half = fmax(size, 1) / 2;
    return (Reach){fmax(middle - half, 0), fmin(middle + half, cells)};
}

static double overlap(Reach reach, int cell)
{
    const double end = cell + 1 < reach.end ? cell + 1 : reach.end;
    return end - (cell > reach.start ? cell : reach.start);
}

static float mean_within(const Heights *source, Reach across, Reach down)
{
    double sum = 0, covered = 0;
    for (int row = (int)down.start; row < down.end; row++) {
        for (int column = (int)across.start; column < across.end; column++) {
            const float height = heights_at(source, column, row);
            if (!isnan(height)) {
                const double weight = overlap(across, column) * overlap(down, row);
                sum += weight * height;
                covered += weight;
            }
        }
    }
    const double area = (across.end - across.start) * (down.end - down.start);
    return 2 * covered >= area ? (float)(sum / covered) : NAN;
}

bool heights_resample(Arena *arena, const Heights *source, int columns, int rows, Heights *tiles)
{
    const size_t count = (size_t)columns * (size_t)rows;
    *tiles = (Heights){columns, rows, 1, ARENA_NEW(arena, float, count)};
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < columns * rows; i++) {
        tiles->cells[i] = mean_within(source, reach_of(i % columns, columns, source->columns),
                                      reach_of(i / columns, rows, source->rows));
        low = fmin(low, tiles->cells[i]);
        high = fmax(high, tiles->cells[i]);
    }
    for (size_t i = 0; i < count; i++)
        tiles->cells[i] =
            (float)((tiles->cells[i] - low) * (high > low ? HEIGHTS_TOP / (high - low) : 0));
    return low <= high;
}
