/* Follows the animation function of SMIL Animation (2001), sections 3.2 and 3.3. */
#include "svg/sample.h"

#include "svg/path.h"

#include <math.h>

enum {
    SAMPLE_PLACES = 6,
    COORDINATE_PLACES = 4,
};

/* A key is showing at its own time, whatever rounding did to the two. */
constexpr double TIME_SLACK = 1e-9;

/* `weight` of the way from key `first` to the next. */
typedef struct {
    size_t first;
    double weight;
} Position;

bool phase_at(const Timing *timing, const Intervals *intervals, double seconds, Phase *phase)
{
    const Interval *interval = schedule_interval_at(intervals, seconds);
    if (!interval)
        return false;
    const double length = fmin(interval->end - interval->begin, timing->active);
    const bool over = seconds >= snap_time(interval->begin + length);
    if (over && !timing->freeze)
        return false;
    const double done = (over ? length : seconds - interval->begin) / timing->duration;
    const double iteration = over ? fmax(ceil(done - TIME_SLACK) - 1, 0) : floor(done + TIME_SLACK);
    *phase = (Phase){fmin(fmax(done - iteration, 0), 1), iteration, interval->begin};
    return true;
}

static Position locate_discrete(const Animation *animation, double progress)
{
    const size_t count = animation->keys.count;
    if (!animation->times)
        return (Position){(size_t)fmin((progress + TIME_SLACK) * (double)count, (double)count - 1),
                          0};
    size_t key = 0;
    while (key + 1 < count && animation->times[key + 1] <= progress + TIME_SLACK)
        key++;
    return (Position){key, 0};
}

static Position locate_among(const double *times, size_t count, double time)
{
    size_t key = 0;
    while (key + 2 < count && times[key + 1] <= time)
        key++;
    const double span = times[key + 1] - times[key];
    return (Position){key, span > 0 ? (time - times[key]) / span : 1};
}

static double distance_between(const Animation *animation, const Value *a, const Value *b)
{
    const size_t count = equal(animation->type, "rotate") ? 1 : a->count;
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (a->numbers[i] - b->numbers[i]) * (a->numbers[i] - b->numbers[i]);
    return sqrt(sum);
}

/* How far each key is from the first; nullptr if that has no meaning. */
static const double *measure_keys(Pool *pool, const Animation *animation)
{
    double *distances = POOL_NEW(pool, double, animation->keys.count);
    Value previous = {}, value;
    for (size_t i = 0; i < animation->keys.count; previous = value, i++) {
        if (!animation_parse_key(pool, animation, animation->keys.items[i], &value) ||
            (i && !value_matches(&previous, &value)))
            return nullptr;
        distances[i] = i ? distances[i - 1] + distance_between(animation, &previous, &value) : 0;
    }
    return distances;
}

static Position locate(Pool *pool, const Animation *animation, double progress)
{
    const size_t count = animation->keys.count;
    if (count == 1 || animation->mode == CALC_DISCRETE || animation->kind == KIND_WORD)
        return locate_discrete(animation, progress);
    const double *distances =
        animation->mode == CALC_PACED && count > 2 ? measure_keys(pool, animation) : nullptr;
    if (distances)
        return locate_among(distances, count, progress * distances[count - 1]);

    const double place = progress * (double)(count - 1),
                 first = fmin(floor(place), (double)count - 2);
    Position position = animation->times ? locate_among(animation->times, count, progress)
                                         : (Position){(size_t)first, place - first};
    if (animation->splines)
        position.weight = easing_apply(&animation->splines[position.first], position.weight);
    return position;
}

static const char *text_of(Pool *pool, ValueKind kind, const Value *value)
{
    Text text = {.arena = pool->arena};
    value_write(&text, kind, value,
                kind == KIND_PATH || kind == KIND_POINTS ? COORDINATE_PLACES : SAMPLE_PLACES);
    return text.data;
}

