/* Watching a run: a replay, or the bot showing a level. */
#ifndef MARQUEE_CABINET_SESSION_VIEWER_H
#define MARQUEE_CABINET_SESSION_VIEWER_H

#include "open_game.h"

enum { VIEWER_SPEEDS = 7, NO_SEEK = -1 };
extern const double mq_viewer_speeds[VIEWER_SPEEDS];

/* What the player steers it with. */
typedef struct Transport {
    int speed;       /* an index into the speeds */
    int wanted_tick; /* of a seek in progress, or NO_SEEK */
    bool paused, scrubbing;
} Transport;

typedef struct Viewer {
    mq_run *run; /* NULL if nothing is being watched */
    Transport transport;
    mq_arena arena;
    mq_pilot pilot; /* has a bot while it shows the level */
    int level;
    mq_clock clock;
    bool told_of_divergence;
} Viewer;

/* Takes `run`. With a bot, that plays it on to the end of its level. */
void mq_viewer_open(Viewer *viewer, OpenGame *open, mq_run *run, const mq_bot *bot);
/* Returns its run, which is then the caller's. */
mq_run *mq_viewer_close(Viewer *viewer);

typedef struct ViewerOutcome {
    bool moving; /* so another frame is wanted */
    bool shown;  /* the bot has finished its level */
} ViewerOutcome;

/* Adds an error, once, if the run plays differently from its recording. */
ViewerOutcome mq_viewer_advance(Viewer *viewer, OpenGame *open, double seconds, bool covered,
                                mq_errors *errors);
/* The whole run as a replay file, wherever the viewer stands. */
mq_str mq_viewer_encode(Viewer *viewer, mq_arena *arena);

#endif
