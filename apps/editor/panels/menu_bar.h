/* The bar along the top, and its menus. */
#ifndef EDITOR_MENU_BAR_H
#define EDITOR_MENU_BAR_H

#include "panels/actions.h"

/* The menu that is open. Zeroed, there is none. */
typedef struct OpenMenu {
    Menu menu;
    mq_rect anchor; /* it has no width for one that was opened on the board */
} OpenMenu;

double bar_height(const Frame *frame);
void menu_bar(OpenMenu *open, Frame *frame, mq_rect area);
/* Call it while one is open, after all that it may cover. */
void menu_popup(OpenMenu *open, Frame *frame);
/* A button for an action: with its icon alone if the box is square. */
void action_button(Frame *frame, mq_rect box, const char *name, mq_ui_item item);

#endif
