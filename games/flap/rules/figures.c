/* The keys of ShadowFlap's settings and figures. */
#include "flap.h"

#include "marquee/base/number.h"

static const char *const modes[] = {"classic", "endless", "arcade", NULL};
static const int mode_since[FLAP_MODES] = {[FLAP_ARCADE] = 2};

static const mq_key settings_keys[] = {
    {"mode", MQ_KEY_CHOICE(FlapSettings, mode, modes), .fallback = "classic",
     .choice_since = mode_since,
     .help = "Endless is the last level with no winning score. Arcade is a journey for points"},
    {0},
};

static const mq_section settings_sections[] = {{"settings", settings_keys}, {0}};
const mq_schema flap_settings_schema = {settings_sections, sizeof(FlapSettings)};

#define REAL(member, low, high) MQ_KEY_REAL(FlapFigures, member), .min = (low), .max = (high)
#define INT(member, low, high) MQ_KEY_INT(FlapFigures, member), .min = (low), .max = (high)

static const mq_key bird_keys[] = {
    {"start", MQ_KEY_POINT(FlapFigures, bird_start), .max = MQ_FIELD_HEIGHT,
     .help = "Where the bird appears"},
    {"bird_width", REAL(bird_width, 8, 256), .help = "Of its hit box"},
    {"bird_height", REAL(bird_height, 8, 256), .help = "Of its hit box"},
    {"flap_speed", REAL(flap_speed, 0, 50), .help = "Upward, in a tick with a flap"},
    {"gravity", REAL(gravity, 0, 10), .help = "Added to its speed in any other tick"},
    {"max_fall_speed", REAL(max_fall_speed, 0, 50), .help = "The fastest that it falls"},
    {"wing_every", INT(wing_every, 1, 600), .help = "The wing is up in one tick of this many"},
    {"grace_ticks", INT(grace_ticks, 0, 600),
     .help = "How long sets break harmlessly after it has left the field"},
    {0},
};

static const mq_key pipe_keys[] = {
    {"pipe_width", REAL(pipe_width, 8, 256), .help = "Of each pipe"},
    {"gap", REAL(gap, 8, MQ_FIELD_HEIGHT), .help = "Between a set's two pipes"},
    {"pipe_every", INT(pipe_every, 20, 6000), .help = "Ticks from one set to the next"},
    {"pipe_speed", REAL(pipe_speed, 0.5, 50), .help = "At timescale 1"},
    {"max_steel_climb", REAL(max_steel_climb, 0, MQ_FIELD_HEIGHT),
     .help = "The greatest random climb to or from a steel set"},
    {"flame_every", INT(flame_every, 1, 6000), .help = "Ticks from one burst to the next"},
    {"flame_ticks", INT(flame_ticks, 0, 6000), .help = "How long a burst lasts"},
    {"flame_reach", REAL(flame_reach, 0, 256), .help = "From each lip"},
    {0},
};

static const mq_key weapon_keys[] = {
    {"weapon_size", REAL(weapon_size, 8, 128), .help = "The side of its hit box"},
    {"weapon_min_y", INT(weapon_min_y, 0, MQ_FIELD_HEIGHT), .help = "The highest that one enters"},
    {"weapon_max_y", INT(weapon_max_y, 0, MQ_FIELD_HEIGHT), .help = "The lowest that one enters"},
    {"shot_speed", REAL(shot_speed, 0.5, 50), .help = "At any timescale"},
    {"rock_range", REAL(range[FLAP_ROCK], 0, MQ_FIELD_WIDTH), .help = "How far a rock flies"},
    {"bomb_range", REAL(range[FLAP_BOMB], 0, MQ_FIELD_WIDTH), .help = "How far a bomb flies"},
    {0},
};

static const mq_key pace_keys[] = {
    {"max_timescale", INT(max_timescale, 1, 9), .help = "The top timescale"},
    {"timescale_factor", REAL(timescale_factor, 1, 4),
     .help = "What each step multiplies the course's speed by"},
    {"level_up_ticks", INT(level_up_ticks, 1, 600), .help = "The wait between levels"},
    {0},
};

static const mq_key hazard_keys[] = {
    {"sway", REAL(hazards.sway, 0, 100), .fallback = "48",
     .help = "How far a bamboo gap moves each way"},
    {"bite", REAL(hazards.bite, 0, 100), .fallback = "26",
     .help = "How far each stone jaw moves each way"},
    {"wave_rate", REAL(hazards.wave_rate, 0, 10), .fallback = "0.7",
     .help = "Degrees of a sway for each unit of the course; jaws are twice as quick"},
    {"ice_width", REAL(hazards.ice_width, 64, 256), .fallback = "170", .help = "Of an ice tunnel"},
    {"slide", REAL(hazards.slide, 0, 300), .fallback = "150", .help = "How far a neon gap slides"},
    {"slide_from", REAL(hazards.slide_from, 1, MQ_FIELD_WIDTH), .fallback = "600",
     .help = "The x where it starts to"},
    {"slide_to", REAL(hazards.slide_to, 0, MQ_FIELD_WIDTH), .fallback = "440",
     .help = "The x where it is in place"},
    {"wind", REAL(hazards.wind, 0, 0.9), .fallback = "0.5",
     .help = "The share of gravity that a draft adds or takes"},
    {"bat_width", REAL(hazards.bat_width, 8, 128), .fallback = "44", .help = "Of its hit box"},
    {"bat_height", REAL(hazards.bat_height, 8, 128), .fallback = "24", .help = "Of its hit box"},
    {"bat_pace", REAL(hazards.bat_pace, 1, 2), .fallback = "1.4",
     .help = "Its speed, as a multiple of the course's"},
    {0},
};

