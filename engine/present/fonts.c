#include "fonts.h"

#include "assets/library.h"

#include <string.h>

/* stb_truetype's working memory comes from the fonts' scratch arena. */
#define STBTT_malloc(size, arena) mq_arena_alloc_raw(arena, size)
#define STBTT_free(memory, arena) ((void)(memory), (void)(arena))
#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#endif
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_truetype.h>

enum { SYSTEM_FONT = MQ_FONT_COUNT, SYSTEM_GLYPHS = 1024, SYSTEM_PROBES = 16 };
enum { CACHED_GLYPHS = 512, CACHED_PAIRS = 1024, SCRATCH_BYTES = 2 << 20 };

/* The placeholder, in ems. */
#define BOX_ADVANCE 0.66
#define BOX_MARGIN 0.08
#define BOX_HEIGHT 0.7
#define BOX_LINE 0.07
#define WIDEST_GLYPH 4

static const char *const pack_ids[MQ_FONT_COUNT] = {"font-play", "font-play-bold", "font-comfortaa",
                                                    "font-comfortaa-bold", "font-serif-bold"};

/* Asked in turn for a character that a font lacks. Only Comfortaa has arrows. */
static const mq_font stand_ins[] = {MQ_FONT_PLAY, MQ_FONT_COMFORTAA_BOLD};

typedef struct Face {
    mq_assets *assets;
    bool loaded;
    stbtt_fontinfo info;
    float em_per_unit;
    double cap_height;
    struct {
        uint32_t character; /* plus one, so that zero is an empty slot */
        mq_glyph glyph;
    } glyphs[CACHED_GLYPHS];
    struct {
        uint32_t pair;
        float kerning;
    } pairs[CACHED_PAIRS];
} Face;

struct mq_fonts {
    Face faces[MQ_FONT_COUNT];
    mq_arena scratch;
    const mq_platform *platform;
    /* A glyph's index is its slot plus one. It keeps that, since its stamps are known by it. */
    struct {
        uint32_t character;
        float advance;
    } system[SYSTEM_GLYPHS];
};

mq_fonts *mq_fonts_create(mq_arena *arena, mq_library *library)
{
    mq_fonts *fonts = MQ_NEW(arena, mq_fonts);
    for (int i = 0; i < MQ_FONT_COUNT; i++)
        fonts->faces[i].assets = mq_library_assets(library, pack_ids[i]);
    fonts->platform = library->options.platform;
    mq_arena_reserve(&fonts->scratch, SCRATCH_BYTES);
    return fonts;
}

void mq_fonts_close(mq_fonts *fonts)
{
    mq_arena_free(&fonts->scratch);
}

/* Straight from the pack and never from the overlay, since stb_truetype trusts its input. */
static bool load(mq_fonts *fonts, Face *face)
{
    if (face->loaded || !mq_assets_ready(face->assets))
        return face->loaded;
    const mq_file *file = mq_pack_find(face->assets->pack, "font");
    face->info.userdata = &fonts->scratch;
    if (!file || !stbtt_InitFont(&face->info, (const unsigned char *)file->bytes.data, 0))
        return false;
    face->em_per_unit = stbtt_ScaleForMappingEmToPixels(&face->info, 1);
    int top = 0;
    stbtt_GetCodepointBox(&face->info, 'H', NULL, NULL, NULL, &top);
    face->cap_height = (float)top * face->em_per_unit;
    face->loaded = true;
    return true;
}

static bool is_invisible(uint32_t character)
{
    return character < ' ' || character == 0x7F || character == 0xAD || character == 0xFEFF ||
           (character >= 0x200B && character <= 0x200F) ||
           (character >= 0xFE00 && character <= 0xFE0F);
}

static mq_glyph glyph_in(Face *face, mq_font font, uint32_t character)
{
    uint32_t slot = character % CACHED_GLYPHS;
    if (face->glyphs[slot].character != character + 1) {
        int index = stbtt_FindGlyphIndex(&face->info, (int)character);
        int advance = 0;
        stbtt_GetGlyphHMetrics(&face->info, index, &advance, NULL);
        face->glyphs[slot].character = character + 1;
        face->glyphs[slot].glyph =
            index ? (mq_glyph){(float)advance * face->em_per_unit, (uint16_t)index, (uint8_t)font,
                               stbtt_IsGlyphEmpty(&face->info, index) != 0}
                  : (mq_glyph){(float)BOX_ADVANCE};
    }
    return face->glyphs[slot].glyph;
}

