/* The ship: how it moves, and what happens to an atom that touches it. */
#include "tick.h"

/* Each move is a whole number of these steps to the unit. Such sums are exact, so the ship covers
 * the same distance either way, although doubles are denser on the left of the field. */
#define STEPS_PER_UNIT 1048576.0

static bool pay_for_tick(const AtomsTick *tick, double cost_a_second)
{
    return atoms_pay(tick, cost_a_second / MQ_TICKS_PER_SECOND);
}

static void steer(const AtomsTick *tick, mq_input input)
{
    const AtomsFigures *figures = tick->lab.figures;
    AtomsShip *ship = &tick->game->ship;
    mq_vec direction = mq_compass_vec(input.held, ATOMS_BUTTON_LEFT);
    bool wanted = direction.x != 0 || direction.y != 0;
    ship->running =
        wanted && mq_held(input, ATOMS_BUTTON_RUN) && pay_for_tick(tick, figures->run_cost);
    bool moving = ship->running || (wanted && pay_for_tick(tick, figures->move_cost));
    ship->thrust = moving ? direction : (mq_vec){0, 0};

    /* Above its top speed, after a run or a knock, it brakes down to it. */
    double top = !moving ? 0 : ship->running ? figures->run_speed : figures->top_speed;
    double braked = mq_vec_length(ship->velocity) - figures->braking;
    double limit = MQ_CLAMP(braked, top, ATOMS_SPEED_LIMIT);
    mq_vec pushed = mq_vec_add(ship->velocity, mq_vec_scale(ship->thrust, figures->acceleration));
    double speed = mq_vec_length(pushed);
    /* Dividing first keeps a speed along an axis exact. */
    ship->velocity =
        speed > limit ? (mq_vec){pushed.x / speed * limit, pushed.y / speed * limit} : pushed;
}

static double whole_steps(double distance)
{
    return mq_round(distance * STEPS_PER_UNIT) / STEPS_PER_UNIT;
}

void atoms_fly_ship(const AtomsTick *tick, mq_input input)
{
    AtomsShip *ship = &tick->game->ship;
    steer(tick, input);
    mq_vec moved = {ship->at.x + whole_steps(ship->velocity.x),
                    ship->at.y + whole_steps(ship->velocity.y)};
    ship->at = atoms_inside_walls(moved, tick->lab.figures->ship_radius);
    if (ship->at.x != moved.x)
        ship->velocity.x = 0;
    if (ship->at.y != moved.y)
        ship->velocity.y = 0;

    mq_vec aim = mq_vec_sub(input.pointer, ship->at);
    if (aim.x != 0 || aim.y != 0)
        ship->facing = mq_vec_angle(aim);
}

void atoms_work_collector(const AtomsTick *tick, mq_input input)
{
    tick->game->ship.collecting =
        mq_held(input, ATOMS_BUTTON_COLLECT) && pay_for_tick(tick, tick->lab.figures->collect_cost);
}

static AtomsRefusal judge_touch(const AtomsTick *tick, const AtomsAtom *atom, mq_input input)
{
    const AtomsShip *ship = &tick->game->ship;
    double bearing = mq_vec_angle(mq_vec_sub(atom->at, ship->at));
    if (atoms_is_frozen(tick->game, atom))
        return ATOMS_FROZEN;
    if (!ship->collecting)
        return mq_held(input, ATOMS_BUTTON_COLLECT) ? ATOMS_NO_ENERGY : ATOMS_COLLECTOR_CLOSED;
    if (mq_abs(mq_angle_wrap(bearing - ship->facing)) >
        tick->lab.figures->front_angle + ATOMS_CRUMB)
        return ATOMS_NOT_IN_FRONT;
    if (atoms_recipient_of(&tick->lab, atom->kind) >= 0 &&
        mq_vec_length(ship->velocity) < tick->lab.level->catch_speed)
        return ATOMS_TOO_SLOW;
    return atoms_can_take(tick->game, &tick->lab, atom->kind) ? ATOMS_ALLOWED
                                                              : ATOMS_RECIPIENT_FULL;
}

/* Returns the impulse. The atom is also moved clear, so that the ship cannot push through it. */
static double knock(const AtomsTick *tick, AtomsAtom *atom)
{
    const AtomsLab *lab = &tick->lab;
    AtomsShip *ship = &tick->game->ship;
    mq_vec line = mq_vec_sub(atom->at, ship->at);
    if (line.x == 0 && line.y == 0)
        line = mq_vec_from_angle(ship->facing, 1);
    double radius = atoms_radius(lab, atom->kind);
    mq_vec clear = mq_vec_with_length(line, lab->figures->ship_radius + radius + ATOMS_CRUMB);
    atom->at = atoms_inside_walls(mq_vec_add(ship->at, clear), radius);

    /* In the reactor the ship is a plough: thousands of heavy atoms would hold it fast. */
    mq_vec unmoved = ship->velocity;
    return atoms_bounce(line, lab->reactor ? &unmoved : &ship->velocity, lab->figures->ship_mass,
                        &atom->velocity, lab->kinds[atom->kind].mass);
}

static void collide(const AtomsTick *tick, AtomsAtom *atom, AtomsRefusal why)
{
    const AtomsFigures *figures = tick->lab.figures;
    Atoms *game = tick->game;
    double impulse = knock(tick, atom);
    if (tick->lab.reactor || game->head.tick <= atom->free_until)
        return;
    atom->free_until = game->head.tick + mq_seconds_to_ticks(figures->bump_seconds);

    double cost = MQ_CLAMP(impulse * figures->cost_per_impulse, figures->min_collision_cost,
                           figures->max_collision_cost);
    cost = MQ_MIN(cost, game->energy);
    atoms_pay(tick, cost);
    mq_vec contact =
        mq_vec_add(game->ship.at,
                   mq_vec_with_length(mq_vec_sub(atom->at, game->ship.at), figures->ship_radius));
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_COLLISION, contact, atom->kind, cost});
    atoms_refuse(tick, why, atom->at, atom->kind);
}

void atoms_touch_ship(const AtomsTick *tick, mq_input input)
{
    int count = atoms_find(tick, tick->game->ship.at, tick->lab.figures->ship_radius);
    for (int i = 0; i < count; i++) {
        AtomsAtom *atom = &tick->game->atoms.items[tick->found[i]];
        if (atom->kind == ATOMS_NO_KIND)
            continue;
        AtomsRefusal why = judge_touch(tick, atom, input);
        if (why == ATOMS_ALLOWED) {
            atoms_collect(tick, atom->kind, atom->at);
            atom->kind = ATOMS_NO_KIND;
        } else {
            collide(tick, atom, why);
        }
    }
}
