/* The course: which sets and weapons come, and how they pass by. Each is derived from the seed, the
 * level and its index, never from what the player does, so a ghost flies the same course. */
#include "tick.h"

enum { LONGEST_ZONE = 2000, PHASE_STEP = 137 /* degrees between sets that are laid by hand */ };

double flap_scroll_speed(const FlapFigures *figures, int timescale)
{
    double speed = figures->pipe_speed;
    for (int i = 1; i < timescale; i++)
        speed *= figures->timescale_factor;
    return speed;
}

double flap_course_speed(const Flap *flap, const mq_content *content)
{
    return flap_mode(content) == FLAP_ARCADE ? flap_journey_speed(flap, content->figures)
                                             : flap_scroll_speed(content->figures, flap->timescale);
}

/* One of the level's gaps that starts at `highest` or below, or else its lowest. */
static double draw_gap_top(const FlapLevel *level, mq_random *random, double highest)
{
    if (level->has_gap_range) {
        int low = MQ_MAX(level->gap_range.low, -mq_floor(-highest));
        return mq_random_int(random, MQ_MIN(low, level->gap_range.high), level->gap_range.high);
    }
    int reachable = 0;
    double lowest = 0;
    MQ_EACH (const double, gap_top, level->gaps) {
        reachable += *gap_top >= highest;
        lowest = MQ_MAX(lowest, *gap_top);
    }
    int choice = mq_random_int(random, 1, reachable);
    MQ_EACH (const double, gap_top, level->gaps)
        if (*gap_top >= highest && --choice == 0)
            return *gap_top;
    return lowest;
}

/* The weapon is drawn first, so that it does not depend on the set before. */
static FlapSet set_at(const FlapTick *tick, int index)
{
    const Flap *flap = tick->flap;
    const FlapLevel *level = tick->level;
    mq_random random = mq_random_for(flap->head.seed, flap->head.level, index);
    int weapon_y = mq_random_int(&random, tick->figures->weapon_min_y, tick->figures->weapon_max_y);

    FlapSet set = {0};
    if (index < level->sets.count) {
        set = level->sets.items[index];
    } else {
        int weapon = mq_random_int(&random, 0, level->weapons.count - 1);
        set.has_weapon = level->weapons.count > 0;
        set.weapon = set.has_weapon ? level->weapons.items[weapon] : FLAP_ROCK;
        set.kind = mq_random_chance(&random, level->steel) ? FLAP_STEEL : FLAP_PLASTIC;
        bool past_flames = set.kind == FLAP_STEEL || flap->last_kind == FLAP_STEEL;
        double highest = past_flames ? flap->last_gap_top - tick->figures->max_steel_climb : 0;
        set.gap_top = draw_gap_top(level, &random, highest);
    }
    if (!set.has_weapon_y)
        set.weapon_y = weapon_y;
    return set;
}

/* A zone of wind lies between two sets. Any other reaches on through the next, to meet its like. */
static void add_zone(const FlapTick *tick, FlapAir air, double left, double spacing)
{
    double width = MQ_CLAMP(flap_is_draft(air) ? spacing - 2 * FLAP_AIR_MARGIN : spacing + 1, 1.0,
                            LONGEST_ZONE);
    FlapZone *zone = air == FLAP_CALM ? NULL : MQ_POOL_ADD(tick->flap->zones);
    if (zone)
        *zone = (FlapZone){mq_new_id(&tick->flap->head), left, width, air};
}

/* In these two, `edge` is where the field's right edge was at the moment that they fell due. */
static void enter_set(const FlapTick *tick, int index, double edge, double spacing)
{
    Flap *flap = tick->flap;
    FlapPipe pipe = {.age = -1};
    FlapAir air = FLAP_CALM;
    bool present = true;
    if (tick->arcade) {
        present = flap_journey_pipe(tick, index, &pipe);
        air = flap_journey_sequel(tick, index).air;
    } else {
        FlapSet set = set_at(tick, index);
        pipe.gap_top = flap->last_gap_top = set.gap_top;
        pipe.kind = flap->last_kind = set.kind;
        pipe.phase = index % 360 * PHASE_STEP % 360;
        air = set.air;
    }
    FlapPipe *added = present ? MQ_POOL_ADD(flap->pipes) : NULL;
    if (added) {
        *added = pipe;
        added->id = mq_new_id(&flap->head);
        added->x = edge + flap_pipe_width(pipe.kind, tick->figures) / 2;
    }
    add_zone(tick, air, edge + tick->figures->pipe_width / 2 + FLAP_AIR_MARGIN, spacing);
}

