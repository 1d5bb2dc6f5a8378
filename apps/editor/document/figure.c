#include "document/figure.h"

#define DEFAULT_SIZE 40
#define THINNEST 16

static double number_of(mq_arena *scratch, const Item *item, const void *bound, mq_role role)
{
    const mq_key *key = item_key(item, role);
    double number = 0;
    if (!key || item_number(scratch, item, (Cell){key}, &number) || !bound || key->item_size)
        return number;
    const void *member = (const char *)bound + key->offset;
    return key->type == MQ_TYPE_INT    ? *(const int *)member
           : key->type == MQ_TYPE_REAL ? *(const double *)member
                                       : 0;
}

Figure figure_of(mq_arena *scratch, const Item *item, const void *bound, const mq_content *content,
                 mq_vec field)
{
    Figure figure = {
        .at = item->at,
        .field = field,
        .angle = number_of(scratch, item, bound, MQ_ROLE_ANGLE),
        .length = number_of(scratch, item, bound, MQ_ROLE_LENGTH),
        .radius = number_of(scratch, item, bound, MQ_ROLE_RADIUS),
        .scale = number_of(scratch, item, bound, MQ_ROLE_SCALE),
    };
    double side = figure.scale > 0 ? DEFAULT_SIZE * figure.scale / 100 : DEFAULT_SIZE;
    mq_extent extent = {side, side};
    if (bound && item->section->measure)
        extent = item->section->measure(bound, content);
    for (int i = 0; bound && item->section->uses && item->section->keys[i].name && i < 64; i++) {
        const mq_key *key = &item->section->keys[i];
        if (!item_entry(item, key) && !item->section->uses(bound, content, key))
            figure.unused |= (uint64_t)1 << i;
    }
    figure.is_segment = extent.is_segment;
    figure.size = (mq_vec){
        MQ_MAX(extent.is_segment ? figure.length : extent.width, THINNEST),
        MQ_MAX(extent.is_segment ? MQ_MIN(extent.width, extent.height) : extent.height, THINNEST)};
    return figure;
}

bool figure_uses(const Figure *figure, const Item *item, const mq_key *key)
{
    return key - item->section->keys >= 64 || !(figure->unused >> (key - item->section->keys) & 1);
}

double figure_distance(const Figure *figure, mq_vec point)
{
    mq_vec apart = mq_vec_sub(point, figure->at);
    if (figure->is_segment)
        apart = mq_vec_rotate(apart, -figure->angle);
    return mq_vec_length((mq_vec){MQ_MAX(mq_abs(apart.x) - figure->size.x / 2, 0),
                                  MQ_MAX(mq_abs(apart.y) - figure->size.y / 2, 0)});
}

void figure_corners(const Figure *figure, double margin, mq_vec corners[4])
{
    for (int i = 0; i < 4; i++) {
        mq_vec corner = {(figure->size.x / 2 + margin) * (i == 1 || i == 2 ? 1 : -1),
                         (figure->size.y / 2 + margin) * (i >= 2 ? 1 : -1)};
        corners[i] = mq_vec_add(figure->at,
                                figure->is_segment ? mq_vec_rotate(corner, figure->angle) : corner);
    }
}
