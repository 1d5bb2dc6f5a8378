/* The swarm: how it arrives, moves and hurts. */
#include "parts.h"

const WaveNature wave_natures[WAVE_ENEMY_KINDS] = {
    [WAVE_BOUNCER] = {0},
    [WAVE_GHOST] = {.phases = true},
    [WAVE_TRACKER] = {.chases = true, .bursts = true},
    [WAVE_STALKER] = {.chases = true, .phases = true, .clings = true, .spreads = true},
};

/* How hard a stalker veers from one that is on top of it, where its pull to the ship is 1. */
static const double veer_strength = 2.5;

double wave_enemy_speed(const mq_content *content, WaveEnemyKind kind)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    return figures->enemy_speed[kind] * figures->pace[settings->difficulty];
}

bool wave_is_marked(const Wave *wave, const mq_content *content, const WaveArrival *arrival)
{
    const WaveFigures *figures = content->figures;
    int wait = arrival->due - wave->level_ticks;
    return wait < wave->ticks_left && wait <= mq_seconds_to_ticks(figures->marker_seconds);
}

static void add_enemy(Wave *wave, const mq_content *content, const WaveArrival *arrival,
                      mq_events *events)
{
    WaveEnemy *enemy = MQ_POOL_ADD(wave->enemies);
    if (!enemy)
        return;
    double heading = arrival->heading;
    if (wave_natures[arrival->kind].chases)
        heading = mq_vec_angle(mq_vec_sub(wave->ship.at, arrival->at));
    else if (!arrival->has_heading)
        heading = mq_random_real(&wave->head.random, 0, 360);
    *enemy = (WaveEnemy){mq_new_id(&wave->head), arrival->kind, arrival->at,
                         mq_vec_from_angle(heading, wave_enemy_speed(content, arrival->kind))};
    if (events)
        mq_emit(events, (mq_event){WAVE_EVENT_ENEMY_APPEARED, enemy->at, (int)enemy->kind});
}

void wave_bring_enemies(Wave *wave, const mq_content *content, mq_events *events)
{
    int kept = 0;
    MQ_EACH (WaveArrival, arrival, wave->arrivals) {
        if (arrival->due <= wave->level_ticks) {
            add_enemy(wave, content, arrival, events);
            if (arrival->every == 0)
                continue;
            arrival->due = wave->level_ticks + arrival->every;
        }
        wave->arrivals.items[kept++] = *arrival;
    }
    wave->arrivals.count = kept;
}

/* How a stalker gives way to one that is too close: back, and to the side. */
static mq_vec veer(mq_vec at, mq_vec other, mq_vec ship, double spacing)
{
    mq_vec side = mq_vec_with_length((mq_vec){at.y - ship.y, ship.x - at.x}, 0.5);
    mq_vec away = mq_vec_sub(at, other);
    if (mq_vec_dot(away, side) < 0)
        side = mq_vec_scale(side, -1);
    double strength = veer_strength * (1 - mq_vec_length(away) / spacing);
    return mq_vec_scale(mq_vec_add(mq_vec_with_length(away, 1), side), strength);
}

/* Each enemy's veer. Of two that are close, only the one farther from the ship gives way, so the
 * nearest always flies straight, and the rest fan out beside it in place of queueing behind. */
static const mq_vec *spread_out(const Wave *wave, double spacing, mq_arena *scratch)
{
    mq_vec *veers = MQ_NEW_ARRAY(scratch, mq_vec, wave->enemies.count);
    mq_disc discs[WAVE_MAX_ITEMS];
    int owners[WAVE_MAX_ITEMS];
    int count = 0;
    for (int i = 0; i < wave->enemies.count; i++) {
        if (wave_natures[wave->enemies.items[i].kind].spreads) {
            discs[count] = (mq_disc){wave->enemies.items[i].at, spacing / 2};
            owners[count++] = i;
        }
    }
    if (count < 2 || spacing == 0)
        return veers;

    mq_vec ship = wave->ship.at;
    mq_pairs pairs = mq_grid_pairs(mq_grid_build(scratch, MQ_FIELD, discs, count), scratch);
    MQ_EACH (const mq_pair, pair, pairs) {
        bool a_is_nearer = mq_vec_distance(discs[pair->a].centre, ship) <
                           mq_vec_distance(discs[pair->b].centre, ship);
        int nearer = a_is_nearer ? pair->a : pair->b;
        int farther = a_is_nearer ? pair->b : pair->a;
        mq_vec *sum = &veers[owners[farther]];
        *sum = mq_vec_add(*sum, veer(discs[farther].centre, discs[nearer].centre, ship, spacing));
    }
    return veers;
}

