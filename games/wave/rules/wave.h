/* Wave: keep an unarmed ship out of the swarm's way. Its content, its state, and what the view and
 * the bot may ask about them. */
#ifndef WAVE_RULES_WAVE_H
#define WAVE_RULES_WAVE_H

#include "marquee/sim/rules.h"

enum { WAVE_BUTTON_LEFT, WAVE_BUTTON_RIGHT, WAVE_BUTTON_UP, WAVE_BUTTON_DOWN, WAVE_BUTTON_DASH };

enum {
    WAVE_EVENT_HIT = MQ_FIRST_GAME_EVENT, /* kind: the enemy's; value: the damage */
    WAVE_EVENT_ENEMY_APPEARED,            /* kind: the enemy's, as for the next */
    WAVE_EVENT_ENEMY_DESTROYED,
    WAVE_EVENT_POWERUP,   /* collected. kind: its own; value: the HP gained */
    WAVE_EVENT_EXIT_OPEN, /* value: the level's bonus */
    WAVE_EVENT_DEFLECTED, /* a contact that did no damage. kind: the enemy's */
    WAVE_EVENT_GRAZE,     /* kind: the enemy's; value: points */
    WAVE_EVENT_DASH,
    WAVE_EVENT_DASH_CHARGED, /* value: the dashes in hand */
    WAVE_EVENT_MULTIPLIER,   /* it rose. value: to what */
    WAVE_EVENT_BLAST,        /* kind: a gate or a mine; value: its radius */
    WAVE_EVENT_HAUL,         /* ends a tick that destroyed some. value: how many; kind: points */
    WAVE_EVENT_LUNGE,        /* kind: the enemy's, as for the next three */
    WAVE_EVENT_GATE_EATEN,
    WAVE_EVENT_BOSS_HURT,
    WAVE_EVENT_BOSS_BEATEN,
    WAVE_EVENT_UPGRADE, /* kind: its own; value: how many of it the ship now has */
};

typedef enum WaveMode { WAVE_CLASSIC, WAVE_ENDLESS, WAVE_ARCADE, WAVE_MODES } WaveMode;
typedef enum WaveDifficulty { WAVE_EASY, WAVE_MEDIUM, WAVE_HARD, WAVE_DIFFICULTIES } WaveDifficulty;

typedef enum WaveEnemyKind {
    WAVE_BOUNCER,
    WAVE_GHOST,
    WAVE_TRACKER,
    WAVE_STALKER,
    WAVE_DRONE,
    WAVE_LANCER,
    WAVE_MINE,
    WAVE_DART,
    WAVE_POD,
    WAVE_SERPENT,
    WAVE_HUNTER,
    WAVE_LEECH,
    WAVE_QUEEN,
    WAVE_JUGGERNAUT,
    WAVE_GATE,
    WAVE_WELL,
    WAVE_PULSAR,
    WAVE_ENEMY_KINDS
} WaveEnemyKind;

/* The first kinds are those of the voyage, whose figures are in rules.pinfo. */
enum { WAVE_VOYAGE_KINDS = WAVE_DRONE };

typedef enum WaveUpgradeKind {
    WAVE_REPAIR,
    WAVE_BOUNTY,
    WAVE_BLAST,
    WAVE_WINGS,
    WAVE_BATTERY,
    WAVE_ENGINE,
    WAVE_FROST,
    WAVE_MEMORY,
    WAVE_LANCE,
    WAVE_UPGRADE_KINDS
} WaveUpgradeKind;

enum { WAVE_OFFERS = 3 }; /* the bays of an arcade sector's exit */
enum { WAVE_CATALOGUE_OBSTACLES, WAVE_CATALOGUE_ARCADE };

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
extern const char *const wave_upgrade_kinds[];

/* Content */

typedef struct WaveSettings {
    WaveMode mode;
    WaveDifficulty difficulty;
    bool cheat;
} WaveSettings;

/* A figure that rises from level to level. */
typedef struct WaveGrowth {
    double first, more;
} WaveGrowth;

typedef struct WaveArcade {
    double core, graze_range, dash_speed, blast_radius, rush, choice_seconds;
    int hit_damage, mercy_ticks, grace_ticks;
    int graze_points, regraze_ticks, step_grazes, fade_ticks;
    int dash_grazes, dash_ticks, dashes, bonus_factor, repeat_from;
} WaveArcade;

