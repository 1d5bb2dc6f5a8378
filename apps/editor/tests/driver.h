/* Works the editor with a mouse and keys, on the headless platform. It finds widgets by name. Given
 * a mirror, it does each thing there too, which is how the real window is driven. */
#ifndef EDITOR_TESTS_DRIVER_H
#define EDITOR_TESTS_DRIVER_H

#include "shell/apply.h"
#include "shell/editor.h"

#include "marquee/platform/headless.h"
#include "support/test.h"

#define DRIVER_HOME "/home"
#define DRIVER_DATA "/data"

typedef struct Mirror {
    void *self;
    void (*send)(void *self, const mq_device_event *event);
} Mirror;

typedef struct Driver {
    mq_arena arena;
    const mq_file_ops *files;
    mq_headless *headless;
    Editor *editor;
    Shell *shell;
    Workbench *bench;
    Draft *draft;
    int finger; /* that clicks and drags, or 0 for the mouse */
    mq_next next;
    Mirror mirror;
} Driver;

#define DRIVER_SITE "https://arcade.example/"

typedef struct DriverSetup {
    const mq_file_ops *files; /* with none, it has an empty disk of its own */
    const char *path;
    bool is_phone; /* in a browser at DRIVER_SITE, worked by touch */
    int width, height;
    uint64_t seed;
} DriverSetup;

Driver *driver_start(DriverSetup setup);
/* A desktop's window. Either may be NULL. */
Driver *driver_open(const mq_file_ops *files, const char *path);
/* As if the program were killed. */
void driver_close(Driver *driver);

/* Applies a command at once, as if a panel had emitted it. */
void order(Driver *driver, Command command);

/* Each of these runs frames until the widgets have acted on it. */
void send(Driver *driver, mq_device_event event);
void press(Driver *driver, unsigned modifiers, mq_scancode key);
void type(Driver *driver, const char *text);
void click(Driver *driver, mq_vec pixel);
void right_click(Driver *driver, mq_vec pixel);
void drag(Driver *driver, mq_vec from, mq_vec to);
void choose(Driver *driver, const char *name);
/* Replaces what is in one of the inspector's fields, and presses Enter. */
void fill_in(Driver *driver, const char *key, int row, int part, const char *text);
/* Picks a word in one of the inspector's lists. */
void pick(Driver *driver, const char *key, int row, int part, const char *word);
void wait_seconds(Driver *driver, double seconds);
/* Until the editor would sleep. */
void settle(Driver *driver);

/* Pixels: of a place on the field, and of a widget's middle. The widget must be there. */
mq_vec at(const Driver *driver, double x, double y);
mq_vec widget(const Driver *driver, const char *name, int index);

/* Of a handle of the selected item. */
mq_vec handle(Driver *driver, HandleKind kind, int row);

const char *level_text(const Driver *driver);
void put_file(const mq_file_ops *files, const char *path, mq_str bytes);
/* Empty if there is none. */
mq_str get_file(Driver *driver, const char *path);
/* Writes the window to a real file as a PNG. */
void keep_picture(Driver *driver, const char *path);

/* The walk-throughs of docs/editor.md, from a new level up to the play-test. */
void make_wave_level(Driver *driver);
void make_cloudvana_level(Driver *driver);

#endif
