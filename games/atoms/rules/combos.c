/* The chain of collected atoms, and the two combos that it can complete. */
#include "tick.h"

#include <string.h>

bool atoms_fits(const AtomsLab *lab, const AtomsOrder *order, int step, int kind)
{
    const AtomsMolecule *molecule = order->molecule;
    int element = molecule->ingredients.items[molecule->order[step]].element;
    if (order->isotope != ATOMS_NO_KIND && lab->kinds[order->isotope].number == element)
        return kind == order->isotope;
    return lab->kinds[kind].number == element;
}

/* The length of the longest ending of `kinds` that starts an order's formula, or for NULL the
 * fusion. */
static int longest_start(const AtomsLab *lab, const AtomsOrder *order, const int *kinds, int count)
{
    int steps = order ? order->molecule->length : ATOMS_FUSION_STEPS;
    for (int length = MQ_MIN(count, steps); length > 0; length--) {
        const int *ending = kinds + count - length;
        int step = 0;
        while (step < length && (order ? atoms_fits(lab, order, step, ending[step])
                                       : ending[step] == lab->repository->fusion[step]))
            step++;
        if (step == length)
            return length;
    }
    return 0;
}

/* The same for any order, with a bit in `filled` for each atom of the formula that it supplies. */
static int longest_fit(const AtomsLab *lab, const AtomsOrder *order, const int *kinds, int count,
                       unsigned *filled)
{
    if (order->in_order) {
        int length = longest_start(lab, order, kinds, count);
        *filled = (1U << length) - 1;
        return length;
    }
    int steps = order->molecule->length;
    *filled = 0;
    for (int length = 0; length < count; length++) {
        int step = 0;
        while (step < steps &&
               ((*filled >> step & 1) || !atoms_fits(lab, order, step, kinds[count - 1 - length])))
            step++;
        if (step == steps)
            return length;
        *filled |= 1U << step;
    }
    return count;
}

unsigned atoms_steps_filled(const AtomsLab *lab, const AtomsOrder *order, const AtomsChain *chain)
{
    unsigned filled;
    longest_fit(lab, order, chain->items, chain->count, &filled);
    return filled;
}

/* Of the board's orders, one that is complete counts first, and then the one furthest along. */
static AtomsProgress progress_on_board(const AtomsLab *lab, const int *kinds, int count)
{
    AtomsProgress best = {0};
    for (int i = 0; i < lab->arcade->board.count && !best.complete; i++) {
        const AtomsOrder *order = atoms_order_at(lab, i);
        unsigned filled;
        int length = longest_fit(lab, order, kinds, count, &filled);
        bool complete = length == order->molecule->length;
        if (complete || length > best.molecule)
            best = (AtomsProgress){.molecule = length, .ticket = i, .complete = complete};
    }
    return best;
}

static AtomsProgress progress_of(const AtomsLab *lab, const int *kinds, int count)
{
    AtomsProgress progress = {0};
    if (lab->reactor)
        return progress;
    if (lab->arcade) {
        progress = progress_on_board(lab, kinds, count);
    } else {
        AtomsOrder combo = {.molecule = lab->molecule, .isotope = ATOMS_NO_KIND};
        progress.molecule = longest_start(lab, &combo, kinds, count);
        progress.complete = progress.molecule == lab->molecule->length;
    }
    progress.fusion = longest_start(lab, NULL, kinds, count);
    return progress;
}

AtomsProgress atoms_progress(const AtomsLab *lab, const AtomsChain *chain)
{
    return progress_of(lab, chain->items, chain->count);
}

AtomsProgress atoms_progress_with(const AtomsLab *lab, const AtomsChain *chain, int kind)
{
    int kinds[ATOMS_MAX_FORMULA + 1];
    memcpy(kinds, chain->items, sizeof chain->items);
    kinds[chain->count] = kind;
    return progress_of(lab, kinds, chain->count + 1);
}

bool atoms_can_take(const Atoms *game, const AtomsLab *lab, int kind)
{
    if (atoms_has_room(game, lab, kind))
        return true;
    AtomsProgress progress = atoms_progress_with(lab, &game->chain, kind);
    return progress.molecule > 0 || progress.fusion > 0;
}

void atoms_drop_chain(const AtomsTick *tick, int kept)
{
    AtomsChain *chain = &tick->game->chain;
    while (chain->count > kept) {
        atoms_store(tick, chain->items[0]);
        MQ_POOL_REMOVE(*chain, 0);
    }
    if (kept == 0)
        tick->game->chain_ticks_left = 0;
}

