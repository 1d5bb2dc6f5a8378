/* The store: everything that players keep, under one folder. docs/formats.md has the layout.
 *
 * Every change is read, merged and written under the folder's lock, so two running copies lose
 * nothing of each other's. When a write fails, the change lasts in memory and a notice says so. */
#ifndef MARQUEE_CABINET_STORE_H
#define MARQUEE_CABINET_STORE_H

#include "marquee/platform/disk.h"
#include "marquee/platform/platform.h"
#include "marquee/store/files.h"

enum {
    STORE_VERSION = 1,
    NAME_CHARACTERS = 24,
    NAME_BYTES = 4 * NAME_CHARACTERS + 1,
    ID_BYTES = 17,
    TABLE_PLACES = 10,
    RECENT_REPLAYS = 20,
};
#define GUEST_ID "guest"

/* ---- ledger.c: one .pinfo file of the store ---- */

typedef struct Store Store;

/* Each ledger's struct starts with this. */
typedef struct LedgerHead {
    int version;
} LedgerHead;

typedef struct Ledger {
    char name[96];
    const mq_schema *schema;
    mq_arena arena;
    void *data; /* the schema's struct; reading it again moves it */
    uint64_t stamp;
    bool untouchable; /* it is from a newer release, or cannot be read */
} Ledger;

extern const mq_key mq_ledger_keys[]; /* of the [file] section */

/* Points the ledger at a file, unless it is there already, and reads that if it has changed. */
void *mq_ledger_read(Store *store, Ledger *ledger, const mq_schema *schema, const char *name);
bool mq_ledger_write(Store *store, Ledger *ledger);
/* Drops what was changed in memory. */
void mq_ledger_forget(Ledger *ledger);
const char *mq_ledger_text(Ledger *ledger, const char *text);
void *mq_ledger_grow(Ledger *ledger, void *items, int *count, size_t item_size);
/* Adds a zeroed item to one of the ledger's lists, and returns it. */
#define LEDGER_ADD(ledger, list)                                                               \
    ((list).items = mq_ledger_grow(ledger, (list).items, &(list).count, sizeof *(list).items), \
     &(list).items[(list).count - 1])

/* ---- store.c ---- */

struct Store {
    const mq_file_ops *files;
    mq_disk *disk;
    mq_arena *scratch; /* emptied by its owner, between frames */
    int locks;         /* asked for; `locked` is false if the outermost failed */
    bool locked;
    Ledger options, profile, scores;
    char profile_id[ID_BYTES];
    uint64_t save_stamp, saved_run; /* of the save that this copy wrote last */

    /* For the player, until taken: a file that is damaged or newer, and a write that failed. */
    char damage[1024], failure[256];
    int failures; /* of writes, so far */
    uint64_t told[32];
    int told_count;
};

void mq_store_open(Store *store, mq_arena *arena, mq_arena *scratch, const mq_file_ops *files,
                   const char *home);
void mq_store_close(Store *store);
/* These nest. If the lock cannot be had, the writes inside fail and say why. */
void mq_store_lock(Store *store);
void mq_store_unlock(Store *store);
bool mq_store_write(Store *store, const char *name, mq_str bytes);
/* Notes that something could not be stored, and returns false. */
bool mq_store_fail(Store *store, const char *cause);
void mq_store_remove(Store *store, const char *name);
/* mq_disk_load(), which tells the player of any trouble, once. `causes` is what the reader's parse
 * adds its errors to. */
mq_disk_outcome mq_store_load(Store *store, const char *name, mq_blob_reader reader,
                              mq_errors *causes);

/* ---- options.c ---- */

/* A game's own value under a key: a control's bindings, or a setting. */
typedef struct Choice {
    const char *game, *key, *value;
} Choice;

typedef struct Preferences {
    int master, music, effects, speed; /* percent */
    bool fullscreen, vsync, reduced_motion;
} Preferences;

typedef MQ_LIST(Choice) Choices;

typedef struct Options {
    LedgerHead head;
    Preferences preferences;
    const char *profile;
    Choices bindings, settings;
} Options;

Options *mq_store_options(Store *store);
void mq_store_set_preferences(Store *store, Preferences before, Preferences after);
/* The stored value, or else the setting's default. NULL if the game has no such setting. */
const char *mq_store_setting(Store *store, const mq_rules *rules, const char *key);
void mq_store_set_setting(Store *store, const mq_rules *rules, const char *key, const char *value);
/* A comma list of sources, or NULL for a control that has its defaults. */
const char *mq_store_binding(Store *store, const char *game, const char *control);
void mq_store_set_binding(Store *store, const char *game, const char *control, const char *sources);

