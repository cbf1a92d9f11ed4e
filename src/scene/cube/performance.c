/* The body is not made of pieces, which would take hundreds of faces. Each way of cutting it has up
 * to three plain blocks, which show only while the cube is cut that way. */
#include "scene/cube/performance.h"

#include "scene/builder.h"

#include <stdlib.h>

/* In seconds; all are whole numbers of frames. */
constexpr double HOLD = 0.5;
constexpr double QUARTER_TURN = 0.25;
constexpr double FURTHER_QUARTER = 0.125;
constexpr double REST = 0.125; /* after each move */

/* In half-widths of a piece. */
constexpr float STICKER_REACH = 0.88f;
constexpr float STICKER_RISE = 0.01f;

constexpr vec4s BODY_COLOUR = {{0.2F, 0.2F, 0.2F, 1}};
constexpr vec4s GREY_COLOUR = {{0.502F, 0.502F, 0.502F, 1}};

enum {
    MATERIAL_GREY = CUBE_FACES,
    MATERIAL_BODY,
};

enum {
    BLOCK_CORNERS = 8,
    BLOCK_TRIANGLES = 12,
};

static const vec2s SQUARE[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
static const vec2s ARROW[] = {{{-0.4F, -0.35F}}, {{0.4F, -0.35F}}, {{0, 0.55F}}};

/* A vertex that moves with a sticker, in the sticker's own axes. */
typedef struct {
    int sticker;
    vec3s offset;
} Pin;

typedef struct {
    const Move *cut; /* the first move that cuts the cube this way */
    int first, last; /* its layers */
    bool turns;
    int *quarter_turns; /* in all, before each move and after the last */
} Block;

typedef struct {
    Arena *arena;
    int size;
    Moves moves;
    double *starts;      /* of each move, and the end of the last */
    Sticker *states;     /* all the stickers before each move, and after the last */
    ARRAY(Block) blocks; /* their corners are the first vertices */
    ARRAY(Pin) pins;
} Cube;

static bool cut_alike(const Move *a, const Move *b)
{
    return a->axis == b->axis && a->first == b->first && a->last == b->last;
}

static vec3s turned(vec3s point, int axis, float cosine, float sine)
{
    const int x = (axis + 1) % 3, y = (axis + 2) % 3;
    const vec3s old = point;
    point.raw[x] = cosine * old.raw[x] - sine * old.raw[y];
    point.raw[y] = sine * old.raw[x] + cosine * old.raw[y];
    return point;
}

static vec3s pin_position(const Pin *pin, const Sticker *sticker, int size)
{
    vec3s position;
    for (int k = 0; k < 3; k++) {
        const int outwards = sticker->centre[k] / size;
        position.raw[k] = (float)sticker->centre[k] + pin->offset.x * (float)sticker->right[k] +
                          pin->offset.y * (float)sticker->up[k] + pin->offset.z * (float)outwards;
    }
    return glms_vec3_divs(position, (float)size);
}

/* Bit 0 of `corner` picks the end along the axis, and the others the sides. */
static vec3s block_corner(const Block *block, int corner, int size, int quarter_turns)
{
    const int axis = block->cut->axis;
    const int layer = corner & 1 ? block->last + 1 : block->first;
    vec3s position;
    position.raw[axis] = (float)(2 * layer - size) / (float)size;
    position.raw[(axis + 1) % 3] = corner & 2 ? 1 : -1;
    position.raw[(axis + 2) % 3] = corner & 4 ? 1 : -1;
    for (int i = (quarter_turns % 4 + 4) % 4; i > 0; i--)
        position = turned(position, axis, 0, 1);
    return position;
}

/* The cube is in the state before move `state`, plus `angle` of `move`. */
typedef struct {
    size_t state;
    const Move *move;
    float cosine, sine;
} Moment;

static double turning_time(const Move *move)
{
    return QUARTER_TURN + FURTHER_QUARTER * (abs(move->amount) - 1);
}

static Moment moment_at(const Cube *cube, double seconds)
{
    size_t state = 0;
    while (state + 1 < cube->moves.count && seconds >= cube->starts[state + 1] - REST / 2)
        state++;
    const Move *move = &cube->moves.items[state];
    const double start = cube->starts[state];
    const double share = fmax(0, (seconds - start) / turning_time(move));
    if (share >= 1)
        return (Moment){state + 1, move, 1, 0};
    const double angle = share * move_quarter_turns(move) * M_PI_2;
    return (Moment){state, move, (float)cos(angle), (float)sin(angle)};
}

static void move_cube(const Model *model, double seconds, Pose *pose)
{
    const Cube *cube = model->source;
    const Moment now = moment_at(cube, seconds);
    vec3s *position = pose->positions;
    for (size_t i = 0; i < cube->blocks.count; i++) {
        const Block *block = &cube->blocks.items[i];
        const bool shows = cut_alike(block->cut, now.move);
        for (int k = 0; k < BLOCK_CORNERS; k++, position++) {
            *position = block_corner(block, k, cube->size, block->quarter_turns[now.state]);
            if (shows && block->turns)
                *position = turned(*position, now.move->axis, now.cosine, now.sine);
        }
        for (size_t k = 0; k < BLOCK_TRIANGLES; k++)
            pose->lift[i * BLOCK_TRIANGLES + k] = shows ? 0 : LIFT_HIDDEN;
    }
    const Sticker *stickers = &cube->states[now.state * (size_t)sticker_count(cube->size)];
    for (size_t i = 0; i < cube->pins.count; i++, position++) {
        const Pin *pin = &cube->pins.items[i];
        *position = pin_position(pin, &stickers[pin->sticker], cube->size);
        if (sticker_turns_with(&stickers[pin->sticker], cube->size, now.move))
            *position = turned(*position, now.move->axis, now.cosine, now.sine);
    }
}

static Corner add_corner(Builder *builder, vec3s position)
{
    return (Corner){builder_add_point(builder, position.x, position.y, position.z),
                    .tint = UNTINTED};
}

static void add_block(Cube *cube, Builder *builder, Block block)
{
    static const int faces[CUBE_FACES][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                             {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    if (block.first > block.last)
        return;
    block.quarter_turns = ARENA_NEW(cube->arena, int, cube->moves.count + 1);
    for (size_t i = 0; block.turns && i < cube->moves.count; i++) {
        const Move *move = &cube->moves.items[i];
        block.quarter_turns[i + 1] =
            block.quarter_turns[i] + (cut_alike(block.cut, move) ? move_quarter_turns(move) : 0);
    }
    ARRAY_PUSH(cube->arena, &cube->blocks, block);
    Corner corners[BLOCK_CORNERS];
    for (int k = 0; k < BLOCK_CORNERS; k++)
        corners[k] = add_corner(builder, block_corner(&block, k, cube->size, 0));
    for (int face = 0; face < CUBE_FACES; face++) {
        const int *k = faces[face];
        const Corner quad[] = {corners[k[0]], corners[k[1]], corners[k[2]], corners[k[3]]};
        builder_add_fan(builder, quad, 4, MATERIAL_BODY);
    }
}

static void add_body(Cube *cube, Builder *builder)
{
    for (size_t i = 0; i < cube->moves.count; i++) {
        const Move *move = &cube->moves.items[i];
        const Move *earliest = cube->moves.items;
        while (!cut_alike(earliest, move))
            earliest++;
        if (earliest != move)
            continue;
        add_block(cube, builder, (Block){move, 0, move->first - 1, false, nullptr});
        add_block(cube, builder, (Block){move, move->first, move->last, true, nullptr});
        add_block(cube, builder, (Block){move, move->last + 1, cube->size - 1, false, nullptr});
    }
}

/* Adds a sticker, or with `is_mark` the arrow on it. */
static void add_decal(Cube *cube, Builder *builder, int sticker, bool is_mark, uint32_t material)
{
    const uint32_t count = is_mark ? COUNT_OF(ARROW) : COUNT_OF(SQUARE);
    const int size = cube->size, column = sticker % size, row = size - 1 - sticker / size % size;
    const vec2s middle = {{(float)(2 * column + 1), (float)(2 * row + 1)}};
    Corner corners[COUNT_OF(SQUARE)];
    for (uint32_t k = 0; k < count; k++) {
        const vec2s at = glms_vec2_scale(is_mark ? ARROW[k] : SQUARE[k], STICKER_REACH);
        const Pin pin = {sticker, {{at.x, at.y, is_mark ? 2 * STICKER_RISE : STICKER_RISE}}};
        ARRAY_PUSH(cube->arena, &cube->pins, pin);
        corners[k] = add_corner(builder, pin_position(&pin, &cube->states[sticker], size));
        corners[k].uv = glms_vec2_divs(glms_vec2_add(middle, at), (float)(2 * size));
    }
    builder_add_fan(builder, corners, count, material);
}

static bool is_centre(int sticker, int size)
{
    const int column = sticker % size, row = sticker / size % size;
    return column > 0 && column < size - 1 && row > 0 && row < size - 1;
}

static void add_stickers(Cube *cube, Builder *builder, const Performance *performance)
{
    for (int face = 0; face < CUBE_FACES; face++)
        builder_add_material(builder, (Material){.colour = performance->colours[face],
                                                 .texture = performance->picture});
    builder_add_material(builder, (Material){.colour = GREY_COLOUR});
    builder_add_material(builder, (Material){.colour = BODY_COLOUR});
    const int size = cube->size;
    for (int i = 0; i < sticker_count(size); i++) {
        const int face = i / (size * size);
        add_decal(cube, builder, i, false, performance->grey[i] ? MATERIAL_GREY : (uint32_t)face);
        if (performance->marks && (size == 2 || is_centre(i, size)))
            add_decal(cube, builder, i, true, MATERIAL_BODY);
    }
}

static void play_through(Cube *cube, const Sticker *start)
{
    const size_t count = (size_t)sticker_count(cube->size), moves = cube->moves.count;
    cube->states = ARENA_NEW(cube->arena, Sticker, (moves + 1) * count);
    for (size_t i = 0; i < (moves + 1) * count; i++)
        cube->states[i] = i < count ? start[i]
                                    : sticker_after(cube->states[i - count], cube->size,
                                                    &cube->moves.items[i / count - 1]);
    cube->starts = ARENA_NEW(cube->arena, double, moves + 1);
    cube->starts[0] = HOLD;
    for (size_t i = 0; i < moves; i++)
        cube->starts[i + 1] = cube->starts[i] + turning_time(&cube->moves.items[i]) + REST;
}

static const Cue *make_cues(const Cube *cube)
{
    Cue *cues = ARENA_NEW(cube->arena, Cue, cube->moves.count);
    for (size_t i = 0; i < cube->moves.count; i++)
        cues[i] = (Cue){move_spell(cube->arena, &cube->moves.items[i]), cube->starts[i],
                        cube->starts[i + 1]};
    return cues;
}

void performance_build(Arena *arena, const Performance *performance, Model *model)
{
    Cube *cube = ARENA_NEW(arena, Cube, 1);
    *cube = (Cube){.arena = arena, .size = performance->size, .moves = performance->moves};
    if (!cube->moves.count) /* it still needs a body */
        ARRAY_PUSH(arena, &cube->moves, (Move){.last = cube->size - 1});
    play_through(cube, performance->start);

    Builder builder = builder_create(arena);
    add_body(cube, &builder);
    add_stickers(cube, &builder, performance);
    builder_finish(&builder, SVGOPT_UP_DEFAULT, model);
    model->units = (Units){.unit = 1};
    model->move = move_cube;
    model->source = cube;
    model->duration = cube->starts[cube->moves.count] + HOLD;
    model->radius = sqrt(3); /* no turn takes a corner outside this */
    Pose rest = {.positions = model->mesh.positions,
                 .lift = ARENA_NEW(arena, float, model->mesh.triangle_count)};
    move_cube(model, 0, &rest);
    if (performance->caption) {
        model->cues = make_cues(cube);
        model->cue_count = performance->moves.count;
    }
}
