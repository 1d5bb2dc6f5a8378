/* The open game: its theatre, its controls, and the profile that plays it. */
#include "cabinet.h"

static mq_date today(const Cabinet *cabinet)
{
    return cabinet->platform->date(cabinet->platform->self);
}

void mq_refresh_saves(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    for (int i = 0; i < cabinet->program->games.count; i++) {
        const mq_game *game = &cabinet->program->games.items[i];
        if (session->game && game != session->game)
            continue;
        cabinet->cards[i].has_save =
            mq_store_has_save(&cabinet->store, game->rules, today(cabinet));
        session->has_save = session->game && cabinet->cards[i].has_save;
    }
    mq_store_fresh_profile(&cabinet->store);
}

void mq_recut(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    mq_run *run = mq_cabinet_run(cabinet);
    mq_stage *stage = mq_theatre_stage(session->theatre);
    stage->showing = session->viewer.run ? MQ_SHOWING_REPLAY : MQ_SHOWING_PLAY;
    stage->host = session->viewer.run ? NULL : cabinet;
    mq_theatre_cut(session->theatre, &(run ? mq_run_bundle(run) : session->bundle)->content,
                   run ? mq_run_state(run) : session->idle_state);
    if (run)
        stage->controls = mq_run_controls(run, mq_run_head(run)->tick);
}

/* The old content stays if the new has an error. */
static bool load_content(Cabinet *cabinet, mq_files files, mq_errors *errors)
{
    Session *session = &cabinet->session;
    const mq_rules *rules = session->game->rules;
    mq_assets *assets = mq_library_assets(cabinet->library, rules->id);
    mq_arena arena = {0};
    const mq_bundle *bundle = mq_bundle_load(
        &arena, rules, &files,
        (mq_bundle_options){.textures = mq_assets_textures(assets, &arena).words}, errors);
    if (!bundle || (session->theatre && !mq_theatre_reload(session->theatre, &arena, errors))) {
        mq_arena_free(&arena);
        return false;
    }
    mq_arena_free(&session->content_arena);
    session->bundle = bundle;
    session->idle_state = mq_state_new(&arena, rules, &bundle->content, 1);
    session->content_arena = arena;
    return true;
}

bool mq_open_game(Cabinet *cabinet, const mq_game *game)
{
    Session *session = &cabinet->session;
    if (session->game == game)
        return true;
    mq_close_game(cabinet);
    mq_errors errors = {.arena = &cabinet->frame_arena};
    session->game = game;
    if (!load_content(cabinet, mq_library_files(cabinet->library), &errors) ||
        !(session->theatre =
              mq_theatre_open(&session->arena, game, cabinet->library, cabinet->canvas, &errors))) {
        mq_close_game(cabinet);
        mq_alert_errors(cabinet, "The game's data has an error", &errors);
        return false;
    }
    session->latch =
        mq_latch_new(&session->arena, game->view->controls, game->view->touch, cabinet->platform);
    *mq_latch_bindings(session->latch) =
        mq_load_bindings(&cabinet->store, game->rules->id, game->view->controls);
    mq_latch_set_scheme(session->latch, cabinet->scheme);
    session->ghost.previous = mq_arena_alloc_raw(&session->arena, game->rules->state_size);
    mq_stage *stage = mq_theatre_stage(session->theatre);
    stage->audio = cabinet->audio;
    stage->latch = session->latch;
    cabinet->last_card = (int)(game - cabinet->program->games.items);
    mq_recut(cabinet);
    mq_refresh_saves(cabinet);
    return true;
}

void mq_close_game(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    if (session->theatre) {
        mq_run_free(mq_close_viewer(cabinet));
        mq_put_run_away(cabinet);
        mq_audio_stop_effects(cabinet->audio);
    }
    mq_arena_free(&session->arena);
    mq_arena_free(&session->content_arena);
    *session = (Session){0};
}

void mq_reload_game(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    mq_errors errors = {.arena = &cabinet->frame_arena};
    if (!load_content(cabinet, mq_library_files(cabinet->library), &errors)) {
        mq_alert_errors(cabinet, "The old data is kept", &errors);
        return;
    }
    cabinet->alert.up = false;
    mq_recut(cabinet);
    mq_toast(cabinet, "Data reloaded");
    mq_run *run = session->run;
    if (!run || session->viewer.run ||
        (mq_run_bundle(run)->content.custom && !session->custom_path[0]))
        return;
    const char *path = mq_str_copy(&cabinet->frame_arena, mq_str_from(session->custom_path));
    mq_start_run(cabinet, (Start){mq_run_head(run)->level, path[0] ? path : NULL,
                                  session->keeps_seed, mq_run_label_of(run)->seed});
}

void mq_write_notes(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    Store *store = &cabinet->store;
    if (!session->notes.count)
        return;
    mq_store_lock(store);
    mq_store_fresh_profile(store);
    MQ_EACH (const Note, note, session->notes)
        mq_store_set_progress(store, session->game->rules->id, note->key, note->value);
    mq_ledger_write(store, &store->profile);
    mq_store_unlock(store);
    session->notes.count = 0;
}

/* A run belongs to whoever began it. One that is under way is saved for them, and then left. */
void mq_switch_profile(Cabinet *cabinet, const char *name, bool inherit)
{
    Session *session = &cabinet->session;
    Store *store = &cabinet->store;
    const char *before = mq_str_copy(&cabinet->frame_arena, mq_str_from(store->profile_id));
    mq_save_run(cabinet);
    mq_store_log_in(store, name, cabinet->platform->entropy(cabinet->platform->self), inherit);
    if (mq_str_is(mq_str_from(before), store->profile_id))
        return;
    mq_run *run = session->run;
    if (run && mq_run_has_begun(run) && !mq_is_over(mq_run_head(run))) {
        session->disowned = true;
        mq_do(cabinet, DO_ENTER);
    } else if (run) {
        mq_run_label *label = mq_run_label_of(run);
        mq_str_store(label->player, sizeof label->player,
                     mq_str_from(mq_store_profile(store)->name));
        /* Rewound to its start, it is a new run of the new player's. */
        if (!mq_is_over(mq_run_head(run))) {
            label->id = cabinet->platform->entropy(cabinet->platform->self);
            label->aids &= ~(unsigned)(MQ_AID_REWOUND | MQ_AID_SLOWED);
            session->has_been_saved = false;
            session->settlement = (Settlement){0};
        }
        /* It has been paid once already, to a profile that this one knows nothing of. */
        if (session->settlement.coins > 0 && !inherit)
            label->aids |= MQ_AID_TAKEN_OVER;
    }
    mq_refresh_saves(cabinet);
}
