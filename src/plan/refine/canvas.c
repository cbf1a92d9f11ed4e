#include "plan/refine/canvas.h"

#include "base/rank.h"
#include "film/film.h"

enum {
    RIM = 2,     /* pixels */
    MARGIN = 12, /* pixels around the model, in which a stray outline is still noticed */
};

constexpr float MOST_PIXELS = 7.3e6f; /* which keeps a canvas under 180 MB */
/* The weight of alpha inside the model: as on any page when the plan is good, and up to this. */
constexpr float PLAIN_AVERSION = 0.5f;
constexpr float MOST_AVERSION = 1.4f;
constexpr float GOOD_MEAN_SQUARE = 25.f;
constexpr float USUAL_FILL = 0.25f; /* of the picture */
constexpr float LEAST_PAGE_SHARE = 0.2f;
constexpr float SEVERITY_POWER = 0.7f;

typedef struct {
    Canvas *canvas;
    const Plan *plan;
    int turn;
} SetUp;

typedef struct {
    int left, right, first_row, end_row; /* rows among those kept */
} Crop;

static Crop crop_of(const Scene *scene, const Proof *proof)
{
    const int rows = rows_above(proof->rows, scene->height);
    Crop crop = {scene->width, 0, rows, 0};
    for (int row = 0; row < rows; row++) {
        const ProofRow *kept = &proof->kept[row];
        if (kept->first < kept->end)
            crop = (Crop){min_int(crop.left, kept->first), max_int(crop.right, kept->end),
                          min_int(crop.first_row, row), row + 1};
    }
    if (crop.left >= crop.right)
        return (Crop){0, scene->width, 0, rows};
    const int spare_rows = MARGIN / proof->rows.step + 1, spare = MARGIN + proof->rows.step;
    return (Crop){max_int(crop.left - spare, 0), min_int(crop.right + spare, scene->width),
                  max_int(crop.first_row - spare_rows, 0),
                  min_int(crop.end_row + spare_rows, rows)};
}

/* A frame in which the model is small gets more of its rows, and one in which it is large fewer. */
static int choose_stride(const Scene *scene, const Proofs *proofs, int frame, int usual,
                         float pixels)
{
    const float fill = proofs->frames[frame].area / ((float)scene->width * (float)scene->height);
    const int by_size = clamp_int(ceil_int((float)usual * sqrtf(fill / USUAL_FILL)), 1, usual);
    const float by_memory = pixels * (float)proofs->frame_count / MOST_PIXELS;
    return max_int(by_size, (int)(by_memory + sqrtf(rank_scatter((uint32_t)frame))));
}

static Sheet sheet_create(Arena *arena, const Scene *scene, const Proofs *proofs, int frame,
                          int usual_stride)
{
    int rows = 0, width = 0;
    for (int take = 0; take < proofs->takes; take++) {
        const Crop crop = crop_of(scene, &proofs->frames[take * proofs->frame_count + frame]);
        rows = max_int(rows, crop.end_row - crop.first_row);
        width = max_int(width, crop.right - crop.left);
    }
    const int stride =
        choose_stride(scene, proofs, frame, usual_stride, (float)rows * (float)width);
    const float share =
        film_frame_weight(proofs->frames[frame].area, proofs->mean_area, proofs->frame_count);
    return (Sheet){.pixels = arena_resize(arena, nullptr,
                                          ((size_t)rows / (size_t)stride + 1) * (size_t)width,
                                          sizeof(Pixel)),
                   .stride = stride,
                   .severity = 1,
                   .share = (float)(proofs->step * stride) * share};
}

