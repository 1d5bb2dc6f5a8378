/* A new player's first evening in the real window, with one device alone. The test sees only what
 * the player could: the picture, the sound, the title bar and the files. */
#include "marquee/platform/disk.h"
#include "marquee/run/run_file.h"

#include "support/sim.h"
#include "support/window.h"

#include <signal.h>

typedef struct Evening {
    TestWindow *window;
    bool pad;
    mq_arena arena;
} Evening;

/* One press for each letter: Up, Down, Left, Right, Ok, Back, Pause, and the new Flap. */
static void press(const Evening *evening, const char *letters)
{
    static const char order[] = "udlrobpf";
    static const char *const keys[] = {"Up",     "Down",   "Left",   "Right",
                                       "Return", "Escape", "Escape", "j"};
    static const mq_pad_button buttons[] = {MQ_PAD_UP,    MQ_PAD_DOWN, MQ_PAD_LEFT,  MQ_PAD_RIGHT,
                                            MQ_PAD_SOUTH, MQ_PAD_EAST, MQ_PAD_START, MQ_PAD_NORTH};
    for (; *letters; letters++) {
        ptrdiff_t index = strchr(order, *letters) - order;
        if (evening->pad)
            window_press_pad(evening->window, buttons[index]);
        else
            window_press(evening->window, keys[index]);
    }
}

static void go(const Evening *evening, const char *letters, const char *title)
{
    press(evening, letters);
    WAIT_UNTIL(evening->window, strcmp(window_title(evening->window), title) == 0);
}

static mq_str stored(Evening *evening, const char *name)
{
    return sim_read(&evening->arena,
                    mq_format(&evening->arena, "%s/%s", window_home(evening->window), name));
}

static bool holds(Evening *evening, const char *name, const char *text)
{
    const char *found = stored(evening, name).data;
    return found && strstr(found, text);
}

static mq_run_summary save_of(Evening *evening, const char *profile, const char *slot)
{
    mq_run_summary summary = {0};
    mq_file file = {"save", stored(evening, mq_format(&evening->arena, "saves/%s/%s/run.mqsave",
                                                      profile, slot))};
    mq_run_peek(file, &summary, &(mq_errors){&evening->arena});
    return summary;
}

static mq_entries list(Evening *evening, const char *name)
{
    const char *folder = mq_format(&evening->arena, "%s/%s", window_home(evening->window), name);
    return mq_path_list(mq_system_files(), &evening->arena, folder);
}

static const char *last_name_in(Evening *evening, const char *folder)
{
    mq_entries entries = list(evening, folder);
    require(entries.count > 0);
    return entries.items[entries.count - 1].name;
}

static const char *only_profile(Evening *evening)
{
    return mq_str_copy(&evening->arena, (mq_str){last_name_in(evening, "profiles"), 16});
}

static void arrive(Evening *evening)
{
    WindowOptions options = {WORDS(MARQUEE_PROGRAM, "--size", "512x384")};
    if (evening->window)
        window_reopen(evening->window, options);
    else
        evening->window = window_open(options);
    if (evening->pad)
        window_plug_pad(evening->window, true);
}

static void rebind_flap(Evening *evening)
{
    go(evening, "p", "ShadowFlap - Paused");
    go(evening, "uurro", "ShadowFlap - Options");
    go(evening, "uullo", "ShadowFlap - Controls");
    press(evening, "o");
    /* The gold bar that counts down while the page waits for a press. */
    WAIT_UNTIL(evening->window, window_pixel(evening->window, 120, 237) == 0xFFC46BFF);
    press(evening, "f");
    WAIT_UNTIL(evening->window,
               holds(evening, "options.pinfo", evening->pad ? "pad_north" : "j, mouse_left"));
    go(evening, "b", "ShadowFlap - Options");
    go(evening, "b", "ShadowFlap - Paused");
    go(evening, "b", "ShadowFlap");
}

static void hold_rewind(const Evening *evening, bool down)
{
    if (evening->pad)
        window_hold_pad(evening->window, MQ_PAD_LEFT_SHOULDER, down);
    else
        window_hold(evening->window, "r", down);
}

