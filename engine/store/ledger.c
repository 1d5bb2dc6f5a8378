#include "ledger.h"

#include "marquee/base/number.h"

#include <string.h>

const mq_key mq_ledger_keys[] = {
    {"version", MQ_KEY_INT(LedgerHead, version), .min = 1, .max = STORE_VERSION},
    {0},
};

typedef struct Reading {
    Ledger *ledger;
    mq_errors causes;
} Reading;

static mq_blob_verdict parse(void *context, const char *path, mq_str bytes)
{
    Reading *reading = context;
    Ledger *ledger = reading->ledger;
    mq_file file = {path, bytes};
    const char *written = mq_pinfo_peek(reading->causes.arena, file, "file", "version");
    double version = 0;
    if (mq_parse_real(mq_str_from(written), &version) && version > STORE_VERSION) {
        mq_fail(&reading->causes, path, "the file is from a newer release");
        return MQ_BLOB_REFUSED;
    }
    file.bytes.data = mq_str_copy(&ledger->arena, bytes);
    ledger->data =
        mq_pinfo_load(&ledger->arena, file, ledger->schema, (mq_load_options){0}, &reading->causes);
    return ledger->data ? MQ_BLOB_GOOD : MQ_BLOB_DAMAGED;
}

void *mq_ledger_read(Store *store, Ledger *ledger, const mq_schema *schema, const char *name)
{
    uint64_t stamp = mq_disk_stamp(store->disk, name);
    if (ledger->data && stamp == ledger->stamp && strcmp(ledger->name, name) == 0)
        return ledger->data;

    mq_ledger_forget(ledger);
    mq_str_store(ledger->name, sizeof ledger->name, mq_str_from(name));
    ledger->schema = schema;
    Reading reading = {ledger, {.arena = store->scratch}};
    mq_disk_outcome outcome = mq_store_load(
        store, name, (mq_blob_reader){MQ_MAX_PINFO_BYTES, parse, &reading}, &reading.causes);
    ledger->untouchable = outcome == MQ_DISK_REFUSED || outcome == MQ_DISK_UNREADABLE;
    /* Only what was seen before the read is known to be no newer than the data. An unreadable file
     * gets a stamp that never matches, so that it is tried again. */
    ledger->stamp = outcome == MQ_DISK_UNREADABLE ? ~stamp : stamp;
    if (!ledger->data)
        ledger->data =
            mq_pinfo_load(&ledger->arena, (mq_file){name, MQ_STR("[file]\nversion = 1\n")}, schema,
                          (mq_load_options){0}, &reading.causes);
    return ledger->data;
}

mq_str mq_ledger_written(Store *store, Ledger *ledger)
{
    mq_buffer text = {.arena = store->scratch};
    ((LedgerHead *)ledger->data)->version = STORE_VERSION;
    mq_pinfo_write(&text, ledger->schema, ledger->data);
    return mq_buffer_str(&text);
}

bool mq_ledger_write(Store *store, Ledger *ledger)
{
    if (ledger->untouchable)
        return mq_store_fail(
            store,
            mq_format(store->scratch, "%s cannot be read, so it is left as it is", ledger->name));
    if (!mq_store_write(store, ledger->name, mq_ledger_written(store, ledger)))
        return false;
    ledger->stamp = mq_disk_stamp(store->disk, ledger->name);
    return true;
}

void mq_ledger_forget(Ledger *ledger)
{
    mq_arena_clear(&ledger->arena);
    ledger->data = NULL;
}

const char *mq_ledger_text(Ledger *ledger, const char *text)
{
    return mq_str_copy(&ledger->arena, mq_str_from(text));
}

void *mq_ledger_grow(Ledger *ledger, void *items, int *count, size_t item_size)
{
    size_t size = (size_t)*count * item_size;
    char *grown = mq_arena_grow(&ledger->arena, items, size, size + item_size);
    memset(grown + size, 0, item_size);
    ++*count;
    return grown;
}
