/* The games' own menus offer what they have in common in the same words, and to the same end. */
#include "support/booth.h"
#include "support/scenery.h"

/* ShadowFlap has no menu of its own. */
static const char *const games[] = {"wave", "atoms", "cloudvana", "birds"};

TEST(the_daily_run_is_the_arcade_on_the_days_seed)
{
    for (int i = 0; i < MQ_COUNT(games); i++) {
        Booth *booth = booth_open((BoothSetup){games[i], .packs = packs_without_backdrops()});
        booth_choose(booth, "Daily run");
        const mq_bundle *bundle = mq_run_bundle(mq_cabinet_run(booth->cabinet));
        assert_string_equal(mq_bundle_setting(&booth->arena, bundle, "mode"), "arcade");
        assert_int_equal(booth_head(booth)->seed, 20240301);
        booth_close(booth);
    }
}

TEST(the_first_screen_has_the_arcade_and_leads_to_the_achievements)
{
    for (int i = 0; i < MQ_COUNT(games); i++) {
        Booth *booth = booth_open((BoothSetup){games[i], .packs = packs_without_backdrops()});
        assert_true(booth_shows(booth, "Arcade"));
        booth_choose(booth, "Achievements");
        assert_screen(booth, "achievements");
        booth_close(booth);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_daily_run_is_the_arcade_on_the_days_seed),
              cmocka_unit_test(the_first_screen_has_the_arcade_and_leads_to_the_achievements));
}
