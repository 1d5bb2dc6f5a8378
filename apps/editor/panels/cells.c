#include "panels/cells.h"

#include "document/key_text.h"
#include "panels/style.h"

#include "marquee/base/names.h"

#include <string.h>

enum { MOST_WORDS_SEEN = 12, MOST_PARTS = 16 };

static void change(Frame *frame, Cell cell, const char *text)
{
    emit(frame, (Command){DO_SET_CELL, .cell = {cell, text}});
}

/* "" if the item has no such cell. */
static const char *cell_text(Frame *frame, const Item *item, Cell cell)
{
    mq_value value;
    bool exists = value_cell(item_value(frame->arena, item, cell.key), cell, &value);
    return exists ? mq_value_text(frame->arena, value) : "";
}

static bool is_mixed(Frame *frame, const Item *first, Cell cell, const char *text)
{
    if (first->selected)
        MQ_EACH (const Item, item, frame->document->draft.now.items)
            if (item->selected && item != first && strcmp(cell_text(frame, item, cell), text) != 0)
                return true;
    return false;
}

/* Anything may be typed. What is no number is kept as text, and shows up as a problem. */
static const char *written(mq_arena *arena, const mq_key *part, const char *typed)
{
    mq_buffer out = {.arena = arena};
    mq_value value = mq_value_from(arena, mq_str_from(typed));
    double number = 0;
    bool is_number = part->type == MQ_TYPE_INT || part->type == MQ_TYPE_REAL;
    if (is_number && mq_value_number(value, &number) == MQ_NUMBER)
        mq_value_write_number(&out, number);
    else if (part->type == MQ_TYPE_COLOR && !strpbrk(typed, " ,()[]"))
        return mq_str_copy(arena, value.text);
    else
        mq_value_write_text(&out, mq_str_from(typed));
    return out.data;
}

/* What the game makes of a number that the file leaves out, or NULL. */
static const char *inherited(Frame *frame, const Item *item, Cell cell)
{
    const Revision *now = &frame->document->draft.now;
    bool is_current = frame->preview->latest->version == frame->document->draft.version;
    const char *bound =
        is_current ? frame->preview->latest->level.items[item - now->items.items] : NULL;
    mq_key part = key_part(cell.key, cell.part);
    if (!bound || cell.key->item_size || cell.key->type == MQ_TYPE_POINT ||
        part.type != MQ_TYPE_REAL)
        return NULL;
    double number =
        *(const double *)(bound + cell.key->offset + (cell.key->parts ? part.offset : 0));
    return number == 0 ? NULL : number_text(frame->arena, number);
}

/* The other parts of a tuple that the file left out keep the values that they were showing. */
static void set_typed(Frame *frame, const Item *item, Cell cell, const char *text)
{
    if (cell.key->type != MQ_TYPE_TUPLE || cell.key->item_size ||
        draft_selected_count(&frame->document->draft) > 1 ||
        item_value(frame->arena, item, cell.key).text.size) {
        change(frame, cell, text);
        return;
    }
    Edits *edits = begin_edits(frame);
    for (Cell other = {cell.key}; other.part < key_part_count(cell.key); other.part++) {
        const char *shown = other.part == cell.part ? text : inherited(frame, item, other);
        if (shown)
            edit_cell(edits, item, other, shown);
    }
    emit_edits(frame, edits, "Change");
}

static bool field(Frame *frame, mq_rect box, const Item *item, Cell cell, const char *shown,
                  mq_ui_item ui_item)
{
    bool is_given = item_entry(item, cell.key) && shown;
    char text[MQ_UI_MAX_TEXT];
    mq_str_store(text, sizeof text, mq_str_from(is_given ? shown : ""));
    ui_item.disabled = shown && strlen(shown) >= sizeof text;
    const char *hint = !shown ? "mixed" : *shown || is_given ? shown : inherited(frame, item, cell);
    mq_ui_edit edit =
        mq_ui_field(frame->ui, box, "", text, sizeof text,
                    (mq_ui_field_options){hint ? hint : "none", .deferred = true, .item = ui_item});
    mq_key part = key_part(cell.key, cell.part);
    bool is_whole = !cell.key->item_size && !mq_key_is_tuple(cell.key);
    if (edit.changed && *text)
        set_typed(frame, item, cell, written(frame->arena, &part, text));
    else if (edit.changed && is_whole && !mq_key_is_required(cell.key))
        change(frame, cell, NULL);
    if (edit.submitted)
        emit(frame, (Command){DO_FOCUS_BOARD});
    return edit.focused;
}

bool cell_widget(WordList *list, Frame *frame, mq_rect box, const Item *item, Cell cell,
                 bool is_wrong)
{
    const char *text = cell_text(frame, item, cell);
    const char *shown = is_mixed(frame, item, cell, text) ? NULL : text;
    mq_key part = key_part(cell.key, cell.part);
    const char *const *words = game_words(frame->document->data, &part);
    mq_ui_item ui_item = {cell.key->name, cell.row * MOST_PARTS + cell.part, .danger = is_wrong,
                          .name = title_of(frame->arena, part.name)};
    if (part.type == MQ_TYPE_BOOL) {
        bool is_on = text_is_yes(shown);
        if (mq_ui_toggle(frame->ui, (mq_rect){box.x, box.y, 56, box.h}, "", &is_on, ui_item))
            change(frame, cell, is_on ? "yes" : "no");
    } else if (words) {
        int chosen = shown ? mq_names_find(words, mq_str_from(shown)) : -1;
        ui_item.left = true;
        ui_item.danger = is_wrong && chosen < 0;
        ui_item.detail = "   ";
        ui_item.disabled = chosen >= 0 && !words[1] && mq_key_is_required(cell.key);
        if (mq_ui_button(frame->ui, box, !shown ? "mixed" : *shown ? shown : "none", ui_item))
            *list = (WordList){.cell = cell, .chosen = chosen, .anchor = box};
        if (!ui_item.disabled)
            mq_ui_draw_icon(frame->canvas, MQ_ICON_DOWN,
                            (mq_vec){box.x + box.w - 14, box.y + box.h / 2}, 11, DIM_COLOR);
    } else {
        return field(frame, box, item, cell, shown, ui_item);
    }
    return false;
}

void word_list(WordList *list, Frame *frame)
{
    WordList popup = *list;
    mq_key part = key_part(popup.cell.key, popup.cell.part);
    const char *const *words = game_words(frame->document->data, &part);
    int count = mq_names_count(words);
    const char *id = mq_format(frame->arena, "%s %s", frame->document->data->game->rules->id,
                               popup.cell.key->name);
    mq_rect inside =
        begin_popup(frame, id, popup.anchor,
                    (mq_vec){MQ_MAX(popup.anchor.w, 208),
                             MQ_CLAMP(count, 1, MOST_WORDS_SEEN) * (row_height(frame) + 2) + 10});
    int pressed = mq_ui_list(
        frame->ui, inside, "words",
        (mq_ui_rows){count, words, .height = row_height(frame), .selected = &popup.chosen});
    if (pressed >= 0)
        change(frame, popup.cell, written(frame->arena, &part, words[pressed]));
    if (pressed >= 0 || mq_ui_back(frame->ui) || mq_ui_pressed_outside(frame->ui))
        *list = (WordList){0};
}
