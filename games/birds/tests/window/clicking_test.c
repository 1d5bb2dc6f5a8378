/* Real clicks on fast birds, in real windows of odd shapes. The test knows only what it can see. */
#define _XOPEN_SOURCE 700 /* NOLINT: for realpath */

#include "marquee/present/canvas.h"

#include "support/test.h"
#include "support/window.h"

enum { LEFT_BUTTON = 1, RIGHT_BUTTON = 3 };

/* Flat colours of the art and the interface. */
#define GOOSE_BLUE 0x5B8FC7U
#define OWL_BROWN 0xB9672FU
#define PET_GOLD 0xF9C22EU
#define CARD_MINT 0xD0EBDDU
#define TEAL 0x14786FU

/* Baking and filtering may shift a colour a little. */
static bool looks_like(const uint8_t *rgb, uint32_t color)
{
    for (int i = 0; i < 3; i++)
        if (abs(rgb[i] - (int)(color >> (16 - 8 * i) & 0xFF)) > 6)
            return false;
    return true;
}

/* Finds the middle of the pixels of that colour, in that share of the window from its left. */
static bool spot(TestWindow *window, double share, uint32_t color, mq_vec *middle)
{
    mq_pixels picture = window_picture(window);
    mq_vec sum = {0};
    int count = 0;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < mq_floor(share * picture.width); x++) {
            const uint8_t *rgb = picture.rgba + 4 * ((size_t)y * (size_t)picture.width + (size_t)x);
            if (looks_like(rgb, color)) {
                sum = mq_vec_add(sum, (mq_vec){x, y});
                count++;
            }
        }
    }
    *middle = mq_vec_scale(sum, 1.0 / MQ_MAX(count, 1));
    return count >= 40;
}

static bool shows(TestWindow *window, uint32_t color)
{
    mq_vec middle;
    return spot(window, 1, color, &middle);
}

typedef struct Hunt {
    uint32_t color;
    double ground; /* the share of the window to look for it in */
    mq_vec flight; /* its direction */
    int button;
    int attempts;
} Hunt;

/* A click arrives after a delay that depends on the machine's load, so each attempt leads the bird
 * by another distance. It is always on the bird's own line, which a wrong mapping would miss. */
static void lunge(TestWindow *window, Hunt *hunt)
{
    mq_vec at;
    if (!spot(window, hunt->ground, hunt->color, &at))
        return;
    at = mq_vec_add(at, mq_vec_scale(hunt->flight, 10 + 25 * (hunt->attempts++ % 6)));
    window_move(window, mq_round(at.x), mq_round(at.y));
    window_hold_button(window, hunt->button, true);
    window_hold_button(window, hunt->button, false);
}

TEST(click_catches_a_fast_bird_and_right_click_adopts_one)
{
    char *level = realpath("games/birds/tests/window/fast.pinfo", NULL);
    require(level);
    TestWindow *window =
        window_open((WindowOptions){.command = WORDS(MARQUEE_PROGRAM, level, "--size", "701x933")});
    WAIT_UNTIL(window, shows(window, CARD_MINT));
    window_press(window, "Return");
    WAIT_UNTIL(window, !shows(window, CARD_MINT));

    /* Well short of the owl's line, so that no click can take the owl instead. */
    Hunt goose = {GOOSE_BLUE, 0.55, {1, 0}, LEFT_BUTTON};
    assert_false(shows(window, TEAL));
    WAIT_UNTIL(window, (lunge(window, &goose), shows(window, TEAL)));
    WAIT_UNTIL(window, !shows(window, GOOSE_BLUE));

    window_resize(window, 1203, 557);
    WAIT_UNTIL(window, window_picture(window).width == 1203 && shows(window, TEAL));
    Hunt owl = {OWL_BROWN, 1, {0, 1}, RIGHT_BUTTON};
    assert_false(shows(window, PET_GOLD));
    WAIT_UNTIL(window, (lunge(window, &owl), shows(window, PET_GOLD)));
    print_message("caught in %d attempts, adopted in %d\n", goose.attempts, owl.attempts);

    window_close(window);
    assert_int_equal(window_wait_for_exit(window), 0);
    window_free(window);
    free(level);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(click_catches_a_fast_bird_and_right_click_adopts_one));
}