static void enter_sequel(const FlapTick *tick, int index, double edge)
{
    Flap *flap = tick->flap;
    FlapSet set = tick->arcade ? flap_journey_sequel(tick, index) : set_at(tick, index);
    /* It keeps to the middle of the room that a wide set leaves. */
    edge += (flap_pipe_width(flap->last_kind, tick->figures) - tick->figures->pipe_width) / 2;
    double x = edge + tick->figures->weapon_size / 2;
    FlapWeapon *weapon = set.has_weapon ? MQ_POOL_ADD(flap->weapons) : NULL;
    if (weapon)
        *weapon =
            (FlapWeapon){mq_new_id(&flap->head), {x, set.weapon_y}, set.weapon, FLAP_DRIFTING};
    /* A bat starts further off by as much as it is faster, and so is met midway between two sets.
     */
    x = mq_lerp(flap->bird.at.x, edge + tick->figures->pipe_width / 2,
                tick->figures->hazards.bat_pace);
    FlapBat *bat = set.has_bat ? MQ_POOL_ADD(flap->bats) : NULL;
    if (bat)
        *bat = (FlapBat){mq_new_id(&flap->head), {x, set.bat_y}};
}

/* Sets come at a fixed rate in the classic mode, and did in the endless one in version 1. */
static bool is_laid_by_distance(const FlapTick *tick)
{
    return flap_mode(tick->content) != FLAP_CLASSIC && tick->content->version >= 2;
}

static void extend_by_time(const FlapTick *tick)
{
    int every = tick->figures->pipe_every;
    int index = tick->flap->level_ticks / every;
    int ticks_since_set = tick->flap->level_ticks % every;
    if (ticks_since_set == 0)
        enter_set(tick, index, MQ_FIELD_WIDTH,
                  every * flap_course_speed(tick->flap, tick->content));
    else if (ticks_since_set == every / 2)
        enter_sequel(tick, index, MQ_FIELD_WIDTH);
}

static void extend_by_distance(const FlapTick *tick)
{
    Flap *flap = tick->flap;
    const FlapFigures *figures = tick->figures;
    double spacing =
        tick->arcade ? figures->arcade.spacing : figures->pipe_every * figures->pipe_speed;
    for (; flap->to_next_step <= 0; flap->half_steps++) {
        double edge = MQ_FIELD_WIDTH + flap->to_next_step;
        if (flap->half_steps % 2 == 0)
            enter_set(tick, flap->half_steps / 2, edge, spacing);
        else
            enter_sequel(tick, flap->half_steps / 2, edge);
        flap->to_next_step += spacing / 2;
    }
}

void flap_extend_course(const FlapTick *tick)
{
    (is_laid_by_distance(tick) ? extend_by_distance : extend_by_time)(tick);
}

static void scroll_hazards(Flap *flap, const FlapHazardFigures *hazards, double speed)
{
    for (int i = flap->zones.count - 1; i >= 0; i--) {
        FlapZone *zone = &flap->zones.items[i];
        zone->left -= speed;
        if (zone->left + zone->width < 0)
            MQ_POOL_REMOVE(flap->zones, i);
    }
    for (int i = flap->bats.count - 1; i >= 0; i--) {
        flap->bats.items[i].at.x -= speed * hazards->bat_pace;
        if (flap->bats.items[i].at.x < -hazards->bat_width)
            MQ_POOL_REMOVE(flap->bats, i);
    }
}

void flap_scroll_course(const FlapTick *tick)
{
    Flap *flap = tick->flap;
    const FlapFigures *figures = tick->figures;
    double speed = flap_course_speed(flap, tick->content);
    if (is_laid_by_distance(tick))
        flap->to_next_step -= speed;
    for (int i = flap->pipes.count - 1; i >= 0; i--) {
        FlapPipe *pipe = &flap->pipes.items[i];
        pipe->x -= speed;
        pipe->age++;
        if (pipe->x < -flap_pipe_width(pipe->kind, figures) / 2)
            MQ_POOL_REMOVE(flap->pipes, i);
        else if (flap_pipe_is_flaming(pipe, figures) && pipe->age % figures->flame_every == 0)
            flap_emit_at_gap(tick, pipe, FLAP_EVENT_FLAME);
    }
    for (int i = flap->weapons.count - 1; i >= 0; i--) {
        FlapWeapon *weapon = &flap->weapons.items[i];
        if (weapon->state == FLAP_DRIFTING)
            weapon->at.x -= speed;
        if (weapon->at.x < -figures->weapon_size / 2)
            MQ_POOL_REMOVE(flap->weapons, i);
    }
    scroll_hazards(flap, &figures->hazards, speed);
}
