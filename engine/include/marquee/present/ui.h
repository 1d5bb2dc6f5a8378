/* Immediate-mode widgets that work with the keyboard, mouse, pad or touch alone.
 *
 *     mq_ui_layer(ui, "title");
 *     mq_ui_stack menu = mq_ui_column((mq_rect){362, 300, 300, 400}, 16);
 *     if (mq_ui_button(ui, mq_ui_take(&menu, 56), "New Game", (mq_ui_item){.primary = true}))
 *         start_game();
 *     mq_ui_toggle(ui, mq_ui_take(&menu, 56), "Full screen", &full_screen, (mq_ui_item){0});
 *     if (mq_ui_back(ui))
 *         leave();
 *
 * Call a widget in every frame in which it is to be seen. Rectangles are in the canvas's current
 * units, under any transform or clip. Arrows, Tab, the d-pad and the left stick move the focus;
 * Enter, Space and the pad's A press; Esc, B and Start back out.
 *
 * Input is queued and acted on one step a frame, so several events in one frame do just what they
 * would have done slowly. A test should run a few frames after each. */
#ifndef MARQUEE_PRESENT_UI_H
#define MARQUEE_PRESENT_UI_H

#include "marquee/present/text.h"
#include "marquee/present/viewport.h"

typedef struct mq_ui mq_ui;

/* ---- Looks ---- */

typedef enum mq_ui_sound {
    MQ_UI_SOUND_MOVE,
    MQ_UI_SOUND_PRESS,
    MQ_UI_SOUND_BACK,
    MQ_UI_SOUND_REFUSE,
    MQ_UI_SOUND_TYPE,
    MQ_UI_SOUND_COUNT
} mq_ui_sound;

typedef struct mq_ui_speaker {
    void *self;
    void (*play)(void *self, mq_ui_sound sound);
} mq_ui_speaker;

/* Members left at zero are those of the launcher: near-black violet and warm bulbs. */
typedef struct mq_ui_theme {
    uint32_t panel;   /* behind widgets */
    uint32_t surface; /* a button */
    uint32_t well;    /* a text field, a slider's track */
    uint32_t line;    /* outlines */
    uint32_t text, dim_text;
    uint32_t accent, on_accent; /* a primary button and its text; what is on or chosen */
    uint32_t focus;             /* the ring; by default the text's colour */
    uint32_t danger;
    uint32_t veil; /* over what is behind an alert */
    mq_font font, title_font;
    double text_size;      /* 22 */
    double radius;         /* of corners: 12; negative for square ones */
    double outline;        /* its width: 2; negative for none */
    bool flat;             /* no gradients or shadows */
    mq_ui_speaker speaker; /* in place of the one that the ui was made with */
} mq_ui_theme;

/* Lasts until the next call. NULL is the default theme. */
void mq_ui_set_theme(mq_ui *ui, const mq_ui_theme *theme);
/* The current one, with its defaults filled in. */
const mq_ui_theme *mq_ui_get_theme(const mq_ui *ui);

/* ---- For whoever owns the frame ---- */

typedef struct mq_ui_options {
    mq_canvas *canvas;
    const mq_platform *platform; /* for the clipboard and text input; may be NULL */
    mq_ui_speaker speaker;
    bool desktop; /* for a tool: hovering leaves the focus alone, and a click draws no ring */
} mq_ui_options;

/* Nothing is allocated after this, and nothing needs closing. */
mq_ui *mq_ui_new(mq_arena *arena, mq_ui_options options);
/* Both come between mq_canvas_begin and mq_canvas_present. `now` is the platform's clock. Call
 * mq_ui_end with nothing pushed: it draws tooltips and the on-screen keyboard. */
void mq_ui_begin(mq_ui *ui, double now, mq_device_events events);
void mq_ui_end(mq_ui *ui);

