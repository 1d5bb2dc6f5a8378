/* The browser platform's state. The page holds its address, and passes it to each export. */
#ifndef MARQUEE_PLATFORM_WEB_STATE_H
#define MARQUEE_PLATFORM_WEB_STATE_H

#include "marquee/platform/window.h"

#include "device_names.h"
#include "event_queue.h"
#include "host.h"

#define MQ_WEB_AUDIO_FRAMES 512
#define MQ_WEB_KNOWN_WIDGETS 2048 /* any further are sent in every frame */

typedef struct mq_web {
    mq_arena arena;
    mq_platform platform;
    mq_app app;
    mq_event_queue queue;
    mq_buffer text; /* where the page puts a string that an export takes */
    uint64_t widget_hashes[MQ_WEB_KNOWN_WIDGETS]; /* of those that the page has */
    int widget_count;
    mq_cursor cursor;
    mq_str relayed;
    float samples[2 * MQ_WEB_AUDIO_FRAMES];
} mq_web;

/* device.c: the address, the activity, vibration and sharing. */
void mq_web_add_device(mq_web *web);
mq_device_traits mq_web_traits(void);

/* calls.c */
void mq_web_add_calls(mq_web *web);

/* access.c: widgets, announcements and the system's glyphs. */
void mq_web_add_access(mq_web *web);

#endif
