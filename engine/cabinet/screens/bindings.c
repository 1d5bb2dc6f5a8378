/* Rebinding. Menus have fixed keys of their own, so no binding can lock them out. */
#include "page.h"

#include "cabinet/input/sources.h"

#include <string.h>

#define CAPTURE_SECONDS 5.0
enum { WIDTH = 896, NAME_WIDTH = 152, MOST_ROWS = 9 };

typedef struct Rebinding {
    bool capturing, captured;
    int row, slot;
    double seconds_left;
    mq_source refused; /* the last that was pressed, if it is the cabinet's own */
} Rebinding;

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

static bool take_event(Screen *screen, const mq_device_event *event)
{
    Rebinding *state = screen->state;
    mq_source source = mq_source_pressed(event);
    if (!state->capturing || (!source && !is_press(event)))
        return false;
    if (event->repeat)
        return true;
    state->capturing = false;
    state->captured = true;
    const char *pause_key = mq_model_game(screen->model)->view->pause_key;
    if (mq_reserved_use(source, pause_key)) {
        state->refused = mq_is_pause_source(source, NULL) ? 0 : source;
    } else if (source) {
        Command command = {.kind = CMD_SET_BINDINGS,
                           .bindings = *mq_latch_bindings(screen->model->session.open.latch)};
        bind(command.bindings.sources[state->row], state->slot, source);
        mq_send(screen->commands, command);
    }
    return true;
}

static void show_capture(Screen *screen)
{
    Rebinding *state = screen->state;
    mq_rect box = mq_ui_centered(MQ_FIELD, 640, 176);
    mq_ui_begin_modal(screen->ui, box, "capture");
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 32, 24), GAP);
    mq_ui_label(screen->ui, mq_ui_take(&column, ROW),
                mq_format(screen->arena, "Press a key or a button for %s",
                          row_label(mq_model_game(screen->model)->view, state->row)),
                (mq_text_style){.size = 26, .align = MQ_ALIGN_CENTER});
    mq_ui_label(screen->ui, mq_ui_take(&column, 40),
                "The same one again clears it. Esc or Start cancels.",
                mq_dim_style(screen, MQ_ALIGN_CENTER));
    mq_rect bar = mq_ui_take_last(&column, GAP);
    bar.w *= state->seconds_left / CAPTURE_SECONDS;
    mq_draw_box(screen->canvas, bar, 4, (mq_paint){mq_ui_get_theme(screen->ui)->accent});
    mq_ui_end_modal(screen->ui);
    state->seconds_left -= screen->model->seconds;
    state->capturing = state->seconds_left > 0;
    screen->animating = true;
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
static const char *show_row(Screen *screen, mq_rect box, int row)
{
    const mq_view *view = mq_model_game(screen->model)->view;
    const mq_bindings *bindings = mq_latch_bindings(screen->model->session.open.latch);
    const char *complaint = NULL;
    mq_ui_stack cells = mq_ui_row(box, GAP);
    mq_ui_label(screen->ui, mq_ui_take(&cells, NAME_WIDTH), row_label(view, row),
                (mq_text_style){0});
    for (int slot = 0; slot < MQ_MAX_BINDINGS && (slot == 0 || bindings->sources[row][slot - 1]);
         slot++) {
        mq_source source = bindings->sources[row][slot];
        mq_label label = mq_source_label(source, screen->model->platform);
        int conflict = find_conflict(view, bindings, row, source);
        if (conflict >= 0 && !complaint)
            complaint = mq_format(screen->arena, "%s does both %s and %s.", label.text,
                                  row_label(view, row), row_label(view, conflict));
        mq_ui_item item = {"slot", row * MQ_MAX_BINDINGS + slot, .danger = conflict >= 0,
                           .icon = !source         ? MQ_ICON_PLUS
                                   : conflict >= 0 ? MQ_ICON_WARNING
                                                   : MQ_ICON_NONE};
        if (mq_source_scheme(source) == MQ_SCHEME_PAD && conflict < 0 && strlen(label.text) < 4)
            item.stencil = mq_icon(screen, "pad");
        if (mq_ui_button(screen->ui, mq_ui_cell(cells.rest, count_columns(bindings), 1, GAP, slot),
                         label.text, item))
            *(Rebinding *)screen->state = (Rebinding){
                .capturing = true, .row = row, .slot = slot, .seconds_left = CAPTURE_SECONDS};
    }
    return complaint;
}

static void show(Screen *screen)
{
    Rebinding *state = screen->state;
    const mq_game *game = mq_model_game(screen->model);
    int rows = mq_control_count(game->view->controls) + 1;
    double list_height = mq_list_height(MQ_MIN(rows, MOST_ROWS));
    if (state->captured)
        mq_ui_drop_input(screen->ui);
    state->captured = false;

    Page page = mq_begin_page(screen, "Controls", WIDTH, list_height + GAP + ROW);
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    mq_rect area = mq_ui_begin_scroll(screen->ui, mq_ui_take(&column, list_height), "bindings",
                                      mq_rows_height(rows));
    mq_ui_stack list = mq_ui_column(area, GAP);
    const char *complaint = NULL;
    if (state->refused)
        complaint = mq_format(screen->arena, "%s cannot be bound: it %s.",
                              mq_source_label(state->refused, screen->model->platform).text,
                              mq_reserved_use(state->refused, game->view->pause_key));
    for (int row = 0; row < rows; row++) {
        const char *own = show_row(screen, mq_ui_take(&list, ROW), row);
        complaint = complaint ? complaint : own;
    }
    mq_ui_end_scroll(screen->ui);

    mq_ui_stack footer = mq_ui_row(column.rest, 16);
    mq_command_button(
        screen, mq_ui_take_last(&footer, 248), "Restore defaults",
        (Command){.kind = CMD_SET_BINDINGS, .bindings = mq_default_bindings(game->view->controls)},
        (mq_ui_item){.icon = MQ_ICON_RETRY});
    mq_text_style style = mq_dim_style(screen, MQ_ALIGN_LEFT);
    style.color = complaint ? mq_ui_get_theme(screen->ui)->text : style.color;
    mq_ui_label(screen->ui, footer.rest,
                complaint ? complaint : "Choose a box, then press what it should be.", style);
    mq_end_page(screen, page);
    if (state->capturing)
        show_capture(screen);
}

const ScreenKind mq_bindings_screen = {.title = "Controls",
                                       .needs_game = true,
                                       .size = sizeof(Rebinding),
                                       .show = show,
                                       .take_event = take_event};
