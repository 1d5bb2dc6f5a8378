/* What the bot does next in the arcade: which order it fills, and when it delivers. */
#include "bot.h"

/* How it plays. These are habits, not rules of the game. */
enum {
    RADICAL_ALARM = 170, /* it shoots one that is nearer to it or its haul */
    SPARE_SECONDS = 16,  /* beyond the flight to the hatch, below which it must deliver */
    PASSING_HATCH = 150, /* with one molecule to go, it delivers at a hatch as near as this */
    LOW_RESERVES = 35,   /* with less in the bar and the recipient, it refuels between orders */
    SHOT_RESERVE = 10,   /* the energy that it keeps back when it shoots */
    POINTS_FOR_A_SECOND = 4,
};

static int greed_of(const AtomsSituation *now)
{
    static const int by_skill[MQ_TOP_SKILL] = {2, 2, 3, 4, 5};
    if (now->skill.cautious)
        return 1;
    return now->memory->habits.greed ? now->memory->habits.greed : by_skill[now->skill.level - 1];
}

static bool should_deliver(const AtomsSituation *now)
{
    const Atoms *game = now->game;
    int towed = game->arcade.haul.count;
    double distance = mq_vec_distance(game->ship.at, game->arcade.hatch);
    double flight = distance / now->lab.figures->top_speed;
    if (towed == 0)
        return false;
    return towed >= greed_of(now) ||
           game->ticks_left < flight + SPARE_SECONDS * MQ_TICKS_PER_SECOND ||
           (towed == greed_of(now) - 1 && game->chain.count == 0 && distance < PASSING_HATCH);
}

/* How many atoms of an order's isotope are still to be made. */
static int shots_needed(const AtomsSituation *now, const AtomsOrder *order)
{
    if (order->charge == 0)
        return 0;
    unsigned filled = atoms_steps_filled(&now->lab, order, &now->game->chain);
    int needed = 0;
    for (int step = 0; step < order->molecule->length; step++)
        needed += !(filled >> step & 1) && atoms_fits(&now->lab, order, step, order->isotope);
    MQ_EACH (const AtomsAtom, atom, now->game->atoms)
        needed -= atom->kind == order->isotope;
    return MQ_MAX(needed, 0);
}

/* What an order gives for the trouble. A shot is about as much as collecting its charge in atoms.
 */
static double appeal_of(const AtomsSituation *now, int place)
{
    const AtomsOrder *order = atoms_order_at(&now->lab, place);
    int shots = shots_needed(now, order);
    if (now->skill.cautious && (order->in_order || order->charge > 0))
        return 0;
    if (shots > 0 && now->game->charge == 0 &&
        now->game->energy < now->lab.figures->charges[order->charge - 1].cost + SHOT_RESERVE)
        return 0;
    double trouble =
        order->molecule->length * (order->in_order ? 1.3 : 1) + shots * (order->charge - 1);
    bool begun = now->game->arcade.board.items[place].id == now->memory->ticket_id;
    return (order->pay + POINTS_FOR_A_SECOND * atoms_order_seconds(&now->lab, order)) / trouble *
           (begun ? 1.5 : 1);
}

static int choose_place(const AtomsSituation *now)
{
    const Atoms *game = now->game;
    int best = 0;
    double most = -1;
    for (int place = 0; place < game->arcade.board.count; place++) {
        double appeal = appeal_of(now, place);
        unsigned filled =
            atoms_steps_filled(&now->lab, atoms_order_at(&now->lab, place), &game->chain);
        for (; filled; filled >>= 1)
            appeal *= filled & 1 ? 1.5 : 1;
        if (appeal > most) {
            most = appeal;
            best = place;
        }
    }
    now->memory->ticket_id = game->arcade.board.items[best].id;
    return best;
}

static double for_order(const AtomsSituation *now, const AtomsAtom *atom, int place)
{
    const AtomsOrder *order = atoms_order_at(&now->lab, place);
    unsigned filled = atoms_steps_filled(&now->lab, order, &now->game->chain);
    for (int step = 0; step < order->molecule->length; step++) {
        if (filled >> step & 1)
            continue;
        if (atoms_fits(&now->lab, order, step, atom->kind))
            return atoms_is_frozen(now->game, atom) ? MQ_FIELD_WIDTH : 0;
        if (order->in_order)
            break;
    }
    return -1;
}

static AtomsErrand fend_off_radical(const AtomsSituation *now)
{
    const Atoms *game = now->game;
    bool free_to_shoot = (game->charge == 0 || now->memory->errand.aim == ATOMS_AT_RADICAL) &&
                         !(now->memory->habits.without & ATOMS_DEFLECTION);
    MQ_EACH (const AtomsHazard, hazard, game->hazards)
        if (hazard->kind == ATOMS_RADICAL && hazard->age >= 0 && free_to_shoot &&
            game->arcade.haul.count > 0 &&
            MQ_MIN(mq_vec_distance(hazard->at, game->ship.at),
                   mq_vec_distance(hazard->at, game->arcade.haul.items[0].at)) < RADICAL_ALARM)
            return (AtomsErrand){
                .aim = ATOMS_AT_RADICAL, .id = hazard->id, .charge = ATOMS_DEFLECTING};
    return (AtomsErrand){.aim = ATOMS_IDLE};
}

AtomsErrand atoms_arcade_errand(const AtomsSituation *now)
{
    const Atoms *game = now->game;
    const AtomsLab *lab = &now->lab;
    AtomsErrand errand = fend_off_radical(now);
    if (errand.aim)
        return errand;
    if (should_deliver(now))
        return (AtomsErrand){.aim = ATOMS_AT_HATCH};
    if (game->chain.count == 0 && game->charge == 0 && lab->level->pool.count > 0 &&
        game->energy + game->others * lab->figures->atom_energy < LOW_RESERVES)
        errand = atoms_errand_for(now, atoms_of_kind, lab->level->pool.items[0], 0);
    if (errand.aim)
        return errand;

    int place = choose_place(now);
    const AtomsOrder *order = atoms_order_at(lab, place);
    if (shots_needed(now, order) > 0)
        errand = atoms_errand_for(now, atoms_of_kind, order->source, order->charge);
    if (errand.aim)
        return errand;
    errand = atoms_errand_for(now, for_order, place, 0);
    if (errand.aim && atoms_is_frozen(game, MQ_POOL_FIND(game->atoms, errand.id)))
        errand.charge = ATOMS_DEFLECTING;
    return errand;
}
