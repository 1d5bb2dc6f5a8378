/* Three quarters of a picture's size. */
#ifndef MARQUEE_PRESENT_SHRINK_H
#define MARQUEE_PRESENT_SHRINK_H

#include "marquee/present/image.h"

/* In place, rounding both sides up. Each square of four pixels a side becomes one of three, and
 * takes nothing from its neighbours. Colours are not weighted by alpha, so they must be bled. */
void mq_image_shrink(mq_image *image);

#endif
