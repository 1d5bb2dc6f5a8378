#include "preview/bound_level.h"

#include "document/starters.h"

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

static void list_problems(BoundLevel *bound, const Revision *revision, const mq_errors *errors,
                          bool are_warnings)
{
    Lines lines = {&revision->document};
    for (int i = 0; i < errors->count; i++) {
        const mq_error *error = &errors->items[i];
        if (error->place.line <= lines.number)
            lines = (Lines){&revision->document};
        Span span = find_line(&lines, error->place.line);
        int index = revision_item_at(revision, span.start);
        const Item *item = &revision->items.items[index];
        const mq_assignment *entry = entry_at(item->block, span.start);
        const mq_key *key =
            entry && item->section ? mq_key_find(item->section->keys, entry->key) : NULL;
        bound->problems.items[bound->problems.count++] =
            (Problem){error->place.line,
                      error->message,
                      index,
                      item_entry(item, key) == entry ? key : NULL,
                      span,
                      are_warnings};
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
static mq_str fill_gaps(mq_arena *arena, const GameData *data, mq_str text,
                        mq_load_options *options)
{
    mq_document document = mq_document_parse(arena, text);
    mq_buffer overrides = {.arena = arena};
    mq_buffer filled = {.arena = arena};
    mq_buffer_add(&filled, text);
    for (const mq_section *section = data->schema->sections; section->name; section++) {
        const mq_block *block = mq_document_find(&document, section->name);
        for (int i = 0; section->item_size && !block && i < section->min_count; i++)
            mq_buffer_printf(
                &filled, "\n%s",
                starter_item(data, arena, section, NULL, (mq_vec){-1e9, -1e9}, 0).data);
        for (const mq_key *key = section->keys; key->name && !section->item_size; key++)
            if (mq_key_is_required(key) && !mq_block_find(block, key->name))
                *(mq_override *)mq_buffer_extend(&overrides, sizeof(mq_override)) =
                    (mq_override){mq_format(arena, "%s.%s", section->name, key->name),
                                  starter_value(data, arena, section, key), "starter"};
    }
    options->overrides = (const mq_override *)overrides.data;
    options->override_count = (int)(overrides.size / sizeof(mq_override));
    return mq_buffer_str(&filled);
}

static void bind(BoundLevel *bound, const GameData *data, const mq_document *document,
                 mq_load_options options, mq_errors *errors)
{
    options.vocabularies = &bound->content.vocabularies;
    options.context = &bound->content;
    bound->level = mq_document_bind(&bound->arena, &bound->scratch, document, "level", data->schema,
                                    options, errors);
}

/* Returns the text that was bound in the end. */
static mq_str bind_what_is_sound(BoundLevel *bound, const GameData *data, mq_str original)
{
    char *text = mq_str_copy(&bound->arena, original);
    mq_arena_mark mark = mq_arena_here(&bound->arena);
    for (int pass = 0; pass < MOST_PASSES && !bound->level; pass++) {
        mq_arena_rewind(&bound->arena, mark);
        mq_arena_clear(&bound->scratch);
        mq_load_options options = {0};
        mq_str filled = fill_gaps(&bound->scratch, data, (mq_str){text, original.size}, &options);
        mq_document document = mq_document_parse(&bound->scratch, filled);
        mq_errors errors = {.arena = &bound->scratch};
        bind(bound, data, &document, options, &errors);

        char *next = mq_str_copy(&bound->scratch, filled);
        leave_out_errors(next, &document, &errors);
        if (memcmp(text, next, original.size) == 0)
            break;
        memcpy(text, next, original.size);
    }
    return (mq_str){text, original.size};
}

static void match_items(BoundLevel *bound, const GameData *data, const Revision *revision,
                        mq_str bound_text)
{
    for (const mq_section *section = data->schema->sections; section->name; section++) {
        MQ_LIST(char) list = {0};
        if (section->item_size)
            memcpy(&list, (const char *)bound->level + section->offset, sizeof list);
        int taken = 0;
        for (int i = 0; i < revision->items.count; i++) {
            const Item *item = &revision->items.items[i];
            if (item->section == section && !section->item_size)
                bound->items[i] = bound->level;
            else if (item->section == section && taken < list.count &&
                     bound_text.data[item->block->header] == '[')
                bound->items[i] = list.items + (size_t)taken++ * section->item_size;
        }
    }
}

void bound_level_read(BoundLevel *bound, const GameData *data, const Revision *revision)
{
    mq_arena_clear(&bound->arena);
    mq_arena_clear(&bound->scratch);
    bound->content = data->content;
    bound->content.levels = &bound->level;
    bound->items = MQ_NEW_ARRAY(&bound->arena, const void *, revision->items.count);
    bound->item_count = revision->items.count;

    mq_errors errors = {.arena = &bound->arena}, warnings = errors;
    bind(bound, data, &revision->document, (mq_load_options){.warnings = &warnings}, &errors);
    bound->error_total = errors.total;
    bound->warning_total = warnings.total;
    bound->problems.count = 0;
    bound->problems.items = MQ_NEW_ARRAY(&bound->arena, Problem, errors.count + warnings.count);
    list_problems(bound, revision, &errors, false);
    list_problems(bound, revision, &warnings, true);
    mq_str text = revision->document.text;
    if (!bound->level)
        text = bind_what_is_sound(bound, data, text);
    bound->has_content = bound->level != NULL;
    if (bound->has_content)
        match_items(bound, data, revision, text);
}

void bound_level_free(BoundLevel *bound)
{
    mq_arena_free(&bound->arena);
    mq_arena_free(&bound->scratch);
}
