/* The keys of Wave's settings and of rules.pinfo. */
#include "tick.h"

const char *const wave_modes[] = {"classic", "endless", "arcade", NULL};
const char *const wave_difficulties[] = {"easy", "medium", "hard", NULL};

static const int mode_since[WAVE_MODES] = {[WAVE_ARCADE] = 2};

static const mq_key settings_keys[] = {
    {"mode", MQ_KEY_CHOICE(WaveSettings, mode, wave_modes), .fallback = "classic",
     .choice_since = mode_since,
     .help = "Endless generates levels that keep getting harder; arcade is played for points"},
    {"difficulty", MQ_KEY_CHOICE(WaveSettings, difficulty, wave_difficulties), .fallback = "easy",
     .help = "Speeds up the ship and every enemy, and raises the rewards"},
    {"cheat", MQ_KEY_BOOL(WaveSettings, cheat), .fallback = "no",
     .help = "The ship takes no damage; the run is assisted and pays nothing"},
    {0},
};

static const mq_section settings_sections[] = {{"settings", settings_keys}, {0}};
const mq_schema wave_settings_schema = {settings_sections, sizeof(WaveSettings)};

#define REAL(member, low, high) MQ_KEY_REAL(WaveFigures, member), .min = (low), .max = (high)
#define INT(member, low, high) MQ_KEY_INT(WaveFigures, member), .min = (low), .max = (high)
#define SPEED(member) REAL(member, 0, 200)
#define DAMAGE(kind) INT(enemy_damage[kind], 0, 1000)
#define WEIGHT(kind) INT(powerup_weight[kind], 0, 1e6), .help = "Its share of random power-ups"
#define PACE(level) REAL(pace[level], 0.1, 4), .help = "Multiplies every speed"
#define BONUS(level) INT(bonus[level], 0, 1000), .help = "Points for each level cleared"
#define COINS(level) INT(coins[level], 0, 1e6), .help = "Paid for any run, beside its score's"
#define GROWTH(member) MQ_KEY_TUPLE(WaveFigures, member, wave_growth_parts)

static const mq_key ship_keys[] = {
    {"radius", REAL(radius, 8, 40), .help = "Of the ship and of every enemy"},
    {"ship_speed", SPEED(ship_speed), .help = "In any of the eight directions"},
    {"max_hp", INT(max_hp, 1, 9999), .help = "At the start, and the cap"},
    {"shove", REAL(shove, 0, 800), .help = "How far a hit throws the ship"},
    {"shove_ticks", INT(shove_ticks, 1, 600), .help = "How long that takes"},
    {0},
};

static const mq_key enemy_keys[] = {
    {"bouncer_speed", SPEED(enemy_speed[WAVE_BOUNCER]), .help = "On easy"},
    {"ghost_speed", SPEED(enemy_speed[WAVE_GHOST]), .help = "On easy"},
    {"tracker_speed", SPEED(enemy_speed[WAVE_TRACKER]), .help = "On easy"},
    {"stalker_speed", SPEED(enemy_speed[WAVE_STALKER]), .help = "On easy"},
    {"bouncer_damage", DAMAGE(WAVE_BOUNCER), .help = "Once for each contact"},
    {"ghost_damage", DAMAGE(WAVE_GHOST), .help = "Once for each contact"},
    {"tracker_damage", DAMAGE(WAVE_TRACKER), .help = "As it vanishes"},
    {"stalker_damage", DAMAGE(WAVE_STALKER), .help = "In every tick of contact"},
    {"stalker_spacing", REAL(stalker_spacing, 0, 512), .help = "Nearer than this, they veer apart"},
    {"marker_seconds", REAL(marker_seconds, 0, 10), .help = "The warning before one appears"},
    {0},
};

static const mq_key powerup_keys[] = {
    {"powerup_radius", REAL(powerup_radius, 4, 64), .help = "Of its token"},
    {"powerup_seconds", REAL(powerup_seconds, 0.1, 3600), .help = "How long a token waits"},
    {"powerup_jitter", REAL(powerup_jitter, 0, 90),
     .help = "The percentage by which the wait for the next one varies"},
    {"freeze_seconds", REAL(freeze_seconds, 0, 3600), .help = "How long no enemy moves"},
    {"invincibility_seconds", REAL(invincibility_seconds, 0, 3600),
     .help = "How long nothing hurts"},
    {"large_health", INT(large_health, 0, 9999), .help = "The HP that it gives"},
    {"health", INT(health, 0, 9999), .help = "The HP that it gives"},
    {"freeze_weight", WEIGHT(WAVE_FREEZE)},
    {"large_health_weight", WEIGHT(WAVE_LARGE_HEALTH)},
    {"invincibility_weight", WEIGHT(WAVE_INVINCIBILITY)},
    {"destroy_weight", WEIGHT(WAVE_DESTROY)},
    {"health_weight", WEIGHT(WAVE_HEALTH)},
    {0},
};

