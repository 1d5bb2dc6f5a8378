/* The net, which is the cursor. A finger would hide it, so there it floats above the finger, and
 * shows the bird that is held. */
#include "frame.h"

static void draw_held_bird(const BirdsFrame *frame, const Bird *bird, mq_vec at)
{
    double radius = 30 / frame->stage->layout.projection.scale;
    double held = (double)frame->view->grip.touch_ticks / BIRDS_LONG_PRESS_TICKS;
    mq_rect box = mq_rect_around(at, 2 * radius, 2 * radius);
    birds_draw_paper(frame->canvas, box, radius, BIRDS_PAPER);
    birds_draw_portrait(frame->view, frame->stage, bird->kind, box);
    if (frame->birds->pets_left > 0 && bird->kind < BIRD_TAME_KINDS)
        mq_draw_arc(frame->canvas, at, radius, -90, 360 * held,
                    (mq_paint){.color = BIRDS_GOLD, .stroke = radius / 5});
}

/* The eye is on the net, so that is where the multiplier is. */
static void draw_multiplier(const BirdsFrame *frame, mq_vec at)
{
    int multiplier = birds_multiplier(frame->figures, frame->birds->haul);
    if (multiplier > 1)
        mq_draw_textf(frame->canvas, (mq_vec){at.x + 52, at.y - 28},
                      birds_sky_lettering(24, BIRDS_TEAL), "×%d", multiplier);
}

void birds_draw_net(const BirdsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    const BirdsView *view = frame->view;
    double swing = mq_tween_value(&view->swing, stage->time);
    bool tangled = frame->birds->tangle_ticks > 0 && birds_is_playing(frame);
    mq_sprite_style style = {.angle = -30 * swing, .scale = 1 - 0.2 * swing};
    mq_vec at = birds_net_position(stage);
    if (tangled)
        style.angle = 16 * mq_pulse(stage->time, 10) - 8;

    if (stage->scheme == MQ_SCHEME_TOUCH && stage->showing == MQ_SHOWING_PLAY) {
        const Bird *held = MQ_POOL_FIND(frame->birds->flock, view->grip.touched);
        bool aiming = view->grip.touch_ticks > 0;
        if (aiming && held) {
            draw_held_bird(frame, held, at);
            return;
        }
        if (!(aiming && view->grip.slid)) {
            at = view->swung_at;
            style.fade = tangled ? 0 : 1 - swing;
        }
    } else {
        draw_multiplier(frame, at);
    }
    mq_draw_sprite(frame->canvas, tangled ? view->net_tangled : view->net, at, style);
}
