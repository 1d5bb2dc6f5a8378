/* Gates and mines, and all that their blasts destroy in one tick: a haul. */
#include "tick.h"

#include <string.h>

enum { BEAM = 8 }; /* the ship sets a gate off within this of the line between its posts */

typedef enum Fate { SPARED, WOUNDED, DESTROYED, SPENT } Fate;

typedef struct Haul {
    uint8_t fates[WAVE_MAX_ITEMS];
    MQ_POOL(int, WAVE_MAX_ITEMS) fuses; /* the gates and mines that go off, in order */
    bool any;
} Haul;

double wave_blast_radius(const Wave *wave, const mq_content *content)
{
    return wave_arcade(content)->blast_radius * (1 + wave_boost(wave, content, WAVE_BLAST) / 100);
}

static bool passes_through(const WaveEnemy *gate, const mq_content *content, mq_vec from, mq_vec to)
{
    const WaveBreed *breed = wave_breed(content, WAVE_GATE);
    if (gate->age < wave_arcade(content)->grace_ticks ||
        !mq_circles_overlap(gate->at, breed->reach, to, 0))
        return false;
    mq_vec across = mq_vec_from_angle(gate->angle + 90, 1);
    double before = mq_vec_dot(mq_vec_sub(from, gate->at), across);
    double now = mq_vec_dot(mq_vec_sub(to, gate->at), across);
    return before * now < 0 || mq_abs(now) < BEAM;
}

static void seal_fate(Haul *haul, const Wave *wave, int index, Fate fate)
{
    WaveEnemyKind kind = wave->enemies.items[index].kind;
    if (haul->fates[index] >= DESTROYED)
        return;
    haul->any = true;
    haul->fates[index] = (uint8_t)fate;
    if (fate == DESTROYED && (kind == WAVE_GATE || kind == WAVE_MINE))
        haul->fuses.items[haul->fuses.count++] = index;
}

/* The first of that kind that this one touches, or -1. */
static int find_touched(const Wave *wave, const mq_content *content, const WaveEnemy *enemy,
                        WaveEnemyKind kind)
{
    double reach = wave_breed(content, enemy->kind)->radius + wave_breed(content, kind)->radius;
    MQ_EACH (const WaveEnemy, other, wave->enemies) {
        if (other->kind == kind && mq_circles_overlap(enemy->at, reach, other->at, 0))
            return (int)(other - wave->enemies.items);
    }
    return -1;
}

static void light_fuses(Haul *haul, const Wave *wave, const mq_content *content, mq_vec from)
{
    const WaveShip *ship = &wave->ship;
    bool lancing = ship->dash_ticks > 0 && wave->streak.upgrades[WAVE_LANCE] > 0;
    for (int i = 0; i < wave->enemies.count; i++) {
        const WaveEnemy *enemy = &wave->enemies.items[i];
        const WaveNature *nature = &wave_natures[enemy->kind];
        if (enemy->kind == WAVE_GATE && passes_through(enemy, content, from, ship->at)) {
            seal_fate(haul, wave, i, DESTROYED);
        } else if (enemy->kind == WAVE_JUGGERNAUT || enemy->kind == WAVE_LEECH) {
            bool eats = enemy->kind == WAVE_LEECH;
            int touched = find_touched(wave, content, enemy, eats ? WAVE_GATE : WAVE_MINE);
            if (touched >= 0)
                seal_fate(haul, wave, touched, eats ? SPENT : DESTROYED);
        }
        if (lancing && !nature->fixture && !nature->boss &&
            mq_circles_overlap(ship->at, wave_boost(wave, content, WAVE_LANCE), enemy->at,
                               wave_enemy_radius(content, enemy->kind)))
            seal_fate(haul, wave, i, DESTROYED);
    }
}

