/* Time, health, score and active power-ups, and the banners between levels. */
#include "parts.h"

enum { BAR_CELLS = 20, CELL = 10, BANNER_Y = 128 };

static const double banner_seconds = 2.2;
static const mq_rect left_corner = {0, 0, 392, 120}, right_corner = {824, 0, 200, 80};

static mq_text_style aligned(mq_text_style style, mq_align align)
{
    style.align = align;
    return style;
}

static void draw_clock(const WaveFrame *frame)
{
    int seconds = wave_seconds_left(frame->wave);
    bool closing = seconds <= WAVE_LAST_SECONDS;
    mq_draw_text(frame->canvas, (mq_vec){24, 24},
                 aligned(wave_capitals(16, WAVE_PINK), MQ_ALIGN_LEFT), "TIME");
    mq_text_style style = aligned(wave_capitals(36, closing ? WAVE_GOLD : MQ_WHITE), MQ_ALIGN_LEFT);
    style.width = 72;
    mq_draw_textf(frame->canvas, (mq_vec){24, 54}, style, "%02d", seconds);
}

/* What has just been lost stays pale for a moment. */
static void draw_health(const WaveFrame *frame)
{
    const WaveView *view = frame->view;
    mq_canvas *canvas = frame->canvas;
    mq_rect bar = {136, 44, BAR_CELLS * CELL, 20};
    double share = view->shown_hp / frame->figures->max_hp;
    uint32_t color = share > 0.5 ? WAVE_GREEN : share > 0.25 ? WAVE_GOLD : WAVE_RED;
    mq_draw_box(canvas, mq_rect_grow(bar, 4), 0, (mq_paint){0x4650B0FF});
    mq_draw_box(canvas, mq_rect_grow(bar, 2), 0, (mq_paint){WAVE_INK});
    mq_draw_box(canvas,
                (mq_rect){bar.x, bar.y, bar.w * view->lagging_hp / frame->figures->max_hp, bar.h},
                0, (mq_paint){MQ_WHITE});
    mq_draw_box(canvas, (mq_rect){bar.x, bar.y, bar.w * share, bar.h}, 0,
                (mq_paint){color, mq_color_shade(color, -0.35)});
    for (int cell = 1; cell < BAR_CELLS; cell++)
        mq_draw_box(canvas, (mq_rect){bar.x + cell * CELL - 1, bar.y, 2, bar.h}, 0,
                    (mq_paint){WAVE_INK});
    mq_draw_sprite(canvas, frame->art->heart, (mq_vec){114, 54}, (mq_sprite_style){0});
    mq_draw_text(canvas, (mq_vec){bar.x - 4, 24},
                 aligned(wave_capitals(16, WAVE_PINK), MQ_ALIGN_LEFT), "HEALTH");
    mq_draw_textf(canvas, (mq_vec){bar.x + bar.w + 4, 24},
                  aligned(wave_capitals(18, MQ_WHITE), MQ_ALIGN_RIGHT), "%d", frame->wave->ship.hp);
}

static void draw_powers(const WaveFrame *frame)
{
    const WaveSettings *settings = frame->stage->content->settings;
    const int ticks[WAVE_POWERUP_KINDS] = {[WAVE_FREEZE] = frame->wave->frozen_ticks,
                                           [WAVE_INVINCIBILITY] =
                                               frame->wave->ship.invincible_ticks};
    mq_vec at = {40, 98};
    for (int kind = 0; kind < WAVE_POWERUP_KINDS; kind++) {
        bool cheat = kind == WAVE_INVINCIBILITY && settings->cheat;
        if (ticks[kind] == 0 && !cheat)
            continue;
        mq_draw_sprite(frame->canvas, frame->art->powerups[kind], at,
                       (mq_sprite_style){.scale = 0.8});
        mq_text_style style = aligned(wave_capitals(22, wave_powerup_colors[kind]), MQ_ALIGN_LEFT);
        mq_vec beside = {at.x + 24, at.y};
        int tenths = (int)ceil(ticks[kind] * 10.0 / MQ_TICKS_PER_SECOND);
        mq_rect text =
            cheat ? mq_draw_text(frame->canvas, beside, style, "CHEAT")
                  : mq_draw_textf(frame->canvas, beside, style, "%d.%d", tenths / 10, tenths % 10);
        at.x = text.x + text.w + 32;
    }
}

static void draw_score(const WaveFrame *frame)
{
    double right = MQ_FIELD_WIDTH - 24;
    mq_draw_text(frame->canvas, (mq_vec){right, 24},
                 aligned(wave_capitals(16, WAVE_PINK), MQ_ALIGN_RIGHT), "SCORE");
    mq_draw_textf(frame->canvas, (mq_vec){right, 54},
                  aligned(wave_capitals(36, MQ_WHITE), MQ_ALIGN_RIGHT), "%04d",
                  mq_round(frame->view->shown_score));
}

/* A corner of the HUD thins out as the ship nears it, so that it hides no danger. */
static double corner_opacity(const WaveFrame *frame, mq_rect corner)
{
    mq_vec ship = wave_ship_place(frame);
    double distance = mq_vec_distance(ship, mq_nearest_in_rect(corner, ship));
    return mq_is_over(&frame->wave->head) ? 1 : MQ_MIN(0.45 + distance / 64, 1.0);
}

