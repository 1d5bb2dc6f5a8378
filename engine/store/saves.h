/* saves/PROFILE/: a folder for each unfinished run, so that no run ever displaces another. */
#ifndef MARQUEE_STORE_SAVES_H
#define MARQUEE_STORE_SAVES_H

#include "store.h"

#include "marquee/run/run_file.h"

typedef struct StoredSave {
    const char *folder; /* in the store */
    bool aside; /* it is a link's, a daily's, a custom level's or taken over, so a new game is no
                 * reason to give it up */
    int64_t modified;
    mq_run_summary summary;
} StoredSave;

typedef MQ_LIST(StoredSave) StoredSaves;

/* The current player's runs to continue, the latest first: of one game, or of all for NULL. */
StoredSaves mq_store_saves(Store *store, const char *game, mq_arena *arena);
/* NULL, with the cause in `errors`, if it cannot be played. */
mq_run *mq_store_load_save(Store *store, const mq_rules *rules, const char *folder,
                           mq_errors *errors);
/* `aside` matters only the first time. */
bool mq_store_save(Store *store, mq_run *run, bool aside);

/* The two halves of that: the first touches no file, and the second no run. */
typedef struct SaveDraft {
    const char *game;
    mq_run_label label;
    bool aside;
    bool whole;          /* or else it counts on the reels of the store's `last_save` */
    mq_str bytes, reels; /* the second is a record for each reel's file */
} SaveDraft;

SaveDraft mq_store_draft_save(Store *store, mq_arena *arena, mq_run *run, bool aside);
/* Also false, with no failure noted, if another copy has changed what it counts on. */
bool mq_store_put_save(Store *store, const SaveDraft *draft);

/* Removes the run's save, if it has one. */
void mq_store_drop_save(Store *store, mq_run *run);
/* Keeps an unfinished run as a replay, from which it can be taken over, and drops its save. */
bool mq_store_give_up(Store *store, mq_run *run);

/* Puts the backups of the current player's damaged saves in their place, and tells of those that
 * cannot be used. Returns the saves whose runs are over, which a crash has left unsettled. */
StoredSaves mq_store_check_saves(Store *store, const char *game);

/* Copies a player's saves from a store, which may be this one, to the current player. Of two saves
 * of one run the longer stays, and a run that has ended here is left out. Returns how many were
 * copied. */
int mq_store_copy_saves(Store *store, Store *from, Player owner);
/* The same within this store, removing each once it is copied. */
void mq_store_move_saves(Store *store, Player owner);
void mq_store_remove_saves(Store *store, const char *profile);

#endif
