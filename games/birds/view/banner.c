/* The banner after a level, and before one that nobody is playing. */
#include "frame.h"

void birds_draw_banner(const BirdsFrame *frame)
{
    static const char *const headings[] = {
        [MQ_CLEARED] = "Level cleared!", [MQ_WON] = "Master catcher!", [MQ_LOST] = "Time is up"};
    const Birds *birds = frame->birds;
    const mq_layout *layout = &frame->stage->layout;
    bool ready = birds->head.phase == MQ_READY;
    if (birds_is_playing(frame) || (ready && frame->stage->host))
        return;
    BirdsWords detail =
        ready ? birds_goal_of(frame)
        : frame->arcade
            ? birds_say("You scored %d, and reached stage %d", birds->head.score, birds->head.level)
            : birds_say("You scored %d, and needed %d", birds->level_score, frame->level->target);
    mq_rect card = mq_ui_centered(layout->field, MQ_CLAMP(layout->field.w - 24, 240.0, 528.0), 160);
    card.y -= 40 * mq_tween_value(&frame->view->card_drop, frame->stage->time);
    birds_draw_paper(frame->canvas, card, 20, BIRDS_PAPER);
    mq_draw_box(frame->canvas, mq_rect_grow(card, -8), 14,
                (mq_paint){.color = BIRDS_STRAW, .stroke = 3});
    mq_canvas_cover(frame->canvas, card);

    mq_ui_stack lines = mq_ui_column(mq_ui_inset(card, 20, 18), 0);
    mq_text_style style = birds_centred(40, birds->head.phase == MQ_LOST ? BIRDS_RED : BIRDS_TEAL);
    style.font = MQ_FONT_SERIF_BOLD;
    mq_draw_label(frame->canvas, mq_ui_take(&lines, 60), style,
                  ready ? frame->level->name : headings[birds->head.phase]);
    style = birds_centred(22, BIRDS_INK);
    style.fit = MQ_FIT_WRAP;
    mq_draw_label(frame->canvas, lines.rest, style, detail.text);
}
