/* Bird Catcher's bot is a hand on a mouse. Its skill is a parameter, so that the game can be
 * measured against a hand that is as slow and unsteady as a person's. */
#ifndef BIRDS_BOT_H
#define BIRDS_BOT_H

#include "rules/birds.h"

typedef struct BirdsSkill {
    int reaction_ticks;  /* spent on each press, besides moving the hand */
    double hand_speed;   /* units a tick */
    int blind_ticks;     /* before a press, in which it can no longer correct its aim */
    double aim_error;    /* the standard deviation across and down, on a still bird */
    double lead_error;   /* added to that for each unit a tick of the bird's speed */
    int foresight_ticks; /* the furthest ahead that it sees trouble coming; 0 for no limit */
    bool cautious;       /* it takes the surest birds, and banks them as soon as they multiply */
    bool reckless;       /* it banks only when the clock makes it */
} BirdsSkill;

extern const BirdsSkill birds_full_skill, birds_human_skill;

/* What the hand remembers between ticks. Start it zeroed. */
typedef struct BirdsHand {
    mq_vec at; /* from the wide field's centre */
    mq_vec aim, error;
    int quarry; /* a bird's id, or 0 */
    int press_tick;
    int bank_tick; /* when it will press `bank`, if that is still to come */
    int swings, fumbles;
} BirdsHand;

BirdsSkill birds_skill_of(const mq_player *player);
mq_controls birds_move_hand(BirdsHand *hand, const BirdsSkill *skill, const Birds *birds,
                            const mq_content *content);

/* bot_choice.c: what the hand goes for next. */
typedef struct BirdsOutlook {
    const BirdsHand *hand;
    const BirdsSkill *skill;
    const Birds *birds;
    const mq_content *content;
    mq_vec from; /* where the hand is */
} BirdsOutlook;

int birds_ticks_to_reach(const BirdsOutlook *outlook, const Bird *bird);
/* NULL if nothing is worth a swing. */
const Bird *birds_best_quarry(const BirdsOutlook *outlook);
/* True if the arcade's net had better be banked than swung at `next`, which may be NULL. */
bool birds_should_bank(const BirdsOutlook *outlook, const Bird *next);

extern const mq_bot birds_bot;

#endif