mq_canvas *mq_ui_canvas(const mq_ui *ui);
/* False once nothing would change without new input, so that the program may sleep. */
bool mq_ui_is_animating(const mq_ui *ui);
/* True while a text field has the keyboard: lettered shortcuts should keep quiet. */
bool mq_ui_is_typing(const mq_ui *ui);
/* True if a press at that pixel would go to a widget, so that a game should not see it. */
bool mq_ui_covers(const mq_ui *ui, mq_vec pixel);
/* For tests and scripts: the visible pixels of the widget with that label or id, and index, in the
 * layer that takes input. Empty if there is none. */
mq_rect mq_ui_locate(const mq_ui *ui, const char *name, int index);
/* The pointer's shape over what it is on. */
mq_cursor mq_ui_cursor(const mq_ui *ui);
/* Forgets queued input and what is held, as after capturing a key for a binding. */
void mq_ui_drop_input(mq_ui *ui);
/* While inert, widgets are drawn but take no input or focus, and layers have no effect: for a game
 * on a launcher's card or in a replay. Returns what it was. */
bool mq_ui_set_inert(mq_ui *ui, bool inert);

typedef enum mq_ui_device { MQ_UI_KEYBOARD, MQ_UI_MOUSE, MQ_UI_PAD, MQ_UI_TOUCH } mq_ui_device;

mq_ui_device mq_ui_last_device(const mq_ui *ui);

/* ---- Screens ---- */

/* Starts a screen, or a box over one. Only the frame's last layer takes input. Each remembers its
 * focus by `id`. Returns how far it has appeared, from 0 to 1 in its first sixth of a second. */
double mq_ui_layer(mq_ui *ui, const char *id);
/* Whether that layer, which is yet to be started in this frame, was not there in the last. */
bool mq_ui_layer_is_new(mq_ui *ui, const char *id);
/* Each is true once, and only for a caller in the layer that takes input. */
bool mq_ui_back(mq_ui *ui);
bool mq_ui_pressed_outside(mq_ui *ui); /* a press on no widget or panel of the layer */
/* This frame's MQ_ON_KEY_DOWN or MQ_ON_PAD_DOWN that no widget had a use for, or NULL. */
const mq_device_event *mq_ui_spare_press(const mq_ui *ui);
/* Each layer will start again at its first widget. */
void mq_ui_forget_focus(mq_ui *ui);
/* Gives the focus to the next widget called. */
void mq_ui_focus_next(mq_ui *ui);
void mq_ui_play(mq_ui *ui, mq_ui_sound sound);

/* ---- Widgets ---- */

// clang-format off
typedef enum mq_ui_icon {
    MQ_ICON_NONE, MQ_ICON_PLAY, MQ_ICON_PAUSE, MQ_ICON_STOP, MQ_ICON_STEP_BACK, MQ_ICON_STEP_ON,
    MQ_ICON_SLOWER, MQ_ICON_FASTER, MQ_ICON_LEFT, MQ_ICON_RIGHT, MQ_ICON_UP, MQ_ICON_DOWN,
    MQ_ICON_CLOSE, MQ_ICON_CHECK, MQ_ICON_PLUS, MQ_ICON_MINUS, MQ_ICON_RETRY, MQ_ICON_UNDO,
    MQ_ICON_REDO, MQ_ICON_HOME, MQ_ICON_MENU, MQ_ICON_OPTIONS, MQ_ICON_PERSON, MQ_ICON_STAR,
    MQ_ICON_TRASH, MQ_ICON_GRID, MQ_ICON_FOLDER, MQ_ICON_WARNING, MQ_ICON_ERASE, MQ_ICON_COUNT
} mq_ui_icon;
// clang-format on

