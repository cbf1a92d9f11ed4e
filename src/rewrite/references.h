/* Every place that names an id: links, url(), timing, selectors and accessibility attributes. */
#ifndef SVGOPT_REWRITE_REFERENCES_H
#define SVGOPT_REWRITE_REFERENCES_H

#include "rewrite/survey.h"

/* Fills in the survey's `ids`, and sets `ids_pinned` if it must. */
void references_count(Survey *survey);

/* `names` maps ids that are not pinned to new ones. Changes to style sheets are left in their
 * rules, for sheets_store(). */
void references_rename(Survey *survey, const Table *names);

#endif
