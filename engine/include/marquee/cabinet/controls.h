/* From devices to a tick's gesture: a game's controls, their bindings, and the latch that queues
 * every edge between two ticks so that none is lost. */
#ifndef MARQUEE_CABINET_CONTROLS_H
#define MARQUEE_CABINET_CONTROLS_H

#include "marquee/cabinet/layout.h"
#include "marquee/sim/input.h"

enum { MQ_MAX_CONTROLS = 24, MQ_MAX_BINDINGS = 6, MQ_MAX_HUD_BUTTONS = 16 };

typedef enum mq_scheme {
    MQ_SCHEME_KEYS,
    MQ_SCHEME_MOUSE,
    MQ_SCHEME_PAD,
    MQ_SCHEME_TOUCH,
    MQ_SCHEME_COUNT
} mq_scheme;

/* Something that a player can do, and rebind. Lists end in {0}.
 *
 * `defaults` is a comma list of keys by position ("space", "w", "left_shift"), mouse buttons
 * ("mouse_left"), pad buttons ("pad_south", "pad_up", "pad_right_trigger") and pushes of a stick
 * ("left_stick_up"). Esc, the pad's Start, R and the left shoulder button are the cabinet's. */
typedef struct mq_control {
    const char *name;  /* in the options file; a rules button's own name */
    const char *label; /* for a person: "Flap" */
    const char *defaults;
    bool on_touch; /* also held while a finger is on the field, clear of the on-screen controls */
    /* It and the next three are left, right, up and down. On a turned field they turn too. */
    bool steers;
    bool sustained; /* it is held for long, so mq_access's `toggles` applies */
} mq_control;

/* The devices in one tick. A press and its release are never in the same tick. */
typedef struct mq_gesture {
    unsigned buttons;         /* an MQ_BUTTON() bit for each control that is held */
    unsigned pointer_buttons; /* those of them that only the mouse, or `on_touch`, holds */
    mq_vec pointer;           /* in a tick with a click or a release, exactly where that was */
    bool pointer_moved;
    bool touching, touch_began, touch_ended; /* the newest finger on the field */
    mq_vec touch_start;
    int touch_ticks;                /* since it began */
    mq_vec left_stick, right_stick; /* up to 1 long, and zero inside a radial dead zone */
    mq_scheme scheme;
    /* The pointer's release in this tick was not meant: the system took the touch, or another
     * finger took over. It should fire nothing. */
    bool cancelled;
} mq_gesture;

/* Buttons and a pointer as they are recorded: rounded, and within their limits. */
mq_controls mq_controls_at(unsigned buttons, mq_vec pointer);

/* ---- For the cabinet and the editor ---- */

/* A key, a mouse button, a pad button or a push of a stick. 0 is none. */
typedef int mq_source;

mq_source mq_source_from_name(mq_str name);
mq_label mq_source_name(mq_source source);
/* As it is printed on the player's own device. `platform` may be NULL. */
mq_label mq_source_label(mq_source source, const mq_platform *platform);
mq_scheme mq_source_scheme(mq_source source);
/* What the event presses, counting a stick that is pushed well out; 0 if nothing. */
mq_source mq_source_pressed(const mq_device_event *event);

/* A row for each of the view's controls, and one more after them for rewinding. */
typedef struct mq_bindings {
    mq_source sources[MQ_MAX_CONTROLS + 1][MQ_MAX_BINDINGS];
} mq_bindings;

int mq_control_count(const mq_control *controls);
mq_bindings mq_default_bindings(const mq_control *controls);

typedef struct mq_latch mq_latch;

/* It starts with the default bindings. */
mq_latch *mq_latch_new(mq_arena *arena, const mq_control *controls, const mq_touch_control *touch,
                       const mq_platform *platform);
mq_bindings *mq_latch_bindings(mq_latch *latch);

/* A part of the HUD that holds a control while a finger or the mouse does. */
typedef struct mq_hud_buttons {
    struct {
        mq_rect box;
        int control;
    } items[MQ_MAX_HUD_BUTTONS];
    int count;
} mq_hud_buttons;

/* Says where things were last drawn. The theatre calls it: see mq_theatre_place_latch. */
void mq_latch_place(mq_latch *latch, const mq_layout *layout, const mq_hud_buttons *buttons,
                    mq_access access);
/* The controls that are held through the HUD's buttons. */
unsigned mq_latch_hud_held(const mq_latch *latch);
/* Takes an event. Until the latch is placed, the canvas must be in the field's units. While
 * `listening` is false only releases and movement count, so a press that a menu took never reaches
 * the game. */
void mq_latch_feed(mq_latch *latch, const mq_device_event *event, const mq_canvas *canvas,
                   bool listening);
/* The gesture of the next tick. */
mq_gesture mq_latch_next(mq_latch *latch);
/* Drops the edges that no tick has taken. */
void mq_latch_flush(mq_latch *latch);

/* What is held to rewind, or 0. */
mq_source mq_latch_rewinding(const mq_latch *latch);
mq_vec mq_latch_pointer(const mq_latch *latch);
mq_scheme mq_latch_scheme(const mq_latch *latch);
void mq_latch_set_scheme(mq_latch *latch, mq_scheme scheme);
/* What to press for a control on the device last used. */
mq_label mq_latch_prompt(const mq_latch *latch, int control);
/* Draws the on-screen controls, if touch is in use. */
void mq_latch_draw(const mq_latch *latch, mq_canvas *canvas);

#endif
