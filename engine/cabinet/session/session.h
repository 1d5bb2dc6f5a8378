/* The open game, the player's run in it, and a run that is being watched over that. Nothing here
 * knows of screens: what happens comes back as outcomes and errors. */
#ifndef MARQUEE_CABINET_SESSION_SESSION_H
#define MARQUEE_CABINET_SESSION_SESSION_H

#include "play.h"
#include "viewer.h"

typedef struct Session {
    OpenGame open;
    Play play;
    Viewer viewer;
    bool owes_name;     /* a guest has made a table since the game was opened */
    bool name_declined; /* and is not to be asked again */
} Session;

/* Saves the run, and closes the game if one is open. */
void mq_session_close(Session *session);
/* The run that is being watched, or else played; or NULL. */
mq_run *mq_session_run(const Session *session);
/* Cuts to that run, or else to the title's state. */
void mq_session_show(Session *session);

/* Makes `run` the player's. The one before it is saved. */
void mq_session_play(Session *session, mq_run *run, Origin origin);
/* Saves the player's run, and lets go of it. */
void mq_session_put_away(Session *session);
/* Takes `run`. With a bot, that plays it on to the end of its level. */
void mq_session_watch(Session *session, mq_run *run, const mq_bot *bot);
/* Returns the run that was being watched, which is then the caller's; or NULL. */
mq_run *mq_session_stop_watching(Session *session);

#endif
