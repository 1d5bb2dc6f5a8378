#include "document/key_text.h"

#include "marquee/base/number.h"

static bool is_lower(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

const char *title_of(mq_arena *arena, const char *name)
{
    mq_buffer title = {.arena = arena};
    for (const char *letter = name; *letter; letter++) {
        if (letter == name && is_lower(*letter))
            mq_buffer_add_char(&title, (char)(*letter - 'a' + 'A'));
        else if (letter > name && *letter >= 'A' && *letter <= 'Z' && is_lower(letter[-1]))
            mq_buffer_printf(&title, " %c", *letter - 'A' + 'a');
        else
            mq_buffer_add_char(&title, (char)(*letter == '_' ? ' ' : *letter));
    }
    return mq_buffer_str(&title).data;
}

const char *describe_values(mq_arena *arena, const mq_key *key)
{
    mq_buffer text = {.arena = arena};
    if (key->item_size)
        mq_buffer_printf(&text, "a list of %d to %d, each ", key->min_count, mq_key_max_count(key));
    mq_buffer_add_text(&text, mq_key_form(arena, key));
    if (key->type == MQ_TYPE_POINT && (key->min != 0 || key->max != 0))
        mq_buffer_printf(&text, " from %s to %s", mq_real_text(mq_key_min(key), 9).text,
                         mq_real_text(mq_key_max(key), 9).text);
    return text.data;
}
