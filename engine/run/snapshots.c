#include "snapshots.h"

#include <string.h>

/* The newest eighth is safe from thinning, which goes on until a quarter is free. */
enum { RECENT_SHARE = 8, FREED_SHARE = 4 };

void mq_snapshots_init(Snapshots *snapshots, mq_arena *arena, const mq_rules *rules, size_t budget)
{
    snapshots->rules = rules;
    snapshots->budget = MQ_MAX(budget, RECENT_SHARE * rules->state_size);
    snapshots->bytes = mq_arena_alloc_raw(arena, snapshots->budget);
    snapshots->used = 0;
    snapshots->stride = MQ_TICKS_PER_SECOND;
    snapshots->count = 0;
}

/* Keeps those up to `last_tick` that are on the stride or from index `recent` on, closed up. */
static void keep(Snapshots *snapshots, int recent, int last_tick)
{
    int count = 0;
    snapshots->used = 0;
    for (int i = 0; i < snapshots->count; i++) {
        Snapshot snapshot = snapshots->items[i];
        if (snapshot.tick > last_tick || (i < recent && snapshot.tick % snapshots->stride != 0))
            continue;
        if (snapshot.offset != snapshots->used)
            memmove(snapshots->bytes + snapshots->used, snapshots->bytes + snapshot.offset,
                    snapshot.size);
        snapshot.offset = snapshots->used;
        snapshots->used += snapshot.size;
        snapshots->items[count++] = snapshot;
    }
    snapshots->count = count;
}

static int first_recent(const Snapshots *snapshots)
{
    int first = snapshots->count;
    while (first > 0 && snapshots->count - first < MAX_SNAPSHOTS / RECENT_SHARE &&
           snapshots->used - snapshots->items[first - 1].offset <= snapshots->budget / RECENT_SHARE)
        first--;
    return first;
}

static void thin(Snapshots *snapshots)
{
    for (;; snapshots->stride *= 2) {
        keep(snapshots, first_recent(snapshots), INT32_MAX);
        if (snapshots->count <= MAX_SNAPSHOTS - MAX_SNAPSHOTS / FREED_SHARE &&
            snapshots->used <= snapshots->budget - snapshots->budget / FREED_SHARE)
            return;
    }
}

void mq_snapshots_take(Snapshots *snapshots, const void *state)
{
    int tick = ((const mq_head *)state)->tick;
    const Snapshot *before = mq_snapshots_before(snapshots, tick);
    if (before && before->tick == tick)
        return;
    if (snapshots->count == MAX_SNAPSHOTS ||
        snapshots->budget - snapshots->used < snapshots->rules->state_size)
        thin(snapshots);
    size_t size = mq_state_pack(snapshots->rules, state, snapshots->bytes + snapshots->used);
    snapshots->items[snapshots->count++] = (Snapshot){tick, snapshots->used, size};
    snapshots->used += size;
}

const Snapshot *mq_snapshots_before(const Snapshots *snapshots, int tick)
{
    const Snapshot *best = NULL;
    MQ_EACH (const Snapshot, snapshot, *snapshots)
        if (snapshot->tick <= tick && (!best || snapshot->tick > best->tick))
            best = snapshot;
    return best;
}

void mq_snapshots_restore(const Snapshots *snapshots, const Snapshot *snapshot, void *state)
{
    mq_state_unpack(snapshots->rules, state, snapshots->bytes + snapshot->offset);
}

void mq_snapshots_drop_after(Snapshots *snapshots, int tick)
{
    keep(snapshots, 0, tick);
}
