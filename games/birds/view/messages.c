/* The message bar: what has just happened for a moment, and otherwise what to do next. On a small
 * phone it holds about sixty letters. */
#include "frame.h"

#include <string.h>

enum { NEWS_SECONDS = 7 };

typedef struct Message {
    BirdsWords words;
    bool trouble;
} Message;

#define TELL(...) ((Message){.words = birds_say(__VA_ARGS__)})
#define WARN(...) ((Message){.words = birds_say(__VA_ARGS__), .trouble = true})

/* The start of a sentence that ends in what the control is for. */
static BirdsWords how_to(const mq_stage *stage, int button)
{
    bool touch = stage->scheme == MQ_SCHEME_TOUCH;
    mq_label prompt = mq_prompt(stage, button);
    if (button == BIRDS_BUTTON_BANK)
        return touch ? birds_say("Tap the gold button") : birds_say("Press %s", prompt.text);
    if (touch)
        return birds_say(button == BIRDS_BUTTON_CATCH ? "Tap a bird" : "Hold a bird");
    mq_str mouse = button == BIRDS_BUTTON_CATCH ? MQ_STR("mouse_left") : MQ_STR("mouse_right");
    mq_label click = mq_source_label(mq_source_from_name(mouse), NULL);
    return birds_say(strcmp(prompt.text, click.text) == 0 ? "%s a bird" : "Press %s on a bird",
                     prompt.text);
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
        return WARN("No wild bird there. You still have the power-up.");
    if (why == BIRDS_UNTAMEABLE)
        return WARN("That one will not be a pet. Try a common bird.");
    if (frame->arcade)
        return WARN("Bank %d birds at once to earn a pet.", frame->figures->arcade.pet_birds);
    if (why == BIRDS_POWER_UP_SPENT)
        return WARN("You have used this level's pet power-up.");
    int level = next_level_with_pets(frame);
    return level ? WARN("No pet power-up yet: it comes in level %d.", level)
                 : WARN("This level has no pet power-up.");
}

static Message explain_visit(BirdKind kind)
{
    if (kind == BIRD_MAGPIE)
        return WARN("A magpie! Net it before it gets across.");
    return kind == BIRD_STARLING ? TELL("Take the whole flock to buy time.")
                                 : TELL("A kingfisher! Net it to buy time.");
}

static Message explain_notice(const BirdsFrame *frame, const mq_event *notice)
{
    switch (notice->type) {
    case BIRDS_EVENT_ADOPTED:
        return TELL("Adopted! Your pet catches every bird it touches.");
    case BIRDS_EVENT_PET_CHAINED:
        return TELL("Chained! Each pet now earns ×%d.", mq_round(notice->value));
    case BIRDS_EVENT_ADOPT_REFUSED:
        return explain_refusal(frame, (BirdsRefusal)notice->kind);
    case BIRDS_EVENT_VISITED:
        return explain_visit((BirdKind)notice->kind);
    case BIRDS_EVENT_SPILLED:
        return WARN("Spilled! %d got away. Banked birds are safe.", notice->kind);
    case BIRDS_EVENT_ROBBED:
        return WARN("The magpie made off with %d.", mq_round(notice->value));
    case BIRDS_EVENT_STUNG:
        return WARN("That is no bird! The net is badly snagged.");
    default:
        return WARN("Missed! A miss tangles the net, so take aim.");
    }
}

static Message direct_arcade(const BirdsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    const BirdsArcadeFigures *arcade = &frame->figures->arcade;
    BirdsHaul haul = frame->birds->haul;
    if (frame->birds->head.score == 0 && haul.birds >= arcade->birds_per_step)
        return TELL("%s to bank them, or risk more.", how_to(stage, BIRDS_BUTTON_BANK).text);
    if (frame->birds->head.score == 0 || haul.birds == 0)
        return TELL("%s to fill the net.", how_to(stage, BIRDS_BUTTON_CATCH).text);
    if (haul.birds >= arcade->pet_birds)
        return TELL("Banking now earns a pet, too.");
    int to_go = arcade->birds_per_step - haul.birds % arcade->birds_per_step;
    return TELL("Bank now, or net %d more for ×%d.", to_go,
                birds_multiplier(frame->figures, haul) + 1);
}

static Message direct_level(const BirdsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    int to_go = frame->level->target - frame->birds->level_score;
    if (to_go <= 0 && (frame->birds->hurrying || stage->content->version < 2))
        return TELL("You have the minimum. More raises your total!");
    if (to_go <= 0)
        return TELL("Enough! Catch on, or hurry the clock.");
    if (birds_time_is_low(frame))
        return TELL("Quick! %d to go.", to_go);
    return TELL("%s to catch it. %d to go.", how_to(stage, BIRDS_BUTTON_CATCH).text, to_go);
}

static Message direct_play(const BirdsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    if (frame->arcade && birds_time_is_low(frame))
        return frame->birds->haul.birds ? WARN("Bank now! It buys time.")
                                        : WARN("Quick! Net a bird, and bank it for time.");
    if (frame->arcade && birds_seconds_played(frame) < NEWS_SECONDS)
        return TELL("%s", frame->level->news);
    if (stage->time < frame->view->notice_until)
        return explain_notice(frame, &frame->view->notice);
    if (frame->birds->pets_left > 0)
        return TELL("%s to %s.", how_to(stage, BIRDS_BUTTON_ADOPT).text,
                    frame->birds->pet_ticks > 0 ? "chain another pet" : "make it your pet");
    return frame->arcade ? direct_arcade(frame) : direct_level(frame);
}

static Message compose(const BirdsFrame *frame)
{
    const Birds *birds = frame->birds;
    if (birds_is_playing(frame))
        return direct_play(frame);
    if (birds->head.phase == MQ_READY)
        return TELL("Press Start when you are ready.");
    if (birds->head.phase == MQ_CLEARED)
        return TELL("Well caught! Level %d is next.", birds->head.level + 1);
    if (birds->head.phase == MQ_WON)
        return TELL("You have cleared every level.");
    if (frame->arcade)
        return TELL("Fuller nets score more. Safe ones last longer.");
    return WARN("%d short. Go for the birds that are worth most.",
                frame->level->target - birds->level_score);
}

void birds_draw_message(const BirdsFrame *frame, mq_rect box)
{
    Message message = compose(frame);
    bool wide = box.w > 500;
    mq_draw_box(frame->canvas, box, 8,
                (mq_paint){.color = message.trouble ? BIRDS_RED : 0x1D2D52FF});
    mq_ui_stack row = mq_ui_row(mq_ui_inset(box, wide ? 12 : 6, 0), 8);
    if (wide)
        mq_ui_draw_icon(frame->canvas, message.trouble ? MQ_ICON_WARNING : MQ_ICON_RIGHT,
                        mq_rect_centre(mq_ui_take(&row, 20)), 20, BIRDS_GOLD);
    mq_text_style style =
        (wide ? birds_lettering : birds_centred)(box.w < 150 ? 16 : 19, BIRDS_PAPER);
    style.fit = MQ_FIT_WRAP;
    style.line_height = 1.2;
    mq_draw_label(frame->canvas, row.rest, style, message.words.text);
}
