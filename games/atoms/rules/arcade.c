/* An arcade run: its stages, and deliveries through the hatch, which are all that keep it going. */
#include "tick.h"

enum {
    HATCH_MARGIN = 130, /* from the walls, which keeps it clear of the instruments */
    HAZARD_MARGIN = 150,
    HAZARD_CLEARANCE = 330, /* from the ship, as it appears */
    SUPPLY_TICKS = 10,
    MOST_POINTS = 1000000000,
};

/* Those that the new stage also lists stay where they are. */
static void change_hazards(const AtomsTick *tick, const AtomsStage *stage)
{
    Atoms *game = tick->game;
    int wanted[ATOMS_HAZARD_KINDS] = {0};
    MQ_EACH (const AtomsHazardKind, kind, stage->hazards)
        wanted[*kind]++;
    for (int i = game->hazards.count - 1; i >= 0; i--)
        if (wanted[game->hazards.items[i].kind]-- <= 0)
            MQ_POOL_REMOVE(game->hazards, i);
    for (int kind = 0; kind < ATOMS_HAZARD_KINDS; kind++) {
        for (int i = 0; i < wanted[kind]; i++) {
            AtomsPlacedHazard placed = {.kind = (AtomsHazardKind)kind};
            placed.at = atoms_place_away(tick, HAZARD_MARGIN, HAZARD_CLEARANCE);
            placed.heading = 90 * mq_random_int(&game->head.random, 0, 3);
            placed.heading += mq_random_real(&game->head.random, 25, 65);
            atoms_add_hazard(tick, placed);
        }
    }
}

static void enter_stage(AtomsTick *tick, int index)
{
    const AtomsStage *stage = &tick->lab.plan->stages.items[index];
    tick->game->arcade.stage = index;
    tick->lab.level = &stage->level;
    change_hazards(tick, stage);
}

static void move_hatch(const AtomsTick *tick)
{
    tick->game->arcade.hatch =
        atoms_place_away(tick, HATCH_MARGIN, tick->lab.figures->hatch_distance);
}

void atoms_open_arcade(AtomsTick *tick)
{
    Atoms *game = tick->game;
    game->ship.at = mq_rect_centre(MQ_FIELD);
    game->energy = tick->lab.figures->max_energy;
    game->ticks_left = mq_seconds_to_ticks(tick->lab.figures->start_seconds);
    enter_stage(tick, 0);
    move_hatch(tick);
    atoms_tend_board(tick);
    bool short_of_atoms = true;
    while (short_of_atoms && game->atoms.count < tick->lab.level->population)
        short_of_atoms = atoms_meet_demand(tick, false);
}

static void gain_energy(const AtomsTick *tick, double amount)
{
    tick->game->energy = MQ_MIN(tick->game->energy + amount, tick->lab.figures->max_energy);
}

static void tow(const AtomsTick *tick)
{
    Atoms *game = tick->game;
    mq_vec ahead = game->ship.at;
    for (int i = game->arcade.haul.count - 1; i >= 0; i--) {
        mq_vec *at = &game->arcade.haul.items[i].at;
        *at = mq_vec_add(ahead, mq_vec_limit(mq_vec_sub(*at, ahead), tick->lab.figures->tether));
        ahead = *at;
    }
}

static void deliver(const AtomsTick *tick)
{
    const AtomsLab *lab = &tick->lab;
    Atoms *game = tick->game;
    AtomsArcade *arcade = &game->arcade;
    int count = arcade->haul.count;
    int points = atoms_haul_points(lab);
    int room = mq_seconds_to_ticks(lab->figures->most_seconds) - game->ticks_left;
    int bought = MQ_CLAMP(room, 0, mq_seconds_to_ticks(atoms_haul_seconds(lab)));
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_DELIVERED, arcade->hatch, count, points});
    mq_emit(tick->events, (mq_event){ATOMS_EVENT_TIME_BOUGHT, arcade->hatch,
                                     game->ticks_left / MQ_TICKS_PER_SECOND,
                                     (double)bought / MQ_TICKS_PER_SECOND});

    game->head.score = MQ_MIN(game->head.score + points, MOST_POINTS);
    game->ticks_left += bought;
    gain_energy(tick, count * lab->figures->delivery_energy);
    arcade->delivered += count;
    arcade->best_haul = MQ_MAX(arcade->best_haul, count);
    arcade->haul.count = 0;
    move_hatch(tick);
}

void atoms_run_arcade(AtomsTick *tick)
{
    const AtomsLab *lab = &tick->lab;
    Atoms *game = tick->game;
    AtomsArcade *arcade = &game->arcade;
    int next = arcade->stage + 1;
    arcade->ticks++;
    if (next < lab->plan->stages.count &&
        arcade->ticks >= mq_seconds_to_ticks(lab->plan->stages.items[next].from_second)) {
        enter_stage(tick, next);
        mq_emit(tick->events, (mq_event){ATOMS_EVENT_STAGE, game->ship.at, next});
    }
    tow(tick);
    if (arcade->haul.count > 0 &&
        mq_circles_overlap(game->ship.at, 0, arcade->hatch, lab->figures->hatch_radius))
        deliver(tick);
    gain_energy(tick, lab->figures->recharge / MQ_TICKS_PER_SECOND);
    atoms_tend_board(tick);
    if (arcade->ticks % SUPPLY_TICKS == 0)
        atoms_meet_demand(tick, true);
}
