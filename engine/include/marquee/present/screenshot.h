/* Pictures of what a canvas draws. mq_image_encode makes a PNG file of one. */
#ifndef MARQUEE_PRESENT_SCREENSHOT_H
#define MARQUEE_PRESENT_SCREENSHOT_H

#include "marquee/platform/headless.h"
#include "marquee/present/canvas.h"

typedef struct mq_scene {
    int width, height; /* of the picture, in pixels */
    uint32_t clear;
    void *self;
    /* Called once, within a frame in which a unit is a pixel of the picture. */
    void (*draw)(void *self, mq_canvas *canvas);
} mq_scene;

/* For a canvas on that headless platform: draws the scene at twice its size and scales it down. The
 * platform is left at the doubled size. */
mq_image mq_screenshot(mq_arena *arena, mq_headless *headless, mq_canvas *canvas, mq_scene scene);

#endif
