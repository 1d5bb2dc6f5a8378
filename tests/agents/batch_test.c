/* The batch, on every game's agent. python/tests covers its options and errors one by one. */
#include "agents.h"

#include "marquee/run/batch.h"

#include "support/sim.h"

#include <stdatomic.h>

enum { GAMES = 4 };

static atomic_int allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names. */
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

typedef struct Rig {
    const mq_agent *agent;
    mq_errors errors;
    mq_batch *batch;
    int count;
    size_t observation_bytes;
    mq_batch_out out;
    int64_t actions[GAMES * MQ_MAX_CHOICES], scores[GAMES], levels[GAMES];
    double rewards[GAMES];
    bool terminated[GAMES], truncated[GAMES];
    mq_random random;
} Rig;

static Rig *rig_new(TestSim *sim, const mq_agent *agent, mq_batch_options options)
{
    Rig *rig = MQ_NEW(&sim->arena, Rig);
    rig->agent = agent;
    rig->errors.arena = &sim->arena;
    rig->count = MQ_MAX(options.count, 1);
    rig->batch = mq_batch_new(agent, sim->bundle, options, &rig->errors);
    require(rig->batch);
    rig->observation_bytes = (size_t)(rig->count * mq_batch_observation_size(rig->batch)) *
                             (options.width ? 1 : sizeof(float));
    rig->out = (mq_batch_out){.observations = mq_arena_alloc(&sim->arena, rig->observation_bytes),
                              .rewards = rig->rewards,
                              .terminated = rig->terminated,
                              .truncated = rig->truncated,
                              .scores = rig->scores,
                              .levels = rig->levels};
    mq_batch_reset(rig->batch, NULL, &rig->out);
    return rig;
}

static void step_at_random(Rig *rig)
{
    int size = mq_batch_action_size(rig->batch);
    for (int i = 0; i < rig->count * size; i++)
        rig->actions[i] = mq_random_int(&rig->random, 0, rig->agent->choices[i % size].count - 1);
    assert_true(mq_batch_step(rig->batch, rig->actions, &rig->out, &rig->errors));
}

static void for_each_agent(const char *mode, void (*check)(TestSim *sim, const mq_agent *agent))
{
    for (const mq_agent *const *agent = mq_listed_agents; *agent; agent++) {
        TestSim *sim = sim_start((*agent)->rules, (SimSetup){.set = {mode}});
        check(sim, *agent);
        sim_end(sim);
    }
}

static void check_parts(TestSim *sim, const mq_agent *agent)
{
    (void)sim;
    size_t numbers = 0;
    for (const mq_sight_part *part = agent->parts; part->name; part++)
        for (mq_str rest = mq_str_from(part->columns); rest.size; mq_str_cut(&rest, ','))
            numbers += (size_t)part->rows;
    assert_int_equal(numbers * sizeof(double), agent->sight_size);
}

TEST(every_number_of_an_observation_has_a_name)
{
    for_each_agent(NULL, check_parts);
}

static void compare_threads(TestSim *sim, const mq_agent *agent, mq_batch_options options)
{
    Rig *alone = rig_new(sim, agent, options);
    options.threads = 3;
    Rig *shared = rig_new(sim, agent, options);
    int endings = 0, allocations_before = allocations;
    for (int step = 0; step < 40; step++) {
        step_at_random(alone);
        step_at_random(shared);
        assert_memory_equal(alone->out.observations, shared->out.observations,
                            alone->observation_bytes);
        assert_memory_equal(alone->rewards, shared->rewards, sizeof alone->rewards);
        for (size_t i = 0; !options.width && i < alone->observation_bytes / sizeof(float); i++)
            require(fabs((double)((const float *)alone->out.observations)[i]) <= 1);
        endings += alone->terminated[0] || alone->truncated[0];
    }
    assert_true(endings > 0);
    assert_int_equal(allocations, allocations_before);
    mq_batch_free(alone->batch);
    mq_batch_free(shared->batch);
}

static void check_threads(TestSim *sim, const mq_agent *agent)
{
    mq_batch_options options = {
        .count = GAMES, .frame_skip = 12, .sticky = 0.3, .max_ticks = 300, .autoreset = true};
    compare_threads(sim, agent, options);
    options.width = MQ_MIN_SKETCH_SIDE + 1;
    options.height = 2 * MQ_MIN_SKETCH_SIDE;
    compare_threads(sim, agent, options);
}

