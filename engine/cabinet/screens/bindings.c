/* Rebinding. Menus have fixed keys of their own, so no binding can lock them out. */
#include "page.h"

#include <string.h>

#define CAPTURE_SECONDS 5.0
enum { WIDTH = 896, NAME_WIDTH = 152, MOST_ROWS = 9 };

static const char *row_label(const mq_view *view, int row)
{
    return row < mq_control_count(view->controls) ? view->controls[row].label : "Rewind";
}

/* Another row that has the same source, unless the game's defaults share it too; or -1. */
static int find_conflict(const mq_view *view, const mq_bindings *bindings, int row,
                         mq_source source)
{
    mq_bindings defaults = mq_default_bindings(view->controls);
    for (int other = 0; source && other <= mq_control_count(view->controls); other++) {
        int shared_by_default = 0;
        bool shared = false;
        for (int slot = 0; other != row && slot < MQ_MAX_BINDINGS; slot++) {
            shared |= bindings->sources[other][slot] == source;
            shared_by_default +=
                (defaults.sources[other][slot] == source) + (defaults.sources[row][slot] == source);
        }
        if (shared && shared_by_default < 2)
            return other;
    }
    return -1;
}

/* Pressing what the slot already holds clears it. Gaps are closed up. */
static void bind(mq_source *sources, int slot, mq_source source)
{
    bool clears = sources[slot] == source;
    mq_source kept[MQ_MAX_BINDINGS] = {0};
    int count = 0;
    for (int i = 0; i < MQ_MAX_BINDINGS; i++) {
        mq_source next = i == slot ? (clears ? 0 : source) : sources[i] == source ? 0 : sources[i];
        if (next)
            kept[count++] = next;
    }
    memcpy(sources, kept, sizeof kept);
}

void mq_capture_binding(Cabinet *cabinet, const mq_device_event *event)
{
    Page *page = &cabinet->page;
    mq_bindings *bindings = mq_latch_bindings(cabinet->session.latch);
    mq_source source = mq_source_pressed(event);
    if (event->repeat)
        return;
    page->capturing = false;
    page->captured = true;
    if (!source || mq_is_reserved_source(cabinet, source))
        return;
    bind(bindings->sources[page->row], page->slot, source);
    mq_keep_bindings(&cabinet->store, cabinet->session.game->rules->id,
                     cabinet->session.game->view->controls, bindings);
    mq_play_menu_sound(cabinet, "press");
}

static void show_capture(Cabinet *cabinet)
{
    Page *page = &cabinet->page;
    mq_rect box = mq_ui_centered(MQ_FIELD, 640, 176);
    mq_ui_begin_modal(cabinet->ui, box, "capture");
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 32, 24), GAP);
    mq_ui_label(cabinet->ui, mq_ui_take(&column, ROW),
                mq_format(&cabinet->frame_arena, "Press a key or a button for %s",
                          row_label(cabinet->session.game->view, page->row)),
                (mq_text_style){.size = 26, .align = MQ_ALIGN_CENTER});
    mq_ui_label(cabinet->ui, mq_ui_take(&column, 40),
                "The same one again clears it. Esc or Start cancels.",
                mq_dim_style(cabinet, MQ_ALIGN_CENTER));
    mq_rect bar = mq_ui_take_last(&column, GAP);
    bar.w *= page->capture_left / CAPTURE_SECONDS;
    mq_draw_box(cabinet->canvas, bar, 4, (mq_paint){mq_ui_get_theme(cabinet->ui)->accent});
    mq_ui_end_modal(cabinet->ui);
    page->capture_left -= cabinet->seconds;
    page->capturing = page->capture_left > 0;
    cabinet->animating = true;
}

/* Room for the fullest row, and for adding to it. */
static int count_columns(const mq_bindings *bindings)
{
    int columns = 4;
    for (int row = 0; row <= MQ_MAX_CONTROLS; row++)
        while (columns < MQ_MAX_BINDINGS && bindings->sources[row][columns - 1])
            columns++;
    return columns;
}

