/* How progress runs between two keys: SMIL's keySplines and CSS's timing functions. */
#ifndef SVGOPT_SVG_EASING_H
#define SVGOPT_SVG_EASING_H

/* All zero is linear. */
typedef struct {
    double x1, y1, x2, y2;
    int steps; /* if not 0, a staircase instead of the curve */
    bool jumps_at_start, jumps_at_end;
} Easing;

bool easing_parse_spline(const char *text, Easing *easing);
bool easing_parse_css(const char *text, Easing *easing);

bool easing_is_linear(const Easing *easing);
double easing_apply(const Easing *easing, double progress);

#endif
