#include "baker.h"

#include "../../engine/present/assets/bands.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    CHANNELS = 4,
    ALPHA = 3,
    BIT_DEPTH = 8,
    COLOR_TYPE_PALETTE = 3,
    COLOR_TYPE_RGBA = 6,
    COMPRESSION_LEVEL = 7,
    FAINTEST_COUNTED = 32, /* the alpha below which a colour's tolerance stops growing */
};

/* The value to store in place of `exact`. Differences from the prediction that are zero, or else
 * multiples of three, compress far better than any others. */
static uint8_t approximate(int exact, int predicted, int alpha)
{
    int difference = exact - predicted;
    if (abs(difference) <= UINT8_MAX / MQ_MAX(alpha, FAINTEST_COUNTED))
        return (uint8_t)predicted;
    int rounded = predicted + (difference + (difference > 0 ? 1 : -1)) / 3 * 3;
    return (uint8_t)MQ_CLAMP(rounded, 0, UINT8_MAX);
}

/* Writes the filter's number and the differences to `out`, and what they will decode as to `kept`,
 * which follows the row above it. Returns how many of the differences break a run. */
static int filter_row(uint8_t *out, uint8_t *kept, const uint8_t *row, int size,
                      mq_png_filter filter)
{
    *out++ = (uint8_t)filter;
    int changes = 0;
    for (int i = 0; i < size; i++) {
        int predicted = filter == MQ_FILTER_ABOVE ? kept[i - size]
                        : i >= CHANNELS           ? kept[i - CHANNELS]
                                                  : 0;
        int alpha = row[i | ALPHA];
        if (i % CHANNELS != ALPHA)
            kept[i] = approximate(row[i], predicted, alpha);
        else
            kept[i] = alpha % UINT8_MAX ? approximate(alpha, predicted, UINT8_MAX) : row[i];
        out[i] = (uint8_t)(kept[i] - predicted);
        changes += i >= CHANNELS && out[i] != out[i - CHANNELS];
    }
    return changes;
}

static mq_str filter_image(mq_arena *arena, mq_image image)
{
    int size = image.width * CHANNELS;
    uint8_t *above = MQ_NEW_ARRAY(arena, uint8_t, 2 * size);
    uint8_t *kept = above + size;
    mq_buffer rows = {.arena = arena};
    for (int y = 0; y < image.height; y++) {
        const uint8_t *row = image.pixels + (size_t)y * (size_t)size;
        uint8_t *out = mq_buffer_extend(&rows, (size_t)size + 1);
        int from_left = filter_row(out, kept, row, size, MQ_FILTER_LEFT);
        if (y % MQ_BAND_ROWS && filter_row(out, kept, row, size, MQ_FILTER_ABOVE) > from_left)
            filter_row(out, kept, row, size, MQ_FILTER_LEFT);
        memcpy(above, kept, (size_t)size);
    }
    return mq_buffer_str(&rows);
}

static mq_str index_rows(mq_arena *arena, mq_image image, const Palette *palette)
{
    size_t size = (size_t)image.width;
    mq_buffer rows = {.arena = arena};
    for (int y = 0; y < image.height; y++) {
        mq_buffer_add_char(&rows, MQ_FILTER_NONE);
        mq_buffer_add(&rows, (mq_str){(const char *)palette->indices + (size_t)y * size, size});
    }
    return mq_buffer_str(&rows);
}

static void add_big_endian(mq_buffer *out, uint32_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        mq_buffer_add_char(out, (char)(number >> shift & 0xFFU));
}

static void add_chunk(mq_buffer *out, const char *name, mq_str body)
{
    add_big_endian(out, (uint32_t)body.size);
    size_t start = out->size;
    mq_buffer_add_text(out, name);
    mq_buffer_add(out, body);
    add_big_endian(out, (uint32_t)crc32_z(0, (Bytef *)out->data + start, out->size - start));
}

static void add_palette(mq_buffer *out, const Palette *palette)
{
    mq_buffer colors = {.arena = out->arena};
    mq_buffer alphas = {.arena = out->arena};
    for (int i = 0; i < palette->count; i++) {
        for (int shift = 24; shift >= 0; shift -= 8)
            mq_buffer_add_char(shift ? &colors : &alphas,
                               (char)(palette->colors[i] >> shift & 0xFFU));
    }
    add_chunk(out, "PLTE", mq_buffer_str(&colors));
    add_chunk(out, "tRNS", mq_buffer_str(&alphas));
}

static void add_deflated(mq_buffer *out, z_stream *stream, mq_str bytes, int flush)
{
    enum { FLUSH_BYTES = 16 };
    uInt room = (uInt)deflateBound(stream, bytes.size) + FLUSH_BYTES;
    char *deflated = mq_arena_alloc_raw(out->arena, room);
    stream->next_in = (const Bytef *)bytes.data;
    stream->avail_in = (uInt)bytes.size;
    stream->next_out = (Bytef *)deflated;
    stream->avail_out = room;
    (void)deflate(stream, flush);
    add_chunk(out, "IDAT", (mq_str){deflated, room - stream->avail_out});
}

static void add_bands(mq_buffer *out, mq_str rows, size_t band_bytes)
{
    z_stream stream = {0};
    if (deflateInit(&stream, COMPRESSION_LEVEL) != Z_OK)
        abort(); /* only for want of memory */
    add_deflated(out, &stream, MQ_STR(""), Z_FULL_FLUSH);
    for (size_t at = 0; at < rows.size; at += band_bytes)
        add_deflated(out, &stream, mq_str_slice(rows, at, at + band_bytes), Z_FULL_FLUSH);
    add_deflated(out, &stream, MQ_STR(""), Z_FINISH);
    (void)deflateEnd(&stream);
}

mq_str compress_png(mq_arena *arena, mq_image image)
{
    Palette palette;
    bool indexed = choose_palette(arena, image, &palette);
    mq_str rows = indexed ? index_rows(arena, image, &palette) : filter_image(arena, image);

    mq_buffer header = {.arena = arena};
    add_big_endian(&header, (uint32_t)image.width);
    add_big_endian(&header, (uint32_t)image.height);
    char format[5] = {BIT_DEPTH, indexed ? COLOR_TYPE_PALETTE : COLOR_TYPE_RGBA};
    mq_buffer_add(&header, (mq_str){format, sizeof format});

    mq_buffer out = {.arena = arena};
    mq_buffer_add_text(&out, "\x89PNG\r\n\x1A\n");
    add_chunk(&out, "IHDR", mq_buffer_str(&header));
    if (indexed)
        add_palette(&out, &palette);
    add_bands(&out, rows, rows.size / (size_t)image.height * MQ_BAND_ROWS);
    add_chunk(&out, "IEND", MQ_STR(""));
    return mq_buffer_str(&out);
}
