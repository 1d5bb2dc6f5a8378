#include "typeset.h"

#include "marquee/base/utf8.h"

#include <string.h>

#define DEFAULT_MIN_SIZE 16
#define DEFAULT_LINE_HEIGHT 1.25
/* Text still fits a width that was measured from it, whatever the rounding. */
#define SLACK 1e-6

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

void mq_pen_advance(mq_pen *pen, const mq_typeset *typeset, uint32_t character)
{
    const mq_text_style *style = &typeset->style;
    mq_glyph glyph = mq_fonts_glyph(typeset->fonts, style->font, character);
    double advance = glyph.advance * style->size;
    double start = pen->width + (pen->started && advance > 0 ? style->spacing : 0);
    if (style->tabular && is_digit(character)) {
        double cell = typeset->digit_width * style->size;
        *pen = (mq_pen){glyph, start + (cell - advance) / 2, start + cell, true};
        return;
    }
    if (!style->tabular)
        start += mq_fonts_kerning(typeset->fonts, pen->glyph, glyph) * style->size;
    *pen = (mq_pen){glyph, start, start + advance, true};
}

static double width_of(const mq_typeset *typeset, mq_str text)
{
    mq_pen pen = {0};
    while (text.size)
        mq_pen_advance(&pen, typeset, mq_utf8_next(&text));
    return pen.width;
}

static void shrink(mq_typeset *typeset)
{
    mq_text_style *style = &typeset->style;
    double widest = 0;
    for (mq_str rest = typeset->rest; rest.size;)
        widest = fmax(widest, width_of(typeset, mq_str_cut(&rest, '\n')));
    if (widest <= style->width + SLACK)
        return;
    double least = fmin(style->min_size > 0 ? style->min_size : DEFAULT_MIN_SIZE, style->size);
    double factor = fmax(style->width / widest, least / style->size);
    style->size *= factor;
    style->spacing *= factor;
    style->outline *= factor;
}

mq_typeset mq_typeset_start(mq_fonts *fonts, mq_text_style style, mq_str text)
{
    if (!(style.size > 0))
        style.size = MQ_DEFAULT_TEXT_SIZE;
    if (!(style.line_height > 0))
        style.line_height = DEFAULT_LINE_HEIGHT;
    if ((unsigned)style.font >= MQ_FONT_COUNT)
        style.font = MQ_FONT_PLAY;
    mq_typeset typeset = {fonts, style, .rest = text};
    for (uint32_t digit = '0'; style.tabular && digit <= '9'; digit++)
        typeset.digit_width =
            fmax(typeset.digit_width, mq_fonts_glyph(fonts, style.font, digit).advance);
    if (style.width > 0 && style.fit == MQ_FIT_SHRINK)
        shrink(&typeset);
    return typeset;
}

/* Takes the text up to the next line break off what is left. */
static mq_str take_paragraph(mq_typeset *typeset)
{
    typeset->finished =
        !typeset->rest.size || !memchr(typeset->rest.data, '\n', typeset->rest.size);
    return mq_str_cut(&typeset->rest, '\n');
}

/* Takes as many words as fit, or as much of one, and at least a character. */
static mq_str take_wrapped(mq_typeset *typeset)
{
    mq_str text = typeset->rest;
    mq_pen pen = {0};
    size_t gap = 0; /* the last place that suits a break */
    for (mq_str rest = text; rest.size && rest.data[0] != '\n';) {
        size_t offset = text.size - rest.size;
        uint32_t character = mq_utf8_next(&rest);
        mq_pen_advance(&pen, typeset, character);
        if (character == ' ') {
            gap = offset > 0 && text.data[offset - 1] != ' ' ? offset : gap;
        } else if (offset > 0 && pen.width > typeset->style.width + SLACK) {
            size_t end = gap ? gap : offset;
            size_t next = end;
            typeset->broke_word |= !gap;
            while (text.data[next] == ' ')
                next++;
            typeset->rest = mq_str_slice(text, next, text.size);
            return mq_str_slice(text, 0, end);
        } else if (character == '/' && offset > 0) {
            gap = offset + 1;
        }
    }
    mq_str line = take_paragraph(typeset);
    while (pen.width > typeset->style.width + SLACK && mq_str_ends_with(line, " "))
        line.size--;
    return line;
}

/* The longest start of the text that fits with an ellipsis after it. */
static mq_line elide(const mq_typeset *typeset, mq_str text)
{
    double most = typeset->style.width > 0 ? typeset->style.width + SLACK : HUGE_VAL;
    mq_line line = {0};
    mq_pen pen = {0};
    uint32_t last = 0;
    for (mq_str rest = text;; mq_pen_advance(&pen, typeset, last)) {
        mq_pen ended = pen;
        mq_pen_advance(&ended, typeset, MQ_ELLIPSIS);
        if (ended.width > most)
            return line;
        if (last != ' ')
            line = (mq_line){mq_str_slice(text, 0, text.size - rest.size), true, ended.width};
        if (!rest.size)
            return line;
        last = mq_utf8_next(&rest);
    }
}

bool mq_typeset_next(mq_typeset *typeset, mq_line *line)
{
    if (typeset->finished)
        return false;
    const mq_text_style *style = &typeset->style;
    bool limited = style->width > 0;
    bool wraps = limited && style->fit == MQ_FIT_WRAP;
    bool last_allowed = ++typeset->lines == style->max_lines;
    mq_str text = wraps && !last_allowed ? take_wrapped(typeset) : take_paragraph(typeset);
    bool cut_short = last_allowed && typeset->rest.size;
    typeset->finished |= last_allowed;

    *line = (mq_line){text, false, width_of(typeset, text)};
    if (cut_short || (limited && line->width > style->width + SLACK))
        *line = elide(typeset, text);
    return true;
}
