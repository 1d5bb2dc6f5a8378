#include "runs.h"

#include "marquee/store/links.h"

#include "cabinet/session/start.h"

#include <string.h>

enum { LITTLE_REWIND_TICKS = 3 * MQ_TICKS_PER_SECOND };

static const mq_rules *open_rules(const Shell *shell)
{
    return mq_model_game(&shell->model)->rules;
}

static bool is_upright(const Shell *shell)
{
    return mq_canvas_viewport(shell->equipment.canvas).shape == MQ_SHAPE_UPRIGHT;
}

/* With the player's run among them, as it stands. */
static StoredSaves current_saves(Shell *shell)
{
    Session *session = &shell->model.session;
    mq_play_save(&session->play, &session->open);
    return mq_store_saves(shell->equipment.store, open_rules(shell)->id, shell->equipment.frame);
}

void mq_adopt_run(Shell *shell, mq_run *run, Origin origin)
{
    const char *mode = mq_bundle_setting(shell->equipment.frame, mq_run_bundle(run), "mode");
    if (mode)
        mq_store_set_setting(shell->equipment.store, open_rules(shell), "mode", mode);
    mq_session_play(&shell->model.session, run, origin);
    mq_stack_go_to(&shell->stack, SCREEN_PLAY);
}

bool mq_begin_run(Shell *shell, const mq_bundle *bundle, const uint64_t *seed, Origin origin)
{
    mq_errors errors = mq_frame_errors(shell);
    mq_run *run = mq_start_run(&shell->model.session.open, bundle, seed, &errors);
    if (!run) {
        mq_alert_errors(&shell->notices, "The run cannot start", &errors);
        return false;
    }
    origin.keeps_seed = seed != NULL;
    mq_adopt_run(shell, run, origin);
    shell->model.session.play.count_in = 0;
    return true;
}

/* ---- Continuing ---- */

static bool continue_save(Shell *shell, const StoredSave *save, mq_errors *errors)
{
    mq_run *run =
        mq_store_load_save(shell->equipment.store, open_rules(shell), save->folder, errors);
    if (!run)
        return false;
    uint64_t today = (uint64_t)mq_day_of(mq_today(&shell->equipment));
    mq_adopt_run(shell, run,
                 (Origin){.aside = save->aside, .keeps_seed = mq_run_label_of(run)->seed == today});
    shell->model.session.play.has_been_saved = true;
    return true;
}

/* The latest that can be played, unless one is named. */
void mq_apply_continue(Shell *shell, const Command *command)
{
    mq_errors errors = mq_frame_errors(shell);
    StoredSaves saves = current_saves(shell);
    MQ_EACH (const StoredSave, save, saves)
        if ((!command->text || strcmp(save->folder, command->text) == 0) &&
            continue_save(shell, save, &errors))
            return;
    if (shell->equipment.store->damage[0])
        return;
    if (errors.count)
        mq_alert_errors(&shell->notices, "The saved run cannot be played", &errors);
    else
        mq_alert(&shell->notices, "No saved game", "There is no run to continue.");
}

bool mq_resume_course(Shell *shell, const mq_bundle *bundle, const uint64_t *seed)
{
    mq_errors ignored = mq_frame_errors(shell);
    StoredSaves saves = current_saves(shell);
    MQ_EACH (const StoredSave, save, saves) {
        const mq_run_summary *summary = &save->summary;
        if (save->aside && !(summary->label.aids & MQ_AID_TAKEN_OVER) &&
            summary->course == mq_bundle_course(bundle, seed ? *seed : summary->label.seed) &&
            continue_save(shell, save, &ignored)) {
            shell->model.session.play.origin.keeps_seed = seed != NULL;
            return true;
        }
    }
    return false;
}

/* ---- Giving up ---- */

static void give_up_save(Shell *shell, const StoredSave *save)
{
    Store *store = shell->equipment.store;
    Session *session = &shell->model.session;
    mq_errors ignored = mq_frame_errors(shell);
    mq_run *run = mq_store_load_save(store, open_rules(shell), save->folder, &ignored);
    bool gone = run && mq_store_give_up(store, run);
    if (gone && session->play.run &&
        mq_run_label_of(session->play.run)->id == mq_run_label_of(run)->id &&
        mq_run_label_of(session->play.run)->aids == mq_run_label_of(run)->aids) {
        mq_play_end(&session->play);
        mq_session_put_away(session);
        mq_stack_clear(&shell->stack);
    }
    mq_run_free(run);
}

