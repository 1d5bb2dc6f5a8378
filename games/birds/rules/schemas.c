/* The keys of Bird Catcher's figures and levels. */
#include "parts.h"

#include "marquee/base/number.h"

const char *const birds_kind_names[] = {"dead", "horizontal", "vertical", "zigzag", "random", NULL};
const char *const birds_theme_names[BIRDS_THEMES + 1] = {"meadow", "shore", "orchard",
                                                         "canyon", "peaks", "twilight"};

#define REAL(member, low, high) MQ_KEY_REAL(BirdsFigures, member), .min = (low), .max = (high)
#define INT(member, low, high) MQ_KEY_INT(BirdsFigures, member), .min = (low), .max = (high)

/* clang-format off */
#define BODY_KEYS(kind) \
    {"worth", INT(species[kind].worth, 0, 10000), .help = "Points for catching or adopting one"}, \
    {"radius", REAL(species[kind].radius, 4, 64), .help = "Of its hit circle"}
#define FLIER_KEYS(kind) \
    BODY_KEYS(kind), \
    {"speed", REAL(species[kind].speed, 0, 20), .help = "In a level whose speed is 100"}
/* clang-format on */

static const mq_key dead_keys[] = {BODY_KEYS(BIRD_DEAD), {0}};
static const mq_key horizontal_keys[] = {FLIER_KEYS(BIRD_HORIZONTAL), {0}};
static const mq_key vertical_keys[] = {FLIER_KEYS(BIRD_VERTICAL), {0}};

static const mq_key leg_parts[] = {
    {"angle", MQ_KEY_REAL(BirdLeg, angle), .min = -180, .max = 180},
    {"ticks", MQ_KEY_INT(BirdLeg, ticks), .min = 1, .max = 600},
    {0},
};

static const mq_key zigzag_keys[] = {
    FLIER_KEYS(BIRD_ZIGZAG),
    {"legs", MQ_KEY_LIST(BirdsFigures, legs, MQ_TYPE_TUPLE), .parts = leg_parts, .min_count = 1,
     .max_count = BIRDS_MAX_LEGS, .help = "Its pattern: (degrees off its heading, ticks) for each"},
    {0},
};

static const mq_key random_keys[] = {
    FLIER_KEYS(BIRD_RANDOM),
    {"max_turn", REAL(max_turn, 0, 30), .help = "Its tightest turn, in degrees a tick"},
    {"turn_change", REAL(turn_change, 0, 30), .help = "The most that its turn changes in a tick"},
    {"min_whim_ticks", INT(min_whim_ticks, 1, 600), .help = "The soonest that it picks a new turn"},
    {"max_whim_ticks", INT(max_whim_ticks, 1, 600), .help = "The latest that it picks a new turn"},
    {0},
};

static const mq_key sky_keys[] = {
    {"top", REAL(sky_top, 0, 256), .help = "Where a bird's centre wraps, below the top bar"},
    {"bottom", REAL(sky_bottom, 512, MQ_FIELD_HEIGHT), .help = "Likewise, above the bottom bars"},
    {"margin", REAL(margin, 0, 64), .help = "Between a new bird and the edges or other birds"},
    {"clearance", REAL(clearance, 0, 224), .help = "Between a replacement and the cursor"},
    {0},
};

static const mq_key net_keys[] = {
    {"slack", REAL(slack, 0, 64), .help = "How far outside a hit circle a press still catches"},
    {"tangle_ticks", INT(tangle_ticks, 0, 600), .help = "How long a miss tangles the net"},
    {0},
};

static const mq_key pace_keys[] = {
    {"replace_ticks", INT(replace_ticks, 1, 6000), .help = "From a catch to its replacement"},
    {"level_up_ticks", INT(level_up_ticks, 1, 600), .help = "The wait between levels"},
    {0},
};

static void check_figures(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    const BirdsFigures *figures = bound;
    if (figures->min_whim_ticks > figures->max_whim_ticks)
        mq_reject(checker, &figures->max_whim_ticks, "max_whim_ticks is less than min_whim_ticks");
}

