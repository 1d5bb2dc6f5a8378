/* Textures and draw lists, through SDL's renderer. */
#include "state.h"

#define BLANK_ROWS 64

static SDL_Texture *create_pixels(mq_sdl *sdl, int width, int height)
{
    return SDL_CreateTexture(sdl->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                             height);
}

static mq_texture create_texture(void *self, int width, int height)
{
    mq_sdl *sdl = self;
    mq_texture slot = 1;
    while (slot <= MQ_MAX_TEXTURES && sdl->textures[slot].width > 0)
        slot++;
    if (slot > MQ_MAX_TEXTURES || MQ_MAX(width, height) > MQ_MAX_TEXTURE_SIDE)
        return 0;
    SDL_Texture *pixels = create_pixels(sdl, width, height);
    if (!pixels)
        return 0;
    sdl->textures[slot] = (mq_sdl_texture){pixels, width, height};
    return slot;
}

static void blank(mq_sdl *sdl, const mq_sdl_texture *texture)
{
    int stride = texture->width * 4;
    const void *zeros = mq_arena_alloc(&sdl->scratch, (size_t)stride * BLANK_ROWS);
    for (int y = 0; y < texture->height; y += BLANK_ROWS) {
        SDL_Rect strip = {0, y, texture->width, MQ_MIN(BLANK_ROWS, texture->height - y)};
        SDL_UpdateTexture(texture->pixels, &strip, zeros, stride);
    }
    mq_arena_clear(&sdl->scratch);
}

static void update_texture(void *self, mq_texture handle, int x, int y, mq_pixels pixels)
{
    mq_sdl *sdl = self;
    mq_sdl_texture *texture = &sdl->textures[handle];
    if (!texture->pixels)
        return;
    /* Most textures are filled at once, so they are blanked only if their first update is not. */
    if (!texture->written && (pixels.width < texture->width || pixels.height < texture->height))
        blank(sdl, texture);
    texture->written = true;
    SDL_UpdateTexture(texture->pixels, &(SDL_Rect){x, y, pixels.width, pixels.height}, pixels.rgba,
                      pixels.stride ? pixels.stride : pixels.width * 4);
}

static void destroy_texture(void *self, mq_texture handle)
{
    mq_sdl_texture *texture = &((mq_sdl *)self)->textures[handle];
    if (texture->pixels)
        SDL_DestroyTexture(texture->pixels);
    *texture = (mq_sdl_texture){0};
}

void mq_sdl_recover_textures(mq_sdl *sdl)
{
    for (int i = 1; i <= MQ_MAX_TEXTURES; i++) {
        mq_sdl_texture *texture = &sdl->textures[i];
        if (texture->pixels)
            SDL_DestroyTexture(texture->pixels);
        if (texture->width > 0)
            texture->pixels = create_pixels(sdl, texture->width, texture->height);
        texture->written = false;
    }
    mq_event_queue_add(&sdl->queue, (mq_device_event){MQ_ON_RENDER_RESET, mq_sdl_now(sdl)});
}

typedef struct Mesh {
    const mq_vertex *vertices;
    int vertex_count;
    const uint32_t *indices;
    int index_count;
} Mesh;

/* SDL checks every vertex that it is given on every call, so it is given only the batch's own. */
static Mesh mesh_of(mq_sdl *sdl, const mq_draw_list *list, const mq_batch *batch)
{
    Mesh mesh = {list->vertices, list->vertex_count, list->indices + batch->first_index,
                 batch->index_count};
    if (batch->index_count > list->index_count / 2)
        return mesh;
    uint32_t first = UINT32_MAX, last = 0;
    for (int i = 0; i < mesh.index_count; i++) {
        first = MQ_MIN(first, mesh.indices[i]);
        last = MQ_MAX(last, mesh.indices[i]);
    }
    uint32_t *rebased = mq_arena_alloc_raw(&sdl->scratch, sizeof first * (size_t)mesh.index_count);
    for (int i = 0; i < mesh.index_count; i++)
        rebased[i] = mesh.indices[i] - first;
    return (Mesh){mesh.vertices + first, (int)(last - first + 1), rebased, mesh.index_count};
}

static Mesh clamp_to_texture(mq_sdl *sdl, Mesh mesh)
{
    mq_vertex *vertices =
        mq_arena_copy(&sdl->scratch, mesh.vertices, sizeof *vertices * (size_t)mesh.vertex_count);
    for (int i = 0; i < mesh.vertex_count; i++) {
        vertices[i].u = MQ_CLAMP(vertices[i].u, 0.0F, 1.0F);
        vertices[i].v = MQ_CLAMP(vertices[i].v, 0.0F, 1.0F);
    }
    mesh.vertices = vertices;
    return mesh;
}

/* Whether the texture runs along this edge as the screen does: neither turned nor mirrored. */
static bool is_upright(const mq_vertex *a, const mq_vertex *b)
{
    float across = b->x - a->x, down = b->y - a->y, u = b->u - a->u, v = b->v - a->v;
    return (across == 0 ? u == 0 : across * u >= 0) && (down == 0 ? v == 0 : down * v >= 0);
}

