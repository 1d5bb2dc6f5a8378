/* Reads an id's atlases and loose pictures, and points its sprites at them. */
#include "library.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"

#include <string.h>

#define LARGEST_PNG_BYTES ((size_t)64 << 20)
/* Rows. Beside a smaller atlas, such as the cabinet's, an annex would be mostly waste. */
#define SMALLEST_HOST 320

/* A sheet and its frames, read but not yet in use. */
typedef struct Source {
    struct Source *next;
    mq_sheet *sheet;
    mq_atlas atlas;
    bool sets_size; /* as an SVG does when it is baked */
} Source;

typedef struct Loader {
    mq_assets *assets;
    mq_arena *arena;
    mq_errors *errors;
    Source *sources, **end;
    mq_rendering *renderings;
} Loader;

static mq_sprite **link_to(mq_assets *assets, const char *name)
{
    mq_str wanted = mq_str_from(name);
    mq_sprite **link = &assets->sprites[mq_name_hash(wanted) % MQ_SPRITE_BUCKETS];
    while (*link && !mq_name_equal(mq_str_from((*link)->name), wanted))
        link = &(*link)->next;
    return link;
}

mq_sprite *mq_sprite_handle(mq_assets *assets, const char *name)
{
    mq_sprite **link = link_to(assets, name);
    if (!*link) {
        mq_arena *arena = &assets->library->arena;
        *link = MQ_NEW(arena, mq_sprite);
        (*link)->owner = assets;
        (*link)->name = mq_str_copy(arena, mq_str_from(name));
    }
    return *link;
}

const mq_sprite *mq_sprite_find(mq_assets *assets, const char *name)
{
    return *link_to(assets, name);
}

static mq_cut cut_frame(mq_sheet *sheet, const mq_atlas_frame *frame, mq_vec size)
{
    mq_vec unit = {size.x / frame->width, size.y / frame->height};
    mq_cut cut = {.sheet = sheet, .size = size, .frame = *frame};
    cut.bands = mq_sheet_bands(sheet, frame->region);
    cut.kept = (mq_rect){frame->kept.x * unit.x, frame->kept.y * unit.y, frame->kept.w * unit.x,
                         frame->kept.h * unit.y};

    /* Half a pixel in from the edge, filtering takes nothing from a neighbour. */
    mq_pixel_rect pixels = frame->region;
    mq_rect region =
        mq_rect_grow((mq_rect){pixels.x, pixels.y, pixels.w, pixels.h}, sheet->crowded ? -0.5 : 0);
    mq_rect uv = {region.x / sheet->width, region.y / sheet->height, region.w / sheet->width,
                  region.h / sheet->height};
    cut.corner = (mq_vec){frame->rotated ? uv.x + uv.w : uv.x, uv.y};
    cut.across = frame->rotated ? (mq_vec){0, uv.h} : (mq_vec){uv.w, 0};
    cut.down = frame->rotated ? (mq_vec){-uv.w, 0} : (mq_vec){0, uv.h};
    return cut;
}

static Source *add_source(Loader *loader, const char *description, mq_atlas atlas, mq_file png)
{
    mq_image image;
    if (!mq_image_probe(png, &image, loader->errors))
        return NULL;
    MQ_EACH (const mq_atlas_frame, frame, atlas.frames) {
        if (frame->region.x + frame->region.w > image.width ||
            frame->region.y + frame->region.h > image.height) {
            mq_fail(loader->errors, description,
                    "the frame '%s' reaches outside %s, which is %d x %d", frame->name, atlas.image,
                    image.width, image.height);
            return NULL;
        }
    }
    Source *source = MQ_NEW(loader->arena, Source);
    source->atlas = atlas;
    source->sheet = MQ_NEW(loader->arena, mq_sheet);
    *source->sheet = (mq_sheet){.owner = loader->assets,
                                .png = png,
                                .width = image.width,
                                .height = image.height,
                                .rows = image.height,
                                .density = atlas.scale};
    *loader->end = source;
    loader->end = &source->next;
    return source;
}

