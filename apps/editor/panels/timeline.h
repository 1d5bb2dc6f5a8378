/* The timeline: the level at any second, and a lane of markers for each section that has times. */
#ifndef EDITOR_TIMELINE_H
#define EDITOR_TIMELINE_H

#include "panels/frame.h"

/* A zeroed one is ready. */
typedef struct Timeline {
    bool is_dragging;          /* the selection's markers, */
    double drag_from, drag_to; /* between these seconds */
    double drag_time;          /* the pressed one's own, before that */
} Timeline;

double timeline_height(const Frame *frame);
void timeline_panel(Timeline *timeline, Frame *frame, mq_rect area);

#endif
