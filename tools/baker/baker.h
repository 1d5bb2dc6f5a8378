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

enum { PALETTE_SIZE = 256 };

typedef struct Palette {
    uint32_t colors[PALETTE_SIZE];
    int count;
    uint8_t *indices; /* one for each pixel */
} Palette;

/* False if the picture has too many colours to look the same with a palette. */
bool choose_palette(mq_arena *arena, mq_image image, Palette *palette);

/* A PNG file that is much smaller than mq_image_encode's, and quicker to decode. It has a palette
 * if one will do. Otherwise each channel is within one level of 255, as it shows on the screen. */
mq_str compress_png(mq_arena *arena, mq_image image);

#endif
