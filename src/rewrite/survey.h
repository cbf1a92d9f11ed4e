/* What a rewrite may rely on: the timeline, and what follows from it for each element.
 *
 * A survey describes the document as it was when made, and knows nothing of nodes made since. */
#ifndef SVGOPT_REWRITE_SURVEY_H
#define SVGOPT_REWRITE_SURVEY_H

#include "svg/timeline.h"

/* An id, and what names it. */
typedef struct {
    size_t references;
    bool pinned; /* named by something that we do not rewrite */
} IdUse;

typedef struct {
    /* The most pixels that one unit ever spans, inside the element's transform and outside it.
     * Infinite if unknown. */
    double zoom, outer_zoom;
    double viewport; /* the longer side that a percentage refers to */
    bool snaps;      /* it draws text or the like, which jumps from pixel to pixel */
    bool referenced; /* something needs its id */
    bool needed;     /* it, or something in it, is referenced or has a use other than drawing */
    bool elsewhere;  /* it is drawn, with what it inherits, somewhere other than where it stands */
    bool boxed;      /* an ancestor may depend on its bounding box */
    bool restless;   /* it may play CSS animations that the timeline does not show */
    bool frozen;     /* it is not understood, so no rewrite touches it */
} Facts;

typedef struct {
    Document *document;
    Timeline timeline;
    Pool pool;
    Facts *facts;     /* by node index */
    Table ids;        /* from an id to its IdUse */
    double tolerance; /* how far anything may move, in pixels */
    double picture;   /* its longer side in pixels */

    bool scripted;
    bool opaque;        /* scripts or unknown CSS may reach any element or attribute */
    bool keys_in_reach; /* a script may read the keys of animations too */
    bool interactive;   /* the pointer matters, even over what is invisible */
    bool rigid;         /* no element may be added, moved or removed */
    bool ids_pinned;    /* some reference is not understood */
    bool has_crisp_edges;
    bool has_paint_servers;
    bool has_prefixed_keyframes; /* which browsers play, and the timeline does not */
    bool keyframes_vary;         /* with the screen or the browser */
    bool has_indirect_clips;     /* CSS or an animation names a clip or a mask */
    bool reads_attributes;       /* CSS has attr() */
    bool weighs_packing;         /* the size after gzip matters as well as the plain size */
    bool is_set[ATTR_COUNT]; /* something, somewhere, sets the property to other than its initial
                                value */
    bool is_selected[TAG_COUNT]; /* a selector names the kind of element */
} Survey;

enum {
    LEAST_PICTURE = 768, /* icons get enlarged, so their own size is not the measure */
};

/* In pixels: how far a default rewrite moves anything, and how far if that shows or is not checked.
 */
constexpr double UNSEEN_TOLERANCE = .02;
constexpr double CAUTIOUS_TOLERANCE = .005;

void survey_make(Arena *arena, Document *document, double tolerance, Survey *survey);

static inline Facts *facts_of(const Survey *survey, const Node *node)
{
    return &survey->facts[node->index];
}

/* Calls `visit` on each SVG element that is not frozen, children first. It may remove or replace
 * the element that it is given, and the element's children. What it takes from the survey's pool
 * lasts only for the call. */
void survey_each(Survey *survey, void (*visit)(Survey *survey, Node *element));

/* Whether any rule or @keyframes may set the property on the element. */
bool is_styled(const Survey *survey, const Node *element, Attr attr);
/* How many SMIL animations drive the attribute. */
size_t animation_count(const Survey *survey, const Node *element, Attr attr);
/* Whether the attribute alone, or its absence, decides the element's own value. */
bool is_plain(const Survey *survey, const Node *element, Attr attr);
/* Whether nothing at all gives the element a value of its own. */
bool is_absent(const Survey *survey, const Node *element, Attr attr);
/* The value, own, inherited or initial, if it is the same at all times and places; else nullptr. */
const char *fixed_value(const Survey *survey, const Node *element, Attr attr);
/* What the element would have without a value of its own; nullptr if that varies. */
const char *fixed_default(const Survey *survey, const Node *element, Attr attr);
/* Whether an animation adds to the value under it, or starts from it. */
bool is_built_upon(const Survey *survey, const Node *element, Attr attr);
/* Whether the transform attribute and SMIL alone place the element, about the origin. */
bool has_plain_placement(const Survey *survey, const Node *element);

bool has_markers(const Survey *survey);
/* Whether a <g> or a <use> may stand for some of the element's children. */
bool accepts_groups(const Node *element);
/* A file of nothing but definitions is for other files to use. */
bool draws_anything(const Document *document);

#endif
