/* Regrouping. Each batch remembers the cells of a grid over the frame that it has touched. A clump,
 * or else a pair of triangles, joins the earliest batch of its material after which none has
 * touched its cells. */
#include "mesh.h"

#include <math.h>
#include <string.h>

enum {
    COLUMNS = 64, /* a bit for each */
    ROWS = 48,
    PAIR = 6,           /* indices */
    FEW_RUNS = 12,      /* not worth regrouping */
    LOOK_BACK = 32,     /* batches */
    LONG_RUN = 1 << 15, /* indices; taken to cover the frame, which saves measuring it */
    MOST_CLIPS = 4096,
};

typedef struct Bounds {
    float left, top, right, bottom;
} Bounds;

#define NO_BOUNDS ((Bounds){HUGE_VALF, HUGE_VALF, -HUGE_VALF, -HUGE_VALF})

typedef struct Cells {
    uint64_t columns;
    int top, bottom; /* inclusive */
} Cells;

/* From pixels to the cells of a clip, along one axis. */
typedef struct Scale {
    float first, last, cells_per_pixel;
} Scale;

/* Indices that move together. */
typedef struct Piece {
    int first_index, count, batch;
} Piece;

typedef struct mq_regrouping {
    uint64_t touched[LOOK_BACK][ROWS]; /* by the latest batches, each at its number's remainder */
    mq_material materials[MQ_MESH_RUNS];
    mq_batch batches[MQ_MESH_RUNS];
    Piece pieces[MQ_MESH_INDICES / PAIR + MQ_MESH_RUNS + 2 * MQ_MESH_CLUMPS];
    uint32_t indices[MQ_MESH_INDICES];
    int batch_count, piece_count, next_clump;
} Regrouping;

void mq_mesh_create(mq_mesh *mesh, mq_arena *arena)
{
    *mesh = (mq_mesh){
        .vertices = mq_arena_alloc_raw(arena, MQ_MESH_VERTICES * sizeof(mq_vertex)),
        .indices = mq_arena_alloc_raw(arena, MQ_MESH_INDICES * sizeof(uint32_t)),
        .runs = mq_arena_alloc_raw(arena, MQ_MESH_RUNS * sizeof(mq_run)),
        .clumps = mq_arena_alloc_raw(arena, MQ_MESH_CLUMPS * sizeof(mq_clump)),
        .clips = mq_arena_alloc_raw(arena, MOST_CLIPS * sizeof(mq_pixel_rect)),
        .regrouping = mq_arena_alloc_raw(arena, sizeof(Regrouping)),
    };
}

void mq_mesh_begin(mq_mesh *mesh, int width, int height)
{
    mesh->vertex_count = mesh->index_count = mesh->run_count = mesh->clump_count = 0;
    mesh->doubtful = false;
    mesh->width = width;
    mesh->height = height;
    mesh->clips[0] = (mq_pixel_rect){0, 0, width, height};
    mesh->clip_count = 1;
}

uint16_t mq_mesh_clip(mq_mesh *mesh, mq_pixel_rect clip)
{
    for (int i = 0; i < mesh->clip_count; i++) {
        if (memcmp(&mesh->clips[i], &clip, sizeof clip) == 0)
            return (uint16_t)i;
    }
    if (mesh->clip_count < MOST_CLIPS)
        mesh->clips[mesh->clip_count++] = clip;
    return (uint16_t)(mesh->clip_count - 1);
}

void mq_mesh_end_clump(mq_mesh *mesh, int first_vertex, int first_index)
{
    if (mesh->clump_count < MQ_MESH_CLUMPS && first_index < mesh->index_count)
        mesh->clumps[mesh->clump_count++] =
            (mq_clump){first_index, mesh->index_count, first_vertex, mesh->vertex_count};
}

static Scale scale_of(int first, int size, int frame_size, int cells)
{
    /* The far edge of the frame is still in the last cell. */
    float edge = (float)frame_size * (1 - 0.5F / (float)cells);
    return (Scale){MQ_MIN((float)first, edge), MQ_MIN((float)(first + size), edge),
                   (float)cells / (float)frame_size};
}

