#include "support/booth.h"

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

const mq_file_ops *booth_disk_from(mq_arena *arena, const char *folder)
{
    require(mq_path_inspect(mq_system_files(), folder).kind == MQ_PATH_FOLDER);
    const mq_file_ops *disk = mq_memory_files(arena);
    copy_folder(arena, folder, disk, BOOTH_HOME);
    return disk;
}

Booth *booth_open(BoothSetup setup)
{
    Booth *booth = calloc(1, sizeof *booth);
    require(booth);
    booth->program =
        (mq_program){"marquee", "Marquee", "test", mq_listed_games(), mq_embedded_packs()};
    if (setup.games.count)
        booth->program.games = setup.games;
    if (setup.packs.ids)
        booth->program.packs = setup.packs;
    if (setup.game)
        setup.options.game = mq_games_find(booth->program.games, mq_str_from(setup.game));
    if (!setup.options.home)
        setup.options.home = BOOTH_HOME;
    booth->headless = mq_headless_new(&booth->arena, setup.platform);
    booth->files = mq_headless_platform(booth->headless)->files;
    booth->cabinet = mq_cabinet_new(&booth->arena, &booth->program, setup.options);
    mq_app app = mq_cabinet_app(booth->cabinet);
    require(mq_headless_start(booth->headless, mq_arena_copy(&booth->arena, &app, sizeof app)));
    booth_wait(booth, SETTLING_FRAMES);
    return booth;
}

void booth_close(Booth *booth)
{
    mq_headless_stop(booth->headless);
    mq_arena_free(&booth->arena);
    free(booth);
}

mq_next booth_wait(Booth *booth, int frames)
{
    return mq_headless_frames(booth->headless, frames);
}

void booth_press(Booth *booth, mq_scancode key)
{
    mq_headless_press(booth->headless, key);
    booth_wait(booth, SETTLING_FRAMES);
}

void booth_press_pad(Booth *booth, mq_pad_button button)
{
    mq_headless_press_pad(booth->headless, button);
    booth_wait(booth, SETTLING_FRAMES);
}

void booth_type(Booth *booth, const char *text)
{
    mq_headless_type(booth->headless, text);
    booth_wait(booth, SETTLING_FRAMES);
}

static mq_rect locate(Booth *booth, const char *id, int index)
{
    return mq_ui_locate(mq_cabinet_ui(booth->cabinet), id, index);
}

bool booth_shows(Booth *booth, const char *label)
{
    return locate(booth, label, 0).w > 0;
}

void booth_choose_nth(Booth *booth, const char *id, int index)
{
    mq_rect box = locate(booth, id, index);
    if (box.w <= 0)
        fail_msg("the screen '%s' has no '%s'", mq_cabinet_screen(booth->cabinet), id);
    mq_headless_click(booth->headless, mq_rect_centre(box).x, mq_rect_centre(box).y);
    booth_wait(booth, 2 * SETTLING_FRAMES);
}

void booth_choose(Booth *booth, const char *label)
{
    booth_choose_nth(booth, label, 0);
}

const mq_head *booth_head(const Booth *booth)
{
    const mq_run *run = mq_cabinet_run(booth->cabinet);
    require(run);
    return mq_run_head(run);
}

void booth_keep_picture(Booth *booth, const char *path)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_pixels pixels = mq_headless_picture(booth->headless);
    mq_image image = {
        pixels.width, pixels.height,
        mq_arena_copy(&arena, pixels.rgba, (size_t)pixels.width * (size_t)pixels.height * 4)};
    assert_true(mq_path_write(mq_system_files(), path, mq_image_encode(&arena, image), &errors));
    mq_arena_free(&arena);
}
