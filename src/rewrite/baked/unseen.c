/* The paths of a solid's points span few dimensions (Tomasi and Kanade, 1992). So in each frame,
 * the vertices that are seen give a linear rule from a vertex's past to its next step, and the
 * unseen ones follow it. Gaps are filled from both ends. */
#include "rewrite/baked/unseen.h"

#include "base/number.h"

/* In square pixels for each vertex: keeps the rule from fitting the input's rounding. */
constexpr double RIDGE = 1e-3;
/* How much faster than any seen vertex an unseen one may go. */
constexpr float SPEED_MARGIN = 1.5f;

static const int lags[] = {1, 3, 6, 11};

enum {
    LAG_COUNT = COUNT_OF(lags),
    FEATURES = 3 + 2 * LAG_COUNT, /* one, the position, and the mean speed over each lag */
    TERMS = FEATURES + 2,         /* and then the next step */
};

typedef struct {
    const Reel *reel;
    const Fabric *fabric;
    int direction;
    vec2s *guesses; /* laid out as the positions */
    int *blind;     /* likewise: frames since the vertex was seen */
    int *known;     /* for each vertex: frames in a row that have a position or a guess */
} Sweep;

/* The Cholesky factor of the terms' moments. Its leading block serves a vertex with less past. */
typedef struct {
    double factor[TERMS][TERMS];
    float top_speed;
} Predictor;

static size_t at(const Sweep *s, int frame, size_t vertex)
{
    return (size_t)frame * s->fabric->vertex_count + vertex;
}

static int usable_lags(int known)
{
    int count = 0;
    while (count < LAG_COUNT && lags[count] < known)
        count++;
    return count;
}

static void describe(const Sweep *s, int frame, size_t vertex, int lag_count, double terms[TERMS])
{
    const vec2s now = s->guesses[at(s, frame, vertex)];
    memset(terms, 0, TERMS * sizeof *terms);
    terms[0] = 1;
    terms[1] = now.x - s->reel->width / 2.0;
    terms[2] = now.y - s->reel->height / 2.0;
    for (int i = 0; i < lag_count; i++) {
        const vec2s then =
            s->guesses[at(s, reel_step(s->reel, frame, -s->direction * lags[i]), vertex)];
        terms[3 + 2 * i] = (now.x - then.x) / (double)lags[i];
        terms[4 + 2 * i] = (now.y - then.y) / (double)lags[i];
    }
}

static void add_moments(Predictor *rule, const double terms[TERMS])
{
    for (int i = 0; i < TERMS; i++) {
        for (int j = 0; j <= i; j++)
            rule->factor[i][j] += terms[i] * terms[j];
        rule->factor[i][i] += RIDGE;
    }
}

static void factorise(Predictor *rule)
{
    for (int i = 0; i < TERMS; i++) {
        for (int j = 0; j <= i; j++) {
            double rest = rule->factor[i][j];
            for (int k = 0; k < j; k++)
                rest -= rule->factor[i][k] * rule->factor[j][k];
            rule->factor[i][j] = i == j ? sqrt(fmax(rest, RIDGE)) : rest / rule->factor[j][j];
        }
    }
}

static Predictor learn(const Sweep *s, int frame, int next, int lag_count)
{
    Predictor rule = {};
    double terms[TERMS];
    /* With nothing else to go by, a vertex keeps its speed. */
    for (int axis = 0; axis < 2; axis++) {
        for (int i = 0; i < TERMS; i++)
            terms[i] = i >= 3 && (i - 3) % 2 == axis;
        add_moments(&rule, terms);
    }
    for (size_t vertex = 0; vertex < s->fabric->vertex_count; vertex++) {
        const vec2s step = glms_vec2_sub(s->fabric->positions[at(s, next, vertex)],
                                         s->fabric->positions[at(s, frame, vertex)]);
        if (isnan(step.x) || usable_lags(s->known[vertex]) < lag_count)
            continue;
        describe(s, frame, vertex, lag_count, terms);
        terms[FEATURES] = step.x;
        terms[FEATURES + 1] = step.y;
        add_moments(&rule, terms);
        rule.top_speed = max_float(rule.top_speed, glms_vec2_norm(step));
    }
    factorise(&rule);
    return rule;
}

