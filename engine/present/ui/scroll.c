/* Scrolling areas, and lists in them. */
#include "../drawing.h"
#include "state.h"

#include <math.h>

#define NOTCH 56 /* units that the wheel or an arrow scrolls by */
#define BAR_SPACE 16
#define ROW_GAP 8
#define SCROLL_HALF_LIFE 0.035
#define GLIDE_HALF_LIFE 0.25
/* Units a second. */
#define LEAST_GLIDE 12
#define MOST_GLIDE 6000

/* Rows past the edge exist too, so that the focus has somewhere to go. */
enum { SPARE_ROWS = 4 };

static void glide(mq_ui *ui, Memo *memo, double most)
{
    if (memo->glide == 0)
        return;
    memo->offset = memo->target += memo->glide * ui->elapsed;
    memo->glide *= exp2(-ui->elapsed / GLIDE_HALF_LIFE);
    if (fabs(memo->glide) < LEAST_GLIDE || memo->target <= 0 || memo->target >= most)
        memo->glide = 0;
    ui->animating = true;
}

static void follow_input(mq_ui *ui, Memo *memo, const Widget *widget, double most)
{
    const Outcome *outcome = &ui->outcome;
    if (outcome->stepped == widget->id)
        memo->target += outcome->step_y * NOTCH;
    if (outcome->scrolled == widget->id) {
        double dragged = outcome->scroll_pixels / mq_canvas_pixels_per_unit(ui->canvas);
        memo->target += dragged - outcome->scroll_notches * NOTCH;
        memo->offset += dragged;
        memo->glide = MQ_CLAMP(outcome->fling / mq_canvas_pixels_per_unit(ui->canvas), -MOST_GLIDE,
                               MOST_GLIDE);
    }
    glide(ui, memo, most);
    memo->target = MQ_CLAMP(memo->target, 0, most);
    double offset = mq_approach(memo->offset, memo->target, SCROLL_HALF_LIFE, ui->elapsed);
    memo->offset = fabs(offset - memo->target) < 0.25 ? memo->target : MQ_CLAMP(offset, 0, most);
    ui->animating |= memo->offset != memo->target;
}

/* `start` is where it is scrolled to when it is first seen. */
static mq_rect begin_scroll(mq_ui *ui, mq_rect box, const char *id, double height, double start)
{
    Widget *widget = mq_ui_add(ui, box, id, PASSIVE, (mq_ui_item){0});
    double most = fmax(height + 2 * SCROLL_INSET - box.h, 0);
    double offset = 0;
    if (widget->id) {
        Memo *memo = mq_ui_memo(ui, widget->id);
        if (!memo->frame)
            memo->offset = memo->target = MQ_CLAMP(start, 0, most);
        memo->frame = ui->frame;
        widget->scroll = most > 0 ? widget->id : 0;
        follow_input(ui, memo, widget, most);
        offset = memo->offset;
        ui->scroll = memo;
        ui->scroll_widget = widget;
        ui->scroll_box = box;
        ui->scroll_most = most;
    }
    mq_canvas_push_clip(ui->canvas, box);
    ui->canvas->layer.scrolls = most > 0;
    return (mq_rect){box.x + SCROLL_INSET, box.y + SCROLL_INSET - offset,
                     box.w - 2 * SCROLL_INSET - (most > 0 ? BAR_SPACE - 4 : 0), height};
}

mq_rect mq_ui_begin_scroll(mq_ui *ui, mq_rect box, const char *id, double content_height)
{
    return begin_scroll(ui, box, id, content_height, 0);
}

