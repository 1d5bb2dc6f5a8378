/* The bot picks one errand at a time (bot_errands.c, bot_orders.c) and flies it (bot_flight.c). */
#ifndef ATOMS_BOT_H
#define ATOMS_BOT_H

#include "rules/atoms.h"

/* What a level can teach, as bits. */
enum {
    ATOMS_COLLECTING = 1 << 0,
    ATOMS_REFUELLING = 1 << 1,
    ATOMS_RUNNING = 1 << 2,
    ATOMS_COMBOS = 1 << 3,
    ATOMS_DEFLECTION = 1 << 4,
    ATOMS_ISOTOPES = 1 << 5,
    ATOMS_FISSION = 1 << 6,
    ATOMS_FUSION = 1 << 7,
};

/* Zero is the plain bot. */
typedef struct AtomsHabits {
    unsigned without; /* the abilities that it does not use */
    int greed;        /* the molecules that it tows before it delivers; by default its skill's */
} AtomsHabits;

typedef enum AtomsAim { ATOMS_IDLE, ATOMS_AT_ATOM, ATOMS_AT_RADICAL, ATOMS_AT_HATCH } AtomsAim;

typedef struct AtomsErrand {
    AtomsAim aim;
    int id;     /* of the atom or the radical */
    int charge; /* to shoot it with, or 0 to collect it */
} AtomsErrand;

typedef struct AtomsBotMemory {
    AtomsHabits habits;
    AtomsErrand errand;
    int ticket_id;
    /* What it made of the field when it last looked. */
    int looked_tick;
    mq_vec misjudged; /* the error in its target's place */
    MQ_POOL(AtomsHazard, ATOMS_MAX_HAZARDS) hazards;
} AtomsBotMemory;

typedef struct AtomsSituation {
    const Atoms *game;
    AtomsLab lab;
    AtomsBotMemory *memory;
    mq_skill skill;
} AtomsSituation;

extern const mq_bot atoms_bot;

/* How much further than it is an atom seems for some purpose, or -1 if it does not serve. */
typedef double AtomsHandicap(const AtomsSituation *now, const AtomsAtom *atom, int wanted);
/* To collect the atom that seems nearest, or with a `charge` to shoot it; idle if there is none. */
AtomsErrand atoms_errand_for(const AtomsSituation *now, AtomsHandicap *handicap, int wanted,
                             int charge);
/* For an atom of exactly that kind, and not in ice. */
AtomsHandicap atoms_of_kind;

AtomsErrand atoms_level_errand(const AtomsSituation *now);
AtomsErrand atoms_arcade_errand(const AtomsSituation *now);
/* The controls that carry out the errand in its memory. */
mq_controls atoms_fly_errand(const AtomsSituation *now);
/* Keeps the ship's facing, and holds those buttons. */
mq_controls atoms_facing_on(const Atoms *game, unsigned buttons);

#endif
