/* What Atoms Collector loads: its figures, the atom repository, the molecules, the arcade's
 * orders and stages, and a level.
 *
 * A *kind* is an index into the repository, and an *element* is an atomic number. Members under
 * "Derived" are filled in when the file is checked. */
#ifndef ATOMS_RULES_CONTENT_H
#define ATOMS_RULES_CONTENT_H

#include "marquee/sim/rules.h"

enum {
    ATOMS_NO_KIND = -1,
    ATOMS_CHARGES = 3,
    ATOMS_FUSION_STEPS = 3,
    ATOMS_MAX_KINDS = 512,
    ATOMS_MAX_PRODUCTS = 8,
    ATOMS_MAX_FORMULA = 12, /* atoms in a molecule */
    ATOMS_MAX_ELEMENTS = 5, /* distinct ones in a molecule */
    ATOMS_MAX_POOL = 32,
    ATOMS_MAX_SUPPLIES = ATOMS_MAX_ELEMENTS + ATOMS_MAX_POOL,
    ATOMS_MAX_PLACED = 1024,
    ATOMS_MAX_IN_REACTOR = 4000,
    ATOMS_MAX_HAZARDS = 256,
};

enum { ATOMS_REPOSITORY, ATOMS_MOLECULES, ATOMS_ARCADE_PLAN }; /* the catalogues */

typedef enum AtomsMode { ATOMS_CAMPAIGN, ATOMS_REACTOR, ATOMS_ARCADE } AtomsMode;

typedef struct AtomsSettings {
    AtomsMode mode;
} AtomsSettings;

typedef struct AtomsCharge {
    double seconds, cost, speed;
} AtomsCharge;

typedef enum AtomsHazardKind {
    ATOMS_RADICAL,    /* chases the haul, faster for each molecule in it; a shot stops it */
    ATOMS_BURNER,     /* harms the ship, and heats atoms */
    ATOMS_VORTEX,     /* carries the ship and atoms round */
    ATOMS_LASER,      /* a turning beam, which rests between bursts */
    ATOMS_FROST,      /* slows the ship, and freezes atoms */
    ATOMS_ANTIMATTER, /* harms the ship, and destroys atoms */
    ATOMS_GAMMA,      /* sends out a harmful ring */
    ATOMS_SMOKE,      /* hides atoms */
    ATOMS_HAZARD_KINDS
} AtomsHazardKind;

typedef struct AtomsHazardFigures {
    double radius, speed;
} AtomsHazardFigures;

/* Lengths are units, speeds units a tick, costs energy. figures.c has a help line for each. */
typedef struct AtomsFigures {
    double ship_radius, ship_mass, acceleration, braking, top_speed, run_speed, front_angle;
    double max_energy, move_cost, run_cost, collect_cost;
    double min_collision_cost, max_collision_cost, cost_per_impulse, bump_seconds;
    double digest_rate, atom_energy, fusion_cost;
    double base_radius, radius_growth, calm_factor, cooling;
    double neutron_radius, product_speed, blast_radius, blast_speed;
    AtomsCharge charges[ATOMS_CHARGES];
    double spawn_seconds, absent_seconds, spawn_clearance;
    double two_stars, three_stars;
    int reactor_atoms;
    double reactor_seconds, reactor_radius, reactor_speed, reactor_blast_radius;
    double fuel_share, spare_speed, fragment_seconds;
    AtomsHazardFigures hazards[ATOMS_HAZARD_KINDS];
    double warning_seconds, harm_cost, grace_seconds, radical_lure, radical_steering;
    double radical_rest_seconds, burner_heat, vortex_push, laser_turn, laser_seconds;
    double frost_drag, frost_seconds, gamma_seconds;
    double start_seconds, most_seconds, halving_seconds, harm_seconds, order_seconds;
    double tether, cargo_radius, hatch_radius, hatch_distance, recharge, delivery_energy;
} AtomsFigures;

typedef MQ_LIST(int) AtomsKindList;

typedef enum AtomsReactorRole { ATOMS_UNUSED, ATOMS_FUEL, ATOMS_MODERATOR } AtomsReactorRole;

/* An entry of the repository. */
typedef struct AtomsKind {
    const char *id, *acronym, *name, *description;
    int number, mass;
    uint32_t colour;
    AtomsKindList splits_into, former_split;
    bool real_split, common;
    AtomsReactorRole reactor;
    /* Derived */
    double radius;
    int heavier; /* the isotope one mass up, or ATOMS_NO_KIND */
    int spare_neutrons;
} AtomsKind;

