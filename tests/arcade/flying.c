#include "flying.h"

Booth *open_flap(const mq_file_ops *files, uint64_t entropy)
{
    return booth_open((BoothSetup){"flap", .platform = {.files = files, .seed = entropy}});
}

void fly(Booth *booth, int flaps)
{
    for (int i = 0; i < flaps; i++) {
        booth_press(booth, MQ_SCAN_SPACE);
        booth_wait(booth, 27);
    }
}

void lose(Booth *booth)
{
    for (int frame = 0; booth_head(booth)->phase != MQ_LOST; frame++) {
        assert_true(frame < 2000);
        booth_wait(booth, 1);
    }
}

mq_run_label *label(Booth *booth)
{
    return mq_run_label_of(mq_cabinet_run(booth->cabinet));
}

void drop_level(Booth *booth, const char *text)
{
    assert_true(
        mq_path_write(booth->files, "/my.pinfo", mq_str_from(text), &(mq_errors){&booth->arena}));
    mq_headless_send(booth->headless, (mq_device_event){MQ_ON_DROP, .text = "/my.pinfo"});
    booth_wait(booth, 4);
}

void put_file(const mq_file_ops *files, mq_arena *arena, const char *path, const char *text)
{
    mq_errors errors = {.arena = arena};
    assert_true(mq_path_make_folders(files, mq_str_copy(arena, mq_path_folder(mq_str_from(path))),
                                     &errors) &&
                mq_path_write(files, path, mq_str_from(text), &errors));
}

int count_files(Booth *booth, const char *folder, const char *ending)
{
    int count = 0;
    mq_entries entries = mq_path_list(booth->files, &booth->arena, folder);
    MQ_EACH (const mq_entry, entry, entries)
        count += mq_str_ends_with(mq_str_from(entry->name), ending);
    return count;
}
