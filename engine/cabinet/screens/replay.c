/* The replay viewer's screen: the game above, and the timeline and its buttons below. */
#include "page.h"

#include "marquee/base/number.h"

enum { MARK_SPACING = 4, WIDEST_BAR = 1120, ONE_LINE_FROM = 680, TRANSPORT_WIDTH = 344 };

typedef struct Watching {
    Transport transport; /* as it is to be after this frame */
    bool space_pressed;
} Watching;

static const Viewer *viewer_of(const Screen *screen)
{
    return &screen->model->session.viewer;
}

static Transport *transport_of(const Screen *screen)
{
    return &((Watching *)screen->state)->transport;
}

static void seek(const Screen *screen, int tick)
{
    transport_of(screen)->wanted_tick = MQ_CLAMP(tick, 0, mq_run_length(viewer_of(screen)->run));
}

static int position(const Screen *screen)
{
    int wanted = transport_of(screen)->wanted_tick;
    return wanted != NO_SEEK ? wanted : mq_run_head(viewer_of(screen)->run)->tick;
}

/* Events that happen in most seconds would mark everything, and so nothing. */
static unsigned notable_events(const mq_run *run, int seconds)
{
    int counts[MQ_MAX_EVENT_TYPES] = {0};
    int stride = seconds / 600 + 1;
    for (int second = 0; second < seconds; second += stride)
        for (int type = 0; type < MQ_MAX_EVENT_TYPES; type++)
            counts[type] += (int)(mq_run_events_in(run, second) >> type & 1);
    unsigned notable = 0;
    for (int type = 0; type < MQ_MAX_EVENT_TYPES; type++)
        if (type < MQ_FIRST_GAME_EVENT || counts[type] * stride <= MQ_MAX(seconds / 3, 3))
            notable |= MQ_ON(type);
    return notable;
}

/* A tall mark ends a level or the run, and a short one is any other notable event. */
static void draw_marks(const Screen *screen, mq_rect track)
{
    const mq_run *run = screen->model->session.viewer.run;
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    int seconds = mq_run_length(run) / MQ_TICKS_PER_SECOND + 1;
    unsigned notable = notable_events(run, seconds);
    double last_x = -MARK_SPACING;
    for (int second = 0; second < seconds; second++) {
        unsigned events = mq_run_events_in(run, second) & notable;
        bool major = events & (MQ_ON(MQ_FIRST_GAME_EVENT) - 1);
        double part = (second + 0.5) * MQ_TICKS_PER_SECOND / MQ_MAX(mq_run_length(run), 1);
        double x = track.x + track.w * MQ_MIN(part, 1.0);
        if (!events || (!major && x < last_x + MARK_SPACING))
            continue;
        last_x = x;
        double height = major ? 14 : 6;
        mq_draw_box(screen->canvas, (mq_rect){x - 1, track.y - 3 - height, major ? 3 : 2, height},
                    0, (mq_paint){major ? theme->text : theme->dim_text});
    }
}

static void show_timeline(Screen *screen, mq_rect box)
{
    const Viewer *viewer = viewer_of(screen);
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    int length = MQ_MAX(mq_run_length(viewer->run), 1);
    mq_rect track = {box.x + 16, box.y + 24, box.w - 32, GAP};
    mq_ui_state state =
        mq_ui_area(screen->ui, box, "timeline", MQ_UI_TAKES_LEFT_RIGHT | MQ_UI_TAKES_DRAGS,
                   (mq_ui_item){.name = "Timeline"});
    mq_ui_describe_area(screen->ui, (mq_widget){.role = MQ_WIDGET_SLIDER,
                                                .value = mq_duration_text(screen, position(screen)),
                                                .now = position(screen),
                                                .most = length});
    transport_of(screen)->scrubbing = state.held;
    if (state.held || state.pressed)
        seek(screen, mq_round((state.pointer.x - track.x) / track.w * length));
    else if (state.step_x)
        seek(screen, position(screen) + state.step_x * MQ_MAX(length / 50, MQ_TICKS_PER_SECOND));

    mq_ui_focus_ring(screen->ui, box, GAP, state.focus);
    mq_rect indexed = track;
    mq_rect played = track;
    indexed.w *= (double)mq_run_indexed(viewer->run) / length;
    played.w *= (double)position(screen) / length;
    mq_draw_box(screen->canvas, track, 4, (mq_paint){theme->well});
    mq_draw_box(screen->canvas, indexed, 4, (mq_paint){theme->line});
    mq_draw_box(screen->canvas, played, 4, (mq_paint){theme->accent});
    draw_marks(screen, track);
    mq_draw_disc(screen->canvas, (mq_vec){played.x + played.w, track.y + 4}, 9 + 2 * state.hover,
                 (mq_paint){theme->text});
}

