#include "shell/layout.h"

#include "panels/inspector.h"
#include "panels/palette.h"
#include "panels/playtest_bar.h"
#include "panels/problems.h"
#include "panels/shortcuts_dialog.h"
#include "panels/solver_card.h"
#include "panels/status_bar.h"
#include "panels/style.h"
#include "panels/welcome.h"

enum { PALETTE_WIDTH = 208, TOUCH_PALETTE_WIDTH = 176, INSPECTOR_WIDTH = 336, LEAST_SHEET = 168 };

/* The sizes, in points, between which the panels stand side by side at their own size. With a mouse
 * they shrink somewhat in a smaller window; under a finger, never. */
#define LEAST_WIDTH 960.0
#define LEAST_HEIGHT 560.0
#define MOST_WIDTH 1920.0
#define MOST_HEIGHT 1080.0
#define MOST_SHRINKING 0.7

void begin_layout(Frame *frame, const mq_frame *window, const mq_platform *platform)
{
    double density = window->density;
    double fitting = MQ_MIN(window->width / LEAST_WIDTH, window->height / LEAST_HEIGHT);
    frame->in_browser = platform->site != NULL;
    frame->is_touch = platform->device.touch_first;
    frame->is_compact = fitting < density * (frame->is_touch ? 1 : MOST_SHRINKING);
    mq_viewport viewport = mq_viewport_of(window, 1);
    if (!frame->is_compact) {
        double large = MQ_MIN(window->width / MOST_WIDTH, window->height / MOST_HEIGHT);
        double scale = MQ_MIN(MQ_MAX(density, large), fitting), ratio = viewport.scale / scale;
        mq_rect safe = viewport.safe;
        viewport.window = (mq_rect){0, 0, window->width / scale, window->height / scale};
        viewport.safe = (mq_rect){safe.x * ratio, safe.y * ratio, safe.w * ratio, safe.h * ratio};
        viewport.scale = scale;
    }
    frame->window = viewport.safe;
    mq_canvas_set_viewport(frame->canvas, viewport);
    if (frame->is_compact)
        mq_canvas_push_layout(frame->canvas);
    else
        mq_canvas_push_transform(frame->canvas, (mq_transform){.scale = viewport.scale});
}

static void side_by_side(Panels *panels, Frame *frame, mq_rect area, const char *news)
{
    mq_ui_stack column = mq_ui_column(area, 0);
    mq_rect status = mq_ui_take_last(&column, status_height(frame));
    mq_ui_stack row = mq_ui_row(column.rest, 0);
    mq_rect palette = mq_ui_take(&row, frame->is_touch ? TOUCH_PALETTE_WIDTH : PALETTE_WIDTH);
    mq_ui_stack side = mq_ui_column(mq_ui_take_last(&row, INSPECTOR_WIDTH), 0);
    mq_ui_stack middle = mq_ui_column(row.rest, 0);
    mq_rect timeline = mq_ui_take_last(&middle, timeline_height(frame));
    mq_rect problems =
        mq_ui_take_last(&side, MQ_MIN(problems_height(frame, INSPECTOR_WIDTH), side.rest.h / 4));

    board_panel(&panels->board, frame, middle.rest);
    solver_card(frame, middle.rest);
    timeline_panel(&panels->timeline, frame, timeline);
    inspector_panel(&panels->words, frame, side.rest);
    problems_panel(frame, problems);
    palette_panel(frame, palette, &panels->board.view);
    status_bar(frame, status, &panels->board, news);
}

static void tabs(Panels *panels, Frame *frame, mq_rect area)
{
    static const char *const names[TAB_COUNT] = {"Add", "Keys", "Time", "Problems"};
    static const double shares[TAB_COUNT] = {0.22, 0.22, 0.22, 0.34};
    fill(frame, area, PANEL_COLOR);
    fill(frame, (mq_rect){area.x, area.y, area.w, 1}, RULE_COLOR);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, 4, 4), 0);
    double width = row.rest.w;
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        mq_ui_item item = {.quiet = true,
                           .pointer_only = true,
                           .selected = tab == panels->tab,
                           .danger = tab == TAB_PROBLEMS && problem_count(frame) > 0};
        if (mq_ui_button(frame->ui, mq_ui_take(&row, width * shares[tab]), names[tab], item)) {
            panels->tab = tab;
            frame->is_busy = true;
        }
    }
}

