/* The keys of obstacles.pinfo and of a level, and the checks that a level can be played. */
#include "tick.h"

const char *const wave_enemy_kinds[] = {
    "bouncer", "ghost",  "tracker", "stalker", "drone",      "lancer", "mine", "dart",   "pod",
    "serpent", "hunter", "leech",   "queen",   "juggernaut", "gate",   "well", "pulsar", NULL};
const char *const wave_powerup_kinds[] = {"freeze",  "large_health", "invincibility",
                                          "destroy", "health",       NULL};

enum { EXIT_SLACK = 4 }; /* how much higher than the ship the exit must be */

static const mq_key kind_keys[] = {
    {"id", MQ_KEY_ID(WaveObstacleKind, id), .help = "What levels call it"},
    {"size", MQ_KEY_POINT(WaveObstacleKind, size), MQ_GIVEN(WaveObstacleKind, has_size), .min = 1,
     .max = MQ_FIELD_WIDTH, .help = "The width and height of a box"},
    {"radius", MQ_KEY_REAL(WaveObstacleKind, radius), MQ_GIVEN(WaveObstacleKind, round), .min = 1,
     .max = MQ_FIELD_WIDTH / 2.0, .help = "In place of size: it is round"},
    {0},
};

static void check_catalogue(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    WaveCatalogue *catalogue = bound;
    MQ_EACH (WaveObstacleKind, kind, catalogue->kinds) {
        if (kind->has_size == kind->round)
            mq_reject(checker, &kind->id, "'%s' needs either a size or a radius", kind->id);
        if (kind->round)
            kind->size = (mq_vec){2 * kind->radius, 2 * kind->radius};
    }
}

static const mq_section catalogue_sections[] = {
    {"obstacle", kind_keys, MQ_REPEATS(WaveCatalogue, kinds, 256), .min_count = 1,
     .help = "A kind of obstacle"},
    {0},
};

const mq_schema wave_catalogue_schema = {catalogue_sections, sizeof(WaveCatalogue),
                                         check_catalogue};

#define PLACE(owner, member) \
    MQ_KEY_POINT(owner, member), .max = MQ_FIELD_WIDTH, .role = MQ_ROLE_POINT
#define SECONDS(owner, member) MQ_KEY_REAL(owner, member), .max = 3600
#define APPEAR(owner)                                              \
    SECONDS(owner, appear), .fallback = "0", .role = MQ_ROLE_TIME, \
                            .help = "The second at which it appears; 0 is from the start"

static const mq_key exit_parts[] = {
    {"top", MQ_KEY_REAL(WaveExit, top), .max = MQ_FIELD_HEIGHT, .role = MQ_ROLE_Y},
    {"bottom", MQ_KEY_REAL(WaveExit, bottom), .max = MQ_FIELD_HEIGHT, .role = MQ_ROLE_Y},
    {0},
};

static const mq_key level_keys[] = {
    MQ_LEVEL_KEYS(WaveLevel),
    {"seconds", SECONDS(WaveLevel, seconds), .min = 0.1, .fallback = "60", .role = MQ_ROLE_DURATION,
     .help = "How long the ship must survive"},
    {"start", PLACE(WaveLevel, start), .fallback = "(96, 384)", .help = "Where the ship starts"},
    {"exit", MQ_KEY_TUPLE(WaveLevel, exit, exit_parts), .fallback = "(304, 464)",
     .help = "The top and bottom of the gap in the right wall"},
    {"powerup_every", SECONDS(WaveLevel, powerup_every), .fallback = "8",
     .help = "About how many seconds lie between random power-ups; 0 for none"},
    {"arcade", MQ_KEY_BOOL(WaveLevel, arcade), .fallback = "no", .since = 2,
     .help = "Grazes, dashes and points count, and hits cost as in the arcade mode"},
    {0},
};

static const mq_key obstacle_keys[] = {
    {"id", MQ_KEY_REF(WaveObstacleSpec, kind, "obstacle"), .role = MQ_ROLE_KIND,
     .help = "Its kind, from obstacles.pinfo"},
    {"at", PLACE(WaveObstacleSpec, at), .help = "Its centre"},
    {"rotated", MQ_KEY_BOOL(WaveObstacleSpec, rotated), .fallback = "no", .role = MQ_ROLE_TURNED,
     .help = "A quarter turn"},
    {0},
};

