#include "skies.h"

/* clang-format off */
#define FAR 0.35
#define LAYER(name, near, lift, color) {name, MOTION_LAYER, near, .up = (lift), .tint = (color)}
#define FIXED(name, across, down, size, color) {name, .share = {across, down}, .scale = (size), .tint = (color)}
#define MOVING(name, how, across, down, size, pace, color) \
    {name, how, 0.2, .share = {across, down}, .scale = (size), .speed = (pace), .tint = (color)}
#define DRIFT(name, across, down, size, pace, color) MOVING(name, MOTION_DRIFT, across, down, size, pace, color)
#define FLOCK(across, down, color) MOVING("gull", MOTION_FLOCK, across, down, 0.8, 22, color)
#define CLOUDS(heaps, wisps) \
    DRIFT("cumulus", 0.25, 0.44, 1.1, 4, heaps), DRIFT("cumulus", 0.72, 0.3, 0.85, 3, heaps), \
    DRIFT("cumulus", 0.98, 0.55, 1.3, 5, heaps), DRIFT("wisp", 0.45, 0.13, 0.7, 7, wisps), \
    DRIFT("wisp", 0.85, 0.2, 1, 9, wisps), DRIFT("wisp", 0.1, 0.32, 0.8, 8, wisps)
#define TOWN(ridge, bank, city) \
    LAYER("ridge", FAR, 110, ridge), LAYER("bank", FAR, 78, bank), LAYER("city", 0.6, 78, city)

static const Prop day[] = {
    FIXED("sun", 0.1, 0.2, 1, 0xFFFBE0FF),
    {"rainbow", .depth = FAR, .x = 190, .up = 340, .scale = 1.2, .tint = 0xFFFFFF70},
    CLOUDS(0xFFFFFF70, 0xFFFFFF38), DRIFT("airship", 0.78, 0.19, 0.8, 6, 0xFFFFFFB8),
    TOWN(0, 0, 0), DRIFT("balloon", 0.14, 0.56, 0.8, 3, 0xFFFFFFC0),
    DRIFT("balloon", 0.22, 0.48, 0.5, 2, 0xD8FFE0A0), FLOCK(0.62, 0.47, 0xFFFFFFD0),
    LAYER("meadow", 1, 0, 0), {0}};

static const Prop sunset[] = {
    CLOUDS(0xFFD8C880, 0xFFE3D040), {"sun", .depth = FAR, .x = -190, .up = 290, .scale = 1.5, .tint = 0xFFF2C0FF},
    MOVING("isle_keep", MOTION_FLOAT, 0.88, 0.24, 0.6, 0, 0xFFD8E080),
    TOWN(0xE8A0D0FF, 0xFFE6D2FF, 0xF2A8B4FF), DRIFT("balloon", 0.14, 0.3, 0.9, 3, 0xFFFFFFB0),
    DRIFT("balloon", 0.7, 0.5, 0.55, 2, 0xFFF0C0B0), FLOCK(0.3, 0.42, 0x6A4A90A0),
    LAYER("meadow", 1, 0, 0xF0C8A8FF), {0}};

static const Prop storm[] = {
    DRIFT("cumulus", 0.1, 0.1, 1.7, 14, 0x33446E90), DRIFT("cumulus", 0.45, 0.07, 1.9, 11, 0x33446E80),
    DRIFT("cumulus", 0.8, 0.12, 1.6, 16, 0x33446E90), CLOUDS(0xD0E0F450, 0x33446E30),
    TOWN(0x8C9CBCFF, 0xB4C4DCFF, 0x9AAAC4FF), LAYER("city_lights", 0.6, 78, 0xFFFFFFC8),
    FLOCK(0.2, 0.4, 0xFFFFFF90), LAYER("meadow", 1, 0, 0x9DB8BCFF), {0}};

