/* The state's field table, and what a loaded state must satisfy besides its ranges. */
#include "step.h"

enum { FAR = 4 * MQ_POINTER_LIMIT };

#define COORDINATE(owner, member) MQ_FIELD_REAL(owner, member), .min = -FAR, .max = FAR
#define TICKS(owner, member) MQ_FIELD_INT(owner, member), .max = MAX_LEVEL_TICKS
#define VELOCITY(member) \
    MQ_FIELD_REAL(File, member), .min = -2 * MAX_FILE_SPEED, .max = 2 * MAX_FILE_SPEED

static const char *const file_state_names[] = {"flying", "frozen", "swallowed", NULL};

/* A held file keeps the velocity that it came with, but it is not moving. */
static void describe_vx(mq_json *json, const char *key, const void *owner, const void *state,
                        const mq_content *content)
{
    const File *file = owner;
    (void)state, (void)content;
    mq_json_real(json, key, file->state == FILE_FLYING ? file->velocity.x : 0);
}

static void describe_vy(mq_json *json, const char *key, const void *owner, const void *state,
                        const mq_content *content)
{
    const File *file = owner;
    (void)state, (void)content;
    mq_json_real(json, key, file->state == FILE_FLYING ? file->velocity.y : 0);
}

static void describe_target(mq_json *json, const char *key, const void *owner, const void *state,
                            const mq_content *content)
{
    (void)owner;
    mq_json_real(json, key, target_gb(state, content));
}

static void describe_shields(mq_json *json, const char *key, const void *owner, const void *state,
                             const mq_content *content)
{
    const Cloudvana *game = owner;
    const CloudvanaLevel *level = level_in_play(state, content);
    mq_json_begin_object(json, key);
    MQ_EACH (const ShieldSupply, supply, level->shields)
        mq_json_int(json, shield_kind(content, supply->kind)->id, game->shields[supply->kind]);
    mq_json_end_object(json);
}

static void describe_files_left(mq_json *json, const char *key, const void *owner,
                                const void *state, const mq_content *content)
{
    const Cloudvana *game = owner;
    (void)state, (void)content;
    if (game->files_left == NO_FILE_LIMIT)
        mq_json_null(json, key);
    else
        mq_json_int(json, key, game->files_left);
}

static void describe_field(mq_json *json, const char *key, const void *owner, const void *state,
                           const mq_content *content)
{
    (void)owner;
    mq_json_begin_object(json, key);
    mq_json_real(json, "width", level_in_play(state, content)->field.x);
    mq_json_real(json, "height", level_in_play(state, content)->field.y);
    mq_json_end_object(json);
}

static void describe_climb(mq_json *json, const char *key, const void *owner, const void *state,
                           const mq_content *content)
{
    const Climb *climb = &((const Cloudvana *)owner)->climb;
    (void)state;
    if (!is_climb(content)) {
        mq_json_null(json, key);
        return;
    }
    mq_json_begin_object(json, key);
    mq_json_int(json, "lives", climb->lives);
    mq_json_int(json, "streak", climb->streak);
    mq_json_int(json, "best_streak", climb->best_streak);
    mq_json_int(json, "multiplier", streak_multiplier(climb_plan(content), climb->streak));
    mq_json_int(json, "rest_ticks", climb->rest_ticks);
    mq_json_end_object(json);
}

static const mq_field launcher_fields[] = {
    {"kind", MQ_FIELD_ENUM(Launcher, kind, cloudvana_launcher_names)},
    {"x", COORDINATE(Launcher, at.x)},
    {"y", COORDINATE(Launcher, at.y)},
    {"aim", MQ_FIELD_REAL(Launcher, aim), .min = -180, .max = 180},
    {"force", MQ_FIELD_REAL(Launcher, force), .max = 1},
    {"locked_ticks", TICKS(Launcher, locked_ticks)},
    {"reload_ticks", TICKS(Launcher, reload_ticks)},
    {"shield", MQ_FIELD_REF(Launcher, shield, "shield"), .min = NO_SHIELD},
    {"pulling", MQ_FIELD_BOOL(Launcher, pulling)},
    {"keyed", MQ_FIELD_BOOL(Launcher, keyed), .hidden = true},
    {"steer_ticks", TICKS(Launcher, steer_ticks), .hidden = true},
    {"anchor_x", COORDINATE(Launcher, anchor.x), .hidden = true},
    {"anchor_y", COORDINATE(Launcher, anchor.y), .hidden = true},
    {"pointer_x", COORDINATE(Launcher, pointer.x), .hidden = true},
    {"pointer_y", COORDINATE(Launcher, pointer.y), .hidden = true},
    {0}};

