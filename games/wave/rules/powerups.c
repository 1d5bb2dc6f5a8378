/* Power-ups: when and where they appear, and what they do. */
#include "tick.h"

/* A random one would rather be out of the ship's lap, off the walls and clear of the HUD. */
enum { PLACE_TRIES = 16, CLEAR_OF_SHIP = 120 };
static const mq_rect open_ground = {48, 96, MQ_FIELD_WIDTH - 96, MQ_FIELD_HEIGHT - 144};

static void add_powerup(Wave *wave, const WaveFigures *figures, WavePowerupKind kind, mq_vec at)
{
    WavePowerup *powerup = MQ_POOL_ADD(wave->powerups);
    if (powerup)
        *powerup = (WavePowerup){mq_new_id(&wave->head), kind, at,
                                 mq_seconds_to_ticks(figures->powerup_seconds)};
}

void wave_bring_placed_powerups(Wave *wave, const mq_content *content)
{
    if (wave_invents_levels(content))
        return;
    const WaveLevel *level = mq_current_level(&wave->head, content);
    MQ_EACH (const WavePowerupSpec, spec, level->powerups) {
        if (mq_seconds_to_ticks(spec->appear) == wave->level_ticks)
            add_powerup(wave, content->figures, spec->kind, spec->spot);
    }
}

void wave_schedule_powerup(Wave *wave, const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    double every = wave_is_endless(content) ? figures->endless_powerup_every : 0;
    if (!wave_invents_levels(content))
        every = ((const WaveLevel *)mq_current_level(&wave->head, content))->powerup_every;
    wave->powerup_due = 0;
    if (every > 0) {
        double jitter = figures->powerup_jitter / 100;
        double wait = every * mq_random_real(&wave->head.random, 1 - jitter, 1 + jitter);
        wave->powerup_due = wave->level_ticks + MQ_MAX(mq_seconds_to_ticks(wait), 1);
    }
}

static WavePowerupKind draw_kind(mq_random *random, const WaveFigures *figures)
{
    int total = 0;
    for (int kind = 0; kind < WAVE_POWERUP_KINDS; kind++)
        total += figures->powerup_weight[kind];
    int ticket = mq_random_int(random, 0, total - 1);
    int kind = 0;
    for (; ticket >= figures->powerup_weight[kind]; kind++)
        ticket -= figures->powerup_weight[kind];
    return (WavePowerupKind)kind;
}

static mq_vec draw_place(Wave *wave, const mq_content *content, mq_arena *scratch)
{
    WaveSpace space = wave_ship_space(wave, content);
    WaveChart chart = wave_chart(scratch, &space, wave->ship.at, WAVE_COARSE_CHART);
    mq_vec place = wave->ship.at;
    for (int i = 0; i < PLACE_TRIES && chart.reached_count > 0; i++) {
        int pick = mq_random_int(&wave->head.random, 0, chart.reached_count - 1);
        place = wave_chart_point(&chart, chart.reached[pick]);
        if (mq_rect_contains(open_ground, place) &&
            mq_vec_distance(place, wave->ship.at) > CLEAR_OF_SHIP)
            break;
    }
    return place;
}

void wave_bring_random_powerup(Wave *wave, const mq_content *content, mq_arena *scratch)
{
    if (wave->level_ticks != wave->powerup_due)
        return;
    WavePowerupKind kind = draw_kind(&wave->head.random, content->figures);
    add_powerup(wave, content->figures, kind, draw_place(wave, content, scratch));
    wave_schedule_powerup(wave, content);
}

static void destroy_one(Wave *wave, mq_events *events)
{
    int targets[WAVE_MAX_ITEMS];
    int count = 0;
    for (int i = 0; i < wave->enemies.count; i++) {
        const WaveNature *nature = &wave_natures[wave->enemies.items[i].kind];
        if (!nature->fixture && !nature->boss)
            targets[count++] = i;
    }
    if (count > 0)
        wave_destroy_enemy(wave, targets[mq_random_int(&wave->head.random, 0, count - 1)], events);
}

static void apply(Wave *wave, const WaveFigures *figures, const WavePowerup *powerup,
                  mq_events *events)
{
    WaveShip *ship = &wave->ship;
    int offered = powerup->kind == WAVE_HEALTH         ? figures->health
                  : powerup->kind == WAVE_LARGE_HEALTH ? figures->large_health
                                                       : 0;
    int gained = MQ_MIN(offered, figures->max_hp - ship->hp);
    ship->hp += gained;
    mq_emit(events, (mq_event){WAVE_EVENT_POWERUP, powerup->at, (int)powerup->kind, gained});

    if (powerup->kind == WAVE_FREEZE)
        wave->frozen_ticks = mq_seconds_to_ticks(figures->freeze_seconds);
    if (powerup->kind == WAVE_INVINCIBILITY)
        ship->invincible_ticks = mq_seconds_to_ticks(figures->invincibility_seconds);
    if (powerup->kind == WAVE_DESTROY)
        destroy_one(wave, events);
}

void wave_collect_powerups(Wave *wave, const mq_content *content, mq_events *events)
{
    const WaveFigures *figures = content->figures;
    for (int i = wave->powerups.count - 1; i >= 0; i--) {
        WavePowerup *powerup = &wave->powerups.items[i];
        bool collected = mq_circles_overlap(wave->ship.at, figures->radius, powerup->at,
                                            figures->powerup_radius);
        if (collected)
            apply(wave, figures, powerup, events);
        if (collected || --powerup->ticks_left <= 0)
            MQ_POOL_REMOVE(wave->powerups, i);
    }
}
