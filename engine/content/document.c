#include "marquee/content/document.h"

#include "marquee/base/names.h"
#include "mask.h"

#include <string.h>

/* More than any schema allows. Four mebibytes of "[a]" would otherwise take hundreds to index. */
enum { MOST_PARTS = 300000 };

typedef struct Line {
    size_t start, first, end, next; /* `first` is past the indent, `next` past the line's end */
} Line;

typedef struct Parser {
    mq_document document;
    char *mask;
    mq_buffer blocks, entries, flaws;
    int line_number;
    size_t list_indent; /* of the last entry */
    bool list_is_open;  /* the last entry ends in a comma */
} Parser;

static Line line_at(const Parser *parser, size_t start)
{
    mq_str text = parser->document.text;
    const char *found = memchr(parser->mask + start, '\n', text.size - start);
    Line line = {start, start, found ? (size_t)(found - parser->mask) : text.size};
    while (line.first < line.end && parser->mask[line.first] == ' ')
        line.first++;
    line.next = line.end + (found != NULL);
    if (line.next < text.size && text.data[line.end] == '\r' && text.data[line.next] == '\n')
        line.next++;
    return line;
}

static mq_value span(const Parser *parser, size_t start, size_t end)
{
    return mq_value_trim((mq_value){parser->document.text, parser->mask}, start, end);
}

static mq_str name_in(const Parser *parser, size_t start, size_t end)
{
    mq_value name = span(parser, start, end);
    return (mq_str){name.mask, name.text.size};
}

/* The first of `wanted` from `at` on, or the line's end. */
static size_t find_any(const Parser *parser, Line line, size_t at, const char *wanted)
{
    while (at < line.end && !strchr(wanted, parser->mask[at]))
        at++;
    return at;
}

static void add_flaw(Parser *parser, size_t offset, const char *message)
{
    if (parser->flaws.size <= MQ_MAX_ERRORS * sizeof(mq_flaw))
        *(mq_flaw *)mq_buffer_extend(&parser->flaws, sizeof(mq_flaw)) = (mq_flaw){offset, message};
}

static void *last_of(const mq_buffer *items, size_t size)
{
    return items->size ? items->data + items->size - size : NULL;
}

static void read_header(Parser *parser, Line line)
{
    size_t close = find_any(parser, line, line.first, "]");
    mq_value after = span(parser, MQ_MIN(close + 1, line.end), line.end);
    if (close == line.end)
        add_flaw(parser, line.first, "a section's name needs a closing ']'");
    else if (after.text.size && after.mask[0] != '#' && after.mask[0] != ';')
        add_flaw(parser, (size_t)(after.mask - parser->mask),
                 "only a comment may follow a section's name; put each key on a line of its own");
    *(mq_block *)mq_buffer_extend(&parser->blocks, sizeof(mq_block)) = (mq_block){
        .name = name_in(parser, line.first + 1, close),
        .start = line.start,
        .header = line.first,
        .line = parser->line_number,
    };
}

/* Masks the rest of the line from `start`, and returns it as a value. */
static mq_value read_value(Parser *parser, Line line, size_t start)
{
    mq_mask_value(mq_str_slice(parser->document.text, start, line.end), parser->mask + start);
    mq_value value = span(parser, start, line.end);
    parser->list_is_open = value.text.size && value.mask[value.text.size - 1] == ',';
    /* An empty value stands straight after its sign, so that it can be filled before a comment. */
    return value.text.size ? value : span(parser, start, start);
}

static void read_entry(Parser *parser, Line line)
{
    mq_block *block = last_of(&parser->blocks, sizeof(mq_block));
    size_t sign = find_any(parser, line, line.first, "=:");
    if (sign == line.end) {
        add_flaw(parser, line.first,
                 "expected 'key = value' or '[section]'; a list goes on only after a comma");
    } else if (sign == line.first) {
        add_flaw(parser, line.first, "a key's name is missing");
    } else if (!block) {
        add_flaw(parser, line.first, "a key must come after a '[section]'");
    } else {
        mq_assignment entry = {name_in(parser, line.first, sign),
                               read_value(parser, line, sign + 1), line.start, line.next};
        *(mq_assignment *)mq_buffer_extend(&parser->entries, sizeof entry) = entry;
        block->entries.count++;
        parser->list_indent = line.first - line.start;
    }
}

