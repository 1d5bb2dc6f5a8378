#include "marquee/base/json.h"

#include "marquee/base/number.h"
#include "marquee/base/utf8.h"

#include <inttypes.h>

enum { DECIMALS = 6 };

static void add_quoted(mq_buffer *out, const char *text)
{
    mq_buffer_add_char(out, '"');
    for (mq_str rest = mq_str_from(text); rest.size;) {
        uint32_t character = mq_utf8_next(&rest);
        if (character == '"' || character == '\\')
            mq_buffer_add_char(out, '\\');
        if (character < ' ')
            mq_buffer_printf(out, "\\u%04" PRIx32, character);
        else
            mq_utf8_add(out, character);
    }
    mq_buffer_add_char(out, '"');
}

static mq_buffer *begin_value(mq_json *json, const char *key)
{
    if (json->needs_comma)
        mq_buffer_add_char(json->out, ',');
    json->needs_comma = true;
    if (key) {
        add_quoted(json->out, key);
        mq_buffer_add_char(json->out, ':');
    }
    return json->out;
}

void mq_json_begin_object(mq_json *json, const char *key)
{
    mq_buffer_add_char(begin_value(json, key), '{');
    json->needs_comma = false;
}

void mq_json_end_object(mq_json *json)
{
    mq_buffer_add_char(json->out, '}');
    json->needs_comma = true;
}

void mq_json_begin_array(mq_json *json, const char *key)
{
    mq_buffer_add_char(begin_value(json, key), '[');
    json->needs_comma = false;
}

void mq_json_end_array(mq_json *json)
{
    mq_buffer_add_char(json->out, ']');
    json->needs_comma = true;
}

void mq_json_null(mq_json *json, const char *key)
{
    mq_buffer_add_text(begin_value(json, key), "null");
}

void mq_json_bool(mq_json *json, const char *key, bool value)
{
    mq_buffer_add_text(begin_value(json, key), value ? "true" : "false");
}

void mq_json_int(mq_json *json, const char *key, int64_t value)
{
    mq_buffer_printf(begin_value(json, key), "%" PRId64, value);
}

void mq_json_unsigned(mq_json *json, const char *key, uint64_t value)
{
    mq_buffer_printf(begin_value(json, key), "%" PRIu64, value);
}

void mq_json_real(mq_json *json, const char *key, double value)
{
    mq_number_text number = mq_real_text(value, DECIMALS);
    mq_buffer_add_text(begin_value(json, key), number.text);
}

void mq_json_text(mq_json *json, const char *key, const char *text)
{
    if (text)
        add_quoted(begin_value(json, key), text);
    else
        mq_json_null(json, key);
}

void mq_json_hex(mq_json *json, const char *key, uint64_t value)
{
    mq_buffer_printf(begin_value(json, key), "\"%016" PRIx64 "\"", value);
}
