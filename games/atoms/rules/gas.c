/* The atoms as a gas: they drift, and bounce off the walls and each other. */
#include "tick.h"

AtomsAtom *atoms_add(const AtomsTick *tick, int kind, mq_vec at, mq_vec velocity)
{
    mq_head *head = &tick->game->head;
    AtomsAtom *atom = MQ_POOL_ADD(tick->game->atoms);
    if (atom)
        *atom = (AtomsAtom){mq_new_id(head), kind, at, velocity, .born = head->tick};
    return atom;
}

mq_vec atoms_random_heading(const AtomsTick *tick, double speed)
{
    return mq_vec_from_angle(mq_random_real(&tick->game->head.random, 0, 360), speed);
}

mq_vec atoms_place_away(const AtomsTick *tick, double margin, double distance)
{
    enum { TRIES = 16 };
    mq_random *random = &tick->game->head.random;
    mq_vec best = {0};
    double furthest = -1;
    for (int i = 0; i < TRIES && furthest < distance; i++) {
        mq_vec at;
        at.x = mq_random_real(random, margin, MQ_FIELD_WIDTH - margin);
        at.y = mq_random_real(random, margin, MQ_FIELD_HEIGHT - margin);
        double away = mq_vec_distance(at, tick->game->ship.at);
        if (away > furthest) {
            furthest = away;
            best = at;
        }
    }
    return best;
}

mq_vec atoms_inside_walls(mq_vec centre, double radius)
{
    return mq_nearest_in_rect(mq_rect_grow(MQ_FIELD, -radius), centre);
}

double atoms_bounce(mq_vec line, mq_vec *first, double first_mass, mq_vec *second,
                    double second_mass)
{
    if (mq_vec_dot(mq_vec_sub(*first, *second), line) <= 0)
        return 0;
    mq_vec normal = mq_vec_with_length(line, 1);
    double closing = mq_vec_dot(mq_vec_sub(*first, *second), normal);
    double exchange = 2 * closing / (first_mass + second_mass);
    *first = mq_vec_sub(*first, mq_vec_scale(normal, exchange * second_mass));
    *second = mq_vec_add(*second, mq_vec_scale(normal, exchange * first_mass));
    return exchange * first_mass * second_mass;
}

static inline void drift(double *position, double *speed, double radius, double length)
{
    *position += *speed;
    if (*position < radius) {
        *position = radius;
        *speed = mq_abs(*speed);
    } else if (*position > length - radius) {
        *position = length - radius;
        *speed = -mq_abs(*speed);
    }
}

/* The speed above which atoms are cooled. With no generator, the gas keeps all of its energy. */
static double calm_speed(const AtomsLab *lab)
{
    if (lab->reactor)
        return lab->figures->reactor_speed * lab->figures->calm_factor;
    return lab->level->population > 0 ? lab->level->speed * lab->figures->calm_factor
                                      : ATOMS_SPEED_LIMIT;
}

static void drift_all(const AtomsTick *tick, mq_disc *discs)
{
    const AtomsLab lab = tick->lab;
    double calm = MQ_MIN(calm_speed(&lab), ATOMS_SPEED_LIMIT);
    double kept = 1 - lab.figures->cooling;
    AtomsAtom *atoms = tick->game->atoms.items;
    for (int i = 0, count = tick->game->atoms.count; i < count; i++) {
        AtomsAtom *atom = &atoms[i];
        double radius = atoms_radius(&lab, atom->kind);
        if (mq_vec_dot(atom->velocity, atom->velocity) > calm * calm)
            atom->velocity = mq_vec_limit(mq_vec_scale(atom->velocity, kept), ATOMS_SPEED_LIMIT);
        drift(&atom->at.x, &atom->velocity.x, radius, MQ_FIELD_WIDTH);
        drift(&atom->at.y, &atom->velocity.y, radius, MQ_FIELD_HEIGHT);
        discs[i] = (mq_disc){atom->at, radius};
    }
}

/* A fission's products pass through each other until they have once been clear. */
static void bounce_all(const AtomsTick *tick)
{
    AtomsAtom *atoms = tick->game->atoms.items;
    const AtomsKind *kinds = tick->lab.kinds;
    int count = tick->game->atoms.count;
    bool *entangled = MQ_NEW_ARRAY(tick->scratch, bool, count);

    mq_pairs pairs = mq_grid_pairs(tick->grid, tick->scratch);
    MQ_EACH (const mq_pair, pair, pairs) {
        AtomsAtom *a = &atoms[pair->a];
        AtomsAtom *b = &atoms[pair->b];
        if (a->brood != 0 && a->brood == b->brood)
            entangled[pair->a] = entangled[pair->b] = true;
        else
            atoms_bounce(mq_vec_sub(b->at, a->at), &a->velocity, kinds[a->kind].mass, &b->velocity,
                         kinds[b->kind].mass);
    }
    for (int i = 0; i < count; i++)
        if (!entangled[i])
            atoms[i].brood = 0;
}

void atoms_move_gas(AtomsTick *tick)
{
    int count = tick->game->atoms.count;
    mq_disc *discs = mq_arena_alloc_raw(tick->scratch, sizeof(mq_disc) * (size_t)count);
    drift_all(tick, discs);
    tick->grid = mq_grid_build(tick->scratch, MQ_FIELD, discs, count);
    tick->found = mq_arena_alloc_raw(tick->scratch, sizeof(int) * (size_t)count);
    bounce_all(tick);
}

int atoms_find(const AtomsTick *tick, mq_vec centre, double radius)
{
    return mq_grid_find(tick->grid, (mq_disc){centre, radius}, tick->found, ATOMS_MAX_ATOMS);
}

void atoms_sweep(Atoms *game)
{
    AtomsAtom *atoms = game->atoms.items;
    int kept = 0;
    while (kept < game->atoms.count && atoms[kept].kind != ATOMS_NO_KIND)
        kept++;
    for (int i = kept; i < game->atoms.count; i++)
        if (atoms[i].kind != ATOMS_NO_KIND)
            atoms[kept++] = atoms[i];
    game->atoms.count = kept;
}
