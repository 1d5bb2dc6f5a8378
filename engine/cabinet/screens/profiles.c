/* Players: logging in and out, renaming and deleting. */
#include "page.h"

#include <string.h>

enum { WIDTH = 520, SMALL_BUTTON = 48 };

typedef struct Choosing {
    char name[NAME_BYTES];
    Player renaming, deleting; /* each has no id until it is chosen */
} Choosing;

static void log_in(Screen *screen, const char *name, Guests guests)
{
    mq_ask(screen, CMD_BACK);
    mq_send(screen->commands, (Command){.kind = CMD_LOG_IN, .text = name, .guests = guests});
}

static void show_player(Screen *screen, mq_rect box, const Player *player, int index)
{
    Choosing *state = screen->state;
    bool current = strcmp(player->id, screen->model->records.player.id) == 0;
    mq_ui_stack row = mq_ui_row(box, GAP);
    mq_rect delete_box = mq_ui_take_last(&row, SMALL_BUTTON);
    mq_rect rename_box = mq_ui_take_last(&row, SMALL_BUTTON);
    if (mq_ui_button(screen->ui, row.rest, player->name,
                     (mq_ui_item){"player", index, .selected = current, .first = current,
                                  .left = true, .elides = true,
                                  .icon = current ? MQ_ICON_CHECK : MQ_ICON_PERSON}))
        log_in(screen, player->name, GUESTS_LEFT);
    if (mq_ui_icon_button(
            screen->ui, rename_box, MQ_ICON_NONE,
            (mq_ui_item){"rename", index, .stencil = mq_icon(screen, "pencil"), .tip = "Rename",
                         .name = mq_format(screen->arena, "Rename %s", player->name)})) {
        state->renaming = *player;
        mq_str_store(state->name, NAME_BYTES, mq_str_from(player->name));
    }
    if (mq_ui_icon_button(
            screen->ui, delete_box, MQ_ICON_TRASH,
            (mq_ui_item){"delete", index, .tip = "Delete",
                         .name = mq_format(screen->arena, "Delete %s", player->name)}))
        state->deleting = *player;
}

static void show_renaming(Screen *screen)
{
    Choosing *state = screen->state;
    mq_page page = mq_open_page(
        screen, (mq_page_options){.title = "Rename", .width = 440, .actions = 1, .high = true});
    bool given = mq_name_field(screen, mq_page_row(&page), state->name, "New name", true);
    given |= mq_page_action(
        &page, "Rename",
        (mq_ui_item){"give", .primary = true, .disabled = mq_is_unnamed(state->name)});
    if (given)
        mq_send(screen->commands,
                (Command){.kind = CMD_RENAME, .player = state->renaming, .text = state->name});
    if (mq_page_end(&page) || given)
        *state = (Choosing){0};
}

static void ask_to_delete(Screen *screen)
{
    Choosing *state = screen->state;
    const char *text = mq_format(
        screen->arena, "%s will lose all saves, stars, coins and skins. Scores stay in the tables.",
        state->deleting.name);
    int answer = mq_ui_alert(
        screen->ui,
        (mq_ui_message){"Delete this player?", text, {"Delete", "Keep"}, .danger = true});
    if (answer == 0)
        mq_send(screen->commands, (Command){.kind = CMD_DELETE_PLAYER, .player = state->deleting});
    if (answer >= 0)
        *state = (Choosing){0};
}

static void show(Screen *screen)
{
    Choosing *state = screen->state;
    const Records *records = &screen->model->records;
    if (state->renaming.id[0]) {
        show_renaming(screen);
        return;
    }
    bool guest = !records->player.name[0];
    mq_page page = mq_open_page(
        screen,
        (mq_page_options){.title = "Players", .width = WIDTH, .actions = !guest, .high = true});
    mq_ui_stack row = mq_ui_row(mq_page_row(&page), GAP);
    mq_rect button = mq_ui_take_last(&row, page.narrow ? 2 * SMALL_BUTTON + GAP : 144);
    bool given = mq_name_field(screen, row.rest, state->name, "Type a name", guest);
    given |=
        mq_ui_button(screen->ui, button, "Log in",
                     (mq_ui_item){"give", .primary = true, .disabled = mq_is_unnamed(state->name)});
    if (given)
        log_in(screen, state->name, GUESTS_OFFERED_IF_NEW);
    if (guest)
        mq_page_note(&page, "A name keeps your saves and progress. There is no password.");
    for (int i = 0; i < records->players.count; i++)
        show_player(screen, mq_page_row(&page), &records->players.items[i], i);
    if (!guest && records->guest_has_earned &&
        mq_ui_button(screen->ui, mq_page_row(&page), "Take the guest's progress", (mq_ui_item){0}))
        log_in(screen, records->player.name, GUESTS_TAKEN);
    if (!guest &&
        mq_page_action(&page, "Log out", (mq_ui_item){.stencil = mq_icon(screen, "exit")}))
        log_in(screen, "", GUESTS_LEFT);
    mq_close_page(screen, &page);
    if (state->deleting.id[0])
        ask_to_delete(screen);
}

const ScreenKind mq_profiles_screen = {
    .title = "Players", .reads = READS_PLAYERS, .size = sizeof(Choosing), .show = show};
