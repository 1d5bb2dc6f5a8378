/* The keys of the settings and of rules.pinfo. */
#include "content.h"

static const char *const modes[] = {"campaign", "reactor", "arcade", NULL};
static const int modes_since[] = {[ATOMS_ARCADE] = 2};

const char *const atoms_hazard_names[] = {"radical",    "burner", "vortex", "laser", "frost",
                                          "antimatter", "gamma",  "smoke",  NULL};

static const mq_key settings_keys[] = {
    {"mode", MQ_KEY_CHOICE(AtomsSettings, mode, modes), .fallback = "campaign",
     .choice_since = modes_since,
     .help = "The reactor is a sandbox of chain reactions, and the arcade a race to fill orders"},
    {0},
};

static const mq_section settings_sections[] = {{"settings", settings_keys}, {0}};
const mq_schema atoms_settings_schema = {settings_sections, sizeof(AtomsSettings)};

#define NAMED(name, member, low, high, text)                                                 \
    {                                                                                        \
        name, MQ_KEY_REAL(AtomsFigures, member), .min = (low), .max = (high), .help = (text) \
    }
#define FIGURE(member, low, high, text) NAMED(#member, member, low, high, text)

static const mq_key ship_keys[] = {
    FIGURE(ship_radius, 4, 100, "Of its hit circle"),
    FIGURE(ship_mass, 1, 1000, "In atomic masses"),
    FIGURE(acceleration, 0.01, 20, "With a direction held"),
    FIGURE(braking, 0.01, 20, "With none held, or above its top speed"),
    FIGURE(top_speed, 0.1, 20, "Without running"),
    FIGURE(run_speed, 0.1, 20, "Its top speed when running"),
    FIGURE(front_angle, 0, 180, "The front reaches this far either side of its facing"),
    {0},
};

static const mq_key energy_keys[] = {
    FIGURE(max_energy, 1, 10000, "A full bar"),
    FIGURE(move_cost, 0, 1000, "For each second of moving"),
    FIGURE(run_cost, 0, 1000, "For each second of running, in place of move_cost"),
    FIGURE(collect_cost, 0, 1000, "For each second that the collector is open"),
    FIGURE(min_collision_cost, 0, 1000, "For the gentlest collision"),
    FIGURE(max_collision_cost, 0, 1000, "For the hardest"),
    FIGURE(cost_per_impulse, 0, 1000, "Between those, for each unit of momentum passed on"),
    FIGURE(bump_seconds, 0, 10, "Touching the same atom again within this time costs nothing"),
    FIGURE(digest_rate, 0, 100, "Atoms a second that the others recipient turns into energy"),
    FIGURE(atom_energy, 0.01, 1000, "What each of those gives"),
    FIGURE(fusion_cost, 0, 10000, "The least energy that triggers a fusion"),
    {0},
};

static const mq_key atom_keys[] = {
    FIGURE(base_radius, 2, 40, "An atom's radius is this, and radius_growth"),
    FIGURE(radius_growth, 0, 10, "Times the fourth root of the atom's mass"),
    FIGURE(calm_factor, 1, 100, "The generator cools atoms above this many times a level's speed"),
    FIGURE(cooling, 0, 1, "The share of its speed that such an atom loses in a tick"),
    FIGURE(spawn_seconds, 0, 60, "The generator's least wait between two atoms"),
    FIGURE(absent_seconds, 0, 60, "An atom that it supplies is never absent for longer"),
    FIGURE(spawn_clearance, 0, 250, "The least gap between the ship and a new atom"),
    {0},
};

static const mq_key neutron_keys[] = {
    FIGURE(neutron_radius, 0, 40, "Of a shot's hit circle"),
    NAMED("charge2_seconds", charges[1].seconds, 0, 60, "How long to hold for charge 2"),
    NAMED("charge3_seconds", charges[2].seconds, 0, 60, "How long to hold for charge 3"),
    NAMED("charge1_cost", charges[0].cost, 0, 10000, "Of a shot at charge 1"),
    NAMED("charge2_cost", charges[1].cost, 0, 10000, "Of a shot at charge 2"),
    NAMED("charge3_cost", charges[2].cost, 0, 10000, "Of a shot at charge 3"),
    NAMED("charge1_speed", charges[0].speed, 1, 50, "Of a shot at charge 1"),
    NAMED("charge2_speed", charges[1].speed, 1, 50, "Of a shot at charge 2"),
    NAMED("charge3_speed", charges[2].speed, 1, 50, "Of a shot at charge 3"),
    FIGURE(product_speed, 0.1, 20, "At which a fission's products part"),
    FIGURE(blast_radius, 0, 2000, "A fission throws the atoms within this"),
    FIGURE(blast_speed, 0.1, 20, "Of an atom thrown from beside it; half as much at the rim"),
    {0},
};

static const mq_key star_keys[] = {
    FIGURE(two_stars, 100, 1000, "The percentage of the goal that earns two stars"),
    FIGURE(three_stars, 100, 1000, "And three"),
    {0},
};

static const mq_key reactor_keys[] = {
    {"reactor_atoms", MQ_KEY_INT(AtomsFigures, reactor_atoms), .min = 1,
     .max = ATOMS_MAX_IN_REACTOR, .help = "How many it holds, not counting light fragments"},
    FIGURE(reactor_seconds, 1, 86400, "How long it runs unless it is shut down"),
    FIGURE(reactor_radius, 0.5, 8, "Of each of its atoms"),
    FIGURE(reactor_speed, 0, 10, "At which they drift"),
    FIGURE(reactor_blast_radius, 0, 100, "In place of blast_radius"),
    FIGURE(fuel_share, 0, 100, "The percentage that are fuel; the rest swallow neutrons"),
    FIGURE(spare_speed, 1, 50, "Of a fission's spare neutrons"),
    FIGURE(fragment_seconds, 0, 600, "Until one fragment is fuel again and the others are gone"),
    {0},
};

