/* The course: which sets and weapons come, and how they pass by. Each is derived from the seed, the
 * level and its index, never from what the player does, so a ghost flies the same course. */
#include "parts.h"

double flap_scroll_speed(const FlapFigures *figures, int timescale)
{
    double speed = figures->pipe_speed;
    for (int i = 1; i < timescale; i++)
        speed *= figures->timescale_factor;
    return speed;
}

bool flap_pipe_is_flaming(const FlapPipe *pipe, const FlapFigures *figures)
{
    return pipe->kind == FLAP_STEEL && pipe->age >= figures->flame_every &&
           pipe->age % figures->flame_every < figures->flame_ticks;
}

mq_rect flap_pipe_gap(const FlapPipe *pipe, const FlapFigures *figures)
{
    return (mq_rect){pipe->x - figures->pipe_width / 2, pipe->gap_top, figures->pipe_width,
                     figures->gap};
}

mq_rect flap_pipe_safe_gap(const FlapPipe *pipe, const FlapFigures *figures)
{
    mq_rect gap = flap_pipe_gap(pipe, figures);
    if (flap_pipe_is_flaming(pipe, figures)) {
        gap.y += figures->flame_reach;
        gap.h -= 2 * figures->flame_reach;
    }
    return gap;
}

bool flap_misses_gap(mq_rect box, mq_rect gap)
{
    return box.x < gap.x + gap.w && gap.x < box.x + box.w &&
           (box.y < gap.y || box.y + box.h > gap.y + gap.h);
}

static void emit_at_gap(const FlapTick *tick, const FlapPipe *pipe, int event)
{
    mq_vec centre = mq_rect_centre(flap_pipe_gap(pipe, tick->figures));
    mq_emit(tick->events, (mq_event){event, centre, (int)pipe->kind});
}

void flap_remove_pipe(const FlapTick *tick, int index, int event)
{
    emit_at_gap(tick, &tick->flap->pipes.items[index], event);
    MQ_POOL_REMOVE(tick->flap->pipes, index);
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

static void add_pipe(const FlapTick *tick, FlapSet set)
{
    Flap *flap = tick->flap;
    flap->last_gap_top = set.gap_top;
    flap->last_kind = set.kind;
    FlapPipe *pipe = MQ_POOL_ADD(flap->pipes);
    if (pipe)
        *pipe = (FlapPipe){mq_new_id(&flap->head), MQ_FIELD_WIDTH + tick->figures->pipe_width / 2,
                           set.gap_top, set.kind, .age = -1};
}

static void add_weapon(const FlapTick *tick, FlapSet set)
{
    FlapWeapon *weapon = set.has_weapon ? MQ_POOL_ADD(tick->flap->weapons) : NULL;
    mq_vec at = {MQ_FIELD_WIDTH + tick->figures->weapon_size / 2, set.weapon_y};
    if (weapon)
        *weapon = (FlapWeapon){mq_new_id(&tick->flap->head), at, set.weapon, FLAP_DRIFTING};
}

void flap_extend_course(const FlapTick *tick)
{
    int every = tick->figures->pipe_every;
    int index = tick->flap->level_ticks / every;
    int ticks_since_set = tick->flap->level_ticks % every;
    if (ticks_since_set == 0)
        add_pipe(tick, set_at(tick, index));
    else if (ticks_since_set == every / 2)
        add_weapon(tick, set_at(tick, index));
}

void flap_scroll_course(const FlapTick *tick)
{
    Flap *flap = tick->flap;
    const FlapFigures *figures = tick->figures;
    double speed = flap_scroll_speed(figures, flap->timescale);
    for (int i = flap->pipes.count - 1; i >= 0; i--) {
        FlapPipe *pipe = &flap->pipes.items[i];
        pipe->x -= speed;
        pipe->age++;
        if (pipe->x < -figures->pipe_width / 2)
            MQ_POOL_REMOVE(flap->pipes, i);
        else if (flap_pipe_is_flaming(pipe, figures) && pipe->age % figures->flame_every == 0)
            emit_at_gap(tick, pipe, FLAP_EVENT_FLAME);
    }
    for (int i = flap->weapons.count - 1; i >= 0; i--) {
        FlapWeapon *weapon = &flap->weapons.items[i];
        if (weapon->state == FLAP_DRIFTING)
            weapon->at.x -= speed;
        if (weapon->at.x < -figures->weapon_size / 2)
            MQ_POOL_REMOVE(flap->weapons, i);
    }
}
