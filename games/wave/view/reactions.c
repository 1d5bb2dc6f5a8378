/* The answer to each event, in picture and sound. */
#include "parts.h"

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
    {MQ_ON(WAVE_EVENT_ENEMY_APPEARED), "appear"},
    {MQ_ON(WAVE_EVENT_ENEMY_DESTROYED), "burst"},
    {MQ_ON(WAVE_EVENT_EXIT_OPEN), "exit_open"},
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
    mq_vec above = {frame->wave->ship.at.x, frame->wave->ship.at.y - 32};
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
                      (mq_play){.pan = mq_pan_at(event->at.x)});
    if (damage == 0)
        return;
    view->hurt_at = stage->time;
    mq_effects_shake(stage->effects, clings ? 3 : 6);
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
    mq_vec above = {event->at.x, event->at.y - 32};
    scatter(frame, event->at, color);
    mq_audio_play(stage->audio, frame->art->pickups[event->kind],
                  (mq_play){.pan = mq_pan_at(event->at.x)});
    if (event->value > 0)
        mq_effects_text(stage->effects, above, wave_capitals(24, color), "+%d HP",
                        mq_round(event->value));
    else
        mq_effects_text(stage->effects, above, wave_capitals(24, color), "%s",
                        shouts[event->kind] ? shouts[event->kind] : "HP FULL");
    if (event->kind == WAVE_FREEZE)
        mq_effects_flash(stage->effects, mq_color_fade(color, 0.25));
}

static void blow_up_ship(const WaveFrame *frame)
{
    enum { AFTERSHOCKS = 6 };
    mq_vec at = frame->wave->ship.at;
    mq_effects_emit(frame->stage->effects, &embers, (mq_burst){at});
    mq_effects_emit(frame->stage->effects, &ring, (mq_burst){at, .scale = 3.5});
    add_blast(frame, at, 2, 0);
    for (int i = 1; i <= AFTERSHOCKS; i++)
        add_blast(frame, mq_vec_add(at, mq_vec_from_angle(137.5 * i, 24 + 8 * i)), 1, 0.13 * i);
}

void wave_react(void *self, const mq_stage *stage, const mq_event *event)
{
    WaveFrame frame = wave_frame(self, stage);
    switch (event->type) {
    case WAVE_EVENT_HIT:
        take_hit(&frame, event);
        break;
    case WAVE_EVENT_ENEMY_APPEARED:
        mq_effects_emit(stage->effects, &ring,
                        (mq_burst){event->at, .color = wave_enemy_colors[event->kind]});
        break;
    case WAVE_EVENT_ENEMY_DESTROYED:
        scatter(&frame, event->at, wave_enemy_colors[event->kind]);
        add_blast(&frame, event->at, 1, 0);
        break;
    case WAVE_EVENT_POWERUP:
        collect(&frame, event);
        break;
    case WAVE_EVENT_EXIT_OPEN:
        MQ_EACH (const WaveEnemy, enemy, frame.before->enemies)
            scatter(&frame, enemy->at, wave_enemy_colors[enemy->kind]);
        break;
    case MQ_EVENT_LOST:
        blow_up_ship(&frame);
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
                      (mq_play){.pan = mq_pan_at(frame->wave->ship.at.x)});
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
