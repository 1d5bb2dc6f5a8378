/* Hazards: how each kind moves, what it does to atoms, and the harm that it does to the ship. */
#include "tick.h"

#define NO_HARM 1e6
#define SHIP_CORE 0.75 /* the share of the ship's radius that a hazard must touch */
#define BEAM_HALF_WIDTH 3.0
#define ANGLE_FOR_EACH_ID 67 /* so that two lasers are not parallel */

enum { WALL_MARGIN = 24, RETURN_MARGIN = 60, RETURN_DISTANCE = 450 };

static double radius_of(const AtomsLab *lab, const AtomsHazard *hazard)
{
    return lab->figures->hazards[hazard->kind].radius;
}

double atoms_hazard_cycle(const AtomsLab *lab, const AtomsHazard *hazard, double ahead)
{
    double seconds =
        hazard->kind == ATOMS_LASER ? lab->figures->laser_seconds : lab->figures->gamma_seconds;
    double cycles = MQ_MAX(hazard->age + ahead, 0) / (seconds * MQ_TICKS_PER_SECOND);
    return cycles - mq_floor(cycles);
}

mq_vec atoms_laser_arm(const AtomsLab *lab, const AtomsHazard *hazard, double ahead)
{
    double turned = MQ_MAX(hazard->age + ahead, 0) * lab->figures->laser_turn;
    return mq_vec_from_angle(hazard->id % 180 * ANGLE_FOR_EACH_ID + turned, radius_of(lab, hazard));
}

double atoms_gamma_ring(const AtomsLab *lab, const AtomsHazard *hazard, double ahead)
{
    return MQ_MAX(2 * atoms_hazard_cycle(lab, hazard, ahead) - 1, 0) * radius_of(lab, hazard);
}

double atoms_harm_distance(const AtomsLab *lab, const AtomsHazard *hazard, mq_vec at, double ahead)
{
    if (hazard->age + ahead < 0)
        return NO_HARM;
    mq_vec centre = mq_vec_add(hazard->at, mq_vec_scale(hazard->velocity, ahead));
    switch (hazard->kind) {
    case ATOMS_RADICAL:
    case ATOMS_BURNER:
    case ATOMS_ANTIMATTER:
        return mq_vec_distance(at, centre) - radius_of(lab, hazard);
    case ATOMS_LASER: {
        if (atoms_hazard_cycle(lab, hazard, ahead) < 0.5)
            return NO_HARM;
        mq_vec arm = atoms_laser_arm(lab, hazard, ahead);
        mq_vec nearest =
            mq_nearest_on_segment(mq_vec_sub(centre, arm), mq_vec_add(centre, arm), at);
        return mq_vec_distance(at, nearest) - BEAM_HALF_WIDTH;
    }
    case ATOMS_GAMMA: {
        double ring = atoms_gamma_ring(lab, hazard, ahead);
        return ring > 0 ? mq_abs(mq_vec_distance(at, centre) - ring) : NO_HARM;
    }
    default:
        return NO_HARM;
    }
}

void atoms_add_hazard(const AtomsTick *tick, AtomsPlacedHazard placed)
{
    const AtomsFigures *figures = tick->lab.figures;
    AtomsHazard *hazard = MQ_POOL_ADD(tick->game->hazards);
    if (hazard)
        *hazard = (AtomsHazard){
            .id = mq_new_id(&tick->game->head),
            .kind = placed.kind,
            .at = placed.at,
            .velocity = mq_vec_from_angle(placed.heading, figures->hazards[placed.kind].speed),
            .age = -mq_seconds_to_ticks(figures->warning_seconds)};
}

/* It comes back far from the ship, as a new hazard. */
static void rest_radical(const AtomsTick *tick, AtomsHazard *radical)
{
    const AtomsFigures *figures = tick->lab.figures;
    radical->at = atoms_place_away(tick, RETURN_MARGIN, RETURN_DISTANCE);
    radical->velocity = (mq_vec){0, 0};
    radical->age = -mq_seconds_to_ticks(figures->radical_rest_seconds + figures->warning_seconds);
}

bool atoms_zap_radical(const AtomsTick *tick, mq_vec start, mq_vec end)
{
    MQ_EACH (AtomsHazard, hazard, tick->game->hazards) {
        if (hazard->kind != ATOMS_RADICAL || hazard->age < 0 ||
            !mq_circles_overlap(mq_nearest_on_segment(start, end, hazard->at),
                                2 * tick->lab.figures->neutron_radius, hazard->at,
                                radius_of(&tick->lab, hazard)))
            continue;
        mq_emit(tick->events, (mq_event){ATOMS_EVENT_ZAPPED, hazard->at, ATOMS_RADICAL,
                                         tick->game->arcade.haul.count});
        rest_radical(tick, hazard);
        return true;
    }
    return false;
}

static void move(const AtomsTick *tick, AtomsHazard *hazard)
{
    const AtomsFigures *figures = tick->lab.figures;
    if (hazard->kind == ATOMS_RADICAL) {
        double top = figures->hazards[ATOMS_RADICAL].speed +
                     figures->radical_lure * tick->game->arcade.haul.count;
        const AtomsArcade *arcade = &tick->game->arcade;
        mq_vec prey = arcade->haul.count > 0 ? arcade->haul.items[0].at : tick->game->ship.at;
        mq_vec pull = mq_vec_with_length(mq_vec_sub(prey, hazard->at), figures->radical_steering);
        hazard->velocity = mq_vec_limit(mq_vec_add(hazard->velocity, pull), top);
    }
    mq_vec moved = mq_vec_add(hazard->at, hazard->velocity);
    hazard->at = atoms_inside_walls(moved, WALL_MARGIN);
    if ((moved.x - hazard->at.x) * hazard->velocity.x > 0)
        hazard->velocity.x = -hazard->velocity.x;
    if ((moved.y - hazard->at.y) * hazard->velocity.y > 0)
        hazard->velocity.y = -hazard->velocity.y;
}

