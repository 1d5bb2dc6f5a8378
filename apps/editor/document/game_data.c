#include "document/game_data.h"

#include "marquee/base/names.h"

bool game_data_load(GameData *data, mq_arena *arena, const mq_game *game, const mq_files *files,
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
    *data = (GameData){game, rules->level, bundle->content,
                       mq_document_parse(arena, mq_text_decode(arena, first.bytes))};

    mq_vocabularies *vocabularies = &data->content.vocabularies;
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

    /* Under another name, it is another program's level unless three quarters of it fit. */
    int most = 1;
    if (named.size)
        MQ_EACH (const mq_block, block, document.blocks)
            most += 3 * (1 + block->entries.count) / 2;
    const mq_game *best = NULL;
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

const char *const *game_words(const GameData *data, const mq_key *key)
{
    if (key->type == MQ_TYPE_CHOICE)
        return key->choices;
    const mq_vocabulary *vocabulary =
        key->vocabulary ? mq_vocabulary_find(&data->content.vocabularies, key->vocabulary) : NULL;
    return vocabulary ? vocabulary->words : NULL;
}