static mq_vec chase(mq_vec to_ship, mq_vec aside, double speed)
{
    if (aside.x == 0 && aside.y == 0)
        return mq_vec_limit(to_ship, speed);
    return mq_vec_with_length(mq_vec_add(mq_vec_with_length(to_ship, 1), aside), speed);
}

void wave_move_enemies(Wave *wave, const mq_content *content, mq_arena *scratch)
{
    if (wave->frozen_ticks > 0)
        return;
    const WaveFigures *figures = content->figures;
    const mq_vec *veers = spread_out(wave, figures->stalker_spacing, scratch);
    for (int i = 0; i < wave->enemies.count; i++) {
        WaveEnemy *enemy = &wave->enemies.items[i];
        WaveSpace space = wave_enemy_space(wave, content, enemy->kind);
        if (wave_natures[enemy->kind].chases) {
            enemy->velocity = chase(mq_vec_sub(wave->ship.at, enemy->at), veers[i],
                                    wave_enemy_speed(content, enemy->kind));
            enemy->at = wave_slide(&space, enemy->at, enemy->velocity);
        } else {
            enemy->at = wave_bounce(&space, enemy->at, &enemy->velocity, 1);
        }
    }
}

void wave_destroy_enemy(Wave *wave, int index, mq_events *events)
{
    const WaveEnemy *enemy = &wave->enemies.items[index];
    mq_emit(events, (mq_event){WAVE_EVENT_ENEMY_DESTROYED, enemy->at, (int)enemy->kind});
    MQ_POOL_REMOVE(wave->enemies, index);
}

static void shove_ship(WaveShip *ship, const WaveEnemy *enemy, const WaveFigures *figures)
{
    mq_vec away = mq_vec_sub(ship->at, enemy->at);
    if (away.x == 0 && away.y == 0)
        away = mq_vec_from_angle(mq_vec_angle(enemy->velocity), 1);
    ship->shove = mq_vec_with_length(away, figures->shove / figures->shove_ticks);
    ship->shoved_ticks = figures->shove_ticks;
}

static int damage_from(const Wave *wave, const mq_content *content, WaveEnemyKind kind)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    if (settings->cheat || wave->ship.invincible_ticks > 0)
        return 0;
    int factor = wave_is_endless(content) ? wave_grown(wave, figures->endless_damage) : 1;
    return MQ_MIN(figures->enemy_damage[kind] * factor, wave->ship.hp);
}

void wave_resolve_hits(Wave *wave, const mq_content *content, mq_events *events)
{
    const WaveFigures *figures = content->figures;
    WaveShip *ship = &wave->ship;
    for (int i = wave->enemies.count - 1; i >= 0 && ship->hp > 0; i--) {
        WaveEnemy *enemy = &wave->enemies.items[i];
        const WaveNature *nature = &wave_natures[enemy->kind];
        bool touched_before = enemy->touching;
        enemy->touching = mq_circles_overlap(ship->at, figures->radius, enemy->at, figures->radius);
        if (!enemy->touching || (touched_before && !nature->clings))
            continue;

        int damage = damage_from(wave, content, enemy->kind);
        ship->hp -= damage;
        wave->damage_taken += damage;
        mq_emit(events, (mq_event){WAVE_EVENT_HIT, mq_vec_lerp(ship->at, enemy->at, 0.5),
                                   (int)enemy->kind, damage});
        if (!nature->clings)
            shove_ship(ship, enemy, figures);
        if (nature->bursts)
            wave_destroy_enemy(wave, i, events);
    }
}
