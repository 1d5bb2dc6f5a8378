#include "document/handles.h"

#include "document/starters.h"

#define ANGLE_REACH 64
#define ANGLE_STEP 15
#define SCALE_STEP 5
#define TICKS_OF_VELOCITY 30 /* its arrow shows half a second's travel */
#define SHORTEST_VELOCITY 44
#define EDGE_MARGIN 12
#define HEIGHT_OFFSET 56

static double snap(double value, double step)
{
    return mq_round(value / step) * step;
}

mq_vec snap_point(mq_vec point, double grid)
{
    return (mq_vec){snap(point.x, MQ_MAX(grid, 1)), snap(point.y, MQ_MAX(grid, 1))};
}

static void add_handle(mq_buffer *handles, const Item *item, HandleKind kind, Cell cell, mq_vec at)
{
    Handle handle = {kind, cell, at, !item_entry(item, cell.key) && !cell.key->fallback};
    *(Handle *)mq_buffer_extend(handles, sizeof handle) = handle;
}

static mq_vec along(const Figure *figure, double angle, double distance)
{
    return mq_vec_add(figure->at, mq_vec_from_angle(angle, distance));
}

/* A beam may be longer than the field: its handle stays where it can be reached. */
static double reach_of(const Figure *figure)
{
    double reach = figure->is_segment ? figure->length / 2 : figure->length;
    mq_vec way = mq_vec_from_angle(figure->angle, 1);
    double room_x = way.x > 0 ? figure->field.x - figure->at.x : figure->at.x;
    double room_y = way.y > 0 ? figure->field.y - figure->at.y : figure->at.y;
    double room = MQ_MIN(room_x / (mq_abs(way.x) + 1e-9), room_y / (mq_abs(way.y) + 1e-9));
    return MQ_MIN(reach, MQ_MAX(room, 2 * ANGLE_REACH));
}

static void add_angle(mq_buffer *handles, const Item *item, const Figure *figure, const mq_key *key)
{

    double reach = figure->length > 0 ? reach_of(figure) : 0;
    bool is_crowded = mq_abs(reach - ANGLE_REACH) < ANGLE_REACH / 2.0;
    add_handle(handles, item, HANDLE_ANGLE, (Cell){key},
               along(figure, figure->angle, is_crowded ? reach + ANGLE_REACH / 2.0 : ANGLE_REACH));
}

static void add_velocity(mq_buffer *handles, const Item *item, const mq_key *key)
{
    Points velocity = item_points(handles->arena, item, key);
    mq_vec arrow =
        velocity.count ? mq_vec_scale(velocity.items[0], TICKS_OF_VELOCITY) : (mq_vec){0, 0};
    if (mq_vec_length(arrow) == 0)
        arrow = (mq_vec){SHORTEST_VELOCITY, 0};
    add_handle(handles, item, HANDLE_VELOCITY, (Cell){key}, mq_vec_add(item->at, arrow));
    ((Handle *)(handles->data + handles->size))[-1].is_unset = !item_entry(item, key);
}

static void add_heights(mq_buffer *handles, const Item *item, const Figure *figure,
                        const mq_key *key)
{
    for (int part = 0; part < key_part_count(key) && !key->item_size; part++) {
        bool is_place = item->is_in_line && key == item_key(item, MQ_ROLE_Y);
        mq_vec at = {item->is_in_line ? item->at.x + HEIGHT_OFFSET : figure->field.x - EDGE_MARGIN};
        Cell cell = {key, 0, part};
        if (key_part(key, part).role == MQ_ROLE_Y && !is_place &&
            item_number(handles->arena, item, cell, &at.y))
            add_handle(handles, item, HANDLE_HEIGHT, cell, at);
    }
}

static void add_sizes(mq_buffer *handles, const Item *item, const Figure *figure, const mq_key *key)
{
    Cell cell = {key};
    if (key->role == MQ_ROLE_ANGLE)
        add_angle(handles, item, figure, key);
    else if (key->role == MQ_ROLE_LENGTH && figure->length > 0)
        add_handle(handles, item, HANDLE_LENGTH, cell,
                   along(figure, figure->angle, reach_of(figure)));
    else if (key->role == MQ_ROLE_RADIUS && figure->radius > 0)
        add_handle(handles, item, HANDLE_RADIUS, cell,
                   along(figure, item->at.x > figure->field.x / 2 ? 135 : 45, figure->radius));
    else if (key->role == MQ_ROLE_SCALE)
        add_handle(handles, item, HANDLE_SCALE, cell,
                   mq_vec_add(figure->at, mq_vec_scale(figure->size, 0.5)));
    else if (key->role == MQ_ROLE_VELOCITY)
        add_velocity(handles, item, key);
}