static const Prop night[] = {
    FIXED("moon", 0.07, 0.17, 0.7, 0), MOVING("curtain", MOTION_SHIMMER, 0.66, 0.24, 1, 0, 0xFFFFFF58),
    CLOUDS(0xB8C0FF28, 0xB8C0FF1C), DRIFT("airship", 0.2, 0.4, 0.7, 5, 0x9090E0B0),
    TOWN(0x6868B8FF, 0x8F8CDCB0, 0x5A5AA0FF), LAYER("city_lights", 0.6, 78, 0xFFFFFFC8),
    LAYER("meadow", 1, 0, 0x5C72ACFF), {0}};

static const Prop valley[] = {
    FIXED("sun", 0.88, 0.08, 0.9, 0xFFFBE0FF),
    {"rainbow", .depth = FAR, .x = -90, .up = 520, .scale = 1.2, .tint = 0xFFFFFF78},
    CLOUDS(0xFFFFFF68, 0xFFFFFF38), LAYER("valley_far", FAR, 0, 0),
    {"sails", MOTION_SPIN, FAR, .x = 185, .up = 246, .speed = 30},
    DRIFT("balloon", 0.3, 0.42, 0.8, 3, 0xFFFFFFC0), FLOCK(0.6, 0.34, 0xFFFFFFD0),
    LAYER("valley_near", 1, 0, 0), {0}};

static const Prop forest[] = {
    FIXED("sun", 0.3, 0.07, 1.1, 0xFFFBD0C0), CLOUDS(0xFFFFFF58, 0xFFFFFF30), FLOCK(0.3, 0.24, 0xFFFFFFD0),
    LAYER("forest_far", FAR, 0, 0), LAYER("forest_near", 1, 0, 0), {0}};

static const Prop peaks[] = {
    FIXED("sun", 0.12, 0.1, 0.8, 0xFFFFFFE0), CLOUDS(0xFFFFFF60, 0xFFFFFF38),
    DRIFT("airship", 0.4, 0.27, 0.7, 6, 0xFFFFFFB0), LAYER("peaks_far", FAR, 0, 0),
    {"gondola", MOTION_DRIFT, FAR, .up = 313, .share = {0.35}, .scale = 0.9, .speed = 14},
    {"gondola", MOTION_DRIFT, FAR, .up = 313, .share = {0.8}, .scale = 0.9, .speed = 14, .tint = 0xB0D8FFFF},
    LAYER("peaks_near", 1, 0, 0), {0}};

static const Prop blizzard[] = {
    DRIFT("cumulus", 0.2, 0.08, 1.8, 22, 0x33446E80), DRIFT("cumulus", 0.7, 0.14, 1.6, 28, 0x33446E70),
    LAYER("peaks_far", FAR, 60, 0xA8B4D8FF), CLOUDS(0xE0EAFA60, 0xFFFFFF30),
    LAYER("peaks_near", 1, 0, 0xC8D4F0FF), {0}};

static const Prop isles[] = {
    {"sun", .depth = FAR, .x = 70, .up = 270, .scale = 2, .tint = 0xFFF2C0FF}, CLOUDS(0xFFD8C870, 0xFFE3D040),
    LAYER("isles_far", FAR, 0, 0), MOVING("isle_keep", MOTION_FLOAT, 0.84, 0.42, 1, 0, 0xFFF0F0C8),
    MOVING("isle_falls", MOTION_FLOAT, 0.14, 0.56, 1, 0, 0xFFF0F0C8),
    MOVING("isle_falls", MOTION_FLOAT, 0.4, 0.3, 0.45, 0, 0xFFD8E080),
    DRIFT("airship", 0.55, 0.63, 0.7, 7, 0xFFE8D8C8), FLOCK(0.5, 0.2, 0xFFFFFFB0),
    LAYER("isles_near", 1, 0, 0), {0}};

