#include "plan/effort.h"

#include "base/number.h"

enum {
    MOST_FACE_FRAMES = 4000000, /* which bounds a film's memory */
    FEWEST_FACES = 3000,
    DENSE_TRIANGLES = 4000,
};

static const Effort thorough = {
    .most_faces = 16000,
    .film_samples = 100000,
    .refilms = true,
    .split_rounds = 5,
    .canvas_pixels = 12.6e6f,
    .alternates = true,
    .fewest_sweeps = 2,
    .most_sweeps = 7,
    .prune_rounds = 4,
    .caution = 1,
    .leeway = 1,
    .slack = .005f,
    .varies = true,
    .checked_frames = 24,
};

/* One sweep over dense rows gives more than several over thin ones, which it would overfit. */
static const Effort quick = {
    .most_faces = 8000,
    .film_samples = 30000,
    .split_rounds = 3,
    .canvas_pixels = 8.4e6f,
    .fewest_sweeps = 1,
    .most_sweeps = 1,
    .prune_rounds = 3,
    .caution = 1.14f,
    .leeway = 3,
    .slack = .025f,
    .checked_frames = 12,
};

Effort effort_for_animation(const Scene *scene, bool fast, bool has_quality)
{
    Effort effort = fast ? quick : thorough;
    /* Only a second sweep knows how much error there is to spend. And a dense mesh's draft has
     * more to mend than one sweep can. */
    if (fast && (has_quality || scene->mesh.triangle_count > DENSE_TRIANGLES)) {
        effort.fewest_sweeps = effort.most_sweeps = 2;
        effort.caution = thorough.caution;
        effort.slack = 2 * thorough.slack;
    }
    effort.most_faces = (size_t)clamp_int(MOST_FACE_FRAMES / scene_frame_count(scene), FEWEST_FACES,
                                          (int)effort.most_faces);
    return effort;
}

Effort effort_for_poster()
{
    Effort effort = quick;
    effort.canvas_pixels = 70000;
    effort.fewest_sweeps = effort.most_sweeps = 3;
    effort.prune_rounds = 6;
    effort.caution = 1;
    return effort;
}
