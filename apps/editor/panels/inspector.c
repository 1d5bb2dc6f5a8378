#include "panels/inspector.h"

#include "document/key_text.h"
#include "document/starters.h"
#include "panels/style.h"

#include <string.h>

enum { HELP_HEIGHT = 120, LABEL_WIDTH = 112, LINE_GAP = 4 };

/* Rows are laid out once to be measured, and again to be drawn. */
typedef struct Sheet {
    Frame *frame;
    WordList *words;
    const mq_key *explained; /* by the help */
    const Item *item;
    int index;
    mq_ui_stack column;
    Figure figure;
    bool is_drawn;
} Sheet;

static bool take_row(Sheet *sheet, double height, mq_rect *box)
{
    *box = mq_ui_take(&sheet->column, height);
    mq_rect seen = mq_canvas_visible(sheet->frame->canvas);
    double reach = 4 * row_height(sheet->frame); /* so that Tab finds the next row */
    return sheet->is_drawn && box->y < seen.y + seen.h + reach && box->y + box->h > seen.y - reach;
}

static double small_side(const Sheet *sheet)
{
    return sheet->frame->is_touch ? row_height(sheet->frame) : 24;
}

static bool small_button(Sheet *sheet, mq_rect box, mq_ui_icon icon, const char *id, int index,
                         const char *tip)
{
    return mq_ui_icon_button(
        sheet->frame->ui, mq_ui_centered(box, small_side(sheet), small_side(sheet)), icon,
        (mq_ui_item){id, index, .quiet = true, .pointer_only = true, .tip = tip});
}

static void note(Sheet *sheet, const char *text, uint32_t color)
{
    mq_text_style style = text_style(color);
    style.fit = MQ_FIT_WRAP;
    style.width = sheet->column.rest.w - 2 * GAP;
    mq_rect box;
    if (take_row(sheet,
                 mq_text_measure(sheet->frame->canvas, style, mq_str_from(text)).y + LINE_GAP,
                 &box))
        mq_draw_text(sheet->frame->canvas, (mq_vec){box.x, box.y}, style, text);
}

static const Problem *problem_of(const Sheet *sheet, const mq_key *key)
{
    MQ_EACH (const Problem, problem, sheet->frame->preview->latest->level.problems)
        if (problem->item == sheet->index && problem->key == key)
            return problem;
    return NULL;
}

/* The file's own bytes, for what is too far gone to be shown as cells. */
static void raw_field(Sheet *sheet, mq_rect box, Span span, int line)
{
    Frame *frame = sheet->frame;
    char text[MQ_UI_MAX_TEXT];
    mq_str_store(text, sizeof text,
                 mq_str_slice(draft_text(&frame->document->draft), span.start, span.end));
    mq_ui_item item = {
        .index = line, .danger = true, .disabled = span.end - span.start >= sizeof text};
    mq_ui_edit edit = mq_ui_field(frame->ui, box, "line", text, sizeof text,
                                  (mq_ui_field_options){.deferred = true, .item = item});
    if (edit.submitted)
        emit(frame, (Command){DO_FOCUS_BOARD});
    if (!edit.changed)
        return;
    Edits *edits = begin_edits(frame);
    edit_splice(edits, span, mq_str_from(mq_str_copy(frame->arena, mq_str_from(text))));
    emit_edits(frame, edits, "Change");
}

static bool fits_cells(const mq_key *key, mq_value value)
{
    mq_items rows = mq_items_of(key, value);
    if (rows.count > mq_key_max_count(key))
        return false;
    for (mq_value row; mq_key_is_tuple(key) && value.text.size && mq_items_next(&rows, &row);)
        if (mq_value_count(mq_value_unbracket(row)) != key_part_count(key))
            return false;
    return true;
}

static void cells(Sheet *sheet, mq_rect box, const mq_key *key, int row)
{
    int count = key_part_count(key);
    const Problem *problem = problem_of(sheet, key);
    for (int part = 0; part < count; part++)
        if (cell_widget(sheet->words, sheet->frame, mq_ui_cell(box, count, 1, LINE_GAP, part),
                        sheet->item, (Cell){key, row, part}, problem && !problem->is_warning) &&
            !sheet->explained)
            sheet->explained = key;
}

static void add_row(Sheet *sheet, const mq_key *key, int count)
{
    Frame *frame = sheet->frame;
    emit(frame, (Command){DO_FOCUS_BOARD});
    if (key->role == MQ_ROLE_PATH) {
        emit(frame, (Command){DO_SELECT, .number = sheet->index});
        emit(frame,
             (Command){DO_PICK_TOOL, .tool.path = frame->tools->tool.path == key ? NULL : key});
        return;
    }
    Edits *edits = begin_edits(frame);
    edit_insert_row(
        edits, sheet->item, key, count,
        starter_row(frame->document->data, frame->arena, sheet->item, key, sheet->item->at));
    emit_edits(frame, edits, "Add row");
}

