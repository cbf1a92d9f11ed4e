#include "scene/caption.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

/* Both can be read on light and dark pages. */
#define PLAIN_COLOUR "#888"
#define CURRENT_COLOUR "#f50"

constexpr double ADVANCE = 0.62; /* of a monospaced character, in font sizes */
constexpr double LEADING = 1.4;
constexpr double MARGIN = 0.04;       /* at each side, of the picture's width */
constexpr double LARGEST_FONT = 0.05; /* of the picture's shorter side */
constexpr double TALLEST_BAND = 0.3;  /* of the picture's height */

enum {
    SMALLEST_FONT = 6,
    TIME_PLACES = 5,
};

typedef struct {
    const Model *model;
    const Scene *scene;
    int font_size;
} Layout;

/* The cue that starts the line after the one that `first` starts. */
static size_t next_line(const Layout *layout, size_t first)
{
    const double room = (1 - 2 * MARGIN) * layout->scene->width / (ADVANCE * layout->font_size);
    const Model *model = layout->model;
    size_t next = first + 1;
    for (size_t length = strlen(model->cues[first].text); next < model->cue_count; next++) {
        length += 1 + strlen(model->cues[next].text);
        if ((double)length > room)
            break;
    }
    return next;
}

static int band_height(const Layout *layout)
{
    int lines = 0;
    for (size_t first = 0; first < layout->model->cue_count; first = next_line(layout, first))
        lines++;
    return (int)ceil((lines * LEADING + 0.5) * layout->font_size);
}

static void add_word(Text *text, const Cue *cue, const Timeline *timeline)
{
    text_add(text, "<tspan>");
    text_add_escaped(text, cue->text);
    text_add(text, "<animate attributeName=\"fill\" calcMode=\"discrete\" values=\"" PLAIN_COLOUR);
    for (int repeat = 0; repeat < timeline->repeats; repeat++)
        text_add(text, ";" CURRENT_COLOUR ";" PLAIN_COLOUR);
    text_add(text, "\" keyTimes=\"0");
    for (int i = 0; i < 2 * timeline->repeats; i++) {
        text_add_char(text, ';');
        text_add_number(text, timeline_share(timeline, i / 2, i % 2 ? cue->end : cue->start),
                        TIME_PLACES);
    }
    text_printf(text, "\" dur=\"%.3f\"%s/></tspan>", timeline->duration,
                timeline->options->once ? "" : " repeatCount=\"indefinite\"");
}

static const char *write_markup(Arena *arena, const Layout *layout, const Timeline *timeline)
{
    const Scene *scene = layout->scene;
    Text text = {.arena = arena};
    text_printf(&text,
                "<g fill=\"" PLAIN_COLOUR "\" font-family=\"monospace\" font-size=\"%d\" "
                "font-weight=\"bold\" text-anchor=\"middle\">",
                layout->font_size);
    double baseline = scene->height - scene->caption_height + 1.1 * layout->font_size;
    for (size_t i = 0; i < layout->model->cue_count;) {
        text_printf(&text, "<text x=\"%d\" y=\"%.0f\">", scene->width / 2, baseline);
        for (const size_t end = next_line(layout, i); i < end; i++) {
            add_word(&text, &layout->model->cues[i], timeline);
            text_add(&text, i + 1 < end ? " " : "</text>");
        }
        baseline += LEADING * layout->font_size;
    }
    text_add(&text, "</g>");
    return text.data;
}

bool caption_add(Job *job, const Model *model, const Timeline *timeline, Scene *scene)
{
    if (!model->cue_count)
        return true;
    const int largest = (int)(LARGEST_FONT * min_int(scene->width, scene->height));
    Layout layout = {model, scene, max_int(largest, SMALLEST_FONT)};
    while (band_height(&layout) > TALLEST_BAND * scene->height)
        if (--layout.font_size < SMALLEST_FONT)
            return job_fail(job, SVGOPT_BAD_OPTION, "the caption needs a larger --size");
    scene->caption_height = band_height(&layout);
    scene->caption = write_markup(job->arena, &layout, timeline);
    return true;
}
