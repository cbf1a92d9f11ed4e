#include "scene/terrain/land.h"

constexpr double BASE = -4.0; /* the height at which the outer walls end */
/* In tile widths: enough for a depth test to tell two faces apart. */
constexpr double CLEARANCE = 0.004;

/* Each band has one material for each of these, in this order. The grid's comes last. */
typedef enum {
    FACING_UP,
    FACING_X,
    FACING_Z,
    FACINGS,
} Facing;

enum {
    MAX_CORNERS = 8, /* of a quad that two heights have cut */
};

/* A place on the map, and a height on the bands' scale. */
typedef struct {
    double x, z, height;
} Spot;

typedef struct {
    const Land *land;
    Builder *builder;
    double lift; /* of every corner, in tile widths */
} Work;

/* A tile's corners, in order round it, and the neighbour beyond the side that each one starts. */
static const struct {
    int x, z, beyond_x, beyond_z;
} TILE[4] = {{0, 0, -1, 0}, {0, 1, 0, 1}, {1, 1, 1, 0}, {1, 0, 0, -1}};

static void add_materials(const Work *work)
{
    static const float shades[FACINGS] = {1, 0.7F, 0.8F};
    for (size_t i = 0; i < work->land->band_count * FACINGS; i++) {
        Material material = {.colour = work->land->bands[i / FACINGS].colour,
                             .texture = i % FACINGS == FACING_UP ? work->land->texture : nullptr};
        for (int k = 0; k < 3; k++)
            material.colour.raw[k] *= shades[i % FACINGS];
        builder_add_material(work->builder, material);
    }
    builder_add_material(work->builder, (Material){.colour = {{0, 0, 0, 1}}});
}

static size_t band_at(const Land *land, double height)
{
    size_t band = 0;
    while (height >= land->bands[band].ceiling)
        band++;
    return band;
}

static Corner add_corner(const Work *work, Spot spot)
{
    const uint32_t vertex = builder_add_point(work->builder, spot.x,
                                              spot.height * work->land->rise + work->lift, spot.z);
    return (Corner){vertex, {{(float)spot.x, (float)spot.z}}, UNTINTED};
}

static void add_face(const Work *work, const Spot *spots, uint32_t count, size_t band,
                     Facing facing)
{
    Corner corners[MAX_CORNERS];
    for (uint32_t i = 0; i < count; i++)
        corners[i] = add_corner(work, spots[i]);
    builder_add_fan(work->builder, corners, count, (uint32_t)(band * FACINGS + facing));
}

/* Both faces at an edge must find exactly the same point, so this works from its lower end. */
static Spot crossing(Spot a, Spot b, double height)
{
    const Spot low = a.height < b.height ? a : b, high = a.height < b.height ? b : a;
    const double share = (height - low.height) / (high.height - low.height);
    return (Spot){low.x + (high.x - low.x) * share, low.z + (high.z - low.z) * share, height};
}

/* The part of a flat, convex face between two heights. Returns its number of corners. */
static uint32_t slice(const Spot *spots, uint32_t count, double low, double high, Spot *part)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Spot a = spots[i], b = spots[(i + 1) % count];
        if (a.height >= low && a.height <= high)
            part[kept++] = a;
        for (int k = 0; k < 2; k++) {
            const double level = (a.height < b.height) == (k == 0) ? low : high;
            if (level > fmin(a.height, b.height) && level < fmax(a.height, b.height))
                part[kept++] = crossing(a, b, level);
        }
    }
    return kept;
}

/* Cuts a face along the contours at which the colour changes. */
static void add_banded_face(const Work *work, const Spot *spots, uint32_t count, Facing facing)
{
    const Band *bands = work->land->bands;
    double low = INFINITY, high = -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        low = fmin(low, spots[i].height);
        high = fmax(high, spots[i].height);
    }
    for (size_t band = band_at(work->land, low);; band++) {
        Spot part[MAX_CORNERS];
        add_face(work, part, slice(spots, count, low, bands[band].ceiling, part), band, facing);
        low = bands[band].ceiling;
        if (low >= high)
            break;
    }
}

