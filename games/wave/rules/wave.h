/* Wave: keep an unarmed ship out of the swarm's way. Its content, its state, and what the view and
 * the bot may ask about them. */
#ifndef WAVE_RULES_WAVE_H
#define WAVE_RULES_WAVE_H

#include "marquee/sim/rules.h"

enum { WAVE_BUTTON_LEFT, WAVE_BUTTON_RIGHT, WAVE_BUTTON_UP, WAVE_BUTTON_DOWN };

enum {
    WAVE_EVENT_HIT = MQ_FIRST_GAME_EVENT, /* kind: the enemy's; value: damage, 0 if invincible */
    WAVE_EVENT_ENEMY_APPEARED,            /* kind: the enemy's, as for the next */
    WAVE_EVENT_ENEMY_DESTROYED,
    WAVE_EVENT_POWERUP,   /* collected. kind: its own; value: the HP gained */
    WAVE_EVENT_EXIT_OPEN, /* value: the level's bonus */
};

typedef enum WaveMode { WAVE_CLASSIC, WAVE_ENDLESS } WaveMode;
typedef enum WaveDifficulty { WAVE_EASY, WAVE_MEDIUM, WAVE_HARD, WAVE_DIFFICULTIES } WaveDifficulty;

typedef enum WaveEnemyKind {
    WAVE_BOUNCER,
    WAVE_GHOST,
    WAVE_TRACKER,
    WAVE_STALKER,
    WAVE_ENEMY_KINDS
} WaveEnemyKind;

/* In order of tier, the rarest first. */
typedef enum WavePowerupKind {
    WAVE_FREEZE,
    WAVE_LARGE_HEALTH,
    WAVE_INVINCIBILITY,
    WAVE_DESTROY,
    WAVE_HEALTH,
    WAVE_POWERUP_KINDS
} WavePowerupKind;

/* The most of each kind of item in a level, and on the field at once. */
enum { WAVE_MAX_ITEMS = 512 };

extern const char *const wave_modes[];
extern const char *const wave_difficulties[];
extern const char *const wave_enemy_kinds[];
extern const char *const wave_powerup_kinds[];

/* Content */

typedef struct WaveSettings {
    WaveMode mode;
    WaveDifficulty difficulty;
    bool cheat;
} WaveSettings;

/* A figure of the endless mode, which rises from level to level. */
typedef struct WaveGrowth {
    double first, more;
} WaveGrowth;

/* Lengths are units, speeds units a tick. figures.c explains each. */
typedef struct WaveFigures {
    double radius, ship_speed, shove;
    int max_hp, shove_ticks;
    double enemy_speed[WAVE_ENEMY_KINDS];
    int enemy_damage[WAVE_ENEMY_KINDS];
    double stalker_spacing, marker_seconds;
    double powerup_radius, powerup_seconds, powerup_jitter;
    double freeze_seconds, invincibility_seconds;
    int large_health, health;
    int powerup_weight[WAVE_POWERUP_KINDS];
    double pace[WAVE_DIFFICULTIES];
    int bonus[WAVE_DIFFICULTIES], coins[WAVE_DIFFICULTIES], score_per_coin;
    double endless_seconds, endless_powerup_every;
    WaveGrowth endless_obstacles, endless_enemies[WAVE_ENEMY_KINDS], endless_damage;
} WaveFigures;

/* An entry of obstacles.pinfo. A round one's `size` is filled in from its radius. */
typedef struct WaveObstacleKind {
    const char *id;
    bool has_size, round;
    mq_vec size;
    double radius;
} WaveObstacleKind;

typedef struct WaveCatalogue {
    MQ_LIST(WaveObstacleKind) kinds;
} WaveCatalogue;

typedef struct WaveObstacleSpec {
    int kind;
    mq_vec at;
    bool rotated;
} WaveObstacleSpec;

/* In both, `spot` is the nearest place to `at` that has room for it. */
typedef struct WaveEnemySpec {
    WaveEnemyKind kind;
    mq_vec at, spot;
    bool has_heading;
    double heading, appear, every;
} WaveEnemySpec;

typedef struct WavePowerupSpec {
    WavePowerupKind kind;
    mq_vec at, spot;
    double appear;
} WavePowerupSpec;

/* The gap in the right wall. */
typedef struct WaveExit {
    double top, bottom;
} WaveExit;

typedef struct WaveLevel {
    const char *game, *name;
    double seconds, powerup_every;
    mq_vec start;
    WaveExit exit;
    MQ_LIST(WaveObstacleSpec) obstacles;
    MQ_LIST(WaveEnemySpec) enemies;
    MQ_LIST(WavePowerupSpec) powerups;
} WaveLevel;

/* State */

typedef struct WaveShip {
    mq_vec at;
    int hp, invincible_ticks;
    int shoved_ticks; /* while above 0 it moves by `shove`, whatever is pressed */
    mq_vec shove;
} WaveShip;

typedef struct WaveObstacle {
    int kind; /* in the catalogue */
    mq_vec at, size;
    bool round, rotated;
} WaveObstacle;

typedef MQ_POOL(WaveObstacle, WAVE_MAX_ITEMS) WaveObstacles;

/* An enemy that is still to come. */
typedef struct WaveArrival {
    WaveEnemyKind kind;
    mq_vec at;
    bool has_heading;
    double heading;
    int due, every; /* in the level's ticks; `every` is 0 if it comes once */
} WaveArrival;

typedef struct WaveEnemy {
    int id;
    WaveEnemyKind kind;
    mq_vec at, velocity;
    bool touching; /* the ship, when last judged */
} WaveEnemy;

typedef struct WavePowerup {
    int id;
    WavePowerupKind kind;
    mq_vec at;
    int ticks_left;
} WavePowerup;

typedef struct Wave {
    mq_head head;
    WaveShip ship;
    int level_ticks, ticks_left; /* on this level's clock */
    int frozen_ticks;
    int powerup_due; /* the level's tick for the next random one; 0 for never */
    WaveExit exit;
    int survived_ticks, bonus, damage_taken; /* over the whole run */
    WaveObstacles obstacles;
    MQ_POOL(WaveArrival, WAVE_MAX_ITEMS) arrivals;
    MQ_POOL(WaveEnemy, WAVE_MAX_ITEMS) enemies;
    MQ_POOL(WavePowerup, WAVE_MAX_ITEMS) powerups;
} Wave;

extern const mq_rules wave_rules;

/* Questions */

/* What sets a kind of enemy apart, beside its figures. */
typedef struct WaveNature {
    bool chases;  /* flies at the ship; otherwise straight on, bouncing */
    bool phases;  /* through obstacles */
    bool bursts;  /* vanishes as it hits */
    bool clings;  /* hurts in every tick of contact, and does not shove */
    bool spreads; /* keeps apart from others that do */
} WaveNature;

extern const WaveNature wave_natures[WAVE_ENEMY_KINDS];

/* Never true of the player's own levels. */
bool wave_is_endless(const mq_content *content);
/* With the difficulty applied. */
double wave_ship_speed(const mq_content *content);
double wave_enemy_speed(const mq_content *content, WaveEnemyKind kind);
/* Where those buttons steer: of length 1, or zero. */
mq_vec wave_steering(unsigned buttons);
/* Whether its marker shows. */
bool wave_is_marked(const Wave *wave, const mq_content *content, const WaveArrival *arrival);
/* What the run would pay if it ended now. */
int wave_coins(const Wave *wave, const mq_content *content);

#endif