Canvas canvas_create(Job *job, Arena *arena, const Scene *scene, const Proofs *proofs, int stride)
{
    const Canvas canvas = {.job = job,
                           .arena = arena,
                           .scene = scene,
                           .proofs = proofs,
                           .sheets = ARENA_NEW(arena, Sheet, (size_t)proofs->frame_count),
                           .sheet_count = proofs->frame_count,
                           .white_share = .5f,
                           .coverages = ARENA_NEW(arena, Coverage, workers_count(job->workers))};
    for (int i = 0; i < canvas.sheet_count; i++)
        canvas.sheets[i] = sheet_create(arena, scene, proofs, i, stride);
    for (unsigned i = 0; i < workers_count(job->workers); i++)
        canvas.coverages[i] =
            coverage_create(arena, scene->width, scene->height / proofs->step + 1);
    return canvas;
}

static Rgba proof_pixel(const ProofRow *row, int x)
{
    return x >= row->first && x < row->end ? row->pixels[x - row->first] : (Rgba){};
}

static void clear_row(const Scene *scene, const Proof *proof, int row, Crop crop, Pixel *pixel)
{
    const int reach = max_int(RIM / proof->rows.step, 1);
    const ProofRow *kept = &proof->kept[row], *higher = &proof->kept[max_int(row - reach, 0)];
    const ProofRow *lower =
        &proof->kept[min_int(row + reach, rows_above(proof->rows, scene->height) - 1)];
    const Rgba background = scene->background;
    for (int x = crop.left; x < crop.right; x++) {
        Rgba wanted = proof_pixel(kept, x);
        if (background.a && wanted.a < 255)
            wanted =
                lanes_to_rgba(lanes_over(lanes_from_rgba(wanted), lanes_from_rgba(background)));
        else if (!background.a && wanted.a == 255)
            wanted.a -= (proof_pixel(kept, x - RIM).a & proof_pixel(kept, x + RIM).a &
                         proof_pixel(higher, x).a & proof_pixel(lower, x).a) != 255;
        *pixel++ = (Pixel){.wanted = wanted, .below = background};
    }
}

/* Picks the sheet's rows, and fills them with what is wanted over the bare background. */
static void clear_sheet(const SetUp *set_up, int index)
{
    const Canvas *canvas = set_up->canvas;
    const int takes = canvas->proofs->takes;
    const Proof *proof =
        &canvas->proofs->frames[set_up->turn % takes * canvas->sheet_count + index];
    Sheet *sheet = &canvas->sheets[index];
    const Crop crop = crop_of(canvas->scene, proof);
    const int phase = proofs_phase(index / proof->rows.step + set_up->turn / takes, sheet->stride);
    const Rows chosen = {phase, sheet->stride};
    const int skipped = rows_above(chosen, crop.first_row), first = phase + skipped * sheet->stride;
    sheet->lattice = (Lattice){crop.right - crop.left, rows_above(chosen, crop.end_row) - skipped,
                               proof->rows.step * sheet->stride};
    sheet->ms = proof->ms;
    const Float4 swell = swell_scale(&set_up->plan->swell, sheet->ms) * set_up->plan->grid;
    sheet->scale = (vec2s){{swell[0], swell[1]}};
    sheet->centre = (vec2s){
        {(float)canvas->scene->width / 2 - (float)crop.left,
         (float)canvas->scene->height / 2 - (float)(proof->rows.first + first * proof->rows.step)}};
    sheet->log.count = sheet->spans.count = 0;

    for (int row = 0; row < sheet->lattice.row_count; row++)
        clear_row(canvas->scene, proof, first + row * sheet->stride, crop,
                  sheet->pixels + (ptrdiff_t)row * sheet->lattice.width);
}

const Spot *canvas_place_ring(Coverage *coverage, const Sheet *sheet, const Ring *ring, Keys keys,
                              Between at)
{
    Spot *spots = ARRAY_RESERVE(coverage->arena, &coverage->spots, (size_t)ring->count + 1);
    const Lattice lattice = sheet->lattice;
    const vec2s scale = sheet->scale, centre = sheet->centre;
    const Point *track = ring->points;
    for (int vertex = 0; vertex < ring->count; vertex++, track += keys.count)
        spots[vertex] =
            lattice_spot(lattice, glms_vec2_add(glms_vec2_mul(track_at(track, at), scale), centre));
    spots[ring->count] = spots[0];
    return spots;
}

