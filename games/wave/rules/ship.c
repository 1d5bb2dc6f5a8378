/* The ship: flying, dashing, and being hit. */
#include "tick.h"

double wave_ship_speed(const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    return figures->ship_speed * figures->pace[settings->difficulty];
}

double wave_flying_speed(const Wave *wave, const mq_content *content)
{
    return wave_ship_speed(content) * (1 + wave_boost(wave, content, WAVE_ENGINE) / 100);
}

double wave_ship_core(const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    return wave_is_arcade(content) ? wave_arcade(content)->core : figures->radius;
}

mq_vec wave_steering(unsigned buttons)
{
    return mq_compass_vec(buttons, WAVE_BUTTON_LEFT);
}

/* It also breaks out of a shove. */
static void start_dash(Wave *wave, const WaveArcade *arcade, mq_events *events)
{
    if (wave->streak.charge < arcade->dash_grazes || wave->ship.dash_ticks > 0)
        return;
    wave->streak.charge -= arcade->dash_grazes;
    wave->ship.dash_ticks = arcade->dash_ticks;
    wave->ship.shoved_ticks = 0;
    mq_emit(events, (mq_event){.type = WAVE_EVENT_DASH, .at = wave->ship.at});
}

void wave_fly_ship(Wave *wave, const mq_content *content, mq_input input, mq_events *events)
{
    WaveShip *ship = &wave->ship;
    mq_vec steering = wave_steering(input.held);
    double speed = wave_flying_speed(wave, content);
    ship->dash_ticks -= ship->dash_ticks > 0;
    if (ship->dash_ticks == 0 && (steering.x != 0 || steering.y != 0))
        ship->course = steering;
    if (mq_pressed(input, WAVE_BUTTON_DASH) && wave_is_arcade(content) &&
        wave->head.phase == MQ_PLAYING)
        start_dash(wave, wave_arcade(content), events);

    mq_vec move = mq_vec_scale(steering, speed);
    if (ship->dash_ticks > 0) {
        move = mq_vec_scale(ship->course, speed * wave_arcade(content)->dash_speed);
    } else if (ship->shoved_ticks > 0) {
        ship->shoved_ticks--;
        move = ship->shove;
    } else {
        move = mq_vec_add(move, wave_pull(wave, content, ship->at));
    }
    WaveSpace space = wave_ship_space(wave, content);
    ship->at = wave_slide(&space, ship->at, move);
}

static void shove_ship(WaveShip *ship, const WaveEnemy *enemy, mq_vec from,
                       const WaveFigures *figures)
{
    mq_vec away = mq_vec_sub(ship->at, from);
    if (away.x == 0 && away.y == 0)
        away = mq_vec_from_angle(mq_vec_angle(enemy->velocity), 1);
    ship->shove = mq_vec_with_length(away, figures->shove / figures->shove_ticks);
    ship->shoved_ticks = figures->shove_ticks;
}

static int damage_from(const Wave *wave, const mq_content *content, WaveEnemyKind kind)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    if (settings->cheat || wave->ship.invincible_ticks > 0)
        return 0;
    int damage = wave_is_arcade(content)         ? wave_arcade(content)->hit_damage
                 : (int)kind < WAVE_VOYAGE_KINDS ? figures->enemy_damage[kind]
                                                 : wave_breed(content, kind)->damage;
    int factor = wave_is_endless(content) ? wave_grown(wave, figures->endless_damage) : 1;
    return MQ_MIN(damage * factor, wave->ship.hp);
}

static void take_hit(Wave *wave, const mq_content *content, int index, mq_vec from,
                     mq_events *events)
{
    WaveShip *ship = &wave->ship;
    const WaveEnemy *enemy = &wave->enemies.items[index];
    const WaveNature *nature = &wave_natures[enemy->kind];
    int damage = damage_from(wave, content, enemy->kind);
    ship->hp -= damage;
    wave->damage_taken += damage;
    mq_emit(events,
            (mq_event){damage > 0 || content->version < 2 ? WAVE_EVENT_HIT : WAVE_EVENT_DEFLECTED,
                       mq_vec_lerp(ship->at, from, 0.5), (int)enemy->kind, damage});
    if (damage > 0 && wave_is_arcade(content)) {
        ship->invincible_ticks = wave_arcade(content)->mercy_ticks;
        wave_break_streak(wave);
    }
    if (!nature->clings)
        shove_ship(ship, enemy, from, content->figures);
    if (nature->bursts)
        wave_destroy_enemy(wave, index, events);
}

mq_vec wave_sting(const WaveEnemy *enemy, const mq_content *content, mq_vec ship)
{
    if (wave_natures[enemy->kind].motion != WAVE_SPINS)
        return enemy->at;
    mq_vec arm = wave_arm(enemy, content);
    if (mq_vec_dot(arm, mq_vec_sub(ship, enemy->at)) < 0)
        arm = mq_vec_scale(arm, -1);
    mq_vec end = mq_vec_add(enemy->at, arm);
    return enemy->kind == WAVE_GATE ? end : mq_nearest_on_segment(enemy->at, end, ship);
}

void wave_resolve_hits(Wave *wave, const mq_content *content, mq_events *events)
{
    WaveShip *ship = &wave->ship;
    bool arcade = wave_is_arcade(content);
    double core = wave_ship_core(content);
    double range = arcade ? wave_graze_range(wave, content) : 0;
    for (int i = wave->enemies.count - 1; i >= 0 && ship->hp > 0; i--) {
        WaveEnemy *enemy = &wave->enemies.items[i];
        bool touched_before = enemy->touching;
        enemy->touching = false;
        mq_vec sting = wave_sting(enemy, content, ship->at);
        double radius = wave_enemy_radius(content, enemy->kind);
        if (!mq_circles_overlap(ship->at, core + range, sting, radius))
            continue;
        bool newcomer = (arcade || (int)enemy->kind >= WAVE_VOYAGE_KINDS) &&
                        enemy->age < wave_arcade(content)->grace_ticks;
        if (newcomer || (arcade && ship->invincible_ticks > 0))
            continue;
        enemy->touching =
            ship->dash_ticks == 0 && mq_circles_overlap(ship->at, core, sting, radius);
        if (!enemy->touching)
            wave_graze(wave, content, enemy, events);
        else if (!touched_before || wave_natures[enemy->kind].clings)
            take_hit(wave, content, i, sting, events);
    }
}
