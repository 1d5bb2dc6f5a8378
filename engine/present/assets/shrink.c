#include "shrink.h"

#include <string.h>

enum { CHANNELS = 4, PIECE = 256 /* pixels that are mixed at once, on the stack */ };

/* The mean of each of eight bytes and its counterpart. */
static inline uint64_t mean_down(uint64_t a, uint64_t b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F7F7F7F7FU);
}

static inline uint64_t mean_up(uint64_t a, uint64_t b)
{
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F7F7F7F7FU);
}

/* Three parts of `near` to one of `far`. Rounding up and then down leaves no bias. */
static inline uint64_t mostly(uint64_t near, uint64_t far)
{
    return mean_down(near, mean_up(near, far));
}

/* Mixes two rows, and then each four pixels across. `out` may be either row, or before them. */
static void shrink_piece(uint8_t *out, const uint8_t *near, const uint8_t *far, bool evenly,
                         int width)
{
    uint8_t mixed[(PIECE + 3) * CHANNELS];
    int size = width * CHANNELS;
    int near_parts = evenly ? 2 : 3;
    for (int i = 0; i < size; i++)
        mixed[i] = (uint8_t)((uint16_t)(near[i] * near_parts + far[i] * (4 - near_parts) + 2) >> 2);
    for (int x = width; x % 4; x++)
        memcpy(mixed + x * CHANNELS, mixed + size - CHANNELS, CHANNELS);

    uint32_t shrunk[PIECE / 4 * 3];
    for (int x = 0; x < width; x += 4) {
        uint32_t four[4];
        memcpy(four, mixed + x * CHANNELS, sizeof four);
        uint64_t ends =
            mostly((uint64_t)four[3] << 32 | four[0], (uint64_t)four[2] << 32 | four[1]);
        uint32_t *three = shrunk + x / 4 * 3;
        three[0] = (uint32_t)ends;
        three[1] = (uint32_t)mean_down(four[1], four[2]);
        three[2] = (uint32_t)(ends >> 32);
    }
    memcpy(out, shrunk, (size_t)((3 * width + 3) / 4) * CHANNELS);
}

void mq_image_shrink(mq_image *image)
{
    mq_image whole = *image;
    image->width = (3 * whole.width + 3) / 4;
    image->height = (3 * whole.height + 3) / 4;
    size_t stride = (size_t)whole.width * CHANNELS;
    for (int y = 0; y < image->height; y++) {
        int upper = y / 3 * 4 + y % 3;
        const uint8_t *above = whole.pixels + (size_t)upper * stride;
        const uint8_t *below = upper + 1 < whole.height ? above + stride : above;
        const uint8_t *near = y % 3 ? below : above, *far = y % 3 ? above : below;
        uint8_t *out = whole.pixels + (size_t)y * (size_t)image->width * CHANNELS;
        for (int x = 0; x < whole.width; x += PIECE)
            shrink_piece(out + x / 4 * 3 * CHANNELS, near + x * CHANNELS, far + x * CHANNELS,
                         y % 3 == 1, MQ_MIN(whole.width - x, PIECE));
    }
}
