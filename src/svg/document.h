/* An SVG file as a tree that can be edited. */
#ifndef SVGOPT_SVG_DOCUMENT_H
#define SVGOPT_SVG_DOCUMENT_H

#include "base/file.h"
#include "base/pool.h"
#include "base/text.h"
#include "svg/vocabulary.h"

#include <stdint.h>

#define SVG_NAMESPACE "http://www.w3.org/2000/svg"

enum {
    DOCUMENT_MAX_SIZE = 256000000, /* after unpacking and expanding entities */
    DOCUMENT_MAX_DEPTH = 1000,
    DOCUMENT_MAX_NODES = 5000000,
};

typedef struct {
    Attr attr;
    const char *name, *value; /* the name has its prefix; `xmlns` is an attribute too */
} Attribute;

typedef struct Node Node;
struct Node {
    Tag tag;
    uint32_t index; /* in document order, as of the last document_number() */
    uint32_t attribute_count, attribute_capacity;
    Attribute *attributes;
    const char *text; /* an element's name with its prefix, or any other node's content */
    Node *parent, *first, *last, *previous, *next;
};

typedef struct {
    Pool pool;     /* holds the nodes, and every string that they point to */
    Node *top;     /* holds the root and the comments around it */
    Node *root;    /* the outermost <svg> */
    bool fragment; /* has no namespace, so it draws only when inlined in HTML */
    size_t node_count;
} Document;

/* Reads SVG text or svgz, and never opens anything else. `name` is for messages. */
bool document_read(Job *job, Arena *arena, const char *name, Bytes file, Document *document);

/* As UTF-8, with no declaration and no added spaces. */
Bytes document_write(Arena *arena, const Document *document);
void node_write(Text *out, const Node *node);
void attribute_write(Text *out, const char *name, const char *value);
void characters_write(Text *out, const char *characters);

/* Sets every node's `index`, and `node_count`. */
void document_number(Document *document);

static inline Role node_role(const Node *node)
{
    return tag_info[node->tag].role;
}

/* Whether it is a kind of element that draws where it stands. */
static inline bool node_is_drawn(const Node *node)
{
    return node_role(node) >= ROLE_CONTAINER && node_role(node) <= ROLE_TEXT;
}

static inline bool node_is_element(const Node *node)
{
    return node->tag <= TAG_FOREIGN;
}

/* The next node in document order below `top`, or nullptr. The second skips the node's children. */
Node *node_following(const Node *node, const Node *top);
Node *node_after(const Node *node, const Node *top);

/* nullptr if absent. */
const char *node_get(const Node *node, Attr attr);
const char *node_get_named(const Node *node, const char *name);
/* The text directly inside an element. */
const char *node_characters(Pool *pool, const Node *node);
/* `href`, or else `xlink:href`. */
const char *node_href(const Node *node);

/* Copies `value`. nullptr removes the attribute. */
void node_set(Document *document, Node *node, Attr attr, const char *value);
void node_set_number(Document *document, Node *node, Attr attr, double value, int places);
void node_remove_attribute(Node *node, size_t position);

Node *node_create(Document *document, Tag tag);
/* With all its children. */
Node *node_clone(Document *document, const Node *node);
void node_rename(Node *node, Tag tag);
/* Moves `node` into `parent`: before `next`, or last if that is nullptr. */
void node_insert(Node *parent, Node *node, Node *next);
void node_detach(Node *node);

#endif
