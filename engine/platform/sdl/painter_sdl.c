/* Drawing through SDL's renderer: Direct3D on Windows, and its own software where all else fails.
 */
#include "painter.h"

typedef struct Painter {
    SDL_Renderer *renderer;
    bool is_software;
    SDL_Texture *textures[MQ_MAX_TEXTURES + 1];
    mq_arena scratch; /* within one call */
} Painter;

static bool create(void *self, mq_texture texture, int width, int height)
{
    Painter *painter = self;
    painter->textures[texture] = SDL_CreateTexture(painter->renderer, SDL_PIXELFORMAT_RGBA32,
                                                   SDL_TEXTUREACCESS_STATIC, width, height);
    return painter->textures[texture] != NULL;
}

static void update(void *self, mq_texture texture, int x, int y, mq_pixels pixels)
{
    SDL_UpdateTexture(((Painter *)self)->textures[texture],
                      &(SDL_Rect){x, y, pixels.width, pixels.height}, pixels.rgba,
                      pixels.stride ? pixels.stride : pixels.width * 4);
}

static void destroy(void *self, mq_texture texture)
{
    SDL_DestroyTexture(((Painter *)self)->textures[texture]);
}

typedef struct Mesh {
    const mq_vertex *vertices;
    int vertex_count;
    const uint32_t *indices;
    int index_count;
} Mesh;

/* SDL checks every vertex that it is given on every call, so it is given only the batch's own. */
static Mesh mesh_of(Painter *painter, const mq_draw_list *list, const mq_batch *batch)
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
    uint32_t *rebased =
        mq_arena_alloc_raw(&painter->scratch, sizeof first * (size_t)mesh.index_count);
    for (int i = 0; i < mesh.index_count; i++)
        rebased[i] = mesh.indices[i] - first;
    return (Mesh){mesh.vertices + first, (int)(last - first + 1), rebased, mesh.index_count};
}

static Mesh clamp_to_texture(Painter *painter, Mesh mesh)
{
    mq_vertex *vertices = mq_arena_copy(&painter->scratch, mesh.vertices,
                                        sizeof *vertices * (size_t)mesh.vertex_count);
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
static Mesh unweld(Painter *painter, Mesh mesh, bool all)
{
    size_t most = (size_t)mesh.vertex_count + (size_t)mesh.index_count;
    mq_vertex *vertices = mq_arena_alloc_raw(&painter->scratch, sizeof *vertices * most);
    SDL_memcpy(vertices, mesh.vertices, sizeof *vertices * (size_t)mesh.vertex_count);
    uint32_t *indices =
        mq_arena_copy(&painter->scratch, mesh.indices, sizeof *indices * (size_t)mesh.index_count);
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

static bool draw_mesh(Painter *painter, SDL_Texture *texture, Mesh mesh)
{
    const mq_vertex *first = mesh.vertices;
    int stride = sizeof *first;
    return SDL_RenderGeometryRaw(painter->renderer, texture, &first->x, stride,
                                 (const void *)&first->r, stride, &first->u, stride,
                                 mesh.vertex_count, mesh.indices, mesh.index_count,
                                 sizeof *mesh.indices) == 0;
}

static void begin(void *self, const mq_draw_list *list, int width, int height)
{
    (void)width;
    (void)height;
    SDL_Renderer *renderer = ((Painter *)self)->renderer;
    uint32_t color = list->clear_color;
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 24), (Uint8)(color >> 16),
                           (Uint8)(color >> 8), SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
}

static void draw(void *self, const mq_draw_list *list, const mq_batch *batch)
{
    Painter *painter = self;
    SDL_Texture *texture = painter->textures[batch->texture];
    SDL_Rect clip = {batch->clip.x, batch->clip.y, batch->clip.w, batch->clip.h};
    SDL_RenderSetClipRect(painter->renderer, batch->clipped ? &clip : NULL);
    SDL_BlendMode blend = batch->blend == MQ_BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    if (texture)
        SDL_SetTextureBlendMode(texture, blend);
    else
        SDL_SetRenderDrawBlendMode(painter->renderer, blend);
    Mesh mesh = mesh_of(painter, list, batch);
    if (painter->is_software)
        mesh = unweld(painter, mesh, !texture && batch->blend == MQ_BLEND_ADD);
    /* SDL refuses a whole call if one coordinate is a rounding error outside the texture. */
    if (!draw_mesh(painter, texture, mesh))
        draw_mesh(painter, texture, clamp_to_texture(painter, mesh));
    SDL_RenderSetClipRect(painter->renderer, NULL);
    mq_arena_clear(&painter->scratch);
}

static void read_picture(void *self, uint8_t *rgba, int width, int height)
{
    SDL_RenderReadPixels(((Painter *)self)->renderer, &(SDL_Rect){0, 0, width, height},
                         SDL_PIXELFORMAT_RGBA32, rgba, width * 4);
}

static void show(void *self)
{
    SDL_RenderPresent(((Painter *)self)->renderer);
}

static void set_vsync(void *self, bool on)
{
    SDL_RenderSetVSync(((Painter *)self)->renderer, on);
}

static void measure(void *self, int *width, int *height)
{
    SDL_GetRendererOutputSize(((Painter *)self)->renderer, width, height);
}

static void close_painter(void *self)
{
    Painter *painter = self;
    SDL_DestroyRenderer(painter->renderer);
    mq_arena_free(&painter->scratch);
}

bool mq_painter_open_sdl(mq_painter *painter, mq_arena *arena, SDL_Window *window, bool vsync)
{
    /* SDL tries each of its renderers in turn, the software one last. */
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (!renderer)
        renderer = SDL_CreateRenderer(window, -1, 0);
    if (!renderer)
        return false;
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    Painter *self = MQ_NEW(arena, Painter);
    self->renderer = renderer;
    self->is_software = info.flags & SDL_RENDERER_SOFTWARE;
    *painter = (mq_painter){.self = self,
                            .create = create,
                            .update = update,
                            .destroy = destroy,
                            .begin = begin,
                            .draw = draw,
                            .read = read_picture,
                            .show = show,
                            .set_vsync = set_vsync,
                            .measure = measure,
                            .close = close_painter};
    return true;
}
