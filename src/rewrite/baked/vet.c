#include "rewrite/baked/vet.h"

/* Those that reading a drawing takes into account, or that make no difference to one. */
static const bool understood[ATTR_COUNT] = {
    [ATTR_CLASS] = true,
    [ATTR_CLIP_RULE] = true,
    [ATTR_D] = true,
    [ATTR_DISPLAY] = true,
    [ATTR_FILL] = true,
    [ATTR_FILL_OPACITY] = true,
    [ATTR_FILL_RULE] = true,
    [ATTR_HEIGHT] = true,
    [ATTR_HREF] = true,
    [ATTR_ID] = true,
    [ATTR_OPACITY] = true,
    [ATTR_POINTS] = true,
    [ATTR_PRESERVE_ASPECT_RATIO] = true,
    [ATTR_SHAPE_RENDERING] = true,
    [ATTR_STROKE] = true,
    [ATTR_STROKE_LINECAP] = true,
    [ATTR_STROKE_LINEJOIN] = true,
    [ATTR_STROKE_MITERLIMIT] = true,
    [ATTR_STROKE_OPACITY] = true,
    [ATTR_STROKE_WIDTH] = true,
    [ATTR_STYLE] = true,
    [ATTR_TRANSFORM] = true,
    [ATTR_VIEW_BOX] = true,
    [ATTR_VISIBILITY] = true,
    [ATTR_WIDTH] = true,
    [ATTR_X] = true,
    [ATTR_XLINK_HREF] = true,
    [ATTR_XML_SPACE] = true,
    [ATTR_Y] = true,
};

static bool is_root(const Node *node)
{
    return node->parent->tag == TAG_DOCUMENT;
}

static bool attribute_passes(const Node *element, const Attribute *attribute)
{
    if (attribute->attr)
        return understood[attribute->attr] || node_role(element) == ROLE_ANIMATION;
    /* The root's attributes are carried over. Elsewhere, a prefix marks an editor's notes. */
    return is_root(element) ? !starts_with(attribute->name, "on")
                            : strchr(attribute->name, ':') != nullptr;
}

static bool declaration_passes(const Node *element, const DeclarationCursor *cursor)
{
    const Declaration *declaration = cursor->declaration;
    if (cursor->applies != APPLIES_ALWAYS)
        return false;
    if (declaration->attr)
        return understood[declaration->attr];
    return starts_with(declaration->name, "animation") ||
           (is_root(element) && is_one_of(declaration->name, VET_BOX_PROPERTIES));
}

static bool keyframes_pass(const Playback *playback)
{
    for (const Rule *frame = playback->keyframes->children; frame; frame = frame->next) {
        for (size_t i = 0; i < frame->declarations.count; i++) {
            const Declaration *declaration = &frame->declarations.items[i];
            if (!understood[declaration->attr] && !starts_with(declaration->name, "animation"))
                return false;
        }
    }
    return true;
}

static bool cues_pass(Cues cues)
{
    for (size_t i = 0; i < cues.count; i++)
        if (cues.items[i].kind >= CUE_EVENT)
            return false;
    return true;
}

static bool animation_passes(const Animation *animation)
{
    return animation->valid && animation->timing.valid && animation->mode != CALC_PACED &&
           understood[animation->attr] && !is_one_of(animation->name, "class href xlink:href") &&
           animation->target && !is_root(animation->target) &&
           cues_pass(animation->timing.begins) && cues_pass(animation->timing.ends);
}

static bool tag_passes(const Timeline *timeline, const Node *element)
{
    switch (element->tag) {
    case TAG_DEFS:
    case TAG_G:
    case TAG_PATH:
    case TAG_POLYGON:
    case TAG_POLYLINE:
    case TAG_RECT:
    case TAG_USE:
        return true;
    case TAG_ANIMATE:
    case TAG_ANIMATE_TRANSFORM:
    case TAG_SET:
        return animation_passes(timeline_animation(timeline, element));
    default:
        return is_root(element);
    }
}

static bool element_passes(const Timeline *timeline, const Node *element)
{
    for (size_t i = 0; i < element->attribute_count; i++)
        if (!attribute_passes(element, &element->attributes[i]))
            return false;
    for (DeclarationCursor cursor = cascade_walk(&timeline->cascade, element);
         cascade_next(&cursor);)
        if (!declaration_passes(element, &cursor))
            return false;
    for (const Playback *css = timeline_drivers(timeline, element)->playbacks; css; css = css->next)
        if (is_root(element) || !keyframes_pass(css))
            return false;
    return tag_passes(timeline, element);
}

bool vet_only_shapes(const Timeline *timeline)
{
    const Node *top = timeline->document->top;
    for (const Node *node = top->first; node;) {
        if (node->tag == TAG_INSTRUCTION)
            return false;
        if (node_role(node) == ROLE_DESCRIPTION && is_root(node->parent)) {
            node = node_after(node, top);
            continue;
        }
        if (node_is_element(node) && node->tag != TAG_STYLE && !element_passes(timeline, node))
            return false;
        node = node_following(node, top);
    }
    return timeline->cascade.understood && !timeline->document->fragment;
}
