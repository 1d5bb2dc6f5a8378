#include "marquee/present/atlas.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/base/utf8.h"
#include "marquee/present/image.h"

#include <stdlib.h>
#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS /* without them, parsing takes quadratic time */
#include <jsmn.h>

enum { ESCAPE_DIGITS = 4, DEEPEST = 32 };
#define SMALLEST_SCALE 0.001
#define LARGEST_SCALE 1000

/* Tokens come in the order of the text, so a value's parts follow it. */
typedef const jsmntok_t *Token;

typedef struct Reader {
    mq_arena *arena;
    const char *file;
    mq_str text;
    Token end;
    mq_errors *errors;
} Reader;

static mq_place place_at(const Reader *reader, size_t offset)
{
    mq_place place = {reader->file, 1, 1};
    for (mq_str rest = mq_str_slice(reader->text, 0, offset); rest.size;) {
        place.column++;
        if (mq_utf8_next(&rest) == '\n')
            place = (mq_place){reader->file, place.line + 1, 1};
    }
    return place;
}

static mq_place place_of(const Reader *reader, Token token)
{
    return place_at(reader, (size_t)token->start);
}

static mq_str text_of(const Reader *reader, Token token)
{
    return mq_str_slice(reader->text, (size_t)token->start, (size_t)token->end);
}

/* The token after a value and all of its parts. */
static Token after(const Reader *reader, Token value)
{
    Token next = value + 1;
    while (next < reader->end && next->start < value->end)
        next++;
    return next;
}

static bool inside(const Reader *reader, Token token, Token parent)
{
    return token < reader->end && token->start < parent->end;
}

/* NULL if `object` is none, or lacks the key. */
static Token member(const Reader *reader, Token object, const char *name)
{
    if (!object || object->type != JSMN_OBJECT)
        return NULL;
    for (Token key = object + 1; inside(reader, key + 1, object); key = after(reader, key + 1)) {
        if (mq_str_is(text_of(reader, key), name))
            return key + 1;
    }
    return NULL;
}

/* jsmn has checked that the digits are there. */
static uint32_t escaped_unit(const char *digits)
{
    uint32_t unit = 0;
    for (int i = 0; i < ESCAPE_DIGITS; i++)
        unit = unit * 16 + (uint32_t)(digits[i] <= '9' ? digits[i] - '0' : digits[i] % 32 + 9);
    return unit;
}