TEST(threads_change_no_result_and_no_step_allocates)
{
    for_each_agent(NULL, check_threads);
    for_each_agent("mode=arcade", check_threads);
}

/* The bot's controls go through the agent's actions, so this fails if those cannot play the game.
 */
static void check_bot(TestSim *sim, const mq_agent *agent)
{
    Rig *rig = rig_new(sim, agent, (mq_batch_options){.record = true});
    const mq_head *head = mq_batch_state(rig->batch, 0);
    int first_level = head->level;
    rig->out.observations = NULL;
    while (head->level == first_level) {
        require(head->phase == MQ_PLAYING && !rig->truncated[0]);
        mq_batch_ask_bot(rig->batch, rig->actions);
        int allocations_before = allocations;
        assert_true(mq_batch_step(rig->batch, rig->actions, &rig->out, &rig->errors));
        assert_int_equal(allocations, allocations_before);
    }
    assert_int_equal(head->phase, MQ_PLAYING);

    mq_run *run = mq_batch_run(rig->batch, 0, &rig->errors);
    require(run);
    assert_true(mq_run_hash(run) == mq_state_hash(agent->rules, head, sim->content));
    assert_true(mq_state_result(agent->rules, head, sim->content).score > 0);
    mq_run_free(run);
    mq_batch_free(rig->batch);
}

TEST(the_bot_reaches_the_second_level_and_its_record_plays_the_same)
{
    for_each_agent(NULL, check_bot);
}

static void check_restoring(TestSim *sim, const mq_agent *agent)
{
    Rig *rig = rig_new(sim, agent, (mq_batch_options){.count = 2, .record = true});
    for (int step = 0; step < 30; step++)
        step_at_random(rig);
    mq_batch_ask_bot(rig->batch, rig->actions);
    mq_str saved = mq_batch_save(rig->batch, 0, &sim->arena);
    assert_false(mq_batch_restore(rig->batch, 1, mq_str_slice(saved, 1, saved.size), &rig->errors));
    assert_true(mq_batch_restore(rig->batch, 1, saved, &rig->errors));
    assert_true(mq_str_equal(saved, mq_batch_save(rig->batch, 1, &sim->arena)));
    mq_batch_observe(rig->batch, &rig->out);
    const char *rows = rig->out.observations;
    assert_memory_equal(rows, rows + rig->observation_bytes / 2, rig->observation_bytes / 2);
    mq_batch_free(rig->batch);
}

TEST(a_saved_game_can_take_the_place_of_another)
{
    for_each_agent(NULL, check_restoring);
}

TEST(the_nearest_are_kept_in_order)
{
    static const double distances[] = {5, 9, 1, 7, 1, 3, 8};
    mq_nearest nearest;
    mq_nearest_begin(&nearest, 3);
    for (int i = 0; i < MQ_COUNT(distances); i++)
        mq_nearest_offer(&nearest, &distances[i], (mq_vec){0, -distances[i]});
    const void *expected[] = {&distances[2], &distances[4], &distances[5]};
    assert_int_equal(nearest.count, 3);
    assert_memory_equal(nearest.items, expected, sizeof expected);
}

TEST(a_sketch_shows_the_smallest_thing_and_cuts_the_largest)
{
    enum { SIDE = 18, STRIP = 2 };
    uint8_t pixels[SIDE][SIDE][3];
    mq_sketch sketch = {.pixels = &pixels[0][0][0], .width = SIDE, .height = SIDE};
    mq_sketch_field(&sketch, (mq_vec){10 * SIDE, 10 * (SIDE - STRIP)}, 0x000001);
    mq_sketch_box(&sketch, (mq_rect){-1e12, -1e12, 1e12 + 20, 2e12}, 0x000100);
    mq_sketch_disc(&sketch, (mq_vec){52, 71}, 0.1, 0x010000);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool dot = x == 5 && y == STRIP + 7, box = y >= STRIP && x < 2;
            const uint8_t expected[] = {dot, box, y >= STRIP && !dot && !box};
            assert_memory_equal(pixels[y][x], expected, sizeof expected);
        }
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_number_of_an_observation_has_a_name),
              cmocka_unit_test(threads_change_no_result_and_no_step_allocates),
              cmocka_unit_test(the_bot_reaches_the_second_level_and_its_record_plays_the_same),
              cmocka_unit_test(a_saved_game_can_take_the_place_of_another),
              cmocka_unit_test(the_nearest_are_kept_in_order),
              cmocka_unit_test(a_sketch_shows_the_smallest_thing_and_cuts_the_largest));
}
