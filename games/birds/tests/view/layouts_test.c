/* Each of Bird Catcher's screens, in each mode and sky, in every window. */
#include "rules/birds.h"

#include "marquee/run/run_file.h"

#include "support/audit.h"
#include "support/scenery.h"
#include "support/trial.h"

/* The cabinet, on a save in which the bot has played that many ticks. */
static Booth *open_after(TrialSetup setup, int ticks)
{
    Trial *trial = trial_start(&birds_rules, setup);
    mq_errors errors = {.arena = &trial->arena};
    mq_run *run = mq_run_new(trial->bundle, (mq_run_label){.id = 1, .seed = 1}, &errors);
    mq_pilot pilot =
        mq_pilot_new(&trial->arena, mq_games_find(mq_listed_games(), MQ_STR("birds"))->bot);
    for (int i = 0; i < ticks; i++)
        mq_run_step(run,
                    mq_pilot_decide(pilot, mq_run_state(run), trial->content, &trial->scratch));
    Booth *booth = booth_open((BoothSetup){.game = "birds", .packs = packs_for_audit()});
    assert_true(mq_path_write(booth->files, "/a.mqsave",
                              mq_run_encode(&trial->arena, run, MQ_SAVE, NULL), &errors));
    mq_headless_send(booth->headless, (mq_device_event){.type = MQ_ON_DROP, .text = "/a.mqsave"});
    booth_wait(booth, 5);
    booth_wait(booth, 2 * MQ_TICKS_PER_SECOND);
    assert_screen(booth, "play");
    mq_run_free(run);
    trial_end(trial);
    return booth;
}

TEST(the_first_card_holds_in_both_modes)
{
    Booth *booth = booth_open((BoothSetup){.game = "birds", .packs = packs_for_audit()});
    audit_everywhere(booth, "first card");
    booth_choose(booth, "Arcade");
    audit_use_touch(booth);
    audit_everywhere(booth, "arcade card");
    booth_close(booth);
}

TEST(the_first_card_is_clear_of_the_gauges_on_a_phone_either_way_up)
{
    Booth *booth = booth_open((BoothSetup){.game = "birds", .packs = packs_without_backdrops()});
    mq_ui *ui = mq_cabinet_ui(booth->cabinet);
    audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
    assert_true(booth_shows(booth, "Fit the sky to the screen"));
    /* The band's navy shows under the gauges, where the card's paper would be. */
    assert_true(mq_color_contrast(mq_headless_pixel(booth->headless, 195, 107) | 0xFF, MQ_WHITE) >
                5);
    audit_set_window(booth, audit_windows[AUDIT_PHONE + 1], 100);
    mq_rect start = mq_ui_locate(ui, "start", 0);
    assert_true(start.x >= 47 + 8 + 112 + 16 && start.x + start.w <= 844 - 47 - 8 - 112 - 16);
    booth_close(booth);
}

static void wait_for(Booth *booth, mq_phase phase)
{
    for (int i = 0; i < 600 && booth_head(booth)->phase != phase; i++)
        booth_wait(booth, 1);
    assert_int_equal(booth_head(booth)->phase, phase);
}

TEST(a_late_level_holds_with_its_banner_and_the_next_card)
{
    for (int tall = 0; tall < 2; tall++) {
        Booth *booth = open_after(
            (TrialSetup){.skip_levels = 11, .set = {tall ? "field=tall" : "field=wide"}}, 800);
        assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
        audit_everywhere(booth, tall ? "tall level" : "wide level");
        wait_for(booth, MQ_CLEARED);
        audit_everywhere(booth, "level cleared");
        wait_for(booth, MQ_READY);
        audit_everywhere(booth, "next card");
        booth_close(booth);
    }
}

TEST(the_arcade_holds_with_a_score_in_the_millions_and_left_handed)
{
    for (int tall = 0; tall < 2; tall++) {
        Booth *booth = open_after(
            (TrialSetup){.set = {"mode=arcade", tall ? "field=tall" : "field=wide"}}, 10810);
        assert_true(booth_head(booth)->score > 1000000);
        if (tall) {
            audit_use_touch(booth);
            mq_cabinet_set_access(booth->cabinet, (mq_access){.left_handed = true, .quiet = true});
        }
        audit_everywhere(booth, tall ? "tall arcade" : "wide arcade");
        booth_close(booth);
    }
}

static const char *field_of(Booth *booth)
{
    return mq_bundle_setting(&booth->arena, mq_run_bundle(mq_cabinet_run(booth->cabinet)), "field");
}

TEST(a_run_takes_its_sky_from_the_window_and_the_tall_one_fills_most_of_a_phone)
{
    Booth *booth =
        booth_open((BoothSetup){.game = "birds", .platform = {.width = 844, .height = 390}});
    assert_string_equal(field_of(booth), "wide");
    booth_choose(booth, "Daily run");
    uint64_t seed = booth_head(booth)->seed;
    audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
    booth_choose(booth, "Fit the sky to the screen");
    assert_string_equal(field_of(booth), "tall");
    assert_int_equal(booth_head(booth)->seed, seed);
    booth_choose(booth, "start");
    assert_true(audit_field_share(booth) >= 0.55);
    booth_close(booth);

    booth = booth_open((BoothSetup){.game = "birds", .platform = {.width = 390, .height = 844}});
    assert_string_equal(field_of(booth), "tall");
    booth_close(booth);
}

TEST(the_sky_has_its_colour_while_its_picture_is_being_fetched)
{
    Booth *booth = booth_open((BoothSetup){.game = "birds", .packs = packs_without_backdrops()});
    booth_choose(booth, "start");
    /* The meadow's sun is here, once it has come. */
    assert_int_equal(mq_headless_pixel(booth->headless, 150, 190), 0xA9DCDFFF);
    booth_close(booth);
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
