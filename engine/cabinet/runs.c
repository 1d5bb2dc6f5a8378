/* Starting the player's run, saving it, and letting it go. */
#include "cabinet.h"

#include <string.h>

uint64_t mq_daily_seed(const Cabinet *cabinet)
{
    mq_date date = cabinet->platform->date(cabinet->platform->self);
    return (uint64_t)date.year * 10000 + (uint64_t)date.month * 100 + (uint64_t)date.day;
}

/* Until then it is not worth a save, and must not displace one. */
bool mq_run_has_begun(const mq_run *run)
{
    return mq_run_head(run)->phase != MQ_READY || mq_run_head(run)->phase_tick > 0;
}

static bool is_under_way(const Session *session)
{
    return session->run && !session->disowned && !mq_is_over(mq_run_head(session->run)) &&
           (mq_run_has_begun(session->run) || session->has_been_saved);
}

void mq_save_run(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    mq_write_notes(cabinet);
    session->unsaved_seconds = 0;
    if (is_under_way(session) && mq_store_save(&cabinet->store, session->run))
        session->has_save = session->has_been_saved = true;
}

static void drop_run(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    mq_run_free(session->run);
    session->run = NULL;
    mq_set_ghost(cabinet, NULL);
}

void mq_put_run_away(Cabinet *cabinet)
{
    mq_save_run(cabinet);
    drop_run(cabinet);
    mq_recut(cabinet);
}

/* A run that is given up for a retry is still one of the recent runs. */
static void give_up_run(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    if (is_under_way(session) && mq_store_keep_replay(&cabinet->store, session->run)) {
        mq_store_drop_save(&cabinet->store, session->run);
        mq_store_prune_replays(&cabinet->store, session->game->rules->id);
        mq_refresh_saves(cabinet);
        session->disowned = true;
    }
}

void mq_adopt_run(Cabinet *cabinet, mq_run *run)
{
    Session *session = &cabinet->session;
    mq_run_label *label = mq_run_label_of(run);
    mq_run_free(mq_close_viewer(cabinet));
    mq_save_run(cabinet);
    drop_run(cabinet);
    mq_str_store(label->player, sizeof label->player,
                 mq_str_from(mq_store_profile(&cabinet->store)->name));
    session->run = run;
    session->custom_path[0] = '\0';
    session->keeps_seed = label->seed == mq_daily_seed(cabinet);
    session->clock = (mq_clock){0};
    session->presses = 0;
    session->menu_up = session->settled = session->end_shown = false;
    session->disowned = session->has_been_saved = false;
    session->seconds_over = session->unsaved_seconds = session->rewind_held = 0;
    session->settlement = (Settlement){0};
    mq_latch_flush(session->latch);
    mq_recut(cabinet);
    mq_go_to_scene(cabinet, SCREEN_PLAY);
    mq_count_in(cabinet);
    if (session->keeps_seed)
        mq_set_ghost(cabinet, mq_find_ghost(cabinet));
}

bool mq_start_run_on(Cabinet *cabinet, const mq_bundle *bundle, mq_run_label label, bool keeps_seed)
{
    const mq_platform *platform = cabinet->platform;
    mq_errors errors = {.arena = &cabinet->frame_arena};
    label.id = platform->entropy(platform->self);
    label.date = platform->date(platform->self).unix_seconds;
    label.aids &= MQ_AID_CHANGED_DATA;
    if (!keeps_seed)
        label.seed = platform->entropy(platform->self) & UINT32_MAX;
    mq_run *run = mq_run_new(bundle, label, &errors);
    if (!run) {
        mq_alert_errors(cabinet, "The run cannot start", &errors);
        return false;
    }
    mq_adopt_run(cabinet, run);
    cabinet->session.count_in = 0;
    cabinet->session.keeps_seed = keeps_seed;
    if (keeps_seed && !cabinet->session.ghost.run)
        mq_set_ghost(cabinet, mq_find_ghost(cabinet));
    return true;
}

