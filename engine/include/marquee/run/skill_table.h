/* Measures whether skill pays in a mode: graded bots and blind strategies play the same seeds. */
#ifndef MARQUEE_RUN_SKILL_TABLE_H
#define MARQUEE_RUN_SKILL_TABLE_H

#include "marquee/run/bundle.h"

/* The skill at which caution is compared with boldness. */
enum { MQ_CAUTIOUS_SKILL = 4 };

typedef struct mq_skill_options {
    int seeds; /* from seed 1 on; 20 by default */
    /* Cuts each run short after so long, for a quick test. By default a run has an hour, and it is
     * a fault not to end in it. */
    int cut_seconds;
} mq_skill_options;

typedef struct mq_skill_row {
    const char *name;
    double score, seconds; /* medians */
    int least_score, most_score, most_seconds;
    int unfinished; /* runs that did not end by themselves */
} mq_skill_row;

typedef struct mq_skill_table {
    mq_skill_options options;
    /* Each skill from 1, playing boldly; the cautious bot; random buttons; the game's blind plays.
     */
    MQ_LIST(mq_skill_row) rows;
} mq_skill_table;

/* The bot must have `play`. */
mq_skill_table mq_skill_measure(mq_arena *arena, const mq_bundle *bundle, const mq_bot *bot,
                                mq_skill_options options);
/* Adds an error for each of these that does not hold, of the median scores:
 * - Every step of skill scores more, and the top skill five times as much as the lowest.
 * - No blind play reaches a fifth of skill 3.
 * - The bold bot outscores the cautious one.
 * - Every run ends by itself. */
bool mq_skill_judge(const mq_skill_table *table, mq_errors *errors);
/* As a Markdown table. */
void mq_skill_write(const mq_skill_table *table, mq_buffer *out);

#endif