/* What any widget can be given. */
typedef struct mq_ui_item {
    /* A widget is known from frame to frame by its label, or by `id` if it has one, and `index`. */
    const char *id;
    int index;
    bool disabled;     /* dimmed, and passed over */
    bool first;        /* has the focus when its layer appears; otherwise the first widget does */
    bool pointer_only; /* never has the focus: a button that is shown during play */
    bool primary;      /* in the accent colour */
    bool danger;
    bool selected; /* the current tab or row */
    bool quiet;    /* has no box until it is pointed at */
    bool left;     /* its label is at the left */
    mq_ui_icon icon;
    const mq_sprite *sprite;  /* in place of an icon */
    const mq_sprite *stencil; /* likewise, but white: it takes an icon's size and colour */
    const char *detail;       /* dimmer, at the right: a price, a shortcut, a slider's value */
    const char *tip;          /* shown after the mouse has rested on it */
    const char *name;         /* for a screen reader, where the label or the tip will not do */
    bool elides;              /* its label is a player's own words, which may be cut short */
    bool tile;                /* its picture is above its label */
    bool tab;                 /* one of a row, of which the `selected` one is underlined */
} mq_ui_item;

/* Text in the theme's font, size and colour, but for what `style` sets. It shrinks to fit. */
void mq_ui_label(mq_ui *ui, mq_rect box, const char *text, mq_text_style style);
/* The same, and a screen reader takes it for the heading of what follows. */
void mq_ui_heading(mq_ui *ui, mq_rect box, const char *text, mq_text_style style);
/* Tells a screen reader of a heading or a text that was drawn in some other way. */
void mq_ui_describe(mq_ui *ui, mq_rect box, mq_widget_role role, const char *text);
/* Has a screen reader say it: a result, a notice. Call it once, and not in every frame. */
void mq_ui_announce(mq_ui *ui, const char *text, bool urgent);
/* Also keeps presses from what is behind it. */
void mq_ui_panel(mq_ui *ui, mq_rect box);
/* `size` is the side of the square that it fills. */
void mq_ui_draw_icon(mq_canvas *canvas, mq_ui_icon icon, mq_vec centre, double size,
                     uint32_t color);

/* True when pressed. */
bool mq_ui_button(mq_ui *ui, mq_rect box, const char *label, mq_ui_item item);
bool mq_ui_icon_button(mq_ui *ui, mq_rect box, mq_ui_icon icon, mq_ui_item item);

/* Each is a row with its label, which may be "", at the left. True when the value changed. */
bool mq_ui_toggle(mq_ui *ui, mq_rect box, const char *label, bool *on, mq_ui_item item);
/* `names` ends in NULL. */
bool mq_ui_choice(mq_ui *ui, mq_rect box, const char *label, int *chosen, const char *const *names,
                  mq_ui_item item);

typedef struct mq_ui_range {
    double min, max; /* 0 to 1 if both are zero */
    double step;     /* a twentieth of the range by default */
} mq_ui_range;

/* In a layout, one that is at least 68 high has its track under its label. */
bool mq_ui_slider(mq_ui *ui, mq_rect box, const char *label, double *value, mq_ui_range range,
                  mq_ui_item item);

/* ---- Widgets that draw themselves: cards, map nodes, shop tiles ---- */

/* Bits that keep input for an area, which would otherwise move the focus or scroll. */
enum {
    MQ_UI_TAKES_LEFT_RIGHT = 1,
    MQ_UI_TAKES_UP_DOWN = 2,
    MQ_UI_TAKES_DRAGS = 4,
    MQ_UI_TAKES_WHEEL = 8,
    MQ_UI_TAKES_ANY_BUTTON = 16,
};

typedef struct mq_ui_state {
    bool clicked; /* by any device */
    bool hovered, focused;
    double hover, focus, press; /* the same, eased from 0 to 1 */

    bool pressed, held, released; /* a pointer went down on it in this frame, is down, came up */
    mq_vec pointer;               /* in the current units */
    mq_mouse_button button;
    int clicks; /* 2 for a double click */
    unsigned modifiers;
    int step_x, step_y; /* -1, 0 or 1: a direction that it takes was pressed */
    double wheel;       /* notches, away from the player */
} mq_ui_state;

