/* The answer to each event, in picture, sound and the message bar. */
#include "frame.h"

static const uint32_t plumage[BIRD_KINDS] = {
    0x9A90B3FF, 0x5B8FC7FF, 0xB9672FFF, 0x4A5FA3FF, 0xEC4A86FF, 0x5D4B96FF, 0x19B2D6FF,
    0x2C4478FF, 0xE58FA0FF, 0xB0569EFF, 0x7A4A2CFF, BIRDS_GOLD, BIRDS_RED};

static const mq_emitter feathers = {.count = 7,
                                    .life = {0.5, 0.9},
                                    .speed = {90, 260},
                                    .gravity = {0, 240},
                                    .drag = 4,
                                    .spin = {80, 320},
                                    .hold = 0.6,
                                    .behind = true};
static const mq_emitter folding_bird = {.life = {0.18}, .grow = -1, .hold = 0.8, .behind = true};
static const mq_emitter catch_ring = {
    .life = {0.3}, .size = {56}, .grow = 1.4, .color = BIRDS_PAPER, .shape = MQ_PARTICLE_RING};
static const mq_emitter miss_ring = {
    .life = {0.25}, .size = {72}, .grow = -0.6, .color = BIRDS_RED, .shape = MQ_PARTICLE_RING};
static const mq_emitter stars = {.count = 14,
                                 .life = {0.5, 0.9},
                                 .speed = {160, 380},
                                 .drag = 4,
                                 .size = {16, 28},
                                 .grow = -0.8,
                                 .spin = {90, 300},
                                 .hold = 0.7};
static const mq_emitter escapees = {.life = {0.7, 1.1},
                                    .speed = {300, 620},
                                    .cone = 130,
                                    .gravity = {0, -300},
                                    .size = {34, 46},
                                    .hold = 0.6,
                                    .behind = true};
static const mq_emitter confetti = {.count = 18,
                                    .life = {1.2, 1.9},
                                    .speed = {400, 1500},
                                    .cone = 50,
                                    .gravity = {0, 420},
                                    .drag = 2,
                                    .spin = {200, 600},
                                    .hold = 0.75};

const mq_reaction birds_reactions[] = {
    {.events = MQ_ON(BIRDS_EVENT_CAUGHT) | MQ_ON(BIRDS_EVENT_RUFFLED),
     .sound = "swish",
     .emitter = &catch_ring},
    {.events = MQ_ON(BIRDS_EVENT_MISSED), .sound = "tangle", .emitter = &miss_ring},
    {.events = MQ_ON(BIRDS_EVENT_STUNG), .emitter = &miss_ring, .shake = 9},
    {.events = MQ_ON(BIRDS_EVENT_TANGLED) | MQ_ON(BIRDS_EVENT_ADOPT_REFUSED), .sound = "refuse"},
    {.events = MQ_ON(BIRDS_EVENT_ADOPTED), .sound = "adopt", .emitter = &stars, .sprite = "star"},
    {.events = MQ_ON(BIRDS_EVENT_PET_CAUGHT), .sound = "pet_catch"},
    {.events = MQ_ON(BIRDS_EVENT_PET_LEFT),
     .sound = "pet_catch",
     .emitter = &stars,
     .sprite = "star"},
    {.events = MQ_ON(BIRDS_EVENT_STARTED), .sound = "start"},
    {.events = MQ_ON(BIRDS_EVENT_TARGET_MET) | MQ_ON(BIRDS_EVENT_FLOCK_TAKEN) |
               MQ_ON(BIRDS_EVENT_PET_EARNED),
     .sound = "target",
     .emitter = &stars,
     .sprite = "star"},
    {.events = MQ_ON(BIRDS_EVENT_HURRIED), .sound = "hurry"},
    {.events = MQ_ON(BIRDS_EVENT_MULTIPLIED), .sound = "multiply"},
    {.events = MQ_ON(BIRDS_EVENT_BANKED), .sound = "bank"},
    {.events = MQ_ON(BIRDS_EVENT_SPILLED), .sound = "spill", .shake = 6},
    {.events = MQ_ON(BIRDS_EVENT_ROBBED), .sound = "robbed", .shake = 4},
    {.events = MQ_ON(BIRDS_EVENT_HAWK_STRUCK), .sound = "hawk"},
    {.events = MQ_ON(BIRDS_EVENT_THUNDER), .sound = "thunder", .shake = 8, .flash = 0xFFFFFF70},
    {.events = MQ_ON(MQ_EVENT_LEVEL_UP), .sound = "level_up"},
    {.events = MQ_ON(MQ_EVENT_WON), .sound = "won"},
    {.events = MQ_ON(MQ_EVENT_LOST), .sound = "lost"},
    {0},
};

