/* The gauges round the field: time, health, score, and the powers or the streak. */
#include "frame.h"

#include <stdio.h>

enum { GAUGE = 44, CAPTION = 18, GAP = 8, DASH_BAND = 64, BAR_CELLS = 20 };

static bool has_dash_band(const mq_stage *stage, mq_shape shape)
{
    return stage->content && wave_is_arcade(stage->content) &&
           (shape == MQ_SHAPE_UPRIGHT || stage->scheme == MQ_SCHEME_TOUCH);
}

mq_framing wave_frame_field(void *self, const mq_stage *stage, mq_shape shape)
{
    (void)self;
    bool upright = shape == MQ_SHAPE_UPRIGHT;
    return (mq_framing){.turned = upright,
                        .above = upright ? 2 * GAUGE : GAUGE,
                        .below = has_dash_band(stage, shape) ? DASH_BAND : 0,
                        .side = 120};
}

static double grown(const WaveFrame *frame, double length)
{
    return mq_viewport_grow(frame->stage->layout.viewport, length);
}

/* Returns what is left of the box under it. */
static mq_rect draw_caption(const WaveFrame *frame, mq_rect box, mq_align align, const char *text)
{
    mq_ui_stack column = mq_ui_column(box, 0);
    mq_draw_label(frame->canvas, mq_ui_take(&column, grown(frame, CAPTION)),
                  wave_caption(14, WAVE_PINK, align), text);
    return mq_ui_inset(column.rest, 0, 2);
}

static void draw_figure(const WaveFrame *frame, mq_rect box, WaveBlocky style, const char *prefix,
                        int digits, int value)
{
    char text[24];
    (void)snprintf(text, sizeof text, "%s%0*d", prefix, digits, value);
    wave_draw_blocky(frame->canvas, box, style, text);
}

static void draw_clock(const WaveFrame *frame, mq_rect box)
{
    const Wave *wave = frame->wave;
    int seconds = wave_seconds_left(wave);
    if (frame->sector && wave->head.phase == MQ_CLEARED)
        seconds = wave_choice_ticks_left(wave, frame->stage->content) / MQ_TICKS_PER_SECOND + 1;
    draw_figure(frame, draw_caption(frame, box, MQ_ALIGN_LEFT, "TIME"),
                (WaveBlocky){.color = seconds <= WAVE_LAST_SECONDS ? WAVE_GOLD : MQ_WHITE}, "", 2,
                seconds);
}

static void draw_score(const WaveFrame *frame, mq_rect box)
{
    draw_figure(frame, draw_caption(frame, box, MQ_ALIGN_RIGHT, "SCORE"),
                (WaveBlocky){.color = MQ_WHITE, .align = MQ_ALIGN_RIGHT}, "", frame->arcade ? 6 : 4,
                mq_round(frame->view->shown_score));
}

static void fill_bar(const WaveFrame *frame, mq_rect bar, double share, uint32_t color)
{
    bar.w *= MQ_CLAMP(share, 0.0, 1.0);
    mq_draw_box(frame->canvas, bar, 0,
                (mq_paint){.color = color, .to = mq_color_shade(color, -0.35)});
}

/* Returns its inside. */
static mq_rect draw_trough(const WaveFrame *frame, mq_rect box)
{
    mq_draw_box(frame->canvas, box, 0, (mq_paint){.color = WAVE_LINE});
    mq_draw_box(frame->canvas, mq_rect_grow(box, -2), 0, (mq_paint){.color = WAVE_INK});
    return mq_rect_grow(box, -4);
}

static void divide_bar(const WaveFrame *frame, mq_rect bar, int cells)
{
    for (int cell = 1; cell < cells; cell++)
        mq_draw_box(frame->canvas,
                    (mq_rect){round(bar.x + bar.w * cell / cells) - 1, bar.y, 2, bar.h}, 0,
                    (mq_paint){.color = WAVE_INK});
}

/* What has just been lost stays pale for a moment. In the arcade, a cell is a hit. */
static void draw_health(const WaveFrame *frame, mq_rect box)
{
    const WaveFigures *figures = frame->figures;
    char text[24];
    (void)snprintf(text, sizeof text, "HEALTH %d", frame->wave->ship.hp);
    mq_rect bar = draw_trough(frame, draw_caption(frame, box, MQ_ALIGN_LEFT, text));
    double share = frame->view->shown_hp / figures->max_hp;
    fill_bar(frame, bar, frame->view->lagging_hp / figures->max_hp, MQ_WHITE);
    fill_bar(frame, bar, share, share > 0.5 ? WAVE_GREEN : share > 0.25 ? WAVE_GOLD : WAVE_RED);
    int most = bar.w < 160 ? BAR_CELLS / 2 : BAR_CELLS;
    divide_bar(frame, bar,
               frame->arcade ? MQ_MIN(figures->max_hp / figures->arcade.hit_damage, most) : most);
}

