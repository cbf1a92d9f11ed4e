/* A moment of a document as a still SVG, with its CSS resolved and nothing that is not drawn. */
#ifndef SVGOPT_SVG_SNAPSHOT_H
#define SVGOPT_SVG_SNAPSHOT_H

#include "svg/moment.h"

/* The root has the timeline's width and height. The text lasts until the moment's next seek. */
Bytes snapshot_write(Moment *moment);

#endif
