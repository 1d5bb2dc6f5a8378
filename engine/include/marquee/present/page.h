/* A page lays itself out in any window: it is as wide as it asks or as the safe area allows, as
 * tall as what is put on it, and scrolls when that is too much. The canvas must be in layout units.
 *
 *     mq_page page = mq_page_begin(ui, (mq_page_options){.title = "Level 3", .actions = 2});
 *     mq_page_text(&page, (mq_text_style){0}, "Fill the cloud before the time is up.");
 *     mq_ui_toggle(ui, mq_page_row(&page), "Show the path", &shown, (mq_ui_item){0});
 *     if (mq_page_action(&page, "Start", (mq_ui_item){.primary = true, .first = true}))
 *         start();
 *     if (mq_page_action(&page, "Map", (mq_ui_item){0}))
 *         leave();
 *     mq_page_end(&page);
 */
#ifndef MARQUEE_PRESENT_PAGE_H
#define MARQUEE_PRESENT_PAGE_H

#include "marquee/present/ui.h"

typedef struct mq_page_options {
    const char *title; /* may be NULL, if there is an `id` */
    const char *id;    /* of its layer; by default the title */
    double width;      /* of its contents, where there is room; 400 by default */
    int actions;       /* how many buttons stay at its foot while the rest scrolls */
    bool closes;       /* has a button for that beside its title, and takes Esc */
    bool bare;         /* no veil and no panel: a title's menu */
    bool tall;         /* takes all the height, so that it stays still as its contents change */
    bool high;         /* at the top of a phone's screen, clear of the phone's keyboard */
    mq_rect within;    /* the safe area by default */
    bool compact;      /* on a phone's side, a wide page has its actions beside its title */
} mq_page_options;

typedef struct mq_page {
    mq_ui *ui;
    mq_rect panel;
    double width; /* of its contents */
    double row;   /* the height of a button, at the player's text size */
    bool narrow;  /* too narrow for two things side by side */

    /* The rest is its own. */
    mq_page_options options;
    mq_rect heading, body, foot;
    double used, line; /* the height that is taken, and that of the open line of cells */
    int cell, columns;
    int action, action_columns;
    bool in_body, foot_in_heading;
} mq_page;

mq_page mq_page_begin(mq_ui *ui, mq_page_options options);
/* True if it `closes`, and the player has closed it. */
bool mq_page_end(mq_page *page);

/* Each of these takes the next place on the page, and returns it. */
mq_rect mq_page_take(mq_page *page, double height);
mq_rect mq_page_row(mq_page *page);
/* Cells of one size fill each line with as many as are at least that wide, up to `most` if that is
 * not zero. Their height is as given, and their least width grows with the text size. */
mq_rect mq_page_cell(mq_page *page, double least_width, double height, int most);
/* Wrapped, and in the theme's font, size and colour but for what `style` sets. */
mq_rect mq_page_text(mq_page *page, mq_text_style style, const char *text);
mq_rect mq_page_heading(mq_page *page, const char *text);

/* The next button of the foot, after all of the rest. True when pressed. */
bool mq_page_action(mq_page *page, const char *label, mq_ui_item item);

#endif