/* Those that are active, or else the level's number. */
static void draw_powers(const WaveFrame *frame, mq_rect box)
{
    const WaveSettings *settings = frame->stage->content->settings;
    const int ticks[WAVE_POWERUP_KINDS] = {[WAVE_FREEZE] = frame->wave->frozen_ticks,
                                           [WAVE_INVINCIBILITY] =
                                               frame->wave->ship.invincible_ticks};
    if (!ticks[WAVE_FREEZE] && !ticks[WAVE_INVINCIBILITY]) {
        draw_figure(frame,
                    draw_caption(frame, box, MQ_ALIGN_RIGHT,
                                 settings->cheat ? "CHEAT \xC2\xB7 LEVEL" : "LEVEL"),
                    (WaveBlocky){.color = WAVE_CYAN, .align = MQ_ALIGN_RIGHT}, "", 1,
                    frame->wave->head.level);
        return;
    }
    mq_ui_stack row = mq_ui_row(box, GAP);
    for (int kind = 0; kind < WAVE_POWERUP_KINDS; kind++) {
        if (ticks[kind] == 0)
            continue;
        mq_rect cell = mq_ui_take_last(&row, 48);
        mq_draw_sprite(frame->canvas, frame->art->powerups[kind],
                       mq_rect_centre(mq_ui_cell(cell, 1, 2, 0, 0)),
                       (mq_sprite_style){.scale = 0.55});
        char text[24];
        int tenths = (int)ceil(ticks[kind] * 10.0 / MQ_TICKS_PER_SECOND);
        (void)snprintf(text, sizeof text, tenths < 100 ? "%d.%d" : "%d", tenths / 10, tenths % 10);
        wave_draw_blocky(frame->canvas, mq_ui_cell(cell, 1, 2, 0, 1),
                         (WaveBlocky){.color = wave_powerup_colors[kind], .align = MQ_ALIGN_CENTER},
                         text);
    }
}

/* The bar fills towards its next step, and the line under it runs out towards its fall. */
static void draw_multiplier(const WaveFrame *frame, mq_rect box)
{
    const mq_content *content = frame->stage->content;
    const WaveStreak *streak = &frame->wave->streak;
    mq_ui_stack row = mq_ui_row(draw_caption(frame, box, MQ_ALIGN_RIGHT, "MULTIPLIER"), GAP);
    double fresh = 1 - mq_ease(MQ_EASE_OUT, 2.5 * (frame->stage->time - frame->view->raised_at));
    mq_rect figure = mq_ui_take_last(&row, fmin(3 * row.rest.h, 0.6 * row.rest.w));
    draw_figure(frame, figure,
                (WaveBlocky){mq_color_mix(WAVE_GOLD, MQ_WHITE, fresh),
                             mq_color_mix(0xFF9A2EFF, MQ_WHITE, fresh), MQ_ALIGN_RIGHT},
                "*", 1, streak->multiplier);
    mq_ui_stack column = mq_ui_column(row.rest, 2);
    mq_rect fuse = mq_ui_take_last(&column, 3);
    if (streak->multiplier > 1)
        fill_bar(frame, fuse,
                 1 - (double)streak->idle_ticks / wave_fade_ticks(frame->wave, content), WAVE_GOLD);
    fill_bar(frame, draw_trough(frame, column.rest),
             (double)streak->grazes / wave_grazes_for_step(frame->wave, content), WAVE_CYAN);
}

/* It is the button too, for a finger. */
static void draw_dash(const WaveFrame *frame, mq_rect box)
{
    const mq_stage *stage = frame->stage;
    int each = frame->figures->arcade.dash_grazes,
        most = wave_most_dashes(frame->wave, stage->content);
    int charge = frame->wave->streak.charge;
    uint32_t color = charge >= each ? WAVE_GOLD : WAVE_MIST;
    bool playing = stage->showing == MQ_SHOWING_PLAY;
    mq_rect bar;
    if (playing && stage->scheme == MQ_SCHEME_TOUCH) {
        bool held = mq_hud_button(stage, box, WAVE_BUTTON_DASH);
        mq_draw_box(frame->canvas, box, 0, (mq_paint){.color = held ? WAVE_LINE : 0x1B1A4AE0});
        mq_draw_box(frame->canvas, mq_rect_grow(box, -1), 0,
                    (mq_paint){.color = color, .stroke = 2});
        mq_ui_stack column = mq_ui_column(mq_rect_grow(box, -GAP), 4);
        bar = mq_ui_take_last(&column, 16);
        wave_draw_blocky(frame->canvas, column.rest,
                         (WaveBlocky){.color = color, .align = MQ_ALIGN_CENTER}, "DASH");
    } else {
        char text[96];
        (void)snprintf(text, sizeof text, playing ? "DASH: %s" : "DASH",
                       mq_prompt(stage, WAVE_BUTTON_DASH).text);
        bool fits =
            mq_text_measure(frame->canvas, wave_caption(14, 0, 0), mq_str_from(text)).x < box.w;
        box.h = fmin(box.h, grown(frame, GAUGE));
        bar = draw_caption(frame, box, MQ_ALIGN_LEFT, fits ? text : "DASH");
    }
    bar = draw_trough(frame, bar);
    fill_bar(frame, bar, (double)charge / (each * most), WAVE_MIST);
    fill_bar(frame, bar, (double)(charge - charge % each) / (each * most), WAVE_GOLD);
    divide_bar(frame, bar, MQ_MIN(most, BAR_CELLS));
}

