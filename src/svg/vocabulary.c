#include "svg/vocabulary.h"

#include <stdlib.h>
#include <string.h>

/* Both tables are in strcmp() order. */
const TagInfo tag_info[TAG_COUNT] = {
    [TAG_A] = {"a", ROLE_CONTAINER},
    [TAG_ANIMATE] = {"animate", ROLE_ANIMATION},
    [TAG_ANIMATE_MOTION] = {"animateMotion", ROLE_ANIMATION},
    [TAG_ANIMATE_TRANSFORM] = {"animateTransform", ROLE_ANIMATION},
    [TAG_CIRCLE] = {"circle", ROLE_SHAPE},
    [TAG_CLIP_PATH] = {"clipPath", ROLE_RESOURCE},
    [TAG_DEFS] = {"defs", ROLE_RESOURCE},
    [TAG_DESC] = {"desc", ROLE_DESCRIPTION},
    [TAG_ELLIPSE] = {"ellipse", ROLE_SHAPE},
    [TAG_FILTER] = {"filter", ROLE_RESOURCE},
    [TAG_FOREIGN_OBJECT] = {"foreignObject", ROLE_OTHER},
    [TAG_G] = {"g", ROLE_CONTAINER},
    [TAG_IMAGE] = {"image", ROLE_GRAPHIC},
    [TAG_LINE] = {"line", ROLE_SHAPE},
    [TAG_LINEAR_GRADIENT] = {"linearGradient", ROLE_RESOURCE},
    [TAG_MARKER] = {"marker", ROLE_RESOURCE},
    [TAG_MASK] = {"mask", ROLE_RESOURCE},
    [TAG_METADATA] = {"metadata", ROLE_DESCRIPTION},
    [TAG_MPATH] = {"mpath", ROLE_OTHER},
    [TAG_PATH] = {"path", ROLE_SHAPE},
    [TAG_PATTERN] = {"pattern", ROLE_RESOURCE},
    [TAG_POLYGON] = {"polygon", ROLE_SHAPE},
    [TAG_POLYLINE] = {"polyline", ROLE_SHAPE},
    [TAG_RADIAL_GRADIENT] = {"radialGradient", ROLE_RESOURCE},
    [TAG_RECT] = {"rect", ROLE_SHAPE},
    [TAG_SCRIPT] = {"script", ROLE_OTHER},
    [TAG_SET] = {"set", ROLE_ANIMATION},
    [TAG_STOP] = {"stop", ROLE_OTHER},
    [TAG_STYLE] = {"style", ROLE_OTHER},
    [TAG_SVG] = {"svg", ROLE_CONTAINER},
    [TAG_SWITCH] = {"switch", ROLE_CONTAINER},
    [TAG_SYMBOL] = {"symbol", ROLE_RESOURCE},
    [TAG_TEXT] = {"text", ROLE_TEXT},
    [TAG_TEXT_PATH] = {"textPath", ROLE_TEXT},
    [TAG_TITLE] = {"title", ROLE_DESCRIPTION},
    [TAG_TSPAN] = {"tspan", ROLE_TEXT},
    [TAG_USE] = {"use", ROLE_GRAPHIC},
};