static const mq_field file_fields[] = {
    {"id", MQ_FIELD_INT(File, id), .hidden = true},
    {"shot", MQ_FIELD_INT(File, shot), .max = 1e9, .hidden = true},
    {"x", COORDINATE(File, at.x)},
    {"y", COORDINATE(File, at.y)},
    {"vx", VELOCITY(velocity.x), .describe = describe_vx},
    {"vy", VELOCITY(velocity.y), .describe = describe_vy},
    {"gb", MQ_FIELD_REAL(File, gb), .max = MAX_FILE_GB},
    {"shield", MQ_FIELD_REF(File, shield, "shield"), .min = NO_SHIELD},
    {"infected", MQ_FIELD_BOOL(File, infected)},
    {"state", MQ_FIELD_ENUM(File, state, file_state_names)},
    {"compressed", MQ_FIELD_BOOL(File, compressed), .hidden = true},
    {"split", MQ_FIELD_BOOL(File, split), .hidden = true},
    {"flown_ticks", TICKS(File, flown_ticks), .hidden = true},
    {"flare_ticks", TICKS(File, flare_ticks), .hidden = true},
    {"holder", MQ_FIELD_INT(File, holder), .min = -1, .max = MAX_OBSTACLES, .hidden = true},
    {"hold_ticks", TICKS(File, hold_ticks), .hidden = true},
    {"grip_x", COORDINATE(File, grip.x), .hidden = true},
    {"grip_y", COORDINATE(File, grip.y), .hidden = true},
    {"gone", MQ_FIELD_BOOL(File, gone), .hidden = true},
    {"cargo", MQ_FIELD_REAL(File, cargo), .max = 1e6, .since = 2},
    {"banks", MQ_FIELD_INT(File, banks), .max = 1e8, .since = 2},
    {0}};

static const mq_field cloud_fields[] = {
    {"x", COORDINATE(Cloud, at.x)},
    {"y", COORDINATE(Cloud, at.y)},
    {"scale", MQ_FIELD_REAL(Cloud, scale), .min = 10, .max = 400},
    {"held", MQ_FIELD_REAL(Cloud, held), .max = 1e6, .since = 2},
    {"hop", MQ_FIELD_INT(Cloud, hop), .max = MAX_HOPS, .hidden = true, .since = 2},
    {0}};

static const mq_field obstacle_fields[] = {
    {"id", MQ_FIELD_REF(Obstacle, kind, "obstacle")},
    {"entity", MQ_FIELD_INT(Obstacle, id)},
    {"spec", MQ_FIELD_INT(Obstacle, spec), .max = MAX_PLACED_OBSTACLES, .hidden = true},
    {"x", COORDINATE(Obstacle, at.x)},
    {"y", COORDINATE(Obstacle, at.y)},
    {"stray_x", COORDINATE(Obstacle, stray.x), .hidden = true},
    {"stray_y", COORDINATE(Obstacle, stray.y), .hidden = true},
    {"active", MQ_FIELD_BOOL(Obstacle, active)},
    {"length", MQ_FIELD_REAL(Obstacle, length), .max = MAX_RAY_LENGTH},
    {0}};

#define SECONDS(member) \
    MQ_FIELD_REAL(Piece, tuning.member), .min = -MAX_LEVEL_SECONDS, .max = MAX_LEVEL_SECONDS

static const mq_field piece_fields[] = {
    {"kind", MQ_FIELD_REF(Piece, kind, "obstacle")},
    {"from_x", COORDINATE(Piece, from.x)},
    {"from_y", COORDINATE(Piece, from.y)},
    {"to_x", COORDINATE(Piece, to.x)},
    {"to_y", COORDINATE(Piece, to.y)},
    {"heading", MQ_FIELD_REAL(Piece, tuning.heading), .min = -360, .max = 360},
    {"length", MQ_FIELD_REAL(Piece, tuning.length), .max = MAX_RAY_LENGTH},
    {"range", MQ_FIELD_REAL(Piece, tuning.range), .max = MAX_RAY_LENGTH},
    {"period", SECONDS(period)},
    {"on", SECONDS(on)},
    {"offset", SECONDS(offset)},
    {0}};

static const char *const fate_names[] = {"none", "in_doubt", "rescued", "scored", NULL};
static const mq_field route_field[] = {
    {"", MQ_FIELD_PLAIN(MQ_HOLDS_INT, int), .min = -MOST_ROUTE_BANKS, .max = MOST_ROUTE_BANKS},
    {0}};

static const mq_field climb_fields[] = {
    {"lives", MQ_FIELD_INT(Climb, lives), .max = MAX_SUPPLY},
    {"streak", MQ_FIELD_INT(Climb, streak), .max = 1e9},
    {"best_streak", MQ_FIELD_INT(Climb, best_streak), .max = 1e9},
    {"shot", MQ_FIELD_ENUM(Climb, shot, fate_names)},
    {"rest_ticks", MQ_FIELD_INT(Climb, rest_ticks), .max = RISE_TICKS + DEAL_TICKS},
    {"routes", MQ_FIELD_ARRAY(Climb, routes, route_field)},
    {"cloud", MQ_FIELD_GROUP(Climb, cloud, piece_fields)},
    {0}};

static const mq_field size_field[] = {
    {"", MQ_FIELD_PLAIN(MQ_HOLDS_REAL, double), .max = MAX_FILE_GB}, {0}};
static const mq_field count_field[] = {{"", MQ_FIELD_PLAIN(MQ_HOLDS_INT, int), .max = MAX_SUPPLY},
                                       {0}};