static void post_notice(const BirdsFrame *frame, const mq_event *event, double seconds)
{
    frame->view->notice = *event;
    frame->view->notice_until = frame->stage->time + seconds;
}

static mq_tween pop(const BirdsFrame *frame, double seconds)
{
    return (mq_tween){.from = 1, .start = frame->stage->time, .duration = seconds};
}

/* Words rise from `line` lines above a place, and clear of a finger that is on it. */
static void float_words(const BirdsFrame *frame, mq_vec at, int line, mq_text_style style,
                        BirdsWords words)
{
    const mq_stage *stage = frame->stage;
    double lift = stage->scheme == MQ_SCHEME_TOUCH ? 44 / stage->layout.projection.scale : 40;
    at.y = MQ_MAX(at.y - lift, frame->scene.y + 124) - 40 * line;
    mq_effects_text(stage->effects, at, style, "%s", words.text);
}

static void show_worth(const BirdsFrame *frame, const mq_event *event, uint32_t color)
{
    float_words(frame, event->at, 0, birds_sky_lettering(26 + MQ_MIN(event->value / 14, 14), color),
                birds_say("+%d", mq_round(event->value)));
}

static void sound_call(const BirdsFrame *frame, const mq_event *event)
{
    mq_audio_play(frame->stage->audio, frame->view->kinds[event->kind].call,
                  (mq_play){.pan = mq_pan_of(frame->stage, event->at)});
}

static void shed_feathers(const BirdsFrame *frame, const mq_event *event)
{
    mq_effects_emit(
        frame->stage->effects, &feathers,
        (mq_burst){.at = event->at, .sprite = frame->view->feather, .color = plumage[event->kind]});
}

static void swing(const BirdsFrame *frame, const mq_event *event)
{
    frame->view->swing = pop(frame, 0.2);
    frame->view->swung_at = event->at;
}

/* Each bird in the arcade's net is a step further up the jig's scale. */
static void take_bird(const BirdsFrame *frame, const mq_event *event, uint32_t color)
{
    static const int scale[] = {0, 2, 4, 7, 9};
    const mq_stage *stage = frame->stage;
    const mq_sprite *sprite = frame->view->kinds[event->kind].wild.frames[0];
    mq_effects_emit(stage->effects, &folding_bird, (mq_burst){.at = event->at, .sprite = sprite});
    shed_feathers(frame, event);
    sound_call(frame, event);
    show_worth(frame, event, color);
    if (frame->arcade) {
        int step = MQ_CLAMP(frame->birds->haul.birds - 1, 0, 15);
        int semitones = 12 * (step / MQ_COUNT(scale)) + scale[step % MQ_COUNT(scale)];
        mq_audio_play(stage->audio, frame->view->pluck,
                      (mq_play){.pan = mq_pan_of(stage, event->at), .pitch = semitones});
        frame->view->haul_pop = pop(frame, 0.25);
    }
}

static void net_bird(const BirdsFrame *frame, const mq_event *event)
{
    swing(frame, event);
    take_bird(frame, event, BIRDS_INK);
}

static void lose_bird_to_pet(const BirdsFrame *frame, const mq_event *event)
{
    take_bird(frame, event, 0x9A5A00FF);
}

static void ruffle(const BirdsFrame *frame, const mq_event *event)
{
    swing(frame, event);
    shed_feathers(frame, event);
    sound_call(frame, event);
    float_words(frame, event->at, 0, birds_sky_lettering(28, BIRDS_INK), birds_say("Again!"));
}

static void explain(const BirdsFrame *frame, const mq_event *event)
{
    post_notice(frame, event, 2.5);
}

static void welcome_pet(const BirdsFrame *frame, const mq_event *event)
{
    show_worth(frame, event, BIRDS_INK);
    explain(frame, event);
}

static void miss(const BirdsFrame *frame, const mq_event *event)
{
    frame->view->swung_at = event->at;
    post_notice(frame, event, 1.2);
    if (event->type == BIRDS_EVENT_STUNG)
        sound_call(frame, event);
}

static void announce_visit(const BirdsFrame *frame, const mq_event *event)
{
    sound_call(frame, event);
    if (event->kind >= BIRD_STARLING && event->kind <= BIRD_MAGPIE)
        explain(frame, event);
}

static void tick_off_target(const BirdsFrame *frame, const mq_event *event)
{
    (void)event;
    frame->view->score_pop = pop(frame, 0.5);
}

