/* Runs of a listed game that a server would take for a person's. */
#ifndef MARQUEE_TESTS_PERSON_H
#define MARQUEE_TESTS_PERSON_H

#include "marquee/cabinet/view.h"
#include "marquee/run/run_file.h"

#include "support/test.h"

typedef struct Outing {
    const char *game;   /* "flap" by default */
    const char *set[4]; /* "key=value", as for --set */
    const char *level;  /* the text of a level to play */
    int skip_levels;
    mq_run_label label;
    int wait;        /* ticks before the first press; with few, it is the bot's own play */
    int ticks;       /* of the bot's play after that; by default, to the end */
    bool unfinished; /* it stops there; otherwise it lets go until the game is lost */
} Outing;

const mq_game *person_game(const char *id);
/* The run, at its end. Nothing in its label tells of the bot or of changed figures. */
mq_run *person_play(Outing outing);
mq_str person_replay(mq_arena *arena, Outing outing);
/* The file with another number in its header, and the checksum made right. */
mq_str person_forge(mq_arena *arena, mq_str file, const char *record, uint64_t value);

#endif