/* These have defaults, for the sake of a player's own rules.pinfo that was written without them. */
#define USUALLY(name, member, usual, low, high, text)                                             \
    {                                                                                             \
        name, MQ_KEY_REAL(AtomsFigures, member), .fallback = #usual, .min = (low), .max = (high), \
                                                 .help = (text)                                   \
    }
#define LATER(member, usual, low, high, text) USUALLY(#member, member, usual, low, high, text)
#define HAZARD(name, kind, usual_radius, usual_speed, reach)                    \
    USUALLY(name "_radius", hazards[kind].radius, usual_radius, 4, 380, reach), \
        USUALLY(name "_speed", hazards[kind].speed, usual_speed, 0, 20, "At which it drifts")

static const mq_key hazard_keys[] = {
    LATER(warning_seconds, 2, 0, 60, "For which a new hazard shows before it acts"),
    LATER(harm_cost, 15, 0, 10000, "The energy that harm takes. It also breaks the chain"),
    LATER(grace_seconds, 2, 0.1, 60, "For which the ship is safe after harm"),
    HAZARD("radical", ATOMS_RADICAL, 16, 0.7, "Of its body"),
    LATER(radical_lure, 0.6, 0, 5, "Added to its speed for each molecule in tow"),
    LATER(radical_steering, 0.1, 0, 5, "Its acceleration toward the haul's end, or the ship"),
    LATER(radical_rest_seconds, 2, 0, 600, "For which it is gone once it has struck or been shot"),
    HAZARD("burner", ATOMS_BURNER, 40, 0.6, "Of its flame"),
    LATER(burner_heat, 3.5, 0, 20, "The speed at which atoms leave the flame"),
    HAZARD("vortex", ATOMS_VORTEX, 190, 0.3, "Of its swirl"),
    LATER(vortex_push, 1.8, 0, 20, "How fast it carries things round"),
    HAZARD("laser", ATOMS_LASER, 230, 0.25, "Half of its beam's length"),
    LATER(laser_turn, 0.4, -10, 10, "Degrees a tick"),
    LATER(laser_seconds, 6, 1, 600, "Of a rest and a burst together"),
    HAZARD("frost", ATOMS_FROST, 110, 0.5, "Of its cloud"),
    LATER(frost_drag, 0.25, 0, 1, "The share of its speed that the ship loses there in a tick"),
    LATER(frost_seconds, 2, 0, 600, "For which an atom stays frozen after leaving"),
    HAZARD("antimatter", ATOMS_ANTIMATTER, 16, 2.6, "Of its body"),
    HAZARD("gamma", ATOMS_GAMMA, 220, 0.2, "That its ring grows to"),
    LATER(gamma_seconds, 5, 1, 600, "Of a rest and a ring together"),
    HAZARD("smoke", ATOMS_SMOKE, 170, 0.5, "Of its cloud"),
    {0},
};

static const mq_key arcade_keys[] = {
    LATER(start_seconds, 60, 1, 3600, "On the clock at the start"),
    LATER(most_seconds, 60, 1, 3600, "That deliveries can put on the clock"),
    LATER(halving_seconds, 330, 1, 86400, "After this long, an order buys half of its time"),
    LATER(harm_seconds, 3, 0, 3600, "That harm takes off the clock"),
    LATER(order_seconds, 40, 1, 3600, "For which an order waits on the board"),
    LATER(tether, 52, 1, 200, "Between two molecules in tow"),
    LATER(cargo_radius, 14, 0, 100, "Of each. A hazard that touches one spills them all"),
    LATER(hatch_radius, 56, 4, 200, "The ship delivers once its centre is within this"),
    LATER(hatch_distance, 380, 0, 1000, "The hatch moves at least this far after a delivery"),
    LATER(recharge, 2, 0, 1000, "The energy that comes each second by itself"),
    LATER(delivery_energy, 10, 0, 10000, "For each molecule delivered"),
    {0},
};

static void check_figures(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    const AtomsFigures *figures = bound;
    if (figures->max_collision_cost < figures->min_collision_cost)
        mq_reject(checker, &figures->max_collision_cost,
                  "max_collision_cost is less than min_collision_cost");
    if (figures->charges[2].seconds < figures->charges[1].seconds)
        mq_reject(checker, &figures->charges[2].seconds,
                  "charge3_seconds is less than charge2_seconds");
}

static const mq_section figures_sections[] = {
    {"ship", ship_keys, .help = "The collector"},
    {"energy", energy_keys, .help = "What abilities cost, and where energy comes from"},
    {"atoms", atom_keys, .help = "Atoms and their generator"},
    {"neutrons", neutron_keys, .help = "Shots and fission"},
    {"stars", star_keys, .help = "Beating the goal"},
    {"reactor", reactor_keys, .help = "The sandbox"},
    {"hazards", hazard_keys, .since = 2, .help = "In the arcade, and in levels that place them"},
    {"arcade", arcade_keys, .since = 2, .help = "Its clock and its hatch"},
    {0},
};

const mq_schema atoms_figures_schema = {figures_sections, sizeof(AtomsFigures), check_figures};
