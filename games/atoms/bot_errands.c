/* What the bot does next in a level. It plays the formula's order, as a good player would. Between
 * atoms it refuels when it is low, and makes what the field lacks. */
#include "bot.h"

/* How it plays. These are habits, not rules of the game. */
enum {
    SHOT_RESERVE = 12, /* the energy that it keeps back when it shoots */
    DESPERATE = 14,    /* with less in the bar and the recipient, it gives up a combo to refuel */
    COMFORTABLE = 70,  /* with less, it refuels before it starts one */
    LOYALTY = 40,      /* a new target must be this much nearer than the old */
};

static const AtomsErrand idle = {.aim = ATOMS_IDLE};

static bool uses(const AtomsSituation *now, unsigned ability)
{
    return !(now->memory->habits.without & ability);
}

AtomsErrand atoms_errand_for(const AtomsSituation *now, AtomsHandicap *handicap, int wanted,
                             int charge)
{
    AtomsErrand best = idle;
    double least = 0;
    MQ_EACH (const AtomsAtom, atom, now->game->atoms) {
        double cost = handicap(now, atom, wanted);
        if (cost < 0)
            continue;
        cost += mq_vec_distance(atom->at, now->game->ship.at);
        cost -= atom->id == now->memory->errand.id ? LOYALTY : 0;
        if (!best.aim || cost < least) {
            best = (AtomsErrand){.aim = ATOMS_AT_ATOM, .id = atom->id, .charge = charge};
            least = cost;
        }
    }
    return best;
}

double atoms_of_kind(const AtomsSituation *now, const AtomsAtom *atom, int wanted)
{
    return atom->kind == wanted && !atoms_is_frozen(now->game, atom) ? 0 : -1;
}

static double of_element(const AtomsSituation *now, const AtomsAtom *atom, int element)
{
    return now->lab.kinds[atom->kind].number == element && !atoms_is_frozen(now->game, atom) ? 0
                                                                                             : -1;
}

static double in_ice(const AtomsSituation *now, const AtomsAtom *atom, int element)
{
    return now->lab.kinds[atom->kind].number == element && atoms_is_frozen(now->game, atom) ? 0
                                                                                            : -1;
}

static double leading_to(const AtomsSituation *now, const AtomsAtom *atom, int element)
{
    int charge = atoms_charge_toward(&now->lab, atom->kind, element);
    if (charge == 0 || !uses(now, charge == ATOMS_SPLITTING ? ATOMS_FISSION : ATOMS_ISOTOPES))
        return -1;
    return (ATOMS_CHARGES - charge) * MQ_FIELD_WIDTH;
}

static double as_fuel(const AtomsSituation *now, const AtomsAtom *atom, int lacking)
{
    const AtomsLab *lab = &now->lab;
    if (atoms_recipient_of(lab, atom->kind) >= 0 || !atoms_has_room(now->game, lab, atom->kind) ||
        atoms_is_frozen(now->game, atom) || !uses(now, ATOMS_REFUELLING))
        return -1;
    /* It would rather not burn an isotope that it has made in order to split. */
    bool made = atoms_charge_toward(lab, atom->kind, lacking) == ATOMS_SPLITTING &&
                lab->level->supply_of[atom->kind] < 0;
    return made ? MQ_FIELD_WIDTH : 0;
}

/* Anything that a tube has room for, and that finishes no combo. */
static double for_a_tube(const AtomsSituation *now, const AtomsAtom *atom, int unused)
{
    (void)unused;
    const AtomsLab *lab = &now->lab;
    return atoms_recipient_of(lab, atom->kind) >= 0 && atoms_has_room(now->game, lab, atom->kind) &&
                   !atoms_is_frozen(now->game, atom) &&
                   !atoms_progress_with(lab, &now->game->chain, atom->kind).complete
               ? 0
               : -1;
}

