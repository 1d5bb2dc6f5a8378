/* The replay viewer, taking over, the daily run and the ghost. */
#include "support/cabinet.h"
#include "support/sim.h"

static TestCabinet *watch_full_game(void)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){0});
    mq_str replay = sim_read(&cabinet->arena, "games/flap/tests/full.mqreplay");
    assert_true(
        mq_path_write(cabinet->files, "/full.mqreplay", replay, &(mq_errors){&cabinet->arena}));
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_DROP, .text = "/full.mqreplay"});
    cabinet_wait(cabinet, 4);
    assert_screen(cabinet, "replay");
    return cabinet;
}

static int ticks_in(TestCabinet *cabinet, int frames)
{
    int tick = cabinet_head(cabinet)->tick;
    cabinet_wait(cabinet, frames);
    return cabinet_head(cabinet)->tick - tick;
}

TEST(it_runs_from_a_quarter_to_sixteen_times_and_steps_either_way)
{
    TestCabinet *cabinet = watch_full_game();
    assert_int_equal(ticks_in(cabinet, 40), 40);
    for (int i = 0; i < 3; i++)
        cabinet_press(cabinet, MQ_SCAN_MINUS);
    assert_int_equal(ticks_in(cabinet, 40), 10);
    for (int i = 0; i < 7; i++)
        cabinet_press(cabinet, MQ_SCAN_EQUALS);
    assert_int_equal(ticks_in(cabinet, 40), 640);

    cabinet_press(cabinet, MQ_SCAN_SPACE);
    assert_int_equal(ticks_in(cabinet, 40), 0);
    assert_int_equal(cabinet_wait(cabinet, 40).kind, MQ_NEXT_IDLE);
    int tick = cabinet_head(cabinet)->tick;
    cabinet_press(cabinet, MQ_SCAN_COMMA);
    assert_int_equal(cabinet_head(cabinet)->tick, tick - 1);
    cabinet_press(cabinet, MQ_SCAN_PERIOD);
    cabinet_press(cabinet, MQ_SCAN_PERIOD);
    assert_int_equal(cabinet_head(cabinet)->tick, tick + 1);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "launcher");
    cabinet_close(cabinet);
}

TEST(taking_over_plays_on_from_the_scrubbed_tick_under_the_same_id)
{
    TestCabinet *cabinet = watch_full_game();
    mq_run *run = mq_cabinet_run(cabinet->host);
    uint64_t id = mq_run_label_of(run)->id;
    int middle = mq_run_length(run) / 2;
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    cabinet_choose(cabinet, "timeline");
    assert_in_range(cabinet_head(cabinet)->tick, middle - 5, middle + 5);
    uint64_t hash = mq_run_hash(run);

    cabinet_choose(cabinet, "Take over");
    assert_screen(cabinet, "play");
    run = mq_cabinet_run(cabinet->host);
    assert_int_equal(mq_run_hash(run), hash);
    assert_int_equal(mq_run_label_of(run)->id, id);
    assert_true(mq_run_label_of(run)->aids & MQ_AID_TAKEN_OVER);
    cabinet_wait(cabinet, 100);
    assert_in_range(mq_run_length(run), middle, middle + 30);
    cabinet_close(cabinet);
}

/* The pixels of the bird's column that differ between a lone run and one with a rival, when both
 * have fallen for a while after one flap. */
static int ghost_pixels(TestCabinet *cabinet)
{
    TestCabinet *lone = cabinet_open(
        (CabinetSetup){"flap", {.has_seed = true, .seed = cabinet_head(cabinet)->seed}});
    TestCabinet *both[] = {cabinet, lone};
    for (int i = 0; i < 2; i++) {
        cabinet_wait(both[i], 200 - cabinet_head(both[i])->tick);
        cabinet_press(both[i], MQ_SCAN_SPACE);
        cabinet_wait(both[i], 50);
    }
    int differing = 0;
    for (int y = 120; y < 440; y++)
        differing += mq_headless_pixel(cabinet->headless, 200, y) !=
                     mq_headless_pixel(lone->headless, 200, y);
    cabinet_close(lone);
    return differing;
}

TEST(racing_a_replay_starts_its_course_afresh_with_its_ghost)
{
    TestCabinet *cabinet = watch_full_game();
    uint64_t seed = cabinet_head(cabinet)->seed;
    cabinet_choose(cabinet, "Race");
    assert_int_equal(cabinet_head(cabinet)->seed, seed);
    /* The replay is of the first release, and so is the race: any release's data is fair. */
    assert_int_equal(mq_run_label_of(mq_cabinet_run(cabinet->host))->aids, 0);
    assert_true(ghost_pixels(cabinet) >= 20);
    cabinet_close(cabinet);
}

TEST(the_daily_run_has_the_dates_seed_and_brings_back_the_best_run_as_a_ghost)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){"flap"});
    mq_host_do(cabinet->host, MQ_DO_DAILY_RUN);
    cabinet_wait(cabinet, 4);
    assert_int_equal(cabinet_head(cabinet)->seed, 20240301);
    assert_true(ghost_pixels(cabinet) < 20);
    mq_host_do(cabinet->host, MQ_DO_RETRY);
    cabinet_wait(cabinet, 4);
    for (int flaps = 0;
         cabinet_head(cabinet)->score == 0 && cabinet_head(cabinet)->phase != MQ_LOST; flaps++) {
        cabinet_press(cabinet, MQ_SCAN_SPACE);
        cabinet_wait(cabinet, 27);
    }
    mq_host_do(cabinet->host, MQ_DO_RETRY);
    cabinet_wait(cabinet, 4);
    assert_int_equal(cabinet_head(cabinet)->seed, 20240301);
    assert_true(ghost_pixels(cabinet) >= 20);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(it_runs_from_a_quarter_to_sixteen_times_and_steps_either_way),
        cmocka_unit_test(taking_over_plays_on_from_the_scrubbed_tick_under_the_same_id),
        cmocka_unit_test(racing_a_replay_starts_its_course_afresh_with_its_ghost),
        cmocka_unit_test(the_daily_run_has_the_dates_seed_and_brings_back_the_best_run_as_a_ghost));
}
