/* Builds a document from libxml2's events. Its own limits are lifted, as real files pass them,
 * and ours apply instead. */
#include "svg/document.h"

#include "base/scan.h"
#include "svg/svgz.h"

#include <libxml/SAX2.h>
#include <libxml/entities.h>
#include <libxml/parser.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

enum {
    MAX_ENTITY_BYTES = 50000000,
    MAX_ATTRIBUTES = 1000,
    FIELDS_PER_ATTRIBUTE = 5, /* name, prefix, namespace, and the value's start and end */
};

typedef struct {
    Job *job;
    const char *name;
    Document *document;
    xmlParserCtxt *parser;
    Node *open;
    Text characters;
    size_t depth, entity_bytes;
    bool failed;
} Reader;

/* libxml2 reads an entity's text with a parser of its own, so `context` may not be the reader's. */
static Reader *reader_of(void *context)
{
    return ((xmlParserCtxt *)context)->_private;
}

static void fail(Reader *reader, int line, const char *cause)
{
    job_record_failure(reader->job, SVGOPT_BAD_INPUT, "%s:%d: %.*s", reader->name, line,
                       (int)strcspn(cause, "\n"), cause);
    reader->failed = true;
}

static void refuse(void *context, const char *cause)
{
    Reader *reader = reader_of(context);
    fail(reader, xmlSAX2GetLineNumber(reader->parser), cause);
    xmlStopParser(context);
}

static void on_error(void *context, ParserError *error)
{
    /* HTML needs no namespace declarations, so fragments often lack them. */
    if (error->level >= XML_ERR_ERROR && error->domain != XML_FROM_NAMESPACE &&
        error->domain != XML_FROM_VALID)
        fail(reader_of(context), error->line, error->message ? error->message : "not XML");
}

static Node *add_node(void *context, Tag tag, const char *text)
{
    Reader *reader = reader_of(context);
    if (++reader->document->node_count > DOCUMENT_MAX_NODES)
        refuse(context, "more than 5 million elements and runs of text");
    Node *node = node_create(reader->document, tag);
    node->text = text;
    node_insert(reader->open, node, nullptr);
    return node;
}

static void end_characters(void *context)
{
    Reader *reader = reader_of(context);
    Text *pending = &reader->characters;
    if (pending->length)
        add_node(context, TAG_CHARACTERS,
                 pool_string(&reader->document->pool, pending->data, pending->length));
    pending->length = 0;
}

static void on_characters(void *context, const xmlChar *characters, int length)
{
    text_append(&reader_of(context)->characters, (const char *)characters, (size_t)length);
}

static const char *copy(Pool *pool, const xmlChar *text)
{
    return text ? pool_string(pool, (const char *)text, strlen((const char *)text)) : "";
}

static const char *qualified(Pool *pool, const xmlChar *prefix, const xmlChar *name)
{
    return prefix ? pool_printf(pool, "%s:%s", prefix, name) : copy(pool, name);
}

static Attribute read_attribute(Pool *pool, const xmlChar **fields)
{
    const char *local = (const char *)fields[0], *space = (const char *)fields[2];
    const char *value = pool_string(pool, (const char *)fields[3], (size_t)(fields[4] - fields[3]));
    const Attr plain = fields[1] ? ATTR_OTHER : attr_named(local);
    if (plain)
        return (Attribute){plain, attr_info[plain].name, value};
    const char *name = qualified(pool, fields[1], fields[0]);
    const bool link = equal(local, "href") && equal(space, "http://www.w3.org/1999/xlink");
    return (Attribute){link ? ATTR_XLINK_HREF : attr_named(name), name, value};
}

