/* The arcade's sectors: which one this is, what comes in it, and the upgrades at its exit. */
#include "tick.h"

enum {
    MARGIN = 40,       /* from the walls, for what comes at an edge */
    OPEN_MARGIN = 150, /* and for what comes in the open */
    RANK_SPACING = 48,
    RANK_GAP = 3, /* places in a rank that are left empty */
    LAST_CALL = 3 * MQ_TICKS_PER_SECOND,
    PLACE_TRIES = 24,
    MOST_IN_FILE = 64,
};

static int sector_index(const Wave *wave, const mq_content *content)
{
    int count = wave_arcade_file(content)->sectors.count;
    int index = wave->head.level - 1, first = MQ_MIN(wave_arcade(content)->repeat_from, count) - 1;
    return index < first ? index : first + (index - first) % (count - first);
}

const WaveSector *wave_sector(const Wave *wave, const mq_content *content)
{
    return &wave_arcade_file(content)->sectors.items[sector_index(wave, content)];
}

static mq_vec draw_place(WaveEntrance from, mq_random *random)
{
    mq_rect area = mq_rect_grow(MQ_FIELD, from == WAVE_OPEN ? -OPEN_MARGIN : -MARGIN);
    double across = mq_random_real(random, 0, 1);
    double down = mq_random_real(random, 0, 1);
    bool upright = mq_random_chance(random, 50);
    if (from == WAVE_CORNER || (from == WAVE_EDGE && upright))
        across = mq_round(across);
    if (from == WAVE_CORNER || (from == WAVE_EDGE && !upright))
        down = mq_round(down);
    return (mq_vec){area.x + area.w * across, area.y + area.h * down};
}

/* Clear of the obstacles, of the last few fixtures of its kind, and of the ship's start if it will
 * soon be there. */
static bool is_fit(const Wave *wave, const mq_content *content, const WaveArrival *arrival)
{
    WaveSpace space = wave_ship_space(wave, content);
    space.radius = wave_enemy_radius(content, arrival->kind);
    space.exit = NULL;
    if (arrival->kind == WAVE_GATE)
        space.radius += wave_breed(content, WAVE_GATE)->reach / 2;
    MQ_EACH (const WaveArrival, other, wave->arrivals) {
        if (wave_natures[arrival->kind].fixture && other->kind == arrival->kind &&
            arrival->due - other->due < 3 * LAST_CALL &&
            mq_circles_overlap(arrival->at, OPEN_MARGIN, other->at, MARGIN))
            return false;
    }
    return wave_has_room(&space, arrival->at) &&
           (arrival->due > LAST_CALL ||
            mq_vec_distance(arrival->at, wave->ship.at) > 2 * OPEN_MARGIN);
}

static void plan_file(Wave *wave, const mq_content *content, const WaveStream *stream, int due,
                      mq_random *random)
{
    double count = wave_grown(wave, stream->count);
    if (stream->kind == WAVE_DRONE)
        count *= 1 + wave_boost(wave, content, WAVE_BOUNTY) / 200;
    WaveArrival arrival = {.kind = stream->kind,
                           .has_heading = true,
                           .due = due,
                           .more = MQ_CLAMP(mq_round(count), 1, MOST_IN_FILE) - 1};
    double spread = stream->from == WAVE_OPEN ? 180 : 35;
    for (int i = 0; i < PLACE_TRIES; i++) {
        arrival.at = wave_keep_on_field(draw_place(stream->from, random),
                                        wave_enemy_radius(content, stream->kind));
        arrival.heading = mq_vec_angle(mq_vec_sub(mq_rect_centre(MQ_FIELD), arrival.at));
        arrival.heading += mq_random_real(random, -spread, spread);
        if (is_fit(wave, content, &arrival)) {
            wave_add_arrival(wave, arrival);
            return;
        }
    }
}

