/* Reading and writing one .pinfo file of the store. */
#ifndef MARQUEE_STORE_LEDGER_H
#define MARQUEE_STORE_LEDGER_H

#include "store.h"

#include "marquee/content/load.h"

enum { STORE_VERSION = 2 };

/* Each ledger's struct starts with this. */
typedef struct LedgerHead {
    int version;
} LedgerHead;

extern const mq_key mq_ledger_keys[]; /* of the [file] section */

/* Points the ledger at a file, unless it is there already, and reads that if it has changed. */
void *mq_ledger_read(Store *store, Ledger *ledger, const mq_schema *schema, const char *name);
/* What a write would store, in the scratch arena. */
mq_str mq_ledger_written(Store *store, Ledger *ledger);
bool mq_ledger_write(Store *store, Ledger *ledger);
/* Drops what was changed in memory. */
void mq_ledger_forget(Ledger *ledger);
const char *mq_ledger_text(Ledger *ledger, const char *text);
void *mq_ledger_grow(Ledger *ledger, void *items, int *count, size_t item_size);
/* Adds a zeroed item to one of the ledger's lists, and returns it. */
#define LEDGER_ADD(ledger, list)                                                               \
    ((list).items = mq_ledger_grow(ledger, (list).items, &(list).count, sizeof *(list).items), \
     &(list).items[(list).count - 1])

#endif
