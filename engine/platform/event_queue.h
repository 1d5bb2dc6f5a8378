/* Turns what a back end hears into the orderly stream that events.h promises. It knows what is
 * held, so it can drop an "up" that had no "down" and supply the ones that never came. */
#ifndef MARQUEE_PLATFORM_EVENT_QUEUE_H
#define MARQUEE_PLATFORM_EVENT_QUEUE_H

#include "marquee/platform/events.h"

typedef struct mq_held_pointer {
    int64_t touch_id; /* the system's name for a finger */
    unsigned buttons;
    double x, y;
} mq_held_pointer;

typedef struct mq_held_pad {
    uint32_t buttons;
    double axes[MQ_AXIS_COUNT];
} mq_held_pad;

typedef struct mq_event_queue {
    mq_buffer events; /* of mq_device_event */
    mq_buffer texts;  /* their texts in order, each with its NUL */
    double time;      /* of the latest event or frame */
    double density;
    bool minimised;
    bool keys[MQ_SCAN_COUNT];
    char letters[MQ_SCAN_COUNT];
    mq_held_pointer pointers[MQ_MAX_FINGERS + 1];
    mq_held_pad pads[MQ_MAX_PADS];
    mq_device_event last_press;
} mq_event_queue;

/* It has room for any ordinary frame, and grows in `arena` sooner than lose an event. */
void mq_event_queue_init(mq_event_queue *queue, mq_arena *arena);
/* The event's text is copied. */
void mq_event_queue_add(mq_event_queue *queue, mq_device_event event);
/* The same for a pointer event of a finger that the system knows by any number. */
void mq_event_queue_touch(mq_event_queue *queue, int64_t touch_id, mq_device_event event);
bool mq_event_queue_is_empty(const mq_event_queue *queue);
/* Empties the queue into a frame at `time`. The events last until the next is added. */
mq_device_events mq_event_queue_take(mq_event_queue *queue, double time);

#endif
