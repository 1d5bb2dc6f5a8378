/* A tick in progress, and the steps that the rules' files take in it. */
#ifndef ATOMS_RULES_TICK_H
#define ATOMS_RULES_TICK_H

#include "atoms.h"

#include "marquee/sim/grid.h"

/* Amounts that differ by less than this are equal: sixtieths do not add up exactly. */
#define ATOMS_CRUMB 1e-9
/* No speed exceeds this, whatever the data, so that every state can be saved and loaded. */
#define ATOMS_SPEED_LIMIT 100.0

/* All that one tick works on. */
typedef struct AtomsTick {
    Atoms *game;
    AtomsLab lab;
    mq_arena *scratch;
    mq_events *events;
    /* Set once the atoms have moved. Its indices hold to the end of the tick, because an atom that
     * goes only has its kind set to ATOMS_NO_KIND until atoms_sweep(). */
    const mq_grid *grid;
    int *found; /* room for an answer from the grid */
} AtomsTick;

/* fields.c */
extern const mq_field atoms_fields[];

/* ship.c */
void atoms_fly_ship(const AtomsTick *tick, mq_input input);
void atoms_work_collector(const AtomsTick *tick, mq_input input);
/* Collects each atom that touches the ship, or collides with it. */
void atoms_touch_ship(const AtomsTick *tick, mq_input input);

/* gas.c */
/* NULL if the field is full. */
AtomsAtom *atoms_add(const AtomsTick *tick, int kind, mq_vec at, mq_vec velocity);
/* Moves and bounces the atoms, and sets the tick's grid. */
void atoms_move_gas(AtomsTick *tick);
/* Puts the indices of the atoms that overlap a disc in `tick->found`. Some may have gone. */
int atoms_find(const AtomsTick *tick, mq_vec centre, double radius);
void atoms_sweep(Atoms *game);
/* An elastic collision along `line`, which points from the first body to the second. Returns the
 * impulse, which is zero if they are already parting. */
double atoms_bounce(mq_vec line, mq_vec *first, double first_mass, mq_vec *second,
                    double second_mass);
/* The nearest place at which a disc is wholly on the field. */
mq_vec atoms_inside_walls(mq_vec centre, double radius);
mq_vec atoms_random_heading(const AtomsTick *tick, double speed);

/* A place at least that far from the ship, or the furthest of a few tries. */
mq_vec atoms_place_away(const AtomsTick *tick, double margin, double distance);

/* supplies.c */
bool atoms_can_pay(const AtomsTick *tick, double cost);
/* Takes the whole cost, or nothing. */
bool atoms_pay(const AtomsTick *tick, double cost);
/* Puts an atom in its recipient, if there is room. */
void atoms_store(const AtomsTick *tick, int kind);
void atoms_digest(const AtomsTick *tick);
bool atoms_is_drained(const AtomsTick *tick);
/* Turns the recipients into molecules. */
void atoms_assemble(const AtomsTick *tick);
void atoms_refuse(const AtomsTick *tick, AtomsRefusal why, mq_vec at, int kind);

/* combos.c */
/* Takes in an atom that atoms_can_take(). */
void atoms_collect(const AtomsTick *tick, int kind, mq_vec at);
void atoms_age_chain(const AtomsTick *tick);
/* All but the chain's last `kept` atoms drop into the recipients. */
void atoms_drop_chain(const AtomsTick *tick, int kept);

/* hazards.c */
void atoms_add_hazard(const AtomsTick *tick, AtomsPlacedHazard placed);
void atoms_work_hazards(const AtomsTick *tick);
/* Whether a shot on its way to `end` stops a radical, and is spent. */
bool atoms_zap_radical(const AtomsTick *tick, mq_vec start, mq_vec end);

/* orders.c */
/* Fills the board, and replaces the orders that have waited too long. */
void atoms_tend_board(const AtomsTick *tick);
/* Takes a finished order in tow, and puts up another. */
void atoms_fill_order(const AtomsTick *tick, int ticket);

/* arcade.c */
void atoms_open_arcade(AtomsTick *tick);
/* Its stages, its board and its hatch. */
void atoms_run_arcade(AtomsTick *tick);

/* neutrons.c */
void atoms_work_gun(const AtomsTick *tick, mq_input input);
void atoms_fly_neutrons(const AtomsTick *tick);

/* demand.c: the arcade's generator, which follows the board */
/* Adds the atom that is most wanted, and returns whether any was. */
bool atoms_meet_demand(const AtomsTick *tick, bool from_edge);

/* generator.c */
void atoms_generate(const AtomsTick *tick, int kind, bool from_edge);
void atoms_stock_field(const AtomsTick *tick);
void atoms_restock_field(const AtomsTick *tick);

#endif
