#include "navigation.h"

#include "cabinet/screens/news.h"

static void show_launcher_or_end(Shell *shell)
{
    /* A page that is closed has nothing to go back to, so a browser always has the launcher. */
    if (shell->model.in_browser && shell->model.program->games.count > 1) {
        shell->options = (mq_cabinet_options){.overlay = shell->options.overlay};
        shell->stack.has_launcher = true;
    }
    shell->done = !shell->stack.has_launcher;
    mq_stack_clear(&shell->stack);
}

void mq_close_game(Shell *shell)
{
    mq_session_close(&shell->model.session);
    show_launcher_or_end(shell);
}

bool mq_reach_game(Shell *shell, const mq_game *game)
{
    Model *model = &shell->model;
    OpenGame *open = &model->session.open;
    if (open->game == game)
        return true;
    if (!mq_assets_ready(mq_library_assets(shell->equipment.library, game->rules->id))) {
        model->awaited = game;
        if (mq_stack_top(&shell->stack) != SCREEN_LOADING || !shell->stack.count)
            mq_stack_push(&shell->stack, SCREEN_LOADING);
        return false;
    }
    mq_errors errors = mq_frame_errors(shell);
    mq_session_close(&model->session);
    mq_stack_clear(&shell->stack);
    if (!mq_game_open(open, game, &shell->equipment, &shell->host, &errors)) {
        mq_alert_errors(&shell->notices, "The game's data has an error", &errors);
        return false;
    }
    mq_latch_set_scheme(open->latch, model->scheme);
    model->last_game = (int)(game - model->program->games.items);
    return true;
}

void mq_apply_open_game(Shell *shell, const Command *command)
{
    mq_reach_game(shell, &shell->model.program->games.items[command->number]);
}

mq_run *mq_leave_viewer(Shell *shell)
{
    while (mq_stack_scene(&shell->stack) == SCREEN_REPLAY)
        mq_stack_pop(&shell->stack);
    return mq_session_stop_watching(&shell->model.session);
}

void mq_apply_show(Shell *shell, const Command *command)
{
    if (mq_model_game(&shell->model) || !mq_screen_kind(command->screen)->needs_game)
        mq_stack_push(&shell->stack, command->screen);
}

/* A run or a title is left by a command of its own, which saves or asks first. */
void mq_apply_back(Shell *shell, const Command *command)
{
    (void)command;
    ScreenId top = mq_stack_top(&shell->stack);
    if (top == SCREEN_REPLAY)
        mq_run_free(mq_leave_viewer(shell));
    else if (top != SCREEN_PLAY && top != SCREEN_TITLE)
        mq_stack_pop(&shell->stack);
}

void mq_apply_quit(Shell *shell, const Command *command)
{
    shell->done = !command->asks;
    if (command->asks)
        mq_ask_player(&shell->notices, (Question){.title = "Leave the arcade?",
                                                  .text = "Your runs and scores are saved.",
                                                  .offers = {{"Quit", {CMD_QUIT}}}});
}

static bool is_name_due(const Shell *shell)
{
    const Session *session = &shell->model.session;
    return session->owes_name && !session->name_declined && mq_has_unnamed_score(&shell->model);
}

/* A guest who has made a table is asked for a name before going. */
static bool held_up_for_name(Shell *shell, CommandKind kind)
{
    if (!is_name_due(shell))
        return false;
    shell->after_name = (Command){.kind = kind};
    if (mq_stack_top(&shell->stack) != SCREEN_NAME)
        mq_stack_push(&shell->stack, SCREEN_NAME);
    return true;
}

void mq_apply_leave(Shell *shell, const Command *command)
{
    (void)command;
    if (!held_up_for_name(shell, CMD_LEAVE))
        mq_close_game(shell);
}

void mq_apply_title(Shell *shell, const Command *command)
{
    if (!mq_model_game(&shell->model)->view->has_title) {
        mq_apply_leave(shell, command);
    } else if (!held_up_for_name(shell, CMD_TITLE)) {
        mq_session_put_away(&shell->model.session);
        mq_stack_go_to(&shell->stack, SCREEN_TITLE);
        mq_ui_forget_focus(shell->ui); /* so that it can offer the save first */
    }
}

/* A game that is opened by its name has no card, so its own page offers the save. */
void mq_apply_enter(Shell *shell, const Command *command)
{
    const mq_cabinet_options *options = &shell->options;
    const mq_game *game = mq_model_game(&shell->model);
    if (options->game == game && (options->has_level || options->has_seed || options->file))
        mq_send(&shell->commands,
                (Command){.kind = CMD_START,
                          .text = options->file,
                          .start = {.has_level = options->has_level, .level = options->level}});
    else if (game->view->has_title)
        mq_apply_title(shell, command);
    else if (shell->model.records.game.saves.count && (options->game || command->on))
        mq_stack_push(&shell->stack, SCREEN_GAME);
    else
        mq_send(&shell->commands, (Command){.kind = CMD_START});
}

void mq_apply_full_menu(Shell *shell, const Command *command)
{
    (void)command;
    const Session *session = &shell->model.session;
    mq_stack_push(&shell->stack, !session->play.run || session->viewer.run    ? SCREEN_GAME
                                 : mq_is_over(mq_run_head(session->play.run)) ? SCREEN_END
                                                                              : SCREEN_PAUSE);
}

/* What Esc does in play, and how a run's end menu comes. */
void mq_apply_pause(Shell *shell, const Command *command)
{
    Session *session = &shell->model.session;
    if (mq_stack_top(&shell->stack) != SCREEN_PLAY)
        return;
    if (mq_play_is_final(&session->play, &session->open)) {
        mq_apply_leave(shell, command);
    } else if (mq_is_over(mq_run_head(session->play.run))) {
        session->play.end_shown = true;
        mq_stack_push(&shell->stack, SCREEN_END);
        if (is_name_due(shell))
            mq_stack_push(&shell->stack, SCREEN_NAME);
    } else {
        mq_stack_push(&shell->stack, SCREEN_PAUSE);
        mq_play_menu_sound(&shell->equipment, "back");
        mq_play_save(&session->play, &session->open);
    }
}

void mq_apply_resume(Shell *shell, const Command *command)
{
    (void)command;
    mq_stack_go_to(&shell->stack, SCREEN_PLAY);
}

void mq_apply_step_away(Shell *shell, const Command *command)
{
    (void)command;
    Session *session = &shell->model.session;
    session->viewer.transport.paused = true;
    if (mq_stack_top(&shell->stack) == SCREEN_PLAY && !mq_is_over(mq_run_head(session->play.run)))
        mq_stack_push(&shell->stack, SCREEN_PAUSE);
    mq_play_save(&session->play, &session->open);
}
