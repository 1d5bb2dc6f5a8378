/* Cloudvana's data files, as structs. The schemas give each member's unit, range and default. */
#ifndef CLOUDVANA_CONTENT_H
#define CLOUDVANA_CONTENT_H

#include "marquee/sim/path.h"
#include "marquee/sim/rules.h"

enum {
    MAX_SHIELDS = 4, /* one for each button */
    MAX_OBSTACLE_KINDS = 256,
    MAX_CLOUDS = 256,
    MAX_PLACED_OBSTACLES = 256,
    MAX_FILE_GB = 64,
    MAX_LEVEL_SECONDS = 3600,
    MAX_RAY_LENGTH = 2000,
    MAX_SUPPLY = 999, /* of files, or of one shield */
    MAX_FILE_SPEED = 24,
    MIN_FIELD_SIDE = 400,
    MAX_FIELD_SIDE = 2048,
    MAX_HOPS = 32,
};

#define MIN_PERIOD 0.1
/* Sizes such as 0.1 do not add up exactly. */
#define GB_TOLERANCE 1e-9

/* The settings of a run. */

typedef enum CloudvanaMode { MODE_CLASSIC, MODE_ASCENT, MODE_ARCADE } CloudvanaMode;

typedef struct CloudvanaSettings {
    CloudvanaMode mode;
} CloudvanaSettings;

/* rules.pinfo */

typedef struct FileBuild {
    double gb, radius, min_speed, max_speed;
} FileBuild;

typedef struct CloudvanaFigures {
    FileBuild small, large;
    double lifetime;
    double cloud_width, cloud_height;
    double reload, min_pull, full_pull;
    double aim_speed, aim_limit, key_ramp, force_speed, start_force;
    double sweep, sweep_period, cannon_force;
    double rail_speed, rail_margin, rail_force;
} CloudvanaFigures;

/* obstacles.pinfo */

typedef enum Behaviour {
    BEHAVIOUR_INFECT,
    BEHAVIOUR_HUNT,
    BEHAVIOUR_BEAM,
    BEHAVIOUR_STEAL,
    BEHAVIOUR_STRIKE,
    BEHAVIOUR_SHOCK,
    BEHAVIOUR_POUR,
    BEHAVIOUR_WATER,
    BEHAVIOUR_ATTRACT,
    BEHAVIOUR_SWALLOW,
    BEHAVIOUR_COMPRESS,
    BEHAVIOUR_SPLIT,
    BEHAVIOUR_BOUNCE,
    BEHAVIOUR_COLLECT,
    BEHAVIOUR_POP,
    BEHAVIOUR_BUMP,
    BEHAVIOUR_SPIN,
    BEHAVIOUR_BLOW,
    BEHAVIOUR_WARP,
    BEHAVIOUR_RESCUE,
    BEHAVIOUR_COUNT,
} Behaviour;

/* The figures that a kind of obstacle has defaults for, and that a level may set. */
typedef struct Tuning {
    double heading, length, range;
    double period, on, offset;
} Tuning;

typedef struct ObstacleKind {
    const char *id, *name;
    MQ_LIST(const char *) idle_action;
    double frame_rate;
    Behaviour behaviour;
    int emits; /* the kind of its shock or water, or -1 */
    double radius, nozzle, speed, pull, hold, spread, warning;
    Tuning tuning;
    struct {
        double gb, seconds;
        int files, shields;
    } gives; /* when it is collected or popped */
} ObstacleKind;

typedef struct ObstacleKinds {
    MQ_LIST(ObstacleKind) kinds;
} ObstacleKinds;

/* shields.pinfo */

typedef struct ShieldKind {
    const char *id, *name, *texture;
    uint32_t color;
    MQ_LIST(int) stops;
    bool *ignored_by; /* derived, for each kind of obstacle: those of `stops`, and what they emit */
} ShieldKind;

typedef struct ShieldKinds {
    MQ_LIST(ShieldKind) kinds;
} ShieldKinds;

/* messages.pinfo */

typedef struct Fact {
    const char *text;
} Fact;

typedef struct Facts {
    MQ_LIST(Fact) facts;
} Facts;

/* A level */

typedef enum LauncherKind { LAUNCHER_SLINGSHOT, LAUNCHER_CANNON, LAUNCHER_RAIL } LauncherKind;

typedef enum SkyTheme {
    SKY_DAY,
    SKY_SUNSET,
    SKY_STORM,
    SKY_NIGHT,
    SKY_VALLEY,
    SKY_FOREST,
    SKY_PEAKS,
    SKY_BLIZZARD,
    SKY_ISLES,
    SKY_AURORA,
    SKY_ORBIT,
    SKY_NEBULA,
    SKY_THEME_COUNT,
} SkyTheme;

/* Where a cloud or an obstacle is, how it moves, and the dashed line that goes with it. */
typedef struct Placement {
    mq_vec at;
    bool has_at;
    mq_path path;
    MQ_LIST(mq_vec) dashline;
} Placement;