/* Lists of different functions meet as matrices. */
static void align_transforms(Pool *pool, Value *a, Value *b)
{
    if (!value_matches(a, b) && matrix_is_identity(transform_matrix(a)))
        *a = transform_identity(pool, b);
    if (!value_matches(a, b) && matrix_is_identity(transform_matrix(b)))
        *b = transform_identity(pool, a);
    if (!value_matches(a, b)) {
        *a = transform_of_matrix(pool, transform_matrix(a));
        *b = transform_of_matrix(pool, transform_matrix(b));
    }
}

const char *sample_between(Pool *pool, ValueKind kind, const char *from, const char *to,
                           double weight)
{
    Value a, b;
    const bool parsed = weight != 0 && from && to && value_parse(pool, kind, from, &a) &&
                        value_parse(pool, kind, to, &b);
    if (parsed && kind == KIND_TRANSFORM)
        align_transforms(pool, &a, &b);
    if (!parsed || !value_matches(&a, &b))
        return weight < .5 ? from : to;
    const Value blend = value_blend(pool, kind, &a, 1 - weight, &b, weight);
    return text_of(pool, kind, &blend);
}

/* The two keys around a position, and the last. Fails if they are not numbers of one form. */
static bool parse_keys(Pool *pool, const Animation *animation, Position position, const char *under,
                       Value keys[3])
{
    const char *const *texts = animation->keys.items;
    const size_t last = animation->keys.count - 1, second = position.weight > 0 || animation->style
                                                                ? position.first + 1
                                                                : position.first;
    if (!animation_parse_key(pool, animation, texts[second < last ? second : last], &keys[1]))
        return false;
    keys[0] = keys[2] = keys[1];
    const char *first =
        animation->style == KEYS_TO && !animation->type ? under : texts[position.first];
    if (!first)
        keys[0] = value_blend(pool, animation->kind, &keys[1], 0, &keys[1], 0);
    else if (second != position.first && !animation_parse_key(pool, animation, first, &keys[0]))
        return false;
    if (!value_matches(&keys[0], &keys[1]))
        return false;
    if (animation->style == KEYS_BY)
        keys[1] = keys[2] = value_blend(pool, animation->kind, &keys[0], 1, &keys[1], 1);
    else if (animation->accumulates && !animation_parse_key(pool, animation, texts[last], &keys[2]))
        return false;
    return value_matches(&keys[1], &keys[2]);
}

static bool sample_numbers(Pool *pool, const Animation *animation, Phase phase, Position position,
                           const char *under, Value *value)
{
    if (animation->style && position.first)
        position = (Position){0, 1};
    Value keys[3];
    if (!parse_keys(pool, animation, position, under, keys))
        return false;
    *value = value_blend(pool, animation->kind, &keys[0], 1 - position.weight, &keys[1],
                         position.weight);
    if (animation->accumulates && animation->style != KEYS_TO && phase.iteration > 0)
        *value = value_blend(pool, animation->kind, value, 1, &keys[2], phase.iteration);
    return true;
}

const char *sample_value(Pool *pool, const Animation *animation, Phase phase, const char *under)
{
    const Position position = locate(pool, animation, phase.progress);
    const char *nearest = animation->keys.items[position.first + (position.weight >= .5)];
    const bool adds = animation->additive && animation->style != KEYS_TO && under;
    const bool is_a_key = position.weight == 0 && !adds && !animation->accumulates &&
                          !animation->style && !animation->type;
    Value value, base;
    if (is_a_key || !sample_numbers(pool, animation, phase, position, under, &value))
        return nearest && !animation->type ? nearest : under;
    if (adds && animation->type)
        return pool_printf(pool, "%s %s", equal(under, "none") ? "" : under,
                           text_of(pool, KIND_TRANSFORM, &value));
    if (adds && value_parse(pool, animation->kind, under, &base) && value_matches(&base, &value))
        value = value_blend(pool, animation->kind, &base, 1, &value, 1);
    return text_of(pool, animation->kind, &value);
}

