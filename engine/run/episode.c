#include "episode.h"

#include <string.h>

/* Streams of random numbers that no game's rules use. */
enum { NEXT_SEED_GROUP = -101, SLIPS_GROUP = -102 };

/* A custom level's exit may be out of reach. */
enum { LONGEST_WAIT_TICKS = 2 * 60 * MQ_TICKS_PER_SECOND };

static Ending ending_of(const Episode *episode, const Terms *terms)
{
    const mq_head *head = episode->state;
    if (mq_is_over(head))
        return head->phase == MQ_WON ? WON : LOST;
    if (terms->options.single_level &&
        (head->phase == MQ_CLEARED || head->level != episode->progress.first_level))
        return WON;
    return head->tick >= terms->options.max_ticks ? OUT_OF_TIME : GOING_ON;
}

/* Returns the tick's penalty. */
static inline double play_tick(Episode *episode, const Terms *terms, Desk *desk,
                               mq_controls controls)
{
    controls.x = MQ_CLAMP(controls.x, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT);
    controls.y = MQ_CLAMP(controls.y, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT);
    if (episode->record)
        episode->record[episode->state->tick] =
            (Recorded){(uint16_t)controls.buttons, (int16_t)controls.x, (int16_t)controls.y};
    mq_state_step(terms->rules, episode->state, terms->content, controls, &desk->scratch,
                  &desk->events);
    episode->progress.ending = ending_of(episode, terms);

    double penalty = 0;
    for (int i = 0; i < desk->events.count && terms->agent->penalty; i++)
        penalty += terms->agent->penalty(&desk->events.items[i]);
    return penalty;
}

static bool is_waiting(const Episode *episode)
{
    return episode->progress.ending == GOING_ON && episode->state->phase != MQ_PLAYING;
}

/* Plays on to the next level's first decision. Returns the penalties on the way. */
static double pass_wait(Episode *episode, const Terms *terms, Desk *desk)
{
    const mq_agent *agent = terms->agent;
    const mq_head *head = episode->state;
    mq_arena_mark mark = mq_arena_here(&desk->scratch);
    mq_pilot pilot = {0};
    double penalty = 0;
    for (int waited = 0; is_waiting(episode) && waited < LONGEST_WAIT_TICKS; waited++) {
        mq_controls controls = MQ_NO_CONTROLS;
        controls.buttons = MQ_BUTTON(agent->go_button) & ~(unsigned)head->held;
        if (head->phase == MQ_CLEARED && agent->bot_leaves_level) {
            if (!pilot.bot)
                pilot = mq_pilot_new(&desk->scratch, agent->bot);
            controls = mq_pilot_decide(pilot, head, terms->content, &desk->scratch);
        }
        penalty += play_tick(episode, terms, desk, controls);
    }
    mq_arena_rewind(&desk->scratch, mark);
    if (is_waiting(episode))
        episode->progress.ending = OUT_OF_TIME;
    /* Its plans were for the level before. */
    episode->progress.bot_awake = false;
    return penalty;
}

static int score_of(const Episode *episode, const Terms *terms)
{
    return mq_state_result(terms->rules, episode->state, terms->content).score;
}

void mq_episode_start(Episode *episode, const Terms *terms, Desk *desk)
{
    uint64_t seed = episode->progress.next_seed;
    /* Starting zeroes whole pools. By way of a copy, their unused pages cost the machine nothing.
     */
    mq_state_start(terms->rules, desk->blank_state, terms->content, seed);
    mq_state_copy(terms->rules, episode->state, desk->blank_state);
    episode->progress = (Progress){.first_level = episode->state->level,
                                   .recorded = episode->record != NULL,
                                   .next_seed = mq_random_for(seed, NEXT_SEED_GROUP, 0).state,
                                   .slips = mq_random_for(seed, SLIPS_GROUP, 0)};
    pass_wait(episode, terms, desk);
    episode->progress.score = score_of(episode, terms);
}

double mq_episode_step(Episode *episode, const Terms *terms, Desk *desk, const int64_t *action)
{
    const mq_agent *agent = terms->agent;
    const mq_batch_options *options = &terms->options;
    const mq_head *head = episode->state;
    Progress *progress = &episode->progress;
    if (progress->ending != GOING_ON)
        return 0;

    double penalty = 0;
    bool taken_up = false;
    for (int tick = 0; tick < options->frame_skip; tick++) {
        unsigned let_go = agent->taps;
        if (!taken_up &&
            (options->sticky == 0 || mq_random_real(&progress->slips, 0, 1) >= options->sticky)) {
            taken_up = true;
            let_go &= (unsigned)head->held;
            for (int i = 0; i < terms->action_size; i++)
                progress->action[i] = (int)action[i];
        }
        mq_controls controls = agent->act(head, terms->content, progress->action);
        controls.buttons &= ~let_go;
        penalty += play_tick(episode, terms, desk, controls);
        if (progress->ending != GOING_ON || head->phase != MQ_PLAYING)
            break;
    }
    if (is_waiting(episode))
        penalty += pass_wait(episode, terms, desk);
    progress->steps++;
    if (progress->ending == GOING_ON && mq_episode_is_out_of_steps(episode, terms))
        progress->ending = OUT_OF_TIME;

    int before = progress->score;
    progress->score = score_of(episode, terms);
    return (double)progress->score - before - penalty;
}

void mq_episode_ask_bot(Episode *episode, const Terms *terms, Desk *desk, int64_t *action)
{
    const mq_agent *agent = terms->agent;
    Progress *progress = &episode->progress;
    /* A bot counts on deciding once a tick, so asking again gives the same answer. */
    bool answered = progress->bot_awake && progress->bot_tick == episode->state->tick;
    if (progress->ending == GOING_ON && !answered) {
        if (!progress->bot_awake)
            memset(episode->bot_memory, 0, agent->bot->memory_size);
        progress->bot_awake = true;
        progress->bot_tick = episode->state->tick;
        mq_pilot pilot = {.bot = agent->bot, .memory = episode->bot_memory};
        mq_controls controls =
            mq_pilot_decide(pilot, episode->state, terms->content, &desk->scratch);
        agent->imitate(episode->state, terms->content, controls, progress->bot_action);
    }
    for (int i = 0; i < terms->action_size; i++)
        action[i] = progress->bot_action[i];
}
