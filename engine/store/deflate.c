#include "deflate.h"

#include "marquee/base/record.h"

#include <stdlib.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_STATIC
#else
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *out_size, int quality);
#endif
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STBI_WRITE_NO_STDIO
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#include <stb_image_write.h>

enum { ZLIB_HEAD_BYTES = 2, ZLIB_TAIL_BYTES = 4, EFFORT = 64, READ_AHEAD_BYTES = 8 };

void mq_deflate(mq_buffer *out, mq_str bytes)
{
    int size = 0;
    unsigned char *stream = stbi_zlib_compress(mq_arena_copy(out->arena, bytes.data, bytes.size),
                                               (int)bytes.size, &size, EFFORT);
    if (!stream)
        abort();
    mq_buffer_add(out, (mq_str){(const char *)stream + ZLIB_HEAD_BYTES,
                                (size_t)size - ZLIB_HEAD_BYTES - ZLIB_TAIL_BYTES});
    free(stream);
}

bool mq_inflate(mq_arena *arena, mq_str stream, size_t size, mq_str *bytes)
{
    /* stb reads a little past the last block. */
    mq_buffer padded = {.arena = arena};
    mq_buffer_add(&padded, stream);
    mq_put_le(&padded, 0, READ_AHEAD_BYTES);
    char *data = mq_arena_alloc(arena, size + 1);
    *bytes = (mq_str){data, size};
    return stbi_zlib_decode_noheader_buffer(data, (int)size, padded.data, (int)padded.size) ==
           (int)size;
}
