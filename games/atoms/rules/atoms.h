/* Atoms Collector: gather the atoms of a molecule, and shoot neutrons to make those that are
 * missing. Its state, and what the view and the bot may ask about it. */
#ifndef ATOMS_RULES_ATOMS_H
#define ATOMS_RULES_ATOMS_H

#include "content.h"

enum {
    ATOMS_BUTTON_LEFT,
    ATOMS_BUTTON_RIGHT,
    ATOMS_BUTTON_UP,
    ATOMS_BUTTON_DOWN,
    ATOMS_BUTTON_RUN,
    ATOMS_BUTTON_COLLECT,
    ATOMS_BUTTON_FIRE,
    ATOMS_BUTTON_CONFIRM,
};

/* An event's `kind` is that of the atom that it concerns, unless its comment says otherwise. */
enum {
    ATOMS_EVENT_COLLECTED = MQ_FIRST_GAME_EVENT,
    ATOMS_EVENT_COLLISION, /* value: the energy that it took */
    ATOMS_EVENT_SHOT,      /* kind: the charge */
    ATOMS_EVENT_DEFLECTED, /* value: 1 if the atom also becomes an isotope */
    ATOMS_EVENT_ISOTOPE,   /* kind: the new one */
    ATOMS_EVENT_FISSION,
    ATOMS_EVENT_COMBO_STARTED,
    ATOMS_EVENT_COMBO_BROKEN, /* value: 1 if its time ran out */
    ATOMS_EVENT_MOLECULE,
    ATOMS_EVENT_FUSION,
    ATOMS_EVENT_COMBO_STEP, /* an atom joined the chain; value: the chain's length */
    ATOMS_EVENT_REFUSED,    /* value: an AtomsRefusal */
    ATOMS_EVENT_CHARGED,    /* kind: the charge reached */
    ATOMS_EVENT_STARTED,    /* the briefing gave way to play */
    ATOMS_EVENT_BRIEFING,   /* the result gave way to the next briefing */
    ATOMS_EVENT_THAWED,     /* a shot broke its ice */
    ATOMS_EVENT_VANISHED,   /* value: 1 if antimatter took it, 0 if it was no longer wanted */
    ATOMS_EVENT_HARMED,     /* kind: the hazard's */
    ATOMS_EVENT_SPILT,     /* a hazard touched the ship or its haul; kind: its; value: how many were
                              lost */
    ATOMS_EVENT_ZAPPED,    /* a shot stopped a radical; value: the molecules in tow */
    ATOMS_EVENT_FILLED,    /* with `molecule`; kind: the order; value: its place on the board */
    ATOMS_EVENT_DELIVERED, /* kind: how many molecules; value: the points */
    ATOMS_EVENT_TIME_BOUGHT, /* kind: the whole seconds that were left; value: those added */
    ATOMS_EVENT_STAGE,       /* kind: the new one, from 0 */
};

/* Why something that the player tried did not happen. */
typedef enum AtomsRefusal {
    ATOMS_ALLOWED,
    ATOMS_NOT_IN_FRONT,
    ATOMS_COLLECTOR_CLOSED,
    ATOMS_RECIPIENT_FULL,
    ATOMS_NO_ENERGY,
    ATOMS_NO_AMMUNITION,
    ATOMS_TOO_WEAK_TO_FUSE,
    ATOMS_FROZEN,
    ATOMS_TOO_SLOW,
} AtomsRefusal;

typedef enum AtomsEnding { ATOMS_TIME_UP, ATOMS_DRAINED, ATOMS_CONFIRMED } AtomsEnding;

/* The reactor's atoms, with room for a fission of each of them. */
enum { ATOMS_MAX_ATOMS = 2 * ATOMS_MAX_IN_REACTOR, ATOMS_MAX_NEUTRONS = 1024 };
enum { ATOMS_BOARD = 3, ATOMS_MAX_HAUL = 8, ATOMS_FOR_EVER = 1000000000 };
/* What atoms_charge_toward() and a neutron's `charge` hold. */
enum { ATOMS_DEFLECTING = 1, ATOMS_ABSORBED, ATOMS_SPLITTING };

typedef struct AtomsShip {
    mq_vec at, velocity;
    double facing;
    mq_vec thrust; /* the direction that was held and paid for, or zero */
    bool running, collecting;
} AtomsShip;

typedef struct AtomsAtom {
    int id, kind;
    mq_vec at, velocity;
    int born;         /* the tick in which it appeared */
    int brood;        /* shared by a fission's products until they have parted; otherwise 0 */
    int free_until;   /* up to this tick, touching the ship is still the same collision */
    bool regenerates; /* in the reactor: the fragment that turns back into fuel */
    int frozen_until; /* up to this tick it is in ice, and cannot be collected */
} AtomsAtom;

typedef struct AtomsNeutron {
    int id, charge;
    mq_vec at, velocity;
    bool spare; /* freed by a fission in the reactor, not shot */
} AtomsNeutron;

typedef struct AtomsHazard {
    int id;
    AtomsHazardKind kind;
    mq_vec at, velocity;
    int age; /* ticks since its warning ended; until then it is below 0, and does nothing */
} AtomsHazard;

/* An order on the board. */
typedef struct AtomsTicket {
    int id, order;
    int ticks_left; /* until another takes its place */
} AtomsTicket;

/* A molecule that is made, and trails behind the ship. */
typedef struct AtomsCargo {
    int id, order;
    mq_vec at;
} AtomsCargo;

