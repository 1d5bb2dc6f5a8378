#include "document/edits.h"

#include "marquee/base/number.h"

#include <stdlib.h>
#include <string.h>

enum { DECIMALS = 3 };

/* Where several start at one place, this is their order. */
typedef enum SpliceKind { BYTES, KEY_LINES, SINGLE_SECTION, NEW_ITEMS } SpliceKind;

typedef struct Splice {
    Span span;
    mq_str text;
    SpliceKind kind;
    size_t order;
} Splice;

const char *number_text(mq_arena *arena, double number)
{
    return mq_str_copy(arena, mq_str_from(mq_real_text(number, DECIMALS).text));
}

static void add_splice(Edits *edits, Span span, mq_str text, SpliceKind kind)
{
    edits->splices.arena = edits->arena;
    Splice splice = {span, text, kind, edits->splices.size};
    *(Splice *)mq_buffer_extend(&edits->splices, sizeof splice) = splice;
}

static size_t offset_of(const Edits *edits, mq_value value)
{
    return (size_t)(value.text.data - edits->base->document.text.data);
}

/* A new key is indented and signed like the one above it. */
static void add_key_line(Edits *edits, const Item *item, const mq_key *key, mq_str value)
{
    const mq_document *document = &edits->base->document;
    const mq_block *block = item->block;
    mq_str indent = MQ_STR(""), sign = MQ_STR(" = ");
    if (block && block->entries.count) {
        const mq_assignment *last = &block->entries.items[block->entries.count - 1];
        size_t name = (size_t)(last->key.data - document->mask);
        indent = mq_str_slice(document->text, last->start, name);
        mq_str between =
            mq_str_slice(document->text, name + last->key.size, offset_of(edits, last->value));
        sign = between.size <= sign.size && last->value.text.size ? between : sign;
    }
    const mq_block *first = edits->base->items.items[0].block;
    size_t at = block ? block->end : first ? first->end : document->text.size;
    bool needs_header = !block && edits->added != item;
    const char *header =
        needs_header ? mq_format(edits->arena, "\n[%s]\n", item->section->name) : "";
    const char *line = mq_format(edits->arena, "%s%.*s%s%.*s%.*s\n", header, MQ_STR_ARGS(indent),
                                 key->name, MQ_STR_ARGS(sign), MQ_STR_ARGS(value));
    add_splice(edits, (Span){at, at}, mq_str_from(line), block ? KEY_LINES : SINGLE_SECTION);
    edits->added = item;
}

static void flush_value(Edits *edits)
{
    const mq_key *key = edits->key;
    edits->key = NULL;
    if (!key)
        return;
    mq_str text = edits->value.text;
    const mq_assignment *entry = item_entry(edits->item, key);
    if (!entry) {
        add_key_line(edits, edits->item, key, text);
        return;
    }
    size_t start = offset_of(edits, entry->value);
    if (!entry->value.text.size && text.size)
        text = mq_str_from(mq_format(edits->arena, " %.*s", MQ_STR_ARGS(text)));
    add_splice(edits, (Span){start, start + entry->value.text.size}, text, BYTES);
}

/* The key's value with the changes so far. */
static mq_value current_value(Edits *edits, const Item *item, const mq_key *key)
{
    return edits->item == item && edits->key == key ? edits->value
                                                    : item_value(edits->arena, item, key);
}

static void set_value(Edits *edits, const Item *item, const mq_key *key, mq_value value)
{
    if (edits->item != item || edits->key != key)
        flush_value(edits);
    edits->item = item;
    edits->key = key;
    edits->value = value;
}

/* The mask is spliced along with the text, since a value's comments are known only from it. */
static mq_value patched(mq_arena *arena, mq_value value, const char *from, const char *to,
                        const char *text)
{
    size_t start = (size_t)(from - value.text.data);
    size_t end = (size_t)(to - value.text.data);
    size_t size = strlen(text);
    mq_value piece = mq_value_from(arena, mq_str_from(text));
    size_t total = value.text.size - (end - start) + size;
    char *both = mq_arena_alloc(arena, 2 * (total + 1));
    const char *const sources[] = {value.text.data, value.mask};
    const char *const pieces[] = {text, piece.mask - (piece.text.data - text)};
    for (size_t i = 0; i < 2; i++) {
        char *out = both + i * (total + 1);
        memcpy(out, sources[i], start);
        memcpy(out + start, pieces[i], size);
        memcpy(out + start + size, sources[i] + end, value.text.size - end);
    }
    return (mq_value){{both, total}, both + total + 1};
}

