/* Bird Catcher: net enough birds before the time runs out. Its state, and what the view and the bot
 * may ask about it. */
#ifndef BIRDS_RULES_BIRDS_H
#define BIRDS_RULES_BIRDS_H

#include "content.h"

/* In the arcade `bank` empties the net. In a level whose minimum is met, it hurries the clock. */
enum { BIRDS_BUTTON_CATCH, BIRDS_BUTTON_ADOPT, BIRDS_BUTTON_CONFIRM, BIRDS_BUTTON_BANK };

enum {
    BIRDS_EVENT_CAUGHT = MQ_FIRST_GAME_EVENT, /* at the bird; kind: its own; value: its worth */
    BIRDS_EVENT_ADOPTED,                      /* likewise */
    BIRDS_EVENT_PET_CAUGHT,                   /* likewise */
    BIRDS_EVENT_MISSED,                       /* at the pointer, as are the next two */
    BIRDS_EVENT_TANGLED,                      /* a press while the net is still tangled */
    BIRDS_EVENT_ADOPT_REFUSED,                /* kind: a BirdsRefusal */
    BIRDS_EVENT_STARTED,
    BIRDS_EVENT_TARGET_MET,
    BIRDS_EVENT_HURRIED,
    BIRDS_EVENT_SNATCHED,    /* follows the net's catch of a startled bird */
    BIRDS_EVENT_RUFFLED,     /* a pelican has shaken off its first swing */
    BIRDS_EVENT_STUNG,       /* kind: the hazard */
    BIRDS_EVENT_VISITED,     /* where a visitor comes in; kind: its own */
    BIRDS_EVENT_FLOCK_TAKEN, /* to its last starling */
    BIRDS_EVENT_TIME_BOUGHT, /* value: seconds */
    BIRDS_EVENT_ROBBED,      /* at the magpie; value: the points that it took */
    BIRDS_EVENT_HAWK_STRUCK, /* at its prey; kind: the prey's */
    BIRDS_EVENT_THUNDER,
    BIRDS_EVENT_MULTIPLIED, /* value: the net's new multiplier */
    BIRDS_EVENT_BANKED,     /* kind: how many birds; value: points */
    BIRDS_EVENT_SPILLED,    /* likewise, for what was lost */
    BIRDS_EVENT_CLOSE_CALL, /* follows a bank; value: the seconds that were left */
    BIRDS_EVENT_PET_EARNED,
    BIRDS_EVENT_PET_CHAINED, /* value: how many pets now fly */
    BIRDS_EVENT_PET_LEFT,
};

typedef enum BirdsRefusal {
    BIRDS_NO_POWER_UP,
    BIRDS_POWER_UP_SPENT,
    BIRDS_NO_BIRD,
    BIRDS_UNTAMEABLE,
} BirdsRefusal;

enum {
    BIRDS_MAX_SCORE = 1000000000,
    BIRDS_MAX_HAUL = 9999,
    BIRDS_OFFSTAGE = 64, /* how far past a side a visitor starts and ends */
};

typedef struct Bird {
    int id;
    BirdKind kind;
    mq_vec at;
    mq_vec travel; /* in the last tick, as if it had not wrapped */
    double heading;
    bool pet;
    int born_tick;
    int leg;                  /* of the zigzag */
    int leg_ticks;            /* left of that leg, of a whim, or of a hawk's rest */
    double turn, wanted_turn; /* of a whim, in degrees a tick */
    bool passing;             /* it leaves at the edge, and is not replaced */
    bool ruffled;
    int startled_ticks;
    int flock_left; /* for a visiting starling, how many of its flock are uncaught */
} Bird;

/* A bird that is on its way to take the place of a caught one. */
typedef struct BirdArrival {
    BirdKind kind;
    int ticks_left;
} BirdArrival;

/* What is in the arcade's net, and is lost unless it is banked. */
typedef struct BirdsHaul {
    int birds, worth;
} BirdsHaul;

typedef struct Birds {
    mq_head head; /* its score is the total */
    int level_score, ticks_left, pets_left;
    int tangle_ticks; /* the net catches nothing while this is above 0 */
    MQ_POOL(Bird, BIRDS_MAX_WILD + BIRDS_MAX_PETS) flock;
    MQ_POOL(BirdArrival, BIRDS_MAX_WILD) arrivals;
    bool hurrying;
    BirdsHaul haul;
    int pet_ticks; /* until the arcade's pets all leave */
} Birds;

extern const mq_rules birds_rules;

/* Where a point that has left the sky comes back into it. */
mq_vec birds_wrap(const BirdsFigures *figures, mq_vec point);
/* The shorter way from one point to another: a bird at a side edge shows at the other one too. */
mq_vec birds_way(const BirdsFigures *figures, mq_vec from, mq_vec to);
/* The same to a bird, unless it is passing, and so shows only once. */
mq_vec birds_way_to(const BirdsFigures *figures, mq_vec from, const Bird *bird);
/* The index of what a press at `pointer` would take, or -1. */
int birds_under_net(const Birds *birds, const mq_content *content, mq_vec pointer);
/* How far from its centre a press takes it. */
double birds_reach(const BirdsFigures *figures, const BirdsLevel *level, BirdKind kind);
/* What it is worth now: double while it is startled. */
int birds_worth(const BirdsFigures *figures, const Bird *bird);
/* How long a bat stays in sight from that tick on; 0 while it is hidden. Others always stay. */
int birds_ticks_in_sight(const BirdsFigures *figures, const Bird *bird, int tick);

/* Of the level that is being played. */
static inline int birds_ticks_played(const Birds *birds)
{
    return birds->head.tick - birds->head.phase_tick;
}

/* What the weather adds to every flier's travel in this tick. */
mq_vec birds_drift(const Birds *birds, const BirdsFigures *figures, const BirdsLevel *level);
/* In a storm. It is 0 in the tick of a clap. */
int birds_ticks_to_thunder(const Birds *birds, const BirdsFigures *figures);

int birds_multiplier(const BirdsFigures *figures, BirdsHaul haul);
/* What banking it would pay, in points and in ticks on the clock. */
int birds_haul_points(const BirdsFigures *figures, BirdsHaul haul);
int birds_haul_ticks(const BirdsFigures *figures, BirdsHaul haul, int stage);

#endif
