/* The text of the field that has the keyboard, and the keys that change it. */
#include "state.h"

#include "marquee/base/utf8.h"

#include <string.h>

static mq_str text_of(const Editing *editing)
{
    return (mq_str){editing->text, editing->size};
}

static mq_str selection_of(const Editing *editing)
{
    return mq_str_slice(text_of(editing), MQ_MIN(editing->caret, editing->anchor),
                        MQ_MAX(editing->caret, editing->anchor));
}

static void replace_selection(Editing *editing, mq_str text)
{
    size_t start = MQ_MIN(editing->caret, editing->anchor);
    size_t end = MQ_MAX(editing->caret, editing->anchor);
    memmove(editing->text + start + text.size, editing->text + end, editing->size - end + 1);
    memcpy(editing->text + start, text.data, text.size);
    editing->size = editing->size - (end - start) + text.size;
    editing->caret = editing->anchor = start + text.size;
    editing->dirty |= start < end || text.size;
}

void mq_ui_edit_insert(mq_ui *ui, mq_str text)
{
    Editing *editing = &ui->editing;
    replace_selection(editing, MQ_STR(""));
    size_t length = mq_utf8_length(text_of(editing));
    bool fits = true;
    while (text.size && fits) {
        uint32_t character = mq_utf8_next(&text);
        if (character < ' ' && character != '\t' && (character != '\n' || !text.size))
            continue;
        char bytes[4];
        size_t size = mq_utf8_encode(MQ_MAX(character, ' '), bytes);
        fits = editing->size + size <= editing->most_bytes && length++ < editing->most_characters;
        if (fits)
            replace_selection(editing, (mq_str){bytes, size});
    }
    mq_ui_play(ui, fits ? MQ_UI_SOUND_TYPE : MQ_UI_SOUND_REFUSE);
}

static size_t next_character(const Editing *editing, size_t at, int direction)
{
    size_t end = direction < 0 ? 0 : editing->size;
    while (at != end) {
        at = direction < 0 ? at - 1 : at + 1;
        if (((unsigned char)editing->text[at] & 0xC0) != 0x80)
            break;
    }
    return at;
}

/* Moves over characters for as long as they are, or are not, parts of a word. */
static size_t skip(const Editing *editing, size_t at, int direction, bool word)
{
    for (size_t next; (next = next_character(editing, at, direction)) != at; at = next)
        if (!strchr(" ,()/\\", editing->text[MQ_MIN(at, next)]) != word)
            break;
    return at;
}

static size_t next_stop(const Editing *editing, int direction, bool by_word)
{
    if (!by_word)
        return next_character(editing, editing->caret, direction);
    return skip(editing, skip(editing, editing->caret, direction, false), direction, true);
}

void mq_ui_edit_select_word(Editing *editing)
{
    editing->anchor = skip(editing, editing->caret, -1, true);
    editing->caret = skip(editing, editing->caret, 1, true);
}

static void erase(mq_ui *ui, int direction, bool by_word)
{
    Editing *editing = &ui->editing;
    if (editing->caret == editing->anchor)
        editing->anchor = next_stop(editing, direction, by_word);
    mq_ui_play(ui, editing->caret == editing->anchor ? MQ_UI_SOUND_REFUSE : MQ_UI_SOUND_TYPE);
    replace_selection(editing, MQ_STR(""));
}

void mq_ui_edit_erase(mq_ui *ui)
{
    erase(ui, -1, false);
}

/* False at the text's edge in a game's menu, where the arrow goes on to the next widget. */
static bool move_caret(mq_ui *ui, const mq_device_event *event, int direction)
{
    Editing *editing = &ui->editing;
    bool selects = event->modifiers & MQ_MOD_SHIFT;
    size_t caret = next_stop(editing, direction, event->modifiers & MQ_MOD_CTRL);
    if (event->key == MQ_SCAN_HOME || event->key == MQ_SCAN_END)
        caret = direction < 0 ? 0 : editing->size;
    else if (!selects && editing->caret != editing->anchor)
        caret = (direction < 0) == (editing->caret < editing->anchor) ? editing->caret
                                                                      : editing->anchor;
    else if (caret == editing->caret && !event->modifiers && !event->repeat && !ui->options.desktop)
        return false;
    editing->caret = caret;
    editing->anchor = selects ? editing->anchor : caret;
    return true;
}

static bool use_clipboard(mq_ui *ui, char letter)
{
    Editing *editing = &ui->editing;
    const mq_platform *platform = ui->options.platform;
    if (!platform)
        return true;
    mq_arena scratch = {0};
    if (letter == 'v')
        mq_ui_edit_insert(ui, mq_str_from(platform->clipboard(platform->self, &scratch)));
    else if (selection_of(editing).size)
        platform->set_clipboard(platform->self, mq_str_copy(&scratch, selection_of(editing)));
    if (letter == 'x')
        replace_selection(editing, MQ_STR(""));
    mq_arena_free(&scratch);
    return true;
}

static bool use_shortcut(mq_ui *ui, char letter)
{
    Editing *editing = &ui->editing;
    if (letter == 'a') {
        editing->anchor = 0;
        editing->caret = editing->size;
        return true;
    }
    if (letter == 'z' && editing->dirty && editing->deferred) {
        editing->stale = true;
        return true;
    }
    return (letter == 'c' || letter == 'x' || letter == 'v') && use_clipboard(ui, letter);
}

bool mq_ui_edit_key(mq_ui *ui, const mq_device_event *event)
{
    bool has_ctrl = event->modifiers & MQ_MOD_CTRL;
    switch (event->key) {
    case MQ_SCAN_LEFT:
    case MQ_SCAN_HOME:
        return move_caret(ui, event, -1);
    case MQ_SCAN_RIGHT:
    case MQ_SCAN_END:
        return move_caret(ui, event, 1);
    case MQ_SCAN_BACKSPACE:
    case MQ_SCAN_DELETE:
        erase(ui, event->key == MQ_SCAN_DELETE ? 1 : -1, has_ctrl);
        return true;
    default:
        /* Ctrl with Alt is AltGr, which types. */
        if (has_ctrl && !(event->modifiers & MQ_MOD_ALT))
            return use_shortcut(ui, event->letter);
        return event->key != MQ_SCAN_TAB && event->key != MQ_SCAN_ENTER &&
               (event->key < MQ_SCAN_F1 || event->key > MQ_SCAN_UP);
    }
}

bool mq_ui_edit_must_commit(mq_ui *ui)
{
    ui->outcome.commits = ui->editing.id && ui->editing.dirty;
    ui->settling |= ui->outcome.commits;
    return ui->outcome.commits;
}
