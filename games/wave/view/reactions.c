/* The answer to each event, in picture and sound. */
#include "frame.h"

static const double drain_hold = 0.08, drain_report_every = 0.3; /* seconds */

static const mq_emitter sparks = {.count = 14,
                                  .life = {0.25, 0.55},
                                  .speed = {100, 340},
                                  .drag = 4,
                                  .size = {4, 7},
                                  .hold = 0.5,
                                  .shape = MQ_PARTICLE_SQUARE,
                                  .additive = true};
static const mq_emitter ring = {
    .life = {0.4}, .size = {44}, .grow = 1.8, .shape = MQ_PARTICLE_RING, .additive = true};
static const mq_emitter embers = {.count = 70,
                                  .life = {0.8, 2},
                                  .speed = {40, 460},
                                  .drag = 1.8,
                                  .size = {3, 8},
                                  .color = WAVE_GOLD,
                                  .to = WAVE_RED,
                                  .hold = 0.5,
                                  .shape = MQ_PARTICLE_SQUARE,
                                  .additive = true};

const mq_reaction wave_reactions[] = {
    {MQ_ON(WAVE_EVENT_ENEMY_DESTROYED), "burst"},
    {MQ_ON(WAVE_EVENT_EXIT_OPEN), "exit_open"},
    {MQ_ON(WAVE_EVENT_DASH), "dash", &ring},
    {MQ_ON(WAVE_EVENT_DASH_CHARGED), "charged"},
    {MQ_ON(WAVE_EVENT_BLAST), "blast", .shake = 5},
    {MQ_ON(WAVE_EVENT_LUNGE), "lunge"},
    {MQ_ON(WAVE_EVENT_GATE_EATEN), "eaten", &sparks},
    {MQ_ON(WAVE_EVENT_BOSS_HURT), "wound", &sparks, .shake = 9},
    {MQ_ON(WAVE_EVENT_BOSS_BEATEN), "triumph", .shake = 18, .flash = 0xFFE0A070},
    {MQ_ON(WAVE_EVENT_UPGRADE), "large_health"},
    {MQ_ON(MQ_EVENT_LEVEL_UP), "warp", .flash = 0x9FD4FF70},
    {MQ_ON(MQ_EVENT_WON), "arrival", .flash = 0xFFFFFFA0},
    {MQ_ON(MQ_EVENT_LOST), "explosion", .shake = 18, .flash = 0xFFB06070},
    {0},
};

static void add_blast(const WaveFrame *frame, mq_vec at, double scale, double delay)
{
    WaveView *view = frame->view;
    view->blasts[view->next_blast] = (WaveBlast){at, frame->stage->time + delay, scale};
    view->next_blast = (view->next_blast + 1) % WAVE_MAX_BLASTS;
}

static void scatter(const WaveFrame *frame, mq_vec at, uint32_t color)
{
    mq_effects_emit(frame->stage->effects, &sparks, (mq_burst){at, .color = color});
    mq_effects_emit(frame->stage->effects, &ring, (mq_burst){at, .color = color});
}

static void show_damage(const WaveFrame *frame, int damage)
{
    mq_vec above = mq_vec_add(frame->wave->ship.at, mq_vec_from_angle(frame->upright - 90, 40));
    mq_effects_text(frame->stage->effects, above, wave_capitals(24, WAVE_RED), "-%d", damage);
}

/* A stalker hits in every tick, so its damage is added up and its sound is held. */
static void take_hit(const WaveFrame *frame, const mq_event *event)
{
    WaveView *view = frame->view;
    const mq_stage *stage = frame->stage;
    int damage = mq_round(event->value);
    bool clings = wave_natures[event->kind].clings;
    uint32_t color = damage > 0 ? wave_enemy_colors[event->kind] : WAVE_GOLD;
    mq_effects_emit(stage->effects, &sparks,
                    (mq_burst){event->at, .color = color, .count = clings});
    if (!clings)
        mq_audio_play(stage->audio, damage > 0 ? frame->art->hit : frame->art->deflect,
                      (mq_play){.pan = mq_pan_of(stage, event->at)});
    if (damage == 0)
        return;
    view->hurt_at = stage->time;
    mq_effects_shake(stage->effects, frame->arcade ? 14 : clings ? 3 : 6);
    if (frame->arcade)
        mq_effects_flash(stage->effects, mq_color_fade(WAVE_RED, 0.25));
    if (clings) {
        view->drained_at = stage->time;
        view->drained += damage;
    } else {
        show_damage(frame, damage);
    }
}