/* Draws nothing. */
mq_ui_state mq_ui_area(mq_ui *ui, mq_rect box, const char *id, unsigned takes, mq_ui_item item);
/* Tells a screen reader that the area just called is no button: its role, value, range and `on`. */
void mq_ui_describe_area(mq_ui *ui, mq_widget as);
/* The theme's ring round `box`, as strong as `focus`. */
void mq_ui_focus_ring(mq_ui *ui, mq_rect box, double radius, double focus);

/* ---- Scrolling ---- */

/* What is drawn until mq_ui_end_scroll is clipped to `box` and moved by the wheel, a drag, a fling
 * or the focus. Returns where to lay out content of that height. These do not nest. */
mq_rect mq_ui_begin_scroll(mq_ui *ui, mq_rect box, const char *id, double content_height);
void mq_ui_end_scroll(mq_ui *ui);

typedef struct mq_ui_rows {
    int count;
    const char *const *labels;
    const char *const *details; /* may be NULL */
    double height;              /* of a row; 48 by default */
    const int *selected;        /* may be NULL */
    const char *empty;          /* shown when there are none */
} mq_ui_rows;

/* The row that was pressed, or -1. Only the rows in view cost anything. */
int mq_ui_list(mq_ui *ui, mq_rect box, const char *id, mq_ui_rows rows);

/* ---- Text ---- */

#define MQ_UI_MAX_TEXT 4096

typedef struct mq_ui_field_options {
    const char *hint;   /* shown while it is empty */
    int max_characters; /* zero for as many as fit in the array */
    bool deferred;      /* the array changes only on Enter or when the focus leaves */
    mq_ui_item item;
} mq_ui_field_options;

typedef struct mq_ui_edit {
    bool changed;   /* the array, in this frame */
    bool submitted; /* Enter, or the on-screen keyboard's Done */
    bool focused, hovered;
} mq_ui_edit;

/* One line of UTF-8 in an array of `size` bytes, with a caret, a selection and the clipboard. A pad
 * gets an on-screen keyboard, and so does a finger if the platform has none. Esc first takes back a
 * deferred change. */
mq_ui_edit mq_ui_field(mq_ui *ui, mq_rect box, const char *id, char *text, size_t size,
                       mq_ui_field_options options);

/* ---- Alerts ---- */

typedef struct mq_ui_message {
    const char *title, *text;
    const char *buttons[3]; /* "OK" if there are none. The first is the primary one */
    bool danger;            /* the first destroys something, so the last has the focus */
    mq_rect within;         /* where it is centred; the field by default */
} mq_ui_message;

/* A modal box, in a layer of its own: call it after the screen that it covers. Returns the button
 * that was pressed, or -1. Backing out presses the last. */
int mq_ui_alert(mq_ui *ui, mq_ui_message message);
/* Starts a modal box of your own: a layer, the veil and a panel. End it with mq_ui_end_modal. */
void mq_ui_begin_modal(mq_ui *ui, mq_rect box, const char *id);
void mq_ui_end_modal(mq_ui *ui);

/* ---- Layout ---- */

typedef struct mq_ui_stack {
    mq_rect rest;
    double gap;
    bool across;
} mq_ui_stack;

mq_ui_stack mq_ui_column(mq_rect area, double gap);
mq_ui_stack mq_ui_row(mq_rect area, double gap);
/* Takes a slice of that height or width off the stack's start, or off its end. */
mq_rect mq_ui_take(mq_ui_stack *stack, double size);
mq_rect mq_ui_take_last(mq_ui_stack *stack, double size);
/* One of the equal cells of a grid over `area`, counted along the rows. */
mq_rect mq_ui_cell(mq_rect area, int columns, int rows, double gap, int index);
mq_rect mq_ui_inset(mq_rect box, double across, double down);
/* A box of that size in the middle of `area`. */
mq_rect mq_ui_centered(mq_rect area, double width, double height);

#endif
