/* Bird Catcher's bot is a hand on a mouse. Its skill is a parameter, so that the levels can be
 * measured against a hand that is as slow and unsteady as a person's. */
#ifndef BIRDS_BOT_H
#define BIRDS_BOT_H

#include "rules/birds.h"

typedef struct BirdsSkill {
    int reaction_ticks; /* spent on each press, besides moving the hand */
    double hand_speed;  /* units a tick */
    int blind_ticks;    /* before a press, in which it can no longer correct its aim */
    double aim_error;   /* the standard deviation across and down, on a still bird */
    double lead_error;  /* added to that for each unit a tick of the bird's speed */
} BirdsSkill;

extern const BirdsSkill birds_full_skill, birds_human_skill;

/* What the hand remembers between ticks. Start it zeroed. */
typedef struct BirdsHand {
    mq_vec at; /* from the field's centre */
    mq_vec aim, error;
    int quarry; /* a bird's id, or 0 */
    int press_tick;
} BirdsHand;

mq_controls birds_move_hand(BirdsHand *hand, const BirdsSkill *skill, const Birds *birds,
                            const BirdsFigures *figures);

/* The hand at full skill. */
extern const mq_bot birds_bot;

#endif
