/* The keys of Bird Catcher's settings and of rules.pinfo. */
#include "content.h"

static const char *const modes[] = {"classic", "arcade", NULL};
static const char *const fields[] = {"wide", "tall", NULL};

static const mq_key settings_keys[] = {
    {"mode", MQ_KEY_CHOICE(BirdsSettings, mode, modes), .fallback = "classic", .since = 2,
     .help = "The fifteen levels, or one run against a clock that catches wind up"},
    {"field", MQ_KEY_CHOICE(BirdsSettings, field, fields), .fallback = "wide", .since = 2,
     .help = "The sky's shape. Both have the same area"},
    {0},
};

static const mq_section settings_sections[] = {
    {"settings", settings_keys, .help = "Chosen for each run"},
    {0},
};

const mq_schema birds_settings_schema = {.sections = settings_sections,
                                         .size = sizeof(BirdsSettings)};

#define REAL(member, low, high) MQ_KEY_REAL(BirdsFigures, member), .min = (low), .max = (high)
#define INT(member, low, high) MQ_KEY_INT(BirdsFigures, member), .min = (low), .max = (high)

/* The keys of rules version 2 have defaults, so that a rules.pinfo written before it still loads.
 */
/* clang-format off */
#define BODY_KEYS(kind, points, size) \
    {"worth", INT(species[kind].worth, 0, 10000), .fallback = (points), \
     .help = "Points for catching or adopting one"}, \
    {"radius", REAL(species[kind].radius, 4, 64), .fallback = (size), .help = "Of its hit circle"}
#define LATER_FLIER_KEYS(kind, points, size, pace) \
    BODY_KEYS(kind, points, size), \
    {"speed", REAL(species[kind].speed, 0, 20), .fallback = (pace), \
     .help = "In a level whose speed is 100"}
#define FLIER_KEYS(kind) LATER_FLIER_KEYS(kind, NULL, NULL, NULL)
/* clang-format on */

static const mq_key dead_keys[] = {BODY_KEYS(BIRD_DEAD, NULL, NULL), {0}};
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

static const mq_key starling_keys[] = {
    LATER_FLIER_KEYS(BIRD_STARLING, "30", "22", "2.6"),
    {"flock_size", INT(flock_size, 1, 9), .fallback = "5", .help = "How many come on a visit"},
    {"flock_seconds", REAL(flock_seconds, 0, 60), .fallback = "3",
     .help = "The time that a whole flock buys"},
    {0},
};

static const mq_key kingfisher_keys[] = {
    LATER_FLIER_KEYS(BIRD_KINGFISHER, "200", "23", "5"),
    {"kingfisher_seconds", REAL(kingfisher_seconds, 0, 60), .fallback = "5",
     .help = "The time that one buys"},
    {0},
};

static const mq_key magpie_keys[] = {LATER_FLIER_KEYS(BIRD_MAGPIE, "120", "26", "2.9"), {0}};
static const mq_key pelican_keys[] = {LATER_FLIER_KEYS(BIRD_PELICAN, "180", "34", "2.2"), {0}};

static const mq_key bat_keys[] = {
    LATER_FLIER_KEYS(BIRD_BAT, "220", "24", "3.2"),
    {"shown_ticks", INT(bat_shown_ticks, 1, 600), .fallback = "130",
     .help = "How long it can be seen and netted"},
    {"hidden_ticks", INT(bat_hidden_ticks, 0, 600), .fallback = "50",
     .help = "How long it then cannot"},
    {0},
};

static const mq_key hawk_keys[] = {
    LATER_FLIER_KEYS(BIRD_HAWK, "400", "26", "4.8"),
    {"hawk_turn", REAL(hawk_turn, 0, 30), .fallback = "2.6",
     .help = "Its tightest turn, in degrees a tick"},
    {"rest_ticks", INT(hawk_rest_ticks, 1, 6000), .fallback = "150",
     .help = "How long it glides after a strike"},
    {0},
};

static const mq_key wasp_keys[] = {
    {"radius", REAL(species[BIRD_WASP].radius, 4, 64), .fallback = "22",
     .help = "Of its hit circle"},
    {"speed", REAL(species[BIRD_WASP].speed, 0, 20), .fallback = "2.7",
     .help = "In a level whose speed is 100"},
    {"wasp_turn", REAL(wasp_turn, 0, 30), .fallback = "3",
     .help = "Its tightest turn, in degrees a tick"},
    {0},
};

static const mq_key balloon_keys[] = {
    {"radius", REAL(species[BIRD_BALLOON].radius, 4, 64), .fallback = "54",
     .help = "Of all that it shields"},
    {"speed", REAL(species[BIRD_BALLOON].speed, 0, 20), .fallback = "0.9",
     .help = "In a level whose speed is 100"},
    {0},
};

static const mq_key startle_keys[] = {
    {"startle_ticks", INT(startle_ticks, 1, 600), .fallback = "70",
     .help = "How long a startled bird dashes"},
    {"startle_speed", REAL(startle_speed, 100, 400), .fallback = "160",
     .help = "As a percentage of its own"},
    {0},
};

static const mq_key weather_keys[] = {
    {"gust_speed", REAL(gust_speed, 0, 8), .fallback = "2",
     .help = "What the wind adds, at its strongest"},
    {"gust_ticks", INT(gust_ticks, 2, 6000), .fallback = "480",
     .help = "From one gust to the next in its direction"},
    {"rain_speed", REAL(rain_speed, 0, 8), .fallback = "1.8",
     .help = "How fast a shower beats birds down"},
    {"thunder_ticks", INT(thunder_ticks, 60, 6000), .fallback = "420",
     .help = "Between a storm's claps"},
    {0},
};

