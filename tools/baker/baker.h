/* The baker turns rendered SVGs into atlases, and files into packs. cmake/assets.cmake runs it. */
#ifndef MARQUEE_BAKER_H
#define MARQUEE_BAKER_H

#include "marquee/present/image.h"

typedef struct Picture {
    const char *name;
    mq_image image;
} Picture;

typedef struct Atlas {
    mq_image image;
    mq_str json; /* in TexturePacker's hash format */
} Atlas;

typedef struct AtlasRequest {
    const char *image_name;
    const char *scale; /* pixels to a unit */
    Picture *pictures;
    int count;
} AtlasRequest;

/* Trims the pictures and packs them. One picture alone fills its atlas, with no padding. */
bool bake_atlas(mq_arena *arena, AtlasRequest request, Atlas *atlas, mq_errors *errors);

/* A PNG file that is much smaller than mq_image_encode's, and slower to make. */
mq_str compress_png(mq_arena *arena, mq_image image);

#endif
