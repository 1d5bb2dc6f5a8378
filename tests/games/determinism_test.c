/* What every listed game gets checked for, in each of its modes and from several of its levels. */
#include "marquee/base/names.h"
#include "marquee/cabinet/view.h"
#include "marquee/run/run_file.h"

#include "support/trial.h"

/* Ticks for a case: fewer where the state is large. */
enum { MOST_TICKS = 1500, FEWEST_TICKS = 90, BYTES_FOR_A_CASE = 6 << 20 };

typedef struct Case {
    const mq_game *game;
    Trial *trial;
    uint64_t seed;
    int ticks;
    mq_controls script[MOST_TICKS];
    uint64_t hashes[MOST_TICKS + 1];
} Case;

/* Spells of random buttons and pointing, between spells of the bot, which keep the game alive. */
static void write_script(Case *test)
{
    Trial *trial = test->trial;
    mq_random random = {test->seed};
    mq_controls controls = MQ_NO_CONTROLS;
    unsigned all = MQ_BUTTON(mq_names_count(trial->rules->buttons)) - 1;
    void *packed = mq_arena_alloc(&trial->arena, trial->rules->state_size);
    size_t bytes = 0;
    test->hashes[0] = mq_state_hash(trial->rules, trial->state, trial->content);
    for (test->ticks = 0; test->ticks < MOST_TICKS && !mq_is_over(trial->head) &&
                          (bytes < BYTES_FOR_A_CASE || test->ticks < FEWEST_TICKS);) {
        if (test->ticks / 60 % 3 == 0) {
            controls = trial_ask_bot(trial, test->game->bot);
        } else if (mq_random_chance(&random, 20)) {
            controls.buttons = (unsigned)mq_random_bits(&random) & all;
            controls.x = mq_random_int(&random, -100, 1124);
            controls.y = mq_random_int(&random, -100, 868);
        }
        trial_step(trial, controls);
        test->script[test->ticks++] = controls;
        test->hashes[test->ticks] = mq_state_hash(trial->rules, trial->state, trial->content);
        bytes += mq_state_pack(trial->rules, trial->state, packed);
    }
}

static void for_each_case(void (*check)(Case *test))
{
    Case *test = malloc(sizeof *test);
    require(test);
    mq_games games = mq_listed_games();
    mq_arena arena = {0};
    MQ_EACH (const mq_game, game, games) {
        const mq_key *mode =
            game->rules->settings ? mq_schema_find_key(game->rules->settings, "mode") : NULL;
        int levels = mq_count_levels(&arena, game->rules, &trial_files);
        int other_modes = mode ? mq_names_count(mode->choices) - 1 : 0;
        for (int i = 0; i < 3 + other_modes; i++) {
            TrialSetup setup = {.skip_levels = i < 3 ? (levels - 1) * i / 2 : 0,
                                .seed = 1 + (uint64_t)i};
            if (mode && i >= 3)
                setup.set[0] = mq_format(&arena, "mode=%s", mode->choices[i - 2]);
            *test = (Case){game, trial_start(game->rules, setup), setup.seed};
            write_script(test);
            check(test);
            trial_end(test->trial);
        }
    }
    mq_arena_free(&arena);
    free(test);
}

static void expect_hash(const Case *test, int tick, uint64_t hash)
{
    if (hash != test->hashes[tick])
        fail_msg("%s with seed %d differs at tick %d", test->game->rules->id, (int)test->seed,
                 tick);
}