static vec2s predict(const Sweep *s, const Predictor *rule, int frame, size_t vertex, int lag_count)
{
    double terms[TERMS], step[2] = {};
    describe(s, frame, vertex, lag_count, terms);
    const float limit = max_float(rule->top_speed * SPEED_MARGIN, (float)hypot(terms[3], terms[4]));
    for (int i = 0; i < 3 + 2 * lag_count; i++) {
        for (int j = 0; j < i; j++)
            terms[i] -= rule->factor[i][j] * terms[j];
        terms[i] /= rule->factor[i][i];
        step[0] += rule->factor[FEATURES][i] * terms[i];
        step[1] += rule->factor[FEATURES + 1][i] * terms[i];
    }
    const double speed = hypot(step[0], step[1]), scale = speed > limit ? limit / speed : 1;
    return glms_vec2_add(s->guesses[at(s, frame, vertex)],
                         (vec2s){{(float)(step[0] * scale), (float)(step[1] * scale)}});
}

/* `run` is the number of frames since the last cut, this one included. */
static void advance(Sweep *s, int frame, int next, int run)
{
    const int lag_count = usable_lags(min_int(run, s->reel->count));
    const Predictor rule = learn(s, frame, next, lag_count);
    for (size_t vertex = 0; vertex < s->fabric->vertex_count; vertex++) {
        const size_t here = at(s, frame, vertex), there = at(s, next, vertex);
        const bool seen = !isnan(s->fabric->positions[there].x);
        if (seen) {
            s->known[vertex] = s->blind[here] ? 1 : s->known[vertex] + 1;
        } else if (s->known[vertex]) {
            s->guesses[there] =
                predict(s, &rule, frame, vertex, min_int(lag_count, usable_lags(s->known[vertex])));
            s->blind[there] = s->blind[here] + 1;
            s->known[vertex]++;
        }
    }
}

/* Twice round, so that what vanishes late in a loop is carried into its start. */
static Sweep sweep(Arena *arena, const Reel *reel, const Links *links, const Fabric *fabric,
                   int direction)
{
    const size_t count = fabric->vertex_count * (size_t)reel->count;
    Sweep s = {.reel = reel,
               .fabric = fabric,
               .direction = direction,
               .guesses = ARENA_COPY(arena, fabric->positions, count),
               .blind = ARENA_NEW(arena, int, count),
               .known = ARENA_NEW(arena, int, fabric->vertex_count)};
    for (int turn = 0, frame = 0, run = 0; turn < 2 * reel->count; turn++, run++) {
        const int next = reel_step(reel, frame, direction);
        if (turn && !links[direction > 0 ? next : frame].after_cut) {
            advance(&s, frame, next, run);
        } else {
            for (size_t vertex = 0; vertex < fabric->vertex_count; vertex++)
                s.known[vertex] = !isnan(fabric->positions[at(&s, next, vertex)].x);
            run = 0;
        }
        frame = next;
    }
    return s;
}

/* A guess's squared error grows with about the sixth power of its age. */
static float trust(const Sweep *s, size_t index)
{
    const float age = (float)s->blind[index];
    return isnan(s->guesses[index].x) ? 0 : 1 / (age * age * age * age * age * age);
}

void unseen_fill(Arena *arena, const Reel *reel, const Links *links, Fabric *fabric)
{
    Arena *scratch = arena_create(arena);
    const Sweep forward = sweep(scratch, reel, links, fabric, 1);
    const Sweep backward = sweep(scratch, reel, links, fabric, -1);
    for (size_t i = 0; i < fabric->vertex_count * (size_t)reel->count; i++) {
        if (!isnan(fabric->positions[i].x))
            continue;
        const float ahead = trust(&forward, i), behind = trust(&backward, i);
        if (ahead > 0 && behind > 0)
            fabric->positions[i] =
                glms_vec2_lerp(forward.guesses[i], backward.guesses[i], behind / (ahead + behind));
        else if (ahead > 0 || behind > 0)
            fabric->positions[i] = (ahead > 0 ? &forward : &backward)->guesses[i];
        else /* beyond a cut, which the optimiser knows by this jump */
            fabric->positions[i] = GLMS_VEC2_ZERO;
    }
    arena_destroy(scratch);
}
