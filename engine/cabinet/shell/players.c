#include "players.h"

#include "store/players.h"

#include <string.h>

void mq_recover(Shell *shell)
{
    MQ_EACH (const mq_game, game, shell->model.program->games)
        mq_store_recover(shell->equipment.store, game->rules, mq_today(&shell->equipment));
}

/* One that is under way has been saved for the player before, and is left. One that is over stays
 * on the screen, but earns the new player nothing. Any other has not begun, and is theirs. */
static void hand_over_run(Shell *shell)
{
    Session *session = &shell->model.session;
    Play *play = &session->play;
    mq_run_label *label = mq_run_label_of(play->run);
    if (mq_play_has_begun(play) && !mq_is_over(mq_run_head(play->run))) {
        mq_play_end(play);
        mq_session_put_away(session);
        mq_stack_clear(&shell->stack);
        mq_send(&shell->commands, (Command){.kind = CMD_ENTER, .on = true});
    } else if (mq_is_over(mq_run_head(play->run))) {
        label->aids |= MQ_AID_TAKEN_OVER;
        play->origin.aside = true;
    } else {
        label->id = mq_entropy(&shell->equipment);
        label->aids &= ~(unsigned)(MQ_AID_REWOUND | MQ_AID_SLOWED);
        play->has_been_saved = false;
        play->settlement = (Settlement){0};
    }
}

static void switch_player(Shell *shell, const char *name, bool takes_guests)
{
    Session *session = &shell->model.session;
    Store *store = shell->equipment.store;
    Player before = store->player;
    bool keeps_run = takes_guests && mq_store_is_guest(store);
    mq_play_save(&session->play, &session->open);
    mq_store_log_in(store, name, mq_entropy(&shell->equipment));
    if (takes_guests)
        mq_store_take_guests(store);
    mq_recover(shell);
    if (session->play.run && !keeps_run && strcmp(before.id, store->player.id) != 0)
        hand_over_run(shell);
    if (session->play.run)
        mq_play_sign(&session->play, &session->open);
    session->owes_name = false;
}

void mq_apply_log_in(Shell *shell, const Command *command)
{
    Session *session = &shell->model.session;
    Store *store = shell->equipment.store;
    const char *name = mq_str_copy(shell->equipment.frame, mq_str_trim(mq_str_from(command->text)));
    mq_play_save(&session->play, &session->open);
    if (command->guests != GUESTS_OFFERED_IF_NEW || !name[0] || !mq_store_is_guest(store) ||
        mq_store_find_player(store, name) || !mq_store_guest_has_earned(store)) {
        switch_player(shell, name, command->guests == GUESTS_TAKEN);
        return;
    }
    mq_ask_player(
        &shell->notices,
        (Question){
            .title = "Keep your progress?",
            .text = mq_format(
                shell->equipment.frame,
                "The guest's runs, stars, coins and scores can go to %s, or stay with the guest.",
                name),
            .offers = {{"Keep it", {CMD_LOG_IN, name, .guests = GUESTS_TAKEN}},
                       {"Start fresh", {CMD_LOG_IN, name, .guests = GUESTS_LEFT}}}});
}

void mq_apply_give_name(Shell *shell, const Command *command)
{
    if (mq_stack_top(&shell->stack) == SCREEN_NAME)
        mq_stack_pop(&shell->stack);
    if (command->text)
        switch_player(shell, command->text, true);
    shell->model.session.name_declined = !command->text;
    mq_send(&shell->commands, shell->after_name);
    shell->after_name = (Command){.kind = CMD_NONE};
}

void mq_apply_rename(Shell *shell, const Command *command)
{
    Session *session = &shell->model.session;
    if (!mq_store_rename(shell->equipment.store, command->player.id, command->text))
        mq_alert(&shell->notices, "That name is taken", "Another player already has it.");
    else if (session->play.run)
        mq_play_sign(&session->play, &session->open);
}

void mq_apply_delete_player(Shell *shell, const Command *command)
{
    if (strcmp(command->player.id, shell->equipment.store->player.id) == 0)
        switch_player(shell, "", false);
    mq_store_delete_player(shell->equipment.store, command->player.id);
}
