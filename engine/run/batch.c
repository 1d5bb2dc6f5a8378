#include "marquee/run/batch.h"

#include "crew.h"
#include "episode.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, MOST_BUSY_LINES = 48, SKETCH_CHANNELS = 3 };

struct mq_batch {
    mq_arena arena;
    Terms terms;
    Crew *crew;
    Desk *desks; /* one for each thread */
    Episode *episodes;
    void *block; /* their states, bots' memories and records */
    MQ_POOL(size_t, MOST_BUSY_LINES)
    busy_lines; /* offsets in a state that a tick is likely to use */
};

/* What the crew is to do to each game. */
typedef struct Order {
    mq_batch *batch;
    const mq_batch_out *out;
    const int64_t *actions; /* steps it, if set */
    bool resets;
    const bool *chosen;
    int64_t *bot_actions;
} Order;

static bool check_range(mq_errors *errors, const char *name, int value, int least, int most)
{
    return (value >= least && value <= most) ||
           mq_fail(errors, NULL, "%s must be from %d to %d, not %d", name, least, most, value);
}

static bool settle_options(mq_batch_options *options, mq_errors *errors)
{
    options->count += !options->count;
    options->threads += !options->threads;
    options->frame_skip += !options->frame_skip;
    if (!options->max_ticks)
        options->max_ticks = MQ_DEFAULT_EPISODE_TICKS;
    if (!(options->sticky >= 0 && options->sticky < 1))
        return mq_fail(errors, NULL, "sticky must be at least 0 and under 1, not %g",
                       options->sticky);
    int least = MQ_MIN_SKETCH_SIDE, most = MQ_MAX_SKETCH_SIDE;
    if ((options->width || options->height) &&
        !(check_range(errors, "a picture's width", options->width, least, most) &&
          check_range(errors, "a picture's height", options->height, least, most)))
        return false;
    return check_range(errors, "the number of games", options->count, 1, MQ_MAX_BATCH_GAMES) &&
           check_range(errors, "threads", options->threads, 1, MQ_MAX_BATCH_THREADS) &&
           check_range(errors, "frame_skip", options->frame_skip, 1, MQ_MAX_RUN_TICKS) &&
           check_range(errors, "max_ticks", options->max_ticks, 1, MQ_MAX_RUN_TICKS) &&
           check_range(errors, "the limit on steps", options->max_steps, 0, MQ_MAX_RUN_TICKS);
}

static Terms terms_of(const mq_agent *agent, const mq_bundle *bundle, mq_batch_options options)
{
    options.threads = MQ_MIN(options.threads, options.count);
    Terms terms = {.agent = agent,
                   .rules = bundle->rules,
                   .bundle = bundle,
                   .content = &bundle->content,
                   .options = options,
                   .observation_size = options.width
                                           ? options.width * options.height * SKETCH_CHANNELS
                                           : (int)(agent->sight_size / sizeof(double))};
    while (terms.action_size < MQ_MAX_CHOICES && agent->choices[terms.action_size].count)
        terms.action_size++;
    terms.stamp = mq_terms_stamp(&terms);
    return terms;
}

/* An odd number of lines, so that the same member of each game falls in another set of the cache.
 */
static size_t stride_for(size_t size)
{
    return ((size + CACHE_LINE - 1) / CACHE_LINE | 1) * CACHE_LINE;
}

/* The block can be gigabytes, mostly never touched, so it is asked for in a way that may fail. */
static bool lay_out_episodes(mq_batch *batch)
{
    const Terms *terms = &batch->terms;
    size_t count = (size_t)terms->options.count;
    size_t state = stride_for(terms->rules->state_size);
    size_t bot = stride_for(terms->agent->bot->memory_size);
    size_t record = terms->options.record ? sizeof(Recorded) * (size_t)terms->options.max_ticks : 0;
    char *block = batch->block = calloc(count + 1, state + bot + record);
    if (!block)
        return false;
    block += -(uintptr_t)block % CACHE_LINE;
    batch->episodes = MQ_NEW_ARRAY(&batch->arena, Episode, count);
    for (size_t i = 0; i < count; i++)
        batch->episodes[i] = (Episode){
            .state = (void *)(block + i * state),
            .bot_memory = block + count * state + i * bot,
            .record = record ? (void *)(block + count * (state + bot) + i * record) : NULL,
            .progress = {.ending = OUT_OF_TIME, .next_seed = i}};
    return true;
}

