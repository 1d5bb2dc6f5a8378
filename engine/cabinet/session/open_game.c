#include "open_game.h"

#include "cabinet/input/bindings.h"

#include <stdio.h>

mq_bundle_options mq_game_settings(const OpenGame *open)
{
    const mq_rules *rules = open->game->rules;
    mq_buffer overrides = {.arena = open->equipment->frame};
    mq_bundle_options options = {0};
    for (const mq_key *key = rules->settings ? rules->settings->sections[0].keys : NULL;
         key && key->name; key++) {
        const char *value = mq_store_setting(open->equipment->store, rules, key->name);
        *(mq_override *)mq_buffer_extend(&overrides, sizeof(mq_override)) =
            (mq_override){key->name, value, "options"};
        options.override_count++;
    }
    options.overrides = (const void *)overrides.data;
    return options;
}

const char *mq_game_campaign(const OpenGame *open)
{
    if (!open->game->rules->campaign)
        return "";
    mq_bundle_options settings = mq_game_settings(open);
    return mq_campaign_chosen(open->game->rules, settings.overrides, settings.override_count);
}

bool mq_game_reload(OpenGame *open, mq_errors *errors)
{
    const mq_rules *rules = open->game->rules;
    mq_library *library = open->equipment->library;
    mq_files files = mq_library_files(library);
    mq_arena arena = {0};
    mq_bundle_options options =
        mq_game_campaign(open)[0] ? mq_game_settings(open) : (mq_bundle_options){0};
    options.textures = mq_assets_textures(mq_library_assets(library, rules->id), &arena).words;
    const mq_bundle *bundle = mq_bundle_load(&arena, rules, &files, options, errors);
    const mq_achievements *achievements = mq_achievements_load(&arena, rules, &files, errors);
    if (!bundle || !achievements ||
        (open->theatre && !mq_theatre_reload(open->theatre, &arena, errors))) {
        mq_arena_free(&arena);
        return false;
    }
    mq_arena_free(&open->content_arena);
    open->bundle = bundle;
    open->achievements = achievements;
    open->idle_state = mq_state_new(&arena, rules, &bundle->content, 1);
    open->content_arena = arena;
    return true;
}

bool mq_game_open(OpenGame *open, const mq_game *game, const Equipment *equipment, mq_host *host,
                  mq_errors *errors)
{
    const mq_view *view = game->view;
    *open = (OpenGame){.game = game,
                       .equipment = equipment,
                       .host = host,
                       .notes = {.store = equipment->store, .game = game->rules->id}};
    if (!mq_game_reload(open, errors) ||
        !(open->theatre =
              mq_theatre_open(&open->arena, game, equipment->library, equipment->canvas, errors))) {
        mq_game_close(open);
        return false;
    }
    open->latch = mq_latch_new(&open->arena, view->controls, view->touch, equipment->platform);
    *mq_latch_bindings(open->latch) =
        mq_load_bindings(equipment->store, game->rules->id, view->controls);
    mq_stage *stage = mq_theatre_stage(open->theatre);
    stage->audio = equipment->audio;
    stage->latch = open->latch;
    mq_game_show(open, NULL, MQ_SHOWING_PLAY);
    return true;
}

void mq_game_close(OpenGame *open)
{
    mq_notes_write(&open->notes);
    if (open->theatre)
        mq_audio_stop_effects(open->equipment->audio);
    mq_arena_free(&open->arena);
    mq_arena_free(&open->content_arena);
    *open = (OpenGame){0};
}

void mq_game_show(OpenGame *open, mq_run *run, mq_showing showing)
{
    mq_stage *stage = mq_theatre_stage(open->theatre);
    stage->showing = showing;
    stage->host = showing == MQ_SHOWING_PLAY ? open->host : NULL;
    mq_theatre_cut(open->theatre, &(run ? mq_run_bundle(run) : open->bundle)->content,
                   run ? mq_run_state(run) : open->idle_state);
    if (run)
        stage->controls = mq_run_controls(run, mq_run_head(run)->tick);
}

Note mq_achievement_note(const mq_achievement *achievement)
{
    Note note = {.value = 1};
    (void)snprintf(note.key, sizeof note.key, "achievement %.63s", achievement->id);
    return note;
}

uint32_t mq_game_achieved(const OpenGame *open)
{
    uint32_t achieved = 0;
    for (int i = 0; i < open->achievements->count; i++)
        if (mq_notes_recall(&open->notes, mq_achievement_note(&open->achievements->items[i]).key))
            achieved |= 1U << i;
    return achieved;
}
