/* Opening and saving, and that no work is lost. */
#include "driver.h"

#include "marquee/base/record.h"

#include "marquee/platform/faulty_files.h"

#define PATH "/work/mine.pinfo"
#define ORIGINAL "# Mine\n[level]\ngame = wave\nseconds = 30 # short\n"
#define CHANGED "# Mine\n[level]\ngame = wave\nseconds = 45 # short\n"

static const mq_file_ops *disk_with(mq_arena *arena, mq_str bytes)
{
    const mq_file_ops *files = mq_memory_files(arena);
    put_file(files, PATH, bytes);
    return files;
}

static int lines_that_differ(mq_str a, mq_str b)
{
    int count = 0;
    while (a.size || b.size)
        count += !mq_str_equal(mq_str_cut(&a, '\n'), mq_str_cut(&b, '\n'));
    return count;
}

static void check_built_in(Driver *driver, const char *name, mq_str bytes)
{
    order(driver, (Command){DO_OPEN_COPY, .text = name});
    assert_int_equal(driver->bench->preview.latest->level.error_total, 0);
    order(driver, (Command){DO_SAVE_AS, .text = PATH});
    assert_true(mq_str_equal(get_file(driver, PATH), bytes));

    const Item *last = &driver->draft->now.items.items[driver->draft->now.items.count - 1];
    last = last->block ? last : driver->draft->now.items.items;
    const mq_assignment *entry = &last->block->entries.items[last->block->entries.count - 1];
    draft_select(driver->draft, (int)(last - driver->draft->now.items.items));
    set_cell(driver->draft, &driver->arena, (Cell){mq_key_find(last->section->keys, entry->key)},
             "7.25");
    order(driver, (Command){DO_SAVE_AS, .text = PATH});
    assert_int_equal(lines_that_differ(get_file(driver, PATH), bytes), 1);
}

TEST(every_built_in_level_saves_back_byte_for_byte_and_one_value_changes_one_line)
{
    Driver *driver = driver_open(NULL, NULL);
    mq_files files = mq_library_files(driver->shell->services.library);
    MQ_EACH (const mq_game, game, mq_listed_games()) {
        mq_campaigns campaigns = mq_campaigns_of(&driver->arena, game->rules);
        MQ_EACH (const mq_campaign, campaign, campaigns) {
            int count =
                mq_campaign_count_levels(&driver->arena, game->rules, campaign->name, &files);
            assert_true(count > 0);
            for (int level = game->rules->first_level; count-- > 0; level++) {
                const char *name =
                    mq_campaign_level_file(&driver->arena, game->rules, campaign->name, level);
                mq_file file;
                require(files.read(files.self, &driver->arena, name, &file,
                                   &(mq_errors){.arena = &driver->arena}));
                check_built_in(driver, name, file.bytes);
            }
        }
    }
    driver_close(driver);
}

TEST(a_hand_written_file_keeps_its_encoding_and_its_bad_lines)
{
    static const char text[] =
        "; Caf\xC3\xA9\r[LEVEL]\rGame : Wave\rwhat is this\rseconds=30\r[oops]\rx=1";
    static const char edited[] =
        "; Caf\xC3\xA9\r[LEVEL]\rGame : Wave\rwhat is this\rseconds=45\r[oops]\rx=1";
    const mq_encoding encodings[] = {{MQ_UTF8, true}, {MQ_UTF16_BE, true}, {MQ_WINDOWS_1252}};
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(encodings); i++) {
        mq_str bytes = mq_text_encode(&arena, MQ_STR(text), encodings[i]);
        Driver *driver = driver_open(disk_with(&arena, bytes), PATH);
        press(driver, MQ_MOD_CTRL, MQ_SCAN_S);
        assert_true(mq_str_equal(get_file(driver, PATH), bytes));
        fill_in(driver, "seconds", 0, 0, "45");
        press(driver, MQ_MOD_CTRL, MQ_SCAN_S);
        assert_true(mq_str_equal(get_file(driver, PATH),
                                 mq_text_encode(&arena, MQ_STR(edited), encodings[i])));
        driver_close(driver);
    }
    mq_arena_free(&arena);
}

