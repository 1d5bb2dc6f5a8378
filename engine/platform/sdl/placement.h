/* The window's size and place, from one start to the next. */
#ifndef MARQUEE_PLATFORM_SDL_PLACEMENT_H
#define MARQUEE_PLATFORM_SDL_PLACEMENT_H

#include "marquee/platform/disk.h"
#include "marquee/platform/window.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#define MQ_SDL_LEAST_WIDTH 160
#define MQ_SDL_LEAST_HEIGHT 120

typedef struct mq_sdl_placement {
    SDL_Rect area; /* when it is neither maximised nor full screen */
    bool maximised;
    bool remembered, changed;
    mq_disk *disk; /* NULL if it is not to be kept */
    const char *name;
} mq_sdl_placement;

/* Pixels to a point where the system does not say, which is on X11: 2 on a 4K screen. Else 1. */
double mq_sdl_screen_scale(int display);
mq_sdl_placement mq_sdl_choose_placement(mq_arena *arena, mq_window_options options);
void mq_sdl_show_placed(mq_sdl_placement *placement, SDL_Window *window);
/* Call it when the window may have moved. */
void mq_sdl_follow_placement(mq_sdl_placement *placement, SDL_Window *window);
void mq_sdl_store_placement(const mq_sdl_placement *placement, mq_arena *arena);

#endif
