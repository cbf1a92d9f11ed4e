#include "svg/snapshot.h"

#include "svg/offstage.h"

typedef struct {
    Moment *moment;
    Text out;
} Snapshot;

/* The attributes of one element that may have a value. */
typedef struct {
    bool seen[ATTR_COUNT];
    Attr items[ATTR_COUNT];
    size_t count;
} AttrSet;

static void include(AttrSet *set, Attr attr)
{
    if (attr && !set->seen[attr])
        set->items[set->count++] = attr;
    set->seen[attr] = true;
}

static void gather(const Timeline *timeline, const Node *element, AttrSet *set)
{
    const Drivers *drivers = timeline_drivers(timeline, element);
    for (size_t i = 0; i < element->attribute_count; i++)
        include(set, element->attributes[i].attr);
    for (const Animation *animation = drivers->animations; animation; animation = animation->next)
        include(set,
                animation->element->tag == TAG_ANIMATE_MOTION ? ATTR_TRANSFORM : animation->attr);
    for (DeclarationCursor cursor = cascade_walk(&timeline->cascade, element);
         cascade_next(&cursor);)
        include(set, cursor.declaration->attr);
    for (const Playback *playback = drivers->playbacks; playback; playback = playback->next) {
        for (Attr attr = 0; attr < ATTR_COUNT; attr++) {
            if (playback->keyframes->sets[attr])
                include(set, attr);
        }
    }
}

static bool is_spent(const Node *element, Attr attr)
{
    if (attr == ATTR_WIDTH || attr == ATTR_HEIGHT)
        return element->parent->tag == TAG_DOCUMENT;
    return attr == ATTR_CLASS || attr == ATTR_STYLE || attr == ATTR_TRANSFORM_ORIGIN ||
           attr == ATTR_TRANSFORM_BOX;
}

static void write_transform(Snapshot *snapshot, const Node *element)
{
    const Value matrix =
        transform_of_matrix(&snapshot->moment->pool, moment_transform(snapshot->moment, element));
    text_add(&snapshot->out, " transform=\"");
    transform_write(&snapshot->out, &matrix, EXACT_PLACES, SYNTAX_ATTRIBUTE);
    text_add_char(&snapshot->out, '"');
}

static const char *spaced_points(Pool *pool, const char *text)
{
    Value points;
    if (!value_parse(pool, KIND_POINTS, text, &points))
        return text;
    Text out = {.arena = pool->arena};
    value_write(&out, KIND_POINTS, &points, EXACT_PLACES);
    return out.data;
}

static void write_known_attributes(Snapshot *snapshot, const Node *element)
{
    AttrSet set = {};
    gather(snapshot->moment->timeline, element, &set);
    for (size_t i = 0; i < set.count; i++) {
        const Attr attr = set.items[i];
        if (attr == ATTR_TRANSFORM) {
            write_transform(snapshot, element);
        } else if (attr != ATTR_D && !is_spent(element, attr)) {
            const char *value = moment_value(snapshot->moment, element, attr);
            if (value && attr == ATTR_POINTS)
                value = spaced_points(&snapshot->moment->pool, value);
            if (value)
                attribute_write(&snapshot->out, attr_info[attr].name, value);
        }
    }
}

static bool is_first_of_its_name(const Animation *first, const Animation *animation)
{
    while (!equal(first->name, animation->name))
        first = first->next;
    return first == animation;
}

static bool is_plain_name(const char *name)
{
    return name && is_letter(*name) && !*skip_name(name) && !equal(name, "xmlns");
}

