/* The smallest game that uses every kind of field, for testing the engine without a real one.
 * `drop` leaves a bead at the pointer and scores, `win` wins, and a run pays a coin a point. */
#ifndef MARQUEE_TESTS_TOY_H
#define MARQUEE_TESTS_TOY_H

#include "marquee/run/run_file.h"

enum { TOY_DROP, TOY_WIN };
enum { TOY_EVENT_DROPPED = MQ_FIRST_GAME_EVENT };

typedef struct ToyBead {
    int id;
    mq_vec at;
    int color;
} ToyBead;

typedef struct Toy {
    mq_head head;
    bool odd;
    int tallies[2];
    int drops; /* since version 2 */
    MQ_POOL(ToyBead, 512) beads;
} Toy;

extern const mq_rules toy_rules;
/* The same game a release later. It has a new required section of figures, a new catalogue, a new
 * level key that names something in it, and `mode=uphill`, a second campaign of two levels. A bead
 * of a new run is worth TOY_WORTH_2, and is tallied differently. */
extern const mq_rules toy_rules_2;
enum { TOY_WORTH_2 = 10 };

/* The data files that came with those rules. */
mq_files toy_files(const mq_rules *rules);
/* A run on one level. Under `toy_rules`, a bead is worth 1. */
mq_run *toy_start(const mq_rules *rules, mq_run_label label);
/* Seeded random drops and moves, that never win. */
void toy_play(mq_run *run, int ticks, uint64_t seed);
/* Scores that much more, then wins. */
void toy_finish(mq_run *run, int points);

#endif
