/* Packed states at some of a run's ticks, within a fixed budget. When it is full, the latest are
 * kept and the rest are thinned evenly, so a seek is short everywhere and shortest near the last.
 */
#ifndef MARQUEE_RUN_SNAPSHOTS_H
#define MARQUEE_RUN_SNAPSHOTS_H

#include "marquee/sim/state.h"

enum { MAX_SNAPSHOTS = 4096 };

typedef struct Snapshot {
    int tick;
    size_t offset, size;
} Snapshot;

typedef struct Snapshots {
    const mq_rules *rules;
    char *bytes;
    size_t budget, used;
    int stride; /* thinning keeps the ticks that are multiples of this */
    int count;
    Snapshot items[MAX_SNAPSHOTS]; /* in the order that they were taken */
} Snapshots;

void mq_snapshots_init(Snapshots *snapshots, mq_arena *arena, const mq_rules *rules, size_t budget);
/* Does nothing if there is one of that tick. */
void mq_snapshots_take(Snapshots *snapshots, const void *state);
/* The last at or before `tick`, or NULL. */
const Snapshot *mq_snapshots_before(const Snapshots *snapshots, int tick);
void mq_snapshots_restore(const Snapshots *snapshots, const Snapshot *snapshot, void *state);
void mq_snapshots_drop_after(Snapshots *snapshots, int tick);

#endif
