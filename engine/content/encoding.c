#include "marquee/content/encoding.h"

#include "marquee/base/utf8.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    FIRST_PAIR = 0x10000,
};

/* Bytes 0x80 to 0x9F. The five that are unassigned keep their value, so that they survive a save.
 */
static const uint16_t windows_1252[32] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

mq_encoding mq_text_encoding(mq_str bytes)
{
    if (mq_str_starts_with(bytes, "\xEF\xBB\xBF"))
        return (mq_encoding){MQ_UTF8, true};
    if (mq_str_starts_with(bytes, "\xFF\xFE"))
        return (mq_encoding){MQ_UTF16_LE, true};
    if (mq_str_starts_with(bytes, "\xFE\xFF"))
        return (mq_encoding){MQ_UTF16_BE, true};
    /* These files start with an ASCII character, whose other half in UTF-16 is zero. */
    if (bytes.size >= 2 && bytes.size % 2 == 0 && !bytes.data[0] != !bytes.data[1])
        return (mq_encoding){bytes.data[0] ? MQ_UTF16_LE : MQ_UTF16_BE, false};
    return (mq_encoding){mq_utf8_valid(bytes) ? MQ_UTF8 : MQ_WINDOWS_1252, false};
}

static uint32_t unit_at(mq_str bytes, size_t at, mq_charset charset)
{
    uint32_t first = (unsigned char)bytes.data[at];
    uint32_t second = (unsigned char)bytes.data[at + 1];
    return charset == MQ_UTF16_LE ? second << 8 | first : first << 8 | second;
}

static void decode_utf16(mq_buffer *out, mq_str bytes, mq_charset charset)
{
    for (size_t at = 0; at + 1 < bytes.size; at += 2) {
        uint32_t character = unit_at(bytes, at, charset);
        uint32_t next = at + 3 < bytes.size ? unit_at(bytes, at + 2, charset) : 0;
        if ((character & 0xFC00) == HIGH_SURROGATES && (next & 0xFC00) == LOW_SURROGATES) {
            character = FIRST_PAIR + ((character & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        mq_utf8_add(out, character);
    }
}

static uint32_t from_windows_1252(uint32_t byte)
{
    return byte >= 0x80 && byte < 0xA0 ? windows_1252[byte - 0x80] : byte;
}

mq_str mq_text_decode(mq_arena *arena, mq_str bytes)
{
    mq_encoding encoding = mq_text_encoding(bytes);
    if (encoding.has_mark)
        bytes = mq_str_slice(bytes, encoding.charset == MQ_UTF8 ? 3 : 2, bytes.size);
    mq_buffer out = {.arena = arena};
    if (encoding.charset == MQ_WINDOWS_1252) {
        for (size_t i = 0; i < bytes.size; i++)
            mq_utf8_add(&out, from_windows_1252((unsigned char)bytes.data[i]));
    } else if (encoding.charset != MQ_UTF8) {
        decode_utf16(&out, bytes, encoding.charset);
    } else if (!encoding.has_mark) {
        mq_buffer_add(&out, bytes);
    } else {
        while (bytes.size)
            mq_utf8_add(&out, mq_utf8_next(&bytes));
    }
    return mq_buffer_str(&out);
}

static void add_unit(mq_buffer *out, uint32_t unit, mq_charset charset)
{
    char *bytes = mq_buffer_extend(out, 2);
    bytes[charset == MQ_UTF16_BE] = (char)(unit & 0xFF);
    bytes[charset == MQ_UTF16_LE] = (char)(unit >> 8);
}

static char to_windows_1252(uint32_t character)
{
    for (int i = 0; character >= 0x100 && i < MQ_COUNT(windows_1252); i++)
        if (windows_1252[i] == character)
            return (char)(0x80 + i);
    return (char)(character & 0xFF);
}

static void add_encoded(mq_buffer *out, uint32_t character, mq_charset charset)
{
    if (charset == MQ_UTF8) {
        mq_utf8_add(out, character);
    } else if (charset == MQ_WINDOWS_1252) {
        mq_buffer_add_char(out, to_windows_1252(character));
    } else if (character < FIRST_PAIR) {
        add_unit(out, character, charset);
    } else {
        add_unit(out, HIGH_SURROGATES | (character - FIRST_PAIR) >> 10, charset);
        add_unit(out, LOW_SURROGATES | (character & 0x3FF), charset);
    }
}

mq_str mq_text_encode(mq_arena *arena, mq_str text, mq_encoding encoding)
{
    mq_buffer out = {.arena = arena};
    if (encoding.has_mark)
        add_encoded(&out, BYTE_ORDER_MARK, encoding.charset);
    for (mq_str rest = text; rest.size;)
        add_encoded(&out, mq_utf8_next(&rest), encoding.charset);
    mq_str bytes = mq_buffer_str(&out);
    if (encoding.charset == MQ_WINDOWS_1252 && !mq_str_equal(mq_text_decode(arena, bytes), text))
        return mq_text_encode(arena, text, (mq_encoding){MQ_UTF8, false});
    return bytes;
}
