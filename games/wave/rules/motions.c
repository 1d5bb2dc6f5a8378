/* How each kind of enemy moves. */
#include "tick.h"

#include <string.h>

enum {
    NEST = 24, /* the side of a square that one of a flock likes to have to itself */
    NEST_COLUMNS = MQ_FIELD_WIDTH / NEST + 1,
    NEST_ROWS = MQ_FIELD_HEIGHT / NEST + 1,
    WEAVE_TICKS = 90,
    MOST_RUSH = 4,
};

static const double elbow = 0.7; /* how hard one of a flock leaves a shared nest, in units a tick */

/* What the enemies of a tick move by. */
typedef struct Sky {
    Wave *wave;
    const mq_content *content;
    WaveSpace solid;
    double speeds[WAVE_ENEMY_KINDS];          /* worked out when first needed */
    uint16_t nests[NEST_ROWS * NEST_COLUMNS]; /* 1 + the index of the last enemy in each */
} Sky;

mq_vec wave_arm(const WaveEnemy *enemy, const mq_content *content)
{
    return mq_vec_from_angle(enemy->angle, wave_breed(content, enemy->kind)->reach);
}

double wave_rushing_speed(const Wave *wave, const mq_content *content, WaveEnemyKind kind)
{
    double speed = wave_enemy_speed(content, kind);
    if (!wave_has_sectors(content) || wave_natures[kind].motion != WAVE_FLOCKS)
        return speed;
    return speed * MQ_MIN(1 + (wave->head.level - 1) * wave_arcade(content)->rush / 100, MOST_RUSH);
}

int wave_ticks_to_lunge(const WaveEnemy *enemy, const mq_content *content)
{
    const WaveBreed *breed = wave_breed(content, enemy->kind);
    int before = breed->rest_ticks + breed->aim_ticks;
    return before - enemy->age % (before + breed->lunge_ticks);
}

mq_vec wave_pull(const Wave *wave, const mq_content *content, mq_vec at)
{
    mq_vec sum = {0, 0};
    MQ_EACH (const WaveEnemy, enemy, wave->enemies) {
        if (enemy->kind != WAVE_WELL)
            continue;
        const WaveBreed *breed = wave_breed(content, WAVE_WELL);
        mq_vec inward = mq_vec_sub(enemy->at, at);
        double depth = 1 - mq_vec_length(inward) / MQ_MAX(breed->reach, 1);
        if (depth > 0)
            sum = mq_vec_limit(mq_vec_add(sum, mq_vec_with_length(inward, breed->strength * depth)),
                               breed->strength);
    }
    return sum;
}

static double speed_of(Sky *sky, WaveEnemyKind kind)
{
    if (sky->speeds[kind] == 0)
        sky->speeds[kind] = wave_rushing_speed(sky->wave, sky->content, kind);
    return sky->speeds[kind];
}

static WaveSpace space_for(const Sky *sky, WaveEnemyKind kind)
{
    WaveSpace space = sky->solid;
    space.count = wave_natures[kind].phases ? 0 : space.count;
    space.radius = wave_enemy_radius(sky->content, kind);
    return space;
}

static void drift(Sky *sky, WaveEnemy *enemy)
{
    WaveSpace space = space_for(sky, enemy->kind);
    enemy->at = wave_bounce(&space, enemy->at, &enemy->velocity, 1);
}

static void chase(Sky *sky, WaveEnemy *enemy, mq_vec aside)
{
    WaveSpace space = space_for(sky, enemy->kind);
    mq_vec to_ship = mq_vec_sub(sky->wave->ship.at, enemy->at);
    double speed = speed_of(sky, enemy->kind);
    enemy->velocity =
        aside.x == 0 && aside.y == 0
            ? mq_vec_limit(to_ship, speed)
            : mq_vec_with_length(mq_vec_add(mq_vec_with_length(to_ship, 1), aside), speed);
    enemy->at = wave_slide(&space, enemy->at, enemy->velocity);
}

/* The oldest gate, which is the likeliest to have been saved for later. */
static mq_vec leech_target(const Wave *wave)
{
    MQ_EACH (const WaveEnemy, enemy, wave->enemies) {
        if (enemy->kind == WAVE_GATE)
            return enemy->at;
    }
    return wave->ship.at;
}

static void flock(Sky *sky, WaveEnemy *enemy)
{
    const Wave *wave = sky->wave;
    const WaveBreed *breed = wave_breed(sky->content, enemy->kind);
    mq_vec way =
        mq_vec_sub(enemy->kind == WAVE_LEECH ? leech_target(wave) : wave->ship.at, enemy->at);
    if (breed->reach > 0)
        way = mq_vec_add(
            way, mq_vec_scale(wave->ship.course, MQ_MIN(breed->reach, 0.8 * mq_vec_length(way))));
    double speed = speed_of(sky, enemy->kind);
    mq_vec velocity =
        mq_vec_lerp(enemy->velocity, mq_vec_with_length(way, speed), breed->turn / 100);

    uint16_t *nest = &sky->nests[(int)enemy->at.y / NEST * NEST_COLUMNS + (int)enemy->at.x / NEST];
    if (*nest && !wave_natures[enemy->kind].boss) {
        mq_vec away = mq_vec_sub(enemy->at, wave->enemies.items[*nest - 1].at);
        velocity = mq_vec_limit(mq_vec_add(velocity, mq_vec_with_length(away, elbow)), 1.1 * speed);
    }
    *nest = (uint16_t)(enemy - wave->enemies.items + 1);
    enemy->velocity = velocity;
    enemy->at = mq_nearest_in_rect(MQ_FIELD, mq_vec_add(enemy->at, velocity));
}

