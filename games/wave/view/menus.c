/* Which of Wave's menus is up, what its pages have in common, and the pause and end menus. */
#include "parts.h"

enum { ROW = 56, GAP = 8 };

mq_rect wave_begin_page(const WaveFrame *frame, mq_ui *ui, mq_rect box, const char *heading)
{
    mq_ui_layer(ui, heading);
    mq_ui_panel(ui, box);
    mq_ui_stack page = mq_ui_column(mq_ui_inset(box, 24, 24), 16);
    mq_rect head = mq_ui_take(&page, 48);
    mq_text_style style = wave_capitals(36, MQ_WHITE);
    style.to = WAVE_CYAN;
    mq_draw_text(frame->canvas, mq_rect_centre(head), style, heading);
    mq_rect corner = {head.x, head.y, 128, head.h};
    if (mq_ui_button(ui, corner, "Back", (mq_ui_item){.icon = MQ_ICON_LEFT}) || mq_ui_back(ui))
        frame->view->page = WAVE_PAGE_TITLE;
    return page.rest;
}

void wave_draw_purse(const WaveFrame *frame, mq_vec right)
{
    mq_host *host = frame->stage->host;
    const char *name = mq_host_player(host);
    if (!name)
        return;
    mq_text_style style = wave_capitals(22, MQ_WHITE);
    style.align = MQ_ALIGN_RIGHT;
    style.width = 288;
    style.spacing = 0;
    mq_draw_text(frame->canvas, (mq_vec){right.x, right.y - 14}, style, name);
    style.color = WAVE_GOLD;
    mq_rect sum = mq_draw_textf(frame->canvas, (mq_vec){right.x, right.y + 14}, style, "%d",
                                mq_host_coins(host));
    mq_draw_sprite(frame->canvas, frame->art->coin, (mq_vec){sum.x - 18, right.y + 14},
                   (mq_sprite_style){0});
}

typedef struct Choice {
    const char *label;
    mq_action action;
} Choice;

/* The first is the primary one. */
static void show_choices(const WaveFrame *frame, mq_ui *ui, mq_rect area, const Choice *choices,
                         int count, bool across)
{
    for (int i = 0; i < count; i++) {
        mq_rect cell = mq_ui_cell(area, across ? count : 1, across ? 1 : count, GAP, i);
        if (mq_ui_button(ui, cell, choices[i].label, (mq_ui_item){.primary = i == 0}))
            mq_host_do(frame->stage->host, choices[i].action);
    }
}

static void show_pause(const WaveFrame *frame, mq_ui *ui)
{
    static const Choice choices[] = {{"Resume", MQ_DO_RESUME},   {"Retry", MQ_DO_RETRY},
                                     {"Options", MQ_DO_OPTIONS}, {"Help", MQ_DO_HELP},
                                     {"More", MQ_DO_FULL_MENU},  {"End Game", MQ_DO_TITLE}};
    mq_rect box = mq_ui_centered(MQ_FIELD, 384, 144 + MQ_COUNT(choices) * (ROW + GAP));
    mq_ui_begin_modal(ui, box, "wave pause");
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 32, 24), GAP);
    mq_draw_text(frame->canvas, mq_rect_centre(mq_ui_take(&column, ROW)),
                 wave_capitals(40, WAVE_CYAN), "PAUSED");
    mq_ui_label(ui, mq_ui_take_last(&column, 32), "End Game saves the run",
                (mq_text_style){.size = 18, .color = WAVE_MIST, .align = MQ_ALIGN_CENTER});
    show_choices(frame, ui, column.rest, choices, MQ_COUNT(choices), false);
    mq_ui_end_modal(ui);
}

static void draw_tally(const WaveFrame *frame, mq_rect area)
{
    const Wave *wave = frame->wave;
    const char *const labels[] = {"LEVEL", "SCORE", "DAMAGE TAKEN", "COINS EARNED"};
    const int values[] = {wave->head.level, wave->head.score, wave->damage_taken,
                          mq_host_coins_paid(frame->stage->host)};
    for (int i = 0; i < MQ_COUNT(labels); i++) {
        mq_vec at = mq_rect_centre(mq_ui_cell(area, MQ_COUNT(labels), 1, GAP, i));
        uint32_t color = i == MQ_COUNT(labels) - 1 ? WAVE_GOLD : MQ_WHITE;
        mq_draw_text(frame->canvas, (mq_vec){at.x, at.y - 24}, wave_capitals(16, WAVE_PINK),
                     labels[i]);
        mq_draw_textf(frame->canvas, (mq_vec){at.x, at.y + 10}, wave_capitals(40, color), "%d",
                      values[i]);
    }
}

/* A won run's is a strip along the bottom, which leaves Onisius in view. */
static void show_end(const WaveFrame *frame, mq_ui *ui)
{
    static const Choice choices[] = {{"Play Again", MQ_DO_RETRY},
                                     {"High Scores", MQ_DO_SCORES},
                                     {"More", MQ_DO_FULL_MENU},
                                     {"Title", MQ_DO_TITLE}};
    bool lost = frame->wave->head.phase == MQ_LOST;
    mq_rect box = lost ? mq_ui_centered(MQ_FIELD, 768, 288) : (mq_rect){128, 568, 768, 184};
    if (lost) {
        mq_ui_begin_modal(ui, box, "wave end");
    } else {
        mq_canvas_push_opacity(frame->canvas, mq_ui_layer(ui, "wave end"));
        mq_ui_panel(ui, box);
    }
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 24, 20), GAP);
    if (lost) {
        mq_text_style style = wave_capitals(64, WAVE_GOLD);
        style.to = WAVE_RED;
        mq_draw_text(frame->canvas, mq_rect_centre(mq_ui_take(&column, 96)), style, "GAME OVER");
    }
    draw_tally(frame, mq_ui_take(&column, 80));
    show_choices(frame, ui, column.rest, choices, MQ_COUNT(choices), true);
    if (lost)
        mq_ui_end_modal(ui);
    else
        mq_canvas_pop(frame->canvas);
}

bool wave_show_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu)
{
    static void (*const pages[])(const WaveFrame *, mq_ui *) = {
        [WAVE_PAGE_TITLE] = wave_show_title,
        [WAVE_PAGE_SHOP] = wave_show_shop,
        [WAVE_PAGE_OPTIONS] = wave_show_options,
        [WAVE_PAGE_ABOUT] = wave_show_about,
    };
    WaveFrame frame = wave_frame(self, stage);
    if (menu == MQ_MENU_TITLE) {
        mq_audio_music(stage->audio, frame.art->homecoming);
        wave_draw_stars(&frame, 2);
        pages[frame.view->page](&frame, ui);
    } else if (menu == MQ_MENU_PAUSE) {
        show_pause(&frame, ui);
    } else if (menu == MQ_MENU_END) {
        show_end(&frame, ui);
    }
    return menu != MQ_MENU_PLAY;
}
