/* Reading the description of an atlas: TexturePacker's "JSON (Hash)", "JSON (Array)" or "Phaser 3",
 * or what Aseprite exports. */
#ifndef MARQUEE_PRESENT_ATLAS_H
#define MARQUEE_PRESENT_ATLAS_H

#include "marquee/content/load.h"
#include "marquee/platform/platform.h"

#define MQ_MAX_ATLAS_BYTES ((size_t)4 << 20)

/* In pixels. */
typedef struct mq_atlas_frame {
    const char *name; /* without its extension, or its folders unless they tell it from another */
    mq_pixel_rect region; /* of the atlas */
    bool rotated;         /* the region holds the picture turned a quarter clockwise */
    mq_pixel_rect kept;   /* the part of the upright picture that was not trimmed away */
    int width, height;    /* of the whole picture */
} mq_atlas_frame;

typedef struct mq_atlas {
    const char *image; /* the name of a file beside the description */
    double scale;      /* pixels to a unit */
    MQ_LIST(mq_atlas_frame) frames;
    struct mq_atlas *next; /* the next sheet of a multipack, or NULL */
} mq_atlas;

/* False, with the first error added, if the file is bad. */
bool mq_atlas_read(mq_arena *arena, mq_file file, mq_atlas *atlas, mq_errors *errors);

#endif
