/* Making up a shot, playing it, and trying it on a copy of the game. */
#include "bot.h"

#include "marquee/sim/state.h"

enum {
    WINDUP_TICKS = 24,  /* from deciding on a shot to its launch */
    REST_TICKS = 20,    /* after a launch */
    READING_TICKS = 75, /* on the screens before and after a level */
    LONGEST_FLIGHT = 150,
    LONGEST_TALL_FLIGHT = 230,
};

#define AIM_SCATTER 20.0   /* degrees to either side of a cloud */
#define WIDEST_AIM 75.0    /* degrees from straight up */
#define RAIL_SCATTER 160.0 /* units to either side of a cloud */
#define WEAKEST_PULL 0.7   /* of a full one */

mq_controls cloudvana_point_at(mq_vec at, unsigned buttons)
{
    return (mq_controls){buttons, mq_round(at.x), mq_round(at.y)};
}

mq_controls cloudvana_perform(const Shot *shot, const Launcher *launcher, int tick)
{
    double part = MQ_MIN((double)tick / shot->windup, 1.0);
    bool fire = launcher->kind == LAUNCHER_SLINGSHOT ? tick < shot->windup : tick == shot->windup;
    unsigned buttons = fire ? MQ_BUTTON(CLOUDVANA_FIRE) : 0;
    if (tick == 0 && shot->shield != launcher->shield)
        buttons |= MQ_BUTTON(CLOUDVANA_SHIELD1 +
                             (shot->shield == NO_SHIELD ? launcher->shield : shot->shield));
    return cloudvana_point_at(mq_vec_lerp(shot->from, shot->to, part * (2 - part)), buttons);
}

bool cloudvana_is_occupied(BotMemory *memory, const Cloudvana *game, mq_controls *controls)
{
    const Launcher *launcher = &game->launcher;
    if (game->head.phase != MQ_PLAYING) {
        bool has_read = game->head.tick - game->head.phase_tick >= READING_TICKS;
        memory->shot_tick = memory->searches = 0;
        *controls = cloudvana_point_at(
            launcher->at, has_read && !game->head.held ? MQ_BUTTON(CLOUDVANA_CONFIRM) : 0);
        return true;
    }
    int tick = game->head.tick - memory->shot_tick;
    if (memory->shot_tick > 0 && tick > 0 && tick < memory->shot.windup + REST_TICKS) {
        *controls = cloudvana_perform(&memory->shot, launcher, tick);
        return true;
    }
    memory->shot_tick = 0;
    /* A pull that a player began is eased back, and so cancelled. */
    *controls = cloudvana_point_at(launcher->pulling ? launcher->anchor : launcher->at, 0);
    return game->head.held || game->queue.count == 0 || launcher->locked_ticks > WINDUP_TICKS ||
           is_sky_busy(game);
}

mq_vec cloudvana_pick_cloud(const Cloudvana *game, const mq_content *content, mq_random *random)
{
    const CloudSpec *specs = level_in_play(game, content)->clouds.items;
    int count = game->clouds.count;
    int index = mq_random_int(random, 0, count - 1);
    for (int tried = 1; tried < count && is_full(&specs[index], &game->clouds.items[index]);
         tried++)
        index = (index + 1) % count;
    return game->clouds.items[index].at;
}

int cloudvana_pick_shield(const Cloudvana *game, mq_random *random)
{
    int shield = mq_random_int(random, 0, MAX_SHIELDS - 1);
    for (int tried = 1; tried < MAX_SHIELDS && game->shields[shield] == 0; tried++)
        shield = (shield + 1) % MAX_SHIELDS;
    return game->shields[shield] > 0 ? shield : NO_SHIELD;
}

Shot cloudvana_imagine_shot(const Cloudvana *game, const mq_content *content, mq_random *random,
                            bool may_shield)
{
    const Launcher *launcher = &game->launcher;
    const CloudvanaFigures *figures = content->figures;
    mq_vec cloud = cloudvana_pick_cloud(game, content, random);
    double scatter = mq_random_real(random, -1, 1);
    bool anywhere = mq_random_chance(random, 35);
    int shield = cloudvana_pick_shield(game, random);
    Shot shot = {launcher->at, launcher->at, may_shield ? shield : NO_SHIELD, WINDUP_TICKS};
    if (launcher->kind == LAUNCHER_RAIL) {
        double middle = level_in_play(game, content)->field.x / 2;
        shot.to.x = anywhere ? middle * (1 + scatter) : cloud.x + scatter * RAIL_SCATTER;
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

/* Leaves prizes and what a file bounces off, which anyone can see from afar. Returns how many of
 * the rest the newest file had yet to pass. */
static int overlook_hazards(Cloudvana *trial, const mq_content *content)
{
    double height = trial->files.count > 0 ? trial->files.items[trial->files.count - 1].at.y : 0;
    int ahead = 0;
    for (int i = trial->obstacles.count - 1; i >= 0; i--) {
        const ObstacleKind *kind = obstacle_kind(content, trial->obstacles.items[i].kind);
        if (kind->behaviour >= BEHAVIOUR_BOUNCE)
            continue;
        ahead += kind->emits < 0 && trial->obstacles.items[i].at.y < height;
        MQ_POOL_REMOVE(trial->obstacles, i);
    }
    for (int i = trial->files.count - 1; i >= 0; i--) {
        trial->files.items[i].holder = -1;
        if (trial->files.items[i].state != FILE_FLYING)
            MQ_POOL_REMOVE(trial->files, i);
    }
    return ahead;
}

static void tally(Outcome *outcome, const mq_events *events, int shot)
{
    bool arrived = false;
    MQ_EACH (const mq_event, event, *events) {
        if (event->type == CLOUDVANA_UPLOADED) {
            arrived = event->kind == shot;
            outcome->gb += arrived ? event->value : 0;
        }
        outcome->points += event->type == CLOUDVANA_SCORED ? event->value : 0;
        outcome->filled |= arrived && event->type == CLOUDVANA_FILLED;
    }
}

Outcome cloudvana_try_shot(const Shot *shot, const Cloudvana *game, const mq_content *content,
                           int foresight, mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    Cloudvana *trial = mq_state_clone(scratch, &cloudvana_rules, game);
    mq_events *events = mq_arena_alloc_raw(scratch, sizeof *events);
    bool tall = level_in_play(game, content)->field.y > MQ_FIELD_HEIGHT;
    int number = game->shots + 1;
    Outcome outcome = {0};
    for (int tick = 0; tick < shot->windup + (tall ? LONGEST_TALL_FLIGHT : LONGEST_FLIGHT);
         tick++) {
        if (tick - shot->windup == foresight)
            outcome.unseen = overlook_hazards(trial, content);
        mq_controls controls = cloudvana_perform(shot, &trial->launcher, tick);
        mq_state_step(&cloudvana_rules, trial, content, controls, scratch, events);
        tally(&outcome, events, number);
        if (trial->head.phase != MQ_PLAYING ||
            (tick >= shot->windup && !is_on_its_way(trial, number)))
            break;
    }
    mq_arena_rewind(scratch, mark);
    return outcome;
}