/* An element that the rest of the combo needs more of, and that will not come by itself; or 0. */
static int lacking_element(const AtomsSituation *now, int step)
{
    const AtomsMolecule *molecule = now->lab.molecule;
    const AtomsLevel *level = now->lab.level;
    int needed[ATOMS_MAX_ELEMENTS] = {0};
    for (; step < molecule->length; step++) {
        int ingredient = molecule->order[step];
        int element = molecule->ingredients.items[ingredient].element;
        bool frozen = level->is_frozen[ingredient];
        if (!frozen && !level->is_withheld[ingredient] && level->population > 0)
            continue;
        int free_atoms = 0;
        MQ_EACH (const AtomsAtom, atom, now->game->atoms)
            free_atoms += of_element(now, atom, element) >= 0;
        if (free_atoms < (frozen ? ++needed[ingredient] : 1))
            return element;
    }
    return 0;
}

/* The shot, or else the fuel for it. */
static AtomsErrand when_armed(const AtomsSituation *now, AtomsErrand shot, int lacking)
{
    const Atoms *game = now->game;
    if (!shot.aim || game->charge > 0 ||
        (game->others > 0 &&
         game->energy >= now->lab.figures->charges[shot.charge - 1].cost + SHOT_RESERVE))
        return shot;
    return atoms_errand_for(now, as_fuel, lacking, 0);
}

static bool fusion_gives(const AtomsLab *lab, int element)
{
    MQ_EACH (const int, kind, lab->level->fusion_gives)
        if (lab->kinds[*kind].number == element)
            return lab->repository->fusion_product != ATOMS_NO_KIND;
    return false;
}

static AtomsErrand work_on_fusion(const AtomsSituation *now, int lacking)
{
    const int *steps = now->lab.repository->fusion;
    if (!atoms_errand_for(now, atoms_of_kind, steps[2], 0).aim) {
        AtomsErrand shot = atoms_errand_for(now, atoms_of_kind, steps[1], ATOMS_ABSORBED);
        return uses(now, ATOMS_ISOTOPES) ? when_armed(now, shot, lacking) : idle;
    }
    int step = atoms_progress(&now->lab, &now->game->chain).fusion;
    return uses(now, ATOMS_FUSION) ? atoms_errand_for(now, atoms_of_kind, steps[step], 0) : idle;
}

static AtomsErrand make_element(const AtomsSituation *now, int element)
{
    AtomsErrand shot = atoms_errand_for(now, in_ice, element, ATOMS_DEFLECTING);
    if (shot.aim)
        return uses(now, ATOMS_DEFLECTION) ? when_armed(now, shot, element) : idle;
    if (fusion_gives(&now->lab, element))
        return work_on_fusion(now, element);
    shot = atoms_errand_for(now, leading_to, element, 0);
    if (shot.aim) {
        const AtomsAtom *atom = MQ_POOL_FIND(now->game->atoms, shot.id);
        shot.charge = atoms_charge_toward(&now->lab, atom->kind, element);
    }
    return when_armed(now, shot, element);
}

AtomsErrand atoms_level_errand(const AtomsSituation *now)
{
    const Atoms *game = now->game;
    const AtomsMolecule *molecule = now->lab.molecule;
    int step = atoms_progress(&now->lab, &game->chain).molecule;
    double reserves = game->energy + game->others * now->lab.figures->atom_energy;

    AtomsErrand errand = idle;
    int lacking = lacking_element(now, step);
    if (game->charge == 0 && reserves < (step == 0 ? COMFORTABLE : DESPERATE))
        errand = atoms_errand_for(now, as_fuel, lacking, 0);
    if (lacking && !errand.aim)
        errand = make_element(now, lacking);
    if (errand.aim)
        return errand;
    if (!uses(now, ATOMS_COMBOS))
        return atoms_errand_for(now, for_a_tube, 0, 0);
    return atoms_errand_for(now, of_element,
                            molecule->ingredients.items[molecule->order[step]].element, 0);
}
