#include "marquee/present/image.h"

#include <string.h>

enum { CHANNELS = 4, ALPHA = 3 };

static uint8_t *pixel_at(mq_image image, int x, int y)
{
    return image.pixels + ((size_t)y * (size_t)image.width + (size_t)x) * CHANNELS;
}

uint32_t mq_image_at(mq_image image, int x, int y)
{
    const uint8_t *pixel = pixel_at(image, x, y);
    return (uint32_t)pixel[0] << 24 | (uint32_t)pixel[1] << 16 | (uint32_t)pixel[2] << 8 | pixel[3];
}

/* `out` may be the first of the four. */
static void average(const uint8_t *a, const uint8_t *b, const uint8_t *c, const uint8_t *d,
                    uint8_t *out)
{
    int weight = a[ALPHA] + b[ALPHA] + c[ALPHA] + d[ALPHA];
    if (weight == 0 || weight == 4 * UINT8_MAX) {
        for (int i = 0; i < CHANNELS; i++)
            out[i] = (uint8_t)((a[i] + b[i] + c[i] + d[i] + 2) / 4);
        return;
    }
    for (int i = 0; i < ALPHA; i++) {
        int sum = a[i] * a[ALPHA] + b[i] * b[ALPHA] + c[i] * c[ALPHA] + d[i] * d[ALPHA];
        out[i] = (uint8_t)((sum + weight / 2) / weight);
    }
    out[ALPHA] = (uint8_t)((weight + 2) / 4);
}

void mq_image_halve(mq_image *image)
{
    mq_image whole = *image;
    image->width = (whole.width + 1) / 2;
    image->height = (whole.height + 1) / 2;
    uint8_t *out = image->pixels;
    for (int y = 0; y < whole.height; y += 2) {
        const uint8_t *upper = pixel_at(whole, 0, y);
        const uint8_t *lower = pixel_at(whole, 0, MQ_MIN(y + 1, whole.height - 1));
        for (int x = 0; x < whole.width; x += 2, out += CHANNELS) {
            int left = x * CHANNELS;
            int right = MQ_MIN(x + 1, whole.width - 1) * CHANNELS;
            average(upper + left, upper + right, lower + left, lower + right, out);
        }
    }
}

/* Carries colour along `count` pixels that are `step` bytes apart. `distances` has how far each
 * pixel is from the visible one whose colour it holds, and is `step / CHANNELS` apart. */
static void carry_colour(uint8_t *pixel, uint8_t *distances, int count, ptrdiff_t step)
{
    for (int i = 1; i < count; i++) {
        uint8_t *next = distances + step / CHANNELS;
        if (*distances + 1 < *next) {
            *next = (uint8_t)(*distances + 1);
            memcpy(pixel + step, pixel, ALPHA);
        }
        pixel += step;
        distances = next;
    }
}

void mq_image_bleed(mq_image image, int reach)
{
    mq_arena scratch = {0};
    size_t count = (size_t)image.width * (size_t)image.height;
    uint8_t *distances = mq_arena_alloc_raw(&scratch, count);
    uint8_t beyond = (uint8_t)MQ_CLAMP(reach + 1, 1, UINT8_MAX);
    for (size_t i = 0; i < count; i++)
        distances[i] = image.pixels[i * CHANNELS + ALPHA] ? 0 : beyond;

    ptrdiff_t width = image.width;
    ptrdiff_t last_row = (image.height - 1) * width;
    for (ptrdiff_t start = 0; start <= last_row; start += width) {
        ptrdiff_t end = start + width - 1;
        carry_colour(image.pixels + start * CHANNELS, distances + start, image.width, CHANNELS);
        carry_colour(image.pixels + end * CHANNELS, distances + end, image.width, -CHANNELS);
    }
    for (ptrdiff_t start = 0; start < width; start++) {
        ptrdiff_t end = start + last_row;
        ptrdiff_t row = width * CHANNELS;
        carry_colour(image.pixels + start * CHANNELS, distances + start, image.height, row);
        carry_colour(image.pixels + end * CHANNELS, distances + end, image.height, -row);
    }
    mq_arena_free(&scratch);
}
