/* The graded bot. It weighs a few shots as a person would, allowing for its own unsteady hand, and
 * then plays the best a little off in aim and in time. */
#include "bot.h"

#include "marquee/sim/state.h"

#define HAND_SPREAD 8.0   /* units at the end of a pull, at skill 1: about 3 degrees */
#define TIMING_SPREAD 7.0 /* ticks */
#define DOUBT 1.6         /* the deviations to either side at which it tries a shot */
#define UNSEEN_RISK 0.2   /* of each hazard beyond its foresight */
enum { STEADYING_TICKS = 30, GLANCE_TICKS = 20, PATIENT_TICKS = 150 };

/* The game as it will be just before the file leaves. */
typedef struct Prospect {
    const Cloudvana *game;
    const mq_content *content;
    mq_player *player;
    mq_arena *scratch;
    int leeway;   /* ticks from `game` to the launch, by which it may be early or late */
    double stake; /* what a miss would cost */
    Shot best;
    double best_worth;
    bool found;
} Prospect;

static double worth(const Prospect *prospect, Shot shot, double slip)
{
    mq_vec along = mq_vec_with_length(mq_vec_sub(shot.to, shot.from), slip);
    bool pulled = prospect->game->launcher.kind == LAUNCHER_SLINGSHOT;
    shot.to = mq_vec_add(shot.to, pulled ? (mq_vec){along.y, -along.x} : along);
    shot.windup = 1 + prospect->leeway * (1 + (slip > 0) - (slip < 0));
    Outcome outcome = cloudvana_try_shot(&shot, prospect->game, prospect->content,
                                         prospect->player->skill.foresight_ticks + GLANCE_TICKS,
                                         prospect->scratch);
    if (outcome.gb <= 0)
        return -prospect->stake;
    double gain = is_climb(prospect->content) ? outcome.points : outcome.gb;
    return mq_lerp(gain, -prospect->stake, MQ_MIN(UNSEEN_RISK * outcome.unseen, 1.0));
}

/* False if the shot would fail even with a steady hand. */
static bool weigh(Prospect *prospect, Shot shot)
{
    double steady = worth(prospect, shot, 0);
    if (steady <= prospect->best_worth)
        return steady > 0;
    double slip = DOUBT * HAND_SPREAD * prospect->player->skill.wobble;
    double left = worth(prospect, shot, -slip);
    double right = worth(prospect, shot, slip);
    double mean = (steady + MQ_MIN(left, steady) + MQ_MIN(right, steady)) / 3;
    if (mean > prospect->best_worth) {
        prospect->best = shot;
        prospect->best_worth = mean;
        prospect->found = true;
    }
    return true;
}

/* A full pull at a cloud, by that many bounces, leading the cloud if it moves. */
static Shot aim_by_banks(const Prospect *prospect, int banks)
{
    const Cloudvana *game = prospect->game;
    const CloudvanaFigures *figures = prospect->content->figures;
    const CloudvanaLevel *level = level_in_play(game, prospect->content);
    mq_vec from = game->launcher.at;
    mq_vec cloud = cloudvana_pick_cloud(game, prospect->content, &prospect->player->random);
    double radius = cloudvana_file_radius(figures, game->queue.items[0]);
    if (is_climb(prospect->content)) {
        double flight = mq_vec_distance(from, cloudvana_mirror(level, radius, cloud, banks)) /
                        cloudvana_file_speed(figures, game->queue.items[0], 1);
        cloud = cloudvana_piece_at(&game->climb.cloud,
                                   game->clock + prospect->leeway + mq_round(flight));
    }
    mq_vec way = mq_vec_sub(cloudvana_mirror(level, radius, cloud, banks), from);
    return (Shot){from, mq_vec_sub(from, mq_vec_with_length(way, figures->full_pull)), NO_SHIELD};
}

static void weigh_with_shield(Prospect *prospect, Shot shot)
{
    if (weigh(prospect, shot) || prospect->best_worth > 0)
        return;
    shot.shield = cloudvana_pick_shield(prospect->game, &prospect->player->random);
    if (shot.shield != NO_SHIELD)
        weigh(prospect, shot);
}

static void weigh_shots(Prospect *prospect, bool impatient)
{
    const Cloudvana *game = prospect->game;
    mq_player *player = prospect->player;
    bool climbing = is_climb(prospect->content);
    if (game->launcher.kind == LAUNCHER_SLINGSHOT) {
        for (int i = ROUTES - 1; i >= 0 && !player->skill.cautious; i--)
            weigh_with_shield(prospect,
                              aim_by_banks(prospect, climbing ? game->climb.routes[i] : 2 * i - 1));
        weigh_with_shield(prospect, aim_by_banks(prospect, 0));
    }
    if (climbing && player->skill.cautious && !impatient)
        return;
    int ideas = game->launcher.kind == LAUNCHER_CANNON ? 1 : player->skill.level;
    for (int i = 0; i < ideas; i++)
        weigh_with_shield(prospect,
                          cloudvana_imagine_shot(game, prospect->content, &player->random, false));
}

/* A miss ends the streak, which takes some shots to build again, and matters more on a last life.
 */
static double stake_of(const Cloudvana *game, const mq_content *content)
{
    const ClimbPlan *plan = climb_plan(content);
    if (!is_climb(content))
        return game->queue.items[0];
    double multiplier = streak_multiplier(plan, game->climb.streak);
    double typical = 5 * plan->points_a_gb;
    return typical * multiplier * (multiplier + 30.0 / MQ_MAX(game->climb.lives, 1));
}

static bool find_shot(BotMemory *memory, mq_player *player, const Cloudvana *game,
                      const mq_content *content, mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    Cloudvana *soon = mq_state_clone(scratch, &cloudvana_rules, game);
    mq_events *events = mq_arena_alloc_raw(scratch, sizeof *events);
    int windup = STEADYING_TICKS + 2 * player->skill.reaction_ticks;
    int leeway = mq_round(DOUBT * TIMING_SPREAD * player->skill.wobble);
    for (int tick = 1; tick < windup - leeway; tick++)
        mq_state_step(&cloudvana_rules, soon, content, cloudvana_point_at(game->launcher.at, 0),
                      scratch, events);
    double waited = (double)(memory->searches++ * player->skill.reaction_ticks) / PATIENT_TICKS;
    double stake = stake_of(game, content);
    Prospect prospect = {soon,
                         content,
                         player,
                         scratch,
                         leeway,
                         stake,
                         .best_worth = -stake * MQ_MIN(waited, 1.0) / 2};
    if (soon->head.phase == MQ_PLAYING)
        weigh_shots(&prospect, waited >= 1);
    mq_arena_rewind(scratch, mark);
    if (!prospect.found)
        return false;
    memory->shot = prospect.best;
    memory->shot.to = mq_player_aim(player, prospect.best.to, HAND_SPREAD);
    memory->shot.windup = windup + mq_round(mq_player_error(player, TIMING_SPREAD));
    return true;
}

mq_controls cloudvana_play_like_a_person(void *bot_memory, mq_player *player, const void *state,
                                         const mq_content *content, mq_arena *scratch)
{
    BotMemory *memory = bot_memory;
    const Cloudvana *game = state;
    mq_controls controls;
    if (cloudvana_is_occupied(memory, game, &controls) ||
        !mq_player_looks(player, game->head.tick) ||
        !find_shot(memory, player, game, content, scratch))
        return controls;
    memory->shot_tick = game->head.tick;
    memory->searches = 0;
    return cloudvana_perform(&memory->shot, &game->launcher, 0);
}