static Tag tag_of(const Reader *reader, const xmlChar *name, const xmlChar *prefix,
                  const xmlChar *space)
{
    if (equal((const char *)space, SVG_NAMESPACE))
        return tag_named((const char *)name);
    const Node *parent = reader->open;
    const bool in_html = node_role(parent) == ROLE_DESCRIPTION || parent->tag == TAG_FOREIGN ||
                         parent->tag == TAG_FOREIGN_OBJECT;
    const bool implied = reader->document->fragment && !space && !prefix && !in_html;
    return implied ? tag_named((const char *)name) : TAG_FOREIGN;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix,
                     const xmlChar *space, int space_count, const xmlChar **spaces,
                     int attribute_count, int, const xmlChar **attributes)
{
    Reader *reader = reader_of(context);
    Pool *pool = &reader->document->pool;
    end_characters(context);
    if (!reader->depth)
        reader->document->fragment = !space;
    const Tag tag = tag_of(reader, name, prefix, space);
    const char *known = prefix ? nullptr : tag_info[tag].name;
    Node *node = add_node(context, tag, known ? known : qualified(pool, prefix, name));
    reader->open = node;
    if (!reader->depth++)
        reader->document->root = node;
    if (reader->document->root->tag != TAG_SVG)
        refuse(context, "the outermost element is not an <svg> in the SVG namespace");
    else if (reader->depth > DOCUMENT_MAX_DEPTH)
        refuse(context, "elements are nested more than 1000 deep");
    else if (attribute_count > MAX_ATTRIBUTES)
        refuse(context, "an element has more than 1000 attributes");
    if (reader->failed)
        return;

    node->attribute_capacity = (uint32_t)(space_count + attribute_count);
    node->attributes = POOL_NEW(pool, Attribute, node->attribute_capacity);
    for (int i = 0; i < space_count; i++, spaces += 2) {
        const char *declared = spaces[0] ? pool_printf(pool, "xmlns:%s", spaces[0]) : "xmlns";
        node->attributes[node->attribute_count++] =
            (Attribute){ATTR_OTHER, declared, copy(pool, spaces[1])};
    }
    for (int i = 0; i < attribute_count; i++, attributes += FIELDS_PER_ATTRIBUTE)
        node->attributes[node->attribute_count++] = read_attribute(pool, attributes);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *space)
{
    (void)name, (void)prefix, (void)space;
    Reader *reader = reader_of(context);
    end_characters(context);
    reader->open = reader->open->parent;
    reader->depth--;
}

static void on_comment(void *context, const xmlChar *text)
{
    end_characters(context);
    add_node(context, TAG_COMMENT, copy(&reader_of(context)->document->pool, text));
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *data)
{
    end_characters(context);
    Pool *pool = &reader_of(context)->document->pool;
    add_node(context, TAG_INSTRUCTION, pool_printf(pool, "%s %s", target, copy(pool, data)));
}

static void on_entity_declared(void *context, const xmlChar *name, int type,
                               const xmlChar *public_id, const xmlChar *system_id, xmlChar *content)
{
    if (type != XML_INTERNAL_GENERAL_ENTITY)
        refuse(context, "external and parameter entities are not read");
    else
        xmlSAX2EntityDecl(context, name, type, public_id, system_id, content);
}

/* An entity may name others, so each use is counted as it is expanded. */
static xmlEntity *on_entity_used(void *context, const xmlChar *name)
{
    enum {
        LEAST_COST = 100
    };
    Reader *reader = reader_of(context);
    xmlEntity *entity = xmlSAX2GetEntity(context, name);
    if (entity)
        reader->entity_bytes += LEAST_COST + (size_t)xmlStrlen(entity->content);
    if (reader->entity_bytes > MAX_ENTITY_BYTES)
        refuse(context, "entities expand to more than 50 MB");
    return reader->failed ? nullptr : entity;
}

static void free_parser(void *parser)
{
    xmlFreeDoc(((xmlParserCtxt *)parser)->myDoc); /* left only if memory ran out on the way */
    xmlFreeParserCtxt(parser);
}

static void listen(xmlSAXHandler *events)
{
    events->startElementNs = on_start;
    events->endElementNs = on_end;
    events->characters = events->ignorableWhitespace = events->cdataBlock = on_characters;
    events->comment = on_comment;
    events->processingInstruction = on_instruction;
    events->entityDecl = on_entity_declared;
    events->getEntity = on_entity_used;
    events->serror = on_error;
    events->externalSubset = nullptr;
    events->resolveEntity = nullptr;
    events->reference = nullptr;
}

static bool parse(Reader *reader, Arena *scratch, Bytes text)
{
    xmlInitParser();
    reader->parser = xmlNewParserCtxt();
    if (!reader->parser)
        arena_out_of_memory();
    arena_defer(scratch, free_parser, reader->parser);
    reader->parser->_private = reader;
    listen(reader->parser->sax);
    xmlFreeDoc(xmlCtxtReadMemory(reader->parser, text.data, (int)text.size, nullptr, nullptr,
                                 XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE));
    if (!reader->failed && (!reader->document->root || reader->depth))
        fail(reader, 1, "there is no whole <svg> element");
    return !reader->failed;
}

bool document_read(Job *job, Arena *arena, const char *name, Bytes file, Document *document)
{
    *document = (Document){.pool = {.arena = arena}};
    document->top = node_create(document, TAG_DOCUMENT);
    Arena *scratch = arena_create(arena);
    Reader reader = {job, name, document, .open = document->top, .characters = {.arena = scratch}};
    Bytes text;
    const bool read = svgz_unpack(job, scratch, name, file, &text) && parse(&reader, scratch, text);
    arena_destroy(scratch);
    document_number(document);
    return read;
}