static inline int cell_at(float pixel, const Scale *scale)
{
    return (int)(MQ_CLAMP(pixel, scale->first, scale->last) * scale->cells_per_pixel);
}

static inline Bounds widened(Bounds bounds, const mq_vertex *vertex)
{
    return (Bounds){MQ_MIN(bounds.left, vertex->x), MQ_MIN(bounds.top, vertex->y),
                    MQ_MAX(bounds.right, vertex->x), MQ_MAX(bounds.bottom, vertex->y)};
}

static Bounds bounds_of_piece(const mq_mesh *mesh, Piece piece)
{
    Bounds bounds = NO_BOUNDS;
    for (int i = piece.first_index; i < piece.first_index + piece.count; i++)
        bounds = widened(bounds, &mesh->vertices[mesh->indices[i]]);
    return bounds;
}

static Bounds bounds_of_clump(const mq_mesh *mesh, const mq_clump *clump)
{
    Bounds bounds = NO_BOUNDS;
    for (int i = clump->first_vertex; i < clump->end_vertex; i++)
        bounds = widened(bounds, &mesh->vertices[i]);
    return bounds;
}

static inline Cells cells_under(Bounds bounds, const Scale *across, const Scale *down)
{
    return (Cells){(UINT64_C(2) << cell_at(bounds.right, across)) -
                       (UINT64_C(1) << cell_at(bounds.left, across)),
                   cell_at(bounds.top, down), cell_at(bounds.bottom, down)};
}

static int add_batch(const mq_mesh *mesh, mq_material material)
{
    Regrouping *groups = mesh->regrouping;
    groups->materials[groups->batch_count] = material;
    groups->batches[groups->batch_count] = (mq_batch){
        material.texture, (mq_blend)material.blend, material.clip != 0, mesh->clips[material.clip]};
    memset(groups->touched[groups->batch_count % LOOK_BACK], 0, sizeof *groups->touched);
    return groups->batch_count++;
}

static inline bool has_touched(const Regrouping *groups, int batch, Cells cells)
{
    const uint64_t *rows = groups->touched[batch % LOOK_BACK];
    uint64_t columns = 0;
    for (int y = cells.top; y <= cells.bottom; y++)
        columns |= rows[y];
    return columns & cells.columns;
}

/* The earliest of the latest batches with that material; or the number that the next will have. */
static int earliest_of(const Regrouping *groups, mq_material material)
{
    int batch = MQ_MAX(groups->batch_count - LOOK_BACK, 0);
    while (batch < groups->batch_count && !mq_material_equal(groups->materials[batch], material))
        batch++;
    return batch;
}

/* `earliest` is kept up to date. */
static inline void place(const mq_mesh *mesh, Piece piece, Cells cells, mq_material material,
                         int *earliest)
{
    Regrouping *groups = mesh->regrouping;
    int batch = groups->batch_count;
    for (int other = batch - 1; other >= *earliest; other--) {
        if (mq_material_equal(groups->materials[other], material))
            batch = other;
        if (other > *earliest && has_touched(groups, other, cells))
            break;
    }
    if (batch == groups->batch_count) {
        add_batch(mesh, material);
        *earliest = earliest_of(groups, material);
    }
    uint64_t *rows = groups->touched[batch % LOOK_BACK];
    for (int y = cells.top; y <= cells.bottom; y++)
        rows[y] |= cells.columns;

    groups->batches[batch].index_count += piece.count;
    piece.batch = batch;
    Piece *next = groups->pieces + groups->piece_count;
    if (groups->piece_count && next[-1].batch == batch)
        next[-1].count += piece.count;
    else
        groups->pieces[groups->piece_count++] = piece;
}

static int run_end(const mq_mesh *mesh, int run)
{
    return run + 1 < mesh->run_count ? mesh->runs[run + 1].first_index : mesh->index_count;
}

