#include "bands.h"

#include <limits.h>
#include <string.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_STATIC
#endif
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STBI_MAX_DIMENSIONS MQ_MAX_IMAGE_SIDE
#define STBI_WRITE_NO_STDIO
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#include <stb_image_write.h>

/* The signature, then the length and name of the chunk that must come first. */
static const char png_start[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12 };
enum { WIDTH_AT = sizeof png_start - 1, HEIGHT_AT = WIDTH_AT + 4, CHANNELS = 4 };

static uint32_t big_endian(const char *bytes)
{
    uint32_t number = 0;
    for (int i = 0; i < 4; i++)
        number = number << 8 | (uint8_t)bytes[i];
    return number;
}

bool mq_image_probe(mq_file png, mq_image *image, mq_errors *errors)
{
    *image = (mq_image){0};
    if (png.bytes.size < HEIGHT_AT + 4 || png.bytes.size > INT_MAX ||
        memcmp(png.bytes.data, png_start, WIDTH_AT) != 0)
        return mq_fail(errors, png.name, "this is not a PNG picture");
    uint32_t width = big_endian(png.bytes.data + WIDTH_AT);
    uint32_t height = big_endian(png.bytes.data + HEIGHT_AT);
    if (width > MQ_MAX_IMAGE_SIDE || height > MQ_MAX_IMAGE_SIDE)
        return mq_fail(errors, png.name, "the picture is %u x %u, and the limit is %d x %d",
                       (unsigned)width, (unsigned)height, MQ_MAX_IMAGE_SIDE, MQ_MAX_IMAGE_SIDE);
    if (width == 0 || height == 0)
        return mq_fail(errors, png.name, "the picture has no pixels");
    *image = (mq_image){(int)width, (int)height};
    return true;
}

bool mq_image_decode(mq_arena *arena, mq_file png, mq_image *image, mq_errors *errors)
{
    if (!mq_image_probe(png, image, errors))
        return false;
    stbi_uc *pixels = stbi_load_from_memory((const stbi_uc *)png.bytes.data, (int)png.bytes.size,
                                            &image->width, &image->height, NULL, CHANNELS);
    if (!pixels)
        return mq_fail(errors, png.name, "the picture is damaged or cut short");
    image->pixels =
        mq_arena_copy(arena, pixels, (size_t)image->width * (size_t)image->height * CHANNELS);
    stbi_image_free(pixels);
    return true;
}

/* The body of the chunk of that name that has `skip` others before it; empty if there is none. */
static mq_str find_chunk(mq_str png, const char *name, int skip)
{
    for (size_t at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= png.size;) {
        size_t size = big_endian(png.data + at);
        if (size > png.size - at - CHUNK_FRAME_BYTES)
            break;
        if (memcmp(png.data + at + 4, name, 4) == 0 && skip-- == 0)
            return (mq_str){png.data + at + 8, size};
        at += CHUNK_FRAME_BYTES + size;
    }
    return MQ_STR("");
}

static void look_up_colors(mq_image band, const uint8_t *rows, mq_str colors, mq_str alphas)
{
    uint8_t palette[UINT8_MAX + 1][CHANNELS] = {0};
    for (size_t i = 0; i < MQ_MIN(colors.size / 3, alphas.size) && i <= UINT8_MAX; i++) {
        memcpy(palette[i], colors.data + 3 * i, 3);
        palette[i][3] = (uint8_t)alphas.data[i];
    }
    uint8_t *pixel = band.pixels;
    for (int y = 0; y < band.height; y++, rows += 1 + band.width) {
        for (int x = 0; x < band.width; x++, pixel += CHANNELS)
            memcpy(pixel, palette[rows[1 + x]], CHANNELS);
    }
}

/* Adds each of four bytes to its counterpart, with no carry between them. */
static uint32_t add_bytewise(uint32_t a, uint32_t b)
{
    const uint32_t high_bits = 0x80808080U;
    return ((a & ~high_bits) + (b & ~high_bits)) ^ ((a ^ b) & high_bits);
}

static bool unfilter(mq_image band, const uint8_t *rows)
{
    int size = band.width * CHANNELS;
    uint8_t *out = band.pixels;
    for (int y = 0; y < band.height; y++, rows += size, out += size) {
        int filter = *rows++;
        if (filter == MQ_FILTER_ABOVE && y > 0) {
            for (int i = 0; i < size; i++)
                out[i] = (uint8_t)(rows[i] + out[i - size]);
        } else if (filter == MQ_FILTER_LEFT) {
            uint32_t pixel = 0;
            for (int i = 0; i < size; i += CHANNELS) {
                uint32_t difference;
                memcpy(&difference, rows + i, CHANNELS);
                pixel = add_bytewise(pixel, difference);
                memcpy(out + i, &pixel, CHANNELS);
            }
        } else {
            return false;
        }
    }
    return true;
}

bool mq_band_decode(mq_arena *arena, mq_file png, int index, mq_image *band, mq_errors *errors)
{
    if (!mq_image_probe(png, band, errors))
        return false;
    band->height = MQ_CLAMP(band->height - index * MQ_BAND_ROWS, 0, MQ_BAND_ROWS);
    mq_str colors = find_chunk(png.bytes, "PLTE", 0);
    int size = band->height * (1 + band->width * (colors.size ? 1 : CHANNELS));
    char *rows = mq_arena_alloc_raw(arena, (size_t)size);
    band->pixels = mq_arena_alloc_raw(arena, (size_t)(band->width * band->height) * CHANNELS);

    /* An empty last block ends the band's stream. stb reads a little past it. */
    mq_buffer stream = {.arena = arena};
    mq_buffer_add(&stream, find_chunk(png.bytes, "IDAT", 1 + index));
    mq_buffer_add(&stream, MQ_STR("\x03\0\0\0\0\0\0\0"));
    bool good = stbi_zlib_decode_noheader_buffer(rows, size, stream.data, (int)stream.size) == size;
    if (good && colors.size)
        look_up_colors(*band, (uint8_t *)rows, colors, find_chunk(png.bytes, "tRNS", 0));
    else if (good)
        good = unfilter(*band, (uint8_t *)rows);
    return good || mq_fail(errors, png.name, "the baked picture is damaged");
}

static void add_bytes(void *buffer, void *bytes, int size)
{
    mq_buffer_add(buffer, (mq_str){bytes, (size_t)size});
}

mq_str mq_image_encode(mq_arena *arena, mq_image image)
{
    mq_buffer out = {.arena = arena};
    (void)stbi_write_png_to_func(add_bytes, &out, image.width, image.height, CHANNELS, image.pixels,
                                 0);
    return mq_buffer_str(&out);
}
