/* The timeline: the level at any second, and a lane of markers for each section that has times. */
#include "screen/screen.h"

#define DEFAULT_SPAN 60
#define LONGEST_SPAN 3600
#define SEEK_SLICE 0.006
#define MARKER_REACH 12
#define CLOSEST_LABELS 56

enum {
    CONTROLS_HEIGHT = 44,
    RULER_HEIGHT = 30,
    LANE_HEIGHT = 28,
    LANE_LABEL = 84,
    MOST_PICTURES = 80
};

static bool has_lane(const mq_section *section)
{
    return mq_key_with_role(section->keys, MQ_ROLE_TIME) != NULL;
}

double timeline_height(const Editor *editor)
{
    double height = CONTROLS_HEIGHT + RULER_HEIGHT + GAP;
    for (const mq_section *section = editor->draft.schema->sections; section->name; section++)
        height += has_lane(section) ? LANE_HEIGHT : 0;
    return height;
}

double level_seconds(Editor *editor)
{
    const Item *level = editor->draft.now.items.items;
    double seconds = 0;
    (void)item_number(&editor->frame, level, (Cell){item_key(level, MQ_ROLE_DURATION)}, &seconds);
    return MQ_CLAMP(seconds, 0, LONGEST_SPAN);
}

double timeline_span(Editor *editor)
{
    double span = level_seconds(editor) > 0 ? level_seconds(editor) : DEFAULT_SPAN;
    MQ_EACH (const Item, item, editor->draft.now.items)
        span = MQ_MAX(span, item->appears);
    return MQ_CLAMP(span, 1, LONGEST_SPAN);
}

static void set_bot_plays(Editor *editor, bool plays)
{
    editor->timeline.bot_plays = plays;
    editor->timeline.bot_was_chosen = true;
    editor->latest->version = 0;
    refresh_preview(editor);
}

void run_timeline(Editor *editor)
{
    Timeline *timeline = &editor->timeline;
    double span = timeline_span(editor);
    timeline->seconds =
        MQ_MIN(timeline->seconds + (timeline->is_running ? editor->elapsed : 0), span);
    timeline->is_running &= timeline->seconds < span;
    editor->is_busy |= timeline->is_running;

    Take *take = editor->latest;
    if (!take->preview.has_content)
        return;
    int tick = mq_seconds_to_ticks(timeline->seconds);
    Slice slice = slice_start(editor->platform, SEEK_SLICE);
    if (!rehearsal_seek(&take->rehearsal, tick, &slice)) {
        editor->is_busy = true;
        return;
    }
    /* Where nobody survives with their hands off the controls, the bot takes them. */
    int end = rehearsal_end(&take->rehearsal);
    if (end && end + MQ_TICKS_PER_SECOND < tick && !timeline->bot_was_chosen &&
        editor->desk->kit.game->bot)
        set_bot_plays(editor, true);
    else
        editor->shown = take;
}

static const char *note_of(Editor *editor)
{
    const Take *take = editor->shown;
    if (!editor->latest->preview.has_content)
        return "The picture waits for the problems to be mended";
    int tick = mq_seconds_to_ticks(editor->timeline.seconds);
    int end = take ? rehearsal_end(&take->rehearsal) : 0;
    if (take != editor->latest || (take->rehearsal.cursor_tick != tick && (!end || end > tick)))
        return "Playing ahead...";
    if (!end || end >= tick)
        return "";
    bool is_lost = ((const mq_head *)take->rehearsal.furthest.state)->phase == MQ_LOST;
    return mq_format(&editor->frame, "This play %s at %d s", is_lost ? "was lost" : "ended",
                     end / MQ_TICKS_PER_SECOND);
}

