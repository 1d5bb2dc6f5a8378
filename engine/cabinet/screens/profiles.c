/* Players: logging in and out, renaming and deleting; and asking a guest for a name. */
#include "page.h"

#include <string.h>

enum { WIDTH = 592, ROWS_SHOWN = 5 };

static void refresh(Cabinet *cabinet)
{
    Page *page = &cabinet->page;
    page->players = mq_store_players(&cabinet->store, &cabinet->page_arena);
    page->renaming = page->deleting = NULL;
    page->text[0] = '\0';
}

static bool is_blank(const char *text)
{
    return mq_str_trim(mq_str_from(text)).size == 0;
}

/* A name's field and its button. True when a name has been given. */
static bool name_row(Cabinet *cabinet, mq_rect box, const char *hint, const char *label, bool first)
{
    char *text = cabinet->page.text;
    mq_ui_stack row = mq_ui_row(box, GAP);
    mq_rect button = mq_ui_take_last(&row, 152);
    bool given = mq_ui_field(cabinet->ui, row.rest, "name", text, NAME_BYTES,
                             (mq_ui_field_options){hint, NAME_CHARACTERS, .item.first = first})
                     .submitted;
    given |= mq_ui_button(cabinet->ui, button, label,
                          (mq_ui_item){"give", .primary = true, .disabled = is_blank(text)});
    return given && !is_blank(text);
}

static void log_in(Cabinet *cabinet, const char *name)
{
    mq_do(cabinet, DO_BACK);
    mq_switch_profile(cabinet, name, false);
}

static void show_player(Cabinet *cabinet, mq_rect box, const Player *player, int index)
{
    Page *page = &cabinet->page;
    bool current = strcmp(player->id, cabinet->store.profile_id) == 0;
    mq_ui_stack row = mq_ui_row(box, GAP);
    mq_rect delete_box = mq_ui_take_last(&row, ROW);
    mq_rect rename_box = mq_ui_take_last(&row, ROW);
    if (mq_ui_button(cabinet->ui, row.rest, player->name,
                     (mq_ui_item){"player", index, .selected = current, .first = current,
                                  .left = true, .icon = current ? MQ_ICON_CHECK : MQ_ICON_PERSON}))
        log_in(cabinet, player->name);
    if (mq_ui_button(cabinet->ui, rename_box, "",
                     (mq_ui_item){"rename", index, .stencil = mq_icon(cabinet, "pencil"),
                                  .tip = "Rename"})) {
        page->renaming = player;
        mq_str_store(page->text, NAME_BYTES, mq_str_from(player->name));
    }
    if (mq_ui_icon_button(cabinet->ui, delete_box, MQ_ICON_TRASH,
                          (mq_ui_item){"delete", index, .tip = "Delete"}))
        page->deleting = player;
}

static void show_renaming(Cabinet *cabinet)
{
    Page *page = &cabinet->page;
    bool given =
        name_row(cabinet, mq_begin_page(cabinet, "Rename", WIDTH, ROW), "New name", "Rename", true);
    if (given && !mq_store_rename(&cabinet->store, page->renaming->id, page->text))
        mq_alert(cabinet, "That name is taken", "Another player already has it.");
    else if (mq_close_page_pressed(cabinet) || given)
        refresh(cabinet);
    mq_ui_end_modal(cabinet->ui);
}

static void ask_to_delete(Cabinet *cabinet)
{
    const Player *player = cabinet->page.deleting;
    int answer = mq_ui_alert(
        cabinet->ui,
        (mq_ui_message){
            "Delete this player?",
            mq_format(&cabinet->frame_arena,
                      "%s will lose all saves, stars, coins and skins. Scores stay in the tables.",
                      player->name),
            {"Delete", "Keep"},
            .danger = true});
    if (answer == 0) {
        if (strcmp(player->id, cabinet->store.profile_id) == 0)
            mq_switch_profile(cabinet, "", false);
        mq_store_delete_profile(&cabinet->store, player->id);
    }
    if (answer >= 0)
        refresh(cabinet);
}

void mq_show_profiles(Cabinet *cabinet)
{
    Page *page = &cabinet->page;
    if (page->fresh)
        refresh(cabinet);
    if (page->renaming) {
        show_renaming(cabinet);
        return;
    }
    bool guest = mq_store_is_guest(&cabinet->store);
    int count = page->players.count;
    double list_height = mq_list_height(MQ_MIN(count, ROWS_SHOWN));
    mq_ui_stack column = mq_ui_column(
        mq_begin_page(cabinet, "Players", WIDTH, 2 * ROW + 2 * GAP + list_height), GAP);
    mq_rect field = mq_ui_take(&column, ROW);
    mq_rect area =
        mq_ui_begin_scroll(cabinet->ui, mq_ui_inset(mq_ui_take(&column, list_height), -6, 0),
                           "players", mq_rows_height(count));
    mq_ui_stack list = mq_ui_column(area, GAP);
    for (int i = 0; i < count; i++)
        show_player(cabinet, mq_ui_take(&list, ROW), &page->players.items[i], i);
    mq_ui_end_scroll(cabinet->ui);
    if (!page->renaming && name_row(cabinet, field, "Type a name", "Log in", guest))
        log_in(cabinet, page->text);
    if (guest)
        mq_ui_label(cabinet->ui, column.rest,
                    "A name keeps your saves and progress. There is no password.",
                    mq_dim_style(cabinet, MQ_ALIGN_CENTER));
    else if (mq_ui_button(cabinet->ui, column.rest, "Log out",
                          (mq_ui_item){.stencil = mq_icon(cabinet, "exit")}))
        log_in(cabinet, "");
    mq_end_page(cabinet);
    if (page->deleting)
        ask_to_delete(cabinet);
}

void mq_show_name_prompt(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    mq_ui_stack column = mq_ui_column(
        mq_begin_page(cabinet, "You made the score table!", WIDTH, 32 + 2 * (ROW + GAP)), GAP);
    mq_ui_label(cabinet->ui, mq_ui_take(&column, 32),
                "Give a name to go with it, and to keep your progress under.",
                mq_dim_style(cabinet, MQ_ALIGN_LEFT));
    bool given = name_row(cabinet, mq_ui_take(&column, ROW), "Your name", "Done", true);
    bool declined = mq_ui_button(cabinet->ui, column.rest, "Stay a guest", (mq_ui_item){0});
    declined |= mq_close_page_pressed(cabinet);
    mq_ui_end_modal(cabinet->ui);
    if (!given && !declined)
        return;
    mq_do(cabinet, DO_BACK);
    if (session->after_name)
        mq_do(cabinet, session->after_name);
    if (given) {
        mq_switch_profile(cabinet, cabinet->page.text, true);
        MQ_EACH (const uint64_t, run, session->unnamed)
            mq_store_name_score(&cabinet->store, session->game->rules->id, *run,
                                mq_store_profile(&cabinet->store)->name);
    }
    session->after_name = session->unnamed.count = 0;
    session->name_declined = !given;
}
