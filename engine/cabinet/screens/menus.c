/* A game's three menus: before a run, in a pause, and at the end. */
#include "page.h"

#include <string.h>

enum { MENU_WIDTH = 528, BIG_ROW = 56 };

typedef struct Entry {
    const char *label;
    int action;
    const char *icon;
    bool hidden;
} Entry;

static int count_shown(const Entry *entries, int count)
{
    int shown = 0;
    for (int i = 0; i < count; i++)
        shown += !entries[i].hidden;
    return shown;
}

static double grid_height(const Entry *entries, int count)
{
    return mq_rows_height((count_shown(entries, count) + 1) / 2);
}

/* Two to a row, and an odd one out takes the whole of the last. */
static void show_grid(Cabinet *cabinet, mq_ui_stack *column, const Entry *entries, int count)
{
    int left = count_shown(entries, count);
    mq_ui_stack row = {0};
    for (int i = 0, place = 0; i < count; i++) {
        if (entries[i].hidden)
            continue;
        bool first = place++ % 2 == 0;
        if (first)
            row = mq_ui_row(mq_ui_take(column, ROW), GAP);
        mq_rect box = first && --left > 0 ? mq_ui_take(&row, (row.rest.w - GAP) / 2) : row.rest;
        left -= !first;
        mq_action_button(
            cabinet, box, entries[i].label, entries[i].action,
            (mq_ui_item){.stencil = mq_icon(cabinet, entries[i].icon), .left = box.w < MENU_WIDTH});
    }
}

static void show_main_button(Cabinet *cabinet, mq_ui_stack *column, const char *label, int action,
                             mq_ui_icon icon)
{
    mq_action_button(cabinet, mq_ui_take(column, BIG_ROW), label, action,
                     (mq_ui_item){.primary = true, .first = true, .icon = icon});
}

void mq_show_game_page(Cabinet *cabinet)
{
    const Session *session = &cabinet->session;
    const Entry entries[] = {
        {"New run", MQ_DO_NEW_RUN, "play", !session->has_save},
        {"Daily run", MQ_DO_DAILY_RUN, "calendar"},
        {"Custom levels", MQ_DO_CUSTOM_LEVELS, "folder"},
        {"High scores", MQ_DO_SCORES, "trophy"},
        {"Replays", MQ_DO_REPLAYS, "film"},
        {"Help", MQ_DO_HELP, "help"},
        {"Players", MQ_DO_PROFILES, "profile"},
        {"Options", MQ_DO_OPTIONS, "options"},
    };
    const mq_key *settings[] = {mq_setting_key(cabinet, "mode"),
                                mq_setting_key(cabinet, "difficulty")};
    double height = BIG_ROW + GAP + grid_height(entries, MQ_COUNT(entries));
    for (int i = 0; i < MQ_COUNT(settings); i++)
        height += settings[i] ? ROW + GAP : 0;

    mq_ui_stack column =
        mq_ui_column(mq_begin_page(cabinet, session->game->view->title, MENU_WIDTH, height), GAP);
    show_main_button(cabinet, &column, session->has_save ? "Continue" : "Play",
                     session->has_save ? MQ_DO_CONTINUE : MQ_DO_NEW_RUN, MQ_ICON_PLAY);
    for (int i = 0; i < MQ_COUNT(settings); i++)
        if (settings[i])
            mq_setting_row(cabinet, mq_ui_take(&column, ROW), settings[i]);
    show_grid(cabinet, &column, entries, MQ_COUNT(entries));
    mq_end_page(cabinet);
}

static bool is_right_on_play(const Cabinet *cabinet)
{
    int count = cabinet->screens.count;
    return count >= 2 && cabinet->screens.items[count - 2] == SCREEN_PLAY;
}

/* A view's own menu stands right on the game, and the cabinet's on top of that. */
static bool show_views_menu(Cabinet *cabinet, mq_menu menu)
{
    return is_right_on_play(cabinet) &&
           mq_theatre_menu(cabinet->session.theatre, cabinet->ui, menu);
}

static const char *retry_label(Cabinet *cabinet, const char *usual)
{
    const char *mode =
        mq_bundle_setting(&cabinet->frame_arena, mq_run_bundle(cabinet->session.run), "mode");
    const char *chosen = mq_host_setting(cabinet, "mode");
    return mode && strcmp(mode, chosen) != 0 ? mq_format(&cabinet->frame_arena, "Start %s", chosen)
                                             : usual;
}

