#include "support/cabinet.h"

enum { SETTLING_FRAMES = 4 };

static void copy_folder(mq_arena *arena, const char *from, const mq_file_ops *disk, const char *to)
{
    mq_errors errors = {.arena = arena};
    require(mq_path_make_folders(disk, to, &errors));
    mq_entries entries = mq_path_list(mq_system_files(), arena, from);
    MQ_EACH (const mq_entry, entry, entries) {
        const char *source = mq_format(arena, "%s/%s", from, entry->name);
        const char *copy = mq_format(arena, "%s/%s", to, entry->name);
        mq_str bytes = {0};
        if (entry->info.kind == MQ_PATH_FOLDER)
            copy_folder(arena, source, disk, copy);
        else
            require(mq_path_read(mq_system_files(), arena, source, 1 << 26, &bytes, &errors) &&
                    mq_path_write(disk, copy, bytes, &errors));
    }
}

const mq_file_ops *cabinet_disk_from(mq_arena *arena, const char *folder)
{
    require(mq_path_inspect(mq_system_files(), folder).kind == MQ_PATH_FOLDER);
    const mq_file_ops *disk = mq_memory_files(arena);
    copy_folder(arena, folder, disk, CABINET_HOME);
    return disk;
}

TestCabinet *cabinet_open(CabinetSetup setup)
{
    TestCabinet *cabinet = calloc(1, sizeof *cabinet);
    require(cabinet);
    cabinet->program =
        (mq_program){"marquee", "Marquee", "test", mq_listed_games(), mq_embedded_packs()};
    if (setup.games.count)
        cabinet->program.games = setup.games;
    if (setup.packs.ids)
        cabinet->program.packs = setup.packs;
    if (setup.game)
        setup.options.game = mq_games_find(cabinet->program.games, mq_str_from(setup.game));
    if (!setup.options.home)
        setup.options.home = CABINET_HOME;
    cabinet->headless = mq_headless_new(&cabinet->arena, setup.platform);
    cabinet->files = mq_headless_platform(cabinet->headless)->files;
    cabinet->host = mq_cabinet_new(&cabinet->arena, &cabinet->program, setup.options);
    mq_app app = mq_cabinet_app(cabinet->host);
    require(mq_headless_start(cabinet->headless, mq_arena_copy(&cabinet->arena, &app, sizeof app)));
    cabinet_wait(cabinet, SETTLING_FRAMES);
    return cabinet;
}

void cabinet_close(TestCabinet *cabinet)
{
    mq_headless_stop(cabinet->headless);
    mq_arena_free(&cabinet->arena);
    free(cabinet);
}

mq_next cabinet_wait(TestCabinet *cabinet, int frames)
{
    return mq_headless_frames(cabinet->headless, frames);
}

void cabinet_press(TestCabinet *cabinet, mq_scancode key)
{
    mq_headless_press(cabinet->headless, key);
    cabinet_wait(cabinet, SETTLING_FRAMES);
}

void cabinet_press_pad(TestCabinet *cabinet, mq_pad_button button)
{
    mq_headless_press_pad(cabinet->headless, button);
    cabinet_wait(cabinet, SETTLING_FRAMES);
}

void cabinet_type(TestCabinet *cabinet, const char *text)
{
    mq_headless_type(cabinet->headless, text);
    cabinet_wait(cabinet, SETTLING_FRAMES);
}

static mq_rect locate(TestCabinet *cabinet, const char *id, int index)
{
    return mq_ui_locate(mq_cabinet_ui(cabinet->host), id, index);
}

bool cabinet_shows(TestCabinet *cabinet, const char *label)
{
    return locate(cabinet, label, 0).w > 0;
}

void cabinet_choose_nth(TestCabinet *cabinet, const char *id, int index)
{
    mq_rect box = locate(cabinet, id, index);
    if (box.w <= 0)
        fail_msg("the screen '%s' has no '%s'", mq_cabinet_screen(cabinet->host), id);
    mq_headless_click(cabinet->headless, mq_rect_centre(box).x, mq_rect_centre(box).y);
    cabinet_wait(cabinet, 2 * SETTLING_FRAMES);
}

void cabinet_choose(TestCabinet *cabinet, const char *label)
{
    cabinet_choose_nth(cabinet, label, 0);
}

const mq_head *cabinet_head(const TestCabinet *cabinet)
{
    const mq_run *run = mq_cabinet_run(cabinet->host);
    require(run);
    return mq_run_head(run);
}

void cabinet_keep_picture(TestCabinet *cabinet, const char *path)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_pixels pixels = mq_headless_picture(cabinet->headless);
    mq_image image = {
        pixels.width, pixels.height,
        mq_arena_copy(&arena, pixels.rgba, (size_t)pixels.width * (size_t)pixels.height * 4)};
    assert_true(mq_path_write(mq_system_files(), path, mq_image_encode(&arena, image), &errors));
    mq_arena_free(&arena);
}