/* Abreast along one wall, to sweep the field. */
static void plan_rank(Wave *wave, WaveEnemyKind kind, int due, mq_random *random)
{
    int side = mq_random_int(random, 0, 3);
    bool across = side % 2 == 0;
    int places = (across ? MQ_FIELD_HEIGHT : MQ_FIELD_WIDTH) / RANK_SPACING;
    int gap = mq_random_int(random, 1, places - RANK_GAP - 1);
    double depth = side < 2 ? MARGIN / 2 : (across ? MQ_FIELD_WIDTH : MQ_FIELD_HEIGHT) - MARGIN / 2;
    for (int i = 0; i < places; i++) {
        double along = RANK_SPACING * (i + 0.5);
        if (i < gap || i >= gap + RANK_GAP)
            wave_add_arrival(
                wave, (WaveArrival){.kind = kind,
                                    .at = across ? (mq_vec){depth, along} : (mq_vec){along, depth},
                                    .has_heading = true,
                                    .heading = 90 * side,
                                    .due = due});
    }
}

void wave_plan_streams(Wave *wave, const mq_content *content, mq_random *random)
{
    int number = sector_index(wave, content) + 1;
    bool boss = wave_sector(wave, content)->boss;
    MQ_EACH (const WaveStream, stream, wave_arcade_file(content)->streams) {
        bool again = mq_random_chance(random, boss && stream->chance < 100 ? 0 : stream->chance);
        if (stream->sector != number && !(again && stream->sector < wave->head.level))
            continue;
        for (int due = mq_seconds_to_ticks(stream->first); due < wave->ticks_left - LAST_CALL;
             due += mq_seconds_to_ticks(stream->every)) {
            if (stream->from == WAVE_WALL)
                plan_rank(wave, stream->kind, due, random);
            else
                plan_file(wave, content, stream, due, random);
        }
    }
}

int wave_bay_at(const Wave *wave, double y)
{
    double part = (y - wave->exit.top) / MQ_MAX(wave->exit.bottom - wave->exit.top, 1);
    return MQ_CLAMP(mq_floor(part * WAVE_OFFERS), 0, WAVE_OFFERS - 1);
}

int wave_choice_ticks_left(const Wave *wave, const mq_content *content)
{
    return mq_seconds_to_ticks(wave_arcade(content)->choice_seconds) -
           (wave->head.tick - wave->head.phase_tick);
}

/* Three that differ, in the order of a shuffle by the seed. A damaged ship is always offered a
 * repair, in the middle, and a whole one never. */
void wave_make_offers(Wave *wave, const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    WaveStreak *streak = &wave->streak;
    mq_random random = mq_random_for(wave->head.seed, wave->head.level, 1);
    WaveUpgradeKind deck[WAVE_UPGRADE_KINDS];
    int count = 0;
    for (int kind = WAVE_REPAIR + 1; kind < WAVE_UPGRADE_KINDS; kind++) {
        if (streak->upgrades[kind] < wave_arcade_file(content)->upgrades[kind].most)
            deck[count++] = (WaveUpgradeKind)kind;
    }
    for (int bay = 0; bay < WAVE_OFFERS; bay++) {
        streak->offers[bay] = WAVE_REPAIR;
        if (count == 0 || (bay == 1 && wave->ship.hp < figures->max_hp))
            continue;
        int pick = mq_random_int(&random, 0, count - 1);
        streak->offers[bay] = deck[pick];
        deck[pick] = deck[--count];
    }
}

void wave_take_offer(Wave *wave, const mq_content *content, mq_events *events)
{
    const WaveFigures *figures = content->figures;
    WaveUpgradeKind kind = wave->streak.offers[wave_bay_at(wave, wave->ship.at.y)];
    const WaveUpgrade *upgrade = &wave_arcade_file(content)->upgrades[kind];
    int *owned = &wave->streak.upgrades[kind];
    *owned = MQ_MIN(*owned + 1, upgrade->most);
    if (kind == WAVE_REPAIR)
        wave->ship.hp = MQ_MIN(wave->ship.hp + mq_floor(upgrade->amount), figures->max_hp);
    mq_emit(events, (mq_event){WAVE_EVENT_UPGRADE, wave->ship.at, (int)kind, *owned});
}
