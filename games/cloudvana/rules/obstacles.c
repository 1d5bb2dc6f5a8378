/* What obstacles do by themselves: follow their paths, hunt, and turn on and off. What they do to
 * a file is in contact.c. */
#include "step.h"

static int period_ticks(const Tuning *tuning)
{
    return mq_seconds_to_ticks(tuning->period);
}

int cloudvana_cycle_tick(const Tuning *tuning, int clock)
{
    int period = period_ticks(tuning);
    return ((clock + mq_seconds_to_ticks(tuning->offset)) % period + period) % period;
}

/* The nearest file within range of the post that the hunter could infect, or NULL. */
static const File *find_prey(const Step *step, const Obstacle *hunter, mq_vec post)
{
    const File *prey = NULL;
    double nearest = tuning_of(step->game, step->level, hunter)->range;
    MQ_EACH (const File, file, step->game->files) {
        if (file->state != FILE_FLYING || file->infected || shield_stops(step, file, hunter))
            continue;
        double distance = mq_vec_distance(file->at, post);
        if (distance < nearest) {
            nearest = distance;
            prey = file;
        }
    }
    return prey;
}

static void hunt(const Step *step, Obstacle *hunter, mq_vec post)
{
    const File *prey = find_prey(step, hunter, post);
    mq_vec goal = prey ? mq_vec_sub(prey->at, post) : (mq_vec){0, 0};
    double stride = obstacle_kind(step->content, hunter->kind)->speed / MQ_TICKS_PER_SECOND;
    hunter->stray =
        mq_vec_add(hunter->stray, mq_vec_limit(mq_vec_sub(goal, hunter->stray), stride));
    hunter->at = mq_vec_add(post, hunter->stray);
    hunter->active = prey != NULL;
}

static bool is_on(const Tuning *tuning, int clock)
{
    return cloudvana_cycle_tick(tuning, clock) < mq_seconds_to_ticks(tuning->on);
}

/* From 0 to 1 in half a period, and back in the other half. */
static double swing(const Tuning *tuning, int clock)
{
    int period = period_ticks(tuning);
    int tick = cloudvana_cycle_tick(tuning, clock);
    int half = period / 2;
    return tick <= half ? (double)tick / half : (double)(period - tick) / (period - half);
}

static void discharge(const Step *step, Obstacle *obstacle, double length)
{
    Behaviour behaviour = obstacle_kind(step->content, obstacle->kind)->behaviour;
    if (length > 0 && !obstacle->active)
        mq_emit(step->events, (mq_event){CLOUDVANA_DISCHARGED, obstacle->at, (int)behaviour});
    obstacle->active = length > 0;
    obstacle->length = length;
}

mq_vec cloudvana_piece_at(const Piece *piece, int clock)
{
    if (piece->from.x == piece->to.x)
        return piece->from;
    return mq_vec_lerp(piece->from, piece->to, swing(&piece->tuning, clock));
}

static void move_obstacle(const Step *step, Obstacle *obstacle)
{
    const Tuning *tuning = tuning_of(step->game, step->level, obstacle);
    int clock = step->game->clock;
    int source;
    if (step->plan) {
        const Piece *piece = &step->game->pieces.items[obstacle->spec];
        obstacle->at = cloudvana_piece_at(piece, clock);
        source = piece->kind;
    } else {
        const ObstacleSpec *spec = &step->level->obstacles.items[obstacle->spec];
        obstacle->at = placement_at(&spec->place, clock);
        source = spec->kind;
    }
    if (obstacle->kind != source) {
        double nozzle = obstacle_kind(step->content, source)->nozzle;
        obstacle->at = mq_vec_add(obstacle->at, mq_vec_from_angle(tuning->heading, nozzle));
    }
    switch (obstacle_kind(step->content, obstacle->kind)->behaviour) {
    case BEHAVIOUR_HUNT:
        hunt(step, obstacle, obstacle->at);
        break;
    case BEHAVIOUR_BEAM:
    case BEHAVIOUR_SHOCK:
        discharge(step, obstacle, is_on(tuning, clock) ? tuning->length : 0);
        break;
    case BEHAVIOUR_WATER:
        discharge(step, obstacle, tuning->length * swing(tuning, clock));
        break;
    case BEHAVIOUR_STRIKE:
        obstacle->active = is_on(tuning, clock);
        break;
    case BEHAVIOUR_BOUNCE:
    case BEHAVIOUR_SPIN:
    case BEHAVIOUR_BLOW:
    case BEHAVIOUR_WARP:
        obstacle->length = tuning->length;
        break;
    default:
        break;
    }
}

void cloudvana_move_obstacles(const Step *step)
{
    MQ_EACH (Obstacle, obstacle, step->game->obstacles)
        move_obstacle(step, obstacle);
}

/* It begins active, so that taking its first place emits no event. */
static void add_entity(const Step *step, int kind, int spec)
{
    Cloudvana *game = step->game;
    Obstacle *obstacle = MQ_POOL_ADD(game->obstacles);
    if (!obstacle)
        return;
    *obstacle =
        (Obstacle){.id = mq_new_id(&game->head), .kind = kind, .spec = spec, .active = true};
    move_obstacle(step, obstacle);
}

void cloudvana_add_obstacle(const Step *step, int kind, int spec)
{
    int emitted = obstacle_kind(step->content, kind)->emits;
    add_entity(step, kind, spec);
    if (emitted >= 0)
        add_entity(step, emitted, spec);
}

void cloudvana_set_up_obstacles(const Step *step)
{
    step->game->obstacles.count = 0;
    for (int spec = 0; spec < step->level->obstacles.count; spec++)
        cloudvana_add_obstacle(step, step->level->obstacles.items[spec].kind, spec);
}
