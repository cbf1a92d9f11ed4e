#include "svg/timeline.h"

#include <math.h>

Node *timeline_find(const Timeline *timeline, const char *id)
{
    return table_get(&timeline->ids, id, strlen(id));
}

Node *timeline_follow_href(const Timeline *timeline, const Node *node)
{
    const char *href = node_href(node);
    return href && *href == '#' ? timeline_find(timeline, href + 1) : nullptr;
}

bool parse_view_box(Pool *pool, const Node *element, double box[4])
{
    const char *text = node_get(element, ATTR_VIEW_BOX);
    Value value;
    if (!text || !value_parse(pool, KIND_POINTS, text, &value) || value.count != 4)
        return false;
    memcpy(box, value.numbers, 4 * sizeof *box);
    return box[2] > 0 && box[3] > 0;
}

bool parse_length(const char *text, double whole, double *pixels)
{
    const struct {
        const char *name;
        double pixels;
    } units[] = {{"", 1},    {"px", 1},  {"%", whole / 100}, {"pt", 96. / 72},
                 {"pc", 16}, {"in", 96}, {"cm", 96 / 2.54},  {"mm", 96 / 25.4}};
    if (!text)
        return false;
    text = skip_spaces(text);
    if (!scan_number(&text, text + strlen(text), pixels))
        return false;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (equal(text, units[i].name)) {
            *pixels *= units[i].pixels;
            return isfinite(*pixels);
        }
    }
    return false;
}

static void measure(Pool *pool, Timeline *timeline)
{
    const Node *root = timeline->document->root;
    double box[4], width, height;
    const bool boxed = parse_view_box(pool, root, box);
    const bool has_width = parse_length(node_get(root, ATTR_WIDTH), NAN, &width) && width > 0;
    const bool has_height = parse_length(node_get(root, ATTR_HEIGHT), NAN, &height) && height > 0;
    if (!has_width && boxed)
        width = has_height ? height * box[2] / box[3] : box[2];
    else if (!has_width)
        width = 300;
    if (!has_height)
        height = boxed ? width * box[3] / box[2] : 150;
    timeline->width = fmin(fmax(width, 1e-6), 1e9);
    timeline->height = fmin(fmax(height, 1e-6), 1e9);
}

static void read_animations(Pool *pool, Timeline *timeline)
{
    Node *root = timeline->document->root;
    Animation *animation = timeline->animations =
        POOL_NEW(pool, Animation, timeline->animation_count);
    for (Node *node = root; node; node = node_following(node, root)) {
        if (node_role(node) != ROLE_ANIMATION)
            continue;
        animation_parse(pool, node, animation);
        animation->target = node_href(node) ? timeline_follow_href(timeline, node) : node->parent;
        timeline->drivers[node->index].own = animation++;
    }
    while (animation > timeline->animations) {
        if (!(--animation)->target)
            continue;
        Drivers *drivers = &timeline->drivers[animation->target->index];
        animation->next = drivers->animations;
        drivers->animations = animation;
    }
}

void timeline_build(Arena *arena, Document *document, Timeline *timeline)
{
    Pool pool = {.arena = arena};
    document_number(document);
    *timeline = (Timeline){document, .ids = {.arena = arena},
                           .drivers = ARENA_NEW(arena, Drivers, document->node_count)};
    cascade_build(&pool, document, &timeline->cascade);
    for (Node *node = document->root; node; node = node_following(node, document->root)) {
        const char *id = node_get(node, ATTR_ID);
        if (id && !timeline_find(timeline, id))
            *table_slot(&timeline->ids, id, strlen(id)) = node;
        timeline->animation_count += node_role(node) == ROLE_ANIMATION;
        timeline->drivers[node->index].playbacks = playbacks_read(&pool, &timeline->cascade, node);
    }
    for (const Node *node = document->root; node; node = node_following(node, document->root)) {
        const Node *used = node->tag == TAG_USE ? timeline_follow_href(timeline, node) : nullptr;
        if (used)
            timeline->drivers[used->index].is_used = true;
    }
    read_animations(&pool, timeline);
    measure(&pool, timeline);
}

const char *timeline_base(const Timeline *timeline, Pool *pool, const Node *element, Attr attr)
{
    const Declaration *declaration =
        attr_info[attr].scope == SCOPE_PLAIN
            ? nullptr
            : cascade_get(&timeline->cascade, element, attr_info[attr].name);
    return declaration ? cascade_resolve(&timeline->cascade, pool, element, declaration->value)
                       : node_get(element, attr);
}
