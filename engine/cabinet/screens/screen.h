/* A screen owns a state struct, reads the model, draws, and sends commands. It changes nothing
 * else, and draws in layout units. To add one, write a file that defines its ScreenKind, and give
 * it a row in list.h. */
#ifndef MARQUEE_CABINET_SCREENS_SCREEN_H
#define MARQUEE_CABINET_SCREENS_SCREEN_H

#include "commands.h"
#include "model.h"

/* What a screen works with in one frame. */
typedef struct Screen {
    const Model *model;
    Commands *commands;
    void *state; /* zeroed when the screen is opened, and kept while others cover it */

    mq_ui *ui;
    mq_canvas *canvas;
    mq_assets *assets; /* the cabinet's own */
    mq_arena *arena;   /* until the end of the frame */

    int visit;        /* differs each time that it is opened, so that its focus starts afresh */
    ScreenId beneath; /* SCREEN_COUNT for none */
    bool fresh;       /* in its first frame */
    bool covered;     /* by a page */

    bool animating; /* the screen sets this to get another frame */
} Screen;

typedef struct ScreenKind {
    const char *title; /* for the window's; NULL for just the game's name */
    bool is_scene;     /* it fills the window. The others are pages over the topmost scene */
    bool needs_game;
    unsigned reads; /* READS_ bits of the records that it shows */
    size_t size;    /* of its state */
    void (*show)(Screen *screen);
    /* Optional. While it is on top, it hears each event before the widgets, and may keep it. */
    bool (*take_event)(Screen *screen, const mq_device_event *event);
} ScreenKind;

#define DECLARE_SCREEN(id, name) extern const ScreenKind mq_##name##_screen;
EVERY_SCREEN(DECLARE_SCREEN)
#undef DECLARE_SCREEN

static inline void mq_ask(const Screen *screen, CommandKind kind)
{
    mq_send(screen->commands, (Command){.kind = kind});
}

#endif
