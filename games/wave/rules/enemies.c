/* The swarm: its kinds, and how they come and go. */
#include "tick.h"

const WaveNature wave_natures[WAVE_ENEMY_KINDS] = {
    [WAVE_BOUNCER] = {WAVE_DRIFTS},
    [WAVE_GHOST] = {WAVE_DRIFTS, .phases = true},
    [WAVE_TRACKER] = {WAVE_CHASES, .bursts = true},
    [WAVE_STALKER] = {WAVE_CHASES, .phases = true, .clings = true, .spreads = true},
    [WAVE_DRONE] = {WAVE_FLOCKS, .phases = true, .bursts = true},
    [WAVE_LANCER] = {WAVE_LUNGES, .phases = true},
    [WAVE_MINE] = {WAVE_DRIFTS, .bursts = true},
    [WAVE_DART] = {WAVE_CROSSES, .phases = true, .bursts = true},
    [WAVE_POD] = {WAVE_FLOCKS, .phases = true},
    [WAVE_SERPENT] = {WAVE_WEAVES, .phases = true},
    [WAVE_HUNTER] = {WAVE_FLOCKS, .phases = true, .bursts = true},
    [WAVE_LEECH] = {WAVE_FLOCKS, .phases = true},
    [WAVE_QUEEN] = {WAVE_FLOCKS, .phases = true, .boss = true},
    [WAVE_JUGGERNAUT] = {WAVE_LUNGES, .phases = true, .boss = true, .armoured = true},
    [WAVE_GATE] = {WAVE_SPINS, .phases = true, .fixture = true},
    [WAVE_WELL] = {WAVE_DRIFTS, .phases = true, .fixture = true},
    [WAVE_PULSAR] = {WAVE_SPINS, .phases = true, .fixture = true},
};

double wave_enemy_speed(const mq_content *content, WaveEnemyKind kind)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    double speed = (int)kind < WAVE_VOYAGE_KINDS ? figures->enemy_speed[kind]
                                                 : wave_breed(content, kind)->speed;
    return speed * figures->pace[settings->difficulty];
}

double wave_enemy_radius(const mq_content *content, WaveEnemyKind kind)
{
    const WaveFigures *figures = content->figures;
    return (int)kind < WAVE_VOYAGE_KINDS ? figures->radius : wave_breed(content, kind)->radius;
}

bool wave_is_marked(const Wave *wave, const mq_content *content, const WaveArrival *arrival)
{
    const WaveFigures *figures = content->figures;
    int wait = arrival->due - wave->level_ticks;
    return wait < wave->ticks_left && wait <= mq_seconds_to_ticks(figures->marker_seconds);
}

void wave_add_arrival(Wave *wave, WaveArrival arrival)
{
    WaveArrival *added = MQ_POOL_ADD(wave->arrivals);
    if (added)
        *added = arrival;
}

/* How many more of that kind a sector takes. */
static int room_for(const Wave *wave, const mq_content *content, WaveEnemyKind kind)
{
    int room = WAVE_MAX_ITEMS - wave->enemies.count;
    if (!wave_has_sectors(content))
        return room;
    int wanted = wave_breed(content, kind)->most;
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        wanted -= enemy->kind == kind;
    return MQ_MIN(room, wanted);
}

static void add_enemy(Wave *wave, const mq_content *content, WaveEnemyKind kind, mq_vec at,
                      double heading)
{
    WaveEnemy *enemy = MQ_POOL_ADD(wave->enemies);
    *enemy = (WaveEnemy){.id = mq_new_id(&wave->head),
                         .kind = kind,
                         .at = at,
                         .velocity = mq_vec_from_angle(heading, wave_enemy_speed(content, kind)),
                         .angle = heading};
}

/* A file keeps to the heading that its first was given. */
static void let_in(Wave *wave, const mq_content *content, WaveArrival *arrival, mq_events *events)
{
    if (room_for(wave, content, arrival->kind) <= 0)
        return;
    double heading = arrival->heading;
    if (wave_seeks(arrival->kind))
        heading = mq_vec_angle(mq_vec_sub(wave->ship.at, arrival->at));
    else if (!arrival->has_heading && arrival->sent == 0)
        heading = mq_random_real(&wave->head.random, 0, 360);
    if (arrival->more > 0)
        arrival->heading = heading;
    add_enemy(wave, content, arrival->kind, arrival->at, heading);
    if (events)
        mq_emit(events, (mq_event){WAVE_EVENT_ENEMY_APPEARED, arrival->at, (int)arrival->kind});
}

/* False if it has no more to bring. */
static bool schedule_next(const Wave *wave, const mq_content *content, WaveArrival *arrival)
{
    int gap = arrival->more > 0 ? wave_breed(content, arrival->kind)->rest_ticks : 0;
    if (arrival->sent < arrival->more) {
        arrival->sent++;
        arrival->due = wave->level_ticks + gap;
        return true;
    }
    arrival->sent = 0;
    arrival->due = wave->level_ticks + MQ_MAX(arrival->every - gap * arrival->more, 1);
    return arrival->every > 0;
}

void wave_bring_enemies(Wave *wave, const mq_content *content, mq_events *events)
{
    WaveArrival *kept = wave->arrivals.items;
    MQ_EACH (WaveArrival, arrival, wave->arrivals) {
        if (arrival->due <= wave->level_ticks) {
            let_in(wave, content, arrival, events);
            if (!schedule_next(wave, content, arrival))
                continue;
        }
        if (kept != arrival)
            *kept = *arrival;
        kept++;
    }
    wave->arrivals.count = (int)(kept - wave->arrivals.items);
}

void wave_lay_brood(Wave *wave, const mq_content *content, WaveEnemy parent)
{
    const WaveBreed *breed = wave_breed(content, parent.kind);
    int count = breed->brood > 0 ? room_for(wave, content, WAVE_DRONE) : 0;
    for (int i = 0; i < MQ_MIN(count, breed->brood); i++) {
        double heading = 360.0 * i / breed->brood;
        mq_vec at = mq_vec_add(parent.at, mq_vec_from_angle(heading, breed->radius));
        add_enemy(wave, content, WAVE_DRONE, wave_keep_on_field(at, 1), heading);
    }
}

void wave_destroy_enemy(Wave *wave, int index, mq_events *events)
{
    const WaveEnemy *enemy = &wave->enemies.items[index];
    mq_emit(events, (mq_event){WAVE_EVENT_ENEMY_DESTROYED, enemy->at, (int)enemy->kind});
    MQ_POOL_REMOVE(wave->enemies, index);
}
