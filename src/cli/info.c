/* svgopt info INPUT */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/summary.h"

#include <glib.h>

static void print_json(void *, const SvgoptModelInfo *info)
{
    json_t *clips = json_array();
    for (size_t i = 0; i < info->clip_count; i++) {
        const SvgoptClip *clip = &info->clips[i];
        json_array_append_new(clips,
                              json_pack("{so so sb sb}", "name", summary_json_name(clip->name),
                                        "duration", summary_json_number(clip->duration), "moves",
                                        clip->moves, "chosen", clip->chosen));
    }
    summary_print_json(
        json_pack("{ss sI sI sI sI sI s[fff] so so}", "format", info->format, "vertices",
                  (json_int_t)info->vertices, "triangles", (json_int_t)info->triangles, "lines",
                  (json_int_t)info->lines, "materials", (json_int_t)info->materials, "textures",
                  (json_int_t)info->textures, "size", info->size[0], info->size[1], info->size[2],
                  "duration", summary_json_number(info->duration), "clips", clips));
}

static void print_text(void *, const SvgoptModelInfo *info)
{
    printf("format     %s\nvertices   %zu\ntriangles  %zu\nlines      %zu\nmaterials  %zu\n"
           "textures   %zu\nsize       %g x %g x %g\nloop       %g s\nclips      %zu\n",
           info->format, info->vertices, info->triangles, info->lines, info->materials,
           info->textures, info->size[0], info->size[1], info->size[2], info->duration,
           info->clip_count);
    for (size_t i = 0; i < info->clip_count; i++) {
        const SvgoptClip *clip = &info->clips[i];
        g_autofree char *name = g_strdup(clip->name);
        printf("  %s: %.3g s%s%s\n", terminal_make_safe(name), clip->duration,
               clip->moves ? "" : ", one pose", clip->chosen ? " (plays)" : "");
    }
}

ExitStatus command_info(const Settings *settings)
{
    SvgoptInput input;
    const ExitStatus status = input_open_first(settings, nullptr, &input);
    if (status)
        return status;
    SvgoptDiagnostic diagnostic;
    return terminal_outcome(svgopt_describe(&input, &settings->options,
                                            settings->json ? print_json : print_text, nullptr,
                                            &diagnostic),
                            &diagnostic);
}