/* Points sprites at the sources' frames, and returns the list of their sheets. */
static mq_sheet *use_sources(const Loader *loader, bool shipped)
{
    mq_sheet *sheets = NULL;
    for (const Source *source = loader->sources; source; source = source->next) {
        mq_sheet *sheet = source->sheet;
        sheet->baked = shipped;
        sheet->crowded = !shipped && source->atlas.frames.count > 1;
        if (shipped && source->atlas.frames.count > 1 && sheet->rows > SMALLEST_HOST &&
            sheet->width <= MQ_ANNEX_WIDTH) {
            sheet->width = MQ_ANNEX_WIDTH;
            sheet->height += MQ_ANNEX_ROWS;
        }
        sheet->next = sheets;
        sheets = sheet;
        MQ_EACH (const mq_atlas_frame, frame, source->atlas.frames) {
            mq_sprite *sprite = mq_sprite_handle(loader->assets, frame->name);
            mq_vec size = {frame->width / source->atlas.scale, frame->height / source->atlas.scale};
            if (sprite->shipped.sheet && !source->sets_size) {
                size = sprite->shipped.size;
                sheet->density = MQ_MIN(frame->width / size.x, frame->height / size.y);
            }
            sprite->cut = cut_frame(sheet, frame, size);
            if (shipped)
                sprite->shipped = sprite->cut;
        }
    }
    return sheets;
}

static void load_shipped(mq_assets *assets)
{
    mq_library *library = assets->library;
    Loader loader = {assets, &library->arena, &library->errors, .end = &loader.sources};
    MQ_EACH (const mq_file, file, assets->pack) {
        mq_atlas atlas;
        if (!mq_has_extension(file->name, "json") ||
            !mq_atlas_read(loader.arena, *file, &atlas, loader.errors))
            continue;
        mq_str folder = mq_path_folder(mq_str_from(file->name));
        const mq_file *png = mq_pack_find(
            assets->pack, mq_format(loader.arena, "%.*s/%s", MQ_STR_ARGS(folder), atlas.image));
        if (png)
            add_source(&loader, file->name, atlas, *png);
        else
            mq_fail(loader.errors, file->name, "its image, %s, is missing", atlas.image);
    }
    assets->shipped_sheets = use_sources(&loader, true);
}

bool mq_art_load(mq_assets *assets)
{
    if (assets->art_loaded)
        return true;
    if (!mq_assets_ready(assets))
        return false;
    assets->art_loaded = true;
    load_shipped(assets);
    mq_art_overlay(assets, &assets->library->errors);
    return true;
}

static bool read_file(const Loader *loader, const char *folder, const char *name, size_t limit,
                      mq_file *file)
{
    file->name = mq_format(loader->arena, "%s/%s", folder, name);
    return mq_path_read(loader->assets->library->options.files, loader->arena, file->name, limit,
                        &file->bytes, loader->errors);
}

/* It is decoded whole, so that a half-saved picture never takes the place of a good one. */
static bool is_whole(const Loader *loader, mq_file png)
{
    mq_arena scratch = {0};
    mq_image image;
    bool good = mq_image_decode(&scratch, png, &image, loader->errors);
    mq_arena_free(&scratch);
    return good;
}

static bool read_png(const Loader *loader, const char *folder, const char *name, mq_file *png)
{
    return read_file(loader, folder, name, LARGEST_PNG_BYTES, png) && is_whole(loader, *png);
}

static mq_str stem_of(const char *file_name)
{
    return (mq_str){file_name, (size_t)(strrchr(file_name, '.') - file_name)};
}

static Source *add_sprite(Loader *loader, mq_str name, mq_file png, double scale)
{
    mq_image image;
    if (!mq_image_probe(png, &image, loader->errors))
        return NULL;
    mq_atlas atlas = {png.name, scale, {MQ_NEW(loader->arena, mq_atlas_frame), 1}};
    mq_pixel_rect whole = {0, 0, image.width, image.height};
    atlas.frames.items[0] = (mq_atlas_frame){
        mq_str_copy(loader->arena, name), whole, false, whole, image.width, image.height};
    return add_source(loader, png.name, atlas, png);
}

/* NAME.png has a pixel to a unit, and NAME@2x.png has two. */
static bool add_picture(Loader *loader, const char *folder, const char *file_name)
{
    mq_file png;
    if (!read_png(loader, folder, file_name, &png))
        return false;
    mq_str suffix = stem_of(file_name);
    mq_str name = mq_str_cut(&suffix, '@');
    uint64_t scale = 0;
    if (mq_str_ends_with(suffix, "x") &&
        mq_parse_u64(mq_str_slice(suffix, 0, suffix.size - 1), &scale) && scale > 0)
        return add_sprite(loader, name, png, (double)scale);
    return add_sprite(loader, stem_of(file_name), png, 1);
}

/* At the scales of marquee_pack(). */
static bool add_svg(Loader *loader, const char *folder, const char *file_name)
{
    double scale = mq_str_ends_with(mq_str_from(folder), "/backdrops") ? 1.5 : 2;
    mq_file png = {.name = mq_format(loader->arena, "%s/%s", folder, file_name)};
    mq_rendering *rendering = MQ_NEW(loader->arena, mq_rendering);
    if (!mq_svg_render(loader->assets, loader->arena, png.name, scale, rendering, loader->errors))
        return false;
    png.bytes = rendering->png;
    if (!png.bytes.size)
        return true;
    Source *source =
        is_whole(loader, png) ? add_sprite(loader, stem_of(file_name), png, scale) : NULL;
    if (!source)
        return false;
    source->sets_size = true;
    rendering->next = loader->renderings;
    loader->renderings = rendering;
    return true;
}

