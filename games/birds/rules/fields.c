/* Bird Catcher's state, as the engine sees it. */
#include "parts.h"

#define WITHIN(limit) .min = -(limit), .max = (limit)

static void describe_target(mq_json *json, const char *key, const void *owner, const void *state,
                            const mq_content *content)
{
    (void)owner;
    const BirdsLevel *level = mq_current_level(state, content);
    mq_json_int(json, key, level->target);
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
    {0},
};

static const mq_field arrival_fields[] = {
    {"kind", MQ_FIELD_ENUM(BirdArrival, kind, birds_kind_names)},
    {"ticks_left", MQ_FIELD_INT(BirdArrival, ticks_left), .max = 1e9},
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
    {0},
};