static void lay_out_desks(mq_batch *batch)
{
    const Terms *terms = &batch->terms;
    const mq_agent *agent = terms->agent;
    size_t leaving = agent->bot_leaves_level ? stride_for(agent->bot->memory_size) : 0;
    batch->desks = MQ_NEW_ARRAY(&batch->arena, Desk, terms->options.threads);
    for (Desk *desk = batch->desks; desk < batch->desks + terms->options.threads; desk++) {
        desk->sight = mq_arena_alloc(&batch->arena, agent->sight_size + CACHE_LINE);
        desk->blank_state = mq_arena_alloc(&batch->arena, terms->rules->state_size + CACHE_LINE);
        mq_arena_reserve(&desk->scratch,
                         terms->rules->scratch_size + leaving + agent->bot_scratch_size);
    }
}

static void note_busy(mq_batch *batch, size_t offset, size_t size)
{
    int *count = &batch->busy_lines.count;
    size_t *lines = batch->busy_lines.items;
    for (size_t line = offset - offset % CACHE_LINE; line < offset + size; line += CACHE_LINE)
        if (*count < MOST_BUSY_LINES && (*count == 0 || line != lines[*count - 1]))
            lines[(*count)++] = line;
}

/* A thousand states do not fit in a core's cache, and their pools lie pages apart. So the next
 * game's are fetched while one plays, on the guess that they are about as full as at the start. */
static void find_busy_lines(mq_batch *batch, const char *start)
{
    note_busy(batch, 0, sizeof(mq_head));
    for (const mq_field *field = batch->terms.rules->fields; field->name; field++) {
        size_t size = field->size;
        if (field->type == MQ_HOLDS_POOL) {
            int count = *(const int *)(start + field->offset);
            size = MQ_MIN(size, field->items_offset + field->item_size * (size_t)(count + 2));
        }
        note_busy(batch, field->offset, size);
    }
}

mq_batch *mq_batch_new(const mq_agent *agent, const mq_bundle *bundle, mq_batch_options options,
                       mq_errors *errors)
{
    if (!settle_options(&options, errors))
        return NULL;
    mq_arena arena = {0};
    mq_batch *batch = MQ_NEW(&arena, mq_batch);
    batch->arena = arena;
    batch->terms = terms_of(agent, bundle, options);
    if (!lay_out_episodes(batch)) {
        mq_arena_free(&batch->arena);
        mq_fail(errors, NULL, "there is not enough memory for %d games", options.count);
        return NULL;
    }
    lay_out_desks(batch);
    /* So that there is a state to look at, even before the first reset. */
    mq_state_start(bundle->rules, batch->desks->blank_state, &bundle->content, 0);
    for (int i = 0; i < options.count; i++)
        mq_state_copy(bundle->rules, batch->episodes[i].state, batch->desks->blank_state);
    find_busy_lines(batch, batch->desks->blank_state);
    batch->crew = mq_crew_new(&batch->arena, batch->terms.options.threads, options.count);
    return batch;
}

void mq_batch_free(mq_batch *batch)
{
    if (!batch)
        return;
    mq_crew_dismiss(batch->crew);
    for (int i = 0; i < batch->terms.options.threads; i++)
        mq_arena_free(&batch->desks[i].scratch);
    free(batch->block);
    mq_arena_free(&batch->arena);
}

int mq_batch_observation_size(const mq_batch *batch)
{
    return batch->terms.observation_size;
}

int mq_batch_action_size(const mq_batch *batch)
{
    return batch->terms.action_size;
}

static void write_observation(const Terms *terms, Desk *desk, const void *state, void *all,
                              int game)
{
    size_t size = (size_t)terms->observation_size;
    if (terms->options.width) {
        mq_sketch sketch = {.pixels = (uint8_t *)all + (size_t)game * size,
                            .width = terms->options.width,
                            .height = terms->options.height};
        terms->agent->sketch(state, terms->content, &sketch);
        return;
    }
    const double *sight = memset(desk->sight, 0, terms->agent->sight_size);
    terms->agent->observe(state, terms->content, desk->sight);
    float *row = (float *)all + (size_t)game * size;
    for (size_t i = 0; i < size; i++) {
        float value = (float)sight[i];
        value = value > -1 ? value : -1;
        row[i] = value < 1 ? value : 1;
    }
}

