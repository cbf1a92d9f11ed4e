/* Only forms that play alike in Chromium, Firefox and WebKit; docs/method.md has the reasons. */
#include "plan/elements.h"

#include "plan/paint.h"
#include "plan/path_data.h"

constexpr double STEP_SLACK = 0.25; /* of a frame: how early a step may come */

void write_colour(Text *text, Rgba colour)
{
    static const char digits[] = "0123456789abcdef";
    const uint8_t channels[3] = {colour.r, colour.g, colour.b};
    text_add_char(text, '#');
    for (int i = 0; i < 3; i++) {
        text_add_char(text, digits[channels[i] / 16]);
        if (!paint_is_short(colour))
            text_add_char(text, digits[channels[i] % 16]);
    }
}

void write_seconds(Text *text, int ms)
{
    text_add_number(text, ms / 1000.0, 3);
}

static void write_begin(Writer *w, int begin_ms, int duration_ms)
{
    if (!begin_ms && !w->clock[0])
        return;
    text_add(&w->text, " begin=\"");
    if (begin_ms + duration_ms > w->plan->duration_ms) {
        write_seconds(&w->text, begin_ms - w->plan->duration_ms); /* already under way at first */
        text_add_char(&w->text, ';');
    }
    if (w->clock[0])
        text_printf(&w->text, "%s.begin+", w->clock);
    write_seconds(&w->text, begin_ms + w->lead_ms);
    text_add_char(&w->text, '"');
}

static void write_duration(Text *text, int ms)
{
    text_add(text, " dur=\"");
    write_seconds(text, ms);
    text_add_char(text, '"');
}

static void write_key_times(Text *text, Keys keys)
{
    const int duration_ms = keys.ms[keys.count - 1];
    text_add(text, " keyTimes=\"0");
    for (int key = 1; key < keys.count; key++) {
        text_add_char(text, ';');
        text_add_number(text, (double)keys.played_ms[key] / duration_ms, keys.places);
    }
    text_add_char(text, '"');
}

/* Up to the first of the values. */
static void open_animation(Writer *w, const Layer *layer, const char *attribute, Keys keys)
{
    const bool once = w->plan->scene->plays_once;
    text_printf(&w->text, "<%s attributeName=\"%s\"", keys.count > 1 ? "animate" : "set",
                attribute);
    write_begin(w, layer->begin_ms, layer->duration_ms);
    write_duration(&w->text, layer->duration_ms);
    if (once && layer->begin_ms + layer->duration_ms == w->plan->duration_ms)
        text_add(&w->text, " fill=\"freeze\"");
    if (!once && !w->clock[0])
        text_add(&w->text, " repeatCount=\"indefinite\"");
    if (keys.places)
        write_key_times(&w->text, keys);
    text_add(&w->text, keys.count > 1 ? " values=\"" : " to=\"");
}

static void open_path(Text *text, const Paint *paint)
{
    const Rgba colour = paint->colours[0];
    text_add(text, "<path");
    if (paint->keys.count == 1 && (colour.r || colour.g || colour.b)) {
        text_add(text, " fill=\"");
        write_colour(text, colour);
        text_add_char(text, '"');
    }
    if (colour.a < 255) {
        text_add(text, " fill-opacity=\"");
        text_add_number(text, colour.a / 255.0, 2);
        text_add_char(text, '"');
    }
}

static void write_layer(Writer *w, const Layer *layer)
{
    Text *text = &w->text;
    const Paint *paint = &layer->paint;
    open_path(text, paint);
    if (layer_outline_is_animated(w->plan, layer)) {
        text_add_char(text, '>');
        open_animation(w, layer, "d", layer->keys);
        for (int key = 0; key < layer->keys.count; key++) {
            path_data_write(text, layer, key);
            text_add(text, key + 1 < layer->keys.count ? ";" : "\"/>");
        }
    } else {
        text_add(text, " d=\"");
        path_data_write(text, layer, 0);
        text_add(text, paint->keys.count > 1 ? "\">" : "\"/>");
    }
    if (paint->keys.count > 1) {
        open_animation(w, layer, "fill", paint->keys);
        for (int key = 0; key < paint->keys.count; key++) {
            write_colour(text, paint->colours[key]);
            text_add(text, key + 1 < paint->keys.count ? ";" : "\"/>");
        }
    }
    if (layer_outline_is_animated(w->plan, layer) || paint->keys.count > 1)
        text_add(text, "</path>");
}

