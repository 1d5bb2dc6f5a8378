/* The title with its eight buttons, and the Options page. */
#include "frame.h"

#include <string.h>

enum { ROW = 48, GAP = 8 };

/* A button either has the cabinet do something, or opens one of the view's pages. */
static const struct {
    const char *label;
    mq_action action;
    WavePage page;
    const char *login_reason; /* NULL if a guest may press it */
} entries[] = {
    {"New Game", MQ_DO_NEW_RUN,
     .login_reason = "Log in to start a game. Your name keeps your coins, skins and saved run."},
    {"Resume Game", MQ_DO_CONTINUE, .login_reason = "Log in to resume your saved run."},
    {"Custom Game", MQ_DO_CUSTOM_LEVELS},
    {"Skin Shop", .page = WAVE_PAGE_SHOP, .login_reason = "Log in to spend your coins on skins."},
    {"High Scores", MQ_DO_SCORES},
    {"Help", MQ_DO_HELP},
    {"Options", .page = WAVE_PAGE_OPTIONS},
    {"About", .page = WAVE_PAGE_ABOUT},
};

/* A guest who has a save may resume it. */
static void press_entry(const WaveFrame *frame, int index)
{
    mq_host *host = frame->stage->host;
    bool own_save = entries[index].action == MQ_DO_CONTINUE && mq_host_has_save(host);
    if (entries[index].login_reason && !mq_host_player(host) && !own_save)
        mq_host_alert(host, "Not logged in", entries[index].login_reason, true);
    else if (entries[index].action)
        mq_host_do(host, entries[index].action);
    else
        frame->view->page = entries[index].page;
}

enum { SIDE_CONTROLS = 5, FIRST_LINE = 2 };

/* Logging in and out, and what the cabinet gives every game: one of the two lines of them, each as
 * wide as its label needs. */
static void show_side_controls(const WaveFrame *frame, mq_ui *ui, mq_rect line, bool second)
{
    enum { PADDING = 4 }; /* in letters */
    mq_host *host = frame->stage->host;
    bool known = mq_host_player(host) != NULL;
    const struct {
        const char *label;
        mq_ui_icon icon;
        mq_action action;
    } controls[SIDE_CONTROLS] = {
        {"Daily run", MQ_ICON_GRID, MQ_DO_DAILY_RUN},
        {"Achievements", MQ_ICON_STAR, MQ_DO_ACHIEVEMENTS},
        {"Replays", MQ_ICON_PLAY, MQ_DO_REPLAYS},
        {known ? "Log Out" : "Log In", MQ_ICON_PERSON, known ? MQ_DO_LOG_OUT : MQ_DO_PROFILES},
        {"Leave", MQ_ICON_CLOSE, MQ_DO_LEAVE},
    };
    int first = second ? FIRST_LINE : 0, end = second ? SIDE_CONTROLS : FIRST_LINE;
    double letters = 0;
    for (int i = first; i < end; i++)
        letters += (double)strlen(controls[i].label) + PADDING;
    double letter = (line.w - GAP * (end - first - 1)) / letters;
    mq_ui_stack row = mq_ui_row(line, GAP);
    for (int i = first; i < end; i++) {
        mq_rect box = mq_ui_take(&row, letter * ((double)strlen(controls[i].label) + PADDING));
        bool has_icon = letter >= mq_viewport_grow(frame->stage->layout.viewport, 12);
        mq_ui_item item = {.icon = has_icon ? controls[i].icon : MQ_ICON_NONE,
                           .quiet = controls[i].action != MQ_DO_PROFILES};
        if (!mq_ui_button(ui, box, controls[i].label, item))
            continue;
        if (controls[i].action == MQ_DO_DAILY_RUN)
            mq_host_set(host, "mode", "arcade");
        mq_host_do(host, controls[i].action);
    }
}

static bool cheat_is_on(mq_host *host)
{
    return mq_str_is(mq_str_from(mq_host_setting(host, "cheat")), "yes");
}

static const char *const difficulty_labels[] = {"Easy", "Medium", "Hard", NULL};
static const char *const mode_mottoes[WAVE_MODES] = {"No guns. Just get to Onisius.",
                                                     "Levels that keep getting harder.",
                                                     "Graze, dash, blow the gates."};

static int show_setting(mq_host *host, mq_page *page, const char *key, const char *const *values,
                        const char *const *labels)
{
    int current = wave_chosen(host, key, values);
    int pressed = wave_show_tabs(page, labels, current, values == wave_difficulties);
    if (pressed != current)
        mq_host_set(host, key, values[pressed]);
    return current;
}

/* Takes its room from the top of the column. Settings last from one visit to the next, so any that
 * are not the defaults are shown. */
static void draw_masthead(const WaveFrame *frame, mq_ui_stack *column, double height)
{
    mq_host *host = frame->stage->host;
    mq_rect logo = mq_rect_fit(mq_sprite_size(frame->art->logo), mq_ui_take(column, height));
    logo.y += 3 * mq_sin(90 * frame->stage->time);
    mq_draw_stretched(frame->canvas, frame->art->logo, logo, (mq_sprite_style){0});
    int difficulty = wave_chosen(host, "difficulty", wave_difficulties);
    bool plain = difficulty == WAVE_EASY && !cheat_is_on(host);
    mq_draw_label(frame->canvas, mq_ui_take(column, 26),
                  wave_caption(20, plain ? WAVE_MIST : WAVE_GOLD, MQ_ALIGN_CENTER),
                  plain
                      ? mode_mottoes[wave_chosen(host, "mode", wave_modes)]
                      : mq_format(mq_host_frame_arena(host), "%s%s", difficulty_labels[difficulty],
                                  cheat_is_on(host) ? " \xC2\xB7 Cheat on" : ""));
}

