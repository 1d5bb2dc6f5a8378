/* The replay viewer, taking over, the daily run and the ghost. */
#include "support/booth.h"
#include "support/trial.h"

static Booth *watch_full_game(void)
{
    Booth *booth = booth_open((BoothSetup){0});
    mq_str replay = trial_read(&booth->arena, "games/flap/tests/full.mqreplay");
    assert_true(mq_path_write(booth->files, "/full.mqreplay", replay, &(mq_errors){&booth->arena}));
    mq_headless_send(booth->headless, (mq_device_event){MQ_ON_DROP, .text = "/full.mqreplay"});
    booth_wait(booth, 4);
    assert_screen(booth, "replay");
    return booth;
}

static int ticks_in(Booth *booth, int frames)
{
    int tick = booth_head(booth)->tick;
    booth_wait(booth, frames);
    return booth_head(booth)->tick - tick;
}

TEST(it_runs_from_a_quarter_to_sixteen_times_and_steps_either_way)
{
    Booth *booth = watch_full_game();
    assert_int_equal(ticks_in(booth, 40), 40);
    for (int i = 0; i < 3; i++)
        booth_press(booth, MQ_SCAN_MINUS);
    assert_int_equal(ticks_in(booth, 40), 10);
    for (int i = 0; i < 7; i++)
        booth_press(booth, MQ_SCAN_EQUALS);
    assert_int_equal(ticks_in(booth, 40), 640);

    booth_press(booth, MQ_SCAN_SPACE);
    assert_int_equal(ticks_in(booth, 40), 0);
    assert_int_equal(booth_wait(booth, 40).kind, MQ_NEXT_IDLE);
    int tick = booth_head(booth)->tick;
    booth_press(booth, MQ_SCAN_COMMA);
    assert_int_equal(booth_head(booth)->tick, tick - 1);
    booth_press(booth, MQ_SCAN_PERIOD);
    booth_press(booth, MQ_SCAN_PERIOD);
    assert_int_equal(booth_head(booth)->tick, tick + 1);
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_screen(booth, "launcher");
    booth_close(booth);
}

TEST(taking_over_plays_on_from_the_scrubbed_tick_under_the_same_id)
{
    Booth *booth = watch_full_game();
    mq_run *run = mq_cabinet_run(booth->cabinet);
    uint64_t id = mq_run_label_of(run)->id;
    int middle = mq_run_length(run) / 2;
    booth_press(booth, MQ_SCAN_SPACE);
    booth_choose(booth, "timeline");
    assert_in_range(booth_head(booth)->tick, middle - 5, middle + 5);
    uint64_t hash = mq_run_hash(run);

    booth_choose(booth, "Take over");
    assert_screen(booth, "play");
    run = mq_cabinet_run(booth->cabinet);
    assert_int_equal(mq_run_hash(run), hash);
    assert_int_equal(mq_run_label_of(run)->id, id);
    assert_true(mq_run_label_of(run)->aids & MQ_AID_TAKEN_OVER);
    booth_wait(booth, 100);
    assert_in_range(mq_run_length(run), middle, middle + 30);
    booth_close(booth);
}

/* The pixels of the bird's column that differ between a lone run and one with a rival, when both
 * have fallen for a while after one flap. */
static int ghost_pixels(Booth *booth)
{
    Booth *lone =
        booth_open((BoothSetup){"flap", {.has_seed = true, .seed = booth_head(booth)->seed}});
    Booth *both[] = {booth, lone};
    for (int i = 0; i < 2; i++) {
        booth_wait(both[i], 200 - booth_head(both[i])->tick);
        booth_press(both[i], MQ_SCAN_SPACE);
        booth_wait(both[i], 50);
    }
    int differing = 0;
    for (int y = 120; y < 440; y++)
        differing +=
            mq_headless_pixel(booth->headless, 200, y) != mq_headless_pixel(lone->headless, 200, y);
    booth_close(lone);
    return differing;
}

TEST(racing_a_replay_starts_its_course_afresh_with_its_ghost)
{
    Booth *booth = watch_full_game();
    uint64_t seed = booth_head(booth)->seed;
    booth_choose(booth, "Race");
    assert_int_equal(booth_head(booth)->seed, seed);
    /* The replay is of the first release, and so is the race: any release's data is fair. */
    assert_int_equal(mq_run_label_of(mq_cabinet_run(booth->cabinet))->aids, 0);
    assert_true(ghost_pixels(booth) >= 20);
    booth_close(booth);
}

TEST(the_daily_run_has_the_dates_seed_and_brings_back_the_best_run_as_a_ghost)
{
    Booth *booth = booth_open((BoothSetup){"flap"});
    mq_host_do(booth->cabinet, MQ_DO_DAILY_RUN);
    booth_wait(booth, 4);
    assert_int_equal(booth_head(booth)->seed, 20240301);
    assert_true(ghost_pixels(booth) < 20);
    mq_host_do(booth->cabinet, MQ_DO_RETRY);
    booth_wait(booth, 4);
    for (int flaps = 0; booth_head(booth)->score == 0 && booth_head(booth)->phase != MQ_LOST;
         flaps++) {
        booth_press(booth, MQ_SCAN_SPACE);
        booth_wait(booth, 27);
    }
    mq_host_do(booth->cabinet, MQ_DO_RETRY);
    booth_wait(booth, 4);
    assert_int_equal(booth_head(booth)->seed, 20240301);
    assert_true(ghost_pixels(booth) >= 20);
    booth_close(booth);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(it_runs_from_a_quarter_to_sixteen_times_and_steps_either_way),
        cmocka_unit_test(taking_over_plays_on_from_the_scrubbed_tick_under_the_same_id),
        cmocka_unit_test(racing_a_replay_starts_its_course_afresh_with_its_ghost),
        cmocka_unit_test(the_daily_run_has_the_dates_seed_and_brings_back_the_best_run_as_a_ghost));
}
