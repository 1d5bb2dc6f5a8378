/* What the cabinet's pages share: a titled panel, buttons that send commands, and bits of text. */
#ifndef MARQUEE_CABINET_PAGE_H
#define MARQUEE_CABINET_PAGE_H

#include "screen.h"

enum { ROW = 48, GAP = 8, PAGE_MARGIN = 32, PAGE_HEADING = 64 };

typedef struct Page {
    mq_rect heading, body;
} Page;

/* A panel for a body of that size, under a heading. */
Page mq_begin_page(Screen *screen, const char *heading, double width, double height);
/* Adds the button that closes it, and closes it on Esc. */
void mq_end_page(Screen *screen, Page page);
/* Only the button and Esc, for a page that closes in its own way and then ends the modal. */
bool mq_close_page_pressed(Screen *screen, Page page);

/* The height of that many rows, and of a scrolling box that just holds them. */
static inline double mq_rows_height(int rows)
{
    return rows ? rows * (ROW + GAP) - GAP : 0;
}

static inline double mq_list_height(int rows)
{
    return rows ? mq_rows_height(rows) + 16 : 0;
}

void mq_command_button(Screen *screen, mq_rect box, const char *label, Command command,
                       mq_ui_item item);
/* A button that opens a file picker, or where there is none, the hint. */
void mq_file_picker_row(Screen *screen, mq_rect box, const char *hint);
/* A field over NAME_BYTES of `text`, and its button. True when a name has been given. */
bool mq_name_row(Screen *screen, mq_rect box, char *text, const char *hint, const char *label,
                 bool first);
/* A row for one of the open game's settings that has choices. */
void mq_setting_row(Screen *screen, mq_rect box, const mq_key *setting);
/* The open game's setting of that name if it has choices, or NULL. */
const mq_key *mq_setting_key(const Screen *screen, const char *name);

mq_text_style mq_dim_style(const Screen *screen, mq_align align);
/* "endless" as "Endless", and "left_shift" as "Left shift". */
const char *mq_capitalised(Screen *screen, const char *word);
/* "1:05", "1:02:05" */
const char *mq_duration_text(Screen *screen, int ticks);
const char *mq_player_text(const char *name);
/* The cabinet's sprite icon_NAME. */
const mq_sprite *mq_icon(Screen *screen, const char *name);

#endif
