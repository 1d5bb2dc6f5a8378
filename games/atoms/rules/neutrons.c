/* Charging and shooting a neutron, and what it does to the atom that it hits. */
#include "tick.h"

static void add_neutron(const AtomsTick *tick, AtomsNeutron neutron)
{
    AtomsNeutron *added = MQ_POOL_ADD(tick->game->neutrons);
    if (!added)
        return;
    *added = neutron;
    added->id = mq_new_id(&tick->game->head);
}

/* The highest charge that has been held for and can be paid for, or 0. */
static int reachable_charge(const AtomsTick *tick, int ticks)
{
    const AtomsCharge *charges = tick->lab.figures->charges;
    int charge = 0;
    while (charge < ATOMS_CHARGES && ticks >= mq_seconds_to_ticks(charges[charge].seconds) &&
           atoms_can_pay(tick, charges[charge].cost))
        charge++;
    return charge;
}

static void load(const AtomsTick *tick)
{
    Atoms *game = tick->game;
    bool gratis = tick->lab.reactor || tick->lab.arcade;
    if (!gratis && game->others == 0) {
        atoms_refuse(tick, ATOMS_NO_AMMUNITION, game->ship.at, ATOMS_NO_KIND);
        return;
    }
    game->loaded = gratis ? 0 : MQ_MIN(game->others, 1);
    game->others -= game->loaded;
    game->charge = 1;
}

static void shoot(const AtomsTick *tick)
{
    const AtomsShip *ship = &tick->game->ship;
    int charge = tick->game->charge;
    const AtomsCharge *figures = &tick->lab.figures->charges[charge - 1];
    mq_vec nose =
        mq_vec_add(ship->at, mq_vec_from_angle(ship->facing, tick->lab.figures->ship_radius));
    atoms_pay(tick, figures->cost);
    add_neutron(tick, (AtomsNeutron){.charge = charge,
                                     .at = nose,
                                     .velocity = mq_vec_from_angle(ship->facing, figures->speed)});
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_SHOT, nose, charge});
}

void atoms_work_gun(const AtomsTick *tick, mq_input input)
{
    Atoms *game = tick->game;
    int before = game->charge;
    if (before == 0 && mq_pressed(input, ATOMS_BUTTON_FIRE))
        load(tick);
    if (game->charge == 0)
        return;

    bool held = mq_held(input, ATOMS_BUTTON_FIRE);
    game->charge_ticks += held;
    game->charge = reachable_charge(tick, game->charge_ticks);
    if (game->charge > 0 && held) {
        if (game->charge > before)
            mq_emit(tick->events, (mq_event){ATOMS_EVENT_CHARGED, game->ship.at, game->charge});
        return;
    }
    if (game->charge > 0) {
        shoot(tick);
    } else {
        /* A shot that cannot be paid for does not happen, and gives its atom back. */
        game->others = MQ_MIN(game->others + game->loaded, tick->lab.level->others_capacity);
        atoms_refuse(tick, ATOMS_NO_ENERGY, game->ship.at, ATOMS_NO_KIND);
    }
    game->charge = game->charge_ticks = 0;
    game->loaded = 0;
}

static void throw_atoms_from(const AtomsTick *tick, mq_vec centre)
{
    const AtomsFigures *figures = tick->lab.figures;
    double reach = tick->lab.reactor ? figures->reactor_blast_radius : figures->blast_radius;
    double speed = tick->lab.reactor ? figures->product_speed : figures->blast_speed;
    int count = atoms_find(tick, centre, reach);
    for (int i = 0; i < count; i++) {
        AtomsAtom *atom = &tick->game->atoms.items[tick->found[i]];
        mq_vec away = mq_vec_sub(atom->at, centre);
        double distance = mq_vec_length(away);
        if (distance > reach || atom->kind == ATOMS_NO_KIND)
            continue;
        atom->velocity = distance > 0
                             ? mq_vec_with_length(away, mq_lerp(speed, speed / 2, distance / reach))
                             : atoms_random_heading(tick, speed);
    }
}

AtomsKindList atoms_split_of(const AtomsLab *lab, int kind)
{
    const AtomsKind *entry = &lab->kinds[kind];
    return entry->former_split.count > 0 && !lab->level->real_splits ? entry->former_split
                                                                     : entry->splits_into;
}

static void split(const AtomsTick *tick, AtomsAtom *atom)
{
    const AtomsFigures *figures = tick->lab.figures;
    const AtomsKind *kind = &tick->lab.kinds[atom->kind];
    AtomsKindList products = atoms_split_of(&tick->lab, atom->kind);
    mq_random *random = &tick->game->head.random;
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_FISSION, atom->at, atom->kind});
    atom->kind = ATOMS_NO_KIND;
    throw_atoms_from(tick, atom->at);

    /* Each product's angle is random within a share of the circle, so that they do part. */
    double share = 360.0 / products.count;
    double first = mq_random_real(random, 0, 360);
    for (int i = 0; i < products.count; i++) {
        double angle = first + share * (i + mq_random_real(random, 0, 0.5));
        AtomsAtom *product = atoms_add(tick, products.items[i], atom->at,
                                       mq_vec_from_angle(angle, figures->product_speed));
        product->brood = atom->id;
        product->regenerates = tick->lab.reactor && i == 0;
    }
    if (!tick->lab.reactor)
        return;
    tick->game->head.score++;
    for (int i = 0; i < kind->spare_neutrons; i++) {
        mq_vec velocity = atoms_random_heading(tick, figures->spare_speed);
        add_neutron(tick, (AtomsNeutron){0, ATOMS_SPLITTING, atom->at, velocity, .spare = true});
    }
}

