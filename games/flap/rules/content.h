/* What ShadowFlap's files hold. Lengths are units, speeds units a tick. The schemas explain each.
 */
#ifndef FLAP_RULES_CONTENT_H
#define FLAP_RULES_CONTENT_H

#include "marquee/sim/rules.h"

typedef enum FlapMode { FLAP_CLASSIC, FLAP_ENDLESS, FLAP_ARCADE, FLAP_MODES } FlapMode;

typedef enum FlapTheme {
    FLAP_DUSK,
    FLAP_FOUNDRY,
    FLAP_MARSH,
    FLAP_COAST,
    FLAP_CAVERN,
    FLAP_DESERT,
    FLAP_FOREST,
    FLAP_GLACIER,
    FLAP_CITY,
    FLAP_LAKE,
    FLAP_THEMES
} FlapTheme;

typedef enum FlapPipeKind {
    FLAP_PLASTIC,
    FLAP_STEEL,  /* shoots flames */
    FLAP_BAMBOO, /* sways */
    FLAP_STONE,  /* opens and shuts */
    FLAP_ICE,    /* is a tunnel */
    FLAP_NEON,   /* slides to its place as it comes near */
    FLAP_PIPE_KINDS
} FlapPipeKind;

typedef enum FlapAir {
    FLAP_CALM,
    FLAP_UPDRAFT,
    FLAP_DOWNDRAFT,
    FLAP_DARK,
    FLAP_MIRROR, /* the bird falls up, and flaps down */
    FLAP_AIRS
} FlapAir;

static inline bool flap_is_draft(FlapAir air)
{
    return air == FLAP_UPDRAFT || air == FLAP_DOWNDRAFT;
}

typedef enum FlapWeaponKind { FLAP_ROCK, FLAP_BOMB, FLAP_WEAPON_KINDS } FlapWeaponKind;

enum { FLAP_MAX_LAID_PIPES = 1024 };

typedef struct FlapSettings {
    FlapMode mode;
} FlapSettings;

typedef struct FlapHazardFigures {
    double sway, bite, wave_rate, ice_width;
    double slide, slide_from, slide_to;
    double wind;
    double bat_width, bat_height, bat_pace;
} FlapHazardFigures;

/* A figure that moves by `step` with every set, from `first` until it comes to `last`. */
typedef struct FlapRamp {
    double first, step, last;
} FlapRamp;

typedef struct FlapArcadeFigures {
    int lives, max_lives, sets_per_country, max_streak, kill_points;
    double spacing, gear_step, steel_gap, gold_depth;
    FlapRamp speed, gap, climb;
    double throw_speed, throw_range, detour;
} FlapArcadeFigures;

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
    FlapHazardFigures hazards;
    FlapArcadeFigures arcade;
} FlapFigures;

/* A set of pipes, and what follows it on the way to the next. */
typedef struct FlapSet {
    double gap_top;
    FlapPipeKind kind;
    bool has_weapon, has_weapon_y, has_bat;
    FlapWeaponKind weapon;
    double weapon_y, bat_y;
    FlapAir air;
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

/* A stretch of the arcade mode's journey. */
typedef struct FlapCountry {
    const char *name, *hint;
    FlapTheme theme;
    MQ_LIST(FlapPipeKind) kinds;
    MQ_LIST(FlapAir) airs;
    double bats, weapons; /* percent */
} FlapCountry;

typedef struct FlapCountries {
    MQ_LIST(FlapCountry) all;
} FlapCountries;

extern const mq_schema flap_settings_schema, flap_figures_schema, flap_level_schema,
    flap_countries_schema;
/* Each ends in NULL. */
extern const char *const flap_pipe_kinds[];
extern const char *const flap_weapon_kinds[];
extern const char *const flap_airs[];
extern const char *const flap_themes[];

#endif
