/* Telling the library whose art is about to be shown. */
#ifndef MARQUEE_PRESENT_FEATURING_H
#define MARQUEE_PRESENT_FEATURING_H

#include "marquee/present/canvas.h"

/* Says that an id's sprites are about to be drawn in the current units. Text and shapes that come
 * before the first of them then share its texture, and need none of their own. */
void mq_canvas_feature(mq_canvas *canvas, mq_assets *assets);

/* Decodes a little more of an id's atlas, and then of `backdrops` (NULL, or ending in NULL), for a
 * first frame of that many pixels to a unit, without calling the platform. False when there is no
 * more. What that frame does not use is thrown away. */
bool mq_assets_decode_ahead(mq_assets *assets, const char *const *backdrops, double detail);

#endif
