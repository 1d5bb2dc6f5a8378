/* Wave for a program that learns. docs/agents.md explains each number. */
#include "bot.h"

#include "marquee/sim/agent.h"

#define PER_LENGTH (1.0 / MQ_FIELD_WIDTH)
#define PER_SIZE (1.0 / 256)
#define PER_SPEED (1.0 / 16)
#define PER_TICK (1.0 / (10 * MQ_TICKS_PER_SECOND))

MQ_SIGHT_ROW(ShipRow, x, y, hp, time, invincible, frozen, shoved, dashing, dashes, multiplier,
             course_x, course_y);
MQ_SIGHT_ROW(EnemyRow, present, dx, dy, vx, vy, radius, kind, seeks, gate, arm_x, arm_y);
MQ_SIGHT_ROW(MarkerRow, present, dx, dy);
MQ_SIGHT_ROW(ObstacleRow, present, dx, dy, width, height, round);
MQ_SIGHT_ROW(PowerupRow, present, dx, dy, kind);

typedef struct Sight {
    ShipRow ship;
    EnemyRow enemies[12];
    MarkerRow markers[2];
    ObstacleRow obstacles[4];
    PowerupRow powerups[2];
} Sight;

static const mq_sight_part parts[] = {
    MQ_SIGHT_PART(Sight, ship, ShipRow),        MQ_SIGHT_PART(Sight, enemies, EnemyRow),
    MQ_SIGHT_PART(Sight, markers, MarkerRow),   MQ_SIGHT_PART(Sight, obstacles, ObstacleRow),
    MQ_SIGHT_PART(Sight, powerups, PowerupRow), {0},
};

static mq_vec from_ship(const Wave *wave, mq_vec at)
{
    return mq_vec_scale(mq_vec_sub(at, wave->ship.at), PER_LENGTH);
}

static mq_rect box_of(const WaveObstacle *obstacle)
{
    return mq_rect_around(obstacle->at, obstacle->size.x, obstacle->size.y);
}

static mq_vec arm_of(const WaveEnemy *enemy, const mq_content *content)
{
    bool has_arms = enemy->kind == WAVE_GATE || enemy->kind == WAVE_PULSAR;
    return has_arms ? wave_arm(enemy, content) : (mq_vec){0, 0};
}

static double dashes_of(const Wave *wave, const mq_content *content)
{
    return wave->streak.charge ? 0.25 * wave->streak.charge / wave_arcade(content)->dash_grazes : 0;
}

static double time_of(const Wave *wave)
{
    return (double)wave->ticks_left / MQ_MAX(wave->ticks_left + wave->level_ticks, 1);
}

static void observe_enemies(const Wave *wave, const mq_content *content, Sight *sight)
{
    mq_nearest nearest;
    mq_nearest_begin(&nearest, MQ_COUNT(sight->enemies));
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        mq_nearest_offer(&nearest, enemy, mq_vec_sub(enemy->at, wave->ship.at));
    for (int i = 0; i < nearest.count; i++) {
        const WaveEnemy *enemy = nearest.items[i];
        mq_vec way = from_ship(wave, enemy->at), arm = arm_of(enemy, content);
        sight->enemies[i] = (EnemyRow){.present = 1,
                                       .dx = way.x,
                                       .dy = way.y,
                                       .vx = enemy->velocity.x * PER_SPEED,
                                       .vy = enemy->velocity.y * PER_SPEED,
                                       .radius = wave_enemy_radius(content, enemy->kind) * PER_SIZE,
                                       .kind = (int)enemy->kind / 32.0,
                                       .seeks = wave_seeks(enemy->kind),
                                       .gate = enemy->kind == WAVE_GATE,
                                       .arm_x = arm.x * PER_LENGTH,
                                       .arm_y = arm.y * PER_LENGTH};
    }

    mq_nearest_begin(&nearest, MQ_COUNT(sight->markers));
    MQ_EACH (const WaveArrival, arrival, wave->arrivals)
        if (wave_is_marked(wave, content, arrival))
            mq_nearest_offer(&nearest, arrival, mq_vec_sub(arrival->at, wave->ship.at));
    for (int i = 0; i < nearest.count; i++) {
        mq_vec way = from_ship(wave, ((const WaveArrival *)nearest.items[i])->at);
        sight->markers[i] = (MarkerRow){.present = 1, .dx = way.x, .dy = way.y};
    }
}

