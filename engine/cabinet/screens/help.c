/* Help: the goal, the things in the game, and the controls for each kind of device. */
#include "page.h"

enum {
    WIDTH = 880,
    HEIGHT = 576,
    GOAL_HEIGHT = 112,
    LEGEND_HEIGHT = 88,
    FIRST_LEGENDS = 8,
    LEGENDS_A_PAGE = 10
};

typedef struct Help {
    int sheet;
    int scheme; /* whose controls are shown */
} Help;

static void draw_paragraph(Screen *screen, mq_rect box, const char *text, mq_text_style style)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    style.font = theme->font;
    style.color = style.color ? style.color : theme->text;
    style.fit = MQ_FIT_WRAP;
    style.width = box.w;
    while (style.size > 16 && mq_text_measure(screen->canvas, style, mq_str_from(text)).y > box.h)
        style.size--;
    mq_draw_text(screen->canvas, (mq_vec){box.x, box.y}, style, text);
}

static void draw_legends(Screen *screen, mq_rect area, const mq_legend *legends, int count)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    int rows = mq_floor((area.h + GAP) / (LEGEND_HEIGHT + GAP));
    for (int i = 0; i < count; i++) {
        mq_ui_stack row = mq_ui_row(mq_ui_cell(area, 2, rows, GAP, i), 12);
        mq_rect picture = mq_ui_take(&row, 80);
        picture.h = 80;
        mq_draw_box(screen->canvas, picture, MQ_MAX(theme->radius, 0.0), (mq_paint){theme->well});
        mq_theatre_draw_kind(screen->model->session.open.theatre, legends[i].section,
                             legends[i].kind, mq_rect_grow(picture, -8));
        mq_ui_stack lines = mq_ui_column(row.rest, 0);
        mq_ui_label(screen->ui, mq_ui_take(&lines, 26), legends[i].title,
                    (mq_text_style){theme->title_font, 20});
        draw_paragraph(screen, lines.rest, legends[i].text,
                       (mq_text_style){.size = 16, .color = theme->dim_text, .max_lines = 3});
    }
}

static const char *touch_text(const mq_view *view, int row)
{
    for (const mq_touch_control *touch = view->touch; touch && touch->kind; touch++) {
        if (touch->kind == MQ_TOUCH_BUTTON && touch->control == row)
            return "On-screen button";
        if (touch->kind == MQ_TOUCH_MOVE_STICK && row >= touch->control && row < touch->control + 4)
            return "On-screen stick";
    }
    return row == mq_control_count(view->controls) ? "Hold the rewind icon"
           : view->controls[row].on_touch          ? "Touch"
                                                   : "";
}

/* A mouse comes with a keyboard. */
static const char *sources_text(Screen *screen, int row, mq_scheme scheme)
{
    if (scheme == MQ_SCHEME_TOUCH)
        return touch_text(mq_model_game(screen->model)->view, row);
    mq_buffer text = {.arena = screen->arena};
    for (int slot = 0; slot < MQ_MAX_BINDINGS; slot++) {
        mq_source source = mq_latch_bindings(screen->model->session.open.latch)->sources[row][slot];
        mq_label label = mq_source_label(source, screen->model->platform);
        mq_scheme own = mq_source_scheme(source);
        if (source && (own == scheme || (own == MQ_SCHEME_KEYS && scheme == MQ_SCHEME_MOUSE)))
            mq_buffer_printf(&text, "%s%s", text.size ? ", " : "", label.text);
    }
    return mq_buffer_str(&text).data;
}

static const char *pause_text(Screen *screen, mq_scheme scheme)
{
    mq_source key = mq_source_from_name(mq_str_from(mq_model_game(screen->model)->view->pause_key));
    mq_label label = mq_source_label(key, screen->model->platform);
    if (scheme == MQ_SCHEME_PAD || scheme == MQ_SCHEME_TOUCH)
        return scheme == MQ_SCHEME_PAD ? "Start" : "The pause icon";
    return key ? mq_format(screen->arena, "Esc, %s", label.text) : "Esc";
}

