#include "bands.h"
#include "library.h"
#include "shrink.h"

#include <string.h>

enum {
    BLEED = 4,
    CHANNELS = 4,
    LAST_BAND = 63,
    FILTER_REACH = 4,         /* pixels, at the smallest level */
    NARROWEST_REDUCED = 1024, /* a narrower sheet saves too little at three quarters */
    SWEEP_FRAMES = 64,
    HOSTING_FRAMES = 60, /* after which an atlas that is not drawn no longer hosts the stamps */
    IDLE_FRAMES = 600,   /* after which a game's textures are let go */
};
/* Linear filtering skips pixels, and shimmers, when it shrinks a texture much further than this. */
#define STRONGEST_REDUCTION 3.3
/* Pixels to a unit, up to which baked art looks the same at three quarters of its size. */
#define COARSE_DETAIL 1.05

static mq_band_set band_bit(int index)
{
    return (mq_band_set)1 << MQ_MIN(index, LAST_BAND);
}

mq_band_set mq_sheet_bands(const mq_sheet *sheet, mq_pixel_rect region)
{
    if (!sheet->baked)
        return ~(mq_band_set)0;
    int first = MQ_MAX(region.y - FILTER_REACH, 0) / MQ_BAND_ROWS;
    int last = MQ_MIN(region.y + region.h + FILTER_REACH, sheet->rows - 1) / MQ_BAND_ROWS;
    return (band_bit(last) << 1) - band_bit(first);
}

/* Each level is smaller than the last by a quarter of the whole. */
static int at_level(int pixels, int level)
{
    return (pixels * (MQ_SHEET_LEVELS - level) + MQ_SHEET_LEVELS - 1) / MQ_SHEET_LEVELS;
}

/* The level's texture, made if need be; or 0, with an error. */
static mq_texture texture_at(mq_sheet *sheet, int level)
{
    mq_library *library = sheet->owner->library;
    const mq_platform *platform = library->options.platform;
    mq_texture *texture = &sheet->textures[level];
    int width = at_level(sheet->width, level);
    int height = at_level(sheet->height, level);
    if (!*texture)
        *texture = platform->create_texture(platform->self, width, height);
    if (!*texture)
        mq_fail(&library->errors, sheet->png.name,
                "the graphics device has no room for a texture of %d x %d", width, height);
    return *texture;
}

static mq_image shrunk(mq_image rows, int level)
{
    if (level == MQ_SHEET_THREE_QUARTERS)
        mq_image_shrink(&rows);
    for (int i = MQ_SHEET_HALF; i <= level; i++)
        mq_image_halve(&rows);
    return rows;
}

/* Copies rows, shrunk to the level, that are from the sheet's row `top` down. */
static bool upload(mq_sheet *sheet, int level, mq_image rows, int top)
{
    const mq_platform *platform = sheet->owner->library->options.platform;
    mq_texture texture = texture_at(sheet, level);
    if (!texture)
        return false;
    platform->update_texture(platform->self, texture, 0, at_level(top, level),
                             (mq_pixels){rows.pixels, rows.width, rows.height});
    return true;
}

static void decode_whole(mq_sheet *sheet, int level)
{
    mq_arena arena = {0};
    mq_image image;
    sheet->broken = !mq_image_decode(&arena, sheet->png, &image, &sheet->owner->library->errors);
    if (!sheet->broken) {
        mq_image_bleed(image, BLEED);
        sheet->broken = !upload(sheet, level, shrunk(image, level), 0);
    }
    sheet->decoded[level] = ~(mq_band_set)0;
    mq_arena_free(&arena);
}

/* A baked sheet's PNG, for as long as `arena`. False while it is being fetched. */
static bool fetch_png(const mq_sheet *sheet, mq_arena *arena, mq_file *png)
{
    mq_packs packs = sheet->owner->library->options.packs;
    *png = sheet->png;
    return !packs.complete || packs.complete(packs.self, sheet->owner->id, arena, png);
}

/* Its texture has the proportions of the sheet's, so that the same coordinates serve. */
static void decode_draft(mq_sheet *sheet, mq_file draft)
{
    const mq_platform *platform = sheet->owner->library->options.platform;
    mq_arena arena = {0};
    mq_errors ignored = {.arena = &arena};
    mq_image full, image;
    if (mq_image_probe(sheet->png, &full, &ignored) &&
        mq_image_decode(&arena, draft, &image, &ignored))
        sheet->draft = platform->create_texture(
            platform->self, mq_round((double)sheet->width * image.width / full.width),
            mq_round((double)sheet->height * image.height / full.height));
    if (sheet->draft) {
        mq_image_bleed(image, 1);
        platform->update_texture(platform->self, sheet->draft, 0, 0,
                                 (mq_pixels){image.pixels, image.width, image.height});
    }
    mq_arena_free(&arena);
}

