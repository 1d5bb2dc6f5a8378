/* The fonts' measures, in ems, and their glyphs as pixels. */
#ifndef MARQUEE_PRESENT_FONTS_H
#define MARQUEE_PRESENT_FONTS_H

#include "stamps.h"

#include "marquee/present/text.h"

typedef struct mq_fonts mq_fonts;

typedef struct mq_glyph {
    float advance;
    uint16_t index; /* within its font; 0 is the placeholder */
    uint8_t font;   /* another, for a character that the wanted font lacks */
    bool blank;
} mq_glyph;

mq_fonts *mq_fonts_create(mq_arena *arena, mq_library *library);
void mq_fonts_close(mq_fonts *fonts);

/* While a font's pack is not here, another stands in; while none is, glyphs are blank. */
mq_glyph mq_fonts_glyph(mq_fonts *fonts, mq_font font, uint32_t character);
double mq_fonts_kerning(mq_fonts *fonts, mq_glyph left, mq_glyph right);
double mq_fonts_cap_height(mq_fonts *fonts, mq_font font);

/* In pixels. */
typedef struct mq_raster {
    double em;
    double shift;   /* to the right, less than 1 */
    double outline; /* grows the glyph by this much all round */
} mq_raster;

/* The glyph around its origin on the baseline. It lasts until the next call. */
mq_coverage mq_fonts_rasterise(mq_fonts *fonts, mq_glyph glyph, mq_raster raster);

#endif
