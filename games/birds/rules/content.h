/* What Bird Catcher's files are bound to: its settings, figures, levels and the arcade's stages. */
#ifndef BIRDS_RULES_CONTENT_H
#define BIRDS_RULES_CONTENT_H

#include "marquee/sim/rules.h"

typedef enum BirdKind {
    BIRD_DEAD,
    BIRD_HORIZONTAL,
    BIRD_VERTICAL,
    BIRD_ZIGZAG,
    BIRD_RANDOM,
    BIRD_TAME_KINDS, /* those above can be adopted, and are all that rules version 1 has */
    BIRD_STARLING = BIRD_TAME_KINDS,
    BIRD_KINGFISHER,
    BIRD_MAGPIE,
    BIRD_PELICAN,
    BIRD_BAT,
    BIRD_HAWK,
    BIRD_WASP, /* this and the next are hazards: netting one is worse than a miss */
    BIRD_BALLOON,
    BIRD_KINDS,
} BirdKind;

typedef enum BirdsWeather {
    BIRDS_CLEAR,
    BIRDS_WIND,
    BIRDS_RAIN,
    BIRDS_SNOW,
    BIRDS_MIST,
    BIRDS_STORM,
    BIRDS_WEATHERS,
} BirdsWeather;

enum { BIRDS_CLASSIC, BIRDS_ARCADE };
enum { BIRDS_WIDE, BIRDS_TALL };
enum { BIRDS_THEMES = 8, BIRDS_MAX_WILD = 256, BIRDS_MAX_PETS = 9, BIRDS_MAX_LEGS = 16 };

/* The ids. Each list ends in NULL. */
extern const char *const birds_kind_names[];
extern const char *const birds_theme_names[];

typedef struct BirdsSettings {
    int mode, field;
} BirdsSettings;

typedef struct BirdSpecies {
    int worth;
    double radius, speed;
} BirdSpecies;

/* One straight part of the zigzag. */
typedef struct BirdLeg {
    double angle; /* off the bird's heading */
    int ticks;
} BirdLeg;

typedef struct BirdsArcadeFigures {
    double clock_seconds, stage_seconds;
    double bird_seconds, decline, lap_speed;
    int birds_per_step;
    double wariness, most_wariness;
    int pet_birds, most_pets;
    double pet_seconds;
} BirdsArcadeFigures;

/* Lengths are units, speeds units a tick. data/rules.pinfo explains each. */
typedef struct BirdsFigures {
    BirdSpecies species[BIRD_KINDS];
    MQ_LIST(BirdLeg) legs;
    double max_turn, turn_change;
    int min_whim_ticks, max_whim_ticks;
    double sky_top, sky_bottom, margin, tall_width;
    double slack;
    int tangle_ticks;
    double clearance;
    int replace_ticks, level_up_ticks;

    int hurry_pace;
    int flock_size;
    double flock_seconds, kingfisher_seconds;
    int bat_shown_ticks, bat_hidden_ticks, hawk_rest_ticks, sting_ticks;
    double hawk_turn, wasp_turn;
    int startle_ticks;
    double startle_speed;
    double gust_speed, rain_speed;
    int gust_ticks, thunder_ticks;
    BirdsArcadeFigures arcade;

    /* From these and the setting `field`. */
    mq_rect sky;   /* where the birds' centres stay */
    mq_rect field; /* where a press counts */
} BirdsFigures;

typedef struct BirdShare {
    BirdKind kind;
    double percent;
} BirdShare;

/* A kind that crosses the sky once, every so often. */
typedef struct BirdVisit {
    BirdKind kind;
    double seconds;
} BirdVisit;

typedef struct PlacedBird {
    BirdKind kind;
    mq_vec at; /* in the wide sky */
    double heading;
} PlacedBird;

/* A level, or a stage of the arcade, which has no time, target or placed birds of its own. */
typedef struct BirdsLevel {
    const char *game, *name;
    double seconds;
    int target, population;
    MQ_LIST(BirdShare) shares;
    double speed; /* percent */
    int pets;
    int theme;
    MQ_LIST(PlacedBird) placed;
    BirdsWeather weather;
    double startle;
    MQ_LIST(BirdVisit) visits;
    const char *news; /* a stage's */
} BirdsLevel;

typedef struct BirdsStages {
    MQ_LIST(BirdsLevel) list;
} BirdsStages;

extern const mq_schema birds_settings_schema, birds_figures_schema;
extern const mq_schema birds_level_schema, birds_stages_schema;

static inline bool birds_is_hazard(BirdKind kind)
{
    return kind >= BIRD_WASP;
}

/* A level from a file is played by the classic rules, whatever the mode. */
static inline bool birds_is_arcade(const mq_content *content)
{
    return ((const BirdsSettings *)content->settings)->mode == BIRDS_ARCADE && !content->custom;
}

/* The level of that number. The arcade goes round and round its stages. */
static inline const BirdsLevel *birds_level(const mq_content *content, int number)
{
    const BirdsStages *stages = content->catalogues[0];
    if (birds_is_arcade(content))
        return &stages->list.items[MQ_MAX(number - 1, 0) % stages->list.count];
    return content->levels[number - content->first_level];
}

#endif
