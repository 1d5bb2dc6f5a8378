/* A game that is ready to be shown and played in the editor. */
#ifndef EDITOR_LOADED_GAME_H
#define EDITOR_LOADED_GAME_H

#include "document/game_data.h"

#include "marquee/cabinet/theatre.h"

/* A zeroed one is not loaded yet. */
typedef struct LoadedGame {
    GameData data;
    mq_theatre *theatre;
    mq_latch *latch;
    void
        *example; /* the start of its first level, for the theatre to show when there is no other */
} LoadedGame;

/* Does nothing the second time. False if the game's data has an error. Its assets must be ready. */
bool game_load(LoadedGame *loaded, mq_arena *arena, const mq_game *game, mq_library *library,
               mq_canvas *canvas, const mq_platform *platform, mq_errors *errors);
/* Takes in changed data files. False, with the old ones kept, if they have an error. */
bool game_reload(LoadedGame *loaded, mq_arena *arena, mq_library *library, mq_errors *errors);
void game_show_example(LoadedGame *loaded);

#endif
