/* The boxes above the sky, and the two bars below it. */
#include "parts.h"

static const mq_rect time_box = {16, 12, 192, 56};
static const mq_rect score_box = {224, 12, 368, 56};
static const mq_rect level_box = {608, 12, 192, 56};
static const mq_rect pet_box = {816, 12, 192, 56};
static const mq_rect total_box = {488, 672, 312, 48};
static const mq_rect message_bar = {0, 720, MQ_FIELD_WIDTH, 48};

/* Draws a box with its icon and caption, and returns where its value goes. */
static mq_rect draw_box(const BirdsFrame *frame, mq_rect box, uint32_t color, const mq_sprite *icon,
                        const char *caption)
{
    birds_draw_paper(frame->canvas, box, 10, color);
    mq_draw_sprite(frame->canvas, icon, (mq_vec){box.x + 28, box.y + box.h / 2},
                   (mq_sprite_style){0});
    mq_draw_text(frame->canvas, (mq_vec){box.x + 56, box.y + 15},
                 birds_lettering(16, BIRDS_FADED_INK), caption);
    return (mq_rect){box.x + 56, box.y + 26, box.w - 68, 26};
}

static mq_vec left_of(mq_rect box)
{
    return (mq_vec){box.x, box.y + box.h / 2};
}

static mq_text_style figures_in(mq_rect box, uint32_t color)
{
    mq_text_style style = birds_lettering(24, color);
    style.width = box.w;
    style.tabular = true;
    return style;
}

static void draw_time(const BirdsFrame *frame)
{
    int ticks = frame->birds->ticks_left;
    int seconds = (ticks + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
    bool hurry = frame->birds->head.phase == MQ_PLAYING && seconds <= BIRDS_HURRY_SECONDS;
    if (hurry && !frame->stage->cut && seconds < frame->view->seconds_shown)
        mq_audio_play(frame->stage->audio, frame->view->tick,
                      (mq_play){.pitch = BIRDS_HURRY_SECONDS - seconds});
    frame->view->seconds_shown = seconds;

    /* In a hurry the box swells as each second begins. */
    double beat = (ticks + MQ_TICKS_PER_SECOND - 1) % MQ_TICKS_PER_SECOND;
    double swell = hurry ? mq_ease(MQ_EASE_IN, beat / MQ_TICKS_PER_SECOND) : 0;
    mq_canvas_push_transform(frame->canvas, (mq_transform){.pivot = mq_rect_centre(time_box),
                                                           .scale = 1 + 0.08 * swell});
    mq_rect value = draw_box(frame, time_box, BIRDS_PAPER, frame->view->clock, "Time left");
    mq_draw_textf(frame->canvas, left_of(value), figures_in(value, hurry ? BIRDS_RED : BIRDS_INK),
                  "%d:%02d", seconds / 60, seconds % 60);
    mq_canvas_pop(frame->canvas);
}

/* Counts up to `value`, but never down: a new level starts from nothing at once. */
static int count_up(const mq_stage *stage, double *shown, int value)
{
    *shown = value < *shown ? value : mq_follow(stage, *shown, value, 0.025);
    return mq_round(*shown);
}

static void draw_score(const BirdsFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    int target = frame->level->target;
    int score = count_up(frame->stage, &frame->view->shown_score, frame->birds->level_score);
    bool met = frame->birds->level_score >= target;
    mq_rect value = draw_box(frame, score_box, BIRDS_PAPER, frame->view->star, "Score");

    mq_rect track = {value.x + 64, score_box.y + 10, value.w - 64, 10};
    mq_draw_box(canvas, track, 5, (mq_paint){0xE6D3ACFF});
    track.w *= score >= target ? 1 : frame->view->shown_score / target;
    if (track.w > 0)
        mq_draw_box(canvas, track, 5, (mq_paint){met ? BIRDS_TEAL : 0xE08A16FF});

    enum { TICK_SIZE = 24 };
    value.w -= TICK_SIZE;
    mq_draw_textf(canvas, left_of(value), figures_in(value, met ? BIRDS_TEAL : BIRDS_INK),
                  "%d / %d", score, target);
    double pop = mq_tween_value(&frame->view->score_pop, frame->stage->time);
    if (met)
        mq_ui_draw_icon(canvas, MQ_ICON_CHECK,
                        mq_vec_add(left_of(value), (mq_vec){value.w + TICK_SIZE / 2.0}),
                        TICK_SIZE * (1 + pop), BIRDS_TEAL);
}

static void draw_level(const BirdsFrame *frame)
{
    const mq_content *content = frame->stage->content;
    mq_rect value = draw_box(frame, level_box, BIRDS_PAPER, frame->view->flag, "Level");
    mq_draw_textf(frame->canvas, left_of(value), figures_in(value, BIRDS_INK), "%d of %d",
                  frame->birds->head.level, content->first_level + content->level_count - 1);
}

static void draw_power_up(const BirdsFrame *frame)
{
    int left = frame->birds->pets_left;
    uint32_t ready = mq_color_mix(BIRDS_PAPER, 0xFFE58AFF, mq_pulse(frame->stage->time, 1));
    mq_rect value =
        draw_box(frame, pet_box, left > 0 ? ready : BIRDS_STRAW, frame->view->crown, "Pet");
    mq_text_style style = figures_in(value, left > 0 ? BIRDS_INK : BIRDS_FADED_INK);
    if (left > 1)
        mq_draw_textf(frame->canvas, left_of(value), style, "%d ready", left);
    else if (left == 1)
        mq_draw_text(frame->canvas, left_of(value), style, "Ready!");
    else
        mq_draw_text(frame->canvas, left_of(value), style,
                     frame->level->pets > 0 ? "Adopted" : "Locked");
}

static void draw_player_bar(const BirdsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    mq_canvas *canvas = frame->canvas;
    mq_rect name = BIRDS_NAME_BOX;
    const char *player = mq_host_player(stage->host);
    mq_draw_sprite(canvas, frame->view->player, (mq_vec){36, left_of(name).y},
                   (mq_sprite_style){0});
    mq_draw_label(canvas, mq_ui_inset(name, 8, 4), birds_lettering(22, BIRDS_INK),
                  player ? player : "Guest");

    int total = count_up(stage, &frame->view->shown_total, frame->birds->head.score);
    mq_draw_textf(canvas, left_of(total_box), figures_in(total_box, BIRDS_INK), "Total score: %d",
                  total);

    /* In play no widget is up, and the mapper sees to the clicks. */
    mq_ui_state state = {.hover = mq_rect_contains(BIRDS_RESET_BOX, birds_net_position(stage))};
    if (frame->birds->head.phase == MQ_READY)
        state = frame->view->reset;
    birds_draw_button(canvas, mq_ui_inset(BIRDS_RESET_BOX, 0, 6), "Reset", BIRDS_STRAW, state);
}

void birds_draw_bars(const BirdsFrame *frame)
{
    draw_time(frame);
    draw_score(frame);
    draw_level(frame);
    draw_power_up(frame);
    draw_player_bar(frame);
    birds_draw_message(frame, message_bar);
}
