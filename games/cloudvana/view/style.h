/* The lettering, plates and round buttons that every screen is made of. All text is centred on its
 * point, unless a style is changed. */
#ifndef CLOUDVANA_STYLE_H
#define CLOUDVANA_STYLE_H

#include "marquee/base/number.h"
#include "view.h"

#define TIMES "\xC3\x97"

mq_text_style cloudvana_plain_font(double size);
mq_text_style cloudvana_heading_font(double size);
mq_text_style cloudvana_score_font(double size);
mq_text_style cloudvana_timer_font(double size);
/* White with an outline, for text on the sky. */
mq_text_style cloudvana_sky_font(double size);

/* A number of seconds in the timer's font, followed by a badge that holds `unit`. */
typedef struct Duration {
    double seconds;
    const char *unit;
    mq_text_style font;
} Duration;

double cloudvana_duration_width(mq_canvas *canvas, Duration duration);
/* In the middle of the box, and smaller if it must be. */
void cloudvana_draw_duration(mq_canvas *canvas, mq_rect box, Duration duration);

typedef struct Words {
    char text[96];
} Words;

Words cloudvana_words(const char *format, ...) MQ_PRINTF(1, 2);
/* "complete XX GB in XX seconds" on one line, shrunk to fit. */
void cloudvana_draw_target_line(const Scene *scene, mq_rect box);

/* A round-ended gauge that is filled from 0 to 1. */
void cloudvana_draw_bar(mq_canvas *canvas, mq_rect bar, double share);

/* A light, outlined, rounded box with a lip under it. */
void cloudvana_draw_plate(mq_canvas *canvas, mq_rect box, double radius);
/* Three stars in a row, each `size` wide. */
void cloudvana_draw_stars(const Scene *scene, mq_vec centre, double size, int earned);

/* An icon on a disc, with its label under it. True when pressed. */
bool cloudvana_round_button(const Scene *scene, mq_ui *ui, mq_rect box, const mq_sprite *icon,
                            const char *label, mq_ui_item item);

#endif
