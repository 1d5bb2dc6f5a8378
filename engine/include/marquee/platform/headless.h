/* A platform with no devices, for screenshots and tests. Its caller feeds the events, moves the
 * clock and pulls the sound, so the same calls always give the same result. Pictures are drawn by a
 * filtering software rasteriser, and only when they are asked for, so frames are cheap. */
#ifndef MARQUEE_PLATFORM_HEADLESS_H
#define MARQUEE_PLATFORM_HEADLESS_H

#include "marquee/platform/platform.h"

typedef struct mq_headless mq_headless;

typedef struct mq_headless_options {
    int width, height;        /* in pixels; 1024 x 768 by default */
    double refresh_hz;        /* 60 by default */
    const mq_file_ops *files; /* by default, an empty mq_memory_files() */
    uint64_t seed;            /* for entropy() */
    int64_t unix_seconds;     /* the date at the start, in UTC; by default noon on 2024-03-01 */
    mq_device_traits device;
    const char *site; /* with one, it acts a phone's browser, and also has share() */
    double density;   /* 1 by default */
    mq_insets unsafe;
    bool accessible; /* it is told of widgets, and has a font of solid squares */
    int job_frames;  /* if not 0, it takes jobs, and does each that many frames later */
    mq_http http;    /* such as mq_http_scripted(); by default it can make no calls */
} mq_headless_options;

/* Everything, textures too, lives in `arena`. */
mq_headless *mq_headless_new(mq_arena *arena, mq_headless_options options);
/* Can be drawn on with no app: make textures, present(), then ask for the picture. */
const mq_platform *mq_headless_platform(mq_headless *headless);

/* The last picture presented, drawn with the textures as they are now. It lasts until the next. */
mq_pixels mq_headless_picture(mq_headless *headless);
/* One pixel of it, as 0xRRGGBBAA. */
uint32_t mq_headless_pixel(mq_headless *headless, int x, int y);

/* ---- Running an app ---- */

/* Calls the app's start(), and returns its answer. */
bool mq_headless_start(mq_headless *headless, const mq_app *app);
/* Moves the clock by one refresh and runs one frame with the events queued, even if the app is
 * idle. Once the app is done it has been stopped, and this only says so again. */
mq_next mq_headless_frame(mq_headless *headless);
/* Runs that many frames, and returns the last one's answer. */
mq_next mq_headless_frames(mq_headless *headless, int count);
/* Moves the clock with no frame, as a stall does. */
void mq_headless_advance(mq_headless *headless, double seconds);
/* Pulls `frames` pairs of samples from the app. */
void mq_headless_audio(mq_headless *headless, float *samples, int frames);
/* Calls the app's stop(), unless it is done. Leave it out to act a crash. */
void mq_headless_stop(mq_headless *headless);

/* ---- Acting as the player: each queues events for the next frame ---- */

/* Any event. As on a real platform, its time, modifiers, `letter` (if 0) and the mouse's place are
 * filled in; what is held is released before MQ_ON_FOCUS_LOST and MQ_ON_PAD_REMOVED; MQ_ON_TEXT
 * needs text input to be on; and MQ_ON_RENDER_RESET wipes the textures. */
void mq_headless_send(mq_headless *headless, mq_device_event event);
void mq_headless_key(mq_headless *headless, mq_scancode key, bool down);
/* Down and up. */
void mq_headless_press(mq_headless *headless, mq_scancode key);
void mq_headless_type(mq_headless *headless, const char *text);
/* A move, then the left button down and up. In pixels. */
void mq_headless_click(mq_headless *headless, double x, double y);
/* A finger down and up. */
void mq_headless_tap(mq_headless *headless, double x, double y);
/* Down and up, on pad 0. */
void mq_headless_press_pad(mq_headless *headless, mq_pad_button button);
void mq_headless_resize(mq_headless *headless, int width, int height);
void mq_headless_set_unsafe(mq_headless *headless, mq_insets unsafe);

/* ---- What the app has asked of its window ---- */

typedef struct mq_headless_window {
    char title[256];
    bool fullscreen, vsync, text_input;
    mq_cursor cursor;
    int textures;       /* alive */
    int presents;       /* so far */
    mq_draw_list drawn; /* the last */
    char address[256];
    bool can_go_back;
    mq_activity activity;
    int vibrations;                        /* so far */
    const char *shared_text, *shared_link; /* the last, or NULL */
    mq_widgets widgets;                    /* the last, until the next frame */
    char announced[256];                   /* the last */
    const char *edited;                    /* the last that was opened in the editor, or NULL */
} mq_headless_window;

const mq_headless_window *mq_headless_inspect(const mq_headless *headless);

#endif
