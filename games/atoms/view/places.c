/* Where the field and the instruments go in a window. Atoms use the whole field, so no instrument
 * lies on it. */
#include "frame.h"

enum {
    ABOVE = 44,
    BELOW = 64,
    THUMBS = 124,
    TALL_PHONE = 700, /* in a lower window the thumbs lie on the field, or it would be tiny */
    WIDE_BAND = 560,
    GAP = 6,
    PADDING = 8,
};

mq_framing atoms_framing(void *self, const mq_stage *stage, mq_shape shape)
{
    (void)self;
    bool upright = shape == MQ_SHAPE_UPRIGHT;
    bool thumbs = upright && stage->scheme == MQ_SCHEME_TOUCH &&
                  mq_canvas_viewport(stage->canvas).safe.h >= TALL_PHONE;
    return (mq_framing){
        .turned = upright, .above = ABOVE, .below = BELOW, .thumbs = thumbs ? THUMBS : 0};
}

static bool can_finish(const AtomsFrame *frame)
{
    return frame->stage->showing == MQ_SHOWING_PLAY &&
           (frame->lab.reactor || atoms_goal_in_reach(frame->game, &frame->lab));
}

static void place_in_bands(const AtomsFrame *frame, AtomsPlaces *places)
{
    const mq_layout *layout = &frame->stage->layout;
    mq_rect top = mq_ui_inset(layout->hud[0], PADDING, 2);
    mq_ui_stack bottom = mq_ui_row(layout->hud[1], GAP);
    bool wide = top.w >= mq_viewport_grow(layout->viewport, WIDE_BAND);
    if (wide) {
        mq_ui_stack row = mq_ui_row(mq_ui_inset(top, 4, 4), 24);
        places->title = mq_ui_take(&row, top.w * 0.3);
        places->energy = mq_ui_take(&row, top.w * 0.24);
        places->clock = mq_ui_take(&row, top.w * 0.14);
        places->tally = row.rest;
    } else {
        mq_ui_stack upper = mq_ui_row(mq_ui_cell(top, 1, 2, 0, 0), GAP);
        mq_ui_stack lower = mq_ui_row(mq_ui_cell(top, 1, 2, 0, 1), 2 * GAP);
        places->clock = mq_ui_take_last(&upper, upper.rest.h * 3.2);
        places->title = upper.rest;
        places->tally = mq_ui_take_last(&lower, top.w * 0.42);
        places->energy = lower.rest;
    }
    if (can_finish(frame))
        places->finish = mq_ui_take_last(&bottom, wide ? 120 : MQ_LEAST_TARGET + 4);
    places->combo = bottom.rest;
    if (frame->lab.arcade || frame->lab.reactor)
        return;
    places->combo = mq_ui_cell(bottom.rest, 1 + wide, 2 - wide, wide ? GAP : 2, 0);
    places->tubes = mq_ui_cell(bottom.rest, 1 + wide, 2 - wide, wide ? GAP : 2, 1);
}

static void place_beside(const AtomsFrame *frame, AtomsPlaces *places)
{
    const mq_layout *layout = &frame->stage->layout;
    mq_rect right = mq_ui_inset(layout->hud[1], PADDING, 4);
    double line = MQ_MIN(right.h / 4, right.w / 5);
    mq_ui_stack status = mq_ui_column(right, 0);
    places->title = mq_ui_take(&status, line);
    places->clock = mq_ui_take(&status, line);
    places->tally = mq_ui_take(&status, line);
    places->energy = mq_ui_take(&status, line);

    mq_rect left = layout->hud[0];
    mq_ui_stack work = mq_ui_column(left, GAP);
    double card = MQ_MAX(left.w * 0.4, 72);
    if (can_finish(frame))
        places->finish = mq_ui_take(&work, MQ_LEAST_TARGET);
    if (frame->lab.arcade || frame->lab.reactor) {
        places->combo = mq_ui_take(&work, MQ_MIN(work.rest.h, ATOMS_BOARD * card));
        return;
    }
    places->combo = mq_ui_take(&work, MQ_MIN(work.rest.h * 0.36, card));
    places->tubes = mq_ui_take(&work, MQ_MIN(work.rest.h, 2 * card));
}

AtomsPlaces atoms_places(const AtomsFrame *frame)
{
    AtomsPlaces places = {0};
    (frame->stage->layout.beside ? place_beside : place_in_bands)(frame, &places);
    return places;
}
