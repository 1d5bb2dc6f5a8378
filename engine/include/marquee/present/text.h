/* Text in UTF-8, rasterised at the size it has on the screen.
 *
 *     mq_draw_textf(canvas, at, (mq_text_style){.size = 32, .align = MQ_ALIGN_RIGHT}, "%d", score);
 *
 * A character that the font lacks comes from another, then from the system's, or else is a box.
 * '\n' starts a line. Measures are in units and are the same in any window. */
#ifndef MARQUEE_PRESENT_TEXT_H
#define MARQUEE_PRESENT_TEXT_H

#include "marquee/present/canvas.h"

typedef enum mq_font {
    MQ_FONT_PLAY,
    MQ_FONT_PLAY_BOLD,
    MQ_FONT_COMFORTAA,
    MQ_FONT_COMFORTAA_BOLD,
    MQ_FONT_SERIF_BOLD,
    MQ_FONT_COUNT,
} mq_font;

typedef enum mq_align { MQ_ALIGN_LEFT, MQ_ALIGN_CENTER, MQ_ALIGN_RIGHT } mq_align;

/* Which height of the text is put at the point given. The capitals of a line are centred in it. */
typedef enum mq_anchor {
    MQ_ANCHOR_TOP,
    MQ_ANCHOR_MIDDLE,
    MQ_ANCHOR_BOTTOM,
    MQ_ANCHOR_BASELINE, /* of the first line */
} mq_anchor;

/* What happens to text that is wider than its style's `width`. */
typedef enum mq_fit {
    MQ_FIT_SHRINK, /* gets smaller, down to `min_size`, and past that is elided */
    MQ_FIT_ELIDE,  /* ends in an ellipsis */
    MQ_FIT_WRAP,   /* breaks between words, or within one that is too long */
} mq_fit;

typedef struct mq_text_style {
    mq_font font;
    double size;    /* of the em; 20 by default. Capitals are about 0.7 of it */
    uint32_t color; /* white by default */
    uint32_t to;    /* if not zero, the colour at the baseline, for a gradient */
    mq_align align;
    mq_anchor anchor;
    double width; /* the most that a line may take; zero for no limit */
    mq_fit fit;
    double min_size;        /* 16 by default; in a layout, the least that viewport.h allows */
    int max_lines;          /* the last one is elided if there is more; zero for no limit */
    double line_height;     /* as a multiple of `size`; 1.25 by default */
    double spacing;         /* added between letters */
    double outline;         /* its width */
    uint32_t outline_color; /* black by default; fades with `color` */
    mq_vec shadow;          /* its offset */
    uint32_t shadow_color;  /* half-clear black by default; fades with `color` */
    bool tabular;           /* all digits are as wide, so that a counter does not jitter */
    bool additive;
    bool passing; /* it moves across other things or off the screen, as rolling credits do */
} mq_text_style;

/* Each returns the rectangle that the lines take. */
mq_rect mq_draw_text(mq_canvas *canvas, mq_vec at, mq_text_style style, const char *text);
mq_rect mq_draw_str(mq_canvas *canvas, mq_vec at, mq_text_style style, mq_str text);
mq_rect mq_draw_textf(mq_canvas *canvas, mq_vec at, mq_text_style style, const char *format, ...)
    MQ_PRINTF(4, 5);
/* Within a box, which gives the style its `width`, and its `max_lines` when it wraps. The text is
 * at the side that `align` names, and centred from top to bottom. */
mq_rect mq_draw_label(mq_canvas *canvas, mq_rect box, mq_text_style style, const char *text);

/* The size of what drawing would return. It needs no frame. Spaces at the end count, so the width
 * of the start of a text is where its caret goes. */
mq_vec mq_text_measure(mq_canvas *canvas, mq_text_style style, mq_str text);
/* The byte offset of the gap between characters that is nearest to `x` along one unfitted line. */
size_t mq_text_offset_at(mq_canvas *canvas, mq_text_style style, mq_str text, double x);

#endif
