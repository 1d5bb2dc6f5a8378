/* The text field. editing.c changes its text. */
#include "state.h"

#include <math.h>
#include <string.h>

static mq_rect text_box(mq_rect box)
{
    return mq_ui_inset(box, fmin(box.h / 4, 14), 0);
}

static double width_of(mq_ui *ui, mq_text_style style, size_t size)
{
    return mq_text_measure(ui->canvas, style, (mq_str){ui->editing.text, size}).x;
}

static void draw_resting(mq_ui *ui, mq_rect box, const char *text, const char *hint)
{
    uint32_t color = *text ? ui->theme.text : mq_color_fade(ui->theme.dim_text, 0.8);
    mq_text_style style = mq_ui_text_style(ui, box, color);
    style.fit = MQ_FIT_ELIDE;
    mq_draw_label(ui->canvas, text_box(box), style, *text || !hint ? text : hint);
}

/* An input method's unfinished text stands at the caret, and its list opens by the field. */
static void show_composing(mq_ui *ui, mq_rect box, mq_vec caret, mq_text_style style)
{
    const mq_platform *platform = ui->options.platform;
    mq_rect area = mq_canvas_rect_to_pixels(ui->canvas, box);
    if (platform && platform->set_text_area)
        platform->set_text_area(platform->self,
                                (mq_pixel_rect){mq_round(area.x), mq_round(area.y),
                                                mq_round(area.w), mq_round(area.h)});
    mq_str text = mq_str_from(ui->editing.composing);
    if (!text.size)
        return;
    mq_vec size = mq_text_measure(ui->canvas, style, text);
    mq_rect patch = {fmin(caret.x, box.x + box.w - size.x), caret.y - size.y / 2, size.x, size.y};
    mq_draw_box(ui->canvas, patch, 0, (mq_paint){ui->theme.surface | 0xFF});
    mq_draw_box(ui->canvas, (mq_rect){patch.x, patch.y + patch.h - 2, patch.w, 2}, 0,
                (mq_paint){ui->theme.accent});
    mq_draw_str(ui->canvas, (mq_vec){patch.x, caret.y}, style, text);
}

void mq_ui_draw_editing(mq_ui *ui, mq_rect box, const char *hint, bool has_caret)
{
    Editing *editing = &ui->editing;
    if (!editing->size || !has_caret)
        draw_resting(ui, box, editing->text, hint);
    if (!has_caret)
        return;
    mq_rect inner = text_box(box);
    mq_text_style style = mq_ui_text_style(ui, box, ui->theme.text);
    style.anchor = MQ_ANCHOR_MIDDLE;
    double caret = width_of(ui, style, editing->caret);
    double anchor = width_of(ui, style, editing->anchor);
    double overflow = width_of(ui, style, editing->size) - inner.w;
    editing->slide = MQ_CLAMP(editing->slide, caret - inner.w, caret);
    editing->slide = fmax(fmin(editing->slide, overflow), 0);

    mq_vec start = {inner.x - editing->slide, inner.y + inner.h / 2};
    double height = style.size * 1.2;
    mq_rect selected = {start.x + fmin(caret, anchor), start.y - height / 2, fabs(caret - anchor),
                        height};
    if (overflow > 0)
        mq_canvas_push_clip(ui->canvas, mq_ui_inset(inner, -2, 0));
    if (selected.w > 0)
        mq_draw_box(ui->canvas, selected, 2, (mq_paint){mq_color_fade(ui->theme.accent, 0.32)});
    style.passing = overflow > 0;
    mq_draw_text(ui->canvas, start, style, editing->text);
    mq_draw_box(ui->canvas, (mq_rect){start.x + caret - 1, selected.y, 2, height}, 0,
                (mq_paint){ui->theme.accent});
    if (overflow > 0)
        mq_canvas_pop(ui->canvas);
    show_composing(ui, inner, (mq_vec){start.x + caret, start.y}, style);
}

static void read_text(Editing *editing, const char *text, bool selects)
{
    mq_str_store(editing->text, sizeof editing->text, mq_str_from(text));
    editing->caret = editing->size = strlen(editing->text);
    editing->anchor = selects ? 0 : editing->size;
    editing->known = mq_ui_hash(text, 0);
    editing->dirty = editing->stale = false;
    editing->slide = 0;
    editing->composing[0] = '\0';
}

