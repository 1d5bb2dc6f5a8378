#include "apply.h"

#include "deeds.h"
#include "navigation.h"
#include "opening.h"
#include "players.h"
#include "runs.h"
#include "scenes.h"
#include "sharing.h"
#include "transfer.h"
#include "watching.h"

#include "cabinet/input/bindings.h"

#include <string.h>

/* ---- The commands that only set something ---- */

static void apply_alert(Shell *shell, const Command *command)
{
    mq_str text = mq_str_from(command->text);
    const char *title = mq_str_copy(shell->equipment.frame, mq_str_cut(&text, '\n'));
    Offer login = {command->offers_login ? "Log in" : NULL, mq_show(SCREEN_PROFILES)};
    mq_ask_player(&shell->notices,
                  (Question){.title = title, .text = text.data, .offers = {login}});
}

static void apply_answer(Shell *shell, const Command *command)
{
    mq_send(&shell->commands, mq_answer_alert(&shell->notices, command->number));
    if (mq_stack_top(&shell->stack) == SCREEN_PLAY)
        mq_play_count_in(&shell->model.session.play);
}

static void apply_preferences(Shell *shell, const Command *command)
{
    shell->model.preferences = command->preferences;
}

static void apply_pick_file(Shell *shell, const Command *command)
{
    (void)command;
    shell->equipment.platform->pick_file(shell->equipment.platform->self);
}

static void apply_setting(Shell *shell, const Command *command)
{
    mq_store_set_setting(shell->equipment.store, mq_model_game(&shell->model)->rules,
                         command->setting->name, command->text);
}

static void apply_bindings(Shell *shell, const Command *command)
{
    const mq_game *game = mq_model_game(&shell->model);
    *mq_latch_bindings(shell->model.session.open.latch) = command->bindings;
    mq_keep_bindings(shell->equipment.store, game->rules->id, game->view->controls,
                     &command->bindings);
    mq_play_menu_sound(&shell->equipment, "press");
}

static void apply_press(Shell *shell, const Command *command)
{
    shell->model.session.play.presses |= MQ_BUTTON(command->number);
}

static void apply_menu_up(Shell *shell, const Command *command)
{
    shell->model.session.play.menu_up = command->on;
}

static void apply_hold_rewind(Shell *shell, const Command *command)
{
    shell->model.session.play.rewind_touched = command->on;
}

static void apply_steer(Shell *shell, const Command *command)
{
    shell->model.session.viewer.transport = command->transport;
}

/* ---- Every command ---- */

typedef enum Need { ANYWHERE, IN_GAME, IN_RUN, IN_REPLAY } Need;

