/* Making a new run: its content from the player's choices, and its label. */
#ifndef MARQUEE_CABINET_SESSION_START_H
#define MARQUEE_CABINET_SESSION_START_H

#include "open_game.h"

typedef struct Course {
    int level;             /* the built-in one to start at; 0 for the first */
    const char *path;      /* of custom levels to play instead, or NULL */
    const mq_bundle *like; /* whose settings it has; NULL for the player's stored ones */
    bool upright;          /* the window is, which chooses `field` in a game with that setting */
} Course;

/* Its content as the data stands today, in the frame's arena. NULL on any error. */
const mq_bundle *mq_course_load(const OpenGame *open, Course course, mq_errors *errors);

/* Every run that a player begins is made here, which is where it is found to be on the shipped
 * data or not. With no `seed` it gets a random one. */
mq_run *mq_start_run(const OpenGame *open, const mq_bundle *bundle, const uint64_t *seed,
                     mq_errors *errors);

#endif
