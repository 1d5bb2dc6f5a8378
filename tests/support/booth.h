/* The whole cabinet, with every listed game, on the headless platform.
 *
 *     Booth *booth = booth_open((BoothSetup){.game = "flap"});
 *     booth_press(booth, MQ_SCAN_ESCAPE);
 *     booth_choose(booth, "Retry");
 *     assert_screen(booth, "play");
 *     booth_close(booth);
 */
#ifndef MARQUEE_TESTS_BOOTH_H
#define MARQUEE_TESTS_BOOTH_H

#include "marquee/cabinet/cabinet.h"
#include "marquee/platform/disk.h"
#include "marquee/platform/headless.h"

#include "support/test.h"

#define BOOTH_HOME "/home"

typedef struct BoothSetup {
    const char *game; /* opens it with no launcher */
    mq_cabinet_options options;
    mq_headless_options platform; /* with no `files`, it has an empty disk of its own */
    mq_games games;               /* in place of the listed ones */
    mq_packs packs;               /* in place of the embedded ones */
} BoothSetup;

typedef struct Booth {
    mq_arena arena;
    mq_program program;
    mq_headless *headless;
    const mq_file_ops *files;
    mq_host *cabinet; /* for host.h, once a game is open */
} Booth;

/* A disk in memory, whose BOOTH_HOME is a copy of a real folder. */
const mq_file_ops *booth_disk_from(mq_arena *arena, const char *folder);

Booth *booth_open(BoothSetup setup);
/* Closes the window. */
void booth_close(Booth *booth);

/* Each of these runs a few frames afterwards, for the widgets to act. */
void booth_press(Booth *booth, mq_scancode key);
void booth_press_pad(Booth *booth, mq_pad_button button);
void booth_type(Booth *booth, const char *text);
/* Clicks the widget with that label or id, and fails the test if there is none. */
void booth_choose(Booth *booth, const char *label);
void booth_choose_nth(Booth *booth, const char *id, int index);
bool booth_shows(Booth *booth, const char *label);

mq_next booth_wait(Booth *booth, int frames);
/* Of the run that is being watched or played. */
const mq_head *booth_head(const Booth *booth);
/* Writes the last frame as a PNG to a real file. */
void booth_keep_picture(Booth *booth, const char *path);

#define assert_screen(booth, name) assert_string_equal(mq_cabinet_screen((booth)->cabinet), name)

#endif