/* The mean of the tiles that meet at a corner. */
static double smoothed_height(const Heights *tiles, int x, int z)
{
    double sum = 0;
    int count = 0;
    for (int k = 0; k < 4; k++) {
        const float height = heights_at(tiles, x - TILE[k].x, z - TILE[k].z);
        sum += isnan(height) ? 0 : height;
        count += !isnan(height);
    }
    return sum / count;
}

static void add_wall(const Work *work, Spot from, Spot to, double foot)
{
    const Spot wall[4] = {from, {from.x, from.z, foot}, {to.x, to.z, foot}, to};
    const Facing facing = from.x == to.x ? FACING_X : FACING_Z;
    if (work->land->smooth)
        add_banded_face(work, wall, 4, facing);
    else
        add_face(work, wall, 4, band_at(work->land, from.height), facing);
}

/* The corner at which a tile's fold starts. The more level diagonal follows ridges and valleys. */
static int fold_of(const Spot top[4])
{
    return fabs(top[0].height - top[2].height) > fabs(top[1].height - top[3].height);
}

static void add_top(const Work *work, const Spot top[4], int k)
{
    if (work->land->smooth) {
        add_banded_face(work, (Spot[]){top[k], top[k + 1], top[k + 2]}, 3, FACING_UP);
        add_banded_face(work, (Spot[]){top[k], top[k + 2], top[(k + 3) % 4]}, 3, FACING_UP);
    } else {
        add_face(work, top, 4, band_at(work->land, top[0].height), FACING_UP);
    }
}

/* A smaller top on a black one. That takes half the corners that four lines would. */
static void add_bordered_top(const Work *work, const Spot top[4], int fold)
{
    const double border = work->land->border;
    Corner black[4];
    Spot inner[4];
    for (int k = 0; k < 4; k++) {
        const Spot at = top[k], opposite = top[(k + 2) % 4];
        const double beside = top[(k + 1) % 4].height + top[(k + 3) % 4].height - at.height;
        const double across = k % 2 == fold ? opposite.height : beside; /* in its own triangle */
        inner[k] = (Spot){at.x + (opposite.x - at.x) * border, at.z + (opposite.z - at.z) * border,
                          at.height + (across - at.height) * border};
        black[k] = add_corner(work, top[(k + fold) % 4]);
    }
    builder_add_fan(work->builder, black, 4, (uint32_t)(work->land->band_count * FACINGS));
    add_top(&(Work){work->land, work->builder, CLEARANCE}, inner, fold);
}

static void add_tile(const Work *work, int column, int row)
{
    const Land *land = work->land;
    const float height = heights_at(&land->tiles, column, row);
    if (isnan(height))
        return;
    Spot top[4];
    for (int k = 0; k < 4; k++) {
        const int x = column + TILE[k].x, z = row + TILE[k].z;
        top[k] = (Spot){x, z, land->smooth ? smoothed_height(&land->tiles, x, z) : height};
    }
    (land->border > 0 ? add_bordered_top : add_top)(work, top, fold_of(top));
    for (int k = 0; k < 4; k++) {
        const float beyond =
            heights_at(&land->tiles, column + TILE[k].beyond_x, row + TILE[k].beyond_z);
        const bool outer = isnan(beyond), step = !land->smooth && beyond < height;
        if (outer || step)
            add_wall(work, top[k], top[(k + 1) % 4], outer ? BASE : beyond);
    }
}

void land_build(const Land *land, Builder *builder)
{
    const Work work = {land, builder, 0};
    add_materials(&work);
    for (int row = 0; row < land->tiles.rows; row++)
        for (int column = 0; column < land->tiles.columns; column++)
            add_tile(&work, column, row);
}
