#include "cli/settings.h"

#include "cli/scene_options.h"

#define FIELD(name) .offset = offsetof(Settings, name)

static const Option target_options[] = {
    {"budget", "SIZE", "The best fidelity that fits, such as 500KB", option_bytes,
     FIELD(options.budget)},
    {"budget-of", "raw|gzip|zstd", "Which size the budget counts (raw)", option_choice,
     FIELD(options.budget_of)},
    {"quality", "DB", "The smallest file of this fidelity (34)", option_number,
     FIELD(options.quality), .low = 1, .high = 99},
    {"fast", nullptr, "A shorter search, for previews", option_switch, FIELD(options.fast)},
    {"reference", nullptr, "No optimiser: a key for every frame, in depth-sorted slots",
     option_switch, FIELD(options.reference)},
    {"poster", "rough|full|none", "The still for viewers that play no animation (rough)",
     option_choice, FIELD(options.poster)},
    {0},
};

static const Option folder_options[] = {
    {"no-check", nullptr, "Of an SVG: do not compare the result with the input", option_switch,
     FIELD(options.no_check)},
    {"rewrites", "NAME,...", "Of an SVG: run only these rewrites", option_text,
     FIELD(options.rewrites)},
    {"out", "DIR", "Take any number of inputs, and write here", option_text, FIELD(out)},
    {0},
};

static const Option bench_options[] = {
    {"budgets", "LIST", "none, or sizes or shares such as 50KB,1MB,25%", option_text,
     FIELD(budgets)},
    {"peers", "LIST", "none, or some of reference,gif,webp,avif,svgo (all)", option_text,
     FIELD(peers)},
    {"baseline", "FILE", "Fail if worse than this earlier results.json", option_text,
     FIELD(baseline)},
    {0},
};

static const Option compare_options[] = {
    {"explain", nullptr, "Say where the bytes go and where the error is", option_switch,
     FIELD(explain)},
    {"picture", "FILE.png", "Draw the worst frame: reference, result and difference", option_text,
     FIELD(compare.picture)},
    {"frames", "N", "Measure at most this many frames (96)", option_integer, FIELD(compare.frames),
     .low = 1, .high = 1e6},
    {"scale", "N", "Measure N times as large, as on a dense display (1)", option_number,
     FIELD(compare.scale), .low = 0.1, .high = 16},
    {0},
};

static const Option general_options[] = {
    {"json", nullptr, "Print the summary as JSON on standard output", option_switch, FIELD(json)},
    {"quiet", nullptr, "Print no progress and no summary", option_switch, FIELD(quiet)},
    {"threads", "N", "How many to use (one per processor)", option_integer, FIELD(options.threads),
     .low = 0, .high = 1024},
    {"no-simd", nullptr, "Use the plain C kernels", option_switch, FIELD(options.no_simd)},
    {"help", nullptr, "Show examples and the main options", option_switch, FIELD(help)},
    {"help-all", nullptr, "Show every option", option_switch, FIELD(help_all)},
    {"version", nullptr, "Show the version", option_switch, FIELD(version)},
    {0},
};

const OptionGroup option_groups[] = {
    {"Size and fidelity", target_options, 0, ENCODES},
    {"Scene", scene_options, offsetof(Settings, options.scene), STAGES},
    {"Motion", motion_options, offsetof(Settings, options.scene), STAGES},
    {"Camera", camera_options, offsetof(Settings, options.scene), STAGES},
    {"Light and outlines", look_options, offsetof(Settings, options.scene), STAGES},
    {"Terrain", terrain_options, offsetof(Settings, options.scene), STAGES},
    {"Rubik's cube", cube_options, offsetof(Settings, options.scene), STAGES},
    {"Many inputs", folder_options, 0, FILLS_FOLDER},
    {"Benchmarking", bench_options, 0, BENCHES},
    {"Comparing", compare_options, 0, COMPARES},
    {"General", general_options, 0, ALWAYS},
    {0},
};
