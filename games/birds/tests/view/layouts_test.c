/* Each of Bird Catcher's screens, in each mode and sky, in every window. */
#include "rules/birds.h"

#include "marquee/run/run_file.h"

#include "support/audit.h"
#include "support/scenery.h"
#include "support/sim.h"

/* The cabinet, on a save in which the bot has played that many ticks. */
static TestCabinet *open_after(SimSetup setup, int ticks)
{
    TestSim *sim = sim_start(&birds_rules, setup);
    mq_errors errors = {.arena = &sim->arena};
    mq_run *run = mq_run_new(sim->bundle, (mq_run_label){.id = 1, .seed = 1}, &errors);
    mq_pilot pilot =
        mq_pilot_new(&sim->arena, mq_games_find(mq_listed_games(), MQ_STR("birds"))->bot);
    for (int i = 0; i < ticks; i++)
        mq_run_step(run, mq_pilot_decide(pilot, mq_run_state(run), sim->content, &sim->scratch));
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){.game = "birds", .packs = packs_for_audit()});
    assert_true(mq_path_write(cabinet->files, "/a.mqsave",
                              mq_run_encode(&sim->arena, run, MQ_SAVE, NULL), &errors));
    mq_headless_send(cabinet->headless, (mq_device_event){.type = MQ_ON_DROP, .text = "/a.mqsave"});
    cabinet_wait(cabinet, 5);
    cabinet_wait(cabinet, 2 * MQ_TICKS_PER_SECOND);
    assert_screen(cabinet, "play");
    mq_run_free(run);
    sim_end(sim);
    return cabinet;
}

TEST(the_first_card_holds_in_both_modes)
{
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){.game = "birds", .packs = packs_for_audit()});
    audit_everywhere(cabinet, "first card");
    cabinet_choose(cabinet, "Arcade");
    audit_use_touch(cabinet);
    audit_everywhere(cabinet, "arcade card");
    cabinet_close(cabinet);
}

TEST(the_first_card_is_clear_of_the_gauges_on_a_phone_either_way_up)
{
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){.game = "birds", .packs = packs_without_backdrops()});
    mq_ui *ui = mq_cabinet_ui(cabinet->host);
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
    assert_true(cabinet_shows(cabinet, "Fit the sky to the screen"));
    /* The band's navy shows under the gauges, where the card's paper would be. */
    assert_true(mq_color_contrast(mq_headless_pixel(cabinet->headless, 195, 107) | 0xFF, MQ_WHITE) >
                5);
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE + 1], 100);
    mq_rect start = mq_ui_locate(ui, "start", 0);
    assert_true(start.x >= 47 + 8 + 112 + 16 && start.x + start.w <= 844 - 47 - 8 - 112 - 16);
    cabinet_close(cabinet);
}

static void wait_for(TestCabinet *cabinet, mq_phase phase)
{
    for (int i = 0; i < 600 && cabinet_head(cabinet)->phase != phase; i++)
        cabinet_wait(cabinet, 1);
    assert_int_equal(cabinet_head(cabinet)->phase, phase);
}

TEST(a_late_level_holds_with_its_banner_and_the_next_card)
{
    for (int tall = 0; tall < 2; tall++) {
        TestCabinet *cabinet = open_after(
            (SimSetup){.skip_levels = 11, .set = {tall ? "field=tall" : "field=wide"}}, 800);
        assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
        audit_everywhere(cabinet, tall ? "tall level" : "wide level");
        wait_for(cabinet, MQ_CLEARED);
        audit_everywhere(cabinet, "level cleared");
        wait_for(cabinet, MQ_READY);
        audit_everywhere(cabinet, "next card");
        cabinet_close(cabinet);
    }
}

TEST(the_arcade_holds_with_a_score_in_the_millions_and_left_handed)
{
    for (int tall = 0; tall < 2; tall++) {
        TestCabinet *cabinet = open_after(
            (SimSetup){.set = {"mode=arcade", tall ? "field=tall" : "field=wide"}}, 10810);
        assert_true(cabinet_head(cabinet)->score > 1000000);
        if (tall) {
            audit_use_touch(cabinet);
            mq_cabinet_set_access(cabinet->host, (mq_access){.left_handed = true, .quiet = true});
        }
        audit_everywhere(cabinet, tall ? "tall arcade" : "wide arcade");
        cabinet_close(cabinet);
    }
}

static const char *field_of(TestCabinet *cabinet)
{
    return mq_bundle_setting(&cabinet->arena, mq_run_bundle(mq_cabinet_run(cabinet->host)),
                             "field");
}

TEST(a_run_takes_its_sky_from_the_window_and_the_tall_one_fills_most_of_a_phone)
{
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){.game = "birds", .platform = {.width = 844, .height = 390}});
    assert_string_equal(field_of(cabinet), "wide");
    cabinet_choose(cabinet, "Daily run");
    uint64_t seed = cabinet_head(cabinet)->seed;
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
    cabinet_choose(cabinet, "Fit the sky to the screen");
    assert_string_equal(field_of(cabinet), "tall");
    assert_int_equal(cabinet_head(cabinet)->seed, seed);
    cabinet_choose(cabinet, "start");
    assert_true(audit_field_share(cabinet) >= 0.55);
    cabinet_close(cabinet);

    cabinet =
        cabinet_open((CabinetSetup){.game = "birds", .platform = {.width = 390, .height = 844}});
    assert_string_equal(field_of(cabinet), "tall");
    cabinet_close(cabinet);
}

TEST(the_sky_has_its_colour_while_its_picture_is_being_fetched)
{
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){.game = "birds", .packs = packs_without_backdrops()});
    cabinet_choose(cabinet, "start");
    /* The meadow's sun is here, once it has come. */
    assert_int_equal(mq_headless_pixel(cabinet->headless, 150, 190), 0xA9DCDFFF);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_first_card_is_clear_of_the_gauges_on_a_phone_either_way_up),
              cmocka_unit_test(the_first_card_holds_in_both_modes),
              cmocka_unit_test(a_late_level_holds_with_its_banner_and_the_next_card),
              cmocka_unit_test(the_arcade_holds_with_a_score_in_the_millions_and_left_handed),
              cmocka_unit_test(
                  a_run_takes_its_sky_from_the_window_and_the_tall_one_fills_most_of_a_phone),
              cmocka_unit_test(the_sky_has_its_colour_while_its_picture_is_being_fetched));
}