typedef struct AtomsRepository {
    MQ_LIST(AtomsKind) kinds;
    /* Derived. Without all four of its atoms there is no fusion, and they are ATOMS_NO_KIND. */
    int fusion[ATOMS_FUSION_STEPS], fusion_product;
    int fuel, moderator;
} AtomsRepository;

typedef struct AtomsBond {
    int from, to; /* the formula's atoms, from 1 */
    int lines;    /* 0 for an ionic bond */
} AtomsBond;

/* One of a molecule's distinct elements. */
typedef struct AtomsIngredient {
    int element, kind; /* `kind` is its common isotope */
    int count;
} AtomsIngredient;

typedef struct AtomsMolecule {
    const char *id, *name, *formula;
    MQ_LIST(const char *) facts;
    MQ_LIST(mq_vec) drawing;
    MQ_LIST(AtomsBond) bonds;
    /* Derived */
    struct {
        int count;
        AtomsIngredient items[ATOMS_MAX_ELEMENTS];
    } ingredients;
    int length;
    int order[ATOMS_MAX_FORMULA]; /* for each atom of the formula, its ingredient */
} AtomsMolecule;

typedef struct AtomsMolecules {
    MQ_LIST(AtomsMolecule) molecules;
} AtomsMolecules;

/* An atom laid out by hand. */
typedef struct AtomsPlaced {
    int kind;
    mq_vec at, velocity;
} AtomsPlaced;

typedef struct AtomsPlacedHazard {
    AtomsHazardKind kind;
    mq_vec at;
    double heading;
} AtomsPlacedHazard;

/* One thing that the generator keeps in stock. */
typedef struct AtomsSupply {
    int kind;
    double weight; /* its part of the population, against the other supplies' */
} AtomsSupply;

typedef struct AtomsLevel {
    const char *game, *name, *hint;
    int molecule, goal, capacity, others_capacity, population;
    bool has_others_capacity;
    double seconds, combo_seconds, wanted_share, speed, energy, others;
    MQ_LIST(int) pool;
    MQ_LIST(const char *) withheld;
    mq_vec start;
    MQ_LIST(AtomsPlaced) placed;
    MQ_LIST(AtomsPlacedHazard) hazards;
    MQ_LIST(const char *) frozen;
    AtomsKindList fusion_gives;
    double leak, catch_speed;
    bool real_splits;
    /* Derived */
    bool is_withheld[ATOMS_MAX_ELEMENTS], is_frozen[ATOMS_MAX_ELEMENTS]; /* by ingredient */
    MQ_POOL(AtomsSupply, ATOMS_MAX_SUPPLIES) supplies;
    const int *supply_of; /* by kind: the supply that it counts toward, or -1 */
} AtomsLevel;

/* Something to make: the arcade's customers each ask for one, and a level's combo is one. */
typedef struct AtomsOrder {
    const char *id;
    AtomsMolecule product; /* its name and formula */
    bool in_order;         /* its atoms must be collected as its formula lists them */
    int isotope; /* the only kind that will do for that kind's element, or ATOMS_NO_KIND */
    int source;  /* what a shot turns into that isotope */
    int pay;
    double seconds, from_second;
    /* Derived */
    const AtomsMolecule *molecule; /* its product, or a level's molecule */
    int charge;                    /* of that shot, or 0 */
} AtomsOrder;

/* A stretch of an arcade run. Its `level` holds what the rules would otherwise read from one. */
typedef struct AtomsStage {
    double from_second;
    MQ_LIST(AtomsHazardKind) hazards;
    uint32_t colour;
    AtomsLevel level;
} AtomsStage;

typedef struct AtomsArcadePlan {
    MQ_LIST(AtomsOrder) orders;
    MQ_LIST(AtomsStage) stages;
} AtomsArcadePlan;

extern const char *const atoms_hazard_names[];
extern const mq_schema atoms_arcade_schema, atoms_settings_schema, atoms_figures_schema,
    atoms_repository_schema, atoms_molecules_schema, atoms_level_schema;

/* The common isotope of the element with that acronym, or ATOMS_NO_KIND. Case counts: CO is not Co.
 */
int atoms_find_element(const AtomsRepository *repository, mq_str acronym);
/* Derives a molecule's atoms from its formula. Returns what is wrong with that, or NULL. */
const char *atoms_read_formula(AtomsMolecule *molecule, const AtomsRepository *repository,
                               mq_arena *arena);
/* The index of the molecule's ingredient, and so of the recipient, for an element; or -1. */
int atoms_find_ingredient(const AtomsMolecule *molecule, int element);

#endif
