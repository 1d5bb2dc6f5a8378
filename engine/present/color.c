#include "marquee/present/color.h"

#include <math.h>

enum { RED = 24, GREEN = 16, BLUE = 8, ALPHA = 0 };

/* As invisible as zero, which styles read as their default. */
#define CLEAR 0x01000000U

static double channel(uint32_t color, int shift)
{
    return (color >> shift) & 0xFFU;
}

/* Not a number counts as zero. */
static double share(double value)
{
    return value > 0 ? MQ_MIN(value, 1) : 0;
}

uint32_t mq_color_fade(uint32_t color, double opacity)
{
    uint32_t faded = (color & ~0xFFU) | (uint32_t)lround(channel(color, ALPHA) * share(opacity));
    return faded ? faded : CLEAR;
}

uint32_t mq_color_mix(uint32_t from, uint32_t to, double amount)
{
    uint32_t weight = (uint32_t)(share(amount) * 256 + 0.5);
    uint32_t mixed = 0;
    for (int shift = ALPHA; shift <= RED; shift += 8) {
        uint32_t sum =
            ((from >> shift) & 0xFFU) * (256 - weight) + ((to >> shift) & 0xFFU) * weight;
        mixed |= (sum + 128) / 256 << shift;
    }
    return mixed ? mixed : CLEAR;
}

uint32_t mq_color_shade(uint32_t color, double amount)
{
    uint32_t limit = amount < 0 ? color & 0xFFU : color | ~0xFFU;
    return mq_color_mix(color, limit, fabs(amount));
}

/* The sRGB transfer function, undone. */
static double light(uint32_t color, int shift)
{
    double level = channel(color, shift) / 255;
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static double luminance(uint32_t color)
{
    return 0.2126 * light(color, RED) + 0.7152 * light(color, GREEN) + 0.0722 * light(color, BLUE);
}

double mq_color_contrast(uint32_t a, uint32_t b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return MQ_MAX(ratio, 1 / ratio);
}
