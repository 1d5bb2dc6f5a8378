/* The SDL platform's state, and the parts that it is made of. */
#ifndef MARQUEE_PLATFORM_SDL_STATE_H
#define MARQUEE_PLATFORM_SDL_STATE_H

#include "marquee/platform/window.h"

#include "device_names.h"
#include "event_queue.h"
#include "painter.h"
#include "placement.h"

typedef struct mq_sdl_texture {
    int width, height; /* 0 for a spare slot */
    bool exists;       /* false if it could not be made again after a reset */
    int defined_rows;  /* those below are blanked before it is drawn */
} mq_sdl_texture;

typedef struct mq_sdl_speaker {
    bool wanted;
    SDL_AudioDeviceID device;
    double retry_time, retry_wait;
} mq_sdl_speaker;

typedef struct mq_sdl_jobs {
    SDL_Thread *thread;
    SDL_sem *given, *done;
    void (*job)(void *context); /* NULL ends the thread */
    void *context;
    SDL_atomic_t preparing;
} mq_sdl_jobs;

typedef struct mq_sdl {
    mq_arena arena;
    mq_platform platform;
    mq_app app;
    const char *program, *home; /* as in its options */
    Uint64 start_counter;
    uint64_t entropy;

    SDL_Window *window;
    SDL_Cursor *cursors[MQ_CURSOR_COUNT];
    mq_cursor cursor;
    bool vsync;
    SDL_Rect text_area;
    int width, height;  /* in pixels */
    double event_scale; /* pixels to one of the units of SDL's events */
    mq_sdl_placement placement;

    mq_painter painter;
    mq_sdl_texture textures[MQ_MAX_TEXTURES + 1];
    mq_arena scratch; /* within one call */

    mq_event_queue queue;
    bool damaged;         /* the window needs a frame, though no event says so */
    bool close_requested; /* so the next SDL_QUIT is not a signal's */
    SDL_GameController *pads[MQ_MAX_PADS];
    mq_pad_family pad_family;
    int pad_in_hand; /* one more than the pad last pressed; 0 after a key or a pointer */

    mq_sdl_speaker speaker;
    mq_sdl_jobs jobs;
} mq_sdl;

/* window.c: opening is the display, a hidden window and its renderer. */
bool mq_sdl_open_window(mq_sdl *sdl, mq_window_options options, mq_errors *errors);
void mq_sdl_close_window(mq_sdl *sdl);
/* Brings the size and the density up to date. */
void mq_sdl_measure_window(mq_sdl *sdl);
double mq_sdl_refresh_hz(const mq_sdl *sdl);
bool mq_sdl_is_fullscreen(const mq_sdl *sdl);

/* render.c */
bool mq_sdl_open_renderer(mq_sdl *sdl);
/* Makes the textures anew, empty, and tells the app. */
void mq_sdl_recover_textures(mq_sdl *sdl);

/* input.c: queues all that has happened. */
void mq_sdl_poll(mq_sdl *sdl);
/* Labels and rumble. */
void mq_sdl_add_devices(mq_sdl *sdl);

/* speaker.c: opens a sound device whenever there is none and a try is due. */
void mq_sdl_tend_speaker(mq_sdl *sdl);
void mq_sdl_speakers_changed(mq_sdl *sdl, const SDL_AudioDeviceEvent *event);
void mq_sdl_close_speaker(mq_sdl *sdl);

/* jobs.c */
void mq_sdl_open_jobs(mq_sdl *sdl);
void mq_sdl_close_jobs(mq_sdl *sdl);
/* Between these two, the app's prepare() has the other thread. */
void mq_sdl_begin_preparing(mq_sdl *sdl);
void mq_sdl_end_preparing(mq_sdl *sdl);

/* services.c: time, entropy, files and the editor. */
void mq_sdl_add_services(mq_sdl *sdl);
double mq_sdl_now(const mq_sdl *sdl);

#endif
