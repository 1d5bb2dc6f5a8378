/* The replay viewer's screen: the game above, and the timeline and its buttons below. */
#include "page.h"

#include "marquee/base/number.h"

enum { BAR_HEIGHT = 120, MARK_SPACING = 4 };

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
    mq_ui_state state = mq_ui_area(screen->ui, box, "timeline",
                                   MQ_UI_TAKES_LEFT_RIGHT | MQ_UI_TAKES_DRAGS, (mq_ui_item){0});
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

static bool transport_button(Screen *screen, mq_ui_stack *row, mq_ui_icon icon, const char *tip)
{
    return mq_ui_icon_button(screen->ui, mq_ui_take(row, ROW), icon, (mq_ui_item){tip, .tip = tip});
}

static void show_transport(Screen *screen, mq_ui_stack *row)
{
    const Viewer *viewer = viewer_of(screen);
    Watching *watching = screen->state;
    Transport *transport = &watching->transport;
    const mq_device_event *spare = mq_ui_spare_press(screen->ui);
    char letter = (char)(spare && spare->type == MQ_ON_KEY_DOWN ? spare->letter : 0);
    int step = 0;
    step -= transport_button(screen, row, MQ_ICON_STEP_BACK, "A tick back  ,") || letter == ',';
    if (mq_ui_icon_button(screen->ui, mq_ui_take(row, 64),
                          transport->paused ? MQ_ICON_PLAY : MQ_ICON_PAUSE,
                          (mq_ui_item){"play", .primary = true, .first = true}) ||
        watching->space_pressed) {
        watching->space_pressed = false;
        transport->paused = !transport->paused;
        if (!transport->paused && position(screen) == mq_run_length(viewer->run) &&
            (!viewer->pilot.bot || mq_is_over(mq_run_head(viewer->run))))
            seek(screen, 0);
    }
    step += transport_button(screen, row, MQ_ICON_STEP_ON, "A tick on  .") || letter == '.';
    if (step) {
        transport->paused = true;
        seek(screen, position(screen) + step);
    }
    mq_ui_take(row, GAP);
    int speed = transport->speed -
                (transport_button(screen, row, MQ_ICON_MINUS, "Slower  -") || letter == '-');
    mq_number_text rate = mq_real_text(mq_viewer_speeds[transport->speed], 2);
    mq_ui_label(screen->ui, mq_ui_take(row, 64), mq_format(screen->arena, "%s×", rate.text),
                (mq_text_style){.align = MQ_ALIGN_CENTER});
    speed +=
        transport_button(screen, row, MQ_ICON_PLUS, "Faster  +") || letter == '=' || letter == '+';
    transport->speed = MQ_CLAMP(speed, 0, VIEWER_SPEEDS - 1);
}

static void show_choices(Screen *screen, mq_ui_stack *row)
{
    const Viewer *viewer = viewer_of(screen);
    if (mq_ui_icon_button(screen->ui, mq_ui_take_last(row, ROW), MQ_ICON_CLOSE,
                          (mq_ui_item){"close", .tip = "Back"}) ||
        mq_ui_back(screen->ui))
        mq_ask(screen, CMD_BACK);
    if (viewer->pilot.bot) {
        mq_ui_label(screen->ui, mq_ui_take_last(row, 280), "The bot is playing this level",
                    mq_dim_style(screen, MQ_ALIGN_CENTER));
        return;
    }
    mq_command_button(screen, mq_ui_take_last(row, 168), "Take over",
                      (Command){.kind = CMD_TAKE_OVER},
                      (mq_ui_item){.stencil = mq_icon(screen, "pad"),
                                   .disabled = mq_is_over(mq_run_head(viewer->run)),
                                   .tip = "Play on from here"});
    if (mq_model_game(screen->model)->view->races_ghost)
        mq_command_button(screen, mq_ui_take_last(row, 120), "Race", (Command){.kind = CMD_RACE},
                          (mq_ui_item){.stencil = mq_icon(screen, "ghost"),
                                       .tip = "Fly this course against its ghost"});
    if (screen->model->platform->offer_file &&
        mq_ui_button(
            screen->ui, mq_ui_take_last(row, ROW), "",
            (mq_ui_item){"download", .stencil = mq_icon(screen, "download"), .tip = "Download"}))
        mq_ask(screen, CMD_DOWNLOAD);
}

static void show(Screen *screen)
{
    const Session *session = &screen->model->session;
    Transport before = session->viewer.transport;
    Transport *after = transport_of(screen);
    *after = before;
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    mq_ui_stack whole = mq_ui_column(MQ_FIELD, 0);
    mq_rect bar = mq_ui_take_last(&whole, BAR_HEIGHT);
    mq_ui_layer(screen->ui, "replay");
    mq_draw_box(screen->canvas, whole.rest, 0,
                (mq_paint){mq_color_shade(session->open.game->view->side_color | 0xFF, -0.4)});
    mq_theatre_draw(session->open.theatre, whole.rest);
    mq_draw_box(screen->canvas, bar, 0, (mq_paint){theme->panel | 0xFF});

    mq_ui_stack lines = mq_ui_column(mq_ui_inset(bar, 16, GAP), GAP);
    show_timeline(screen, mq_ui_take(&lines, ROW));
    mq_ui_stack row = mq_ui_row(lines.rest, GAP);
    show_transport(screen, &row);
    show_choices(screen, &row);
    mq_ui_label(screen->ui, row.rest,
                mq_format(screen->arena, "%s / %s", mq_duration_text(screen, position(screen)),
                          mq_duration_text(screen, mq_run_length(session->viewer.run))),
                (mq_text_style){.align = MQ_ALIGN_CENTER, .tabular = true});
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
