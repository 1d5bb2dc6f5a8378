/* ShadowFlap's state, as the engine sees it. */
#include "tick.h"

#define NEAR_FIELD .min = -4096, .max = 4096

static void describe_wing(mq_json *json, const char *key, const void *bird, const void *flap,
                          const mq_content *content)
{
    (void)bird;
    mq_json_text(json, key, flap_wing_is_up(flap, content->figures) ? "up" : "down");
}

static void describe_holding(mq_json *json, const char *key, const void *bird, const void *flap,
                             const mq_content *content)
{
    (void)bird, (void)content;
    const FlapWeapon *weapon = flap_held_weapon(flap);
    mq_json_text(json, key, weapon ? flap_weapon_kinds[weapon->kind] : NULL);
}

static void describe_flame(mq_json *json, const char *key, const void *pipe, const void *flap,
                           const mq_content *content)
{
    (void)flap;
    mq_json_bool(json, key, flap_pipe_is_flaming(pipe, content->figures));
}

static void describe_gap_top(mq_json *json, const char *key, const void *pipe, const void *flap,
                             const mq_content *content)
{
    (void)flap;
    mq_json_real(json, key, flap_pipe_gap(pipe, content->figures).y);
}

static void describe_gap(mq_json *json, const char *key, const void *pipe, const void *flap,
                         const mq_content *content)
{
    (void)flap;
    mq_json_real(json, key, flap_pipe_gap(pipe, content->figures).h);
}

static const char *const lips[] = {"", "top", "bottom", NULL};

static const mq_field bird_fields[] = {
    {"x", MQ_FIELD_REAL(FlapBird, at.x), NEAR_FIELD},
    {"y", MQ_FIELD_REAL(FlapBird, at.y), NEAR_FIELD},
    {"vy", MQ_FIELD_REAL(FlapBird, vy), .min = -100, .max = 100},
    {"wing", MQ_FIELD_DERIVED(describe_wing)},
    {"holding", MQ_FIELD_DERIVED(describe_holding)},
    {"grace_ticks", MQ_FIELD_INT(FlapBird, grace_ticks), .max = 1e9, .hidden = true},
    {0},
};

static const mq_field pipe_fields[] = {
    {"id", MQ_FIELD_INT(FlapPipe, id), .hidden = true},
    {"x", MQ_FIELD_REAL(FlapPipe, x), NEAR_FIELD},
    {"gap_top", MQ_FIELD_REAL(FlapPipe, gap_top), NEAR_FIELD, .describe = describe_gap_top},
    {"kind", MQ_FIELD_ENUM(FlapPipe, kind, flap_pipe_kinds)},
    {"flame", MQ_FIELD_DERIVED(describe_flame)},
    {"age", MQ_FIELD_INT(FlapPipe, age), .max = 1e9, .hidden = true},
    {"passed", MQ_FIELD_BOOL(FlapPipe, passed), .hidden = true},
    {"gap", MQ_FIELD_DERIVED(describe_gap)},
    {"extra_gap", MQ_FIELD_REAL(FlapPipe, extra_gap), NEAR_FIELD, .hidden = true, .since = 2},
    {"phase", MQ_FIELD_REAL(FlapPipe, phase), .max = 360, .hidden = true, .since = 2},
    {"gilded", MQ_FIELD_ENUM(FlapPipe, gilded, lips), .since = 2},
    {"skimmed", MQ_FIELD_BOOL(FlapPipe, skimmed), .since = 2},
    {0},
};

static const mq_field zone_fields[] = {
    {"id", MQ_FIELD_INT(FlapZone, id), .hidden = true},
    {"left", MQ_FIELD_REAL(FlapZone, left), NEAR_FIELD},
    {"width", MQ_FIELD_REAL(FlapZone, width), .max = 4096},
    {"air", MQ_FIELD_ENUM(FlapZone, air, flap_airs)},
    {0},
};

static const mq_field bat_fields[] = {
    {"id", MQ_FIELD_INT(FlapBat, id), .hidden = true},
    {"x", MQ_FIELD_REAL(FlapBat, at.x), NEAR_FIELD},
    {"y", MQ_FIELD_REAL(FlapBat, at.y), NEAR_FIELD},
    {0},
};

static const char *const weapon_states[] = {"drifting", "held", "shot", NULL};

static const mq_field weapon_fields[] = {
    {"id", MQ_FIELD_INT(FlapWeapon, id), .hidden = true},
    {"x", MQ_FIELD_REAL(FlapWeapon, at.x), NEAR_FIELD},
    {"y", MQ_FIELD_REAL(FlapWeapon, at.y), NEAR_FIELD},
    {"kind", MQ_FIELD_ENUM(FlapWeapon, kind, flap_weapon_kinds)},
    {"state", MQ_FIELD_ENUM(FlapWeapon, state, weapon_states)},
    {"flown", MQ_FIELD_REAL(FlapWeapon, flown), .max = 4096, .hidden = true},
    {0},
};

const mq_field flap_fields[] = {
    {"bird", MQ_FIELD_GROUP(Flap, bird, bird_fields)},
    {"lives", MQ_FIELD_INT(Flap, lives), .max = 99},
    {"timescale", MQ_FIELD_INT(Flap, timescale), .min = 1, .max = 9},
    {"pipes", MQ_FIELD_POOL(Flap, pipes, pipe_fields)},
    {"weapons", MQ_FIELD_POOL(Flap, weapons, weapon_fields)},
    {"level_ticks", MQ_FIELD_INT(Flap, level_ticks), .max = 1e9, .hidden = true},
    {"run_ticks", MQ_FIELD_INT(Flap, run_ticks), .max = 1e9, .hidden = true},
    {"run_points", MQ_FIELD_INT(Flap, run_points), .max = 1e9, .hidden = true},
    {"last_gap_top", MQ_FIELD_REAL(Flap, last_gap_top), .max = MQ_FIELD_HEIGHT, .hidden = true},
    {"last_kind", MQ_FIELD_ENUM(Flap, last_kind, flap_pipe_kinds), .hidden = true},
    {"zones", MQ_FIELD_POOL(Flap, zones, zone_fields), .since = 2},
    {"bats", MQ_FIELD_POOL(Flap, bats, bat_fields), .since = 2},
    {"air", MQ_FIELD_ENUM(Flap, air, flap_airs), .since = 2},
    {"streak", MQ_FIELD_INT(Flap, streak), .max = 99, .since = 2},
    {"country", MQ_FIELD_INT(Flap, country), .max = 1e9, .since = 2},
    {"half_steps", MQ_FIELD_INT(Flap, half_steps), .max = 1e9, .hidden = true, .since = 2},
    {"to_next_step", MQ_FIELD_REAL(Flap, to_next_step), .min = -1000, .max = 1e6, .hidden = true,
     .since = 2},
    {"last_centre", MQ_FIELD_REAL(Flap, last_centre), .max = MQ_FIELD_HEIGHT, .hidden = true,
     .since = 2},
    {0},
};
