/* Laying out a level: from its file, or from the seed. */
#include "tick.h"

enum {
    MOST_GROWN = 10000,
    GRID = 16,         /* generated obstacles line up on this */
    LANE_SLACK = 28,   /* how much wider than the ship their lanes are */
    BORDER_SLACK = 32, /* and how much wider again the lane round the field is */
    SECTOR_LANE = 140, /* a sector leaves room to lead a flock */
    PLACE_TRIES = 200,
    CALM_SECONDS = 12, /* at a generated level's end, in which nothing new arrives */
};

static const mq_vec endless_start = {96, MQ_FIELD_HEIGHT / 2.0};
static const WaveExit endless_exit = {304, 464}, sector_exit = {24, MQ_FIELD_HEIGHT - 24};

bool wave_is_endless(const mq_content *content)
{
    const WaveSettings *settings = content->settings;
    return settings->mode == WAVE_ENDLESS && !content->custom;
}

bool wave_has_sectors(const mq_content *content)
{
    const WaveSettings *settings = content->settings;
    return settings->mode == WAVE_ARCADE && !content->custom;
}

bool wave_is_arcade(const mq_content *content)
{
    return wave_has_sectors(content) ||
           (content->level_count > 0 && ((const WaveLevel *)content->levels[0])->arcade);
}

bool wave_invents_levels(const mq_content *content)
{
    return wave_is_endless(content) || wave_has_sectors(content);
}

int wave_grown(const Wave *wave, WaveGrowth growth)
{
    return MQ_MIN(mq_floor(growth.first + growth.more * (wave->head.level - 1)), MOST_GROWN);
}

static void add_obstacle(Wave *wave, WaveObstacle obstacle)
{
    WaveObstacle *added = MQ_POOL_ADD(wave->obstacles);
    if (added)
        *added = obstacle;
}

static void copy_level(Wave *wave, const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    const WaveLevel *level = mq_current_level(&wave->head, content);
    wave->ship.at = wave_keep_on_field(level->start, figures->radius);
    wave->exit = level->exit;
    wave->ticks_left = mq_seconds_to_ticks(level->seconds);
    MQ_EACH (const WaveObstacleSpec, spec, level->obstacles)
        add_obstacle(wave, wave_make_obstacle(content, *spec));
    MQ_EACH (const WaveEnemySpec, spec, level->enemies) {
        int every = spec->every > 0 ? MQ_MAX(mq_seconds_to_ticks(spec->every), 1) : 0;
        wave_add_arrival(wave, (WaveArrival){.kind = spec->kind,
                                             .at = spec->spot,
                                             .has_heading = spec->has_heading,
                                             .heading = spec->heading,
                                             .due = mq_seconds_to_ticks(spec->appear),
                                             .every = every,
                                             .more = MQ_MAX(spec->count - 1, 0)});
    }
}

static mq_rect box_of(const WaveObstacle *obstacle)
{
    return mq_rect_around(obstacle->at, obstacle->size.x, obstacle->size.y);
}

/* An obstacle with a lane all round it closes no way, so the exit stays in reach. */
static bool leaves_lanes(const Wave *wave, const WaveObstacle *obstacle, double lane)
{
    mq_rect box = box_of(obstacle);
    mq_rect inner = mq_rect_grow(MQ_FIELD, -lane - BORDER_SLACK);
    if (!mq_rect_contains(inner, (mq_vec){box.x, box.y}) ||
        !mq_rect_contains(inner, (mq_vec){box.x + box.w, box.y + box.h}) ||
        wave_clearance(obstacle, wave->ship.at) < 2 * lane)
        return false;
    MQ_EACH (const WaveObstacle, other, wave->obstacles) {
        if (mq_rects_overlap(mq_rect_grow(box, lane), box_of(other)))
            return false;
    }
    return true;
}

