/* The schema of a level file. */
#include "tuning_keys.h"

/* Without `stars`, these shares of the level's time must be left. */
#define TWO_STAR_SHARE 0.25
#define THREE_STAR_SHARE 0.5

const char *const cloudvana_launcher_names[] = {"slingshot", "cannon", "rail", NULL};
const char *const cloudvana_theme_names[] = {"day",    "sunset", "storm",    "night", "valley",
                                             "forest", "peaks",  "blizzard", "isles", "aurora",
                                             "orbit",  "nebula", NULL};
static const int themes_since[SKY_THEME_COUNT] = {[SKY_VALLEY] = 2, 2, 2, 2, 2, 2, 2, 2};

static const mq_key odds_parts[] = {
    {"GB", MQ_KEY_REAL(FileOdds, gb), .min = 0.1, .max = MAX_FILE_GB},
    {"percent", MQ_KEY_REAL(FileOdds, percent), .max = 100, .role = MQ_ROLE_PERCENT},
    {0}};

static const mq_key supply_parts[] = {{"id", MQ_KEY_REF(ShieldSupply, kind, "shield")},
                                      {"count", MQ_KEY_INT(ShieldSupply, count), .max = MAX_SUPPLY},
                                      {0}};

static const mq_key star_parts[] = {
    {"two", MQ_KEY_REAL(StarTimes, two), .max = MAX_LEVEL_SECONDS},
    {"three", MQ_KEY_REAL(StarTimes, three), .max = MAX_LEVEL_SECONDS},
    {0}};

static const mq_key level_keys[] = {
    MQ_LEVEL_KEYS(CloudvanaLevel),
    {"hint", MQ_KEY_TEXT(CloudvanaLevel, hint), .optional = true,
     .help = "A line of advice, shown before the level"},
    {"theme", MQ_KEY_CHOICE(CloudvanaLevel, theme, cloudvana_theme_names), .fallback = "day",
     .choice_since = themes_since, .help = "The sky and scenery"},
    {"target_gb", MQ_KEY_REAL(CloudvanaLevel, target_gb), .min = 0.1, .max = 100000,
     .help = "The gigabytes to upload"},
    {"seconds", MQ_KEY_REAL(CloudvanaLevel, seconds), .min = 1, .max = MAX_LEVEL_SECONDS,
     .role = MQ_ROLE_DURATION, .help = "The time to do it in"},
    {"stars", MQ_KEY_TUPLE(CloudvanaLevel, stars, star_parts), MQ_GIVEN(CloudvanaLevel, has_stars),
     .help = "Seconds left for two stars and for three; by default a quarter and half the time"},
    {"files", MQ_KEY_LIST(CloudvanaLevel, files, MQ_TYPE_TUPLE), .parts = odds_parts,
     .fallback = "(1, 100)", .min_count = 1, .max_count = 64,
     .help = "Sizes and their probabilities, which sum to 100"},
    {"file_limit", MQ_KEY_INT(CloudvanaLevel, file_limit), .optional = true, .min = 1,
     .max = MAX_SUPPLY, .help = "How many files there are; no limit if missing"},
    {"shields", MQ_KEY_LIST(CloudvanaLevel, shields, MQ_TYPE_TUPLE), .parts = supply_parts,
     .optional = true, .max_count = MAX_SHIELDS, .help = "The shields on offer, and how many"},
    {"bounces", MQ_KEY_INT(CloudvanaLevel, bounces), MQ_GIVEN(CloudvanaLevel, has_bounces),
     .max = 99, .since = 2,
     .help = "How many bounces and portals a file survives; no limit if missing"},
    {"field", MQ_KEY_POINT(CloudvanaLevel, field), .fallback = "(1024, 768)", .min = MIN_FIELD_SIDE,
     .max = MAX_FIELD_SIDE, .since = 2,
     .help = "Its width and height: 576, 1024 for an upright phone"},
    {0}};

static const mq_key launcher_keys[] = {
    {"id", MQ_KEY_CHOICE(CloudvanaLevel, launcher, cloudvana_launcher_names),
     .fallback = "slingshot", .role = MQ_ROLE_KIND, .help = "How files are fired"},
    {"at", MQ_KEY_POINT(CloudvanaLevel, launcher_at), .fallback = "(512, 660)",
     MQ_GIVEN(CloudvanaLevel, has_launcher_at), .max = MAX_FIELD_SIDE, .role = MQ_ROLE_POINT,
     .help = "Where files leave from; in another field, by default the same place from its bottom "
             "centre"},
    {0}};