static const char *end_of(mq_value value)
{
    return value.text.data + value.text.size;
}

void edit_value(Edits *edits, const Item *item, const mq_key *key, const char *text)
{
    mq_str copy = mq_str_from(mq_str_copy(edits->arena, mq_str_from(text)));
    set_value(edits, item, key, mq_value_from(edits->arena, copy));
}

/* A tuple for a key that has none yet, with each part at its default or as near zero as it may be.
 */
static const char *blank_tuple(mq_arena *arena, const mq_key *key)
{
    mq_buffer text = {.arena = arena};
    for (int i = 0; i < key_part_count(key); i++) {
        mq_key part = key_part(key, i);
        bool has_default = key->type == MQ_TYPE_TUPLE && part.fallback;
        mq_buffer_printf(&text, "%s%s", i ? ", " : "(",
                         has_default ? part.fallback
                                     : number_text(arena, MQ_MAX(mq_key_min(&part), 0)));
    }
    mq_buffer_add_char(&text, ')');
    return text.data;
}

void edit_cell(Edits *edits, const Item *item, Cell cell, const char *text)
{
    mq_value value = current_value(edits, item, cell.key);
    if (!value.text.size && mq_key_is_tuple(cell.key) && !cell.key->item_size)
        value = mq_value_from(edits->arena, mq_str_from(blank_tuple(edits->arena, cell.key)));
    mq_value old;
    if (value_cell(value, cell, &old))
        set_value(edits, item, cell.key,
                  patched(edits->arena, value, old.text.data, end_of(old), text));
}

void edit_number(Edits *edits, const Item *item, Cell cell, double number)
{
    mq_key part = key_part(cell.key, cell.part);
    number = MQ_CLAMP(number, mq_key_min(&part), mq_key_max(&part));
    const char *text =
        number_text(edits->arena, part.type == MQ_TYPE_INT ? mq_round(number) : number);
    mq_value old;
    double before = 0;
    if (value_cell(current_value(edits, item, cell.key), cell, &old) &&
        mq_value_number(old, &before) == MQ_NUMBER &&
        strcmp(number_text(edits->arena, before), text) == 0)
        return;
    edit_cell(edits, item, cell, text);
}

void edit_point(Edits *edits, const Item *item, const mq_key *key, int row, mq_vec point)
{
    edit_number(edits, item, (Cell){key, row, 0}, point.x);
    edit_number(edits, item, (Cell){key, row, 1}, point.y);
}

static mq_value row_of(const mq_key *key, mq_value value, int row)
{
    mq_items rows = mq_items_of(key, value);
    mq_value found = value;
    for (int i = 0; i <= row; i++)
        (void)mq_items_next(&rows, &found);
    return found;
}

void edit_insert_row(Edits *edits, const Item *item, const mq_key *key, int row, const char *text)
{
    mq_arena *arena = edits->arena;
    mq_value value = current_value(edits, item, key);
    mq_items rows = mq_items_of(key, value);
    if (!rows.count) {
        edit_value(edits, item, key, text);
        return;
    }
    if (rows.is_lone) {
        value = patched(arena, value, end_of(value), end_of(value), ")");
        value = patched(arena, value, value.text.data, value.text.data, "(");
    }
    bool is_last = row >= rows.count;
    mq_value beside = row_of(key, value, is_last ? rows.count - 1 : row);
    const char *at = is_last ? end_of(beside) : beside.text.data;
    text = is_last ? mq_format(arena, ", %s", text) : mq_format(arena, "%s, ", text);
    set_value(edits, item, key, patched(arena, value, at, at, text));
}

void edit_remove_row(Edits *edits, const Item *item, const mq_key *key, int row)
{
    mq_value value = current_value(edits, item, key);
    int count = mq_items_of(key, value).count;
    if (row >= count)
        return;
    if (count == 1) {
        if (key->optional && !key->fallback)
            edit_remove_key(edits, item, key);
        else
            edit_value(edits, item, key, "");
        return;
    }
    mq_value gone = row_of(key, value, row);
    bool is_last = row == count - 1;
    mq_value beside = row_of(key, value, is_last ? row - 1 : row + 1);
    set_value(edits, item, key,
              is_last ? patched(edits->arena, value, end_of(beside), end_of(gone), "")
                      : patched(edits->arena, value, gone.text.data, beside.text.data, ""));
}

