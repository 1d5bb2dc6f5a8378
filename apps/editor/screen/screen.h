/* The editor's state, and what its panels ask of each other. Sizes are in points. */
#ifndef EDITOR_SCREEN_H
#define EDITOR_SCREEN_H

#include "editor.h"
#include "level/actions.h"
#include "level/handles.h"
#include "level/rehearsal.h"
#include "level/storage.h"

#include "marquee/cabinet/theatre.h"

#define BACKDROP_COLOR 0x0C0917FFU
#define PANEL_COLOR 0x171228FFU
#define RULE_COLOR 0x2C2444FFU
#define TEXT_COLOR 0xF2ECFFFFU
#define DIM_COLOR 0xA99FC6FFU
#define ACCENT_COLOR 0xFFC24DFFU
#define GOOD_COLOR 0x6FE3A1FFU
#define BAD_COLOR 0xFF8092FFU
#define PATH_COLOR 0x63D6FFFFU

enum { TEXT_SIZE = 16, ROW_HEIGHT = 32, GAP = 8, BAR_HEIGHT = 48 };

/* A game, made ready when it is first needed. */
typedef struct Desk {
    Kit kit;
    mq_theatre *theatre;
    mq_latch *latch;
} Desk;

/* One version of the level, bound and being played ahead. */
typedef struct Take {
    Preview preview;
    Rehearsal rehearsal;
    uint64_t version;
    double cost; /* the seconds that binding it took */
} Take;

/* What a press on the canvas does. Zeroed, it selects. */
typedef struct Tool {
    const mq_section *section; /* places one of these */
    const char *kind;
    const mq_key *path; /* adds a point to this, of the selected item */
} Tool;

typedef enum DragKind { DRAG_NONE, DRAG_ITEMS, DRAG_HANDLE, DRAG_BOX, DRAG_VIEW } DragKind;

typedef struct Drag {
    DragKind kind;
    bool has_moved;
    mq_vec from, to; /* in field units */
    mq_vec pressed;  /* in points */
    int item;
    Figure figure;
    Handle handle;
} Drag;

/* The canvas. */
typedef struct Board {
    mq_rect area;
    double zoom;   /* 1 fits the field */
    mq_vec centre; /* the place on the field that is in the middle */
    int grid;
    bool snaps;
    Tool tool;
    Drag drag;
    bool is_hovered, wants_focus;
    int hovered_item;   /* or -1 */
    int hovered_handle; /* or -1 */
} Board;

typedef struct Timeline {
    double seconds;
    bool is_running;
    bool bot_plays, bot_was_chosen;
    bool is_dragging; /* the selection's markers, from this second: */
    double drag_from, drag_time;
} Timeline;

typedef struct Playtest {
    mq_arena arena, scratch;
    bool is_on, bot_plays, is_fast, is_paused;
    uint64_t seed;
    bool from_timeline;
    double wait;      /* seconds before it sets off */
    int start_button; /* the one that starts the level, or -1 */
    Attempt attempt;
    mq_clock clock;
} Playtest;

/* What was asked for, and may have to wait for the level to be saved. */
typedef struct Intent {
    enum { INTENT_NONE, INTENT_NEW, INTENT_BUILT_IN, INTENT_OPEN, INTENT_QUIT } kind;
    const mq_game *game;
    int level;
    char path[LONGEST_PATH];
} Intent;

typedef enum DialogKind {
    DIALOG_NONE,
    DIALOG_NEW,
    DIALOG_OPEN,
    DIALOG_SAVE_AS,
    DIALOG_OVERWRITE,
    DIALOG_UNSAVED,
    DIALOG_CHANGED,
    DIALOG_RECOVER,
    DIALOG_SHORTCUTS,
} DialogKind;

/* What the Open and Save dialogs list. */
typedef struct Browser {
    mq_arena arena;
    int place;
    char folder[LONGEST_PATH], name[LONGEST_PATH];
    char target[LONGEST_PATH]; /* the file that waits for leave to be replaced */
    int count;
    const char **labels, **details, **paths;
    bool wants_focus;
} Browser;

typedef enum Menu { MENU_NONE, MENU_FILE, MENU_EDIT, MENU_VIEW, MENU_TEST, MENU_COUNT } Menu;

/* A menu, or the words that one of the inspector's cells may hold. */
typedef struct Popup {
    Menu menu;
    Cell cell;
    int chosen;
    mq_rect anchor;
} Popup;

struct Editor {
    EditorOptions options;
    mq_arena arena, frame;
    const mq_platform *platform;
    mq_library *library;
    mq_canvas *canvas;
    mq_ui *ui;
    mq_audio *audio;
    mq_disk *disk;

    double now, elapsed;
    mq_rect window;
    mq_vec pointer;
    bool is_busy; /* something moves, or has changed since it was drawn */
    bool is_fullscreen, wants_quit, is_done;

    Desk *desks; /* one for each game */
    Desk *desk;  /* NULL until a level is open */
    Draft draft;
    LevelFile file;
    /* The canvas shows the last take that reached the timeline's second, so that a slow level
     * never holds a drag up. */
    Take takes[2];
    Take *latest, *shown;
    uint64_t dragged_version; /* the draft as it has been since: */
    double dragged_time;
    Trial trial;

    Board board;
    Timeline timeline;
    Playtest playtest;
    const mq_key *explained; /* by the inspector's help */