/* clang-format off */
#define PLACEMENT_KEYS(owner) \
    {"at", MQ_KEY_POINT(owner, place.at), MQ_GIVEN(owner, place.has_at), \
     .min = -MQ_PATH_REACH, .max = MQ_PATH_REACH, .role = MQ_ROLE_POINT, \
     .help = "Its centre, if it has no movingAction"}, \
    {"movingAction", MQ_KEY_PATH(owner, place.path), \
     .help = "A loop of points, each with the units a second at which it is approached"}, \
    {"dashline", MQ_KEY_LIST(owner, place.dashline, MQ_TYPE_POINT), .optional = true, \
     .min = -MQ_PATH_REACH, .max = MQ_PATH_REACH, .max_count = MQ_MAX_WAYPOINTS, \
     .role = MQ_ROLE_PATH, .help = "The points of a dashed line"}
/* clang-format on */

static const mq_key cloud_keys[] = {
    PLACEMENT_KEYS(CloudSpec),
    {"scale", MQ_KEY_REAL(CloudSpec, scale), .fallback = "100", .min = 10, .max = 400,
     .role = MQ_ROLE_SCALE, .help = "Percent, for the picture and the catch alike"},
    {"capacity", MQ_KEY_REAL(CloudSpec, capacity), .optional = true, .min = 0.1, .max = 100000,
     .since = 2,
     .help = "The gigabytes that fill it, after which it throws files away; no limit if missing"},
    {"hops", MQ_KEY_LIST(CloudSpec, hops, MQ_TYPE_POINT), .optional = true, .min = -MQ_PATH_REACH,
     .max = MQ_PATH_REACH, .max_count = MAX_HOPS, .role = MQ_ROLE_PATH, .since = 2,
     .help = "After each catch it jumps to the next of these points, and from the last back to its "
             "place"},
    {0}};

#define USE_KINDS(member, value) MQ_GIVEN(ObstacleSpec, given.member)

static const mq_key obstacle_keys[] = {
    {"id", MQ_KEY_REF(ObstacleSpec, kind, "obstacle"), .role = MQ_ROLE_KIND,
     .help = "Its kind, from obstacles.pinfo, which also has the defaults of its figures"},
    PLACEMENT_KEYS(ObstacleSpec),
    TUNING_KEYS(ObstacleSpec, USE_KINDS),
    {0}};

static void check_placement(const Placement *place, mq_checker *checker)
{
    if (!place->has_at && place->path.count == 0)
        mq_reject(checker, &place->at, "this needs 'at' or 'movingAction'");
    if (place->dashline.count == 1)
        mq_reject(checker, &place->dashline, "a dashline needs at least two points");
    mq_path_check(&place->path, checker);
}

static void inherit_tuning(ObstacleSpec *spec, const Tuning *defaults)
{
    Tuning own = spec->tuning;
    spec->tuning = (Tuning){
        .heading = spec->given.heading ? own.heading : defaults->heading,
        .length = spec->given.length ? own.length : defaults->length,
        .range = spec->given.range ? own.range : defaults->range,
        .period = spec->given.period ? own.period : defaults->period,
        .on = spec->given.on ? own.on : defaults->on,
        .offset = spec->given.offset ? own.offset : defaults->offset,
    };
    /* A period that is changed alone keeps the kind's share of it on. */
    if (spec->given.period && !spec->given.on)
        spec->tuning.on = defaults->on * own.period / defaults->period;
}

static void check_shields(const CloudvanaLevel *level, const mq_content *content,
                          mq_checker *checker)
{
    bool listed[MAX_SHIELDS] = {0};
    MQ_EACH (const ShieldSupply, supply, level->shields) {
        if (listed[supply->kind])
            mq_reject(checker, supply, "the shield '%s' is listed twice",
                      shield_kind(content, supply->kind)->id);
        listed[supply->kind] = true;
    }
}

