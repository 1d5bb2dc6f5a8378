#include "marquee/base/json_reader.h"

#include "marquee/base/number.h"
#include "marquee/base/utf8.h"

#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS /* without them, parsing takes quadratic time */
#include <jsmn.h>

enum { ESCAPE_DIGITS = 4, DEEPEST = 32 };
#define LARGEST_WHOLE 1e15

mq_place mq_json_place(mq_str text, const char *file, const char *at)
{
    mq_place place = {file, 1, 1};
    for (mq_str rest = mq_str_slice(text, 0, (size_t)(at - text.data)); rest.size;) {
        place.column++;
        if (mq_utf8_next(&rest) == '\n')
            place = (mq_place){file, place.line + 1, 1};
    }
    return place;
}

/* jsmn takes quadratic time over deep nesting. Returns where it gets too deep, or else the size. */
static size_t shallow_length(mq_str text)
{
    bool quoted = false;
    int depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        char byte = text.data[i];
        quoted ^= byte == '"';
        if (quoted)
            i += byte == '\\';
        else if ((depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']')) > DEEPEST)
            return i;
    }
    return text.size;
}

/* A member's parent is its name, whose parent is the object. */
static const mq_json_value *link_tokens(mq_arena *arena, mq_str text, const jsmntok_t *tokens,
                                        int count)
{
    mq_json_value *values = MQ_NEW_ARRAY(arena, mq_json_value, count);
    for (int i = count - 1; i >= 0; i--) {
        mq_json_value *value = &values[i];
        jsmntype_t type = tokens[i].type;
        value->kind = type == JSMN_OBJECT   ? MQ_JSON_OBJECT
                      : type == JSMN_ARRAY  ? MQ_JSON_ARRAY
                      : type == JSMN_STRING ? MQ_JSON_STRING
                                            : MQ_JSON_WORD;
        value->text = mq_str_slice(text, (size_t)tokens[i].start, (size_t)tokens[i].end);
        int parent = tokens[i].parent;
        if (parent >= 0 && tokens[parent].type == JSMN_STRING) {
            value->name = &values[parent];
            parent = tokens[parent].parent;
        }
        if (parent >= 0 && tokens[parent].type == (value->name ? JSMN_OBJECT : JSMN_ARRAY)) {
            value->next = values[parent].first;
            values[parent].first = value;
        }
    }
    return values;
}

const mq_json_value *mq_json_read(mq_arena *arena, mq_str text, const char *file, mq_errors *errors)
{
    /* Every token takes a byte at least, and room that is never written costs nothing. */
    unsigned room = (unsigned)text.size + 2;
    jsmntok_t *tokens = mq_arena_alloc_raw(arena, room * sizeof *tokens);
    jsmn_parser parser;
    jsmn_init(&parser);
    size_t length = shallow_length(text);
    int count = jsmn_parse(&parser, text.data, length, tokens, room);
    if (length < text.size && count != JSMN_ERROR_INVAL)
        mq_fail_at(errors, mq_json_place(text, file, text.data + length),
                   "brackets may nest at most %d deep", DEEPEST);
    else if (count > 0)
        return link_tokens(arena, text, tokens, count);
    else
        mq_fail_at(errors, mq_json_place(text, file, text.data + parser.pos),
                   count == JSMN_ERROR_INVAL ? "this is not valid JSON" : "the JSON ends too soon");
    return NULL;
}

const mq_json_value *mq_json_member(const mq_json_value *object, const char *name)
{
    const mq_json_value *member = object && object->kind == MQ_JSON_OBJECT ? object->first : NULL;
    while (member && !mq_str_is(member->name->text, name))
        member = member->next;
    return member;
}

/* jsmn has checked that the digits are there. */
static uint32_t escaped_unit(const char *digits)
{
    uint32_t unit = 0;
    for (int i = 0; i < ESCAPE_DIGITS; i++)
        unit = unit * 16 + (uint32_t)(digits[i] <= '9' ? digits[i] - '0' : digits[i] % 32 + 9);
    return unit;
}

const char *mq_json_string(mq_arena *arena, const mq_json_value *value)
{
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    if (!value || value->kind != MQ_JSON_STRING)
        return NULL;
    mq_str raw = value->text;
    mq_buffer text = {.arena = arena};
    for (size_t i = 0; i < raw.size; i++) {
        bool is_escape = raw.data[i] == '\\';
        i += is_escape;
        const char *letter = is_escape ? strchr(letters, raw.data[i]) : NULL;
        if (is_escape && raw.data[i] == 'u') {
            mq_utf8_add(&text, escaped_unit(raw.data + i + 1));
            i += ESCAPE_DIGITS;
        } else {
            mq_buffer_add(&text, (mq_str){letter ? &controls[letter - letters] : &raw.data[i], 1});
        }
    }
    return mq_buffer_str(&text).data;
}

bool mq_json_whole(const mq_json_value *value, int64_t *number)
{
    double real = 0;
    bool is_whole = value && value->kind == MQ_JSON_WORD && mq_parse_real(value->text, &real) &&
                    real > -LARGEST_WHOLE && real < LARGEST_WHOLE && real == (double)(int64_t)real;
    if (is_whole)
        *number = (int64_t)real;
    return is_whole;
}
