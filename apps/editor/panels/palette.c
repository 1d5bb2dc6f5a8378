#include "panels/palette.h"

#include "document/key_text.h"
#include "panels/style.h"

#include "marquee/base/names.h"

#include <string.h>

enum { TILE_HEIGHT = 38, NARROWEST_TILE = 124, HEADING_HEIGHT = 34, PICTURE_SIZE = 32 };
enum { LONG_LIST = 16 };

static const char *const no_kinds[] = {"", NULL};

/* NULL for a section that is not for placing. */
static const char *const *kinds_of(const Frame *frame, const mq_section *section)
{
    const mq_key *key = mq_key_with_role(section->keys, MQ_ROLE_KIND);
    const char *const *kinds = key ? game_words(frame->document->data, key) : NULL;
    return kinds ? kinds : section->item_size ? no_kinds : NULL;
}

/* A click picks the tool up or puts it down. A drag onto the field places just one. */
static void use_tile(Frame *frame, const BoardView *view, mq_ui_state state, Tool tool,
                     bool is_chosen)
{
    bool is_over_board = mq_rect_contains(view->area, state.pointer);
    if (state.held && is_over_board && !is_chosen)
        emit(frame, (Command){DO_PICK_TOOL, .tool = tool});
    if (state.released && is_over_board) {
        mq_vec at = view_target(view, state.pointer, grid_of(frame, 0));
        emit(frame, (Command){DO_PLACE, .placing = placing_at(frame, tool, at)});
    }
    if (state.clicked || state.released) {
        emit(frame,
             (Command){DO_PICK_TOOL, .tool = state.clicked && !is_chosen ? tool : (Tool){0}});
        emit(frame, (Command){DO_FOCUS_BOARD});
    }
}

static void tile(Frame *frame, const BoardView *view, mq_rect box, const mq_section *section,
                 const char *kind)
{
    const char *name = *kind ? kind : section->name;
    /* Under a finger, a drag up or down scrolls the palette. */
    mq_ui_state state =
        mq_ui_area(frame->ui, box, name, frame->is_touch ? 0 : MQ_UI_TAKES_DRAGS,
                   (mq_ui_item){.tip = section->help, .name = title_of(frame->arena, name)});
    const Tool *tool = &frame->tools->tool;
    bool is_chosen = tool->section == section && strcmp(tool->kind, kind) == 0;
    use_tile(frame, view, state, (Tool){section, kind}, is_chosen);

    mq_rect seen = mq_canvas_visible(frame->canvas);
    if (box.y > seen.y + seen.h || box.y + box.h < seen.y)
        return;
    if (is_chosen || state.hover > 0)
        mq_draw_box(frame->canvas, box, 6,
                    (mq_paint){mq_color_fade(0x2B2348FF, is_chosen ? 1 : state.hover)});
    if (is_chosen)
        mq_draw_box(frame->canvas, box, 6, (mq_paint){ACCENT_COLOR, .stroke = 1});
    mq_ui_focus_ring(frame->ui, box, 6, state.focus);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(box, 4, 0), GAP);
    draw_kind(frame, section, kind,
              mq_ui_centered(mq_ui_take(&row, PICTURE_SIZE), PICTURE_SIZE, PICTURE_SIZE));
    mq_text_style style = text_style(TEXT_COLOR);
    style.fit = strchr(title_of(frame->arena, name), ' ') ? MQ_FIT_WRAP : style.fit;
    style.min_size = MQ_LEAST_TEXT;
    mq_draw_label(frame->canvas, row.rest, style, title_of(frame->arena, name));
}

static void heading(Frame *frame, mq_rect box, const mq_section *section)
{
    int count = 0;
    MQ_EACH (const Item, item, frame->document->draft.now.items)
        count += item->section == section;
    box = mq_ui_inset(box, 4, 0);
    mq_draw_label(frame->canvas, box, heading_style(DIM_COLOR),
                  title_of(frame->arena, section->name));
    mq_text_style style = text_style(DIM_COLOR);
    style.align = MQ_ALIGN_RIGHT;
    if (count && section->item_size)
        mq_draw_label(frame->canvas, box, style, mq_format(frame->arena, "%d", count));
}

void palette_panel(Frame *frame, mq_rect area, const BoardView *view)
{
    fill(frame, area, PANEL_COLOR);
    fill(frame, (mq_rect){area.x + area.w - 1, area.y, 1, area.h}, RULE_COLOR);
    const GameData *data = frame->document->data;
    int columns = MQ_MAX((int)(area.w / NARROWEST_TILE), 1);
    double row = MQ_MAX(TILE_HEIGHT, row_height(frame)), height = 0;
    for (const mq_section *section = data->schema->sections; section->name; section++) {
        const char *const *kinds = kinds_of(frame, section);
        int rows = kinds ? (mq_names_count(kinds) + columns - 1) / columns : 0;
        height += kinds ? HEADING_HEIGHT + rows * row : 0;
    }

    mq_ui_stack column = mq_ui_column(
        mq_ui_begin_scroll(frame->ui, mq_ui_inset(area, 2, 0), data->game->rules->id, height), 0);
    /* A long list, such as every isotope, comes last, where it hides nothing. */
    for (int is_long = 0; is_long <= 1; is_long++) {
        for (const mq_section *section = data->schema->sections; section->name; section++) {
            const char *const *kinds = kinds_of(frame, section);
            if (!kinds || (mq_names_count(kinds) > LONG_LIST) != is_long)
                continue;
            heading(frame, mq_ui_take(&column, HEADING_HEIGHT), section);
            mq_rect line = {0};
            for (int i = 0; kinds[i]; i++) {
                line = i % columns ? line : mq_ui_take(&column, row);
                tile(frame, view, mq_ui_cell(line, columns, 1, 0, i % columns), section, kinds[i]);
            }
        }
    }
    mq_ui_end_scroll(frame->ui);
}