/* How far a vortex carries something in a tick: clockwise, and least at its rim. */
static mq_vec swirl(const AtomsLab *lab, const AtomsHazard *vortex, mq_vec at)
{
    mq_vec out = mq_vec_sub(at, vortex->at);
    double depth = MQ_CLAMP(2 - 2 * mq_vec_length(out) / radius_of(lab, vortex), 0, 1);
    return mq_vec_with_length((mq_vec){-out.y, out.x}, lab->figures->vortex_push * depth);
}

static void heat(const AtomsTick *tick, const AtomsHazard *hazard, AtomsAtom *atom)
{
    atom->velocity =
        mq_vec_with_length(mq_vec_sub(atom->at, hazard->at), tick->lab.figures->burner_heat);
    atom->frozen_until = 0;
}

static void carry(const AtomsTick *tick, const AtomsHazard *hazard, AtomsAtom *atom)
{
    atom->at = atoms_inside_walls(mq_vec_add(atom->at, swirl(&tick->lab, hazard, atom->at)),
                                  atoms_radius(&tick->lab, atom->kind));
}

static void freeze(const AtomsTick *tick, const AtomsHazard *hazard, AtomsAtom *atom)
{
    (void)hazard;
    int until = tick->game->head.tick + mq_seconds_to_ticks(tick->lab.figures->frost_seconds);
    atom->frozen_until = MQ_MAX(atom->frozen_until, until);
}

static void annihilate(const AtomsTick *tick, const AtomsHazard *hazard, AtomsAtom *atom)
{
    (void)hazard;
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_VANISHED, atom->at, atom->kind, 1});
    atom->kind = ATOMS_NO_KIND;
}

static void act_on_atoms(const AtomsTick *tick, const AtomsHazard *hazard)
{
    static void (*const effects[ATOMS_HAZARD_KINDS])(
        const AtomsTick *, const AtomsHazard *, AtomsAtom *) = {[ATOMS_BURNER] = heat,
                                                                [ATOMS_VORTEX] = carry,
                                                                [ATOMS_FROST] = freeze,
                                                                [ATOMS_ANTIMATTER] = annihilate};
    if (!effects[hazard->kind])
        return;
    int count = atoms_find(tick, hazard->at, radius_of(&tick->lab, hazard));
    for (int i = 0; i < count; i++) {
        AtomsAtom *atom = &tick->game->atoms.items[tick->found[i]];
        if (atom->kind != ATOMS_NO_KIND)
            effects[hazard->kind](tick, hazard, atom);
    }
}

static void harm_ship(const AtomsTick *tick, const AtomsHazard *hazard)
{
    const AtomsFigures *figures = tick->lab.figures;
    Atoms *game = tick->game;
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_HARMED, game->ship.at, (int)hazard->kind});
    atoms_pay(tick, MQ_MIN(figures->harm_cost, game->energy));
    atoms_drop_chain(tick, 0);
    /* The clock keeps the tick that is being played. */
    if (tick->lab.arcade)
        game->ticks_left = MQ_MAX(game->ticks_left - mq_seconds_to_ticks(figures->harm_seconds), 1);
}

static const AtomsCargo *touched_cargo(const AtomsTick *tick, const AtomsHazard *hazard)
{
    MQ_EACH (const AtomsCargo, cargo, tick->game->arcade.haul)
        if (atoms_harm_distance(&tick->lab, hazard, cargo->at, 0) < tick->lab.figures->cargo_radius)
            return cargo;
    return NULL;
}

static void strike(const AtomsTick *tick, AtomsHazard *hazard)
{
    const AtomsFigures *figures = tick->lab.figures;
    Atoms *game = tick->game;
    const AtomsCargo *cargo = touched_cargo(tick, hazard);
    if (atoms_harm_distance(&tick->lab, hazard, game->ship.at, 0) <
        figures->ship_radius * SHIP_CORE)
        harm_ship(tick, hazard);
    else if (!cargo)
        return;
    if (game->arcade.haul.count > 0)
        mq_emit(tick->events, (mq_event){ATOMS_EVENT_SPILT, cargo ? cargo->at : game->ship.at,
                                         (int)hazard->kind, game->arcade.haul.count});
    game->arcade.haul.count = 0;
    game->safe_until = game->head.tick + mq_seconds_to_ticks(figures->grace_seconds);
    if (hazard->kind == ATOMS_RADICAL)
        rest_radical(tick, hazard);
}

static void act_on_ship(const AtomsTick *tick, AtomsHazard *hazard)
{
    const AtomsLab *lab = &tick->lab;
    AtomsShip *ship = &tick->game->ship;
    if (hazard->kind == ATOMS_VORTEX)
        ship->at = atoms_inside_walls(mq_vec_add(ship->at, swirl(lab, hazard, ship->at)),
                                      lab->figures->ship_radius);
    if (hazard->kind == ATOMS_FROST &&
        mq_circles_overlap(ship->at, 0, hazard->at, radius_of(lab, hazard)))
        ship->velocity = mq_vec_scale(ship->velocity, 1 - lab->figures->frost_drag);
    if (tick->game->head.tick > tick->game->safe_until)
        strike(tick, hazard);
}

void atoms_work_hazards(const AtomsTick *tick)
{
    MQ_EACH (AtomsHazard, hazard, tick->game->hazards) {
        if (++hazard->age < 0)
            continue;
        move(tick, hazard);
        act_on_atoms(tick, hazard);
        act_on_ship(tick, hazard);
    }
}
