/* What each behaviour does to a file that touches it. */
#include "step.h"

/* A shield that is needed again within this time makes no second event. */
enum { FLARE_TICKS = 15 };

/* A file and an obstacle that touch. */
typedef struct Contact {
    const Step *step;
    File *file;
    mq_vec *from; /* where the file's move began */
    Obstacle *obstacle;
    const ObstacleKind *kind;
    mq_vec nearest; /* the point of the obstacle's spine that is nearest to the file */
    double reach;   /* the sum of their radii */
} Contact;

/* Every obstacle is a spine, a point or a segment, thickened by its radius. */
typedef enum Spine {
    SPINE_NONE,
    SPINE_POINT,
    SPINE_PRIZE, /* a point, until it is taken */
    SPINE_RAY,   /* from its nozzle along its heading, while it is active */
    SPINE_BAR,   /* its length, about its centre */
    SPINE_BLADE, /* a bar that goes round once in each period */
    SPINE_PIPE,  /* from its nozzle to as far behind its centre */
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
    file->cargo /= 2;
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
    file->banks++;
    emit_at_file(contact, CLOUDVANA_BOUNCED, contact->obstacle->kind);
}

static void take_prize(const Contact *contact, CloudvanaEvent event)
{
    const Step *step = contact->step;
    Obstacle *prize = contact->obstacle;
    prize->active = false;
    contact->file->cargo += contact->kind->gives.gb;
    add_seconds(step, contact->kind->gives.seconds);
    cloudvana_add_files(step, contact->kind->gives.files);
    for (int i = 0; i < contact->kind->gives.shields; i++)
        cloudvana_earn_shield(step, prize->at);
    mq_emit(step->events, (mq_event){(int)event, prize->at, prize->kind, contact->file->cargo});
}

static void collect(const Contact *contact)
{
    take_prize(contact, CLOUDVANA_COLLECTED);
}

static void pop(const Contact *contact)
{
    bounce(contact);
    take_prize(contact, CLOUDVANA_POPPED);
}

static const Tuning *tuning_at(const Contact *contact)
{
    return tuning_of(contact->step->game, contact->step->level, contact->obstacle);
}

/* Magnets and fans turn a file, and leave its speed alone. */
static void turn(File *file, mq_vec pull)
{
    file->velocity =
        mq_vec_with_length(mq_vec_add(file->velocity, pull), mq_vec_length(file->velocity));
}

static void blow(const Contact *contact)
{
    turn(contact->file, mq_vec_from_angle(tuning_at(contact)->heading, contact->kind->pull));
}

static void warp(const Contact *contact)
{
    File *file = contact->file;
    const Tuning *tuning = tuning_at(contact);
    file->at =
        mq_vec_add(contact->obstacle->at, mq_vec_from_angle(tuning->heading, tuning->length));
    *contact->from = file->at;
    file->holder = (int)(contact->obstacle - contact->step->game->obstacles.items);
    file->banks++;
    emit_at_file(contact, CLOUDVANA_WARPED, contact->obstacle->kind);
}

/* Only a file on its way down is caught. It goes back to the supply. */
static void rescue(const Contact *contact)
{
    const Step *step = contact->step;
    if (contact->file->velocity.y <= 0)
        return;
    contact->file->gone = true;
    if (step->plan)
        step->game->climb.shot = step->game->climb.shot == SHOT_SCORED ? SHOT_SCORED : SHOT_RESCUED;
    else
        cloudvana_add_files(step, 1);
    emit_at_file(contact, CLOUDVANA_RESCUED, contact->obstacle->kind);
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
        [BEHAVIOUR_COLLECT] = {SPINE_PRIZE, collect},
        [BEHAVIOUR_POP] = {SPINE_PRIZE, pop},
        [BEHAVIOUR_BUMP] = {SPINE_POINT, bounce},
        [BEHAVIOUR_SPIN] = {SPINE_BLADE, bounce},
        [BEHAVIOUR_BLOW] = {SPINE_RAY, blow},
        [BEHAVIOUR_WARP] = {SPINE_POINT, warp},
        [BEHAVIOUR_RESCUE] = {SPINE_POINT, rescue},
    };
    return &conducts[kind->behaviour];
}

