/* High Scores, as a cabinet of 1981 lists them: ten ranks, each in its colour. */
#include "frame.h"

enum { PLACES = 10, GAP = 8, WIDE = 600 };

static const char *const ranks[PLACES] = {"1ST", "2ND", "3RD", "4TH", "5TH",
                                          "6TH", "7TH", "8TH", "9TH", "10TH"};
static const uint32_t rank_colors[PLACES] = {WAVE_GOLD,  MQ_WHITE,   0xFF9A2EFF, WAVE_RED,
                                             WAVE_PINK,  0xC08CFFFF, 0x7C9CFFFF, WAVE_CYAN,
                                             WAVE_GREEN, 0xC8FF4DFF};

/* Only a wide table has the last two. */
typedef struct Columns {
    mq_rect rank, score, name, difficulty, date;
} Columns;

static Columns columns_of(mq_rect line)
{
    bool wide = line.w >= WIDE;
    mq_ui_stack row = mq_ui_row(mq_ui_inset(line, 4, 0), wide ? 3 * GAP : 1.5 * GAP);
    Columns columns = {.rank = mq_ui_take(&row, wide ? 82 : 54)};
    columns.score = mq_ui_take(&row, wide ? 168 : 0.45 * row.rest.w);
    if (wide) {
        columns.date = mq_ui_take_last(&row, 112);
        columns.difficulty = mq_ui_take_last(&row, 72);
    }
    columns.name = row.rest;
    return columns;
}

static void draw_cell(const WaveFrame *frame, mq_rect box, double height, WaveBlocky style,
                      const char *text)
{
    wave_draw_blocky(frame->canvas, mq_ui_centered(box, box.w, height), style, text);
}

static void draw_heads(const WaveFrame *frame, mq_rect line)
{
    Columns columns = columns_of(line);
    WaveBlocky left = {.color = WAVE_MIST}, right = {.color = WAVE_MIST, .align = MQ_ALIGN_RIGHT};
    draw_cell(frame, columns.rank, 14, left, "RANK");
    draw_cell(frame, columns.score, 14, right, "SCORE");
    draw_cell(frame, columns.name, 14, left, "NAME");
    mq_draw_box(frame->canvas, (mq_rect){line.x, line.y + line.h, line.w, 2}, 0,
                (mq_paint){.color = WAVE_LINE});
}

/* `score` is NULL for a place that is still to be taken. The run just played glows. */
static void draw_place(const WaveFrame *frame, mq_rect line, int index, const mq_score_row *score)
{
    Columns columns = columns_of(line);
    double height = line.w >= WIDE ? 21 : 14;
    uint32_t color = score ? rank_colors[index] : mq_color_mix(rank_colors[index], WAVE_INK, 0.25);
    if (score && score->is_latest)
        mq_draw_box(frame->canvas, line, 0,
                    (mq_paint){.color = mq_color_fade(
                                   color, 0.04 + 0.1 * mq_pulse(frame->stage->time, 1))});
    WaveBlocky left = {.color = color}, right = {.color = color, .align = MQ_ALIGN_RIGHT};
    mq_arena *arena = mq_host_frame_arena(frame->stage->host);
    draw_cell(frame, columns.rank, height, right, ranks[index]);
    draw_cell(frame, columns.score, height, right,
              mq_format(arena, "%06d", score ? score->score : 0));
    draw_cell(frame, columns.name, height, left,
              !score           ? "..."
              : score->name[0] ? score->name
                               : "Guest");
    if (!score || line.w < WIDE)
        return;
    mq_text_style small = wave_caption(16, color, MQ_ALIGN_RIGHT);
    mq_draw_label(frame->canvas, columns.difficulty, small, score->difficulty);
    mq_draw_label(frame->canvas, columns.date, small, score->date);
}

static void show_place(const WaveFrame *frame, mq_page *page, int index)
{
    mq_host *host = frame->stage->host;
    const WaveView *view = frame->view;
    const char *mode = wave_modes[view->scores_mode];
    mq_score_row score;
    if (!mq_host_score(host, mode, view->scores_assisted, index + 1, &score)) {
        draw_place(frame, mq_page_take(page, wave_is_low(frame) ? 24 : 36), index, NULL);
        return;
    }
    mq_rect line = mq_page_take(page, MQ_LEAST_TARGET);
    mq_ui_item item = {.id = "score",
                       .index = index,
                       .first = score.is_latest,
                       .quiet = true,
                       .tip = "Watch the replay",
                       .name = mq_format(mq_host_frame_arena(host), "Place %d: %s, %d", index + 1,
                                         score.name[0] ? score.name : "Guest", score.score)};
    if (mq_ui_button(page->ui, line, "", item))
        mq_host_watch_score(host, mode, view->scores_assisted, index + 1);
    draw_place(frame, line, index, &score);
}

/* The table that holds the run on the screen, or else that of the next run. */
static void choose_first_table(const WaveFrame *frame)
{
    WaveView *view = frame->view;
    mq_host *host = frame->stage->host;
    view->scores_mode = wave_chosen(host, "mode", wave_modes);
    view->scores_assisted = false;
    for (int i = 0; i < 2 * WAVE_MODES * PLACES; i++) {
        int table = i / PLACES;
        mq_score_row score;
        if (mq_host_score(host, wave_modes[table / 2], table % 2, i % PLACES + 1, &score) &&
            score.is_latest) {
            view->scores_mode = table / 2;
            view->scores_assisted = table % 2;
        }
    }
}

void wave_show_scores(const WaveFrame *frame, mq_ui *ui)
{
    WaveView *view = frame->view;
    mq_host *host = frame->stage->host;
    mq_page_options options = {.id = "High Scores", .width = 800, .actions = 3, .tall = true};
    if (mq_ui_layer_is_new(ui, options.id))
        choose_first_table(frame);
    mq_page page = wave_begin_tabbed_page(frame, ui, options,
                                          (WaveBlocky){WAVE_GOLD, WAVE_RED, MQ_ALIGN_CENTER},
                                          wave_mode_labels, &view->scores_mode);
    if (mq_host_wants_name(host) &&
        mq_ui_button(ui, mq_page_row(&page), "Add your name", (mq_ui_item){.primary = true}))
        mq_host_do(host, MQ_DO_GIVE_NAME);
    draw_heads(frame, mq_page_take(&page, 24));
    for (int i = 0; i < PLACES; i++)
        show_place(frame, &page, i);
    if (mq_page_action(&page, "Back", (mq_ui_item){.icon = MQ_ICON_LEFT}))
        mq_host_do(host, MQ_DO_BACK);
    if (mq_page_action(&page, view->scores_assisted ? "Fair runs" : "Assisted runs",
                       (mq_ui_item){.id = "assisted",
                                    .tip = "Runs that were cheated, rewound or slowed rank apart"}))
        view->scores_assisted = !view->scores_assisted;
    if (mq_page_action(&page, "World", (mq_ui_item){.tip = "The arcade server's tables"}))
        mq_host_do(host, MQ_DO_WORLD_SCORES);
    mq_page_end(&page);
}