/* Before every tick the state goes through a file, or else through a copy into dirty memory. */
static void check_saving(Case *test)
{
    Trial *trial = test->trial;
    const mq_rules *rules = trial->rules;
    mq_errors errors = {.arena = &trial->arena};
    mq_buffer records = {.arena = &trial->arena};
    void *spare = mq_arena_alloc(&trial->arena, rules->state_size);
    trial_restart(trial, test->seed);
    for (int tick = 0; tick < test->ticks; tick++) {
        records.size = 0;
        mq_state_write(rules, trial->state, trial->content, &records);
        if (!mq_state_read(rules, spare, trial->content, mq_buffer_str(&records), rules->id,
                           &errors))
            fail_msg("at tick %d: %s", tick, mq_errors_text(&trial->arena, &errors));
        memset(trial->state, tick % 2 ? 0 : 0x55, rules->state_size);
        mq_state_copy(rules, trial->state, spare);
        trial_step(trial, test->script[tick]);
        expect_hash(test, tick + 1, mq_state_hash(rules, trial->state, trial->content));
    }
}

TEST(the_same_inputs_give_the_same_hashes_when_saved_and_loaded_at_every_tick)
{
    for_each_case(check_saving);
}

static mq_run *through_file(const Case *test, mq_run *run, mq_run_kind kind)
{
    mq_arena *arena = &test->trial->arena;
    mq_errors errors = {.arena = arena};
    mq_run *loaded = mq_run_decode(
        test->game->rules, (mq_file){test->game->rules->id, mq_run_encode(arena, run, kind, NULL)},
        NULL, &errors);
    mq_run_free(run);
    assert_string_equal(mq_errors_text(arena, &errors), "");
    return loaded;
}

static void play_to(const Case *test, mq_run *run, int end)
{
    for (int tick = mq_run_head(run)->tick; tick < end; tick++)
        mq_run_step(run, test->script[tick]);
    expect_hash(test, end, mq_run_hash(run));
}

static void check_history(Case *test)
{
    mq_random random = {test->seed};
    mq_run *run = mq_run_new(test->trial->bundle, (mq_run_label){.seed = test->seed},
                             &(mq_errors){&test->trial->arena});
    require(run);
    play_to(test, run, test->ticks / 3);
    for (int i = 0; i < 70; i++)
        mq_run_step(run, test->script[mq_random_int(&random, 0, test->ticks - 1)]);
    mq_run_seek(run, test->ticks / 3);
    play_to(test, run, test->ticks / 2);
    run = through_file(test, run, MQ_SAVE);
    play_to(test, run, test->ticks);
    for (int i = 0; i < test->ticks / 30; i++) {
        int tick = mq_random_int(&random, 0, test->ticks);
        mq_run_seek(run, tick);
        expect_hash(test, tick, mq_run_hash(run));
    }
    mq_run_seek(run, test->ticks);

    run = through_file(test, run, MQ_REPLAY);
    mq_run_seek(run, test->ticks);
    assert_int_equal(mq_run_divergence(run), 0);
    expect_hash(test, test->ticks, mq_run_hash(run));
    mq_run_free(run);
}

TEST(a_rewind_gives_that_ticks_hash_and_a_rewound_saved_and_resumed_run_verifies)
{
    for_each_case(check_history);
}

TEST(each_games_committed_replay_plays_to_the_win)
{
    mq_games games = mq_listed_games();
    MQ_EACH (const mq_game, game, games) {
        mq_arena arena = {0};
        mq_errors errors = {.arena = &arena};
        mq_file file = {mq_format(&arena, "games/%s/tests/full.mqreplay", game->rules->id)};
        file.bytes = trial_read(&arena, file.name);
        mq_run *run = mq_run_decode(game->rules, file, NULL, &errors);
        if (run) {
            mq_run_seek(run, mq_run_length(run));
            mq_run_check(run, file.name, &errors);
        }
        assert_string_equal(mq_errors_text(&arena, &errors), "");
        assert_int_equal(mq_run_head(run)->phase, MQ_WON);
        mq_run_free(run);
        mq_arena_free(&arena);
    }
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(the_same_inputs_give_the_same_hashes_when_saved_and_loaded_at_every_tick),
        cmocka_unit_test(
            a_rewind_gives_that_ticks_hash_and_a_rewound_saved_and_resumed_run_verifies),
        cmocka_unit_test(each_games_committed_replay_plays_to_the_win));
}