/* SDL's software renderer turns two triangles that share an edge and make a rectangle into a plain
 * copy or fill, which mirrors a turned frame and drops a solid's blend. Those get own vertices. */
static Mesh unweld(mq_sdl *sdl, Mesh mesh, bool all)
{
    size_t most = (size_t)mesh.vertex_count + (size_t)mesh.index_count;
    mq_vertex *vertices = mq_arena_alloc_raw(&sdl->scratch, sizeof *vertices * most);
    SDL_memcpy(vertices, mesh.vertices, sizeof *vertices * (size_t)mesh.vertex_count);
    uint32_t *indices =
        mq_arena_copy(&sdl->scratch, mesh.indices, sizeof *indices * (size_t)mesh.index_count);
    for (uint32_t *corners = indices; corners + 2 < indices + mesh.index_count; corners += 3) {
        bool upright = !all;
        for (int i = 0; i < 3; i++)
            upright &= is_upright(&vertices[corners[i]], &vertices[corners[(i + 1) % 3]]);
        for (int i = 0; i < 3 && !upright; i++) {
            vertices[mesh.vertex_count] = vertices[corners[i]];
            corners[i] = (uint32_t)mesh.vertex_count++;
        }
    }
    return (Mesh){vertices, mesh.vertex_count, indices, mesh.index_count};
}

static bool draw_mesh(mq_sdl *sdl, SDL_Texture *texture, Mesh mesh)
{
    const mq_vertex *first = mesh.vertices;
    int stride = sizeof *first;
    return SDL_RenderGeometryRaw(sdl->renderer, texture, &first->x, stride, (const void *)&first->r,
                                 stride, &first->u, stride, mesh.vertex_count, mesh.indices,
                                 mesh.index_count, sizeof *mesh.indices) == 0;
}

static void draw_batch(mq_sdl *sdl, const mq_draw_list *list, const mq_batch *batch)
{
    const mq_sdl_texture *texture = &sdl->textures[batch->texture];
    SDL_Rect clip = {batch->clip.x, batch->clip.y, batch->clip.w, batch->clip.h};
    if (batch->index_count == 0 || (batch->texture && !texture->written) ||
        (batch->clipped && SDL_RectEmpty(&clip)))
        return;
    SDL_RenderSetClipRect(sdl->renderer, batch->clipped ? &clip : NULL);
    SDL_BlendMode blend = batch->blend == MQ_BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    if (texture->pixels)
        SDL_SetTextureBlendMode(texture->pixels, blend);
    else
        SDL_SetRenderDrawBlendMode(sdl->renderer, blend);
    Mesh mesh = mesh_of(sdl, list, batch);
    if (sdl->is_software)
        mesh = unweld(sdl, mesh, !texture->pixels && batch->blend == MQ_BLEND_ADD);
    /* SDL refuses a whole call if one coordinate is a rounding error outside the texture. */
    if (!draw_mesh(sdl, texture->pixels, mesh))
        draw_mesh(sdl, texture->pixels, clamp_to_texture(sdl, mesh));
    mq_arena_clear(&sdl->scratch);
}

static void read_picture(mq_sdl *sdl, uint8_t *rgba)
{
    SDL_RenderReadPixels(sdl->renderer, &(SDL_Rect){0, 0, sdl->width, sdl->height},
                         SDL_PIXELFORMAT_RGBA32, rgba, sdl->width * 4);
    for (size_t i = 0; i < (size_t)sdl->width * (size_t)sdl->height; i++)
        rgba[4 * i + 3] = SDL_ALPHA_OPAQUE;
}

static void present(void *self, const mq_draw_list *list, uint8_t *read_back)
{
    mq_sdl *sdl = self;
    uint32_t color = list->clear_color;
    SDL_SetRenderDrawColor(sdl->renderer, (Uint8)(color >> 24), (Uint8)(color >> 16),
                           (Uint8)(color >> 8), SDL_ALPHA_OPAQUE);
    SDL_RenderClear(sdl->renderer);
    for (int i = 0; i < list->batch_count; i++)
        draw_batch(sdl, list, &list->batches[i]);
    SDL_RenderSetClipRect(sdl->renderer, NULL);
    if (read_back)
        read_picture(sdl, read_back);
    SDL_RenderPresent(sdl->renderer);
}

bool mq_sdl_open_renderer(mq_sdl *sdl)
{
    /* SDL tries each of its renderers in turn, the software one last. */
    sdl->renderer = SDL_CreateRenderer(sdl->window, -1, sdl->vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (!sdl->renderer)
        sdl->renderer = SDL_CreateRenderer(sdl->window, -1, 0);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(sdl->renderer, &info);
    sdl->is_software = info.flags & SDL_RENDERER_SOFTWARE;
    sdl->platform.create_texture = create_texture;
    sdl->platform.update_texture = update_texture;
    sdl->platform.destroy_texture = destroy_texture;
    sdl->platform.present = present;
    return sdl->renderer != NULL;
}