    DialogKind dialog;
    Intent intent;
    Browser browser;
    Popup popup;
    char alert_title[64], alert_text[2048];
    char status[256];
    double status_until;

    mq_arena recent_arena, recovery_arena;
    Recent recent;
    Autosave recovery;
    const char *autosave_blob;
    uint64_t autosaved_version;
    bool has_autosave, autosave_failed;
    double autosave_time, poll_time;
};

/* app.c */
void say(Editor *editor, const char *format, ...) MQ_PRINTF(2, 3);
void show_errors(Editor *editor, const char *title, const mq_errors *errors);
/* Brings `latest` up to date with the draft. It lags only during a drag, which adds no items. */
void refresh_preview(Editor *editor);
mq_text_style text_style(uint32_t color);
mq_text_style heading_style(uint32_t color);
void fill(Editor *editor, mq_rect area, uint32_t color);

/* files.c */
Desk *desk_of(Editor *editor, const mq_game *game);
bool has_unsaved_work(const Editor *editor);
/* Asks first if work would be lost. */
void request(Editor *editor, Intent intent);
void request_open(Editor *editor, const char *path);
void carry_out_intent(Editor *editor);
void save(Editor *editor);
void save_to(Editor *editor, const char *path);
void reload_file(Editor *editor);
void recover(Editor *editor);
void look_for_recovery(Editor *editor);
void autosave(Editor *editor);
/* Autosaves, and looks for changes from outside, when each is due. */
void tend_files(Editor *editor);

/* board.c, board_drawing.c */
void board_panel(Editor *editor, mq_rect area);
void board_zoom(Board *board, double factor, mq_vec about);
double board_scale(const Board *board);
mq_vec board_to_screen(const Board *board, mq_vec unit);
mq_vec board_to_field(const Board *board, mq_vec point);
/* Where the pointer would place something. */
mq_vec board_target(const Editor *editor);
void board_place(Editor *editor, mq_vec at);
/* Ends a drag, or else puts the tool down, or else clears the selection. */
void board_cancel(Editor *editor);
Figure board_figure(Editor *editor, int item);
/* The item whose handles show: the only one selected, or the level. -1 for none. */
int board_handled_item(const Editor *editor);
Handles board_handles(Editor *editor);
mq_rect box_between(mq_vec a, mq_vec b);
void draw_board(Editor *editor);
/* A kind's picture, or its initial if the game draws none. */
void draw_kind(Editor *editor, const mq_section *section, const char *kind, mq_rect box);

/* palette.c, inspector.c, cells.c, problems.c, timeline.c, playtest.c */
void palette_panel(Editor *editor, mq_rect area);
void inspector_panel(Editor *editor, mq_rect area);
/* The inspector works on the selection, or on the level while there is none. */
bool is_inspected(const Editor *editor, const Item *item);
void cell_widget(Editor *editor, mq_rect box, const Item *item, Cell cell, bool is_wrong);
/* Writes `text` to that cell of all that is inspected; NULL takes the key out. */
void set_cell(Editor *editor, Cell cell, const char *text);
void words_popup(Editor *editor);
double problems_height(Editor *editor, double width);
void problems_panel(Editor *editor, mq_rect area);
void select_problem(Editor *editor, const Problem *problem);
void trial_card(Editor *editor);
double timeline_height(const Editor *editor);
double level_seconds(Editor *editor); /* 0 if it has no length */
double timeline_span(Editor *editor);
void timeline_panel(Editor *editor, mq_rect area);
/* Moves the timeline on, and works toward showing its second. */
void run_timeline(Editor *editor);
void start_playtest(Editor *editor, bool from_timeline);
void watch_bot(Editor *editor, uint64_t seed);
void stop_playtest(Editor *editor);
void playtest_screen(Editor *editor, mq_device_events events);

/* commands.c, menus.c */
enum { NEEDS_LEVEL = 1, NEEDS_SELECTION = 2, STARTS_GROUP = 4, REPEATS = 8 };

typedef struct Shortcut {
    unsigned modifiers;
    char letter; /* or else: */
    mq_scancode key;
    const char *label;
} Shortcut;

/* The table ends in {0}. One with no name is a second shortcut. */
typedef struct Command {
    Menu menu;
    const char *name;
    void (*run)(Editor *editor);
    unsigned flags;
    Shortcut shortcut;
} Command;

extern const Command commands[];

const Command *command_named(const char *name);
bool command_is_enabled(const Editor *editor, const Command *command);
void run_command(Editor *editor, const Command *command);
void run_shortcut(Editor *editor, const mq_device_event *press);
void menu_bar(Editor *editor, mq_rect area);
void menu_popup(Editor *editor);
/* A popup's layer and panel, below its anchor or wherever it fits. Returns the panel's inside. */
mq_rect begin_popup(Editor *editor, const char *id, double width, double height);

/* dialogs.c, browser.c, welcome.c */
void dialogs(Editor *editor);
/* A modal box with a title, which Esc closes. End it with mq_ui_end_modal. */
mq_ui_stack begin_dialog(Editor *editor, const char *title, double width, double height);
void open_browser(Editor *editor, DialogKind kind);
void browser_dialog(Editor *editor);
void game_cards(Editor *editor, mq_rect area);
void welcome_screen(Editor *editor, mq_rect area);

#endif
