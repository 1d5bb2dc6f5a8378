#include "baker.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHANNELS = 4, BIT_DEPTH = 8, COLOR_TYPE_RGBA = 6, COMPRESSION_LEVEL = 7 };

/* PNG's filters, by their numbers: what a byte is predicted from. */
typedef enum Filter { FROM_NOTHING, FROM_LEFT, FROM_ABOVE } Filter;

static void filter_row(uint8_t *out, const uint8_t *row, int size, Filter filter)
{
    out[0] = (uint8_t)filter;
    int back = filter == FROM_LEFT ? CHANNELS : size;
    for (int i = 0; i < size; i++) {
        bool predicted = filter == FROM_ABOVE || (filter == FROM_LEFT && i >= CHANNELS);
        out[1 + i] = (uint8_t)(row[i] - (predicted ? row[i - back] : 0));
    }
}

/* Vector art has long runs, so the best filter is the one whose pixels change least often. */
static int changes(const uint8_t *filtered, int size)
{
    int count = 0;
    for (int i = 1 + CHANNELS; i <= size; i++)
        count += filtered[i] != filtered[i - CHANNELS];
    return count;
}

static mq_str filter_image(mq_arena *arena, mq_image image)
{
    int size = image.width * CHANNELS;
    mq_buffer rows = {.arena = arena};
    for (int y = 0; y < image.height; y++) {
        const uint8_t *row = image.pixels + (size_t)y * (size_t)size;
        uint8_t *out = mq_buffer_extend(&rows, (size_t)size + 1);
        Filter best = FROM_NOTHING;
        int fewest = size + 1;
        for (Filter filter = FROM_NOTHING; filter <= (y ? FROM_ABOVE : FROM_LEFT); filter++) {
            filter_row(out, row, size, filter);
            int count = changes(out, size);
            if (count < fewest) {
                fewest = count;
                best = filter;
            }
        }
        filter_row(out, row, size, best);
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

mq_str compress_png(mq_arena *arena, mq_image image)
{
    mq_str rows = filter_image(arena, image);
    uLongf size = compressBound(rows.size);
    char *deflated = mq_arena_alloc_raw(arena, size);
    if (compress2((Bytef *)deflated, &size, (const Bytef *)rows.data, rows.size,
                  COMPRESSION_LEVEL) != Z_OK)
        abort(); /* only for want of memory */

    mq_buffer header = {.arena = arena};
    add_big_endian(&header, (uint32_t)image.width);
    add_big_endian(&header, (uint32_t)image.height);
    mq_buffer_add(&header, (mq_str){(char[]){BIT_DEPTH, COLOR_TYPE_RGBA, 0, 0, 0}, 5});

    mq_buffer out = {.arena = arena};
    mq_buffer_add_text(&out, "\x89PNG\r\n\x1A\n");
    add_chunk(&out, "IHDR", mq_buffer_str(&header));
    add_chunk(&out, "IDAT", (mq_str){deflated, size});
    add_chunk(&out, "IEND", MQ_STR(""));
    return mq_buffer_str(&out);
}
