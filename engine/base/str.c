#include "marquee/base/str.h"

#include <stdio.h>
#include <string.h>

mq_str mq_str_from(const char *text)
{
    return text ? (mq_str){text, strlen(text)} : MQ_STR("");
}

mq_str mq_str_slice(mq_str text, size_t start, size_t end)
{
    if (!text.data)
        return MQ_STR("");
    end = MQ_MIN(end, text.size);
    start = MQ_MIN(start, end);
    return (mq_str){text.data + start, end - start};
}

static bool is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

mq_str mq_str_trim(mq_str text)
{
    size_t start = 0;
    size_t end = text.size;
    while (start < end && is_space(text.data[start]))
        start++;
    while (end > start && is_space(text.data[end - 1]))
        end--;
    return mq_str_slice(text, start, end);
}

mq_str mq_str_cut(mq_str *rest, char separator)
{
    const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
    size_t size = found ? (size_t)(found - rest->data) : rest->size;
    mq_str head = mq_str_slice(*rest, 0, size);
    *rest = mq_str_slice(*rest, size + 1, rest->size);
    return head;
}

bool mq_str_equal(mq_str a, mq_str b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool mq_str_is(mq_str a, const char *b)
{
    return mq_str_equal(a, mq_str_from(b));
}

bool mq_str_starts_with(mq_str text, const char *prefix)
{
    return mq_str_is(mq_str_slice(text, 0, strlen(prefix)), prefix);
}

bool mq_str_ends_with(mq_str text, const char *suffix)
{
    size_t size = strlen(suffix);
    return text.size >= size && mq_str_is(mq_str_slice(text, text.size - size, text.size), suffix);
}

char *mq_str_copy(mq_arena *arena, mq_str text)
{
    char *copy = mq_arena_alloc_raw(arena, text.size + 1);
    mq_str_store(copy, text.size + 1, text);
    return copy;
}

static MQ_PRINTF(1, 0) size_t formatted_size(const char *format, va_list args)
{
    va_list copy;
    va_copy(copy, args);
    int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    return size > 0 ? (size_t)size : 0;
}

char *mq_vformat(mq_arena *arena, const char *format, va_list args)
{
    size_t size = formatted_size(format, args) + 1;
    char *text = mq_arena_alloc(arena, size);
    (void)vsnprintf(text, size, format, args);
    return text;
}

char *mq_format(mq_arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = mq_vformat(arena, format, args);
    va_end(args);
    return text;
}

void mq_str_store(char *array, size_t array_size, mq_str text)
{
    size_t size = MQ_MIN(text.size, array_size - 1);
    while (size > 0 && size < text.size && ((unsigned char)text.data[size] & 0xC0) == 0x80)
        size--;
    if (size)
        memmove(array, text.data, size);
    array[size] = '\0';
}

mq_str mq_path_name(mq_str path)
{
    size_t start = path.size;
    while (start > 0 && path.data[start - 1] != '/' && path.data[start - 1] != '\\')
        start--;
    return mq_str_slice(path, start, path.size);
}

mq_str mq_path_folder(mq_str path)
{
    size_t size = path.size - mq_path_name(path).size;
    return size == 0 ? MQ_STR(".") : mq_str_slice(path, 0, MQ_MAX(size - 1, 1));
}

void *mq_buffer_extend(mq_buffer *buffer, size_t size)
{
    size_t needed = buffer->size + size + 1;
    if (needed > buffer->capacity) {
        size_t capacity = MQ_MAX(needed, buffer->capacity * 2 + 64);
        buffer->data = mq_arena_grow(buffer->arena, buffer->data, buffer->capacity, capacity);
        buffer->capacity = capacity;
    }
    char *added = buffer->data + buffer->size;
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
    return added;
}

void mq_buffer_add(mq_buffer *buffer, mq_str bytes)
{
    if (bytes.size)
        memcpy(mq_buffer_extend(buffer, bytes.size), bytes.data, bytes.size);
}

void mq_buffer_add_text(mq_buffer *buffer, const char *text)
{
    mq_buffer_add(buffer, mq_str_from(text));
}

void mq_buffer_add_char(mq_buffer *buffer, char byte)
{
    *(char *)mq_buffer_extend(buffer, 1) = byte;
}

void mq_buffer_printf(mq_buffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    size_t size = formatted_size(format, args);
    (void)vsnprintf(mq_buffer_extend(buffer, size), size + 1, format, args);
    va_end(args);
}

mq_str mq_buffer_str(const mq_buffer *buffer)
{
    return buffer->size ? (mq_str){buffer->data, buffer->size} : MQ_STR("");
}
