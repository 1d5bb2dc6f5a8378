/* Colours are 0xRRGGBBAA with straight alpha. In a style, zero means "the default". */
#ifndef MARQUEE_PRESENT_COLOR_H
#define MARQUEE_PRESENT_COLOR_H

#include "marquee/base/macros.h"

#define MQ_WHITE 0xFFFFFFFFU
#define MQ_BLACK 0x000000FFU

/* None of these returns zero, so a result is never taken for a default. */

/* The colour with its alpha multiplied by `opacity`, from 0 to 1. */
uint32_t mq_color_fade(uint32_t color, double opacity);
/* `from` at 0 and `to` at 1, alpha included. */
uint32_t mq_color_mix(uint32_t from, uint32_t to, double amount);
/* Black at -1, unchanged at 0, white at 1. Alpha is kept. */
uint32_t mq_color_shade(uint32_t color, double amount);

/* The contrast ratio of two opaque colours, from 1 to 21. Text needs 4.5. */
double mq_color_contrast(uint32_t a, uint32_t b);

#endif
