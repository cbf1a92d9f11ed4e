#include "svg/easing.h"

#include "base/array.h"
#include "base/scan.h"

#include <math.h>

enum {
    BISECTIONS = 40,
    MAX_STEPS = 1000000,
};

static bool is_fraction(double number)
{
    return number >= 0 && number <= 1;
}

static bool scan_curve(const char **at, Easing *easing)
{
    const char *end = *at + strlen(*at);
    double n[4];
    for (int i = 0; i < 4; i++) {
        *at = i ? skip_separator(*at) : skip_spaces(*at);
        if (!scan_number(at, end, &n[i]))
            return false;
    }
    *at = skip_spaces(*at);
    *easing = (Easing){.x1 = n[0], .y1 = n[1], .x2 = n[2], .y2 = n[3]};
    return is_fraction(easing->x1) && is_fraction(easing->x2);
}

bool easing_parse_spline(const char *text, Easing *easing)
{
    return scan_curve(&text, easing) && !*text && is_fraction(easing->y1) &&
           is_fraction(easing->y2);
}

static bool parse_steps(const char *at, Easing *easing)
{
    double count;
    at = skip_spaces(at);
    if (!scan_number(&at, at + strlen(at), &count) || count < 1 || count > MAX_STEPS)
        return false;
    at = skip_separator(at);
    scan_word(&at, "jump-");
    const bool both = scan_word(&at, "both"), none = scan_word(&at, "none");
    const bool start = scan_word(&at, "start");
    scan_word(&at, "end");
    *easing = (Easing){
        .steps = (int)count, .jumps_at_start = start || both, .jumps_at_end = !start && !none};
    return equal(skip_spaces(at), ")") && !(none && count < 2);
}

bool easing_parse_css(const char *text, Easing *easing)
{
    static const char *const keywords[][2] = {
        {"linear", "cubic-bezier(0,0,0,0)"},
        {"ease", "cubic-bezier(.25,.1,.25,1)"},
        {"ease-in", "cubic-bezier(.42,0,1,1)"},
        {"ease-out", "cubic-bezier(0,0,.58,1)"},
        {"ease-in-out", "cubic-bezier(.42,0,.58,1)"},
        {"step-start", "steps(1,start)"},
        {"step-end", "steps(1)"},
    };
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (equal(text, keywords[i][0]))
            text = keywords[i][1];
    }
    if (scan_word(&text, "steps("))
        return parse_steps(text, easing);
    return scan_word(&text, "cubic-bezier(") && scan_curve(&text, easing) && equal(text, ")");
}

bool easing_is_linear(const Easing *easing)
{
    return !easing->steps && easing->x1 == easing->y1 && easing->x2 == easing->y2;
}

static double bezier(double first, double second, double t)
{
    return (3 * (1 - t) * ((1 - t) * first + t * second) + t * t) * t;
}

double easing_apply(const Easing *easing, double progress)
{
    if (easing->steps) {
        const int jumps = easing->steps - 1 + easing->jumps_at_start + easing->jumps_at_end;
        return fmin((floor(progress * easing->steps) + easing->jumps_at_start) / jumps, 1);
    }
    if (easing_is_linear(easing) || progress <= 0 || progress >= 1)
        return progress;
    double t = .5, step = .25;
    for (int i = 0; i < BISECTIONS; i++) {
        t += bezier(easing->x1, easing->x2, t) < progress ? step : -step;
        step /= 2;
    }
    return bezier(easing->y1, easing->y2, t);
}