typedef struct CloudSpec {
    Placement place;
    double scale;
    double capacity;      /* GB; zero for no limit */
    MQ_LIST(mq_vec) hops; /* where it goes after each catch, and then back to its place */
} CloudSpec;

typedef struct ObstacleSpec {
    int kind;
    Placement place;
    Tuning tuning; /* once loaded, what the level left out holds the kind's default */
    struct {
        bool heading, length, range, period, on, offset;
    } given;
} ObstacleSpec;

typedef struct FileOdds {
    double gb, percent;
} FileOdds;

typedef struct ShieldSupply {
    int kind, count;
} ShieldSupply;

typedef struct StarTimes {
    double two, three;
} StarTimes;

typedef struct CloudvanaLevel {
    const char *game, *name, *hint;
    SkyTheme theme;
    mq_vec field; /* its width and height */
    double target_gb, seconds;
    MQ_LIST(FileOdds) files;
    MQ_LIST(ShieldSupply) shields;
    int file_limit; /* zero for none */
    int bounces;    /* that a file survives */
    bool has_bounces;
    StarTimes stars;
    bool has_stars;
    LauncherKind launcher;
    mq_vec launcher_at;
    bool has_launcher_at;
    MQ_LIST(CloudSpec) clouds;
    MQ_LIST(ObstacleSpec) obstacles;
} CloudvanaLevel;

/* climb.pinfo */

/* A figure on the first floor and on the floor `summit`, with a straight line between them. */
typedef struct Ramp {
    double first, last;
} Ramp;

typedef enum Role { ROLE_TRAIL, ROLE_PRIZE, ROLE_PEG, ROLE_NET, ROLE_GATE, ROLE_POST } Role;

/* A kind of obstacle that the climb uses from some floor on. */
typedef struct Feature {
    int floor;
    const char *id, *hint;
    Role role;
    double length, range;
    int kind; /* derived from `id`, in a climb */
} Feature;

typedef struct ClimbPlan {
    int lives, most_lives, most_banks, most_shields;
    int streak_step, most_multiplier, shield_streak;
    double points_a_gb, most_seconds;
    int summit, floors_a_sky;
    Ramp target_gb, bonus, cloud_scale, sway, beat, gates, posts, guide;
    MQ_LIST(SkyTheme) skies;
    MQ_LIST(Feature) features;
} ClimbPlan;

enum { CATALOGUE_OBSTACLES, CATALOGUE_SHIELDS, CATALOGUE_FACTS, CATALOGUE_CLIMB };

extern const mq_schema cloudvana_settings_schema, cloudvana_figures_schema,
    cloudvana_obstacles_schema, cloudvana_shields_schema, cloudvana_facts_schema,
    cloudvana_climb_schema, cloudvana_level_schema;
extern const char *const cloudvana_launcher_names[], *const cloudvana_theme_names[],
                                                         *const cloudvana_mode_names[];

/* reach.c: warns of clouds that no file can get to, and of a target that they cannot hold. */
void cloudvana_check_reach(const CloudvanaLevel *level, const CloudvanaFigures *figures,
                           mq_checker *checker);

static inline CloudvanaMode mode_of(const mq_content *content)
{
    return ((const CloudvanaSettings *)content->settings)->mode;
}

/* Whether the run is the arcade's climb. A level from a file is played as it is, in any mode. */
static inline bool is_climb(const mq_content *content)
{
    return mode_of(content) == MODE_ARCADE && !content->custom;
}

static inline const ClimbPlan *climb_plan(const mq_content *content)
{
    return content->catalogues[CATALOGUE_CLIMB];
}

/* It stays at its last value above the summit. */
static inline double ramp_at(const ClimbPlan *plan, Ramp ramp, int floor)
{
    return mq_lerp(ramp.first, ramp.last, MQ_MIN((floor - 1.0) / (plan->summit - 1), 1.0));
}

static inline const ObstacleKind *obstacle_kind(const mq_content *content, int kind)
{
    const ObstacleKinds *catalogue = content->catalogues[CATALOGUE_OBSTACLES];
    return &catalogue->kinds.items[kind];
}

static inline const ShieldKind *shield_kind(const mq_content *content, int kind)
{
    const ShieldKinds *catalogue = content->catalogues[CATALOGUE_SHIELDS];
    return &catalogue->kinds.items[kind];
}

/* Half the width and half the height of the ellipse in which a cloud catches files. */
static inline mq_vec catch_radii(const CloudvanaFigures *figures, double scale)
{
    return mq_vec_scale((mq_vec){figures->cloud_width, figures->cloud_height}, scale / 200);
}

/* Where a cloud or an obstacle's post is, that many ticks into the level. */
static inline mq_vec placement_at(const Placement *place, int clock)
{
    if (place->path.count == 0)
        return place->at;
    return mq_path_at(&place->path, (double)clock / MQ_TICKS_PER_SECOND);
}

#endif