/* In pairs, mirrored top to bottom, so that the field looks built and not strewn. */
static void invent_obstacles(Wave *wave, const mq_content *content, mq_random *random, double lane,
                             int wanted)
{
    const WaveCatalogue *catalogue = content->catalogues[0];
    for (int i = 0; i < PLACE_TRIES && wave->obstacles.count < wanted; i++) {
        WaveObstacleSpec spec = {mq_random_int(random, 0, catalogue->kinds.count - 1)};
        spec.at.x = GRID * mq_random_int(random, 0, MQ_FIELD_WIDTH / GRID);
        spec.at.y = GRID * mq_random_int(random, 0, MQ_FIELD_HEIGHT / GRID / 2);
        spec.rotated = mq_random_chance(random, 50);
        WaveObstacle upper = wave_make_obstacle(content, spec);
        WaveObstacle lower = upper;
        lower.at.y = MQ_FIELD_HEIGHT - upper.at.y;
        bool alone = lower.at.y - upper.at.y < upper.size.y + lane;
        if (alone)
            upper.at.y = MQ_FIELD_HEIGHT / 2.0;
        if (!leaves_lanes(wave, &upper, lane))
            continue;
        add_obstacle(wave, upper);
        if (!alone)
            add_obstacle(wave, lower);
    }
}

/* On the lane round the field, but not at the ship's end of it. */
static mq_vec invent_entrance(mq_random *random, double lane)
{
    mq_rect ring = mq_rect_grow(MQ_FIELD, -(lane + BORDER_SLACK) / 2);
    int side = mq_random_int(random, 0, 2);
    double along = mq_random_real(random, 0, 1);
    if (side == 0)
        return (mq_vec){ring.x + ring.w, ring.y + ring.h * along};
    return (mq_vec){ring.x + ring.w * mq_lerp(0.25, 1, along), ring.y + (side == 1 ? 0 : ring.h)};
}

/* Each kind's arrivals are spread evenly. Only bouncers are there from the start. */
static void invent_arrivals(Wave *wave, const WaveFigures *figures, mq_random *random, double lane)
{
    int span = MQ_MAX(wave->ticks_left - CALM_SECONDS * MQ_TICKS_PER_SECOND, wave->ticks_left / 2);
    for (int kind = 0; kind < WAVE_VOYAGE_KINDS; kind++) {
        int count = wave_grown(wave, figures->endless_enemies[kind]);
        count = MQ_MIN(count, WAVE_MAX_ITEMS / WAVE_VOYAGE_KINDS);
        for (int i = 0; i < count; i++) {
            double part = (i + mq_random_real(random, 0.25, 0.75)) / count;
            if (kind == WAVE_BOUNCER)
                part = MQ_MAX(0, 1.5 * part - 0.5);
            wave_add_arrival(wave, (WaveArrival){(WaveEnemyKind)kind, invent_entrance(random, lane),
                                                 .due = mq_round(part * span)});
        }
    }
}

/* The seed and the level's number alone decide the layout, so a daily run is the same for all. */
static void invent_level(Wave *wave, const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    mq_random random = mq_random_for(wave->head.seed, wave->head.level, 0);
    double lane = 2 * figures->radius + LANE_SLACK;
    wave->ship.at = endless_start;
    if (wave_has_sectors(content)) {
        const WaveSector *sector = wave_sector(wave, content);
        wave->exit = sector_exit;
        wave->ticks_left = mq_seconds_to_ticks(sector->seconds);
        invent_obstacles(wave, content, &random, SECTOR_LANE, sector->obstacles);
        wave_plan_streams(wave, content, &random);
        return;
    }
    wave->exit = endless_exit;
    wave->ticks_left = mq_seconds_to_ticks(figures->endless_seconds);
    invent_obstacles(wave, content, &random, lane, wave_grown(wave, figures->endless_obstacles));
    invent_arrivals(wave, figures, &random, lane);
}

void wave_lay_out(Wave *wave, const mq_content *content)
{
    wave->level_ticks = 0;
    wave->ship.shoved_ticks = 0;
    wave->ship.course = (mq_vec){1, 0};
    wave->obstacles.count = 0;
    wave->arrivals.count = 0;
    wave->powerups.count = 0;
    if (wave_invents_levels(content))
        invent_level(wave, content);
    else
        copy_level(wave, content);
    wave_bring_enemies(wave, content, NULL);
    wave_bring_placed_powerups(wave, content);
    wave_schedule_powerup(wave, content);
}
