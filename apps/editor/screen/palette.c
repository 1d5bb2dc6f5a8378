/* Everything that can be placed: each kind of each section of the game's level schema. */
#include "screen/screen.h"

#include "marquee/base/names.h"

#include <string.h>

enum { TILE_HEIGHT = 38, HEADING_HEIGHT = 34, PICTURE_SIZE = 32 };

static const char *const no_kinds[] = {"", NULL};

/* NULL for a section that is not for placing. */
static const char *const *kinds_of(const Editor *editor, const mq_section *section)
{
    const mq_key *key = mq_key_with_role(section->keys, MQ_ROLE_KIND);
    const char *const *kinds = key ? kit_words(&editor->desk->kit, key) : NULL;
    return kinds ? kinds : section->item_size ? no_kinds : NULL;
}

/* A click picks the tool up or puts it down. A drag onto the field places just one. */
static void use_tile(Editor *editor, mq_ui_state state, Tool tool, bool is_chosen)
{
    Board *board = &editor->board;
    bool is_dropped = state.released && mq_rect_contains(board->area, state.pointer);
    if (state.held && state.pointer.x >= board->area.x)
        board->tool = tool;
    if (is_dropped) {
        board->tool = tool;
        board_place(editor, snap_point(board_to_field(board, state.pointer),
                                       board->snaps ? board->grid : 0));
    }
    if (state.clicked || state.released) {
        board->tool = state.clicked && !is_chosen ? tool : (Tool){0};
        board->wants_focus = editor->is_busy = true;
    }
}

static void tile(Editor *editor, mq_rect box, const mq_section *section, const char *kind)
{
    const char *name = *kind ? kind : section->name;
    mq_ui_state state =
        mq_ui_area(editor->ui, box, name, MQ_UI_TAKES_DRAGS, (mq_ui_item){.tip = section->help});
    const Tool *tool = &editor->board.tool;
    bool is_chosen = tool->section == section && strcmp(tool->kind, kind) == 0;
    use_tile(editor, state, (Tool){section, kind}, is_chosen);

    mq_rect seen = mq_canvas_visible(editor->canvas);
    if (box.y > seen.y + seen.h || box.y + box.h < seen.y)
        return;
    if (is_chosen || state.hover > 0)
        mq_draw_box(editor->canvas, box, 6,
                    (mq_paint){mq_color_fade(0x2B2348FF, is_chosen ? 1 : state.hover)});
    if (is_chosen)
        mq_draw_box(editor->canvas, box, 6, (mq_paint){ACCENT_COLOR, .stroke = 1});
    mq_ui_focus_ring(editor->ui, box, 6, state.focus);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(box, 4, 0), GAP);
    draw_kind(editor, section, kind,
              mq_ui_centered(mq_ui_take(&row, PICTURE_SIZE), PICTURE_SIZE, PICTURE_SIZE));
    mq_draw_label(editor->canvas, row.rest, text_style(TEXT_COLOR), title_of(&editor->frame, name));
}

static void heading(Editor *editor, mq_rect box, const mq_section *section)
{
    int count = 0;
    MQ_EACH (const Item, item, editor->draft.now.items)
        count += item->section == section;
    box = mq_ui_inset(box, 4, 0);
    mq_draw_label(editor->canvas, box, heading_style(DIM_COLOR),
                  title_of(&editor->frame, section->name));
    mq_text_style style = text_style(DIM_COLOR);
    style.align = MQ_ALIGN_RIGHT;
    if (count && section->item_size)
        mq_draw_label(editor->canvas, box, style, mq_format(&editor->frame, "%d", count));
}

void palette_panel(Editor *editor, mq_rect area)
{
    fill(editor, area, PANEL_COLOR);
    fill(editor, (mq_rect){area.x + area.w - 1, area.y, 1, area.h}, RULE_COLOR);
    const Kit *kit = &editor->desk->kit;
    double height = 0;
    for (const mq_section *section = kit->schema->sections; section->name; section++)
        if (kinds_of(editor, section))
            height += HEADING_HEIGHT + mq_names_count(kinds_of(editor, section)) * TILE_HEIGHT;

    mq_ui_stack column = mq_ui_column(
        mq_ui_begin_scroll(editor->ui, mq_ui_inset(area, 2, 0), kit->game->rules->id, height), 0);
    for (const mq_section *section = kit->schema->sections; section->name; section++) {
        const char *const *kinds = kinds_of(editor, section);
        if (kinds)
            heading(editor, mq_ui_take(&column, HEADING_HEIGHT), section);
        for (; kinds && *kinds; kinds++)
            tile(editor, mq_ui_take(&column, TILE_HEIGHT), section, *kinds);
    }
    mq_ui_end_scroll(editor->ui);
}