/* ---- profiles.c ---- */

typedef struct Progress {
    const char *game, *key;
    int value;
} Progress;

typedef struct Reward {
    const char *run;
    int coins;
} Reward;

typedef struct Profile {
    LedgerHead head;
    const char *name;
    MQ_LIST(Progress) progress;
    MQ_LIST(Reward) rewards;
} Profile;

typedef struct Player {
    char id[ID_BYTES], name[NAME_BYTES];
} Player;

typedef MQ_LIST(Player) Players;

const char *mq_hex_id(mq_arena *arena, uint64_t id);
/* The current one, as it was last read; and read again if it has changed on the disk. */
Profile *mq_store_profile(Store *store);
Profile *mq_store_fresh_profile(Store *store);
bool mq_store_is_guest(const Store *store);
/* All but the guest, by name. */
Players mq_store_players(Store *store, mq_arena *arena);
/* Switches to the profile of that name, or to the guest for "". If it is new it gets `new_id`. With
 * `inherit` it takes over what the guest has earned and saved. */
void mq_store_log_in(Store *store, const char *name, uint64_t new_id, bool inherit);
/* False if another profile has that name. */
bool mq_store_rename(Store *store, const char *id, const char *name);
void mq_store_delete_profile(Store *store, const char *id);

/* Progress changes in memory: take the lock and a fresh profile first, and write it afterwards. */
int mq_store_progress(Store *store, const char *game, const char *key);
void mq_store_set_progress(Store *store, const char *game, const char *key, int value);
/* Adds what `coins` is above all that this run has been paid, and returns that. */
int mq_store_pay(Store *store, const char *game, uint64_t run, int coins);

/* ---- scores.c ---- */

typedef struct Score {
    const char *run, *mode, *difficulty, *name, *date, *replay;
    int score, rank, tiebreak;
    bool apart; /* assisted in some way */
} Score;

typedef struct Scores {
    LedgerHead head;
    MQ_LIST(Score) scores; /* each table's in its order */
} Scores;

const Scores *mq_store_scores(Store *store, const char *game);
/* Its place in its table from 1, or 0 if it made none. A run keeps its best entry in a table. */
int mq_store_add_score(Store *store, const char *game, Score score);
void mq_store_name_score(Store *store, const char *game, uint64_t run, const char *name);

/* ---- replays.c ---- */

typedef struct StoredReplay {
    const char *name; /* in the store */
    int64_t modified;
    mq_run_summary summary;
} StoredReplay;

typedef MQ_LIST(StoredReplay) StoredReplays;

/* Reads the summary of a stored run. A file that was recovered counts as loaded. */
mq_disk_outcome mq_store_peek(Store *store, const char *name, mq_run_summary *summary);
/* Newest first. */
StoredReplays mq_store_replays(Store *store, const char *game, mq_arena *arena);
const char *mq_store_replay_name(mq_arena *arena, mq_run *run);
bool mq_store_keep_replay(Store *store, mq_run *run);
/* Removes those that are neither a recent run's latest, nor a score's, nor a player's best. */
void mq_store_prune_replays(Store *store, const char *game);
mq_run *mq_store_open_replay(Store *store, const mq_rules *rules, const char *name,
                             mq_errors *errors);

/* ---- saves.c: for each profile and game, its own run and one aside ---- */

bool mq_store_save(Store *store, mq_run *run);
/* False if there is none to continue. A run that ended just before a crash is settled here. */
bool mq_store_has_save(Store *store, const mq_rules *rules, mq_date today);
/* The one that was saved last. */
mq_run *mq_store_load_save(Store *store, const mq_rules *rules);
/* Removes the save if it is that run's. */
void mq_store_drop_save(Store *store, mq_run *run);
/* Moves to the current profile those for which it has room. */
void mq_store_take_guests_saves(Store *store);

/* ---- settle.c ---- */

typedef struct Settlement {
    int coins; /* paid just now */
    int place; /* in its table, or 0 */
    bool apart, personal_best;
} Settlement;

/* Notes the stars and the unlocking that the run's current level has earned. */
void mq_store_note_level(Store *store, mq_run *run);
/* Pays a finished run, ranks it, keeps its replay and drops its save. Doing it twice is harmless.
 */
Settlement mq_store_settle(Store *store, mq_run *run, mq_date today);
const char *mq_stars_key(mq_arena *arena, int level);

#endif