static const mq_section figures_sections[] = {
    {"dead", dead_keys, .help = "The pigeon, which does not move"},
    {"horizontal", horizontal_keys, .help = "The goose, which flies straight across"},
    {"vertical", vertical_keys, .help = "The owl, which flies straight up or down"},
    {"zigzag", zigzag_keys, .help = "The swallow, which flies a fixed pattern"},
    {"random", random_keys, .help = "The hummingbird, which flies as it pleases"},
    {"sky", sky_keys, .help = "Where birds fly and appear"},
    {"net", net_keys, .help = "Catching"},
    {"pace", pace_keys, .help = "Waits"},
    {0},
};

const mq_schema birds_figures_schema = {figures_sections, sizeof(BirdsFigures), check_figures};

static const mq_key share_parts[] = {
    {"id", MQ_KEY_CHOICE(BirdShare, kind, birds_kind_names)},
    {"percent", MQ_KEY_REAL(BirdShare, percent), .max = 100, .role = MQ_ROLE_PERCENT},
    {0},
};

static const mq_key level_keys[] = {
    MQ_LEVEL_KEYS(BirdsLevel),
    {"seconds", MQ_KEY_REAL(BirdsLevel, seconds), .min = 0.1, .max = 3600, .role = MQ_ROLE_DURATION,
     .help = "How long the level runs"},
    {"target", MQ_KEY_INT(BirdsLevel, target), .max = 1e7, .help = "The minimum score"},
    {"population", MQ_KEY_INT(BirdsLevel, population), .max = BIRDS_MAX_WILD, .fallback = "10",
     .help = "Birds in the sky, placed ones included; 0 is only those, with no replacements"},
    {"birds", MQ_KEY_LIST(BirdsLevel, shares, MQ_TYPE_TUPLE), .parts = share_parts, .min_count = 1,
     .fallback = "(dead, 20), (horizontal, 20), (vertical, 20), (zigzag, 20), (random, 20)",
     .help = "The (id, percent) shares of the birds that are not placed"},
    {"speed", MQ_KEY_REAL(BirdsLevel, speed), .max = 1000, .fallback = "100",
     .help = "Of every bird, as a percentage of its kind's"},
    {"pets", MQ_KEY_INT(BirdsLevel, pets), .max = BIRDS_MAX_PETS, .fallback = "0",
     .help = "How many birds may be adopted"},
    {"theme", MQ_KEY_CHOICE(BirdsLevel, theme, birds_theme_names), .fallback = "meadow",
     .help = "The backdrop"},
    {0},
};

static const mq_key placed_keys[] = {
    {"id", MQ_KEY_CHOICE(PlacedBird, kind, birds_kind_names), .role = MQ_ROLE_KIND,
     .help = "Its kind"},
    {"at", MQ_KEY_POINT(PlacedBird, at), .max = MQ_FIELD_WIDTH, .role = MQ_ROLE_POINT,
     .help = "Where it starts, between the bars"},
    {"heading", MQ_KEY_REAL(PlacedBird, heading), .min = -360, .max = 360, .fallback = "0",
     .role = MQ_ROLE_ANGLE,
     .help = "A horizontal or vertical bird takes the nearer of its two directions"},
    {0},
};

static void check_level(void *bound, const void *context, mq_checker *checker)
{
    const BirdsLevel *level = bound;
    const BirdsFigures *figures = ((const mq_content *)context)->figures;
    /* One that only reaches under a bar is moved into the sky when the level begins. */
    MQ_EACH (const PlacedBird, bird, level->placed) {
        double reach = figures->species[bird->kind].radius + figures->slack;
        mq_number_text edges[] = {mq_real_text(figures->sky_top, 2),
                                  mq_real_text(figures->sky_bottom, 2)};
        if (bird->at.y < figures->sky_top - reach || bird->at.y > figures->sky_bottom + reach)
            mq_reject(checker, &bird->at, "this bird is under a bar: the sky's y is from %s to %s",
                      edges[0].text, edges[1].text);
    }
}

static mq_extent measure_bird(const void *item, const void *context)
{
    const BirdsFigures *figures = ((const mq_content *)context)->figures;
    double across =
        2 * (figures->species[((const PlacedBird *)item)->kind].radius + figures->slack);
    return (mq_extent){across, across};
}

static const mq_section level_sections[] = {
    {"level", level_keys, .help = "The level as a whole"},
    {"bird", placed_keys, MQ_REPEATS(BirdsLevel, placed, BIRDS_MAX_WILD),
     .help = "A bird placed by hand", .measure = measure_bird},
    {0},
};

const mq_schema birds_level_schema = {level_sections, sizeof(BirdsLevel), check_level};
