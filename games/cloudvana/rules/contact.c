/* What each behaviour does to a file that touches it. */
#include "step.h"

/* A shield that is needed again within this time makes no second event. */
enum { FLARE_TICKS = 15 };

/* A file and an obstacle that touch. */
typedef struct Contact {
    const Step *step;
    File *file;
    const Obstacle *obstacle;
    const ObstacleKind *kind;
    mq_vec nearest; /* the point of the obstacle's spine that is nearest to the file */
    double reach;   /* the sum of their radii */
} Contact;

/* Every obstacle is a spine, a point or a segment, thickened by its radius. */
typedef enum Spine {
    SPINE_NONE,
    SPINE_POINT,
    SPINE_RAY,  /* from its nozzle along its heading, while it is active */
    SPINE_BAR,  /* its length, about its centre */
    SPINE_PIPE, /* from its nozzle to as far behind its centre */
} Spine;

typedef struct Conduct {
    Spine spine;
    void (*touch)(const Contact *contact);
    Loss loss;        /* for `destroy` */
    bool unstoppable; /* by any shield */
} Conduct;

static const Conduct *conduct_of(const ObstacleKind *kind);

static void emit_at_file(const Contact *contact, CloudvanaEvent type, int kind)
{
    mq_emit(contact->step->events,
            (mq_event){(int)type, contact->file->at, kind, contact->file->gb});
}

static void infect(const Contact *contact)
{
    if (!contact->file->infected)
        emit_at_file(contact, CLOUDVANA_INFECTED, contact->obstacle->kind);
    contact->file->infected = true;
}

static void destroy(const Contact *contact)
{
    cloudvana_lose_file(contact->step, contact->file, conduct_of(contact->kind)->loss);
}

static void steal(const Contact *contact)
{
    Launcher *launcher = &contact->step->game->launcher;
    launcher->locked_ticks =
        MQ_MAX(launcher->locked_ticks, mq_seconds_to_ticks(contact->kind->hold));
    destroy(contact);
}

static void take_hold(const Contact *contact, FileState state, mq_vec grip)
{
    File *file = contact->file;
    file->state = state;
    file->holder = (int)(contact->obstacle - contact->step->game->obstacles.items);
    file->hold_ticks = mq_seconds_to_ticks(contact->kind->hold);
    file->grip = grip;
    file->at = mq_vec_add(contact->obstacle->at, grip);
}

static void freeze(const Contact *contact)
{
    take_hold(contact, FILE_FROZEN, mq_vec_sub(contact->file->at, contact->obstacle->at));
    emit_at_file(contact, CLOUDVANA_FROZEN, contact->obstacle->kind);
}

static void swallow(const Contact *contact)
{
    take_hold(contact, FILE_SWALLOWED, (mq_vec){0, 0});
    emit_at_file(contact, CLOUDVANA_SWALLOWED, contact->obstacle->kind);
}

static void compress(const Contact *contact)
{
    if (contact->file->compressed)
        return;
    contact->file->compressed = true;
    contact->file->gb /= 2;
    emit_at_file(contact, CLOUDVANA_COMPRESSED, contact->obstacle->kind);
}

static void split(const Contact *contact)
{
    Cloudvana *game = contact->step->game;
    File *file = contact->file;
    File *twin = file->split ? NULL : MQ_POOL_ADD(game->files);
    if (!twin)
        return;
    file->split = true;
    file->gb /= 2;
    *twin = *file;
    twin->id = mq_new_id(&game->head);
    twin->velocity = mq_vec_rotate(file->velocity, contact->kind->spread);
    file->velocity = mq_vec_rotate(file->velocity, -contact->kind->spread);
    emit_at_file(contact, CLOUDVANA_SPLIT, contact->obstacle->kind);
}

static void bounce(const Contact *contact)
{
    File *file = contact->file;
    mq_vec away = mq_vec_sub(file->at, contact->nearest);
    if (mq_vec_length(away) == 0)
        away = mq_vec_scale(file->velocity, -1);
    mq_vec normal = mq_vec_with_length(away, 1);
    file->at = mq_vec_add(contact->nearest, mq_vec_scale(normal, contact->reach));
    if (mq_vec_dot(file->velocity, normal) >= 0)
        return;
    file->velocity = mq_vec_reflect(file->velocity, normal);
    emit_at_file(contact, CLOUDVANA_BOUNCED, contact->obstacle->kind);
}

