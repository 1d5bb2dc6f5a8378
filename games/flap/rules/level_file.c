/* The keys of ShadowFlap's levels and countries. */
#include "content.h"

#include "marquee/base/number.h"

const char *const flap_pipe_kinds[] = {"plastic", "steel", "bamboo", "stone", "ice", "neon", NULL};
const char *const flap_weapon_kinds[] = {"rock", "bomb", NULL};
const char *const flap_airs[] = {"calm", "updraft", "downdraft", "dark", "mirror", NULL};
const char *const flap_themes[] = {"dusk",   "foundry", "marsh", "coast", "cavern", "desert",
                                   "forest", "glacier", "city",  "lake",  NULL};
static const int kind_since[FLAP_PIPE_KINDS] = {[FLAP_BAMBOO] = 2, 2, 2, 2};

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
    {"theme", MQ_KEY_CHOICE(FlapLevel, theme, flap_themes), .fallback = "dusk",
     .help = "The background, the bird and the music"},
    {0},
};

static const mq_key set_keys[] = {
    {"gap_top", MQ_KEY_REAL(FlapSet, gap_top), .max = MQ_FIELD_HEIGHT, .fallback = "300",
     .role = MQ_ROLE_Y, .help = "Where the gap starts"},
    {"kind", MQ_KEY_CHOICE(FlapSet, kind, flap_pipe_kinds), .fallback = "plastic",
     .role = MQ_ROLE_KIND, .choice_since = kind_since,
     .help = "Steel flames, bamboo sways, stone bites, ice is long, neon slides"},
    {"weapon", MQ_KEY_CHOICE(FlapSet, weapon, flap_weapon_kinds), MQ_GIVEN(FlapSet, has_weapon),
     .help = "The weapon that follows the set; none if missing"},
    {"weapon_y", MQ_KEY_REAL(FlapSet, weapon_y), .max = MQ_FIELD_HEIGHT,
     MQ_GIVEN(FlapSet, has_weapon_y), .help = "Where that weapon enters; random if missing"},
    {"bat_y", MQ_KEY_REAL(FlapSet, bat_y), .max = MQ_FIELD_HEIGHT, MQ_GIVEN(FlapSet, has_bat),
     .since = 2, .help = "Where a bat flies, after the set; none if missing"},
    {"air", MQ_KEY_CHOICE(FlapSet, air, flap_airs), .fallback = "calm", .since = 2,
     .help = "On the way to the next set. In a mirror the bird falls up"},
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

static const mq_key country_keys[] = {
    {"name", MQ_KEY_TEXT(FlapCountry, name), .help = "Shown at its border"},
    {"hint", MQ_KEY_TEXT(FlapCountry, hint), .help = "What to beware of, in a few words"},
    {"theme", MQ_KEY_CHOICE(FlapCountry, theme, flap_themes), .help = "As a level's"},
    {"kinds", MQ_KEY_LIST(FlapCountry, kinds, MQ_TYPE_CHOICE), .choices = flap_pipe_kinds,
     .min_count = 1, .fallback = "plastic", .help = "Each set is one of these"},
    {"airs", MQ_KEY_LIST(FlapCountry, airs, MQ_TYPE_CHOICE), .choices = flap_airs, .min_count = 1,
     .fallback = "calm", .help = "One of these follows each set"},
    {"weapons", MQ_KEY_REAL(FlapCountry, weapons), .max = 100, .fallback = "20",
     .help = "The percentage of sets that a weapon follows"},
    {"bats", MQ_KEY_REAL(FlapCountry, bats), .max = 100, .fallback = "0",
     .help = "The percentage of the other sets that a bat follows"},
    {0},
};

static const mq_section country_sections[] = {
    {"country", country_keys, MQ_REPEATS(FlapCountries, all, 256), .min_count = 1,
     .help = "The arcade mode flies through these in order, and then round again"},
    {0},
};

const mq_schema flap_countries_schema = {.sections = country_sections,
                                         .size = sizeof(FlapCountries)};