static void announce(const AtomsTick *tick, int event, int kind, double value)
{
    mq_emit(tick->events, (mq_event){event, tick->game->ship.at, kind, value});
}

/* Uses up the atoms that completed a combo. Any before them drop into the recipients. */
static void use_chain(const AtomsTick *tick, int length)
{
    tick->game->chain.count -= length;
    atoms_drop_chain(tick, 0);
}

static void make_molecule(const AtomsTick *tick, AtomsProgress progress, int last_kind)
{
    use_chain(tick, progress.molecule);
    tick->game->molecules++;
    if (tick->lab.arcade)
        atoms_fill_order(tick, progress.ticket);
    else
        tick->game->head.score++;
    announce(tick, ATOMS_EVENT_MOLECULE, last_kind, tick->game->molecules);
}

/* What a fusion makes leaves by the stern, turned by `angle`, and costs nothing if a wall sends it
 * straight back. */
static void eject(const AtomsTick *tick, int kind, double angle)
{
    const AtomsFigures *figures = tick->lab.figures;
    Atoms *game = tick->game;
    double radius = atoms_radius(&tick->lab, kind);
    mq_vec astern = mq_vec_from_angle(game->ship.facing + angle, -1);
    mq_vec at = mq_vec_add(game->ship.at, mq_vec_scale(astern, figures->ship_radius + radius));
    mq_vec velocity = mq_vec_scale(astern, figures->blast_speed);
    AtomsAtom *atom = atoms_add(tick, kind, atoms_inside_walls(at, radius), velocity);
    if (atom)
        atom->free_until = game->head.tick + mq_seconds_to_ticks(figures->bump_seconds);
}

static void fuse(const AtomsTick *tick, int last_kind)
{
    const AtomsLab *lab = &tick->lab;
    Atoms *game = tick->game;
    if (!atoms_can_pay(tick, lab->figures->fusion_cost)) {
        atoms_drop_chain(tick, 0);
        announce(tick, ATOMS_EVENT_COMBO_BROKEN, last_kind, 0);
        atoms_refuse(tick, ATOMS_TOO_WEAK_TO_FUSE, game->ship.at, last_kind);
        return;
    }
    use_chain(tick, ATOMS_FUSION_STEPS);
    game->energy = lab->figures->max_energy;
    game->others = lab->level->others_capacity;

    int helium = lab->repository->fusion_product;
    AtomsKindList gifts = lab->level->fusion_gives;
    eject(tick, helium, 0);
    for (int i = 0; i < gifts.count; i++)
        eject(tick, gifts.items[i], 360.0 * (i + 1) / (gifts.count + 1));
    announce(tick, ATOMS_EVENT_FUSION, helium, 0);
}

void atoms_collect(const AtomsTick *tick, int kind, mq_vec at)
{
    Atoms *game = tick->game;
    AtomsProgress progress = atoms_progress_with(&tick->lab, &game->chain, kind);
    int before = game->chain.count;
    int length = MQ_MAX(progress.molecule, progress.fusion);
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_COLLECTED, at, kind});

    /* The newcomer was promised its room, so it goes in before the chain does. */
    if (length == 0)
        atoms_store(tick, kind);
    /* A chain that only sheds its oldest atom, as H, H, H does, has lost nothing. */
    bool broken = length < before;
    if (broken)
        announce(tick, ATOMS_EVENT_COMBO_BROKEN, kind, 0);
    atoms_drop_chain(tick, MQ_MAX(length - 1, 0));
    if (length == 0)
        return;

    game->chain.items[game->chain.count++] = kind;
    game->chain_ticks_left = mq_seconds_to_ticks(tick->lab.level->combo_seconds);
    if (before == 0 || broken)
        announce(tick, ATOMS_EVENT_COMBO_STARTED, kind, 0);
    if (progress.complete)
        make_molecule(tick, progress, kind);
    else if (progress.fusion == ATOMS_FUSION_STEPS)
        fuse(tick, kind);
    else
        announce(tick, ATOMS_EVENT_COMBO_STEP, kind, length);
}

void atoms_age_chain(const AtomsTick *tick)
{
    Atoms *game = tick->game;
    if (game->chain_ticks_left > 0) {
        game->chain_ticks_left--;
    } else if (game->chain.count > 0) {
        announce(tick, ATOMS_EVENT_COMBO_BROKEN, game->chain.items[0], 1);
        atoms_drop_chain(tick, 0);
    }
}
