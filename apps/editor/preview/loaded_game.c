#include "preview/loaded_game.h"

#include "marquee/sim/state.h"

bool game_load(LoadedGame *loaded, mq_arena *arena, const mq_game *game, mq_library *library,
               mq_canvas *canvas, const mq_platform *platform, mq_errors *errors)
{
    mq_files files = mq_library_files(library);
    if (loaded->theatre)
        return true;
    if (!game_data_load(&loaded->data, arena, game, &files, errors) ||
        !(loaded->theatre = mq_theatre_open(arena, game, library, canvas, errors)))
        return false;
    loaded->latch = mq_latch_new(arena, game->view->controls, game->view->touch, platform);
    loaded->example = mq_state_new(arena, game->rules, &loaded->data.content, 1);
    return true;
}

bool game_reload(LoadedGame *loaded, mq_arena *arena, mq_library *library, mq_errors *errors)
{
    mq_files files = mq_library_files(library);
    const mq_game *game = loaded->data.game;
    if (!game_data_load(&loaded->data, arena, game, &files, errors))
        return false;
    (void)mq_theatre_reload(loaded->theatre, arena, errors);
    mq_state_start(game->rules, loaded->example, &loaded->data.content, 1);
    return true;
}

void game_show_example(LoadedGame *loaded)
{
    mq_theatre_cut(loaded->theatre, &loaded->data.content, loaded->example);
}
