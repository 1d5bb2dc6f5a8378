#include "watching.h"

#include "navigation.h"
#include "runs.h"
#include "transfer.h"

static void open_viewer(Shell *shell, mq_run *run, const mq_bot *bot)
{
    mq_run_free(mq_leave_viewer(shell));
    mq_session_watch(&shell->model.session, run, bot);
    mq_stack_push(&shell->stack, SCREEN_REPLAY);
}

void mq_watch(Shell *shell, mq_run *run, const mq_errors *errors)
{
    if (!run) {
        mq_alert_errors(&shell->notices, "The replay cannot be played", errors);
        return;
    }
    mq_run_seek(run, 0);
    open_viewer(shell, run, NULL);
}

void mq_apply_watch(Shell *shell, const Command *command)
{
    (void)command;
    mq_errors errors = mq_frame_errors(shell);
    mq_run *run = shell->model.session.play.run;
    mq_watch(shell, mq_run_branch(run, mq_run_head(run)->tick, &errors), &errors);
}

void mq_apply_watch_stored(Shell *shell, const Command *command)
{
    mq_errors errors = mq_frame_errors(shell);
    const mq_rules *rules = mq_model_game(&shell->model)->rules;
    mq_watch(shell, mq_store_open_replay(shell->equipment.store, rules, command->text, &errors),
             &errors);
}

/* The bot plays the player's own seed, so the run that it helps is ranked apart. */
void mq_apply_show_me(Shell *shell, const Command *command)
{
    (void)command;
    mq_errors errors = mq_frame_errors(shell);
    const mq_bot *bot = mq_model_game(&shell->model)->bot;
    mq_run *own = shell->model.session.play.run;
    const mq_bundle *bundle = mq_run_bundle(own);
    if (!mq_invents_levels(bundle))
        bundle = mq_bundle_from_level(shell->equipment.frame, bundle, mq_run_head(own)->level);
    mq_run *run = bot ? mq_run_new(bundle, *mq_run_label_of(own), &errors) : NULL;
    if (!run)
        return;
    if (!mq_is_over(mq_run_head(own)))
        mq_run_label_of(own)->aids |= MQ_AID_SHOWN;
    open_viewer(shell, run, bot);
}

void mq_apply_take_over(Shell *shell, const Command *command)
{
    (void)command;
    mq_run *run = mq_leave_viewer(shell);
    mq_run_label_of(run)->aids |= MQ_AID_TAKEN_OVER;
    mq_adopt_run(shell, run, (Origin){.aside = true});
}

void mq_apply_race(Shell *shell, const Command *command)
{
    (void)command;
    mq_run *rival = mq_leave_viewer(shell);
    if (mq_begin_run(shell, mq_run_bundle(rival), &mq_run_label_of(rival)->seed,
                     (Origin){.aside = true}))
        mq_play_race(&shell->model.session.play, mq_ghost_of(rival, true));
    else
        mq_run_free(rival);
}

void mq_apply_download(Shell *shell, const Command *command)
{
    (void)command;
    mq_arena *arena = shell->equipment.frame;
    Viewer *viewer = &shell->model.session.viewer;
    mq_hand_over_file(shell,
                      mq_format(arena, "%s-%s", mq_model_game(&shell->model)->rules->id,
                                mq_store_replay_name(arena, viewer->run)),
                      mq_viewer_encode(viewer, arena), "The replay is a file");
}
