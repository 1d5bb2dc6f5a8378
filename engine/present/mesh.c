/* Regrouping. Each batch remembers the cells of a grid over the frame that it has touched. A pair
 * of triangles joins the earliest batch of its material after which none has touched its cells. */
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
    Piece pieces[MQ_MESH_INDICES / PAIR + MQ_MESH_RUNS];
    uint32_t indices[MQ_MESH_INDICES];
    int batch_count, piece_count;
} Regrouping;

void mq_mesh_create(mq_mesh *mesh, mq_arena *arena)
{
    *mesh = (mq_mesh){
        .vertices = mq_arena_alloc_raw(arena, MQ_MESH_VERTICES * sizeof(mq_vertex)),
        .indices = mq_arena_alloc_raw(arena, MQ_MESH_INDICES * sizeof(uint32_t)),
        .runs = mq_arena_alloc_raw(arena, MQ_MESH_RUNS * sizeof(mq_run)),
        .clips = mq_arena_alloc_raw(arena, MOST_CLIPS * sizeof(mq_pixel_rect)),
        .regrouping = mq_arena_alloc_raw(arena, sizeof(Regrouping)),
    };
}

void mq_mesh_begin(mq_mesh *mesh, int width, int height)
{
    mesh->vertex_count = mesh->index_count = mesh->run_count = 0;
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

static inline Cells cells_under(const mq_mesh *mesh, Piece piece, const Scale *across,
                                const Scale *down)
{
    const uint32_t *index = mesh->indices + piece.first_index;
    float left = mesh->vertices[*index].x;
    float top = mesh->vertices[*index].y;
    float right = left;
    float bottom = top;
    for (int i = 1; i < piece.count; i++) {
        const mq_vertex *vertex = &mesh->vertices[index[i]];
        left = MQ_MIN(left, vertex->x);
        right = MQ_MAX(right, vertex->x);
        top = MQ_MIN(top, vertex->y);
        bottom = MQ_MAX(bottom, vertex->y);
    }
    return (Cells){(UINT64_C(2) << cell_at(right, across)) - (UINT64_C(1) << cell_at(left, across)),
                   cell_at(top, down), cell_at(bottom, down)};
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
    mq_pixel_rect clip = mesh->clips[run.material.clip];
    Scale across = scale_of(clip.x, clip.w, mesh->width, COLUMNS);
    Scale down = scale_of(clip.y, clip.h, mesh->height, ROWS);
    int earliest = earliest_of(mesh->regrouping, run.material);
    bool is_long = end - run.first_index >= LONG_RUN;
    for (int first = run.first_index; first < end;) {
        Piece piece = {first, is_long ? end - first : MQ_MIN(PAIR, end - first)};
        Cells cells =
            is_long ? (Cells){UINT64_MAX, 0, ROWS - 1} : cells_under(mesh, piece, &across, &down);
        place(mesh, piece, cells, run.material, &earliest);
        first += piece.count;
    }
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
    drop_wild_triangles(mesh);
    Regrouping *groups = mesh->regrouping;
    groups->batch_count = groups->piece_count = 0;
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
