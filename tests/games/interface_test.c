/* What every listed game's view owes the cabinet. */
#include "support/cabinet.h"

static void for_each_game(void (*check)(const mq_game *game))
{
    mq_games games = mq_listed_games();
    MQ_EACH (const mq_game, game, games)
        check(game);
}

static void check_theme(const mq_game *game)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){game->rules->id});
    const mq_ui_theme *theme = mq_ui_get_theme(mq_cabinet_ui(cabinet->host));
    const uint32_t pairs[][2] = {{theme->text, theme->panel},    {theme->text, theme->surface},
                                 {theme->text, theme->well},     {theme->dim_text, theme->panel},
                                 {theme->dim_text, theme->well}, {theme->on_accent, theme->accent}};
    for (int i = 0; i < MQ_COUNT(pairs); i++)
        if (mq_color_contrast(pairs[i][0], pairs[i][1]) < 4.5)
            fail_msg("%s has text %08X on %08X", game->rules->id, (unsigned)pairs[i][0],
                     (unsigned)pairs[i][1]);
    cabinet_close(cabinet);
}

TEST(menu_text_has_a_contrast_of_at_least_4_and_a_half)
{
    for_each_game(check_theme);
}

/* A sound that is named and missing would come up as an alert. */
static void check_pages(const mq_game *game)
{
    static const struct {
        mq_action action;
        const char *screen;
    } pages[] = {{MQ_DO_HELP, "help"},         {MQ_DO_SCORES, "scores"},
                 {MQ_DO_REPLAYS, "replays"},   {MQ_DO_OPTIONS, "options"},
                 {MQ_DO_PROFILES, "profiles"}, {MQ_DO_CUSTOM_LEVELS, "levels"},
                 {MQ_DO_SHOW_ME, "replay"}};
    TestCabinet *cabinet = cabinet_open((CabinetSetup){game->rules->id, {.has_seed = true}});
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "pause");
    for (int i = 0; i < MQ_COUNT(pages); i++) {
        mq_host_do(cabinet->host, pages[i].action);
        cabinet_wait(cabinet, pages[i].action == MQ_DO_SHOW_ME ? 180 : 4);
        assert_screen(cabinet, pages[i].screen);
        if (pages[i].action == MQ_DO_SHOW_ME)
            assert_true(cabinet_head(cabinet)->phase_tick > 0);
        cabinet_press(cabinet, MQ_SCAN_ESCAPE);
        assert_screen(cabinet, "pause");
    }
    assert_int_equal(cabinet_wait(cabinet, 60).kind, MQ_NEXT_IDLE);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "play");
    cabinet_close(cabinet);
}

TEST(every_page_opens_over_the_pause_and_backs_out_and_a_pause_sleeps)
{
    for_each_game(check_pages);
}

static void check_first_backdrops(const mq_game *game)
{
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_assets *assets = mq_library_assets(library, game->rules->id);
    for (const char *const *name = game->view->first_backdrops; name && *name; name++)
        if (!mq_assets_has_sprite(assets, *name))
            fail_msg("%s has no backdrop '%s'", game->rules->id, *name);
    mq_library_close(library);
}

TEST(the_backdrops_that_are_decoded_ahead_exist)
{
    for_each_game(check_first_backdrops);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(menu_text_has_a_contrast_of_at_least_4_and_a_half),
              cmocka_unit_test(every_page_opens_over_the_pause_and_backs_out_and_a_pause_sleeps),
              cmocka_unit_test(the_backdrops_that_are_decoded_ahead_exist));
}
