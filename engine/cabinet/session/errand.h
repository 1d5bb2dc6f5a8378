/* An autosave, or the settling of a run, done on another thread so that no frame waits for the
 * disk. It has a Store of its own, and so is to the player's folder just another running copy. */
#ifndef MARQUEE_CABINET_SESSION_ERRAND_H
#define MARQUEE_CABINET_SESSION_ERRAND_H

#include "notes.h"

#include "store/saves.h"
#include "store/settle.h"

typedef struct Errand {
    const mq_platform *platform;
    Store *sender;
    bool is_out; /* and then the rest is the other thread's */

    mq_arena arena, scratch;
    Store store;
    Notes notes;
    SaveDraft draft;
    const mq_rules *rules;
    mq_date today;
    bool settles, succeeded;
    Settlement settlement;
} Errand;

void mq_errand_open(Errand *errand, mq_arena *arena, const mq_platform *platform, Store *sender);
/* None may be out. */
void mq_errand_close(Errand *errand);

/* Saves the run with those notes, and settles it if it is over. False if the platform has no other
 * thread. None may be out. */
bool mq_errand_send(Errand *errand, mq_run *run, bool aside, const Notes *notes, mq_date today);
/* True, once, when it is back. Then, unless it has `succeeded`, do the same work directly: that
 * tells the player why not, and keeps the change in memory. */
bool mq_errand_return(Errand *errand, Notes *notes, bool wait);

#endif
