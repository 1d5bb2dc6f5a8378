#include "marquee/present/pack.h"

#include <string.h>

#define MAGIC "MQPK"
enum { SMALLEST_ENTRY = 10 };

static bool take_number(mq_str *rest, size_t *number)
{
    if (rest->size < 4)
        return false;
    *number = 0;
    for (int i = 0; i < 4; i++)
        *number |= (size_t)(uint8_t)rest->data[i] << 8 * i;
    *rest = mq_str_slice(*rest, 4, rest->size);
    return true;
}

/* Takes `size` bytes and the NUL after them. */
static bool take_bytes(mq_str *rest, size_t size, mq_str *bytes)
{
    if (size >= rest->size || rest->data[size] != '\0')
        return false;
    *bytes = mq_str_slice(*rest, 0, size);
    *rest = mq_str_slice(*rest, size + 1, rest->size);
    return true;
}

bool mq_pack_open(mq_arena *arena, mq_str bytes, mq_pack *pack)
{
    *pack = (mq_pack){0};
    mq_str rest = mq_str_slice(bytes, strlen(MAGIC), bytes.size);
    size_t count = 0;
    if (!mq_str_starts_with(bytes, MAGIC) || !take_number(&rest, &count) ||
        count > rest.size / SMALLEST_ENTRY)
        return false;

    mq_file *files = MQ_NEW_ARRAY(arena, mq_file, count);
    for (size_t i = 0; i < count; i++) {
        size_t name_size = 0;
        size_t size = 0;
        mq_str name;
        if (!take_number(&rest, &name_size) || !take_number(&rest, &size) ||
            !take_bytes(&rest, name_size, &name) || !take_bytes(&rest, size, &files[i].bytes))
            return false;
        files[i].name = name.data;
    }
    *pack = (mq_pack){files, (int)count};
    return true;
}

const mq_file *mq_pack_find(mq_pack pack, const char *name)
{
    MQ_EACH (const mq_file, file, pack) {
        if (strcmp(file->name, name) == 0)
            return file;
    }
    return NULL;
}

static void add_number(mq_buffer *out, size_t number)
{
    for (int i = 0; i < 4; i++)
        mq_buffer_add_char(out, (char)(number >> 8 * i & 0xFFU));
}

void mq_pack_write(mq_buffer *out, mq_pack pack)
{
    mq_buffer_add_text(out, MAGIC);
    add_number(out, (size_t)pack.count);
    MQ_EACH (const mq_file, file, pack) {
        add_number(out, strlen(file->name));
        add_number(out, file->bytes.size);
        mq_buffer_add_text(out, file->name);
        mq_buffer_add_char(out, '\0');
        mq_buffer_add(out, file->bytes);
        mq_buffer_add_char(out, '\0');
    }
}