static mq_glyph glyph_of_system(mq_fonts *fonts, uint32_t character)
{
    const mq_platform *platform = fonts->platform;
    for (uint32_t probe = 0; platform->measure_glyph && probe < SYSTEM_PROBES; probe++) {
        uint32_t slot = (character + probe) % SYSTEM_GLYPHS;
        if (!fonts->system[slot].character) {
            fonts->system[slot].character = character;
            fonts->system[slot].advance =
                (float)fmin(platform->measure_glyph(platform->self, character), WIDEST_GLYPH);
        }
        if (fonts->system[slot].character == character && fonts->system[slot].advance > 0)
            return (mq_glyph){fonts->system[slot].advance, (uint16_t)(slot + 1), SYSTEM_FONT};
        if (fonts->system[slot].character == character)
            break;
    }
    return (mq_glyph){(float)BOX_ADVANCE};
}

mq_glyph mq_fonts_glyph(mq_fonts *fonts, mq_font font, uint32_t character)
{
    character = character == '\t' ? ' ' : character;
    if (is_invisible(character))
        return (mq_glyph){.blank = true};
    Face *face = &fonts->faces[font];
    mq_glyph glyph =
        load(fonts, face) ? glyph_in(face, font, character) : (mq_glyph){.blank = true};
    for (int i = 0; !glyph.index && i < MQ_COUNT(stand_ins); i++) {
        face = &fonts->faces[stand_ins[i]];
        if (load(fonts, face))
            glyph = glyph_in(face, stand_ins[i], character);
    }
    return glyph.index || glyph.blank ? glyph : glyph_of_system(fonts, character);
}

double mq_fonts_kerning(mq_fonts *fonts, mq_glyph left, mq_glyph right)
{
    if (left.font != right.font || !left.index || !right.index || left.font == SYSTEM_FONT)
        return 0;
    Face *face = &fonts->faces[left.font];
    uint32_t pair = (uint32_t)left.index << 16 | right.index;
    uint32_t slot = (left.index * 97U + right.index) % CACHED_PAIRS;
    if (face->pairs[slot].pair != pair) {
        face->pairs[slot].pair = pair;
        face->pairs[slot].kerning =
            (float)stbtt_GetGlyphKernAdvance(&face->info, left.index, right.index) *
            face->em_per_unit;
    }
    return face->pairs[slot].kerning;
}

double mq_fonts_cap_height(mq_fonts *fonts, mq_font font)
{
    return load(fonts, &fonts->faces[font]) ? fonts->faces[font].cap_height : BOX_HEIGHT;
}

static mq_coverage clear_coverage(mq_fonts *fonts, mq_pixel_rect box)
{
    return (mq_coverage){mq_arena_alloc(&fonts->scratch, (size_t)box.w * (size_t)box.h), box};
}

static mq_coverage placeholder(mq_fonts *fonts, double em)
{
    int line = MQ_MAX(mq_round(em * BOX_LINE), 1);
    int width = MQ_MAX(mq_round(em * (BOX_ADVANCE - 2 * BOX_MARGIN)), 1);
    int height = MQ_MAX(mq_round(em * BOX_HEIGHT), 1);
    mq_coverage box =
        clear_coverage(fonts, (mq_pixel_rect){mq_round(em * BOX_MARGIN), -height, width, height});
    memset(box.alpha, UINT8_MAX, (size_t)width * (size_t)height);
    for (int y = line; y < height - line && width > 2 * line; y++)
        memset(box.alpha + y * width + line, 0, (size_t)(width - 2 * line));
    return box;
}

static mq_coverage letter(mq_fonts *fonts, mq_glyph glyph, mq_raster raster)
{
    const Face *face = &fonts->faces[glyph.font];
    float scale = face->em_per_unit * (float)raster.em;
    float shift = (float)raster.shift;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&face->info, glyph.index, scale, scale, shift, 0, &left, &top,
                                    &right, &bottom);
    mq_coverage ink = clear_coverage(fonts, (mq_pixel_rect){left, top, right - left, bottom - top});
    stbtt_MakeGlyphBitmapSubpixel(&face->info, ink.alpha, ink.box.w, ink.box.h, ink.box.w, scale,
                                  scale, shift, 0, glyph.index);
    return ink;
}

