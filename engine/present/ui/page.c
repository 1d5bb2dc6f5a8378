/* A page's height is that of its contents in the frame before. In its first frame it has none, and
 * is not yet to be seen. */
#include "marquee/present/page.h"

#include "state.h"

enum {
    GAP = 8,
    ROW = 48,
    DEFAULT_WIDTH = 400,
    NARROW = 420,
    LEAST_ACTION = 128,
    WIDEST_ACTION = 320, /* on a page that is wider than WIDE */
    WIDE = 660,
    ACTION_IN_HEADING = 176,
    LEAST_TITLE = 168,
    TALLEST = 720, /* of a `tall` page */
};

static Memo *memo_of(const mq_page *page)
{
    return mq_ui_memo(page->ui, mq_ui_hash(page->options.id, 1));
}

static int action_lines(const mq_page *page)
{
    return (page->options.actions + page->action_columns - 1) / page->action_columns;
}

/* Fills in all but the body's place, which scrolling gives. Returns the box that it scrolls in. */
static mq_rect measure(mq_page *page, mq_viewport viewport, double content)
{
    const mq_page_options *options = &page->options;
    bool small = viewport.safe.w < 600 || viewport.safe.h < 500;
    double pad = options->bare ? 0 : small ? 12 - SCROLL_INSET : 28 - SCROLL_INSET;
    mq_rect room = options->within.w > 0 ? options->within : mq_ui_inset(viewport.safe, GAP, GAP);
    double wanted = mq_viewport_grow(viewport, options->width > 0 ? options->width : DEFAULT_WIDTH);
    double width = fmin(wanted + 2 * (pad + SCROLL_INSET), room.w);

    int fit = mq_floor((width - 2 * pad) / mq_viewport_grow(viewport, LEAST_ACTION));
    page->action_columns = MQ_CLAMP(fit, 1, MQ_MAX(options->actions, 1));
    double heading = options->title || options->closes ? page->row + SCROLL_INSET : 0;
    double beside = options->actions * ACTION_IN_HEADING;
    page->foot_in_heading = options->compact && heading > 0 && viewport.safe.h < 500 &&
                            width >= LEAST_TITLE + beside + page->row + 4 * GAP;
    if (page->foot_in_heading)
        page->action_columns = MQ_MAX(options->actions, 1);
    double foot = options->actions && !page->foot_in_heading
                      ? action_lines(page) * (page->row + GAP) + SCROLL_INSET
                      : 0;
    double height = options->tall ? mq_viewport_grow(viewport, TALLEST)
                                  : 2 * pad + heading + content + 2 * SCROLL_INSET + foot;
    page->panel = mq_ui_centered(room, width, fmin(height, room.h));
    if (options->high && small)
        page->panel.y = room.y;

    mq_ui_stack column = mq_ui_column(mq_ui_inset(page->panel, pad, pad), 0);
    page->heading = mq_ui_inset(mq_ui_take(&column, heading), SCROLL_INSET, 0);
    page->heading.y += SCROLL_INSET;
    page->heading.h = page->row;
    page->foot = mq_ui_inset(mq_ui_take_last(&column, foot), SCROLL_INSET, 0);
    page->foot.y += GAP;
    page->foot.h -= GAP + SCROLL_INSET;
    if (page->foot.w > mq_viewport_grow(viewport, WIDE))
        page->foot = mq_ui_centered(
            page->foot, fmin(page->foot.w, page->action_columns * WIDEST_ACTION), page->foot.h);
    if (page->foot_in_heading) {
        mq_ui_stack line = mq_ui_row(page->heading, GAP);
        mq_ui_take_last(&line, options->closes ? page->row : 0);
        page->foot = mq_ui_take_last(&line, beside);
    }
    return column.rest;
}

static void draw_title(const mq_page *page)
{
    const mq_ui_theme *theme = &page->ui->theme;
    bool closes = page->options.closes;
    mq_rect box = page->heading;
    box.w -= closes ? page->row : 0;
    if (page->foot_in_heading)
        box.w = page->foot.x - GAP - box.x;
    mq_ui_heading(page->ui, box, page->options.title,
                  (mq_text_style){theme->title_font, box.w < NARROW ? 26 : 32,
                                  .align = closes ? MQ_ALIGN_LEFT : MQ_ALIGN_CENTER});
}