static void show_controls(Screen *screen, mq_rect area)
{
    static const char *const names[] = {"Keyboard", "Keyboard and mouse", "Pad", "Touch"};

    Help *help = screen->state;
    const mq_view *view = mq_model_game(screen->model)->view;
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    mq_ui_stack column = mq_ui_column(area, 16);
    mq_rect tabs = mq_ui_take(&column, ROW);
    for (int i = 0; i < MQ_SCHEME_COUNT; i++)
        if (mq_ui_button(screen->ui, mq_ui_cell(tabs, MQ_SCHEME_COUNT, 1, GAP, i), names[i],
                         (mq_ui_item){.selected = i == help->scheme}))
            help->scheme = i;

    mq_scheme scheme = (mq_scheme)help->scheme;
    if (view->scheme_notes[scheme])
        draw_paragraph(screen, mq_ui_take(&column, 56), view->scheme_notes[scheme],
                       (mq_text_style){.size = 20});
    int count = mq_control_count(view->controls);
    int rows = MQ_MAX((count + 3) / 2, mq_floor(column.rest.h / ROW));
    for (int row = 0, shown = 0; row < count + 2; row++) {
        const char *text =
            row <= count ? sources_text(screen, row, scheme) : pause_text(screen, scheme);
        if (!text[0])
            continue;
        mq_rect box = mq_ui_cell(column.rest, 2, rows, 4, shown++);
        mq_draw_box(screen->canvas, box, 6, (mq_paint){theme->well});
        mq_ui_stack cells = mq_ui_row(mq_ui_inset(box, 12, 0), GAP);
        mq_ui_label(screen->ui, mq_ui_take(&cells, 168),
                    row < count    ? view->controls[row].label
                    : row == count ? "Rewind"
                                   : "Pause",
                    mq_dim_style(screen, MQ_ALIGN_LEFT));
        mq_ui_label(screen->ui, cells.rest, text,
                    (mq_text_style){.size = 20, .align = MQ_ALIGN_RIGHT});
    }
}

/* As tall as the fullest of its pages needs. */
static double page_height(const mq_view *view, int legends)
{
    int legend_rows = (legends + 1) / 2;
    int control_rows = (mq_control_count(view->controls) + 3) / 2;
    int tallest =
        MQ_MAX(GOAL_HEIGHT + GAP + legend_rows * (LEGEND_HEIGHT + GAP), 144 + control_rows * ROW);
    return MQ_MIN(tallest + GAP + ROW, HEIGHT);
}

static void show(Screen *screen)
{
    const mq_view *view = mq_model_game(screen->model)->view;
    Help *help = screen->state;
    if (screen->fresh)
        help->scheme = (int)screen->model->scheme;
    int legends = 0;
    while (view->legends && view->legends[legends].title)
        legends++;
    int pages = 2 + MQ_MAX(legends - FIRST_LEGENDS + LEGENDS_A_PAGE - 1, 0) / LEGENDS_A_PAGE;

    Page page = mq_begin_page(screen, "How to play", WIDTH, page_height(view, legends));
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    mq_ui_stack footer = mq_ui_row(mq_ui_take_last(&column, ROW), GAP);
    int first = help->sheet ? FIRST_LEGENDS + (help->sheet - 1) * LEGENDS_A_PAGE : 0;
    if (help->sheet == 0)
        draw_paragraph(screen, mq_ui_take(&column, GOAL_HEIGHT), view->goal ? view->goal : "",
                       (mq_text_style){.size = 22});
    if (help->sheet == pages - 1)
        show_controls(screen, column.rest);
    else if (legends)
        draw_legends(screen, column.rest, view->legends + first,
                     MQ_MIN(legends - first, help->sheet ? LEGENDS_A_PAGE : FIRST_LEGENDS));

    const char *next = help->sheet == pages - 1   ? "The goal"
                       : help->sheet == pages - 2 ? "Controls"
                                                  : "More";
    if (mq_ui_button(screen->ui, mq_ui_take_last(&footer, 200), next,
                     (mq_ui_item){"next", .primary = true, .first = true, .icon = MQ_ICON_RIGHT}))
        help->sheet = (help->sheet + 1) % pages;
    if (mq_ui_button(screen->ui, mq_ui_take(&footer, 200), "Previous",
                     (mq_ui_item){.icon = MQ_ICON_LEFT}))
        help->sheet = (help->sheet + pages - 1) % pages;
    mq_ui_label(screen->ui, footer.rest,
                mq_format(screen->arena, "%d of %d", help->sheet + 1, pages),
                mq_dim_style(screen, MQ_ALIGN_CENTER));
    mq_end_page(screen, page);
}

const ScreenKind mq_help_screen = {
    .title = "Help", .needs_game = true, .size = sizeof(Help), .show = show};
