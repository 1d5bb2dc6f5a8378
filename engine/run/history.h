/* The inside of a run, shared with the code that writes and reads it. */
#ifndef MARQUEE_RUN_HISTORY_H
#define MARQUEE_RUN_HISTORY_H

#include "marquee/run/run.h"

#include "snapshots.h"

enum { REEL_TICKS = 10 * 60 * MQ_TICKS_PER_SECOND, MAX_REELS = MQ_MAX_RUN_TICKS / REEL_TICKS };

typedef struct Recorded {
    uint16_t buttons;
    int16_t x, y;
} Recorded;

typedef struct Second {
    uint64_t hash; /* after its last tick */
    unsigned events;
} Second;

struct mq_run {
    mq_arena arena, scratch;
    const mq_rules *rules;
    const mq_bundle *bundle;
    mq_run_label label;
    unsigned button_mask;

    mq_head *state;
    mq_head *side_state; /* for indexing */
    mq_events events, side_events;

    int length;
    Recorded *controls; /* of tick n at n - 1 */
    Second *seconds;
    bool has_last_hash; /* a file also gives the hash of its last tick */
    uint64_t last_hash;
    int indexed; /* every tick up to here has been played by this process */
    int divergence;
    Snapshots snapshots;
    uint64_t shelved[MAX_REELS]; /* the hash of each reel that is on the shelf, or 0 */
};

/* mq_run_new(), with errors that name `file`. */
mq_run *mq_run_from_frozen(const mq_bundle *frozen, mq_run_label label, const char *file,
                           mq_errors *errors);

/* reel.c: the controls and hashes of up to REEL_TICKS ticks, as bytes. */
void mq_reel_write(const mq_run *run, int first_tick, int ticks, mq_buffer *out);
/* Adds a reel to the end of the history. False if it is malformed. */
bool mq_reel_read(mq_run *run, mq_str bytes);

#endif
