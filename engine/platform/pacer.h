/* Holds frames to the display's rate when vsync is off, or is on and the driver ignores it. */
#ifndef MARQUEE_PLATFORM_PACER_H
#define MARQUEE_PLATFORM_PACER_H

typedef struct mq_pacer {
    double due; /* when the last frame was meant to start */
} mq_pacer;

/* Called after a frame: when the next should start. Where vsync works, that is already past. */
double mq_pacer_next(mq_pacer *pacer, double now, double refresh_hz);

#endif