static const char *describe(Shell *shell, const StoredSave *save)
{
    return mq_format(shell->equipment.frame,
                     "Your run at level %d, with a score of %d, will be given up. It stays among "
                     "the recent replays.",
                     save->summary.level, save->summary.score);
}

void mq_apply_give_up(Shell *shell, const Command *command)
{
    StoredSaves saves = current_saves(shell);
    bool was_playing = shell->model.session.play.run != NULL;
    MQ_EACH (const StoredSave, save, saves) {
        if (strcmp(save->folder, command->text) != 0)
            continue;
        if (command->asks)
            mq_ask_player(&shell->notices,
                          (Question){.title = "Give up this run?",
                                     .text = describe(shell, save),
                                     .offers = {{"Give up", {CMD_GIVE_UP, save->folder}}},
                                     .danger = true});
        else
            give_up_save(shell, save);
    }
    if (was_playing && !shell->model.session.play.run)
        mq_send(&shell->commands, (Command){.kind = CMD_ENTER, .on = true});
}

/* ---- Starting ---- */

/* A new game takes the place of the latest run of its mode that is not aside. False while the
 * player is being asked. */
static bool make_way(Shell *shell, const mq_bundle *bundle, Start start)
{
    const char *mode = mq_table_of(shell->equipment.frame, bundle).mode;
    StoredSaves saves = current_saves(shell);
    MQ_EACH (const StoredSave, save, saves) {
        const char *saved_mode = save->summary.mode[0] ? save->summary.mode : NULL;
        if (save->aside || strcmp(mq_table_for(bundle->rules, saved_mode, NULL).mode, mode) != 0)
            continue;
        if (start.agreed) {
            if (save->summary.label.id == start.replaces)
                give_up_save(shell, save);
            continue;
        }
        start.agreed = true;
        start.replaces = save->summary.label.id;
        mq_ask_player(&shell->notices,
                      (Question){.title = "Start a new run?",
                                 .text = describe(shell, save),
                                 .offers = {{"New run", {CMD_START, .start = start}},
                                            {"Continue it", {CMD_CONTINUE, save->folder}}},
                                 .danger = true});
        return false;
    }
    return true;
}

/* A mode such as an endless one has no levels to choose among. */
static void choose_mode_with_levels(Shell *shell, bool custom)
{
    const mq_rules *rules = open_rules(shell);
    if (custom || !mq_game_campaign(&shell->model.session.open)[0])
        mq_store_set_setting(shell->equipment.store, rules, "mode",
                             mq_table_for(rules, NULL, NULL).mode);
}

void mq_apply_start(Shell *shell, const Command *command)
{
    Start start = command->start;
    if (start.daily)
        start.seed = (uint64_t)mq_day_of(mq_today(&shell->equipment));
    else if (!start.has_seed)
        start.seed = shell->options.seed;
    const uint64_t *seed =
        start.daily || start.has_seed || shell->options.has_seed ? &start.seed : NULL;
    if (start.in_daily_mode)
        mq_store_set_setting(shell->equipment.store, open_rules(shell), "mode",
                             mq_daily_mode(open_rules(shell)));
    if (command->text || start.has_level)
        choose_mode_with_levels(shell, command->text != NULL);

    mq_errors errors = mq_frame_errors(shell);
    Course course = {.level = start.level, .path = command->text, .upright = is_upright(shell)};
    const mq_bundle *bundle = mq_course_load(&shell->model.session.open, course, &errors);
    if (!bundle) {
        mq_alert_errors(&shell->notices, "The level cannot be played", &errors);
        return;
    }
    const char *own = mq_disk_path(shell->equipment.store->disk, shell->equipment.frame, "levels");
    Origin origin = {.aside = seed || command->text || start.has_level,
                     .is_own = mq_str_starts_with(mq_str_from(command->text), own)};
    if (command->text && strlen(command->text) < sizeof origin.path)
        mq_str_store(origin.path, sizeof origin.path, mq_str_from(command->text));
    if (!(start.resumes && mq_resume_course(shell, bundle, seed)) &&
        (origin.aside || make_way(shell, bundle, start)))
        mq_begin_run(shell, bundle, seed, origin);
}

