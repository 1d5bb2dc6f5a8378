#include "panels/menu_bar.h"

#include "panels/style.h"

enum { TAB_WIDTH = 56, WIDE_TAB = 84, MENU_WIDTH = 296, MOUSE_ROW = 30, GROUP_GAP = 9, MARGIN = 6 };

static const char *const menu_names[MENU_COUNT] = {NULL, "File", "Edit", "Arrange", "View", "Test"};

double bar_height(const Frame *frame)
{
    return row_height(frame) + (frame->is_compact ? GAP : 2 * GAP);
}

static mq_rect tab_of(const Frame *frame, Menu menu)
{
    double before = (menu - 1) * TAB_WIDTH + (menu > MENU_ARRANGE ? WIDE_TAB - TAB_WIDTH : 0);
    return (mq_rect){frame->window.x + GAP + before, frame->window.y + GAP,
                     menu == MENU_ARRANGE ? WIDE_TAB : TAB_WIDTH, row_height(frame)};
}

void action_button(Frame *frame, mq_rect box, const char *name, mq_ui_item item)
{
    const Action *action = action_named(name);
    item.id = item.name = name;
    item.pointer_only = true;
    item.disabled = !action_is_enabled(frame, action);
    item.tip = mq_format(frame->arena, "%s (%s)", name, action->shortcut.label);
    bool is_wide = box.w > box.h;
    item.quiet = !is_wide;
    if (is_wide ? mq_ui_button(frame->ui, box, name, item)
                : mq_ui_icon_button(frame->ui, box, item.icon, item))
        run_action(frame, action);
}

static void file_title(const Frame *frame, mq_rect area)
{
    const Document *document = frame->document;
    const char *title =
        mq_format(frame->arena, "%s%s%s%s", frame->campaign->folder ? frame->campaign->title : "",
                  frame->campaign->folder ? " / " : "", document->file.name,
                  document_is_unsaved(document) ? " •" : "");
    mq_text_style style = heading_style(TEXT_COLOR);
    double width = MQ_MIN(mq_text_measure(frame->canvas, style, mq_str_from(title)).x + 40, area.w);
    if (width < 96)
        return;
    mq_ui_stack row = mq_ui_row(mq_ui_centered(area, width, area.h), GAP);
    mq_draw_sprite(frame->canvas, game_icon(frame, document->data->game),
                   mq_rect_centre(mq_ui_take(&row, 28)), (mq_sprite_style){.size = {28, 28}});
    mq_draw_label(frame->canvas, row.rest, style, title);
}

static void tools(Frame *frame, mq_ui_stack row)
{
    double side = row.rest.h;
    bool is_compact = frame->is_compact;
    action_button(frame, mq_ui_take(&row, side), "Undo", (mq_ui_item){.icon = MQ_ICON_UNDO});
    action_button(frame, mq_ui_take(&row, side), "Redo", (mq_ui_item){.icon = MQ_ICON_REDO});
    if (!is_compact)
        action_button(frame, mq_ui_take(&row, side), "Snap to the grid",
                      (mq_ui_item){.icon = MQ_ICON_GRID, .selected = frame->tools->snaps});
    row.gap = is_compact ? 4 : GAP;
    action_button(frame, mq_ui_take_last(&row, is_compact ? 72 : 96), "Play",
                  (mq_ui_item){.primary = true, .icon = is_compact ? MQ_ICON_NONE : MQ_ICON_PLAY});
    if (!is_compact)
        action_button(frame, mq_ui_take_last(&row, 140), "Can it be won?", (mq_ui_item){0});
    action_button(frame, mq_ui_take_last(&row, 76), "Share", (mq_ui_item){0});
    if (row.rest.w >= 68)
        action_button(frame, mq_ui_take_last(&row, 68), "Save", (mq_ui_item){0});
    file_title(frame, row.rest);
}

void menu_bar(OpenMenu *open, Frame *frame, mq_rect area)
{
    fill(frame, area, PANEL_COLOR);
    fill(frame, (mq_rect){area.x, area.y + area.h - 1, area.w, 1}, RULE_COLOR);
    double margin = (area.h - row_height(frame)) / 2;
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, margin, margin), 4);
    mq_ui_item item = {.quiet = true, .pointer_only = true};
    if (frame->is_compact) {
        mq_rect box = mq_ui_take(&row, row.rest.h);
        item.id = item.name = "Menu";
        if (mq_ui_icon_button(frame->ui, box, MQ_ICON_MENU, item))
            *open = (OpenMenu){MENU_FILE, box};
    } else {
        for (Menu menu = MENU_FILE; menu < MENU_COUNT; menu++) {
            item.selected = open->menu == menu && open->anchor.w > 0;
            if (mq_ui_button(frame->ui, tab_of(frame, menu), menu_names[menu], item))
                *open = (OpenMenu){menu, tab_of(frame, menu)};
        }
        (void)mq_ui_take(&row, tab_of(frame, MENU_COUNT).x - row.rest.x + GAP);
    }
    if (frame->document->data)
        tools(frame, row);
}

