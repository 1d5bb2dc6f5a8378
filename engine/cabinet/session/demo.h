/* A game played by its bot, on one of the launcher's cards. */
#ifndef MARQUEE_CABINET_SESSION_DEMO_H
#define MARQUEE_CABINET_SESSION_DEMO_H

#include "equipment.h"

#include "marquee/cabinet/theatre.h"
#include "marquee/run/run.h"

typedef struct Demo {
    mq_theatre *theatre; /* NULL until it is open */
    bool broken;         /* its data has an error, which opening the game shows */
    double age;          /* in seconds */

    const mq_game *game;
    mq_arena arena;
    mq_arena_mark before_run;
    const mq_bundle *bundle;
    void *state;
    mq_pilot pilot;
    mq_clock clock;
    double seconds_over;
} Demo;

/* The game's assets must be ready. */
void mq_demo_open(Demo *demo, const mq_game *game, const Equipment *equipment);
void mq_demo_close(Demo *demo);
void mq_demo_advance(Demo *demo, const Equipment *equipment, double seconds);

#endif
