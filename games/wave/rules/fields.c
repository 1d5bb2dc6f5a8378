/* Wave's state, as the engine sees it. */
#include "tick.h"

#define ACROSS .max = MQ_FIELD_WIDTH
#define DOWN .max = MQ_FIELD_HEIGHT
#define SPEED .min = -1000, .max = 1000
#define COUNTER .max = 1e9
#define UNIT .min = -1, .max = 1
#define ADDED .since = 2

static void describe_exit(mq_json *json, const char *key, const void *owner, const void *state,
                          const mq_content *content)
{
    (void)owner, (void)content;
    const Wave *wave = state;
    if (wave->head.phase != MQ_CLEARED) {
        mq_json_null(json, key);
        return;
    }
    mq_json_begin_object(json, key);
    mq_json_real(json, "top", wave->exit.top);
    mq_json_real(json, "bottom", wave->exit.bottom);
    mq_json_end_object(json);
}

static void describe_coins(mq_json *json, const char *key, const void *owner, const void *state,
                           const mq_content *content)
{
    (void)owner;
    mq_json_int(json, key, wave_coins(state, content));
}

static void describe_gates(mq_json *json, const Wave *wave)
{
    mq_json_begin_array(json, "gates");
    MQ_EACH (const WaveEnemy, enemy, wave->enemies) {
        if (enemy->kind != WAVE_GATE)
            continue;
        mq_json_begin_object(json, NULL);
        mq_json_real(json, "x", enemy->at.x);
        mq_json_real(json, "y", enemy->at.y);
        mq_json_real(json, "angle", enemy->angle);
        mq_json_end_object(json);
    }
    mq_json_end_array(json);
}

/* Only where the arcade's rules hold. */
static void describe_arcade(mq_json *json, const char *key, const void *owner, const void *state,
                            const mq_content *content)
{
    (void)owner;
    const Wave *wave = state;
    const WaveStreak *streak = &wave->streak;
    if (!wave_is_arcade(content))
        return;
    mq_json_begin_object(json, key);
    mq_json_int(json, "multiplier", streak->multiplier);
    mq_json_int(json, "dashes", streak->charge / wave_arcade(content)->dash_grazes);
    mq_json_int(json, "best_haul", streak->best_haul);
    describe_gates(json, wave);
    mq_json_begin_object(json, "upgrades");
    for (int kind = 0; kind < WAVE_UPGRADE_KINDS; kind++)
        mq_json_int(json, wave_upgrade_kinds[kind], streak->upgrades[kind]);
    mq_json_end_object(json);
    mq_json_begin_array(json, "offers");
    for (int bay = 0; bay < WAVE_OFFERS && wave->head.phase == MQ_CLEARED && !content->custom;
         bay++)
        mq_json_text(json, NULL, wave_upgrade_kinds[streak->offers[bay]]);
    mq_json_end_array(json);
    mq_json_end_object(json);
}

static const mq_field ship_fields[] = {
    {"x", MQ_FIELD_REAL(WaveShip, at.x), ACROSS},
    {"y", MQ_FIELD_REAL(WaveShip, at.y), DOWN},
    {"hp", MQ_FIELD_INT(WaveShip, hp), COUNTER},
    {"invincible_ticks", MQ_FIELD_INT(WaveShip, invincible_ticks), COUNTER},
    {"shoved_ticks", MQ_FIELD_INT(WaveShip, shoved_ticks), COUNTER, .hidden = true},
    {"shove_x", MQ_FIELD_REAL(WaveShip, shove.x), SPEED, .hidden = true},
    {"shove_y", MQ_FIELD_REAL(WaveShip, shove.y), SPEED, .hidden = true},
    {"course_x", MQ_FIELD_REAL(WaveShip, course.x), UNIT, .hidden = true, ADDED},
    {"course_y", MQ_FIELD_REAL(WaveShip, course.y), UNIT, .hidden = true, ADDED},
    {"dash_ticks", MQ_FIELD_INT(WaveShip, dash_ticks), COUNTER, .hidden = true, ADDED},
    {0},
};

static const mq_field exit_fields[] = {
    {"top", MQ_FIELD_REAL(WaveExit, top), DOWN},
    {"bottom", MQ_FIELD_REAL(WaveExit, bottom), DOWN},
    {0},
};

static const mq_field enemy_fields[] = {
    {"id", MQ_FIELD_INT(WaveEnemy, id), .hidden = true},
    {"kind", MQ_FIELD_ENUM(WaveEnemy, kind, wave_enemy_kinds)},
    {"x", MQ_FIELD_REAL(WaveEnemy, at.x), ACROSS},
    {"y", MQ_FIELD_REAL(WaveEnemy, at.y), DOWN},
    {"vx", MQ_FIELD_REAL(WaveEnemy, velocity.x), SPEED},
    {"vy", MQ_FIELD_REAL(WaveEnemy, velocity.y), SPEED},
    {"touching", MQ_FIELD_BOOL(WaveEnemy, touching), .hidden = true},
    {"age", MQ_FIELD_INT(WaveEnemy, age), .max = 1e7, .hidden = true, ADDED},
    {"angle", MQ_FIELD_REAL(WaveEnemy, angle), .min = -360, .max = 360, .hidden = true, ADDED},
    {"wounds", MQ_FIELD_INT(WaveEnemy, wounds), .max = 100, .hidden = true, ADDED},
    {"graze_due", MQ_FIELD_INT(WaveEnemy, graze_due), COUNTER, .hidden = true, ADDED},
    {0},
};

