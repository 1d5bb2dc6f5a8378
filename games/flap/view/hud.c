/* The gauges of play: the hearts, the score and the timescale, and in the arcade mode the streak,
 * the multiplier and the way to the next border. */
#include "frame.h"

#include <stdio.h>

#define SCORE_POP 0.12
#define HEARTS_APART 1.25 /* of their width */

typedef struct Places {
    mq_rect hearts, score, speed, multiplier, streak, journey;
    mq_align multiplier_side;
} Places;

/* The outline keeps it readable over the sun, a pipe or a silhouette. */
mq_text_style flap_lettering(double size)
{
    return (mq_text_style){
        .font = MQ_FONT_PLAY_BOLD,
        .size = size,
        .min_size = MQ_LEAST_TEXT,
        .color = FLAP_CREAM,
        .to = FLAP_GOLD,
        .spacing = size / 24,
        .outline = 1.5 + size / 19,
        .outline_color = FLAP_INK,
        .shadow = {0, size / 20},
        .shadow_color = FLAP_INK,
    };
}

/* In the field's units: the first heart's top left is at (100, 15), and the score's foot at 100. */
static Places on_field(bool arcade)
{
    return (Places){.hearts = {100, 15, arcade ? 240 : 780, 38},
                    .score = {100, 57, 480, 55},
                    .speed = {100, 113, 300, 30},
                    .multiplier = {650, 6, 220, 60},
                    .streak = {380, 16, 250, 18},
                    .journey = {384, 42, 246, 12},
                    .multiplier_side = MQ_ALIGN_LEFT};
}

/* The part of a box from and to those shares of its width and its height. */
static mq_rect part_of(mq_rect box, double left, double right, double top, double bottom)
{
    return (mq_rect){box.x + left * box.w, box.y + top * box.h, (right - left) * box.w,
                     (bottom - top) * box.h};
}

static Places in_band(mq_rect band, bool arcade)
{
    band.w = MQ_MIN(band.w, 5 * band.h);
    return (Places){.hearts = part_of(band, 0, arcade ? 0.5 : 1, 0.02, 0.28),
                    .score = part_of(band, 0, arcade ? 0.72 : 1, 0.3, 0.72),
                    .speed = part_of(band, 0, arcade ? 0.45 : 1, 0.74, 1),
                    .multiplier = part_of(band, 0.73, 0.97, 0.3, 0.72),
                    .streak = part_of(band, 0.5, 0.97, 0.8, 0.94),
                    .journey = part_of(band, 0.55, 0.97, 0.1, 0.2),
                    .multiplier_side = MQ_ALIGN_RIGHT};
}

static Places in_columns(const mq_rect *columns)
{
    mq_rect left = columns[0], right = columns[1];
    left.h = MQ_MIN(left.h, left.w * 0.75);
    right.h = MQ_MIN(right.h, right.w * 0.6);
    return (Places){.hearts = part_of(left, 0, 1, 0.02, 0.26),
                    .score = part_of(left, 0, 1, 0.3, 0.66),
                    .speed = part_of(left, 0, 1, 0.68, 0.94),
                    .multiplier = part_of(right, 0, 1, 0, 0.55),
                    .streak = part_of(right, 0.03, 0.97, 0.6, 0.76),
                    .journey = part_of(right, 0.03, 0.97, 0.88, 0.98),
                    .multiplier_side = MQ_ALIGN_CENTER};
}

/* More hearts than fit close ranks. */
static void draw_hearts(const FlapFrame *frame, mq_rect box)
{
    const FlapView *view = frame->view;
    int lives = frame->flap->lives;
    int count =
        MQ_MAX(frame->arcade ? frame->figures->arcade.max_lives : frame->level->lives, lives);
    double width = box.h * 40 / 38;
    width = MQ_CLAMP(box.w / count / 1.1, width * 0.6, width);
    double apart = MQ_MIN(width * HEARTS_APART, (box.w - width) / MQ_MAX(count - 1, 1));
    for (int i = 0; i < count; i++) {
        bool changed = i == lives || (frame->arcade && i == lives - 1);
        double pop = changed ? mq_tween_value(&view->heart_pop, frame->stage->time) : 0;
        mq_vec at = {box.x + i * apart + width / 2, box.y + box.h / 2};
        mq_draw_sprite(frame->canvas, i < lives ? view->heart_full : view->heart_empty, at,
                       (mq_sprite_style){.size = {width * (1 + 0.6 * pop)}});
    }
}

