#include "document/arrange.h"

#include <math.h>
#include <stdlib.h>

/* A selected item, measured along one axis. */
typedef struct Member {
    const Item *item;
    double at, reach; /* from its centre to its edge */
} Member;

typedef struct Members {
    Member *items;
    int count;
    double low, high; /* of their centres */
} Members;

static int compare_members(const void *left, const void *right)
{
    const Member *a = left, *b = right;
    if (a->at != b->at)
        return a->at < b->at ? -1 : 1;
    return a->item < b->item ? -1 : a->item > b->item;
}

/* In their order along the axis. */
static Members members_of(const Draft *draft, mq_arena *scratch, const Figure *figures, bool down)
{
    Members members = {.items = MQ_NEW_ARRAY(scratch, Member, draft->now.items.count)};
    for (int i = 0; i < draft->now.items.count; i++) {
        const Item *item = &draft->now.items.items[i];
        if (!item->selected || !item->is_placed)
            continue;
        mq_vec corners[4];
        figure_corners(&figures[i], 0, corners);
        Member member = {.item = item, .at = down ? item->at.y : item->at.x};
        for (int k = 0; k < MQ_COUNT(corners); k++)
            member.reach = MQ_MAX(member.reach, (down ? corners[k].y : corners[k].x) - member.at);
        members.items[members.count++] = member;
    }
    if (members.count) {
        qsort(members.items, (size_t)members.count, sizeof(Member), compare_members);
        members.low = members.items[0].at;
        members.high = members.items[members.count - 1].at;
    }
    return members;
}

static void move_to(Edits *edits, const Member *member, double at, bool down)
{
    edit_move_item(edits, member->item,
                   down ? (mq_vec){0, at - member->at} : (mq_vec){at - member->at, 0});
}

/* `side` is -1 for the lowest edge, 0 for the middle and 1 for the highest. */
static void align(Edits *edits, Members members, int side, bool down)
{
    double line = side ? side * -HUGE_VAL : mq_round((members.low + members.high) / 2);
    MQ_EACH (const Member, member, members)
        if (side && (member->at + side * member->reach) * side > line * side)
            line = member->at + side * member->reach;
    MQ_EACH (const Member, member, members)
        move_to(edits, member, line - side * member->reach, down);
}

static void space(Edits *edits, Members members, bool down)
{
    for (int i = 1; i + 1 < members.count; i++)
        move_to(edits, &members.items[i],
                mq_round(mq_lerp(members.low, members.high, i / (members.count - 1.0))), down);
}

/* A mirror or a quarter turn that takes `from` to `to`. */
typedef struct Transform {
    Arrangement how;
    mq_vec from, to;
} Transform;

static mq_vec turned(Arrangement how, mq_vec way)
{
    const mq_vec ways[] = {[MIRROR_ACROSS] = {0 - way.x, way.y},
                           [MIRROR_DOWN] = {way.x, 0 - way.y},
                           [TURN_CLOCKWISE] = {0 - way.y, way.x},
                           [TURN_ANTICLOCKWISE] = {way.y, 0 - way.x}};
    return ways[how];
}

static mq_vec moved(Transform transform, mq_vec point)
{
    return mq_vec_add(transform.to, turned(transform.how, mq_vec_sub(point, transform.from)));
}

static void turn_heading(Edits *edits, const Item *item, const mq_key *key, const Figure *figure,
                         Arrangement how)
{
    /* A heading that is left to the game stays so, unless the item's shape lies along it. */
    double angle = figure->angle;
    if (!item_number(edits->arena, item, (Cell){.key = key}, &angle) && !figure->is_segment)
        return;
    const double angles[] = {[MIRROR_ACROSS] = 180 - angle,
                             [MIRROR_DOWN] = -angle,
                             [TURN_CLOCKWISE] = angle + 90,
                             [TURN_ANTICLOCKWISE] = angle - 90};
    angle = angles[how] - 360.0 * mq_floor(angles[how] / 360);
    edit_number(edits, item, (Cell){.key = key}, angle > mq_key_max(key) ? angle - 360 : angle);
}

