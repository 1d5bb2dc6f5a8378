#include "check_data.h"

#include "marquee/cabinet/theatre.h"
#include "marquee/content/document.h"
#include "marquee/run/achievements.h"
#include "marquee/run/releases.h"

/* The game's data, with one file put in the place of another. */
typedef struct Swap {
    const mq_files *data;
    const char *name;
    mq_file file;
} Swap;

static bool read_swapped(void *self, mq_arena *arena, const char *name, mq_file *file,
                         mq_errors *errors)
{
    const Swap *swap = self;
    if (!mq_str_is(mq_path_name(mq_str_from(name)), swap->name))
        return swap->data->read(swap->data->self, arena, name, file, errors);
    *file = swap->file;
    return true;
}

/* One of the data files that a file might be. */
typedef struct Guess {
    const mq_game *game;
    mq_catalogue kind;
    int likeness;
} Guess;

/* Its sections and keys count for most, then its name, then the folders that it is in. */
static int likeness(const mq_document *document, const char *path, Guess guess)
{
    int known = 0;
    for (const mq_section *section = guess.kind.schema->sections; section->name; section++) {
        const mq_block *block = mq_document_find(document, section->name);
        known += block != NULL;
        for (const mq_key *key = section->keys; key->name; key++)
            known += mq_block_find(block, key->name) != NULL;
    }
    bool named = mq_str_is(mq_path_name(mq_str_from(path)), guess.kind.file);
    mq_str folder = mq_path_folder(mq_str_from(path));
    bool placed =
        guess.game && (mq_str_is(mq_path_name(folder), guess.game->rules->id) ||
                       mq_str_is(mq_path_name(mq_path_folder(folder)), guess.game->rules->id));
    return named && placed ? INT32_MAX : 2 * known + named;
}

static void consider(const mq_document *document, const char *path, Guess guess, Guess *best)
{
    guess.likeness = guess.kind.file ? likeness(document, path, guess) : 0;
    if (guess.likeness > best->likeness)
        *best = guess;
}

/* Every game's achievements have the same keys, so the game is told by the events that they name.
 */
static int count_complaints(const Invocation *call, const mq_game *game, mq_file file)
{
    mq_errors errors = {.arena = call->arena};
    mq_achievements_read(call->arena, game->rules, file, &errors);
    return errors.total;
}

static bool check_achievements(Invocation *call, mq_file file, Guess guess)
{
    MQ_EACH (const mq_game, game, call->program->games)
        if (guess.likeness != INT32_MAX &&
            count_complaints(call, game, file) < count_complaints(call, guess.game, file))
            guess.game = game;
    return mq_achievements_read(call->arena, guess.game->rules, file, call->errors) != NULL;
}

/* A level's guess has no file name of its own. */
static Guess guess_kind(const Invocation *call, const mq_document *document, const char *path)
{
    Guess best = {0};
    MQ_EACH (const mq_game, game, call->program->games) {
        consider(document, path, (Guess){game, {"rules.pinfo", game->rules->figures}}, &best);
        consider(document, path, (Guess){game, {MQ_ACHIEVEMENTS_FILE, &mq_achievements_schema}},
                 &best);
        for (int i = 0; i < MQ_MAX_CATALOGUES; i++)
            consider(document, path, (Guess){game, game->rules->catalogues[i]}, &best);
        for (int i = 0; i < MQ_MAX_VIEW_DATA; i++)
            consider(document, path, (Guess){game, game->view->data[i]}, &best);
    }
    consider(document, path, (Guess){NULL, {MQ_RELEASES_FILE, &mq_releases_schema}}, &best);
    consider(document, path, (Guess){NULL, {"effects.pinfo", &mq_effects_schema}}, &best);
    consider(document, path, (Guess){NULL, {"", &mq_track_schema}}, &best);
    return best;
}

bool mq_is_data_file(const Invocation *call, mq_file file)
{
    mq_document document = mq_document_parse(call->arena, mq_text_decode(call->arena, file.bytes));
    Guess guess = guess_kind(call, &document, file.name);
    bool is_level = mq_document_find(&document, "level") || guess.likeness == 0;
    MQ_EACH (const mq_block, block, document.blocks)
        is_level = is_level || mq_block_find(block, "game");
    return !is_level || guess.likeness == INT32_MAX;
}

bool mq_check_data_file(Invocation *call, mq_file file)
{
    mq_document document = mq_document_parse(call->arena, mq_text_decode(call->arena, file.bytes));
    Guess guess = guess_kind(call, &document, file.name);
    if (guess.kind.schema == &mq_effects_schema)
        return mq_sound_bank_read(call->arena, file, &(mq_sound_bank){0}, call->errors);
    if (guess.kind.schema == &mq_releases_schema)
        return mq_pinfo_load(call->arena, file, &mq_releases_schema, (mq_load_options){0},
                             call->errors) != NULL;
    if (!guess.game)
        return mq_track_read(call->arena, file, &(mq_sound){0}, call->errors);
    if (guess.kind.schema == &mq_achievements_schema)
        return check_achievements(call, file, guess);
    Swap swap = {&call->data, guess.kind.file, file};
    mq_files files = {&swap, read_swapped};
    const char *const *textures = mq_texture_names(call, guess.game);
    const void *view_data[MQ_MAX_VIEW_DATA];
    mq_campaigns campaigns = mq_campaigns_of(call->arena, guess.game->rules);
    MQ_EACH (const mq_campaign, campaign, campaigns) {
        mq_bundle_options options = {.overrides = &campaign->choice,
                                     .override_count = campaign->choice.key != NULL,
                                     .textures = textures};
        if (!mq_bundle_load(call->arena, guess.game->rules, &files, options, call->errors))
            return false;
    }
    return mq_view_data_load(call->arena, guess.game, &files, textures, view_data, call->errors);
}
