/* The launcher's cards: a live one for each game, and one for today's daily runs. */
#ifndef MARQUEE_CABINET_SCREENS_CARDS_H
#define MARQUEE_CABINET_SCREENS_CARDS_H

#include "screen.h"

/* Where a card's words and buttons are. Its picture has the rest. */
typedef enum CardForm {
    CARD_POSTER, /* in one line under the picture */
    CARD_TOWER,  /* in a column under it */
    CARD_BANNER, /* in a column beside it */
} CardForm;

/* The height that the words and buttons take, with the card's margins. */
double mq_caption_height(const Screen *screen, CardForm form, double card_width);
void mq_show_game_card(Screen *screen, int index, mq_rect box, CardForm form);
/* A list in a tall box, and a row of badges in any other. */
void mq_show_today_card(Screen *screen, mq_rect box);

#endif
