#include "copy.h"

const mq_date today = {.year = 2030, .month = 1, .day = 2};

Store *open_copy(Copy *copy, const mq_file_ops *files)
{
    *copy = (Copy){0};
    mq_store_open(&copy->store, &copy->arena, &copy->scratch, files, "/home");
    mq_store_recall_player(&copy->store);
    mq_store_recover(&copy->store, &toy_rules, today);
    return &copy->store;
}

void close_copy(Copy *copy)
{
    mq_store_close(&copy->store);
    mq_arena_free(&copy->arena);
    mq_arena_free(&copy->scratch);
}

Settlement finish_run(Store *store, uint64_t id, int points, unsigned aids)
{
    mq_run *run = toy_start(&toy_rules, (mq_run_label){id, id, aids, (int64_t)id});
    mq_str_store(mq_run_label_of(run)->player, NAME_BYTES, mq_str_from(store->player.name));
    mq_str_store(mq_run_label_of(run)->profile, ID_BYTES, mq_str_from(store->player.id));
    toy_finish(run, points);
    Settlement settlement = mq_store_settle(store, run, today);
    mq_run_free(run);
    return settlement;
}

int coins(Store *store)
{
    mq_store_fresh_profile(store);
    return mq_store_progress(store, "toy", "coins");
}

int count_saves(Store *store)
{
    return mq_store_saves(store, "toy", store->scratch).count;
}

mq_run *load_save(Store *store, const mq_rules *rules)
{
    StoredSaves saves = mq_store_saves(store, "toy", store->scratch);
    return saves.count ? mq_store_load_save(store, rules, saves.items[0].folder,
                                            &(mq_errors){store->scratch})
                       : NULL;
}

mq_str read_blob(Store *store, const char *name)
{
    mq_str bytes = {0};
    require(mq_disk_read(store->disk, store->scratch, name, 1 << 20, &bytes,
                         &(mq_errors){store->scratch}));
    return bytes;
}

void overwrite_blob(Store *store, const char *name, mq_str bytes)
{
    const char *path = mq_disk_path(store->disk, store->scratch, name);
    assert_int_equal(store->files->write(store->files->self, path, bytes), MQ_IO_OK);
}
