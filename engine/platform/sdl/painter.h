/* What render.c draws with. There are two: OpenGL, and SDL's renderer where that cannot be had. */
#ifndef MARQUEE_PLATFORM_SDL_PAINTER_H
#define MARQUEE_PLATFORM_SDL_PAINTER_H

#include "marquee/platform/platform.h"

#include <SDL.h>

/* Textures are known by their handles. A batch's clip is never empty. */
typedef struct mq_painter {
    void *self;
    /* Its pixels are undefined. False if there is no room. */
    bool (*create)(void *self, mq_texture texture, int width, int height);
    void (*update)(void *self, mq_texture texture, int x, int y, mq_pixels pixels);
    void (*destroy)(void *self, mq_texture texture);

    /* Starts a picture of that many pixels, in the list's clear colour. */
    void (*begin)(void *self, const mq_draw_list *list, int width, int height);
    void (*draw)(void *self, const mq_draw_list *list, const mq_batch *batch);
    /* The picture so far, as in mq_pixels, but for its alpha. */
    void (*read)(void *self, uint8_t *rgba, int width, int height);
    void (*show)(void *self);

    void (*set_vsync)(void *self, bool on);
    /* The window's size, in pixels. */
    void (*measure)(void *self, int *width, int *height);
    void (*close)(void *self);
} mq_painter;

/* Each is false if the window cannot be drawn on in that way. */
bool mq_painter_open_gl(mq_painter *painter, mq_arena *arena, SDL_Window *window, bool vsync);
bool mq_painter_open_sdl(mq_painter *painter, mq_arena *arena, SDL_Window *window, bool vsync);

#endif