#define RAMP_PARTS(low, high)                                                   \
    {                                                                           \
        {"first", MQ_KEY_REAL(FlapRamp, first), .min = (low), .max = (high)},   \
            {"step", MQ_KEY_REAL(FlapRamp, step), .min = -100, .max = 100},     \
            {"last", MQ_KEY_REAL(FlapRamp, last), .min = (low), .max = (high)}, \
        {                                                                       \
            0                                                                   \
        }                                                                       \
    }
static const mq_key speed_parts[] = RAMP_PARTS(0.5, 20);
static const mq_key length_parts[] = RAMP_PARTS(0, 350);

static const mq_key arcade_keys[] = {
    {"lives", INT(arcade.lives, 1, 99), .fallback = "3", .help = "At the start"},
    {"max_lives", INT(arcade.max_lives, 1, 99), .fallback = "4",
     .help = "Each border gives one, up to this many"},
    {"sets_per_country", INT(arcade.sets_per_country, 1, 1000), .fallback = "24",
     .help = "Between two borders"},
    {"spacing", REAL(arcade.spacing, 200, 1000), .fallback = "380",
     .help = "From one set to the next, at any speed"},
    {"journey_speed", MQ_KEY_TUPLE(FlapFigures, arcade.speed, speed_parts),
     .fallback = "3, 0.006, 14",
     .help = "At timescale 1: at first, its change with each set, and at last"},
    {"journey_gap", MQ_KEY_TUPLE(FlapFigures, arcade.gap, length_parts),
     .fallback = "220, -0.26, 140", .help = "Between a set's two pipes, likewise"},
    {"journey_climb", MQ_KEY_TUPLE(FlapFigures, arcade.climb, length_parts),
     .fallback = "130, 0.3, 280", .help = "The most from one gap up or down to the next, likewise"},
    {"gear_step", REAL(arcade.gear_step, 0, 1), .fallback = "0.25",
     .help = "The share of that speed that each step of the timescale adds"},
    {"steel_gap", REAL(arcade.steel_gap, 0, 200), .fallback = "44",
     .help = "Added to a steel set's gap"},
    {"gold_depth", REAL(arcade.gold_depth, 1, 200), .fallback = "26",
     .help = "Of the band along a gilded lip"},
    {"max_streak", INT(arcade.max_streak, 0, 99), .fallback = "9",
     .help = "A set is worth the timescale times one more than the streak"},
    {"kill_points", INT(arcade.kill_points, 1, 100), .fallback = "3",
     .help = "How many sets a kill is worth"},
    {"throw_speed", REAL(arcade.throw_speed, 0.5, 50), .fallback = "13", .help = "Of a shot"},
    {"throw_range", REAL(arcade.throw_range, 0, MQ_FIELD_WIDTH), .fallback = "460",
     .help = "Of a shot"},
    {"detour", REAL(arcade.detour, 0, 140), .fallback = "90",
     .help = "From the straight way to a weapon, and at most to a bat"},
    {0},
};

/* Hits are judged once a tick, so no tick may carry one box clean past another. */
static void check_top_speed(mq_checker *checker, const FlapFigures *figures, const void *value,
                            double top_speed, double shot_speed)
{
    double limit = MQ_MIN(figures->bird_width + MQ_MIN(figures->pipe_width, figures->weapon_size),
                          figures->pipe_width + figures->weapon_size - shot_speed);
    mq_number_text texts[] = {mq_real_text(top_speed, 2), mq_real_text(limit, 2)};
    if (top_speed >= limit)
        mq_reject(checker, value,
                  "at the top timescale the course moves %s a tick; from %s on, things would pass "
                  "through each other",
                  texts[0].text, texts[1].text);
}

static void check_figures(void *bound, const void *context, mq_checker *checker)
{
    const mq_content *content = context;
    const FlapFigures *figures = bound;
    const FlapArcadeFigures *arcade = &figures->arcade;
    if (figures->weapon_min_y > figures->weapon_max_y)
        mq_reject(checker, &figures->weapon_max_y, "weapon_max_y is less than weapon_min_y");
    if (content->version >= 2 && figures->hazards.slide_from <= figures->hazards.slide_to)
        mq_reject(checker, &figures->hazards.slide_from, "slide_from must be more than slide_to");

    check_top_speed(checker, figures, &figures->pipe_speed,
                    flap_scroll_speed(figures, figures->max_timescale), figures->shot_speed);
    if (flap_mode(content) == FLAP_ARCADE)
        check_top_speed(checker, figures, &arcade->speed,
                        MQ_MAX(arcade->speed.first, arcade->speed.last) *
                            (1 + arcade->gear_step * (figures->max_timescale - 1)),
                        arcade->throw_speed);
}

static const mq_section figures_sections[] = {
    {"bird", bird_keys, .help = "The bird"},
    {"pipes", pipe_keys, .help = "The sets of pipes"},
    {"weapons", weapon_keys, .help = "Rocks and bombs"},
    {"pace", pace_keys, .help = "The timescale, and the wait between levels"},
    {"hazards", hazard_keys, .since = 2, .help = "Sets that move, wind and bats"},
    {"arcade", arcade_keys, .since = 2, .help = "The arcade mode"},
    {0},
};

const mq_schema flap_figures_schema = {figures_sections, sizeof(FlapFigures), check_figures};
