#include "mask.h"

#include "marquee/base/utf8.h"

#include <string.h>

QuoteKind mq_quote_kind(uint32_t character)
{
    if (character == '"' || (character >= 0x201C && character <= 0x201F) || character == 0xAB ||
        character == 0xBB)
        return DOUBLE_QUOTE;
    if (character == '\'' || (character >= 0x2018 && character <= 0x201B))
        return SINGLE_QUOTE;
    return NOT_A_QUOTE;
}

bool mq_is_invisible(uint32_t character)
{
    return character == 0xAD || character == 0x200B || character == 0x200E || character == 0x200F ||
           character == 0x2060 || character == 0xFEFF;
}

bool mq_is_blank(uint32_t character)
{
    if (character < 0x7F)
        return character <= ' ';
    return character <= 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x2028 || character == 0x2029 || character == 0x202F ||
           character == 0x205F || character == 0x3000 || mq_is_invisible(character);
}

void mq_mask_blanks(mq_str text, char *mask)
{
    for (size_t at = 0; at < text.size;) {
        unsigned char byte = (unsigned char)text.data[at];
        if (byte < 0x7F) {
            mask[at++] = (char)(byte == '\r' || byte == '\n' ? '\n' : MQ_MAX(byte, ' '));
            continue;
        }
        mq_str rest = mq_str_slice(text, at, text.size);
        bool blank = mq_is_blank(mq_utf8_next(&rest));
        for (; at < text.size - rest.size; at++)
            mask[at] = (char)(blank ? ' ' : text.data[at]);
    }
}

static bool may_follow_quote(const char *mask, size_t at, size_t size)
{
    while (at < size && mask[at] == ' ')
        at++;
    return at == size || strchr(",)]#\n", mask[at]);
}

/* Where the quoted text that starts at `start` ends, or 0. A quote counts only round a whole part
 * of the value, so that `'Tis "Go" time` is plain text. The search stops at the next quote of the
 * kind, which keeps a line of many quotes linear. */
static size_t quote_end(mq_str text, const char *mask, size_t start)
{
    mq_str rest = mq_str_slice(text, start, text.size);
    QuoteKind kind = mq_quote_kind(mq_utf8_next(&rest));
    while (kind != NOT_A_QUOTE && rest.size) {
        uint32_t character = mq_utf8_next(&rest);
        size_t end = text.size - rest.size;
        if (character == '\\' && rest.size)
            (void)mq_utf8_next(&rest);
        else if (mq_quote_kind(character) == kind)
            return may_follow_quote(mask, end, text.size) ? end : 0;
    }
    return 0;
}

static bool starts_comment(const char *mask, size_t at, size_t size, bool after_quote)
{
    if (mask[at] != '#')
        return false;
    return after_quote ||
           (at > 0 && mask[at - 1] == ' ' && (at + 1 == size || mask[at + 1] == ' '));
}

void mq_mask_value(mq_str text, char *mask)
{
    char previous = ',';
    for (size_t at = 0; at < text.size; at++) {
        if (mask[at] == ' ')
            continue;
        if (starts_comment(mask, at, text.size, previous == MASK_CLOSE_QUOTE)) {
            memset(mask + at, ' ', text.size - at);
            return;
        }
        size_t end = previous == ',' || previous == '(' ? quote_end(text, mask, at) : 0;
        if (end) {
            memset(mask + at, MASK_QUOTED, end - at);
            mask[at] = MASK_OPEN_QUOTE;
            at = end - 1;
            mask[at] = MASK_CLOSE_QUOTE;
        } else if (mask[at] == '[' || mask[at] == ']') {
            mask[at] = mask[at] == '[' ? '(' : ')';
        }
        previous = mask[at];
    }
}

mq_value mq_value_trim(mq_value value, size_t start, size_t end)
{
    while (start < end && (value.mask[start] == ' ' || value.mask[start] == '\n'))
        start++;
    while (end > start && (value.mask[end - 1] == ' ' || value.mask[end - 1] == '\n'))
        end--;
    return (mq_value){mq_str_slice(value.text, start, end), value.mask + start};
}
