/* The state's field table. */
#include "tick.h"

/* A tick at the speed limit can carry something this far past a wall. */
#define POSITION .min = -2 * ATOMS_SPEED_LIMIT, .max = MQ_FIELD_WIDTH + 2 * ATOMS_SPEED_LIMIT
#define SPEED .min = -1e6, .max = 1e6
#define COUNTER .max = 1e9

static const char *const endings[] = {"time_up", "drained", "confirmed", NULL};

static const mq_field ship_fields[] = {
    {"x", MQ_FIELD_REAL(AtomsShip, at.x), .max = MQ_FIELD_WIDTH},
    {"y", MQ_FIELD_REAL(AtomsShip, at.y), .max = MQ_FIELD_HEIGHT},
    {"vx", MQ_FIELD_REAL(AtomsShip, velocity.x), SPEED},
    {"vy", MQ_FIELD_REAL(AtomsShip, velocity.y), SPEED},
    {"facing", MQ_FIELD_REAL(AtomsShip, facing), .min = -180, .max = 180},
    {"thrust_x", MQ_FIELD_REAL(AtomsShip, thrust.x), .min = -1, .max = 1, .hidden = true},
    {"thrust_y", MQ_FIELD_REAL(AtomsShip, thrust.y), .min = -1, .max = 1, .hidden = true},
    {"running", MQ_FIELD_BOOL(AtomsShip, running), .hidden = true},
    {"collecting", MQ_FIELD_BOOL(AtomsShip, collecting)},
    {0},
};

static const mq_field atom_fields[] = {
    {"serial", MQ_FIELD_INT(AtomsAtom, id), COUNTER, .hidden = true},
    {"id", MQ_FIELD_REF(AtomsAtom, kind, "atom")},
    {"x", MQ_FIELD_REAL(AtomsAtom, at.x), POSITION},
    {"y", MQ_FIELD_REAL(AtomsAtom, at.y), POSITION},
    {"vx", MQ_FIELD_REAL(AtomsAtom, velocity.x), SPEED},
    {"vy", MQ_FIELD_REAL(AtomsAtom, velocity.y), SPEED},
    {"born", MQ_FIELD_INT(AtomsAtom, born), COUNTER, .hidden = true},
    {"brood", MQ_FIELD_INT(AtomsAtom, brood), COUNTER, .hidden = true},
    {"free_until", MQ_FIELD_INT(AtomsAtom, free_until), COUNTER, .hidden = true},
    {"regenerates", MQ_FIELD_BOOL(AtomsAtom, regenerates), .hidden = true},
    {"frozen_until", MQ_FIELD_INT(AtomsAtom, frozen_until), COUNTER, .since = 2},
    {0},
};

static const mq_field neutron_fields[] = {
    {"serial", MQ_FIELD_INT(AtomsNeutron, id), COUNTER, .hidden = true},
    {"x", MQ_FIELD_REAL(AtomsNeutron, at.x), POSITION},
    {"y", MQ_FIELD_REAL(AtomsNeutron, at.y), POSITION},
    {"vx", MQ_FIELD_REAL(AtomsNeutron, velocity.x), SPEED},
    {"vy", MQ_FIELD_REAL(AtomsNeutron, velocity.y), SPEED},
    {"charge", MQ_FIELD_INT(AtomsNeutron, charge), .min = 1, .max = ATOMS_CHARGES},
    {"spare", MQ_FIELD_BOOL(AtomsNeutron, spare), .hidden = true},
    {0},
};

static const mq_field counter_fields[] = {{"", MQ_FIELD_PLAIN(MQ_HOLDS_INT, int), COUNTER}, {0}};
static const mq_field kind_fields[] = {
    {"", MQ_FIELD_PLAIN(MQ_HOLDS_REF, int), .vocabulary = "atom"}, {0}};

static const mq_field hazard_fields[] = {
    {"serial", MQ_FIELD_INT(AtomsHazard, id), COUNTER, .hidden = true},
    {"id", MQ_FIELD_ENUM(AtomsHazard, kind, atoms_hazard_names)},
    {"x", MQ_FIELD_REAL(AtomsHazard, at.x), .max = MQ_FIELD_WIDTH},
    {"y", MQ_FIELD_REAL(AtomsHazard, at.y), .max = MQ_FIELD_HEIGHT},
    {"vx", MQ_FIELD_REAL(AtomsHazard, velocity.x), SPEED},
    {"vy", MQ_FIELD_REAL(AtomsHazard, velocity.y), SPEED},
    {"age", MQ_FIELD_INT(AtomsHazard, age)},
    {0},
};

static const mq_field ticket_fields[] = {
    {"serial", MQ_FIELD_INT(AtomsTicket, id), COUNTER, .hidden = true},
    {"order", MQ_FIELD_REF(AtomsTicket, order, "order")},
    {"ticks_left", MQ_FIELD_INT(AtomsTicket, ticks_left), COUNTER},
    {0},
};

