#include "panels/timeline.h"

#include "document/key_text.h"
#include "panels/style.h"

#define MARKER_REACH 12
#define CLOSEST_LABELS 56

enum { RULER_HEIGHT = 30, LANE_HEIGHT = 28, LANE_LABEL = 84, MOST_PICTURES = 80 };

static bool has_lane(const mq_section *section)
{
    return mq_key_with_role(section->keys, MQ_ROLE_TIME) != NULL;
}

static double strip_height(const Frame *frame, double for_mouse)
{
    return frame->is_touch ? row_height(frame) : for_mouse;
}

double timeline_height(const Frame *frame)
{
    double height = row_height(frame) + 12 + strip_height(frame, RULER_HEIGHT) + GAP;
    for (const mq_section *section = frame->document->draft.schema->sections; section->name;
         section++)
        height += has_lane(section) ? strip_height(frame, LANE_HEIGHT) : 0;
    return height;
}

static const char *note_of(Frame *frame)
{
    const Scene *scene = frame->preview->shown;
    if (!frame->preview->latest->level.has_content)
        return "The picture waits for the problems to be mended";
    if (!preview_has_arrived(frame->preview))
        return "Playing ahead...";
    int end = look_ahead_end(&scene->ahead);
    if (!end || end >= mq_seconds_to_ticks(frame->preview->seconds))
        return "";
    bool is_lost = ((const mq_head *)scene->ahead.furthest.state)->phase == MQ_LOST;
    return mq_format(frame->arena, "This play %s at %d s", is_lost ? "was lost" : "ended",
                     end / MQ_TICKS_PER_SECOND);
}

static void controls(Frame *frame, mq_rect area, double span)
{
    const Preview *preview = frame->preview;
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, 12, 6), 4);
    mq_ui_item item = {.quiet = true, .pointer_only = true, .tip = "Back to the start (Home)"};
    if (mq_ui_icon_button(frame->ui, mq_ui_take(&row, row_height(frame)), MQ_ICON_STEP_BACK, item))
        emit(frame, (Command){DO_SEEK, .amount = 0});
    item.id = "run";
    item.tip = "Run the timeline (Space)";
    if (mq_ui_icon_button(frame->ui, mq_ui_take(&row, row_height(frame)),
                          preview->is_running ? MQ_ICON_PAUSE : MQ_ICON_PLAY, item))
        emit(frame, (Command){DO_RUN_TIMELINE});
    mq_text_style style = heading_style(TEXT_COLOR);
    style.tabular = true;
    int tenths = mq_round(preview->seconds * 10);
    (void)mq_ui_take(&row, frame->is_compact ? 0 : GAP);
    mq_draw_label(frame->canvas, mq_ui_take(&row, MQ_MIN(128, row.rest.w * 0.42)), style,
                  mq_format(frame->arena, "%d.%d of %s s", tenths / 10, tenths % 10,
                            number_text(frame->arena, span)));

    bool plays = preview->bot_plays;
    item = (mq_ui_item){.quiet = true,
                        .name = "The bot plays",
                        .pointer_only = true,
                        .disabled = !frame->document->data->game->bot,
                        .tip = "Off, the level is shown with nobody at the controls"};
    if (mq_ui_toggle(frame->ui, mq_ui_take_last(&row, MQ_MIN(140, row.rest.w)),
                     frame->is_touch || frame->is_compact ? "Bot" : "Bot plays", &plays, item))
        emit(frame, (Command){DO_BOT_PLAYS, .number = plays});
    if (row.rest.w > CLOSEST_LABELS)
        mq_draw_label(frame->canvas, row.rest, text_style(DIM_COLOR), note_of(frame));
}

/* Seconds laid along a stretch of the window. */
typedef struct Track {
    double x, width, span;
} Track;

static double x_of(Track track, double seconds)
{
    return track.x + track.width * MQ_CLAMP(seconds / track.span, 0, 1);
}

static double seconds_at(Track track, double x)
{
    return MQ_CLAMP((x - track.x) / track.width, 0, 1) * track.span;
}

static double snapped(const Frame *frame, double seconds, unsigned modifiers)
{
    double step = grid_of(frame, modifiers) > 0 ? 0.5 : 0.05;
    return mq_round(seconds / step) * step;
}

static void ruler(Frame *frame, mq_rect box, Track track)
{
    static const int steps[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200};
    int choice = 0;
    while (choice + 1 < MQ_COUNT(steps) &&
           steps[choice] * track.width / track.span < CLOSEST_LABELS)
        choice++;
    mq_text_style style = text_style(DIM_COLOR);
    style.align = MQ_ALIGN_CENTER;
    fill(frame, (mq_rect){track.x, box.y + box.h - 2, track.width, 2}, RULE_COLOR);
    fill(frame,
         (mq_rect){track.x, box.y + box.h - 2, x_of(track, frame->preview->seconds) - track.x, 2},
         ACCENT_COLOR);
    for (int second = 0; second <= track.span; second += steps[choice]) {
        double x = mq_round(x_of(track, second));
        fill(frame, (mq_rect){x, box.y + box.h - 8, 1, 6}, DIM_COLOR);
        mq_draw_textf(frame->canvas, (mq_vec){x, box.y + box.h - RULER_HEIGHT}, style, "%d",
                      second);
    }
}