static void add_path(mq_buffer *handles, const Item *item, const mq_key *key, HandleKind kind)
{
    Points points = item_points(handles->arena, item, key);
    for (int row = 0; row < points.count; row++) {
        if (kind == HANDLE_POINT)
            add_handle(handles, item, kind, (Cell){key, row}, points.items[row]);
        else if (row > 0 && points.count < mq_key_max_count(key))
            add_handle(handles, item, kind, (Cell){key, row},
                       mq_vec_lerp(points.items[row - 1], points.items[row], 0.5));
    }
}

Handles handles_of(mq_arena *scratch, const Item *item, const Figure *figure)
{
    mq_buffer handles = {.arena = scratch};
    const mq_key *keys = item->section ? item->section->keys : &(mq_key){0};
    for (const mq_key *key = keys; key->name; key++) {
        add_heights(&handles, item, figure, key);
        if (item->is_placed && figure_uses(figure, item, key))
            add_sizes(&handles, item, figure, key);
    }
    for (HandleKind kind = HANDLE_POINT; kind <= HANDLE_NEW_POINT; kind++)
        for (const mq_key *key = keys; key->name; key++)
            if (key->role == MQ_ROLE_PATH)
                add_path(&handles, item, key, kind);
    return (Handles){(Handle *)handles.data, (int)(handles.size / sizeof(Handle))};
}

/* A dashed line is often drawn along a path, so points that share a place are moved as one. */
static void pull_shared_points(Edits *edits, const GameData *data, const Item *item,
                               const Handle *handle, mq_vec to, bool alone)
{
    for (const mq_key *key = item->section->keys; key->name; key++) {
        if (key->role != MQ_ROLE_PATH && key->role != MQ_ROLE_POINT)
            continue;
        Points points = item_points(edits->arena, item, key);
        for (int row = points.count - 1; row >= 0; row--) {
            bool is_new = handle->kind == HANDLE_NEW_POINT;
            bool is_own = key == handle->cell.key && row == handle->cell.row;
            mq_vec at = is_new && row > 0
                            ? mq_vec_lerp(points.items[row - 1], points.items[row], 0.5)
                            : points.items[row];
            if (!is_own && (alone || mq_vec_distance(at, handle->at) > 0 || (is_new && row == 0)))
                continue;
            if (is_new)
                edit_insert_row(edits, item, key, row,
                                starter_row(data, edits->arena, item, key, to));
            else
                edit_point(edits, item, key, row, to);
        }
    }
}

void handle_pull(Edits *edits, const GameData *data, const Item *item, const Figure *figure,
                 const Handle *handle, Pull pull)
{
    Cell cell = handle->cell;
    mq_vec arm = mq_vec_sub(pull.to, figure->at);
    double grid = MQ_MAX(pull.grid, 1);
    double angle = snap(mq_vec_angle(arm), pull.grid > 0 ? ANGLE_STEP : 1);
    double reach = mq_vec_dot(arm, mq_vec_from_angle(figure->angle, figure->is_segment ? 2 : 1));
    double scale =
        figure->scale * mq_vec_length(arm) / MQ_MAX(mq_vec_distance(handle->at, figure->at), 1);
    switch (handle->kind) {
    case HANDLE_POINT:
    case HANDLE_NEW_POINT:
        pull_shared_points(edits, data, item, handle, snap_point(pull.to, grid), pull.alone);
        break;
    case HANDLE_ANGLE:
        edit_number(edits, item, cell,
                    angle < 0 && mq_key_max(cell.key) >= 360 ? angle + 360 : angle);
        break;
    case HANDLE_LENGTH:
        edit_number(edits, item, cell, MQ_MAX(snap(reach, grid), grid));
        break;
    case HANDLE_RADIUS:
        edit_number(edits, item, cell, MQ_MAX(snap(mq_vec_length(arm), grid), grid));
        break;
    case HANDLE_SCALE:
        edit_number(edits, item, cell, snap(scale, pull.grid > 0 ? SCALE_STEP : 1));
        break;
    case HANDLE_VELOCITY:
        edit_point(
            edits, item, cell.key, 0,
            (mq_vec){snap(arm.x / TICKS_OF_VELOCITY, 0.1), snap(arm.y / TICKS_OF_VELOCITY, 0.1)});
        break;
    case HANDLE_HEIGHT:
        edit_number(edits, item, cell, snap(pull.to.y, grid));
        break;
    }
}

void handle_remove(Edits *edits, const Item *item, const Handle *handle)
{
    if (handle->kind == HANDLE_POINT)
        edit_remove_row(edits, item, handle->cell.key, handle->cell.row);
    else if (handle->kind != HANDLE_NEW_POINT && !mq_key_is_required(handle->cell.key))
        edit_remove_key(edits, item, handle->cell.key);
}
