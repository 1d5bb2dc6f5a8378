/* Textures and pictures in memory. It asserts what a GPU would let pass as a glitch. */
#include "state.h"

#include <assert.h>
#include <string.h>

static size_t bytes_of(int width, int height)
{
    return (size_t)width * (size_t)height * 4;
}

static void resize_surface(mq_arena *arena, mq_surface *surface, int width, int height)
{
    if (surface->capacity < bytes_of(width, height)) {
        surface->capacity = bytes_of(width, height);
        surface->rgba = mq_arena_alloc_raw(arena, surface->capacity);
    }
    surface->width = width;
    surface->height = height;
}

/* The spare slot with the least memory that is enough, or failing that the least of all. */
static mq_texture best_spare_slot(const mq_headless *headless, size_t size)
{
    mq_texture fitting = 0, smallest = 0;
    const mq_surface *slots = headless->textures;
    for (mq_texture i = 1; i <= MQ_MAX_TEXTURES; i++) {
        if (slots[i].width > 0)
            continue;
        if (slots[i].capacity >= size && (!fitting || slots[i].capacity < slots[fitting].capacity))
            fitting = i;
        if (!smallest || slots[i].capacity < slots[smallest].capacity)
            smallest = i;
    }
    return fitting ? fitting : smallest;
}

static mq_texture create_texture(void *self, int width, int height)
{
    mq_headless *headless = self;
    if (MQ_MIN(width, height) < 1 || MQ_MAX(width, height) > MQ_MAX_TEXTURE_SIDE)
        return 0;
    mq_texture texture = best_spare_slot(headless, bytes_of(width, height));
    if (!texture)
        return 0;
    resize_surface(headless->arena, &headless->textures[texture], width, height);
    memset(headless->textures[texture].rgba, 0, bytes_of(width, height));
    headless->window.textures++;
    return texture;
}

static void update_texture(void *self, mq_texture texture, int x, int y, mq_pixels pixels)
{
    mq_headless *headless = self;
    if (!texture)
        return;
    assert(texture <= MQ_MAX_TEXTURES);
    const mq_surface *surface = &headless->textures[texture];
    assert(x >= 0 && x + pixels.width <= surface->width);
    assert(y >= 0 && y + pixels.height <= surface->height);
    size_t row_bytes = bytes_of(pixels.width, 1);
    size_t stride = pixels.stride ? (size_t)pixels.stride : row_bytes;
    for (int row = 0; row < pixels.height; row++)
        memcpy(surface->rgba + bytes_of(surface->width, y + row) + bytes_of(x, 1),
               pixels.rgba + stride * (size_t)row, row_bytes);
}

static void destroy_texture(void *self, mq_texture texture)
{
    mq_headless *headless = self;
    if (!texture)
        return;
    assert(texture <= MQ_MAX_TEXTURES && headless->textures[texture].width > 0);
    headless->textures[texture].width = headless->textures[texture].height = 0;
    headless->window.textures--;
}

void mq_headless_wipe_textures(mq_headless *headless)
{
    for (int i = 1; i <= MQ_MAX_TEXTURES; i++) {
        const mq_surface *surface = &headless->textures[i];
        if (surface->width > 0)
            memset(surface->rgba, 0, bytes_of(surface->width, surface->height));
    }
}

static void check_list(const mq_headless *headless, const mq_draw_list *list)
{
    (void)headless;
    for (int i = 0; i < list->index_count; i++)
        assert(list->indices[i] < (uint32_t)list->vertex_count);
    for (int i = 0; i < list->batch_count; i++) {
        const mq_batch *batch = &list->batches[i];
        (void)batch;
        assert(batch->first_index >= 0 && batch->index_count % 3 == 0);
        assert(batch->first_index + batch->index_count <= list->index_count);
        assert(batch->texture <= MQ_MAX_TEXTURES);
        assert(!batch->texture || headless->textures[batch->texture].width > 0);
    }
}

static const void *keep(mq_buffer *copy, const void *items, int count, size_t item_size)
{
    copy->size = 0;
    if (count > 0)
        mq_buffer_add(copy, (mq_str){items, (size_t)count * item_size});
    return copy->data;
}

static void present(void *self, const mq_draw_list *list, uint8_t *read_back)
{
    mq_headless *headless = self;
    check_list(headless, list);
    mq_draw_list *kept = &headless->window.drawn;
    *kept = *list;
    kept->vertices =
        keep(&headless->vertices, list->vertices, list->vertex_count, sizeof(mq_vertex));
    kept->indices = keep(&headless->indices, list->indices, list->index_count, sizeof(uint32_t));
    kept->batches = keep(&headless->batches, list->batches, list->batch_count, sizeof(mq_batch));
    headless->drawn_width = headless->options.width;
    headless->drawn_height = headless->options.height;
    headless->picture_is_current = false;
    headless->window.presents++;
    if (read_back) {
        mq_pixels picture = mq_headless_picture(headless);
        memcpy(read_back, picture.rgba, bytes_of(picture.width, picture.height));
    }
}

mq_pixels mq_headless_picture(mq_headless *headless)
{
    mq_surface *picture = &headless->picture;
    if (!headless->picture_is_current) {
        resize_surface(headless->arena, picture, headless->drawn_width, headless->drawn_height);
        mq_rasterise(picture, &headless->window.drawn, headless->textures);
        headless->picture_is_current = true;
    }
    return (mq_pixels){picture->rgba, picture->width, picture->height, picture->width * 4};
}

uint32_t mq_headless_pixel(mq_headless *headless, int x, int y)
{
    mq_pixels picture = mq_headless_picture(headless);
    assert(x >= 0 && x < picture.width && y >= 0 && y < picture.height);
    const uint8_t *pixel = picture.rgba + bytes_of(picture.width, y) + bytes_of(x, 1);
    return (uint32_t)pixel[0] << 24 | (uint32_t)pixel[1] << 16 | (uint32_t)pixel[2] << 8 | pixel[3];
}

void mq_headless_add_screen(mq_headless *headless)
{
    headless->vertices.arena = headless->indices.arena = headless->batches.arena = headless->arena;
    headless->drawn_width = headless->options.width;
    headless->drawn_height = headless->options.height;
    headless->platform.create_texture = create_texture;
    headless->platform.update_texture = update_texture;
    headless->platform.destroy_texture = destroy_texture;
    headless->platform.present = present;
}
