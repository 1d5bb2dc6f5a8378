/* The bot plays the formula's order, as a good player would. Between atoms it refuels when it is
 * low, and shoots for an element that the field lacks. It plans nothing ahead: each tick it picks
 * one errand and steers for it. */
#include "rules/atoms.h"

/* How it plays. These are habits, not rules of the game. */
enum {
    NEAR_GAP = 14,       /* it opens the collector this close to an atom */
    WARY_GAP = 46,       /* and steers round any other within this */
    RUN_DISTANCE = 150,  /* it runs to what is further */
    RUN_ENERGY = 45,     /* if it has more energy than this */
    SHOT_DISTANCE = 190, /* it closes to this before it shoots */
    LONGEST_LEAD = 45,   /* in ticks, when it aims ahead of an atom */
    SHOT_RESERVE = 12,   /* the energy that it keeps back when it shoots */
    DESPERATE = 14,      /* with less in the bar and the recipient, it gives up a combo to refuel */
    COMFORTABLE = 70,    /* with less, it refuels before it starts one */
    LOYALTY = 40,        /* a new target must be this much nearer than the old */
    READING_TICKS = 45,  /* at a briefing or a result */
    REACTOR_PERIOD = 240, /* ticks between its shots in the reactor */
    AIM_REACH = 120,
};

typedef struct Memory {
    int target_id;
} Memory;

typedef struct Situation {
    const Atoms *game;
    AtomsLab lab;
    int target_id;
} Situation;

typedef enum Purpose { GATHER, REFUEL, TRANSMUTE } Purpose;

typedef struct Errand {
    const AtomsAtom *atom;
    int charge; /* to shoot it with, or 0 to collect it */
} Errand;

/* How much further than it is an atom seems for a purpose, or -1 if it does not serve. */
static double handicap(const Situation *now, const AtomsAtom *atom, Purpose purpose, int element)
{
    const AtomsLab *lab = &now->lab;
    if (purpose == GATHER)
        return lab->kinds[atom->kind].number == element ? 0 : -1;
    int charge = atoms_charge_toward(lab, atom->kind, element);
    if (purpose == TRANSMUTE)
        return charge == 0 ? -1 : (ATOMS_CHARGES - charge) * MQ_FIELD_WIDTH;
    if (atoms_recipient_of(lab, atom->kind) >= 0 || !atoms_has_room(now->game, lab, atom->kind))
        return -1;
    /* It would rather not burn an isotope that it has made in order to split. */
    return charge == ATOMS_CHARGES && lab->level->supply_of[atom->kind] < 0 ? MQ_FIELD_WIDTH : 0;
}

static const AtomsAtom *nearest(const Situation *now, Purpose purpose, int element)
{
    const AtomsAtom *best = NULL;
    double least = 0;
    MQ_EACH (const AtomsAtom, atom, now->game->atoms) {
        double cost = handicap(now, atom, purpose, element);
        if (cost < 0)
            continue;
        cost += mq_vec_distance(atom->at, now->game->ship.at);
        cost -= atom->id == now->target_id ? LOYALTY : 0;
        if (!best || cost < least) {
            best = atom;
            least = cost;
        }
    }
    return best;
}

/* An element that the rest of the combo needs, and that is absent for good; or 0. */
static int lacking_element(const Situation *now, int step)
{
    const AtomsMolecule *molecule = now->lab.molecule;
    const AtomsLevel *level = now->lab.level;
    for (; step < molecule->length; step++) {
        int element = molecule->ingredients.items[molecule->order[step]].element;
        if ((level->is_withheld[molecule->order[step]] || level->population == 0) &&
            !nearest(now, GATHER, element))
            return element;
    }
    return 0;
}

