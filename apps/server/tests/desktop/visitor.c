/* The desktop's half of engine/platform/web/tests/server.test.js. The real program, in a real
 * window, joins the server at $SERVER as Bo, watches the first run on ShadowFlap's board, and races
 * it. A headless twin takes the same steps, to tell where each widget is. */
#include "../member.h"

#include "support/window.h"

typedef struct Pair {
    TestWindow *window;
    Booth *twin;
} Pair;

static bool shows_the_same(Pair pair)
{
    return strcmp(window_title(pair.window), mq_headless_inspect(pair.twin->headless)->title) == 0;
}

static void click(Pair pair, mq_vec at)
{
    window_click(pair.window, (int)at.x, (int)at.y);
}

static mq_vec find(Pair pair, const char *label)
{
    mq_vec at = mq_rect_centre(mq_ui_locate(mq_cabinet_ui(pair.twin->cabinet), label, 0));
    member_choose(pair.twin, label);
    return at;
}

/* A page takes a moment to appear, and a board to arrive, so it is pressed until it leads on. */
static void choose(Pair pair, const char *label)
{
    mq_vec at = find(pair, label);
    for (double since = window_clock(), pressed = 0; !shows_the_same(pair);) {
        if (window_clock() > pressed + 2) {
            click(pair, at);
            pressed = window_clock();
        }
        window_keep_waiting(pair.window, since, label, __FILE__, __LINE__);
    }
}

static void escape(Pair pair)
{
    window_press(pair.window, "Escape");
    booth_press(pair.twin, MQ_SCAN_ESCAPE);
    booth_wait(pair.twin, 12);
    WAIT_UNTIL(pair.window, shows_the_same(pair));
}

static bool has_sent_a_run(Pair pair, mq_arena *arena)
{
    const char *outbox = mq_format(arena, "%s/outbox", window_home(pair.window));
    mq_entries folders = mq_path_list(mq_system_files(), arena, outbox);
    const char *scores = mq_format(arena, "%s/replays/flap", window_home(pair.window));
    return folders.count && mq_path_list(mq_system_files(), arena, scores).count &&
           !mq_path_list(mq_system_files(), arena,
                         mq_format(arena, "%s/%s", outbox, folders.items[0].name))
                .count;
}

TEST(a_run_from_elsewhere_is_seen_watched_and_raced)
{
    mq_arena arena = {0};
    const char *server = getenv("SERVER");
    require(server);
    Pair pair = {.twin = member_open(&arena, "Twin", 1)};
    pair.window = window_open(
        (WindowOptions){.command = WORDS(MARQUEE_PROGRAM, "flap", "--profile", "Bo", "--mute")});
    escape(pair);
    choose(pair, "More");
    choose(pair, "High scores");
    click(pair, find(pair, "World"));
    choose(pair, "Join a server");
    click(pair, find(pair, "address"));
    booth_type(pair.twin, server);
    window_type(pair.window, server);
    choose(pair, "join");

    choose(pair, "watch");
    assert_screen(pair.twin, "replay");
    escape(pair);
    choose(pair, "race");
    assert_screen(pair.twin, "play");
    window_press(pair.window, "space");
    WAIT_UNTIL(pair.window, has_sent_a_run(pair, &arena));

    window_close(pair.window);
    assert_int_equal(window_wait_for_exit(pair.window), 0);
    window_free(pair.window);
    booth_close(pair.twin);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_run_from_elsewhere_is_seen_watched_and_raced));
}
