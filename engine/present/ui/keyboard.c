/* The keyboard on the screen, for a pad or a finger. */
#include "state.h"

#include "marquee/base/utf8.h"

enum { COLUMNS = 11, ROWS = 4, NARROW_COLUMNS = 6, NARROW_ROWS = 8, WIDTH = 896 };

typedef struct Keyboard {
    int columns, rows;
    double key, gap, margin;
} Keyboard;

/* Each page is COLUMNS x ROWS characters. */
static const struct Page {
    const char *name, *plain, *shifted;
} pages[] = {
    {"abc", "1234567890-qwertyuiop_asdfghjkl'/zxcvbnm,.!?",
     "!@#$%&*()+=QWERTYUIOP_ASDFGHJKL\"\\ZXCVBNM;:<>"},
    {"àéñ", "àáâãäåæçćčđèéêëęěğìíîïıłñńòóôõöøőřßśšùúûüýźž",
     "ÀÁÂÃÄÅÆÇĆČĐÈÉÊËĘĚĞÌÍÎÏİŁÑŃÒÓÔÕÖØŐŘßŚŠÙÚÛÜÝŹŽ"},
    {"абв", "йцукенгшщзхфывапролджэячсмитьбюъёіїєґўјљњћђџ",
     "ЙЦУКЕНГШЩЗХФЫВАПРОЛДЖЭЯЧСМИТЬБЮЪЁІЇЄҐЎЈЉЊЋЂЏ"},
    {"αβγ", "1234567890-αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώ.",
     "1234567890-ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΣΆΈΉΊΌΎΏ."},
};

/* Folded in two, the usual order would only mislead. */
static const struct Page alphabet = {"abc", "abcdefghijklmnopqrstuvwxyz1234567890-_'/,.!?",
                                     "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%&*()+=_\"\\;:<>"};

static void finish(mq_ui *ui)
{
    /* The field has been called already in this frame, so it gets an Enter in the next. */
    ui->queue_start = (ui->queue_start + MOST_INPUTS - 1) % MOST_INPUTS;
    ui->queue_count = MQ_MIN(ui->queue_count + 1, MOST_INPUTS);
    ui->queue[ui->queue_start] = (Input){.event = {.type = MQ_ON_KEY_DOWN, .key = MQ_SCAN_ENTER}};
}

bool mq_ui_keyboard_shortcut(mq_ui *ui, mq_pad_button button)
{
    if (button == MQ_PAD_WEST)
        mq_ui_edit_erase(ui);
    else if (button == MQ_PAD_NORTH)
        mq_ui_edit_insert(ui, MQ_STR(" "));
    else if (button == MQ_PAD_LEFT_SHOULDER)
        ui->editing.shifted = !ui->editing.shifted;
    else if (button == MQ_PAD_START)
        ui->outcome.submits = ui->settling = true;
    else
        return false;
    return true;
}

static void character_keys(mq_ui *ui, mq_rect area, Keyboard keyboard)
{
    Editing *editing = &ui->editing;
    bool folded = keyboard.columns != COLUMNS;
    const struct Page *page = folded && editing->page == 0 ? &alphabet : &pages[editing->page];
    mq_str rest = mq_str_from(editing->shifted ? page->shifted : page->plain);
    for (int i = 0; rest.size; i++) {
        char label[5] = "";
        (void)mq_utf8_encode(mq_utf8_next(&rest), label);
        mq_ui_item item = {.id = "key", .index = i, .first = i == (folded ? 0 : COLUMNS)};
        if (mq_ui_button(ui, mq_ui_cell(area, keyboard.columns, keyboard.rows, keyboard.gap, i),
                         label, item)) {
            mq_ui_edit_insert(ui, mq_str_from(label));
            editing->shifted = false;
        }
    }
}

static void command_keys(mq_ui *ui, mq_rect area, Keyboard keyboard)
{
    Editing *editing = &ui->editing;
    mq_ui_stack row = mq_ui_row(area, keyboard.gap);
    double width = keyboard.columns == COLUMNS
                       ? 2 * mq_ui_cell(area, COLUMNS, 1, keyboard.gap, 0).w + keyboard.gap
                       : mq_ui_cell(area, 5, 1, keyboard.gap, 0).w;
    int next_page = (editing->page + 1) % MQ_COUNT(pages);
    if (mq_ui_button(ui, mq_ui_take(&row, width), "Shift",
                     (mq_ui_item){.selected = editing->shifted}))
        editing->shifted = !editing->shifted;
    if (mq_ui_button(ui, mq_ui_take(&row, width), pages[next_page].name,
                     (mq_ui_item){.id = "page", .name = "More letters"}))
        editing->page = next_page;
    mq_rect done = mq_ui_take_last(&row, width);
    mq_rect erase = mq_ui_take_last(&row, width);
    if (mq_ui_button(ui, row.rest, "Space", (mq_ui_item){0}))
        mq_ui_edit_insert(ui, MQ_STR(" "));
    if (mq_ui_icon_button(ui, erase, MQ_ICON_ERASE, (mq_ui_item){0}))
        mq_ui_edit_erase(ui);
    if (mq_ui_button(ui, done, "Done", (mq_ui_item){.primary = true}))
        finish(ui);
}

/* A key is never smaller than a finger, so on a phone a row of them is folded in two. */
static Keyboard keyboard_for(mq_rect safe)
{
    if (safe.w >= 720 && safe.h >= 500)
        return (Keyboard){COLUMNS, ROWS, 56, 8, 24};
    if (safe.w >= 540)
        return (Keyboard){COLUMNS, ROWS, MQ_LEAST_TARGET, 4, 8};
    return (Keyboard){NARROW_COLUMNS, NARROW_ROWS, MQ_LEAST_TARGET, 4, 8};
}

void mq_ui_draw_keyboard(mq_ui *ui)
{
    mq_ui_theme outer = ui->theme;
    ui->theme = ui->editing.theme;
    ui->theme.panel |= 0xFF;
    mq_canvas_push_layout(ui->canvas);
    mq_rect safe = mq_canvas_viewport(ui->canvas).safe;
    Keyboard keyboard = keyboard_for(safe);
    double height =
        (keyboard.rows + 2) * (keyboard.key + keyboard.gap) + keyboard.gap + 2 * keyboard.margin;
    mq_rect box = mq_ui_centered(safe, fmin(WIDTH, safe.w), height);
    box.y = safe.y + safe.h - keyboard.margin - height;
    mq_ui_begin_modal(ui, box, "on-screen keyboard");

    mq_ui_stack column =
        mq_ui_column(mq_ui_inset(box, keyboard.margin, keyboard.margin), keyboard.gap);
    mq_rect line = mq_ui_take(&column, keyboard.key);
    mq_ui_draw_well(ui, line, ui->theme.accent);
    mq_ui_draw_editing(ui, line, ui->editing.hint, true);
    (void)mq_ui_take(&column, keyboard.gap);
    mq_rect commands = mq_ui_take_last(&column, keyboard.key);
    character_keys(ui, column.rest, keyboard);
    command_keys(ui, commands, keyboard);
    if (mq_ui_pressed_outside(ui))
        ui->editing.has_keyboard = false;

    mq_ui_end_modal(ui);
    mq_canvas_pop(ui->canvas);
    ui->theme = outer;
}