/* Marks in `claimed` the entries that are its pictures. */
static bool add_atlas(Loader *loader, const char *folder, const char *name, mq_entries entries,
                      bool *claimed)
{
    mq_file json;
    mq_atlas atlas;
    if (!read_file(loader, folder, name, MQ_MAX_ATLAS_BYTES, &json) ||
        !mq_atlas_read(loader->arena, json, &atlas, loader->errors))
        return false;
    bool good = true;
    for (const mq_atlas *sheet = &atlas; sheet; sheet = sheet->next) {
        /* Each picture is read once at most, so a short description cannot ask for endless work. */
        for (const mq_atlas *earlier = &atlas; good && earlier != sheet; earlier = earlier->next)
            if (strcmp(earlier->image, sheet->image) == 0)
                good = mq_fail(loader->errors, json.name, "two textures name %s", sheet->image);
        mq_file png;
        good = good && read_png(loader, folder, sheet->image, &png) &&
               add_source(loader, json.name, *sheet, png);
        for (int i = 0; i < entries.count; i++)
            claimed[i] |= strcmp(entries.items[i].name, sheet->image) == 0;
    }
    return good;
}

/* It only gets a word, and none if it was also exported as JSON: the rest of the art still loads.
 */
static void mention_plist(const Loader *loader, const char *folder, const char *name)
{
    int stem = (int)(strrchr(name, '.') - name);
    const char *json = mq_format(loader->arena, "%s/%.*s.json", folder, stem, name);
    if (mq_path_inspect(loader->assets->library->options.files, json).kind == MQ_PATH_MISSING)
        mq_fail(loader->errors, mq_format(loader->arena, "%s/%s", folder, name),
                "a .plist is not read: export the atlas as JSON (Hash), JSON (Array) or Phaser 3");
}

static bool has_export(mq_entries entries, const char *svg)
{
    MQ_EACH (const mq_entry, entry, entries) {
        if (!mq_has_extension(entry->name, "png"))
            continue;
        mq_str stem = stem_of(entry->name);
        if (mq_name_equal(mq_str_cut(&stem, '@'), stem_of(svg)))
            return true;
    }
    return false;
}

/* Atlases come first, then SVGs. A PNG that no atlas claims is a sprite, and wins over both. */
static bool add_folder(Loader *loader, const char *folder)
{
    mq_entries entries =
        mq_path_list(loader->assets->library->options.files, loader->arena, folder);
    bool *claimed = MQ_NEW_ARRAY(loader->arena, bool, entries.count);
    bool good = true;
    MQ_EACH (const mq_entry, entry, entries) {
        if (mq_has_extension(entry->name, "json"))
            good &= add_atlas(loader, folder, entry->name, entries, claimed);
        else if (mq_has_extension(entry->name, "plist"))
            mention_plist(loader, folder, entry->name);
    }
    MQ_EACH (const mq_entry, entry, entries) {
        /* A mod that keeps its drawings beside what it exported needs no rsvg-convert. */
        if (mq_has_extension(entry->name, "svg") && !has_export(entries, entry->name))
            good &= add_svg(loader, folder, entry->name);
    }
    for (int i = 0; i < entries.count; i++) {
        if (!claimed[i] && mq_has_extension(entries.items[i].name, "png"))
            good &= add_picture(loader, folder, entries.items[i].name);
    }
    return good;
}

bool mq_art_overlay(mq_assets *assets, mq_errors *errors)
{
    if (!assets->library->options.overlay)
        return true;
    mq_arena arena = {0};
    Loader loader = {assets, &arena, errors, .end = &loader.sources};
    bool good = true;
    for (const char *const *folder = mq_art_folders(assets); *folder; folder++)
        good &= add_folder(&loader, mq_overlay_folder(assets, &arena, *folder));
    if (!good) {
        mq_arena_free(&arena);
        return false;
    }

    for (int bucket = 0; bucket < MQ_SPRITE_BUCKETS; bucket++) {
        for (mq_sprite *sprite = assets->sprites[bucket]; sprite; sprite = sprite->next)
            sprite->cut = sprite->shipped;
    }
    mq_sheets_release(assets->overlaid_sheets);
    mq_arena_free(&assets->overlaid_art);
    assets->overlaid_sheets = use_sources(&loader, false);
    assets->overlaid_art = arena;
    assets->renderings = loader.renderings;
    return true;
}
