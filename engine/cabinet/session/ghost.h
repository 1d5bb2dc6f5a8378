/* The ghost: an earlier run on the same course. It waited its own time at each level's start, so it
 * is lined up by ticks of play within the level. */
#ifndef MARQUEE_CABINET_SESSION_GHOST_H
#define MARQUEE_CABINET_SESSION_GHOST_H

#include "marquee/cabinet/view.h"
#include "marquee/run/run.h"

typedef struct Ghost {
    mq_run *run; /* NULL for none */
    bool chosen; /* by the player, and not found among their own */
    mq_arena arena;
    void *previous;
    int level;       /* that was last looked up */
    int level_start; /* its first tick of play, or -1 */
} Ghost;

/* Takes `run`, which may be NULL. */
Ghost mq_ghost_of(mq_run *run, bool chosen);
void mq_ghost_free(Ghost *ghost);
/* Puts it on the stage at the same moment as the player's `head`, if it was there then. */
void mq_ghost_follow(Ghost *ghost, const mq_head *head, mq_stage *stage);

/* The first tick at which a run is at least at that level, and then at least under way; or -1. The
 * run is left at any tick. */
int mq_find_level_start(mq_run *run, int level, bool under_way);

#endif
