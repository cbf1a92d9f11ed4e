#include "svg/document.h"

#include "base/number.h"
#include "base/scan.h"

Node *node_after(const Node *node, const Node *top)
{
    while (node != top && !node->next)
        node = node->parent;
    return node == top ? nullptr : node->next;
}

Node *node_following(const Node *node, const Node *top)
{
    return node->first ? node->first : node_after(node, top);
}

void document_number(Document *document)
{
    document->node_count = 0;
    for (Node *node = document->top; node; node = node_following(node, document->top))
        node->index = (uint32_t)document->node_count++;
}

static size_t position_of(const Node *node, Attr attr)
{
    size_t i = 0;
    while (i < node->attribute_count && node->attributes[i].attr != attr)
        i++;
    return i;
}

const char *node_get(const Node *node, Attr attr)
{
    const size_t i = position_of(node, attr);
    return i < node->attribute_count ? node->attributes[i].value : nullptr;
}

const char *node_get_named(const Node *node, const char *name)
{
    for (size_t i = 0; i < node->attribute_count; i++) {
        if (equal(node->attributes[i].name, name))
            return node->attributes[i].value;
    }
    return nullptr;
}

const char *node_characters(Pool *pool, const Node *node)
{
    Text all = {.arena = pool->arena};
    for (const Node *child = node->first; child; child = child->next) {
        if (child->tag == TAG_CHARACTERS)
            text_add(&all, child->text);
    }
    return all.data ? all.data : "";
}

const char *node_href(const Node *node)
{
    const char *href = node_get(node, ATTR_HREF);
    return href ? href : node_get(node, ATTR_XLINK_HREF);
}

void node_remove_attribute(Node *node, size_t position)
{
    node->attribute_count--;
    memmove(node->attributes + position, node->attributes + position + 1,
            (node->attribute_count - position) * sizeof *node->attributes);
}

/* Gives the node room of its own for `capacity` attributes. */
static void move_attributes(Document *document, Node *node, uint32_t capacity)
{
    Attribute *room = POOL_NEW(&document->pool, Attribute, capacity);
    if (node->attribute_count)
        memcpy(room, node->attributes, node->attribute_count * sizeof *room);
    node->attributes = room;
    node->attribute_capacity = capacity;
}

void node_set(Document *document, Node *node, Attr attr, const char *value)
{
    const size_t i = position_of(node, attr);
    const bool present = i < node->attribute_count;
    if (!value) {
        if (present)
            node_remove_attribute(node, i);
        return;
    }
    if (present && equal(node->attributes[i].value, value))
        return;
    if (i == node->attribute_capacity)
        move_attributes(document, node, node->attribute_capacity + 2);
    node->attribute_count += !present;
    node->attributes[i] =
        (Attribute){attr, attr_info[attr].name, pool_string(&document->pool, value, strlen(value))};
}

void node_set_number(Document *document, Node *node, Attr attr, double value, int places)
{
    char digits[NUMBER_MAX_LENGTH];
    number_format(digits, value, places);
    node_set(document, node, attr, digits);
}

void node_rename(Node *node, Tag tag)
{
    node->tag = tag;
    node->text = tag_info[tag].name;
}

Node *node_create(Document *document, Tag tag)
{
    Node *node = POOL_NEW(&document->pool, Node, 1);
    node_rename(node, tag);
    return node;
}

Node *node_clone(Document *document, const Node *node)
{
    Node *clone = POOL_NEW(&document->pool, Node, 1);
    *clone = (Node){.tag = node->tag,
                    .index = node->index,
                    .attribute_count = node->attribute_count,
                    .attributes = node->attributes,
                    .text = node->text};
    move_attributes(document, clone, node->attribute_count);
    for (const Node *child = node->first; child; child = child->next)
        node_insert(clone, node_clone(document, child), nullptr);
    return clone;
}

void node_detach(Node *node)
{
    if (!node->parent)
        return;
    *(node->previous ? &node->previous->next : &node->parent->first) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last) = node->previous;
    node->parent = node->previous = node->next = nullptr;
}

void node_insert(Node *parent, Node *node, Node *next)
{
    node_detach(node);
    node->parent = parent;
    node->next = next;
    node->previous = next ? next->previous : parent->last;
    *(node->previous ? &node->previous->next : &parent->first) = node;
    *(next ? &next->previous : &parent->last) = node;
}
