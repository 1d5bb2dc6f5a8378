/* What a panel asks for. Panels change nothing but their own state: the shell applies their
 * commands, in order, once the frame is drawn. */
#ifndef EDITOR_COMMAND_H
#define EDITOR_COMMAND_H

#include "document/arrange.h"
#include "document/item_edits.h"

/* What a press on the board does. Zeroed, it selects. */
typedef struct Tool {
    const mq_section *section; /* places one of these */
    const char *kind;
    const mq_key *path; /* adds a point to this, of the selected item */
} Tool;

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_NEW,
    DIALOG_OPEN,
    DIALOG_SAVE_AS,
    DIALOG_ADD_LEVEL,
    DIALOG_UNSAVED,
    DIALOG_CHANGED,
    DIALOG_RECOVER,
    DIALOG_SHORTCUTS,
    DIALOG_CAMPAIGN,
    DIALOG_SHARE,
} Dialog;

/* Each with the member that it reads. */
typedef enum CommandKind {
    DO_NOTHING,

    /* These change the draft. */
    DO_EDIT,      /* edit */
    DO_SET_CELL,  /* cell */
    DO_PLACE,     /* placing */
    DO_ADD_POINT, /* point */
    DO_MOVE,      /* point: by how much */
    DO_DELAY,     /* amount, in seconds */
    DO_ARRANGE,   /* number: an Arrangement */
    DO_REORDER,   /* number: -1 or 1 */
    DO_BEGIN_DRAG,
    DO_END_DRAG, /* text: the step's name, or NULL to take the drag back */
    DO_UNDO,
    DO_REDO,
    DO_CUT,
    DO_COPY,
    DO_PASTE,
    DO_DUPLICATE,
    DO_DELETE,

    /* These change the selection and the tools. */
    FIRST_TOOL_COMMAND,
    DO_SELECT = FIRST_TOOL_COMMAND, /* number: the item, or -1 for none */
    DO_TOGGLE_ITEM,                 /* number */
    DO_SELECT_BOX,                  /* box, on the field */
    DO_SELECT_ALL,
    DO_SELECT_NEXT,
    DO_PICK_TOOL, /* tool */
    DO_TOGGLE_GRID,
    DO_NEXT_GRID,

    /* These work the timeline, the bot and the play-test. */
    FIRST_PREVIEW_COMMAND,
    DO_SEEK = FIRST_PREVIEW_COMMAND, /* amount, in seconds */
    DO_STEP_SECONDS,                 /* number */
    DO_RUN_TIMELINE,
    DO_BOT_PLAYS, /* number: 0 or 1 */
    DO_CLOSE_SOLVER,
    DO_PLAY_AGAIN,
    DO_PLAY_FAST, /* number: 0 or 1 */
    DO_STOP_PLAYING,
    /* These need a level with no errors. */
    FIRST_PLAYING_COMMAND,
    DO_PLAY = FIRST_PLAYING_COMMAND,
    DO_PLAY_FROM_TIMELINE,
    DO_PLAY_CAMPAIGN,
    DO_SOLVE,
    DO_WATCH_BOT, /* number: the seed */
    DO_SHARE,     /* number: 1 for the whole campaign */

    /* These are for another panel. */
    FIRST_PANEL_COMMAND,
    DO_FOCUS_BOARD = FIRST_PANEL_COMMAND,
    DO_CANCEL,       /* what Esc does; number: 1 if a field has the keyboard */
    DO_ZOOM,         /* amount: a factor, or 0 to fit the field */
    DO_SHOW_PROBLEM, /* number */
    DO_SHOW_MENU,    /* point: where the Edit menu opens */
    DO_SHOW_DIALOG,  /* number: a Dialog */

    /* These read and write files. */
    FIRST_FILE_COMMAND,
    DO_SAVE = FIRST_FILE_COMMAND,
    DO_SAVE_AS,       /* text: the path */
    DO_MAKE_CAMPAIGN, /* text: its title */
    DO_RELOAD,
    DO_DISCARD, /* the unsaved work, for the command that waits */
    DO_DROP_RECOVERY,
    DO_IMPORT,
    DO_DOWNLOAD,
    /* These leave the open level, so they wait until it is saved or discarded. */
    FIRST_LEAVING_COMMAND,
    DO_NEW = FIRST_LEAVING_COMMAND, /* text: the game's id */
    DO_OPEN,                        /* text: a path or a link */
    DO_OPEN_COPY,                   /* text: the same, a built-in file's name, or a game's id */
    DO_RECOVER,
    DO_QUIT,
    /* These change the campaign, and first save the open level without asking. */
    FIRST_CAMPAIGN_COMMAND,
    DO_ADD_LEVEL = FIRST_CAMPAIGN_COMMAND, /* text: as for a copy, or NULL for a new level */
    DO_GO_TO_LEVEL,                        /* number */
    DO_MOVE_LEVEL,                         /* number: -1 or 1 */
    DO_REMOVE_LEVEL,
} CommandKind;

/* Its pointers last until the end of the frame. */
typedef struct Command {
    CommandKind kind;
    union {
        int number;
        double amount;
        const char *text;
        mq_vec point;
        mq_rect box;
        Tool tool;
        Placing placing;
        struct {
            Cell cell;
            const char *text; /* NULL takes the key out */
        } cell;
        struct {
            Edits *edits;
            const char *name;
            uint64_t version; /* of the draft that they were made for */
        } edit;
    };
} Command;

#endif
