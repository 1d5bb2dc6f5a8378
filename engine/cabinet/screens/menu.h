/* What a game's three menus share: before a run, in a pause, and at the end. */
#ifndef MARQUEE_CABINET_SCREENS_MENU_H
#define MARQUEE_CABINET_SCREENS_MENU_H

#include "page.h"

enum { MENU_WIDTH = 528, BIG_ROW = 56 };

typedef struct Entry {
    const char *label;
    Command command;
    const char *icon;
    bool hidden;
} Entry;

double mq_grid_height(const Entry *entries, int count);
/* Two to a row, and an odd one out takes the whole of the last. */
void mq_show_grid(Screen *screen, mq_ui_stack *column, const Entry *entries, int count);
void mq_show_main_button(Screen *screen, mq_ui_stack *column, const char *label, CommandKind kind,
                         mq_ui_icon icon);
/* A view's own menu stands right on the game, and the cabinet's on top of that. */
bool mq_show_views_menu(Screen *screen, mq_menu menu);
/* `usual`, unless another mode has been chosen since the run began. */
const char *mq_retry_label(Screen *screen, const char *usual);

#endif
