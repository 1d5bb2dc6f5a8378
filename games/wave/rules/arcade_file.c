/* The keys of arcade.pinfo. */
#include "tick.h"

const char *const wave_upgrade_kinds[] = {"repair", "bounty", "blast",  "wings", "battery",
                                          "engine", "frost",  "memory", "lance", NULL};
static const char *const entrances[] = {"corner", "edge", "open", "wall", NULL};

#define REAL(owner, member, low, high) \
#member, MQ_KEY_REAL(owner, member), .min = (low), .max = (high)
#define INT(owner, member, low, high) \
#member, MQ_KEY_INT(owner, member), .min = (low), .max = (high)
#define ENEMY(owner) "id", MQ_KEY_CHOICE(owner, kind, wave_enemy_kinds), .help = "A kind of enemy"

static const mq_key breed_keys[] = {
    {ENEMY(WaveBreed)},
    {REAL(WaveBreed, speed, 0, 40), .fallback = "0", .help = "On easy"},
    {REAL(WaveBreed, radius, 8, 80), .fallback = "18", .help = "Of its body, a post or a beam"},
    {REAL(WaveBreed, turn, 0, 45), .fallback = "0",
     .help = "Degrees a tick that it weaves or spins, or the percentage by which it steers"},
    {REAL(WaveBreed, reach, 0, 512), .fallback = "0",
     .help = "Half of a gate or a beam, the range of a well, or how far ahead a hunter aims"},
    {REAL(WaveBreed, strength, 0, 40), .fallback = "0", .help = "Of a well's pull at its centre"},
    {INT(WaveBreed, damage, 0, 1000), .fallback = "1", .help = "Outside the arcade's rules"},
    {INT(WaveBreed, points, 0, 100000), .fallback = "10",
     .help = "Times its place in the haul, unless it is a boss"},
    {INT(WaveBreed, hull, 1, 100), .fallback = "1", .help = "The blasts that destroy it"},
    {INT(WaveBreed, most, 1, WAVE_MAX_ITEMS), .fallback = "24", .help = "In a sector at once"},
    {INT(WaveBreed, rest_ticks, 1, 3600), .fallback = "7",
     .help = "Between two of a file, two lunges, or two broods"},
    {INT(WaveBreed, aim_ticks, 0, 600), .fallback = "0", .help = "The warning before a lunge"},
    {INT(WaveBreed, lunge_ticks, 0, 600), .fallback = "0", .help = "How long a lunge lasts"},
    {INT(WaveBreed, brood, 0, 32), .fallback = "0",
     .help = "The drones that a boss lays, or that any other leaves when it is destroyed"},
    {0},
};

static const mq_key upgrade_keys[] = {
    {"id", MQ_KEY_CHOICE(WaveUpgrade, kind, wave_upgrade_kinds), .help = "What it improves"},
    {"name", MQ_KEY_TEXT(WaveUpgrade, name), .help = "On its bay"},
    {"text", MQ_KEY_TEXT(WaveUpgrade, text), .help = "A few words under that"},
    {REAL(WaveUpgrade, amount, 0, 1000), .help = "Of each: HP, dashes, ticks or a percentage"},
    {INT(WaveUpgrade, most, 0, 1000), .help = "That a ship can have"},
    {0},
};

static const mq_key sector_keys[] = {
    {"name", MQ_KEY_TEXT(WaveSector, name), .help = "Shown as it starts"},
    {"hint", MQ_KEY_TEXT(WaveSector, hint), .help = "A line on what is new in it"},
    {REAL(WaveSector, seconds, 1, 600), .fallback = "36", .help = "How long it lasts"},
    {INT(WaveSector, obstacles, 0, 32), .fallback = "0", .help = "As many of them as fit"},
    {"color", MQ_KEY_COLOR(WaveSector, color), .help = "Of its walls and its grid"},
    {"dark", MQ_KEY_BOOL(WaveSector, dark), .fallback = "no", .help = "Only the near is lit"},
    {"boss", MQ_KEY_BOOL(WaveSector, boss), .fallback = "no",
     .help = "Of the earlier streams, only those that are certain come"},
    {0},
};

static const mq_key stream_keys[] = {
    {ENEMY(WaveStream)},
    {INT(WaveStream, sector, 1, 256), .help = "In which it first comes"},
    {REAL(WaveStream, chance, 0, 100), .fallback = "0",
     .help = "The percentage of later sectors in which it comes again"},
    {"from", MQ_KEY_CHOICE(WaveStream, from, entrances), .fallback = "edge",
     .help = "Where; a wall is a whole rank, with a gap"},
    {REAL(WaveStream, first, 0, 600), .fallback = "2", .help = "The second at which it starts"},
    {REAL(WaveStream, every, 0.5, 600), .fallback = "600", .help = "Seconds between arrivals"},
    {"count", MQ_KEY_TUPLE(WaveStream, count, wave_growth_parts), .fallback = "(1, 0)",
     .help = "How many come in a file: (in sector 1, more in each after it)"},
    {0},
};

static void check_arcade(void *bound, const void *context, mq_checker *checker)
{
    if (((const mq_content *)context)->version < 2)
        return;
    WaveArcadeFile *arcade = bound;
    MQ_EACH (const WaveBreed, breed, arcade->breed_list)
        arcade->breeds[breed->kind] = *breed;
    MQ_EACH (const WaveUpgrade, upgrade, arcade->upgrade_list)
        arcade->upgrades[upgrade->kind] = *upgrade;
    for (int kind = 0; kind < WAVE_ENEMY_KINDS; kind++) {
        if (arcade->breeds[kind].hull == 0)
            mq_reject(checker, NULL, "there is no [breed] for '%s'", wave_enemy_kinds[kind]);
    }
    for (int kind = 0; kind < WAVE_UPGRADE_KINDS; kind++) {
        if (!arcade->upgrades[kind].name)
            mq_reject(checker, NULL, "there is no [upgrade] for '%s'", wave_upgrade_kinds[kind]);
    }
}

static const mq_section arcade_sections[] = {
    {"breed", breed_keys, MQ_REPEATS(WaveArcadeFile, breed_list, WAVE_ENEMY_KINDS),
     .help = "A kind's figures. The first four have their speed, size and damage in rules.pinfo"},
    {"upgrade", upgrade_keys, MQ_REPEATS(WaveArcadeFile, upgrade_list, WAVE_UPGRADE_KINDS),
     .help = "What an exit may offer"},
    {"sector", sector_keys, MQ_REPEATS(WaveArcadeFile, sectors, 256), .min_count = 1,
     .help = "The sectors, in order"},
    {"stream", stream_keys, MQ_REPEATS(WaveArcadeFile, streams, 64),
     .help = "Enemies of a kind that keep coming"},
    {0},
};

const mq_schema wave_arcade_schema = {
    .sections = arcade_sections, .size = sizeof(WaveArcadeFile), .check = check_arcade};
