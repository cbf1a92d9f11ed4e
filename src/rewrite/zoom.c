#include "rewrite/zoom.h"

#include "svg/transform.h"

#include <math.h>

/* What a script or an unknown rule is allowed to enlarge things by. */
constexpr int UNSEEN_ZOOM = 4;
/* Above the deepest chain of <use> that the player accepts. */
constexpr int MAX_DEPTH = 2 * DOCUMENT_MAX_DEPTH;

typedef struct {
    double zoom, viewport[2];
    const Node *use; /* that draws this element, and may give it a size */
    int depth;
} Context;

typedef struct {
    Survey *survey;
    Table keyframes; /* from a name to its stretch */
    bool *open;      /* by node index: being visited, so a way back to it is a cycle */
    bool all_snap;
} Walk;

static double list_stretch(const Value *list)
{
    double stretch = 1;
    const double *numbers = list->numbers;
    for (const char *step = list->form; *step; numbers += transform_arity((TransformStep)*step++))
        stretch *= matrix_stretch(transform_step_matrix((TransformStep)*step, numbers));
    return stretch;
}

static double text_stretch(Pool *pool, const char *text)
{
    Value list;
    if (!text)
        return 1;
    return transform_parse(pool, text, SYNTAX_EITHER, &list) ? list_stretch(&list) : INFINITY;
}

static double declaration_stretch(Pool *pool, const Declaration *declaration)
{
    if (declaration->attr == ATTR_TRANSFORM)
        return text_stretch(pool, declaration->value);
    return !declaration->attr &&
                   is_one_of(declaration->name, "scale zoom perspective -webkit-transform")
               ? INFINITY
               : 0;
}

static double keyframes_stretch(Walk *walk, const Rule *keyframes)
{
    Pool *pool = &walk->survey->pool;
    void **slot = table_slot(&walk->keyframes, keyframes->prelude, strlen(keyframes->prelude));
    if (!*slot) {
        double *most = *slot = POOL_NEW(pool, double, 1);
        for (const Rule *frame = keyframes->children; frame; frame = frame->next) {
            for (size_t i = 0; i < frame->declarations.count; i++)
                *most = fmax(*most, declaration_stretch(pool, &frame->declarations.items[i]));
        }
    }
    return *(double *)*slot;
}

static double animation_stretch(Pool *pool, const Animation *animation)
{
    if (!is_one_of(animation->type, "scale skewX skewY"))
        return 1;
    double most = animation->accumulates || animation->style ? INFINITY : 1;
    for (size_t i = 0; i < animation->keys.count && isfinite(most); i++) {
        Value key;
        if (!i || !equal(animation->keys.items[i], animation->keys.items[i - 1]))
            most = animation_parse_key(pool, animation, animation->keys.items[i], &key)
                       ? fmax(most, list_stretch(&key))
                       : INFINITY;
    }
    return most;
}

static double element_stretch(Walk *walk, const Node *element)
{
    Survey *survey = walk->survey;
    const Drivers *drivers = timeline_drivers(&survey->timeline, element);
    double most = text_stretch(&survey->pool, node_get(element, ATTR_TRANSFORM)), added = 1;
    for (DeclarationCursor cursor = cascade_walk(&survey->timeline.cascade, element);
         cascade_next(&cursor);)
        most = fmax(most, declaration_stretch(&survey->pool, cursor.declaration));
    for (const Playback *playback = drivers->playbacks; playback; playback = playback->next)
        most = fmax(most, keyframes_stretch(walk, playback->keyframes));
    for (const Animation *animation = drivers->animations; animation; animation = animation->next) {
        if (animation->attr == ATTR_TRANSFORM && animation->additive)
            added *= animation_stretch(&survey->pool, animation);
        else if (animation->attr == ATTR_TRANSFORM)
            most = fmax(most, animation_stretch(&survey->pool, animation));
    }
    return facts_of(survey, element)->restless ? INFINITY : most * added;
}

static double side_of(const Survey *survey, const Node *element, Attr attr, double whole)
{
    const char *text = node_get(element, attr);
    double side;
    return is_plain(survey, element, attr) && parse_length(text ? text : "100%", whole, &side)
               ? side
               : INFINITY;
}

static void enter_viewport(Survey *survey, const Node *element, Context *context)
{
    static const Attr sides[2] = {ATTR_WIDTH, ATTR_HEIGHT};
    double box[4], *viewport = context->viewport;
    for (int i = 0; i < 2 && element != survey->document->root; i++) {
        const Node *use = context->use;
        const bool from_use = use && (node_get(use, sides[i]) || !is_plain(survey, use, sides[i]));
        viewport[i] = side_of(survey, from_use ? use : element, sides[i], viewport[i]);
    }
    if (animation_count(survey, element, ATTR_VIEW_BOX)) {
        context->zoom = INFINITY;
    } else if (parse_view_box(&survey->pool, element, box)) {
        context->zoom *= fmax(viewport[0] / box[2], viewport[1] / box[3]);
        memcpy(viewport, box + 2, 2 * sizeof *viewport);
    }
}

static bool visit(Walk *walk, const Node *element, Context context);

