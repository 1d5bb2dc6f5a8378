/* The title with its eight buttons, and the Options page. */
#include "parts.h"

#include "marquee/base/names.h"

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

static void press_entry(const WaveFrame *frame, int index)
{
    mq_host *host = frame->stage->host;
    if (entries[index].login_reason && !mq_host_player(host))
        mq_host_alert(host, "Not logged in", entries[index].login_reason, true);
    else if (entries[index].action)
        mq_host_do(host, entries[index].action);
    else
        frame->view->page = entries[index].page;
}

/* Logging in and out, and what the cabinet gives every game. */
static void show_side_controls(const WaveFrame *frame, mq_ui *ui)
{
    mq_host *host = frame->stage->host;
    bool known = mq_host_player(host) != NULL;
    const struct {
        const char *label;
        mq_ui_icon icon;
        mq_action action;
    } controls[] = {
        {known ? "Log Out" : "Log In", MQ_ICON_PERSON, known ? MQ_DO_LOG_OUT : MQ_DO_PROFILES},
        {"Replays", MQ_ICON_PLAY, MQ_DO_REPLAYS},
        {"Leave", MQ_ICON_CLOSE, MQ_DO_LEAVE},
    };
    for (int i = 0; i < MQ_COUNT(controls); i++) {
        mq_rect cell = mq_ui_cell((mq_rect){512, 680, 488, ROW}, MQ_COUNT(controls), 1, GAP, i);
        mq_ui_item item = {
            .id = "side", .index = i, .icon = controls[i].icon, .quiet = known || i > 0};
        if (mq_ui_button(ui, cell, controls[i].label, item))
            mq_host_do(host, controls[i].action);
    }
    if (mq_ui_back(ui))
        mq_host_do(host, MQ_DO_LEAVE);
}

static int chosen(mq_host *host, const char *key, const char *const *names)
{
    int index = mq_names_find(names, mq_str_from(mq_host_setting(host, key)));
    return MQ_MAX(index, 0);
}

static bool cheat_is_on(mq_host *host)
{
    return mq_str_is(mq_str_from(mq_host_setting(host, "cheat")), "yes");
}

static const char *const difficulty_labels[] = {"Easy", "Medium", "Hard", NULL};
static const char *const mode_labels[] = {"Five levels", "Endless", NULL};

void wave_show_title(const WaveFrame *frame, mq_ui *ui)
{
    mq_host *host = frame->stage->host;
    mq_ui_layer(ui, "wave title");
    wave_draw_title_scene(frame);
    mq_draw_sprite(frame->canvas, frame->art->logo,
                   (mq_vec){288, 128 + 3 * mq_sin(90 * frame->stage->time)}, (mq_sprite_style){0});
    mq_text_style motto = wave_capitals(20, WAVE_MIST);
    mq_draw_text(frame->canvas, (mq_vec){288, 228}, motto, "NO GUNS. JUST GET THERE.");
    wave_draw_purse(frame, (mq_vec){MQ_FIELD_WIDTH - 24, 48});

    mq_ui_stack column = mq_ui_column((mq_rect){128, 288, 320, 440}, GAP);
    for (int i = 0; i < MQ_COUNT(entries); i++) {
        bool resumes = entries[i].action == MQ_DO_CONTINUE && mq_host_has_save(host);
        if (mq_ui_button(ui, mq_ui_take(&column, ROW), entries[i].label,
                         (mq_ui_item){.primary = i == 0, .first = resumes}))
            press_entry(frame, i);
    }
    show_side_controls(frame, ui);

    /* Settings last from one visit to the next, so any that are not the defaults are shown. */
    int difficulty = chosen(host, "difficulty", wave_difficulties);
    bool endless = chosen(host, "mode", wave_modes) == WAVE_ENDLESS;
    if (difficulty != WAVE_EASY || endless || cheat_is_on(host))
        mq_draw_textf(frame->canvas, (mq_vec){288, 264}, wave_capitals(16, WAVE_GOLD), "%s%s%s",
                      difficulty_labels[difficulty], endless ? " \xC2\xB7 Endless" : "",
                      cheat_is_on(host) ? " \xC2\xB7 Cheat on" : "");
}

static void show_caption(mq_ui *ui, mq_ui_stack *column, const char *text)
{
    mq_ui_label(ui, mq_ui_take(column, 32), text, (mq_text_style){.size = 18, .color = WAVE_MIST});
    mq_ui_take(column, GAP);
}

/* A row of buttons, of which the chosen one is lit and ticked. */
static int show_setting(mq_host *host, mq_ui *ui, mq_rect row, const char *key,
                        const char *const *values, const char *const *labels)
{
    int current = chosen(host, key, values);
    int count = mq_names_count(values);
    for (int i = 0; i < count && labels[i]; i++) {
        mq_ui_item item = {.primary = i == current,
                           .first = i == current && values == wave_difficulties,
                           .icon = i == current ? MQ_ICON_CHECK : MQ_ICON_NONE};
        if (mq_ui_button(ui, mq_ui_cell(row, count, 1, GAP, i), labels[i], item))
            mq_host_set(host, key, values[i]);
    }
    return current;
}

void wave_show_options(const WaveFrame *frame, mq_ui *ui)
{
    mq_host *host = frame->stage->host;
    const WaveFigures *figures = frame->figures;
    mq_rect page = wave_begin_page(frame, ui, mq_ui_centered(MQ_FIELD, 672, 544), "OPTIONS");
    mq_ui_stack column = mq_ui_column(page, GAP);
    mq_ui_take(&column, GAP);

    int difficulty = show_setting(host, ui, mq_ui_take(&column, 56), "difficulty",
                                  wave_difficulties, difficulty_labels);
    show_caption(ui, &column,
                 mq_format(mq_host_frame_arena(host),
                           "Speed %d%%. Bonus %d for each level, and %d coins for each run.",
                           mq_round(100 * figures->pace[difficulty]), figures->bonus[difficulty],
                           figures->coins[difficulty]));
    int mode = show_setting(host, ui, mq_ui_take(&column, 56), "mode", wave_modes, mode_labels);
    show_caption(ui, &column,
                 mode == WAVE_ENDLESS ? "Generated levels that keep getting harder."
                                      : "The voyage to Onisius.");

    bool cheat = cheat_is_on(host);
    if (mq_ui_button(ui, mq_ui_take(&column, 56), cheat ? "Turn off Cheat" : "Turn on Cheat",
                     (mq_ui_item){.id = "cheat", .primary = cheat}))
        mq_host_set(host, "cheat", cheat ? "no" : "yes");
    show_caption(ui, &column, "With the cheat nothing hurts, and a run pays no coins.");
    if (mq_ui_button(ui, mq_ui_take(&column, 56), "Sound, Display and Controls",
                     (mq_ui_item){.icon = MQ_ICON_OPTIONS}))
        mq_host_do(host, MQ_DO_OPTIONS);
}
