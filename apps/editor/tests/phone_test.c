/* The editor in a browser, by touch. */
#include "driver.h"

#include "shell/address.h"

#include "marquee/platform/address.h"
#include "marquee/store/links.h"

static Driver *open_phone(const mq_file_ops *files, const char *address, uint64_t seed)
{
    Driver *driver = driver_start((DriverSetup){.files = files, .is_phone = true, .seed = seed});
    send(driver, (mq_device_event){.type = MQ_ON_ADDRESS, .text = address});
    return driver;
}

static const char *address_of(Driver *driver, mq_arena *arena)
{
    return mq_str_copy(arena, mq_str_from(mq_headless_inspect(driver->headless)->address));
}

TEST(a_level_is_placed_moved_tested_and_shared_on_the_smallest_phone_and_on_a_tablet)
{
    const int windows[][2] = {{320, 568}, {568, 320}, {768, 1024}, {1024, 768}};
    for (int i = 0; i < MQ_COUNT(windows); i++) {
        Driver *driver = driver_start(
            (DriverSetup){.is_phone = true, .width = windows[i][0], .height = windows[i][1]});
        choose(driver, "Wave");
        choose(driver, "large");
        click(driver, at(driver, 512, 384));
        choose(driver, "Done");
        drag(driver, at(driver, 512, 384), at(driver, 768, 192));
        assert_true(mq_vec_distance(draft_first_selected(driver->draft)->at, (mq_vec){768, 192}) <=
                    12);
        const char *const targets[] = {"large", "Delete", "Undo", "Share", "Play"};
        for (int k = 0; k < MQ_COUNT(targets); k++) {
            mq_rect box = mq_ui_locate(editor_ui(driver->editor), targets[k], 0);
            assert_true(MQ_MIN(box.w, box.h) >= MQ_LEAST_TARGET);
        }
        choose(driver, "Play");
        assert_true(driver->bench->playtest.is_on &&
                    mq_headless_inspect(driver->headless)->can_go_back);
        send(driver, (mq_device_event){.type = MQ_ON_BACK});
        choose(driver, "Share");
        const char *link = mq_headless_inspect(driver->headless)->shared_link;
        mq_opened opened;
        require(link && mq_link_read(&driver->arena, mq_str_from(link), &opened,
                                     &(mq_errors){.arena = &driver->arena}));
        assert_contains(link, DRIVER_SITE "#open=");
        assert_string_equal(opened.files.items[0].bytes.data, level_text(driver));
        driver_close(driver);
    }
}

TEST(a_tap_starts_the_play_test_of_every_game)
{
    Driver *driver = open_phone(NULL, "edit", 0);
    MQ_EACH (const mq_game, game, mq_listed_games()) {
        order(driver, (Command){DO_NEW, .text = game->rules->id});
        settle(driver);
        choose(driver, "Play");
        const mq_head *head = driver->bench->playtest.attempt.state;
        assert_int_equal(head->phase, MQ_READY);
        click(driver, (mq_vec){195, 300});
        assert_int_equal(head->phase, MQ_PLAYING);
        choose(driver, "Back to editing");
    }
    driver_close(driver);
}

TEST(edit_a_copy_takes_each_source_that_the_cabinet_sends)
{
    mq_arena arena = {0};
    const mq_file_ops *files = mq_memory_files(&arena);
    mq_file level = {"/mine/level1.pinfo", MQ_STR("[level]\ngame = wave\nname = Mine\n")};
    put_file(files, level.name, level.bytes);
    const char *link = mq_link_to_levels(&arena, NULL, (mq_level_files){&level, 1}, NULL,
                                         &(mq_errors){.arena = &arena});
    const char *const sources[][2] = {{"cloudvana/ascent/level1.pinfo", "field = "},
                                      {level.name, "Mine"},
                                      {"/mine", "Mine"},
                                      {link, "Mine"},
                                      {"birds", "game = birds"}};
    for (int i = 0; i < MQ_COUNT(sources); i++) {
        Driver *driver = driver_start((DriverSetup){.files = files, .is_phone = true});
        open_address(driver->shell,
                     mq_format(&arena, "edit&copy=%s", mq_address_escape(&arena, sources[i][0])));
        assert_contains(level_text(driver), sources[i][1]);
        assert_string_equal(driver->bench->document.file.path, "");
        driver_close(driver);
    }
    mq_arena_free(&arena);
}