/* True once a finished run with all of those aids has its replay. */
static bool has_replay(Evening *evening, unsigned aids)
{
    mq_entries entries = list(evening, "replays/flap");
    MQ_EACH (const mq_entry, entry, entries) {
        mq_run_summary summary;
        mq_file file = {
            "", stored(evening, mq_format(&evening->arena, "replays/flap/%s", entry->name))};
        if (mq_run_peek(file, &summary, &(mq_errors){&evening->arena}) &&
            summary.phase == MQ_LOST && (summary.label.aids & aids) == aids)
            return true;
    }
    return false;
}

/* A run that has a point in hand, so that losing it makes the table however slow the machine. */
static void plant_run_with_a_point(Evening *evening)
{
    const char *command = mq_format(
        &evening->arena,
        "\"%s\" sim flap --bot --ticks 300 --save \"%s/saves/guest/flap/run.mqsave\" >/dev/null",
        MARQUEE_PROGRAM, window_home(evening->window));
    assert_int_equal(system(command), 0);
}

static void play_quit_and_come_back(Evening *evening)
{
    arrive(evening);
    go(evening, "o", "ShadowFlap");
    rebind_flap(evening);
    uint32_t sky = window_pixel(evening->window, 60, 19);
    press(evening, "f");
    WAIT_UNTIL(evening->window, window_pixel(evening->window, 60, 19) >> 24 > (sky >> 24) + 100);
    go(evening, "p", "ShadowFlap - Paused");
    WAIT_UNTIL(evening->window, save_of(evening, "guest", "flap").phase == MQ_PLAYING);
    mq_run_summary left = save_of(evening, "guest", "flap");
    go(evening, "ro", "Marquee");
    window_close(evening->window);
    assert_int_equal(window_wait_for_exit(evening->window), 0);

    arrive(evening);
    go(evening, "o", "ShadowFlap");
    window_signal(evening->window, SIGTERM);
    assert_int_equal(window_wait_for_exit(evening->window), 0);
    assert_int_equal(save_of(evening, "guest", "flap").label.id, left.label.id);
    assert_int_equal(save_of(evening, "guest", "flap").length, left.length);
}

static void spend_evening(bool pad)
{
    Evening whole = {.pad = pad};
    Evening *evening = &whole;
    play_quit_and_come_back(evening);
    plant_run_with_a_point(evening);
    arrive(evening);
    go(evening, "o", "ShadowFlap");
    WAIT_UNTIL(evening->window, has_replay(evening, 0));

    go(evening, "p", "ShadowFlap - Your name");
    WAIT_UNTIL(evening->window,
               window_pixel(evening->window, 256, 200) != window_pixel(evening->window, 256, 140));
    if (!pad)
        window_type(evening->window, "Ada");
    /* The pad opens the on-screen keyboard and takes its first letter, and Start is Done. */
    go(evening, pad ? "oop" : "o", "ShadowFlap - Result");
    WAIT_UNTIL(evening->window,
               holds(evening, "scores/flap.pinfo", pad ? "name = " : "name = Ada"));

    hold_rewind(evening, true);
    go(evening, "", "ShadowFlap");
    hold_rewind(evening, false);
    WAIT_UNTIL(evening->window, has_replay(evening, MQ_AID_REWOUND));

    go(evening, "p", "ShadowFlap - Result");
    go(evening, "uudllo", "ShadowFlap - Replay");
    go(evening, "ourrrdrdo", "ShadowFlap");
    window_close(evening->window);
    assert_int_equal(window_wait_for_exit(evening->window), 0);
    const char *profile = only_profile(evening);
    mq_run_summary taken = save_of(
        evening, profile, last_name_in(evening, mq_format(&evening->arena, "saves/%s", profile)));
    assert_true(taken.label.aids & MQ_AID_TAKEN_OVER);
    assert_true(taken.label.aids & MQ_AID_REWOUND);
    assert_true(taken.length >= 3 * MQ_TICKS_PER_SECOND);
    assert_true(taken.label.player[0]);
    window_free(evening->window);
    mq_arena_free(&evening->arena);
}

TEST(with_the_keyboard_alone)
{
    spend_evening(false);
}

TEST(with_a_pad_alone)
{
    spend_evening(true);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(with_the_keyboard_alone), cmocka_unit_test(with_a_pad_alone));
}