/* A boss takes one wound from a haul, however many blasts reach it. */
static void blast(Haul *haul, Wave *wave, const mq_content *content, const WaveEnemy *source,
                  mq_events *events)
{
    double radius = wave_blast_radius(wave, content);
    mq_emit(events, (mq_event){WAVE_EVENT_BLAST, source->at, (int)source->kind, radius});
    int chill = mq_floor(wave_boost(wave, content, WAVE_FROST));
    wave->frozen_ticks = MQ_MAX(wave->frozen_ticks, chill);
    for (int i = 0; i < wave->enemies.count; i++) {
        WaveEnemy *enemy = &wave->enemies.items[i];
        const WaveNature *nature = &wave_natures[enemy->kind];
        if (haul->fates[i] != SPARED || nature->fixture ||
            (nature->armoured && source->kind != WAVE_MINE) ||
            !mq_circles_overlap(source->at, radius, enemy->at,
                                wave_enemy_radius(content, enemy->kind)))
            continue;
        bool lives = ++enemy->wounds < wave_breed(content, enemy->kind)->hull;
        seal_fate(haul, wave, i, lives ? WOUNDED : DESTROYED);
    }
}

/* Each is worth its points times its place in the haul, so one big haul beats two small ones. */
static void score_haul(const Haul *haul, Wave *wave, const mq_content *content, mq_events *events)
{
    int count = 0;
    double points = 0;
    for (int i = 0; i < wave->enemies.count; i++) {
        const WaveEnemy *enemy = &wave->enemies.items[i];
        bool boss = wave_natures[enemy->kind].boss;
        mq_event event = {.at = enemy->at, .kind = (int)enemy->kind};
        if (haul->fates[i] == DESTROYED && enemy->kind != WAVE_GATE) {
            count++;
            points += wave_breed(content, enemy->kind)->points * (boss ? 1 : count);
            event.type = boss ? WAVE_EVENT_BOSS_BEATEN : WAVE_EVENT_ENEMY_DESTROYED;
        } else if (haul->fates[i] == WOUNDED) {
            event.type = WAVE_EVENT_BOSS_HURT;
        } else if (haul->fates[i] == SPENT) {
            event.type = WAVE_EVENT_GATE_EATEN;
        } else {
            continue;
        }
        mq_emit(events, event);
    }
    if (count == 0)
        return;
    WaveStreak *streak = &wave->streak;
    streak->destroyed = MQ_MIN(streak->destroyed + count, WAVE_MOST_POINTS);
    streak->best_haul = MQ_MAX(streak->best_haul, count);
    mq_emit(events,
            (mq_event){WAVE_EVENT_HAUL, wave->ship.at, wave_award(wave, content, points), count});
}

/* A sector ends with its last boss. */
static void clear_away(const Haul *haul, Wave *wave, const mq_content *content)
{
    bool boss_fell = false, boss_lives = false;
    for (int i = wave->enemies.count - 1; i >= 0; i--) {
        WaveEnemy enemy = wave->enemies.items[i];
        bool boss = wave_natures[enemy.kind].boss;
        if (haul->fates[i] < DESTROYED) {
            boss_lives |= boss;
            continue;
        }
        boss_fell |= boss;
        MQ_POOL_REMOVE(wave->enemies, i);
        if (!boss)
            wave_lay_brood(wave, content, enemy);
    }
    if (boss_fell && !boss_lives && wave_has_sectors(content))
        wave->ticks_left = 0;
}

void wave_resolve_blasts(Wave *wave, const mq_content *content, mq_vec from, mq_events *events)
{
    Haul haul;
    memset(haul.fates, SPARED, (size_t)wave->enemies.count);
    haul.fuses.count = 0;
    haul.any = false;
    light_fuses(&haul, wave, content, from);
    if (!haul.any)
        return;
    MQ_EACH (const int, index, haul.fuses)
        blast(&haul, wave, content, &wave->enemies.items[*index], events);
    score_haul(&haul, wave, content, events);
    clear_away(&haul, wave, content);
}
