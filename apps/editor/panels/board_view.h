/* Which part of the field the board shows: between the field's units and the window's points. */
#ifndef EDITOR_BOARD_VIEW_H
#define EDITOR_BOARD_VIEW_H

#include "marquee/sim/vec.h"

typedef struct BoardView {
    mq_rect area;
    mq_vec field;  /* its size */
    double zoom;   /* 1 fits the field */
    mq_vec centre; /* the place on the field that is in the middle */
} BoardView;

/* Shows the whole of a field of that size. */
void view_fit(BoardView *view, mq_vec field);
/* Points to a unit. */
double view_scale(const BoardView *view);
mq_vec view_to_screen(const BoardView *view, mq_vec unit);
mq_vec view_to_field(const BoardView *view, mq_vec point);
/* The place on the field that is nearest to a point, on the grid unless that is 0. */
mq_vec view_target(const BoardView *view, mq_vec point, double grid);
/* Pans so that a place on the field is under a point of the window. */
void view_pin(BoardView *view, mq_vec unit, mq_vec point);
void view_zoom(BoardView *view, double factor, mq_vec about);

mq_rect box_between(mq_vec a, mq_vec b);

#endif