static void collect(const WaveFrame *frame, const mq_event *event)
{
    const char *const shouts[WAVE_POWERUP_KINDS] = {
        [WAVE_FREEZE] = "FREEZE", [WAVE_INVINCIBILITY] = "INVINCIBLE", [WAVE_DESTROY] = "DESTROY"};
    const mq_stage *stage = frame->stage;
    uint32_t color = wave_powerup_colors[event->kind];
    mq_vec above = mq_vec_add(event->at, mq_vec_from_angle(frame->upright - 90, 40));
    scatter(frame, event->at, color);
    mq_audio_play(stage->audio, frame->art->pickups[event->kind],
                  (mq_play){.pan = mq_pan_of(stage, event->at)});
    if (event->value > 0)
        mq_effects_text(stage->effects, above, wave_capitals(24, color), "+%d HP",
                        mq_round(event->value));
    else
        mq_effects_text(stage->effects, above, wave_capitals(24, color), "%s",
                        shouts[event->kind] ? shouts[event->kind] : "HP FULL");
    if (event->kind == WAVE_FREEZE)
        mq_effects_flash(stage->effects, mq_color_fade(color, 0.25));
}

static void blow_up(const WaveFrame *frame, mq_vec at)
{
    enum { AFTERSHOCKS = 6 };
    mq_effects_emit(frame->stage->effects, &embers, (mq_burst){at});
    mq_effects_emit(frame->stage->effects, &ring, (mq_burst){at, .scale = 3.5});
    add_blast(frame, at, 2, 0);
    for (int i = 1; i <= AFTERSHOCKS; i++)
        add_blast(frame, mq_vec_add(at, mq_vec_from_angle(137.5 * i, 24 + 8 * i)), 1, 0.13 * i);
}

/* A flock's come too thick to be heard or ringed one by one. */
static void greet(const WaveFrame *frame, const mq_event *event)
{
    const mq_stage *stage = frame->stage;
    bool crowd = event->kind == WAVE_DRONE || event->kind == WAVE_SERPENT;
    mq_audio_play(stage->audio, frame->art->appear,
                  (mq_play){.pan = mq_pan_of(stage, event->at),
                            .pitch = crowd ? 9 : 0,
                            .decibels = crowd ? -14 : 0});
    if (!crowd)
        mq_effects_emit(stage->effects, &ring,
                        (mq_burst){.at = event->at, .color = wave_enemy_colors[event->kind]});
}

static void shatter(const WaveFrame *frame, const mq_event *event)
{
    uint32_t color = wave_enemy_colors[event->kind];
    if (event->kind == WAVE_DRONE) {
        mq_effects_emit(frame->stage->effects, &sparks,
                        (mq_burst){.at = event->at, .color = color, .count = 7});
        return;
    }
    scatter(frame, event->at, color);
    add_blast(frame, event->at, 1, 0);
}

/* Each is a little higher, on the way to the multiplier's next step. */
static void graze(const WaveFrame *frame, const mq_event *event)
{
    const mq_stage *stage = frame->stage;
    double part =
        (double)frame->wave->streak.grazes / wave_grazes_for_step(frame->wave, stage->content);
    frame->view->grazed_at = stage->time;
    mq_effects_emit(stage->effects, &sparks,
                    (mq_burst){.at = mq_vec_lerp(event->at, frame->wave->ship.at, 0.3),
                               .color = WAVE_CYAN,
                               .scale = 0.7,
                               .count = 3});
    mq_audio_play(stage->audio, frame->art->graze,
                  (mq_play){.pan = mq_pan_of(stage, event->at), .pitch = round(12 * part)});
}

static void raise_multiplier(const WaveFrame *frame, const mq_event *event)
{
    frame->view->raised_at = frame->stage->time;
    mq_audio_play(frame->stage->audio, frame->art->multiplier,
                  (mq_play){.pitch = fmin(event->value / 2, 12)});
}

