/* The replay viewer's screen: the game above, and the timeline and its buttons below. */
#include "page.h"

#include "marquee/base/number.h"

enum { BAR_HEIGHT = 120, MARK_SPACING = 4 };

static void seek(Viewer *viewer, int tick)
{
    viewer->wanted_tick = MQ_CLAMP(tick, 0, mq_run_length(viewer->run));
}

static int position(const Viewer *viewer)
{
    return viewer->wanted_tick >= 0 ? viewer->wanted_tick : mq_run_head(viewer->run)->tick;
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
static void draw_marks(const Cabinet *cabinet, mq_rect track)
{
    const mq_run *run = cabinet->session.viewer.run;
    const mq_ui_theme *theme = mq_ui_get_theme(cabinet->ui);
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
        mq_draw_box(cabinet->canvas, (mq_rect){x - 1, track.y - 3 - height, major ? 3 : 2, height},
                    0, (mq_paint){major ? theme->text : theme->dim_text});
    }
}

static void show_timeline(Cabinet *cabinet, mq_rect box)
{
    Viewer *viewer = &cabinet->session.viewer;
    const mq_ui_theme *theme = mq_ui_get_theme(cabinet->ui);
    int length = MQ_MAX(mq_run_length(viewer->run), 1);
    mq_rect track = {box.x + 16, box.y + 24, box.w - 32, GAP};
    mq_ui_state state = mq_ui_area(cabinet->ui, box, "timeline",
                                   MQ_UI_TAKES_LEFT_RIGHT | MQ_UI_TAKES_DRAGS, (mq_ui_item){0});
    viewer->scrubbing = state.held;
    if (state.held || state.pressed)
        seek(viewer, mq_round((state.pointer.x - track.x) / track.w * length));
    else if (state.step_x)
        seek(viewer, position(viewer) + state.step_x * MQ_MAX(length / 50, MQ_TICKS_PER_SECOND));

    mq_ui_focus_ring(cabinet->ui, box, GAP, state.focus);
    mq_rect indexed = track;
    mq_rect played = track;
    indexed.w *= (double)mq_run_indexed(viewer->run) / length;
    played.w *= (double)position(viewer) / length;
    mq_draw_box(cabinet->canvas, track, 4, (mq_paint){theme->well});
    mq_draw_box(cabinet->canvas, indexed, 4, (mq_paint){theme->line});
    mq_draw_box(cabinet->canvas, played, 4, (mq_paint){theme->accent});
    draw_marks(cabinet, track);
    mq_draw_disc(cabinet->canvas, (mq_vec){played.x + played.w, track.y + 4}, 9 + 2 * state.hover,
                 (mq_paint){theme->text});
}

static bool transport_button(Cabinet *cabinet, mq_ui_stack *row, mq_ui_icon icon, const char *tip)
{
    return mq_ui_icon_button(cabinet->ui, mq_ui_take(row, ROW), icon,
                             (mq_ui_item){tip, .tip = tip});
}

static void show_transport(Cabinet *cabinet, mq_ui_stack *row)
{
    Viewer *viewer = &cabinet->session.viewer;
    const mq_device_event *spare = mq_ui_spare_press(cabinet->ui);
    char letter = (char)(spare && spare->type == MQ_ON_KEY_DOWN ? spare->letter : 0);
    int step = 0;
    step -= transport_button(cabinet, row, MQ_ICON_STEP_BACK, "A tick back  ,") || letter == ',';
    if (mq_ui_icon_button(cabinet->ui, mq_ui_take(row, 64),
                          viewer->paused ? MQ_ICON_PLAY : MQ_ICON_PAUSE,
                          (mq_ui_item){"play", .primary = true, .first = true}) ||
        viewer->space_pressed) {
        viewer->space_pressed = false;
        viewer->paused = !viewer->paused;
        if (!viewer->paused && position(viewer) == mq_run_length(viewer->run) &&
            (!viewer->pilot.bot || mq_is_over(mq_run_head(viewer->run))))
            seek(viewer, 0);
    }
    step += transport_button(cabinet, row, MQ_ICON_STEP_ON, "A tick on  .") || letter == '.';
    if (step) {
        viewer->paused = true;
        seek(viewer, position(viewer) + step);
    }
    mq_ui_take(row, GAP);
    int speed = viewer->speed -
                (transport_button(cabinet, row, MQ_ICON_MINUS, "Slower  -") || letter == '-');
    mq_number_text rate = mq_real_text(mq_viewer_speeds[viewer->speed], 2);
    mq_ui_label(cabinet->ui, mq_ui_take(row, 64),
                mq_format(&cabinet->frame_arena, "%s×", rate.text),
                (mq_text_style){.align = MQ_ALIGN_CENTER});
    speed +=
        transport_button(cabinet, row, MQ_ICON_PLUS, "Faster  +") || letter == '=' || letter == '+';
    viewer->speed = MQ_CLAMP(speed, 0, VIEWER_SPEEDS - 1);
    cabinet->animating |= viewer->wanted_tick >= 0 || !viewer->paused;
}

