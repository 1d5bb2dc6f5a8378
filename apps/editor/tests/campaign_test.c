/* Campaigns, and sharing from a desktop. */
#include "driver.h"

#include "marquee/platform/faulty_files.h"
#include "marquee/store/links.h"

#define FOLDER DRIVER_HOME "/levels/my-tour"
#define FLAP(name) "# About " name "\n[level]\ngame = flap\nname = " name "\ngoal = 1\n"

static const char *titles_of(Driver *driver)
{
    mq_level_files levels;
    mq_buffer titles = {.arena = &driver->arena};
    require(mq_level_files_read(driver->files, &driver->arena, FOLDER, &levels,
                                &(mq_errors){.arena = &driver->arena}));
    MQ_EACH (const mq_file, level, levels)
        mq_buffer_printf(&titles, "%d:%s ", mq_level_number(mq_path_name(mq_str_from(level->name))),
                         mq_pinfo_peek(&driver->arena, *level, "level", "name"));
    return titles.data;
}

static const mq_file_ops *disk_with_two(mq_arena *arena, const char *second)
{
    const mq_file_ops *files = mq_memory_files(arena);
    put_file(files, FOLDER "/level1.pinfo", MQ_STR(FLAP("One")));
    put_file(files, FOLDER "/level2.pinfo", mq_str_from(second));
    return files;
}

static mq_opened copied_link(Driver *driver)
{
    const mq_platform *platform = driver->shell->services.platform;
    mq_opened opened;
    require(mq_link_read(&driver->arena,
                         mq_str_from(platform->clipboard(platform->self, &driver->arena)), &opened,
                         &(mq_errors){.arena = &driver->arena}));
    return opened;
}

TEST(levels_are_added_renamed_reordered_and_taken_out_with_none_lost)
{
    Driver *driver = driver_open(NULL, NULL);
    choose(driver, "ShadowFlap");
    fill_in(driver, "name", 0, 0, "First");
    press(driver, 0, MQ_SCAN_F4);
    fill_in(driver, "campaign name", 0, 0, "My Tour");
    choose(driver, "New level");
    fill_in(driver, "level name", 0, 0, "Second");
    choose(driver, "Add a copy");
    choose(driver, "ShadowFlap");
    click(driver, widget(driver, "row", 0));
    fill_in(driver, "level name", 0, 0, "Third");
    choose(driver, "Earlier");
    assert_string_equal(titles_of(driver), "1:First 2:Third 3:Second ");
    assert_true(draft_undo_name(driver->draft) && !document_is_unsaved(&driver->bench->document));

    click(driver, widget(driver, "row", 0));
    choose(driver, "Take it out of the campaign");
    assert_string_equal(titles_of(driver), "1:Third 2:Second ");
    assert_contains(get_file(driver, DRIVER_HOME "/levels/first.pinfo").data, "name = First");
    assert_contains(level_text(driver), "name = Third");
    driver_close(driver);
}

TEST(a_campaign_is_played_through_and_shared_with_the_unsaved_draft_in_it)
{
    mq_arena arena = {0};
    Driver *driver = driver_open(disk_with_two(&arena, FLAP("Two")), FOLDER);
    fill_in(driver, "name", 0, 0, "Edited");
    press(driver, 0, MQ_SCAN_F4);
    choose(driver, "Play it through");
    require(driver->bench->playtest.is_on);
    assert_int_equal(driver->bench->playtest.attempt.content->level_count, 2);
    press(driver, 0, MQ_SCAN_ESCAPE);
    choose(driver, "Share it all");
    mq_opened opened = copied_link(driver);
    require(opened.files.count == 2);
    assert_string_equal(opened.title, "my-tour");
    assert_contains(opened.files.items[0].bytes.data, "name = Edited");
#ifndef _WIN32 /* which has no QR codes */
    assert_true(driver->shell->panels.share.code.side > 0);
#endif

    Driver *friend = driver_open(NULL, driver->shell->panels.share.link);
    assert_string_equal(titles_of(friend), "1:Edited 2:Two ");
    assert_int_equal(friend->bench->campaign.current, 0);
    driver_close(friend);
    driver_close(driver);
    mq_arena_free(&arena);
}

