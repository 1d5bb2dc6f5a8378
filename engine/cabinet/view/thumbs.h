/* Packing the touch controls under the two thumbs. */
#ifndef MARQUEE_CABINET_THUMBS_H
#define MARQUEE_CABINET_THUMBS_H

#include "marquee/cabinet/layout.h"

/* 0 for the left of the window, and 1 for the right. */
static inline int mq_thumb_side(const mq_touch_control *control, bool left_handed)
{
    return control->off_hand == left_handed;
}

/* Fills in the spots of the controls of one side, from the outer lower corner of `room`. Returns
 * the top of the highest, which is above `room` if they cannot be made to fit. */
double mq_pack_thumb(mq_touch_spot *spots, mq_fittings fittings, int side, mq_rect room);
/* The share of a band's width that the left thumb should have. */
double mq_left_thumb_share(mq_fittings fittings);

#endif
