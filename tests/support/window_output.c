/* Reading the window's picture, sound and text. */
#include "support/window_state.h"

#include "marquee/base/hash.h"

#include <X11/Xutil.h>

#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

#define FRAME_BYTES (2 * sizeof(float))

/* NULL if the window is gone or minimised. */
static XImage *grab(TestWindow *window, mq_pixel_rect area)
{
    XWindowAttributes attributes;
    if (!window->id || !XGetWindowAttributes(window->display, window->id, &attributes))
        return NULL;
    if (area.w == 0)
        area = (mq_pixel_rect){0, 0, attributes.width, attributes.height};
    return XGetImage(window->display, window->id, area.x, area.y, (unsigned)area.w,
                     (unsigned)area.h, AllPlanes, ZPixmap);
}

static uint32_t color_at(XImage *image, int x, int y)
{
    return (uint32_t)XGetPixel(image, x, y) << 8 | 0xFF;
}

mq_pixels window_picture(TestWindow *window)
{
    XImage *image = grab(window, (mq_pixel_rect){0});
    if (!image)
        return (mq_pixels){0};
    window->picture.size = 0;
    uint8_t *rgba =
        mq_buffer_extend(&window->picture, (size_t)image->width * 4 * (size_t)image->height);
    mq_pixels picture = {rgba, image->width, image->height, image->width * 4};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            uint32_t color = color_at(image, x, y);
            for (int shift = 24; shift >= 0; shift -= 8)
                *rgba++ = (uint8_t)(color >> shift);
        }
    }
    XDestroyImage(image);
    return picture;
}

uint32_t window_pixel(TestWindow *window, int x, int y)
{
    XImage *image = grab(window, (mq_pixel_rect){x, y, 1, 1});
    if (!image)
        return 0;
    uint32_t color = color_at(image, 0, 0);
    XDestroyImage(image);
    return color;
}

uint64_t window_hash(TestWindow *window, mq_pixel_rect area)
{
    XImage *image = grab(window, area);
    if (!image)
        return 0;
    uint64_t hash =
        mq_hash((mq_str){image->data, (size_t)image->bytes_per_line * (size_t)image->height}, 0);
    XDestroyImage(image);
    return hash;
}

void window_save_png(TestWindow *window, const char *path)
{
    mq_pixels picture = window_picture(window);
    if (picture.rgba)
        require(
            stbi_write_png(path, picture.width, picture.height, 4, picture.rgba, picture.stride));
}

const char *window_title(TestWindow *window)
{
    XTextProperty name = {0};
    XGetTextProperty(window->display, window->id, &name,
                     XInternAtom(window->display, "_NET_WM_NAME", False));
    const char *title = mq_str_copy(&window->arena, mq_str_from((const char *)name.value));
    XFree(name.value);
    return title;
}

static void read_whole(const char *path, mq_buffer *buffer)
{
    buffer->size = 0;
    mq_system_files()->read(NULL, path, SIZE_MAX, buffer);
}

const char *window_output(TestWindow *window)
{
    read_whole(window->output_path, &window->output);
    return mq_buffer_str(&window->output).data;
}

WindowSound window_sound(TestWindow *window)
{
    read_whole(window->sound_path, &window->sound);
    mq_str heard = mq_str_slice(mq_buffer_str(&window->sound), window->sound_forgotten, SIZE_MAX);
    if (heard.size < FRAME_BYTES)
        return (WindowSound){0};
    return (WindowSound){(const void *)heard.data, (int)(heard.size / FRAME_BYTES)};
}

double window_loudness(TestWindow *window)
{
    WindowSound sound = window_sound(window);
    double peak = 0;
    for (int i = 0; i < 2 * sound.frames; i++)
        peak = fmax(peak, fabsf(sound.samples[i]));
    return peak;
}

void window_forget_sound(TestWindow *window)
{
    window->sound_forgotten += (size_t)window_sound(window).frames * FRAME_BYTES;
}