TEST(closing_asks_first_even_with_a_field_half_typed)
{
    mq_arena arena = {0};
    Driver *driver = driver_open(disk_with(&arena, MQ_STR(ORIGINAL)), PATH);
    choose(driver, "seconds");
    press(driver, MQ_MOD_CTRL, MQ_SCAN_A);
    type(driver, "45");
    send(driver, (mq_device_event){MQ_ON_QUIT});
    settle(driver);
    assert_int_equal(driver->shell->notices.dialog, DIALOG_UNSAVED);
    press(driver, 0, MQ_SCAN_ESCAPE);
    assert_string_equal(get_file(driver, PATH).data, ORIGINAL);
    press(driver, MQ_MOD_CTRL, MQ_SCAN_Q);
    press(driver, 0, MQ_SCAN_ENTER);
    assert_int_equal(driver->next.kind, MQ_NEXT_DONE);
    assert_string_equal(get_file(driver, PATH).data, CHANGED);
    const mq_file_ops *files = driver->files;
    driver_close(driver);

    driver = driver_open(files, NULL);
    assert_int_equal(driver->shell->notices.dialog, DIALOG_NONE);
    choose(driver, "recent");
    assert_string_equal(level_text(driver), CHANGED);
    driver_close(driver);
    mq_arena_free(&arena);
}

static void expect_recovery(const mq_file_ops *files, const char *text)
{
    Driver *driver = driver_open(files, NULL);
    assert_int_equal(driver->shell->notices.dialog, DIALOG_RECOVER);
    order(driver, (Command){DO_RECOVER});
    assert_string_equal(level_text(driver), text);
    order(driver, (Command){DO_SAVE});
    assert_string_equal(get_file(driver, PATH).data, text);
    driver_close(driver);
}

TEST(a_newer_releases_autosave_is_named_and_its_recent_list_is_kept)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_disk *disk = mq_disk_open(&arena, mq_memory_files(&arena), "/home");
    mq_buffer draft = {.arena = &arena};
    mq_record_put_u64(&draft, "version", 2);
    mq_str recent = MQ_STR("[recent]\nversion = 2\n");
    require(mq_disk_write(disk, autosave_blob(&arena, 7), mq_buffer_str(&draft), &errors) &&
            mq_disk_write(disk, "editor/recent.pinfo", recent, &errors));
    assert_false(autosave_find(disk, &arena, "", &(Autosave){0}, &errors));
    assert_contains(mq_errors_text(&arena, &errors), "7.mqdraft: this autosave is from a newer");
    recent_add(disk, &arena, PATH);
    require(mq_disk_read(disk, &arena, "editor/recent.pinfo", 100, &recent, &errors));
    assert_contains(recent.data, "version = 2");
    mq_arena_free(&arena);
}

TEST(work_is_offered_again_after_a_kill_or_a_signal)
{
    mq_arena arena = {0};
    for (int is_signal = 0; is_signal < 2; is_signal++) {
        const mq_file_ops *files = disk_with(&arena, MQ_STR(ORIGINAL));
        Driver *driver = driver_open(files, PATH);
        fill_in(driver, "seconds", 0, 0, "45");
        settle(driver);
        if (is_signal)
            send(driver, (mq_device_event){MQ_ON_QUIT, .forced = true});
        else
            wait_seconds(driver, 1);
        assert_string_equal(get_file(driver, PATH).data, ORIGINAL);
        driver_close(driver);
        expect_recovery(files, CHANGED);
    }
    mq_arena_free(&arena);
}

