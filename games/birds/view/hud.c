/* Where the gauges, the buttons and the message bar go in each shape of window. */
#include "frame.h"

enum { GAP = 8, ROOMY = 600, BUTTON = MQ_LEAST_TARGET };

/* At 1024 x 768 the bands leave the wide sky at its own size and place. */
mq_framing birds_framing(void *self, const mq_stage *stage, mq_shape shape)
{
    bool upright = shape == MQ_SHAPE_UPRIGHT;
    mq_rect scene = birds_frame(self, stage).scene;
    return (mq_framing){.field = stage->showing == MQ_SHOWING_EDITOR ? MQ_FIELD : scene,
                        .above = upright ? 48 : 64,
                        .below = upright ? 88 : 80,
                        .icons_below = true};
}

/* From the end that the player's thumb is at. */
static mq_rect take_near(const BirdsFrame *frame, mq_ui_stack *row, double width)
{
    return (frame->stage->access.left_handed ? mq_ui_take : mq_ui_take_last)(row, width);
}

static void draw_bands(const BirdsFrame *frame)
{
    const mq_layout *layout = &frame->stage->layout;
    mq_canvas *canvas = frame->canvas;
    mq_rect window = layout->viewport.window;
    double top = layout->hud[0].y + layout->hud[0].h + GAP;
    double bottom = layout->hud[1].y - GAP;
    mq_paint navy = {.color = BIRDS_NAVY};
    mq_draw_tiled(canvas, frame->view->scallop,
                  (mq_rect){window.x, top - 1, window.w, mq_sprite_size(frame->view->scallop).y},
                  (mq_vec){0}, (mq_sprite_style){.tint = BIRDS_NAVY});
    mq_draw_box(canvas, (mq_rect){window.x, window.y, window.w, top - window.y}, 0, navy);
    mq_draw_box(canvas, (mq_rect){window.x, bottom, window.w, window.y + window.h - bottom}, 0,
                navy);
    birds_draw_gauges(frame, layout->hud[0], false);

    mq_ui_stack rows = mq_ui_column(layout->hud[1], GAP / 2.0);
    mq_ui_stack row =
        mq_ui_row(mq_ui_take_last(&rows, mq_viewport_grow(layout->viewport, 48)), GAP);
    birds_draw_message(frame, rows.rest);
    bool roomy = row.rest.w >= ROOMY;
    if (frame->arcade && !roomy) {
        birds_draw_bank_button(frame, row.rest);
        return;
    }
    birds_draw_reset_button(frame, take_near(frame, &row, roomy ? 112 : BUTTON));
    birds_draw_bank_button(frame, take_near(frame, &row,
                                            frame->arcade ? 0.6 * row.rest.w
                                            : roomy       ? 200
                                                          : 72));
    birds_draw_player(frame, row.rest);
}

/* On a tall screen the columns keep to the height of the sky. */
static mq_ui_stack column_beside(const mq_layout *layout, int side)
{
    mq_rect column = layout->hud[side];
    double foot = MQ_MIN(column.y + column.h, MQ_MAX(layout->field.y + layout->field.h, 560));
    column.h = foot - column.y;
    return mq_ui_column(column, GAP);
}

static void draw_columns(const BirdsFrame *frame)
{
    const mq_layout *layout = &frame->stage->layout;
    int near = !frame->stage->access.left_handed;
    mq_ui_stack gauges = column_beside(layout, !near);
    double height = MQ_MIN(mq_viewport_grow(layout->viewport, 64), (gauges.rest.h - 4 * GAP) / 5);
    birds_draw_gauges(frame, mq_ui_take(&gauges, 4 * height + 3 * GAP), true);
    birds_draw_player(frame, mq_ui_take(&gauges, height));

    mq_ui_stack buttons = column_beside(layout, near);
    birds_draw_bank_button(frame, mq_ui_take_last(&buttons, frame->arcade ? 1.5 * height : height));
    birds_draw_reset_button(frame, mq_ui_take(&buttons, BUTTON));
    birds_draw_message(frame, mq_ui_take_last(&buttons, MQ_MIN(buttons.rest.h, 176)));
}

void birds_draw_hud(void *self, const mq_stage *stage)
{
    BirdsFrame frame = birds_frame(self, stage);
    bool has_card = frame.birds->head.phase == MQ_READY && stage->host;
    if (has_card && birds_room_in_hud(&stage->layout).w <= 0)
        return;
    (stage->layout.beside ? draw_columns : draw_bands)(&frame);
    birds_draw_banner(&frame);
    if (birds_is_playing(&frame) ||
        (frame.birds->head.phase == MQ_CLEARED && stage->scheme == MQ_SCHEME_MOUSE)) {
        mq_canvas_push_field(stage->canvas, stage->layout.projection, true);
        birds_draw_net(&frame);
        mq_canvas_pop(stage->canvas);
    }
}
