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
} AtomsRefusal;

typedef enum AtomsEnding { ATOMS_TIME_UP, ATOMS_DRAINED, ATOMS_CONFIRMED } AtomsEnding;

/* The reactor's atoms, with room for a fission of each of them. */
enum { ATOMS_MAX_ATOMS = 2 * ATOMS_MAX_IN_REACTOR, ATOMS_MAX_NEUTRONS = 1024 };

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
} AtomsAtom;

typedef struct AtomsNeutron {
    int id, charge;
    mq_vec at, velocity;
    bool spare; /* freed by a fission in the reactor, not shot */
} AtomsNeutron;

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
    MQ_POOL(AtomsNeutron, ATOMS_MAX_NEUTRONS) neutrons;
    MQ_POOL(AtomsAtom, ATOMS_MAX_ATOMS) atoms;
} Atoms;

/* The content that is in force in a state. The reactor ignores the level and its molecule. */
typedef struct AtomsLab {
    const AtomsFigures *figures;
    const AtomsRepository *repository;
    const AtomsKind *kinds;
    const AtomsLevel *level;
    const AtomsMolecule *molecule;
    bool reactor;
} AtomsLab;

/* How many atoms of each combo a chain ends with. */
typedef struct AtomsProgress {
    int molecule, fusion;
} AtomsProgress;

extern const mq_rules atoms_rules;

AtomsLab atoms_lab(const Atoms *game, const mq_content *content);

static inline double atoms_radius(const AtomsLab *lab, int kind)
{
    return lab->reactor ? lab->figures->reactor_radius : lab->kinds[kind].radius;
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

/* Whether ending the level now would meet its goal. */
bool atoms_goal_in_reach(const Atoms *game, const AtomsLab *lab);
/* The molecules that earn one, two or three stars. */
int atoms_needed_for_stars(const AtomsLab *lab, int stars);
int atoms_stars(const Atoms *game, const AtomsLab *lab);

/* The charge of the shot that brings an atom nearer to yielding an element: 3 if it splits into it,
 * 2 if its next isotope does, or else 0. */
int atoms_charge_toward(const AtomsLab *lab, int kind, int element);

#endif