void canvas_add_outline(Coverage *coverage, const Sheet *sheet, const Layer *layer, float ms,
                        float sign)
{
    if (!layer->ring_count)
        return;
    const Between at = keys_locate(layer->keys, ms);
    for (const Ring *ring = layer->rings; ring < layer->rings + layer->ring_count; ring++)
        coverage_add_ring(coverage, canvas_place_ring(coverage, sheet, ring, layer->keys, at),
                          ring->count, sign);
}

/* Returns how many pixels the spans have. */
static size_t find_spans(Coverage *coverage, const Sheet *sheet, const Layer *layer, float ms)
{
    coverage_begin(coverage, sheet->lattice);
    canvas_add_outline(coverage, sheet, layer, ms, 1);
    coverage_finish(coverage);
    size_t total = 0;
    for (size_t i = 0; i < coverage->spans.count; i++)
        total += (size_t)coverage->spans.items[i].length;
    return total;
}

static void paint_beneath(Arena *arena, Coverage *coverage, Sheet *sheet, const Layer *layer,
                          float ms)
{
    const size_t added = find_spans(coverage, sheet, layer, ms);
    Rgba *log = ARRAY_RESERVE(arena, &sheet->log, sheet->log.count + added) + sheet->log.count;
    sheet->log.count += added;
    Span *spans =
        ARRAY_RESERVE(arena, &sheet->spans, sheet->spans.count + coverage->spans.count + 1) +
        sheet->spans.count;
    sheet->spans.count += coverage->spans.count + 1;
    *spans++ = (Span){};
    const Float4 colour = layer_colour(layer, ms);
    for (const Span *span = coverage->spans.items;
         span < coverage->spans.items + coverage->spans.count; span++) {
        const Float4 painted = colour * cover_to_alpha(span->cover);
        const Rgba alone = lanes_to_rgba(painted);
        *spans++ = *span;
        for (Pixel *pixel = sheet->pixels + span->start, *end = pixel + span->length; pixel < end;
             pixel++) {
            const Rgba above = *log++ = pixel->above;
            if (above.a < 255)
                pixel->above =
                    above.a ? lanes_to_rgba(lanes_over(lanes_from_rgba(above), painted)) : alone;
        }
    }
}

static void measure_sheet(Sheet *sheet)
{
    sheet->over_white = sheet->over_black = 0;
    for (int row = 0; row < sheet->lattice.row_count; row++) {
        Float4 white = {}, black = {};
        const Pixel *pixel = sheet->pixels + (ptrdiff_t)row * sheet->lattice.width;
        for (const Pixel *end = pixel + sheet->lattice.width; pixel < end; pixel++) {
            if (!(pixel->above.a | pixel->wanted.a))
                continue;
            const Float4 shown =
                lanes_over(lanes_from_rgba(pixel->above), lanes_from_rgba(pixel->below));
            const Float4 on_black = shown - lanes_from_rgba(pixel->wanted),
                         on_white = on_black - on_black[3];
            white += on_white * on_white;
            black += on_black * on_black;
        }
        black[3] = 0;
        sheet->over_white += page_error(white) * sheet->share;
        sheet->over_black += page_error(black) * sheet->share;
    }
}

static void set_up_sheet(void *context, size_t index, unsigned worker)
{
    const SetUp *set_up = context;
    const Plan *plan = set_up->plan;
    Sheet *sheet = &set_up->canvas->sheets[index];
    clear_sheet(set_up, (int)index);
    for (size_t i = plan->layers.count; i--;) {
        const float ms = layer_time(plan, &plan->layers.items[i], sheet->ms);
        if (ms >= 0)
            paint_beneath(set_up->canvas->arena, &set_up->canvas->coverages[worker], sheet,
                          &plan->layers.items[i], ms);
    }
    measure_sheet(sheet);
}