TEST(problems_says_what_would_stop_the_campaign)
{
    const char *const cases[][2] = {{"[level]\ngame = wave\n", "level2.pinfo: it is for 'wave'"},
                                    {FLAP("Two") "livs = 3\n", "level2.pinfo:6:1: unknown key"}};
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        Driver *driver = driver_open(disk_with_two(&arena, cases[i][0]), FOLDER "/level1.pinfo");
        assert_contains(mq_errors_text(&arena, &driver->bench->campaign.errors), cases[i][1]);
        choose(driver, "problem");
        choose(driver, "Share it all");
        assert_contains(driver->shell->notices.alert_text, cases[i][1]);
        choose(driver, "OK");
        press(driver, 0, MQ_SCAN_ESCAPE);
        put_file(driver->files, FOLDER "/level2.pinfo", MQ_STR(FLAP("Two")));
        wait_seconds(driver, 1);
        assert_int_equal(driver->bench->campaign.errors.total, 0);
        driver_close(driver);
    }
    mq_arena_free(&arena);
}

static int count_holding(Driver *driver, const char *folder, const char *text)
{
    int count = 0;
    mq_entries entries = mq_path_list(driver->files, &driver->arena, folder);
    MQ_EACH (const mq_entry, entry, entries)
        count += mq_str_is(
            get_file(driver, mq_format(&driver->arena, "%s/%s", folder, entry->name)), text);
    return count;
}

TEST(a_kill_at_any_step_of_a_move_or_a_removal_loses_no_level)
{
    const Command commands[] = {{DO_MOVE_LEVEL, .number = 1}, {DO_REMOVE_LEVEL}};
    for (int i = 0; i < MQ_COUNT(commands); i++) {
        for (int step = 1, steps = 0; step <= steps + 1; step++) {
            mq_arena arena = {0};
            const mq_file_ops *files = disk_with_two(&arena, FLAP("Two"));
            mq_faulty_files *faulty = mq_faulty_files_new(&arena, files);
            Driver *driver = driver_open(&faulty->ops, FOLDER);
            *faulty = (mq_faulty_files){faulty->ops, files, .fail_at = step, .crash = true,
                                        .error = MQ_IO_FULL};
            order(driver, commands[i]);
            steps = faulty->operations;
            driver->files = files;
            assert_int_equal(count_holding(driver, FOLDER, FLAP("Two")), 1);
            assert_true(count_holding(driver, FOLDER, FLAP("One")) +
                            count_holding(driver, DRIVER_HOME "/levels", FLAP("One")) >
                        0);
            driver_close(driver);
            mq_arena_free(&arena);
        }
    }
}

TEST(a_shared_level_starts_with_the_site_option_and_opens_by_paste)
{
    Driver *driver = driver_open(NULL, NULL);
    put_file(driver->files, DRIVER_HOME "/options.pinfo", MQ_STR("[options]\nsite = " DRIVER_SITE));
    choose(driver, "Wave");
    fill_in(driver, "seconds", 0, 0, "never");
    choose(driver, "Share");
    assert_int_equal(driver->shell->notices.dialog, DIALOG_NONE);
    fill_in(driver, "seconds", 0, 0, "9");
    choose(driver, "Share");
    assert_contains(driver->shell->panels.share.link, DRIVER_SITE "#open=");
    press(driver, 0, MQ_SCAN_ESCAPE);
    fill_in(driver, "seconds", 0, 0, "10");
    press(driver, MQ_MOD_CTRL, MQ_SCAN_V);
    click(driver, widget(driver, "Discard", 1));
    assert_contains(level_text(driver), "seconds = 9\n");
    driver_close(driver);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(levels_are_added_renamed_reordered_and_taken_out_with_none_lost),
        cmocka_unit_test(a_campaign_is_played_through_and_shared_with_the_unsaved_draft_in_it),
        cmocka_unit_test(problems_says_what_would_stop_the_campaign),
        cmocka_unit_test(a_kill_at_any_step_of_a_move_or_a_removal_loses_no_level),
        cmocka_unit_test(a_shared_level_starts_with_the_site_option_and_opens_by_paste));
}