static void check_launcher(CloudvanaLevel *level, mq_checker *checker)
{
    if (!level->has_launcher_at) {
        level->launcher_at.x += (level->field.x - MQ_FIELD_WIDTH) / 2;
        level->launcher_at.y += level->field.y - MQ_FIELD_HEIGHT;
    }
    if (level->launcher_at.y > level->field.y)
        mq_reject(checker, &level->launcher_at, "the launcher is below the field, which ends at %d",
                  mq_round(level->field.y));
    if (level->launcher_at.x > level->field.x)
        mq_reject(checker, &level->launcher_at,
                  "the launcher is to the right of the field, which ends at %d",
                  mq_round(level->field.x));
}

static void check_level(void *bound, const void *context, mq_checker *checker)
{
    CloudvanaLevel *level = bound;
    if (!level->has_stars)
        level->stars =
            (StarTimes){level->seconds * TWO_STAR_SHARE, level->seconds * THREE_STAR_SHARE};
    if (level->stars.three < level->stars.two)
        mq_reject(checker, &level->stars, "three stars must take at least the time left of two");
    check_launcher(level, checker);
    check_shields(level, context, checker);
    MQ_EACH (const CloudSpec, cloud, level->clouds)
        check_placement(&cloud->place, checker);
    MQ_EACH (ObstacleSpec, spec, level->obstacles) {
        check_placement(&spec->place, checker);
        inherit_tuning(spec, &obstacle_kind(context, spec->kind)->tuning);
        if (spec->given.on && spec->tuning.on > spec->tuning.period)
            mq_reject(checker, &spec->tuning.on, "'on' is longer than the period");
    }
    if (mq_checker_wants_warnings(checker))
        cloudvana_check_reach(level, ((const mq_content *)context)->figures, checker);
}

static mq_extent measure_cloud(const void *item, const void *context)
{
    mq_vec radii =
        catch_radii(((const mq_content *)context)->figures, ((const CloudSpec *)item)->scale);
    return (mq_extent){2 * radii.x, 2 * radii.y};
}

static mq_extent measure_obstacle(const void *item, const void *context)
{
    const ObstacleSpec *spec = item;
    const ObstacleKind *kind = obstacle_kind(context, spec->kind);
    if (kind->behaviour == BEHAVIOUR_BOUNCE || kind->behaviour == BEHAVIOUR_SPIN)
        return (mq_extent){spec->tuning.length, 2 * kind->radius, .is_segment = true};
    double size = 2 * MQ_MAX(kind->radius, kind->nozzle);
    return (mq_extent){size, size};
}

/* Which of the figures that a level may set mean anything to that obstacle. */
static bool obstacle_uses(const void *item, const void *context, const mq_key *key)
{
    enum {
        AIMED = 1 << BEHAVIOUR_BOUNCE | 1 << BEHAVIOUR_BLOW | 1 << BEHAVIOUR_WARP,
        PULSED = 1 << BEHAVIOUR_BEAM | 1 << BEHAVIOUR_STRIKE | 1 << BEHAVIOUR_SHOCK,
        CYCLIC = PULSED | 1 << BEHAVIOUR_POUR | 1 << BEHAVIOUR_WATER | 1 << BEHAVIOUR_SPIN,
        RANGED = 1 << BEHAVIOUR_HUNT | 1 << BEHAVIOUR_ATTRACT,
    };
    static const struct {
        const char *key;
        int behaviours;
    } users[] = {{"heading", CYCLIC | AIMED},
                 {"length", CYCLIC | AIMED},
                 {"range", RANGED},
                 {"period", CYCLIC},
                 {"on", PULSED},
                 {"offset", CYCLIC}};
    Behaviour behaviour = obstacle_kind(context, ((const ObstacleSpec *)item)->kind)->behaviour;
    for (int i = 0; i < MQ_COUNT(users); i++)
        if (mq_str_is(mq_str_from(key->name), users[i].key))
            return users[i].behaviours & 1 << behaviour;
    return true;
}

static const mq_section sections[] = {
    {"level", level_keys, .help = "The level as a whole"},
    {"launcher", launcher_keys, .help = "What fires the files"},
    {"cloud", cloud_keys, MQ_REPEATS(CloudvanaLevel, clouds, MAX_CLOUDS), .min_count = 1,
     .help = "A cloud to upload to", .measure = measure_cloud},
    {"obstacle", obstacle_keys, MQ_REPEATS(CloudvanaLevel, obstacles, MAX_PLACED_OBSTACLES),
     .help = "Something in the way", .measure = measure_obstacle, .uses = obstacle_uses},
    {0}};

const mq_schema cloudvana_level_schema = {sections, sizeof(CloudvanaLevel), check_level};