static const int enemy_since[WAVE_ENEMY_KINDS] = {
    [WAVE_VOYAGE_KINDS] = 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2};

static const mq_key enemy_keys[] = {
    {"id", MQ_KEY_CHOICE(WaveEnemySpec, kind, wave_enemy_kinds), .role = MQ_ROLE_KIND,
     .choice_since = enemy_since, .help = "Its kind"},
    {"at", PLACE(WaveEnemySpec, at), .help = "Where it appears, or as near as it has room"},
    {"heading", MQ_KEY_REAL(WaveEnemySpec, heading), MQ_GIVEN(WaveEnemySpec, has_heading),
     .min = -360, .max = 360, .role = MQ_ROLE_ANGLE,
     .help = "Where it sets off, unless it seeks the ship; random if missing"},
    {"appear", APPEAR(WaveEnemySpec)},
    {"every", SECONDS(WaveEnemySpec, every), .fallback = "0",
     .help = "Seconds between repeats; 0 for none"},
    {"count", MQ_KEY_INT(WaveEnemySpec, count), .min = 1, .max = 64, .fallback = "1", .since = 2,
     .help = "How many come in a file, one after another"},
    {0},
};

static const mq_key powerup_keys[] = {
    {"id", MQ_KEY_CHOICE(WavePowerupSpec, kind, wave_powerup_kinds), .role = MQ_ROLE_KIND,
     .help = "Its kind"},
    {"at", PLACE(WavePowerupSpec, at), .help = "Where it appears, or as near as it has room"},
    {"appear", APPEAR(WavePowerupSpec)},
    {0},
};

static bool check_on_field(mq_checker *checker, const mq_vec *at)
{
    if (at->y > MQ_FIELD_HEIGHT)
        mq_reject(checker, at, "this is below the field, whose height is %d", MQ_FIELD_HEIGHT);
    return at->y <= MQ_FIELD_HEIGHT;
}

static bool check_start(mq_checker *checker, const WaveLevel *level, const WaveSpace *space,
                        const WaveCatalogue *catalogue)
{
    mq_vec start = wave_keep_on_field(level->start, space->radius);
    MQ_EACH (const WaveObstacle, obstacle, *space) {
        if (wave_clearance(obstacle, start) < space->radius) {
            mq_reject(checker, &level->start, "the start is inside an obstacle: the %s at (%d, %d)",
                      catalogue->kinds.items[obstacle->kind].id, mq_round(obstacle->at.x),
                      mq_round(obstacle->at.y));
            return false;
        }
    }
    return check_on_field(checker, &level->start);
}

static bool check_exit_size(mq_checker *checker, const WaveExit *exit, double radius)
{
    int least = mq_round(2 * radius) + EXIT_SLACK;
    if (exit->bottom - exit->top < least)
        mq_reject(checker, exit,
                  "the ship cannot fit through the exit: its bottom must be at least %d below its "
                  "top",
                  least);
    return exit->bottom - exit->top >= least;
}

/* The coarse chart is quick, and is enough unless the way out is tight. */
static WaveChart check_way_out(mq_checker *checker, const WaveLevel *level, WaveSpace space,
                               mq_arena *arena)
{
    mq_vec start = wave_keep_on_field(level->start, space.radius);
    space.exit = &level->exit;
    WaveChart chart = wave_chart(arena, &space, start, WAVE_COARSE_CHART);
    if (wave_chart_way_out(&chart) < 0)
        chart = wave_chart(arena, &space, start, WAVE_FINE_CHART);
    if (wave_chart_way_out(&chart) < 0)
        mq_reject(checker, &level->exit, "the ship cannot reach the exit from its start");
    return chart;
}