static bool transport_button(Screen *screen, mq_rect box, mq_ui_icon icon, const char *name,
                             char key)
{
    const mq_device_event *spare = mq_ui_spare_press(screen->ui);
    const char *tip = mq_format(screen->arena, "%s  %c", name, key);
    return mq_ui_icon_button(screen->ui, box, icon, (mq_ui_item){tip, .tip = tip, .name = name}) ||
           (spare && spare->type == MQ_ON_KEY_DOWN &&
            (spare->letter == key || (key == '+' && spare->letter == '=')));
}

static void show_transport(Screen *screen, mq_rect area, double gap)
{
    const Viewer *viewer = viewer_of(screen);
    Watching *watching = screen->state;
    Transport *transport = &watching->transport;
    mq_rect cells[6];
    for (int i = 0; i < MQ_COUNT(cells); i++)
        cells[i] = mq_ui_cell(area, MQ_COUNT(cells), 1, gap, i);
    int step = -transport_button(screen, cells[0], MQ_ICON_STEP_BACK, "A tick back", ',');
    if (mq_ui_icon_button(screen->ui, cells[1], transport->paused ? MQ_ICON_PLAY : MQ_ICON_PAUSE,
                          (mq_ui_item){"play", .primary = true, .first = true}) ||
        watching->space_pressed) {
        watching->space_pressed = false;
        transport->paused = !transport->paused;
        if (!transport->paused && position(screen) == mq_run_length(viewer->run) &&
            (!viewer->pilot.bot || mq_is_over(mq_run_head(viewer->run))))
            seek(screen, 0);
    }
    step += transport_button(screen, cells[2], MQ_ICON_STEP_ON, "A tick on", '.');
    if (step) {
        transport->paused = true;
        seek(screen, position(screen) + step);
    }
    int speed = transport->speed - transport_button(screen, cells[3], MQ_ICON_MINUS, "Slower", '-');
    mq_number_text rate = mq_real_text(mq_viewer_speeds[transport->speed], 2);
    mq_ui_label(screen->ui, cells[4], mq_format(screen->arena, "%s×", rate.text),
                (mq_text_style){.size = 18, .align = MQ_ALIGN_CENTER});
    speed += transport_button(screen, cells[5], MQ_ICON_PLUS, "Faster", '+');
    transport->speed = MQ_CLAMP(speed, 0, VIEWER_SPEEDS - 1);
}

static void show_choices(Screen *screen, mq_rect area, double gap)
{
    const Viewer *viewer = viewer_of(screen);
    mq_ui_stack row = mq_ui_row(area, gap);
    if (mq_ui_icon_button(screen->ui, mq_ui_take_last(&row, area.h), MQ_ICON_CLOSE,
                          (mq_ui_item){"close", .tip = "Back"}) ||
        mq_ui_back(screen->ui))
        mq_ask(screen, CMD_BACK);
    if (viewer->pilot.bot) {
        mq_ui_label(screen->ui, row.rest, "The bot is playing this level",
                    mq_dim_style(screen, MQ_ALIGN_CENTER));
        return;
    }
    if (screen->model->platform->offer_file &&
        mq_ui_icon_button(
            screen->ui, mq_ui_take_last(&row, area.h), MQ_ICON_NONE,
            (mq_ui_item){"download", .stencil = mq_icon(screen, "download"), .tip = "Download"}))
        mq_ask(screen, CMD_DOWNLOAD);
    if (mq_ui_icon_button(
            screen->ui, mq_ui_take_last(&row, area.h), MQ_ICON_NONE,
            (mq_ui_item){"share", .stencil = mq_icon(screen, "share"), .tip = "Share"}))
        mq_ask(screen, CMD_SHARE_REPLAY);
    bool races = mq_model_game(screen->model)->view->races_ghost;
    bool roomy = row.rest.w > mq_grown(screen, races ? 280 : 160);
    double width = fmin(races ? row.rest.w * 0.58 : row.rest.w, 320);
    mq_command_button(screen, mq_ui_take_last(&row, width), "Take over",
                      (Command){.kind = CMD_TAKE_OVER},
                      (mq_ui_item){.stencil = roomy ? mq_icon(screen, "pad") : NULL,
                                   .disabled = mq_is_over(mq_run_head(viewer->run)),
                                   .tip = "Play on from here"});
    if (races)
        mq_command_button(screen, mq_ui_take_last(&row, fmin(row.rest.w, width)), "Race",
                          (Command){.kind = CMD_RACE},
                          (mq_ui_item){.stencil = roomy ? mq_icon(screen, "ghost") : NULL,
                                       .tip = "Play this course against its ghost"});
}