static const mq_field powerup_fields[] = {
    {"id", MQ_FIELD_INT(WavePowerup, id), .hidden = true},
    {"kind", MQ_FIELD_ENUM(WavePowerup, kind, wave_powerup_kinds)},
    {"x", MQ_FIELD_REAL(WavePowerup, at.x), ACROSS},
    {"y", MQ_FIELD_REAL(WavePowerup, at.y), DOWN},
    {"ticks_left", MQ_FIELD_INT(WavePowerup, ticks_left), COUNTER, .hidden = true},
    {0},
};

static const mq_field obstacle_fields[] = {
    {"kind", MQ_FIELD_REF(WaveObstacle, kind, "obstacle")},
    {"x", MQ_FIELD_REAL(WaveObstacle, at.x), ACROSS},
    {"y", MQ_FIELD_REAL(WaveObstacle, at.y), DOWN},
    {"w", MQ_FIELD_REAL(WaveObstacle, size.x), .min = 1, .max = MQ_FIELD_WIDTH},
    {"h", MQ_FIELD_REAL(WaveObstacle, size.y), .min = 1, .max = MQ_FIELD_WIDTH},
    {"round", MQ_FIELD_BOOL(WaveObstacle, round), .hidden = true},
    {"rotated", MQ_FIELD_BOOL(WaveObstacle, rotated), .hidden = true},
    {0},
};

static const mq_field arrival_fields[] = {
    {"kind", MQ_FIELD_ENUM(WaveArrival, kind, wave_enemy_kinds)},
    {"x", MQ_FIELD_REAL(WaveArrival, at.x), ACROSS},
    {"y", MQ_FIELD_REAL(WaveArrival, at.y), DOWN},
    {"has_heading", MQ_FIELD_BOOL(WaveArrival, has_heading)},
    {"heading", MQ_FIELD_REAL(WaveArrival, heading), .min = -360, .max = 360},
    {"due", MQ_FIELD_INT(WaveArrival, due), COUNTER},
    {"every", MQ_FIELD_INT(WaveArrival, every), COUNTER},
    {"more", MQ_FIELD_INT(WaveArrival, more), .max = 64, ADDED},
    {"sent", MQ_FIELD_INT(WaveArrival, sent), .max = 64, ADDED},
    {0},
};

static const mq_field upgrade_fields[] = {{"", MQ_FIELD_PLAIN(MQ_HOLDS_INT, int), .max = 1000},
                                          {0}};

static const mq_field offer_fields[] = {
    {"", MQ_FIELD_PLAIN(MQ_HOLDS_ENUM, int), .names = wave_upgrade_kinds},
    {0},
};

static const mq_field streak_fields[] = {
    {"multiplier", MQ_FIELD_INT(WaveStreak, multiplier), .max = 1e6},
    {"grazes", MQ_FIELD_INT(WaveStreak, grazes), COUNTER},
    {"idle_ticks", MQ_FIELD_INT(WaveStreak, idle_ticks), COUNTER},
    {"charge", MQ_FIELD_INT(WaveStreak, charge), COUNTER},
    {"points", MQ_FIELD_INT(WaveStreak, points), .max = WAVE_MOST_POINTS},
    {"sector_bonus", MQ_FIELD_INT(WaveStreak, sector_bonus), COUNTER},
    {"upgrades", MQ_FIELD_ARRAY(WaveStreak, upgrades, upgrade_fields)},
    {"offers", MQ_FIELD_ARRAY(WaveStreak, offers, offer_fields)},
    {"best_multiplier", MQ_FIELD_INT(WaveStreak, best_multiplier), COUNTER},
    {"best_haul", MQ_FIELD_INT(WaveStreak, best_haul), COUNTER},
    {"destroyed", MQ_FIELD_INT(WaveStreak, destroyed), COUNTER},
    {0},
};

const mq_field wave_fields[] = {
    {"ship", MQ_FIELD_GROUP(Wave, ship, ship_fields)},
    {"ticks_left", MQ_FIELD_INT(Wave, ticks_left), .max = 1e6},
    {"frozen_ticks", MQ_FIELD_INT(Wave, frozen_ticks), COUNTER},
    {"exit", MQ_FIELD_GROUP(Wave, exit, exit_fields), .describe = describe_exit},
    {"coins", MQ_FIELD_DERIVED(describe_coins)},
    {"enemies", MQ_FIELD_POOL(Wave, enemies, enemy_fields)},
    {"powerups", MQ_FIELD_POOL(Wave, powerups, powerup_fields)},
    {"obstacles", MQ_FIELD_POOL(Wave, obstacles, obstacle_fields)},
    {"arrivals", MQ_FIELD_POOL(Wave, arrivals, arrival_fields), .hidden = true},
    {"level_ticks", MQ_FIELD_INT(Wave, level_ticks), .max = 1e6, .hidden = true},
    {"powerup_due", MQ_FIELD_INT(Wave, powerup_due), COUNTER, .hidden = true},
    {"survived_ticks", MQ_FIELD_INT(Wave, survived_ticks), COUNTER, .hidden = true},
    {"bonus", MQ_FIELD_INT(Wave, bonus), COUNTER, .hidden = true},
    {"damage_taken", MQ_FIELD_INT(Wave, damage_taken), COUNTER, .hidden = true},
    {"streak", MQ_FIELD_GROUP(Wave, streak, streak_fields), .hidden = true, ADDED},
    {"arcade", MQ_FIELD_DERIVED(describe_arcade), ADDED},
    {0},
};