static void list_rows(Sheet *sheet, const mq_key *key, int count)
{
    Frame *frame = sheet->frame;
    mq_rect box;
    if (count && mq_key_is_tuple(key) && take_row(sheet, 20, &box)) {
        box.w -= small_side(sheet) + LINE_GAP;
        for (int part = 0; part < key_part_count(key); part++)
            mq_draw_label(
                frame->canvas,
                mq_ui_inset(mq_ui_cell(box, key_part_count(key), 1, LINE_GAP, part), GAP, 0),
                text_style(DIM_COLOR), key_part(key, part).name);
    }
    for (int row = 0; row < count; row++) {
        if (!take_row(sheet, row_height(frame), &box))
            continue;
        mq_ui_stack line = mq_ui_row(box, LINE_GAP);
        mq_rect remove = mq_ui_take_last(&line, small_side(sheet));
        cells(sheet, line.rest, key, row);
        if (small_button(sheet, remove, MQ_ICON_MINUS,
                         mq_format(frame->arena, "remove %s", key->name), row, "Remove this row")) {
            Edits *edits = begin_edits(frame);
            edit_remove_row(edits, sheet->item, key, row);
            emit_edits(frame, edits, "Remove row");
        }
    }
}

static void add_button(Sheet *sheet, mq_rect box, const mq_key *key, int count)
{
    Frame *frame = sheet->frame;
    bool is_drawing = frame->tools->tool.path == key;
    mq_ui_item item = {key->name, -1, .selected = is_drawing,
                       .icon = is_drawing ? MQ_ICON_CHECK : MQ_ICON_PLUS,
                       .disabled = count >= mq_key_max_count(key) ||
                                   draft_selected_count(&frame->document->draft) > 1};
    if (mq_ui_button(frame->ui, box,
                     is_drawing                  ? "Finish"
                     : key->role == MQ_ROLE_PATH ? "Draw points"
                                                 : "Add",
                     item))
        add_row(sheet, key, count);
}

static void key_rows(Sheet *sheet, const mq_key *key)
{
    Frame *frame = sheet->frame;
    const mq_assignment *entry = item_entry(sheet->item, key);
    mq_value value = item_value(frame->arena, sheet->item, key);
    const Problem *problem = problem_of(sheet, key);
    bool is_raw = problem && !fits_cells(key, value);
    int count = mq_items_of(key, value).count;
    double top = sheet->column.rest.y;
    mq_rect box;
    if (take_row(sheet, row_height(frame), &box)) {
        mq_ui_stack line = mq_ui_row(box, LINE_GAP);
        mq_draw_label(frame->canvas, mq_ui_take(&line, LABEL_WIDTH),
                      text_style(entry ? TEXT_COLOR : DIM_COLOR),
                      title_of(frame->arena, key->name));
        mq_rect reset = mq_ui_take_last(&line, small_side(sheet));
        if (is_raw)
            raw_field(sheet, line.rest, problem->span, problem->line);
        else if (key->item_size)
            add_button(sheet, line.rest, key, count);
        else
            cells(sheet, line.rest, key, 0);
        if (entry && !mq_key_is_required(key) &&
            small_button(sheet, reset, MQ_ICON_CLOSE,
                         mq_format(frame->arena, "reset %s", key->name), 0, "Back to the default"))
            emit(frame, (Command){DO_SET_CELL, .cell = {{key}, NULL}});
    }
    if (key->item_size && !is_raw && draft_selected_count(&frame->document->draft) <= 1)
        list_rows(sheet, key, MQ_MIN(count, mq_key_max_count(key)));
    if (problem)
        note(sheet, problem->message, problem->is_warning ? ACCENT_COLOR : BAD_COLOR);
    mq_rect whole = {box.x, top, box.w, sheet->column.rest.y - top};
    if (sheet->is_drawn && mq_rect_contains(whole, frame->pointer) &&
        mq_rect_contains(mq_canvas_visible(frame->canvas), frame->pointer))
        sheet->explained = key;
    (void)mq_ui_take(&sheet->column, 0);
}

/* Lines that belong to no key can be mended, or emptied, as text. */
static void stray_lines(Sheet *sheet)
{
    int shown = 0;
    MQ_EACH (const Problem, problem, sheet->frame->preview->latest->level.problems) {
        if (problem->item != sheet->index || problem->key)
            continue;
        mq_rect box;
        if (!problem->is_warning && problem->line != shown &&
            take_row(sheet, row_height(sheet->frame), &box))
            raw_field(sheet, box, problem->span, problem->line);
        note(sheet, problem->message, problem->is_warning ? ACCENT_COLOR : BAD_COLOR);
        shown = problem->line;
    }
}