static int marker_at(const Frame *frame, const mq_section *section, Track track, double x)
{
    int best = -1;
    double least = MARKER_REACH;
    for (int i = 0; i < frame->document->draft.now.items.count; i++) {
        const Item *item = &frame->document->draft.now.items.items[i];
        double distance = mq_abs(x_of(track, item->appears) - x) - (item->selected ? 1 : 0);
        if (item->section == section && distance <= least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static void grab_marker(Timeline *timeline, Frame *frame, int index, double seconds,
                        unsigned modifiers)
{
    const Item *item = &frame->document->draft.now.items.items[index];
    bool adds = modifiers & (MQ_MOD_SHIFT | MQ_MOD_CTRL);
    if (!item->selected)
        emit(frame, (Command){adds ? DO_TOGGLE_ITEM : DO_SELECT, .number = index});
    emit(frame, (Command){DO_BEGIN_DRAG});
    *timeline = (Timeline){true, seconds, seconds, item->appears};
}

/* A lane's marker is dragged; anywhere else moves the second that is shown. True while it is held.
 */
static bool use_strip(Timeline *timeline, Frame *frame, mq_rect box, const mq_section *section,
                      Track track)
{
    const char *id = section ? mq_format(frame->arena, "%s lane", section->name) : "ruler";
    mq_ui_state state =
        mq_ui_area(frame->ui, box, id, MQ_UI_TAKES_DRAGS, (mq_ui_item){.pointer_only = true});
    double seconds = seconds_at(track, state.pointer.x);
    int marker = section && state.pressed ? marker_at(frame, section, track, state.pointer.x) : -1;
    if (marker >= 0)
        grab_marker(timeline, frame, marker, seconds, state.modifiers);
    if (state.pressed)
        emit(frame, (Command){DO_FOCUS_BOARD});
    if (!state.held && !state.released)
        return false;
    if (!timeline->is_dragging) {
        emit(frame, (Command){DO_SEEK, .amount = snapped(frame, seconds, state.modifiers)});
    } else if (seconds != timeline->drag_to) {
        double time =
            snapped(frame, timeline->drag_time + seconds - timeline->drag_from, state.modifiers);
        emit(frame, (Command){DO_DELAY, .amount = MQ_MIN(time, track.span) - timeline->drag_time});
        timeline->drag_to = seconds;
    }
    return state.held;
}

static void draw_marker(Frame *frame, const Item *item, mq_vec at, bool has_picture)
{
    if (!has_picture) {
        fill(frame, mq_rect_around(at, 2, LANE_HEIGHT - 12),
             item->selected ? ACCENT_COLOR : DIM_COLOR);
        return;
    }
    mq_rect box = mq_rect_around(at, LANE_HEIGHT - 4, LANE_HEIGHT - 4);
    mq_draw_box(frame->canvas, box, 6, (mq_paint){0x2B2348FF});
    draw_kind(frame, item->section, item->kind, mq_rect_grow(box, -2));
    mq_draw_box(
        frame->canvas, box, 6,
        (mq_paint){item->selected ? ACCENT_COLOR : 0x41375FFF, .stroke = item->selected ? 2 : 1});
}

static void draw_lane(Frame *frame, mq_rect box, const mq_section *section, Track track)
{
    mq_draw_label(frame->canvas, (mq_rect){box.x, box.y, LANE_LABEL - 12, box.h},
                  text_style(DIM_COLOR), title_of(frame->arena, section->name));
    double y = box.y + box.h / 2;
    fill(frame, (mq_rect){track.x, y, track.width, 1}, RULE_COLOR);
    int count = 0;
    MQ_EACH (const Item, item, frame->document->draft.now.items)
        count += item->section == section;
    for (int selected = 0; selected < 2; selected++)
        MQ_EACH (const Item, item, frame->document->draft.now.items)
            if (item->section == section && item->selected == selected)
                draw_marker(frame, item, (mq_vec){x_of(track, item->appears), y},
                            count <= MOST_PICTURES);
}

void timeline_panel(Timeline *timeline, Frame *frame, mq_rect area)
{
    fill(frame, area, PANEL_COLOR);
    fill(frame, (mq_rect){area.x, area.y, area.w, 1}, RULE_COLOR);
    double span = frame->preview->span;
    mq_ui_stack column = mq_ui_column(area, 0);
    controls(frame, mq_ui_take(&column, row_height(frame) + 12), span);
    column.rest = mq_ui_inset(column.rest, 12, 0);
    double indent = 16;
    for (const mq_section *section = frame->document->draft.schema->sections; section->name;
         section++)
        indent = has_lane(section) ? LANE_LABEL : indent;
    Track track = {column.rest.x + indent, MQ_MAX(column.rest.w - indent - 16, 1), span};

    mq_rect scale = mq_ui_take(&column, strip_height(frame, RULER_HEIGHT));
    bool is_held = use_strip(timeline, frame, scale, NULL, track);
    ruler(frame, scale, track);
    double x = x_of(track, frame->preview->seconds);
    fill(frame,
         (mq_rect){x - 1, scale.y + scale.h, 2,
                   MQ_MAX(area.y + timeline_height(frame) - GAP - column.rest.y, 0)},
         ACCENT_COLOR);
    for (const mq_section *section = frame->document->draft.schema->sections; section->name;
         section++) {
        if (!has_lane(section))
            continue;
        mq_rect lane = mq_ui_take(&column, strip_height(frame, LANE_HEIGHT));
        is_held |= use_strip(timeline, frame, lane, section, track);
        draw_lane(frame, lane, section, track);
    }
    mq_draw_disc(frame->canvas, (mq_vec){x, scale.y + scale.h - 1}, 6, (mq_paint){ACCENT_COLOR});
    if (timeline->is_dragging && !is_held) {
        emit(frame, (Command){DO_END_DRAG, .text = "Change time"});
        timeline->is_dragging = false;
    }
}