static mq_str path_in(const Reader *reader, Token token)
{
    mq_str raw = text_of(reader, token);
    mq_buffer name = {.arena = reader->arena};
    for (size_t i = 0; i < raw.size; i++) {
        if (raw.data[i] == '\\' && raw.data[++i] == 'u') {
            mq_utf8_add(&name, escaped_unit(raw.data + i + 1));
            i += ESCAPE_DIGITS;
        } else {
            mq_buffer_add_char(&name, raw.data[i]);
        }
    }
    return mq_buffer_str(&name);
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
    Token token = member(reader, object, key);
    if (!token)
        return mq_fail_at(reader->errors, place_of(reader, object), "'%s' is missing", key);
    double value = 0;
    if (!mq_parse_real(text_of(reader, token), &value) || value < least ||
        value > MQ_MAX_IMAGE_SIDE)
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
    Token region = member(reader, entry, "frame");
    if (!name || name->type != JSMN_STRING || !region)
        return mq_fail_at(reader->errors, place_of(reader, entry), "'%s' is missing",
                          region ? "filename" : "frame");
    if (member(reader, entry, "triangles"))
        return mq_fail_at(reader->errors, place_of(reader, entry),
                          "polygon packing is not supported: export with the MaxRects algorithm");
    frame->name = mq_str_copy(reader->arena, without_extension(path_in(reader, name)));
    if (!read_corner(reader, region, 0, &frame->region) ||
        !read_size(reader, region, &frame->kept.w, &frame->kept.h))
        return false;

    /* A frame's size is given upright, even when it lies on its side. */
    Token rotated = member(reader, entry, "rotated");
    frame->rotated = rotated && mq_str_is(text_of(reader, rotated), "true");
    frame->region.w = frame->rotated ? frame->kept.h : frame->kept.w;
    frame->region.h = frame->rotated ? frame->kept.w : frame->kept.h;
    frame->width = frame->kept.w;
    frame->height = frame->kept.h;

    /* A trim margin can reach past the picture, so this corner may be negative. */
    Token kept = member(reader, entry, "spriteSourceSize");
    Token whole = member(reader, entry, "sourceSize");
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
    bool keyed = frames->type == JSMN_OBJECT;
    mq_buffer list = {.arena = reader->arena};
    for (Token entry = frames + 1 + keyed; inside(reader, entry, frames);
         entry = after(reader, entry) + keyed) {
        mq_atlas_frame frame = {0};
        if (!read_frame(reader, keyed ? entry - 1 : member(reader, entry, "filename"), entry,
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
    Token frames = member(reader, root, "frames");
    Token image = member(reader, meta, "image");
    if (!frames || (frames->type != JSMN_OBJECT && frames->type != JSMN_ARRAY))
        return mq_fail_at(reader->errors, place_of(reader, root),
                          "'frames' is missing: export as JSON (Hash), JSON (Array) or Phaser 3");
    if (!image || image->type != JSMN_STRING)
        return mq_fail_at(reader->errors, place_of(reader, meta ? meta : root),
                          "%s must name the atlas's 'image'",
                          meta == root ? "a texture" : "'meta'");
    atlas->image = mq_str_copy(reader->arena, mq_path_name(path_in(reader, image)));

    Token scale = member(reader, meta, "scale");
    if (scale && (!mq_parse_real(text_of(reader, scale), &atlas->scale) ||
                  atlas->scale < SMALLEST_SCALE || atlas->scale > LARGEST_SCALE))
        return mq_fail_at(reader->errors, place_of(reader, scale),
                          "'scale' must be a number from %g to %d", SMALLEST_SCALE, LARGEST_SCALE);
    return read_frames(reader, frames, atlas);
}

/* Phaser 3 lists its sheets as "textures", and has one entry for each sheet of a multipack. */
static bool read_root(const Reader *reader, Token root, mq_atlas *atlas)
{
    Token textures = member(reader, root, "textures");
    if (!textures || textures->type != JSMN_ARRAY || !inside(reader, textures + 1, textures))
        return read_sheet(reader, root, member(reader, root, "meta"), atlas);
    for (Token texture = textures + 1; read_sheet(reader, texture, texture, atlas);) {
        texture = after(reader, texture);
        if (!inside(reader, texture, textures))
            return true;
        atlas = atlas->next = MQ_NEW(reader->arena, mq_atlas);
        atlas->scale = 1;
    }
    return false;
}

/* jsmn takes quadratic time over deep nesting. Returns where it gets too deep, or else the size. */
static size_t shallow_length(mq_str text)
{
    bool quoted = false;
    int depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        char byte = text.data[i];
        quoted ^= byte == '"';
        if (quoted)
            i += byte == '\\';
        else if ((depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']')) > DEEPEST)
            return i;
    }
    return text.size;
}

bool mq_atlas_read(mq_arena *arena, mq_file file, mq_atlas *atlas, mq_errors *errors)
{
    *atlas = (mq_atlas){.scale = 1};
    if (file.bytes.size > MQ_MAX_ATLAS_BYTES)
        return mq_fail(errors, file.name, "an atlas's description may be at most %d MiB",
                       (int)(MQ_MAX_ATLAS_BYTES >> 20));
    mq_arena scratch = {0};
    Reader reader = {arena, file.name, mq_text_decode(&scratch, file.bytes), .errors = errors};

    /* Every token takes a byte at least, and room that is never written costs nothing. */
    unsigned room = (unsigned)reader.text.size + 2;
    jsmntok_t *tokens = mq_arena_alloc_raw(&scratch, room * sizeof *tokens);
    jsmn_parser parser;
    jsmn_init(&parser);
    size_t length = shallow_length(reader.text);
    int count = jsmn_parse(&parser, reader.text.data, length, tokens, room);
    bool good = false;
    if (length < reader.text.size && count != JSMN_ERROR_INVAL) {
        mq_fail_at(errors, place_at(&reader, length), "brackets may nest at most %d deep", DEEPEST);
    } else if (count > 0) {
        reader.end = tokens + count;
        good = read_root(&reader, tokens, atlas);
        if (good)
            shorten_names(arena, atlas);
    } else {
        mq_fail_at(errors, place_at(&reader, parser.pos),
                   count == JSMN_ERROR_INVAL ? "this is not valid JSON" : "the JSON ends too soon");
    }
    mq_arena_free(&scratch);
    return good;
}