static void lay_out(Sheet *sheet)
{
    Frame *frame = sheet->frame;
    const mq_section *section = sheet->item->section;
    MQ_EACH (const Item, item, frame->document->draft.now.items) {
        if (item->selected && item->section != section) {
            note(sheet, "Select things of one sort to change their keys together.", DIM_COLOR);
            return;
        }
    }
    stray_lines(sheet);
    for (const mq_key *key = section ? section->keys : NULL; key && key->name; key++)
        if (figure_uses(&sheet->figure, sheet->item, key))
            key_rows(sheet, key);
}

static void title_row(Frame *frame, mq_rect area, const Item *item)
{
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, 12, GAP), GAP);
    int count = draft_selected_count(&frame->document->draft);
    mq_ui_item back = {
        .pointer_only = true, .icon = MQ_ICON_LEFT, .tip = "The level's own keys (Esc)"};
    bool is_level = item == frame->document->draft.now.items.items;
    if (!is_level && mq_ui_button(frame->ui, mq_ui_take_last(&row, 88), "Level", back)) {
        emit(frame, (Command){DO_SELECT, .number = -1});
        emit(frame, (Command){DO_FOCUS_BOARD});
    }
    const char *title =
        !item->section ? "Unknown section"
                       : title_of(frame->arena, *item->kind ? item->kind : item->section->name);
    if (count > 1)
        title = mq_format(frame->arena, "%d selected", count);
    else if (item->section && !is_level &&
             frame->preview->latest->level.items[item - frame->document->draft.now.items.items])
        draw_kind(frame, item->section, item->kind, mq_ui_take(&row, row.rest.h));
    mq_text_style style = heading_style(TEXT_COLOR);
    style.size = 20;
    mq_draw_label(frame->canvas, row.rest, style, title);
}

static void help_box(Frame *frame, mq_rect area, const Item *item, const mq_key *key)
{
    fill(frame, (mq_rect){area.x, area.y, area.w, 1}, RULE_COLOR);
    mq_rect box = mq_ui_inset(area, 12, GAP);
    mq_text_style style = text_style(key ? TEXT_COLOR : DIM_COLOR);
    style.fit = MQ_FIT_WRAP;
    style.width = box.w;
    style.max_lines = 3;
    const char *help = key ? key->help : item->section ? item->section->help : NULL;
    mq_rect used = mq_draw_text(frame->canvas, (mq_vec){box.x, box.y}, style, help ? help : "");
    const char *range =
        frame->is_touch ? "Tap a key to read about it." : "Point at a key to read about it.";
    if (key) {
        const char *values = describe_values(frame->arena, key);
        range = mq_format(frame->arena, "Takes %s.%s%s", values,
                          key->fallback && *key->fallback ? " Default: " : "",
                          key->fallback ? key->fallback : "");
    }
    style.color = DIM_COLOR;
    style.max_lines = MQ_MAX((int)((box.h - used.h) / (TEXT_SIZE * 1.25)), 1);
    mq_draw_text(frame->canvas, (mq_vec){box.x, box.y + used.h + 2}, style, range);
}

void inspector_panel(WordList *words, Frame *frame, mq_rect area)
{
    fill(frame, area, PANEL_COLOR);
    fill(frame, (mq_rect){area.x, area.y, 1, area.h}, RULE_COLOR);
    const Item *items = frame->document->draft.now.items.items;
    const Item *item = draft_first_selected(&frame->document->draft);
    item = item ? item : items;
    mq_ui_stack column = mq_ui_column(area, 0);
    title_row(frame, mq_ui_take(&column, row_height(frame) + 2 * GAP), item);
    mq_rect help = mq_ui_take_last(&column, frame->is_compact && area.h < 4 * HELP_HEIGHT
                                                ? 0
                                                : MQ_MIN(HELP_HEIGHT, area.h / 4));
    mq_rect page = mq_ui_inset(column.rest, 6, 0);

    Sheet sheet = {.frame = frame,
                   .words = words,
                   .item = item,
                   .index = (int)(item - items),
                   .column = mq_ui_column((mq_rect){0, 0, page.w - 24}, LINE_GAP)};
    if (draft_selected_count(&frame->document->draft) <= 1)
        sheet.figure = figure_at(frame, sheet.index);
    lay_out(&sheet);
    const char *id = mq_format(frame->arena, "%s keys", item->section ? item->section->name : "");
    sheet.column =
        mq_ui_column(mq_ui_begin_scroll(frame->ui, page, id, sheet.column.rest.y), LINE_GAP);
    sheet.is_drawn = true;
    lay_out(&sheet);
    mq_ui_end_scroll(frame->ui);
    if (help.h > 0)
        help_box(frame, help, item, sheet.explained);
}
