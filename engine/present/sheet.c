#include "library.h"

#include <string.h>

enum {
    BLEED = 4,
    CHANNELS = 4,
    SWEEP_FRAMES = 64,
    IDLE_FRAMES = 600, /* after which a game's textures are let go */
};
/* Linear filtering skips pixels, and shimmers, when it shrinks a texture much further than this. */
#define STRONGEST_REDUCTION 3.3

static mq_texture upload(mq_sheet *sheet, int level)
{
    mq_library *library = sheet->owner->library;
    const mq_platform *platform = library->options.platform;
    mq_arena arena = {0};
    mq_file png = sheet->png;
    mq_packs packs = library->options.packs;
    if (packs.complete && !packs.complete(packs.self, sheet->owner->id, &arena, &png))
        return 0;
    mq_image image;
    mq_texture texture = 0;
    if (mq_image_decode(&arena, png, &image, &library->errors)) {
        if (!sheet->baked)
            mq_image_bleed(image, BLEED);
        for (int i = 0; i < level; i++)
            mq_image_halve(&image);
        texture = platform->create_texture(platform->self, image.width, image.height);
        if (texture)
            platform->update_texture(platform->self, texture, 0, 0,
                                     (mq_pixels){image.pixels, image.width, image.height});
        else
            mq_fail(&library->errors, sheet->png.name,
                    "the graphics device has no room for a texture of %d x %d", image.width,
                    image.height);
    }
    mq_arena_free(&arena);
    sheet->broken = !texture;
    return texture;
}

mq_texture mq_sheet_texture(mq_sheet *sheet, double detail)
{
    int level = 0;
    while (sheet->density > detail * STRONGEST_REDUCTION * (1 << level) && !sheet->crowded &&
           level < MQ_SHEET_LEVELS - 1)
        level++;
    sheet->owner->last_drawn[level] = sheet->owner->library->frame;
    if (!sheet->textures[level] && !sheet->broken)
        sheet->textures[level] = upload(sheet, level);
    sheet->recent.detail = detail;
    sheet->recent.frame = sheet->owner->library->frame;
    return sheet->recent.texture = sheet->textures[level];
}

static void release_level(mq_sheet *sheets, int level)
{
    for (mq_sheet *sheet = sheets; sheet; sheet = sheet->next) {
        const mq_platform *platform = sheet->owner->library->options.platform;
        if (sheet->textures[level])
            platform->destroy_texture(platform->self, sheet->textures[level]);
        sheet->textures[level] = 0;
        sheet->recent.detail = -1;
    }
}

void mq_sheets_release(mq_sheet *sheets)
{
    for (int level = 0; level < MQ_SHEET_LEVELS; level++)
        release_level(sheets, level);
    for (mq_sheet *sheet = sheets; sheet; sheet = sheet->next)
        sheet->broken = false;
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

bool mq_sprite_image(const mq_sprite *sprite, mq_arena *arena, mq_image *image)
{
    mq_art_load(sprite->owner);
    const mq_cut *cut = &sprite->cut;
    mq_arena scratch = {0};
    mq_image sheet;
    bool found = cut->sheet && mq_image_decode(&scratch, cut->sheet->png, &sheet,
                                               &sprite->owner->library->errors);
    if (found) {
        const mq_atlas_frame *frame = &cut->frame;
        *image = (mq_image){frame->width, frame->height};
        image->pixels =
            mq_arena_alloc(arena, (size_t)image->width * (size_t)image->height * CHANNELS);
        mq_pixel_rect kept = frame->kept;
        for (int y = MQ_MAX(-kept.y, 0); y < MQ_MIN(kept.h, image->height - kept.y); y++) {
            for (int x = MQ_MAX(-kept.x, 0); x < MQ_MIN(kept.w, image->width - kept.x); x++) {
                int from_x = frame->region.x + (frame->rotated ? kept.h - 1 - y : x);
                int from_y = frame->region.y + (frame->rotated ? x : y);
                memcpy(image->pixels + ((kept.y + y) * image->width + kept.x + x) * CHANNELS,
                       sheet.pixels + (from_y * sheet.width + from_x) * CHANNELS, CHANNELS);
            }
        }
    }
    mq_arena_free(&scratch);
    return found;
}
