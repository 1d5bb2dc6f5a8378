/* What every panel is given for one frame: somewhere to draw, the level to read, and a queue for
 * its commands. Sizes are in points. */
#ifndef EDITOR_FRAME_H
#define EDITOR_FRAME_H

#include "document/campaign.h"
#include "document/handles.h"
#include "document/recent.h"
#include "panels/command.h"
#include "preview/preview.h"

#include "marquee/cabinet/theatre.h"

/* How presses on the board act. */
typedef struct Tools {
    Tool tool;
    int grid;
    bool snaps;
} Tools;

typedef struct Frame {
    mq_arena *arena; /* emptied after the frame's commands are applied */
    mq_canvas *canvas;
    mq_ui *ui;
    mq_library *library;
    mq_rect window; /* its safe area */
    mq_vec pointer;
    mq_device_events events;
    double now;
    bool is_touch;   /* so targets are large, and hints speak of taps */
    bool is_compact; /* a phone: one panel at a time beside the board */
    bool in_browser;

    mq_games games;
    const Recent *recent;
    const Document *document;
    /* These mean nothing until the document has a level. */
    const Preview *preview;
    const Campaign *campaign;
    const Tools *tools;
    mq_theatre *theatre; /* for drawing the game */

    mq_buffer commands;
    bool is_busy; /* a panel wants another frame */
} Frame;

typedef MQ_LIST(const Command) Commands;

void emit(Frame *frame, Command command);
/* Empty edits to the draft, for emit_edits. */
Edits *begin_edits(const Frame *frame);
/* `name` is that of the step that they make. */
void emit_edits(Frame *frame, Edits *edits, const char *name);
Commands emitted(const Frame *frame);

Figure figure_at(const Frame *frame, int item);
/* Those of the only selected item, or of the level while there is none. */
Handles shown_handles(const Frame *frame);
/* The grid's size, or 0 while it is off or Alt is held. */
double grid_of(const Frame *frame, unsigned modifiers);
/* One of what the tool places, to appear at the timeline's second. */
Placing placing_at(const Frame *frame, Tool tool, mq_vec at);
/* The height of a field or a small button. */
double row_height(const Frame *frame);

#endif