const mq_field cloudvana_fields[] = {
    {"uploaded_gb", MQ_FIELD_REAL(Cloudvana, uploaded_gb), .max = 1e6},
    {"target_gb", MQ_FIELD_DERIVED(describe_target)},
    {"ticks_left", TICKS(Cloudvana, ticks_left)},
    {"clock", TICKS(Cloudvana, clock), .hidden = true},
    {"shots", MQ_FIELD_INT(Cloudvana, shots), .max = 1e9, .hidden = true},
    {"files_left", MQ_FIELD_INT(Cloudvana, files_left), .min = NO_FILE_LIMIT, .max = MAX_SUPPLY,
     .describe = describe_files_left},
    {"stars", MQ_FIELD_INT(Cloudvana, stars), .max = 3},
    {"run_stars", MQ_FIELD_INT(Cloudvana, banked.stars), .max = 1e6},
    {"run_gb", MQ_FIELD_REAL(Cloudvana, banked.gb), .max = 1e9, .hidden = true},
    {"run_ticks_left", MQ_FIELD_INT(Cloudvana, banked.ticks_left), .max = 1e9, .hidden = true},
    {"launcher", MQ_FIELD_GROUP(Cloudvana, launcher, launcher_fields)},
    {"queue", MQ_FIELD_POOL(Cloudvana, queue, size_field)},
    {"shields", MQ_FIELD_ARRAY(Cloudvana, shields, count_field), .describe = describe_shields},
    {"files", MQ_FIELD_POOL(Cloudvana, files, file_fields)},
    {"clouds", MQ_FIELD_POOL(Cloudvana, clouds, cloud_fields)},
    {"obstacles", MQ_FIELD_POOL(Cloudvana, obstacles, obstacle_fields)},
    {"field", MQ_FIELD_DERIVED(describe_field)},
    {"climb", MQ_FIELD_GROUP(Cloudvana, climb, climb_fields), .describe = describe_climb,
     .since = 2},
    {"pieces", MQ_FIELD_POOL(Cloudvana, pieces, piece_fields), .hidden = true, .since = 2},
    {0}};

static const char *find_shield_fault(const Cloudvana *game, const mq_content *content)
{
    const ShieldKinds *shields = content->catalogues[CATALOGUE_SHIELDS];
    for (int kind = shields->kinds.count; kind < MAX_SHIELDS; kind++)
        if (game->shields[kind] > 0)
            return "it has a supply of a shield that does not exist";
    if (game->launcher.shield != NO_SHIELD && game->shields[game->launcher.shield] == 0)
        return "the loaded file has a shield that has run out";
    return NULL;
}

static const char *find_level_fault(const Cloudvana *game, const mq_content *content)
{
    const CloudvanaLevel *level = level_in_play(game, content);
    if (game->head.phase == MQ_CLEARED && mq_on_last_level(&game->head, content))
        return "there is no level to go on to";
    int gained = game->clock + game->ticks_left - mq_seconds_to_ticks(level->seconds);
    double given = 0;
    MQ_EACH (const ObstacleSpec, spec, level->obstacles)
        given += mq_seconds_to_ticks(obstacle_kind(content, spec->kind)->gives.seconds);
    if (gained < 0 || gained > given)
        return "its clock does not match the level's time";
    if (game->ticks_left == 0 && game->head.phase <= MQ_PLAYING)
        return "it is still being played with no time left";
    if (game->pieces.count > 0 || is_sky_busy(game))
        return "it has parts of a climb";
    return NULL;
}

static const char *find_climb_fault(const Cloudvana *game)
{
    bool has_periods = game->climb.cloud.tuning.period >= MIN_PERIOD;
    MQ_EACH (const Piece, piece, game->pieces)
        has_periods &= piece->tuning.period >= MIN_PERIOD;
    if (!has_periods)
        return "something on its floor has no period";
    return game->head.phase == MQ_CLEARED || game->head.level < 1 ? "it is on no floor" : NULL;
}

const char *cloudvana_find_fault(const void *state, const mq_content *content)
{
    const Cloudvana *game = state;
    const CloudvanaLevel *level = level_in_play(game, content);
    const char *fault =
        is_climb(content) ? find_climb_fault(game) : find_level_fault(game, content);
    if (fault)
        return fault;
    if (game->clock + game->ticks_left > MAX_LEVEL_TICKS)
        return "it has more time than a level may";
    if (game->clouds.count != level->clouds.count)
        return "its clouds are not the level's";
    for (int i = 0; i < game->clouds.count; i++)
        if (game->clouds.items[i].hop > level->clouds.items[i].hops.count)
            return "a cloud is at a place that the level lacks";
    MQ_EACH (const Obstacle, obstacle, game->obstacles)
        if (obstacle->spec >= (is_climb(content) ? game->pieces.count : level->obstacles.count))
            return "it has an obstacle that the level lacks";
    MQ_EACH (const File, file, game->files)
        if (file->holder >= game->obstacles.count ||
            (file->state != FILE_FLYING && file->holder < 0))
            return "a file is held by an obstacle that does not exist";
    return find_shield_fault(game, content);
}
