#include "mask.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/base/utf8.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SIGNIFICANT_DIGITS = 15, LONGEST_NUMBER = 400 };

/* Anything smaller reads as zero: past this, 15 digits no longer name one double exactly. */
#define SMALLEST_NUMBER 1e-8

mq_value mq_value_from(mq_arena *arena, mq_str text)
{
    char *mask = mq_arena_alloc(arena, text.size + 1);
    mq_mask_blanks(text, mask);
    mq_mask_value(text, mask);
    return mq_value_trim((mq_value){text, mask}, 0, text.size);
}

/* The first `wanted` from `at` on that is outside every bracket opened since, or the size. */
static size_t find_outside_brackets(mq_value value, size_t at, char wanted)
{
    for (size_t depth = 0; at < value.text.size; at++) {
        if (value.mask[at] == wanted && depth == 0)
            break;
        depth += value.mask[at] == '(';
        depth -= value.mask[at] == ')' && depth > 0;
    }
    return at;
}

bool mq_value_next(mq_value *rest, mq_value *part)
{
    size_t size = rest->text.size;
    if (!size)
        return false;
    size_t comma = find_outside_brackets(*rest, 0, ',');
    *part = mq_value_trim(*rest, 0, comma);
    *rest = mq_value_trim(*rest, MQ_MIN(comma + 1, size), size);
    return true;
}

int mq_value_count(mq_value value)
{
    int count = 0;
    for (mq_value part; mq_value_next(&value, &part);)
        count++;
    return count;
}

bool mq_value_is_bracketed(mq_value value)
{
    return value.text.size >= 2 && value.mask[0] == '(' &&
           find_outside_brackets(value, 1, ')') == value.text.size - 1;
}

mq_value mq_value_unbracket(mq_value value)
{
    return mq_value_is_bracketed(value) ? mq_value_trim(value, 1, value.text.size - 1) : value;
}

bool mq_value_is_quoted(mq_value value)
{
    size_t size = value.text.size;
    return size >= 2 && value.mask[0] == MASK_OPEN_QUOTE &&
           memchr(value.mask, MASK_CLOSE_QUOTE, size) == value.mask + size - 1;
}

static mq_str inside_quotes(mq_str text)
{
    (void)mq_utf8_next(&text);
    size_t size = text.size - 1;
    while (size > 0 && ((unsigned char)text.data[size] & 0xC0) == 0x80)
        size--;
    return mq_str_slice(text, 0, size);
}

mq_value mq_value_unquote(mq_arena *arena, mq_value value)
{
    return mq_value_is_quoted(value) ? mq_value_from(arena, inside_quotes(value.text)) : value;
}

static void add_plain(mq_buffer *out, uint32_t character)
{
    if (!mq_is_invisible(character))
        mq_utf8_add(out, mq_is_blank(character) ? ' ' : character);
}

/* What follows a backslash: a quote, a backslash, n, t or uXXXX. 0, taking nothing, if it is none
 * of those, so that "C:\games" is what it seems. */
static uint32_t take_escape(mq_str *text)
{
    static const char digits[] = "0123456789abcdef";
    mq_str rest = *text;
    uint32_t character = rest.size ? mq_utf8_next(&rest) : 0;
    if (character == 'n' || character == 't') {
        character = character == 'n' ? '\n' : '\t';
    } else if (character == 'u' && rest.size >= 4) {
        character = 0;
        for (int i = 0; i < 4; i++) {
            const char *digit = rest.data[i] >= '0' ? strchr(digits, rest.data[i] | 0x20) : NULL;
            if (!digit)
                return 0;
            character = character << 4 | (uint32_t)(digit - digits);
        }
        rest = mq_str_slice(rest, 4, rest.size);
    } else if (character != '\\' && mq_quote_kind(character) == NOT_A_QUOTE) {
        return 0;
    }
    if (character)
        *text = rest;
    return character;
}

static void add_quoted(mq_buffer *out, mq_str rest)
{
    while (rest.size) {
        uint32_t character = mq_utf8_next(&rest);
        uint32_t escaped = character == '\\' ? take_escape(&rest) : 0;
        if (escaped)
            mq_utf8_add(out, escaped);
        else
            add_plain(out, character);
    }
}

static void add_unquoted(mq_buffer *out, mq_value value)
{
    for (size_t at = 0; at < value.text.size;) {
        const char *line_end = memchr(value.mask + at, '\n', value.text.size - at);
        size_t end = line_end ? (size_t)(line_end - value.mask) : value.text.size;
        mq_str line = mq_value_trim(value, at, end).text;
        if (line.size && out->size)
            mq_buffer_add_char(out, ' ');
        while (line.size)
            add_plain(out, mq_utf8_next(&line));
        at = end + 1;
    }
}