static void place_run(const mq_mesh *mesh, mq_run run, int end)
{
    Regrouping *groups = mesh->regrouping;
    mq_pixel_rect clip = mesh->clips[run.material.clip];
    Scale across = scale_of(clip.x, clip.w, mesh->width, COLUMNS);
    Scale down = scale_of(clip.y, clip.h, mesh->height, ROWS);
    int earliest = earliest_of(groups, run.material);
    const mq_clump *clump = mesh->clumps + groups->next_clump;
    const mq_clump *clumps_end = mesh->clumps + mesh->clump_count;
    for (int first = run.first_index; first < end;) {
        while (clump < clumps_end && clump->first_index < first)
            clump++;
        int loose = (clump < clumps_end ? MQ_MIN(clump->first_index, end) : end) - first;
        Piece piece = {first, !loose              ? clump->end_index - first
                              : loose >= LONG_RUN ? loose
                                                  : MQ_MIN(PAIR, loose)};
        Bounds bounds = !loose              ? bounds_of_clump(mesh, clump)
                        : loose >= LONG_RUN ? (Bounds){0, 0, HUGE_VALF, HUGE_VALF}
                                            : bounds_of_piece(mesh, piece);
        place(mesh, piece, cells_under(bounds, &across, &down), run.material, &earliest);
        first += piece.count;
    }
    groups->next_clump = (int)(clump - mesh->clumps);
}

static void regroup(const mq_mesh *mesh)
{
    Regrouping *groups = mesh->regrouping;
    for (int i = 0; i < mesh->run_count; i++)
        place_run(mesh, mesh->runs[i], run_end(mesh, i));

    int total = 0;
    for (mq_batch *batch = groups->batches; batch < groups->batches + groups->batch_count;
         batch++) {
        batch->first_index = total;
        total += batch->index_count;
        batch->index_count = 0;
    }
    for (const Piece *piece = groups->pieces; piece < groups->pieces + groups->piece_count;
         piece++) {
        mq_batch *batch = &groups->batches[piece->batch];
        memcpy(groups->indices + batch->first_index + batch->index_count,
               mesh->indices + piece->first_index, (size_t)piece->count * sizeof(uint32_t));
        batch->index_count += piece->count;
    }
}

static void batch_as_drawn(const mq_mesh *mesh)
{
    for (int i = 0; i < mesh->run_count; i++) {
        mq_run run = mesh->runs[i];
        if (run_end(mesh, i) > run.first_index) {
            mq_batch *batch = &mesh->regrouping->batches[add_batch(mesh, run.material)];
            batch->first_index = run.first_index;
            batch->index_count = run_end(mesh, i) - run.first_index;
        }
    }
}

static bool is_finite(const mq_vertex *vertex)
{
    return isfinite(vertex->x + vertex->y + vertex->u + vertex->v);
}

/* What a graphics driver makes of a corner that is not a number is undefined, so each triangle that
 * has one is shrunk to nothing. */
static void drop_wild_triangles(const mq_mesh *mesh)
{
    int first = 0;
    while (first < mesh->vertex_count && is_finite(&mesh->vertices[first]))
        first++;
    if (first == mesh->vertex_count)
        return;
    for (uint32_t *index = mesh->indices; index < mesh->indices + mesh->index_count; index += 3)
        for (int i = 0; i < 3; i++)
            if (!is_finite(&mesh->vertices[index[i]]))
                index[0] = index[1] = index[2] = (uint32_t)first;
    for (int i = first; i < mesh->vertex_count; i++)
        if (!is_finite(&mesh->vertices[i]))
            mesh->vertices[i] = (mq_vertex){0};
}

mq_draw_list mq_mesh_finish(mq_mesh *mesh)
{
    if (mesh->doubtful)
        drop_wild_triangles(mesh);
    Regrouping *groups = mesh->regrouping;
    groups->batch_count = groups->piece_count = groups->next_clump = 0;
    bool few = mesh->run_count <= FEW_RUNS;
    if (few)
        batch_as_drawn(mesh);
    else
        regroup(mesh);
    return (mq_draw_list){.vertices = mesh->vertices,
                          .vertex_count = mesh->vertex_count,
                          .indices = few ? mesh->indices : groups->indices,
                          .index_count = mesh->index_count,
                          .batches = groups->batches,
                          .batch_count = groups->batch_count};
}
