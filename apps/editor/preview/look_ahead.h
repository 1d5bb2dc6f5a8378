/* Playing a level ahead for the timeline, in slices between frames. */
#ifndef EDITOR_LOOK_AHEAD_H
#define EDITOR_LOOK_AHEAD_H

#include "preview/attempt.h"
#include "preview/slice.h"

/* The level at any tick of its play. Tick 0 is before it starts. A zeroed one is ready. */
typedef struct LookAhead {
    mq_arena arena, scratch;
    Attempt furthest, cursor;
    int furthest_tick, cursor_tick;
    bool bot_plays; /* otherwise it only starts the level, and then lets go */
    int lead_in;
    int interval; /* ticks between snapshots */
    mq_buffer controls, snapshots;
    void *packed;
} LookAhead;

/* `span` is about how many ticks will be asked for. */
void look_ahead_start(LookAhead *ahead, const mq_game *game, const mq_content *content,
                      bool bot_plays, int span);
/* Works toward a tick. True once `cursor.state` is there, or at the level's end if that is sooner.
 */
bool look_ahead_seek(LookAhead *ahead, int tick, Slice *slice);
/* The tick at which the level was won or lost, or 0 if that has not been reached. */
int look_ahead_end(const LookAhead *ahead);
void look_ahead_free(LookAhead *ahead);

#endif
