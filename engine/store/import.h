/* Merging an export into the store. Nothing here is replaced by less, and doing it again changes
 * nothing, so an import that a crash has cut short is finished by the next. */
#ifndef MARQUEE_STORE_IMPORT_H
#define MARQUEE_STORE_IMPORT_H

#include "store.h"

#include "marquee/sim/rules.h"

/* What was new here. */
typedef struct Imported {
    int players, profiles_changed, saves, scores, replays, levels;
    Player last; /* who was playing there, as they are known here */
} Imported;

/* `games` ends in NULL. Reads the export at `path`. If that has any fault, it adds an error and
 * changes nothing. A write that fails is an error too. */
bool mq_store_import(Store *store, const char *path, const mq_rules *const *games,
                     Imported *imported, mq_errors *errors);
/* For a person: "New here: 1 player, 2 saved runs and 14 scores." */
const char *mq_imported_text(mq_arena *arena, const Imported *imported);

#endif
