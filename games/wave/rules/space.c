/* Moving a disc among walls and obstacles. Near either, it goes in strides far shorter than its
 * radius and is pushed clear after each; a stride that leaves it no room is not taken. */
#include "space.h"

enum { STRIDES_PER_RADIUS = 4, MAX_PUSHES = 6, LEAST_STRIDES = 2, HEAP_COST = 8 };
enum { SWARM_WORK = 1 << 18 }; /* what all the enemies of a tick share, as their `most_work` */

/* An overlap this small is rounding, not contact. */
static const double slack = 1e-9;

typedef struct Contact {
    double depth;
    mq_vec normal;
} Contact;

/* The obstacles that one move could touch. */
typedef struct Nearby {
    int count;
    const WaveObstacle *items[WAVE_MAX_ITEMS];
} Nearby;

WaveSpace wave_ship_space(const Wave *wave, const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    return (WaveSpace){wave->obstacles.items, wave->obstacles.count, figures->radius,
                       wave->head.phase == MQ_CLEARED ? &wave->exit : NULL};
}

WaveSpace wave_enemy_space(const Wave *wave, const mq_content *content, WaveEnemyKind kind)
{
    return (WaveSpace){
        .items = wave->obstacles.items,
        .count = wave_natures[kind].phases ? 0 : wave->obstacles.count,
        .radius = wave_enemy_radius(content, kind),
        .most_work = content->version < 2 ? 0 : SWARM_WORK / MQ_MAX(wave->enemies.count, 1),
    };
}