void mq_show_pause(Cabinet *cabinet)
{
    if (show_views_menu(cabinet, MQ_MENU_PAUSE)) {
        if (mq_ui_back(cabinet->ui))
            mq_do(cabinet, MQ_DO_RESUME);
        return;
    }
    const Entry entries[] = {
        {retry_label(cabinet, "Retry"), MQ_DO_RETRY, "retry"},
        {"Show me", MQ_DO_SHOW_ME, "bot", !cabinet->session.game->bot},
        {"Options", MQ_DO_OPTIONS, "options"},
        {"Help", MQ_DO_HELP, "help"},
        {"High scores", MQ_DO_SCORES, "trophy"},
        {"More", DO_GAME_PAGE, "folder"},
    };
    const mq_key *mode = mq_setting_key(cabinet, "mode");
    double height =
        BIG_ROW + GAP + grid_height(entries, MQ_COUNT(entries)) + (mode ? 2 : 1) * (ROW + GAP);
    mq_ui_stack column = mq_ui_column(mq_begin_page(cabinet, "Paused", MENU_WIDTH, height), GAP);
    show_main_button(cabinet, &column, "Resume", MQ_DO_RESUME, MQ_ICON_PLAY);
    show_grid(cabinet, &column, entries, MQ_COUNT(entries));
    if (mode)
        mq_setting_row(cabinet, mq_ui_take(&column, ROW), mode);
    mq_action_button(cabinet, mq_ui_take(&column, ROW), "Save and quit", MQ_DO_TITLE,
                     (mq_ui_item){.stencil = mq_icon(cabinet, "exit")});
    mq_end_page(cabinet);
}

static const char *verdict_text(Cabinet *cabinet)
{
    const Settlement *settlement = &cabinet->session.settlement;
    mq_buffer text = {.arena = &cabinet->frame_arena};
    if (settlement->personal_best)
        mq_buffer_add_text(&text, "Your best yet!  ");
    if (settlement->place)
        mq_buffer_printf(&text, "No. %d in the %s.  ", settlement->place,
                         settlement->apart ? "assisted table" : "table");
    if (settlement->coins)
        mq_buffer_printf(&text, "+%d coins", settlement->coins);
    if (!text.size && mq_host_best_score(cabinet))
        mq_buffer_printf(&text, "Your best is %d", mq_host_best_score(cabinet));
    return mq_str_copy(text.arena, mq_str_trim(mq_buffer_str(&text)));
}

void mq_show_end(Cabinet *cabinet)
{
    const Session *session = &cabinet->session;
    if (show_views_menu(cabinet, MQ_MENU_END)) {
        if (mq_ui_back(cabinet->ui))
            mq_do(cabinet, MQ_DO_TITLE);
        return;
    }
    const mq_ui_theme *theme = mq_ui_get_theme(cabinet->ui);
    const mq_bundle *bundle = mq_run_bundle(session->run);
    bool won = mq_run_head(session->run)->phase == MQ_WON;
    const Entry entries[] = {
        {"Rewind", DO_REWIND_A_LITTLE, "rewind"},
        {"Watch replay", MQ_DO_WATCH, "film"},
        {"High scores", MQ_DO_SCORES, "trophy"},
        {"Quit", MQ_DO_TITLE, "exit"},
    };
    double height = 80 + 32 + BIG_ROW + 3 * GAP + grid_height(entries, MQ_COUNT(entries));
    mq_ui_stack column = mq_ui_column(
        mq_begin_page(cabinet, won ? "You won!" : "Game over", MENU_WIDTH, height), GAP);
    int score = mq_state_result(bundle->rules, mq_run_state(session->run), &bundle->content).score;
    mq_ui_label(cabinet->ui, mq_ui_take(&column, 80),
                mq_format(&cabinet->frame_arena, "Score %d", score),
                (mq_text_style){theme->title_font, 56, theme->text, .align = MQ_ALIGN_CENTER});
    mq_ui_label(cabinet->ui, mq_ui_take(&column, 32), verdict_text(cabinet),
                mq_dim_style(cabinet, MQ_ALIGN_CENTER));
    show_main_button(cabinet, &column, retry_label(cabinet, "Play again"), MQ_DO_RETRY,
                     MQ_ICON_RETRY);
    show_grid(cabinet, &column, entries, MQ_COUNT(entries));
    /* Under it may be the game's own end screen to go back to. */
    bool covers_one = session->game->view->bare_end || !is_right_on_play(cabinet);
    if (mq_close_page_pressed(cabinet))
        mq_do(cabinet, covers_one ? DO_BACK : MQ_DO_TITLE);
    mq_ui_end_modal(cabinet->ui);
}
