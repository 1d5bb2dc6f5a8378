/* The whole cabinet, with every listed game, on the headless platform.
 *
 *     TestCabinet *cabinet = cabinet_open((CabinetSetup){.game = "flap"});
 *     cabinet_press(cabinet, MQ_SCAN_ESCAPE);
 *     cabinet_choose(cabinet, "Retry");
 *     assert_screen(cabinet, "play");
 *     cabinet_close(cabinet);
 */
#ifndef MARQUEE_TESTS_CABINET_H
#define MARQUEE_TESTS_CABINET_H

#include "marquee/cabinet/cabinet.h"
#include "marquee/platform/disk.h"
#include "marquee/platform/headless.h"

#include "support/test.h"

#define CABINET_HOME "/home"

typedef struct CabinetSetup {
    const char *game; /* opens it with no launcher */
    mq_cabinet_options options;
    mq_headless_options platform; /* with no `files`, it has an empty disk of its own */
    mq_games games;               /* in place of the listed ones */
    mq_packs packs;               /* in place of the embedded ones */
} CabinetSetup;

typedef struct TestCabinet {
    mq_arena arena;
    mq_program program;
    mq_headless *headless;
    const mq_file_ops *files;
    mq_host *host; /* for host.h, once a game is open */
} TestCabinet;

/* A disk in memory, whose CABINET_HOME is a copy of a real folder. */
const mq_file_ops *cabinet_disk_from(mq_arena *arena, const char *folder);

TestCabinet *cabinet_open(CabinetSetup setup);
/* Closes the window. */
void cabinet_close(TestCabinet *cabinet);

/* Each of these runs a few frames afterwards, for the widgets to act. */
void cabinet_press(TestCabinet *cabinet, mq_scancode key);
void cabinet_press_pad(TestCabinet *cabinet, mq_pad_button button);
void cabinet_type(TestCabinet *cabinet, const char *text);
/* Clicks the widget with that label or id, and fails the test if there is none. */
void cabinet_choose(TestCabinet *cabinet, const char *label);
void cabinet_choose_nth(TestCabinet *cabinet, const char *id, int index);
bool cabinet_shows(TestCabinet *cabinet, const char *label);

mq_next cabinet_wait(TestCabinet *cabinet, int frames);
/* Of the run that is being watched or played. */
const mq_head *cabinet_head(const TestCabinet *cabinet);
/* Writes the last frame as a PNG to a real file. */
void cabinet_keep_picture(TestCabinet *cabinet, const char *path);

#define assert_screen(cabinet, name) assert_string_equal(mq_cabinet_screen((cabinet)->host), name)

#endif
