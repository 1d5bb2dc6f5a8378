/* The editor's look: its colours and text, and the boxes that popups and dialogs stand in. */
#ifndef EDITOR_STYLE_H
#define EDITOR_STYLE_H

#include "panels/frame.h"

#define BACKDROP_COLOR 0x0C0917FFU
#define PANEL_COLOR 0x171228FFU
#define RULE_COLOR 0x2C2444FFU
#define TEXT_COLOR 0xF2ECFFFFU
#define DIM_COLOR 0xA99FC6FFU
#define ACCENT_COLOR 0xFFC24DFFU
#define GOOD_COLOR 0x6FE3A1FFU
#define BAD_COLOR 0xFF8092FFU
#define PATH_COLOR 0x63D6FFFFU

enum { TEXT_SIZE = 16, GAP = 8 };

extern const mq_ui_theme editor_theme;

mq_text_style text_style(uint32_t color);
mq_text_style heading_style(uint32_t color);
void fill(const Frame *frame, mq_rect area, uint32_t color);
/* A kind's picture, or its initial if the game draws none. */
void draw_kind(const Frame *frame, const mq_section *section, const char *kind, mq_rect box);
const mq_sprite *game_icon(const Frame *frame, const mq_game *game);

/* A popup's layer and panel, below its anchor or wherever it fits. Returns the panel. */
mq_rect begin_popup(const Frame *frame, const char *id, mq_rect anchor, mq_vec size);
/* A modal box with a title, which Esc closes. End it with mq_ui_end_modal. */
mq_ui_stack begin_dialog(Frame *frame, const char *title, double width, double height);

#endif