static const struct {
    void (*apply)(Shell *shell, const Command *command);
    Need need;
    bool light; /* it changes no screen and nothing that is stored, and may come in any frame */
} handlers[CMD_COUNT] = {
    [CMD_SHOW] = {mq_apply_show, ANYWHERE},
    [CMD_BACK] = {mq_apply_back, ANYWHERE},
    [CMD_QUIT] = {mq_apply_quit, ANYWHERE},
    [CMD_ALERT] = {apply_alert, ANYWHERE},
    [CMD_ANSWER] = {apply_answer, ANYWHERE},
    [CMD_SET_PREFERENCES] = {apply_preferences, ANYWHERE, .light = true},
    [CMD_STEP_AWAY] = {mq_apply_step_away, ANYWHERE},
    [CMD_OPEN_GAME] = {mq_apply_open_game, ANYWHERE},
    [CMD_OPEN_PATH] = {mq_apply_open_path, ANYWHERE},
    [CMD_OPEN_ADDRESS] = {mq_apply_open_address, ANYWHERE},
    [CMD_PICK_FILE] = {apply_pick_file, ANYWHERE},
    [CMD_LOG_IN] = {mq_apply_log_in, ANYWHERE},
    [CMD_RENAME] = {mq_apply_rename, ANYWHERE},
    [CMD_DELETE_PLAYER] = {mq_apply_delete_player, ANYWHERE},
    [CMD_COPY] = {mq_apply_copy, ANYWHERE},
    [CMD_OPEN_EDITOR] = {mq_apply_open_editor, ANYWHERE},
    [CMD_SHARE_DAILIES] = {mq_apply_share_dailies, ANYWHERE},
    [CMD_EXPORT] = {mq_apply_export, ANYWHERE},
    [CMD_IMPORT] = {mq_apply_import, ANYWHERE},
    [CMD_PROBE] = {mq_apply_probe, ANYWHERE, .light = true},
    [CMD_JOIN] = {mq_apply_join, ANYWHERE},
    [CMD_LEAVE_SERVER] = {mq_apply_leave_server, ANYWHERE},
    [CMD_LIST] = {mq_apply_list, ANYWHERE, .light = true},
    [CMD_REPORT] = {mq_apply_report, ANYWHERE},

    [CMD_ENTER] = {mq_apply_enter, IN_GAME},
    [CMD_TITLE] = {mq_apply_title, IN_GAME},
    [CMD_LEAVE] = {mq_apply_leave, IN_GAME},
    [CMD_FULL_MENU] = {mq_apply_full_menu, IN_GAME},
    [CMD_GIVE_NAME] = {mq_apply_give_name, IN_GAME},
    [CMD_START] = {mq_apply_start, IN_GAME},
    [CMD_START_NAMED] = {mq_apply_start_named, IN_GAME},
    [CMD_CONTINUE] = {mq_apply_continue, IN_GAME},
    [CMD_GIVE_UP] = {mq_apply_give_up, IN_GAME},
    [CMD_WATCH_STORED] = {mq_apply_watch_stored, IN_GAME},
    [CMD_SET_SETTING] = {apply_setting, IN_GAME},
    [CMD_SET_BINDINGS] = {apply_bindings, IN_GAME},
    [CMD_EDIT_COPY] = {mq_apply_edit_copy, IN_GAME},
    [CMD_SHARE_LEVELS] = {mq_apply_share_levels, IN_GAME},
    [CMD_WATCH_SHARED] = {mq_apply_fetch, IN_GAME, .light = true},
    [CMD_RACE_SHARED] = {mq_apply_fetch, IN_GAME, .light = true},
    [CMD_PLAY_SHARED] = {mq_apply_fetch, IN_GAME, .light = true},
    [CMD_SHOW_RANKS] = {mq_apply_show_ranks, IN_GAME},

    [CMD_PAUSE] = {mq_apply_pause, IN_RUN},
    [CMD_RESUME] = {mq_apply_resume, IN_RUN},
    [CMD_RETRY] = {mq_apply_retry, IN_RUN},
    [CMD_RETRY_LEVEL] = {mq_apply_rewind, IN_RUN},
    [CMD_REWIND_A_LITTLE] = {mq_apply_rewind, IN_RUN},
    [CMD_SHOW_ME] = {mq_apply_show_me, IN_RUN},
    [CMD_WATCH] = {mq_apply_watch, IN_RUN},
    [CMD_PRESS] = {apply_press, IN_RUN, .light = true},
    [CMD_MENU_UP] = {apply_menu_up, IN_RUN, .light = true},
    [CMD_HOLD_REWIND] = {apply_hold_rewind, IN_RUN, .light = true},
    [CMD_CHALLENGE] = {mq_apply_challenge, IN_RUN},
    [CMD_KEEP_LEVELS] = {mq_apply_keep_levels, IN_RUN},
    [CMD_PUBLISH] = {mq_apply_publish, IN_RUN},

    [CMD_STEER] = {apply_steer, IN_REPLAY, .light = true},
    [CMD_TAKE_OVER] = {mq_apply_take_over, IN_REPLAY},
    [CMD_RACE] = {mq_apply_race, IN_REPLAY},
    [CMD_DOWNLOAD] = {mq_apply_download, IN_REPLAY},
    [CMD_SHARE_REPLAY] = {mq_apply_share_replay, IN_REPLAY},
};