/* A name in the levels folder, with or without its extension, or else a path or a link. */
void mq_apply_start_named(Shell *shell, const Command *command)
{
    mq_arena *arena = shell->equipment.frame;
    const char *folder = mq_disk_path(shell->equipment.store->disk, arena, "levels");
    const char *name = mq_str_copy(arena, mq_str_trim(mq_str_from(command->text)));
    const char *paths[] = {mq_format(arena, "%s/%s", folder, name),
                           mq_format(arena, "%s/%s.pinfo", folder, name), name};
    for (int i = 0; name[0] && i < MQ_COUNT(paths); i++) {
        if (mq_path_inspect(shell->equipment.platform->files, paths[i]).kind != MQ_PATH_MISSING) {
            mq_send(&shell->commands, (Command){.kind = CMD_START, .text = paths[i]});
            return;
        }
    }
    if (mq_is_link(mq_str_from(name)))
        mq_send(&shell->commands, (Command){.kind = CMD_OPEN_PATH, .text = name});
    else
        mq_alert(&shell->notices, "Level not found",
                 mq_format(arena, "There is no level called '%s' in %s/", name, folder));
}

/* ---- Again ---- */

/* A run on the built-in levels is retried on them as they are today. Any other keeps its own. */
static const mq_bundle *bundle_to_retry(Shell *shell, mq_errors *errors)
{
    const Session *session = &shell->model.session;
    const Play *play = &session->play;
    const mq_bundle *bundle = mq_run_bundle(play->run);
    int level = session->open.game->view->retries_level && !mq_invents_levels(bundle)
                    ? mq_run_head(play->run)->level
                    : bundle->content.first_level;
    if (bundle->content.custom || play->ghost.chosen || play->origin.challenge.given ||
        mq_run_label_of(play->run)->aids & MQ_AID_CHANGED_DATA)
        return mq_bundle_from_level(shell->equipment.frame, bundle, level);
    return mq_course_load(&session->open,
                          (Course){.level = level, .like = bundle, .upright = is_upright(shell)},
                          errors);
}

void mq_apply_retry(Shell *shell, const Command *command)
{
    if (command->asks) {
        mq_ask_player(&shell->notices, (Question){.title = "Start again?",
                                                  .text = "This run will be given up.",
                                                  .offers = {{"Start again", {CMD_RETRY}}}});
        return;
    }
    Session *session = &shell->model.session;
    Play *play = &session->play;
    const char *mode = mq_store_setting(shell->equipment.store, open_rules(shell), "mode");
    const char *played = mq_table_of(shell->equipment.frame, mq_run_bundle(play->run)).mode;
    if (mode && strcmp(mode, played) != 0) {
        mq_apply_start(shell, &(Command){.kind = CMD_START});
        return;
    }
    mq_errors errors = mq_frame_errors(shell);
    const mq_bundle *bundle = bundle_to_retry(shell, &errors);
    uint64_t seed = mq_run_label_of(play->run)->seed;
    mq_run *run = bundle ? mq_start_run(&session->open, bundle,
                                        play->origin.keeps_seed ? &seed : NULL, &errors)
                         : NULL;
    if (!run) {
        mq_alert_errors(&shell->notices, "The run cannot start", &errors);
        return;
    }
    /* A ghost that was chosen, not found, is raced again. */
    Ghost rival = play->ghost.chosen ? play->ghost : (Ghost){0};
    Origin origin = play->origin;
    if (rival.chosen)
        play->ghost = (Ghost){0};
    if (mq_play_is_under_way(play) && mq_store_give_up(shell->equipment.store, play->run))
        mq_play_end(play);
    mq_adopt_run(shell, run, origin);
    play->count_in = 0;
    if (rival.chosen)
        mq_play_race(play, rival);
}

void mq_apply_rewind(Shell *shell, const Command *command)
{
    Session *session = &shell->model.session;
    if (command->kind == CMD_RETRY_LEVEL
            ? !mq_play_rewind_level(&session->play, &session->open)
            : !mq_play_rewind(&session->play, &session->open, LITTLE_REWIND_TICKS)) {
        mq_toast(&shell->notices, CANNOT_REWIND);
        return;
    }
    mq_play_count_in(&session->play);
    mq_stack_go_to(&shell->stack, SCREEN_PLAY);
}
