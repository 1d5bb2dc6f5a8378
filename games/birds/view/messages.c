/* The message bar: what went wrong for a moment, and otherwise what to do next. */
#include "parts.h"

#include <stdio.h>
#include <string.h>

typedef struct Message {
    char text[160];
    bool trouble;
} Message;

static Message MQ_PRINTF(1, 2) say(const char *format, ...)
{
    Message message = {0};
    va_list args;
    va_start(args, format);
    (void)vsnprintf(message.text, sizeof message.text, format, args);
    va_end(args);
    return message;
}

/* The start of a sentence that ends in what the control is for. */
static Message how_to(const mq_stage *stage, int button)
{
    if (stage->scheme == MQ_SCHEME_TOUCH)
        return say(button == BIRDS_BUTTON_CATCH ? "Tap a bird" : "Hold a bird");
    mq_label prompt = mq_prompt(stage, button);
    mq_str mouse = button == BIRDS_BUTTON_CATCH ? MQ_STR("mouse_left") : MQ_STR("mouse_right");
    mq_label click = mq_source_label(mq_source_from_name(mouse), NULL);
    if (strcmp(prompt.text, click.text) == 0)
        return say("%s a bird", prompt.text);
    return say("Put the net on a bird and press %s", prompt.text);
}

/* The number of the next level that has the power-up, or 0. */
static int next_level_with_pets(const BirdsFrame *frame)
{
    const mq_content *content = frame->stage->content;
    for (int i = frame->birds->head.level - content->first_level; i < content->level_count; i++)
        if (((const BirdsLevel *)content->levels[i])->pets > 0)
            return content->first_level + i;
    return 0;
}

static Message explain_refusal(const BirdsFrame *frame, BirdsRefusal why)
{
    if (why == BIRDS_NO_BIRD)
        return say("There is no wild bird there to adopt. You still have the power-up.");
    if (why == BIRDS_POWER_UP_SPENT)
        return say("You have already used this level's pet power-up.");
    int level = next_level_with_pets(frame);
    return level ? say("No pet power-up yet: it comes in level %d.", level)
                 : say("This level has no pet power-up.");
}

static Message explain_notice(const BirdsFrame *frame, const mq_event *notice)
{
    if (notice->type == BIRDS_EVENT_ADOPTED)
        return say("Adopted! Your pet catches every bird that it touches.");
    Message message = notice->type == BIRDS_EVENT_ADOPT_REFUSED
                          ? explain_refusal(frame, (BirdsRefusal)notice->kind)
                          : say("Missed! A miss tangles the net for a moment, so take aim.");
    message.trouble = true;
    return message;
}

static Message direct_play(const BirdsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    int to_go = frame->level->target - frame->birds->level_score;
    if (stage->time < frame->view->notice_until)
        return explain_notice(frame, &frame->view->notice);
    if (frame->birds->pets_left > 0) {
        Message how = how_to(stage, BIRDS_BUTTON_ADOPT);
        return say("%s to make it your pet.", how.text);
    }
    if (to_go <= 0)
        return say("You have the minimum. Keep catching to raise your total!");
    if (frame->birds->ticks_left <= BIRDS_HURRY_SECONDS * MQ_TICKS_PER_SECOND)
        return say("Hurry! %d to go.", to_go);
    Message how = how_to(stage, BIRDS_BUTTON_CATCH);
    return say("%s to catch it. %d to go.", how.text, to_go);
}

static Message compose(const BirdsFrame *frame)
{
    const Birds *birds = frame->birds;
    if (birds->head.phase == MQ_PLAYING)
        return direct_play(frame);
    if (birds_before_run(frame))
        return say("Press Start when you are ready. You can type your name in the bar above.");
    if (birds->head.phase == MQ_READY)
        return say("Press Start when you are ready for level %d.", birds->head.level);
    if (birds->head.phase == MQ_CLEARED)
        return say("Well caught! Level %d is next.", birds->head.level + 1);
    if (birds->head.phase == MQ_WON)
        return say("You have cleared every level, with a total of %d.", birds->head.score);
    Message lost = say("Time ran out with %d to go. Try again, and go for the birds worth most.",
                       frame->level->target - birds->level_score);
    lost.trouble = true;
    return lost;
}

void birds_draw_message(const BirdsFrame *frame, mq_rect bar)
{
    Message message = compose(frame);
    mq_draw_box(frame->canvas, bar, 0, (mq_paint){message.trouble ? BIRDS_RED : BIRDS_NAVY});
    if (frame->stage->showing == MQ_SHOWING_CARD)
        return;
    mq_ui_draw_icon(frame->canvas, message.trouble ? MQ_ICON_WARNING : MQ_ICON_RIGHT,
                    (mq_vec){36, mq_rect_centre(bar).y}, 24, BIRDS_GOLD);
    mq_draw_label(frame->canvas, mq_ui_inset(bar, 72, 4), birds_lettering(20, BIRDS_PAPER),
                  message.text);
}
