#include "store.h"

#include "marquee/base/hash.h"
#include "marquee/run/run_file.h"

#include <inttypes.h>

void mq_store_open(Store *store, mq_arena *arena, mq_arena *scratch, const mq_file_ops *files,
                   const char *home)
{
    *store = (Store){.files = files,
                     .home = home,
                     .disk = mq_disk_open(arena, files, home),
                     .scratch = scratch,
                     .player.id = GUEST_ID};
    mq_disk_lend_scratch(store->disk, scratch);
}

void mq_store_close(Store *store)
{
    mq_arena_free(&store->options.arena);
    mq_arena_free(&store->profile.arena);
    mq_arena_free(&store->scores.arena);
    mq_arena_free(&store->accounts.arena);
}

bool mq_store_fail(Store *store, const char *cause)
{
    mq_str_store(store->failure, sizeof store->failure, mq_str_from(cause));
    store->failures++;
    return false;
}

static bool note_failure(Store *store, const mq_errors *errors)
{
    return mq_store_fail(store, errors->count ? errors->items[0].message : "the write failed");
}

void mq_store_lock(Store *store)
{
    mq_errors errors = {.arena = store->scratch};
    if (store->locks++ == 0 && !(store->locked = mq_disk_lock(store->disk, &errors)))
        note_failure(store, &errors);
}

void mq_store_unlock(Store *store)
{
    if (--store->locks == 0 && store->locked)
        mq_disk_unlock(store->disk);
}

bool mq_store_write(Store *store, const char *name, mq_str bytes)
{
    mq_errors errors = {.arena = store->scratch};
    mq_store_lock(store);
    bool written = store->locked && (mq_disk_write(store->disk, name, bytes, &errors) ||
                                     note_failure(store, &errors));
    mq_store_unlock(store);
    return written;
}

void mq_store_remove(Store *store, const char *name)
{
    mq_errors errors = {.arena = store->scratch};
    if (!mq_disk_remove(store->disk, name, &errors))
        note_failure(store, &errors);
}

bool mq_store_read(Store *store, const char *name, mq_str *bytes)
{
    return mq_disk_read(store->disk, store->scratch, name, MQ_MAX_RUN_FILE_BYTES, bytes,
                        &(mq_errors){.arena = store->scratch});
}

void mq_store_tell_once(Store *store, const char *text)
{
    uint64_t hash = mq_hash(mq_str_from(text), 0);
    for (int i = 0; i < MQ_COUNT(store->told); i++)
        if (store->told[i] == hash)
            return;
    store->told[store->told_count++ % MQ_COUNT(store->told)] = hash;
    const char *all =
        mq_format(store->scratch, "%s%s%s", store->damage, store->damage[0] ? "\n" : "", text);
    mq_str_store(store->damage, sizeof store->damage, mq_str_from(all));
}

mq_disk_outcome mq_store_load(Store *store, const char *name, mq_blob_reader reader,
                              mq_errors *causes)
{
    mq_errors errors = {.arena = store->scratch};
    mq_disk_outcome outcome = mq_disk_load(store->disk, store->scratch, name, reader, &errors);
    if (errors.count)
        mq_store_tell_once(store, mq_error_text(store->scratch, &errors.items[0]));
    else if (outcome == MQ_DISK_REFUSED && causes->count)
        mq_store_tell_once(store, mq_format(store->scratch, "%s. It is left as it is.",
                                            mq_error_text(store->scratch, &causes->items[0])));
    return outcome;
}

const char *mq_hex_id(mq_arena *arena, uint64_t id)
{
    return mq_format(arena, "%016" PRIx64, id);
}
