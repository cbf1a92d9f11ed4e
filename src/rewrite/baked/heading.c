#include "rewrite/baked/heading.h"

#include "rewrite/baked/vet.h"
#include "rewrite/sheets.h"

static bool is_kept(const Attribute *attribute)
{
    if (attribute->attr)
        return is_one_of(attribute->name, "id class width height preserveAspectRatio xml:space");
    return !is_one_of(attribute->name, "xmlns version baseProfile");
}

/* Style sheets are dropped, so what they say of the root's box goes into its own attribute. */
static void take_style(const Timeline *timeline, Text *attributes)
{
    Text style = {.arena = attributes->arena};
    for (DeclarationCursor cursor = cascade_walk(&timeline->cascade, timeline->document->root);
         cascade_next(&cursor);) {
        const Declaration *declaration = cursor.declaration;
        if (is_one_of(declaration->name, VET_BOX_PROPERTIES))
            text_printf(&style, "%s%s:%s%s", style.length ? ";" : "", declaration->name,
                        declaration->value, declaration->important ? "!important" : "");
    }
    if (style.length)
        attribute_write(attributes, "style", style.data);
}

static void take_notices(const Timeline *timeline, Text *notices)
{
    const Node *top = timeline->document->top;
    for (const Node *node = top; node; node = node_following(node, top))
        if (node->tag == TAG_COMMENT && is_notice(node->text))
            node_write(notices, node);
    for (size_t i = 0; i < timeline->cascade.sheets.count; i++) {
        const Strings comments = timeline->cascade.sheets.items[i].sheet.comments;
        for (size_t j = 0; j < comments.count; j++) {
            if (!is_notice(comments.items[j]))
                continue;
            /* An XML comment cannot hold two hyphens in a row. */
            text_add(notices, "<!--");
            for (const char *at = comments.items[j]; *at; at++)
                text_printf(notices, *at == '-' && (at[1] == '-' || !at[1]) ? "%c " : "%c", *at);
            text_add(notices, "-->");
        }
    }
}

Heading heading_take(Arena *arena, const Timeline *timeline)
{
    Heading heading = {{.arena = arena}, {.arena = arena}, {.arena = arena}};
    const Node *root = timeline->document->root;
    take_notices(timeline, &heading.notices);
    for (size_t i = 0; i < root->attribute_count; i++)
        if (is_kept(&root->attributes[i]))
            attribute_write(&heading.attributes, root->attributes[i].name,
                            root->attributes[i].value);
    take_style(timeline, &heading.attributes);
    for (const Node *child = root->first; child; child = child->next)
        if (node_role(child) == ROLE_DESCRIPTION)
            node_write(&heading.descriptions, child);
    return heading;
}

static void add_part(Text *text, const Text *part)
{
    text_add(text, part->length ? part->data : "");
}

Bytes heading_apply(Arena *arena, const Heading *heading, Bytes svg)
{
    const char *view_box = strstr(svg.data, " viewBox="), *content = strchr(view_box, '>') + 1;
    Text text = {.arena = arena};
    add_part(&text, &heading->notices);
    text_add(&text, "<svg xmlns=\"" SVG_NAMESPACE "\"");
    add_part(&text, &heading->attributes);
    text_append(&text, view_box, (size_t)(content - view_box));
    add_part(&text, &heading->descriptions);
    text_append(&text, content, (size_t)(svg.data + svg.size - content));
    return (Bytes){text.data, text.length};
}