/* A place on a motion's way, and the direction there in radians. */
typedef struct {
    double x, y, heading;
} Pose;

static Pose pose_along(Pool *pool, const Value *lines, double fraction)
{
    const size_t count = lines->count / 2;
    const double *xy = lines->numbers;
    if (count < 2)
        return count ? (Pose){xy[0], xy[1], 0} : (Pose){};
    double *distances = POOL_NEW(pool, double, count);
    for (size_t i = 1; i < count; i++)
        distances[i] = distances[i - 1] +
                       (lines->form[i] == 'M'
                            ? 0
                            : hypot(xy[2 * i] - xy[2 * i - 2], xy[2 * i + 1] - xy[2 * i - 1]));
    const Position at = locate_among(distances, count, fraction * distances[count - 1]);
    const double *from = xy + 2 * at.first, dx = from[2] - from[0], dy = from[3] - from[1];
    return (Pose){from[0] + dx * at.weight, from[1] + dy * at.weight, atan2(dy, dx)};
}

/* The way that the keys are fractions of; nullptr if the keys are places. */
static const char *motion_path(Pool *pool, const Timeline *timeline, const Node *element)
{
    for (const Node *child = element->first; child; child = child->next) {
        const Node *path =
            child->tag == TAG_MPATH ? timeline_follow_href(timeline, child) : nullptr;
        if (path)
            return node_get(path, ATTR_D);
    }
    const char *path = node_get(element, ATTR_PATH), *values = node_get(element, ATTR_VALUES);
    if (path || !values || !node_get(element, ATTR_KEY_POINTS))
        return path;
    return pool_printf(pool, "M%s", join(pool, split(pool, values, ';'), ' '));
}

static Pose pose_on_path(Pool *pool, const Animation *animation, Phase phase, Position position,
                         const char *data)
{
    const char *const *keys = animation->keys.items + position.first;
    double fraction = 0;
    parse_number(
        sample_between(pool, KIND_NUMBERS, keys[0], keys[position.weight > 0], position.weight),
        &fraction);
    Value path;
    path_parse(pool, data, &path);
    const Value lines = path_flatten(pool, &path);
    const Pose pose = pose_along(pool, &lines, fraction), end = pose_along(pool, &lines, 1);
    const double repeats = animation->accumulates ? phase.iteration : 0;
    return (Pose){pose.x + repeats * end.x, pose.y + repeats * end.y, pose.heading};
}

static Pose pose_among_keys(Pool *pool, const Animation *animation, Phase phase, Position position)
{
    Value at, ends[3];
    if (!sample_numbers(pool, animation, phase, position, nullptr, &at) || at.count != 2)
        return (Pose){};
    Pose pose = {at.numbers[0], at.numbers[1], 0};
    if (parse_keys(pool, animation, (Position){position.first, 1}, nullptr, ends))
        pose.heading =
            atan2(ends[1].numbers[1] - ends[0].numbers[1], ends[1].numbers[0] - ends[0].numbers[0]);
    return pose;
}

Matrix sample_motion(Pool *pool, const Timeline *timeline, const Animation *animation, Phase phase,
                     Matrix under)
{
    const Position position = locate(pool, animation, phase.progress);
    const char *path = motion_path(pool, timeline, animation->element);
    const Pose pose = path ? pose_on_path(pool, animation, phase, position, path)
                           : pose_among_keys(pool, animation, phase, position);
    const char *rotate = node_get(animation->element, ATTR_ROTATE);
    double turn[3] = {};
    if (is_one_of(rotate, "auto auto-reverse"))
        turn[0] = pose.heading * 180 / M_PI + (equal(rotate, "auto") ? 0 : 180);
    else
        parse_number(rotate, &turn[0]);
    const Matrix motion = matrix_multiply(matrix_translation(pose.x, pose.y),
                                          transform_step_matrix(STEP_ROTATE, turn));
    return animation->additive ? matrix_multiply(under, motion) : motion;
}
