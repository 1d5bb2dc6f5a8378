#include "marquee/platform/address.h"

#include "marquee/base/names.h"

#include <stdlib.h>
#include <string.h>

mq_str mq_address_place(mq_str address)
{
    mq_str part = mq_str_cut(&address, '&');
    return mq_str_cut(&part, '=');
}

bool mq_address_find(mq_str address, const char *name, mq_str *value)
{
    while (address.size > 0) {
        mq_str part = mq_str_cut(&address, '&');
        if (mq_name_equal(mq_str_cut(&part, '='), mq_str_from(name))) {
            *value = part;
            return true;
        }
    }
    return false;
}

const char *mq_address_escape(mq_arena *arena, const char *text)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
    mq_buffer out = {.arena = arena};
    for (; *text; text++)
        mq_buffer_printf(&out, strchr(plain, *text) ? "%c" : "%%%02X", (unsigned char)*text);
    return mq_buffer_str(&out).data;
}

const char *mq_address_unescape(mq_arena *arena, mq_str value)
{
    mq_buffer out = {.arena = arena};
    for (size_t i = 0; i < value.size; i++) {
        char digits[3];
        mq_str_store(digits, sizeof digits, mq_str_slice(value, i + 1, i + 3));
        bool is_escape = value.data[i] == '%' && strspn(digits, "0123456789abcdefABCDEF") == 2;
        mq_buffer_add_char(&out, (char)(is_escape ? strtol(digits, NULL, 16) : value.data[i]));
        i += is_escape ? 2 : 0;
    }
    return mq_buffer_str(&out).data;
}
