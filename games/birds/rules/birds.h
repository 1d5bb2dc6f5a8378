/* Bird Catcher: net enough birds before each level's time runs out. Its content, its state, and
 * what the view and the bot may ask about them. */
#ifndef BIRDS_RULES_BIRDS_H
#define BIRDS_RULES_BIRDS_H

#include "marquee/sim/rules.h"

enum { BIRDS_BUTTON_CATCH, BIRDS_BUTTON_ADOPT, BIRDS_BUTTON_CONFIRM };

enum {
    BIRDS_EVENT_CAUGHT = MQ_FIRST_GAME_EVENT, /* at the bird; kind: its own; value: its worth */
    BIRDS_EVENT_ADOPTED,                      /* likewise */
    BIRDS_EVENT_PET_CAUGHT,                   /* likewise */
    BIRDS_EVENT_MISSED,                       /* at the pointer, as are the next two */
    BIRDS_EVENT_TANGLED,                      /* a press while the net is still tangled */
    BIRDS_EVENT_ADOPT_REFUSED,                /* kind: a BirdsRefusal */
    BIRDS_EVENT_STARTED,
    BIRDS_EVENT_TARGET_MET,
};

typedef enum BirdsRefusal { BIRDS_NO_POWER_UP, BIRDS_POWER_UP_SPENT, BIRDS_NO_BIRD } BirdsRefusal;

typedef enum BirdKind {
    BIRD_DEAD,
    BIRD_HORIZONTAL,
    BIRD_VERTICAL,
    BIRD_ZIGZAG,
    BIRD_RANDOM,
    BIRD_KINDS,
} BirdKind;

enum {
    BIRDS_THEMES = 6,
    BIRDS_MAX_WILD = 256,
    BIRDS_MAX_PETS = 9,
    BIRDS_MAX_LEGS = 16,
    BIRDS_MAX_SCORE = 1000000000,
};

/* The ids of the kinds and of the themes. Both end in NULL. */
extern const char *const birds_kind_names[];
extern const char *const birds_theme_names[];

/* Content */

typedef struct BirdSpecies {
    int worth;
    double radius, speed;
} BirdSpecies;

/* One straight part of the zigzag. */
typedef struct BirdLeg {
    double angle; /* off the bird's heading */
    int ticks;
} BirdLeg;

/* Lengths are units, speeds units a tick. data/rules.pinfo explains each. */
typedef struct BirdsFigures {
    BirdSpecies species[BIRD_KINDS];
    MQ_LIST(BirdLeg) legs;
    double max_turn, turn_change;
    int min_whim_ticks, max_whim_ticks;
    double sky_top, sky_bottom, margin;
    double slack;
    int tangle_ticks;
    double clearance;
    int replace_ticks, level_up_ticks;
} BirdsFigures;

typedef struct BirdShare {
    BirdKind kind;
    double percent;
} BirdShare;

typedef struct PlacedBird {
    BirdKind kind;
    mq_vec at;
    double heading;
} PlacedBird;

typedef struct BirdsLevel {
    const char *game, *name;
    double seconds;
    int target, population;
    MQ_LIST(BirdShare) shares;
    double speed; /* percent */
    int pets;
    int theme;
    MQ_LIST(PlacedBird) placed;
} BirdsLevel;

/* State */

typedef struct Bird {
    int id;
    BirdKind kind;
    mq_vec at;
    mq_vec travel; /* in the last tick, as if it had not wrapped */
    double heading;
    bool pet;
    int born_tick;
    int leg;                  /* of the zigzag */
    int leg_ticks;            /* left of that leg, or of a random bird's whim */
    double turn, wanted_turn; /* of a random bird, in degrees a tick */
} Bird;

/* A bird that is on its way to take the place of a caught one. */
typedef struct BirdArrival {
    BirdKind kind;
    int ticks_left;
} BirdArrival;

typedef struct Birds {
    mq_head head; /* its score is the total */
    int level_score, ticks_left, pets_left;
    int tangle_ticks; /* the net catches nothing while this is above 0 */
    MQ_POOL(Bird, BIRDS_MAX_WILD + BIRDS_MAX_PETS) flock;
    MQ_POOL(BirdArrival, BIRDS_MAX_WILD) arrivals;
} Birds;

extern const mq_rules birds_rules;

/* Questions */

/* Where the birds' centres stay. It keeps their whole pictures clear of the bars. */
mq_rect birds_sky(const BirdsFigures *figures);
/* Where a point that has left the sky comes back into it. */
mq_vec birds_wrap(const BirdsFigures *figures, mq_vec point);
/* The shorter way from one point to another: a bird at a side edge shows at the other one too. */
mq_vec birds_way(mq_vec from, mq_vec to);
/* The index of the bird that a press at `pointer` would take, or -1. */
int birds_under_net(const Birds *birds, const BirdsFigures *figures, mq_vec pointer);

#endif