static void visit_children(Walk *walk, const Node *element, Context context)
{
    context.use = nullptr;
    for (const Node *child = element->first; child; child = child->next) {
        if (node_is_drawn(child))
            facts_of(walk->survey, element)->snaps |= visit(walk, child, context);
    }
}

/* Whether it is a clip or a mask that is drawn in the space of what refers to it by attribute. */
static bool follows_its_users(const Survey *survey, const Node *element)
{
    const Attr units = element->tag == TAG_MASK ? ATTR_MASK_CONTENT_UNITS : ATTR_CLIP_PATH_UNITS;
    return (element->tag == TAG_CLIP_PATH || element->tag == TAG_MASK) &&
           !survey->has_indirect_clips && !animation_count(survey, element, units) &&
           !equal(node_get(element, units), "objectBoundingBox");
}

static void visit_clip(Walk *walk, const Node *element, Attr attr, Context context)
{
    const char *value = node_get(element, attr), *id = value ? strchr(value, '#') : nullptr;
    const Node *clip =
        id ? table_get(&walk->survey->timeline.ids, id + 1, strcspn(id + 1, " \"')")) : nullptr;
    if (clip && follows_its_users(walk->survey, clip))
        facts_of(walk->survey, element)->snaps |= visit(walk, clip, context);
}

/* Returns whether the element snaps. */
static bool visit(Walk *walk, const Node *element, Context context)
{
    Survey *survey = walk->survey;
    Facts *facts = facts_of(survey, element);
    if (walk->open[element->index] || context.depth++ > MAX_DEPTH)
        return true;
    const bool is_viewport = element->tag == TAG_SVG || element->tag == TAG_SYMBOL;
    if (context.zoom <= facts->outer_zoom && !is_viewport)
        return facts->snaps;
    facts->outer_zoom = fmax(facts->outer_zoom, context.zoom);
    facts->viewport = fmax(facts->viewport, fmax(context.viewport[0], context.viewport[1]));
    context.zoom *= fmax(element_stretch(walk, element), 1e-9);
    if (is_viewport)
        enter_viewport(survey, element, &context);
    facts->zoom = fmax(facts->zoom, context.zoom);
    facts->snaps |= walk->all_snap || is_viewport || node_role(element) == ROLE_TEXT ||
                    element->tag == TAG_IMAGE;

    walk->open[element->index] = true;
    visit_clip(walk, element, ATTR_CLIP_PATH, context);
    visit_clip(walk, element, ATTR_MASK, context);
    visit_children(walk, element, context);
    const Node *used =
        element->tag == TAG_USE ? timeline_follow_href(&survey->timeline, element) : nullptr;
    context.use = element;
    if (used)
        facts->snaps |= visit(walk, used, context);
    walk->open[element->index] = false;
    return facts->snaps;
}

/* Pixels to a unit of the timeline's size. Without a viewBox, an <img> stretches the picture. */
static double enlargement(Survey *survey)
{
    const Timeline *timeline = &survey->timeline;
    const Node *root = survey->document->root;
    const bool keeps_shape =
        node_get(root, ATTR_VIEW_BOX) && !node_get(root, ATTR_PRESERVE_ASPECT_RATIO);
    const double side = keeps_shape ? fmax(timeline->width, timeline->height)
                                    : fmin(timeline->width, timeline->height);
    return fmax(LEAST_PICTURE / side, 1);
}

/* Markers, patterns and some clips are drawn at scales of their own. Text and motion follow the
 * length and direction of a path, not only its place. */
static void visit_unmeasured(Walk *walk, const Node *element)
{
    const Context unknown = {INFINITY, {INFINITY, INFINITY}, nullptr, 0};
    const bool follows =
        element->tag == TAG_TEXT_PATH || element->tag == TAG_MPATH || element->tag == TAG_OTHER;
    const Node *followed =
        follows ? timeline_follow_href(&walk->survey->timeline, element) : nullptr;
    if (followed)
        visit(walk, followed, unknown);
    if (node_role(element) == ROLE_RESOURCE && element->tag != TAG_DEFS &&
        element->tag != TAG_SYMBOL && !follows_its_users(walk->survey, element))
        visit(walk, element, unknown);
}

void zoom_survey(Survey *survey)
{
    const Timeline *timeline = &survey->timeline;
    const Node *root = survey->document->root;
    Walk walk = {survey,
                 {.arena = survey->pool.arena},
                 POOL_NEW(&survey->pool, bool, survey->document->node_count),
                 survey->has_crisp_edges};
    const double zoom = enlargement(survey);
    survey->picture = zoom * fmax(timeline->width, timeline->height);
    visit(&walk, root,
          (Context){zoom * (survey->opaque ? UNSEEN_ZOOM : 1),
                    {timeline->width, timeline->height},
                    nullptr,
                    0});
    for (const Node *node = root; node; node = node_following(node, root))
        visit_unmeasured(&walk, node);
    for (Facts *facts = survey->facts; facts < survey->facts + survey->document->node_count;
         facts++) {
        if (facts->zoom == 0)
            facts->zoom = facts->outer_zoom = INFINITY;
    }
}
