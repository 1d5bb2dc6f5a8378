/* Textures and draw lists, on whichever painter the window has. */
#include "state.h"

#define BLANK_ROWS 16

static mq_texture create_texture(void *self, int width, int height)
{
    mq_sdl *sdl = self;
    mq_texture slot = 1;
    while (slot <= MQ_MAX_TEXTURES && sdl->textures[slot].width > 0)
        slot++;
    if (slot > MQ_MAX_TEXTURES || MQ_MIN(width, height) < 1 ||
        MQ_MAX(width, height) > MQ_MAX_TEXTURE_SIDE ||
        !sdl->painter.create(sdl->painter.self, slot, width, height))
        return 0;
    sdl->textures[slot] = (mq_sdl_texture){width, height, .exists = true};
    return slot;
}

/* Makes the rows above `bottom` defined. */
static void blank_down_to(mq_sdl *sdl, mq_texture handle, int bottom)
{
    mq_sdl_texture *texture = &sdl->textures[handle];
    if (texture->defined_rows >= bottom)
        return;
    const uint8_t *zeros = mq_arena_alloc(&sdl->scratch, (size_t)texture->width * 4 * BLANK_ROWS);
    for (int y = texture->defined_rows; y < bottom; y += BLANK_ROWS)
        sdl->painter.update(sdl->painter.self, handle, 0, y,
                            (mq_pixels){zeros, texture->width, MQ_MIN(BLANK_ROWS, bottom - y)});
    texture->defined_rows = bottom;
    mq_arena_clear(&sdl->scratch);
}

/* Most textures are filled from the top in whole rows, which then need no blanking. */
static void update_texture(void *self, mq_texture handle, int x, int y, mq_pixels pixels)
{
    mq_sdl *sdl = self;
    mq_sdl_texture *texture = &sdl->textures[handle];
    if (!texture->exists)
        return;
    blank_down_to(sdl, handle, pixels.width < texture->width ? y + pixels.height : y);
    sdl->painter.update(sdl->painter.self, handle, x, y, pixels);
    texture->defined_rows = MQ_MAX(texture->defined_rows, y + pixels.height);
}

static void destroy_texture(void *self, mq_texture handle)
{
    mq_sdl *sdl = self;
    if (sdl->textures[handle].exists)
        sdl->painter.destroy(sdl->painter.self, handle);
    sdl->textures[handle] = (mq_sdl_texture){0};
}

void mq_sdl_recover_textures(mq_sdl *sdl)
{
    for (mq_texture i = 1; i <= MQ_MAX_TEXTURES; i++) {
        mq_sdl_texture lost = sdl->textures[i];
        destroy_texture(sdl, i);
        if (lost.width > 0)
            sdl->textures[i] = (mq_sdl_texture){
                lost.width, lost.height,
                .exists = sdl->painter.create(sdl->painter.self, i, lost.width, lost.height)};
    }
    mq_event_queue_add(&sdl->queue, (mq_device_event){MQ_ON_RENDER_RESET, mq_sdl_now(sdl)});
}

static void present(void *self, const mq_draw_list *list, uint8_t *read_back)
{
    mq_sdl *sdl = self;
    const mq_painter *painter = &sdl->painter;
    painter->begin(painter->self, list, sdl->width, sdl->height);
    for (int i = 0; i < list->batch_count; i++) {
        const mq_batch *batch = &list->batches[i];
        const mq_sdl_texture *texture = &sdl->textures[batch->texture];
        if (batch->index_count == 0 || (batch->texture && !texture->exists) ||
            (batch->clipped && MQ_MIN(batch->clip.w, batch->clip.h) <= 0))
            continue;
        blank_down_to(sdl, batch->texture, texture->height);
        painter->draw(painter->self, list, batch);
    }
    if (read_back) {
        painter->read(painter->self, read_back, sdl->width, sdl->height);
        for (size_t i = 0; i < (size_t)sdl->width * (size_t)sdl->height; i++)
            read_back[4 * i + 3] = SDL_ALPHA_OPAQUE;
    }
    painter->show(painter->self);
}

bool mq_sdl_open_renderer(mq_sdl *sdl)
{
    sdl->platform.create_texture = create_texture;
    sdl->platform.update_texture = update_texture;
    sdl->platform.destroy_texture = destroy_texture;
    sdl->platform.present = present;
    return mq_painter_open_gl(&sdl->painter, &sdl->arena, sdl->window, sdl->vsync) ||
           mq_painter_open_sdl(&sdl->painter, &sdl->arena, sdl->window, sdl->vsync);
}
