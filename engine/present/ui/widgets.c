/* Labels, panels, buttons, and the rows that change a value. */
#include "state.h"

#include "marquee/base/names.h"

#include <math.h>
#include <string.h>

#define DISABLED_OPACITY 0.45
#define SMALLEST_TEXT 16
#define PHONE_SIDE 500
#define PHONE_TEXT 18
#define MOST_SHRINK 0.85
#define RING_GAP 4
#define SLIDER_STEPS 20
#define STACKED_SLIDER 68

mq_text_style mq_ui_text_style(const mq_ui *ui, mq_rect box, uint32_t color)
{
    double size = fmin(ui->theme.text_size, fmax(box.h * 0.62, SMALLEST_TEXT));
    if (!mq_canvas_in_layout(ui->canvas))
        return (mq_text_style){ui->theme.font, size, color, .min_size = fmin(size, SMALLEST_TEXT)};
    mq_rect window = mq_canvas_viewport(ui->canvas).window;
    bool on_phone = fmin(window.w, window.h) < PHONE_SIDE;
    return (mq_text_style){ui->theme.font, on_phone ? fmin(size, PHONE_TEXT) : size, color};
}

/* In a layout, a label that would have to shrink much takes two lines instead. */
static void draw_caption(mq_ui *ui, mq_rect box, mq_text_style style, const char *text)
{
    if (mq_canvas_in_layout(ui->canvas) && style.fit == MQ_FIT_SHRINK && strchr(text, ' ') &&
        mq_text_measure(ui->canvas, style, mq_str_from(text)).x * MOST_SHRINK > box.w) {
        style.fit = MQ_FIT_WRAP;
        style.line_height = 1.05;
        box = mq_ui_inset(box, 0, 4);
    }
    mq_draw_label(ui->canvas, box, style, text);
}

double mq_ui_radius(const mq_ui *ui, mq_rect box)
{
    return MQ_CLAMP(ui->theme.radius, 0, fmin(box.w, box.h) / 2);
}

static void draw_outline(mq_ui *ui, mq_rect box, double radius, uint32_t color)
{
    double width = ui->theme.outline;
    if (width > 0)
        mq_draw_box(ui->canvas, mq_ui_inset(box, width / 2, width / 2), fmax(radius - width / 2, 0),
                    (mq_paint){color, .stroke = width});
}

void mq_ui_draw_well(mq_ui *ui, mq_rect box, uint32_t line)
{
    mq_draw_box(ui->canvas, box, mq_ui_radius(ui, box), (mq_paint){ui->theme.well});
    draw_outline(ui, box, mq_ui_radius(ui, box), line);
}

void mq_ui_focus_ring(mq_ui *ui, mq_rect box, double radius, double focus)
{
    if (focus <= 0)
        return;
    double width = ui->options.desktop ? 2 : 3;
    double gap = (ui->options.desktop ? 1 : RING_GAP) + 3 * (1 - focus);
    mq_draw_box(ui->canvas, mq_ui_inset(box, -gap, -gap), radius > 0 ? radius + gap : 0,
                (mq_paint){mq_color_fade(ui->theme.focus, focus), .stroke = width});
}

static void draw_label(mq_ui *ui, mq_rect box, const char *text, mq_text_style style)
{
    style.font = style.font ? style.font : ui->theme.font;
    style.color = style.color ? style.color : ui->theme.text;
    style.size = style.size > 0 ? style.size : mq_ui_text_style(ui, box, 0).size;
    mq_draw_label(ui->canvas, box, style, text);
}

void mq_ui_label(mq_ui *ui, mq_rect box, const char *text, mq_text_style style)
{
    draw_label(ui, box, text, style);
    mq_ui_describe(ui, box, MQ_WIDGET_TEXT, text);
}

void mq_ui_heading(mq_ui *ui, mq_rect box, const char *text, mq_text_style style)
{
    draw_label(ui, box, text, style);
    mq_ui_describe(ui, box, MQ_WIDGET_HEADING, text);
}

