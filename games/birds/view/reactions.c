/* The answer to each event, in picture, sound and the message bar. */
#include "parts.h"

static const uint32_t plumage[BIRD_KINDS] = {0x9A90B3FF, 0x5B8FC7FF, 0xB9672FFF, 0x4A5FA3FF,
                                             0xEC4A86FF};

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
static const mq_emitter confetti = {.count = 18,
                                    .life = {1.2, 1.9},
                                    .speed = {400, 1500},
                                    .cone = 50,
                                    .gravity = {0, 420},
                                    .drag = 2,
                                    .spin = {200, 600},
                                    .hold = 0.75};

const mq_reaction birds_reactions[] = {
    {MQ_ON(BIRDS_EVENT_CAUGHT), "swish", &catch_ring},
    {MQ_ON(BIRDS_EVENT_MISSED), "tangle", &miss_ring},
    {MQ_ON(BIRDS_EVENT_TANGLED) | MQ_ON(BIRDS_EVENT_ADOPT_REFUSED), "refuse"},
    {MQ_ON(BIRDS_EVENT_ADOPTED), "adopt", &stars, "star"},
    {MQ_ON(BIRDS_EVENT_PET_CAUGHT), "pet_catch"},
    {MQ_ON(BIRDS_EVENT_STARTED), "start"},
    {MQ_ON(BIRDS_EVENT_TARGET_MET), "target", &stars, "star"},
    {MQ_ON(MQ_EVENT_LEVEL_UP), "level_up"},
    {MQ_ON(MQ_EVENT_WON), "won"},
    {MQ_ON(MQ_EVENT_LOST), "lost"},
    {0},
};

static void post_notice(const BirdsFrame *frame, const mq_event *event, double seconds)
{
    frame->view->notice = *event;
    frame->view->notice_until = frame->stage->time + seconds;
}

static void show_worth(const BirdsFrame *frame, const mq_event *event, uint32_t color)
{
    mq_text_style style = birds_lettering(26 + 3 * event->kind, color);
    style.outline = 4;
    style.outline_color = BIRDS_PAPER;
    /* It rises as it fades, and must stop short of the boxes. */
    mq_vec at = {event->at.x, MQ_MAX(event->at.y - 40, BIRDS_SCENE.y + 88)};
    mq_effects_text(frame->stage->effects, at, style, "+%d", mq_round(event->value));
}

static void take_bird(const BirdsFrame *frame, const mq_event *event, uint32_t color)
{
    const mq_stage *stage = frame->stage;
    const BirdArt *art = &frame->view->kinds[event->kind];
    mq_effects_emit(stage->effects, &folding_bird, (mq_burst){event->at, art->wild.frames[0]});
    mq_effects_emit(stage->effects, &feathers,
                    (mq_burst){event->at, frame->view->feather, .color = plumage[event->kind]});
    mq_audio_play(stage->audio, art->call, (mq_play){.pan = mq_pan_at(event->at.x)});
    show_worth(frame, event, color);
}

static void net_bird(const BirdsFrame *frame, const mq_event *event)
{
    frame->view->swing = (mq_tween){.from = 1, .start = frame->stage->time, .duration = 0.2};
    take_bird(frame, event, BIRDS_INK);
}

static void lose_bird_to_pet(const BirdsFrame *frame, const mq_event *event)
{
    take_bird(frame, event, 0x9A5A00FF);
}

static void welcome_pet(const BirdsFrame *frame, const mq_event *event)
{
    show_worth(frame, event, BIRDS_INK);
    post_notice(frame, event, 2.5);
}

static void explain_miss(const BirdsFrame *frame, const mq_event *event)
{
    post_notice(frame, event, 1.2);
}

static void explain_refusal(const BirdsFrame *frame, const mq_event *event)
{
    post_notice(frame, event, 2.5);
}

static void tick_off_target(const BirdsFrame *frame, const mq_event *event)
{
    (void)event;
    frame->view->score_pop = (mq_tween){.from = 1, .start = frame->stage->time, .duration = 0.5};
}

/* Confetti flies up from both bottom corners, unless the level was missed. */
static void end_level(const BirdsFrame *frame, const mq_event *event)
{
    static const uint32_t colors[] = {BIRDS_RED, BIRDS_GOLD, BIRDS_TEAL, 0xEC4A86FF};
    frame->view->card_drop = (mq_tween){.from = 1, .start = frame->stage->time, .duration = 0.2};
    for (int i = 0; event->type != MQ_EVENT_LOST && i < 2 * MQ_COUNT(colors); i++) {
        bool right = i % 2 == 1;
        mq_burst burst = {{right ? MQ_FIELD_WIDTH : 0, BIRDS_SCENE.y + BIRDS_SCENE.h},
                          frame->view->scrap,
                          right ? -120 : -60,
                          .color = colors[i / 2]};
        mq_effects_emit(frame->stage->effects, &confetti, burst);
    }
}

typedef void Answer(const BirdsFrame *frame, const mq_event *event);

static Answer *const answers[MQ_MAX_EVENT_TYPES] = {
    [BIRDS_EVENT_CAUGHT] = net_bird,
    [BIRDS_EVENT_PET_CAUGHT] = lose_bird_to_pet,
    [BIRDS_EVENT_ADOPTED] = welcome_pet,
    [BIRDS_EVENT_MISSED] = explain_miss,
    [BIRDS_EVENT_ADOPT_REFUSED] = explain_refusal,
    [BIRDS_EVENT_TARGET_MET] = tick_off_target,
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
