#include "marquee/present/image.h"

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
