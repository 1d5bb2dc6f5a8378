/* The widget for one cell of the inspector: a field, a switch, or a list of words. */
#include "screen/screen.h"

#include "marquee/base/names.h"

#include <string.h>

enum { MOST_WORDS_SEEN = 12, MOST_PARTS = 16 };

bool is_inspected(const Editor *editor, const Item *item)
{
    return item->selected ||
           (item == editor->draft.now.items.items && !draft_first_selected(&editor->draft));
}

void set_cell(Editor *editor, Cell cell, const char *text)
{
    Edits edits = draft_edits(&editor->draft, &editor->frame);
    MQ_EACH (const Item, item, edits.base->items) {
        if (!is_inspected(editor, item) || !item->section ||
            mq_key_find(item->section->keys, mq_str_from(cell.key->name)) != cell.key)
            continue;
        if (text)
            edit_cell(&edits, item, cell, text);
        else
            edit_remove_key(&edits, item, cell.key);
    }
    (void)draft_apply(&editor->draft, &edits, text ? "Change" : "Reset");
}

/* "" if the item has no such cell. */
static const char *cell_text(Editor *editor, const Item *item, Cell cell)
{
    mq_value value;
    bool exists = value_cell(item_value(&editor->frame, item, cell.key), cell, &value);
    return exists ? mq_value_text(&editor->frame, value) : "";
}

static bool is_mixed(Editor *editor, const Item *first, Cell cell, const char *text)
{
    if (first->selected)
        MQ_EACH (const Item, item, editor->draft.now.items)
            if (item->selected && item != first && strcmp(cell_text(editor, item, cell), text) != 0)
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
static const char *inherited(Editor *editor, const Item *item, Cell cell)
{
    const Revision *now = &editor->draft.now;
    bool is_current = editor->latest->version == editor->draft.version;
    const char *bound = is_current ? editor->latest->preview.bound[item - now->items.items] : NULL;
    mq_key part = key_part(cell.key, cell.part);
    if (!bound || cell.key->item_size || cell.key->type == MQ_TYPE_POINT ||
        part.type != MQ_TYPE_REAL)
        return NULL;
    double number =
        *(const double *)(bound + cell.key->offset + (cell.key->parts ? part.offset : 0));
    return number == 0 ? NULL : number_text(&editor->frame, number);
}

/* The other parts of a tuple that the file left out keep the values that they were showing. */
static void set_typed(Editor *editor, const Item *item, Cell cell, const char *text)
{
    if (cell.key->type != MQ_TYPE_TUPLE || cell.key->item_size ||
        draft_selected_count(&editor->draft) > 1 ||
        item_value(&editor->frame, item, cell.key).text.size) {
        set_cell(editor, cell, text);
        return;
    }
    Edits edits = draft_edits(&editor->draft, &editor->frame);
    for (Cell other = {cell.key}; other.part < key_part_count(cell.key); other.part++) {
        const char *shown = other.part == cell.part ? text : inherited(editor, item, other);
        if (shown)
            edit_cell(&edits, item, other, shown);
    }
    (void)draft_apply(&editor->draft, &edits, "Change");
}

static void field(Editor *editor, mq_rect box, const Item *item, Cell cell, const char *shown,
                  mq_ui_item ui_item)
{
    bool is_given = item_entry(item, cell.key) && shown;
    char text[MQ_UI_MAX_TEXT];
    mq_str_store(text, sizeof text, mq_str_from(is_given ? shown : ""));
    ui_item.disabled = shown && strlen(shown) >= sizeof text;
    const char *hint = !shown               ? "mixed"
                       : *shown || is_given ? shown
                                            : inherited(editor, item, cell);
    mq_ui_edit edit =
        mq_ui_field(editor->ui, box, "", text, sizeof text,
                    (mq_ui_field_options){hint ? hint : "none", .deferred = true, .item = ui_item});
    mq_key part = key_part(cell.key, cell.part);
    bool is_whole = !cell.key->item_size && !mq_key_is_tuple(cell.key);
    if (edit.changed && *text)
        set_typed(editor, item, cell, written(&editor->frame, &part, text));
    else if (edit.changed && is_whole && !mq_key_is_required(cell.key))
        set_cell(editor, cell, NULL);
    editor->board.wants_focus |= edit.submitted;
    if (edit.focused && !editor->explained)
        editor->explained = cell.key;
}

void cell_widget(Editor *editor, mq_rect box, const Item *item, Cell cell, bool is_wrong)
{
    const char *text = cell_text(editor, item, cell);
    const char *shown = is_mixed(editor, item, cell, text) ? NULL : text;
    mq_key part = key_part(cell.key, cell.part);
    const char *const *words = kit_words(&editor->desk->kit, &part);
    mq_ui_item ui_item = {cell.key->name, cell.row * MOST_PARTS + cell.part, .danger = is_wrong};
    if (part.type == MQ_TYPE_BOOL) {
        static const char *const agreeing[] = {"yes", "true", "on", "1", NULL};
        bool is_on = mq_names_find(agreeing, mq_str_from(shown)) >= 0;
        if (mq_ui_toggle(editor->ui, (mq_rect){box.x, box.y, 56, box.h}, "", &is_on, ui_item))
            set_cell(editor, cell, is_on ? "yes" : "no");
    } else if (words) {
        int chosen = shown ? mq_names_find(words, mq_str_from(shown)) : -1;
        ui_item.left = true;
        ui_item.danger = is_wrong && chosen < 0;
        ui_item.detail = "   ";
        ui_item.disabled = chosen >= 0 && !words[1] && mq_key_is_required(cell.key);
        if (mq_ui_button(editor->ui, box, !shown ? "mixed" : *shown ? shown : "none", ui_item))
            editor->popup = (Popup){.cell = cell, .chosen = chosen, .anchor = box};
        if (!ui_item.disabled)
            mq_ui_draw_icon(editor->canvas, MQ_ICON_DOWN,
                            (mq_vec){box.x + box.w - 14, box.y + box.h / 2}, 11, DIM_COLOR);
    } else {
        field(editor, box, item, cell, shown, ui_item);
    }
}

void words_popup(Editor *editor)
{
    Popup popup = editor->popup;
    mq_key part = key_part(popup.cell.key, popup.cell.part);
    const char *const *words = kit_words(&editor->desk->kit, &part);
    int count = mq_names_count(words);
    const char *id =
        mq_format(&editor->frame, "%s %s", editor->desk->kit.game->rules->id, popup.cell.key->name);
    mq_rect inside = begin_popup(editor, id, MQ_MAX(popup.anchor.w, 208),
                                 MQ_CLAMP(count, 1, MOST_WORDS_SEEN) * (ROW_HEIGHT + 2) + 10);
    int pressed =
        mq_ui_list(editor->ui, inside, "words",
                   (mq_ui_rows){count, words, .height = ROW_HEIGHT, .selected = &popup.chosen});
    if (pressed >= 0)
        set_cell(editor, popup.cell, written(&editor->frame, &part, words[pressed]));
    if (pressed >= 0 || mq_ui_back(editor->ui) || mq_ui_pressed_outside(editor->ui))
        editor->popup = (Popup){0};
}
