/* The arcade mode: arcade.pinfo, and what the view and the bot may ask about it. Every few seconds
 * the pilot chooses between a gate now, which is safe, and a bigger and closer flock first. */
#ifndef WAVE_RULES_ARCADE_H
#define WAVE_RULES_ARCADE_H

#include "wave.h"

/* A kind's figures. arcade_file.c explains each, and those below. */
typedef struct WaveBreed {
    WaveEnemyKind kind;
    double speed, radius, turn, reach, strength;
    int damage, points, hull, most;
    int rest_ticks, aim_ticks, lunge_ticks, brood;
} WaveBreed;

typedef struct WaveUpgrade {
    WaveUpgradeKind kind;
    const char *name, *text;
    double amount;
    int most;
} WaveUpgrade;

typedef struct WaveSector {
    const char *name, *hint;
    double seconds;
    int obstacles;
    uint32_t color;
    bool dark, boss;
} WaveSector;

typedef enum WaveEntrance { WAVE_CORNER, WAVE_EDGE, WAVE_OPEN, WAVE_WALL } WaveEntrance;

typedef struct WaveStream {
    WaveEnemyKind kind;
    WaveEntrance from;
    int sector;
    double chance, first, every;
    WaveGrowth count;
} WaveStream;

typedef struct WaveArcadeFile {
    MQ_LIST(WaveBreed) breed_list;
    MQ_LIST(WaveUpgrade) upgrade_list;
    MQ_LIST(WaveSector) sectors;
    MQ_LIST(WaveStream) streams;
    WaveBreed breeds[WAVE_ENEMY_KINDS]; /* the two lists, by kind */
    WaveUpgrade upgrades[WAVE_UPGRADE_KINDS];
} WaveArcadeFile;

/* Both are all zeros in a run of the first rules, which has nothing that would use them. */
static inline const WaveArcade *wave_arcade(const mq_content *content)
{
    return &((const WaveFigures *)content->figures)->arcade;
}

static inline const WaveArcadeFile *wave_arcade_file(const mq_content *content)
{
    return content->catalogues[WAVE_CATALOGUE_ARCADE];
}

static inline const WaveBreed *wave_breed(const mq_content *content, WaveEnemyKind kind)
{
    return &wave_arcade_file(content)->breeds[kind];
}

/* What the ship's upgrades of that kind add up to. */
static inline double wave_boost(const Wave *wave, const mq_content *content, WaveUpgradeKind kind)
{
    int owned = wave->streak.upgrades[kind];
    return owned ? owned * wave_arcade_file(content)->upgrades[kind].amount : 0;
}

/* sectors.c */

/* After the last, they go round again. */
const WaveSector *wave_sector(const Wave *wave, const mq_content *content);
/* The bay of the exit at that height. */
int wave_bay_at(const Wave *wave, double y);
/* Until a ship that has not left is taken through the bay at its height. */
int wave_choice_ticks_left(const Wave *wave, const mq_content *content);

/* ship.c and streak.c: with the upgrades applied */

double wave_flying_speed(const Wave *wave, const mq_content *content);
/* The radius within which the ship is hit. */
double wave_ship_core(const mq_content *content);
/* The centre of the disc of an enemy that is nearest the ship: a gate's nearer post, or a point of
 * a beam. */
mq_vec wave_sting(const WaveEnemy *enemy, const mq_content *content, mq_vec ship);
double wave_graze_range(const Wave *wave, const mq_content *content);
int wave_most_dashes(const Wave *wave, const mq_content *content);
int wave_grazes_for_step(const Wave *wave, const mq_content *content);
int wave_fade_ticks(const Wave *wave, const mq_content *content);

/* blasts.c */

double wave_blast_radius(const Wave *wave, const mq_content *content);

/* motions.c */

/* From a gate's or a pulsar's centre to one of its ends. */
mq_vec wave_arm(const WaveEnemy *enemy, const mq_content *content);
/* Its speed in this sector. */
double wave_rushing_speed(const Wave *wave, const mq_content *content, WaveEnemyKind kind);
/* For one that lunges: the ticks until it does, or 0 or less while it does. */
int wave_ticks_to_lunge(const WaveEnemy *enemy, const mq_content *content);
/* How the wells move a ship that is there, in a tick. */
mq_vec wave_pull(const Wave *wave, const mq_content *content, mq_vec at);

#endif