static void observe_field(const Wave *wave, Sight *sight)
{
    mq_vec ship = wave->ship.at;
    mq_nearest nearest;
    mq_nearest_begin(&nearest, MQ_COUNT(sight->obstacles));
    MQ_EACH (const WaveObstacle, obstacle, wave->obstacles)
        mq_nearest_offer(&nearest, obstacle,
                         mq_vec_sub(mq_nearest_in_rect(box_of(obstacle), ship), ship));
    for (int i = 0; i < nearest.count; i++) {
        const WaveObstacle *obstacle = nearest.items[i];
        mq_vec way = from_ship(wave, obstacle->at);
        sight->obstacles[i] = (ObstacleRow){.present = 1,
                                            .dx = way.x,
                                            .dy = way.y,
                                            .width = obstacle->size.x * PER_LENGTH,
                                            .height = obstacle->size.y * PER_LENGTH,
                                            .round = obstacle->round};
    }

    mq_nearest_begin(&nearest, MQ_COUNT(sight->powerups));
    MQ_EACH (const WavePowerup, powerup, wave->powerups)
        mq_nearest_offer(&nearest, powerup, mq_vec_sub(powerup->at, ship));
    for (int i = 0; i < nearest.count; i++) {
        const WavePowerup *powerup = nearest.items[i];
        mq_vec way = from_ship(wave, powerup->at);
        sight->powerups[i] =
            (PowerupRow){.present = 1, .dx = way.x, .dy = way.y, .kind = (int)powerup->kind / 8.0};
    }
}

static void observe(const void *state, const mq_content *content, void *out)
{
    const Wave *wave = state;
    const WaveShip *ship = &wave->ship;
    const WaveFigures *figures = content->figures;
    Sight *sight = out;
    sight->ship = (ShipRow){.x = ship->at.x * (2.0 / MQ_FIELD_WIDTH) - 1,
                            .y = ship->at.y * (2.0 / MQ_FIELD_HEIGHT) - 1,
                            .hp = (double)ship->hp / figures->max_hp,
                            .time = time_of(wave),
                            .invincible = ship->invincible_ticks * PER_TICK,
                            .frozen = wave->frozen_ticks * PER_TICK,
                            .shoved = ship->shoved_ticks > 0,
                            .dashing = ship->dash_ticks > 0,
                            .dashes = dashes_of(wave, content),
                            .multiplier = wave->streak.multiplier / 32.0,
                            .course_x = ship->course.x,
                            .course_y = ship->course.y};
    observe_enemies(wave, content, sight);
    observe_field(wave, sight);
}

static void sketch_enemy(const mq_sketch *sketch, const WaveEnemy *enemy, const mq_content *content)
{
    static const uint32_t colors[WAVE_ENEMY_KINDS] = {
        0xF04040, 0xC8C8F0, 0xF09030, 0xD040D0, 0xF07090, 0xF0E040, 0xA03030, 0xF0B080, 0x9060F0,
        0xB0D030, 0xF02080, 0x807030, 0xE080F0, 0xC06020, 0x30F0D0, 0x5030A0, 0xF0F0A0};
    double radius = wave_enemy_radius(content, enemy->kind);
    mq_vec arm = arm_of(enemy, content);
    mq_vec start = mq_vec_sub(enemy->at, arm), end = mq_vec_add(enemy->at, arm);
    mq_sketch_line(sketch, start, end, 3, colors[enemy->kind]);
    if (enemy->kind == WAVE_GATE) {
        mq_sketch_disc(sketch, start, radius, colors[WAVE_BOUNCER]);
        mq_sketch_disc(sketch, end, radius, colors[WAVE_BOUNCER]);
    } else {
        mq_sketch_disc(sketch, enemy->at, radius, colors[enemy->kind]);
    }
}

