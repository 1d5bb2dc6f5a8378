#include "document/item_edits.h"

#include "document/starters.h"

#define PASTE_OFFSET 24
enum { MOST_OFFSETS = 32 };

static int count_items(const Revision *revision, const mq_section *section, const Item **last)
{
    int count = 0;
    MQ_EACH (const Item, item, revision->items) {
        if (item->section == section) {
            count++;
            *last = item;
        }
    }
    return count;
}

static const char *limit_text(mq_arena *scratch, const mq_section *section)
{
    return mq_format(scratch, "A level holds at most %d [%s] sections", section->max_count,
                     section->name);
}

const char *place_items(Draft *draft, mq_arena *scratch, const GameData *data, Placing placing)
{
    const mq_section *section = placing.section;
    Edits edits = draft_edits(draft, scratch);
    const Item *last = NULL;
    int room = section->max_count - count_items(edits.base, section, &last);
    if (section->item_size) {
        for (int i = 0; i <= placing.repeats && i < room; i++) {
            mq_vec at = mq_vec_add(placing.at, mq_vec_scale(placing.step, i));
            edit_insert_items(
                &edits, last,
                starter_item(data, scratch, section, placing.kind, at, placing.seconds));
        }
    } else if (last) {
        if (item_key(last, MQ_ROLE_KIND))
            edit_value(&edits, last, item_key(last, MQ_ROLE_KIND), placing.kind);
        edit_move_item(&edits, last, mq_vec_sub(placing.at, last->at));
        draft_select(draft, (int)(last - edits.base->items.items));
    }
    (void)draft_apply(draft, &edits, "Place");
    return section->item_size && placing.repeats >= room ? limit_text(scratch, section) : NULL;
}

void set_cell(Draft *draft, mq_arena *scratch, Cell cell, const char *text)
{
    Edits edits = draft_edits(draft, scratch);
    MQ_EACH (const Item, item, edits.base->items) {
        if (!draft_inspects(draft, item) || !item_has_key(item, cell.key))
            continue;
        if (text)
            edit_cell(&edits, item, cell, text);
        else
            edit_remove_key(&edits, item, cell.key);
    }
    (void)draft_apply(draft, &edits, text ? "Change" : "Reset");
}

const char *add_path_point(Draft *draft, mq_arena *scratch, const GameData *data, const mq_key *key,
                           mq_vec at)
{
    const Item *item = draft_first_selected(draft);
    int count = mq_items_of(key, item_value(scratch, item, key)).count;
    if (count >= mq_key_max_count(key))
        return mq_format(scratch, "A path holds at most %d points", mq_key_max_count(key));
    Edits edits = draft_edits(draft, scratch);
    if (count == 0 && item->is_placed)
        edit_insert_row(&edits, item, key, count++,
                        starter_row(data, scratch, item, key, item->at));
    edit_insert_row(&edits, item, key, count, starter_row(data, scratch, item, key, at));
    (void)draft_apply(draft, &edits, "Add point");
    return NULL;
}

/* What is off the field already may stay there, but goes no further. */
static double within_field(double by, double at, double size)
{
    return MQ_CLAMP(by, MQ_MIN(-at, 0), MQ_MAX(size - at, 0));
}

void move_selection(Draft *draft, mq_arena *scratch, mq_vec by)
{
    Edits edits = draft_edits(draft, scratch);
    MQ_EACH (const Item, item, edits.base->items)
        if (item->selected && item->is_placed)
            by = (mq_vec){within_field(by.x, item->at.x, draft->field.x),
                          within_field(by.y, item->at.y, draft->field.y)};
    MQ_EACH (const Item, item, edits.base->items)
        if (item->selected && item->is_placed)
            edit_move_item(&edits, item, by);
    (void)draft_apply(draft, &edits, "Move");
}

void delay_selection(Draft *draft, mq_arena *scratch, double seconds)
{
    Edits edits = draft_edits(draft, scratch);
    MQ_EACH (const Item, item, edits.base->items)
        if (item->selected && item_key(item, MQ_ROLE_TIME))
            seconds = MQ_MAX(seconds, -item->appears);
    MQ_EACH (const Item, item, edits.base->items)
        if (item->selected && item_key(item, MQ_ROLE_TIME))
            edit_number(&edits, item, (Cell){item_key(item, MQ_ROLE_TIME)},
                        item->appears + seconds);
    (void)draft_apply(draft, &edits, "Change time");
}

void delete_selection(Draft *draft, mq_arena *scratch)
{
    Edits edits = draft_edits(draft, scratch);
    for (int i = 1; i < draft->now.items.count; i++)
        if (draft->now.items.items[i].selected)
            edit_remove_item(&edits, &draft->now.items.items[i]);
    (void)draft_apply(draft, &edits, "Delete");
}

