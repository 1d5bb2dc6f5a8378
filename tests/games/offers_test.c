/* The games' own menus offer what they have in common in the same words, and to the same end. */
#include "support/cabinet.h"
#include "support/scenery.h"

/* ShadowFlap has no menu of its own. */
static const char *const games[] = {"wave", "atoms", "cloudvana", "birds"};

TEST(the_daily_run_is_the_arcade_on_the_days_seed)
{
    for (int i = 0; i < MQ_COUNT(games); i++) {
        TestCabinet *cabinet =
            cabinet_open((CabinetSetup){games[i], .packs = packs_without_backdrops()});
        cabinet_choose(cabinet, "Daily run");
        const mq_bundle *bundle = mq_run_bundle(mq_cabinet_run(cabinet->host));
        assert_string_equal(mq_bundle_setting(&cabinet->arena, bundle, "mode"), "arcade");
        assert_int_equal(cabinet_head(cabinet)->seed, 20240301);
        cabinet_close(cabinet);
    }
}

TEST(the_first_screen_has_the_arcade_and_leads_to_the_achievements)
{
    for (int i = 0; i < MQ_COUNT(games); i++) {
        TestCabinet *cabinet =
            cabinet_open((CabinetSetup){games[i], .packs = packs_without_backdrops()});
        assert_true(cabinet_shows(cabinet, "Arcade"));
        cabinet_choose(cabinet, "Achievements");
        assert_screen(cabinet, "achievements");
        cabinet_close(cabinet);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_daily_run_is_the_arcade_on_the_days_seed),
              cmocka_unit_test(the_first_screen_has_the_arcade_and_leads_to_the_achievements));
}
