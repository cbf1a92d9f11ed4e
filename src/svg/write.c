/* A document as XML text. */
#include "svg/document.h"

#include "base/scan.h"

static void write_escaped(Text *out, const char *text, const char *special)
{
    for (const char *start = text;; text++) {
        const size_t plain = strcspn(text, special);
        text_append(out, text, plain);
        text += plain;
        if (!*text)
            return;
        if (*text == '&')
            text_add(out, "&amp;");
        else if (*text == '<')
            text_add(out, "&lt;");
        else if (*text == '>')
            text_add(out, text > start && text[-1] != ']' ? ">" : "&gt;");
        else
            text_printf(out, "&#%d;", *text);
    }
}

void characters_write(Text *out, const char *characters)
{
    write_escaped(out, characters, "&<>\r");
}

void attribute_write(Text *out, const char *name, const char *value)
{
    const bool single = strchr(value, '"') && !strchr(value, '\'');
    text_add_char(out, ' ');
    text_add(out, name);
    text_append(out, single ? "='" : "=\"", 2);
    write_escaped(out, value, single ? "&<\t\n\r" : "&<\t\n\r\"");
    text_add_char(out, single ? '\'' : '"');
}

/* Inlined in HTML, <p/> would stay open, and <br></br> would break the line twice. */
static bool needs_end_tag(const Node *node)
{
    return node->first ||
           (node->tag >= TAG_FOREIGN && !strchr(node->text, ':') &&
            !is_one_of(node->text,
                       "area base br col embed hr img input link meta source track wbr"));
}

static void write_children(Text *out, const Node *node)
{
    for (const Node *child = node->first; child; child = child->next)
        node_write(out, child);
}

static void write_element(Text *out, const Node *node)
{
    text_add_char(out, '<');
    text_add(out, node->text);
    for (size_t i = 0; i < node->attribute_count; i++)
        attribute_write(out, node->attributes[i].name, node->attributes[i].value);
    if (!needs_end_tag(node)) {
        text_add(out, "/>");
        return;
    }
    text_add_char(out, '>');
    write_children(out, node);
    text_add(out, "</");
    text_add(out, node->text);
    text_add_char(out, '>');
}

/* A script's text is easier to read, and usually shorter, without entities. */
static bool suits_cdata(const Node *node)
{
    return node->parent && node->parent->tag == TAG_SCRIPT && strpbrk(node->text, "<&") &&
           !strstr(node->text, "]]>") && !strchr(node->text, '\r');
}

void node_write(Text *out, const Node *node)
{
    if (node_is_element(node))
        write_element(out, node);
    else if (node->tag == TAG_COMMENT)
        text_printf(out, "<!--%s-->", node->text);
    else if (node->tag == TAG_INSTRUCTION)
        text_printf(out, "<?%s?>", node->text);
    else if (suits_cdata(node))
        text_printf(out, "<![CDATA[%s]]>", node->text);
    else
        characters_write(out, node->text);
}

Bytes document_write(Arena *arena, const Document *document)
{
    Text out = {.arena = arena};
    write_children(&out, document->top);
    return (Bytes){out.data, out.length};
}
