#include "level/kit.h"

#include "level/edits.h"
#include "marquee/base/names.h"

#include <string.h>

#define NEW_PATH_SPEED "120"

bool kit_load(Kit *kit, mq_arena *arena, const mq_game *game, const mq_files *files,
              mq_errors *errors)
{
    const mq_rules *rules = game->rules;
    const char *name = mq_level_file_name(arena, rules, rules->first_level);
    mq_file first = {name};
    if (!files->read(files->self, arena, name, &first, errors))
        return mq_fail(errors, name, "the game's first level is missing");
    const mq_bundle *bundle = mq_bundle_load(
        arena, rules, files, (mq_bundle_options){.custom = &first, .custom_count = 1}, errors);
    if (!bundle)
        return false;
    *kit = (Kit){game, rules->level, bundle->content,
                 mq_document_parse(arena, mq_text_decode(arena, first.bytes))};

    mq_vocabularies *vocabularies = &kit->content.vocabularies;
    const char **ids = MQ_NEW_ARRAY(arena, const char *, 2);
    ids[0] = rules->id;
    if (!mq_vocabulary_find(vocabularies, "game") && vocabularies->count < MQ_MAX_VOCABULARIES)
        vocabularies->items[vocabularies->count++] = (mq_vocabulary){"game", ids, 1};
    return true;
}

static int count_known_keys(const mq_schema *schema, const mq_document *document)
{
    int count = 0;
    MQ_EACH (const mq_block, block, document->blocks) {
        const mq_section *section = mq_section_find(schema, block->name);
        count += section != NULL;
        MQ_EACH (const mq_assignment, entry, block->entries)
            count += section && mq_key_find(section->keys, entry->key);
    }
    return count;
}

const mq_game *game_of_level(mq_games games, mq_arena *scratch, mq_str text)
{
    mq_document document = mq_document_parse(scratch, text);
    const mq_block *level = mq_document_find(&document, "level");
    const mq_assignment *entry = mq_block_find(level, "game");
    mq_str named = mq_str_from(entry ? mq_value_text(scratch, entry->value) : "");
    const char **ids = MQ_NEW_ARRAY(scratch, const char *, games.count + 1);
    for (int i = 0; i < games.count; i++)
        ids[i] = games.items[i].rules->id;
    if (mq_names_find(ids, named) >= 0)
        return &games.items[mq_names_find(ids, named)];

    const mq_game *best = NULL;
    int most = 1;
    MQ_EACH (const mq_game, game, games) {
        int score = 2 * count_known_keys(game->rules->level, &document) +
                    (game->rules->id == mq_names_nearest(ids, named));
        if (score > most) {
            most = score;
            best = game;
        }
    }
    return best;
}

const char *const *kit_words(const Kit *kit, const mq_key *key)
{
    if (key->type == MQ_TYPE_CHOICE)
        return key->choices;
    const mq_vocabulary *vocabulary =
        key->vocabulary ? mq_vocabulary_find(&kit->content.vocabularies, key->vocabulary) : NULL;
    return vocabulary ? vocabulary->words : NULL;
}

static const char *plain_value(const Kit *kit, mq_arena *arena, const mq_key *key)
{
    const char *const *words = kit_words(kit, key);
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

static const char *new_cell(const Kit *kit, mq_arena *arena, mq_value list, Cell cell, mq_vec at)
{
    mq_key part = key_part(cell.key, cell.part);
    int count = mq_items_of(cell.key, list).count;
    mq_value above;
    if (cell.key->role == MQ_ROLE_PATH && cell.part < 2)
        return number_text(arena, cell.part ? at.y : at.x);
    if (part.role == MQ_ROLE_PERCENT)
        return count ? "0" : "100";
    for (const char *const *word = kit_words(kit, &part); word && *word; word++)
        if (!list_has(arena, list, cell, *word))
            return *word;
    if (count && value_cell(list, (Cell){cell.key, count - 1, cell.part}, &above))
        return mq_str_copy(arena, above.text);
    return key_is_motion(cell.key) ? NEW_PATH_SPEED : plain_value(kit, arena, &part);
}

const char *kit_new_row(const Kit *kit, mq_arena *arena, const Item *item, const mq_key *key,
                        mq_vec at)
{
    mq_value list = item_value(arena, item, key);
    if (!mq_key_is_tuple(key))
        return new_cell(kit, arena, list, (Cell){key}, at);
    mq_buffer row = {.arena = arena};
    for (int part = 0; part < key_part_count(key); part++)
        mq_buffer_printf(&row, "%s%s", part ? ", " : "(",
                         new_cell(kit, arena, list, (Cell){key, 0, part}, at));
    mq_buffer_add_char(&row, ')');
    return row.data;
}

const char *kit_starter(const Kit *kit, mq_arena *arena, const mq_section *section,
                        const mq_key *key)
{
    const mq_assignment *entry =
        mq_block_find(mq_document_find(&kit->example, section->name), key->name);
    if (entry && !memchr(entry->value.mask, '\n', entry->value.text.size))
        return mq_str_copy(arena, entry->value.text);
    return kit_new_row(kit, arena, &(Item){section}, key, mq_rect_centre(MQ_FIELD));
}

/* NULL for a key that is left to its default. */
static const char *new_value(const Kit *kit, mq_arena *arena, const mq_section *section,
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
    return mq_key_is_required(key) ? kit_starter(kit, arena, section, key) : NULL;
}

mq_str kit_new_item(const Kit *kit, mq_arena *arena, const mq_section *section, const char *kind,
                    mq_vec at, double seconds)
{
    const Item wanted = {.kind = kind, .at = at, .appears = seconds};
    mq_buffer text = {.arena = arena};
    mq_buffer_printf(&text, "[%s]\n", section->name);
    for (const mq_key *key = section->keys; key->name; key++) {
        const char *value = new_value(kit, arena, section, key, &wanted);
        if (value)
            mq_buffer_printf(&text, "%s = %s\n", key->name, value);
    }
    return mq_buffer_str(&text);
}

mq_str kit_new_level(const Kit *kit, mq_arena *arena)
{
    mq_buffer text = {.arena = arena};
    for (const mq_section *section = kit->schema->sections; section->name; section++) {
        for (int i = 0; section->item_size && i < section->min_count; i++) {
            mq_vec at = {MQ_FIELD_WIDTH * (i + 1.0) / (section->min_count + 1),
                         MQ_FIELD_HEIGHT / 4.0};
            mq_buffer_printf(&text, "\n%s", kit_new_item(kit, arena, section, NULL, at, 0).data);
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
                             is_name ? "Untitled" : kit_starter(kit, arena, section, key));
        }
    }
    return mq_buffer_str(&text);
}

static bool is_lower(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

const char *title_of(mq_arena *arena, const char *name)
{
    mq_buffer title = {.arena = arena};
    for (const char *letter = name; *letter; letter++) {
        if (letter == name && is_lower(*letter))
            mq_buffer_add_char(&title, (char)(*letter - 'a' + 'A'));
        else if (letter > name && *letter >= 'A' && *letter <= 'Z' && is_lower(letter[-1]))
            mq_buffer_printf(&title, " %c", *letter - 'A' + 'a');
        else
            mq_buffer_add_char(&title, (char)(*letter == '_' ? ' ' : *letter));
    }
    return mq_buffer_str(&title).data;
}