/* The smallest part that has all of the ink. */
static mq_coverage trimmed(mq_fonts *fonts, mq_coverage ink)
{
    int left = ink.box.w, top = ink.box.h, right = 0, bottom = 0;
    for (int i = 0; i < ink.box.w * ink.box.h; i++) {
        if (!ink.alpha[i])
            continue;
        left = MQ_MIN(left, i % ink.box.w);
        right = MQ_MAX(right, i % ink.box.w + 1);
        top = MQ_MIN(top, i / ink.box.w);
        bottom = i / ink.box.w + 1;
    }
    mq_coverage part =
        clear_coverage(fonts, (mq_pixel_rect){ink.box.x + left, ink.box.y + top,
                                              MQ_MAX(right - left, 0), MQ_MAX(bottom - top, 0)});
    for (int y = 0; y < part.box.h; y++)
        memcpy(part.alpha + y * part.box.w, ink.alpha + (top + y) * ink.box.w + left,
               (size_t)part.box.w);
    return part;
}

static mq_coverage letter_of_system(mq_fonts *fonts, mq_glyph glyph, double em)
{
    mq_coverage ink = clear_coverage(fonts, (mq_pixel_rect){-mq_round(em / 4), -mq_round(em * 1.25),
                                                            mq_round(em * (glyph.advance + 0.5)),
                                                            mq_round(em * 1.75)});
    fonts->platform->draw_glyph(fonts->platform->self, fonts->system[glyph.index - 1].character, em,
                                ink.box, ink.alpha);
    return trimmed(fonts, ink);
}

static int alpha_at(mq_coverage ink, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < ink.box.w && y < ink.box.h;
    return inside ? ink.alpha[y * ink.box.w + x] : 0;
}

/* Puts a disc on each pixel of the glyph. One that is partly covered gets a smaller disc, which
 * keeps the outline as smooth as the letter. The side towards a neighbour with as much ink is left
 * to that neighbour. */
static mq_coverage outlined(mq_fonts *fonts, mq_coverage ink, double radius)
{
    int reach = (int)ceil(radius);
    int side = 2 * reach + 1;
    int *disc = MQ_NEW_ARRAY(&fonts->scratch, int, side *side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            disc[y * side + x] =
                (int)((radius - mq_vec_length((mq_vec){x - reach, y - reach})) * UINT8_MAX);
    }

    mq_pixel_rect box = ink.box;
    mq_coverage grown = clear_coverage(
        fonts, (mq_pixel_rect){box.x - reach, box.y - reach, box.w + 2 * reach, box.h + 2 * reach});
    for (int y = 0; y < box.h; y++) {
        for (int x = 0; x < box.w; x++) {
            int alpha = ink.alpha[y * box.w + x];
            if (!alpha)
                continue;
            int left = alpha_at(ink, x - 1, y) < alpha ? 0 : reach;
            int right = alpha_at(ink, x + 1, y) < alpha ? 2 * reach : reach;
            int top = alpha_at(ink, x, y - 1) < alpha ? 0 : reach;
            int bottom = alpha_at(ink, x, y + 1) < alpha ? 2 * reach : reach;
            for (int row = top; row <= bottom; row++) {
                uint8_t *out = grown.alpha + (y + row) * grown.box.w + x;
                for (int i = left; i <= right; i++) {
                    int value = MQ_MIN(disc[row * side + i] + alpha, UINT8_MAX);
                    out[i] = (uint8_t)MQ_MAX(out[i], value);
                }
            }
        }
    }
    return grown;
}

mq_coverage mq_fonts_rasterise(mq_fonts *fonts, mq_glyph glyph, mq_raster raster)
{
    mq_arena_clear(&fonts->scratch);
    mq_coverage ink = !glyph.index                ? placeholder(fonts, raster.em)
                      : glyph.font == SYSTEM_FONT ? letter_of_system(fonts, glyph, raster.em)
                                                  : letter(fonts, glyph, raster);
    return raster.outline > 0 ? outlined(fonts, ink, raster.outline) : ink;
}
