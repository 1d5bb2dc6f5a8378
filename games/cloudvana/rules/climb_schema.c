/* The schema of climb.pinfo. */
#include "content.h"

#include "marquee/base/names.h"

static const char *const role_names[] = {"trail", "prize", "peg", "net", "gate", "post", NULL};

#define RAMP_PARTS(name, low, high)                                       \
    static const mq_key name[] = {                                        \
        {"first", MQ_KEY_REAL(Ramp, first), .min = (low), .max = (high)}, \
        {"last", MQ_KEY_REAL(Ramp, last), .min = (low), .max = (high)},   \
        {0}}

RAMP_PARTS(amount_parts, 1, 1000);
RAMP_PARTS(scale_parts, 10, 150);
RAMP_PARTS(sway_parts, -1000, 100);
RAMP_PARTS(seconds_parts, 1, 60);
RAMP_PARTS(count_parts, 0, 4);

#define COUNT(member, low, high) MQ_KEY_INT(ClimbPlan, member), .min = (low), .max = (high)

static const mq_key climb_keys[] = {
    {"lives", COUNT(lives, 1, 9), .help = "At the start. A miss costs one, and a floor gives one"},
    {"most_lives", COUNT(most_lives, 1, 9), .help = "The most that can be held"},
    {"most_seconds", MQ_KEY_REAL(ClimbPlan, most_seconds), .min = 1, .max = 600,
     .help = "The most that the clock can hold"},
    {"points_a_gb", MQ_KEY_REAL(ClimbPlan, points_a_gb), .min = 1, .max = 1000,
     .help = "Before banks and the streak multiply them"},
    {"most_banks", COUNT(most_banks, 0, 99), .help = "The bounces of one file that count"},
    {"streak_step", COUNT(streak_step, 1, 99),
     .help = "Uploads in a row for each step of the multiplier"},
    {"most_multiplier", COUNT(most_multiplier, 1, 99),
     .help = "Where the streak's multiplier stops"},
    {"shield_streak", COUNT(shield_streak, 1, 99), .help = "Uploads in a row for each shield"},
    {"most_shields", COUNT(most_shields, 1, 99), .help = "Of each kind"},
    {"skies", MQ_KEY_LIST(ClimbPlan, skies, MQ_TYPE_CHOICE), .choices = cloudvana_theme_names,
     .min_count = 1, .max_count = 64, .help = "The themes, from the ground up"},
    {"floors_a_sky", COUNT(floors_a_sky, 2, 99), .help = "The last of each is a jackpot of pegs"},
    {"summit", COUNT(summit, 2, 999), .help = "The floor of the second figure in each pair below"},
    {"target_gb", MQ_KEY_TUPLE(ClimbPlan, target_gb, amount_parts), .help = "That clear a floor"},
    {"bonus", MQ_KEY_TUPLE(ClimbPlan, bonus, seconds_parts),
     .help = "Seconds for clearing it. This one goes on falling above the summit"},
    {"cloud_scale", MQ_KEY_TUPLE(ClimbPlan, cloud_scale, scale_parts), .help = "In percent"},
    {"sway", MQ_KEY_TUPLE(ClimbPlan, sway, sway_parts),
     .help = "How far the cloud moves to each side, once this is over zero"},
    {"beat", MQ_KEY_TUPLE(ClimbPlan, beat, seconds_parts),
     .help = "Seconds between the moments at which the straight shot is sure to be open"},
    {"gates", MQ_KEY_TUPLE(ClimbPlan, gates, count_parts), .help = "Hazards across the field"},
    {"posts", MQ_KEY_TUPLE(ClimbPlan, posts, count_parts), .help = "Obstacles beside the routes"},
    {"guide", MQ_KEY_TUPLE(ClimbPlan, guide, amount_parts),
     .help = "The length of the dotted line"},
    {0}};

static const mq_key feature_keys[] = {
    {"floor", MQ_KEY_INT(Feature, floor), .min = 1, .max = 999, .help = "Where it first appears"},
    {"obstacle", MQ_KEY_TEXT(Feature, id), .help = "Its id in obstacles.pinfo"},
    {"role", MQ_KEY_CHOICE(Feature, role, role_names), .help = "How it is laid out"},
    {"length", MQ_KEY_REAL(Feature, length), .fallback = "0", .max = 1000,
     .help = "Of its beam, shock, jet, wall or wind"},
    {"range", MQ_KEY_REAL(Feature, range), .fallback = "0", .max = 200,
     .help = "Of a hunter or a magnet"},
    {"hint", MQ_KEY_TEXT(Feature, hint), .help = "Shown on that floor"},
    {0}};

/* The ids are looked up only for a climb, so that an obstacles.pinfo without them still serves the
 * campaigns and custom levels. */
static void check_climb(void *bound, const void *context, mq_checker *checker)
{
    ClimbPlan *plan = bound;
    const mq_content *content = context;
    if (!is_climb(content))
        return;
    const mq_vocabulary *ids = mq_vocabulary_find(&content->vocabularies, "obstacle");
    MQ_EACH (Feature, feature, plan->features) {
        feature->kind = mq_names_find(ids->words, mq_str_from(feature->id));
        if (feature->kind < 0)
            mq_reject(checker, &feature->id, "obstacles.pinfo has no '%.48s'", feature->id);
    }
}

static const mq_section sections[] = {{"climb", climb_keys, .help = "The arcade mode's figures"},
                                      {"feature", feature_keys,
                                       MQ_REPEATS(ClimbPlan, features, MAX_OBSTACLE_KINDS),
                                       .help = "Something that floors are made of"},
                                      {0}};

const mq_schema cloudvana_climb_schema = {
    .sections = sections, .size = sizeof(ClimbPlan), .check = check_climb};