static const Prop aurora[] = {
    FIXED("moon", 0.86, 0.07, 0.7, 0), MOVING("curtain", MOTION_SHIMMER, 0.35, 0.22, 1.1, 0, 0xFFFFFF90),
    MOVING("curtain", MOTION_SHIMMER, 0.75, 0.42, 1.3, 0, 0xFFB0FF90),
    LAYER("aurora_far", FAR, 0, 0), LAYER("aurora_near", 1, 0, 0), {0}};

static const Prop orbit[] = {
    FIXED("sun", 0.1, 0.09, 0.5, 0), FIXED("planet", 0.84, 0.33, 0.4, 0xFFFFFFA0),
    {"orbit_far", .depth = FAR, .up = 300, .tint = 0xD8DCF0FF}, DRIFT("satellite", 0.3, 0.4, 0.8, 10, 0xFFFFFFB8),
    DRIFT("satellite", 0.8, 0.2, 0.4, 5, 0xFFFFFF90), LAYER("orbit_near", 1, 0, 0), {0}};

static const Prop nebula[] = {
    LAYER("nebula_far", FAR, 40, 0), MOVING("planet", MOTION_FLOAT, 0.2, 0.3, 1.1, 0, 0xFFFFFFB8),
    FIXED("moon", 0.84, 0.1, 0.5, 0xC0F0FFC0), DRIFT("whale", 0.45, 0.66, 1.1, 9, 0xFFFFFFB0),
    DRIFT("whale", 0.3, 0.7, 0.5, 9, 0xFFFFFFA0), LAYER("nebula_near", 1, 0, 0), {0}};

const Sky cloudvana_skies[SKY_THEME_COUNT] = {
    [SKY_DAY] = {"The town", 0x3D9BF0FF, 0x7CC6FAFF, 0xD5F1FFFF, 0x4CB15CFF, day},
    [SKY_SUNSET] = {"Sunset", 0x6A6FD8FF, 0xF0A0B4FF, 0xFFDE9EFF, 0x488B3DFF, sunset},
    [SKY_STORM] = {"The storm", 0x4F6C9EFF, 0x7F9FC4FF, 0xB5CFDCFF, 0x2F8044FF, storm, .fall = FALL_RAIN, 0xE4F2FF38},
    [SKY_NIGHT] = {"Night", 0x232C6EFF, 0x434AA2FF, 0x8A72C4FF, 0x1B4F3EFF, night, true, FALL_METEORS, MQ_WHITE},
    [SKY_VALLEY] = {"The valley", 0x3D9BF0FF, 0x8CD0FAFF, 0xDFF5FFFF, 0x4CB15CFF, valley},
    [SKY_FOREST] = {"The tall wood", 0x46ACD8FF, 0x9CDCDCFF, 0xEEFAD0FF, 0x3A965EFF, forest, .fall = FALL_LEAVES, 0xD8F59CC0},
    [SKY_PEAKS] = {"The peaks", 0x3572D8FF, 0x8CB8F4FF, 0xE6EFFFFF, 0xC2D6F4FF, peaks},
    [SKY_BLIZZARD] = {"The blizzard", 0x44598EFF, 0x7A90BCFF, 0xB5C4DCFF, 0x98B2E6FF, blizzard, .fall = FALL_SNOW, 0xFFFFFFB0},
    [SKY_ISLES] = {"The isles", 0x625CCCFF, 0xE89CC0FF, 0xFFD9A0FF, 0x5AA078FF, isles, .fall = FALL_LEAVES, 0xFFD2E0C0},
    [SKY_AURORA] = {"The far north", 0x101C50FF, 0x1E4478FF, 0x2F7F98FF, 0x5C84C0FF, aurora, true},
    [SKY_ORBIT] = {"Orbit", 0x12154AFF, 0x1E2468FF, 0x2A3486FF, 0x6C6EA6FF, orbit, true, FALL_METEORS, MQ_WHITE},
    [SKY_NEBULA] = {"The nebula", 0x1C1048FF, 0x38206CFF, 0x5A2C88FF, 0x3C2C78FF, nebula, true, FALL_METEORS, 0xFFD2F0FF},
};
/* clang-format on */
