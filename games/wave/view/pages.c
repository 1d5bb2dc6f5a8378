/* What Wave's pages have in common. */
#include "frame.h"

#include "marquee/base/names.h"

const char *const wave_mode_labels[] = {"Classic", "Endless", "Arcade", NULL};

int wave_chosen(mq_host *host, const char *key, const char *const *values)
{
    int index = mq_names_find(values, mq_str_from(mq_host_setting(host, key)));
    return MQ_MAX(index, 0);
}

static int show_tabs_in(mq_page *page, mq_rect row, const char *const *labels, int current,
                        bool first)
{
    int count = mq_names_count(labels), pressed = current;
    for (int i = 0; i < count; i++) {
        mq_rect box = mq_ui_cell(row, count, 1, 8, i);
        if (mq_ui_button(page->ui, box, labels[i],
                         (mq_ui_item){.selected = i == current, .first = first && i == current}))
            pressed = i;
        if (i == current)
            mq_draw_box(mq_ui_canvas(page->ui), (mq_rect){box.x, box.y + box.h - 4, box.w, 4}, 0,
                        (mq_paint){.color = WAVE_PINK});
    }
    return pressed;
}

int wave_show_tabs(mq_page *page, const char *const *labels, int current, bool first)
{
    return show_tabs_in(page, mq_page_row(page), labels, current, first);
}

bool wave_is_low(const WaveFrame *frame)
{
    return frame->stage->layout.viewport.safe.h < 500;
}

/* The title's stars are left bright, and so is a scene that the page makes room for. */
static mq_page begin_panel(const WaveFrame *frame, mq_ui *ui, mq_page_options options)
{
    mq_ui_theme usual = *mq_ui_get_theme(ui), theme = usual;
    if (frame->view->page != WAVE_PAGE_TITLE || options.within.w > 0)
        theme.veil = mq_color_fade(WAVE_INK, 0.1);
    mq_ui_set_theme(ui, &theme);
    mq_page page = mq_page_begin(ui, options);
    mq_ui_set_theme(ui, &usual);
    return page;
}

static void show_heading(const WaveFrame *frame, mq_page *page, mq_rect box, WaveBlocky style)
{
    wave_draw_blocky(frame->canvas, mq_ui_centered(box, box.w, box.h < 56 ? 28 : 36), style,
                     page->options.id);
    mq_ui_describe(page->ui, box, MQ_WIDGET_HEADING, page->options.id);
}

mq_page wave_begin_page(const WaveFrame *frame, mq_ui *ui, mq_page_options options,
                        WaveBlocky heading)
{
    mq_page page = begin_panel(frame, ui, options);
    show_heading(frame, &page, mq_page_take(&page, page.narrow || wave_is_low(frame) ? 36 : 56),
                 heading);
    return page;
}

mq_page wave_begin_tabbed_page(const WaveFrame *frame, mq_ui *ui, mq_page_options options,
                               WaveBlocky heading, const char *const *labels, int *current)
{
    bool beside = wave_is_low(frame) && frame->stage->layout.viewport.shape != MQ_SHAPE_UPRIGHT;
    mq_page page =
        beside ? begin_panel(frame, ui, options) : wave_begin_page(frame, ui, options, heading);
    mq_ui_stack row = mq_ui_row(mq_page_row(&page), 16);
    heading.align = MQ_ALIGN_LEFT;
    if (beside)
        show_heading(frame, &page, mq_ui_take(&row, 0.42 * page.width), heading);
    *current = show_tabs_in(&page, row.rest, labels, *current, false);
    return page;
}

void wave_end_title_page(const WaveFrame *frame, mq_page *page)
{
    if (mq_page_action(page, "Back", (mq_ui_item){.icon = MQ_ICON_LEFT}) || mq_ui_back(page->ui))
        frame->view->page = WAVE_PAGE_TITLE;
    mq_page_end(page);
}

void wave_draw_purse(const WaveFrame *frame, mq_rect box)
{
    enum { COIN = 32 };
    mq_host *host = frame->stage->host;
    const char *name = mq_host_player(host);
    if (!name)
        return;
    mq_text_style style = wave_caption(20, WAVE_GOLD, MQ_ALIGN_RIGHT);
    mq_rect sum = mq_draw_label(frame->canvas, box, style,
                                mq_format(mq_host_frame_arena(host), "%d", mq_host_coins(host)));
    mq_draw_sprite(frame->canvas, frame->art->coin, (mq_vec){sum.x - COIN / 2.0, box.y + box.h / 2},
                   (mq_sprite_style){0});
    box.w = sum.x - 1.25 * COIN - box.x;
    style.color = MQ_WHITE;
    style.fit = MQ_FIT_ELIDE;
    mq_draw_label(frame->canvas, box, style, name);
}
