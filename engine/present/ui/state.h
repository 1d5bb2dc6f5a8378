/* The inside of an mq_ui.
 *
 * Input is resolved in mq_ui_begin against the widgets of the last frame, which is what the player
 * saw, into one Outcome. Each widget then looks there for its own id.
 *
 * A file calls only those whose functions are listed before its own, here. frame.c is on top. */
#ifndef MARQUEE_PRESENT_UI_STATE_H
#define MARQUEE_PRESENT_UI_STATE_H

#include "marquee/present/marks.h"
#include "marquee/present/shapes.h"
#include "marquee/present/tween.h"
#include "marquee/present/ui.h"
#include "marquee/sim/shapes.h"

#define APPEAR_SECONDS (1.0 / 6)

typedef uint64_t UiId; /* zero is nothing */

enum { MOST_WIDGETS = 1024, WIDGET_SLOTS = 2048, MOST_INPUTS = 512, MOST_MEMOS = 64 };

/* Round the contents of a scrolling area, so that the focus ring is not clipped. */
enum { SCROLL_INSET = 6 };

/* What a widget is, beside the MQ_UI_TAKES_ bits. */
enum {
    FOCUSABLE = 1 << 8,
    FIRST = 1 << 9,
    DISABLED = 1 << 10,
    PASSIVE = 1 << 11, /* only stops presses */
    FIELD = 1 << 12,
    TAKES_UP = 1 << 13,
    TAKES_DOWN = 1 << 14,
    MOUSE_ONLY = 1 << 15, /* a finger has another way */
    SIDEWAYS = 1 << 16,   /* it takes a finger's drag only if that goes across */
};

typedef struct Widget {
    UiId id, layer, scroll;
    UiId name; /* of its label and index alone */
    unsigned flags;
    mq_rect box, seen; /* in pixels; `seen` is what clipping leaves */
    double hover, focus, press, value;
    bool has_value;
    mq_widget *told; /* its entry in this frame's account, or NULL */
} Widget;

typedef struct Widgets {
    Widget items[MOST_WIDGETS];
    int count;
    uint16_t slots[WIDGET_SLOTS]; /* a hash table of indices plus one */
} Widgets;

/* What outlasts a layer's or a scroll area's time on the screen. */
typedef struct Memo {
    UiId id;
    uint64_t frame; /* when it was last used */
    UiId focus;
    double appeared;
    double offset, target;
    double glide;  /* units a second, after a fling */
    double height; /* of a page's contents */
} Memo;

typedef struct Input {
    mq_device_event event;
    char text[32];
    bool continues; /* the text of the one before */
} Input;

typedef struct Outcome {
    UiId clicked, pressed, released, stepped, wheeled, scrolled;
    int step_x, step_y;
    double wheel, scroll_notches, scroll_pixels;
    double fling; /* pixels a second */
    bool back, outside;
    bool commits, submits; /* the text being edited */
    bool has_spare;
    mq_device_event spare;
} Outcome;

typedef struct Press {
    bool active, scrolls;
    bool undecided;         /* a finger on a SIDEWAYS widget, which may yet scroll */
    double speed, moved_at; /* of a scrolling drag */
    UiId widget, scroll;
    int finger, clicks;
    mq_mouse_button button;
    mq_vec origin;
} Press;

typedef struct Editing {
    UiId id;
    char text[MQ_UI_MAX_TEXT];
    size_t size, caret, anchor; /* the selection runs from `anchor` to `caret` */
    size_t most_bytes, most_characters;
    uint64_t known; /* the hash of the caller's array when it was last read or written */
    bool dirty, deferred, stale, seen;
    char composing[64]; /* what an input method has so far */
    double slide;       /* how far the text is moved left to show the caret */

    bool has_keyboard, shifted; /* on the screen */
    int page;
    char hint[64];
    mq_ui_theme theme;
} Editing;

typedef struct Tip {
    UiId id;
    double since;
    bool wanted;
    mq_rect box; /* in pixels */
    double scale;
    mq_ui_theme theme;
    char text[200];
} Tip;

enum { MOST_TOLD = 256, TOLD_BYTES = 32 << 10 };

/* What the platform is told of this frame's widgets. */
typedef struct Account {
    mq_widget items[MOST_TOLD];
    UiId layers[MOST_TOLD];
    int count;
    char text[TOLD_BYTES];
    size_t text_size;
} Account;

struct mq_ui {
    mq_ui_options options;
    mq_canvas *canvas;
    mq_ui_theme theme;
    uint64_t frame;
    double now, elapsed;
    bool animating, inert;