/* In a rough plan, a hole catches the eye far more than its squared error says. */
static float hole_aversion(float mean_square)
{
    return clamp_float(PLAIN_AVERSION * sqrtf(mean_square / GOOD_MEAN_SQUARE), PLAIN_AVERSION,
                       MOST_AVERSION);
}

/* Fidelity is that of the worse page, and a bad frame shows more than the mean says. */
static void rebalance(Canvas *canvas, float white, float black)
{
    const float leaning = (white + 1) / (black + 1);
    const float odds = canvas->white_share / (1 - canvas->white_share) * leaning * leaning;
    canvas->white_share = clamp_float(odds / (1 + odds), LEAST_PAGE_SHARE, 1 - LEAST_PAGE_SHARE);
    canvas->pages.rim = canvas->pages.inside = page_between(canvas->white_share);
    canvas->pages.inside[3] =
        1 - hole_aversion(max_float(white, black) / max_float(canvas->proofs->mean_area, 1));
    canvas->usual_error = max_float(max_float(white, black), 1) / (float)canvas->sheet_count;
    for (Sheet *sheet = canvas->sheets; sheet < canvas->sheets + canvas->sheet_count; sheet++) {
        const float error = max_float(sheet->over_white, sheet->over_black);
        sheet->severity = (sheet->severity + error / canvas->usual_error) / 2;
        sheet->weight = sheet->share * powf(clamp_float(sheet->severity, .5f, 8), SEVERITY_POWER);
    }
}

float canvas_set_up(Canvas *canvas, const Plan *plan, int turn)
{
    workers_run(canvas->job->workers, (size_t)canvas->sheet_count, set_up_sheet,
                &(SetUp){canvas, plan, turn});
    float white = 0, black = 0;
    for (int i = 0; i < canvas->sheet_count; i++) {
        white += canvas->sheets[i].over_white;
        black += canvas->sheets[i].over_black;
    }
    rebalance(canvas, white, black);
    return max_float(white, black);
}

const Span *canvas_lift(Sheet *sheet, size_t *count)
{
    const Span *const past = sheet->spans.items + sheet->spans.count;
    const Span *span = past - 1;
    for (; span->length; span--) {
        sheet->log.count -= (size_t)span->length;
        const Rgba *log = sheet->log.items + sheet->log.count;
        for (Pixel *pixel = sheet->pixels + span->start, *end = pixel + span->length; pixel < end;
             pixel++) {
            pixel->above = *log++;
            pixel->cover = span->cover;
        }
    }
    sheet->spans.count = (size_t)(span - sheet->spans.items);
    *count = (size_t)(past - span - 1);
    return span + 1;
}

void canvas_take_up(Coverage *coverage, const Sheet *sheet, const Layer *layer, float ms)
{
    find_spans(coverage, sheet, layer, ms);
    for (const Span *span = coverage->spans.items;
         span < coverage->spans.items + coverage->spans.count; span++)
        for (int i = span->start; i < span->start + span->length; i++)
            sheet->pixels[i].cover = span->cover;
}

void canvas_put_down(Coverage *coverage, const Sheet *sheet, const Layer *layer, float ms)
{
    find_spans(coverage, sheet, layer, ms);
    const Float4 colour = layer_colour(layer, ms);
    for (const Span *span = coverage->spans.items;
         span < coverage->spans.items + coverage->spans.count; span++) {
        const Float4 painted = colour * cover_to_alpha(span->cover);
        const Rgba alone = lanes_to_rgba(painted);
        for (Pixel *pixel = sheet->pixels + span->start, *end = pixel + span->length; pixel < end;
             pixel++) {
            pixel->below = alone.a == 255
                               ? alone
                               : lanes_to_rgba(lanes_over(painted, lanes_from_rgba(pixel->below)));
            pixel->cover = 0;
        }
    }
}
