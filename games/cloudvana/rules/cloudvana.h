/* Cloudvana's state, buttons and events: all that its view, its bot and its tests read. */
#ifndef CLOUDVANA_H
#define CLOUDVANA_H

#include "content.h"

enum {
    QUEUE_LENGTH = 4, /* the loaded file and the next three */
    MAX_FILES = 128,
    MAX_OBSTACLES = 2 * MAX_PLACED_OBSTACLES, /* each may have a shock or water */
    MAX_PIECES = 80,                          /* on a floor of the climb */
    RISE_TICKS = 48,                          /* for which a cleared floor sinks out of sight */
    DEAL_TICKS = 20,                          /* in which the next is laid out */
    ROUTES = 2,                               /* of coins, on a floor */
    MOST_ROUTE_BANKS = 3,
    NO_SHIELD = -1,
    NO_FILE_LIMIT = -1,
    STRAIGHT_UP = -90,
};

typedef enum CloudvanaButton {
    CLOUDVANA_FIRE,
    CLOUDVANA_LEFT,
    CLOUDVANA_RIGHT,
    CLOUDVANA_UP,
    CLOUDVANA_DOWN,
    CLOUDVANA_SHIELD1,                                /* and the three after it */
    CLOUDVANA_SWAP = CLOUDVANA_SHIELD1 + MAX_SHIELDS, /* and two more, for the later files */
    CLOUDVANA_CONFIRM = CLOUDVANA_SWAP + QUEUE_LENGTH - 1,
    CLOUDVANA_KEYED,   /* says that `fire` comes from a key or a pad, wherever the pointer is */
    CLOUDVANA_POINTED, /* says that the pointer aims, even if it has not moved */
} CloudvanaButton;

typedef enum CloudvanaEvent {
    CLOUDVANA_LAUNCHED = MQ_FIRST_GAME_EVENT, /* value: the force */
    CLOUDVANA_UPLOADED,                       /* kind: the shot; value: GB, negative if infected */
    CLOUDVANA_BOUNCED,
    CLOUDVANA_FILE_LOST, /* kind: a Loss; value: GB */
    CLOUDVANA_INFECTED,
    CLOUDVANA_FROZEN,
    CLOUDVANA_SWALLOWED,
    CLOUDVANA_COMPRESSED,
    CLOUDVANA_SPLIT,
    CLOUDVANA_SHIELDED, /* an obstacle ignored a file; kind: its shield */
    CLOUDVANA_EJECTED,  /* a swallowed file came out */
    CLOUDVANA_WRAPPED,  /* kind: the loaded file's shield, or NO_SHIELD */
    CLOUDVANA_SWAPPED,
    CLOUDVANA_REFUSED,    /* a shot from a locked launcher, or a shield that has run out */
    CLOUDVANA_DISCHARGED, /* a beam, shock or jet started; kind: its Behaviour */
    CLOUDVANA_COLLECTED,  /* kind: the obstacle's; value: the GB that the file has gathered */
    CLOUDVANA_POPPED,     /* likewise */
    CLOUDVANA_WARPED,     /* at the way out */
    CLOUDVANA_RESCUED,
    CLOUDVANA_FILLED, /* at a cloud that can hold no more */
    CLOUDVANA_HOPPED, /* where a cloud was */
    CLOUDVANA_EARNED, /* kind: a shield */
    /* The rest are the climb's. */
    CLOUDVANA_SCORED,     /* kind: the banks that count; value: points */
    CLOUDVANA_MULTIPLIED, /* value: the streak's new multiplier */
    CLOUDVANA_MISSED,     /* a life is gone; value: the streak that it ended */
    CLOUDVANA_CLIMBED,    /* value: the new floor */
    CLOUDVANA_EVENT_COUNT,
} CloudvanaEvent;

typedef enum Loss {
    LOSS_FELL,
    LOSS_EXPIRED,
    LOSS_BURNT,
    LOSS_STOLEN,
    LOSS_SHOCKED,
    LOSS_WASHED,
    LOSS_SHATTERED,
    LOSS_REFUSED, /* by a full cloud */
    LOSS_BROKEN,  /* by one bounce too many */
    LOSS_COUNT,
} Loss;

typedef enum FileState { FILE_FLYING, FILE_FROZEN, FILE_SWALLOWED } FileState;

typedef struct File {
    int id;
    int shot; /* which of the level's launches it came from, counted from 1 */
    mq_vec at, velocity;
    double gb;
    int shield;
    bool infected, compressed, split;
    FileState state;
    int flown_ticks;
    int flare_ticks; /* counts down from the last time that its shield was needed */
    /* The obstacle that holds it, or that it is still leaving; -1 otherwise. */
    int holder;
    int hold_ticks;
    mq_vec grip;  /* where it is held, from the holder's centre */
    bool gone;    /* only within a step */
    double cargo; /* GB gathered on the way */
    int banks;    /* bounces and warps */
} File;

typedef struct Cloud {
    mq_vec at;
    double scale; /* percent */
    double held;  /* GB, if it has a capacity */
    int hop;      /* 0 at its own place, 1 at the first of its hops */
} Cloud;

/* A level's obstacles are all made at its start and keep their places in the pool. A shock or water
 * comes straight after the obstacle that emits it, and shares its spec. */
