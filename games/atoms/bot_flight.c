/* How the bot carries out an errand: it steers round atoms, dodges hazards, collects and shoots. */
#include "bot.h"

/* How it plays. These are habits, not rules of the game. */
enum {
    NEAR_GAP = 14,       /* it opens the collector this close to an atom */
    WOBBLY_GAP = 50,     /* and this much sooner at the lowest skill */
    WARY_GAP = 46,       /* it steers round any other within this */
    RUN_DISTANCE = 150,  /* it runs to what is further */
    RUN_ENERGY = 45,     /* if it has more energy than this */
    RUNNING_SKILL = 3,   /* and enough skill */
    SHOT_DISTANCE = 190, /* it closes to this before it shoots */
    LONGEST_LEAD = 45,   /* in ticks, when it aims ahead of an atom */
    AIM_REACH = 120,
    SAFE_GAP = 42, /* from the ship's centre to a hazard */
    LOOK_STEP = 6, /* ticks between the moments that it checks for one */
    DIRECTIONS = 8,
};

#define RUN MQ_BUTTON(ATOMS_BUTTON_RUN)
#define FIRE MQ_BUTTON(ATOMS_BUTTON_FIRE)

/* Where the bot takes its errand's object to be. */
typedef struct Target {
    mq_vec at, velocity;
    double radius;
    int id;
} Target;

static mq_controls pointing_at(mq_vec point, unsigned buttons)
{
    return (mq_controls){.buttons = buttons, .x = mq_round(point.x), .y = mq_round(point.y)};
}

mq_controls atoms_facing_on(const Atoms *game, unsigned buttons)
{
    return pointing_at(mq_vec_add(game->ship.at, mq_vec_from_angle(game->ship.facing, AIM_REACH)),
                       buttons);
}

/* Where a target will be when something that leaves the ship at `speed` gets to it. */
static mq_vec lead(const AtomsSituation *now, const Target *target, double speed)
{
    double ticks = MQ_MIN(mq_vec_distance(target->at, now->game->ship.at) / speed, LONGEST_LEAD);
    mq_vec ahead = mq_vec_add(target->at, mq_vec_scale(target->velocity, ticks));
    return mq_nearest_in_rect(mq_rect_grow(MQ_FIELD, -target->radius), ahead);
}

static double gap_to(const AtomsSituation *now, mq_vec at, double radius)
{
    return mq_vec_distance(at, now->game->ship.at) - now->lab.figures->ship_radius - radius;
}

/* Bends a heading of length 1 round the atoms in its way. */
static mq_vec avoid(const AtomsSituation *now, const Target *target, mq_vec heading)
{
    mq_vec bent = heading;
    mq_vec side = {-heading.y, heading.x};
    double target_gap = gap_to(now, target->at, target->radius);
    MQ_EACH (const AtomsAtom, atom, now->game->atoms) {
        double gap = gap_to(now, atom->at, atoms_radius(&now->lab, atom->kind));
        if (gap >= MQ_MIN(WARY_GAP, target_gap) || atom->id == target->id)
            continue;
        mq_vec toward = mq_vec_with_length(mq_vec_sub(atom->at, now->game->ship.at), 1);
        double urgency = 2 * (1 - gap / WARY_GAP) * MQ_MAX(mq_vec_dot(toward, heading), 0);
        double away = mq_vec_dot(toward, side) > 0 ? -urgency : urgency;
        bent = mq_vec_add(bent, mq_vec_scale(side, away));
    }
    return bent;
}

static unsigned approach(const AtomsSituation *now, const Target *target)
{
    const AtomsFigures *figures = now->lab.figures;
    bool hurried = now->skill.level >= RUNNING_SKILL && now->game->energy > RUN_ENERGY &&
                   (gap_to(now, target->at, target->radius) > RUN_DISTANCE ||
                    mq_vec_length(target->velocity) > figures->top_speed * 2 / 3);
    bool run = (hurried || now->lab.level->catch_speed > figures->top_speed) &&
               !(now->memory->habits.without & ATOMS_RUNNING);
    mq_vec meeting = lead(now, target, run ? figures->run_speed : figures->top_speed);
    mq_vec heading = mq_vec_with_length(mq_vec_sub(meeting, now->game->ship.at), 1);
    return mq_compass_buttons(avoid(now, target, heading), ATOMS_BUTTON_LEFT) | (run ? RUN : 0);
}

static mq_controls collect(const AtomsSituation *now, const Target *target)
{
    unsigned buttons = approach(now, target);
    if (gap_to(now, target->at, target->radius) < NEAR_GAP + WOBBLY_GAP * now->skill.wobble &&
        !(now->memory->habits.without & ATOMS_COLLECTING))
        buttons |= MQ_BUTTON(ATOMS_BUTTON_COLLECT);
    return pointing_at(mq_vec_add(target->at, target->velocity), buttons);
}

