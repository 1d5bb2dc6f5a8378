/* Where each panel goes in the window, and the state that each keeps. */
#ifndef EDITOR_LAYOUT_H
#define EDITOR_LAYOUT_H

#include "panels/board.h"
#include "panels/campaign_dialog.h"
#include "panels/cells.h"
#include "panels/file_dialog.h"
#include "panels/menu_bar.h"
#include "panels/share_dialog.h"
#include "panels/timeline.h"
#include "preview/playtest.h"
#include "shell/services.h"

/* On a phone, the one panel that is beside the board. */
typedef enum Tab { TAB_PALETTE, TAB_INSPECTOR, TAB_TIMELINE, TAB_PROBLEMS, TAB_COUNT } Tab;

typedef struct Panels {
    Board board;
    Timeline timeline;
    WordList words;
    OpenMenu menu;
    FileDialog files;
    CampaignDialog campaign;
    ShareDialog share;
    Tab tab;
} Panels;

/* Sets the canvas's viewport, and the frame's window and kind. Pop the canvas afterwards. */
void begin_layout(Frame *frame, const mq_frame *window, const mq_platform *platform);
void editing_screen(Panels *panels, Frame *frame, const Services *services);
void playtest_screen(Playtest *test, Frame *frame, double elapsed);
void panels_free(Panels *panels);

#endif
