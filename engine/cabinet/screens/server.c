/* Joining an arcade server, and leaving it. */
#include "page.h"

typedef struct Form {
    char address[SERVER_BYTES];
    Player player;
    bool changing; /* to another server, though one is joined */
    bool has_suggested;
} Form;

static void fill_in(Screen *screen, Form *form)
{
    const Online *online = &screen->model->online;
    if (screen->fresh) {
        form->player = screen->model->records.player;
        mq_str_store(form->address, sizeof form->address, mq_str_from(online->account.server));
        if (!form->address[0] && screen->model->platform->site)
            mq_ask(screen, CMD_PROBE);
    }
    if (online->suggested[0] && !form->has_suggested && !form->address[0])
        mq_str_store(form->address, sizeof form->address, mq_str_from(online->suggested));
    form->has_suggested = online->suggested[0];
}

/* A guest takes the name here too, so that the account is a player's own. */
static void join(Screen *screen, Form *form)
{
    if (!screen->model->records.player.name[0])
        mq_send(screen->commands,
                (Command){.kind = CMD_LOG_IN, .text = form->player.name, .guests = GUESTS_TAKEN});
    mq_send(screen->commands,
            (Command){.kind = CMD_JOIN, .text = form->address, .player = form->player});
    form->changing = false;
}

static void show_form(Screen *screen, mq_page *page, Form *form)
{
    const Online *online = &screen->model->online;
    bool joining = online->doing.is_out && online->deed == DEED_JOIN;
    bool entered =
        mq_ui_field(screen->ui, mq_page_row(page), "address", form->address, sizeof form->address,
                    (mq_ui_field_options){.hint = "The server's address"})
            .submitted;
    entered |= mq_name_field(screen, mq_page_row(page), form->player.name, "Your name", false);
    mq_page_note(
        page,
        "Everyone there will see this name, your best runs so far, and each fair run that you "
        "finish from now on. You can leave, and have all of it removed.");
    bool ready = form->address[0] && !mq_is_unnamed(form->player.name) && !joining;
    entered |= mq_page_action(page, joining ? "Joining..." : "Join",
                              (mq_ui_item){.id = "join", .primary = true, .disabled = !ready});
    if (entered && ready)
        join(screen, form);
}

static void show_account(Screen *screen, mq_page *page, Form *form)
{
    const Online *online = &screen->model->online;
    int waiting = online->courier.waiting;
    mq_page_text(
        page, (mq_text_style){0},
        mq_format(screen->arena, "You are %s at %s", online->account.name, online->account.server));
    mq_page_note(page, waiting > 0 ? mq_format(screen->arena, "%d run%s waiting to be sent.",
                                               waiting, waiting > 1 ? "s are" : " is")
                                   : "Each fair run is sent as it ends.");
    if (waiting >= OUTBOX_RUNS)
        mq_page_note(page, "The outbox is full, so newer runs stay on this device.");
    form->changing = mq_page_action(page, "Another server", (mq_ui_item){0});
    mq_command_action(screen, page, "Leave", (Command){.kind = CMD_LEAVE_SERVER, .asks = true},
                      (mq_ui_item){.danger = true});
}

static void show(Screen *screen)
{
    Form *form = screen->state;
    fill_in(screen, form);
    bool has_account = mq_has_joined(&screen->model->online) && !form->changing;
    mq_page page = mq_open_page(screen, (mq_page_options){.title = "Arcade server",
                                                          .width = 480,
                                                          .actions = 1 + has_account,
                                                          .high = true});
    (has_account ? show_account : show_form)(screen, &page, form);
    mq_close_page(screen, &page);
}

const ScreenKind mq_server_screen = {.title = "Arcade server", .size = sizeof(Form), .show = show};