static Span span_of(const Draft *draft, const Item *item)
{
    mq_str text =
        mq_str_trim(mq_str_slice(draft_text(draft), item->block->header, item->block->end));
    return (Span){item->block->header, item->block->header + text.size};
}

static mq_str text_of(const Draft *draft, const Item *item)
{
    Span span = span_of(draft, item);
    return mq_str_slice(draft_text(draft), span.start, span.end);
}

void reorder_selection(Draft *draft, mq_arena *scratch, int direction)
{
    const Item *item = draft_first_selected(draft);
    const Revision *now = &draft->now;
    if (!item || !item->section || !item->section->item_size)
        return;
    for (int i = (int)(item - now->items.items) + direction; i >= 0 && i < now->items.count;
         i += direction) {
        const Item *other = &now->items.items[i];
        if (other->section != item->section)
            continue;
        Edits edits = draft_edits(draft, scratch);
        edit_splice(&edits, span_of(draft, item), text_of(draft, other));
        edit_splice(&edits, span_of(draft, other), text_of(draft, item));
        (void)draft_apply(draft, &edits, "Reorder");
        draft_select(draft, i);
        return;
    }
}

mq_str copy_selection(const Draft *draft, mq_arena *scratch)
{
    mq_buffer text = {.arena = scratch};
    for (int i = draft->now.single_count; i < draft->now.items.count; i++)
        if (draft->now.items.items[i].selected)
            mq_buffer_printf(&text, "%s%.*s\n", text.size ? "\n" : "",
                             MQ_STR_ARGS(text_of(draft, &draft->now.items.items[i])));
    return mq_buffer_str(&text);
}

static bool is_taken(const Revision *revision, const Item *item, mq_vec by)
{
    MQ_EACH (const Item, other, revision->items)
        if (other->section == item->section &&
            mq_vec_distance(other->at, mq_vec_add(item->at, by)) < 1)
            return true;
    return false;
}

/* Toward the middle of the field, where there is room. */
static mq_vec free_offset(const Draft *draft, const Item *first)
{
    mq_vec step = {first->at.x < draft->field.x * 0.9 ? PASTE_OFFSET : -PASTE_OFFSET,
                   first->at.y < draft->field.y * 0.9 ? PASTE_OFFSET : -PASTE_OFFSET};
    mq_vec by = {0, 0};
    for (int i = 0; i < MOST_OFFSETS && !first->is_in_line && is_taken(&draft->now, first, by); i++)
        by = mq_vec_add(by, step);
    return by;
}

static const char *check_room(const Draft *draft, mq_arena *scratch, const Revision *pasted)
{
    for (const mq_section *section = draft->schema->sections; section->name; section++) {
        const Item *last = NULL;
        int added = section->item_size ? count_items(pasted, section, &last) : 0;
        if (added && added + count_items(&draft->now, section, &last) > section->max_count)
            return limit_text(scratch, section);
    }
    return NULL;
}

const char *paste_items(Draft *draft, mq_arena *scratch, mq_str text, const char *name)
{
    Revision pasted = {0};
    revision_read(&pasted, draft->schema,
                  text.size <= MQ_MAX_PINFO_BYTES ? mq_text_decode(scratch, text) : MQ_STR(""));
    mq_buffer kept = {.arena = scratch};
    mq_vec by = {0, 0};
    MQ_EACH (const Item, item, pasted.items) {
        if (!item->section || !item->section->item_size)
            continue;
        by = kept.size ? by : free_offset(draft, item);
        mq_str own = mq_str_slice(pasted.document.text, item->block->start, item->block->end);
        mq_buffer_printf(&kept, "%s%.*s\n", kept.size ? "\n" : "", MQ_STR_ARGS(mq_str_trim(own)));
    }
    const char *refusal =
        kept.size ? check_room(draft, scratch, &pasted) : "There is nothing for this game to paste";
    if (!refusal) {
        revision_read(&pasted, draft->schema, mq_buffer_str(&kept));
        Edits moves = {scratch, &pasted};
        for (int i = pasted.single_count; i < pasted.items.count; i++)
            if (pasted.items.items[i].section)
                edit_move_item(&moves, &pasted.items.items[i], by);
        Edits edits = draft_edits(draft, scratch);
        edit_insert_items(&edits, NULL, edits_finish(&moves).text);
        refusal =
            draft_apply(draft, &edits, name) ? NULL : "The file would be over the limit of 4 MiB";
    }
    mq_arena_free(&pasted.arena);
    return refusal;
}
