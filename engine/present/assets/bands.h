/* The baker writes ordinary PNGs that can also be decoded a band of rows at a time, so a game need
 * only decode the sprites that it shows, through a buffer that stays in the processor's cache.
 *
 * The first IDAT chunk holds the zlib header alone, and the last the stream's end. Each between
 * them is one band: its deflate blocks refer to nothing before them, nor its first row to the row
 * above. Pixels are RGBA, filtered from the left or from above, or unfiltered indices into a
 * palette. */
#ifndef MARQUEE_PRESENT_BANDS_H
#define MARQUEE_PRESENT_BANDS_H

#include "marquee/present/image.h"

#define MQ_BAND_ROWS 32

typedef enum mq_png_filter { MQ_FILTER_NONE, MQ_FILTER_LEFT, MQ_FILTER_ABOVE } mq_png_filter;

/* The band with that index, from 0. False if the file is not as described above. */
bool mq_band_decode(mq_arena *arena, mq_file png, int index, mq_image *band, mq_errors *errors);

#endif