static void draw(const void *state, const mq_content *content, mq_sketch *sketch)
{
    static const uint32_t powerups[WAVE_POWERUP_KINDS] = {[WAVE_FREEZE] = 0x60C0FF,
                                                          [WAVE_LARGE_HEALTH] = 0x30FF60,
                                                          [WAVE_INVINCIBILITY] = 0x3060FF,
                                                          [WAVE_DESTROY] = 0x20A0A0,
                                                          [WAVE_HEALTH] = 0x20B040};
    const Wave *wave = state;
    const WaveFigures *figures = content->figures;
    mq_sketch_field(sketch, (mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT}, 0x10142A);
    MQ_EACH (const WaveObstacle, obstacle, wave->obstacles) {
        if (obstacle->round)
            mq_sketch_disc(sketch, obstacle->at, obstacle->size.x / 2, 0x5A6478);
        else
            mq_sketch_box(sketch, box_of(obstacle), 0x5A6478);
    }
    MQ_EACH (const WaveArrival, arrival, wave->arrivals)
        if (wave_is_marked(wave, content, arrival))
            mq_sketch_disc(sketch, arrival->at, figures->radius, 0x602030);
    MQ_EACH (const WavePowerup, powerup, wave->powerups)
        mq_sketch_disc(sketch, powerup->at, figures->powerup_radius, powerups[powerup->kind]);
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        sketch_enemy(sketch, enemy, content);
    mq_sketch_disc(sketch, wave->ship.at, figures->radius, 0xFFFFFF);
    mq_sketch_gauge(sketch, 0, (double)wave->ship.hp / figures->max_hp, 0x30FF60);
    mq_sketch_gauge(sketch, 1, time_of(wave), 0xE0E0E0);
    mq_sketch_gauge(sketch, 2, wave->ship.invincible_ticks * PER_TICK, 0x3060FF);
    mq_sketch_gauge(sketch, 3, wave->frozen_ticks * PER_TICK, 0x60C0FF);
    mq_sketch_gauge(sketch, 4, dashes_of(wave, content), 0x30F0D0);
    mq_sketch_gauge(sketch, 5, wave->streak.multiplier / 32.0, 0xFFC933);
}

enum { STEER, DASH };

static mq_controls act(const void *state, const mq_content *content, const int *action)
{
    (void)state, (void)content;
    mq_controls controls = MQ_NO_CONTROLS;
    controls.buttons = mq_steering_buttons(action[STEER], WAVE_BUTTON_LEFT) |
                       (unsigned)action[DASH] << WAVE_BUTTON_DASH;
    return controls;
}

static void imitate(const void *state, const mq_content *content, mq_controls controls, int *action)
{
    (void)state, (void)content;
    action[STEER] = mq_steering_choice(controls.buttons, WAVE_BUTTON_LEFT);
    action[DASH] = (controls.buttons & MQ_BUTTON(WAVE_BUTTON_DASH)) != 0;
}

static double penalty(const mq_event *event)
{
    return event->type == WAVE_EVENT_HIT ? event->value / 10 : 0;
}

const mq_agent wave_agent = {
    .rules = &wave_rules,
    .bot = &wave_bot,
    .sight_size = sizeof(Sight),
    .parts = parts,
    .observe = observe,
    .sketch = draw,
    .choices = {[STEER] = {"steer", MQ_STEERING_CHOICES}, [DASH] = {"dash", 2}},
    .act = act,
    .imitate = imitate,
    .taps = MQ_BUTTON(WAVE_BUTTON_DASH),
    .penalty = penalty,
    .go_button = WAVE_BUTTON_RIGHT,
    .bot_leaves_level = true,
    .bot_scratch_size = WAVE_CHART_BYTES(WAVE_COARSE_CHART) + WAVE_CHART_BYTES(WAVE_FINE_CHART),
};
