/* The arcade mode: floor after floor, one shot at a time, until the lives or the clock run out. */
#include "step.h"

static void deal(const Step *step, int part)
{
    Cloudvana *game = step->game;
    if (part == 0) {
        game->uploaded_gb = 0;
        game->clock = 0;
        game->obstacles.count = game->pieces.count = 0;
    }
    cloudvana_deal_floor(step, part);
    cloudvana_move_clouds(step);
}

void cloudvana_start_climb(const Step *step)
{
    step->game->climb.lives = step->plan->lives;
    for (int part = 0; part < DEAL_TICKS; part++)
        deal(step, part);
}

void cloudvana_rise(const Step *step)
{
    Cloudvana *game = step->game;
    int part = DEAL_TICKS - game->climb.rest_ticks--;
    if (part == 0) {
        game->head.level++;
        mq_emit(step->events,
                (mq_event){CLOUDVANA_CLIMBED, game->launcher.at, .value = game->head.level});
    }
    if (part >= 0)
        deal(step, part);
}

static void lengthen_streak(const Step *step, mq_vec at)
{
    Climb *climb = &step->game->climb;
    int before = streak_multiplier(step->plan, climb->streak);
    int now = streak_multiplier(step->plan, ++climb->streak);
    climb->best_streak = MQ_MAX(climb->best_streak, climb->streak);
    if (now > before)
        mq_emit(step->events, (mq_event){CLOUDVANA_MULTIPLIED, at, .value = now});
    if (climb->streak % step->plan->shield_streak == 0)
        cloudvana_earn_shield(step, at);
}

void cloudvana_score_upload(const Step *step, const File *file)
{
    Cloudvana *game = step->game;
    int banks = MQ_MIN(file->banks, step->plan->most_banks);
    double points = step->plan->points_a_gb * (file->gb + file->cargo) * (1 + banks) *
                    streak_multiplier(step->plan, game->climb.streak);
    int gain = mq_round(MQ_MIN(points, (double)MAX_POINTS - game->head.score));
    game->head.score += gain;
    mq_emit(step->events, (mq_event){CLOUDVANA_SCORED, file->at, banks, gain});
    if (game->climb.shot != SHOT_SCORED)
        lengthen_streak(step, file->at);
    game->climb.shot = SHOT_SCORED;
}

/* A shot is over once all of its halves are. */
static void end_shot(const Step *step)
{
    Climb *climb = &step->game->climb;
    if (climb->shot == SHOT_IN_DOUBT) {
        mq_emit(step->events,
                (mq_event){CLOUDVANA_MISSED, step->game->launcher.at, .value = climb->streak});
        climb->lives -= climb->lives > 0;
        climb->streak = 0;
    }
    climb->shot = SHOT_NONE;
}

static void clear_floor(const Step *step)
{
    Cloudvana *game = step->game;
    const ClimbPlan *plan = step->plan;
    double bonus =
        mq_lerp(plan->bonus.first, plan->bonus.last, (game->head.level - 1.0) / (plan->summit - 1));
    int before = game->ticks_left;
    add_seconds(step, MQ_CLAMP(bonus, 0.0, plan->most_seconds));
    cloudvana_add_files(step, 1);
    game->banked.gb = MQ_MIN(game->banked.gb + game->uploaded_gb, 1e9);
    game->climb.rest_ticks = RISE_TICKS + DEAL_TICKS;
    mq_emit(step->events, (mq_event){MQ_EVENT_LEVEL_UP, game->clouds.items[0].at,
                                     game->ticks_left - before, game->head.score});
}

/* A shot that is in the air when the clock runs out is played to its end. */
void cloudvana_judge_climb(const Step *step)
{
    Cloudvana *game = step->game;
    if (game->files.count > 0)
        return;
    end_shot(step);
    if (game->uploaded_gb + GB_TOLERANCE >= target_gb(game, step->content))
        clear_floor(step);
    else if (game->climb.lives == 0 || game->ticks_left == 0)
        mq_lose(&game->head, step->events);
}
