/* The bar along the top, and its menus. */
#include "screen/screen.h"

#include <string.h>

enum { TAB_WIDTH = 56, MENU_WIDTH = 296, MENU_ROW = 30, GROUP_GAP = 9, POPUP_MARGIN = 6 };

static const char *const menu_names[MENU_COUNT] = {NULL, "File", "Edit", "View", "Test"};

static mq_rect tab_of(Menu menu)
{
    return (mq_rect){GAP + (menu - 1) * TAB_WIDTH, GAP, TAB_WIDTH, BAR_HEIGHT - 2 * GAP};
}

static void tool_button(Editor *editor, mq_rect box, const char *name, mq_ui_item item)
{
    const Command *command = command_named(name);
    item.id = name;
    item.pointer_only = true;
    item.disabled = !command_is_enabled(editor, command);
    item.tip = mq_format(&editor->frame, "%s (%s)", name, command->shortcut.label);
    bool is_wide = box.w > box.h;
    item.quiet = !is_wide;
    if (is_wide ? mq_ui_button(editor->ui, box, name, item)
                : mq_ui_icon_button(editor->ui, box, item.icon, item))
        run_command(editor, command);
}

static void file_title(Editor *editor, mq_rect area)
{
    const mq_game *game = editor->desk->kit.game;
    const char *title =
        mq_format(&editor->frame, "%s%s", editor->file.name, has_unsaved_work(editor) ? " •" : "");
    mq_text_style style = heading_style(TEXT_COLOR);
    double width =
        MQ_MIN(mq_text_measure(editor->canvas, style, mq_str_from(title)).x + 40, area.w);
    mq_ui_stack row = mq_ui_row(mq_ui_centered(area, width, area.h), GAP);
    mq_draw_sprite(editor->canvas,
                   mq_assets_sprite(mq_library_assets(editor->library, game->rules->id), "icon"),
                   mq_rect_centre(mq_ui_take(&row, 28)), (mq_sprite_style){.size = {28, 28}});
    mq_draw_label(editor->canvas, row.rest, style, title);
}

void menu_bar(Editor *editor, mq_rect area)
{
    fill(editor, area, PANEL_COLOR);
    fill(editor, (mq_rect){area.x, area.y + area.h - 1, area.w, 1}, RULE_COLOR);
    for (Menu menu = MENU_FILE; menu < MENU_COUNT; menu++) {
        mq_ui_item item = {.quiet = true,
                           .pointer_only = true,
                           .selected = editor->popup.menu == menu && editor->popup.anchor.w > 0};
        if (mq_ui_button(editor->ui, tab_of(menu), menu_names[menu], item))
            editor->popup = (Popup){menu, .anchor = tab_of(menu)};
    }
    if (!editor->desk)
        return;
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, GAP, GAP), 4);
    double side = row.rest.h;
    (void)mq_ui_take(&row, (MENU_COUNT - 1) * TAB_WIDTH + GAP);
    tool_button(editor, mq_ui_take(&row, side), "Undo", (mq_ui_item){.icon = MQ_ICON_UNDO});
    tool_button(editor, mq_ui_take(&row, side), "Redo", (mq_ui_item){.icon = MQ_ICON_REDO});
    tool_button(editor, mq_ui_take(&row, side), "Snap to the grid",
                (mq_ui_item){.icon = MQ_ICON_GRID, .selected = editor->board.snaps});
    row.gap = GAP;
    tool_button(editor, mq_ui_take_last(&row, 96), "Play",
                (mq_ui_item){.primary = true, .icon = MQ_ICON_PLAY});
    tool_button(editor, mq_ui_take_last(&row, 140), "Can it be won?", (mq_ui_item){0});
    tool_button(editor, mq_ui_take_last(&row, 68), "Save", (mq_ui_item){0});
    file_title(editor, row.rest);
}