static const mq_key difficulty_keys[] = {
    {"easy_speed", PACE(WAVE_EASY)},
    {"medium_speed", PACE(WAVE_MEDIUM)},
    {"hard_speed", PACE(WAVE_HARD)},
    {"easy_bonus", BONUS(WAVE_EASY)},
    {"medium_bonus", BONUS(WAVE_MEDIUM)},
    {"hard_bonus", BONUS(WAVE_HARD)},
    {"easy_coins", COINS(WAVE_EASY)},
    {"medium_coins", COINS(WAVE_MEDIUM)},
    {"hard_coins", COINS(WAVE_HARD)},
    {"score_per_coin", INT(score_per_coin, 1, 1000), .help = "The points that pay one more coin"},
    {0},
};

const mq_key wave_growth_parts[] = {
    {"first", MQ_KEY_REAL(WaveGrowth, first), .max = 100},
    {"more", MQ_KEY_REAL(WaveGrowth, more), .max = 100},
    {0},
};

static const mq_key endless_keys[] = {
    {"endless_seconds", REAL(endless_seconds, 1, 3600), .help = "Of each level"},
    {"endless_powerup_every", REAL(endless_powerup_every, 0, 3600), .help = "Seconds; 0 for none"},
    {"endless_obstacles", GROWTH(endless_obstacles), .help = "As many of them as fit"},
    {"endless_bouncers", GROWTH(endless_enemies[WAVE_BOUNCER]), .help = "How many come"},
    {"endless_ghosts", GROWTH(endless_enemies[WAVE_GHOST]), .help = "How many come"},
    {"endless_trackers", GROWTH(endless_enemies[WAVE_TRACKER]), .help = "How many come"},
    {"endless_stalkers", GROWTH(endless_enemies[WAVE_STALKER]), .help = "How many come"},
    {"endless_damage", GROWTH(endless_damage), .help = "Multiplies all damage, rounded down"},
    {0},
};

static const mq_key arcade_keys[] = {
    {"core", REAL(arcade.core, 1, 40), .fallback = "9",
     .help = "The radius within which the ship is hit"},
    {"hit_damage", INT(arcade.hit_damage, 1, 1000), .fallback = "25", .help = "Of any hit"},
    {"mercy_ticks", INT(arcade.mercy_ticks, 0, 600), .fallback = "100",
     .help = "After a hit, in which nothing touches the ship"},
    {"grace_ticks", INT(arcade.grace_ticks, 0, 600), .fallback = "24",
     .help = "For which a newcomer is harmless"},
    {"graze_range", REAL(arcade.graze_range, 1, 200), .fallback = "46",
     .help = "How near a graze is, from edge to core"},
    {"graze_points", INT(arcade.graze_points, 0, 1000), .fallback = "5",
     .help = "Before the multiplier"},
    {"regraze_ticks", INT(arcade.regraze_ticks, 1, 3600), .fallback = "180",
     .help = "Before the same enemy counts again"},
    {"step_grazes", INT(arcade.step_grazes, 0, 1000), .fallback = "3",
     .help = "The multiplier's next step takes this many grazes, plus the multiplier"},
    {"fade_ticks", INT(arcade.fade_ticks, 1, 3600), .fallback = "180",
     .help = "With no graze, after which it falls a step"},
    {"dash_grazes", INT(arcade.dash_grazes, 1, 1000), .fallback = "15",
     .help = "That charge one dash"},
    {"dashes", INT(arcade.dashes, 1, 4), .fallback = "2",
     .help = "That the ship can hold; it starts with one"},
    {"dash_ticks", INT(arcade.dash_ticks, 1, 60), .fallback = "11", .help = "How long one lasts"},
    {"dash_speed", REAL(arcade.dash_speed, 1, 4), .fallback = "3.2",
     .help = "Multiplies the ship's speed"},
    {"blast_radius", REAL(arcade.blast_radius, 1, 1024), .fallback = "180",
     .help = "Of a gate or a mine"},
    {"rush", REAL(arcade.rush, 0, 100), .fallback = "6",
     .help = "The percentage of speed that flocks gain in a sector"},
    {"bonus_factor", INT(arcade.bonus_factor, 0, 1000), .fallback = "10",
     .help = "A sector's bonus is this, times the difficulty's, times the multiplier"},
    {"choice_seconds", REAL(arcade.choice_seconds, 1, 600), .fallback = "10",
     .help = "For leaving a cleared sector"},
    {"repeat_from", INT(arcade.repeat_from, 1, 256), .fallback = "6",
     .help = "The sector that follows the last"},
    {0},
};

static void check_figures(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    const WaveFigures *figures = bound;
    for (int kind = 0; kind < WAVE_POWERUP_KINDS; kind++) {
        if (figures->powerup_weight[kind] > 0)
            return;
    }
    mq_reject(checker, &figures->powerup_weight[0], "some power-up must have a weight above 0");
}

static const mq_section figures_sections[] = {
    {"ship", ship_keys, .help = "The ship"},
    {"enemies", enemy_keys, .help = "The swarm"},
    {"powerups", powerup_keys, .help = "The power-ups"},
    {"difficulties", difficulty_keys, .help = "Speeds and rewards"},
    {"endless", endless_keys, .help = "Pairs are (in the first level, more in each after it)"},
    {"arcade", arcade_keys, .help = "Grazing, dashing and blasts", .since = 2},
    {0},
};

const mq_schema wave_figures_schema = {figures_sections, sizeof(WaveFigures), check_figures};