void mq_ui_panel(mq_ui *ui, mq_rect box)
{
    mq_canvas_cover(ui->canvas, box);
    (void)mq_ui_add(ui, box, "panel", PASSIVE, (mq_ui_item){0});
    const mq_ui_theme *theme = &ui->theme;
    double radius = fmin(fmax(theme->radius, 0) * 1.5, fmin(fmin(box.w, box.h) / 2, 32));
    mq_paint paint = {theme->panel};
    if (!theme->flat) {
        mq_draw_box(ui->canvas, (mq_rect){box.x, box.y + 8, box.w, box.h}, radius,
                    (mq_paint){0x00000060, .blur = 28});
        paint = (mq_paint){mq_color_shade(theme->panel, 0.04),
                           .to = mq_color_shade(theme->panel, -0.06)};
    }
    mq_draw_box(ui->canvas, box, radius, paint);
    draw_outline(ui, box, radius, mq_color_mix(theme->line, theme->panel, 0.3));
}

/* Starts a widget's picture with its box and ring. Returns where its contents go, and their colour
 * in `ink`. The caller ends it with mq_canvas_pop. */
static mq_rect begin_face(mq_ui *ui, mq_rect box, mq_ui_state state, mq_ui_item item, uint32_t *ink)
{
    const mq_ui_theme *theme = &ui->theme;
    bool is_solid = item.primary || item.danger;
    double lit = fmax(state.hover, state.focus);
    uint32_t fill = item.danger ? theme->danger : item.primary ? theme->accent : theme->surface;
    *ink = item.danger ? MQ_WHITE : item.primary ? theme->on_accent : theme->text;
    if (item.selected && !is_solid)
        fill = mq_color_mix(fill, theme->accent, 0.1);
    fill = mq_color_shade(fill, (item.primary ? 0.2 : 0.08) * lit - 0.2 * state.press);
    uint32_t line = is_solid        ? mq_color_shade(fill, 0.25)
                    : item.selected ? theme->accent
                                    : mq_color_mix(theme->line, theme->accent, lit * 0.6);

    double radius = mq_ui_radius(ui, box);
    double presence = item.quiet && !item.selected && !is_solid ? fmax(lit, state.press) : 1;
    mq_canvas_push_opacity(ui->canvas, item.disabled ? DISABLED_OPACITY : 1);
    mq_rect face = {box.x, box.y + (theme->flat ? 0 : 2 * state.press), box.w, box.h};
    if (!theme->flat && !item.quiet && !item.disabled)
        mq_draw_box(ui->canvas, (mq_rect){box.x, box.y + 3, box.w, box.h}, radius,
                    (mq_paint){0x00000050, .blur = 6});
    mq_paint paint = {mq_color_fade(fill, presence)};
    if (!theme->flat)
        paint = (mq_paint){mq_color_shade(paint.color, is_solid ? 0.1 : 0.04),
                           .to = mq_color_shade(paint.color, -0.1)};
    if (presence > 0)
        mq_draw_box(ui->canvas, face, radius, paint);
    if (!item.quiet || item.selected)
        draw_outline(ui, face, radius, line);
    mq_ui_focus_ring(ui, face, radius, state.focus);
    double share = mq_canvas_in_layout(ui->canvas) ? 14 : 8;
    return mq_ui_inset(face, fmin(fmin(box.h / 3, box.w / share), 16), 0);
}

static void draw_picture(mq_ui *ui, mq_ui_item item, mq_vec centre, double size, uint32_t ink)
{
    if (item.stencil) {
        mq_draw_sprite(ui->canvas, item.stencil, centre,
                       (mq_sprite_style){.size = {size * 1.2}, .tint = ink});
        return;
    }
    if (!item.sprite) {
        mq_ui_draw_icon(ui->canvas, item.icon, centre, size, ink);
        return;
    }
    mq_vec own = mq_sprite_size(item.sprite);
    mq_draw_sprite(ui->canvas, item.sprite, centre,
                   (mq_sprite_style){.scale = size / fmax(fmax(own.x, own.y), 1)});
}

/* Takes the detail's width off the end of `row`. */
static void draw_detail(mq_ui *ui, mq_ui_stack *row, const char *detail, uint32_t color)
{
    mq_text_style style = mq_ui_text_style(ui, row->rest, color);
    style.size = fmax(style.size * 0.85, style.min_size);
    style.align = MQ_ALIGN_RIGHT;
    double width = mq_text_measure(ui->canvas, style, mq_str_from(detail)).x + 1;
    mq_draw_label(ui->canvas, mq_ui_take_last(row, fmin(width, row->rest.w / 2)), style, detail);
}

