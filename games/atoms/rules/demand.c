/* The arcade's generator. It supplies what the board asks for, and lets the rest fade. */
#include "tick.h"

enum { MAX_WANTS = 2 * ATOMS_BOARD * ATOMS_MAX_ELEMENTS + ATOMS_MAX_POOL, KEPT_NEAR_SHIP = 160 };

typedef struct Want {
    int kind;
    int supplied; /* how many the generator keeps on the field */
    int kept;     /* how many more never fade: those that the player makes */
    int present;
} Want;

typedef MQ_POOL(Want, MAX_WANTS) Wants;

static Want *find_want(Wants *wants, int kind)
{
    MQ_EACH (Want, want, *wants)
        if (want->kind == kind)
            return want;
    return NULL;
}

static Want *want_of(Wants *wants, int kind)
{
    Want *want = find_want(wants, kind);
    if (!want) {
        want = &wants->items[wants->count++];
        *want = (Want){.kind = kind};
    }
    return want;
}

/* Every order can be filled at once, with one atom of each kind to spare. */
static void want_order(const AtomsLab *lab, const AtomsOrder *order, Wants *wants)
{
    MQ_EACH (const AtomsIngredient, ingredient, order->molecule->ingredients) {
        bool made = order->charge > 0 && lab->kinds[order->isotope].number == ingredient->element;
        Want *want = want_of(wants, made ? order->source : ingredient->kind);
        want->supplied = MQ_MAX(want->supplied, ingredient->count) + 1;
        if (made)
            want_of(wants, order->isotope)->kept += ingredient->count + 1;
    }
}

static void take_stock(const AtomsTick *tick, Wants *wants)
{
    wants->count = 0;
    for (int i = 0; i < tick->lab.arcade->board.count; i++)
        want_order(&tick->lab, atoms_order_at(&tick->lab, i), wants);
    MQ_EACH (const int, kind, tick->lab.level->pool)
        want_of(wants, *kind)->supplied++;
    MQ_EACH (const AtomsAtom, atom, tick->game->atoms) {
        Want *want = find_want(wants, atom->kind);
        if (want)
            want->present++;
    }
}

/* The oldest that nothing wants, unless the ship may be after it. */
static void fade_one(const AtomsTick *tick, Wants *wants)
{
    Atoms *game = tick->game;
    for (int i = 0; i < game->atoms.count; i++) {
        const AtomsAtom *atom = &game->atoms.items[i];
        const Want *want = find_want(wants, atom->kind);
        if ((want && want->present <= want->supplied + want->kept) ||
            mq_circles_overlap(atom->at, KEPT_NEAR_SHIP, game->ship.at, 0))
            continue;
        mq_emit(tick->events, (mq_event){ATOMS_EVENT_VANISHED, atom->at, atom->kind, 0});
        MQ_POOL_REMOVE(game->atoms, i);
        return;
    }
}

bool atoms_meet_demand(const AtomsTick *tick, bool from_edge)
{
    Wants wants;
    take_stock(tick, &wants);
    if (tick->game->atoms.count > tick->lab.level->population)
        fade_one(tick, &wants);
    const Want *scarcest = NULL;
    MQ_EACH (const Want, want, wants)
        if (want->present < want->supplied &&
            (!scarcest || want->present * scarcest->supplied < scarcest->present * want->supplied))
            scarcest = want;
    if (scarcest)
        atoms_generate(tick, scarcest->kind, from_edge);
    return scarcest != NULL;
}
