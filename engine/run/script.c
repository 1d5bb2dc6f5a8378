#include "marquee/run/script.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/base/utf8.h"
#include "marquee/run/run.h"

enum { NO_BREAK_SPACE = 0xA0, NARROW_SPACE = 0x202F, BYTE_ORDER_MARK = 0xFEFF, MINUS = 0x2212 };

/* The line with one byte for each character, so that an offset is a column. */
static mq_str simplify(mq_str text, char plain[MQ_MAX_SCRIPT_LINE_BYTES])
{
    size_t size = 0;
    while (text.size) {
        uint32_t character = mq_utf8_next(&text);
        if (character == '#')
            break;
        if (character == BYTE_ORDER_MARK)
            continue;
        if (character == '\t' || character == NO_BREAK_SPACE || character == NARROW_SPACE)
            character = ' ';
        if (character == MINUS)
            character = '-';
        plain[size++] = (char)(character >= ' ' && character <= '~' ? character : '?');
    }
    return (mq_str){plain, size};
}

/* A word ends at a space or before an '@'. A pointer may have spaces round its comma. */
static mq_str take_word(mq_str *rest)
{
    *rest = mq_str_trim(*rest);
    bool pointer = mq_str_starts_with(*rest, "@");
    size_t size = MQ_MIN(rest->size, 1);
    for (char last = pointer ? '@' : 0; size < rest->size && rest->data[size] != '@'; size++) {
        if (rest->data[size] != ' ')
            last = rest->data[size];
        else if (!pointer ||
                 (last != '@' && last != ',' &&
                  !mq_str_starts_with(mq_str_trim(mq_str_slice(*rest, size, rest->size)), ",")))
            break;
    }
    mq_str word = mq_str_slice(*rest, 0, size);
    *rest = mq_str_slice(*rest, size, rest->size);
    return word;
}

static bool read_whole(mq_str text, double low, double high, int *whole)
{
    double value = 0;
    if (!mq_parse_real(mq_str_trim(text), &value) || value < low || value > high)
        return false;
    *whole = (int)value;
    return *whole == value;
}

/* Rounded, so that a place from the JSON can be sent back as it is. */
static bool read_coordinate(mq_str text, int *units)
{
    double value = 0;
    if (!mq_parse_real(mq_str_trim(text), &value) || mq_abs(value) > MQ_POINTER_LIMIT)
        return false;
    *units = mq_round(value);
    return true;
}

static bool read_pointer(mq_str word, mq_controls *controls)
{
    mq_str y = mq_str_slice(word, 1, word.size);
    mq_str x = mq_str_cut(&y, ',');
    return read_coordinate(x, &controls->x) && read_coordinate(y, &controls->y);
}

bool mq_script_read_line(const mq_rules *rules, mq_str text, mq_place place, mq_script_line *line,
                         mq_errors *errors)
{
    place.column = 1;
    if (text.size > MQ_MAX_SCRIPT_LINE_BYTES)
        return mq_fail_at(errors, place, "the line is over the limit of 4 KiB");
    char plain[MQ_MAX_SCRIPT_LINE_BYTES] = {0};
    mq_str rest = simplify(text, plain);
    mq_str word = take_word(&rest);
    line->blank = word.size == 0;
    if (line->blank)
        return true;

    place.column = (int)(word.data - plain) + 1;
    if (!read_whole(word, 0, MQ_MAX_RUN_TICKS, &line->ticks))
        return mq_fail_at(errors, place,
                          "a line starts with a whole number of ticks from 0 to %d (24 hours), "
                          "not '%.*s'",
                          MQ_MAX_RUN_TICKS, MQ_STR_ARGS(mq_str_slice(word, 0, 32)));
    line->controls.buttons = 0;
    bool pointed = false;
    while ((word = take_word(&rest)).size) {
        place.column = (int)(word.data - plain) + 1;
        int button = mq_names_find(rules->buttons, word);
        if (button >= 0)
            line->controls.buttons |= MQ_BUTTON(button);
        else if (word.data[0] != '@')
            return mq_fail_at(errors, place, "%s",
                              mq_names_complaint(errors->arena, "button", word, rules->buttons));
        else if (pointed)
            return mq_fail_at(errors, place, "the line has a second pointer position");
        else if (!(pointed = read_pointer(word, &line->controls)))
            return mq_fail_at(errors, place,
                              "the pointer is written @X,Y in units from -%d to %d, not "
                              "'%.*s'",
                              MQ_POINTER_LIMIT, MQ_POINTER_LIMIT,
                              MQ_STR_ARGS(mq_str_slice(word, 0, 32)));
    }
    return true;
}
