/* The arcade's board of orders, and what those in tow are worth. */
#include "tick.h"

/* The board runs from safe to rich. */
typedef enum Tier { PLAIN, COMBO, NUCLEAR } Tier;

static Tier tier_of(const AtomsOrder *order)
{
    return order->charge > 0 ? NUCLEAR : order->in_order ? COMBO : PLAIN;
}

static bool is_part_of(const AtomsMolecule *part, const AtomsMolecule *whole)
{
    MQ_EACH (const AtomsIngredient, ingredient, part->ingredients) {
        int match = atoms_find_ingredient(whole, ingredient->element);
        if (match < 0 || whole->ingredients.items[match].count < ingredient->count)
            return false;
    }
    return true;
}

/* Of two such orders, the chain could finish one on its way to the other. */
static bool clashes(const AtomsLab *lab, const AtomsOrder *order)
{
    const AtomsMolecule *molecule = order->molecule;
    for (int i = 0; i < lab->arcade->board.count; i++) {
        const AtomsMolecule *other = atoms_order_at(lab, i)->molecule;
        if (is_part_of(molecule, other) || is_part_of(other, molecule))
            return true;
    }
    return false;
}

/* One at random that has come in and does not clash with the board; or -1. */
static int draw_from(const AtomsTick *tick, Tier tier)
{
    const AtomsLab *lab = &tick->lab;
    int chosen = -1;
    int seen = 0;
    for (int i = 0; i < lab->plan->orders.count; i++) {
        const AtomsOrder *order = &lab->plan->orders.items[i];
        if (tier_of(order) == tier &&
            mq_seconds_to_ticks(order->from_second) <= lab->arcade->ticks && !clashes(lab, order) &&
            mq_random_int(&tick->game->head.random, 0, seen++) == 0)
            chosen = i;
    }
    return chosen;
}

/* A place takes a plain order until those of its own tier have come in. */
static AtomsTicket draw_ticket(const AtomsTick *tick, int place)
{
    int order = draw_from(tick, (Tier)place);
    if (order < 0)
        order = draw_from(tick, PLAIN);
    return (AtomsTicket){.id = mq_new_id(&tick->game->head),
                         .order = MQ_MAX(order, 0),
                         .ticks_left = mq_seconds_to_ticks(tick->lab.figures->order_seconds)};
}

/* An order that has a newly arrived tier waiting for its place does not keep it long. */
static bool is_outranked(const AtomsLab *lab, int place)
{
    if (tier_of(atoms_order_at(lab, place)) == (Tier)place)
        return false;
    MQ_EACH (const AtomsOrder, order, lab->plan->orders)
        if (tier_of(order) == (Tier)place &&
            mq_seconds_to_ticks(order->from_second) == lab->arcade->ticks)
            return true;
    return false;
}

void atoms_tend_board(const AtomsTick *tick)
{
    AtomsArcade *arcade = &tick->game->arcade;
    for (int place = 0; place < ATOMS_BOARD; place++) {
        AtomsTicket *ticket = &arcade->board.items[place];
        if (place == arcade->board.count) {
            *ticket = draw_ticket(tick, place);
            arcade->board.count++;
        }
        ticket->ticks_left =
            is_outranked(&tick->lab, place) ? 0 : MQ_MAX(ticket->ticks_left - 1, 0);
        /* None is taken from under a chain. */
        if (ticket->ticks_left == 0 && tick->game->chain.count == 0)
            *ticket = draw_ticket(tick, place);
    }
}

void atoms_fill_order(const AtomsTick *tick, int ticket)
{
    AtomsArcade *arcade = &tick->game->arcade;
    int order = arcade->board.items[ticket].order;
    if (arcade->haul.count == ATOMS_MAX_HAUL)
        MQ_POOL_REMOVE(arcade->haul, 0);
    arcade->haul.items[arcade->haul.count++] =
        (AtomsCargo){.id = mq_new_id(&tick->game->head), .order = order, .at = tick->game->ship.at};
    arcade->board.items[ticket] = draw_ticket(tick, ticket);
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_FILLED, tick->game->ship.at, order, ticket});
}

double atoms_order_seconds(const AtomsLab *lab, const AtomsOrder *order)
{
    double lateness = lab->arcade->ticks / (lab->figures->halving_seconds * MQ_TICKS_PER_SECOND);
    return order->seconds / (1 + lateness * lateness);
}

int atoms_haul_points(const AtomsLab *lab)
{
    int pay = 0;
    MQ_EACH (const AtomsCargo, cargo, lab->arcade->haul)
        pay += lab->plan->orders.items[cargo->order].pay;
    return pay * lab->arcade->haul.count;
}

double atoms_haul_seconds(const AtomsLab *lab)
{
    double seconds = 0;
    MQ_EACH (const AtomsCargo, cargo, lab->arcade->haul)
        seconds += atoms_order_seconds(lab, &lab->plan->orders.items[cargo->order]);
    return seconds;
}