/* It aims while it rests, and holds that line through its warning. */
static void lunge(Sky *sky, WaveEnemy *enemy, mq_events *events)
{
    const WaveBreed *breed = wave_breed(sky->content, enemy->kind);
    int wait = wave_ticks_to_lunge(enemy, sky->content);
    if (wait >= breed->aim_ticks)
        enemy->angle = mq_vec_angle(mq_vec_sub(sky->wave->ship.at, enemy->at));
    if (wait == 0) {
        enemy->velocity = mq_vec_from_angle(enemy->angle, speed_of(sky, enemy->kind));
        mq_emit(events, (mq_event){WAVE_EVENT_LUNGE, enemy->at, (int)enemy->kind});
    }
    mq_vec ahead = mq_vec_add(enemy->at, enemy->velocity);
    if (wait > 0)
        enemy->velocity = (mq_vec){0, 0};
    else
        enemy->at = wave_keep_on_field(ahead, breed->radius);
}

/* By its age alone, so that those of a file follow in one track. */
static void weave(Sky *sky, WaveEnemy *enemy)
{
    double turn = wave_breed(sky->content, enemy->kind)->turn;
    bool left = (enemy->age + WEAVE_TICKS / 4) % WEAVE_TICKS < WEAVE_TICKS / 2;
    enemy->velocity = mq_vec_rotate(enemy->velocity, left ? -turn : turn);
    drift(sky, enemy);
}

/* It turns back before its ends reach a wall or an obstacle. Every other one spins the other way.
 */
static void spin(Sky *sky, WaveEnemy *enemy)
{
    const WaveBreed *breed = wave_breed(sky->content, enemy->kind);
    mq_vec ahead = mq_vec_add(enemy->at, enemy->velocity);
    mq_vec inside = wave_keep_on_field(ahead, MQ_MIN(breed->reach + breed->radius, 256));
    if ((inside.x - ahead.x) * enemy->velocity.x < 0)
        enemy->velocity.x = -enemy->velocity.x;
    if ((inside.y - ahead.y) * enemy->velocity.y < 0)
        enemy->velocity.y = -enemy->velocity.y;
    MQ_EACH (const WaveObstacle, obstacle, sky->solid) {
        if (mq_vec_dot(mq_vec_sub(obstacle->at, ahead), enemy->velocity) > 0 &&
            wave_clearance(obstacle, ahead) < breed->reach)
            enemy->velocity = mq_vec_scale(enemy->velocity, -1);
    }
    enemy->at = mq_nearest_in_rect(MQ_FIELD, ahead);
    enemy->angle = mq_angle_wrap(enemy->angle + (enemy->id % 2 ? breed->turn : -breed->turn));
}

/* False once it has left the field. */
static bool move(Sky *sky, WaveEnemy *enemy, mq_vec aside, mq_events *events)
{
    enemy->age++;
    switch (wave_natures[enemy->kind].motion) {
    case WAVE_DRIFTS:
        drift(sky, enemy);
        break;
    case WAVE_CHASES:
        chase(sky, enemy, aside);
        break;
    case WAVE_FLOCKS:
        flock(sky, enemy);
        break;
    case WAVE_LUNGES:
        lunge(sky, enemy, events);
        break;
    case WAVE_WEAVES:
        weave(sky, enemy);
        break;
    case WAVE_SPINS:
        spin(sky, enemy);
        break;
    case WAVE_CROSSES:
        enemy->at = mq_vec_add(enemy->at, enemy->velocity);
        return mq_rect_contains(MQ_FIELD, enemy->at);
    }
    return true;
}

void wave_move_enemies(Wave *wave, const mq_content *content, mq_arena *scratch, mq_events *events)
{
    if (wave->frozen_ticks > 0)
        return;
    const WaveFigures *figures = content->figures;
    const mq_vec *veers = wave_spread_out(wave, figures->stalker_spacing, scratch);
    Sky sky = {.wave = wave,
               .content = content,
               .solid =
                   wave_without_doubles(wave_enemy_space(wave, content, WAVE_BOUNCER), scratch)};
    int kept = 0;
    bool laying = false;
    for (int i = 0; i < wave->enemies.count; i++) {
        WaveEnemy *enemy = &wave->enemies.items[i];
        if (kept < i)
            enemy = memcpy(&wave->enemies.items[kept], enemy, sizeof *enemy);
        kept += move(&sky, enemy, veers ? veers[i] : (mq_vec){0, 0}, events);
        laying |= enemy->kind == WAVE_QUEEN;
    }
    wave->enemies.count = kept;
    for (int i = 0; laying && i < kept; i++) {
        const WaveEnemy *enemy = &wave->enemies.items[i];
        if (enemy->kind == WAVE_QUEEN &&
            enemy->age % wave_breed(content, WAVE_QUEEN)->rest_ticks == 0)
            wave_lay_brood(wave, content, *enemy);
    }
}
