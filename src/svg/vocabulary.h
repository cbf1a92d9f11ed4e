/* The elements and attributes that svgopt knows by name. */
#ifndef SVGOPT_SVG_VOCABULARY_H
#define SVGOPT_SVG_VOCABULARY_H

typedef enum {
    TAG_OTHER, /* any other SVG element */
    TAG_A,
    TAG_ANIMATE,
    TAG_ANIMATE_MOTION,
    TAG_ANIMATE_TRANSFORM,
    TAG_CIRCLE,
    TAG_CLIP_PATH,
    TAG_DEFS,
    TAG_DESC,
    TAG_ELLIPSE,
    TAG_FILTER,
    TAG_FOREIGN_OBJECT,
    TAG_G,
    TAG_IMAGE,
    TAG_LINE,
    TAG_LINEAR_GRADIENT,
    TAG_MARKER,
    TAG_MASK,
    TAG_METADATA,
    TAG_MPATH,
    TAG_PATH,
    TAG_PATTERN,
    TAG_POLYGON,
    TAG_POLYLINE,
    TAG_RADIAL_GRADIENT,
    TAG_RECT,
    TAG_SCRIPT,
    TAG_SET,
    TAG_STOP,
    TAG_STYLE,
    TAG_SVG,
    TAG_SWITCH,
    TAG_SYMBOL,
    TAG_TEXT,
    TAG_TEXT_PATH,
    TAG_TITLE,
    TAG_TSPAN,
    TAG_USE,
    TAG_FOREIGN, /* an element of another namespace */
    TAG_CHARACTERS,
    TAG_COMMENT,
    TAG_INSTRUCTION,
    TAG_DOCUMENT,
    TAG_COUNT,
} Tag;

typedef enum {
    ROLE_OTHER,
    ROLE_CONTAINER,
    ROLE_SHAPE,
    ROLE_GRAPHIC,
    ROLE_TEXT,
    ROLE_RESOURCE, /* drawn only where something refers to it */
    ROLE_ANIMATION,
    ROLE_DESCRIPTION,
} Role;

typedef enum {
    ATTR_OTHER,
    ATTR_ACCUMULATE,
    ATTR_ADDITIVE,
    ATTR_ATTRIBUTE_NAME,
    ATTR_ATTRIBUTE_TYPE,
    ATTR_BEGIN,
    ATTR_BY,
    ATTR_CALC_MODE,
    ATTR_CLASS,
    ATTR_CLIP_PATH,
    ATTR_CLIP_RULE,
    ATTR_CLIP_PATH_UNITS,
    ATTR_COLOR,
    ATTR_CX,
    ATTR_CY,
    ATTR_D,
    ATTR_DISPLAY,
    ATTR_DUR,
    ATTR_DX,
    ATTR_DY,
    ATTR_END,
    ATTR_FILL,
    ATTR_FILL_OPACITY,
    ATTR_FILL_RULE,
    ATTR_FILTER,
    ATTR_FLOOD_COLOR,
    ATTR_FLOOD_OPACITY,
    ATTR_FONT_FAMILY,
    ATTR_FONT_SIZE,
    ATTR_FONT_STYLE,
    ATTR_FONT_WEIGHT,
    ATTR_FROM,
    ATTR_GRADIENT_TRANSFORM,
    ATTR_GRADIENT_UNITS,
    ATTR_HEIGHT,
    ATTR_HREF,
    ATTR_ID,
    ATTR_KEY_POINTS,
    ATTR_KEY_SPLINES,
    ATTR_KEY_TIMES,
    ATTR_LETTER_SPACING,
    ATTR_MARKER,
    ATTR_MARKER_END,
    ATTR_MARKER_MID,
    ATTR_MARKER_START,
    ATTR_MASK,
    ATTR_MASK_CONTENT_UNITS,
    ATTR_MAX,
    ATTR_MIN,
    ATTR_OFFSET,
    ATTR_OPACITY,
    ATTR_OVERFLOW,
    ATTR_PAINT_ORDER,
    ATTR_PATH,
    ATTR_PATH_LENGTH,
    ATTR_PATTERN_CONTENT_UNITS,
    ATTR_PATTERN_TRANSFORM,
    ATTR_PATTERN_UNITS,
    ATTR_POINTER_EVENTS,
    ATTR_POINTS,
    ATTR_PRESERVE_ASPECT_RATIO,
    ATTR_R,
    ATTR_REPEAT_COUNT,
    ATTR_REPEAT_DUR,
    ATTR_RESTART,
    ATTR_ROTATE,
    ATTR_RX,
    ATTR_RY,
    ATTR_SHAPE_RENDERING,
    ATTR_STOP_COLOR,
    ATTR_STOP_OPACITY,
    ATTR_STROKE,
    ATTR_STROKE_DASHARRAY,
    ATTR_STROKE_DASHOFFSET,
    ATTR_STROKE_LINECAP,
    ATTR_STROKE_LINEJOIN,
    ATTR_STROKE_MITERLIMIT,
    ATTR_STROKE_OPACITY,
    ATTR_STROKE_WIDTH,
    ATTR_STYLE,
    ATTR_TEXT_ANCHOR,
    ATTR_TEXT_RENDERING,
    ATTR_TEXT_LENGTH,
    ATTR_TO,
    ATTR_TRANSFORM,
    ATTR_TRANSFORM_BOX,
    ATTR_TRANSFORM_ORIGIN,
    ATTR_TYPE,
    ATTR_VALUES,
    ATTR_VECTOR_EFFECT,
    ATTR_VIEW_BOX,
    ATTR_VISIBILITY,
    ATTR_WIDTH,
    ATTR_WORD_SPACING,
    ATTR_X,
    ATTR_X1,
    ATTR_X2,
    ATTR_XLINK_HREF,
    ATTR_XML_SPACE,
    ATTR_Y,
    ATTR_Y1,
    ATTR_Y2,
    ATTR_COUNT,
} Attr;

typedef enum {
    KIND_NUMBERS, /* numbers among any other text */
    KIND_WORD,    /* never interpolated */
    KIND_LENGTH,
    KIND_OPACITY,
    KIND_COLOUR,
    KIND_PATH,
    KIND_POINTS,
    KIND_TRANSFORM,
} ValueKind;

typedef enum {
    SCOPE_PLAIN,     /* out of the reach of CSS */
    SCOPE_GEOMETRY,  /* a CSS property only on some elements, or in some browsers */
    SCOPE_LOCAL,     /* a CSS property that is not inherited */
    SCOPE_INHERITED, /* one that is */
} Scope;

typedef struct {
    const char *name;
    Role role;
} TagInfo;

typedef struct {
    const char *name;
    ValueKind kind;
    Scope scope;
    const char *initial; /* nullptr if it depends on the element or the browser */
} AttrInfo;

extern const TagInfo tag_info[TAG_COUNT];
extern const AttrInfo attr_info[ATTR_COUNT];

Tag tag_named(const char *name);
Attr attr_named(const char *name);

#endif