static void write_row(const Order *order, Desk *desk, int game, double reward)
{
    const Episode *episode = &order->batch->episodes[game];
    const mq_batch_out *out = order->out;
    const Terms *terms = &order->batch->terms;
    Ending ending = episode->progress.ending;
    if (out->observations)
        write_observation(terms, desk, episode->state, out->observations, game);
    if (out->rewards)
        out->rewards[game] = reward;
    if (out->terminated)
        out->terminated[game] = ending == WON || ending == LOST;
    if (out->truncated)
        out->truncated[game] = ending == OUT_OF_TIME || mq_episode_is_out_of_steps(episode, terms);
    if (out->won)
        out->won[game] = ending == WON;
    if (out->scores)
        out->scores[game] = episode->state->score;
    if (out->levels)
        out->levels[game] = episode->state->level;
    if (out->ticks)
        out->ticks[game] = episode->state->tick;
}

static void advance_games(const void *given, int hand, int first, int end)
{
    const Order *order = given;
    const Terms *terms = &order->batch->terms;
    Desk *desk = &order->batch->desks[hand];
    for (int game = first; game < end; game++) {
        Episode *episode = &order->batch->episodes[game];
        for (int i = 0; game + 1 < terms->options.count && i < order->batch->busy_lines.count; i++)
            __builtin_prefetch((char *)episode[1].state + order->batch->busy_lines.items[i]);
        bool starts = order->actions
                          ? terms->options.autoreset && episode->progress.ending != GOING_ON
                          : order->resets && (!order->chosen || order->chosen[game]);
        double reward = 0;
        if (starts)
            mq_episode_start(episode, terms, desk);
        else if (order->actions)
            reward =
                mq_episode_step(episode, terms, desk, order->actions + game * terms->action_size);
        write_row(order, desk, game, reward);
    }
}

void mq_batch_seed(mq_batch *batch, int game, uint64_t seed)
{
    batch->episodes[game].progress.next_seed = seed;
}

void mq_batch_reset(mq_batch *batch, const bool *chosen, const mq_batch_out *out)
{
    mq_crew_work(batch->crew, advance_games,
                 &(Order){.batch = batch, .out = out, .resets = true, .chosen = chosen});
}

static bool check_actions(const Terms *terms, const int64_t *actions, mq_errors *errors)
{
    for (int i = 0; i < terms->action_size; i++) {
        mq_choice choice = terms->agent->choices[i];
        for (int game = 0; game < terms->options.count; game++) {
            int64_t value = actions[game * terms->action_size + i];
            if (value >= 0 && value < choice.count)
                continue;
            const char *whose =
                terms->options.count > 1 ? mq_format(errors->arena, " for game %d", game) : "";
            return mq_fail(errors, NULL, "the action's '%s'%s must be from 0 to %d, not %lld",
                           choice.name, whose, choice.count - 1, (long long)value);
        }
    }
    return true;
}

bool mq_batch_step(mq_batch *batch, const int64_t *actions, const mq_batch_out *out,
                   mq_errors *errors)
{
    if (!check_actions(&batch->terms, actions, errors))
        return false;
    mq_crew_work(batch->crew, advance_games,
                 &(Order){.batch = batch, .out = out, .actions = actions});
    return true;
}

void mq_batch_observe(mq_batch *batch, const mq_batch_out *out)
{
    mq_crew_work(batch->crew, advance_games, &(Order){.batch = batch, .out = out});
}

static void ask_bots(const void *given, int hand, int first, int end)
{
    const Order *order = given;
    mq_batch *batch = order->batch;
    for (int game = first; game < end; game++)
        mq_episode_ask_bot(&batch->episodes[game], &batch->terms, &batch->desks[hand],
                           order->bot_actions + game * batch->terms.action_size);
}

void mq_batch_ask_bot(mq_batch *batch, int64_t *actions)
{
    Order order = {.batch = batch};
    order.bot_actions = actions;
    mq_crew_work(batch->crew, ask_bots, &order);
}

const void *mq_batch_state(const mq_batch *batch, int game)
{
    return batch->episodes[game].state;
}

mq_str mq_batch_save(const mq_batch *batch, int game, mq_arena *arena)
{
    return mq_episode_save(&batch->episodes[game], &batch->terms, arena);
}

bool mq_batch_restore(mq_batch *batch, int game, mq_str saved, mq_errors *errors)
{
    return mq_episode_restore(&batch->episodes[game], &batch->terms, saved, errors);
}

mq_run *mq_batch_run(const mq_batch *batch, int game, mq_errors *errors)
{
    return mq_episode_run(&batch->episodes[game], &batch->terms, errors);
}
