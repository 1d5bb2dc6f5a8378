/* What makes a bot play like a person: it reacts late, aims roughly and sees only so far ahead.
 * A game's `mq_bot.play` is given an mq_player, and takes its failings from here. */
#ifndef MARQUEE_SIM_SKILL_H
#define MARQUEE_SIM_SKILL_H

#include "marquee/sim/input.h"
#include "marquee/sim/random.h"

enum { MQ_TOP_SKILL = 5, MQ_LONGEST_REACTION = 24 };

typedef struct mq_skill {
    int level;           /* 1 to MQ_TOP_SKILL */
    int reaction_ticks;  /* from 24 (400 ms) down to 7 (120 ms) */
    double wobble;       /* how imprecise it is: from 1 down to 0.15 */
    int foresight_ticks; /* how far ahead it may look: from 20 up to 90 */
    bool cautious;       /* it takes safety wherever the game offers safety or points */
} mq_skill;

typedef struct mq_player {
    mq_skill skill;
    mq_random random; /* its own, so that the game's is not disturbed */
    /* The rest is the business of the functions below. */
    int decided, next_look;
    mq_controls on_the_way[MQ_LONGEST_REACTION];
} mq_player;

/* `level` is clamped to the five that there are. */
mq_player mq_player_new(int level, bool cautious, uint64_t seed);

/* There are two ways to be late. A bot that steers passes each tick's decision through this, and
 * gets back the one that it made a reaction ago. */
mq_controls mq_player_delay(mq_player *player, mq_controls decided);
/* What mq_player_delay() is yet to give back, from 0 (next) to `reaction_ticks` - 1. A person knows
 * what their hands are about to do. */
mq_controls mq_player_pending(const mq_player *player, int index);
/* A bot that plans looks at the game only when this is true, about once a reaction, and follows its
 * old plan in between. */
bool mq_player_looks(mq_player *player, int tick);

/* A fresh error, in a bell around zero. Its standard deviation is `spread` at skill 1. */
double mq_player_error(mq_player *player, double spread);
/* The place, with such an error in each direction. */
mq_vec mq_player_aim(mq_player *player, mq_vec at, double spread);

#endif
