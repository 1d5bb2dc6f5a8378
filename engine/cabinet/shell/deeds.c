#include "deeds.h"

#include "sharing.h"

#include "marquee/base/json.h"
#include "marquee/store/links.h"

#include <inttypes.h>
#include <string.h>

static void set_about(Shell *shell, Deed deed, const Account *account, mq_http_request request)
{
    Online *online = &shell->model.online;
    online->deed = deed;
    online->asked_from = shell->stack.count ? shell->stack.items[shell->stack.count - 1].visit : 0;
    mq_call_start(&online->doing, &shell->equipment, account, request);
}

/* `members` has an object that is still open. */
static mq_http_request posting(const char *path, mq_json *members)
{
    mq_json_end_object(members);
    return (mq_http_request){
        .url = path, .type = "application/json", .body = mq_buffer_str(members->out)};
}

static mq_json begin_body(Shell *shell)
{
    mq_json json = {.out = MQ_NEW(shell->equipment.frame, mq_buffer)};
    json.out->arena = shell->equipment.frame;
    mq_json_begin_object(&json, NULL);
    return json;
}

/* ---- Joining and leaving ---- */

void mq_apply_probe(Shell *shell, const Command *command)
{
    (void)command;
    Online *online = &shell->model.online;
    const char *host = mq_server_address(shell->equipment.frame, shell->equipment.platform->site);
    if (!host || online->doing.is_out)
        return;
    online->joining = (Account){0};
    mq_str_store(online->joining.server, SERVER_BYTES, mq_str_from(host));
    set_about(shell, DEED_PROBE, &online->joining, (mq_http_request){.url = "/health"});
}

void mq_apply_join(Shell *shell, const Command *command)
{
    Online *online = &shell->model.online;
    const char *server = mq_server_address(shell->equipment.frame, command->text);
    if (!server) {
        mq_alert(&shell->notices, "That is not an address",
                 "A server's address is like arcade.example.org or 192.168.1.5:8070.");
        return;
    }
    online->joining = mq_store_account(shell->equipment.store, server);
    if (online->joining.token[0]) {
        mq_store_set_server(shell->equipment.store, server);
        return;
    }
    mq_str_store(online->joining.name, NAME_BYTES, mq_str_trim(mq_str_from(command->player.name)));
    mq_json body = begin_body(shell);
    mq_json_text(&body, "name", online->joining.name);
    set_about(shell, DEED_JOIN, &online->joining, posting("/players", &body));
}

void mq_apply_leave_server(Shell *shell, const Command *command)
{
    if (command->asks)
        mq_ask_player(&shell->notices,
                      (Question){.title = "Leave the server?",
                                 .text = "Your name, runs and levels will be removed from it. "
                                         "Those on this device stay.",
                                 .offers = {{"Leave", {CMD_LEAVE_SERVER}}},
                                 .danger = true});
    else
        set_about(shell, DEED_LEAVE, &shell->model.online.account,
                  (mq_http_request){.method = "DELETE", .url = "/players/me"});
}

/* ---- Boards and the gallery ---- */

void mq_apply_list(Shell *shell, const Command *command)
{
    Online *online = &shell->model.online;
    online->listing = (Listing){0};
    mq_str_store(online->listing.path, sizeof online->listing.path, mq_str_from(command->text));
    mq_call_start(&online->reading, &shell->equipment, &online->account,
                  (mq_http_request){.url = command->text});
}

void mq_apply_fetch(Shell *shell, const Command *command)
{
    Deed deed = command->kind == CMD_PLAY_SHARED   ? DEED_PLAY
                : command->kind == CMD_RACE_SHARED ? DEED_RACE
                                                   : DEED_WATCH;
    const char *path = mq_format(
        shell->equipment.frame,
        deed == DEED_PLAY ? "/levels/%" PRId64 "?limit=1" : "/runs/%" PRId64, command->shared.id);
    set_about(shell, deed, &shell->model.online.account, (mq_http_request){.url = path});
}

void mq_apply_show_ranks(Shell *shell, const Command *command)
{
    SharedLevel *level = &shell->model.online.ranked;
    level->id = command->shared.id;
    mq_str_store(level->title, sizeof level->title, mq_str_from(command->text));
    mq_stack_push(&shell->stack, SCREEN_RANKS);
}

void mq_apply_report(Shell *shell, const Command *command)
{
    if (command->text) {
        mq_ask_player(
            &shell->notices,
            (Question){.title =
                           command->shared.is_level ? "Report this level?" : "Report this name?",
                       .text = mq_format(shell->equipment.frame,
                                         "Whoever runs the server will be asked to look at '%s'.",
                                         command->text),
                       .offers = {{"Report", {.kind = CMD_REPORT, .shared = command->shared}}}});
        return;
    }
    mq_json body = begin_body(shell);
    mq_json_int(&body, command->shared.is_level ? "level" : "run", command->shared.id);
    set_about(shell, DEED_REPORT, &shell->model.online.account, posting("/reports", &body));
}

/* ---- Publishing ---- */

static const char *base64(mq_arena *arena, mq_str bytes)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    char *text = mq_arena_alloc(arena, (bytes.size + 2) / 3 * 4 + 1), *next = text;
    for (size_t at = 0; at < bytes.size; at += 3) {
        uint8_t three[3] = {0};
        size_t count = MQ_MIN(bytes.size - at, sizeof three);
        memcpy(three, bytes.data + at, count);
        uint32_t bits = (uint32_t)(three[0] << 16 | three[1] << 8 | three[2]);
        for (size_t i = 0; i < 4; i++)
            *next++ = digits[i <= count ? bits >> (18 - 6 * i) & 63 : 64];
    }
    return text;
}

static void publish(Shell *shell, mq_run *run)
{
    mq_errors errors = mq_frame_errors(shell);
    const mq_bundle *bundle = mq_run_bundle(run);
    mq_level_files levels = mq_levels_from(errors.arena, bundle, bundle->content.first_level);
    const char *link = mq_link_to_levels(errors.arena, NULL, levels, NULL, &errors);
    if (!link) {
        mq_alert_errors(&shell->notices, "The level cannot be published", &errors);
        return;
    }
    mq_str replay =
        mq_run_relabel(errors.arena, mq_run_encode(errors.arena, run, MQ_REPLAY, NULL), "", "");
    mq_json body = begin_body(shell);
    mq_json_text(&body, "link", link);
    mq_json_text(&body, "replay", base64(errors.arena, replay));
    set_about(shell, DEED_PUBLISH, &shell->model.online.account, posting("/levels", &body));
}

void mq_apply_publish(Shell *shell, const Command *command)
{
    const Online *online = &shell->model.online;
    mq_run *run = shell->model.session.play.run;
    if (!online->can_publish)
        return;
    if (!mq_has_joined(online))
        mq_stack_push(&shell->stack, SCREEN_SERVER);
    else if (command->asks)
        mq_ask_player(
            &shell->notices,
            (Question){.title = "Publish this level?",
                       .text = mq_format(
                           shell->equipment.frame,
                           "'%.60s' and this run will be in the gallery for all to see, by %s.",
                           mq_bundle_level_name(mq_run_bundle(run), 0), online->account.name),
                       .offers = {{"Publish", {CMD_PUBLISH}}}});
    else
        publish(shell, run);
}