static void write_other_attributes(Snapshot *snapshot, const Node *element)
{
    Moment *moment = snapshot->moment;
    for (const Attribute *at = element->attributes;
         at < element->attributes + element->attribute_count; at++) {
        if (!at->attr && is_plain_name(at->name))
            attribute_write(&snapshot->out, at->name,
                            moment_value_named(moment, element, at->name));
    }
    const Animation *first = timeline_drivers(moment->timeline, element)->animations;
    for (const Animation *animation = first; animation; animation = animation->next) {
        if (animation->attr || !is_plain_name(animation->name) ||
            node_get_named(element, animation->name) || !is_first_of_its_name(first, animation))
            continue;
        const char *value = moment_value_named(moment, element, animation->name);
        if (value)
            attribute_write(&snapshot->out, animation->name, value);
    }
}

/* librsvg knows some properties that we do not. */
static void write_other_properties(Snapshot *snapshot, const Node *element)
{
    const Cascade *cascade = &snapshot->moment->timeline->cascade;
    Text style = {.arena = snapshot->out.arena};
    for (DeclarationCursor cursor = cascade_walk(cascade, element); cascade_next(&cursor);) {
        const Declaration *declaration = cursor.declaration;
        if (!declaration->attr && cursor.applies != APPLIES_SOMETIMES &&
            is_plain_name(declaration->name) && !starts_with(declaration->name, "animation"))
            text_printf(
                &style, "%s:%s;", declaration->name,
                cascade_resolve(cascade, &snapshot->moment->pool, element, declaration->value));
    }
    if (style.length)
        attribute_write(&snapshot->out, "style", style.data);
}

static bool has_an_id(const Node *top)
{
    for (const Node *node = top; node; node = node_following(node, top)) {
        if (node_role(node) != ROLE_ANIMATION && node_get(node, ATTR_ID))
            return true;
    }
    return false;
}

static bool is_left_out(Moment *moment, const Node *node)
{
    const Role role = node_role(node);
    if (node->tag >= TAG_FOREIGN || role == ROLE_ANIMATION || role == ROLE_DESCRIPTION ||
        node->tag == TAG_STYLE || node->tag == TAG_SCRIPT || node->tag == TAG_FOREIGN_OBJECT)
        return true;
    return node->parent->tag != TAG_DOCUMENT &&
           equal(moment_value(moment, node, ATTR_DISPLAY), "none") && !has_an_id(node);
}

static void write_node(Snapshot *snapshot, const Node *node, const Stage *outer)
{
    Text *out = &snapshot->out;
    if (node->tag == TAG_CHARACTERS &&
        (node_role(node->parent) == ROLE_TEXT || node->parent->tag == TAG_A))
        characters_write(out, node->text);
    if (is_left_out(snapshot->moment, node))
        return;
    const char *outline =
        node->tag == TAG_PATH ? moment_value(snapshot->moment, node, ATTR_D) : nullptr;
    if ((node->tag == TAG_PATH && !outline) || stage_hides(snapshot->moment, outer, node))
        return;

    const char *name = strchr(node->text, ':') ? strchr(node->text, ':') + 1 : node->text;
    text_add_char(out, '<');
    text_add(out, name);
    if (node->parent->tag == TAG_DOCUMENT)
        text_printf(
            out,
            " xmlns=\"" SVG_NAMESPACE
            "\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%.9g\" height=\"%.9g\"",
            snapshot->moment->timeline->width, snapshot->moment->timeline->height);
    if (outline)
        attribute_write(out, "d", outline);
    write_known_attributes(snapshot, node);
    write_other_attributes(snapshot, node);
    write_other_properties(snapshot, node);
    text_add_char(out, '>');
    const Stage inner = stage_enter(snapshot->moment, outer, node);
    for (const Node *child = node->first; child; child = child->next)
        write_node(snapshot, child, &inner);
    text_add(out, "</");
    text_add(out, name);
    text_add_char(out, '>');
}

Bytes snapshot_write(Moment *moment)
{
    Snapshot snapshot = {moment, {.arena = moment->pool.arena}};
    const Stage stage = stage_of_picture(moment->timeline);
    write_node(&snapshot, moment->timeline->document->root, &stage);
    return (Bytes){snapshot.out.data, snapshot.out.length};
}