mq_rect begin_popup(Editor *editor, const char *id, double width, double height)
{
    mq_rect anchor = editor->popup.anchor;
    mq_rect box = {anchor.x, anchor.y + anchor.h + 4, width,
                   MQ_MIN(height, editor->window.h - 2 * GAP)};
    box.x = MQ_MIN(box.x, editor->window.w - GAP - box.w);
    box.y = MQ_MIN(box.y, editor->window.h - GAP - box.h);
    mq_ui_layer(editor->ui, id);
    mq_draw_box(editor->canvas, (mq_rect){box.x, box.y + 6, box.w, box.h}, 8,
                (mq_paint){0x00000090, .blur = 20});
    mq_ui_panel(editor->ui, box);
    return box;
}

static const char *label_of(Editor *editor, const Command *command)
{
    const char *step = NULL;
    if (strcmp(command->name, "Undo") == 0)
        step = draft_undo_name(&editor->draft);
    else if (strcmp(command->name, "Redo") == 0)
        step = draft_redo_name(&editor->draft);
    return step ? mq_format(&editor->frame, "%s: %s", command->name, step) : command->name;
}

static void separator(Editor *editor, mq_ui_stack *column)
{
    fill(editor, mq_ui_inset(mq_ui_take(column, GROUP_GAP), GAP, (GROUP_GAP - 1) / 2.0),
         RULE_COLOR);
}

static void recent_rows(Editor *editor, mq_ui_stack *column, Recent recent)
{
    if (recent.paths.count)
        separator(editor, column);
    for (int i = 0; i < recent.paths.count; i++) {
        const char *path = recent.paths.items[i];
        mq_ui_item item = {"recent", i, .quiet = true, .left = true, .tip = path};
        if (mq_ui_button(editor->ui, mq_ui_take(column, MENU_ROW),
                         mq_path_name(mq_str_from(path)).data, item)) {
            editor->popup = (Popup){0};
            request_open(editor, path);
            return;
        }
    }
}

/* While one menu is open, pointing at another's name opens that. */
static void follow_tabs(Editor *editor)
{
    for (Menu menu = MENU_FILE; menu < MENU_COUNT && editor->popup.anchor.w > 0; menu++) {
        mq_ui_state state = mq_ui_area(editor->ui, tab_of(menu), menu_names[menu], 0,
                                       (mq_ui_item){.pointer_only = true});
        if (state.clicked && menu == editor->popup.menu)
            editor->popup = (Popup){0};
        else if (state.hovered || state.clicked)
            editor->popup = (Popup){menu, .anchor = tab_of(menu)};
    }
}

void menu_popup(Editor *editor)
{
    Menu menu = editor->popup.menu;
    Recent recent = menu == MENU_FILE ? editor->recent : (Recent){0};
    double height =
        2 * POPUP_MARGIN + (recent.paths.count ? GROUP_GAP + recent.paths.count * MENU_ROW : 0);
    for (const Command *command = commands; command->run; command++)
        if (command->menu == menu)
            height += MENU_ROW + (command->flags & STARTS_GROUP ? GROUP_GAP : 0);

    mq_rect box = begin_popup(editor, "menu", MENU_WIDTH, height);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, POPUP_MARGIN, POPUP_MARGIN), 0);
    for (const Command *command = commands; command->run; command++) {
        if (command->menu != menu)
            continue;
        if (command->flags & STARTS_GROUP)
            separator(editor, &column);
        mq_ui_item item = {command->name, .quiet = true, .detail = command->shortcut.label,
                           .disabled = !command_is_enabled(editor, command)};
        if (mq_ui_button(editor->ui, mq_ui_take(&column, MENU_ROW), label_of(editor, command),
                         item)) {
            editor->popup = (Popup){0};
            run_command(editor, command);
        }
    }
    recent_rows(editor, &column, recent);
    follow_tabs(editor);
    editor->is_busy |= editor->popup.menu != menu;
    if (mq_ui_back(editor->ui) || mq_ui_pressed_outside(editor->ui))
        editor->popup = (Popup){0};
}
