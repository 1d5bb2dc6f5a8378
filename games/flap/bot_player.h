/* ShadowFlap played as a person would, and played blind. */
#ifndef FLAP_BOT_PLAYER_H
#define FLAP_BOT_PLAYER_H

#include "rules/flap.h"

/* What a player keeps in mind. */
typedef struct FlapHands {
    int last_flap, last_other; /* the ticks of its last flap, and of its last other decision */
    int target;                /* the id of what it is flying at */
    bool over;                 /* the side that it has chosen to pass a bat on */
    double bias, slip;         /* its error in judging that, and in timing the next flap */
} FlapHands;

mq_strategy flap_play;
extern const mq_blind_play flap_blind_plays[];

#endif