bool cloudvana_hit_shape(const Cloudvana *game, const mq_content *content, const Obstacle *obstacle,
                         Capsule *shape)
{
    const ObstacleKind *kind = obstacle_kind(content, obstacle->kind);
    Spine spine = conduct_of(kind)->spine;
    *shape = (Capsule){obstacle->at, obstacle->at, kind->radius};
    if (spine == SPINE_NONE || ((spine == SPINE_RAY || spine == SPINE_PRIZE) && !obstacle->active))
        return false;
    if (spine == SPINE_POINT || spine == SPINE_PRIZE)
        return true;
    /* Bars and pipes are rounded within their length, so that they are no longer than they look. */
    double half = spine == SPINE_PIPE ? kind->nozzle : obstacle->length / 2;
    double end = MQ_MAX(half - kind->radius, 0.0);
    double start = -end;
    if (spine == SPINE_RAY) {
        start = kind->nozzle;
        end = start + obstacle->length;
    }
    const Tuning *tuning = tuning_of(game, level_in_play(game, content), obstacle);
    double heading = tuning->heading;
    if (spine == SPINE_BLADE)
        heading +=
            360.0 * cloudvana_cycle_tick(tuning, game->clock) / mq_seconds_to_ticks(tuning->period);
    mq_vec along = mq_vec_from_angle(heading, 1);
    shape->start = mq_vec_add(obstacle->at, mq_vec_scale(along, start));
    shape->end = mq_vec_add(obstacle->at, mq_vec_scale(along, end));
    return true;
}

static bool touches(Contact *contact)
{
    Capsule shape;
    if (!cloudvana_hit_shape(contact->step->game, contact->step->content, contact->obstacle,
                             &shape))
        return false;
    contact->nearest = mq_nearest_on_segment(shape.start, shape.end, contact->file->at);
    return mq_circles_overlap(contact->file->at, 0, contact->nearest, contact->reach);
}

/* A magnet's pull fades to nothing at its range. */
static void attract(const Contact *contact)
{
    File *file = contact->file;
    mq_vec toward = mq_vec_sub(contact->obstacle->at, file->at);
    double range = tuning_at(contact)->range;
    double distance = mq_vec_length(toward);
    if (distance >= range)
        return;
    turn(file, mq_vec_with_length(toward, contact->kind->pull * (1 - distance / range)));
}

static void flare_shield(const Contact *contact)
{
    if (contact->file->flare_ticks == 0)
        emit_at_file(contact, CLOUDVANA_SHIELDED, contact->file->shield);
    contact->file->flare_ticks = FLARE_TICKS;
}

/* A quick test that passes over most obstacles. It errs on the side of near. */
static bool is_far(const File *file, double radius, const Obstacle *obstacle,
                   const ObstacleKind *kind)
{
    double bound = radius + kind->radius + kind->nozzle + obstacle->length + 1;
    return kind->behaviour != BEHAVIOUR_ATTRACT &&
           !mq_circles_overlap(file->at, 0, obstacle->at, bound);
}

void cloudvana_meet_obstacles(const Step *step, File *file, mq_vec *from)
{
    double radius = cloudvana_file_radius(step->figures, file->gb);
    for (int i = 0; i < step->game->obstacles.count; i++) {
        Obstacle *obstacle = &step->game->obstacles.items[i];
        const ObstacleKind *kind = obstacle_kind(step->content, obstacle->kind);
        if (file->holder != i && is_far(file, radius, obstacle, kind))
            continue;
        Contact contact = {step, file, from, obstacle, kind, .reach = radius + kind->radius};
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