static void controls(Editor *editor, mq_rect area, double span)
{
    Timeline *timeline = &editor->timeline;
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, 12, 6), 4);
    mq_ui_item item = {.quiet = true, .pointer_only = true, .tip = "Back to the start (Home)"};
    if (mq_ui_icon_button(editor->ui, mq_ui_take(&row, ROW_HEIGHT), MQ_ICON_STEP_BACK, item))
        run_command(editor, command_named("Back to the start"));
    item.id = "run";
    item.tip = "Run the timeline (Space)";
    if (mq_ui_icon_button(editor->ui, mq_ui_take(&row, ROW_HEIGHT),
                          timeline->is_running ? MQ_ICON_PAUSE : MQ_ICON_PLAY, item))
        run_command(editor, command_named("Run the timeline"));
    mq_text_style style = heading_style(TEXT_COLOR);
    style.tabular = true;
    int tenths = mq_round(timeline->seconds * 10);
    (void)mq_ui_take(&row, GAP);
    mq_draw_label(editor->canvas, mq_ui_take(&row, 128), style,
                  mq_format(&editor->frame, "%d.%d of %s s", tenths / 10, tenths % 10,
                            number_text(&editor->frame, span)));

    bool plays = timeline->bot_plays;
    item = (mq_ui_item){.quiet = true,
                        .pointer_only = true,
                        .disabled = !editor->desk->kit.game->bot,
                        .tip = "Off, the level is shown with nobody at the controls"};
    if (mq_ui_toggle(editor->ui, mq_ui_take_last(&row, 140), "Bot plays", &plays, item))
        set_bot_plays(editor, plays);
    mq_draw_label(editor->canvas, row.rest, text_style(DIM_COLOR), note_of(editor));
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

static double snapped(const Editor *editor, double seconds, unsigned modifiers)
{
    double step = editor->board.snaps && !(modifiers & MQ_MOD_ALT) ? 0.5 : 0.05;
    return mq_round(seconds / step) * step;
}

static void ruler(Editor *editor, mq_rect box, Track track)
{
    static const int steps[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200};
    int choice = 0;
    while (choice + 1 < MQ_COUNT(steps) &&
           steps[choice] * track.width / track.span < CLOSEST_LABELS)
        choice++;
    mq_text_style style = text_style(DIM_COLOR);
    style.align = MQ_ALIGN_CENTER;
    fill(editor, (mq_rect){track.x, box.y + box.h - 2, track.width, 2}, RULE_COLOR);
    fill(editor,
         (mq_rect){track.x, box.y + box.h - 2, x_of(track, editor->timeline.seconds) - track.x, 2},
         ACCENT_COLOR);
    for (int second = 0; second <= track.span; second += steps[choice]) {
        double x = mq_round(x_of(track, second));
        fill(editor, (mq_rect){x, box.y + box.h - 8, 1, 6}, DIM_COLOR);
        mq_draw_textf(editor->canvas, (mq_vec){x, box.y}, style, "%d", second);
    }
}