static void transform_key(Edits *edits, const Item *item, const mq_key *key, const Figure *figure,
                          Transform transform)
{
    mq_arena *arena = edits->arena;
    if (key->role == MQ_ROLE_X || key->role == MQ_ROLE_Y) {
        mq_vec at = moved(transform, item->at);
        if (key == item_key(item, key->role))
            edit_number(edits, item, (Cell){.key = key}, key->role == MQ_ROLE_X ? at.x : at.y);
    } else if (key->role == MQ_ROLE_ANGLE && figure_uses(figure, item, key)) {
        turn_heading(edits, item, key, figure, transform.how);
    } else if (key->role == MQ_ROLE_TURNED && transform.how >= TURN_CLOCKWISE) {
        edit_value(edits, item, key,
                   text_is_yes(mq_value_text(arena, item_value(arena, item, key))) ? "no" : "yes");
    } else if (key->role == MQ_ROLE_POINT || key->role == MQ_ROLE_PATH ||
               key->role == MQ_ROLE_VELOCITY) {
        Points points = item_points(arena, item, key);
        for (int row = 0; row < points.count; row++)
            edit_point(edits, item, key, row,
                       key->role == MQ_ROLE_VELOCITY ? turned(transform.how, points.items[row])
                                                     : moved(transform, points.items[row]));
    }
}

/* A turn that would leave the field is moved back onto it. */
static double kept_within(double middle, double length, double size)
{
    return MQ_CLAMP(middle, length / 2, size - length / 2);
}

static const char *transform_all(Edits *edits, const Draft *draft, const Figure *figures,
                                 Arrangement how)
{
    Members across = members_of(draft, edits->arena, figures, false);
    Members down = members_of(draft, edits->arena, figures, true);
    mq_vec middle = {(across.low + across.high) / 2, (down.low + down.high) / 2};
    Transform transform = {how, middle, middle};
    if (how >= TURN_CLOCKWISE) {
        mq_vec size = {down.high - down.low, across.high - across.low};
        if (size.x > draft->field.x || size.y > draft->field.y)
            return "The selection is too long to fit on the field once it is turned";
        transform.to = (mq_vec){kept_within(middle.x, size.x, draft->field.x),
                                kept_within(middle.y, size.y, draft->field.y)};
    }
    MQ_EACH (const Member, member, across)
        for (const mq_key *key = member->item->section->keys; key->name; key++)
            transform_key(edits, member->item, key, &figures[member->item - draft->now.items.items],
                          transform);
    return NULL;
}

const char *arrange_selection(Draft *draft, mq_arena *scratch, const Figure *figures,
                              Arrangement how)
{
    bool down =
        how == MIRROR_DOWN || how == SPACE_DOWN || (how >= ALIGN_TOP && how <= ALIGN_BOTTOM);
    Members members = members_of(draft, scratch, figures, down);
    MQ_EACH (const Member, member, members)
        if (member->item->is_in_line && !down)
            return "These have only a height: their order is how far across they are";
    Edits edits = draft_edits(draft, scratch);
    const char *name = how <= MIRROR_DOWN ? "Mirror" : "Rotate";
    const char *refusal = NULL;
    if (how >= SPACE_ACROSS) {
        name = "Space";
        refusal = members.count < 3 ? "Select three or more things to space them" : NULL;
        space(&edits, members, down);
    } else if (how >= ALIGN_LEFT) {
        name = "Align";
        refusal = members.count < 2 ? "Select two or more things to align them" : NULL;
        align(&edits, members, (int)(how - ALIGN_LEFT) % 3 - 1, down);
    } else {
        refusal = transform_all(&edits, draft, figures, how);
    }
    if (!refusal)
        (void)draft_apply(draft, &edits, name);
    return refusal;
}