static void one_at_a_time(Panels *panels, Frame *frame, mq_rect area, const char *news)
{
    mq_vec field = frame->document->draft.field;
    bool is_upright = area.h > area.w;
    mq_ui_stack whole = is_upright ? mq_ui_column(area, 0) : mq_ui_row(area, 0);
    double status = status_height(frame), tab_height = row_height(frame) + GAP;
    double size =
        is_upright ? MQ_MIN(area.w * field.y / field.x + status, area.h - tab_height - LEAST_SHEET)
                   : area.w - MQ_MIN(INSPECTOR_WIDTH, area.w * 0.52);
    mq_ui_stack board = mq_ui_column(mq_ui_take(&whole, size), 0);
    mq_ui_stack sheet = mq_ui_column(whole.rest, 0);
    mq_rect strip = mq_ui_take_last(&board, status);
    Tab tab = panels->tab;

    board_panel(&panels->board, frame, board.rest);
    solver_card(frame, board.rest);
    status_bar(frame, strip, &panels->board, news);
    tabs(panels, frame, mq_ui_take(&sheet, tab_height));
    if (tab == TAB_PALETTE)
        palette_panel(frame, sheet.rest, &panels->board.view);
    else if (tab == TAB_INSPECTOR)
        inspector_panel(&panels->words, frame, sheet.rest);
    else if (tab == TAB_TIMELINE)
        timeline_panel(&panels->timeline, frame, sheet.rest);
    else
        problems_panel(frame, sheet.rest);
}

static void dialogs(Panels *panels, Frame *frame, const Services *services)
{
    Notices *notices = services->notices;
    switch (notices->dialog) {
    case DIALOG_NEW:
        new_level_dialog(frame);
        break;
    case DIALOG_OPEN:
    case DIALOG_SAVE_AS:
    case DIALOG_ADD_LEVEL:
        if (notices->is_fresh)
            file_dialog_open(&panels->files, frame, notices->dialog, services->platform->files,
                             services->levels_folder);
        file_dialog(&panels->files, frame);
        break;
    case DIALOG_SHORTCUTS:
        shortcuts_dialog(frame);
        break;
    case DIALOG_CAMPAIGN:
        campaign_dialog(&panels->campaign, frame);
        break;
    case DIALOG_SHARE:
        share_dialog(&panels->share, frame);
        break;
    default:
        question_dialog(notices, frame);
    }
    notices->is_fresh = false;
    alert_dialog(notices, frame);
}

void editing_screen(Panels *panels, Frame *frame, const Services *services)
{
    bool has_level = frame->document->data != NULL;
    const char *news = current_news(services->notices, frame);
    mq_ui_layer(frame->ui, has_level ? "workbench" : "welcome");
    mq_ui_stack column = mq_ui_column(frame->window, 0);
    mq_rect bar = mq_ui_take(&column, bar_height(frame));
    if (has_level)
        (frame->is_compact ? one_at_a_time : side_by_side)(panels, frame, column.rest, news);
    else
        welcome_screen(frame, column.rest);
    menu_bar(&panels->menu, frame, bar);

    const mq_device_event *press = mq_ui_spare_press(frame->ui);
    if (press && press->type == MQ_ON_KEY_DOWN && !panels->board.drag.kind)
        run_shortcut(frame, press);
    if (has_level && mq_ui_back(frame->ui))
        emit(frame, (Command){DO_CANCEL, .number = mq_ui_is_typing(frame->ui)});
    if (panels->menu.menu)
        menu_popup(&panels->menu, frame);
    else if (panels->words.cell.key)
        word_list(&panels->words, frame);
    dialogs(panels, frame, services);
}

void playtest_screen(Playtest *test, Frame *frame, double elapsed)
{
    const LoadedGame *game = test->plan.game;
    mq_ui_layer(frame->ui, "play-test");
    mq_ui_stack column = mq_ui_column(frame->window, 0);
    mq_rect top = mq_ui_take(&column, bar_height(frame));
    playtest_advance(test, frame->canvas, frame->ui, column.rest, frame->events, elapsed);
    mq_theatre_draw(game->theatre, column.rest);
    mq_theatre_place_latch(game->theatre, game->latch);
    mq_latch_draw(game->latch, frame->canvas);
    playtest_bar(frame, test, top);
    frame->is_busy |= !test->is_paused;
}

void panels_free(Panels *panels)
{
    file_dialog_free(&panels->files);
    share_dialog_free(&panels->share);
}
