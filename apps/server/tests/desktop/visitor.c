/* The desktop's half of engine/platform/web/tests/server.test.js. The real program, in a real
 * window, joins the server at $SERVER as Bo, watches the first run on ShadowFlap's board, and races
 * it. A headless twin takes the same steps, to tell where each widget is. */
#include "../member.h"

#include "platform/fetch.h"
#include "support/window.h"

enum { SECONDS_BETWEEN_PRESSES = 4 };

typedef struct Pair {
    TestWindow *window;
    TestCabinet *twin;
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
    mq_vec at = mq_rect_centre(mq_ui_locate(mq_cabinet_ui(pair.twin->host), label, 0));
    member_choose(pair.twin, label);
    return at;
}

/* A page takes a moment to appear, and a board to arrive, so it is pressed until it leads on. */
static void choose(Pair pair, const char *label)
{
    mq_vec at = find(pair, label);
    for (double since = window_clock(), pressed = -INFINITY; !shows_the_same(pair);) {
        if (window_clock() > pressed + SECONDS_BETWEEN_PRESSES) {
            click(pair, at);
            pressed = window_clock();
        }
        window_keep_waiting(pair.window, since, label, __FILE__, __LINE__);
    }
}

static void escape(Pair pair)
{
    window_press(pair.window, "Escape");
    cabinet_press(pair.twin, MQ_SCAN_ESCAPE);
    cabinet_wait(pair.twin, 12);
    WAIT_UNTIL(pair.window, shows_the_same(pair));
}

static bool is_on_the_board(mq_arena *arena, const char *server)
{
    mq_buffer board = {.arena = arena};
    atomic_bool cancelled = false;
    mq_system_fetch((mq_http_request){"GET", mq_format(arena, "%s/api/v1/boards/flap", server)},
                    &board, &cancelled);
    return strstr(mq_buffer_str(&board).data, "\"Bo\"") != NULL;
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
    cabinet_type(pair.twin, server);
    window_type(pair.window, server);
    choose(pair, "join");

    choose(pair, "watch");
    assert_screen(pair.twin, "replay");
    escape(pair);
    choose(pair, "race");
    assert_screen(pair.twin, "play");
    window_press(pair.window, "space");
    WAIT_UNTIL(pair.window, is_on_the_board(&arena, server));

    window_close(pair.window);
    assert_int_equal(window_wait_for_exit(pair.window), 0);
    window_free(pair.window);
    cabinet_close(pair.twin);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_run_from_elsewhere_is_seen_watched_and_raced));
}
