/* Moving the focus: by direction, in order, and when its widget has gone. */
#include "state.h"

#include <math.h>

/* How much worse it is to be out of line than to be further on. */
#define SIDEWAYS_COST 3
#define LEAVING_SCROLL_COST 1e5

bool mq_ui_can_focus(const mq_ui *ui, const Widget *widget)
{
    return widget && widget->layer == ui->top && (widget->flags & FOCUSABLE);
}

bool mq_ui_has_focusables(const mq_ui *ui)
{
    return ui->focus != 0;
}

static void give_focus(mq_ui *ui, const Widget *widget)
{
    if (!widget || widget->id == ui->focus)
        return;
    ui->focus = widget->id;
    ui->reveals = true;
    mq_ui_play(ui, MQ_UI_SOUND_MOVE);
}

/* A box seen so that the direction of travel is +x. */
static mq_rect turned(mq_rect box, int x, int y)
{
    mq_rect along = x ? box : (mq_rect){box.y, box.x, box.h, box.w};
    if (x + y < 0)
        along.x = -(along.x + along.w);
    return along;
}

/* The cost of a move, or INFINITY. Wrapping round needs the two to be in line. */
static double cost_of(mq_rect from, mq_rect to, bool wraps)
{
    double slack = fmin(from.w, to.w) / 2;
    double ahead = to.x - (from.x + from.w);
    double aside = fmax(to.y - (from.y + from.h), from.y - (to.y + to.h));
    double off_centre = fabs(to.y + to.h / 2 - (from.y + from.h / 2));
    if (wraps ? aside >= 0 || to.x + to.w > from.x + slack : ahead < -slack)
        return INFINITY;
    return ahead + (aside < 0 ? 0 : SIDEWAYS_COST * aside + from.h) + off_centre / 16;
}

static const Widget *best_move(const mq_ui *ui, const Widget *from, int x, int y, bool wraps)
{
    const Widget *best = NULL;
    double least = INFINITY;
    MQ_EACH (const Widget, to, *ui->last) {
        bool shares_scroll = to->scroll == from->scroll;
        bool is_hidden = to->scroll && (to->seen.w <= 0 || to->seen.h <= 0);
        if (to == from || !mq_ui_can_focus(ui, to) || (is_hidden && (!shares_scroll || wraps)))
            continue;
        double cost = cost_of(turned(from->box, x, y), turned(to->box, x, y), wraps);
        if (y && from->scroll && !shares_scroll && !wraps)
            cost += LEAVING_SCROLL_COST;
        if (cost < least) {
            least = cost;
            best = to;
        }
    }
    return best;
}

void mq_ui_move_focus(mq_ui *ui, int x, int y)
{
    const Widget *from = mq_ui_find(ui->last, ui->focus);
    if (!from)
        return;
    const Widget *to = best_move(ui, from, x, y, false);
    to = to ? to : best_move(ui, from, x, y, true);
    /* A long list has only its middle on the screen, so it cannot wrap into itself. */
    if (to && from->scroll && to->scroll == from->scroll && y * (to->box.y - from->box.y) < 0)
        return;
    give_focus(ui, to);
}

void mq_ui_tab_focus(mq_ui *ui, int direction)
{
    const Widget *from = mq_ui_find(ui->last, ui->focus);
    int count = ui->last->count;
    for (int i = 1; from && i < count; i++) {
        const Widget *to =
            &ui->last->items[(from - ui->last->items + count + i * direction) % count];
        if (mq_ui_can_focus(ui, to)) {
            give_focus(ui, to);
            return;
        }
    }
}

/* If the screen is the same but for the focused widget, its nearest neighbour takes over.
 * Otherwise the one marked as first does, or the first. */
static UiId heir_of(mq_ui *ui, const Widget *lost)
{
    const Widget *first = NULL;
    const Widget *nearest = NULL;
    double least = INFINITY;
    int kept = 0, fresh = 0;
    MQ_EACH (const Widget, widget, *ui->current) {
        if (!mq_ui_can_focus(ui, widget))
            continue;
        if (!first || (widget->flags & ~first->flags & FIRST))
            first = widget;
        if (!lost)
            continue;
        *(mq_ui_find(ui->last, widget->id) ? &kept : &fresh) += 1;
        double distance = fabs(widget->box.x - lost->box.x) + fabs(widget->box.y - lost->box.y);
        if (distance < least) {
            least = distance;
            nearest = widget;
        }
    }
    const Widget *heir = nearest && kept >= fresh ? nearest : first;
    return heir ? heir->id : 0;
}

void mq_ui_settle_focus(mq_ui *ui)
{
    UiId before = ui->focus;
    bool is_new_layer = ui->layer != ui->top;
    if (is_new_layer) {
        Memo *left = mq_ui_memo(ui, ui->top);
        left->focus = ui->focus;
        left->frame = MQ_MAX(left->frame, 1);
        ui->top = ui->layer;
        ui->focus = mq_ui_memo(ui, ui->top)->focus;
        const Widget *held = mq_ui_find(ui->current, ui->press.widget);
        ui->press.active &= held && held->layer == ui->top;
        ui->held_direction = MQ_PAD_SOUTH;
    }
    const Widget *lost = is_new_layer ? NULL : mq_ui_find(ui->last, ui->focus);
    if (!mq_ui_can_focus(ui, mq_ui_find(ui->current, ui->focus)))
        ui->focus = heir_of(ui, lost);
    ui->reveals = ui->focus != before && !lost;
    ui->animating |= is_new_layer || ui->focus != before;
}
