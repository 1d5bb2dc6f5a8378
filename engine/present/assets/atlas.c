#include "marquee/present/atlas.h"

#include "marquee/base/json_reader.h"
#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/present/image.h"

#include <stdlib.h>
#include <string.h>

#define SMALLEST_SCALE 0.001
#define LARGEST_SCALE 1000

typedef const mq_json_value *Token;

typedef struct Reader {
    mq_arena *arena;
    const char *file;
    mq_str text;
    mq_errors *errors;
} Reader;

static mq_place place_of(const Reader *reader, Token token)
{
    return mq_json_place(reader->text, reader->file, token->text.data);
}

static mq_str path_in(const Reader *reader, Token token)
{
    return mq_str_from(mq_json_string(reader->arena, token));
}

static mq_str without_extension(mq_str name)
{
    static const char *const extensions[] = {"png", "svg", "jpg",  "jpeg", "psd", "tga",      "bmp",
                                             "gif", "tif", "tiff", "webp", "ase", "aseprite", NULL};
    size_t dot = name.size;
    while (dot > 0 && name.data[dot - 1] != '.')
        dot--;
    bool known = dot > 1 && mq_names_find(extensions, mq_str_slice(name, dot, name.size)) >= 0;
    return known ? mq_str_slice(name, 0, dot - 1) : name;
}

static bool read_pixels(const Reader *reader, Token object, const char *key, int least, int *pixels)
{
    Token token = mq_json_member(object, key);
    if (!token)
        return mq_fail_at(reader->errors, place_of(reader, object), "'%s' is missing", key);
    double value = 0;
    if (!mq_parse_real(token->text, &value) || value < least || value > MQ_MAX_IMAGE_SIDE)
        return mq_fail_at(reader->errors, place_of(reader, token),
                          "'%s' must be a number from %d to %d", key, least, MQ_MAX_IMAGE_SIDE);
    *pixels = (int)value;
    return true;
}

static bool read_corner(const Reader *reader, Token object, int least, mq_pixel_rect *rect)
{
    return read_pixels(reader, object, "x", least, &rect->x) &&
           read_pixels(reader, object, "y", least, &rect->y);
}

static bool read_size(const Reader *reader, Token object, int *width, int *height)
{
    return read_pixels(reader, object, "w", 1, width) &&
           read_pixels(reader, object, "h", 1, height);
}

static bool read_frame(const Reader *reader, Token name, Token entry, mq_atlas_frame *frame)
{
    Token region = mq_json_member(entry, "frame");
    if (!name || name->kind != MQ_JSON_STRING || !region)
        return mq_fail_at(reader->errors, place_of(reader, entry), "'%s' is missing",
                          region ? "filename" : "frame");
    if (mq_json_member(entry, "triangles"))
        return mq_fail_at(reader->errors, place_of(reader, entry),
                          "polygon packing is not supported: export with the MaxRects algorithm");
    frame->name = mq_str_copy(reader->arena, without_extension(path_in(reader, name)));
    if (!read_corner(reader, region, 0, &frame->region) ||
        !read_size(reader, region, &frame->kept.w, &frame->kept.h))
        return false;

    /* A frame's size is given upright, even when it lies on its side. */
    Token rotated = mq_json_member(entry, "rotated");
    frame->rotated = rotated && mq_str_is(rotated->text, "true");
    frame->region.w = frame->rotated ? frame->kept.h : frame->kept.w;
    frame->region.h = frame->rotated ? frame->kept.w : frame->kept.h;
    frame->width = frame->kept.w;
    frame->height = frame->kept.h;

    /* A trim margin can reach past the picture, so this corner may be negative. */
    Token kept = mq_json_member(entry, "spriteSourceSize");
    Token whole = mq_json_member(entry, "sourceSize");
    return (!kept || read_corner(reader, kept, -MQ_MAX_IMAGE_SIDE, &frame->kept)) &&
           (!whole || read_size(reader, whole, &frame->width, &frame->height));
}

static mq_str last_name(const void *frame)
{
    return mq_path_name(mq_str_from((*(const mq_atlas_frame *const *)frame)->name));
}

static int by_last_name(const void *a, const void *b)
{
    return strcmp(last_name(a).data, last_name(b).data);
}