static void count_haul(const WaveFrame *frame, const mq_event *event)
{
    enum { GOOD = 12, GREAT = 30 };
    const mq_stage *stage = frame->stage;
    int count = mq_round(event->value), points = event->kind;
    mq_effects_shake(stage->effects, fmin(4 + count / 4.0, 14));
    if (count >= GOOD)
        mq_audio_play(
            stage->audio, frame->art->haul,
            (mq_play){.pan = mq_pan_of(stage, event->at), .pitch = count >= GREAT ? 5 : 0});
    /* Behind the ship, so that it hides nothing that is still a danger. */
    if (points > 0)
        mq_effects_text(stage->effects,
                        mq_vec_sub(event->at, mq_vec_scale(frame->wave->ship.course, 70)),
                        wave_capitals(count >= GREAT  ? 52
                                      : count >= GOOD ? 38
                                                      : 26,
                                      count >= GOOD ? WAVE_GOLD : MQ_WHITE),
                        "+%d", points);
}

static void add_shock(const WaveFrame *frame, const mq_event *event)
{
    WaveView *view = frame->view;
    view->shocks[view->next_shock] = (WaveBlast){event->at, frame->stage->time, event->value};
    view->next_shock = (view->next_shock + 1) % WAVE_MAX_SHOCKS;
}

void wave_react(void *self, const mq_stage *stage, const mq_event *event)
{
    WaveFrame frame = wave_frame(self, stage);
    switch (event->type) {
    case WAVE_EVENT_HIT:
    case WAVE_EVENT_DEFLECTED:
        take_hit(&frame, event);
        break;
    case WAVE_EVENT_ENEMY_APPEARED:
        greet(&frame, event);
        break;
    case WAVE_EVENT_ENEMY_DESTROYED:
        shatter(&frame, event);
        break;
    case WAVE_EVENT_GRAZE:
        graze(&frame, event);
        break;
    case WAVE_EVENT_MULTIPLIER:
        raise_multiplier(&frame, event);
        break;
    case WAVE_EVENT_BLAST:
        add_shock(&frame, event);
        break;
    case WAVE_EVENT_HAUL:
        count_haul(&frame, event);
        break;
    case WAVE_EVENT_BOSS_HURT:
        frame.view->boss_hurt_at = stage->time;
        break;
    case WAVE_EVENT_BOSS_BEATEN:
        blow_up(&frame, event->at);
        break;
    case WAVE_EVENT_POWERUP:
        collect(&frame, event);
        break;
    case WAVE_EVENT_EXIT_OPEN:
        MQ_EACH (const WaveEnemy, enemy, frame.before->enemies)
            scatter(&frame, enemy->at, wave_enemy_colors[enemy->kind]);
        break;
    case MQ_EVENT_LOST:
        blow_up(&frame, frame.wave->ship.at);
        break;
    default:
        break;
    }
}

static void draw_blasts(const WaveFrame *frame)
{
    const mq_animation *animation = &frame->art->blast;
    for (int i = 0; i < WAVE_MAX_BLASTS; i++) {
        const WaveBlast *blast = &frame->view->blasts[i];
        double age = frame->stage->time - blast->began;
        if (blast->scale > 0 && age >= 0 && age * animation->rate < animation->count)
            mq_draw_sprite(frame->canvas, mq_animation_frame(animation, age), blast->at,
                           (mq_sprite_style){90 * i, blast->scale});
    }
}

void wave_follow_events(const WaveFrame *frame)
{
    WaveView *view = frame->view;
    const mq_stage *stage = frame->stage;
    draw_blasts(frame);
    if (stage->time - view->drained_at < drain_hold)
        mq_audio_loop(stage->audio, frame->art->drain,
                      (mq_play){.pan = mq_pan_of(stage, frame->wave->ship.at)});
    if (view->drained > 0 && stage->time - view->drain_shown_at > drain_report_every) {
        show_damage(frame, view->drained);
        view->drained = 0;
        view->drain_shown_at = stage->time;
    }
    if (wave_is_in_danger(frame))
        mq_audio_loop(stage->audio, frame->art->alarm, (mq_play){0});

    int second = wave_seconds_left(frame->wave);
    if (!stage->cut && second == view->shown_second - 1 && second > 0 &&
        second <= WAVE_LAST_SECONDS)
        mq_audio_play(stage->audio, frame->art->second, (mq_play){0});
    view->shown_second = second;
}
