#include "reloading.h"

#include "runs.h"

#include "cabinet/session/start.h"

static void restart_run(Shell *shell)
{
    Session *session = &shell->model.session;
    Play *play = &session->play;
    const mq_bundle *old = mq_run_bundle(play->run);
    Origin origin = play->origin;
    uint64_t seed = mq_run_label_of(play->run)->seed;
    Course course = {.level = mq_invents_levels(old) ? 0 : mq_run_head(play->run)->level,
                     .path = origin.path[0] ? origin.path : NULL,
                     .like = old,
                     .upright = mq_table_of(shell->equipment.frame, old).field[0]};
    mq_errors errors = mq_frame_errors(shell);
    const mq_bundle *bundle = mq_course_load(&session->open, course, &errors);
    if (!bundle) {
        mq_alert_errors(&shell->notices, "The level cannot be played", &errors);
        return;
    }
    mq_play_finish_storing(play, &session->open);
    /* One on changed data was only a trial of the edit before. */
    if (mq_run_label_of(play->run)->aids & MQ_AID_CHANGED_DATA && mq_play_is_under_way(play) &&
        mq_store_give_up(shell->equipment.store, play->run))
        mq_play_end(play);
    origin.aside = true;
    if (!mq_begin_run(shell, bundle, origin.keeps_seed ? &seed : NULL, origin) && !play->run) {
        mq_session_put_away(session);
        mq_stack_clear(&shell->stack);
    }
}

static void reload_game(Shell *shell)
{
    Session *session = &shell->model.session;
    mq_errors errors = mq_frame_errors(shell);
    if (!mq_game_reload(&session->open, &errors)) {
        mq_alert_errors(&shell->notices, "The old data is kept", &errors);
        return;
    }
    shell->model.alert.up = false;
    shell->records_stale = true;
    session->play.tracker.possible = 0; /* its list of achievements has gone */
    mq_session_show(session);
    mq_toast(&shell->notices, "Data reloaded");
    if (session->play.run && !session->viewer.run &&
        (!mq_run_bundle(session->play.run)->content.custom || session->play.origin.path[0]))
        restart_run(shell);
}

void mq_poll_overlay(Shell *shell)
{
    mq_games games = shell->model.program->games;
    mq_errors errors = mq_frame_errors(shell);
    mq_reload reload = mq_library_poll(shell->equipment.library, &errors);
    if (errors.count)
        mq_alert_errors(&shell->notices, "A file has an error", &errors);
    const mq_game *game = mq_games_find(games, mq_str_from(reload.id));
    if (!game || !reload.data)
        return;
    mq_demo_close(&shell->model.demos[game - games.items]);
    if (game == mq_model_game(&shell->model))
        reload_game(shell);
}