/* The session's own content, as files: it stands even while the overlay has an error. */
static bool read_session_file(void *self, mq_arena *arena, const char *name, mq_file *file,
                              mq_errors *errors)
{
    (void)errors;
    return mq_bundle_file(((const Session *)self)->bundle, arena, name, file);
}

static const mq_bundle *load_bundle(Cabinet *cabinet, Start start, mq_errors *errors)
{
    Session *session = &cabinet->session;
    const mq_rules *rules = session->game->rules;
    mq_arena *arena = &cabinet->frame_arena;
    mq_bundle_options options = {.skip_levels = MQ_CLAMP(start.level - rules->first_level, 0,
                                                         session->bundle->content.level_count - 1)};
    mq_buffer overrides = {.arena = arena};
    for (const mq_key *key = rules->settings ? rules->settings->sections[0].keys : NULL;
         key && key->name; key++) {
        *(mq_override *)mq_buffer_extend(&overrides, sizeof(mq_override)) = (mq_override){
            key->name, mq_store_setting(&cabinet->store, rules, key->name), "options"};
        options.override_count++;
    }
    options.overrides = (const void *)overrides.data;
    mq_level_files levels = {0};
    if (start.path &&
        !mq_level_files_read(cabinet->platform->files, arena, start.path, &levels, errors))
        return NULL;
    options.custom = levels.items;
    options.custom_count = levels.count;
    return mq_bundle_load(arena, rules, &(mq_files){session, read_session_file}, options, errors);
}

bool mq_start_run(Cabinet *cabinet, Start start)
{
    Session *session = &cabinet->session;
    mq_errors errors = {.arena = &cabinet->frame_arena};
    const mq_rules *rules = session->game->rules;
    /* Another mode, such as an endless one, has levels of its own. */
    const mq_key *mode = rules->settings ? mq_schema_find_key(rules->settings, "mode") : NULL;
    if (mode && (start.path || start.is_chosen))
        mq_store_set_setting(&cabinet->store, rules, mode->name, mode->fallback);
    const mq_bundle *bundle = load_bundle(cabinet, start, &errors);
    if (!bundle) {
        mq_alert_errors(cabinet, "The level cannot be played", &errors);
        return false;
    }
    mq_run_label label = {.seed = start.has_seed ? start.seed : cabinet->options.seed};
    if (cabinet->options.overlay &&
        !mq_bundle_is_shipped(bundle, cabinet->library, &cabinet->frame_arena))
        label.aids = MQ_AID_CHANGED_DATA;
    if (!mq_start_run_on(cabinet, bundle, label, start.has_seed || cabinet->options.has_seed))
        return false;
    mq_str_store(session->custom_path, sizeof session->custom_path, mq_str_from(start.path));
    return true;
}

/* On the run's own content, unless another mode has been chosen since it began. */
void mq_retry_run(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    mq_arena *arena = &cabinet->frame_arena;
    const mq_bundle *bundle = mq_run_bundle(session->run);
    const char *path = mq_str_copy(arena, mq_str_from(session->custom_path));
    const char *mode = mq_store_setting(&cabinet->store, bundle->rules, "mode");
    give_up_run(cabinet);
    if (mode && strcmp(mode, mq_bundle_setting(arena, bundle, "mode")) != 0) {
        mq_start_run(cabinet, (Start){0});
        return;
    }
    if (session->game->view->retries_level)
        bundle = mq_bundle_from_level(arena, bundle, mq_run_head(session->run)->level);
    /* A ghost that was chosen, not found, is raced again. */
    bool racing = session->ghost.chosen;
    mq_run *rival = racing ? session->ghost.run : NULL;
    if (racing)
        session->ghost.run = NULL;
    if (mq_start_run_on(cabinet, bundle, *mq_run_label_of(session->run), session->keeps_seed))
        mq_str_store(session->custom_path, sizeof session->custom_path, mq_str_from(path));
    if (racing) {
        mq_set_ghost(cabinet, rival);
        session->ghost.chosen = true;
    }
}