typedef struct AtomsArcade {
    int ticks; /* of play */
    int stage;
    MQ_POOL(AtomsTicket, ATOMS_BOARD) board;
    MQ_POOL(AtomsCargo, ATOMS_MAX_HAUL) haul; /* the last is nearest to the ship */
    mq_vec hatch;
    int delivered, best_haul;
} AtomsArcade;

typedef MQ_POOL(int, ATOMS_MAX_FORMULA) AtomsChain;

typedef struct Atoms {
    mq_head head;
    AtomsShip ship;
    double energy, others;
    int charge, charge_ticks;
    double loaded; /* what the shot that is charging took from the others recipient */
    int recipients[ATOMS_MAX_ELEMENTS]; /* by the molecule's ingredient */
    AtomsChain chain;                   /* of kinds */
    int chain_ticks_left;
    int molecules;
    int assembled; /* how many of them came from the recipients at the level's end */
    int ticks_left;
    AtomsEnding ending;
    int goals_missed;
    int spawn_wait;
    int absent_ticks[ATOMS_MAX_SUPPLIES];
    AtomsArcade arcade;
    int safe_until; /* up to this tick no hazard harms the ship */
    MQ_POOL(AtomsHazard, ATOMS_MAX_HAZARDS) hazards;
    MQ_POOL(AtomsNeutron, ATOMS_MAX_NEUTRONS) neutrons;
    MQ_POOL(AtomsAtom, ATOMS_MAX_ATOMS) atoms;
} Atoms;

/* The content that is in force in a state. The reactor ignores the level and its molecule. In
 * the arcade, `level` is the stage's, and the board takes the place of `molecule`. */
typedef struct AtomsLab {
    const AtomsFigures *figures;
    const AtomsRepository *repository;
    const AtomsKind *kinds;
    const AtomsLevel *level;
    const AtomsMolecule *molecule;
    const AtomsArcadePlan *plan;
    const AtomsArcade *arcade; /* NULL in the other modes */
    bool reactor;
} AtomsLab;

/* How many atoms of each combo a chain ends with. */
typedef struct AtomsProgress {
    int molecule, fusion;
    int ticket;    /* in the arcade, the place on the board that `molecule` is for */
    bool complete; /* the molecule is */
} AtomsProgress;

extern const mq_rules atoms_rules;

AtomsLab atoms_lab(const Atoms *game, const mq_content *content);

static inline double atoms_radius(const AtomsLab *lab, int kind)
{
    return lab->reactor ? lab->figures->reactor_radius : lab->kinds[kind].radius;
}

static inline bool atoms_is_frozen(const Atoms *game, const AtomsAtom *atom)
{
    return atom->frozen_until > game->head.tick;
}

/* The order at a place on the board. */
static inline const AtomsOrder *atoms_order_at(const AtomsLab *lab, int ticket)
{
    return &lab->plan->orders.items[lab->arcade->board.items[ticket].order];
}

/* The recipient of a kind, or -1 for the others recipient. */
int atoms_recipient_of(const AtomsLab *lab, int kind);
int atoms_capacity(const AtomsLab *lab, int recipient);
/* In its recipient. */
bool atoms_has_room(const Atoms *game, const AtomsLab *lab, int kind);
/* Whether the collector would take it: it has room, or starts or continues a combo. */
bool atoms_can_take(const Atoms *game, const AtomsLab *lab, int kind);

AtomsProgress atoms_progress(const AtomsLab *lab, const AtomsChain *chain);
/* The same, if an atom of that kind were collected next. */
AtomsProgress atoms_progress_with(const AtomsLab *lab, const AtomsChain *chain, int kind);

/* Whether a kind will do as that atom of an order's formula. */
bool atoms_fits(const AtomsLab *lab, const AtomsOrder *order, int step, int kind);
/* The atoms of an order's formula that the chain's ending supplies, as a bit for each. */
unsigned atoms_steps_filled(const AtomsLab *lab, const AtomsOrder *order, const AtomsChain *chain);

/* What a delivery now would give. */
int atoms_haul_points(const AtomsLab *lab);
double atoms_haul_seconds(const AtomsLab *lab);
/* The time that an order buys, which shrinks as the run goes on. */
double atoms_order_seconds(const AtomsLab *lab, const AtomsOrder *order);

/* How far a laser or a gamma source is through its cycle, from 0 to 1. It fires in the second half.
 */
double atoms_hazard_cycle(const AtomsLab *lab, const AtomsHazard *hazard, double ahead);
/* From a laser's middle to one end of its beam, `ahead` ticks from now. */
mq_vec atoms_laser_arm(const AtomsLab *lab, const AtomsHazard *hazard, double ahead);
/* The radius of a gamma source's ring, or 0 while there is none. */
double atoms_gamma_ring(const AtomsLab *lab, const AtomsHazard *hazard, double ahead);
/* How far a point will be from what harms in a hazard that keeps its course. Large if nothing does.
 */
double atoms_harm_distance(const AtomsLab *lab, const AtomsHazard *hazard, mq_vec at, double ahead);

/* Whether ending the level now would meet its goal. */
bool atoms_goal_in_reach(const Atoms *game, const AtomsLab *lab);
/* The molecules that earn one, two or three stars. */
int atoms_needed_for_stars(const AtomsLab *lab, int stars);
int atoms_stars(const Atoms *game, const AtomsLab *lab);

/* The products of a kind's fission in this level. */
AtomsKindList atoms_split_of(const AtomsLab *lab, int kind);
/* The charge of the shot that brings an atom nearer to yielding an element: 3 if it splits into it,
 * 2 if its next isotope does, or else 0. */
int atoms_charge_toward(const AtomsLab *lab, int kind, int element);

#endif
