/* What a game's three menus share: before a run, in a pause, and at the end. */
#ifndef MARQUEE_CABINET_SCREENS_MENU_H
#define MARQUEE_CABINET_SCREENS_MENU_H

#include "page.h"

typedef struct Entry {
    const char *label;
    Command command;
    const char *icon;
    bool hidden;
} Entry;

/* The main choice and the way out are its actions, which stay under the thumb. */
mq_page mq_open_menu(Screen *screen, const char *title, int actions);
void mq_show_tiles(Screen *screen, mq_page *page, const Entry *entries, int count);
void mq_show_main_action(Screen *screen, mq_page *page, const char *label, CommandKind kind,
                         mq_ui_icon icon);
/* Tabs for a setting of the open game's that has choices. Nothing if it has no such setting. */
void mq_show_setting(Screen *screen, mq_page *page, const char *name);
/* A view's own menu stands right on the game, and the cabinet's on top of that. */
bool mq_show_views_menu(Screen *screen, mq_menu menu);
/* `usual`, unless another mode has been chosen since the run began. */
const char *mq_retry_label(Screen *screen, const char *usual);

#endif