/* Shrunk to the level, in the library's scratch unless decoded ahead. No pixels on failure. */
static mq_image band_at(const mq_sheet *sheet, mq_file png, int index, int level, mq_errors *errors)
{
    if (sheet->ahead && sheet->ahead_level == level && sheet->ahead[index].pixels)
        return sheet->ahead[index];
    mq_image band;
    return mq_band_decode(&sheet->owner->library->scratch, png, index, &band, errors)
               ? shrunk(band, level)
               : (mq_image){0};
}

static void decode_bands(mq_sheet *sheet, int level, mq_band_set bands)
{
    mq_library *library = sheet->owner->library;
    mq_arena_mark start = mq_arena_here(&library->scratch);
    mq_file png;
    if (fetch_png(sheet, &library->scratch, &png)) {
        mq_arena_mark fetched = mq_arena_here(&library->scratch);
        for (int i = 0; i * MQ_BAND_ROWS < sheet->rows && !sheet->broken; i++) {
            if (!(bands & band_bit(i)))
                continue;
            mq_image band = band_at(sheet, png, i, level, &library->errors);
            sheet->broken = !band.pixels || !upload(sheet, level, band, i * MQ_BAND_ROWS);
            mq_arena_rewind(&library->scratch, fetched);
        }
        sheet->decoded[level] |= bands;
    } else if (!sheet->draft) {
        decode_draft(sheet, png);
    }
    mq_arena_rewind(&library->scratch, start);
}

/* A whole texture that is already there serves in place of one at three quarters. */
static int level_for(const mq_sheet *sheet, double detail)
{
    if (!sheet->crowded && sheet->density > detail * STRONGEST_REDUCTION)
        return sheet->density > 2 * detail * STRONGEST_REDUCTION ? MQ_SHEET_QUARTER : MQ_SHEET_HALF;
    bool reduced = sheet->baked && detail <= COARSE_DETAIL && sheet->width > NARROWEST_REDUCED &&
                   !sheet->textures[MQ_SHEET_WHOLE];
    return reduced ? MQ_SHEET_THREE_QUARTERS : MQ_SHEET_WHOLE;
}

mq_texture mq_sheet_texture(mq_sheet *sheet, mq_band_set bands, double detail)
{
    int level = level_for(sheet, detail);
    sheet->owner->last_drawn[level] = sheet->owner->library->frame;
    mq_band_set missing = sheet->broken ? 0 : bands & ~sheet->decoded[level];
    if (missing && sheet->baked)
        decode_bands(sheet, level, missing);
    else if (missing)
        decode_whole(sheet, level);
    sheet->recent.detail = detail;
    sheet->recent.frame = sheet->owner->library->frame;
    sheet->recent.decoded = sheet->decoded[level];
    return sheet->recent.texture = sheet->decoded[level] ? sheet->textures[level] : sheet->draft;
}

static bool has_annex(const mq_sheet *sheet)
{
    return sheet->height > sheet->rows;
}

mq_annex mq_library_annex(const mq_library *library)
{
    mq_annex annex = {0};
    for (const mq_assets *assets = library->assets; assets; assets = assets->next) {
        for (const mq_sheet *sheet = assets->shipped_sheets; sheet; sheet = sheet->next) {
            int level = sheet->textures[MQ_SHEET_WHOLE] ? MQ_SHEET_WHOLE : MQ_SHEET_THREE_QUARTERS;
            if (has_annex(sheet) && sheet->textures[level] &&
                library->frame - assets->last_drawn[level] <= HOSTING_FRAMES &&
                (!annex.sheet || sheet->rows > annex.sheet->rows))
                annex = (mq_annex){sheet, sheet->textures[level], at_level(sheet->rows, level),
                                   at_level(sheet->width, level)};
        }
    }
    return annex;
}

void mq_sheets_open_annex(mq_assets *assets, double detail)
{
    for (mq_sheet *sheet = assets->shipped_sheets; sheet; sheet = sheet->next) {
        int level = level_for(sheet, detail);
        if (has_annex(sheet) && level < MQ_SHEET_HALF && !sheet->broken) {
            assets->last_drawn[level] = assets->library->frame;
            sheet->broken = !texture_at(sheet, level);
        }
    }
}

bool mq_sheet_decode_ahead(mq_sheet *sheet, double detail)
{
    if (!sheet || !sheet->baked || sheet->owner->library->options.packs.complete)
        return false;
    mq_library *library = sheet->owner->library;
    int count = (sheet->rows + MQ_BAND_ROWS - 1) / MQ_BAND_ROWS;
    if (!sheet->ahead) {
        /* As one block, it all goes back to the system when it is freed. */
        mq_arena_reserve(&library->ahead, (size_t)(sheet->width * sheet->height) * CHANNELS);
        sheet->ahead = MQ_NEW_ARRAY(&library->ahead, mq_image, count);
        sheet->ahead_level = level_for(sheet, detail);
    }
    int index = 0;
    while (index < count && sheet->ahead[index].pixels)
        index++;
    if (index == count)
        return false;

    /* What is wrong is found again when the band is needed. */
    mq_arena_mark start = mq_arena_here(&library->scratch);
    mq_image band = band_at(sheet, sheet->png, index, sheet->ahead_level,
                            &(mq_errors){.arena = &library->scratch});
    if (band.pixels) {
        band.pixels = mq_arena_copy(&library->ahead, band.pixels,
                                    (size_t)(band.width * band.height) * CHANNELS);
        sheet->ahead[index] = band;
    }
    mq_arena_rewind(&library->scratch, start);
    return band.pixels != NULL;
}