/* `at` itself if a disc has room there, or else the nearest place that the ship can reach. */
static mq_vec find_spot(const WaveSpace *space, const WaveChart *chart, mq_vec at)
{
    mq_vec spot = wave_keep_on_field(at, space->radius);
    if (wave_has_room(space, spot))
        return spot;
    double nearest = HUGE_VAL;
    for (int i = 0; i < chart->reached_count; i++) {
        mq_vec point = wave_chart_point(chart, chart->reached[i]);
        mq_vec apart = mq_vec_sub(point, at);
        if (mq_vec_dot(apart, apart) < nearest && point.x <= MQ_FIELD_WIDTH - space->radius) {
            nearest = mq_vec_dot(apart, apart);
            spot = point;
        }
    }
    return spot;
}

static mq_vec find_enemy_spot(const mq_content *content, WaveSpace space, const WaveChart *chart,
                              const WaveEnemySpec *spec)
{
    space.radius = wave_enemy_radius(content, spec->kind);
    space.count = wave_natures[spec->kind].phases ? 0 : space.count;
    return find_spot(&space, chart, spec->at);
}

static void check_level(void *bound, const void *context, mq_checker *checker)
{
    WaveLevel *level = bound;
    const mq_content *content = context;
    const WaveFigures *figures = content->figures;
    mq_arena scratch = {0};
    WaveObstacle *obstacles = MQ_NEW_ARRAY(&scratch, WaveObstacle, level->obstacles.count);
    WaveSpace solid = {obstacles, 0, figures->radius};
    MQ_EACH (const WaveObstacleSpec, spec, level->obstacles) {
        check_on_field(checker, &spec->at);
        obstacles[solid.count++] = wave_make_obstacle(content, *spec);
    }

    WaveChart chart = {0};
    bool can_start = check_start(checker, level, &solid, content->catalogues[0]);
    if (check_exit_size(checker, &level->exit, figures->radius) && can_start)
        chart = check_way_out(checker, level, solid, &scratch);

    MQ_EACH (WaveEnemySpec, spec, level->enemies) {
        check_on_field(checker, &spec->at);
        spec->spot = find_enemy_spot(content, solid, &chart, spec);
    }
    MQ_EACH (WavePowerupSpec, spec, level->powerups) {
        check_on_field(checker, &spec->at);
        spec->spot = find_spot(&solid, &chart, spec->at);
    }
    mq_arena_free(&scratch);
}

static mq_extent measure_obstacle(const void *item, const void *context)
{
    mq_vec size = wave_make_obstacle(context, *(const WaveObstacleSpec *)item).size;
    return (mq_extent){size.x, size.y};
}

/* Power-ups and enemies are drawn a little larger than their discs. */
static mq_extent measure_token(const void *item, const void *context)
{
    (void)item;
    const WaveFigures *figures = ((const mq_content *)context)->figures;
    return (mq_extent){2.5 * figures->radius, 2.5 * figures->radius};
}

static mq_extent measure_enemy(const void *item, const void *context)
{
    double side = 2.5 * wave_enemy_radius(context, ((const WaveEnemySpec *)item)->kind);
    return (mq_extent){.width = MQ_MAX(side, 32), .height = MQ_MAX(side, 32)};
}

static bool enemy_uses(const void *item, const void *context, const mq_key *key)
{
    (void)context;
    return key->role != MQ_ROLE_ANGLE || !wave_seeks(((const WaveEnemySpec *)item)->kind);
}

static const mq_section level_sections[] = {
    {"level", level_keys, .help = "The level as a whole"},
    {"obstacle", obstacle_keys, MQ_REPEATS(WaveLevel, obstacles, WAVE_MAX_ITEMS),
     .help = "Blocks the ship, bouncers and trackers", .measure = measure_obstacle},
    {"enemy", enemy_keys, MQ_REPEATS(WaveLevel, enemies, WAVE_MAX_ITEMS),
     .help = "One enemy, or a stream of them", .measure = measure_enemy, .uses = enemy_uses},
    {"powerup", powerup_keys, MQ_REPEATS(WaveLevel, powerups, WAVE_MAX_ITEMS),
     .help = "A power-up beside the random ones", .measure = measure_token},
    {0},
};

const mq_schema wave_level_schema = {level_sections, sizeof(WaveLevel), check_level};
