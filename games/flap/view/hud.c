/* Everything that is read: the score, the hearts and the timescale in play, and the messages that
 * stand alone between plays. */
#include "parts.h"

enum {
    HUD_LEFT = 100,
    HEARTS_TOP = 15,
    HEARTS_APART = 50,
    HEARTS_SPAN = 800, /* more hearts than fit in this close ranks */
    SCORE_BOTTOM = 100,
    TIMESCALE_BOTTOM = 136,
    SHOOT_PROMPT_DROP = 68,
    FINAL_SCORE_DROP = 75,
};

/* The outline keeps it readable over the sun, a pipe or a silhouette. */
static mq_text_style lettering(double size)
{
    return (mq_text_style){
        .font = MQ_FONT_PLAY_BOLD,
        .size = size,
        .color = FLAP_CREAM,
        .to = FLAP_GOLD,
        .anchor = MQ_ANCHOR_BASELINE,
        .spacing = size / 24,
        .outline = 2 + size / 24,
        .outline_color = FLAP_INK,
        .shadow = {0, size / 20},
        .shadow_color = FLAP_INK,
    };
}

static void draw_hearts(const FlapFrame *frame)
{
    const FlapView *view = frame->view;
    int count = frame->level->lives;
    double apart = MQ_MIN((double)HEARTS_APART, (double)HEARTS_SPAN / count);
    mq_vec size = mq_sprite_size(view->heart_full);
    for (int i = 0; i < count; i++) {
        int lives = frame->flap->lives;
        double pop = i == lives ? mq_tween_value(&view->heart_pop, frame->stage->time) : 0;
        mq_vec at = {HUD_LEFT + i * apart + size.x / 2, HEARTS_TOP + size.y / 2};
        mq_draw_sprite(frame->canvas, i < lives ? view->heart_full : view->heart_empty, at,
                       (mq_sprite_style){.scale = 1 + 0.6 * pop});
    }
}

void flap_draw_hud(const FlapFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    draw_hearts(frame);

    mq_vec corner = {HUD_LEFT, SCORE_BOTTOM};
    double pop = mq_tween_value(&frame->view->score_pop, frame->stage->time);
    mq_canvas_push_transform(canvas, (mq_transform){.pivot = corner, .scale = 1 + 0.12 * pop});
    mq_draw_textf(canvas, corner, lettering(44), "SCORE: %d", frame->flap->head.score);
    mq_canvas_pop(canvas);

    if (frame->flap->timescale > 1)
        mq_draw_textf(canvas, (mq_vec){HUD_LEFT, TIMESCALE_BOTTOM}, lettering(24), "TIMESCALE: %d",
                      frame->flap->timescale);
}

static mq_text_style message_style(double size)
{
    mq_text_style style = lettering(size);
    style.align = MQ_ALIGN_CENTER;
    style.anchor = MQ_ANCHOR_MIDDLE;
    style.width = MQ_FIELD_WIDTH - 64;
    return style;
}

static mq_vec below_centre(double drop)
{
    return mq_vec_add(mq_rect_centre(MQ_FIELD), (mq_vec){0, drop});
}

static mq_label prompt_in_capitals(const mq_stage *stage, int control)
{
    mq_label label = mq_prompt(stage, control);
    for (char *letter = label.text; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    return label;
}

static bool has_weapons(const FlapLevel *level)
{
    MQ_EACH (const FlapSet, set, level->sets)
        if (set->has_weapon)
            return true;
    return level->weapons.count > 0;
}

static void draw_prompts(const FlapFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    bool touch = frame->stage->scheme == MQ_SCHEME_TOUCH;
    mq_label flap = prompt_in_capitals(frame->stage, FLAP_BUTTON_FLAP);
    mq_label shoot = prompt_in_capitals(frame->stage, FLAP_BUTTON_SHOOT);

    if (touch)
        mq_draw_text(canvas, below_centre(0), message_style(56), "TAP TO START");
    else
        mq_draw_textf(canvas, below_centre(0), message_style(56), "PRESS %s TO START", flap.text);
    if (has_weapons(frame->level))
        mq_draw_textf(canvas, below_centre(SHOOT_PROMPT_DROP), message_style(48),
                      "%s '%s' TO SHOOT", touch ? "TAP" : "PRESS", shoot.text);
}

void flap_draw_message(const FlapFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    const mq_head *head = &frame->flap->head;
    if (head->phase == MQ_READY) {
        draw_prompts(frame);
    } else if (head->phase == MQ_CLEARED) {
        mq_draw_text(canvas, below_centre(0), message_style(96), "LEVEL-UP!");
    } else if (head->phase == MQ_WON) {
        mq_draw_text(canvas, below_centre(0), message_style(80), "CONGRATULATIONS!");
    } else {
        /* The last hit's shake has nothing else left to move. */
        mq_vec shake = mq_effects_offset(frame->stage->effects);
        mq_draw_text(canvas, mq_vec_add(below_centre(0), shake), message_style(80), "GAME OVER");
        mq_draw_textf(canvas, below_centre(FINAL_SCORE_DROP), message_style(48), "FINAL SCORE: %d",
                      head->score);
    }
}