/* A comma at the end of a list, or of a sentence, must not swallow the key on the next line. */
static bool continues_list(const Parser *parser, Line line)
{
    if (!parser->list_is_open || parser->mask[line.first] == '[')
        return false;
    size_t at = find_any(parser, line, line.first, "=:,(\"'#");
    if (at == line.end || (parser->mask[at] != '=' && parser->mask[at] != ':'))
        return true;
    return parser->mask[at] == ':' && line.first - line.start > parser->list_indent;
}

static void continue_list(Parser *parser, Line line)
{
    mq_assignment *entry = last_of(&parser->entries, sizeof(mq_assignment));
    mq_value more = read_value(parser, line, line.first);
    entry->value.text.size = (size_t)(more.mask - entry->value.mask) + more.text.size;
    entry->end = line.next;
}

/* In a list of colours, a line may start with one. */
static bool is_comment(const Parser *parser, Line line)
{
    const char *text = parser->mask + line.first;
    if (*text != '#' || !parser->list_is_open)
        return *text == '#' || *text == ';';
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    return (digits != 6 && digits != 8) || !strchr(", \n", text[digits + 1]);
}

static void read_line(Parser *parser, Line line)
{
    if (line.first == line.end || is_comment(parser, line)) {
        memset(parser->mask + line.first, ' ', line.end - line.first);
        return;
    }
    if (continues_list(parser, line)) {
        continue_list(parser, line);
    } else {
        parser->list_is_open = false;
        (parser->mask[line.first] == '[' ? read_header : read_entry)(parser, line);
    }
    mq_block *block = last_of(&parser->blocks, sizeof(mq_block));
    if (block)
        block->end = line.next;
}

static const char *newline_of(mq_str text, Line first)
{
    if (first.next - first.end == 2)
        return "\r\n";
    return first.end < text.size && text.data[first.end] == '\r' ? "\r" : "\n";
}

mq_document mq_document_parse(mq_arena *arena, mq_str text)
{
    Parser parser = {.document.text = text, .mask = mq_arena_alloc(arena, text.size + 1)};
    parser.blocks = parser.entries = parser.flaws = (mq_buffer){.arena = arena};
    mq_mask_blanks(text, parser.mask);
    for (size_t start = 0; start < text.size;) {
        Line line = line_at(&parser, start);
        parser.line_number++;
        read_line(&parser, line);
        if (parser.blocks.size / sizeof(mq_block) + parser.entries.size / sizeof(mq_assignment) >
            MOST_PARTS) {
            add_flaw(&parser, line.first,
                     "the file is over the limit of 300,000 sections and keys");
            break;
        }
        start = line.next;
    }

    mq_document document = {text, parser.mask, newline_of(text, line_at(&parser, 0))};
    document.blocks.items = (mq_block *)parser.blocks.data;
    document.blocks.count = (int)(parser.blocks.size / sizeof(mq_block));
    document.flaws.items = (mq_flaw *)parser.flaws.data;
    document.flaws.count = (int)(parser.flaws.size / sizeof(mq_flaw));
    size_t taken = 0;
    MQ_EACH (mq_block, block, document.blocks) {
        if (block->entries.count)
            block->entries.items = (mq_assignment *)parser.entries.data + taken;
        taken += (size_t)block->entries.count;
    }
    return document;
}

const mq_block *mq_document_find(const mq_document *document, const char *section)
{
    MQ_EACH (const mq_block, block, document->blocks)
        if (mq_name_equal(block->name, mq_str_from(section)))
            return block;
    return NULL;
}

const mq_assignment *mq_block_find(const mq_block *block, const char *key)
{
    if (!block)
        return NULL;
    MQ_EACH (const mq_assignment, entry, block->entries)
        if (mq_name_equal(entry->key, mq_str_from(key)))
            return entry;
    return NULL;
}

mq_place mq_document_place(const mq_document *document, size_t offset, mq_place from,
                           size_t from_offset)
{
    const char *text = document->text.data;
    for (size_t at = from_offset; at < offset; at++) {
        if (text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r')))
            from = (mq_place){from.file, from.line + 1, 1};
        else if (text[at] != '\n' && ((unsigned char)text[at] & 0xC0) != 0x80)
            from.column++;
    }
    return from;
}