static const char *label_of(const Frame *frame, const Action *action)
{
    const Draft *draft = &frame->document->draft;
    const char *step = action->command.kind == DO_UNDO   ? draft_undo_name(draft)
                       : action->command.kind == DO_REDO ? draft_redo_name(draft)
                                                         : NULL;
    return step ? mq_format(frame->arena, "%s: %s", action->name, step) : action->name;
}

static void separator(const Frame *frame, mq_ui_stack *column)
{
    fill(frame, mq_ui_inset(mq_ui_take(column, GROUP_GAP), GAP, (GROUP_GAP - 1) / 2.0), RULE_COLOR);
}

static double menu_row(const Frame *frame)
{
    return frame->is_touch ? row_height(frame) : MOUSE_ROW;
}

static int recent_count(const Frame *frame, Menu menu)
{
    return menu == MENU_FILE ? frame->recent->paths.count : 0;
}

static double rows_height(const Frame *frame, Menu menu)
{
    int recent = recent_count(frame, menu);
    double height = recent ? GROUP_GAP + recent * menu_row(frame) : 0;
    MQ_EACH (const Action, action, all_actions())
        if (action->menu == menu && action_is_offered(frame, action))
            height += menu_row(frame) + (action->flags & STARTS_GROUP ? GROUP_GAP : 0);
    return height;
}

/* True if one was chosen. */
static bool rows(Frame *frame, Menu menu, mq_ui_stack column)
{
    size_t before = frame->commands.size;
    MQ_EACH (const Action, action, all_actions()) {
        if (action->menu != menu || !action_is_offered(frame, action))
            continue;
        if (action->flags & STARTS_GROUP)
            separator(frame, &column);
        mq_ui_item item = {.id = action->name,
                           .quiet = true,
                           .left = true,
                           .detail = frame->is_touch ? NULL : action->shortcut.label,
                           .disabled = !action_is_enabled(frame, action)};
        if (mq_ui_button(frame->ui, mq_ui_take(&column, menu_row(frame)), label_of(frame, action),
                         item))
            run_action(frame, action);
    }
    for (int i = 0; i < recent_count(frame, menu); i++) {
        const char *path = mq_str_copy(frame->arena, mq_str_from(frame->recent->paths.items[i]));
        mq_ui_item item = {
            .id = "recent", .index = i, .quiet = true, .left = true, .tip = path, .elides = true};
        if (i == 0)
            separator(frame, &column);
        if (mq_ui_button(frame->ui, mq_ui_take(&column, menu_row(frame)),
                         mq_path_name(mq_str_from(path)).data, item))
            emit(frame, (Command){DO_OPEN, .text = path});
    }
    return frame->commands.size > before;
}

/* While one menu is open, pointing at another's name opens that. */
static void follow_tabs(OpenMenu *open, const Frame *frame)
{
    for (Menu menu = MENU_FILE; menu < MENU_COUNT && open->anchor.w > 0; menu++) {
        mq_ui_state state = mq_ui_area(frame->ui, tab_of(frame, menu), menu_names[menu], 0,
                                       (mq_ui_item){.pointer_only = true});
        if (state.clicked && menu == open->menu)
            *open = (OpenMenu){0};
        else if (state.hovered || state.clicked)
            *open = (OpenMenu){menu, tab_of(frame, menu)};
    }
}

/* On a phone the menus' names are in the popup, since the bar has no room for them. */
static void inner_tabs(OpenMenu *open, const Frame *frame, mq_rect area)
{
    double unit = area.w / (tab_of(frame, MENU_COUNT).x - tab_of(frame, MENU_FILE).x);
    mq_ui_stack row = mq_ui_row(area, 0);
    for (Menu menu = MENU_FILE; menu < MENU_COUNT; menu++)
        if (mq_ui_button(frame->ui, mq_ui_take(&row, tab_of(frame, menu).w * unit),
                         menu_names[menu],
                         (mq_ui_item){.quiet = true, .selected = menu == open->menu}))
            open->menu = menu;
}

void menu_popup(OpenMenu *open, Frame *frame)
{
    Menu menu = open->menu;
    double height = rows_height(frame, menu),
           tabs = frame->is_compact ? row_height(frame) + MARGIN : 0;
    double room = frame->window.h - bar_height(frame) - 2 * GAP;
    mq_vec size = {frame->is_compact ? MENU_WIDTH + 64 : MENU_WIDTH,
                   MQ_MIN(height + tabs + 2 * MARGIN, room)};
    mq_ui_stack column = mq_ui_column(
        mq_ui_inset(begin_popup(frame, "menu", open->anchor, size), MARGIN, MARGIN), MARGIN);
    if (frame->is_compact)
        inner_tabs(open, frame, mq_ui_take(&column, row_height(frame)));
    bool scrolls = height > column.rest.h + 1;
    if (scrolls)
        column.rest = mq_ui_begin_scroll(frame->ui, column.rest, menu_names[menu], height);
    bool is_chosen = rows(frame, menu, mq_ui_column(column.rest, 0));
    if (scrolls)
        mq_ui_end_scroll(frame->ui);
    if (!frame->is_compact)
        follow_tabs(open, frame);
    if (is_chosen || mq_ui_back(frame->ui) || mq_ui_pressed_outside(frame->ui))
        *open = (OpenMenu){0};
    frame->is_busy |= open->menu != menu;
}
