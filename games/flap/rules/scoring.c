/* Points, and in the arcade mode the streak that multiplies them. */
#include "tick.h"

enum { MOST_POINTS = 1000000000 };

FlapMode flap_mode(const mq_content *content)
{
    return ((const FlapSettings *)content->settings)->mode;
}

int flap_multiplier(const Flap *flap, const mq_content *content)
{
    return flap_mode(content) == FLAP_ARCADE ? flap->timescale * (1 + flap->streak) : 1;
}

static void award(const FlapTick *tick, mq_vec at, int worth)
{
    Flap *flap = tick->flap;
    int points = worth * flap_multiplier(flap, tick->content);
    flap->head.score = MQ_MIN(flap->head.score + points, MOST_POINTS);
    flap->run_points = MQ_MIN(flap->run_points + points, MOST_POINTS);
    mq_emit(
        tick->events,
        (mq_event){.type = FLAP_EVENT_POINT, .at = at, .kind = flap->timescale, .value = points});
}

static void extend_streak(const FlapTick *tick)
{
    tick->flap->streak = MQ_MIN(tick->flap->streak + 1, tick->figures->arcade.max_streak);
}

void flap_cut_streak(const FlapTick *tick, int left)
{
    Flap *flap = tick->flap;
    if (left < flap->streak)
        mq_emit(tick->events,
                (mq_event){.type = FLAP_EVENT_STREAK_CUT, .at = flap->bird.at, .value = left});
    flap->streak = left;
}

void flap_award_kill(const FlapTick *tick, mq_vec at)
{
    if (tick->arcade)
        extend_streak(tick);
    award(tick, at, tick->arcade ? tick->figures->arcade.kill_points : 1);
}

static void judge_skim(const FlapTick *tick, FlapPipe *pipe)
{
    mq_rect gold = flap_pipe_gold(pipe, tick->figures);
    if (!mq_rects_overlap(flap_bird_box(tick->flap, tick->figures), gold))
        return;
    pipe->skimmed = true;
    extend_streak(tick);
    mq_emit(tick->events, (mq_event){.type = FLAP_EVENT_SKIM,
                                     .at = mq_rect_centre(gold),
                                     .kind = (int)pipe->kind,
                                     .value = tick->flap->streak});
}

/* In the arcade mode a set is passed only once the bird's tail is clear, as gold counts till then.
 */
void flap_judge_passes(const FlapTick *tick)
{
    Flap *flap = tick->flap;
    double half_bird = tick->figures->bird_width / 2;
    double line = tick->arcade ? flap->bird.at.x - half_bird : flap->bird.at.x;
    MQ_EACH (FlapPipe, pipe, flap->pipes) {
        double half = flap_pipe_width(pipe->kind, tick->figures) / 2;
        if (pipe->passed || pipe->x - half > flap->bird.at.x + half_bird)
            continue;
        if (pipe->gilded && !pipe->skimmed)
            judge_skim(tick, pipe);
        if (pipe->x + half >= line)
            continue;
        pipe->passed = true;
        if (pipe->gilded && !pipe->skimmed)
            flap_cut_streak(tick, flap->streak / 2);
        award(tick, flap->bird.at, 1);
    }
}
