#include "film/proofs.h"

#include "base/number.h"
#include "film/film.h"
#include "film/page.h"

/* From squared steps along rows to the error of a shift in any direction. */
constexpr float CONTRAST_PER_STEP = 3.f;

typedef struct {
    Arena *arena, *scratch;
    const Scene *scene;
    const Footage *reference;
    Proofs *proofs;
    Image *frames; /* one for each worker */
} Taking;

static ProofRow trim(const Rgba *pixels, int width)
{
    ProofRow row = {.end = width};
    while (row.first < row.end && !pixels[row.first].a)
        row.first++;
    while (row.first < row.end && !pixels[row.end - 1].a)
        row.end--;
    row.pixels = pixels + row.first;
    return row;
}

static void measure_row(Proof *proof, ProofRow row)
{
    Float4 previous = {}, steps = {};
    int touched = 0;
    for (int x = 0; x < row.end - row.first; x++) {
        const Float4 here = page_view(PAGE_EITHER, lanes_from_rgba(row.pixels[x]));
        steps += (here - previous) * (here - previous);
        previous = here;
        touched += row.pixels[x].a != 0;
    }
    proof->area += (float)(touched * proof->rows.step);
    proof->contrast +=
        CONTRAST_PER_STEP * page_error(steps + previous * previous) * (float)proof->rows.step;
}

static void take_proof(void *context, size_t index, unsigned worker)
{
    const Taking *taking = context;
    Image *frame = &taking->frames[worker];
    if (!frame->pixels)
        *frame = image_create(taking->scratch, taking->scene->width, taking->scene->height);
    const int step = taking->proofs->step;
    Proof *proof = &taking->proofs->frames[index];
    const int take = (int)index / taking->proofs->frame_count,
              number = (int)index % taking->proofs->frame_count;
    const double start = number / taking->scene->fps;
    const double seconds =
        take ? (start + fmin((number + 1) / taking->scene->fps, taking->scene->duration)) / 2
             : start;
    proof->ms = (float)(seconds * 1000);
    proof->rows = (Rows){proofs_phase(number + take, step), step};
    taking->reference->draw(taking->reference, worker, seconds, proof->rows, frame);

    const int count = rows_above(proof->rows, frame->height);
    proof->kept = ARENA_NEW(taking->arena, ProofRow, (size_t)count);
    size_t total = 0;
    for (int i = 0; i < count; i++) {
        const ptrdiff_t y = proof->rows.first + i * step;
        proof->kept[i] = trim(frame->pixels + y * frame->width, frame->width);
        measure_row(proof, proof->kept[i]);
        total += (size_t)(proof->kept[i].end - proof->kept[i].first);
    }
    Rgba *store = arena_resize(taking->arena, nullptr, total, sizeof *store);
    for (ProofRow *row = proof->kept; row < proof->kept + count; row++) {
        row->pixels = memcpy(store, row->pixels, (size_t)(row->end - row->first) * sizeof *store);
        store += row->end - row->first;
    }
}

static int common_divisor(int a, int b)
{
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

int proofs_phase(int turn, int count)
{
    /* A stride near the golden section of the count, which visits every phase once. */
    int stride = round_int((float)count * 0.382f);
    while (common_divisor(count, stride) != 1)
        stride++;
    return turn % count * stride % count;
}

Proofs proofs_take(Job *job, Arena *arena, const Scene *scene, const Footage *reference, int step,
                   int takes)
{
    Proofs proofs = {.frame_count = scene_frame_count(scene), .takes = takes, .step = step};
    const size_t count = (size_t)proofs.frame_count * (size_t)takes;
    proofs.frames = ARENA_NEW(arena, Proof, count);
    Arena *scratch = arena_create(arena);
    Taking taking = {arena,     scratch, scene,
                     reference, &proofs, ARENA_NEW(scratch, Image, workers_count(job->workers))};
    workers_run(job->workers, count, take_proof, &taking);
    arena_destroy(scratch);

    for (int i = 0; i < proofs.frame_count; i++)
        proofs.mean_area += proofs.frames[i].area / (float)proofs.frame_count;
    for (const Proof *proof = proofs.frames; proof < proofs.frames + proofs.frame_count; proof++)
        proofs.mean_contrast +=
            proof->contrast * film_frame_weight(proof->area, proofs.mean_area, proofs.frame_count);
    return proofs;
}