/* A token for each, as many as fit. */
static void draw_upgrades(const WaveFrame *frame, mq_rect box)
{
    enum { TOKEN = 28 };
    int columns = mq_floor(box.w / TOKEN), places = columns * mq_floor(box.h / TOKEN), place = 0;
    for (int kind = WAVE_REPAIR + 1; kind < WAVE_UPGRADE_KINDS; kind++) {
        for (int i = 0; i < frame->wave->streak.upgrades[kind] && place < places; i++, place++) {
            int line = place / columns;
            mq_vec at = {box.x + TOKEN * (place % columns + 0.5), box.y + TOKEN * (line + 0.5)};
            mq_draw_sprite(frame->canvas, frame->art->upgrades[kind], at,
                           (mq_sprite_style){.scale = 0.62});
        }
    }
}

static void draw_streak_or_powers(const WaveFrame *frame, mq_rect box)
{
    (frame->arcade ? draw_multiplier : draw_powers)(frame, box);
}

/* The dash is under the thumb that does not steer. */
static void draw_beside(const WaveFrame *frame)
{
    const mq_layout *layout = &frame->stage->layout;
    double height = grown(frame, layout->hud[0].w > 200 ? 60 : GAUGE);
    mq_ui_stack left = mq_ui_column(layout->hud[0], 2 * GAP),
                right = mq_ui_column(layout->hud[1], 2 * GAP);
    draw_clock(frame, mq_ui_take(&left, height));
    draw_health(frame, mq_ui_take(&left, height));
    draw_score(frame, mq_ui_take(&right, height));
    draw_streak_or_powers(frame, mq_ui_take(&right, height));
    if (!frame->arcade)
        return;
    draw_dash(frame, frame->stage->scheme != MQ_SCHEME_TOUCH
                         ? mq_ui_take(&left, height)
                         : mq_ui_take_last(frame->stage->access.left_handed ? &right : &left,
                                           1.5 * DASH_BAND));
    draw_upgrades(frame, left.rest);
}

static void draw_in_bands(const WaveFrame *frame)
{
    const mq_layout *layout = &frame->stage->layout;
    mq_rect band = layout->hud[0];
    bool dash_below = has_dash_band(frame->stage, layout->viewport.shape);
    if (layout->viewport.shape == MQ_SHAPE_UPRIGHT) {
        mq_ui_stack upper = mq_ui_row(mq_ui_cell(band, 1, 2, 0, 0), GAP);
        mq_rect lower = mq_ui_cell(band, 1, 2, 0, 1);
        draw_clock(frame, mq_ui_take(&upper, grown(frame, 64)));
        draw_score(frame, upper.rest);
        draw_health(frame, mq_ui_cell(lower, 2, 1, 2 * GAP, 0));
        draw_streak_or_powers(frame, mq_ui_cell(lower, 2, 1, 2 * GAP, 1));
    } else {
        mq_ui_stack row = mq_ui_row(band, 2 * GAP);
        draw_clock(frame, mq_ui_take(&row, grown(frame, 64)));
        draw_health(frame, mq_ui_take(&row, 0.23 * band.w));
        if (frame->arcade && !dash_below)
            draw_dash(frame, mq_ui_take(&row, 0.16 * band.w));
        draw_score(frame, mq_ui_take_last(&row, 0.22 * band.w));
        draw_streak_or_powers(frame, mq_ui_take_last(&row, fmin(row.rest.w, 200)));
    }
    if (!dash_below)
        return;
    mq_ui_stack row = mq_ui_row(layout->hud[1], 2 * GAP);
    double width = fmin(0.45 * row.rest.w, 220);
    draw_dash(frame,
              (frame->stage->access.left_handed ? mq_ui_take_last : mq_ui_take)(&row, width));
    draw_upgrades(frame, row.rest);
}

void wave_draw_gauges(const WaveFrame *frame)
{
    WaveView *view = frame->view;
    const mq_stage *stage = frame->stage;
    view->shown_hp = mq_follow(stage, view->shown_hp, frame->wave->ship.hp, 0.05);
    view->lagging_hp = mq_follow(stage, view->lagging_hp, view->shown_hp, 0.35);
    view->lagging_hp = MQ_MAX(view->lagging_hp, view->shown_hp);
    view->shown_score = mq_follow(stage, view->shown_score, frame->wave->head.score, 0.1);
    (stage->layout.beside ? draw_beside : draw_in_bands)(frame);
}