/* In the reactor only the fuel splits, and at any charge. */
static bool splits(const AtomsTick *tick, const AtomsAtom *atom, int charge)
{
    int products = atoms_split_of(&tick->lab, atom->kind).count;
    return products > 0 && tick->game->atoms.count + products <= ATOMS_MAX_ATOMS &&
           (tick->lab.reactor ? atom->kind == tick->lab.repository->fuel
                              : charge == ATOMS_SPLITTING);
}

static void hit(const AtomsTick *tick, AtomsAtom *atom, const AtomsNeutron *neutron)
{
    const AtomsKind *kind = &tick->lab.kinds[atom->kind];
    if (splits(tick, atom, neutron->charge)) {
        split(tick, atom);
        return;
    }
    mq_vec momentum = mq_vec_add(mq_vec_scale(atom->velocity, kind->mass), neutron->velocity);
    atom->velocity = (mq_vec){momentum.x / (kind->mass + 1), momentum.y / (kind->mass + 1)};
    if (neutron->spare)
        return;

    if (atoms_is_frozen(tick->game, atom)) {
        atom->frozen_until = 0;
        mq_emit(tick->events, (mq_event){ATOMS_EVENT_THAWED, atom->at, atom->kind});
    }
    bool absorbed =
        neutron->charge == ATOMS_ABSORBED && kind->heavier != ATOMS_NO_KIND && !tick->lab.reactor;
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_DEFLECTED, atom->at, atom->kind, absorbed});
    if (absorbed) {
        atom->kind = kind->heavier;
        mq_emit(tick->events, (mq_event){ATOMS_EVENT_ISOTOPE, atom->at, atom->kind});
    }
}

/* A spare neutron starts inside its fission's products. A shot in the reactor passes all but fuel,
 * so that none is wasted. */
static bool passes_through(const AtomsTick *tick, const AtomsNeutron *neutron,
                           const AtomsAtom *atom)
{
    if (atom->kind == ATOMS_NO_KIND)
        return true;
    if (neutron->spare)
        return atom->brood != 0;
    return tick->lab.reactor && atom->kind != tick->lab.repository->fuel;
}

/* The nearest atom that the neutron touches on its way to `end`, however fast it is. */
static AtomsAtom *first_in_path(const AtomsTick *tick, const AtomsNeutron *neutron, mq_vec end)
{
    double radius = neutron->spare ? 0 : tick->lab.figures->neutron_radius;
    int count = atoms_find(tick, mq_vec_lerp(neutron->at, end, 0.5),
                           mq_vec_length(neutron->velocity) / 2 + radius);
    AtomsAtom *first = NULL;
    double least_gap = 0;
    for (int i = 0; i < count; i++) {
        AtomsAtom *atom = &tick->game->atoms.items[tick->found[i]];
        if (passes_through(tick, neutron, atom))
            continue;
        double atom_radius = atoms_radius(&tick->lab, atom->kind);
        mq_vec nearest = mq_nearest_on_segment(neutron->at, end, atom->at);
        if (!mq_circles_overlap(nearest, radius, atom->at, atom_radius))
            continue;
        double gap = mq_vec_distance(neutron->at, atom->at) - atom_radius;
        if (!first || gap < least_gap) {
            first = atom;
            least_gap = gap;
        }
    }
    return first;
}

/* Returns whether it flies on. */
static bool fly(const AtomsTick *tick, AtomsNeutron *neutron)
{
    mq_vec end = mq_vec_add(neutron->at, neutron->velocity);
    if (atoms_zap_radical(tick, neutron->at, end))
        return false;
    AtomsAtom *atom = first_in_path(tick, neutron, end);
    if (atom)
        hit(tick, atom, neutron);
    neutron->at = end;
    return !atom && mq_rect_contains(MQ_FIELD, end);
}

void atoms_fly_neutrons(const AtomsTick *tick)
{
    Atoms *game = tick->game;
    /* Those that are freed during the loop join its end, and wait for the next tick. */
    int flying = game->neutrons.count;
    int kept = 0;
    for (int i = 0; i < game->neutrons.count; i++)
        if (i >= flying || fly(tick, &game->neutrons.items[i]))
            game->neutrons.items[kept++] = game->neutrons.items[i];
    game->neutrons.count = kept;
}

static bool splits_into(const AtomsLab *lab, int kind, int element)
{
    AtomsKindList products = atoms_split_of(lab, kind);
    MQ_EACH (const int, product, products)
        if (lab->kinds[*product].number == element)
            return true;
    return false;
}

int atoms_charge_toward(const AtomsLab *lab, int kind, int element)
{
    if (splits_into(lab, kind, element))
        return ATOMS_SPLITTING;
    int heavier = lab->kinds[kind].heavier;
    return heavier != ATOMS_NO_KIND && splits_into(lab, heavier, element) ? ATOMS_ABSORBED : 0;
}
