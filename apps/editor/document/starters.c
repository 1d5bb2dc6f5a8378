#include "document/starters.h"

#include "document/edits.h"
#include "marquee/base/names.h"

#include <string.h>

#define NEW_PATH_SPEED "120"

static const char *plain_value(const GameData *data, mq_arena *arena, const mq_key *key)
{
    const char *const *words = game_words(data, key);
    if (words && words[0])
        return words[0];
    if (key->type == MQ_TYPE_INT || key->type == MQ_TYPE_REAL)
        return number_text(arena, MQ_CLAMP(key->role == MQ_ROLE_PERCENT ? 0 : 1, mq_key_min(key),
                                           mq_key_max(key)));
    if (key->type == MQ_TYPE_BOOL)
        return "no";
    return key->type == MQ_TYPE_COLOR ? "#FFFFFF" : "new";
}

static bool list_has(mq_arena *arena, mq_value list, Cell cell, const char *word)
{
    for (mq_value value; value_cell(list, cell, &value); cell.row++)
        if (mq_name_equal(mq_str_from(mq_value_text(arena, value)), mq_str_from(word)))
            return true;
    return false;
}

static const char *new_cell(const GameData *data, mq_arena *arena, mq_value list, Cell cell,
                            mq_vec at)
{
    mq_key part = key_part(cell.key, cell.part);
    int count = mq_items_of(cell.key, list).count;
    mq_value above;
    if (cell.key->role == MQ_ROLE_PATH && cell.part < 2)
        return number_text(arena, cell.part ? at.y : at.x);
    if (part.role == MQ_ROLE_PERCENT)
        return count ? "0" : "100";
    for (const char *const *word = game_words(data, &part); word && *word; word++)
        if (!list_has(arena, list, cell, *word))
            return *word;
    if (count && value_cell(list, (Cell){cell.key, count - 1, cell.part}, &above))
        return mq_str_copy(arena, above.text);
    return key_is_motion(cell.key) ? NEW_PATH_SPEED : plain_value(data, arena, &part);
}

const char *starter_row(const GameData *data, mq_arena *arena, const Item *item, const mq_key *key,
                        mq_vec at)
{
    mq_value list = item_value(arena, item, key);
    if (!mq_key_is_tuple(key))
        return new_cell(data, arena, list, (Cell){key}, at);
    mq_buffer row = {.arena = arena};
    for (int part = 0; part < key_part_count(key); part++)
        mq_buffer_printf(&row, "%s%s", part ? ", " : "(",
                         new_cell(data, arena, list, (Cell){key, 0, part}, at));
    mq_buffer_add_char(&row, ')');
    return row.data;
}

const char *starter_value(const GameData *data, mq_arena *arena, const mq_section *section,
                          const mq_key *key)
{
    const mq_assignment *entry =
        mq_block_find(mq_document_find(&data->example, section->name), key->name);
    if (entry && !memchr(entry->value.mask, '\n', entry->value.text.size))
        return mq_str_copy(arena, entry->value.text);
    return starter_row(data, arena, &(Item){section}, key, mq_rect_centre(MQ_FIELD));
}

/* NULL for a key that is left to its default. */
static const char *new_value(const GameData *data, mq_arena *arena, const mq_section *section,
                             const mq_key *key, const Item *wanted)
{
    mq_vec at = {MQ_CLAMP(wanted->at.x, mq_key_min(key), mq_key_max(key)),
                 MQ_CLAMP(wanted->at.y, mq_key_min(key), mq_key_max(key))};
    bool is_main = key == mq_key_with_role(section->keys, key->role);
    if (key->role == MQ_ROLE_KIND && wanted->kind)
        return wanted->kind;
    if (key->role == MQ_ROLE_POINT && is_main)
        return mq_format(arena, "(%s, %s)", number_text(arena, at.x), number_text(arena, at.y));
    if ((key->role == MQ_ROLE_X || key->role == MQ_ROLE_Y) && is_main)
        return number_text(arena, key->role == MQ_ROLE_X ? at.x : at.y);
    if (key->role == MQ_ROLE_TIME && wanted->appears > 0)
        return number_text(arena, MQ_MIN(wanted->appears, mq_key_max(key)));
    return mq_key_is_required(key) ? starter_value(data, arena, section, key) : NULL;
}

mq_str starter_item(const GameData *data, mq_arena *arena, const mq_section *section,
                    const char *kind, mq_vec at, double seconds)
{
    const Item wanted = {.kind = kind, .at = at, .appears = seconds};
    mq_buffer text = {.arena = arena};
    mq_buffer_printf(&text, "[%s]\n", section->name);
    for (const mq_key *key = section->keys; key->name; key++) {
        const char *value = new_value(data, arena, section, key, &wanted);
        if (value)
            mq_buffer_printf(&text, "%s = %s\n", key->name, value);
    }
    return mq_buffer_str(&text);
}

mq_str starter_level(const GameData *data, mq_arena *arena)
{
    mq_buffer text = {.arena = arena};
    for (const mq_section *section = data->schema->sections; section->name; section++) {
        for (int i = 0; section->item_size && i < section->min_count; i++) {
            mq_vec at = {MQ_FIELD_WIDTH * (i + 1.0) / (section->min_count + 1),
                         MQ_FIELD_HEIGHT / 4.0};
            mq_buffer_printf(&text, "\n%s", starter_item(data, arena, section, NULL, at, 0).data);
        }
        bool has_header = false;
        for (const mq_key *key = section->keys; key->name && !section->item_size; key++) {
            bool is_name = strcmp(key->name, "name") == 0;
            if (!is_name && !mq_key_is_required(key))
                continue;
            if (!has_header)
                mq_buffer_printf(&text, "%s[%s]\n", text.size ? "\n" : "", section->name);
            has_header = true;
            mq_buffer_printf(&text, "%s = %s\n", key->name,
                             is_name ? "Untitled" : starter_value(data, arena, section, key));
        }
    }
    return mq_buffer_str(&text);
}
