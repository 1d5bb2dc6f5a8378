/* A card: a plate with a cloud looking over it, a page that scrolls, and a row of round buttons. */
#ifndef CLOUDVANA_CARD_FRAME_H
#define CLOUDVANA_CARD_FRAME_H

#include "style.h"

typedef struct Card {
    const Scene *scene;
    mq_ui *ui;
    mq_page page;
    double zoom; /* of its type and pictures: 1 on a desktop, and less on a phone */
    mq_rect foot;
    bool low; /* on a phone's side, where it is wider and has no face */
} Card;

/* The buttons of a card, from the left. Without a main one, retry is the main one. */
typedef struct CardButtons {
    const mq_sprite *icon;
    const char *label;
    bool retry, more;
} CardButtons;

Card cloudvana_begin_card(const Scene *scene, mq_ui *ui, const char *id, const mq_sprite *face);
/* True when the main button is pressed. */
bool cloudvana_end_card(Card *card, CardButtons buttons);

/* The next line, for type of that size on a desktop. */
mq_rect cloudvana_card_line(Card *card, double size);
void cloudvana_card_label(Card *card, mq_text_style (*font)(double size), double size,
                          const char *text);
void cloudvana_card_text(Card *card, const char *text);

#endif
