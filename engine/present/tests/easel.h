/* A canvas on the headless platform, with the pack "specimen" and an overlay in memory. */
#ifndef MARQUEE_PRESENT_TESTS_EASEL_H
#define MARQUEE_PRESENT_TESTS_EASEL_H

#include "support/test.h"

#include "marquee/platform/headless.h"
#include "marquee/present/canvas.h"
#include "marquee/present/shapes.h"

#define RED 0xFF0000FFU
#define GREEN 0x00FF00FFU
#define BLUE 0x0000FFFFU
#define YELLOW 0xFFFF00FFU
#define CYAN 0x00FFFFFFU
#define MAGENTA 0xFF00FFFFU

#define EASEL_SIDE 200
#define EASEL ((mq_rect){0, 0, EASEL_SIDE, EASEL_SIDE})
#define MIDDLE ((mq_vec){100, 100})

typedef struct Easel {
    mq_arena arena;
    mq_headless *headless;
    mq_library *library;
    mq_assets *assets;
    mq_canvas *canvas;
    mq_errors errors;
    mq_image picture; /* of the last frame that was looked at */
} Easel;

/* With a black frame begun. */
Easel *easel_open(void);
Easel *easel_open_with(mq_packs packs);
void easel_close(Easel *easel);

/* Ends the frame, keeps its picture, and begins the next. */
void easel_look(Easel *easel);
uint32_t easel_pixel(const Easel *easel, int x, int y);
/* The sum of the picture's red, counting a full pixel as 1. */
double easel_area(const Easel *easel);
/* The smallest rectangle around what is not black. */
mq_rect easel_extent(const Easel *easel);

/* Writes or removes a file in the specimen's overlay. */
void easel_put(Easel *easel, const char *name, mq_str bytes);
void easel_remove(Easel *easel, const char *name);
/* A PNG with a square of that many pixels for each letter: r, g, b, y, w, or . for clear. */
mq_str easel_png(Easel *easel, int square, const char *rows);
/* Polls the library, and returns its errors as text. */
const char *easel_poll(Easel *easel, mq_reload *reload);

#define assert_rect_near(actual, left, top, width, height, tolerance) \
    do {                                                              \
        mq_rect actual_rect = (actual);                               \
        assert_near(actual_rect.x, left, tolerance);                  \
        assert_near(actual_rect.y, top, tolerance);                   \
        assert_near(actual_rect.w, width, tolerance);                 \
        assert_near(actual_rect.h, height, tolerance);                \
    } while (0)

#endif
