/* The headless platform's state, for the files that make it up. */
#ifndef MARQUEE_PLATFORM_HEADLESS_STATE_H
#define MARQUEE_PLATFORM_HEADLESS_STATE_H

#include "marquee/platform/headless.h"

#include "event_queue.h"
#include "raster.h"

struct mq_headless {
    mq_arena *arena;
    mq_platform platform;
    mq_headless_options options;
    mq_headless_window window;

    mq_app app;
    bool running;
    double time;
    uint64_t draws_of_entropy;
    mq_event_queue queue;
    mq_buffer clipboard, widgets;

    mq_surface textures[MQ_MAX_TEXTURES + 1];
    mq_buffer vertices, indices, batches; /* copies, which window.drawn points into */
    int drawn_width, drawn_height;
    mq_surface picture;
    bool picture_is_current;

    void (*job)(void *context);
    void *job_context;
    double job_time;
};

/* Fills in the platform's textures and present(). */
void mq_headless_add_screen(mq_headless *headless);
void mq_headless_wipe_textures(mq_headless *headless);

#endif
