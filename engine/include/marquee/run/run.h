/* A run is one play of a game, from its first tick: its frozen content and seed, the controls of
 * every tick, a hash each second, and snapshots. Saving, replaying, rewinding and verifying are all
 * uses of it. It has a position, the tick that its state is at, anywhere from 0 to its length.
 *
 * It reserves its memory once, untouched until it is used, so stepping allocates nothing. */
#ifndef MARQUEE_RUN_RUN_H
#define MARQUEE_RUN_RUN_H

#include "marquee/run/bundle.h"
#include "marquee/sim/state.h"

enum { MQ_MAX_RUN_TICKS = 24 * 60 * 60 * MQ_TICKS_PER_SECOND };
#define MQ_SNAPSHOT_BUDGET ((size_t)24 << 20)

/* What sets a run apart from a fair one. Stored in files, so the values never change. */
enum {
    MQ_AID_REWOUND = 1 << 0,
    MQ_AID_TAKEN_OVER = 1 << 1,
    MQ_AID_SLOWED = 1 << 2,
    MQ_AID_BOT = 1 << 3,
    MQ_AID_CHANGED_DATA = 1 << 4,
    MQ_AID_SHOWN = 1 << 5, /* the bot showed the player one of its levels */
};

/* What a run says of itself. Its owner may change all but the seed. */
typedef struct mq_run_label {
    uint64_t id; /* kept through saves, rewinds and take-overs */
    uint64_t seed;
    unsigned aids;
    int64_t date;     /* of its start, in seconds since 1970; 0 if unknown */
    char player[100]; /* empty for a guest */
    char profile[17]; /* the id of the profile that owns it; empty if none or unknown */
} mq_run_label;

typedef struct mq_run mq_run;

/* Starts a run on its own copy of the bundle. NULL only if that copy cannot be bound. */
mq_run *mq_run_new(const mq_bundle *bundle, mq_run_label label, mq_errors *errors);
/* A separate run with the same history up to `tick`, and positioned there. */
mq_run *mq_run_branch(mq_run *run, int tick, mq_errors *errors);
void mq_run_free(mq_run *run);

const mq_bundle *mq_run_bundle(const mq_run *run);
mq_run_label *mq_run_label_of(mq_run *run);
/* The state stays at one address for as long as the run lasts. */
const void *mq_run_state(const mq_run *run);
const mq_head *mq_run_head(const mq_run *run);
uint64_t mq_run_hash(const mq_run *run);
int mq_run_length(const mq_run *run);
/* Of a tick from 1 to the length. Tick 0 gives MQ_NO_CONTROLS. */
mq_controls mq_run_controls(const mq_run *run, int tick);

/* Plays and records a tick at the position, dropping whatever came after. The events last until the
 * next call. Nothing happens once the game is over, or at MQ_MAX_RUN_TICKS. */
const mq_events *mq_run_step(mq_run *run, mq_controls controls);
/* Plays the next recorded tick. NULL at the end, or where the run has diverged. */
const mq_events *mq_run_replay_tick(mq_run *run);
/* Goes to any tick. It takes as long as playing from the nearest snapshot before it. */
void mq_run_seek(mq_run *run, int tick);
/* A slice of a seek, of at most `budget` ticks. True once it is there, or can get no nearer. */
bool mq_run_seek_slice(mq_run *run, int tick, int budget);

/* A run read from a file has no snapshots. This plays up to `budget` more ticks of it on the side,
 * to take them and check the hashes. True once there is no more to do. */
bool mq_run_index(mq_run *run, int budget);
/* The tick that indexing has reached. */
int mq_run_indexed(const mq_run *run);
/* The first tick whose hash was found to differ from the recorded one, or 0. */
int mq_run_divergence(const mq_run *run);
/* A bit for each type of event in that second (from 0), as far as the run is indexed. */
unsigned mq_run_events_in(const mq_run *run, int second);
/* The bytes that its history takes now. */
size_t mq_run_history_size(const mq_run *run);

/* A bot at the controls. Its memory is in `arena`. */
typedef struct mq_pilot {
    const mq_bot *bot;
    void *memory;
    mq_strategy *play; /* NULL for the plain bot */
    mq_player *player;
} mq_pilot;

mq_pilot mq_pilot_new(mq_arena *arena, const mq_bot *bot);
/* `play` is the bot's own, or that of one of its blind plays. */
mq_pilot mq_pilot_graded(mq_arena *arena, const mq_bot *bot, mq_strategy *play, mq_player player);
/* Whatever the bot takes from `scratch` is given back. */
mq_controls mq_pilot_decide(mq_pilot pilot, const void *state, const mq_content *content,
                            mq_arena *scratch);

#endif
