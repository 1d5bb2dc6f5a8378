/* ShadowFlap: fly a bird through the gaps in pipes. Its content, its state, and what the view and
 * the bot may ask about them. */
#ifndef FLAP_RULES_FLAP_H
#define FLAP_RULES_FLAP_H

#include "marquee/sim/rules.h"

enum { FLAP_BUTTON_FLAP, FLAP_BUTTON_SHOOT, FLAP_BUTTON_FASTER, FLAP_BUTTON_SLOWER };

enum {
    FLAP_EVENT_FLAP = MQ_FIRST_GAME_EVENT,
    FLAP_EVENT_POINT,
    FLAP_EVENT_HIT,
    FLAP_EVENT_OUT_OF_BOUNDS, /* at the place where the bird left */
    FLAP_EVENT_PICKUP,        /* kind: the weapon's, as for the next two */
    FLAP_EVENT_SHOT,
    FLAP_EVENT_SHOT_SPENT,     /* on steel */
    FLAP_EVENT_PIPE_DESTROYED, /* by a shot. At the gap's centre; kind: the set's */
    FLAP_EVENT_PIPE_BROKEN,    /* by the bird. Likewise */
    FLAP_EVENT_FLAME,          /* a burst begins. Likewise */
    FLAP_EVENT_TIMESCALE,      /* value: the new one */
};

typedef enum FlapMode { FLAP_CLASSIC, FLAP_ENDLESS } FlapMode;
typedef enum FlapTheme { FLAP_DUSK, FLAP_FOUNDRY } FlapTheme;
typedef enum FlapPipeKind { FLAP_PLASTIC, FLAP_STEEL } FlapPipeKind;
typedef enum FlapWeaponKind { FLAP_ROCK, FLAP_BOMB, FLAP_WEAPON_KINDS } FlapWeaponKind;
typedef enum FlapWeaponState { FLAP_DRIFTING, FLAP_HELD, FLAP_SHOT } FlapWeaponState;

enum { FLAP_MAX_PIPES = 128, FLAP_MAX_WEAPONS = 128, FLAP_MAX_LAID_PIPES = 1024 };

/* Content */

typedef struct FlapSettings {
    FlapMode mode;
} FlapSettings;

/* Lengths are units, speeds units a tick. data/rules.pinfo explains each. */
typedef struct FlapFigures {
    mq_vec bird_start;
    double bird_width, bird_height, flap_speed, gravity, max_fall_speed;
    int wing_every, grace_ticks;
    double pipe_width, gap, pipe_speed, max_steel_climb;
    int pipe_every;
    int flame_every, flame_ticks;
    double flame_reach;
    int max_timescale;
    double timescale_factor;
    double weapon_size, shot_speed, range[FLAP_WEAPON_KINDS];
    int weapon_min_y, weapon_max_y;
    int level_up_ticks;
} FlapFigures;

/* A set of pipes, and the weapon that follows it. */
typedef struct FlapSet {
    double gap_top;
    FlapPipeKind kind;
    bool has_weapon, has_weapon_y;
    FlapWeaponKind weapon;
    double weapon_y;
} FlapSet;

typedef struct FlapRange {
    int low, high;
} FlapRange;

typedef struct FlapLevel {
    const char *game, *name;
    int lives, goal;
    MQ_LIST(double) gaps;
    bool has_gap_range;
    FlapRange gap_range;
    double steel; /* percent */
    MQ_LIST(FlapWeaponKind) weapons;
    FlapTheme theme;
    MQ_LIST(FlapSet) sets; /* laid out by hand */
} FlapLevel;

/* State */

typedef struct FlapBird {
    mq_vec at;
    double vy;
    int grace_ticks; /* while above 0, a set that it touches breaks harmlessly */
} FlapBird;

/* A top and a bottom pipe. */
typedef struct FlapPipe {
    int id;
    double x, gap_top;
    FlapPipeKind kind;
    int age; /* in ticks; 0 as it enters */
    bool passed;
} FlapPipe;

typedef struct FlapWeapon {
    int id;
    mq_vec at;
    FlapWeaponKind kind;
    FlapWeaponState state;
    double flown;
} FlapWeapon;

typedef struct Flap {
    mq_head head;
    FlapBird bird;
    int lives, timescale;
    int level_ticks;           /* of play in this level */
    int run_ticks, run_points; /* over all levels, for the score table */
    double last_gap_top;       /* of the set that entered last */
    FlapPipeKind last_kind;
    MQ_POOL(FlapPipe, FLAP_MAX_PIPES) pipes;
    MQ_POOL(FlapWeapon, FLAP_MAX_WEAPONS) weapons;
} Flap;

extern const mq_rules flap_rules;

/* Questions */

bool flap_is_endless(const mq_content *content);
bool flap_wing_is_up(const Flap *flap, const FlapFigures *figures);
/* The bird's speed after a tick without a flap. */
double flap_fall(const FlapFigures *figures, double vy);
/* Of pipes and drifting weapons. */
double flap_scroll_speed(const FlapFigures *figures, int timescale);
/* NULL if the beak is empty. */
const FlapWeapon *flap_held_weapon(const Flap *flap);

bool flap_pipe_is_flaming(const FlapPipe *pipe, const FlapFigures *figures);
/* The space between a set's pipes, and what its flames leave of that. */
mq_rect flap_pipe_gap(const FlapPipe *pipe, const FlapFigures *figures);
mq_rect flap_pipe_safe_gap(const FlapPipe *pipe, const FlapFigures *figures);
mq_rect flap_bird_box(const Flap *flap, const FlapFigures *figures);
mq_rect flap_weapon_box(const FlapWeapon *weapon, const FlapFigures *figures);

#endif
