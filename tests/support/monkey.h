/* A seeded monkey at the headless platform's devices: keys, text, mouse, fingers, a pad, resizes,
 * focus changes, stalls and dropped files. It keeps to one habit for a while, so that it gets
 * through menus and stays in games.
 *
 * $MONKEY_FRAMES and $MONKEY_SEED make a test's monkey longer, or another one. */
#ifndef MARQUEE_TESTS_MONKEY_H
#define MARQUEE_TESTS_MONKEY_H

#include "marquee/platform/headless.h"
#include "marquee/sim/random.h"

typedef struct Monkey {
    mq_random random;
    const char *const *drops; /* paths that it may drop on the window, ending in NULL; or NULL */
    int habit, habit_frames;
    int width, height;
    bool keys[MQ_SCAN_COUNT], buttons[MQ_MOUSE_BUTTON_COUNT], fingers[3];
    bool pad_buttons[MQ_PAD_BUTTON_COUNT];
    bool has_pad, unfocused, minimised;
} Monkey;

/* The number in that environment variable, if there is one. */
int monkey_setting(const char *variable, int usual);

/* For a new window of the default size. */
Monkey monkey_new(uint64_t seed, const char *const *drops);
/* Queues what it does before one frame. */
void monkey_act(Monkey *monkey, mq_headless *headless);
/* Lets go of everything, and gives the window back its focus. */
void monkey_let_go(Monkey *monkey, mq_headless *headless);
/* Queues one of the keys that work a menu: Esc, Enter, Tab or an arrow. */
void monkey_press_menu_key(Monkey *monkey, mq_headless *headless);

#endif
