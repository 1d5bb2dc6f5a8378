#include "answers.h"

#include "runs.h"
#include "watching.h"

#include "marquee/run/fairness.h"

enum { NO_CONTENT = 204, UNKNOWN_TOKEN = 401 };

/* Each of these is false if the answer is not what was asked for. */

static bool take_health(Shell *shell, const Answer *answer)
{
    Online *online = &shell->model.online;
    if (mq_json_member(answer->json, "queue"))
        mq_str_store(online->suggested, SERVER_BYTES, mq_str_from(online->joining.server));
    return true;
}

static bool take_token(Shell *shell, const Answer *answer)
{
    Online *online = &shell->model.online;
    const char *token =
        mq_json_string(shell->equipment.frame, mq_json_member(answer->json, "token"));
    if (!mq_is_token(token))
        return false;
    mq_str_store(online->joining.token, TOKEN_BYTES, mq_str_from(token));
    mq_store_set_account(shell->equipment.store, online->joining);
    mq_store_set_server(shell->equipment.store, online->joining.server);
    MQ_EACH (const mq_game, game, shell->model.program->games)
        mq_outbox_offer_bests(shell->equipment.store, game->rules);
    if (shell->model.session.play.run)
        mq_outbox_offer(shell->equipment.store, shell->model.session.play.run);
    if (mq_stack_top(&shell->stack) == SCREEN_SERVER)
        mq_send(&shell->commands, (Command){.kind = CMD_BACK});
    mq_toast(&shell->notices,
             mq_format(shell->equipment.frame, "You have joined as %s", online->joining.name));
    return true;
}

static bool take_farewell(Shell *shell, const Answer *answer)
{
    if (answer->status != NO_CONTENT && !(answer->status == UNKNOWN_TOKEN && answer->refusal))
        return false;
    Account gone = shell->model.online.account;
    gone.token[0] = '\0';
    mq_store_set_account(shell->equipment.store, gone);
    mq_toast(&shell->notices, "The server has forgotten you");
    return true;
}

static void note_gallerys(Shell *shell, const mq_run *run)
{
    if (run)
        mq_store_note_gallerys(shell->equipment.store, mq_run_bundle(run));
}

static bool take_replay(Shell *shell, const Answer *answer)
{
    mq_errors errors = mq_frame_errors(shell);
    mq_file file = {"The server's replay", answer->body};
    if (!answer->is_good || mq_run_kind_of(file.bytes) != MQ_REPLAY ||
        !mq_run_could_be_fair(file, &errors))
        return false;
    mq_run *run = mq_run_decode(mq_model_game(&shell->model)->rules, file, NULL, &errors);
    note_gallerys(shell, run);
    mq_watch(shell, run, &errors);
    if (run && shell->model.online.deed == DEED_RACE)
        mq_send(&shell->commands, (Command){.kind = CMD_RACE});
    return true;
}

/* Only a link is taken, so that a server cannot name a file on this device. */
static bool take_level(Shell *shell, const Answer *answer)
{
    const char *link = mq_json_string(shell->equipment.frame, mq_json_member(answer->json, "link"));
    if (!mq_str_starts_with(mq_str_from(link), "marquee:open="))
        return false;
    mq_apply_start(shell, &(Command){.kind = CMD_START, .text = link, .start.resumes = true});
    if (mq_stack_top(&shell->stack) == SCREEN_PLAY)
        note_gallerys(shell, shell->model.session.play.run);
    return true;
}

static bool take_receipt(Shell *shell, const Answer *answer)
{
    if (!mq_json_member(answer->json, "id"))
        return false;
    bool published = shell->model.online.deed == DEED_PUBLISH;
    if (published &&
        shell->stack.items[shell->stack.count - 1].visit == shell->model.online.asked_from)
        note_gallerys(shell, shell->model.session.play.run);
    shell->model.online.listing.path[0] = '\0';
    mq_toast(&shell->notices, published ? "Your level is in the gallery" : "Reported. Thank you.");
    return true;
}

static const struct {
    bool (*take)(Shell *shell, const Answer *answer);
    const char *failure;
    bool opens; /* something, and so is dropped if the player has gone elsewhere meanwhile */
} deeds[] = {
    [DEED_PROBE] = {take_health},
    [DEED_JOIN] = {take_token, "You have not joined"},
    [DEED_LEAVE] = {take_farewell, "You have not left"},
    [DEED_WATCH] = {take_replay, "The run cannot be fetched", .opens = true},
    [DEED_RACE] = {take_replay, "The run cannot be fetched", .opens = true},
    [DEED_PLAY] = {take_level, "The level cannot be fetched", .opens = true},
    [DEED_PUBLISH] = {take_receipt, "The level is not published"},
    [DEED_REPORT] = {take_receipt, "The report is not sent"},
};

static void finish_deed(Shell *shell, const Answer *answer)
{
    Deed deed = shell->model.online.deed;
    bool waited =
        shell->stack.items[shell->stack.count - 1].visit == shell->model.online.asked_from &&
        !shell->model.alert.up;
    shell->records_stale = true;
    if ((deeds[deed].opens && !waited) || deeds[deed].take(shell, answer))
        return;
    if (answer->refusal && waited)
        mq_alert(&shell->notices, deeds[deed].failure,
                 mq_format(shell->equipment.frame, "The server says: %s", answer->refusal));
    else
        mq_toast(&shell->notices, mq_format(shell->equipment.frame, "%s. %s.", deeds[deed].failure,
                                            answer->refusal ? answer->refusal : NO_ANSWER));
}

bool mq_hear_from_server(Shell *shell)
{
    Model *model = &shell->model;
    Online *online = &model->online;
    if (!shell->stack.count || (mq_stack_top(&shell->stack) == SCREEN_PLAY &&
                                mq_run_head(model->session.play.run)->phase == MQ_PLAYING))
        return false;
    Delivery delivery =
        mq_courier_advance(&online->courier, &shell->equipment, &online->account, model->now);
    if (delivery.notice)
        mq_toast(&shell->notices, delivery.notice);
    if (delivery.made)
        online->listing.path[0] = '\0';

    Answer answer;
    bool read = mq_call_hear(&online->reading, &shell->equipment, &answer);
    if (read)
        mq_listing_read(&online->listing, &answer, shell->equipment.frame);
    bool done = mq_call_hear(&online->doing, &shell->equipment, &answer);
    if (done)
        finish_deed(shell, &answer);
    return read || done || delivery.made || delivery.notice;
}
