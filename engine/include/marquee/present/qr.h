/* QR codes, for a phone's camera to take a link from a screen or from paper. */
#ifndef MARQUEE_PRESENT_QR_H
#define MARQUEE_PRESENT_QR_H

#include "marquee/present/canvas.h"

enum { MQ_MAX_QR_TEXT = 2953 }; /* bytes */

typedef struct mq_qr {
    int side;         /* in modules, with the clear margin; 0 if there is no code */
    const bool *dark; /* each module, by rows */
} mq_qr;

/* No code, with an error, if the text is too long or there is no library for them: on Windows,
 * and in a browser that has a share sheet. */
mq_qr mq_qr_encode(mq_arena *arena, const char *text, mq_errors *errors);
mq_image mq_qr_image(mq_arena *arena, mq_qr code);
/* As large as fits in `box` with whole pixels to a module. */
void mq_draw_qr(mq_canvas *canvas, mq_qr code, mq_rect box);

#endif