static Errand plan_shot(const Situation *now, int element)
{
    const Atoms *game = now->game;
    const AtomsFigures *figures = now->lab.figures;
    const AtomsAtom *atom = nearest(now, TRANSMUTE, element);
    if (!atom)
        return (Errand){0};
    int charge = atoms_charge_toward(&now->lab, atom->kind, element);
    bool ready =
        game->others > 0 && game->energy >= figures->charges[charge - 1].cost + SHOT_RESERVE;
    if (ready || game->charge > 0)
        return (Errand){atom, charge};
    return (Errand){nearest(now, REFUEL, element)};
}

static Errand choose_errand(const Situation *now)
{
    const Atoms *game = now->game;
    const AtomsMolecule *molecule = now->lab.molecule;
    int step = atoms_progress(&now->lab, &game->chain).molecule;
    double reserves = game->energy + game->others * now->lab.figures->atom_energy;

    Errand errand = {0};
    int lacking = lacking_element(now, step);
    if (game->charge == 0 && reserves < (step == 0 ? COMFORTABLE : DESPERATE))
        errand.atom = nearest(now, REFUEL, lacking);
    if (lacking && !errand.atom)
        errand = plan_shot(now, lacking);
    if (!errand.atom)
        errand.atom =
            nearest(now, GATHER, molecule->ingredients.items[molecule->order[step]].element);
    return errand;
}

/* Where an atom will be when something that leaves the ship at `speed` gets to it. */
static mq_vec lead(const Situation *now, const AtomsAtom *atom, double speed)
{
    double ticks = MQ_MIN(mq_vec_distance(atom->at, now->game->ship.at) / speed, LONGEST_LEAD);
    mq_vec ahead = mq_vec_add(atom->at, mq_vec_scale(atom->velocity, ticks));
    return mq_nearest_in_rect(mq_rect_grow(MQ_FIELD, -atoms_radius(&now->lab, atom->kind)), ahead);
}

static double gap_to(const Situation *now, const AtomsAtom *atom)
{
    return mq_vec_distance(atom->at, now->game->ship.at) - now->lab.figures->ship_radius -
           atoms_radius(&now->lab, atom->kind);
}

/* Bends a heading of length 1 round the atoms in its way. */
static mq_vec avoid(const Situation *now, const AtomsAtom *target, mq_vec heading)
{
    mq_vec bent = heading;
    mq_vec side = {-heading.y, heading.x};
    double target_gap = gap_to(now, target);
    MQ_EACH (const AtomsAtom, atom, now->game->atoms) {
        double gap = gap_to(now, atom);
        if (gap >= MQ_MIN(WARY_GAP, target_gap))
            continue;
        mq_vec toward = mq_vec_with_length(mq_vec_sub(atom->at, now->game->ship.at), 1);
        double urgency = 2 * (1 - gap / WARY_GAP) * MQ_MAX(mq_vec_dot(toward, heading), 0);
        double away = mq_vec_dot(toward, side) > 0 ? -urgency : urgency;
        bent = mq_vec_add(bent, mq_vec_scale(side, away));
    }
    return bent;
}

static unsigned approach(const Situation *now, const AtomsAtom *atom)
{
    const AtomsShip *ship = &now->game->ship;
    const AtomsFigures *figures = now->lab.figures;
    bool run = now->game->energy > RUN_ENERGY &&
               (gap_to(now, atom) > RUN_DISTANCE ||
                mq_vec_length(atom->velocity) > figures->top_speed * 2 / 3);
    mq_vec meeting = lead(now, atom, run ? figures->run_speed : figures->top_speed);
    mq_vec heading = mq_vec_with_length(mq_vec_sub(meeting, ship->at), 1);
    return mq_compass_buttons(avoid(now, atom, heading), ATOMS_BUTTON_LEFT) |
           (run ? MQ_BUTTON(ATOMS_BUTTON_RUN) : 0);
}

static mq_controls pointing_at(mq_vec point, unsigned buttons)
{
    return (mq_controls){buttons, mq_round(point.x), mq_round(point.y)};
}

