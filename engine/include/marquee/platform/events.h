/* What keyboards, pointers, pads and the window report. A platform queues these in the order that
 * they happened, and hands the queue to the app's next frame. Nothing is merged or dropped but
 * consecutive moves of one pointer. Every "down" is followed by its "up", also when the focus is
 * lost, a pad is unplugged, or a drag ends outside the window. */
#ifndef MARQUEE_PLATFORM_EVENTS_H
#define MARQUEE_PLATFORM_EVENTS_H

#include "marquee/base/str.h"

/* A key's position, named for what a US keyboard has there. The values are USB usage ids. */
// clang-format off
typedef enum mq_scancode {
    MQ_SCAN_NONE,
    MQ_SCAN_A = 4, MQ_SCAN_B, MQ_SCAN_C, MQ_SCAN_D, MQ_SCAN_E, MQ_SCAN_F, MQ_SCAN_G, MQ_SCAN_H,
    MQ_SCAN_I, MQ_SCAN_J, MQ_SCAN_K, MQ_SCAN_L, MQ_SCAN_M, MQ_SCAN_N, MQ_SCAN_O, MQ_SCAN_P,
    MQ_SCAN_Q, MQ_SCAN_R, MQ_SCAN_S, MQ_SCAN_T, MQ_SCAN_U, MQ_SCAN_V, MQ_SCAN_W, MQ_SCAN_X,
    MQ_SCAN_Y, MQ_SCAN_Z,
    MQ_SCAN_1, MQ_SCAN_2, MQ_SCAN_3, MQ_SCAN_4, MQ_SCAN_5, MQ_SCAN_6, MQ_SCAN_7, MQ_SCAN_8,
    MQ_SCAN_9, MQ_SCAN_0,
    MQ_SCAN_ENTER, MQ_SCAN_ESCAPE, MQ_SCAN_BACKSPACE, MQ_SCAN_TAB, MQ_SCAN_SPACE,
    MQ_SCAN_MINUS, MQ_SCAN_EQUALS, MQ_SCAN_LEFT_BRACKET, MQ_SCAN_RIGHT_BRACKET, MQ_SCAN_BACKSLASH,
    MQ_SCAN_SEMICOLON = 51, MQ_SCAN_APOSTROPHE, MQ_SCAN_GRAVE, MQ_SCAN_COMMA, MQ_SCAN_PERIOD,
    MQ_SCAN_SLASH, MQ_SCAN_CAPS_LOCK,
    MQ_SCAN_F1, MQ_SCAN_F2, MQ_SCAN_F3, MQ_SCAN_F4, MQ_SCAN_F5, MQ_SCAN_F6, MQ_SCAN_F7, MQ_SCAN_F8,
    MQ_SCAN_F9, MQ_SCAN_F10, MQ_SCAN_F11, MQ_SCAN_F12,
    MQ_SCAN_PRINT_SCREEN, MQ_SCAN_SCROLL_LOCK, MQ_SCAN_PAUSE,
    MQ_SCAN_INSERT, MQ_SCAN_HOME, MQ_SCAN_PAGE_UP, MQ_SCAN_DELETE, MQ_SCAN_END, MQ_SCAN_PAGE_DOWN,
    MQ_SCAN_RIGHT, MQ_SCAN_LEFT, MQ_SCAN_DOWN, MQ_SCAN_UP,
    MQ_SCAN_NUM_LOCK, MQ_SCAN_KEYPAD_DIVIDE, MQ_SCAN_KEYPAD_MULTIPLY, MQ_SCAN_KEYPAD_MINUS,
    MQ_SCAN_KEYPAD_PLUS, MQ_SCAN_KEYPAD_ENTER,
    MQ_SCAN_KEYPAD_1, MQ_SCAN_KEYPAD_2, MQ_SCAN_KEYPAD_3, MQ_SCAN_KEYPAD_4, MQ_SCAN_KEYPAD_5,
    MQ_SCAN_KEYPAD_6, MQ_SCAN_KEYPAD_7, MQ_SCAN_KEYPAD_8, MQ_SCAN_KEYPAD_9, MQ_SCAN_KEYPAD_0,
    MQ_SCAN_KEYPAD_PERIOD, MQ_SCAN_ISO_BACKSLASH, MQ_SCAN_MENU,
    MQ_SCAN_LEFT_CTRL = 224, MQ_SCAN_LEFT_SHIFT, MQ_SCAN_LEFT_ALT, MQ_SCAN_LEFT_SUPER,
    MQ_SCAN_RIGHT_CTRL, MQ_SCAN_RIGHT_SHIFT, MQ_SCAN_RIGHT_ALT, MQ_SCAN_RIGHT_SUPER,
    MQ_SCAN_COUNT
} mq_scancode;
// clang-format on

/* Bits of `modifiers`. A Mac's Command key counts as Ctrl. */
enum { MQ_MOD_SHIFT = 1, MQ_MOD_CTRL = 2, MQ_MOD_ALT = 4 };

typedef enum mq_mouse_button {
    MQ_MOUSE_LEFT,
    MQ_MOUSE_RIGHT,
    MQ_MOUSE_MIDDLE,
    MQ_MOUSE_BACK,
    MQ_MOUSE_FORWARD,
    MQ_MOUSE_BUTTON_COUNT
} mq_mouse_button;

