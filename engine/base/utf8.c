#include "marquee/base/utf8.h"

static bool is_character(uint32_t value)
{
    return value <= 0x10FFFF && (value < 0xD800 || value > 0xDFFF);
}

/* The length of the character that starts `text`, or 0 if none does. */
static size_t decode(mq_str text, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)text.data[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || size > text.size)
        return 0;
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        uint32_t byte = (unsigned char)text.data[i];
        if ((byte & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (byte & 0x3F);
    }
    if (value < least[size] || !is_character(value))
        return 0;
    *character = value;
    return size;
}

uint32_t mq_utf8_next(mq_str *rest)
{
    uint32_t character = MQ_REPLACEMENT_CHARACTER;
    size_t size = decode(*rest, &character);
    *rest = mq_str_slice(*rest, size ? size : 1, rest->size);
    return character;
}

size_t mq_utf8_encode(uint32_t character, char out[4])
{
    static const uint32_t lead_bits[] = {0, 0, 0xC0, 0xE0, 0xF0};
    if (!is_character(character))
        character = MQ_REPLACEMENT_CHARACTER;
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    out[0] = (char)(lead_bits[size] | character);
    return size;
}

void mq_utf8_add(mq_buffer *buffer, uint32_t character)
{
    char bytes[4];
    size_t size = mq_utf8_encode(character, bytes);
    mq_buffer_add(buffer, (mq_str){bytes, size});
}

bool mq_utf8_valid(mq_str text)
{
    while (text.size) {
        uint32_t character = 0;
        size_t size = decode(text, &character);
        if (!size)
            return false;
        text = mq_str_slice(text, size, text.size);
    }
    return true;
}

size_t mq_utf8_length(mq_str text)
{
    size_t length = 0;
    for (; text.size; length++)
        (void)mq_utf8_next(&text);
    return length;
}
