/* ShadowFlap: fly a bird through the gaps in pipes. Its state, and what the view and the bots may
 * ask about it. */
#ifndef FLAP_RULES_FLAP_H
#define FLAP_RULES_FLAP_H

#include "content.h"

enum { FLAP_BUTTON_FLAP, FLAP_BUTTON_SHOOT, FLAP_BUTTON_FASTER, FLAP_BUTTON_SLOWER };

enum {
    FLAP_EVENT_FLAP = MQ_FIRST_GAME_EVENT,
    FLAP_EVENT_POINT, /* value: the points; kind: the timescale */
    FLAP_EVENT_HIT,
    FLAP_EVENT_OUT_OF_BOUNDS, /* at the place where the bird left */
    FLAP_EVENT_PICKUP,        /* kind: the weapon's, as for the next two */
    FLAP_EVENT_SHOT,
    FLAP_EVENT_SHOT_SPENT,     /* on steel */
    FLAP_EVENT_PIPE_DESTROYED, /* by a shot. At the gap's centre; kind: the set's */
    FLAP_EVENT_PIPE_BROKEN,    /* by the bird. Likewise */
    FLAP_EVENT_FLAME,          /* a burst begins. Likewise */
    FLAP_EVENT_TIMESCALE,      /* value: the new one */
    FLAP_EVENT_SKIM,           /* gold is touched. Kind: the set's; value: the streak */
    FLAP_EVENT_STREAK_CUT,     /* value: what is left of it */
    FLAP_EVENT_COUNTRY,        /* kind and value: its number, from 0 */
    FLAP_EVENT_BAT_DOWNED,     /* by a shot */
    FLAP_EVENT_AIR,            /* the bird flies into other air. Kind: that air */
};

typedef enum FlapWeaponState { FLAP_DRIFTING, FLAP_HELD, FLAP_SHOT } FlapWeaponState;
typedef enum FlapLip { FLAP_NO_LIP, FLAP_TOP_LIP, FLAP_BOTTOM_LIP } FlapLip;

enum { FLAP_MAX_PIPES = 128, FLAP_MAX_WEAPONS = 128, FLAP_MAX_ZONES = 32, FLAP_MAX_BATS = 32 };

typedef struct FlapBird {
    mq_vec at;
    double vy;
    int grace_ticks; /* while above 0, a set that it touches breaks harmlessly */
} FlapBird;

/* A top and a bottom pipe. */
typedef struct FlapPipe {
    int id;
    double x, gap_top; /* at rest: flap_pipe_gap() has where a moving gap is */
    FlapPipeKind kind;
    int age; /* in ticks; 0 as it enters */
    bool passed;
    double extra_gap; /* beyond the figures' own */
    double phase;     /* of its motion, in degrees */
    FlapLip gilded;
    bool skimmed;
} FlapPipe;

/* A stretch of the course, from top to bottom, whose air is not calm. */
typedef struct FlapZone {
    int id;
    double left, width;
    FlapAir air;
} FlapZone;

typedef struct FlapBat {
    int id;
    mq_vec at;
} FlapBat;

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
    MQ_POOL(FlapZone, FLAP_MAX_ZONES) zones;
    MQ_POOL(FlapBat, FLAP_MAX_BATS) bats;
    FlapAir air; /* that the bird is in */
    /* Where the course is laid by distance, it is in half steps: a set, then what follows it. */
    int half_steps;
    double to_next_step;
    /* The arcade mode's. */
    double last_centre; /* of the gap that entered last */
    int streak, country;
} Flap;

extern const mq_rules flap_rules;

/* Questions */

FlapMode flap_mode(const mq_content *content);
/* Of pipes and drifting weapons, now. */
double flap_course_speed(const Flap *flap, const mq_content *content);
/* The same at any timescale, outside the arcade mode. */
double flap_scroll_speed(const FlapFigures *figures, int timescale);
/* What a set is worth now. */
int flap_multiplier(const Flap *flap, const mq_content *content);
/* The journey goes round and round the countries. */
const FlapCountry *flap_country(const mq_content *content, int number);
/* How far the bird has come, in countries: 2.5 is halfway across the third. */
double flap_journey(const Flap *flap, const FlapFigures *figures);

bool flap_wing_is_up(const Flap *flap, const FlapFigures *figures);
/* The bird's speed after a tick with a flap, and after one without. */
double flap_beat(const FlapFigures *figures, FlapAir air);
double flap_fall(const FlapFigures *figures, FlapAir air, double vy);
FlapAir flap_air_at(const Flap *flap, double x);
/* NULL if the beak is empty. */
const FlapWeapon *flap_held_weapon(const Flap *flap);
bool flap_weapon_destroys(FlapWeaponKind weapon, FlapPipeKind pipe);

bool flap_pipe_is_flaming(const FlapPipe *pipe, const FlapFigures *figures);
double flap_pipe_width(FlapPipeKind kind, const FlapFigures *figures);
/* The space between a set's pipes, and what its flames leave of that. A gap's motion depends on its
 * set's x alone. */
mq_rect flap_pipe_gap(const FlapPipe *pipe, const FlapFigures *figures);
mq_rect flap_pipe_safe_gap(const FlapPipe *pipe, const FlapFigures *figures);
/* What is left even in a burst. */
mq_rect flap_pipe_cool_gap(const FlapPipe *pipe, const FlapFigures *figures);
/* The band of gold along a gilded lip. */
mq_rect flap_pipe_gold(const FlapPipe *pipe, const FlapFigures *figures);
/* True if `box` is between the set's edges and not wholly inside `gap`. */
bool flap_misses_gap(mq_rect box, mq_rect gap);

mq_rect flap_bird_box(const Flap *flap, const FlapFigures *figures);
mq_rect flap_weapon_box(const FlapWeapon *weapon, const FlapFigures *figures);
mq_rect flap_bat_box(const FlapBat *bat, const FlapFigures *figures);

#endif
