/* What the cabinet's pages share: tabs, list rows, buttons that send commands, and bits of text. */
#ifndef MARQUEE_CABINET_PAGE_H
#define MARQUEE_CABINET_PAGE_H

#include "screen.h"

enum { GAP = 8 };

/* A page with a close button, whose focus and scrolling start afresh on each visit. */
mq_page mq_open_page(Screen *screen, mq_page_options options);
/* Goes back if the player has closed it. */
void mq_close_page(Screen *screen, mq_page *page);

/* A length that holds text, at the player's text size. */
double mq_grown(const Screen *screen, double length);
/* How many cells that are at least that wide fit across the page: from 1 to `most`. */
int mq_columns_across(const mq_page *page, double least_width, int most);
/* Places for `count` cells, in as few and as even lines as hold them, each line the page's width.
 */
mq_rect *mq_even_cells(Screen *screen, mq_page *page, int count, int columns, double height);

/* `names` ends in NULL. Returns the one that is chosen after this frame. */
int mq_tabs(Screen *screen, mq_page *page, const char *const *names, int chosen);
/* The same on one line, in a part of a row. */
int mq_tabs_in(Screen *screen, mq_rect row, const char *const *names, int chosen);

typedef struct RowButton {
    const char *id, *icon, *name;
    Command command;
} RowButton;

typedef struct ListRow {
    const char *id;
    int index;
    const char *icon, *title; /* the title may be a player's own words */
    const char *detail;       /* a second line, or NULL */
    Command command;
    RowButton beside[2]; /* at its end; one with no `id` is left out */
} ListRow;

/* A row that is far out of sight costs nothing. */
void mq_list_row(Screen *screen, mq_page *page, ListRow row);
/* What stands in for an empty list. */
void mq_empty_list(Screen *screen, mq_page *page, const char *icon, const char *text);
/* A box that is only to be read. It takes the focus, so that keys and pads can scroll to it. */
void mq_reading_box(Screen *screen, mq_rect box, int index, uint32_t color, const char *text);
/* Small, dim text. */
void mq_page_note(mq_page *page, const char *text);

void mq_command_button(Screen *screen, mq_rect box, const char *label, Command command,
                       mq_ui_item item);
void mq_command_action(Screen *screen, mq_page *page, const char *label, Command command,
                       mq_ui_item item);
/* A field over NAME_BYTES of `text`. True when a name has been entered. */
bool mq_name_field(Screen *screen, mq_rect box, char *text, const char *hint, bool first);
bool mq_is_unnamed(const char *text);

/* The open game's setting of that name if it has choices, or NULL. */
const mq_key *mq_setting_key(const Screen *screen, const char *name);
/* Its choices as a player reads them, ending in NULL. */
const char *const *mq_choice_labels(Screen *screen, const mq_key *setting);
/* The index of the player's choice. */
int mq_setting_choice(const Screen *screen, const mq_key *setting);

mq_text_style mq_dim_style(const Screen *screen, mq_align align);
/* "endless" as "Endless", and "left_shift" as "Left shift". */
const char *mq_capitalised(Screen *screen, const char *word);
/* "1:05", "1:02:05" */
const char *mq_duration_text(Screen *screen, int ticks);
const char *mq_player_text(const char *name);
/* The cabinet's sprite icon_NAME. */
const mq_sprite *mq_icon(Screen *screen, const char *name);
void mq_draw_icon(Screen *screen, const char *name, mq_vec at, double size, uint32_t color);

#endif
