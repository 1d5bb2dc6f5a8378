/* The keys of a level, and of the arcade's stages, which share most of them. */
#include "content.h"

#include "marquee/base/number.h"

const char *const birds_kind_names[BIRD_KINDS + 1] = {
    "dead",   "horizontal", "vertical", "zigzag", "random", "starling", "kingfisher",
    "magpie", "pelican",    "bat",      "hawk",   "wasp",   "balloon"};
const char *const birds_theme_names[BIRDS_THEMES + 1] = {
    "meadow", "shore", "orchard", "canyon", "peaks", "twilight", "marsh", "rooftops"};
static const char *const weathers[BIRDS_WEATHERS + 1] = {"clear", "wind", "rain",
                                                         "snow",  "mist", "storm"};

static const int kind_since[BIRD_KINDS] = {[BIRD_STARLING] = 2, 2, 2, 2, 2, 2, 2, 2};
#define KIND(owner) MQ_KEY_CHOICE(owner, kind, birds_kind_names), .choice_since = kind_since

static const mq_key share_parts[] = {
    {"id", KIND(BirdShare)},
    {"percent", MQ_KEY_REAL(BirdShare, percent), .max = 100, .role = MQ_ROLE_PERCENT},
    {0},
};

static const mq_key visit_parts[] = {
    {"id", KIND(BirdVisit)},
    {"seconds", MQ_KEY_REAL(BirdVisit, seconds), .min = 1, .max = 3600},
    {0},
};

/* clang-format off */
#define FLOCK_KEYS \
    {"population", MQ_KEY_INT(BirdsLevel, population), .max = BIRDS_MAX_WILD, .fallback = "10", \
     .help = "Birds in the sky, placed ones included; 0 is only those, with no replacements"}, \
    {"birds", MQ_KEY_LIST(BirdsLevel, shares, MQ_TYPE_TUPLE), .parts = share_parts, .min_count = 1, \
     .fallback = "(dead, 20), (horizontal, 20), (vertical, 20), (zigzag, 20), (random, 20)", \
     .help = "The (id, percent) shares of the birds that are not placed"}, \
    {"speed", MQ_KEY_REAL(BirdsLevel, speed), .max = 1000, .fallback = "100", \
     .help = "Of every bird, as a percentage of its kind's"}
#define SKY_KEYS \
    {"theme", MQ_KEY_CHOICE(BirdsLevel, theme, birds_theme_names), .fallback = "meadow", \
     .help = "The backdrop"}, \
    {"weather", MQ_KEY_CHOICE(BirdsLevel, weather, weathers), .fallback = "clear", .since = 2, \
     .help = "Wind and rain carry birds, snow stiffens the net, mist veils them, thunder startles"}, \
    {"startle", MQ_KEY_REAL(BirdsLevel, startle), .max = 2048, .fallback = "0", .since = 2, \
     .help = "A swing of the net startles the birds within this distance"}, \
    {"visits", MQ_KEY_LIST(BirdsLevel, visits, MQ_TYPE_TUPLE), .parts = visit_parts, \
     .optional = true, .max_count = 8, .since = 2, \
     .help = "(id, seconds): a kind that crosses the sky once, that often"}
/* clang-format on */

static const mq_key level_keys[] = {
    MQ_LEVEL_KEYS(BirdsLevel),
    {"seconds", MQ_KEY_REAL(BirdsLevel, seconds), .min = 0.1, .max = 3600, .role = MQ_ROLE_DURATION,
     .help = "How long the level runs"},
    {"target", MQ_KEY_INT(BirdsLevel, target), .max = 1e7, .help = "The minimum score"},
    FLOCK_KEYS,
    {"pets", MQ_KEY_INT(BirdsLevel, pets), .max = BIRDS_MAX_PETS, .fallback = "0",
     .help = "How many birds may be adopted"},
    SKY_KEYS,
    {0},
};

static const mq_key placed_keys[] = {
    {"id", KIND(PlacedBird), .role = MQ_ROLE_KIND, .help = "Its kind"},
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

const mq_schema birds_level_schema = {
    .sections = level_sections, .size = sizeof(BirdsLevel), .check = check_level};

static const mq_key stage_keys[] = {
    {"name", MQ_KEY_TEXT(BirdsLevel, name), .help = "The stage's title"},
    {"news", MQ_KEY_TEXT(BirdsLevel, news), .help = "What the player is told as it begins"},
    FLOCK_KEYS,
    SKY_KEYS,
    {0},
};

static const mq_section stages_sections[] = {
    {"stage", stage_keys, MQ_REPEATS(BirdsStages, list, 64), .min_count = 1,
     .help = "A part of the arcade's run. After the last they start over, faster"},
    {0},
};

const mq_schema birds_stages_schema = {.sections = stages_sections, .size = sizeof(BirdsStages)};