mq_sheet *mq_sheets_atlas(const mq_assets *assets)
{
    mq_sheet *sheet = assets->shipped_sheets;
    while (sheet && !has_annex(sheet))
        sheet = sheet->next;
    return sheet;
}

void mq_library_drop_ahead(mq_library *library)
{
    for (mq_assets *assets = library->assets; assets; assets = assets->next)
        for (mq_sheet *sheet = assets->shipped_sheets; sheet; sheet = sheet->next)
            sheet->ahead = NULL;
    mq_arena_free(&library->ahead);
}

static void release_level(mq_sheet *sheets, int level)
{
    for (mq_sheet *sheet = sheets; sheet; sheet = sheet->next) {
        const mq_platform *platform = sheet->owner->library->options.platform;
        if (sheet->textures[level])
            platform->destroy_texture(platform->self, sheet->textures[level]);
        sheet->textures[level] = 0;
        sheet->decoded[level] = 0;
        sheet->recent.detail = -1;
    }
}

void mq_sheets_release(mq_sheet *sheets)
{
    for (int level = 0; level < MQ_SHEET_LEVELS; level++)
        release_level(sheets, level);
    for (mq_sheet *sheet = sheets; sheet; sheet = sheet->next) {
        const mq_platform *platform = sheet->owner->library->options.platform;
        if (sheet->draft)
            platform->destroy_texture(platform->self, sheet->draft);
        sheet->draft = 0;
        sheet->broken = false;
    }
}

void mq_library_reset_textures(mq_library *library)
{
    for (mq_assets *assets = library->assets; assets; assets = assets->next) {
        mq_sheets_release(assets->shipped_sheets);
        mq_sheets_release(assets->overlaid_sheets);
    }
    library->resets++;
}

void mq_library_next_frame(mq_library *library)
{
    if (++library->frame % SWEEP_FRAMES)
        return;
    for (mq_assets *assets = library->assets; assets; assets = assets->next) {
        for (int level = 0; level < MQ_SHEET_LEVELS; level++) {
            if (library->frame - assets->last_drawn[level] > IDLE_FRAMES) {
                release_level(assets->shipped_sheets, level);
                release_level(assets->overlaid_sheets, level);
            }
        }
    }
}

/* Copies whatever of a frame is in the sheet's rows from `top` down. */
static void copy_frame(mq_image image, const mq_atlas_frame *frame, mq_image rows, int top)
{
    mq_pixel_rect kept = frame->kept;
    for (int y = MQ_MAX(-kept.y, 0); y < MQ_MIN(kept.h, image.height - kept.y); y++) {
        for (int x = MQ_MAX(-kept.x, 0); x < MQ_MIN(kept.w, image.width - kept.x); x++) {
            int from_x = frame->region.x + (frame->rotated ? kept.h - 1 - y : x);
            int from_y = frame->region.y + (frame->rotated ? x : y) - top;
            if (from_y >= 0 && from_y < rows.height)
                memcpy(image.pixels + ((kept.y + y) * image.width + kept.x + x) * CHANNELS,
                       rows.pixels + (from_y * rows.width + from_x) * CHANNELS, CHANNELS);
        }
    }
}

bool mq_sheet_cut_out(const mq_sprite *sprite, mq_arena *arena, mq_image *image)
{
    const mq_sheet *sheet = sprite->cut.sheet;
    if (!sheet)
        return false;
    const mq_atlas_frame *frame = &sprite->cut.frame;
    *image = (mq_image){frame->width, frame->height};
    image->pixels = mq_arena_alloc(arena, (size_t)image->width * (size_t)image->height * CHANNELS);

    mq_errors *errors = &sprite->owner->library->errors;
    mq_arena scratch = {0};
    mq_file png = sheet->png;
    mq_image rows = {0};
    bool good = !sheet->baked || fetch_png(sheet, &scratch, &png);
    mq_arena_mark fetched = mq_arena_here(&scratch);
    for (int top = sheet->baked ? frame->region.y / MQ_BAND_ROWS * MQ_BAND_ROWS : 0;
         good && top < frame->region.y + frame->region.h; top += rows.height) {
        good = sheet->baked ? mq_band_decode(&scratch, png, top / MQ_BAND_ROWS, &rows, errors)
                            : mq_image_decode(&scratch, png, &rows, errors);
        if (good)
            copy_frame(*image, frame, rows, top);
        mq_arena_rewind(&scratch, fetched);
    }
    mq_arena_free(&scratch);
    return good;
}
