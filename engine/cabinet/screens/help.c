/* Help: the goal, the things in the game, and the controls for each kind of device. */
#include "page.h"

enum { WIDTH = 880, LEAST_COLUMN = 320, PICTURE = 64, PAD = 12 };

typedef struct Help {
    bool of_controls;
    int scheme; /* whose controls are shown */
} Help;

static mq_text_style legend_style(const Screen *screen, double width)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    return (mq_text_style){theme->font, 16, theme->dim_text, .width = width - PICTURE - 3 * PAD,
                           .fit = MQ_FIT_WRAP};
}

static void draw_legend(Screen *screen, mq_rect box, const mq_legend *legend)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    mq_draw_box(screen->canvas, box, MQ_CLAMP(theme->radius, 0.0, 12.0), (mq_paint){theme->well});
    mq_ui_stack row = mq_ui_row(mq_ui_inset(box, PAD, GAP), PAD);
    /* A view draws a kind in its field's units, where text is as small as it asks. */
    mq_canvas_push_field(screen->canvas, (mq_projection){.scale = 1}, false);
    mq_theatre_draw_kind(screen->model->session.open.theatre, legend->section, legend->kind,
                         mq_ui_centered(mq_ui_take(&row, PICTURE), PICTURE, PICTURE));
    mq_canvas_pop(screen->canvas);
    mq_ui_stack lines = mq_ui_column(row.rest, 0);
    mq_draw_label(screen->canvas, mq_ui_take(&lines, mq_grown(screen, 26)),
                  (mq_text_style){theme->title_font, 18, theme->text}, legend->title);
    mq_draw_text(screen->canvas, (mq_vec){lines.rest.x, lines.rest.y}, legend_style(screen, box.w),
                 legend->text);
    mq_ui_describe(screen->ui, box, MQ_WIDGET_TEXT,
                   mq_format(screen->arena, "%s. %s", legend->title, legend->text));
}

static void show_goal(Screen *screen, mq_page *page)
{
    const mq_view *view = mq_model_game(screen->model)->view;
    if (view->goal)
        mq_page_text(page, (mq_text_style){.size = page->width < 760 ? 16 : 20}, view->goal);
    int columns = mq_columns_across(page, LEAST_COLUMN, 2);
    mq_text_style style = legend_style(screen, (page->width + GAP) / columns - GAP);
    for (const mq_legend *first = view->legends; first && first->title;) {
        int count = 0;
        double height = PICTURE;
        for (; count < columns && first[count].title; count++)
            height =
                fmax(height,
                     mq_grown(screen, 26) +
                         mq_text_measure(screen->canvas, style, mq_str_from(first[count].text)).y);
        mq_rect line = mq_page_take(page, height + 2 * GAP);
        for (int i = 0; i < count; i++)
            draw_legend(screen, mq_ui_cell(line, columns, 1, GAP, i), first++);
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

static void show_control(Screen *screen, mq_page *page, int row, const char *label,
                         const char *sources)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    mq_rect box = mq_page_cell(page, LEAST_COLUMN, page->row, 2);
    mq_reading_box(screen, box, row, theme->well,
                   mq_format(screen->arena, "%s: %s", label, sources));
    mq_ui_stack cells = mq_ui_row(mq_ui_inset(box, PAD, 4), GAP);
    mq_text_style style = {theme->font, 16, theme->dim_text, .fit = MQ_FIT_WRAP,
                           .line_height = 1.1};
    mq_draw_label(screen->canvas, mq_ui_take(&cells, cells.rest.w * 0.4), style, label);
    style.font = theme->title_font;
    style.color = theme->text;
    style.align = MQ_ALIGN_RIGHT;
    mq_draw_label(screen->canvas, cells.rest, style, sources);
}

static void show_controls(Screen *screen, mq_page *page)
{
    static const char *const names[] = {"Keys", "Mouse", "Pad", "Touch", NULL};
    Help *help = screen->state;
    const mq_view *view = mq_model_game(screen->model)->view;
    help->scheme = mq_tabs(screen, page, names, help->scheme);
    mq_scheme scheme = (mq_scheme)help->scheme;
    if (view->scheme_notes[scheme])
        mq_page_text(page, (mq_text_style){0}, view->scheme_notes[scheme]);
    int count = mq_control_count(view->controls);
    for (int row = 0; row <= count; row++) {
        const char *sources = sources_text(screen, row, scheme);
        if (sources[0])
            show_control(screen, page, row, row < count ? view->controls[row].label : "Rewind",
                         sources);
    }
    show_control(screen, page, count + 1, "Pause", pause_text(screen, scheme));
}

static void show(Screen *screen)
{
    Help *help = screen->state;
    if (screen->fresh)
        help->scheme = (int)screen->model->scheme;
    mq_page page = mq_open_page(
        screen, (mq_page_options){.title = help->of_controls ? "Controls" : "How to play",
                                  .width = WIDTH,
                                  .actions = 1,
                                  .tall = help->of_controls});
    (help->of_controls ? show_controls : show_goal)(screen, &page);
    help->of_controls ^= mq_page_action(
        &page, help->of_controls ? "The goal" : "Controls",
        (mq_ui_item){"next", .primary = true, .first = true,
                     .stencil = mq_icon(screen, help->of_controls ? "help" : "pad")});
    mq_close_page(screen, &page);
}

const ScreenKind mq_help_screen = {
    .title = "Help", .needs_game = true, .size = sizeof(Help), .show = show};