/* Rounded down, so that a frame is showing at its own start, and alike for every reel. */
static void add_step_time(Text *times, const Plan *plan, int ms)
{
    const double slack_ms = STEP_SLACK * 1000 / plan->scene->fps;
    const int places = max_int((int)ceil(log10(plan->duration_ms / slack_ms)), 1);
    const double steps = pow(10, places);
    text_add(times, ms ? ";" : "");
    text_add_number(times, floor(fmax(ms - .5, 0) / plan->duration_ms * steps) / steps, places);
}

/* A path that shows each of these stills in its time, and nothing between them. */
static void write_reel(Writer *w, const Layer *stills, size_t count)
{
    const Plan *plan = w->plan;
    Text *text = &w->text, times = {.arena = arena_create(text->arena)};
    open_path(text, &stills->paint);
    text_add(text, "><animate attributeName=\"d\" calcMode=\"discrete\"");
    write_duration(text, plan->duration_ms);
    text_add(text, plan->scene->plays_once ? " fill=\"freeze\"" : " repeatCount=\"indefinite\"");
    text_add(text, " values=\"");
    const Layer *next = stills;
    for (int ms = 0; ms < plan->duration_ms;) {
        add_step_time(&times, plan, ms);
        text_add(text, ms ? ";" : "");
        const int next_ms = next < stills + count ? next->begin_ms : plan->duration_ms;
        if (ms < next_ms) {
            text_add(text, "m0 0");
            ms = next_ms;
        } else {
            path_data_write(text, next, 0);
            ms += next++->duration_ms;
        }
    }
    text_printf(text, "\" keyTimes=\"%.*s\"/></path>", (int)times.length, times.data);
    arena_destroy(times.arena);
}

void write_layers(Writer *w)
{
    const Plan *plan = w->plan;
    for (size_t i = 0; i < plan->layers.count;) {
        const Layer *layer = &plan->layers.items[i];
        const size_t length = plan_path_length(plan, i);
        if (plan->stepped && !layer_is_always_drawn(plan, layer))
            write_reel(w, layer, length);
        else
            write_layer(w, layer);
        i += length;
    }
}

void write_swell(Writer *w)
{
    const Swell *swell = &w->plan->swell;
    text_add(&w->text, "<animateTransform attributeName=\"transform\" type=\"scale\"");
    if (w->plan->duration_ms % swell->period_ms)
        write_begin(w, 0, 0); /* or it would drift from loop to loop */
    write_duration(&w->text, swell->period_ms);
    if (w->plan->scene->plays_once)
        text_printf(&w->text, " repeatCount=\"%ld\"",
                    lround((double)w->plan->duration_ms / swell->period_ms));
    else
        text_add(&w->text, " repeatCount=\"indefinite\"");
    text_add(&w->text, " values=\"1;");
    for (int step = 1; step < SWELL_STEPS; step++) {
        text_add_number(&w->text, 1 + swell->x * swell_height(step), 4);
        text_add_char(&w->text, ' ');
        text_add_number(&w->text, 1 + swell->y * swell_height(step), 4);
        text_add_char(&w->text, ';');
    }
    text_add(&w->text, "1\"/>");
}

void write_clock(Writer *w)
{
    text_printf(&w->text, "<set id=\"%s\" attributeName=\"opacity\" to=\"1\" begin=\"", w->clock);
    write_seconds(&w->text, -w->lead_ms);
    text_printf(&w->text, ";%s.end\"", w->clock);
    write_duration(&w->text, w->plan->duration_ms);
    text_add(&w->text, "/>");
}
