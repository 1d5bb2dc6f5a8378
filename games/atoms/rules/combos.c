/* The chain of collected atoms, and the two combos that it can complete. */
#include "parts.h"

#include <string.h>

typedef enum Combo { MOLECULE, FUSION } Combo;

static bool fits(const AtomsLab *lab, Combo combo, int step, int kind)
{
    if (combo == FUSION)
        return kind == lab->repository->fusion[step];
    const AtomsMolecule *molecule = lab->molecule;
    return lab->kinds[kind].number == molecule->ingredients.items[molecule->order[step]].element;
}

/* The length of the longest ending of `kinds` that starts the combo. */
static int longest_start(const AtomsLab *lab, Combo combo, const int *kinds, int count)
{
    int steps = combo == FUSION ? ATOMS_FUSION_STEPS : lab->molecule->length;
    for (int length = MQ_MIN(count, steps); length > 0; length--) {
        int step = 0;
        while (step < length && fits(lab, combo, step, kinds[count - length + step]))
            step++;
        if (step == length)
            return length;
    }
    return 0;
}

static AtomsProgress progress_of(const AtomsLab *lab, const int *kinds, int count)
{
    if (lab->reactor)
        return (AtomsProgress){0, 0};
    return (AtomsProgress){longest_start(lab, MOLECULE, kinds, count),
                           longest_start(lab, FUSION, kinds, count)};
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

static void make_molecule(const AtomsTick *tick, int last_kind)
{
    use_chain(tick, tick->lab.molecule->length);
    tick->game->molecules++;
    tick->game->head.score++;
    announce(tick, ATOMS_EVENT_MOLECULE, last_kind, tick->game->molecules);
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

    /* The helium leaves by the stern, and costs nothing if a wall sends it straight back. */
    int helium = lab->repository->fusion_product;
    double radius = atoms_radius(lab, helium);
    mq_vec astern = mq_vec_from_angle(game->ship.facing, -1);
    mq_vec at = mq_vec_add(game->ship.at, mq_vec_scale(astern, lab->figures->ship_radius + radius));
    mq_vec velocity = mq_vec_scale(astern, lab->figures->blast_speed);
    AtomsAtom *atom = atoms_add(tick, helium, atoms_inside_walls(at, radius), velocity);
    if (atom)
        atom->free_until = game->head.tick + mq_seconds_to_ticks(lab->figures->bump_seconds);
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
    if (progress.molecule == tick->lab.molecule->length)
        make_molecule(tick, kind);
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