static void point_at_text(mq_ui *ui, mq_rect box, mq_ui_state state)
{
    Editing *editing = &ui->editing;
    if (ui->press.finger || ui->account ||
        !(state.pressed || ((state.held || state.released) && state.clicks == 1)))
        return;
    editing->caret = mq_text_offset_at(ui->canvas, mq_ui_text_style(ui, box, 0),
                                       (mq_str){editing->text, editing->size},
                                       state.pointer.x - text_box(box).x + editing->slide);
    if (state.pressed && !(state.modifiers & MQ_MOD_SHIFT))
        editing->anchor = editing->caret;
    if (state.pressed && state.clicks == 2)
        mq_ui_edit_select_word(editing);
    if (state.pressed && state.clicks > 2) {
        editing->anchor = 0;
        editing->caret = editing->size;
    }
}

static void open_keyboard(mq_ui *ui, const char *hint)
{
    Editing *editing = &ui->editing;
    editing->has_keyboard = true;
    editing->shifted = !editing->size;
    editing->anchor = editing->caret = editing->size;
    editing->theme = ui->theme;
    mq_str_store(editing->hint, sizeof editing->hint, mq_str_from(hint));
    mq_ui_play(ui, MQ_UI_SOUND_PRESS);
}

/* Keeps the caller's array and the text being edited in step. */
static mq_ui_edit exchange(mq_ui *ui, UiId id, char *text, size_t size, mq_ui_field_options options)
{
    Editing *editing = &ui->editing;
    if (editing->id != id || editing->stale || editing->known != mq_ui_hash(text, 0))
        read_text(editing, text, !ui->account);
    editing->id = id;
    editing->seen = true;
    editing->deferred = options.deferred;
    editing->most_bytes = MQ_MIN(size, sizeof editing->text) - 1;
    editing->most_characters = options.max_characters > 0 ? (size_t)options.max_characters : size;

    mq_ui_edit edit = {.submitted = ui->outcome.submits};
    if (editing->dirty && (!options.deferred || edit.submitted || ui->outcome.commits)) {
        edit.changed = strcmp(text, editing->text) != 0;
        mq_str_store(text, size, mq_str_from(editing->text));
        editing->known = mq_ui_hash(text, 0);
        editing->dirty = false;
    }
    if (edit.submitted) {
        editing->has_keyboard = false;
        mq_ui_play(ui, MQ_UI_SOUND_PRESS);
    }
    return edit;
}

mq_ui_edit mq_ui_field(mq_ui *ui, mq_rect box, const char *id, char *text, size_t size,
                       mq_ui_field_options options)
{
    unsigned flags = FIELD | (ui->device == MQ_UI_TOUCH ? 0U : MQ_UI_TAKES_DRAGS);
    options.item.name = options.item.name ? options.item.name : options.hint;
    Widget *widget = mq_ui_add(ui, box, id, flags, options.item);
    mq_ui_state state = mq_ui_state_of(ui, widget);
    bool has_keyboard = ui->editing.has_keyboard && ui->editing.id == widget->id;
    /* When the keyboard closes, the focus takes a frame to come back from it. */
    bool is_returning =
        widget->id && widget->id == ui->editing.id && widget->layer != ui->top && ui->editing.dirty;
    bool is_editing = state.focused || has_keyboard || is_returning;

    mq_ui_edit edit = {0};
    if (is_editing) {
        edit = exchange(ui, widget->id, text, size, options);
        point_at_text(ui, box, state);
        if (state.clicked &&
            (ui->device == MQ_UI_PAD || (ui->device == MQ_UI_TOUCH && !ui->account)))
            open_keyboard(ui, options.hint);
    }
    mq_ui_tell_more(ui, widget,
                    (mq_widget){.role = MQ_WIDGET_TEXTBOX,
                                .value = is_editing ? ui->editing.text : text,
                                .most = options.max_characters > 0 ? options.max_characters
                                                                   : (double)size - 1});
    edit.focused = is_editing;
    edit.hovered = state.hovered;

    uint32_t line = options.item.danger ? mq_color_shade(ui->theme.danger, 0.2) : ui->theme.line;
    line = mq_color_mix(line, ui->theme.dim_text, state.hover / 2);
    mq_canvas_push_opacity(ui->canvas, options.item.disabled ? 0.45 : 1);
    mq_ui_draw_well(ui, box,
                    mq_color_mix(line, ui->theme.accent, mq_ui_ease_value(ui, widget, is_editing)));
    if (is_editing)
        mq_ui_draw_editing(ui, box, options.hint,
                           !has_keyboard && (ui->device == MQ_UI_KEYBOARD ||
                                             ui->device == MQ_UI_MOUSE || ui->account));
    else
        draw_resting(ui, box, text, options.hint);
    mq_canvas_pop(ui->canvas);
    if (!ui->options.desktop)
        mq_ui_focus_ring(ui, box, mq_ui_radius(ui, box), state.focus);
    return edit;
}
