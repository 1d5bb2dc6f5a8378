#include "panels/style.h"

const mq_ui_theme editor_theme = {
    .panel = 0x1E1834FF,
    .surface = 0x2B2348FF,
    .well = BACKDROP_COLOR,
    .line = 0x41375FFF,
    .text = TEXT_COLOR,
    .dim_text = DIM_COLOR,
    .accent = ACCENT_COLOR,
    .text_size = TEXT_SIZE,
    .radius = 6,
    .outline = 1,
    .flat = true,
};

mq_text_style text_style(uint32_t color)
{
    return (mq_text_style){.size = TEXT_SIZE, .color = color};
}

mq_text_style heading_style(uint32_t color)
{
    return (mq_text_style){MQ_FONT_PLAY_BOLD, TEXT_SIZE, color};
}

void fill(const Frame *frame, mq_rect area, uint32_t color)
{
    mq_draw_box(frame->canvas, area, 0, (mq_paint){color});
}

void draw_kind(const Frame *frame, const mq_section *section, const char *kind, mq_rect box)
{
    if (frame->document->data->game->view->draw_kind) {
        mq_theatre_draw_kind(frame->theatre, section->name, kind, box);
        return;
    }
    mq_text_style style = heading_style(BACKDROP_COLOR);
    style.align = MQ_ALIGN_CENTER;
    mq_draw_disc(frame->canvas, mq_rect_centre(box), box.h * 0.4, (mq_paint){DIM_COLOR});
    mq_draw_label(frame->canvas, box, style,
                  mq_format(frame->arena, "%.1s", *kind ? kind : section->name));
}

const mq_sprite *game_icon(const Frame *frame, const mq_game *game)
{
    return mq_assets_sprite(mq_library_assets(frame->library, game->rules->id), "icon");
}

mq_rect begin_popup(const Frame *frame, const char *id, mq_rect anchor, mq_vec size)
{
    mq_rect room = mq_ui_inset(frame->window, GAP, GAP);
    mq_rect box = {anchor.x, anchor.y + anchor.h + 4, MQ_MIN(size.x, room.w),
                   MQ_MIN(size.y, room.h)};
    box.x = MQ_MIN(box.x, room.x + room.w - box.w);
    box.y = MQ_MIN(box.y, room.y + room.h - box.h);
    mq_ui_layer(frame->ui, id);
    mq_draw_box(frame->canvas, (mq_rect){box.x, box.y + 6, box.w, box.h}, 8,
                (mq_paint){.color = 0x00000090, .blur = 20});
    mq_ui_panel(frame->ui, box);
    return box;
}

mq_ui_stack begin_dialog(Frame *frame, const char *title, double width, double height)
{
    double margin = frame->is_compact ? GAP : 2 * GAP, row = row_height(frame);
    mq_rect room = mq_ui_inset(frame->window, margin, margin);
    mq_rect box = mq_ui_centered(room, MQ_MIN(width, room.w), MQ_MIN(height, room.h));
    mq_ui_begin_modal(frame->ui, box, title);
    mq_ui_stack column =
        mq_ui_column(mq_ui_inset(box, 1.5 * margin, margin), frame->is_compact ? GAP : 12);
    mq_ui_stack top = mq_ui_row(mq_ui_take(&column, row), GAP);
    mq_ui_item item = {.id = "close", .quiet = true, .pointer_only = true, .tip = "Close (Esc)"};
    if (mq_ui_icon_button(frame->ui, mq_ui_take_last(&top, row), MQ_ICON_CLOSE, item) ||
        mq_ui_back(frame->ui))
        emit(frame, (Command){DO_SHOW_DIALOG, .number = DIALOG_NONE});
    mq_text_style style = heading_style(TEXT_COLOR);
    style.size = 22;
    mq_ui_heading(frame->ui, top.rest, title, style);
    return column;
}
