#include "plan/refine/easel.h"

enum {
    LEAST_SHARED_EFFORT = 48, /* outlines; fewer take less time than handing them over */
    GLANCE_STRIDE = 7,
};

/* A glance that finds this many times a trial's worth settles it. */
constexpr float GLANCE_MARGIN = 5.f;

typedef struct {
    const Easel *easel;
    VisitTask *task;
    void *context;
    size_t shares;
} Visiting;

/* A sheet is always in the same share, so it tends to stay in one processor's cache. */
static void visit_share(void *context, size_t share, unsigned worker)
{
    const Visiting *v = context;
    const Canvas *canvas = v->easel->canvas;
    for (int i = 0; i < v->easel->visit_count; i++)
        if ((size_t)(v->easel->visits[i].sheet - canvas->sheets) % v->shares == share)
            v->task(v->easel, &canvas->coverages[worker], i, v->context);
}

void easel_visit(const Easel *easel, size_t effort, VisitTask *task, void *context)
{
    Workers *workers = easel->canvas->job->workers;
    Visiting visiting = {easel, task, context, workers_count(workers)};
    if (effort * (size_t)easel->visit_count >= LEAST_SHARED_EFFORT && easel->visit_count > 1) {
        workers_run(workers, visiting.shares, visit_share, &visiting);
    } else {
        visiting.shares = 1;
        visit_share(&visiting, 0, 0);
    }
}

typedef enum {
    GLANCE,
    LOOK_AT_THE_REST,
    MAKE,
} Mode;

typedef struct {
    Trial *const *trials;
    size_t count;
    Mode mode;
    float *errors; /* for each visit, then each trial */
} Trying;

static float span_error(Pixel *pixels, const Coverage *coverage, Float4 colour, const Pages *pages,
                        bool make)
{
    Float4 sum = {};
    for (const Span *span = coverage->spans.items;
         span < coverage->spans.items + coverage->spans.count; span++) {
        for (Pixel *pixel = pixels + span->start, *end = pixel + span->length; pixel < end;
             pixel++) {
            const float cover = pixel->cover + span->cover;
            if (pixel->above.a < 255) {
                const Response response = pixel_response(pixel, colour, pages);
                const Float4 change =
                    response.effect * (cover_to_alpha(cover) - cover_to_alpha(pixel->cover));
                sum += change * (2 * response.residue + change);
            }
            if (make)
                pixel->cover = cover;
        }
    }
    return page_error(sum);
}

static bool is_glanced_at(int visit)
{
    return visit % GLANCE_STRIDE == GLANCE_STRIDE / 2;
}

static void try_on_sheet(const Easel *easel, Coverage *coverage, int index, void *context)
{
    const Trying *trying = context;
    if (trying->mode != MAKE && is_glanced_at(index) != (trying->mode == GLANCE))
        return;
    const Visit *visit = &easel->visits[index];
    const Float4 colour = layer_colour(easel->layer, visit->ms);
    for (size_t i = 0; i < trying->count; i++) {
        coverage_begin(coverage, visit->sheet->lattice);
        canvas_add_outline(coverage, visit->sheet, &trying->trials[i]->added, visit->ms, 1);
        canvas_add_outline(coverage, visit->sheet, &trying->trials[i]->removed, visit->ms, -1);
        coverage_finish(coverage);
        trying->errors[(size_t)index * trying->count + i] =
            visit->sheet->weight * span_error(visit->sheet->pixels, coverage, colour,
                                              &easel->canvas->pages, trying->mode == MAKE);
    }
}

/* Adds to the trials' errors. */
static void run(const Easel *easel, Trial *const *trials, size_t count, Mode mode)
{
    if (!count)
        return;
    Trying trying = {trials, count, mode,
                     ARENA_NEW(easel->scratch, float, count *(size_t)easel->visit_count)};
    easel_visit(easel, mode == GLANCE ? count / GLANCE_STRIDE : count, try_on_sheet, &trying);
    for (size_t visit = 0; visit < (size_t)easel->visit_count; visit++)
        for (size_t i = 0; i < count; i++)
            trials[i]->error += canvas_felt_error(easel->canvas, trying.errors[visit * count + i]);
}

static Trial **list_afresh(const Easel *easel, const Trials *trials)
{
    Trial **list = ARENA_NEW(easel->scratch, Trial *, trials->count);
    for (size_t i = 0; i < trials->count; i++) {
        list[i] = &trials->items[i];
        list[i]->error = 0;
    }
    return list;
}

void easel_try(const Easel *easel, Trials *trials)
{
    Trial **list = list_afresh(easel, trials);
    run(easel, list, trials->count, GLANCE);
    const int glances = max_int((easel->visit_count + GLANCE_STRIDE / 2) / GLANCE_STRIDE, 1);
    size_t hopeful = 0;
    for (size_t i = 0; i < trials->count; i++) {
        const float estimate = list[i]->error * (float)easel->visit_count / (float)glances;
        if (estimate > GLANCE_MARGIN * easel->prices->rate * list[i]->bytes)
            list[i]->error = estimate;
        else
            list[hopeful++] = list[i];
    }
    run(easel, list, hopeful, LOOK_AT_THE_REST);
}

void easel_make(const Easel *easel, Trials *trials)
{
    Trial **list = list_afresh(easel, trials);
    run(easel, list, trials->count, MAKE);
    Trial *undone = ARENA_NEW(easel->scratch, Trial, trials->count);
    size_t kept = 0, undone_count = 0;
    for (size_t i = 0; i < trials->count; i++) {
        const Trial trial = trials->items[i];
        if (ledger_accept(easel->ledger, trial.error, trial.bytes)) {
            trials->items[kept++] = trial;
        } else {
            undone[undone_count] = (Trial){.added = trial.removed, .removed = trial.added};
            list[undone_count] = &undone[undone_count];
            undone_count++;
        }
    }
    trials->count = kept;
    run(easel, list, undone_count, MAKE);
}
