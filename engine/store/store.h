/* The store: the folder that holds everything that players keep. docs/formats.md has its layout,
 * and each kind of file in it has a header beside this one.
 *
 * Every change is read, merged and written under the folder's lock, so two running copies lose
 * nothing of each other's. When a write fails, the change lasts in memory and a notice says so. */
#ifndef MARQUEE_STORE_STORE_H
#define MARQUEE_STORE_STORE_H

#include "marquee/content/schema.h"
#include "marquee/platform/disk.h"

enum { NAME_CHARACTERS = 24, NAME_BYTES = 4 * NAME_CHARACTERS + 1, ID_BYTES = 17 };
#define GUEST_ID "guest"

/* A guest's name is empty. */
typedef struct Player {
    char id[ID_BYTES], name[NAME_BYTES];
} Player;

/* A .pinfo file as it was last read: see ledger.h. */
typedef struct Ledger {
    char name[96];
    const mq_schema *schema;
    mq_arena arena;
    void *data; /* the schema's struct; reading it again moves it */
    uint64_t stamp;
    bool untouchable; /* it is from a newer release, or cannot be read */
} Ledger;

typedef struct LastSave {
    char folder[96];
    uint64_t run, stamp;
} LastSave;

typedef struct Store {
    const mq_file_ops *files;
    const char *home;
    mq_disk *disk;
    mq_arena *scratch; /* emptied by its owner, between frames */
    int locks;         /* asked for; `locked` is false if the outermost failed */
    bool locked;
    Player player; /* whose profile and saves are in use */
    Ledger options, profile, scores, accounts;
    LastSave last_save; /* that this copy wrote */

    /* For the player, until taken: a file that is damaged or newer, and a write that failed. */
    char damage[1024], failure[256];
    int failures; /* of writes, so far */
    uint64_t told[32];
    int told_count;
} Store;

/* Touches nothing, and starts as the guest. */
void mq_store_open(Store *store, mq_arena *arena, mq_arena *scratch, const mq_file_ops *files,
                   const char *home);
void mq_store_close(Store *store);
/* These nest. If the lock cannot be had, the writes inside fail and say why. */
void mq_store_lock(Store *store);
void mq_store_unlock(Store *store);
bool mq_store_write(Store *store, const char *name, mq_str bytes);
/* Notes that something could not be stored, and returns false. */
bool mq_store_fail(Store *store, const char *cause);
/* Adds to `damage`, unless the player has been told of that already. */
void mq_store_tell_once(Store *store, const char *text);
void mq_store_remove(Store *store, const char *name);
/* A blob's bytes as they are, in the scratch arena. False if it is missing or cannot be read. */
bool mq_store_read(Store *store, const char *name, mq_str *bytes);
/* mq_disk_load(), which tells the player of any trouble, once. `causes` is what the reader's parse
 * adds its errors to. */
mq_disk_outcome mq_store_load(Store *store, const char *name, mq_blob_reader reader,
                              mq_errors *causes);

/* A run's or a profile's id as it is written. */
const char *mq_hex_id(mq_arena *arena, uint64_t id);

#endif
