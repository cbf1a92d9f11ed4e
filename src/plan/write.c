#include "plan/write.h"

#include "plan/elements.h"

enum {
    CLOCK_LEAD_MS = 100, /* WebKit mistimes a layer that starts together with its clock */
};

static bool needs_clock(const Plan *plan)
{
    bool needed = plan->swell.period_ms && plan->duration_ms % plan->swell.period_ms;
    for (const Layer *layer = plan->layers.items; layer < plan->layers.items + plan->layers.count;
         layer++)
        needed |= !layer_is_always_drawn(plan, layer);
    return needed && !plan->scene->plays_once && !plan->stepped;
}

/* From the content, so that two files inlined in one page keep their own clocks. */
static void choose_id(const Plan *plan, char id[ID_LENGTH + 1])
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    uint32_t hash = (uint32_t)plan->duration_ms;
    for (const Layer *layer = plan->layers.items; layer < plan->layers.items + plan->layers.count;
         layer++)
        hash =
            (hash ^ (uint32_t)layer->rings->points->x ^ (uint32_t)layer->paint.colours->g << 16) *
            16777619U;
    hash >>= 8;
    for (int i = 0; i < ID_LENGTH; i++, hash /= sizeof letters - 1)
        id[i] = letters[hash % (sizeof letters - 1)];
    id[ID_LENGTH] = '\0';
}

static void write_still(Text *text, const Plan *still, float grid, const char *id)
{
    Writer w = {.text = *text, .plan = still};
    text_add(&w.text, "<g");
    if (id)
        text_printf(&w.text, " id=\"%s0\"", id);
    if (still->grid != grid) {
        text_add(&w.text, " transform=\"scale(");
        text_add_number(&w.text, still->grid / grid, 2);
        text_add(&w.text, ")\"");
    }
    text_add(&w.text, "><set attributeName=\"display\" to=\"none\"/>");
    write_layers(&w);
    text_add(&w.text, "</g>");
    *text = w.text;
}

Bytes write_poster(Arena *arena, const Plan *poster, float grid)
{
    Text text = {.arena = arena};
    write_still(&text, poster, grid, nullptr);
    return (Bytes){text.data, text.length};
}

static void write_full_poster(Text *text, const Plan *plan)
{
    char id[ID_LENGTH + 1];
    choose_id(plan, id);
    text_printf(text,
                "<style>@media(prefers-reduced-motion){#%s0{display:inline!important}"
                "#%s0+g{display:none}}</style>",
                id, id);
    Arena *scratch = arena_create(text->arena);
    const Plan still = plan_first_frame(scratch, plan);
    write_still(text, &still, plan->grid, id);
    arena_destroy(scratch);
}

void write_opening(Text *text, const Scene *scene, float grid)
{
    const double half[2] = {scene->width / 2.0 / grid, scene->height / 2.0 / grid};
    text_printf(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"",
                scene->width, scene->height);
    for (int i = 0; i < 4; i++) {
        text_add_number(text, half[i % 2] * (i < 2 ? -1 : 2), 2);
        text_add_char(text, i < 3 ? ' ' : '"');
    }
    text_add(text, scene->title ? " role=\"img\"><title>" : ">");
    if (scene->title) {
        text_add_escaped(text, scene->title);
        text_add(text, "</title>");
    }
    if (scene->background.a) {
        const int x = (int)ceil(half[0] - 1e-3), y = (int)ceil(half[1] - 1e-3);
        text_add(text, "<path fill=\"");
        write_colour(text, scene->background);
        text_printf(text, "\" d=\"m-%d-%dh%dv%dH-%d\"/>", x, y, 2 * x, 2 * y, x);
    }
}

void write_closing(Text *text, const Scene *scene, float grid)
{
    if (scene->caption)
        text_printf(text, "<g transform=\"scale(%g)translate(%g %g)\">%s</g>", 1 / grid,
                    -scene->width / 2.0, -scene->height / 2.0, scene->caption);
    text_add(text, "</svg>");
}

Bytes write_plan(Arena *arena, const Plan *plan, SvgoptPoster kind, const Plan *poster)
{
    Writer w = {.text = {.arena = arena}, .plan = plan};
    write_opening(&w.text, plan->scene, plan->grid);
    const bool full_poster = kind == SVGOPT_POSTER_FULL && plan_is_animated(plan);
    if (full_poster)
        write_full_poster(&w.text, plan);
    else if (poster && plan_is_animated(plan))
        write_still(&w.text, poster, plan->grid, nullptr);

    const bool grouped = full_poster || plan->swell.period_ms || needs_clock(plan);
    text_add(&w.text, grouped ? "<g>" : "");
    if (needs_clock(plan)) {
        choose_id(plan, w.clock);
        w.lead_ms = min_int(CLOCK_LEAD_MS, plan->duration_ms / 2);
        write_clock(&w);
    }
    if (plan->swell.period_ms)
        write_swell(&w);
    write_layers(&w);
    text_add(&w.text, grouped ? "</g>" : "");
    write_closing(&w.text, plan->scene, plan->grid);
    return (Bytes){w.text.data, w.text.length};
}