static bool is_line_clear(const AtomsSituation *now, const Target *target, mq_vec aim)
{
    double margin = 2 * now->lab.figures->neutron_radius;
    MQ_EACH (const AtomsAtom, atom, now->game->atoms) {
        mq_vec passing = mq_nearest_on_segment(now->game->ship.at, aim, atom->at);
        if (atom->id != target->id &&
            mq_circles_overlap(passing, margin, atom->at, atoms_radius(&now->lab, atom->kind)))
            return false;
    }
    return true;
}

static mq_controls shoot(const AtomsSituation *now, const Target *target, int charge)
{
    const Atoms *game = now->game;
    const AtomsCharge *charges = now->lab.figures->charges;
    mq_vec aim = lead(now, target, charges[charge - 1].speed);
    bool at_radical = now->memory->errand.aim == ATOMS_AT_RADICAL;
    bool lined_up = at_radical || (mq_vec_distance(aim, game->ship.at) < SHOT_DISTANCE &&
                                   is_line_clear(now, target, aim));

    bool hold;
    if (game->charge == 0)
        hold = game->neutrons.count == 0 && (lined_up || charge == ATOMS_CHARGES) &&
               !((unsigned)game->head.held & FIRE) && now->memory->looked_tick == game->head.tick;
    else if (game->charge < charge)
        hold = game->energy >= charges[charge - 1].cost;
    else /* a lower charge cannot wait for long, or it would grow into the next */
        hold = !lined_up && (charge == ATOMS_CHARGES ||
                             game->charge_ticks + 1 < mq_seconds_to_ticks(charges[charge].seconds));
    return pointing_at(aim, (lined_up ? 0 : approach(now, target)) | (hold ? FIRE : 0));
}

/* How deep into harm the ship would fly on those buttons, by the hazards as it last saw them. */
static double danger_of(const AtomsSituation *now, unsigned buttons)
{
    const AtomsFigures *figures = now->lab.figures;
    const AtomsShip *ship = &now->game->ship;
    mq_vec velocity = mq_vec_scale(mq_compass_vec(buttons, ATOMS_BUTTON_LEFT),
                                   buttons & RUN ? figures->run_speed : figures->top_speed);
    mq_vec skid = mq_vec_scale(mq_vec_sub(ship->velocity, velocity), LOOK_STEP / 2.0);
    int unseen = now->game->head.tick - now->memory->looked_tick;
    double danger = 0;
    for (int ahead = LOOK_STEP; ahead <= now->skill.foresight_ticks / 2; ahead += LOOK_STEP) {
        mq_vec at = mq_vec_add(mq_vec_add(ship->at, skid), mq_vec_scale(velocity, ahead));
        at = mq_nearest_in_rect(mq_rect_grow(MQ_FIELD, -figures->ship_radius), at);
        MQ_EACH (const AtomsHazard, hazard, now->memory->hazards)
            danger +=
                MQ_MAX(SAFE_GAP - atoms_harm_distance(&now->lab, hazard, at, ahead + unseen), 0) /
                ahead;
    }
    return danger;
}

/* The safest way to fly, and of the safe ones the nearest to what was meant. */
static unsigned dodge(const AtomsSituation *now, unsigned buttons)
{
    double least = now->memory->hazards.count > 0 ? danger_of(now, buttons) : 0;
    if (least == 0)
        return buttons;
    mq_vec meant = mq_compass_vec(buttons, ATOMS_BUTTON_LEFT);
    unsigned hands = buttons & (FIRE | MQ_BUTTON(ATOMS_BUTTON_COLLECT));
    unsigned best = buttons;
    for (int i = 0; i < DIRECTIONS * (now->skill.level >= RUNNING_SKILL ? 2 : 1); i++) {
        mq_vec way = mq_vec_from_angle(360.0 * i / DIRECTIONS, 1);
        unsigned tried = mq_compass_buttons(way, ATOMS_BUTTON_LEFT) | (i < DIRECTIONS ? 0 : RUN);
        double cost = danger_of(now, tried) + (1 - mq_vec_dot(way, meant)) / 10;
        if (cost < least) {
            least = cost;
            best = tried | hands;
        }
    }
    return best;
}

static mq_controls pursue(const AtomsSituation *now)
{
    const Atoms *game = now->game;
    AtomsErrand errand = now->memory->errand;
    const AtomsAtom *atom = MQ_POOL_FIND(game->atoms, errand.id);
    const AtomsHazard *radical = MQ_POOL_FIND(game->hazards, errand.id);
    Target target = {.at = game->arcade.hatch};
    if (errand.aim == ATOMS_AT_HATCH && game->arcade.haul.count > 0)
        return pointing_at(target.at, approach(now, &target));
    if (atom)
        target = (Target){atom->at, atom->velocity, atoms_radius(&now->lab, atom->kind), atom->id};
    else if (radical && radical->age >= 0)
        target = (Target){.at = radical->at, .velocity = radical->velocity};
    else
        return atoms_facing_on(game, 0);
    target.at = mq_vec_add(target.at, now->memory->misjudged);
    return errand.charge > 0 ? shoot(now, &target, errand.charge) : collect(now, &target);
}

mq_controls atoms_fly_errand(const AtomsSituation *now)
{
    mq_controls controls = pursue(now);
    controls.buttons = dodge(now, controls.buttons);
    return controls;
}
