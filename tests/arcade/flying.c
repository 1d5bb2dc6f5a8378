#include "flying.h"

TestCabinet *open_flap(const mq_file_ops *files, uint64_t entropy)
{
    return cabinet_open((CabinetSetup){"flap", .platform = {.files = files, .seed = entropy}});
}

void fly(TestCabinet *cabinet, int flaps)
{
    for (int i = 0; i < flaps; i++) {
        cabinet_press(cabinet, MQ_SCAN_SPACE);
        cabinet_wait(cabinet, 27);
    }
}

void lose(TestCabinet *cabinet)
{
    for (int frame = 0; cabinet_head(cabinet)->phase != MQ_LOST; frame++) {
        assert_true(frame < 2000);
        cabinet_wait(cabinet, 1);
    }
}

mq_run_label *label(TestCabinet *cabinet)
{
    return mq_run_label_of(mq_cabinet_run(cabinet->host));
}

void drop_level(TestCabinet *cabinet, const char *text)
{
    assert_true(mq_path_write(cabinet->files, "/my.pinfo", mq_str_from(text),
                              &(mq_errors){&cabinet->arena}));
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_DROP, .text = "/my.pinfo"});
    cabinet_wait(cabinet, 4);
}

void put_file(const mq_file_ops *files, mq_arena *arena, const char *path, const char *text)
{
    mq_errors errors = {.arena = arena};
    assert_true(mq_path_make_folders(files, mq_str_copy(arena, mq_path_folder(mq_str_from(path))),
                                     &errors) &&
                mq_path_write(files, path, mq_str_from(text), &errors));
}

int count_files(TestCabinet *cabinet, const char *folder, const char *ending)
{
    int count = 0;
    mq_entries entries = mq_path_list(cabinet->files, &cabinet->arena, folder);
    MQ_EACH (const mq_entry, entry, entries)
        count += mq_str_ends_with(mq_str_from(entry->name), ending);
    return count;
}
