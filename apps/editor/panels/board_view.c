#include "panels/board_view.h"

#include "document/handles.h"

#define MARGIN_SHARE 0.025 /* of the board's shorter side, round the field when it fits */
#define WIDEST_MARGIN 16
#define LEAST_ZOOM 0.5
#define MOST_ZOOM 8.0

void view_fit(BoardView *view, mq_vec field)
{
    *view = (BoardView){view->area, field, 1, mq_vec_scale(field, 0.5)};
}

double view_scale(const BoardView *view)
{
    double margin = MQ_MIN(MQ_MIN(view->area.w, view->area.h) * MARGIN_SHARE, WIDEST_MARGIN);
    double fit = MQ_MIN((view->area.w - 2 * margin) / view->field.x,
                        (view->area.h - 2 * margin) / view->field.y);
    return MQ_MAX(fit, 0.01) * view->zoom;
}

mq_vec view_to_screen(const BoardView *view, mq_vec unit)
{
    return mq_vec_add(mq_rect_centre(view->area),
                      mq_vec_scale(mq_vec_sub(unit, view->centre), view_scale(view)));
}

mq_vec view_to_field(const BoardView *view, mq_vec point)
{
    return mq_vec_add(view->centre, mq_vec_scale(mq_vec_sub(point, mq_rect_centre(view->area)),
                                                 1 / view_scale(view)));
}

static mq_vec on_field(const BoardView *view, mq_vec at)
{
    return (mq_vec){MQ_CLAMP(at.x, 0, view->field.x), MQ_CLAMP(at.y, 0, view->field.y)};
}

mq_vec view_target(const BoardView *view, mq_vec point, double grid)
{
    return on_field(view, snap_point(view_to_field(view, point), grid));
}

void view_pin(BoardView *view, mq_vec unit, mq_vec point)
{
    view->centre =
        on_field(view, mq_vec_add(view->centre, mq_vec_sub(unit, view_to_field(view, point))));
}

void view_zoom(BoardView *view, double factor, mq_vec about)
{
    mq_vec unit = view_to_field(view, about);
    view->zoom = MQ_CLAMP(view->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    view_pin(view, unit, about);
}

mq_rect box_between(mq_vec a, mq_vec b)
{
    return (mq_rect){MQ_MIN(a.x, b.x), MQ_MIN(a.y, b.y), mq_abs(a.x - b.x), mq_abs(a.y - b.y)};
}