void edit_remove_key(Edits *edits, const Item *item, const mq_key *key)
{
    if (edits->item == item && edits->key == key)
        edits->key = NULL;
    const mq_assignment *entry = item_entry(item, key);
    if (entry)
        add_splice(edits, (Span){entry->start, entry->end}, MQ_STR(""), KEY_LINES);
}

void edit_remove_item(Edits *edits, const Item *item)
{
    if (!item->block)
        return;
    /* The blank lines that set it apart go too. */
    mq_str text = edits->base->document.text;
    size_t start = item->block->start;
    size_t before = start;
    while (before > 0 && strchr("\r\n", text.data[before - 1]))
        before--;
    if (before < start)
        start = before + 1 + mq_str_starts_with(mq_str_slice(text, before, start), "\r\n");
    add_splice(edits, (Span){start, item->block->end}, MQ_STR(""), NEW_ITEMS);
    edits->reorders = true;
}

void edit_insert_items(Edits *edits, const Item *after, mq_str text)
{
    size_t at = after && after->block ? after->block->end : edits->base->document.text.size;
    const char *lines = mq_format(edits->arena, "\n%.*s\n", MQ_STR_ARGS(mq_str_trim(text)));
    add_splice(edits, (Span){at, at}, mq_str_from(lines), NEW_ITEMS);
    edits->reorders = true;
}

void edit_move_item(Edits *edits, const Item *item, mq_vec by)
{
    for (const mq_key *key = item->section->keys; key->name; key++) {
        double number = 0;
        bool is_axis = key->role == MQ_ROLE_X || key->role == MQ_ROLE_Y;
        if (is_axis && item_number(edits->arena, item, (Cell){key}, &number))
            edit_number(edits, item, (Cell){key}, number + (key->role == MQ_ROLE_X ? by.x : by.y));
        if (key->role != MQ_ROLE_POINT && key->role != MQ_ROLE_PATH)
            continue;
        Points points = item_points(edits->arena, item, key);
        for (int row = 0; row < points.count; row++)
            edit_point(edits, item, key, row, mq_vec_add(points.items[row], by));
    }
}

void edit_splice(Edits *edits, Span span, mq_str text)
{
    add_splice(edits, span, text, BYTES);
}

static int compare_splices(const void *left, const void *right)
{
    const Splice *a = left, *b = right;
    if (a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return a->order < b->order ? -1 : a->order > b->order;
}

/* Whole lines start on a line of their own, and end as the file's lines do. */
static void add_lines(mq_buffer *out, mq_str lines, const char *newline)
{
    if (lines.size && out->size && !strchr("\r\n", out->data[out->size - 1]))
        mq_buffer_add_text(out, newline);
    for (size_t i = 0; i < lines.size; i++) {
        char byte = lines.data[i];
        if (byte != '\r' && byte != '\n')
            mq_buffer_add_char(out, byte);
        else if (byte == '\r' || i == 0 || lines.data[i - 1] != '\r')
            mq_buffer_add_text(out, newline);
    }
}

Edited edits_finish(Edits *edits)
{
    flush_value(edits);
    const mq_document *document = &edits->base->document;
    Splice *splices = (Splice *)edits->splices.data;
    size_t count = edits->splices.size / sizeof(Splice);
    if (count)
        qsort(splices, count, sizeof *splices, compare_splices);

    Edited edited = {.new_items.items = MQ_NEW_ARRAY(edits->arena, Span, count)};
    mq_buffer out = {.arena = edits->arena};
    size_t copied = 0;
    for (size_t i = 0; i < count; i++) {
        const Splice *splice = &splices[i];
        mq_buffer_add(&out, mq_str_slice(document->text, copied, splice->span.start));
        copied = MQ_MAX(copied, splice->span.end);
        size_t start = out.size;
        if (splice->kind == BYTES)
            mq_buffer_add(&out, splice->text);
        else
            add_lines(&out, splice->text, document->newline);
        if (splice->kind == NEW_ITEMS && splice->text.size)
            edited.new_items.items[edited.new_items.count++] = (Span){start, out.size};
    }
    mq_buffer_add(&out, mq_str_slice(document->text, copied, document->text.size));
    edited.text = mq_buffer_str(&out);
    return edited;
}
