/* The game that is open: its data, its view and its controls, whatever is being played. */
#ifndef MARQUEE_CABINET_SESSION_OPEN_GAME_H
#define MARQUEE_CABINET_SESSION_OPEN_GAME_H

#include "equipment.h"
#include "notes.h"

#include "marquee/cabinet/theatre.h"
#include "marquee/run/achievements.h"

typedef struct OpenGame {
    const mq_game *game; /* NULL if none is open */
    const Equipment *equipment;
    mq_host *host;
    mq_arena arena;
    mq_theatre *theatre;
    mq_latch *latch;
    Notes notes;

    mq_arena content_arena;
    const mq_bundle *bundle; /* the chosen campaign's levels, and a state, for the title and help */
    void *idle_state;
    const mq_achievements *achievements;
} OpenGame;

/* Its assets must be ready. On an error `open` is left closed. */
bool mq_game_open(OpenGame *open, const mq_game *game, const Equipment *equipment, mq_host *host,
                  mq_errors *errors);
void mq_game_close(OpenGame *open);
/* Reads its data again, and keeps the old if the new has an error. Show something afterwards. */
bool mq_game_reload(OpenGame *open, mq_errors *errors);
/* Cuts to a run, or for NULL to the title's state. */
void mq_game_show(OpenGame *open, mq_run *run, mq_showing showing);

/* The player's stored settings, as overrides in the frame's arena. */
mq_bundle_options mq_game_settings(const OpenGame *open);
/* The campaign that those lead to. */
const char *mq_game_campaign(const OpenGame *open);
/* The profile's key for one of its achievements. */
Note mq_achievement_note(const mq_achievement *achievement);
/* A bit for each of its achievements that the profile has. */
uint32_t mq_game_achieved(const OpenGame *open);

#endif