static mq_controls collect(const Situation *now, const AtomsAtom *atom)
{
    unsigned buttons = approach(now, atom);
    if (gap_to(now, atom) < NEAR_GAP)
        buttons |= MQ_BUTTON(ATOMS_BUTTON_COLLECT);
    return pointing_at(mq_vec_add(atom->at, atom->velocity), buttons);
}

static bool is_line_clear(const Situation *now, const AtomsAtom *target, mq_vec aim)
{
    double margin = 2 * now->lab.figures->neutron_radius;
    MQ_EACH (const AtomsAtom, atom, now->game->atoms) {
        mq_vec passing = mq_nearest_on_segment(now->game->ship.at, aim, atom->at);
        if (atom != target &&
            mq_circles_overlap(passing, margin, atom->at, atoms_radius(&now->lab, atom->kind)))
            return false;
    }
    return true;
}

static mq_controls shoot(const Situation *now, Errand errand)
{
    const Atoms *game = now->game;
    const AtomsCharge *charges = now->lab.figures->charges;
    mq_vec aim = lead(now, errand.atom, charges[errand.charge - 1].speed);
    bool in_range = mq_vec_distance(aim, game->ship.at) < SHOT_DISTANCE;
    bool lined_up = in_range && is_line_clear(now, errand.atom, aim);

    bool hold;
    if (game->charge == 0)
        hold = game->neutrons.count == 0 && (lined_up || errand.charge == ATOMS_CHARGES) &&
               !((unsigned)game->head.held & MQ_BUTTON(ATOMS_BUTTON_FIRE));
    else if (game->charge < errand.charge)
        hold = game->energy >= charges[errand.charge - 1].cost;
    else /* a lower charge cannot wait for long, or it would grow into the next */
        hold = !lined_up &&
               (errand.charge == ATOMS_CHARGES ||
                game->charge_ticks + 1 < mq_seconds_to_ticks(charges[errand.charge].seconds));
    return pointing_at(aim, (lined_up ? 0 : approach(now, errand.atom)) |
                                (hold ? MQ_BUTTON(ATOMS_BUTTON_FIRE) : 0));
}

/* Circles the middle, and lights the fuel again whenever the reaction has died. */
static mq_controls stoke_reactor(const Atoms *game)
{
    mq_vec heading = mq_vec_from_angle(game->head.tick, AIM_REACH);
    bool fire = game->neutrons.count == 0 && game->head.tick % REACTOR_PERIOD == 0;
    return pointing_at(mq_vec_add(game->ship.at, heading),
                       mq_compass_buttons(heading, ATOMS_BUTTON_LEFT) |
                           (fire ? MQ_BUTTON(ATOMS_BUTTON_FIRE) : 0));
}

static mq_controls decide(void *memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    (void)scratch;
    Memory *kept = memory;
    const Atoms *game = state;
    Situation now = {game, atoms_lab(game, content), kept->target_id};
    mq_controls idle =
        pointing_at(mq_vec_add(game->ship.at, mq_vec_from_angle(game->ship.facing, AIM_REACH)), 0);
    bool may_confirm = game->head.held == 0;

    if (game->head.phase != MQ_PLAYING) {
        if (may_confirm && game->head.tick - game->head.phase_tick >= READING_TICKS)
            idle.buttons = MQ_BUTTON(ATOMS_BUTTON_CONFIRM);
        return idle;
    }
    if (now.lab.reactor)
        return stoke_reactor(game);

    Errand errand = choose_errand(&now);
    if (!errand.atom) {
        /* With no generator, nothing more will come. */
        if (may_confirm && now.lab.level->population == 0)
            idle.buttons = MQ_BUTTON(ATOMS_BUTTON_CONFIRM);
        return idle;
    }
    kept->target_id = errand.atom->id;
    return errand.charge > 0 ? shoot(&now, errand) : collect(&now, errand.atom);
}

const mq_bot atoms_bot = {sizeof(Memory), decide};
