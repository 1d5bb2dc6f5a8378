/* Finding the game that an id, a level or a run file names. */
#include "marquee/cabinet/game_files.h"

#include "marquee/base/names.h"
#include "marquee/content/document.h"
#include "marquee/run/releases.h"

const mq_game *mq_games_find(mq_games games, mq_str id)
{
    MQ_EACH (const mq_game, game, games)
        if (mq_name_equal(id, mq_str_from(game->rules->id)))
            return game;
    return NULL;
}

const char *const *mq_game_ids(mq_arena *arena, mq_games games)
{
    const char **ids = MQ_NEW_ARRAY(arena, const char *, games.count + 1);
    for (int i = 0; i < games.count; i++)
        ids[i] = games.items[i].rules->id;
    return ids;
}

const mq_game *mq_games_need(mq_games games, const char *id, mq_place place, mq_errors *errors)
{
    const mq_game *game = mq_games_find(games, mq_str_from(id));
    if (!game)
        mq_fail_at(errors, place, "%s",
                   mq_names_complaint(errors->arena, "game", mq_str_from(id),
                                      mq_game_ids(errors->arena, games)));
    return game;
}

const mq_game *mq_level_game(mq_games games, mq_file level, mq_errors *errors)
{
    mq_place place = {level.name, 1, 1};
    const char *id = mq_pinfo_peek_at(errors->arena, level, "level", "game", &place);
    if (id && games.count == 1 && !mq_games_find(games, mq_str_from(id))) {
        mq_fail_at(
            errors, place,
            "this is a level of '%.40s', a game that this program does not have: it plays '%s'", id,
            games.items[0].rules->id);
        return NULL;
    }
    if (id)
        return mq_games_need(games, id, place, errors);
    mq_document document =
        mq_document_parse(errors->arena, mq_text_decode(errors->arena, level.bytes));
    const mq_block *block = mq_document_find(&document, "level");
    mq_fail_at(
        errors, (mq_place){level.name, block ? block->line : 1, 1},
        block ? "[level] is missing the key 'game', such as 'game = %s'"
              : "the section [level] is missing; a level has one with a key such as 'game = %s'",
        games.items[0].rules->id);
    return NULL;
}

mq_run *mq_open_run_file(mq_games games, const mq_file_ops *files, mq_file file, mq_errors *errors)
{
    mq_run_summary summary;
    if (!mq_run_peek(file, &summary, errors))
        return NULL;
    const mq_game *game = mq_games_need(games, summary.game, (mq_place){file.name}, errors);
    return game ? mq_decode_run_beside(game->rules, files, file, errors) : NULL;
}

bool mq_bundle_is_shipped(const mq_bundle *bundle, mq_library *library, mq_arena *scratch)
{
    mq_files shipped = mq_library_shipped_files(library);
    return !bundle->content.custom && mq_bundle_is_released(bundle, &shipped, scratch);
}

const mq_rules *const *mq_games_rules(mq_arena *arena, mq_games games)
{
    const mq_rules **rules = MQ_NEW_ARRAY(arena, const mq_rules *, games.count + 1);
    for (int i = 0; i < games.count; i++)
        rules[i] = games.items[i].rules;
    return rules;
}
