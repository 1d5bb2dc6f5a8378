/* Regrouping. A grid over the frame remembers the last batch that touched each cell. A pair of
 * triangles may join any batch of its material that is no earlier than the cells it covers. */
#include "mesh.h"

#include <math.h>
#include <string.h>

enum {
    COLUMNS = 64,
    ROWS = 48,
    PAIR = 6,           /* indices */
    FEW_RUNS = 6,       /* not worth regrouping */
    LOOK_BACK = 32,     /* batches */
    LONG_RUN = 1 << 15, /* indices; taken to cover the frame, which saves measuring it */
    MOST_CLIPS = 4096,
};

typedef struct Cells {
    int left, top, right, bottom; /* inclusive */
} Cells;

/* Indices that move together. */
typedef struct Piece {
    int first_index, count, batch;
} Piece;

typedef struct mq_regrouping {
    uint16_t grid[ROWS][COLUMNS];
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

/* Safe for any float, a number or not. */
static int cell_at(float pixel, int first, int size, float cells_per_pixel, int count)
{
    float inside = pixel > (float)first ? MQ_MIN(pixel, (float)(first + size)) : (float)first;
    int cell = (int)(inside * cells_per_pixel);
    return MQ_MIN(cell, count - 1);
}

static Cells cells_under(const mq_mesh *mesh, Piece piece, mq_pixel_rect clip)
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
    float across = COLUMNS / (float)mesh->width;
    float down = ROWS / (float)mesh->height;
    return (Cells){cell_at(left, clip.x, clip.w, across, COLUMNS),
                   cell_at(top, clip.y, clip.h, down, ROWS),
                   cell_at(right, clip.x, clip.w, across, COLUMNS),
                   cell_at(bottom, clip.y, clip.h, down, ROWS)};
}

static int add_batch(const mq_mesh *mesh, mq_material material)
{
    Regrouping *groups = mesh->regrouping;
    groups->materials[groups->batch_count] = material;
    groups->batches[groups->batch_count] = (mq_batch){
        material.texture, (mq_blend)material.blend, material.clip != 0, mesh->clips[material.clip]};
    return groups->batch_count++;
}

static void place(const mq_mesh *mesh, Piece piece, Cells cells, mq_material material)
{
    Regrouping *groups = mesh->regrouping;
    int batch = MQ_MAX(groups->batch_count - LOOK_BACK, 0);
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++)
            batch = MQ_MAX(batch, groups->grid[y][x]);
    }
    while (batch < groups->batch_count && !mq_material_equal(groups->materials[batch], material))
        batch++;
    if (batch == groups->batch_count)
        add_batch(mesh, material);
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++)
            groups->grid[y][x] = (uint16_t)batch;
    }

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

static void regroup(const mq_mesh *mesh)
{
    Regrouping *groups = mesh->regrouping;
    memset(groups->grid, 0, sizeof groups->grid);
    for (int i = 0; i < mesh->run_count; i++) {
        mq_run run = mesh->runs[i];
        int end = run_end(mesh, i);
        if (end - run.first_index >= LONG_RUN) {
            place(mesh, (Piece){run.first_index, end - run.first_index},
                  (Cells){0, 0, COLUMNS - 1, ROWS - 1}, run.material);
            continue;
        }
        for (int first = run.first_index; first < end; first += PAIR) {
            Piece pair = {first, MQ_MIN(PAIR, end - first)};
            place(mesh, pair, cells_under(mesh, pair, mesh->clips[run.material.clip]),
                  run.material);
        }
    }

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