static void draw_contents(mq_ui *ui, mq_rect box, const char *label, mq_ui_item item, uint32_t ink)
{
    mq_ui_stack row = mq_ui_row(box, fmin(box.h / 5, 12));
    if (item.detail && *item.detail)
        draw_detail(ui, &row, item.detail, item.primary || item.danger ? ink : ui->theme.dim_text);
    mq_text_style style = mq_ui_text_style(ui, box, ink);
    style.font = item.primary ? ui->theme.title_font : style.font;
    bool is_left = item.left || item.detail;
    style.align = is_left ? MQ_ALIGN_LEFT : MQ_ALIGN_CENTER;
    if (item.icon || item.sprite || item.stencil) {
        double size = item.sprite ? box.h * 0.7 : fmin(box.h / 2, style.size);
        double width = mq_text_measure(ui->canvas, style, mq_str_from(label)).x;
        double spare = is_left ? 0 : fmax(row.rest.w - size - row.gap - width - 1, 0) / 2;
        row.rest = mq_ui_inset(row.rest, spare, 0);
        draw_picture(ui, item, mq_rect_centre(mq_ui_take(&row, size)), size, ink);
    }
    style.fit = item.elides ? MQ_FIT_ELIDE : MQ_FIT_SHRINK;
    draw_caption(ui, row.rest, style, label);
}

static void draw_tile(mq_ui *ui, mq_rect box, const char *label, mq_ui_item item, uint32_t ink)
{
    mq_ui_stack column = mq_ui_column(box, 0);
    mq_rect picture = mq_ui_take(&column, box.h * 0.5);
    uint32_t accent = ui->theme.accent;
    bool stands_out = !item.primary && mq_color_contrast(accent, ui->theme.surface | 0xFF) >= 3;
    draw_picture(ui, item, (mq_vec){box.x + box.w / 2, picture.y + picture.h * 0.62},
                 fmin(box.h * 0.3, 26), stands_out ? accent : ink);
    column.rest.h -= 2;
    mq_draw_label(ui->canvas, column.rest,
                  (mq_text_style){ui->theme.font, box.w < 124 ? 15 : 17, ink,
                                  .align = MQ_ALIGN_CENTER, .fit = MQ_FIT_WRAP,
                                  .line_height = 1.05},
                  label);
}

static void draw_tab(mq_ui *ui, mq_rect box, const char *label, mq_ui_state state, bool selected)
{
    const mq_ui_theme *theme = &ui->theme;
    double radius = mq_ui_radius(ui, box);
    double lit = fmax(state.hover, state.focus);
    mq_draw_box(ui->canvas, box, radius,
                (mq_paint){selected ? mq_color_mix(theme->well, theme->accent, 0.14)
                                    : mq_color_mix(theme->well, theme->surface, lit * 0.6)});
    if (selected)
        mq_draw_box(ui->canvas, (mq_rect){box.x + box.w / 4, box.y + box.h - 4, box.w / 2, 4},
                    fmin(radius, 2), (mq_paint){theme->accent});
    mq_ui_focus_ring(ui, box, radius, state.focus);
    mq_text_style style = mq_ui_text_style(ui, box, selected ? theme->text : theme->dim_text);
    style.font = selected ? theme->title_font : theme->font;
    style.size = fmin(style.size, 20);
    style.align = MQ_ALIGN_CENTER;
    mq_draw_label(ui->canvas, mq_ui_inset(box, 4, 0), style, label);
}

bool mq_ui_button(mq_ui *ui, mq_rect box, const char *label, mq_ui_item item)
{
    mq_ui_state state = mq_ui_area(ui, box, label, 0, item);
    if (item.tab) {
        draw_tab(ui, box, label, state, item.selected);
        return state.clicked;
    }
    uint32_t ink = 0;
    mq_rect inner = begin_face(ui, box, state, item, &ink);
    if (item.tile)
        draw_tile(ui, mq_ui_centered(inner, box.w - fmax(6, mq_ui_radius(ui, box) / 4), inner.h),
                  label, item, ink);
    else
        draw_contents(ui, inner, label, item, ink);
    mq_canvas_pop(ui->canvas);
    return state.clicked;
}