static const Conduct *conduct_of(const ObstacleKind *kind)
{
    static const Conduct conducts[BEHAVIOUR_COUNT] = {
        [BEHAVIOUR_INFECT] = {SPINE_POINT, infect},
        [BEHAVIOUR_HUNT] = {SPINE_POINT, infect},
        [BEHAVIOUR_BEAM] = {SPINE_RAY, destroy, LOSS_BURNT},
        [BEHAVIOUR_STEAL] = {SPINE_POINT, steal, LOSS_STOLEN},
        [BEHAVIOUR_STRIKE] = {SPINE_NONE},
        [BEHAVIOUR_SHOCK] = {SPINE_RAY, destroy, LOSS_SHOCKED},
        [BEHAVIOUR_POUR] = {SPINE_PIPE, bounce, .unstoppable = true},
        [BEHAVIOUR_WATER] = {SPINE_RAY, destroy, LOSS_WASHED},
        [BEHAVIOUR_ATTRACT] = {SPINE_POINT, freeze},
        [BEHAVIOUR_SWALLOW] = {SPINE_POINT, swallow},
        [BEHAVIOUR_COMPRESS] = {SPINE_POINT, compress},
        [BEHAVIOUR_SPLIT] = {SPINE_POINT, split},
        [BEHAVIOUR_BOUNCE] = {SPINE_BAR, bounce},
    };
    return &conducts[kind->behaviour];
}

bool cloudvana_hit_shape(const mq_content *content, const CloudvanaLevel *level,
                         const Obstacle *obstacle, Capsule *shape)
{
    const ObstacleKind *kind = obstacle_kind(content, obstacle->kind);
    Spine spine = conduct_of(kind)->spine;
    *shape = (Capsule){obstacle->at, obstacle->at, kind->radius};
    if (spine == SPINE_NONE || (spine == SPINE_RAY && !obstacle->active))
        return false;
    if (spine == SPINE_POINT)
        return true;
    /* Bars and pipes are rounded within their length, so that they are no longer than they look. */
    double half = spine == SPINE_BAR ? obstacle->length / 2 : kind->nozzle;
    double end = MQ_MAX(half - kind->radius, 0.0);
    double start = -end;
    if (spine == SPINE_RAY) {
        start = kind->nozzle;
        end = start + obstacle->length;
    }
    mq_vec along = mq_vec_from_angle(level->obstacles.items[obstacle->spec].tuning.heading, 1);
    shape->start = mq_vec_add(obstacle->at, mq_vec_scale(along, start));
    shape->end = mq_vec_add(obstacle->at, mq_vec_scale(along, end));
    return true;
}

static bool touches(Contact *contact)
{
    Capsule shape;
    if (!cloudvana_hit_shape(contact->step->content, contact->step->level, contact->obstacle,
                             &shape))
        return false;
    contact->nearest = mq_nearest_on_segment(shape.start, shape.end, contact->file->at);
    return mq_circles_overlap(contact->file->at, 0, contact->nearest, contact->reach);
}

/* A magnet turns a file and leaves its speed alone. The pull fades to nothing at its range. */
static void attract(const Contact *contact)
{
    File *file = contact->file;
    mq_vec toward = mq_vec_sub(contact->obstacle->at, file->at);
    double range = tuning_of(contact->step, contact->obstacle)->range;
    double distance = mq_vec_length(toward);
    if (distance >= range)
        return;
    mq_vec pull = mq_vec_with_length(toward, contact->kind->pull * (1 - distance / range));
    file->velocity =
        mq_vec_with_length(mq_vec_add(file->velocity, pull), mq_vec_length(file->velocity));
}

static void flare_shield(const Contact *contact)
{
    if (contact->file->flare_ticks == 0)
        emit_at_file(contact, CLOUDVANA_SHIELDED, contact->file->shield);
    contact->file->flare_ticks = FLARE_TICKS;
}

void cloudvana_meet_obstacles(const Step *step, File *file)
{
    double radius = cloudvana_file_radius(step->figures, file->gb);
    for (int i = 0; i < step->game->obstacles.count; i++) {
        const Obstacle *obstacle = &step->game->obstacles.items[i];
        const ObstacleKind *kind = obstacle_kind(step->content, obstacle->kind);
        Contact contact = {step, file, obstacle, kind, .reach = radius + kind->radius};
        bool ignored = shield_stops(step, file, obstacle) && !conduct_of(kind)->unstoppable;
        bool touching = touches(&contact);
        if (file->holder == i) {
            file->holder = touching ? i : -1;
        } else if (touching && ignored) {
            flare_shield(&contact);
        } else if (touching) {
            conduct_of(kind)->touch(&contact);
        } else if (kind->behaviour == BEHAVIOUR_ATTRACT && !ignored) {
            attract(&contact);
        }
        if (file->gone || file->state != FILE_FLYING)
            return;
    }
}
