/* The answer to each event, in picture and sound. */
#include "frame.h"

#define GRAVITY \
    {           \
        0, 1100 \
    }

static const mq_emitter wing_puff = {.count = 3,
                                     .life = {0.25, 0.45},
                                     .speed = {40, 110},
                                     .cone = 50,
                                     .radius = 8,
                                     .size = {20, 30},
                                     .grow = 1,
                                     .color = 0xFFF0DC90,
                                     .behind = true};
static const mq_emitter glints = {.count = 9,
                                  .life = {0.3, 0.6},
                                  .speed = {90, 240},
                                  .drag = 4,
                                  .size = {10, 20},
                                  .grow = -0.7,
                                  .color = FLAP_GOLD,
                                  .hold = 0.5,
                                  .additive = true};
static const mq_emitter gold_dust = {.count = 12,
                                     .life = {0.35, 0.7},
                                     .speed = {120, 340},
                                     .radius = 20,
                                     .drag = 4,
                                     .size = {12, 24},
                                     .grow = -0.8,
                                     .spin = {100, 400},
                                     .hold = 0.6};
static const mq_emitter feathers = {.count = 14,
                                    .life = {0.7, 1.3},
                                    .speed = {120, 420},
                                    .gravity = {-240, 260},
                                    .drag = 3,
                                    .spin = {90, 400},
                                    .color = 0xC9A8E0FF,
                                    .hold = 0.6,
                                    .behind = true};
static const mq_emitter ring = {
    .life = {0.35}, .size = {40}, .grow = 2.5, .color = FLAP_CREAM, .shape = MQ_PARTICLE_RING};
static const mq_emitter fireball = {.count = 14,
                                    .life = {0.25, 0.55},
                                    .speed = {40, 280},
                                    .drag = 4,
                                    .size = {60, 110},
                                    .color = FLAP_GOLD,
                                    .to = FLAP_EMBER,
                                    .shape = MQ_PARTICLE_GLOW,
                                    .additive = true};
static const mq_emitter chunk = {.life = {0.45, 0.7},
                                 .speed = {60, 220},
                                 .gravity = GRAVITY,
                                 .size = {40, 56},
                                 .grow = -0.6,
                                 .spin = {100, 320},
                                 .hold = 0.4,
                                 .behind = true};
static const mq_emitter shards = {.count = 4,
                                  .life = {0.5, 0.9},
                                  .speed = {120, 380},
                                  .radius = 30,
                                  .gravity = GRAVITY,
                                  .size = {12, 24},
                                  .spin = {200, 700},
                                  .hold = 0.6,
                                  .behind = true};

const mq_reaction flap_reactions[] = {
    {MQ_ON(FLAP_EVENT_FLAP), "flap"},
    {MQ_ON(FLAP_EVENT_POINT), "point", &glints, "spark"},
    {MQ_ON(FLAP_EVENT_HIT), "hit"},
    {MQ_ON(FLAP_EVENT_OUT_OF_BOUNDS), "fall"},
    {MQ_ON(FLAP_EVENT_HIT) | MQ_ON(FLAP_EVENT_OUT_OF_BOUNDS), NULL, &feathers, "feather",
     .shake = 12, .flash = 0xFF3D4E2C},
    {MQ_ON(FLAP_EVENT_PICKUP), "pickup", &ring},
    {MQ_ON(FLAP_EVENT_SHOT), "shot"},
    {MQ_ON(FLAP_EVENT_SHOT_SPENT), "clang", &glints, "spark", .shake = 3},
    {MQ_ON(FLAP_EVENT_PIPE_DESTROYED), .shake = 7},
    {MQ_ON(FLAP_EVENT_SKIM), NULL, &gold_dust, "gold"},
    {MQ_ON(FLAP_EVENT_STREAK_CUT), "streak_cut"},
    {MQ_ON(FLAP_EVENT_COUNTRY), "border", &ring},
    {MQ_ON(FLAP_EVENT_BAT_DOWNED), "squeak", &feathers, "feather", .shake = 4},
    {MQ_ON(MQ_EVENT_LEVEL_UP), "level_up"},
    {MQ_ON(MQ_EVENT_WON), "won"},
    {MQ_ON(MQ_EVENT_LOST), "lost"},
    {0},
};

/* Jumps to 1, and settles back to 0. */
static mq_tween kick(const mq_stage *stage, double seconds)
{
    return (mq_tween){.from = 1, .start = stage->time, .duration = seconds};
}

