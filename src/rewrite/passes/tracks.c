/* Gives neighbours that have the same animation one group that plays it for all of them. */
#include "rewrite/passes.h"
#include "rewrite/track.h"

static bool suits_a_group(const Survey *survey, const Animation *animation)
{
    const Node *target = animation->target;
    if (animation->attr != ATTR_TRANSFORM)
        return attr_info[animation->attr].scope == SCOPE_INHERITED ||
               animation->attr == ATTR_DISPLAY;
    for (const Animation *other = timeline_drivers(&survey->timeline, target)->animations; other;
         other = other->next) {
        if (other->element->tag == TAG_ANIMATE_MOTION)
            return false;
    }
    return has_plain_placement(survey, target);
}

static bool can_move_up(Survey *survey, const Node *node, const Node *element)
{
    const Animation *animation = timeline_animation(&survey->timeline, node);
    Track track;
    return animation && animation->target == element && !facts_of(survey, node)->needed &&
           !node->first && !facts_of(survey, element)->referenced &&
           !facts_of(survey, element)->boxed && suits_a_group(survey, animation) &&
           animation_count(survey, element, animation->attr) == 1 &&
           !is_styled(survey, element, animation->attr) && track_read(survey, animation, &track) &&
           (!track.uniform || value_is_unitless(animation->kind, &track.keys->value));
}

static bool are_equal(const Node *a, const Node *b)
{
    for (size_t i = 0; i < a->attribute_count && a->tag == b->tag; i++) {
        if (!equal(a->attributes[i].value, node_get_named(b, a->attributes[i].name)))
            return false;
    }
    return a->tag == b->tag && a->attribute_count == b->attribute_count;
}

/* The child of `element` that does what `model` does, over the same base value; or nullptr. */
static Node *find_equal(Survey *survey, const Node *element, const Node *model, Attr attr,
                        const char *base)
{
    if (!element || !node_is_drawn(element) || !equal(node_get(element, attr), base))
        return nullptr;
    for (Node *child = element->first; child; child = child->next) {
        if (are_equal(child, model) && can_move_up(survey, child, element))
            return child;
    }
    return nullptr;
}

/* Returns the group, or `first` if no neighbour shares an animation with it. */
static Node *share_from(Survey *survey, Node *first)
{
    for (Node *model = first->first; model && node_is_drawn(first); model = model->next) {
        const Animation *animation = timeline_animation(&survey->timeline, model);
        const char *base =
            animation && animation->attr ? node_get(first, animation->attr) : nullptr;
        if (!animation || !find_equal(survey, first->next, model, animation->attr, base) ||
            !can_move_up(survey, model, first))
            continue;
        Node *group = node_create(survey->document, TAG_G);
        node_insert(first->parent, group, first);
        node_set(survey->document, group, animation->attr, base);
        for (Node *own; (own = find_equal(survey, group->next, model, animation->attr, base));) {
            node_detach(own);
            node_set(survey->document, group->next, animation->attr, nullptr);
            node_insert(group, group->next, nullptr);
        }
        node_insert(group, model, nullptr);
        return group;
    }
    return first;
}

static void share(Survey *survey, Node *parent)
{
    for (Node *child = parent->first; child && accepts_groups(parent); child = child->next)
        child = share_from(survey, child);
}

void share_tracks(Survey *survey)
{
    survey_each(survey, share);
}
