/* Players: logging in and out, renaming and deleting. */
#include "page.h"

#include <string.h>

enum { WIDTH = 592, ROWS_SHOWN = 5 };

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
    mq_rect delete_box = mq_ui_take_last(&row, ROW);
    mq_rect rename_box = mq_ui_take_last(&row, ROW);
    if (mq_ui_button(screen->ui, row.rest, player->name,
                     (mq_ui_item){"player", index, .selected = current, .first = current,
                                  .left = true, .elides = true,
                                  .icon = current ? MQ_ICON_CHECK : MQ_ICON_PERSON}))
        log_in(screen, player->name, GUESTS_LEFT);
    if (mq_ui_button(
            screen->ui, rename_box, "",
            (mq_ui_item){"rename", index, .stencil = mq_icon(screen, "pencil"), .tip = "Rename"})) {
        state->renaming = *player;
        mq_str_store(state->name, NAME_BYTES, mq_str_from(player->name));
    }
    if (mq_ui_icon_button(screen->ui, delete_box, MQ_ICON_TRASH,
                          (mq_ui_item){"delete", index, .tip = "Delete"}))
        state->deleting = *player;
}

static void show_renaming(Screen *screen)
{
    Choosing *state = screen->state;
    Page page = mq_begin_page(screen, "Rename", WIDTH, ROW);
    bool given = mq_name_row(screen, page.body, state->name, "New name", "Rename", true);
    if (given)
        mq_send(screen->commands,
                (Command){.kind = CMD_RENAME, .player = state->renaming, .text = state->name});
    if (mq_close_page_pressed(screen, page) || given)
        *state = (Choosing){0};
    mq_ui_end_modal(screen->ui);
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
    bool can_take = !guest && records->guest_has_earned;
    int count = records->players.count;
    double list_height = mq_list_height(MQ_MIN(count, ROWS_SHOWN));
    Page page = mq_begin_page(screen, "Players", WIDTH, (2 + can_take) * (ROW + GAP) + list_height);
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    mq_rect field = mq_ui_take(&column, ROW);
    mq_rect area =
        mq_ui_begin_scroll(screen->ui, mq_ui_inset(mq_ui_take(&column, list_height), -6, 0),
                           "players", mq_rows_height(count));
    mq_ui_stack list = mq_ui_column(area, GAP);
    for (int i = 0; i < count; i++)
        show_player(screen, mq_ui_take(&list, ROW), &records->players.items[i], i);
    mq_ui_end_scroll(screen->ui);
    if (!state->renaming.id[0] &&
        mq_name_row(screen, field, state->name, "Type a name", "Log in", guest))
        log_in(screen, state->name, GUESTS_OFFERED_IF_NEW);
    if (can_take && mq_ui_button(screen->ui, mq_ui_take(&column, ROW), "Take the guest's progress",
                                 (mq_ui_item){0}))
        log_in(screen, records->player.name, GUESTS_TAKEN);
    if (guest)
        mq_ui_label(screen->ui, column.rest,
                    "A name keeps your saves and progress. There is no password.",
                    mq_dim_style(screen, MQ_ALIGN_CENTER));
    else if (mq_ui_button(screen->ui, column.rest, "Log out",
                          (mq_ui_item){.stencil = mq_icon(screen, "exit")}))
        log_in(screen, "", GUESTS_LEFT);
    mq_end_page(screen, page);
    if (state->deleting.id[0])
        ask_to_delete(screen);
}

const ScreenKind mq_profiles_screen = {
    .title = "Players", .reads = READS_PLAYERS, .size = sizeof(Choosing), .show = show};
