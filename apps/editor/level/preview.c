#include "level/preview.h"

#include <string.h>

/* Each pass leaves out up to MQ_MAX_ERRORS lines or items. */
enum { MOST_PASSES = 12 };

/* Finds lines in rising order. */
typedef struct Lines {
    const mq_document *document;
    int number;
    size_t start;
} Lines;

static Span find_line(Lines *lines, int number)
{
    const mq_document *document = lines->document;
    for (;;) {
        size_t end = lines->start + strcspn(document->mask + lines->start, "\n");
        if (lines->number + 1 >= number || end == document->text.size)
            return (Span){lines->start, end};
        lines->start =
            end + 1 + mq_str_starts_with(mq_str_slice(document->text, end, end + 2), "\r\n");
        lines->number++;
    }
}

static const mq_assignment *entry_at(const mq_block *block, size_t offset)
{
    if (block)
        MQ_EACH (const mq_assignment, entry, block->entries)
            if (offset >= entry->start && offset < entry->end)
                return entry;
    return NULL;
}

static void list_problems(Preview *preview, const Revision *revision, const mq_errors *errors)
{
    Lines lines = {&revision->document};
    preview->problem_total = errors->total;
    preview->problems.count = errors->count;
    preview->problems.items = MQ_NEW_ARRAY(&preview->arena, Problem, errors->count);
    for (int i = 0; i < errors->count; i++) {
        const mq_error *error = &errors->items[i];
        Span span = find_line(&lines, error->place.line);
        int index = revision_item_at(revision, span.start);
        const Item *item = &revision->items.items[index];
        const mq_assignment *entry = entry_at(item->block, span.start);
        const mq_key *key =
            entry && item->section ? mq_key_find(item->section->keys, entry->key) : NULL;
        preview->problems.items[i] = (Problem){error->place.line, error->message, index,
                                               item_entry(item, key) == entry ? key : NULL, span};
    }
}

/* Leaves every offset and line number as it was. */
static void blank_out(char *text, Span span)
{
    for (size_t at = span.start; at < span.end; at++)
        if (text[at] != '\r' && text[at] != '\n')
            text[at] = ' ';
}

static void leave_out_errors(char *text, const mq_document *document, const mq_errors *errors)
{
    Lines lines = {document};
    const mq_block *block = NULL;
    int next = 0;
    MQ_EACH (const mq_error, error, *errors) {
        if (!error->place.line)
            continue;
        Span span = find_line(&lines, error->place.line);
        while (next < document->blocks.count && document->blocks.items[next].start <= span.start)
            block = &document->blocks.items[next++];
        const mq_assignment *entry = entry_at(block, span.start);
        if (entry)
            span = (Span){entry->start, entry->end};
        else if (block && block->start == span.start)
            span = (Span){block->start, block->end};
        blank_out(text, span);
    }
}

/* Stands in for what the game requires and the text lacks: a starter for each key, and items far
 * off the field. */
static mq_str fill_gaps(mq_arena *arena, const Kit *kit, mq_str text, mq_load_options *options)
{
    mq_document document = mq_document_parse(arena, text);
    mq_buffer overrides = {.arena = arena};
    mq_buffer filled = {.arena = arena};
    mq_buffer_add(&filled, text);
    for (const mq_section *section = kit->schema->sections; section->name; section++) {
        const mq_block *block = mq_document_find(&document, section->name);
        for (int i = 0; section->item_size && !block && i < section->min_count; i++)
            mq_buffer_printf(&filled, "\n%s",
                             kit_new_item(kit, arena, section, NULL, (mq_vec){-1e9, -1e9}, 0).data);
        for (const mq_key *key = section->keys; key->name && !section->item_size; key++)
            if (mq_key_is_required(key) && !mq_block_find(block, key->name))
                *(mq_override *)mq_buffer_extend(&overrides, sizeof(mq_override)) =
                    (mq_override){mq_format(arena, "%s.%s", section->name, key->name),
                                  kit_starter(kit, arena, section, key), "starter"};
    }
    options->overrides = (const mq_override *)overrides.data;
    options->override_count = (int)(overrides.size / sizeof(mq_override));
    return mq_buffer_str(&filled);
}

static void bind(Preview *preview, const Kit *kit, const mq_document *document,
                 mq_load_options options, mq_errors *errors)
{
    options.vocabularies = &preview->content.vocabularies;
    options.context = &preview->content;
    preview->level = mq_document_bind(&preview->arena, &preview->scratch, document, "level",
                                      kit->schema, options, errors);
}

/* Returns the text that was bound in the end. */
static mq_str bind_what_is_sound(Preview *preview, const Kit *kit, mq_str original)
{
    char *text = mq_str_copy(&preview->arena, original);
    mq_arena_mark mark = mq_arena_here(&preview->arena);
    for (int pass = 0; pass < MOST_PASSES && !preview->level; pass++) {
        mq_arena_rewind(&preview->arena, mark);
        mq_arena_clear(&preview->scratch);
        mq_load_options options = {0};
        mq_str filled = fill_gaps(&preview->scratch, kit, (mq_str){text, original.size}, &options);
        mq_document document = mq_document_parse(&preview->scratch, filled);
        mq_errors errors = {.arena = &preview->scratch};
        bind(preview, kit, &document, options, &errors);

        char *next = mq_str_copy(&preview->scratch, filled);
        leave_out_errors(next, &document, &errors);
        if (memcmp(text, next, original.size) == 0)
            break;
        memcpy(text, next, original.size);
    }
    return (mq_str){text, original.size};
}

static void match_items(Preview *preview, const Kit *kit, const Revision *revision,
                        mq_str bound_text)
{
    for (const mq_section *section = kit->schema->sections; section->name; section++) {
        MQ_LIST(char) list = {0};
        if (section->item_size)
            memcpy(&list, (const char *)preview->level + section->offset, sizeof list);
        int taken = 0;
        for (int i = 0; i < revision->items.count; i++) {
            const Item *item = &revision->items.items[i];
            if (item->section == section && !section->item_size)
                preview->bound[i] = preview->level;
            else if (item->section == section && taken < list.count &&
                     bound_text.data[item->block->header] == '[')
                preview->bound[i] = list.items + (size_t)taken++ * section->item_size;
        }
    }
}

void preview_bind(Preview *preview, const Kit *kit, const Revision *revision)
{
    mq_arena_clear(&preview->arena);
    mq_arena_clear(&preview->scratch);
    preview->content = kit->content;
    preview->content.levels = &preview->level;
    preview->bound = MQ_NEW_ARRAY(&preview->arena, const void *, revision->items.count);

    mq_errors errors = {.arena = &preview->arena};
    bind(preview, kit, &revision->document, (mq_load_options){0}, &errors);
    list_problems(preview, revision, &errors);
    mq_str text = revision->document.text;
    if (!preview->level)
        text = bind_what_is_sound(preview, kit, text);
    preview->has_content = preview->level != NULL;
    if (preview->has_content)
        match_items(preview, kit, revision, text);
}

void preview_free(Preview *preview)
{
    mq_arena_free(&preview->arena);
    mq_arena_free(&preview->scratch);
}
