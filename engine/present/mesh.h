/* A frame's triangles, as they are drawn and as they are regrouped into batches. */
#ifndef MARQUEE_PRESENT_MESH_H
#define MARQUEE_PRESENT_MESH_H

#include "marquee/platform/platform.h"
#include "marquee/sim/vec.h"

#include <string.h>

/* Room that is never written costs nothing. What a frame draws past it is dropped. */
#define MQ_MESH_VERTICES (1 << 19)
#define MQ_MESH_INDICES (3 << 19)
#define MQ_MESH_RUNS UINT16_MAX
#define MQ_MESH_CLUMPS 8192
/* No corner this many pixels from the frame needs a second look. */
#define MQ_MESH_TAME 1e30

/* Everything that one draw call shares. */
typedef struct mq_material {
    mq_texture texture;
    uint16_t blend; /* an mq_blend */
    uint16_t clip;  /* an index into the mesh's; 0 for none */
} mq_material;

/* Triangles that were drawn one after another in one material. */
typedef struct mq_run {
    mq_material material;
    int first_index;
} mq_run;

/* Triangles of one run that have their corners to themselves, and are regrouped as one. */
typedef struct mq_clump {
    int first_index, end_index, first_vertex, end_vertex;
} mq_clump;

typedef struct mq_mesh {
    mq_vertex *vertices;
    uint32_t *indices;
    mq_run *runs;
    mq_clump *clumps;
    mq_pixel_rect *clips;
    int vertex_count, index_count, run_count, clump_count, clip_count;
    bool doubtful; /* a corner may not be finite: whoever adds one must say so */
    int width, height;
    struct mq_regrouping *regrouping;
} mq_mesh;

void mq_mesh_create(mq_mesh *mesh, mq_arena *arena);
void mq_mesh_begin(mq_mesh *mesh, int width, int height);
/* A material's `clip` for that rectangle. */
uint16_t mq_mesh_clip(mq_mesh *mesh, mq_pixel_rect clip);
/* Makes a clump of all that was added from these on. That only saves time. */
void mq_mesh_end_clump(mq_mesh *mesh, int first_vertex, int first_index);
/* The frame in as few batches as leave its picture the same. It lasts until the next begins. */
mq_draw_list mq_mesh_finish(mq_mesh *mesh);

static inline bool mq_material_equal(mq_material a, mq_material b)
{
    return a.texture == b.texture && a.blend == b.blend && a.clip == b.clip;
}

/* True if there is room to add that much, which will then be drawn in `material`. */
static inline bool mq_mesh_prepare(mq_mesh *mesh, mq_material material, int vertices, int indices)
{
    if (vertices > MQ_MESH_VERTICES - mesh->vertex_count ||
        indices > MQ_MESH_INDICES - mesh->index_count)
        return false;
    if (mesh->run_count && mq_material_equal(mesh->runs[mesh->run_count - 1].material, material))
        return true;
    if (mesh->run_count == MQ_MESH_RUNS)
        return false;
    mesh->runs[mesh->run_count++] = (mq_run){material, mesh->index_count};
    return true;
}

/* The next two return what they add, for the caller to fill in. */

static inline mq_vertex *mq_mesh_add_vertices(mq_mesh *mesh, int count)
{
    mesh->vertex_count += count;
    return mesh->vertices + mesh->vertex_count - count;
}

static inline uint32_t *mq_mesh_add_indices(mq_mesh *mesh, int count)
{
    mesh->index_count += count;
    return mesh->indices + mesh->index_count - count;
}

static inline void mq_vertex_set(mq_vertex *vertex, mq_vec at, mq_vec uv, uint32_t color)
{
    vertex->x = (float)at.x;
    vertex->y = (float)at.y;
    vertex->u = (float)uv.x;
    vertex->v = (float)uv.y;
    /* Copied as one, the four bytes become a single store. */
    uint8_t bytes[] = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8),
                       (uint8_t)color};
    memcpy((char *)vertex + offsetof(mq_vertex, r), bytes, sizeof bytes);
}

static inline void mq_mesh_triangle(mq_mesh *mesh, int a, int b, int c)
{
    uint32_t *index = mq_mesh_add_indices(mesh, 3);
    index[0] = (uint32_t)a;
    index[1] = (uint32_t)b;
    index[2] = (uint32_t)c;
}

/* The corners in turn. */
static inline void mq_quad_indices(uint32_t index[6], uint32_t a, uint32_t b, uint32_t c,
                                   uint32_t d)
{
    index[0] = index[3] = a;
    index[1] = b;
    index[2] = index[4] = c;
    index[5] = d;
}

static inline void mq_mesh_quad(mq_mesh *mesh, int a, int b, int c, int d)
{
    mq_quad_indices(mq_mesh_add_indices(mesh, 6), (uint32_t)a, (uint32_t)b, (uint32_t)c,
                    (uint32_t)d);
}

#endif