bool mq_ui_icon_button(mq_ui *ui, mq_rect box, mq_ui_icon icon, mq_ui_item item)
{
    const char name[] = {'#', (char)('A' + icon), '\0'};
    item.name = item.name ? item.name : item.tip ? item.tip : mq_ui_icon_name(icon);
    mq_ui_state state = mq_ui_area(ui, box, name, 0, item);
    uint32_t ink = 0;
    mq_rect inner = begin_face(ui, box, state, item, &ink);
    item.icon = icon;
    draw_picture(ui, item, mq_rect_centre(inner), fmin(box.w, box.h) * (item.sprite ? 0.7 : 0.5),
                 ink);
    mq_canvas_pop(ui->canvas);
    return state.clicked;
}

/* Splits a row into its label, which is drawn, and `share` of it at the right, which is returned.
 */
static mq_rect draw_row_label(mq_ui *ui, mq_rect inner, const char *label, double width,
                              uint32_t ink)
{
    if (!*label)
        return inner;
    mq_ui_stack row = mq_ui_row(inner, 12);
    mq_rect control = mq_ui_take_last(&row, width);
    draw_caption(ui, row.rest, mq_ui_text_style(ui, inner, ink), label);
    return control;
}

bool mq_ui_toggle(mq_ui *ui, mq_rect box, const char *label, bool *on, mq_ui_item item)
{
    Widget *widget = mq_ui_add(ui, box, label, 0, item);
    mq_ui_state state = mq_ui_state_of(ui, widget);
    *on ^= state.clicked;
    mq_ui_tell_more(ui, widget, (mq_widget){.role = MQ_WIDGET_SWITCH, .on = *on});
    double slid = mq_ui_ease_value(ui, widget, *on);

    const mq_ui_theme *theme = &ui->theme;
    uint32_t ink = 0;
    double height = fmin(box.h * 0.6, 30);
    mq_rect inner = begin_face(ui, box, state, item, &ink);
    mq_rect track =
        mq_ui_centered(draw_row_label(ui, inner, label, height * 1.9, ink), height * 1.9, height);
    double radius = theme->radius < 0 ? 0 : height / 2;
    mq_draw_box(ui->canvas, track, radius,
                (mq_paint){mq_color_mix(theme->well, theme->accent, slid)});
    mq_rect knob =
        mq_ui_inset((mq_rect){track.x + (track.w - height) * slid, track.y, height, height}, 3, 3);
    mq_draw_box(ui->canvas, knob, fmax(radius - 3, 0),
                (mq_paint){mq_color_mix(theme->dim_text, theme->on_accent, slid)});
    if (slid > 0)
        mq_ui_draw_icon(ui->canvas, MQ_ICON_CHECK, mq_rect_centre(knob), knob.w * 0.55,
                        mq_color_fade(theme->accent, slid));
    mq_canvas_pop(ui->canvas);
    return state.clicked;
}

bool mq_ui_choice(mq_ui *ui, mq_rect box, const char *label, int *chosen, const char *const *names,
                  mq_ui_item item)
{
    Widget *widget = mq_ui_add(ui, box, label, MQ_UI_TAKES_LEFT_RIGHT, item);
    mq_ui_state state = mq_ui_state_of(ui, widget);
    uint32_t ink = 0;
    mq_rect inner = begin_face(ui, box, state, item, &ink);
    mq_rect control = draw_row_label(ui, inner, label, inner.w / 2, ink);

    int count = mq_names_count(names);
    int step = state.step_x + state.clicked;
    if (state.clicked && state.released && state.pointer.x < control.x + control.w / 3 &&
        state.pointer.x > control.x - box.h / 2)
        step = -1;
    if (state.step_x)
        mq_ui_play(ui, MQ_UI_SOUND_MOVE);
    if (step && count)
        *chosen = ((*chosen + step) % count + count) % count;
    const char *shown = *chosen >= 0 && *chosen < count ? names[*chosen] : "";
    mq_ui_tell_more(
        ui, widget,
        (mq_widget){.role = MQ_WIDGET_CHOICE, .value = shown, .now = *chosen, .most = count - 1});

    double size = fmin(box.h * 0.36, 18);
    mq_ui_stack row = mq_ui_row(control, 4);
    uint32_t arrows = mq_color_mix(ui->theme.dim_text, ink, fmax(state.focus, state.hover));
    mq_ui_draw_icon(ui->canvas, MQ_ICON_LEFT, mq_rect_centre(mq_ui_take(&row, size)), size, arrows);
    mq_ui_draw_icon(ui->canvas, MQ_ICON_RIGHT, mq_rect_centre(mq_ui_take_last(&row, size)), size,
                    arrows);
    mq_text_style style = mq_ui_text_style(ui, box, ink);
    style.align = MQ_ALIGN_CENTER;
    draw_caption(ui, row.rest, style, shown);
    mq_canvas_pop(ui->canvas);
    return step && count;
}