char *mq_value_text(mq_arena *arena, mq_value value)
{
    /* The text is never longer than its spelling, so the buffer is made once, to fit. */
    size_t capacity = value.text.size + 1;
    mq_buffer out = {arena, mq_arena_alloc(arena, capacity), 0, capacity};
    if (mq_value_is_quoted(value))
        add_quoted(&out, inside_quotes(value.text));
    else
        add_unquoted(&out, value);
    return out.data;
}

static bool needs_quotes(mq_str text)
{
    if (!text.size || text.data[0] == ' ' || text.data[text.size - 1] == ' ')
        return true;
    for (bool first = true; text.size; first = false) {
        uint32_t character = mq_utf8_next(&text);
        if ((character != ' ' && mq_is_blank(character)) ||
            (first && mq_quote_kind(character) != NOT_A_QUOTE) ||
            (character < 0x80 && strchr("#,()[]", (int)character)))
            return true;
    }
    return false;
}

void mq_value_write_text(mq_buffer *out, mq_str text)
{
    bool quoted = needs_quotes(text);
    mq_buffer_add_text(out, quoted ? "\"" : "");
    while (text.size) {
        uint32_t character = mq_utf8_next(&text);
        if (character == '\n' || character == '\t') {
            mq_buffer_add_text(out, character == '\n' ? "\\n" : "\\t");
        } else if (character != ' ' && mq_is_blank(character)) {
            mq_buffer_printf(out, "\\u%04X", (unsigned)character);
        } else {
            if (quoted && (character == '\\' || mq_quote_kind(character) == DOUBLE_QUOTE))
                mq_buffer_add_char(out, '\\');
            mq_utf8_add(out, character);
        }
    }
    mq_buffer_add_text(out, quoted ? "\"" : "");
}

/* The shortest plain spelling if it is exact, and otherwise 15 digits with an exponent. */
static mq_number_text spell(double number)
{
    mq_number_text out = mq_real_text(number, 9);
    double read = 0;
    if (fabs(number) < SMALLEST_NUMBER || !isfinite(number))
        return mq_real_text(0, 0);
    if (strlen(out.text) <= SIGNIFICANT_DIGITS && mq_parse_real(mq_str_from(out.text), &read) &&
        read == number)
        return out;
    /* The locale's decimal mark is dropped, and a point put after the first digit. */
    char printed[sizeof out.text];
    (void)snprintf(printed, sizeof printed, "%.*e", SIGNIFICANT_DIGITS - 1, number);
    const char *exponent = strchr(printed, 'e');
    (void)snprintf(out.text, sizeof out.text, "%.*s.%.22s", number < 0 ? 2 : 1, printed,
                   exponent ? exponent - (SIGNIFICANT_DIGITS - 1) : "");
    return out;
}

void mq_value_write_number(mq_buffer *out, double number)
{
    mq_buffer_add_text(out, spell(number).text);
}

/* True for 1,000 and -12,500 and 1,000,000 and 1,000.5, but not for 0,125 or 1,5. */
static bool has_thousands(const char *text)
{
    text += *text == '-' || *text == '+';
    size_t before = strspn(text, "0123456789");
    return before >= 1 && before <= 3 && *text != '0' && text[before] == ',' &&
           strspn(text + before + 1, "0123456789") == 3;
}

static bool is_minus(uint32_t character)
{
    return character == 0x2212 || (character >= 0x2010 && character <= 0x2014);
}

mq_number_kind mq_value_number(mq_value value, double *number)
{
    static const char *const not_finite[] = {"inf", "+inf", "infinity", "nan", NULL};
    char plain[LONGEST_NUMBER + 1] = "";
    size_t size = 0;
    for (mq_str rest = value.text; rest.size; size++) {
        uint32_t character = mq_utf8_next(&rest);
        if (size == LONGEST_NUMBER || (character >= 0x80 && !is_minus(character)))
            return MQ_NOT_A_NUMBER;
        plain[size] = (char)(character >= 0x80 ? '-' : character);
    }
    if (has_thousands(plain))
        return MQ_NUMBER_AMBIGUOUS;
    char *comma = strchr(plain, ',');
    if (comma && comma[1] && comma != plain)
        *comma = '.';
    mq_str text = {plain, size};
    size_t digits = strcspn(plain, "eE");
    if (!mq_parse_real(text, number)) {
        double ignored = 0;
        bool overflows = digits < size && mq_parse_real((mq_str){plain, digits}, &ignored) &&
                         mq_parse_real(mq_str_slice(text, digits + 1, size), &ignored);
        return overflows || mq_names_find(not_finite, text) >= 0 ? MQ_NUMBER_NOT_FINITE
                                                                 : MQ_NOT_A_NUMBER;
    }
    /* Only what can be written back exactly is kept, so a run's frozen content reads the same. */
    if (size > SIGNIFICANT_DIGITS || fabs(*number) < SMALLEST_NUMBER)
        (void)mq_parse_real(mq_str_from(spell(*number).text), number);
    return MQ_NUMBER;
}
