/* The one tick loop. The player, a replay, the bot and a picture's run-up differ only in where a
 * tick comes from. */
#ifndef MARQUEE_CABINET_SESSION_TICKS_H
#define MARQUEE_CABINET_SESSION_TICKS_H

#include "marquee/cabinet/theatre.h"

typedef struct TickSource {
    void *self;
    /* Moves the state that the theatre shows on by a tick, and says with what controls. NULL if
     * there is no tick to play. */
    const mq_events *(*step)(void *self, mq_controls *controls);
} TickSource;

/* Plays the ticks that fall due in that much game time, through the view unless `theatre` is NULL.
 * False if the source had none for the last of them. */
bool mq_play_ticks(mq_theatre *theatre, mq_clock *clock, double seconds, TickSource source);

#endif