static bool can_apply(const Session *session, CommandKind kind)
{
    const bool met[] = {[ANYWHERE] = true,
                        [IN_GAME] = session->open.game != NULL,
                        [IN_RUN] = session->play.run && !session->viewer.run,
                        [IN_REPLAY] = session->viewer.run != NULL};
    return handlers[kind].apply && met[handlers[kind].need];
}

/* The title shows the levels of the campaign that the settings choose. */
static void follow_campaign(Shell *shell)
{
    Session *session = &shell->model.session;
    mq_errors ignored = mq_frame_errors(shell);
    if (session->open.game && !mq_session_run(session) &&
        strcmp(mq_game_campaign(&session->open), mq_bundle_campaign(session->open.bundle)) != 0 &&
        mq_game_reload(&session->open, &ignored))
        mq_session_show(session);
}

static void read_records(Shell *shell)
{
    Model *model = &shell->model;
    if (!shell->records_stale)
        return;
    shell->records_stale = false;
    follow_campaign(shell);
    mq_online_refresh(&model->online, &shell->equipment, model->session.play.run);
    unsigned reads = mq_screen_kind(mq_stack_top(&shell->stack))->reads;
    if (mq_stack_scene(&shell->stack) == SCREEN_LAUNCHER)
        reads |= READS_EVERY_GAME;
    mq_records_read(&model->records, &shell->equipment, model->program->games, &model->session.open,
                    reads);
}

static void move_commands(Commands *from, Commands *to)
{
    MQ_EACH (const Command, command, from->queue)
        mq_send(to, *command);
    from->queue.count = 0;
    mq_arena_clear(&from->arena);
}

/* Backing out of the loading screen gives up the wait. */
static void hear_from_awaited(Shell *shell)
{
    const mq_game *awaited = shell->model.awaited;
    bool waiting = awaited && mq_stack_top(&shell->stack) == SCREEN_LOADING && shell->stack.count;
    if (waiting &&
        !mq_assets_ready(mq_library_assets(shell->equipment.library, awaited->rules->id)))
        return;
    if (waiting)
        mq_stack_pop(&shell->stack);
    else
        shell->held.queue.count = 0;
    move_commands(&shell->held, &shell->commands);
    shell->model.awaited = NULL;
}

static void apply_first(Shell *shell)
{
    Model *model = &shell->model;
    Command command = shell->commands.queue.items[0];
    const mq_game *awaited = model->awaited;
    MQ_POOL_REMOVE(shell->commands.queue, 0);
    if (!can_apply(&model->session, command.kind))
        return;
    if (handlers[command.kind].light) {
        handlers[command.kind].apply(shell, &command);
        return;
    }
    mq_play_finish_storing(&model->session.play, &model->session.open);
    mq_hear_of_settlement(shell);
    read_records(shell);
    handlers[command.kind].apply(shell, &command);
    shell->records_stale = shell->preferences_due = true;
    if (model->awaited != awaited) {
        shell->held.queue.count = 0;
        mq_send(&shell->held, command);
        move_commands(&shell->commands, &shell->held);
    }
}

bool mq_apply_commands(Shell *shell)
{
    Model *model = &shell->model;
    hear_from_awaited(shell);
    bool any = shell->commands.queue.count > 0;
    while (shell->commands.queue.count && !shell->done)
        apply_first(shell);
    mq_arena_clear(&shell->commands.arena);

    /* With its last screen gone, and anything that it had to say heard, a game is closed. */
    bool bare = !shell->stack.count ||
                (mq_model_game(model) && mq_stack_top(&shell->stack) == SCREEN_LAUNCHER);
    if (bare && !model->alert.up && !model->awaited && !shell->done && !model->posing) {
        mq_close_game(shell);
        shell->records_stale = any = true;
    }
    if (mq_stack_top(&shell->stack) != SCREEN_PLAY)
        mq_notes_write(&model->session.open.notes);
    read_records(shell);
    return any;
}