static double slide(double value, mq_ui_range range, mq_ui_state state, mq_rect track, bool grabbed)
{
    double steps = round((value - range.min) / range.step) + state.step_x;
    if (grabbed)
        steps = round((state.pointer.x - track.x) / track.w * (range.max - range.min) / range.step);
    else if (!state.step_x)
        return value;
    return MQ_CLAMP(range.min + steps * range.step, range.min, range.max);
}

bool mq_ui_slider(mq_ui *ui, mq_rect box, const char *label, double *value, mq_ui_range range,
                  mq_ui_item item)
{
    range.max = range.max > range.min ? range.max : range.min + 1;
    range.step = range.step > 0 ? range.step : (range.max - range.min) / SLIDER_STEPS;
    Widget *widget =
        mq_ui_add(ui, box, label, MQ_UI_TAKES_LEFT_RIGHT | MQ_UI_TAKES_DRAGS | SIDEWAYS, item);
    mq_ui_state state = mq_ui_state_of(ui, widget);
    uint32_t ink = 0;
    mq_ui_state calm = state;
    calm.press = 0;
    mq_rect inner = begin_face(ui, box, calm, item, &ink);
    bool stacked = mq_canvas_in_layout(ui->canvas) && *label && box.h >= STACKED_SLIDER;
    mq_ui_stack lines = mq_ui_column(mq_ui_inset(inner, 0, 4), 0);
    mq_rect words = stacked ? mq_ui_take(&lines, lines.rest.h * 0.52) : inner;
    mq_ui_stack row =
        mq_ui_row(draw_row_label(ui, words, label, inner.w * (stacked ? 0.3 : 0.56), ink), 8);
    mq_text_style style = mq_ui_text_style(ui, box, ui->theme.dim_text);
    style.align = MQ_ALIGN_RIGHT;
    if (item.detail)
        mq_draw_label(ui->canvas,
                      mq_ui_take_last(&row, mq_text_measure(ui->canvas, style, MQ_STR("100% ")).x),
                      style, item.detail);
    row.rest = stacked ? lines.rest : row.rest;
    double knob = fmin(box.h * 0.24, 12);
    mq_rect track = mq_ui_centered(row.rest, fmax(row.rest.w - 2 * knob, 1), knob * 0.7);

    /* A press on the label only gives the focus. */
    mq_vec origin = mq_canvas_to_units(ui->canvas, ui->press.origin);
    bool grabbed = (state.held || state.released) && !ui->press.undecided &&
                   origin.x >= track.x - 3 * knob && (!stacked || origin.y >= track.y - 2 * knob);
    double before = *value;
    *value = slide(before, range, state, track, grabbed);
    if (*value != before)
        mq_ui_play(ui, MQ_UI_SOUND_MOVE);

    mq_ui_tell_more(
        ui, widget,
        (mq_widget){
            .role = MQ_WIDGET_SLIDER, .now = *value, .least = range.min, .most = range.max});

    double share = MQ_CLAMP((*value - range.min) / (range.max - range.min), 0, 1);
    mq_rect filled = {track.x, track.y, track.w * mq_ui_ease_value(ui, widget, share), track.h};
    double radius = ui->theme.radius < 0 ? 0 : track.h / 2;
    mq_draw_box(ui->canvas, track, radius, (mq_paint){ui->theme.well});
    mq_draw_box(ui->canvas, filled, radius, (mq_paint){ui->theme.accent});
    knob *= 1 + 0.15 * state.press;
    mq_rect handle = {track.x + filled.w - knob, track.y + track.h / 2 - knob, 2 * knob, 2 * knob};
    mq_draw_box(ui->canvas, handle, radius > 0 ? knob : 0, (mq_paint){ink});
    mq_canvas_pop(ui->canvas);
    return *value != before;
}
