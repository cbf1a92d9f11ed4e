/* Drops what no viewer reads: layout spaces, comments and editors' data. Notices stay. */
#include "rewrite/passes.h"
#include "rewrite/sheets.h"

static const char editor_namespaces[] = "inkscape.org sodipodi ns.adobe.com bohemiancoding.com "
                                        "figma.com serif.com boxy-svg.com vectornator.io krita.org";

static bool declares(const Attribute *attribute, const char *prefix, size_t length)
{
    const char *name = attribute->name;
    return scan_word(&name, "xmlns:") && !strncmp(name, prefix, length) && !name[length];
}

static bool is_editors(const Node *scope, const char *name)
{
    const char *colon = strchr(name, ':');
    for (; colon && scope; scope = scope->parent) {
        for (size_t i = 0; i < scope->attribute_count; i++) {
            if (declares(&scope->attributes[i], name, (size_t)(colon - name)))
                return mentions_any(scope->attributes[i].value, editor_namespaces);
        }
    }
    return false;
}

static bool is_in_text(const Node *node)
{
    while (node && node_role(node) != ROLE_TEXT)
        node = node->parent;
    return node;
}

static bool holds_notice(Survey *survey, const Node *node)
{
    Text text = {.arena = survey->pool.arena};
    node_write(&text, node);
    return is_notice(text.data) || mentions_any(text.data, "creator title description");
}

/* One outside the root is usually a credit, whatever its words, unless it names the program. */
static bool keeps_comment(const Node *comment)
{
    const bool outermost = comment->parent->tag == TAG_DOCUMENT;
    return is_notice(comment->text) ||
           (outermost && !mentions_any(comment->text, "generat created")) ||
           (strstr(comment->text, "://") && !mentions_any(comment->text, "generat created"));
}

static bool is_needless(Survey *survey, const Node *node)
{
    const Node *parent = node->parent;
    if (node->tag == TAG_COMMENT)
        return !keeps_comment(node);
    if (node->tag == TAG_CHARACTERS)
        return !is_in_text(parent) && parent->tag != TAG_STYLE &&
               (parent->tag != TAG_OTHER || !*skip_spaces(node->text));
    if (survey->rigid || !node_is_element(node))
        return false;
    if (node->tag == TAG_METADATA)
        return !holds_notice(survey, node);
    return node->tag == TAG_FOREIGN && is_editors(node, node->text) && !holds_notice(survey, node);
}

static bool uses_prefix(const Node *top, const char *prefix)
{
    const size_t length = strlen(prefix);
    for (const Node *node = top; node; node = node_following(node, top)) {
        if (node_is_element(node) && !strncmp(node->text, prefix, length) &&
            node->text[length] == ':')
            return true;
        for (size_t i = 0; i < node->attribute_count; i++) {
            const char *name = node->attributes[i].name;
            if (!strncmp(name, prefix, length) && name[length] == ':')
                return true;
        }
    }
    return false;
}

static bool is_needless_attribute(const Survey *survey, const Node *element,
                                  const Attribute *attribute)
{
    const char *name = attribute->name;
    if (attribute->attr)
        return false;
    if (scan_word(&name, "xmlns:"))
        return !uses_prefix(element, name);
    if (equal(name, "xmlns"))
        return element != survey->document->root && !survey->rigid;
    if (starts_with(name, "data-"))
        return !survey->document->fragment && !survey->reads_attributes && !is_notice(name);
    return (element->tag == TAG_SVG && is_one_of(name, "version baseProfile")) ||
           is_editors(element, name);
}

static void clean_children(Survey *survey, Node *parent)
{
    for (Node *child = parent->first, *next; child; child = next) {
        next = child->next;
        if (is_needless(survey, child))
            node_detach(child);
    }
}

static void clean(Survey *survey, Node *element)
{
    clean_children(survey, element);
    for (size_t i = element->attribute_count; i--;) {
        Attribute *attribute = &element->attributes[i];
        if (is_needless_attribute(survey, element, attribute))
            node_remove_attribute(element, i);
        else if (attribute->attr == ATTR_XLINK_HREF && element->tag != TAG_OTHER &&
                 element->tag != TAG_A && !node_get(element, ATTR_HREF))
            *attribute = (Attribute){ATTR_HREF, attr_info[ATTR_HREF].name, attribute->value};
    }
}

void drop_metadata(Survey *survey)
{
    clean_children(survey, survey->document->top);
    survey_each(survey, clean);
}