typedef struct Obstacle {
    int id;
    int kind, spec;
    mq_vec at;    /* of a shock or water, where it starts */
    mq_vec stray; /* how far a hunter is from its post */
    bool active;  /* a beam, shock or jet is out, or a hunter is chasing; a prize is still there */
    double length;
} Obstacle;

typedef struct Launcher {
    LauncherKind kind;
    mq_vec at;
    double aim, force; /* degrees; 0 to 1 */
    int reload_ticks, locked_ticks;
    int shield;      /* round the loaded file */
    bool keyed;      /* keys have aimed since the pointer last moved */
    int steer_ticks; /* for which left or right has been held */
    bool pulling;
    mq_vec anchor, pointer; /* where the pull began, and where the pointer last was */
} Launcher;

/* Something that the climb laid out. It goes from `from` to `to` and back in each period. */
typedef struct Piece {
    int kind;
    mq_vec from, to;
    Tuning tuning;
} Piece;

typedef enum ShotFate { SHOT_NONE, SHOT_IN_DOUBT, SHOT_RESCUED, SHOT_SCORED } ShotFate;

typedef struct Climb {
    int lives;
    int streak, best_streak; /* shots in a row that arrived */
    ShotFate shot;           /* only one is in the air at a time */
    int rest_ticks;          /* left of RISE_TICKS + DEAL_TICKS, between two floors */
    int routes[ROUTES];      /* the banks of each trail of coins; negative if it starts leftward */
    Piece cloud;
} Climb;

typedef struct Cloudvana {
    mq_head head;
    double uploaded_gb;
    int clock, ticks_left;
    int shots, files_left;
    int stars;
    struct {
        double gb;
        int stars, ticks_left;
    } banked; /* from the run's cleared levels, this one included once it is cleared */
    Launcher launcher;
    int shields[MAX_SHIELDS];
    MQ_POOL(double, QUEUE_LENGTH) queue;
    MQ_POOL(File, MAX_FILES) files;
    MQ_POOL(Cloud, MAX_CLOUDS) clouds;
    MQ_POOL(Obstacle, MAX_OBSTACLES) obstacles;
    Climb climb;
    MQ_POOL(Piece, MAX_PIECES) pieces; /* in the climb, they take the place of the level's specs */
} Cloudvana;

extern const mq_rules cloudvana_rules;
extern const mq_bot cloudvana_bot;

/* The level being played. Every floor of the climb is built on its one level. */
static inline const CloudvanaLevel *level_in_play(const Cloudvana *game, const mq_content *content)
{
    return is_climb(content) ? content->levels[0] : mq_current_level(&game->head, content);
}

static inline const Tuning *tuning_of(const Cloudvana *game, const CloudvanaLevel *level,
                                      const Obstacle *obstacle)
{
    return game->pieces.count > 0 ? &game->pieces.items[obstacle->spec].tuning
                                  : &level->obstacles.items[obstacle->spec].tuning;
}

static inline double target_gb(const Cloudvana *game, const mq_content *content)
{
    const ClimbPlan *plan = climb_plan(content);
    return is_climb(content) ? mq_round(ramp_at(plan, plan->target_gb, game->head.level))
                             : level_in_play(game, content)->target_gb;
}

/* In the climb, nothing is launched until the last shot is over and the floor is laid out. */
static inline bool is_sky_busy(const Cloudvana *game)
{
    return game->climb.shot != SHOT_NONE || game->climb.rest_ticks > 0;
}

/* What a streak multiplies the climb's points by. */
static inline int streak_multiplier(const ClimbPlan *plan, int streak)
{
    return MQ_MIN(1 + streak / plan->streak_step, plan->most_multiplier);
}

/* The last floor under each sky has pegs in place of hazards. */
static inline bool is_jackpot(const ClimbPlan *plan, int floor)
{
    return floor % plan->floors_a_sky == 0;
}

static inline bool is_full(const CloudSpec *spec, const Cloud *cloud)
{
    return spec->capacity > 0 && cloud->held + GB_TOLERANCE >= spec->capacity;
}

/* Where to aim so that a file of that radius gets to `at` by that many bounces off the sides. They
 * are negative for a shot that starts to the left. */
mq_vec cloudvana_mirror(const CloudvanaLevel *level, double radius, mq_vec at, int banks);
/* The reverse: where a file is that would be at `at` if the field had no sides. */
mq_vec cloudvana_fold(const CloudvanaLevel *level, double radius, mq_vec at);

/* A file's radius, and its speed in units a tick at a force from 0 to 1. */
double cloudvana_file_radius(const CloudvanaFigures *figures, double gb);
double cloudvana_file_speed(const CloudvanaFigures *figures, double gb, double force);

/* Whether letting go of the slingshot now would be a shot, and not a cancelled one. */
bool cloudvana_is_drawn(const Launcher *launcher, const CloudvanaFigures *figures);

/* All points within `radius` of a segment. */
typedef struct Capsule {
    mq_vec start, end;
    double radius;
} Capsule;

/* What a file can touch of an obstacle. False if that is nothing, as with a beam that is off. */
bool cloudvana_hit_shape(const Cloudvana *game, const mq_content *content, const Obstacle *obstacle,
                         Capsule *shape);

mq_vec cloudvana_piece_at(const Piece *piece, int clock);

/* How many ticks into its period an obstacle is. */
int cloudvana_cycle_tick(const Tuning *tuning, int clock);

/* The stars that clearing the level with that much time left earns. */
int cloudvana_stars_for(const CloudvanaLevel *level, int ticks_left);

#endif
