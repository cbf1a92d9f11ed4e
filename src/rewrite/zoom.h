/* How large each element is ever drawn, through all its transforms, viewports and uses. */
#ifndef SVGOPT_REWRITE_ZOOM_H
#define SVGOPT_REWRITE_ZOOM_H

#include "rewrite/survey.h"

/* Sets the survey's `picture`, and each element's zooms, `viewport` and `snaps`. */
void zoom_survey(Survey *survey);

#endif