/* Returns a sentence about its first conflict, or NULL. */
static const char *show_row(Cabinet *cabinet, mq_rect box, int row)
{
    const mq_view *view = cabinet->session.game->view;
    const mq_bindings *bindings = mq_latch_bindings(cabinet->session.latch);
    const char *complaint = NULL;
    mq_ui_stack cells = mq_ui_row(box, GAP);
    mq_ui_label(cabinet->ui, mq_ui_take(&cells, NAME_WIDTH), row_label(view, row),
                (mq_text_style){0});
    for (int slot = 0; slot < MQ_MAX_BINDINGS && (slot == 0 || bindings->sources[row][slot - 1]);
         slot++) {
        mq_source source = bindings->sources[row][slot];
        mq_label label = mq_source_label(source, cabinet->platform);
        int conflict = find_conflict(view, bindings, row, source);
        if (conflict >= 0 && !complaint)
            complaint = mq_format(&cabinet->frame_arena, "%s does both %s and %s.", label.text,
                                  row_label(view, row), row_label(view, conflict));
        mq_ui_item item = {"slot", row * MQ_MAX_BINDINGS + slot, .danger = conflict >= 0,
                           .icon = !source         ? MQ_ICON_PLUS
                                   : conflict >= 0 ? MQ_ICON_WARNING
                                                   : MQ_ICON_NONE};
        if (mq_source_scheme(source) == MQ_SCHEME_PAD && conflict < 0 && strlen(label.text) < 4)
            item.stencil = mq_icon(cabinet, "pad");
        if (mq_ui_button(cabinet->ui, mq_ui_cell(cells.rest, count_columns(bindings), 1, GAP, slot),
                         label.text, item))
            cabinet->page = (Page){.heading = cabinet->page.heading,
                                   .capturing = true,
                                   .row = row,
                                   .slot = slot,
                                   .capture_left = CAPTURE_SECONDS};
    }
    return complaint;
}

void mq_show_bindings(Cabinet *cabinet)
{
    const mq_game *game = cabinet->session.game;
    int rows = mq_control_count(game->view->controls) + 1;
    double list_height = mq_list_height(MQ_MIN(rows, MOST_ROWS));
    if (cabinet->page.captured)
        mq_ui_drop_input(cabinet->ui);
    cabinet->page.captured = false;

    mq_ui_stack column =
        mq_ui_column(mq_begin_page(cabinet, "Controls", WIDTH, list_height + GAP + ROW), GAP);
    mq_rect area = mq_ui_begin_scroll(cabinet->ui, mq_ui_take(&column, list_height), "bindings",
                                      mq_rows_height(rows));
    mq_ui_stack list = mq_ui_column(area, GAP);
    const char *complaint = NULL;
    for (int row = 0; row < rows; row++) {
        const char *own = show_row(cabinet, mq_ui_take(&list, ROW), row);
        complaint = complaint ? complaint : own;
    }
    mq_ui_end_scroll(cabinet->ui);

    mq_ui_stack footer = mq_ui_row(column.rest, 16);
    if (mq_ui_button(cabinet->ui, mq_ui_take_last(&footer, 248), "Restore defaults",
                     (mq_ui_item){.icon = MQ_ICON_RETRY})) {
        mq_bindings *bindings = mq_latch_bindings(cabinet->session.latch);
        *bindings = mq_default_bindings(game->view->controls);
        mq_keep_bindings(&cabinet->store, game->rules->id, game->view->controls, bindings);
    }
    mq_text_style style = mq_dim_style(cabinet, MQ_ALIGN_LEFT);
    style.color = complaint ? mq_ui_get_theme(cabinet->ui)->text : style.color;
    mq_ui_label(cabinet->ui, footer.rest,
                complaint ? complaint : "Choose a box, then press what it should be.", style);
    mq_end_page(cabinet);
    if (cabinet->page.capturing)
        show_capture(cabinet);
}