static void touch(Driver *driver, mq_device_event_type type, int finger, mq_vec point)
{
    send(driver, (mq_device_event){.type = type, .finger = finger, .x = point.x, .y = point.y});
}

TEST(two_fingers_zoom_and_a_cancelled_touch_places_nothing)
{
    Driver *driver = open_phone(NULL, "edit", 0);
    choose(driver, "Wave");
    choose(driver, "large");
    mq_vec left = at(driver, 412, 384), right = at(driver, 612, 384),
           further = at(driver, 812, 384);
    touch(driver, MQ_ON_POINTER_DOWN, 1, left);
    assert_contains(level_text(driver), "large");
    touch(driver, MQ_ON_POINTER_DOWN, 2, right);
    touch(driver, MQ_ON_POINTER_MOVE, 2, further);
    touch(driver, MQ_ON_POINTER_UP, 2, further);
    touch(driver, MQ_ON_POINTER_UP, 1, left);
    assert_near(driver->shell->panels.board.view.zoom, 2, 0.01);
    assert_near(mq_vec_distance(at(driver, 612, 384), further), 0, 1);

    touch(driver, MQ_ON_POINTER_DOWN, 1, left);
    send(driver,
         (mq_device_event){.type = MQ_ON_POINTER_UP, .x = left.x, .y = left.y, .cancelled = true});
    assert_null(strstr(level_text(driver), "large"));
    assert_null(draft_undo_name(driver->draft));
    driver_close(driver);
}

TEST(a_reload_goes_on_at_once_and_a_closed_tab_is_offered_again)
{
    mq_arena arena = {0};
    const mq_file_ops *files = mq_memory_files(&arena);
    Driver *driver = open_phone(files, "edit&copy=wave%2Flevel1.pinfo", 10);
    assert_contains(level_text(driver), "#");
    choose(driver, "large");
    click(driver, at(driver, 512, 384));
    choose(driver, "Keys");
    choose(driver, "at");
    press(driver, MQ_MOD_CTRL, MQ_SCAN_A);
    type(driver, "777");
    mq_headless_send(driver->headless, (mq_device_event){.type = MQ_ON_MINIMISED});
    mq_headless_frame(driver->headless);
    assert_contains(level_text(driver), "(777, ");
    const char *text = mq_str_copy(&arena, draft_text(driver->draft));
    const char *address = address_of(driver, &arena);
    driver_close(driver);

    driver = open_phone(files, address, 20);
    assert_int_equal(driver->shell->notices.dialog, DIALOG_NONE);
    assert_string_equal(level_text(driver), text);
    driver_close(driver);

    driver = open_phone(files, "edit", 30);
    choose(driver, "Recover");
    order(driver, (Command){DO_SAVE_AS, .text = DRIVER_HOME "/levels/a & b%.pinfo"});
    settle(driver);
    address = address_of(driver, &arena);
    driver_close(driver);

    driver = open_phone(files, address, 40);
    assert_true(!driver->shell->notices.dialog && !document_is_unsaved(&driver->bench->document));
    assert_string_equal(level_text(driver), text);
    driver_close(driver);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(
                  a_level_is_placed_moved_tested_and_shared_on_the_smallest_phone_and_on_a_tablet),
              cmocka_unit_test(a_tap_starts_the_play_test_of_every_game),
              cmocka_unit_test(edit_a_copy_takes_each_source_that_the_cabinet_sends),
              cmocka_unit_test(two_fingers_zoom_and_a_cancelled_touch_places_nothing),
              cmocka_unit_test(a_reload_goes_on_at_once_and_a_closed_tab_is_offered_again));
}
