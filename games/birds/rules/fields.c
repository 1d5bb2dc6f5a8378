/* Bird Catcher's state, as the engine sees it. */
#include "tick.h"

#define WITHIN(limit) .min = -(limit), .max = (limit)

static void describe_target(mq_json *json, const char *key, const void *owner, const void *state,
                            const mq_content *content)
{
    (void)owner;
    mq_json_int(json, key, birds_level(content, ((const mq_head *)state)->level)->target);
}

static void describe_multiplier(mq_json *json, const char *key, const void *owner,
                                const void *state, const mq_content *content)
{
    (void)state;
    mq_json_int(json, key, birds_multiplier(content->figures, *(const BirdsHaul *)owner));
}

static const mq_field bird_fields[] = {
    {"id", MQ_FIELD_INT(Bird, id)},
    {"kind", MQ_FIELD_ENUM(Bird, kind, birds_kind_names)},
    {"x", MQ_FIELD_REAL(Bird, at.x), WITHIN(4096)},
    {"y", MQ_FIELD_REAL(Bird, at.y), WITHIN(4096)},
    {"vx", MQ_FIELD_REAL(Bird, travel.x), WITHIN(256)},
    {"vy", MQ_FIELD_REAL(Bird, travel.y), WITHIN(256)},
    {"pet", MQ_FIELD_BOOL(Bird, pet)},
    {"heading", MQ_FIELD_REAL(Bird, heading), WITHIN(180), .hidden = true},
    {"born_tick", MQ_FIELD_INT(Bird, born_tick), .max = 1e9, .hidden = true},
    {"leg", MQ_FIELD_INT(Bird, leg), .max = BIRDS_MAX_LEGS - 1, .hidden = true},
    {"leg_ticks", MQ_FIELD_INT(Bird, leg_ticks), .max = 1e9, .hidden = true},
    {"turn", MQ_FIELD_REAL(Bird, turn), WITHIN(180), .hidden = true},
    {"wanted_turn", MQ_FIELD_REAL(Bird, wanted_turn), WITHIN(180), .hidden = true},
    {"passing", MQ_FIELD_BOOL(Bird, passing), .since = 2},
    {"startled_ticks", MQ_FIELD_INT(Bird, startled_ticks), .max = 600, .since = 2},
    {"ruffled", MQ_FIELD_BOOL(Bird, ruffled), .hidden = true, .since = 2},
    {"flock_left", MQ_FIELD_INT(Bird, flock_left), .max = 9, .hidden = true, .since = 2},
    {0},
};

static const mq_field arrival_fields[] = {
    {"kind", MQ_FIELD_ENUM(BirdArrival, kind, birds_kind_names)},
    {"ticks_left", MQ_FIELD_INT(BirdArrival, ticks_left), .max = 1e9},
    {0},
};

static const mq_field haul_fields[] = {
    {"birds", MQ_FIELD_INT(BirdsHaul, birds), .max = BIRDS_MAX_HAUL},
    {"worth", MQ_FIELD_INT(BirdsHaul, worth), .max = BIRDS_MAX_SCORE},
    {"multiplier", MQ_FIELD_DERIVED(describe_multiplier)},
    {0},
};

const mq_field birds_fields[] = {
    {"level_score", MQ_FIELD_INT(Birds, level_score), .max = BIRDS_MAX_SCORE},
    {"target", MQ_FIELD_DERIVED(describe_target)},
    {"ticks_left", MQ_FIELD_INT(Birds, ticks_left), .max = 1e9},
    {"pets_left", MQ_FIELD_INT(Birds, pets_left), .max = BIRDS_MAX_PETS},
    {"tangle_ticks", MQ_FIELD_INT(Birds, tangle_ticks), .max = 1e9},
    {"birds", MQ_FIELD_POOL(Birds, flock, bird_fields)},
    {"arrivals", MQ_FIELD_POOL(Birds, arrivals, arrival_fields), .hidden = true},
    {"hurrying", MQ_FIELD_BOOL(Birds, hurrying), .since = 2},
    {"haul", MQ_FIELD_GROUP(Birds, haul, haul_fields), .since = 2},
    {"pet_ticks", MQ_FIELD_INT(Birds, pet_ticks), .max = 1e9, .since = 2},
    {0},
};