static void show_multiplier(const BirdsFrame *frame, const mq_event *event)
{
    float_words(frame, event->at, 1, birds_sky_lettering(44, BIRDS_TEAL),
                birds_say("×%d", mq_round(event->value)));
}

/* What a bank brings is told in the middle of the sky, wherever the button was pressed. */
static mq_vec place_of_news(const BirdsFrame *frame)
{
    return mq_rect_centre(frame->scene);
}

static void show_bank(const BirdsFrame *frame, const mq_event *event)
{
    double size = 40 + MQ_MIN(2 * event->kind, 32);
    mq_vec at = place_of_news(frame);
    float_words(frame, at, 1, birds_sky_lettering(size, BIRDS_TEAL),
                birds_say("+%d", mq_round(event->value)));
    mq_effects_emit(
        frame->stage->effects, &stars,
        (mq_burst){.at = at, .sprite = frame->view->star, .count = MQ_MIN(2 * event->kind, 40)});
    frame->view->score_pop = pop(frame, 0.5);
}

static void show_time(const BirdsFrame *frame, const mq_event *event)
{
    bool banked = frame->stage->controls.buttons & MQ_BUTTON(BIRDS_BUTTON_BANK);
    if (event->value >= 0.5)
        float_words(frame, banked ? place_of_news(frame) : event->at, -1,
                    birds_sky_lettering(32, BIRDS_NAVY),
                    birds_say("+%d s", mq_round(event->value)));
}

static void show_loss(const BirdsFrame *frame, const mq_event *event)
{
    float_words(frame, event->at, 0, birds_sky_lettering(40, BIRDS_RED),
                birds_say("-%d", mq_round(event->value)));
    explain(frame, event);
    for (int i = 0; event->type == BIRDS_EVENT_SPILLED && i < MQ_MIN(event->kind, 24); i++)
        mq_effects_emit(
            frame->stage->effects, &escapees,
            (mq_burst){.at = event->at,
                       .angle = -90,
                       .sprite = frame->view->kinds[BIRD_HORIZONTAL + i % 3].wild.frames[0]});
}

/* Confetti flies up from both bottom corners, unless the level was missed. */
static void end_level(const BirdsFrame *frame, const mq_event *event)
{
    static const uint32_t colors[] = {BIRDS_RED, BIRDS_GOLD, BIRDS_TEAL, 0xEC4A86FF};
    mq_rect scene = frame->scene;
    frame->view->card_drop = pop(frame, 0.2);
    for (int i = 0; event->type != MQ_EVENT_LOST && i < 2 * MQ_COUNT(colors); i++) {
        bool right = i % 2 == 1;
        mq_burst burst = {.at = {right ? scene.w : 0, scene.y + scene.h},
                          .sprite = frame->view->scrap,
                          .angle = right ? -120 : -60,
                          .color = colors[i / 2],
                          .count = frame->arcade ? 4 : 0};
        mq_effects_emit(frame->stage->effects, &confetti, burst);
    }
}

typedef void Answer(const BirdsFrame *frame, const mq_event *event);

static Answer *const answers[MQ_MAX_EVENT_TYPES] = {
    [BIRDS_EVENT_CAUGHT] = net_bird,
    [BIRDS_EVENT_PET_CAUGHT] = lose_bird_to_pet,
    [BIRDS_EVENT_ADOPTED] = welcome_pet,
    [BIRDS_EVENT_MISSED] = miss,
    [BIRDS_EVENT_STUNG] = miss,
    [BIRDS_EVENT_RUFFLED] = ruffle,
    [BIRDS_EVENT_ADOPT_REFUSED] = explain,
    [BIRDS_EVENT_PET_CHAINED] = explain,
    [BIRDS_EVENT_VISITED] = announce_visit,
    [BIRDS_EVENT_HAWK_STRUCK] = shed_feathers,
    [BIRDS_EVENT_TARGET_MET] = tick_off_target,
    [BIRDS_EVENT_MULTIPLIED] = show_multiplier,
    [BIRDS_EVENT_BANKED] = show_bank,
    [BIRDS_EVENT_TIME_BOUGHT] = show_time,
    [BIRDS_EVENT_SPILLED] = show_loss,
    [BIRDS_EVENT_ROBBED] = show_loss,
    [MQ_EVENT_LEVEL_UP] = end_level,
    [MQ_EVENT_WON] = end_level,
    [MQ_EVENT_LOST] = end_level,
};

void birds_react(void *self, const mq_stage *stage, const mq_event *event)
{
    BirdsFrame frame = birds_frame(self, stage);
    if (answers[event->type])
        answers[event->type](&frame, event);
}