static bool same_point(mq_vec a, mq_vec b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_ground(const WaveObstacle *a, const WaveObstacle *b)
{
    return same_point(a->at, b->at) && same_point(a->size, b->size) && a->round == b->round;
}

WaveSpace wave_without_doubles(WaveSpace space, mq_arena *arena)
{
    WaveObstacle *kept = mq_arena_alloc_raw(arena, sizeof *kept * (size_t)space.count);
    int count = 0;
    MQ_EACH (const WaveObstacle, obstacle, space) {
        int earlier = 0;
        while (earlier < count && !same_ground(&kept[earlier], obstacle))
            earlier++;
        if (earlier == count)
            kept[count++] = *obstacle;
    }
    space.items = kept;
    space.count = count;
    return space;
}

WaveObstacle wave_make_obstacle(const mq_content *content, WaveObstacleSpec spec)
{
    const WaveCatalogue *catalogue = content->catalogues[0];
    const WaveObstacleKind *kind = &catalogue->kinds.items[spec.kind];
    mq_vec size = spec.rotated ? (mq_vec){kind->size.y, kind->size.x} : kind->size;
    return (WaveObstacle){spec.kind, spec.at, size, kind->round, spec.rotated};
}

/* The way out from the obstacle's core: a round one's centre, or the whole of a box. */
static mq_vec away_from(const WaveObstacle *obstacle, mq_vec point)
{
    mq_rect box = mq_rect_around(obstacle->at, obstacle->size.x, obstacle->size.y);
    return mq_vec_sub(point, obstacle->round ? obstacle->at : mq_nearest_in_rect(box, point));
}

double wave_clearance(const WaveObstacle *obstacle, mq_vec point)
{
    return mq_vec_length(away_from(obstacle, point)) - (obstacle->round ? obstacle->size.x / 2 : 0);
}

mq_vec wave_keep_on_field(mq_vec at, double radius)
{
    return mq_nearest_in_rect(mq_rect_grow(MQ_FIELD, -radius), at);
}

static void consider(Contact *deepest, double depth, mq_vec away)
{
    if (depth > deepest->depth)
        *deepest = (Contact){depth, mq_vec_with_length(away, 1)};
}

static Contact touch_walls(const WaveSpace *space, mq_vec at)
{
    double radius = space->radius;
    Contact deepest = {0};
    consider(&deepest, radius - at.x, (mq_vec){1, 0});
    consider(&deepest, radius - at.y, (mq_vec){0, 1});
    consider(&deepest, at.y + radius - MQ_FIELD_HEIGHT, (mq_vec){0, -1});

    const WaveExit *exit = space->exit;
    if (!exit || at.y <= exit->top || at.y >= exit->bottom) {
        consider(&deepest, at.x + radius - MQ_FIELD_WIDTH, (mq_vec){-1, 0});
        return deepest;
    }
    double jamb = at.y - exit->top < exit->bottom - at.y ? exit->top : exit->bottom;
    mq_vec away = {MQ_MIN(at.x - MQ_FIELD_WIDTH, 0), at.y - jamb};
    consider(&deepest, radius - mq_vec_length(away), away);
    return deepest;
}

bool wave_has_room(const WaveSpace *space, mq_vec at)
{
    MQ_EACH (const WaveObstacle, obstacle, *space) {
        if (space->radius - wave_clearance(obstacle, at) > slack)
            return false;
    }
    return touch_walls(space, at).depth <= slack;
}

/* False if nothing at all, not even a wall, is within `reach` of the disc. */
static bool gather(Nearby *nearby, const WaveSpace *space, mq_vec at, double reach)
{
    reach += space->radius;
    nearby->count = 0;
    MQ_EACH (const WaveObstacle, obstacle, *space) {
        if (fabs(obstacle->at.x - at.x) < obstacle->size.x / 2 + reach &&
            fabs(obstacle->at.y - at.y) < obstacle->size.y / 2 + reach)
            nearby->items[nearby->count++] = obstacle;
    }
    return nearby->count > 0 || !mq_rect_contains(mq_rect_grow(MQ_FIELD, -reach), at);
}

/* Taking the deepest first lets a disc glide over the seam between two boxes. */
static Contact deepest_contact(const WaveSpace *space, const Nearby *nearby, mq_vec at)
{
    Contact deepest = touch_walls(space, at);
    for (int i = 0; i < nearby->count; i++) {
        double depth = space->radius - wave_clearance(nearby->items[i], at);
        if (depth > deepest.depth)
            consider(&deepest, depth, away_from(nearby->items[i], at));
    }
    return deepest;
}

/* With a `velocity`, the disc bounces and that is turned. */
static mq_vec take_stride(const WaveSpace *space, const Nearby *nearby, mq_vec from, mq_vec by,
                          mq_vec *velocity)
{
    mq_vec at = mq_vec_add(from, by);
    mq_vec turned = velocity ? *velocity : by;
    for (int push = 0; push < MAX_PUSHES; push++) {
        Contact contact = deepest_contact(space, nearby, at);
        if (contact.depth <= slack) {
            if (velocity)
                *velocity = turned;
            return at;
        }
        bool bounces = velocity && mq_vec_dot(turned, contact.normal) < 0;
        if (bounces)
            turned = mq_vec_reflect(turned, contact.normal);
        /* A bounce spends the rest of its stride on the way back. */
        at = mq_vec_add(at, mq_vec_scale(contact.normal, contact.depth * (bounces ? 2 : 1)));
    }
    if (velocity)
        *velocity = mq_vec_scale(*velocity, -1);
    return from;
}

static mq_vec travel(const WaveSpace *space, mq_vec at, mq_vec *velocity, double ticks,
                     bool bounces)
{
    double length = mq_vec_length(*velocity) * ticks;
    double stride = space->radius / STRIDES_PER_RADIUS;
    Nearby nearby;
    if (!gather(&nearby, space, at, length + 2 * stride))
        return mq_vec_add(at, mq_vec_scale(*velocity, ticks));

    int strides = mq_floor(length / stride) + 1;
    int allowed = strides;
    if (space->most_work > 0 && strides > LEAST_STRIDES)
        allowed = MQ_CLAMP(space->most_work / (nearby.count + 1), LEAST_STRIDES, strides);
    if (space->most_work > 0 && nearby.count * HEAP_COST > space->most_work) {
        gather(&nearby, space, at, (allowed + 2) * stride);
        if (nearby.count * HEAP_COST > space->most_work)
            return at;
    }
    for (int i = 0; i < allowed; i++) {
        mq_vec from = at;
        at = take_stride(space, &nearby, from, mq_vec_scale(*velocity, ticks / strides),
                         bounces ? velocity : NULL);
        if (!bounces && same_point(at, from))
            break; /* every further stride would be this one again */
    }
    return at;
}

mq_vec wave_slide(const WaveSpace *space, mq_vec at, mq_vec by)
{
    return travel(space, at, &by, 1, false);
}

mq_vec wave_bounce(const WaveSpace *space, mq_vec at, mq_vec *velocity, double ticks)
{
    return travel(space, at, velocity, ticks, true);
}
