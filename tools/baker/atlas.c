#include "baker.h"

#include "marquee/base/json.h"

#include <string.h>

#ifndef __clang_analyzer__
#define STB_RECT_PACK_IMPLEMENTATION
#endif
#include <stb_rect_pack.h>

enum {
    CHANNELS = 4,
    ATLAS_WIDTH = 2048,
    TALLEST_ATLAS = 4096,
    /* An atlas is halved twice for small views. Cells on this grid never share a pixel. */
    GRID = 4,
    /* Around each picture, its edge is repeated, so that tiles and slices meet with no seam. */
    PADDING = 2,
    BLEED = 4,
};

typedef struct Area {
    int x, y, w, h;
} Area;

typedef struct Frame {
    Area kept; /* of the picture */
    int x, y;  /* where that is in the atlas */
} Frame;

/* What is visible, and the clear pixel around it that filtering fades into. */
static Area trim(mq_image image)
{
    int left = image.width;
    int top = image.height;
    int right = -1;
    int bottom = -1;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            if (mq_image_at(image, x, y) & 0xFFU) {
                left = MQ_MIN(left, x);
                right = MQ_MAX(right, x);
                top = MQ_MIN(top, y);
                bottom = y;
            }
        }
    }
    if (right < 0)
        return (Area){0, 0, 1, 1};
    left = MQ_MAX(left - 1, 0);
    top = MQ_MAX(top - 1, 0);
    return (Area){left, top, MQ_MIN(right + 2, image.width) - left,
                  MQ_MIN(bottom + 2, image.height) - top};
}

static int cells(int pixels)
{
    return (pixels + 2 * PADDING + GRID - 1) / GRID;
}

/* Places the frames, and sizes the atlas to hold them. */
static bool arrange(mq_arena *arena, Frame *frames, int count, mq_image *atlas)
{
    if (count == 1) {
        *atlas = (mq_image){frames->kept.w, frames->kept.h};
        return true;
    }
    stbrp_rect *rects = MQ_NEW_ARRAY(arena, stbrp_rect, count);
    for (int i = 0; i < count; i++)
        rects[i] = (stbrp_rect){.w = cells(frames[i].kept.w), .h = cells(frames[i].kept.h)};
    stbrp_context packer;
    stbrp_node nodes[ATLAS_WIDTH / GRID];
    stbrp_init_target(&packer, ATLAS_WIDTH / GRID, TALLEST_ATLAS / GRID, nodes, MQ_COUNT(nodes));
    if (!stbrp_pack_rects(&packer, rects, count))
        return false;

    *atlas = (mq_image){0};
    for (int i = 0; i < count; i++) {
        frames[i].x = rects[i].x * GRID + PADDING;
        frames[i].y = rects[i].y * GRID + PADDING;
        atlas->width = MQ_MAX(atlas->width, (rects[i].x + rects[i].w) * GRID);
        atlas->height = MQ_MAX(atlas->height, (rects[i].y + rects[i].h) * GRID);
    }
    return true;
}

/* Fills the frame's whole cell, as far as the atlas goes. */
static void paste(mq_image atlas, mq_image picture, Frame frame)
{
    Area kept = frame.kept;
    int right = MQ_MIN(frame.x - PADDING + cells(kept.w) * GRID, atlas.width);
    int bottom = MQ_MIN(frame.y - PADDING + cells(kept.h) * GRID, atlas.height);
    for (int y = MQ_MAX(frame.y - PADDING, 0); y < bottom; y++) {
        int from_y = kept.y + MQ_CLAMP(y - frame.y, 0, kept.h - 1);
        for (int x = MQ_MAX(frame.x - PADDING, 0); x < right; x++) {
            int from_x = kept.x + MQ_CLAMP(x - frame.x, 0, kept.w - 1);
            memcpy(atlas.pixels + (y * atlas.width + x) * CHANNELS,
                   picture.pixels + (from_y * picture.width + from_x) * CHANNELS, CHANNELS);
        }
    }
}

static void write_size(mq_json *json, const char *key, mq_image image)
{
    mq_json_begin_object(json, key);
    mq_json_int(json, "w", image.width);
    mq_json_int(json, "h", image.height);
    mq_json_end_object(json);
}

static void write_area(mq_json *json, const char *key, Area area)
{
    mq_json_begin_object(json, key);
    mq_json_int(json, "x", area.x);
    mq_json_int(json, "y", area.y);
    mq_json_int(json, "w", area.w);
    mq_json_int(json, "h", area.h);
    mq_json_end_object(json);
}

static mq_str describe(mq_arena *arena, AtlasRequest request, const Frame *frames, mq_image atlas)
{
    mq_buffer out = {.arena = arena};
    mq_json json = {.out = &out};
    mq_json_begin_object(&json, NULL);
    mq_json_begin_object(&json, "frames");
    for (int i = 0; i < request.count; i++) {
        mq_image whole = request.pictures[i].image;
        Area kept = frames[i].kept;
        mq_json_begin_object(&json, request.pictures[i].name);
        write_area(&json, "frame", (Area){frames[i].x, frames[i].y, kept.w, kept.h});
        mq_json_bool(&json, "rotated", false);
        mq_json_bool(&json, "trimmed", kept.w < whole.width || kept.h < whole.height);
        write_area(&json, "spriteSourceSize", kept);
        write_size(&json, "sourceSize", whole);
        mq_json_end_object(&json);
    }
    mq_json_end_object(&json);
    mq_json_begin_object(&json, "meta");
    mq_json_text(&json, "image", request.image_name);
    mq_json_text(&json, "format", "RGBA8888");
    write_size(&json, "size", atlas);
    mq_json_text(&json, "scale", request.scale);
    mq_json_end_object(&json);
    mq_json_end_object(&json);
    return mq_buffer_str(&out);
}

bool bake_atlas(mq_arena *arena, AtlasRequest request, Atlas *atlas, mq_errors *errors)
{
    Frame *frames = MQ_NEW_ARRAY(arena, Frame, request.count);
    for (int i = 0; i < request.count; i++) {
        frames[i].kept = trim(request.pictures[i].image);
        mq_image_bleed(request.pictures[i].image, BLEED);
    }
    mq_image image;
    if (!arrange(arena, frames, request.count, &image))
        return mq_fail(errors, request.image_name,
                       "the sprites do not fit in %d x %d pixels; make the largest a backdrop",
                       ATLAS_WIDTH, TALLEST_ATLAS);
    image.pixels = mq_arena_alloc(arena, (size_t)image.width * (size_t)image.height * CHANNELS);
    for (int i = 0; i < request.count; i++)
        paste(image, request.pictures[i].image, frames[i]);
    *atlas = (Atlas){image, describe(arena, request, frames, image)};
    return true;
}