TEST(a_kill_at_any_step_of_a_save_leaves_the_new_file_or_the_old_with_an_autosave)
{
    int recoveries = 0;
    for (int step = 1, steps = 0; step <= steps + 1; step++) {
        mq_arena arena = {0};
        const mq_file_ops *files = disk_with(&arena, MQ_STR(ORIGINAL));
        mq_faulty_files *faulty = mq_faulty_files_new(&arena, files);
        Driver *driver = driver_open(&faulty->ops, PATH);
        set_cell(driver->draft, &driver->arena,
                 (Cell){mq_schema_find_key(driver->draft->schema, "seconds")}, "45");
        autosave_now(&driver->shell->filing.saver, &driver->shell->services,
                     &driver->bench->document);
        *faulty = (mq_faulty_files){faulty->ops, files, .fail_at = step, .crash = true,
                                    .error = MQ_IO_FULL};
        order(driver, (Command){DO_SAVE});
        steps = faulty->operations;
        bool was_told = driver->shell->notices.alert_title[0];
        driver->files = files;
        bool is_saved = mq_str_is(get_file(driver, PATH), CHANGED);
        assert_true(is_saved || (was_told && mq_str_is(get_file(driver, PATH), ORIGINAL)));
        driver_close(driver);
        if (!is_saved)
            expect_recovery(files, CHANGED);
        recoveries += !is_saved;
        mq_arena_free(&arena);
    }
    assert_true(recoveries >= 3);
}

TEST(a_change_from_outside_is_read_or_asked_about_and_can_be_undone)
{
    mq_arena arena = {0};
    Driver *driver = driver_open(disk_with(&arena, MQ_STR(ORIGINAL)), PATH);
    put_file(driver->files, PATH, MQ_STR(ORIGINAL "name = Theirs\n"));
    wait_seconds(driver, 1);
    assert_contains(level_text(driver), "Theirs");
    assert_false(document_is_unsaved(&driver->bench->document));

    fill_in(driver, "name", 0, 0, "Ours");
    put_file(driver->files, PATH, MQ_STR(CHANGED));
    press(driver, MQ_MOD_CTRL, MQ_SCAN_S);
    assert_string_equal(get_file(driver, PATH).data, CHANGED);
    choose(driver, "Read theirs");
    assert_string_equal(level_text(driver), CHANGED);
    press(driver, MQ_MOD_CTRL, MQ_SCAN_Z);
    assert_contains(level_text(driver), "Ours");
    driver_close(driver);
    mq_arena_free(&arena);
}

TEST(save_as_suggests_a_safe_name_in_the_levels_folder_and_asks_before_replacing)
{
    Driver *driver = driver_open(NULL, NULL);
    put_file(driver->files, DRIVER_HOME "/levels/my-level-s.pinfo", MQ_STR(ORIGINAL));
    order(driver, (Command){DO_NEW, .text = "wave"});
    fill_in(driver, "name", 0, 0, "../My Level # %s");
    press(driver, MQ_MOD_CTRL, MQ_SCAN_S);
    press(driver, 0, MQ_SCAN_ENTER);
    assert_string_equal(get_file(driver, DRIVER_HOME "/levels/my-level-s.pinfo").data, ORIGINAL);
    choose(driver, "Replace");
    assert_contains(get_file(driver, DRIVER_HOME "/levels/my-level-s.pinfo").data,
                    "name = \"../My Level # %s\"");
    driver_close(driver);
}

TEST(a_folder_is_listed_by_number_and_in_any_letter_case)
{
    const char *const names[] = {"apple.pinfo", "Maze 2.PINFO", "maze 10.pinfo", "Zoo.Pinfo"};
    Driver *driver = driver_open(NULL, NULL);
    for (int i = 0; i < MQ_COUNT(names); i++)
        put_file(driver->files, mq_format(&driver->arena, DRIVER_HOME "/levels/%s", names[i]),
                 MQ_STR(ORIGINAL));
    press(driver, MQ_MOD_CTRL, MQ_SCAN_O);
    const FileList *list = &driver->shell->panels.files.list;
    assert_int_equal(list->count, MQ_COUNT(names));
    for (int i = 0; i < MQ_COUNT(names); i++)
        assert_string_equal(list->labels[i], names[i]);
    driver_close(driver);
}

