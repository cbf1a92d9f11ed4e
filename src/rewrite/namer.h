/* Short new names. They depend on the content, as two files may be inlined in one page. */
#ifndef SVGOPT_REWRITE_NAMER_H
#define SVGOPT_REWRITE_NAMER_H

#include "rewrite/survey.h"

typedef struct {
    Survey *survey;
    Table taken; /* every short word of the document */
    size_t first, made;
} Namer;

enum {
    NAME_LENGTH = 3, /* of all but the names after the first 199,888 */
};

Namer namer_create(Survey *survey);
/* A name that the document does not hold in any role. */
const char *namer_next(Namer *namer);

#endif