static void draw_line_of_banner(const WaveFrame *frame, double y, mq_text_style style,
                                const char *text)
{
    style.width = 880;
    mq_draw_text(frame->canvas, (mq_vec){MQ_FIELD_WIDTH / 2.0, y}, style, text);
}

static void draw_level_banner(const WaveFrame *frame)
{
    const mq_content *content = frame->stage->content;
    const mq_head *head = &frame->wave->head;
    mq_text_style style = wave_capitals(56, MQ_WHITE);
    style.to = WAVE_CYAN;
    mq_draw_textf(frame->canvas, (mq_vec){MQ_FIELD_WIDTH / 2.0, BANNER_Y}, style, "LEVEL %d",
                  head->level);
    const char *name = wave_is_endless(content)
                           ? "Endless"
                           : ((const WaveLevel *)mq_current_level(head, content))->name;
    draw_line_of_banner(frame, BANNER_Y + 48, wave_capitals(24, WAVE_GOLD), name);
}

static void draw_ready_prompt(const WaveFrame *frame)
{
    const char *const prompts[MQ_SCHEME_COUNT] = {
        [MQ_SCHEME_KEYS] = "MOVE TO START",
        [MQ_SCHEME_MOUSE] = "MOVE TO START",
        [MQ_SCHEME_PAD] = "PUSH THE STICK TO START",
        [MQ_SCHEME_TOUCH] = "DRAG TO START",
    };
    const mq_stage *stage = frame->stage;
    double y = MQ_FIELD_HEIGHT - 120;
    draw_line_of_banner(
        frame, y, wave_capitals(32, mq_color_mix(MQ_WHITE, WAVE_CYAN, mq_pulse(stage->time, 1))),
        prompts[stage->scheme]);
    mq_draw_textf(frame->canvas, (mq_vec){MQ_FIELD_WIDTH / 2.0, y + 40},
                  wave_capitals(18, WAVE_MIST), "Dodge the swarm for %d seconds",
                  wave_seconds_left(frame->wave));
    if (stage->scheme == MQ_SCHEME_KEYS || stage->scheme == MQ_SCHEME_MOUSE)
        draw_line_of_banner(frame, y + 68, wave_capitals(18, WAVE_MIST),
                            "Arrow keys fly  \xC2\xB7  P pauses");
}

static void draw_bonus_banner(const WaveFrame *frame)
{
    const WaveSettings *settings = frame->stage->content->settings;
    mq_text_style style = wave_capitals(56, MQ_WHITE);
    style.to = WAVE_GREEN;
    mq_vec centre = {MQ_FIELD_WIDTH / 2.0, BANNER_Y};
    mq_canvas_push_transform(
        frame->canvas,
        (mq_transform){.pivot = centre,
                       .scale = MQ_SCALE(mq_ease(MQ_EASE_BACK, 4 * frame->phase_age))});
    draw_line_of_banner(frame, BANNER_Y, style, "LEVEL CLEAR");
    mq_draw_textf(frame->canvas, (mq_vec){centre.x, BANNER_Y + 48}, wave_capitals(28, WAVE_GOLD),
                  "BONUS +%d", frame->figures->bonus[settings->difficulty]);
    mq_canvas_pop(frame->canvas);
}

static void draw_banner(const WaveFrame *frame)
{
    mq_phase phase = frame->wave->head.phase;
    double left = banner_seconds - (double)frame->wave->level_ticks / MQ_TICKS_PER_SECOND;
    if (phase == MQ_CLEARED) {
        draw_bonus_banner(frame);
    } else if (phase != MQ_LOST && left > 0) {
        mq_canvas_push_opacity(frame->canvas, MQ_MIN(2 * left, 1.0));
        draw_level_banner(frame);
        mq_canvas_pop(frame->canvas);
    }
    if (phase == MQ_READY && frame->stage->showing == MQ_SHOWING_PLAY)
        draw_ready_prompt(frame);
}

static void ease_counters(const WaveFrame *frame)
{
    WaveView *view = frame->view;
    const mq_stage *stage = frame->stage;
    view->shown_hp = mq_follow(stage, view->shown_hp, frame->wave->ship.hp, 0.05);
    view->lagging_hp = mq_follow(stage, view->lagging_hp, view->shown_hp, 0.35);
    view->lagging_hp = MQ_MAX(view->lagging_hp, view->shown_hp);
    view->shown_score = mq_follow(stage, view->shown_score, frame->wave->head.score, 0.1);
}

void wave_draw_hud(const WaveFrame *frame)
{
    ease_counters(frame);
    if (wave_is_in_danger(frame))
        mq_draw_vignette(frame->canvas, MQ_FIELD, 72,
                         mq_color_fade(WAVE_RED, 0.2 + 0.15 * mq_pulse(frame->stage->time, 1)));
    if (frame->stage->showing == MQ_SHOWING_CARD)
        return;
    mq_canvas_push_opacity(frame->canvas, corner_opacity(frame, left_corner));
    draw_clock(frame);
    draw_health(frame);
    draw_powers(frame);
    mq_canvas_pop(frame->canvas);
    mq_canvas_push_opacity(frame->canvas, corner_opacity(frame, right_corner));
    draw_score(frame);
    mq_canvas_pop(frame->canvas);
    draw_banner(frame);
}