/* The file has the whole run, wherever the viewer stands. */
static void download(Cabinet *cabinet)
{
    mq_run *run = cabinet->session.viewer.run;
    mq_arena *arena = &cabinet->frame_arena;
    seek(&cabinet->session.viewer, mq_run_head(run)->tick);
    mq_run_seek(run, mq_run_length(run));
    cabinet->platform->offer_file(cabinet->platform->self,
                                  mq_format(arena, "%s-%s", cabinet->session.game->rules->id,
                                            mq_store_replay_name(arena, run)),
                                  mq_run_encode(arena, run, MQ_REPLAY, NULL));
}

static void show_choices(Cabinet *cabinet, mq_ui_stack *row)
{
    const Viewer *viewer = &cabinet->session.viewer;
    if (mq_ui_icon_button(cabinet->ui, mq_ui_take_last(row, ROW), MQ_ICON_CLOSE,
                          (mq_ui_item){"close", .tip = "Back"}) ||
        mq_ui_back(cabinet->ui))
        mq_do(cabinet, DO_BACK);
    if (viewer->pilot.bot) {
        mq_ui_label(cabinet->ui, mq_ui_take_last(row, 280), "The bot is playing this level",
                    mq_dim_style(cabinet, MQ_ALIGN_CENTER));
        return;
    }
    mq_action_button(cabinet, mq_ui_take_last(row, 168), "Take over", DO_TAKE_OVER,
                     (mq_ui_item){.stencil = mq_icon(cabinet, "pad"),
                                  .disabled = mq_is_over(mq_run_head(viewer->run)),
                                  .tip = "Play on from here"});
    if (cabinet->session.game->view->races_ghost)
        mq_action_button(cabinet, mq_ui_take_last(row, 120), "Race", DO_RACE,
                         (mq_ui_item){.stencil = mq_icon(cabinet, "ghost"),
                                      .tip = "Fly this course against its ghost"});
    if (cabinet->platform->offer_file &&
        mq_ui_button(
            cabinet->ui, mq_ui_take_last(row, ROW), "",
            (mq_ui_item){"download", .stencil = mq_icon(cabinet, "download"), .tip = "Download"}))
        download(cabinet);
}

void mq_show_replay(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    const mq_ui_theme *theme = mq_ui_get_theme(cabinet->ui);
    mq_ui_stack screen = mq_ui_column(MQ_FIELD, 0);
    mq_rect bar = mq_ui_take_last(&screen, BAR_HEIGHT);
    mq_ui_layer(cabinet->ui, "replay");
    mq_draw_box(cabinet->canvas, screen.rest, 0,
                (mq_paint){mq_color_shade(session->game->view->side_color | 0xFF, -0.4)});
    mq_theatre_draw(session->theatre, screen.rest);
    mq_draw_box(cabinet->canvas, bar, 0, (mq_paint){theme->panel | 0xFF});

    mq_ui_stack lines = mq_ui_column(mq_ui_inset(bar, 16, GAP), GAP);
    show_timeline(cabinet, mq_ui_take(&lines, ROW));
    mq_ui_stack row = mq_ui_row(lines.rest, GAP);
    show_transport(cabinet, &row);
    show_choices(cabinet, &row);
    mq_ui_label(cabinet->ui, row.rest,
                mq_format(&cabinet->frame_arena, "%s / %s",
                          mq_duration_text(cabinet, position(&session->viewer)),
                          mq_duration_text(cabinet, mq_run_length(session->viewer.run))),
                (mq_text_style){.align = MQ_ALIGN_CENTER, .tabular = true});
}
