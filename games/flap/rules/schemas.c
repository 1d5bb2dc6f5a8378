/* The keys of ShadowFlap's settings, figures and levels. */
#include "parts.h"

#include "marquee/base/number.h"

const char *const flap_pipe_kinds[] = {"plastic", "steel", NULL};
const char *const flap_weapon_kinds[] = {"rock", "bomb", NULL};
static const char *const modes[] = {"classic", "endless", NULL};
static const char *const themes[] = {"dusk", "foundry", NULL};

static const mq_key settings_keys[] = {
    {"mode", MQ_KEY_CHOICE(FlapSettings, mode, modes), .fallback = "classic",
     .help = "Endless is the last level with no winning score"},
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

static void check_figures(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    const FlapFigures *figures = bound;
    if (figures->weapon_min_y > figures->weapon_max_y)
        mq_reject(checker, &figures->weapon_max_y, "weapon_max_y is less than weapon_min_y");

    /* Hits are judged once a tick, so no tick may carry one box clean past another. */
    double top_speed = flap_scroll_speed(figures, figures->max_timescale);
    double limit = MQ_MIN(figures->bird_width + MQ_MIN(figures->pipe_width, figures->weapon_size),
                          figures->pipe_width + figures->weapon_size - figures->shot_speed);
    mq_number_text texts[] = {mq_real_text(top_speed, 2), mq_real_text(limit, 2)};
    if (top_speed >= limit)
        mq_reject(checker, &figures->pipe_speed,
                  "at the top timescale the course moves %s a tick; from %s on, things would pass "
                  "through each other",
                  texts[0].text, texts[1].text);
}

static const mq_section figures_sections[] = {
    {"bird", bird_keys, .help = "The bird"},
    {"pipes", pipe_keys, .help = "The sets of pipes"},
    {"weapons", weapon_keys, .help = "Rocks and bombs"},
    {"pace", pace_keys, .help = "The timescale, and the wait between levels"},
    {0},
};

const mq_schema flap_figures_schema = {figures_sections, sizeof(FlapFigures), check_figures};

static const mq_key range_parts[] = {
    {"low", MQ_KEY_INT(FlapRange, low), .max = MQ_FIELD_HEIGHT},
    {"high", MQ_KEY_INT(FlapRange, high), .max = MQ_FIELD_HEIGHT},
    {0},
};

static const mq_key level_keys[] = {
    MQ_LEVEL_KEYS(FlapLevel),
    {"lives", MQ_KEY_INT(FlapLevel, lives), .min = 1, .max = 99, .fallback = "3",
     .help = "Lives at the start"},
    {"goal", MQ_KEY_INT(FlapLevel, goal), .min = 1, .max = 1e6, .fallback = "10",
     .help = "The points that finish the level"},
    {"gaps", MQ_KEY_LIST(FlapLevel, gaps, MQ_TYPE_REAL), .max = MQ_FIELD_HEIGHT, .min_count = 1,
     .fallback = "100, 300, 500", .help = "Where a random set's gap may start"},
    {"gap_range", MQ_KEY_TUPLE(FlapLevel, gap_range, range_parts),
     MQ_GIVEN(FlapLevel, has_gap_range), .help = "In place of gaps: anywhere from low to high"},
    {"steel", MQ_KEY_REAL(FlapLevel, steel), .max = 100, .fallback = "0",
     .help = "The percentage of random sets that are steel"},
    {"weapons", MQ_KEY_LIST(FlapLevel, weapons, MQ_TYPE_CHOICE), .choices = flap_weapon_kinds,
     .optional = true, .help = "One of these follows each random set"},
    {"theme", MQ_KEY_CHOICE(FlapLevel, theme, themes), .fallback = "dusk",
     .help = "The background, the bird and the music"},
    {0},
};

static const mq_key set_keys[] = {
    {"gap_top", MQ_KEY_REAL(FlapSet, gap_top), .max = MQ_FIELD_HEIGHT, .fallback = "300",
     .role = MQ_ROLE_Y, .help = "Where the gap starts"},
    {"kind", MQ_KEY_CHOICE(FlapSet, kind, flap_pipe_kinds), .fallback = "plastic",
     .role = MQ_ROLE_KIND, .help = "Steel shoots flames, and only a bomb destroys it"},
    {"weapon", MQ_KEY_CHOICE(FlapSet, weapon, flap_weapon_kinds), MQ_GIVEN(FlapSet, has_weapon),
     .help = "The weapon that follows the set; none if missing"},
    {"weapon_y", MQ_KEY_REAL(FlapSet, weapon_y), .max = MQ_FIELD_HEIGHT,
     MQ_GIVEN(FlapSet, has_weapon_y), .help = "Where that weapon enters; random if missing"},
    {0},
};

static void check_gap_top(mq_checker *checker, const void *value, double gap_top,
                          const FlapFigures *figures)
{
    /* The gap may run off the bottom, so long as the bird's centre fits in it on the field. */
    double lowest = MQ_FIELD_HEIGHT - figures->bird_height;
    mq_number_text text = mq_real_text(lowest, 2);
    if (gap_top > lowest)
        mq_reject(checker, value, "a gap must start at %s or above, or the bird cannot fit",
                  text.text);
}

static void check_level(void *bound, const void *context, mq_checker *checker)
{
    const FlapLevel *level = bound;
    const FlapFigures *figures = ((const mq_content *)context)->figures;
    if (level->gap_range.low > level->gap_range.high)
        mq_reject(checker, &level->gap_range, "gap_range goes from low to high");
    check_gap_top(checker, &level->gap_range, level->gap_range.high, figures);
    MQ_EACH (const double, gap_top, level->gaps)
        check_gap_top(checker, gap_top, *gap_top, figures);
    MQ_EACH (const FlapSet, set, level->sets)
        check_gap_top(checker, &set->gap_top, set->gap_top, figures);
}

static const mq_section level_sections[] = {
    {"level", level_keys, .help = "The level as a whole"},
    {"pipe", set_keys, MQ_REPEATS(FlapLevel, sets, FLAP_MAX_LAID_PIPES),
     .help = "A set laid out by hand; these come first, in order"},
    {0},
};

const mq_schema flap_level_schema = {level_sections, sizeof(FlapLevel), check_level};