static const mq_field cargo_fields[] = {
    {"serial", MQ_FIELD_INT(AtomsCargo, id), COUNTER, .hidden = true},
    {"order", MQ_FIELD_REF(AtomsCargo, order, "order")},
    {"x", MQ_FIELD_REAL(AtomsCargo, at.x), POSITION},
    {"y", MQ_FIELD_REAL(AtomsCargo, at.y), POSITION},
    {0},
};

static const mq_field arcade_fields[] = {
    {"ticks", MQ_FIELD_INT(AtomsArcade, ticks), COUNTER},
    {"stage", MQ_FIELD_INT(AtomsArcade, stage), COUNTER},
    {"board", MQ_FIELD_POOL(AtomsArcade, board, ticket_fields)},
    {"haul", MQ_FIELD_POOL(AtomsArcade, haul, cargo_fields)},
    {"hatch_x", MQ_FIELD_REAL(AtomsArcade, hatch.x), .max = MQ_FIELD_WIDTH},
    {"hatch_y", MQ_FIELD_REAL(AtomsArcade, hatch.y), .max = MQ_FIELD_HEIGHT},
    {"delivered", MQ_FIELD_INT(AtomsArcade, delivered), COUNTER},
    {"best_haul", MQ_FIELD_INT(AtomsArcade, best_haul), .max = ATOMS_MAX_HAUL},
    {0},
};

static void describe_recipients(mq_json *json, const char *key, const void *owner,
                                const void *state, const mq_content *content)
{
    (void)owner;
    const Atoms *game = state;
    AtomsLab lab = atoms_lab(game, content);
    mq_json_begin_array(json, key);
    for (int i = 0; i < lab.molecule->ingredients.count && !lab.reactor && !lab.arcade; i++) {
        mq_json_begin_object(json, NULL);
        mq_json_text(json, "element", lab.kinds[lab.molecule->ingredients.items[i].kind].acronym);
        mq_json_int(json, "count", game->recipients[i]);
        mq_json_int(json, "capacity", atoms_capacity(&lab, i));
        mq_json_end_object(json);
    }
    mq_json_end_array(json);
}

static void describe_stars(mq_json *json, const char *key, const void *owner, const void *state,
                           const mq_content *content)
{
    (void)owner;
    AtomsLab lab = atoms_lab(state, content);
    mq_json_int(json, key, atoms_stars(state, &lab));
}

const mq_field atoms_fields[] = {
    {"ship", MQ_FIELD_GROUP(Atoms, ship, ship_fields)},
    {"energy", MQ_FIELD_REAL(Atoms, energy), COUNTER},
    {"others", MQ_FIELD_REAL(Atoms, others), COUNTER},
    {"charge", MQ_FIELD_INT(Atoms, charge), .max = ATOMS_CHARGES},
    {"charge_ticks", MQ_FIELD_INT(Atoms, charge_ticks), COUNTER, .hidden = true},
    {"loaded", MQ_FIELD_REAL(Atoms, loaded), .max = 1, .hidden = true},
    {"recipients", MQ_FIELD_ARRAY(Atoms, recipients, counter_fields),
     .describe = describe_recipients},
    {"chain", MQ_FIELD_POOL(Atoms, chain, kind_fields)},
    {"chain_ticks_left", MQ_FIELD_INT(Atoms, chain_ticks_left), COUNTER},
    {"molecules", MQ_FIELD_INT(Atoms, molecules), COUNTER},
    {"assembled", MQ_FIELD_INT(Atoms, assembled), COUNTER, .hidden = true},
    {"stars", MQ_FIELD_DERIVED(describe_stars)},
    {"ticks_left", MQ_FIELD_INT(Atoms, ticks_left), COUNTER},
    {"ending", MQ_FIELD_ENUM(Atoms, ending, endings), .hidden = true},
    {"goals_missed", MQ_FIELD_INT(Atoms, goals_missed), COUNTER},
    {"spawn_wait", MQ_FIELD_INT(Atoms, spawn_wait), COUNTER, .hidden = true},
    {"absent_ticks", MQ_FIELD_ARRAY(Atoms, absent_ticks, counter_fields), .hidden = true},
    {"atoms", MQ_FIELD_POOL(Atoms, atoms, atom_fields)},
    {"neutrons", MQ_FIELD_POOL(Atoms, neutrons, neutron_fields)},
    {"hazards", MQ_FIELD_POOL(Atoms, hazards, hazard_fields), .since = 2},
    {"safe_until", MQ_FIELD_INT(Atoms, safe_until), COUNTER, .hidden = true, .since = 2},
    {"arcade", MQ_FIELD_GROUP(Atoms, arcade, arcade_fields), .since = 2},
    {0},
};