static void show_time(Screen *screen, mq_ui_stack *line)
{
    const char *length = mq_duration_text(screen, mq_run_length(viewer_of(screen)->run));
    mq_text_style style = {mq_ui_get_theme(screen->ui)->font, line->rest.w < 400 ? 14 : 18,
                           .align = MQ_ALIGN_RIGHT, .tabular = true};
    mq_str longest = mq_str_from(mq_format(screen->arena, "%s / %s", length, length));
    mq_ui_label(
        screen->ui, mq_ui_take_last(line, mq_text_measure(screen->canvas, style, longest).x + 1),
        mq_format(screen->arena, "%s / %s", mq_duration_text(screen, position(screen)), length),
        style);
}

static void draw_scene(Screen *screen, double bar_top)
{
    const OpenGame *open = &screen->model->session.open;
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    mq_ui_stack whole = mq_ui_column(mq_canvas_viewport(screen->canvas).window, 0);
    mq_rect picture = mq_ui_take(&whole, bar_top);
    mq_draw_box(screen->canvas, picture, 0, (mq_paint){open->game->view->side_color | 0xFF});
    mq_theatre_draw(open->theatre, picture);
    mq_draw_box(screen->canvas, whole.rest, 0, (mq_paint){theme->panel | 0xFF});
    mq_draw_box(screen->canvas, mq_ui_take(&whole, 2), 0, (mq_paint){theme->line});
}

static void show(Screen *screen)
{
    Transport before = viewer_of(screen)->transport;
    Transport *after = transport_of(screen);
    *after = before;
    mq_rect safe = mq_canvas_viewport(screen->canvas).safe;
    bool small = fmin(safe.w, safe.h) < 500;
    bool one_line = safe.w >= ONE_LINE_FROM;
    double row = small ? MQ_LEAST_TARGET : 48;
    double gap = small ? 6 : GAP;
    double height = (one_line ? 2 : 3) * (row + gap) + gap;
    double width = fmin(safe.w - (small ? 2 : 4) * GAP, WIDEST_BAR);
    mq_rect bar = {safe.x + (safe.w - width) / 2, safe.y + safe.h - height, width, height};
    mq_ui_layer(screen->ui, "replay");
    draw_scene(screen, bar.y);

    mq_ui_stack lines = mq_ui_column(mq_ui_inset(bar, 0, gap), gap);
    mq_ui_stack line = mq_ui_row(mq_ui_take(&lines, row), GAP);
    show_time(screen, &line);
    show_timeline(screen, line.rest);
    lines.across = one_line;
    show_transport(screen, mq_ui_take(&lines, one_line ? TRANSPORT_WIDTH : row), gap);
    if (one_line)
        mq_ui_take(&lines, GAP);
    show_choices(screen, lines.rest, gap);
    if (after->speed != before.speed || after->wanted_tick != before.wanted_tick ||
        after->paused != before.paused || after->scrubbing != before.scrubbing)
        mq_send(screen->commands, (Command){.kind = CMD_STEER, .transport = *after});
}

/* Space pauses, whichever button has the focus. */
static bool take_event(Screen *screen, const mq_device_event *event)
{
    bool is_space = event->type == MQ_ON_KEY_DOWN && event->key == MQ_SCAN_SPACE;
    ((Watching *)screen->state)->space_pressed |= is_space && !event->repeat;
    return is_space;
}

const ScreenKind mq_replay_screen = {.title = "Replay",
                                     .is_scene = true,
                                     .needs_game = true,
                                     .size = sizeof(Watching),
                                     .show = show,
                                     .take_event = take_event};