const AttrInfo attr_info[ATTR_COUNT] = {
    [ATTR_ACCUMULATE] = {"accumulate", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_ADDITIVE] = {"additive", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_ATTRIBUTE_NAME] = {"attributeName", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_ATTRIBUTE_TYPE] = {"attributeType", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_BEGIN] = {"begin", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_BY] = {"by", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_CALC_MODE] = {"calcMode", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_CLASS] = {"class", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_CLIP_PATH] = {"clip-path", KIND_WORD, SCOPE_LOCAL, "none"},
    [ATTR_CLIP_RULE] = {"clip-rule", KIND_WORD, SCOPE_INHERITED, "nonzero"},
    [ATTR_CLIP_PATH_UNITS] = {"clipPathUnits", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_COLOR] = {"color", KIND_COLOUR, SCOPE_INHERITED, nullptr},
    [ATTR_CX] = {"cx", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_CY] = {"cy", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_D] = {"d", KIND_PATH, SCOPE_GEOMETRY, nullptr},
    [ATTR_DISPLAY] = {"display", KIND_WORD, SCOPE_LOCAL, "inline"},
    [ATTR_DUR] = {"dur", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_DX] = {"dx", KIND_NUMBERS, SCOPE_PLAIN, nullptr},
    [ATTR_DY] = {"dy", KIND_NUMBERS, SCOPE_PLAIN, nullptr},
    [ATTR_END] = {"end", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_FILL] = {"fill", KIND_COLOUR, SCOPE_INHERITED, "#000"},
    [ATTR_FILL_OPACITY] = {"fill-opacity", KIND_OPACITY, SCOPE_INHERITED, "1"},
    [ATTR_FILL_RULE] = {"fill-rule", KIND_WORD, SCOPE_INHERITED, "nonzero"},
    [ATTR_FILTER] = {"filter", KIND_WORD, SCOPE_LOCAL, "none"},
    [ATTR_FLOOD_COLOR] = {"flood-color", KIND_COLOUR, SCOPE_LOCAL, "#000"},
    [ATTR_FLOOD_OPACITY] = {"flood-opacity", KIND_OPACITY, SCOPE_LOCAL, "1"},
    [ATTR_FONT_FAMILY] = {"font-family", KIND_WORD, SCOPE_INHERITED, nullptr},
    [ATTR_FONT_SIZE] = {"font-size", KIND_NUMBERS, SCOPE_INHERITED, nullptr},
    [ATTR_FONT_STYLE] = {"font-style", KIND_WORD, SCOPE_INHERITED, nullptr},
    [ATTR_FONT_WEIGHT] = {"font-weight", KIND_WORD, SCOPE_INHERITED, nullptr},
    [ATTR_FROM] = {"from", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_GRADIENT_TRANSFORM] = {"gradientTransform", KIND_TRANSFORM, SCOPE_PLAIN, nullptr},
    [ATTR_GRADIENT_UNITS] = {"gradientUnits", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_HEIGHT] = {"height", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_HREF] = {"href", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_ID] = {"id", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_KEY_POINTS] = {"keyPoints", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_KEY_SPLINES] = {"keySplines", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_KEY_TIMES] = {"keyTimes", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_LETTER_SPACING] = {"letter-spacing", KIND_NUMBERS, SCOPE_INHERITED, nullptr},
    [ATTR_MARKER] = {"marker", KIND_WORD, SCOPE_INHERITED, nullptr},
    [ATTR_MARKER_END] = {"marker-end", KIND_WORD, SCOPE_INHERITED, "none"},
    [ATTR_MARKER_MID] = {"marker-mid", KIND_WORD, SCOPE_INHERITED, "none"},
    [ATTR_MARKER_START] = {"marker-start", KIND_WORD, SCOPE_INHERITED, "none"},
    [ATTR_MASK] = {"mask", KIND_WORD, SCOPE_LOCAL, "none"},
    [ATTR_MASK_CONTENT_UNITS] = {"maskContentUnits", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_MAX] = {"max", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_MIN] = {"min", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_OFFSET] = {"offset", KIND_NUMBERS, SCOPE_PLAIN, nullptr},
    [ATTR_OPACITY] = {"opacity", KIND_OPACITY, SCOPE_LOCAL, "1"},
    [ATTR_OVERFLOW] = {"overflow", KIND_WORD, SCOPE_LOCAL, nullptr},
    [ATTR_PAINT_ORDER] = {"paint-order", KIND_WORD, SCOPE_INHERITED, "normal"},
    [ATTR_PATH] = {"path", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_PATH_LENGTH] = {"pathLength", KIND_NUMBERS, SCOPE_PLAIN, nullptr},
    [ATTR_PATTERN_CONTENT_UNITS] = {"patternContentUnits", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_PATTERN_TRANSFORM] = {"patternTransform", KIND_TRANSFORM, SCOPE_PLAIN, nullptr},
    [ATTR_PATTERN_UNITS] = {"patternUnits", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_POINTER_EVENTS] = {"pointer-events", KIND_WORD, SCOPE_INHERITED, nullptr},
    [ATTR_POINTS] = {"points", KIND_POINTS, SCOPE_PLAIN, nullptr},
    [ATTR_PRESERVE_ASPECT_RATIO] = {"preserveAspectRatio", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_R] = {"r", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_REPEAT_COUNT] = {"repeatCount", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_REPEAT_DUR] = {"repeatDur", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_RESTART] = {"restart", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_ROTATE] = {"rotate", KIND_NUMBERS, SCOPE_PLAIN, nullptr},
    [ATTR_RX] = {"rx", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_RY] = {"ry", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_SHAPE_RENDERING] = {"shape-rendering", KIND_WORD, SCOPE_INHERITED, "auto"},
    [ATTR_STOP_COLOR] = {"stop-color", KIND_COLOUR, SCOPE_LOCAL, "#000"},
    [ATTR_STOP_OPACITY] = {"stop-opacity", KIND_OPACITY, SCOPE_LOCAL, "1"},
    [ATTR_STROKE] = {"stroke", KIND_COLOUR, SCOPE_INHERITED, "none"},
    [ATTR_STROKE_DASHARRAY] = {"stroke-dasharray", KIND_NUMBERS, SCOPE_INHERITED, "none"},
    [ATTR_STROKE_DASHOFFSET] = {"stroke-dashoffset", KIND_LENGTH, SCOPE_INHERITED, "0"},
    [ATTR_STROKE_LINECAP] = {"stroke-linecap", KIND_WORD, SCOPE_INHERITED, "butt"},
    [ATTR_STROKE_LINEJOIN] = {"stroke-linejoin", KIND_WORD, SCOPE_INHERITED, "miter"},
    [ATTR_STROKE_MITERLIMIT] = {"stroke-miterlimit", KIND_NUMBERS, SCOPE_INHERITED, "4"},
    [ATTR_STROKE_OPACITY] = {"stroke-opacity", KIND_OPACITY, SCOPE_INHERITED, "1"},
    [ATTR_STROKE_WIDTH] = {"stroke-width", KIND_LENGTH, SCOPE_INHERITED, "1"},
    [ATTR_STYLE] = {"style", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_TEXT_ANCHOR] = {"text-anchor", KIND_WORD, SCOPE_INHERITED, "start"},
    [ATTR_TEXT_RENDERING] = {"text-rendering", KIND_WORD, SCOPE_INHERITED, "auto"},
    [ATTR_TEXT_LENGTH] = {"textLength", KIND_NUMBERS, SCOPE_PLAIN, nullptr},
    [ATTR_TO] = {"to", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_TRANSFORM] = {"transform", KIND_TRANSFORM, SCOPE_GEOMETRY, nullptr},
    [ATTR_TRANSFORM_BOX] = {"transform-box", KIND_WORD, SCOPE_LOCAL, nullptr},
    [ATTR_TRANSFORM_ORIGIN] = {"transform-origin", KIND_WORD, SCOPE_LOCAL, nullptr},
    [ATTR_TYPE] = {"type", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_VALUES] = {"values", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_VECTOR_EFFECT] = {"vector-effect", KIND_WORD, SCOPE_LOCAL, "none"},
    [ATTR_VIEW_BOX] = {"viewBox", KIND_NUMBERS, SCOPE_PLAIN, nullptr},
    [ATTR_VISIBILITY] = {"visibility", KIND_WORD, SCOPE_INHERITED, "visible"},
    [ATTR_WIDTH] = {"width", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_WORD_SPACING] = {"word-spacing", KIND_NUMBERS, SCOPE_INHERITED, nullptr},
    [ATTR_X] = {"x", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_X1] = {"x1", KIND_LENGTH, SCOPE_PLAIN, nullptr},
    [ATTR_X2] = {"x2", KIND_LENGTH, SCOPE_PLAIN, nullptr},
    [ATTR_XLINK_HREF] = {"xlink:href", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_XML_SPACE] = {"xml:space", KIND_WORD, SCOPE_PLAIN, nullptr},
    [ATTR_Y] = {"y", KIND_LENGTH, SCOPE_GEOMETRY, nullptr},
    [ATTR_Y1] = {"y1", KIND_LENGTH, SCOPE_PLAIN, nullptr},
    [ATTR_Y2] = {"y2", KIND_LENGTH, SCOPE_PLAIN, nullptr},
};

static int compare_with_tag(const void *name, const void *row)
{
    return strcmp(name, ((const TagInfo *)row)->name);
}

static int compare_with_attr(const void *name, const void *row)
{
    return strcmp(name, ((const AttrInfo *)row)->name);
}

Tag tag_named(const char *name)
{
    const TagInfo *row =
        bsearch(name, tag_info + 1, TAG_FOREIGN - 1, sizeof *row, compare_with_tag);
    return row ? (Tag)(row - tag_info) : TAG_OTHER;
}

Attr attr_named(const char *name)
{
    const AttrInfo *row =
        bsearch(name, attr_info + 1, ATTR_COUNT - 1, sizeof *row, compare_with_attr);
    return row ? (Attr)(row - attr_info) : ATTR_OTHER;
}
