/* The HUD's two buttons: Bank, which in a level is Hurry, and Reset. */
#include "frame.h"

/* Returns its face, which sinks while it is held. */
static mq_rect draw_button(const BirdsFrame *frame, mq_rect box, int control, uint32_t color)
{
    const mq_stage *stage = frame->stage;
    bool hovered = stage->scheme == MQ_SCHEME_MOUSE &&
                   mq_rect_contains(box, mq_project(stage->layout.projection, stage->pointer));
    box.y += mq_hud_button(stage, box, control) ? 2 : 0;
    birds_draw_paper(frame->canvas, box, 12, mq_color_shade(color, hovered ? -0.1 : 0));
    return box;
}

/* " (F)", or nothing for a finger. */
static BirdsWords key_for(const mq_stage *stage, int control)
{
    if (stage->scheme == MQ_SCHEME_TOUCH || stage->showing != MQ_SHOWING_PLAY)
        return (BirdsWords){0};
    return birds_say(" (%s)", mq_prompt(stage, control).text);
}

static void draw_hurry(const BirdsFrame *frame, mq_rect box)
{
    const Birds *birds = frame->birds;
    const char *word = birds->hurrying ? "Slow" : "Hurry";
    bool may = birds_is_playing(frame) && birds->level_score >= frame->level->target &&
               frame->stage->content->version >= 2;
    if (may)
        box = draw_button(frame, box, BIRDS_BUTTON_BANK, BIRDS_GOLD);
    else
        mq_draw_box(frame->canvas, mq_rect_grow(box, -1), 12,
                    (mq_paint){.color = 0xFFFAF050, .stroke = 2});
    BirdsWords key =
        box.w >= 180 && may ? key_for(frame->stage, BIRDS_BUTTON_BANK) : (BirdsWords){0};
    mq_draw_label(frame->canvas, mq_ui_inset(box, 6, 4),
                  birds_centred(20, may ? BIRDS_INK : 0xB4BFD8FF),
                  birds_say("%s%s", word, key.text).text);
}

static void draw_bank(const BirdsFrame *frame, mq_rect box)
{
    const mq_stage *stage = frame->stage;
    BirdsHaul haul = frame->birds->haul;
    int room = mq_seconds_to_ticks(frame->figures->arcade.clock_seconds) - frame->birds->ticks_left;
    int ticks = MQ_MIN(birds_haul_ticks(frame->figures, haul, frame->birds->head.level), room);
    int seconds = mq_round((double)ticks / MQ_TICKS_PER_SECOND);
    double urge = birds_time_is_low(frame) ? mq_pulse(stage->time, 2) : 0;
    double pop = mq_tween_value(&frame->view->haul_pop, stage->time);
    uint32_t color = haul.birds ? mq_color_shade(BIRDS_GOLD, 0.6 * MQ_MAX(urge, pop)) : BIRDS_STRAW;
    mq_rect face = mq_ui_inset(draw_button(frame, box, BIRDS_BUTTON_BANK, color), 6, 3);

    /* The basket and the multiplier are over the words in a column, and before them in a band. */
    bool stacked = stage->layout.beside;
    mq_ui_stack stack = (stacked ? mq_ui_column : mq_ui_row)(face, stacked ? 0 : 4);
    mq_ui_stack badge =
        mq_ui_row(mq_ui_centered(mq_ui_take(&stack, stacked ? 0.42 * face.h : 88), 88, 34), 2);
    mq_draw_sprite(frame->canvas, frame->view->basket, mq_rect_centre(mq_ui_take(&badge, 36)),
                   (mq_sprite_style){.scale = 0.85 + 0.3 * pop, .angle = -14 * pop});
    mq_draw_label(frame->canvas, badge.rest, birds_centred(26, BIRDS_INK),
                  birds_say("×%d", birds_multiplier(frame->figures, haul)).text);

    mq_ui_stack lines = mq_ui_column(stack.rest, 0);
    if (haul.birds == 0) {
        mq_draw_label(frame->canvas, lines.rest, birds_centred(18, BIRDS_FADED_INK), "Net empty");
        return;
    }
    bool roomy = lines.rest.w >= 230;
    BirdsWords key = roomy ? key_for(stage, BIRDS_BUTTON_BANK) : (BirdsWords){0};
    BirdsWords offer = birds_say("Bank %d%s", birds_haul_points(frame->figures, haul), key.text);
    BirdsWords detail = lines.rest.w < 150 ? birds_say("+%d s", seconds)
                                           : birds_say("%d bird%s, +%d s", haul.birds,
                                                       haul.birds == 1 ? "" : "s", seconds);
    mq_draw_label(frame->canvas, mq_ui_take(&lines, 0.56 * lines.rest.h),
                  birds_centred(22, BIRDS_INK), offer.text);
    mq_draw_label(frame->canvas, lines.rest, birds_centred(15, BIRDS_INK), detail.text);
}

void birds_draw_bank_button(const BirdsFrame *frame, mq_rect box)
{
    (frame->arcade ? draw_bank : draw_hurry)(frame, box);
}

void birds_draw_reset_button(const BirdsFrame *frame, mq_rect box)
{
    mq_rect face = draw_button(frame, box, BIRDS_CONTROL_RESET, BIRDS_STRAW);
    if (face.w < 80)
        mq_ui_draw_icon(frame->canvas, MQ_ICON_RETRY, mq_rect_centre(face), 24, BIRDS_INK);
    else
        mq_draw_label(frame->canvas, mq_ui_inset(face, 6, 4), birds_centred(20, BIRDS_INK),
                      "Reset");
}