/* A name loses its folders, unless only they tell it from another: walk/01 is then walk_01. */
static void shorten_names(mq_arena *arena, mq_atlas *atlas)
{
    int count = 0;
    for (const mq_atlas *sheet = atlas; sheet; sheet = sheet->next)
        count += sheet->frames.count;
    mq_atlas_frame **sorted = MQ_NEW_ARRAY(arena, mq_atlas_frame *, count);
    mq_atlas_frame **end = sorted;
    for (const mq_atlas *sheet = atlas; sheet; sheet = sheet->next)
        MQ_EACH (mq_atlas_frame, frame, sheet->frames)
            *end++ = frame;
    qsort((void *)sorted, (size_t)count, sizeof *sorted, by_last_name);
    bool is_like_previous = false;
    for (int i = 0; i < count; i++) {
        bool is_like_next = i + 1 < count && by_last_name(&sorted[i], &sorted[i + 1]) == 0;
        char *name =
            mq_str_copy(arena, is_like_previous || is_like_next ? mq_str_from(sorted[i]->name)
                                                                : last_name(&sorted[i]));
        for (char *slash = name; (slash = strpbrk(slash, "/\\"));)
            *slash = '_';
        sorted[i]->name = name;
        is_like_previous = is_like_next;
    }
}

static bool read_frames(const Reader *reader, Token frames, mq_atlas *atlas)
{
    bool keyed = frames->kind == MQ_JSON_OBJECT;
    mq_buffer list = {.arena = reader->arena};
    for (Token entry = frames->first; entry; entry = entry->next) {
        mq_atlas_frame frame = {0};
        if (!read_frame(reader, keyed ? entry->name : mq_json_member(entry, "filename"), entry,
                        &frame))
            return false;
        mq_buffer_add(&list, (mq_str){(const char *)&frame, sizeof frame});
        atlas->frames.count++;
    }
    atlas->frames.items = (void *)list.data;
    return true;
}

/* `meta` is the object that names the image and its scale. */
static bool read_sheet(const Reader *reader, Token root, Token meta, mq_atlas *atlas)
{
    Token frames = mq_json_member(root, "frames");
    Token image = mq_json_member(meta, "image");
    if (!frames || (frames->kind != MQ_JSON_OBJECT && frames->kind != MQ_JSON_ARRAY))
        return mq_fail_at(reader->errors, place_of(reader, root),
                          "'frames' is missing: export as JSON (Hash), JSON (Array) or Phaser 3");
    if (!image || image->kind != MQ_JSON_STRING)
        return mq_fail_at(reader->errors, place_of(reader, meta ? meta : root),
                          "%s must name the atlas's 'image'",
                          meta == root ? "a texture" : "'meta'");
    atlas->image = mq_str_copy(reader->arena, mq_path_name(path_in(reader, image)));

    Token scale = mq_json_member(meta, "scale");
    if (scale && (!mq_parse_real(scale->text, &atlas->scale) || atlas->scale < SMALLEST_SCALE ||
                  atlas->scale > LARGEST_SCALE))
        return mq_fail_at(reader->errors, place_of(reader, scale),
                          "'scale' must be a number from %g to %d", SMALLEST_SCALE, LARGEST_SCALE);
    return read_frames(reader, frames, atlas);
}

/* Phaser 3 lists its sheets as "textures", and has one entry for each sheet of a multipack. */
static bool read_root(const Reader *reader, Token root, mq_atlas *atlas)
{
    Token textures = mq_json_member(root, "textures");
    if (!textures || textures->kind != MQ_JSON_ARRAY || !textures->first)
        return read_sheet(reader, root, mq_json_member(root, "meta"), atlas);
    for (Token texture = textures->first; read_sheet(reader, texture, texture, atlas);) {
        if (!(texture = texture->next))
            return true;
        atlas = atlas->next = MQ_NEW(reader->arena, mq_atlas);
        atlas->scale = 1;
    }
    return false;
}

bool mq_atlas_read(mq_arena *arena, mq_file file, mq_atlas *atlas, mq_errors *errors)
{
    *atlas = (mq_atlas){.scale = 1};
    if (file.bytes.size > MQ_MAX_ATLAS_BYTES)
        return mq_fail(errors, file.name, "an atlas's description may be at most %d MiB",
                       (int)(MQ_MAX_ATLAS_BYTES >> 20));
    mq_arena scratch = {0};
    Reader reader = {arena, file.name, mq_text_decode(&scratch, file.bytes), .errors = errors};
    Token root = mq_json_read(&scratch, reader.text, file.name, errors);
    bool good = root && read_root(&reader, root, atlas);
    if (good)
        shorten_names(arena, atlas);
    mq_arena_free(&scratch);
    return good;
}