/* Where the menu goes, and each line of side controls that is not part of it. */
typedef struct Places {
    mq_rect menu, lines[2];
} Places;

static Places draw_backdrop(const WaveFrame *frame)
{
    mq_viewport viewport = frame->stage->layout.viewport;
    mq_rect all = mq_ui_inset(viewport.safe, GAP, GAP);
    double row = mq_viewport_grow(viewport, ROW) + GAP;
    Places places = {0};
    mq_ui_stack art = mq_ui_column(all, 0);
    if (viewport.shape == MQ_SHAPE_UPRIGHT) {
        places.menu = mq_ui_take_last(&art, fmin(7 * row + GAP, all.h - 132));
        wave_draw_purse(frame, mq_ui_take(&art, 28));
        draw_masthead(frame, &art, fmin(art.rest.h - 26, all.w / 3.6));
    } else if (all.h < 640) {
        mq_ui_stack halves = mq_ui_row(all, GAP);
        places.menu = mq_ui_take_last(&halves, fmin(0.58 * all.w, 480));
        art = mq_ui_column(halves.rest, 0);
        wave_draw_purse(frame, mq_ui_take(&art, 28));
        draw_masthead(frame, &art, art.rest.w / 3.2);
        if (art.rest.w >= mq_viewport_grow(viewport, 280))
            places.lines[0] = mq_ui_take_last(&art, MQ_LEAST_TARGET);
    } else {
        mq_ui_stack halves = mq_ui_row(mq_ui_centered(all, fmin(all.w, 1200), all.h), GAP);
        mq_ui_stack left = mq_ui_column(mq_ui_take(&halves, 0.45 * halves.rest.w), 0);
        mq_ui_take(&left, 2 * GAP);
        draw_masthead(frame, &left, 150);
        places.menu = left.rest;
        art = mq_ui_column(halves.rest, 0);
        wave_draw_purse(frame, mq_ui_inset(mq_ui_take(&art, ROW), GAP, 0));
        mq_rect side = mq_ui_inset(mq_ui_take_last(&art, 2 * row + 3 * GAP), 4 * GAP, 2 * GAP);
        for (int i = 0; i < MQ_COUNT(places.lines); i++)
            places.lines[i] = mq_ui_cell(side, 1, 2, GAP, i);
    }
    wave_draw_title_scene(frame, art.rest);
    return places;
}

void wave_show_title(const WaveFrame *frame, mq_ui *ui)
{
    mq_host *host = frame->stage->host;
    Places places = draw_backdrop(frame);
    bool roomy = places.lines[1].w > 0;
    mq_page page = mq_page_begin(ui, (mq_page_options){.id = "wave title",
                                                       .width = roomy ? 344 : 480,
                                                       .bare = true,
                                                       .within = places.menu});
    show_setting(host, &page, "mode", wave_modes, wave_mode_labels);
    int first = mq_host_has_save(host) ? 1 : 0;
    for (int i = 0; i < MQ_COUNT(entries); i++) {
        if (mq_ui_button(ui, mq_page_cell(&page, 96, page.row, roomy ? 1 : 2), entries[i].label,
                         (mq_ui_item){.primary = i == 0, .first = i == first}))
            press_entry(frame, i);
    }
    for (int i = 0; i < MQ_COUNT(places.lines); i++)
        if (places.lines[i].w <= 0)
            show_side_controls(frame, ui, mq_page_take(&page, MQ_LEAST_TARGET), i);
    mq_page_end(&page);
    for (int i = 0; i < MQ_COUNT(places.lines); i++)
        if (places.lines[i].w > 0)
            show_side_controls(frame, ui, places.lines[i], i);
    if (mq_ui_back(ui))
        mq_host_do(host, MQ_DO_LEAVE);
}

static void show_caption(mq_page *page, const char *text)
{
    mq_page_text(page, (mq_text_style){.color = WAVE_MIST}, text);
    mq_page_take(page, 0);
}

void wave_show_options(const WaveFrame *frame, mq_ui *ui)
{
    mq_host *host = frame->stage->host;
    const WaveFigures *figures = frame->figures;
    mq_page page = wave_begin_page(
        frame, ui, (mq_page_options){.id = "Options", .width = 600, .actions = 1}, WAVE_HEADING);
    int difficulty = show_setting(host, &page, "difficulty", wave_difficulties, difficulty_labels);
    show_caption(&page, mq_format(mq_host_frame_arena(host),
                                  "Speed %d%%. Bonus %d for each level, and %d coins for each run.",
                                  mq_round(100 * figures->pace[difficulty]),
                                  figures->bonus[difficulty], figures->coins[difficulty]));
    show_caption(&page,
                 mode_mottoes[show_setting(host, &page, "mode", wave_modes, wave_mode_labels)]);

    bool cheat = cheat_is_on(host);
    if (mq_ui_button(ui, mq_page_row(&page), cheat ? "Turn off Cheat" : "Turn on Cheat",
                     (mq_ui_item){.id = "cheat", .primary = cheat}))
        mq_host_set(host, "cheat", cheat ? "no" : "yes");
    show_caption(&page, "With the cheat nothing hurts, and a run pays no coins.");
    if (mq_ui_button(ui, mq_page_row(&page), "Sound, Display and Controls", (mq_ui_item){0}))
        mq_host_do(host, MQ_DO_OPTIONS);
    wave_end_title_page(frame, &page);
}
