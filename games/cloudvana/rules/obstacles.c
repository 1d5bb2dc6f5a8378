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
    double nearest = tuning_of(step, hunter)->range;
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

/* Out to the full length in half a period, and in again in the other half. */
static double jet_length(const Tuning *tuning, int clock)
{
    int period = period_ticks(tuning);
    int tick = cloudvana_cycle_tick(tuning, clock);
    int half = period / 2;
    double share = tick <= half ? (double)tick / half : (double)(period - tick) / (period - half);
    return tuning->length * share;
}

static void discharge(const Step *step, Obstacle *obstacle, double length)
{
    Behaviour behaviour = obstacle_kind(step->content, obstacle->kind)->behaviour;
    if (length > 0 && !obstacle->active)
        mq_emit(step->events, (mq_event){CLOUDVANA_DISCHARGED, obstacle->at, (int)behaviour});
    obstacle->active = length > 0;
    obstacle->length = length;
}

static void move_obstacle(const Step *step, Obstacle *obstacle)
{
    const ObstacleSpec *spec = &step->level->obstacles.items[obstacle->spec];
    const Tuning *tuning = &spec->tuning;
    int clock = step->game->clock;
    obstacle->at = placement_at(&spec->place, clock);
    if (obstacle->kind != spec->kind) {
        double nozzle = obstacle_kind(step->content, spec->kind)->nozzle;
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
        discharge(step, obstacle, jet_length(tuning, clock));
        break;
    case BEHAVIOUR_STRIKE:
        obstacle->active = is_on(tuning, clock);
        break;
    case BEHAVIOUR_BOUNCE:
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

static void add_obstacle(Cloudvana *game, int kind, int spec)
{
    game->obstacles.items[game->obstacles.count++] =
        (Obstacle){.id = mq_new_id(&game->head), .kind = kind, .spec = spec, .active = true};
}

/* They all begin active, so that taking their first places emits no event. */
void cloudvana_set_up_obstacles(const Step *step)
{
    step->game->obstacles.count = 0;
    for (int spec = 0; spec < step->level->obstacles.count; spec++) {
        int kind = step->level->obstacles.items[spec].kind;
        int emitted = obstacle_kind(step->content, kind)->emits;
        add_obstacle(step->game, kind, spec);
        if (emitted >= 0)
            add_obstacle(step->game, emitted, spec);
    }
    cloudvana_move_obstacles(step);
}
