/* A headless window that shows one screen of widgets, and counts what happens to them. */
#ifndef MARQUEE_PRESENT_UI_TESTS_RIG_H
#define MARQUEE_PRESENT_UI_TESTS_RIG_H

#include "marquee/platform/headless.h"
#include "marquee/present/ui.h"
#include "support/test.h"

typedef struct Rig {
    mq_arena arena;
    mq_headless *window;
    mq_library *library;
    mq_canvas *canvas;
    mq_ui *ui;
    void (*screen)(struct Rig *rig);

    char log[256]; /* a character for each thing that a screen saw happen */
    int page, number, sounds[MQ_UI_SOUND_COUNT];
    bool flag;
    double value;
    char text[2][32];
} Rig;

void rig_open(Rig *rig, void (*screen)(Rig *rig));
void rig_open_on(Rig *rig, void (*screen)(Rig *rig), mq_headless_options options);
void rig_close(Rig *rig);
/* Runs frames until the widgets are still, and fails if they never are. */
void rig_settle(Rig *rig);
void rig_note(Rig *rig, bool happened, char mark);

/* These queue events, like those of headless.h. */
void rig_chord(Rig *rig, mq_scancode modifier, mq_scancode key);
void rig_pointer(Rig *rig, mq_device_event_type type, int finger, double x, double y);

#endif