static const mq_key arcade_keys[] = {
    {"clock_seconds", REAL(arcade.clock_seconds, 1, 3600), .fallback = "45",
     .help = "What the clock starts with, and the most that it holds"},
    {"stage_seconds", REAL(arcade.stage_seconds, 1, 3600), .fallback = "60",
     .help = "The length of a stage"},
    {"bird_seconds", REAL(arcade.bird_seconds, 0, 60), .fallback = "1.9",
     .help = "The time that a banked bird buys in the first stage"},
    {"decline", REAL(arcade.decline, 1, 100), .fallback = "23",
     .help = "The percentage less in each later one"},
    {"lap_speed", REAL(arcade.lap_speed, 0, 100), .fallback = "20",
     .help = "The percentage that birds gain each time that the stages start over"},
    {"birds_per_step", INT(arcade.birds_per_step, 1, 100), .fallback = "3",
     .help = "The net's multiplier rises by one for each so many birds in it"},
    {"wariness", REAL(arcade.wariness, 0, 100), .fallback = "1.5",
     .help = "The percentage faster that birds fly for each one in the net"},
    {"most_wariness", REAL(arcade.most_wariness, 0, 200), .fallback = "60",
     .help = "The most that this comes to"},
    {"pet_birds", INT(arcade.pet_birds, 1, 1000), .fallback = "12",
     .help = "Banking so many at once earns a pet"},
    {"most_pets", INT(arcade.most_pets, 1, BIRDS_MAX_PETS), .fallback = "3",
     .help = "In hand, and in the air"},
    {"pet_seconds", REAL(arcade.pet_seconds, 0.1, 3600), .fallback = "10",
     .help = "How long pets stay after the last was adopted"},
    {0},
};

static const mq_key sky_keys[] = {
    {"top", REAL(sky_top, 0, 256), .help = "Where a bird's centre wraps, below the top bar"},
    {"bottom", REAL(sky_bottom, 512, MQ_FIELD_HEIGHT), .help = "Likewise, above the bottom bars"},
    {"margin", REAL(margin, 0, 64), .help = "Between a new bird and the edges or other birds"},
    {"clearance", REAL(clearance, 0, 224), .help = "Between a replacement and the cursor"},
    {"tall_width", REAL(tall_width, 512, MQ_FIELD_WIDTH), .fallback = "640", .since = 2,
     .help = "Of the tall sky, whose height gives it the wide one's area"},
    {0},
};

static const mq_key net_keys[] = {
    {"slack", REAL(slack, 0, 64), .help = "How far outside a hit circle a press still catches"},
    {"tangle_ticks", INT(tangle_ticks, 0, 600), .help = "How long a miss tangles the net"},
    {"sting_ticks", INT(sting_ticks, 0, 600), .fallback = "45", .since = 2,
     .help = "And how long a hazard does"},
    {0},
};

static const mq_key pace_keys[] = {
    {"replace_ticks", INT(replace_ticks, 1, 6000), .help = "From a catch to its replacement"},
    {"level_up_ticks", INT(level_up_ticks, 1, 600), .help = "The wait between levels"},
    {"hurry_pace", INT(hurry_pace, 1, 600), .fallback = "20", .since = 2,
     .help = "How many times as fast a hurried clock runs"},
    {0},
};

static void check_figures(void *bound, const void *context, mq_checker *checker)
{
    const BirdsSettings *settings = ((const mq_content *)context)->settings;
    BirdsFigures *figures = bound;
    double width = settings->field == BIRDS_TALL ? figures->tall_width : MQ_FIELD_WIDTH;
    double wide_height = figures->sky_bottom - figures->sky_top;
    figures->sky = (mq_rect){0, figures->sky_top, width, wide_height * MQ_FIELD_WIDTH / width};
    figures->field = (mq_rect){0, 0, width, MQ_FIELD_HEIGHT + figures->sky.h - wide_height};
    if (figures->min_whim_ticks > figures->max_whim_ticks)
        mq_reject(checker, &figures->max_whim_ticks, "max_whim_ticks is less than min_whim_ticks");
}

static const mq_section figures_sections[] = {
    {"dead", dead_keys, .help = "The pigeon, which does not move"},
    {"horizontal", horizontal_keys, .help = "The goose, which flies straight across"},
    {"vertical", vertical_keys, .help = "The owl, which flies straight up or down"},
    {"zigzag", zigzag_keys, .help = "The swallow, which flies a fixed pattern"},
    {"random", random_keys, .help = "The hummingbird, which flies as it pleases"},
    {"starling", starling_keys, .since = 2, .help = "Visits in a flock"},
    {"kingfisher", kingfisher_keys, .since = 2, .help = "Swoops across, and buys time"},
    {"magpie", magpie_keys, .since = 2, .help = "Steals if it reaches the edge"},
    {"pelican", pelican_keys, .since = 2, .help = "Takes two swings"},
    {"bat", bat_keys, .since = 2, .help = "Comes and goes from sight"},
    {"hawk", hawk_keys, .since = 2, .help = "Hunts the five common kinds"},
    {"wasp", wasp_keys, .since = 2, .help = "A hazard that follows the dearest bird near it"},
    {"balloon", balloon_keys, .since = 2, .help = "A hazard that shields what is behind it"},
    {"sky", sky_keys, .help = "Where birds fly and appear"},
    {"net", net_keys, .help = "Catching"},
    {"pace", pace_keys, .help = "Waits"},
    {"startle", startle_keys, .since = 2, .help = "A startled bird is worth double"},
    {"weather", weather_keys, .since = 2, .help = "Wind, rain and storms"},
    {"arcade", arcade_keys, .since = 2, .help = "The arcade's clock, net and pets"},
    {0},
};

const mq_schema birds_figures_schema = {
    .sections = figures_sections, .size = sizeof(BirdsFigures), .check = check_figures};