static void scroll_bar(mq_ui *ui, Memo *memo, double focus)
{
    mq_rect box = ui->scroll_box;
    mq_rect track = {box.x + box.w - BAR_SPACE, box.y + SCROLL_INSET, BAR_SPACE,
                     box.h - 2 * SCROLL_INSET};
    double length = fmin(fmax(track.h * box.h / (box.h + ui->scroll_most), 32), track.h / 1.1);
    double travel = fmax(track.h - length, 1);
    Widget *widget = mq_ui_add(ui, track, "bar",
                               MOUSE_ONLY | (ui->device == MQ_UI_TOUCH ? 0U : MQ_UI_TAKES_DRAGS),
                               (mq_ui_item){.pointer_only = true});
    mq_ui_state state = mq_ui_state_of(ui, widget);
    double top = track.y + travel * memo->offset / ui->scroll_most;
    if (state.pressed) {
        double grip = state.pointer.y - top;
        widget->value = grip >= 0 && grip <= length ? grip : length / 2;
    }
    if ((state.held || state.released) && !ui->press.finger) {
        double share = MQ_CLAMP((state.pointer.y - widget->value - track.y) / travel, 0, 1);
        ui->animating |= memo->offset != share * ui->scroll_most;
        memo->offset = memo->target = share * ui->scroll_most;
    }
    double lit = fmax(fmax(state.hover, state.press), focus);
    mq_draw_box(ui->canvas, mq_ui_inset(track, 5, 0), 3, (mq_paint){ui->theme.well});
    mq_draw_box(
        ui->canvas, (mq_rect){track.x + 5, top, track.w - 10, length}, 3,
        (mq_paint){mq_color_mix(mq_color_fade(ui->theme.dim_text, 0.6), ui->theme.accent, lit)});
}

void mq_ui_end_scroll(mq_ui *ui)
{
    mq_canvas_pop(ui->canvas);
    Memo *memo = ui->scroll;
    if (memo && ui->scroll_most > 0) {
        /* With nothing in it to take the focus, the area takes it, and the arrows scroll. */
        Widget *widget = ui->scroll_widget;
        bool is_plain = true;
        for (const Widget *inner = widget + 1; inner < ui->current->items + ui->current->count;
             inner++)
            is_plain &= !(inner->flags & FOCUSABLE);
        if (is_plain)
            widget->flags |= FOCUSABLE | (memo->target > 0 ? TAKES_UP : 0U) |
                             (memo->target < ui->scroll_most ? TAKES_DOWN : 0U);
        double focus = mq_ui_state_of(ui, widget).focus;
        scroll_bar(ui, memo, focus);
        mq_ui_focus_ring(ui, ui->scroll_box, mq_ui_radius(ui, ui->scroll_box), focus);
    }
    ui->scroll = NULL;
}

int mq_ui_list(mq_ui *ui, mq_rect box, const char *id, mq_ui_rows rows)
{
    double height = rows.height > 0 ? rows.height : 48;
    double gap = ui->options.desktop ? 2 : ROW_GAP;
    double pitch = height + gap;
    int selected = rows.selected ? *rows.selected : -1;
    mq_rect content =
        begin_scroll(ui, box, id, rows.count * pitch - gap, (selected + 0.5) * pitch - box.h / 2);
    int first = MQ_MAX((int)((box.y - content.y) / pitch) - SPARE_ROWS, 0);
    int end = MQ_MIN((int)((box.y + box.h - content.y) / pitch) + 1 + SPARE_ROWS, rows.count);
    int pressed = -1;
    for (int i = first; i < end; i++) {
        mq_ui_item item = {
            .id = "row", .index = i, .left = true, .elides = true, .selected = i == selected};
        item.first = item.selected;
        item.quiet = ui->options.desktop;
        item.detail = rows.details ? rows.details[i] : NULL;
        mq_rect row = {content.x, content.y + i * pitch, content.w, height};
        if (mq_ui_button(ui, row, rows.labels[i], item))
            pressed = i;
    }
    if (!rows.count && rows.empty)
        mq_ui_label(ui, mq_ui_inset(box, 16, 0), rows.empty,
                    (mq_text_style){
                        .color = ui->theme.dim_text, .align = MQ_ALIGN_CENTER, .fit = MQ_FIT_WRAP});
    mq_ui_end_scroll(ui);
    return pressed;
}