/* By position: SOUTH is an Xbox pad's A. A trigger is both an axis and, past half way, a button. */
typedef enum mq_pad_button {
    MQ_PAD_SOUTH,
    MQ_PAD_EAST,
    MQ_PAD_WEST,
    MQ_PAD_NORTH,
    MQ_PAD_BACK,
    MQ_PAD_GUIDE,
    MQ_PAD_START,
    MQ_PAD_LEFT_STICK,
    MQ_PAD_RIGHT_STICK,
    MQ_PAD_LEFT_SHOULDER,
    MQ_PAD_RIGHT_SHOULDER,
    MQ_PAD_UP,
    MQ_PAD_DOWN,
    MQ_PAD_LEFT,
    MQ_PAD_RIGHT,
    MQ_PAD_LEFT_TRIGGER,
    MQ_PAD_RIGHT_TRIGGER,
    MQ_PAD_BUTTON_COUNT
} mq_pad_button;

/* Sticks run from -1 to 1, right and down, with no dead zone; triggers from 0 to 1. */
typedef enum mq_pad_axis {
    MQ_AXIS_LEFT_X,
    MQ_AXIS_LEFT_Y,
    MQ_AXIS_RIGHT_X,
    MQ_AXIS_RIGHT_Y,
    MQ_AXIS_LEFT_TRIGGER,
    MQ_AXIS_RIGHT_TRIGGER,
    MQ_AXIS_COUNT
} mq_pad_axis;

#define MQ_MAX_PADS 4
#define MQ_MAX_FINGERS 10

/* Each with the members that it sets, beside `time`, `x`, `y` and `modifiers`. */
typedef enum mq_device_event_type {
    MQ_ON_KEY_DOWN,       /* key, letter, repeat */
    MQ_ON_KEY_UP,         /* key, letter */
    MQ_ON_TEXT,           /* text: what was typed, while text input is on */
    MQ_ON_POINTER_DOWN,   /* finger, button, clicks */
    MQ_ON_POINTER_UP,     /* finger, button, cancelled */
    MQ_ON_POINTER_MOVE,   /* finger */
    MQ_ON_WHEEL,          /* wheel_x, wheel_y */
    MQ_ON_PAD_DOWN,       /* pad, pad_button */
    MQ_ON_PAD_UP,         /* pad, pad_button */
    MQ_ON_PAD_AXIS,       /* pad, axis, value */
    MQ_ON_PAD_ADDED,      /* pad; also for those that are plugged in at the start */
    MQ_ON_PAD_REMOVED,    /* pad; its buttons were released and its axes centred first */
    MQ_ON_FOCUS_GAINED,   /* an app starts with the focus */
    MQ_ON_FOCUS_LOST,     /* every key, mouse button and finger was released first */
    MQ_ON_MINIMISED,      /* also a hidden browser tab: save now, as it may never come back */
    MQ_ON_RESTORED,       /* visible again */
    MQ_ON_QUIT,           /* forced: by a signal, so ask nothing; otherwise the window's button */
    MQ_ON_DROP,           /* text: the path of a file, to read through the platform's `files` */
    MQ_ON_RENDER_RESET,   /* every texture's pixels are lost; its handle stays: update it again */
    MQ_ON_STORAGE_FAILED, /* text: why a write that was to finish later did not */
    MQ_ON_BACK,           /* the browser's or the phone's Back, while set_address() allows it */
    MQ_ON_ADDRESS,        /* text: an address that the player opened, at the start or later */
    MQ_ON_WIDGET_PRESS,   /* widget: see widgets.h. For a text box, it is Enter */
    MQ_ON_WIDGET_FOCUS,   /* widget, which is also scrolled into view */
    MQ_ON_WIDGET_STEP,    /* widget, value: -1 or 1 */
    MQ_ON_WIDGET_TEXT,    /* widget, text: all that a text box now holds */
    MQ_ON_COMPOSE /* text: what an input method has so far, to show at the caret; "" at its end */
} mq_device_event_type;

typedef struct mq_device_event {
    mq_device_event_type type;
    double time; /* seconds, on the platform's clock; never later than its frame's time */
    double x, y; /* pixels from the window's top left: this pointer's place, or else the mouse's */
    unsigned modifiers;

    mq_scancode key;
    /* For shortcuts: the lower-case ASCII character that the layout gives the key, or, on a layout
     * with no Latin letters, the one that a US keyboard has there. 0 for a key that types none. */
    char letter;
    bool repeat;

    int finger;              /* 0 for the mouse; a touch is 1 to MQ_MAX_FINGERS, and never both */
    mq_mouse_button button;  /* a touch is MQ_MOUSE_LEFT */
    int clicks;              /* 2 for the second press of a double click */
    double wheel_x, wheel_y; /* notches, to the right and away from the player (up) */

    int pad; /* 0 to MQ_MAX_PADS - 1 */
    mq_pad_button pad_button;
    mq_pad_axis axis;
    double value;

    bool forced;
    const char *text; /* UTF-8; lasts until the frame returns */
    /* The player did not let go: the system took the touch, or the focus went. It is no click. */
    bool cancelled;
    bool num_lock_off; /* for a key: so the keypad has arrows, Home, End and Delete */
    uint32_t widget;
} mq_device_event;

typedef struct mq_device_events {
    const mq_device_event *items;
    int count;
} mq_device_events;

/* The event's key, or the main key that it stands for on a keypad with Num Lock off. */
mq_scancode mq_main_key(const mq_device_event *event);

/* Stable names for options files: "w", "space", "left_shift"; NULL for a code that is no key. */
const char *mq_scancode_name(mq_scancode key);
/* MQ_SCAN_NONE for an unknown name. Names compare as in base/names.h. */
mq_scancode mq_scancode_from_name(mq_str name);

/* Lists of names, in the order of their enums: "left"; "south"; "left_x"; "key_down". */
extern const char *const mq_mouse_button_names[];
extern const char *const mq_pad_button_names[];
extern const char *const mq_pad_axis_names[];
extern const char *const mq_device_event_names[];

#endif