/* Lengths are units, speeds units a tick. figures.c explains each. */
typedef struct WaveFigures {
    double radius, ship_speed, shove;
    int max_hp, shove_ticks;
    double enemy_speed[WAVE_VOYAGE_KINDS];
    int enemy_damage[WAVE_VOYAGE_KINDS];
    double stalker_spacing, marker_seconds;
    double powerup_radius, powerup_seconds, powerup_jitter;
    double freeze_seconds, invincibility_seconds;
    int large_health, health;
    int powerup_weight[WAVE_POWERUP_KINDS];
    double pace[WAVE_DIFFICULTIES];
    int bonus[WAVE_DIFFICULTIES], coins[WAVE_DIFFICULTIES], score_per_coin;
    double endless_seconds, endless_powerup_every;
    WaveGrowth endless_obstacles, endless_enemies[WAVE_VOYAGE_KINDS], endless_damage;
    WaveArcade arcade;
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
    int count;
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
    bool arcade;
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
    mq_vec course;  /* of length 1: where it was last steered */
    int dash_ticks; /* while above 0 it darts along its course, and nothing touches it */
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
    int more, sent; /* how many follow the first in a file, and how many of this file have come */
} WaveArrival;

typedef struct WaveEnemy {
    int id;
    WaveEnemyKind kind;
    mq_vec at, velocity;
    bool touching; /* the ship, when last judged */
    int age;       /* in ticks that it could move */
    double angle;  /* of a gate, a beam or a lunge */
    int wounds;    /* of a boss */
    int graze_due; /* the age from which it can be grazed again */
} WaveEnemy;

typedef struct WavePowerup {
    int id;
    WavePowerupKind kind;
    mq_vec at;
    int ticks_left;
} WavePowerup;

/* What the arcade's rules add. */
typedef struct WaveStreak {
    int multiplier, grazes;   /* and those towards its next step */
    int idle_ticks;           /* since the last graze, or the multiplier's last fall */
    int charge;               /* grazes towards dashes, whole ones included */
    int points, sector_bonus; /* the second is the last that was paid */
    int upgrades[WAVE_UPGRADE_KINDS];
    WaveUpgradeKind offers[WAVE_OFFERS]; /* from the top, while the sector is cleared */
    int best_multiplier, best_haul, destroyed;
} WaveStreak;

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
    WaveStreak streak;
} Wave;

extern const mq_rules wave_rules;

/* Questions */

typedef enum WaveMotion {
    WAVE_DRIFTS,  /* straight on, bouncing */
    WAVE_CHASES,  /* straight at the ship */
    WAVE_FLOCKS,  /* at the ship, but slow to turn, and keeping its own room */
    WAVE_LUNGES,  /* rests, aims and charges */
    WAVE_CROSSES, /* straight on, and gone at the far wall */
    WAVE_WEAVES,
    WAVE_SPINS, /* drifts, turning */
} WaveMotion;

/* What sets a kind of enemy apart, beside its figures. */
typedef struct WaveNature {
    WaveMotion motion;
    bool phases;   /* through obstacles */
    bool bursts;   /* vanishes as it hits */
    bool clings;   /* hurts in every tick of contact, and does not shove */
    bool spreads;  /* keeps apart from others that do */
    bool fixture;  /* nothing destroys it */
    bool boss;     /* takes several blasts, and its sector ends with it */
    bool armoured; /* only a mine's blast hurts it */
} WaveNature;

extern const WaveNature wave_natures[WAVE_ENEMY_KINDS];

/* Whether it makes for the ship, and so has no use for a heading. */
static inline bool wave_seeks(WaveEnemyKind kind)
{
    WaveMotion motion = wave_natures[kind].motion;
    return motion == WAVE_CHASES || motion == WAVE_FLOCKS || motion == WAVE_LUNGES;
}

/* Neither is ever true of the player's own levels. */
bool wave_is_endless(const mq_content *content);
bool wave_has_sectors(const mq_content *content);
/* Grazes, dashes and points count: in the arcade mode, and in a level that asks for them. */
bool wave_is_arcade(const mq_content *content);
double wave_enemy_radius(const mq_content *content, WaveEnemyKind kind);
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
