/* Achievements: a game's "ID/achievements.pinfo", and a tracker that follows a run's events. The
 * file is no part of a bundle, so no run or hash depends on it. Whether a run is fair enough to
 * earn anything, and keeping what it earned, are the caller's business. */
#ifndef MARQUEE_RUN_ACHIEVEMENTS_H
#define MARQUEE_RUN_ACHIEVEMENTS_H

#include "marquee/run/run.h"

#define MQ_ACHIEVEMENTS_FILE "achievements.pinfo"

enum { MQ_MAX_ACHIEVEMENTS = 32, MQ_MAX_TIMED_EVENTS = 32 };

/* What is compared with the goal. */
typedef enum mq_measure {
    MQ_MEASURE_COUNT,   /* of the events */
    MQ_MEASURE_SUM,     /* of their values */
    MQ_MEASURE_BEST,    /* their highest value */
    MQ_MEASURE_KINDS,   /* how many different kinds they had, of kinds 0 to 63 */
    MQ_MEASURE_SCORE,   /* the head's score */
    MQ_MEASURE_SECONDS, /* of play */
} mq_measure;

typedef MQ_LIST(int) mq_indexes;
typedef MQ_LIST(const char *) mq_words;

/* docs/keys.md says what each key means. */
typedef struct mq_achievement {
    const char *id, *name, *text;
    const char *icon; /* a sprite of the game's, or "" */

    mq_measure measure;
    double goal;
    mq_indexes events, kinds;
    double at_least, at_most;

    bool per_level;
    double within, by; /* seconds; 0 for no limit */
    mq_indexes after, finish;
    mq_indexes reset_by, reset_by_buttons, spoiled_by, spoiled_by_buttons;

    mq_words modes, difficulties;
    int first_level, last_level;
    bool from_start;
} mq_achievement;

typedef MQ_LIST(mq_achievement) mq_achievements;

/* For the key reference. Load a file with the functions below. */
extern const mq_schema mq_achievements_schema;

/* NULL on any error. */
const mq_achievements *mq_achievements_read(mq_arena *arena, const mq_rules *rules, mq_file file,
                                            mq_errors *errors);
/* The same, from a game's data. A game without the file has an empty list. */
const mq_achievements *mq_achievements_load(mq_arena *arena, const mq_rules *rules,
                                            const mq_files *files, mq_errors *errors);
/* The index of the one with that id, or -1. */
int mq_achievement_find(const mq_achievements *list, const char *id);

/* How one achievement stands. */
typedef struct mq_tally {
    double now, best; /* in the units of its goal; `best` is the highest in the run */
    /* The rest is the tracker's. */
    bool spoiled, opened;
    int opened_at, recent_count;
    uint64_t kinds;
    struct {
        int at, kind;
        double value;
    } recent[MQ_MAX_TIMED_EVENTS];
} mq_tally;

/* Plain data, which depends only on the list and on the run so far. Bits are by index in the list.
 */
typedef struct mq_tracker {
    uint32_t possible; /* in a run with these settings and this first level */
    uint32_t earned;
    mq_tally tallies[MQ_MAX_ACHIEVEMENTS];
    /* The rest is the tracker's. */
    int level, played, level_began;
    bool playing;
} mq_tracker;

/* Before a run's first tick. `head` is of its state then. */
void mq_tracker_start(mq_tracker *tracker, const mq_achievements *list, const mq_bundle *bundle,
                      const mq_head *head, mq_arena *scratch);
/* After each tick, with that tick's controls and events. Returns the bits that it newly earned. */
uint32_t mq_tracker_feed(mq_tracker *tracker, const mq_achievements *list, const mq_head *head,
                         mq_controls controls, const mq_events *events);
/* Starts, and plays the run on the side up to its position: for a run that was loaded or rewound.
 */
void mq_tracker_catch_up(mq_tracker *tracker, const mq_achievements *list, mq_run *run,
                         mq_arena *scratch);
/* How near the run has come, from 0 to 1. Only an earned one is at 1. */
double mq_tracker_nearness(const mq_tracker *tracker, const mq_achievements *list, int index);

#endif