TEST(a_dropped_file_opens_or_is_refused_with_the_level_kept)
{
    mq_arena arena = {0};
    Driver *driver = driver_open(disk_with(&arena, MQ_STR(CHANGED)), PATH);
    put_file(driver->files, "/b.pinfo", MQ_STR(ORIGINAL));
    send(driver, (mq_device_event){MQ_ON_DROP, .text = "/b.pinfo"});
    put_file(driver->files, "/a.png", MQ_STR("\x89PNG\0\0\0"));
    put_file(driver->files, "/a.txt", MQ_STR("Dear diary"));
    put_file(driver->files, "/c.pinfo",
             MQ_STR("[level]\ngame = bricks\nname = Wall\n[brick]\nat = (1, 2)\n"));
    const char *const refused[][2] = {{"/c.pinfo", "a level of 'bricks'"},
                                      {"/a.png", "not a text file"},
                                      {"/a.txt", "not a level"},
                                      {"/none", "/none"}};
    for (int i = 0; i < MQ_COUNT(refused); i++) {
        send(driver, (mq_device_event){MQ_ON_DROP, .text = refused[i][0]});
        assert_contains(driver->shell->notices.alert_text, refused[i][1]);
        choose(driver, "OK");
        assert_string_equal(level_text(driver), ORIGINAL);
    }
    driver_close(driver);
    mq_arena_free(&arena);
}

TEST(an_obstacle_added_to_the_games_data_joins_the_palette)
{
    mq_arena arena = {0};
    Driver *driver = driver_open(disk_with(&arena, MQ_STR(ORIGINAL)), PATH);
    mq_files files = mq_library_files(driver->shell->services.library);
    mq_file old;
    require(files.read(files.self, &arena, "wave/obstacles.pinfo", &old,
                       &(mq_errors){.arena = &arena}));
    wait_seconds(driver, 1);
    put_file(driver->files, DRIVER_DATA "/wave/obstacles.pinfo",
             mq_str_from(mq_format(&arena, "%.*s[obstacle]\nid = slab\nsize = 300, 80\n",
                                   MQ_STR_ARGS(old.bytes))));
    for (int i = 0; i < 3; i++)
        wait_seconds(driver, 1);
    drag(driver, widget(driver, "slab", 0), at(driver, 512, 128));
    assert_contains(level_text(driver), "id = slab\nat = (512, 128)");
    assert_true(preview_figure(&driver->bench->preview, driver->draft, &driver->arena, 1).size.x ==
                300);
    driver_close(driver);
    mq_arena_free(&arena);
}

/* The bar shows the game's icon, and a frame may not be presented with a texture that has gone. */
TEST(a_picture_that_is_on_screen_can_be_replaced_and_removed)
{
    Driver *driver = driver_open(NULL, NULL);
    order(driver, (Command){DO_NEW, .text = "wave"});
    uint8_t white[] = {255, 255, 255, 255};
    put_file(driver->files, DRIVER_DATA "/wave/icon.png",
             mq_image_encode(&driver->arena, (mq_image){1, 1, white}));
    for (int i = 0; i < 8; i++)
        wait_seconds(driver, 1);
    int with_picture = mq_headless_inspect(driver->headless)->textures;
    driver->files->remove(driver->files->self, DRIVER_DATA "/wave/icon.png");
    for (int i = 0; i < 8; i++)
        wait_seconds(driver, 1);
    assert_int_equal(mq_headless_inspect(driver->headless)->textures, with_picture - 1);
    driver_close(driver);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(
                  every_built_in_level_saves_back_byte_for_byte_and_one_value_changes_one_line),
              cmocka_unit_test(a_hand_written_file_keeps_its_encoding_and_its_bad_lines),
              cmocka_unit_test(closing_asks_first_even_with_a_field_half_typed),
              cmocka_unit_test(a_newer_releases_autosave_is_named_and_its_recent_list_is_kept),
              cmocka_unit_test(work_is_offered_again_after_a_kill_or_a_signal),
              cmocka_unit_test(
                  a_kill_at_any_step_of_a_save_leaves_the_new_file_or_the_old_with_an_autosave),
              cmocka_unit_test(a_change_from_outside_is_read_or_asked_about_and_can_be_undone),
              cmocka_unit_test(
                  save_as_suggests_a_safe_name_in_the_levels_folder_and_asks_before_replacing),
              cmocka_unit_test(a_folder_is_listed_by_number_and_in_any_letter_case),
              cmocka_unit_test(a_dropped_file_opens_or_is_refused_with_the_level_kept),
              cmocka_unit_test(a_picture_that_is_on_screen_can_be_replaced_and_removed),
              cmocka_unit_test(an_obstacle_added_to_the_games_data_joins_the_palette));
}
