/* What the ship carries: its energy and its recipients. In the reactor, neither runs out. */
#include "tick.h"

void atoms_refuse(const AtomsTick *tick, AtomsRefusal why, mq_vec at, int kind)
{
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_REFUSED, at, kind, why});
}

static double less(double amount, double taken)
{
    return amount - taken > ATOMS_CRUMB ? amount - taken : 0;
}

bool atoms_can_pay(const AtomsTick *tick, double cost)
{
    return tick->lab.reactor || tick->game->energy + ATOMS_CRUMB >= cost;
}

bool atoms_pay(const AtomsTick *tick, double cost)
{
    if (!atoms_can_pay(tick, cost))
        return false;
    if (!tick->lab.reactor)
        tick->game->energy = less(tick->game->energy, cost);
    return true;
}

int atoms_recipient_of(const AtomsLab *lab, int kind)
{
    return lab->reactor || lab->arcade
               ? -1
               : atoms_find_ingredient(lab->molecule, lab->kinds[kind].number);
}

int atoms_capacity(const AtomsLab *lab, int recipient)
{
    return recipient < 0 ? lab->level->others_capacity
                         : lab->level->capacity * lab->molecule->ingredients.items[recipient].count;
}

bool atoms_has_room(const Atoms *game, const AtomsLab *lab, int kind)
{
    int recipient = atoms_recipient_of(lab, kind);
    double held = recipient < 0 ? game->others : game->recipients[recipient];
    return lab->reactor || lab->arcade || held + 1 <= atoms_capacity(lab, recipient) + ATOMS_CRUMB;
}

void atoms_store(const AtomsTick *tick, int kind)
{
    Atoms *game = tick->game;
    if (tick->lab.reactor || !atoms_has_room(game, &tick->lab, kind))
        return;
    int recipient = atoms_recipient_of(&tick->lab, kind);
    if (recipient < 0)
        game->others = MQ_MIN(game->others + 1, tick->lab.level->others_capacity);
    else
        game->recipients[recipient]++;
}

void atoms_digest(const AtomsTick *tick)
{
    const AtomsFigures *figures = tick->lab.figures;
    Atoms *game = tick->game;
    if (!tick->lab.reactor)
        game->energy = MQ_MAX(game->energy - tick->lab.level->leak / MQ_TICKS_PER_SECOND, 0);
    double amount = MQ_MIN(figures->digest_rate / MQ_TICKS_PER_SECOND, game->others);
    double needed = (figures->max_energy - game->energy) / figures->atom_energy;
    game->energy = needed <= amount + ATOMS_CRUMB ? figures->max_energy
                                                  : game->energy + amount * figures->atom_energy;
    game->others = less(game->others, MQ_MIN(amount, needed));
}

/* Energy that cannot open the collector for a tick can never bring in more, so it is none. */
bool atoms_is_drained(const AtomsTick *tick)
{
    const Atoms *game = tick->game;
    return !tick->lab.reactor && !tick->lab.arcade && game->others == 0 && game->charge == 0 &&
           (game->energy == 0 ||
            !atoms_can_pay(tick, tick->lab.figures->collect_cost / MQ_TICKS_PER_SECOND));
}

/* What the recipients would make, with the chain dropped into them. */
static int molecules_in_store(const Atoms *game, const AtomsLab *lab)
{
    int most = lab->level->capacity;
    for (int i = 0; i < lab->molecule->ingredients.count; i++) {
        int held = game->recipients[i];
        MQ_EACH (const int, kind, game->chain)
            held += atoms_recipient_of(lab, *kind) == i;
        most = MQ_MIN(most, held / lab->molecule->ingredients.items[i].count);
    }
    return most;
}

bool atoms_goal_in_reach(const Atoms *game, const AtomsLab *lab)
{
    return !lab->arcade && game->molecules + molecules_in_store(game, lab) >= lab->level->goal;
}

void atoms_assemble(const AtomsTick *tick)
{
    Atoms *game = tick->game;
    const AtomsMolecule *molecule = tick->lab.molecule;
    atoms_drop_chain(tick, 0);
    game->assembled = molecules_in_store(game, &tick->lab);
    game->molecules += game->assembled;
    game->head.score += game->assembled;
    for (int i = 0; i < molecule->ingredients.count; i++)
        game->recipients[i] -= game->assembled * molecule->ingredients.items[i].count;
}