static int marker_at(const Editor *editor, const mq_section *section, Track track, double x)
{
    int best = -1;
    double least = MARKER_REACH;
    for (int i = 0; i < editor->draft.now.items.count; i++) {
        const Item *item = &editor->draft.now.items.items[i];
        double distance = mq_abs(x_of(track, item->appears) - x) - (item->selected ? 1 : 0);
        if (item->section == section && distance <= least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static void grab_marker(Editor *editor, int index, double seconds, unsigned modifiers)
{
    Item *item = &editor->draft.now.items.items[index];
    if (!item->selected && !(modifiers & (MQ_MOD_SHIFT | MQ_MOD_CTRL)))
        draft_select(&editor->draft, index);
    item->selected = true;
    draft_begin_drag(&editor->draft);
    editor->timeline.is_dragging = true;
    editor->timeline.drag_from = seconds;
    editor->timeline.drag_time = item->appears;
}

/* A lane's marker is dragged; anywhere else moves the second that is shown. True while it is held.
 */
static bool use_strip(Editor *editor, mq_rect box, const mq_section *section, Track track)
{
    Timeline *timeline = &editor->timeline;
    const char *id = section ? mq_format(&editor->frame, "%s lane", section->name) : "ruler";
    mq_ui_state state =
        mq_ui_area(editor->ui, box, id, MQ_UI_TAKES_DRAGS, (mq_ui_item){.pointer_only = true});
    double seconds = seconds_at(track, state.pointer.x);
    int marker = section && state.pressed ? marker_at(editor, section, track, state.pointer.x) : -1;
    if (marker >= 0)
        grab_marker(editor, marker, seconds, state.modifiers);
    editor->board.wants_focus |= state.pressed;
    if (!state.held && !state.released)
        return false;
    if (!timeline->is_dragging) {
        timeline->seconds = MQ_MIN(snapped(editor, seconds, state.modifiers), track.span);
        timeline->is_running = false;
    } else if (seconds != timeline->drag_from) {
        double time =
            snapped(editor, timeline->drag_time + seconds - timeline->drag_from, state.modifiers);
        delay_selection(&editor->draft, &editor->frame,
                        MQ_MIN(time, track.span) - timeline->drag_time);
    }
    editor->is_busy = true;
    return state.held;
}

static void draw_marker(Editor *editor, const Item *item, mq_vec at, bool has_picture)
{
    if (!has_picture) {
        fill(editor, mq_rect_around(at, 2, LANE_HEIGHT - 12),
             item->selected ? ACCENT_COLOR : DIM_COLOR);
        return;
    }
    mq_rect box = mq_rect_around(at, LANE_HEIGHT - 4, LANE_HEIGHT - 4);
    mq_draw_box(editor->canvas, box, 6, (mq_paint){0x2B2348FF});
    draw_kind(editor, item->section, item->kind, mq_rect_grow(box, -2));
    mq_draw_box(
        editor->canvas, box, 6,
        (mq_paint){item->selected ? ACCENT_COLOR : 0x41375FFF, .stroke = item->selected ? 2 : 1});
}

static void draw_lane(Editor *editor, mq_rect box, const mq_section *section, Track track)
{
    mq_draw_label(editor->canvas, (mq_rect){box.x, box.y, LANE_LABEL - 12, box.h},
                  text_style(DIM_COLOR), title_of(&editor->frame, section->name));
    double y = box.y + box.h / 2;
    fill(editor, (mq_rect){track.x, y, track.width, 1}, RULE_COLOR);
    int count = 0;
    MQ_EACH (const Item, item, editor->draft.now.items)
        count += item->section == section;
    for (int selected = 0; selected < 2; selected++)
        MQ_EACH (const Item, item, editor->draft.now.items)
            if (item->section == section && item->selected == selected)
                draw_marker(editor, item, (mq_vec){x_of(track, item->appears), y},
                            count <= MOST_PICTURES);
}

void timeline_panel(Editor *editor, mq_rect area)
{
    fill(editor, area, PANEL_COLOR);
    fill(editor, (mq_rect){area.x, area.y, area.w, 1}, RULE_COLOR);
    double span = timeline_span(editor);
    mq_ui_stack column = mq_ui_column(area, 0);
    controls(editor, mq_ui_take(&column, CONTROLS_HEIGHT), span);
    column.rest = mq_ui_inset(column.rest, 12, 0);
    double indent = column.rest.h > RULER_HEIGHT + LANE_HEIGHT ? LANE_LABEL : 16;
    Track track = {column.rest.x + indent, MQ_MAX(column.rest.w - indent - 16, 1), span};

    mq_rect scale = mq_ui_take(&column, RULER_HEIGHT);
    bool is_held = use_strip(editor, scale, NULL, track);
    ruler(editor, scale, track);
    double x = x_of(track, editor->timeline.seconds);
    fill(editor, (mq_rect){x - 1, scale.y + scale.h, 2, MQ_MAX(column.rest.h - GAP, 0)},
         ACCENT_COLOR);
    for (const mq_section *section = editor->draft.schema->sections; section->name; section++) {
        if (!has_lane(section))
            continue;
        mq_rect lane = mq_ui_take(&column, LANE_HEIGHT);
        is_held |= use_strip(editor, lane, section, track);
        draw_lane(editor, lane, section, track);
    }
    mq_draw_disc(editor->canvas, (mq_vec){x, scale.y + scale.h - 1}, 6, (mq_paint){ACCENT_COLOR});
    if (editor->timeline.is_dragging && !is_held) {
        draft_end_drag(&editor->draft, "Change time", true);
        editor->timeline.is_dragging = false;
    }
}
