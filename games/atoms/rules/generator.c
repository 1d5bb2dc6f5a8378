/* The generator fills the field at the start, and keeps it stocked from the edges. */
#include "tick.h"

enum { TRIES = 12, WIDEST_ENTRY_ANGLE = 60, WALLS = 4 };

typedef struct Entry {
    mq_vec at;
    double angle;
} Entry;

static Entry random_entry(mq_random *random, double radius, bool from_edge)
{
    mq_rect inside = mq_rect_grow(MQ_FIELD, -radius);
    Entry entry;
    entry.at.x = mq_random_real(random, inside.x, inside.x + inside.w);
    entry.at.y = mq_random_real(random, inside.y, inside.y + inside.h);
    if (!from_edge) {
        entry.angle = mq_random_real(random, 0, 360);
        return entry;
    }
    /* Left, top, right, bottom: the way in turns clockwise with them. */
    int wall = mq_random_int(random, 0, WALLS - 1);
    if (wall % 2 == 0)
        entry.at.x = wall == 0 ? inside.x : inside.x + inside.w;
    else
        entry.at.y = wall == 1 ? inside.y : inside.y + inside.h;
    entry.angle = 90 * wall + mq_random_real(random, -WIDEST_ENTRY_ANGLE, WIDEST_ENTRY_ANGLE);
    return entry;
}

static bool touches_an_atom(const AtomsTick *tick, mq_vec at, double radius)
{
    MQ_EACH (const AtomsAtom, atom, tick->game->atoms)
        if (mq_circles_overlap(at, radius, atom->at, atoms_radius(&tick->lab, atom->kind)))
            return true;
    return false;
}

static void bring_in(const AtomsTick *tick, int kind, mq_vec at, mq_vec velocity)
{
    AtomsAtom *atom = atoms_add(tick, kind, at, velocity);
    int recipient = atoms_recipient_of(&tick->lab, kind);
    if (atom && recipient >= 0 && tick->lab.level->is_frozen[recipient])
        atom->frozen_until = ATOMS_FOR_EVER;
}

/* Never near the ship, and clear of other atoms if a few tries can manage it. */
void atoms_generate(const AtomsTick *tick, int kind, bool from_edge)
{
    const AtomsLab *lab = &tick->lab;
    mq_random *random = &tick->game->head.random;
    double radius = atoms_radius(lab, kind);
    double keep_out = lab->figures->ship_radius + lab->figures->spawn_clearance;
    Entry entry;
    int tries = 0;
    do
        entry = random_entry(random, radius, from_edge);
    while (mq_circles_overlap(entry.at, radius, tick->game->ship.at, keep_out) ||
           (!lab->reactor && ++tries < TRIES && touches_an_atom(tick, entry.at, radius)));

    double speed = lab->reactor ? lab->figures->reactor_speed : lab->level->speed;
    speed *= mq_random_real(random, 0.5, 1.5);
    bring_in(tick, kind, entry.at, mq_vec_from_angle(entry.angle, speed));
}

static void count_supplies(const AtomsTick *tick, int *counts)
{
    const AtomsLevel *level = tick->lab.level;
    for (int i = 0; i < level->supplies.count; i++)
        counts[i] = 0;
    MQ_EACH (const AtomsAtom, atom, tick->game->atoms)
        if (level->supply_of[atom->kind] >= 0)
            counts[level->supply_of[atom->kind]]++;
}

/* The supply that is furthest below its share, as seats are shared out in an election. */
static int scarcest_supply(const AtomsLevel *level, const int *counts)
{
    const AtomsSupply *supplies = level->supplies.items;
    int best = 0;
    for (int i = 1; i < level->supplies.count; i++)
        if (supplies[i].weight * (counts[best] + 0.5) > supplies[best].weight * (counts[i] + 0.5))
            best = i;
    return best;
}

static void generate_for_reactor(const AtomsTick *tick, bool from_edge)
{
    const AtomsRepository *repository = tick->lab.repository;
    bool fuel = mq_random_chance(&tick->game->head.random, tick->lab.figures->fuel_share);
    atoms_generate(tick, fuel ? repository->fuel : repository->moderator, from_edge);
}

static bool is_switched_on(const AtomsLevel *level)
{
    return level->population > 0 && level->supplies.count > 0;
}

void atoms_stock_field(const AtomsTick *tick)
{
    const AtomsLevel *level = tick->lab.level;
    if (tick->lab.reactor) {
        for (int i = 0; i < tick->lab.figures->reactor_atoms; i++)
            generate_for_reactor(tick, false);
        return;
    }
    MQ_EACH (const AtomsPlaced, placed, level->placed)
        bring_in(tick, placed->kind, placed->at, placed->velocity);
    while (is_switched_on(level) && tick->game->atoms.count < level->population) {
        int counts[ATOMS_MAX_SUPPLIES];
        count_supplies(tick, counts);
        atoms_generate(tick, level->supplies.items[scarcest_supply(level, counts)].kind, false);
    }
}

/* Burnt fuel comes back where it lies, so a chain reaction can return to ground that it has left.
 */
static void refuel_reactor(const AtomsTick *tick)
{
    const AtomsRepository *repository = tick->lab.repository;
    int now = tick->game->head.tick;
    int expired = now - mq_seconds_to_ticks(tick->lab.figures->fragment_seconds);
    int lasting = 0;
    MQ_EACH (AtomsAtom, atom, tick->game->atoms) {
        bool fragment = (atom->kind != repository->fuel) & (atom->kind != repository->moderator);
        lasting += !fragment | atom->regenerates;
        if (!(fragment & (atom->born <= expired)))
            continue;
        atom->kind = atom->regenerates ? repository->fuel : ATOMS_NO_KIND;
        atom->regenerates = false;
    }
    atoms_sweep(tick->game);
    if (lasting < tick->lab.figures->reactor_atoms)
        generate_for_reactor(tick, true);
}

/* A supply that has been absent too long comes even to a full field. Returns it, or -1. */
static int overdue_supply(const AtomsTick *tick, const int *counts)
{
    int limit = mq_seconds_to_ticks(tick->lab.figures->absent_seconds);
    int overdue = -1;
    for (int i = tick->lab.level->supplies.count - 1; i >= 0; i--) {
        int *absent = &tick->game->absent_ticks[i];
        *absent = counts[i] > 0 ? 0 : *absent + 1;
        if (*absent > limit)
            overdue = i;
    }
    return overdue;
}

void atoms_restock_field(const AtomsTick *tick)
{
    const AtomsLevel *level = tick->lab.level;
    Atoms *game = tick->game;
    if (tick->lab.reactor) {
        refuel_reactor(tick);
        return;
    }
    if (!is_switched_on(level))
        return;

    int counts[ATOMS_MAX_SUPPLIES];
    count_supplies(tick, counts);
    int supply = overdue_supply(tick, counts);
    game->spawn_wait = MQ_MAX(game->spawn_wait - 1, 0);
    if (supply < 0 && game->spawn_wait == 0 && game->atoms.count < level->population)
        supply = scarcest_supply(level, counts);
    if (supply >= 0) {
        atoms_generate(tick, level->supplies.items[supply].kind, true);
        game->spawn_wait = mq_seconds_to_ticks(tick->lab.figures->spawn_seconds);
    }
}