    Widgets lists[2];
    Widgets *last, *current;
    Memo memos[MOST_MEMOS];
    UiId layer; /* that widgets are being added to */
    UiId top;   /* that takes input */
    UiId focus, hover;
    bool focus_next;
    bool reveals; /* the focus has moved, and must be scrolled into view */
    Memo *scroll; /* that widgets are being added to */
    Widget *scroll_widget;
    mq_rect scroll_box;
    double scroll_most;
    Widget overflow; /* stands in for inert widgets, and for those past MOST_WIDGETS */

    Input queue[MOST_INPUTS];
    int queue_start, queue_count;
    bool settling; /* the screen may have changed, so input waits until it has been drawn */
    Outcome outcome;
    mq_ui_device device;
    mq_vec pointer; /* in pixels */
    bool has_mouse;
    unsigned modifiers;
    Press press;
    mq_vec stick;
    mq_pad_button stick_direction, held_direction; /* MQ_PAD_SOUTH for none */
    double repeat_time;
    bool wants_text;

    Editing editing;
    Tip tip;
    Account *account; /* NULL unless the platform wants one */
};

/* What became of an input: the next may follow in this frame, or must wait for another, or this
 * one itself must be tried again in the next. */
typedef enum Flow { FLOW_ON, FLOW_STOP, FLOW_RETRY } Flow;

/* layers.c */
UiId mq_ui_hash(const char *text, uint64_t seed);
/* A new one is zeroed. */
Memo *mq_ui_memo(mq_ui *ui, UiId id);
/* With `fresh`, the focus starts anew each time that the layer appears. */
double mq_ui_start_layer(mq_ui *ui, const char *id, bool fresh);

/* icons.c: what a person would call it. */
const char *mq_ui_icon_name(mq_ui_icon icon);

/* tip.c */
void mq_ui_offer_tip(mq_ui *ui, const Widget *widget, const char *text);
void mq_ui_draw_tip(mq_ui *ui);

/* account.c. Each does nothing without an account. */
void mq_ui_open_account(mq_ui *ui);
/* Enters a widget as a button. */
void mq_ui_tell(mq_ui *ui, Widget *widget, const char *label, mq_ui_item item);
/* Gives it the role, value, range and `on` of `more`. */
void mq_ui_tell_more(mq_ui *ui, const Widget *widget, mq_widget more);
void mq_ui_give_account(mq_ui *ui);
static inline uint32_t mq_ui_told_id(UiId id)
{
    return (uint32_t)id;
}

/* area.c */
Widget *mq_ui_find(Widgets *widgets, UiId id);
Widget *mq_ui_add(mq_ui *ui, mq_rect box, const char *label, unsigned flags, mq_ui_item item);
mq_ui_state mq_ui_state_of(mq_ui *ui, Widget *widget);
/* A number of the widget's own, such as a knob's place, easing toward `target`. */
double mq_ui_ease_value(mq_ui *ui, Widget *widget, double target);

/* focus.c */
bool mq_ui_can_focus(const mq_ui *ui, const Widget *widget);
bool mq_ui_has_focusables(const mq_ui *ui);
void mq_ui_move_focus(mq_ui *ui, int x, int y);
void mq_ui_tab_focus(mq_ui *ui, int direction);
/* At the frame's end: makes sure that the focus is on one of its widgets. */
void mq_ui_settle_focus(mq_ui *ui);

/* editing.c */
void mq_ui_edit_insert(mq_ui *ui, mq_str text);
void mq_ui_edit_erase(mq_ui *ui);
void mq_ui_edit_select_word(Editing *editing);
/* False if a text field has no use for the key. */
bool mq_ui_edit_key(mq_ui *ui, const mq_device_event *event);
/* True if the field must hand over its text before anything else happens, which this arranges. */
bool mq_ui_edit_must_commit(mq_ui *ui);

/* widgets.c */
mq_text_style mq_ui_text_style(const mq_ui *ui, mq_rect box, uint32_t color);
double mq_ui_radius(const mq_ui *ui, mq_rect box);
/* A sunken box, for a field. */
void mq_ui_draw_well(mq_ui *ui, mq_rect box, uint32_t line);

/* field.c, keyboard.c */
void mq_ui_draw_editing(mq_ui *ui, mq_rect box, const char *hint, bool has_caret);
void mq_ui_draw_keyboard(mq_ui *ui);
bool mq_ui_keyboard_shortcut(mq_ui *ui, mq_pad_button button);

/* pointer.c, remote.c, input.c */
Flow mq_ui_pointer_input(mq_ui *ui, const mq_device_event *event);
const Widget *mq_ui_widget_at(const mq_ui *ui, mq_vec pixel);
Flow mq_ui_remote_input(mq_ui *ui, const Input *input);
void mq_ui_take_input(mq_ui *ui, mq_device_events events);

#endif
