/* The menus over a run: the pause, and the end. */
#include "frame.h"

enum { WELCOME_HEIGHT = 60 }; /* of the banner over the end of a voyage */

typedef struct Choice {
    const char *label;
    mq_action action;
} Choice;

static void show_figure(const WaveFrame *frame, mq_page *page, mq_rect box, const char *label,
                        int value, uint32_t color)
{
    mq_arena *arena = mq_host_frame_arena(frame->stage->host);
    mq_ui_describe(page->ui, box, MQ_WIDGET_TEXT, mq_format(arena, "%s %d", label, value));
    mq_ui_stack column = mq_ui_column(box, 2);
    mq_draw_label(frame->canvas, mq_ui_take(&column, 0.42 * page->row),
                  wave_caption(14, WAVE_PINK, MQ_ALIGN_CENTER), label);
    wave_draw_blocky(frame->canvas, mq_ui_inset(column.rest, 0, 2),
                     (WaveBlocky){.color = color, .align = MQ_ALIGN_CENTER},
                     mq_format(arena, "%d", value));
}

static void show_standing(const WaveFrame *frame, mq_page *page)
{
    const Wave *wave = frame->wave;
    mq_ui_stack row = mq_ui_row(mq_page_row(page), 8);
    show_figure(frame, page, mq_ui_take(&row, 0.26 * page->width),
                frame->sector ? "SECTOR" : "LEVEL", wave->head.level, MQ_WHITE);
    show_figure(frame, page, mq_ui_take_last(&row, 0.26 * page->width), "HEALTH", wave->ship.hp,
                WAVE_GREEN);
    show_figure(frame, page, row.rest, "SCORE", wave->head.score, WAVE_CYAN);
}

void wave_show_pause(const WaveFrame *frame, mq_ui *ui)
{
    static const Choice choices[] = {{"Retry", MQ_DO_RETRY},
                                     {"Options", MQ_DO_OPTIONS},
                                     {"Help", MQ_DO_HELP},
                                     {"More", MQ_DO_FULL_MENU},
                                     {"Edit a copy", MQ_DO_EDIT_COPY}};
    mq_host *host = frame->stage->host;
    bool low = wave_is_low(frame);
    bool edits = !frame->sector && !wave_is_endless(frame->stage->content);
    int count = MQ_COUNT(choices) - !edits;
    mq_page page = wave_begin_page(
        frame, ui, (mq_page_options){.id = "Paused", .width = low ? 660 : 440, .actions = 2},
        WAVE_HEADING);
    show_standing(frame, &page);
    for (int i = 0; i < count; i++) {
        bool alone = choices[i].action == MQ_DO_EDIT_COPY && !low;
        if (mq_ui_button(ui,
                         alone ? mq_page_row(&page)
                               : mq_page_cell(&page, 112, page.row, low ? count : 2),
                         choices[i].label, (mq_ui_item){0}))
            mq_host_do(host, choices[i].action);
    }
    mq_page_text(&page, (mq_text_style){.color = WAVE_MIST, .align = MQ_ALIGN_CENTER},
                 "End Game saves the run");
    if (mq_page_action(&page, "Resume",
                       (mq_ui_item){.primary = true, .first = true, .icon = MQ_ICON_PLAY}))
        mq_host_do(host, MQ_DO_RESUME);
    if (mq_page_action(&page, "End Game", (mq_ui_item){0}))
        mq_host_do(host, MQ_DO_TITLE);
    mq_page_end(&page);
}

static void show_tally(const WaveFrame *frame, mq_page *page)
{
    const Wave *wave = frame->wave;
    const struct {
        const char *label;
        int value;
        bool shown;
    } figures[] = {
        {"SCORE", wave->head.score, !frame->arcade},
        {frame->sector ? "SECTOR" : "LEVEL", wave->head.level, true},
        {"DAMAGE TAKEN", wave->damage_taken, !frame->arcade},
        {"BEST HAUL", wave->streak.best_haul, frame->arcade},
        {"TOP MULTIPLIER", wave->streak.best_multiplier, frame->arcade},
        {"COINS EARNED", mq_host_coins_paid(frame->stage->host), true},
    };
    if (frame->arcade)
        show_figure(frame, page, mq_page_take(page, 1.25 * page->row), "SCORE", wave->head.score,
                    WAVE_CYAN);
    for (int i = 0; i < MQ_COUNT(figures); i++) {
        if (figures[i].shown)
            show_figure(frame, page, mq_page_cell(page, 100, page->row, page->width < 520 ? 2 : 4),
                        figures[i].label, figures[i].value,
                        i == MQ_COUNT(figures) - 1 ? WAVE_GOLD : MQ_WHITE);
    }
}

static void show_news(mq_host *host, mq_page *page)
{
    for (int i = 0; mq_host_news(host, i); i++)
        mq_page_text(page,
                     (mq_text_style){.size = 18,
                                     .color = i == 0 ? WAVE_GREEN : WAVE_MIST,
                                     .align = MQ_ALIGN_CENTER},
                     mq_host_news(host, i));
}

static void show_offers(mq_host *host, mq_page *page)
{
    static const Choice offers[] = {{"Challenge a friend", MQ_DO_CHALLENGE},
                                    {"Add your name", MQ_DO_GIVE_NAME}};
    int count = 1 + mq_host_wants_name(host);
    for (int i = 0; i < count; i++) {
        if (mq_ui_button(page->ui, mq_page_cell(page, 160, page->row, count), offers[i].label,
                         (mq_ui_item){0}))
            mq_host_do(host, offers[i].action);
    }
}

/* A won run's keeps to the foot of a window that has room, and leaves Onisius in view. */
void wave_show_end(const WaveFrame *frame, mq_ui *ui)
{
    static const Choice choices[] = {{"Play Again", MQ_DO_RETRY},
                                     {"High Scores", MQ_DO_SCORES},
                                     {"More", MQ_DO_FULL_MENU},
                                     {"Title", MQ_DO_TITLE}};
    bool lost = frame->wave->head.phase == MQ_LOST;
    mq_page_options options = {
        .id = lost ? "Game Over" : "Arrived", .width = 680, .actions = MQ_COUNT(choices)};
    mq_viewport viewport = frame->stage->layout.viewport;
    mq_ui_stack room = mq_ui_column(mq_ui_inset(viewport.safe, 8, 8), 0);
    double height = mq_viewport_grow(viewport, room.rest.w < 600    ? 448
                                               : wave_is_low(frame) ? 288
                                                                    : 400);
    if (!lost && room.rest.h >= height + WELCOME_HEIGHT)
        options.within = mq_ui_take_last(&room, height);
    mq_page page =
        wave_begin_page(frame, ui, options,
                        lost ? (WaveBlocky){WAVE_GOLD, WAVE_RED, MQ_ALIGN_CENTER} : WAVE_HEADING);
    show_tally(frame, &page);
    show_news(frame->stage->host, &page);
    show_offers(frame->stage->host, &page);
    for (int i = 0; i < MQ_COUNT(choices); i++) {
        if (mq_page_action(&page, choices[i].label,
                           (mq_ui_item){.primary = i == 0, .first = i == 0}))
            mq_host_do(frame->stage->host, choices[i].action);
    }
    mq_page_end(&page);
}
