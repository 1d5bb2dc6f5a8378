/* Strings and byte spans that know their length, and a buffer to build them in. Text is UTF-8. */
#ifndef MARQUEE_BASE_STR_H
#define MARQUEE_BASE_STR_H

#include "marquee/base/arena.h"

#include <stdarg.h>

/* Borrowed bytes. They need not end in a NUL. */
typedef struct mq_str {
    const char *data;
    size_t size;
} mq_str;

#define MQ_STR(literal) ((mq_str){literal, sizeof(literal) - 1})
/* The two printf arguments that "%.*s" takes. */
#define MQ_STR_ARGS(text) (int)(text).size, (text).data

/* NULL gives the empty string. */
mq_str mq_str_from(const char *text);
/* The bytes from `start` up to `end`, both clamped to the string. */
mq_str mq_str_slice(mq_str text, size_t start, size_t end);
/* Without the ASCII white space at either end. */
mq_str mq_str_trim(mq_str text);
/* Takes what is before the first `separator` (or everything) off `rest`, and the separator too. */
mq_str mq_str_cut(mq_str *rest, char separator);
bool mq_str_equal(mq_str a, mq_str b);
bool mq_str_is(mq_str a, const char *b);
bool mq_str_starts_with(mq_str text, const char *prefix);
bool mq_str_ends_with(mq_str text, const char *suffix);

/* Both return a C string in the arena. */
char *mq_str_copy(mq_arena *arena, mq_str text);
char *mq_format(mq_arena *arena, const char *format, ...) MQ_PRINTF(2, 3);
char *mq_vformat(mq_arena *arena, const char *format, va_list args) MQ_PRINTF(2, 0);

/* Copies into a fixed array as a C string, cut at a character's boundary if it does not fit. */
void mq_str_store(char *array, size_t array_size, mq_str text);

/* The part of a path after its last slash or backslash, and the part before ("." if none). */
mq_str mq_path_name(mq_str path);
mq_str mq_path_folder(mq_str path);

/* Growing bytes, always followed by a NUL. Start one as `(mq_buffer){.arena = arena}`. */
typedef struct mq_buffer {
    mq_arena *arena;
    char *data;
    size_t size, capacity;
} mq_buffer;

/* Adds `size` bytes, and returns them for the caller to fill. */
void *mq_buffer_extend(mq_buffer *buffer, size_t size);
void mq_buffer_add(mq_buffer *buffer, mq_str bytes);
void mq_buffer_add_text(mq_buffer *buffer, const char *text);
void mq_buffer_add_char(mq_buffer *buffer, char byte);
void mq_buffer_printf(mq_buffer *buffer, const char *format, ...) MQ_PRINTF(2, 3);
/* The contents, whose `data` is a C string even when the buffer is empty. */
mq_str mq_buffer_str(const mq_buffer *buffer);

#endif
