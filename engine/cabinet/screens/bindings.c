/* Rebinding. Menus have fixed keys of their own, so no binding can lock them out. */
#include "page.h"

#include "cabinet/input/sources.h"

#include <string.h>

#define CAPTURE_SECONDS 5.0
enum { WIDTH = 896, NAME_WIDTH = 128, LEAST_SLOT = 96 };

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
    bool cancels = !source || mq_is_pause_source(source, NULL);
    if (!cancels && mq_reserved_use(source, mq_model_game(screen->model)->view->pause_key)) {
        state->refused = source;
        state->seconds_left = CAPTURE_SECONDS;
        return true;
    }
    state->capturing = false;
    state->captured = true;
    if (!cancels) {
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
    const mq_view *view = mq_model_game(screen->model)->view;
    const char *text =
        state->refused
            ? mq_format(screen->arena, "%s cannot be bound: it %s. Press another.",
                        mq_source_label(state->refused, screen->model->platform).text,
                        mq_reserved_use(state->refused, view->pause_key))
            : "Press a key or a button. The same one again clears it. Esc or Start cancels.";
    if (state->seconds_left == CAPTURE_SECONDS)
        mq_ui_announce(screen->ui, text, true);
    mq_page page = mq_page_begin(
        screen->ui, (mq_page_options){.title = row_label(view, state->row), .id = "capture"});
    mq_page_text(&page, (mq_text_style){.align = MQ_ALIGN_CENTER}, text);
    mq_rect bar = mq_ui_inset(mq_page_take(&page, 3 * GAP), 0, GAP);
    mq_draw_box(screen->canvas, bar, 4, (mq_paint){mq_ui_get_theme(screen->ui)->well});
    bar.w *= state->seconds_left / CAPTURE_SECONDS;
    mq_draw_box(screen->canvas, bar, 4, (mq_paint){mq_ui_get_theme(screen->ui)->accent});
    mq_page_end(&page);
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

static void show_slot(Screen *screen, mq_rect box, int row, int slot, bool conflicts)
{
    const OpenGame *open = &screen->model->session.open;
    mq_source source = mq_latch_bindings(open->latch)->sources[row][slot];
    mq_label label = mq_source_label(source, screen->model->platform);
    mq_ui_item item = {"slot", row * MQ_MAX_BINDINGS + slot, .danger = conflicts,
                       .name = mq_format(screen->arena, "%s: %s", row_label(open->game->view, row),
                                         source ? label.text : "add")};
    if (mq_source_scheme(source) == MQ_SCHEME_PAD && strlen(label.text) < 4)
        item.stencil = mq_icon(screen, "pad");
    if (source ? mq_ui_button(screen->ui, box, label.text, item)
               : mq_ui_icon_button(screen->ui, box, MQ_ICON_PLUS, item))
        *(Rebinding *)screen->state = (Rebinding){
            .capturing = true, .row = row, .slot = slot, .seconds_left = CAPTURE_SECONDS};
}

/* Its name is beside its boxes where there is room for them all, and otherwise above. */
static void show_row(Screen *screen, mq_page *page, int row)
{
    const mq_view *view = mq_model_game(screen->model)->view;
    const mq_bindings *bindings = mq_latch_bindings(screen->model->session.open.latch);
    int columns = count_columns(bindings);
    bool beside = page->width >= mq_grown(screen, NAME_WIDTH + columns * (LEAST_SLOT + GAP));
    mq_ui_stack line = mq_ui_row(beside ? mq_page_row(page) : (mq_rect){0}, GAP);
    if (beside)
        mq_ui_label(screen->ui, mq_ui_take(&line, mq_grown(screen, NAME_WIDTH)),
                    row_label(view, row), (mq_text_style){.size = 20, .fit = MQ_FIT_WRAP});
    else
        mq_page_heading(page, row_label(view, row));
    const char *complaint = NULL;
    for (int slot = 0; slot < MQ_MAX_BINDINGS && (slot == 0 || bindings->sources[row][slot - 1]);
         slot++) {
        mq_source source = bindings->sources[row][slot];
        int conflict = find_conflict(view, bindings, row, source);
        if (conflict >= 0)
            complaint = mq_format(screen->arena, "%s does both %s and %s.",
                                  mq_source_label(source, screen->model->platform).text,
                                  row_label(view, row), row_label(view, conflict));
        show_slot(screen,
                  beside ? mq_ui_cell(line.rest, columns, 1, GAP, slot)
                         : mq_page_cell(page, LEAST_SLOT, page->row, columns),
                  row, slot, conflict >= 0);
    }
    if (complaint)
        mq_page_text(page, (mq_text_style){0}, complaint);
}

static void show(Screen *screen)
{
    Rebinding *state = screen->state;
    const mq_control *controls = mq_model_game(screen->model)->view->controls;
    if (state->captured)
        mq_ui_drop_input(screen->ui);
    state->captured = false;

    mq_page page =
        mq_open_page(screen, (mq_page_options){.title = "Controls", .width = WIDTH, .actions = 1});
    mq_page_note(&page, "Choose a box, then press what it should be.");
    for (int row = 0; row <= mq_control_count(controls); row++)
        show_row(screen, &page, row);
    mq_command_action(
        screen, &page, "Restore defaults",
        (Command){.kind = CMD_SET_BINDINGS, .bindings = mq_default_bindings(controls)},
        (mq_ui_item){.icon = MQ_ICON_RETRY});
    mq_close_page(screen, &page);
    if (state->capturing)
        show_capture(screen);
}

const ScreenKind mq_bindings_screen = {.title = "Controls",
                                       .needs_game = true,
                                       .size = sizeof(Rebinding),
                                       .show = show,
                                       .take_event = take_event};
