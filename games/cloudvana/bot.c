/* The bot tries a few shots each tick on a copy of the game, and takes the first that arrives. */
#include "marquee/sim/state.h"
#include "rules/cloudvana.h"

enum {
    WINDUP_TICKS = 24,  /* from deciding on a shot to its launch */
    REST_TICKS = 20,    /* after a launch */
    READING_TICKS = 75, /* on the screens before and after a level */
    THRIFTY_TICKS = 20, /* of searching before it will spend a shield */
    CHOOSY_TICKS = 150, /* of searching before it settles for part of a file */
    LONGEST_FLIGHT = 150,
    TRIALS_A_TICK = 2,
};

#define AIM_SCATTER 20.0   /* degrees to either side of a cloud */
#define WIDEST_AIM 75.0    /* degrees from straight up */
#define RAIL_SCATTER 160.0 /* units to either side of a cloud */
#define WEAKEST_PULL 0.7   /* of a full one */

/* The pointer goes from `from` to `to` during the windup. */
typedef struct Shot {
    mq_vec from, to;
    int shield;
} Shot;

typedef struct Memory {
    Shot shot;
    int shot_tick; /* the tick after which its windup began; 0 for none */
    int searched_ticks;
} Memory;

static mq_controls point_at(mq_vec at, unsigned buttons)
{
    return (mq_controls){buttons, mq_round(at.x), mq_round(at.y)};
}

/* The controls for that tick of a shot. The trial and the real shot both play these. */
static mq_controls perform(const Shot *shot, const Launcher *launcher, int tick)
{
    double part = MQ_MIN((double)tick / WINDUP_TICKS, 1.0);
    bool fire = launcher->kind == LAUNCHER_SLINGSHOT ? tick < WINDUP_TICKS : tick == WINDUP_TICKS;
    unsigned buttons = fire ? MQ_BUTTON(CLOUDVANA_FIRE) : 0;
    if (tick == 0 && shot->shield != launcher->shield)
        buttons |= MQ_BUTTON(CLOUDVANA_SHIELD1 +
                             (shot->shield == NO_SHIELD ? launcher->shield : shot->shield));
    return point_at(mq_vec_lerp(shot->from, shot->to, part * (2 - part)), buttons);
}

static Shot imagine_shot(const Cloudvana *game, const CloudvanaFigures *figures, mq_random *random,
                         bool may_shield)
{
    const Launcher *launcher = &game->launcher;
    mq_vec cloud = game->clouds.items[mq_random_int(random, 0, game->clouds.count - 1)].at;
    double scatter = mq_random_real(random, -1, 1);
    bool anywhere = mq_random_chance(random, 35);
    int shield = mq_random_int(random, 0, MAX_SHIELDS - 1);
    for (int tried = 1; tried < MAX_SHIELDS && game->shields[shield] == 0; tried++)
        shield = (shield + 1) % MAX_SHIELDS;
    Shot shot = {launcher->at, launcher->at,
                 may_shield && game->shields[shield] > 0 ? shield : NO_SHIELD};
    if (launcher->kind == LAUNCHER_RAIL) {
        shot.to.x =
            anywhere ? MQ_FIELD_WIDTH / 2.0 * (1 + scatter) : cloud.x + scatter * RAIL_SCATTER;
    } else if (launcher->kind == LAUNCHER_SLINGSHOT) {
        double direct = mq_vec_angle(mq_vec_sub(cloud, launcher->at));
        double aim = anywhere ? STRAIGHT_UP + scatter * WIDEST_AIM : direct + scatter * AIM_SCATTER;
        double pull = figures->full_pull * mq_random_real(random, WEAKEST_PULL, 1);
        shot.to = mq_vec_sub(shot.from, mq_vec_from_angle(aim, pull));
    }
    return shot;
}

/* Whether any part of that shot may still arrive. It does not gamble on a swallowed file. */
static bool is_on_its_way(const Cloudvana *game, int shot)
{
    MQ_EACH (const File, file, game->files)
        if (file->shot == shot && file->state == FILE_FLYING)
            return true;
    return false;
}

/* The gigabytes that a shot would add. */
static double try_shot(const Shot *shot, const Cloudvana *game, const mq_content *content,
                       mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    Cloudvana *trial = mq_state_clone(scratch, &cloudvana_rules, game);
    mq_events *events = mq_arena_alloc_raw(scratch, sizeof *events);
    int number = game->shots + 1;
    double gain = 0;
    for (int tick = 0; tick < WINDUP_TICKS + LONGEST_FLIGHT; tick++) {
        mq_controls controls = perform(shot, &trial->launcher, tick);
        mq_state_step(&cloudvana_rules, trial, content, controls, scratch, events);
        MQ_EACH (const mq_event, event, *events)
            if (event->type == CLOUDVANA_UPLOADED && event->kind == number)
                gain += event->value;
        if (trial->head.phase != MQ_PLAYING ||
            (tick >= WINDUP_TICKS && !is_on_its_way(trial, number)))
            break;
    }
    mq_arena_rewind(scratch, mark);
    return gain;
}

static bool find_shot(Memory *memory, const Cloudvana *game, const mq_content *content,
                      mq_arena *scratch)
{
    const CloudvanaLevel *level = mq_current_level(&game->head, content);
    double whole = MQ_MIN(game->queue.items[0], level->target_gb - game->uploaded_gb);
    mq_random random = mq_random_for(game->head.seed, 0, game->head.tick);
    int searched = ++memory->searched_ticks;
    for (int trial = 0; trial < TRIALS_A_TICK; trial++) {
        bool may_shield = trial > 0 && searched > THRIFTY_TICKS;
        memory->shot = imagine_shot(game, content->figures, &random, may_shield);
        double gain = try_shot(&memory->shot, game, content, scratch);
        if (gain >= whole || (gain > 0 && searched > CHOOSY_TICKS))
            return true;
    }
    return false;
}

static mq_controls decide(void *bot_memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    Memory *memory = bot_memory;
    const Cloudvana *game = state;
    const Launcher *launcher = &game->launcher;
    if (game->head.phase != MQ_PLAYING) {
        bool has_read = game->head.tick - game->head.phase_tick >= READING_TICKS;
        *memory = (Memory){0};
        return point_at(launcher->at,
                        has_read && !game->head.held ? MQ_BUTTON(CLOUDVANA_CONFIRM) : 0);
    }
    int tick = game->head.tick - memory->shot_tick;
    if (memory->shot_tick > 0 && tick > 0 && tick < WINDUP_TICKS + REST_TICKS)
        return perform(&memory->shot, launcher, tick);
    memory->shot_tick = 0;
    /* A pull that a player began is eased back, and so cancelled. */
    if (game->head.held || game->queue.count == 0 || launcher->locked_ticks > WINDUP_TICKS)
        return point_at(launcher->pulling ? launcher->anchor : launcher->at, 0);
    if (!find_shot(memory, game, content, scratch))
        return point_at(launcher->at, 0);
    memory->shot_tick = game->head.tick;
    memory->searched_ticks = 0;
    return perform(&memory->shot, launcher, 0);
}

const mq_bot cloudvana_bot = {sizeof(Memory), decide};
