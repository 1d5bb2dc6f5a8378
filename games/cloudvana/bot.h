/* What Cloudvana's bots share: a shot, how it is played, and how it is tried on a copy of the game.
 */
#ifndef CLOUDVANA_BOT_H
#define CLOUDVANA_BOT_H

#include "rules/cloudvana.h"

/* The pointer goes from `from` to `to` in `windup` ticks, and then the file leaves. */
typedef struct Shot {
    mq_vec from, to;
    int shield, windup;
} Shot;

typedef struct Outcome {
    double gb, points;
    bool filled; /* a cloud */
    int unseen;  /* hazards that were still above the file when it outflew the foresight */
} Outcome;

typedef struct BotMemory {
    Shot shot;
    int shot_tick; /* the tick after which its windup began; 0 for none */
    int searches;  /* since the last shot */
    mq_player climber;
} BotMemory;

/* bot_shots.c */
mq_controls cloudvana_point_at(mq_vec at, unsigned buttons);
/* The controls for that tick of a shot. A trial and the real shot both play these. */
mq_controls cloudvana_perform(const Shot *shot, const Launcher *launcher, int tick);
/* Whether the bot's hands are busy: with a card, a shot or a player's half-made pull. */
bool cloudvana_is_occupied(BotMemory *memory, const Cloudvana *game, mq_controls *controls);
/* A cloud that is not full, and one of the shields in hand or NO_SHIELD. */
mq_vec cloudvana_pick_cloud(const Cloudvana *game, const mq_content *content, mq_random *random);
int cloudvana_pick_shield(const Cloudvana *game, mq_random *random);
/* A random shot, more often than not near a cloud. */
Shot cloudvana_imagine_shot(const Cloudvana *game, const mq_content *content, mq_random *random,
                            bool may_shield);
/* Hazards are overlooked from `foresight` ticks after the launch. */
Outcome cloudvana_try_shot(const Shot *shot, const Cloudvana *game, const mq_content *content,
                           int foresight, mq_arena *scratch);

/* bot_person.c */
mq_strategy cloudvana_play_like_a_person;

/* bot_blind.c */
extern const mq_blind_play cloudvana_blind_plays[];

#endif