mq_page mq_page_begin(mq_ui *ui, mq_page_options options)
{
    mq_viewport viewport = mq_canvas_viewport(ui->canvas);
    options.id = options.id ? options.id : options.title;
    mq_page page = {.ui = ui, .options = options, .row = mq_viewport_grow(viewport, ROW)};
    Memo *memo = memo_of(&page);
    bool measured = memo->frame && memo->frame + 1 >= ui->frame;
    double content = memo->height;
    memo->frame = ui->frame;
    /* Its widgets are not yet in their places, so keys wait for another frame. */
    ui->settling |= !measured;
    mq_rect box = measure(&page, viewport, content);

    double shown = options.bare ? mq_ui_layer(ui, options.id) : 1;
    mq_canvas_push_opacity(ui->canvas, measured ? shown : 0);
    if (!options.bare)
        mq_ui_begin_modal(ui, page.panel, options.id);
    if (options.title)
        draw_title(&page);
    page.body = mq_ui_begin_scroll(ui, box, "page", content);
    page.width = page.body.w;
    page.narrow = page.width < mq_viewport_grow(viewport, NARROW);
    page.in_body = true;
    return page;
}

static void close_line(mq_page *page)
{
    page->used += page->cell ? page->line + GAP : 0;
    page->cell = 0;
}

static void end_body(mq_page *page)
{
    if (!page->in_body)
        return;
    close_line(page);
    mq_ui_end_scroll(page->ui);
    Memo *memo = memo_of(page);
    double content = fmax(page->used - GAP, 0);
    page->ui->animating |= memo->height != content;
    memo->height = content;
    page->in_body = false;
}

bool mq_page_end(mq_page *page)
{
    mq_ui *ui = page->ui;
    end_body(page);
    mq_ui_stack heading = mq_ui_row(page->heading, 0);
    bool closed = page->options.closes &&
                  (mq_ui_icon_button(ui, mq_ui_take_last(&heading, page->row), MQ_ICON_CLOSE,
                                     (mq_ui_item){"close", .quiet = true, .tip = "Back"}) ||
                   mq_ui_back(ui));
    if (!page->options.bare)
        mq_ui_end_modal(ui);
    mq_canvas_pop(ui->canvas);
    return closed;
}

mq_rect mq_page_take(mq_page *page, double height)
{
    close_line(page);
    mq_rect place = {page->body.x, page->body.y + page->used, page->width, height};
    page->used += height + GAP;
    return place;
}

mq_rect mq_page_row(mq_page *page)
{
    return mq_page_take(page, page->row);
}

mq_rect mq_page_cell(mq_page *page, double least_width, double height, int most)
{
    double least = mq_viewport_grow(mq_canvas_viewport(page->ui->canvas), least_width);
    int columns = MQ_MAX(mq_floor((page->width + GAP) / (least + GAP)), 1);
    columns = most > 0 ? MQ_MIN(columns, most) : columns;
    if (page->cell == columns || columns != page->columns || height != page->line)
        close_line(page);
    page->columns = columns;
    page->line = height;
    mq_rect line = {page->body.x, page->body.y + page->used, page->width, height};
    return mq_ui_cell(line, columns, 1, GAP, page->cell++);
}

static mq_rect add_text(mq_page *page, mq_text_style style, const char *text, mq_widget_role role)
{
    mq_ui *ui = page->ui;
    style.font = style.font ? style.font : ui->theme.font;
    style.color = style.color ? style.color : ui->theme.text;
    style.size = style.size > 0 ? style.size : page->narrow ? 16 : 18;
    style.width = page->width;
    style.fit = MQ_FIT_WRAP;
    style.anchor = MQ_ANCHOR_TOP;
    mq_rect place = mq_page_take(page, mq_text_measure(ui->canvas, style, mq_str_from(text)).y);
    double share = style.align == MQ_ALIGN_RIGHT ? 1 : style.align == MQ_ALIGN_CENTER ? 0.5 : 0;
    mq_draw_text(ui->canvas, (mq_vec){place.x + place.w * share, place.y}, style, text);
    mq_ui_describe(ui, place, role, text);
    return place;
}

mq_rect mq_page_text(mq_page *page, mq_text_style style, const char *text)
{
    return add_text(page, style, text, MQ_WIDGET_TEXT);
}

mq_rect mq_page_heading(mq_page *page, const char *text)
{
    const mq_ui_theme *theme = &page->ui->theme;
    close_line(page);
    page->used += page->used > 0 ? GAP : 0;
    return add_text(page, (mq_text_style){theme->title_font, 20, theme->dim_text}, text,
                    MQ_WIDGET_HEADING);
}

/* A line that is not full comes first, and its buttons share its width. */
bool mq_page_action(mq_page *page, const char *label, mq_ui_item item)
{
    end_body(page);
    int lines = MQ_MAX(action_lines(page), 1);
    int columns = page->action_columns;
    int in_first = MQ_MAX(page->options.actions - (lines - 1) * columns, 1);
    int index = page->action++;
    int line = index < in_first ? 0 : 1 + (index - in_first) / columns;
    mq_rect box = mq_ui_cell(mq_ui_cell(page->foot, 1, lines, GAP, line), line ? columns : in_first,
                             1, GAP, line ? (index - in_first) % columns : index);
    return mq_ui_button(page->ui, box, label, item);
}