/* It swells from its own side by `pop`, from 0 to 1, within the box. */
static void draw_figure(const FlapFrame *frame, mq_rect box, mq_align align, double pop,
                        const char *prefix, int figure)
{
    char text[32];
    (void)snprintf(text, sizeof text, "%s%d", prefix, figure);
    mq_text_style style = flap_lettering(box.h * 0.8);
    style.align = align;
    style.spacing = MQ_MIN(style.spacing, box.w / 200);
    mq_vec pivot = {box.x + box.w * (int)align / 2, box.y + box.h / 2};
    mq_canvas_push_transform(
        frame->canvas,
        (mq_transform){.pivot = pivot, .scale = 1 + SCORE_POP * pop, .passing = true});
    mq_draw_label(frame->canvas, box, style, text);
    mq_canvas_pop(frame->canvas);
}

static void draw_streak(const FlapFrame *frame, mq_rect box)
{
    int most = frame->figures->arcade.max_streak;
    double pop = mq_tween_value(&frame->view->streak_pop, frame->stage->time);
    for (int i = 0; i < most; i++) {
        mq_vec at = {box.x + box.w * (i + 0.5) / most, box.y + box.h / 2};
        double size = MQ_MIN(box.h * 1.6, box.w / most * 1.3);
        if (i < frame->flap->streak)
            mq_draw_sprite(
                frame->canvas, frame->view->gold, at,
                (mq_sprite_style){.size = {size * (i + 1 == frame->flap->streak ? 1 + pop : 1)}});
        else {
            mq_draw_disc(frame->canvas, at, size * 0.2, (mq_paint){FLAP_INK});
            mq_draw_disc(frame->canvas, at, size * 0.2,
                         (mq_paint){mq_color_fade(FLAP_CREAM, 0.6), .stroke = 1});
        }
    }
}

/* A bar that fills towards the heart at the next border. */
static void draw_journey(const FlapFrame *frame, mq_rect box)
{
    mq_rect bar = part_of(box, 0, 0.95, 0.15, 0.85), done = bar;
    done.w = MQ_MAX(bar.w * flap_country_share(frame), bar.h);
    mq_draw_box(frame->canvas, mq_rect_grow(bar, 1.5), bar.h, (mq_paint){FLAP_INK});
    mq_draw_box(frame->canvas, bar, bar.h / 2, (mq_paint){mq_color_fade(FLAP_CREAM, 0.22)});
    mq_draw_box(frame->canvas, done, bar.h / 2, (mq_paint){FLAP_CREAM});
    mq_draw_sprite(frame->canvas, frame->view->heart_full,
                   (mq_vec){bar.x + bar.w, mq_rect_centre(bar).y},
                   (mq_sprite_style){.size = {box.h * 1.8}});
}

void flap_draw_gauges(const FlapFrame *frame)
{
    const mq_layout *layout = &frame->stage->layout;
    const Flap *flap = frame->flap;
    double time = frame->stage->time;
    bool fixed = !layout->beside && layout->viewport.shape == MQ_SHAPE_CLASSIC;
    Places places = fixed            ? on_field(frame->arcade)
                    : layout->beside ? in_columns(layout->hud)
                                     : in_band(layout->hud[0], frame->arcade);
    if (fixed)
        mq_canvas_push_field(frame->canvas, layout->projection, true);
    draw_hearts(frame, places.hearts);
    draw_figure(frame, places.score, MQ_ALIGN_LEFT, mq_tween_value(&frame->view->score_pop, time),
                frame->arcade && !fixed ? "" : "SCORE: ", flap->head.score);
    if (frame->arcade || flap->timescale > 1)
        draw_figure(frame, places.speed, MQ_ALIGN_LEFT, 0,
                    frame->arcade || layout->beside ? "SPEED " : "TIMESCALE: ", flap->timescale);
    if (frame->arcade) {
        draw_figure(frame, places.multiplier, places.multiplier_side,
                    mq_tween_value(&frame->view->streak_pop, time), "×",
                    flap_multiplier(flap, frame->stage->content));
        draw_streak(frame, places.streak);
        draw_journey(frame, places.journey);
    }
    if (fixed)
        mq_canvas_pop(frame->canvas);
}