/* Both pipes come apart along their whole length. */
static void shatter_set(const FlapFrame *frame, const mq_event *event)
{
    enum { CHUNK_LENGTH = 56 };
    const mq_stage *stage = frame->stage;
    const FlapPipeArt *art = &frame->art->pipes[event->kind];
    mq_vec velocity = {-flap_drift(frame), -80};
    for (int y = CHUNK_LENGTH / 2; y < MQ_FIELD_HEIGHT; y += CHUNK_LENGTH) {
        if (mq_abs(y - event->at.y) < frame->figures->gap / 2)
            continue;
        mq_vec at = {event->at.x, y};
        mq_effects_emit(stage->effects, &chunk, (mq_burst){at, art->pipe, .velocity = velocity});
        mq_effects_emit(stage->effects, &shards, (mq_burst){at, art->shard, .velocity = velocity});
    }
    mq_audio_play(stage->audio, frame->view->breaks[event->kind],
                  (mq_play){.pan = mq_pan_of(frame->stage, event->at)});
}

static void blow_up_set(const FlapFrame *frame, const mq_event *event)
{
    mq_vec at = {event->at.x, frame->flap->bird.at.y};
    mq_effects_emit(frame->stage->effects, &fireball, (mq_burst){at});
    mq_audio_play(frame->stage->audio, frame->view->blast,
                  (mq_play){.pan = mq_pan_of(frame->stage, at)});
    shatter_set(frame, event);
}

/* Several sets may be burning, and the nearest is the one to hear. */
static void roar(const FlapFrame *frame, const mq_event *event)
{
    double distance = mq_abs(event->at.x - frame->flap->bird.at.x);
    mq_audio_play(frame->stage->audio, frame->view->roar,
                  (mq_play){.pan = mq_pan_of(frame->stage, event->at), .decibels = -distance / 30});
}

static void beat_wing(const FlapFrame *frame, const mq_event *event)
{
    mq_burst puff = {.at = mq_vec_add(event->at, (mq_vec){-16, 16}),
                     .sprite = frame->view->puff,
                     .angle = 110,
                     .velocity = {-flap_drift(frame), 0}};
    mq_effects_emit(frame->stage->effects, &wing_puff, puff);
    frame->view->squash = kick(frame->stage, 0.2);
}

static void show_point(const FlapFrame *frame, const mq_event *event)
{
    mq_text_style style = {MQ_FONT_PLAY_BOLD, 32, FLAP_CREAM, .outline = 3,
                           .outline_color = FLAP_INK};
    /* Behind the bird, which would otherwise rise into it. */
    mq_effects_text(frame->stage->effects, mq_vec_add(event->at, (mq_vec){-60, -40}), style, "+%d",
                    (int)event->value);
    frame->view->score_pop = kick(frame->stage, 0.3);
}

static void pop_heart(const FlapFrame *frame, const mq_event *event)
{
    (void)event;
    frame->view->heart_pop = kick(frame->stage, 0.6);
}

/* Each step of the streak is a step up a pentatonic scale. */
static void ring_gold(const FlapFrame *frame, const mq_event *event)
{
    static const int scale[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};
    int step = MQ_CLAMP((int)event->value - 1, 0, MQ_COUNT(scale) - 1);
    mq_audio_play(frame->stage->audio, frame->view->skim,
                  (mq_play){.pan = mq_pan_of(frame->stage, event->at), .pitch = scale[step]});
    frame->view->streak_pop = kick(frame->stage, 0.35);
}

static void hear_air(const FlapFrame *frame, const mq_event *event)
{
    bool leaves_mirror = frame->before->air == FLAP_MIRROR;
    mq_audio_play(frame->stage->audio, frame->view->airs[leaves_mirror ? FLAP_MIRROR : event->kind],
                  (mq_play){0});
}

static void change_gear(const FlapFrame *frame, const mq_event *event)
{
    mq_audio_play(frame->stage->audio, frame->view->gear, (mq_play){.pitch = 3 * event->value});
}

typedef void Answer(const FlapFrame *frame, const mq_event *event);

static Answer *const answers[MQ_MAX_EVENT_TYPES] = {
    [FLAP_EVENT_FLAP] = beat_wing,
    [FLAP_EVENT_POINT] = show_point,
    [FLAP_EVENT_HIT] = pop_heart,
    [FLAP_EVENT_OUT_OF_BOUNDS] = pop_heart,
    [FLAP_EVENT_PIPE_DESTROYED] = blow_up_set,
    [FLAP_EVENT_PIPE_BROKEN] = shatter_set,
    [FLAP_EVENT_FLAME] = roar,
    [FLAP_EVENT_TIMESCALE] = change_gear,
    [FLAP_EVENT_SKIM] = ring_gold,
    [FLAP_EVENT_COUNTRY] = pop_heart,
    [FLAP_EVENT_AIR] = hear_air,
};

void flap_react(void *self, const mq_stage *stage, const mq_event *event)
{
    FlapFrame frame = flap_frame(self, stage);
    if (answers[event->type])
        answers[event->type](&frame, event);
}
