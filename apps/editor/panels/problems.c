#include "panels/problems.h"

#include "panels/style.h"

enum { HEADING_HEIGHT = 40, MOST_LINES = 3 };

typedef struct Entry {
    const char *text;
    uint32_t color;
    Command shows;
} Entry;

typedef MQ_LIST(Entry) Entries;

static void add_campaigns(Entries *entries, const Frame *frame, const mq_errors *errors,
                          uint32_t color)
{
    MQ_EACH (const mq_error, error, *errors) {
        mq_error brief = *error;
        brief.place.file = mq_path_name(mq_str_from(error->place.file)).data;
        entries->items[entries->count++] = (Entry){mq_error_text(frame->arena, &brief),
                                                   color,
                                                   {DO_SHOW_DIALOG, .number = DIALOG_CAMPAIGN}};
    }
}

static Entries entries_of(const Frame *frame)
{
    const BoundLevel *level = &frame->preview->latest->level;
    const Campaign *campaign = frame->campaign;
    Entries entries = {MQ_NEW_ARRAY(frame->arena, Entry,
                                    level->problems.count + campaign->errors.count +
                                        campaign->warnings.count + 1)};
    for (int i = 0; i < level->problems.count; i++) {
        const Problem *problem = &level->problems.items[i];
        entries.items[entries.count++] =
            (Entry){mq_format(frame->arena, "Line %d: %s", problem->line, problem->message),
                    problem->is_warning ? ACCENT_COLOR : TEXT_COLOR,
                    {DO_SHOW_PROBLEM, .number = i}};
    }
    add_campaigns(&entries, frame, &campaign->errors, TEXT_COLOR);
    add_campaigns(&entries, frame, &campaign->warnings, ACCENT_COLOR);
    return entries;
}

static mq_text_style style_of(const Entry *entry, double width)
{
    mq_text_style style = text_style(entry->color);
    style.fit = MQ_FIT_WRAP;
    style.width = width - 6 * GAP;
    style.max_lines = MOST_LINES;
    return style;
}

static double entry_height(const Frame *frame, const Entry *entry, double width)
{
    double height =
        mq_text_measure(frame->canvas, style_of(entry, width), mq_str_from(entry->text)).y + GAP;
    return frame->is_touch ? MQ_MAX(height, row_height(frame)) : height;
}

static int error_count(const Frame *frame)
{
    return frame->preview->latest->level.error_total + frame->campaign->errors.total;
}

int problem_count(const Frame *frame)
{
    return error_count(frame) + frame->preview->latest->level.warning_total +
           frame->campaign->warnings.total;
}

double problems_height(const Frame *frame, double width)
{
    double height = 0;
    Entries entries = entries_of(frame);
    MQ_EACH (const Entry, entry, entries)
        height += entry_height(frame, entry, width);
    return HEADING_HEIGHT + (height > 0 ? height + 2 * GAP : 0);
}

static void heading(const Frame *frame, mq_rect area)
{
    int errors = error_count(frame), count = errors ? errors : problem_count(frame);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, 12, 0), GAP);
    uint32_t color = errors ? BAD_COLOR : count ? ACCENT_COLOR : GOOD_COLOR;
    mq_ui_draw_icon(frame->canvas, count ? MQ_ICON_WARNING : MQ_ICON_CHECK,
                    mq_rect_centre(mq_ui_take(&row, 16)), 16, color);
    mq_ui_heading(frame->ui, row.rest,
                  count ? mq_format(frame->arena, "%d %s%s", count, errors ? "problem" : "warning",
                                    count == 1 ? "" : "s")
                        : "No problems",
                  heading_style(color));
}

void problems_panel(Frame *frame, mq_rect area)
{
    fill(frame, area, PANEL_COLOR);
    fill(frame, (mq_rect){area.x, area.y, area.w, 1}, RULE_COLOR);
    fill(frame, (mq_rect){area.x, area.y, 1, area.h}, RULE_COLOR);
    mq_ui_stack column = mq_ui_column(area, 0);
    heading(frame, mq_ui_take(&column, HEADING_HEIGHT));
    Entries entries = entries_of(frame);
    if (!entries.count)
        return;

    double height = problems_height(frame, area.w) - HEADING_HEIGHT - 2 * GAP;
    column = mq_ui_column(mq_ui_begin_scroll(frame->ui, column.rest, "problems", height), 0);
    for (int i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        mq_rect box = mq_ui_take(&column, entry_height(frame, entry, area.w));
        if (mq_ui_button(
                frame->ui, box, "",
                (mq_ui_item){.id = "problem", .index = i, .quiet = true, .name = entry->text}))
            emit(frame, entry->shows);
        mq_draw_text(frame->canvas, (mq_vec){box.x + 6, box.y + GAP / 2.0}, style_of(entry, area.w),
                     entry->text);
    }
    mq_ui_end_scroll(frame->ui);
}
