/* What the cabinet's pages share: a titled panel, buttons that make requests, and bits of text. */
#ifndef MARQUEE_CABINET_PAGE_H
#define MARQUEE_CABINET_PAGE_H

#include "../cabinet.h"

enum { ROW = 48, GAP = 8, PAGE_MARGIN = 32, PAGE_HEADING = 64 };

/* A panel for a body of that size, under a heading. Returns the body. */
mq_rect mq_begin_page(Cabinet *cabinet, const char *heading, double width, double height);
/* Adds the button that closes it, and closes it on Esc. */
void mq_end_page(Cabinet *cabinet);
/* Only the button and Esc, for a page that closes in its own way and then ends the modal. */
bool mq_close_page_pressed(Cabinet *cabinet);

/* The height of that many rows, and of a scrolling box that just holds them. */
static inline double mq_rows_height(int rows)
{
    return rows ? rows * (ROW + GAP) - GAP : 0;
}

static inline double mq_list_height(int rows)
{
    return rows ? mq_rows_height(rows) + 16 : 0;
}

bool mq_action_button(Cabinet *cabinet, mq_rect box, const char *label, int action,
                      mq_ui_item item);
/* A row for one of the open game's settings that has choices. */
void mq_setting_row(Cabinet *cabinet, mq_rect box, const mq_key *setting);
/* The open game's setting of that name if it has choices, or NULL. */
const mq_key *mq_setting_key(const Cabinet *cabinet, const char *name);

mq_text_style mq_dim_style(const Cabinet *cabinet, mq_align align);
/* "endless" as "Endless", and "left_shift" as "Left shift". */
const char *mq_capitalised(Cabinet *cabinet, const char *word);
/* "1:05", "1:02:05" */
const char *mq_duration_text(Cabinet *cabinet, int ticks);
const char *mq_player_text(const char *name);
/* The cabinet's sprite icon_NAME. */
const mq_sprite *mq_icon(Cabinet *cabinet, const char *name);

#endif
