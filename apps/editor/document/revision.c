#include "document/revision.h"

#include "marquee/base/names.h"
#include "marquee/sim/path.h"

/* Where the items that have only a height are lined up. */
#define LINE_START 360
#define LINE_LENGTH 620.0
#define LINE_SPACING 120.0

int key_part_count(const mq_key *key)
{
    int count = 0;
    while (key->type == MQ_TYPE_TUPLE && key->parts[count].name)
        count++;
    return key->type == MQ_TYPE_POINT ? 2 : MQ_MAX(count, 1);
}

mq_key key_part(const mq_key *key, int part)
{
    if (key->type == MQ_TYPE_TUPLE)
        return key->parts[part];
    mq_key own = *key;
    own.item_size = 0;
    if (key->type == MQ_TYPE_POINT) {
        own.type = MQ_TYPE_REAL;
        own.name = part ? "y" : "x";
    }
    return own;
}

bool key_is_motion(const mq_key *key)
{
    return key->role == MQ_ROLE_PATH && key->parts == mq_waypoint_parts;
}

bool value_cell(mq_value value, Cell cell, mq_value *found)
{
    mq_items rows = mq_items_of(cell.key, value);
    for (int row = 0; row <= cell.row; row++)
        if (!mq_items_next(&rows, found))
            return false;
    if (!mq_key_is_tuple(cell.key))
        return true;
    mq_value parts = mq_value_unbracket(*found);
    for (int part = 0; part <= cell.part; part++)
        if (!mq_value_next(&parts, found))
            return false;
    return true;
}

bool item_has_key(const Item *item, const mq_key *key)
{
    return item->section && mq_key_find(item->section->keys, mq_str_from(key->name)) == key;
}

const mq_key *item_key(const Item *item, mq_role role)
{
    return item->section ? mq_key_with_role(item->section->keys, role) : NULL;
}

const mq_assignment *item_entry(const Item *item, const mq_key *key)
{
    return key ? mq_block_find(item->block, key->name) : NULL;
}

mq_value item_value(mq_arena *arena, const Item *item, const mq_key *key)
{
    const mq_assignment *entry = item_entry(item, key);
    const char *fallback =
        item->is_put_by_game && key == item_key(item, MQ_ROLE_POINT)
            ? mq_format(arena, "(%d, %d)", mq_round(item->at.x), mq_round(item->at.y))
            : key->fallback;
    mq_value value = entry ? entry->value : mq_value_from(arena, mq_str_from(fallback));
    bool is_compound = mq_key_is_tuple(key) || (key->item_size && key->type != MQ_TYPE_TEXT);
    return is_compound ? mq_value_unquote(arena, value) : value;
}

static bool read_number(mq_arena *arena, mq_value value, double *number)
{
    double read = 0;
    if (mq_value_number(mq_value_unquote(arena, value), &read) != MQ_NUMBER ||
        mq_abs(read) > mq_key_max(&(mq_key){0}))
        return false;
    *number = read;
    return true;
}

bool item_number(mq_arena *arena, const Item *item, Cell cell, double *number)
{
    mq_value value;
    return cell.key && value_cell(item_value(arena, item, cell.key), cell, &value) &&
           read_number(arena, value, number);
}

bool text_is_yes(const char *text)
{
    static const char *const agreeing[] = {"yes", "true", "on", "1", NULL};
    return mq_names_find(agreeing, mq_str_from(text)) >= 0;
}

Points item_points(mq_arena *arena, const Item *item, const mq_key *key)
{
    Points points = {0};
    if (!key)
        return points;
    mq_items rows = mq_items_of(key, item_value(arena, item, key));
    if (rows.count > mq_key_max_count(key))
        return points;
    points.items = MQ_NEW_ARRAY(arena, mq_vec, rows.count);
    for (mq_value row; mq_items_next(&rows, &row); points.count++) {
        mq_value parts = mq_value_unbracket(row);
        mq_value x, y;
        mq_vec *point = &points.items[points.count];
        if (!mq_value_next(&parts, &x) || !mq_value_next(&parts, &y) ||
            !read_number(arena, x, &point->x) || !read_number(arena, y, &point->y))
            break;
    }
    return points;
}

static void find_place(mq_arena *arena, Item *item)
{
    Points points = item_points(arena, item, item_key(item, MQ_ROLE_POINT));
    for (const mq_key *key = item->section->keys; key->name; key++) {
        Points path = key_is_motion(key) ? item_points(arena, item, key) : (Points){0};
        points = path.count ? path : points;
    }
    item->is_placed = points.count > 0;
    if (item->is_placed) {
        item->at = points.items[0];
        return;
    }
    item->at = mq_rect_centre(MQ_FIELD);
    bool has_x = item_number(arena, item, (Cell){item_key(item, MQ_ROLE_X)}, &item->at.x);
    bool has_y = item_number(arena, item, (Cell){item_key(item, MQ_ROLE_Y)}, &item->at.y);
    item->is_placed = has_x || has_y;
    item->is_in_line = has_y && !has_x && item->section->item_size;
}

static void describe_item(mq_arena *arena, Item *item)
{
    const mq_key *kind = item_key(item, MQ_ROLE_KIND);
    item->kind = kind ? mq_value_text(arena, item_value(arena, item, kind)) : "";
    if (!item->section)
        return;
    mq_arena_mark mark = mq_arena_here(arena);
    find_place(arena, item);
    (void)item_number(arena, item, (Cell){item_key(item, MQ_ROLE_TIME)}, &item->appears);
    mq_arena_rewind(arena, mark);
}

static void line_up(Revision *revision)
{
    int count = 0;
    MQ_EACH (const Item, item, revision->items)
        count += item->is_in_line;
    double spacing = MQ_MIN(LINE_SPACING, LINE_LENGTH / MQ_MAX(count - 1, 1));
    int place = 0;
    MQ_EACH (Item, item, revision->items)
        if (item->is_in_line)
            item->at.x = LINE_START + spacing * place++;
}

void revision_read(Revision *revision, const mq_schema *schema, mq_str text)
{
    mq_arena *arena = &revision->arena;
    mq_arena_clear(arena);
    const mq_document *document = &revision->document;
    revision->document = mq_document_parse(arena, (mq_str){mq_str_copy(arena, text), text.size});

    int most = document->blocks.count;
    for (const mq_section *section = schema->sections; section->name; section++)
        most++;
    Item *items = revision->items.items = MQ_NEW_ARRAY(arena, Item, most);
    int count = 0;
    for (const mq_section *section = schema->sections; section->name; section++)
        if (!section->item_size)
            items[count++] = (Item){section, mq_document_find(document, section->name)};
    revision->single_count = count;
    MQ_EACH (const mq_block, block, document->blocks) {
        bool is_listed = false;
        for (int i = 0; i < revision->single_count; i++)
            is_listed |= items[i].block == block;
        const mq_section *section = mq_section_find(schema, block->name);
        if (!is_listed)
            items[count++] = (Item){section && section->item_size ? section : NULL, block};
    }
    revision->items.count = count;
    MQ_EACH (Item, item, revision->items)
        describe_item(arena, item);
    line_up(revision);
}

int revision_item_at(const Revision *revision, size_t offset)
{
    const Item *found = NULL;
    MQ_EACH (const Item, item, revision->items)
        if (item->block && item->block->start <= offset && (!found || item->block > found->block))
            found = item;
    return found ? (int)(found - revision->items.items) : 0;
}
