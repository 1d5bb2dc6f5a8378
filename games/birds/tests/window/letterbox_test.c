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
#define TEAL 0x14786FU

static const mq_rect sky = {0, 96, MQ_FIELD_WIDTH, 570};
static const mq_rect score_bar = {350, 22, 210, 10};

/* Baking and filtering may shift a colour a little. */
static bool looks_like(const uint8_t *rgb, uint32_t color)
{
    for (int i = 0; i < 3; i++)
        if (abs(rgb[i] - (int)(color >> (16 - 8 * i) & 0xFF)) > 6)
            return false;
    return true;
}

/* Finds the middle of the pixels of that colour, within an area of the field. */
static bool spot(TestWindow *window, mq_rect area, uint32_t color, mq_vec *middle)
{
    mq_pixels picture = window_picture(window);
    mq_rect field = mq_rect_fit((mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT},
                                (mq_rect){0, 0, picture.width, picture.height});
    double scale = field.w / MQ_FIELD_WIDTH;
    mq_vec sum = {0};
    int count = 0;
    for (int y = mq_round(field.y + area.y * scale); y < field.y + (area.y + area.h) * scale; y++) {
        for (int x = mq_round(field.x + area.x * scale);
             x < field.x + (area.x + area.w) * scale - 1; x++) {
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

static bool shows(TestWindow *window, mq_rect area, uint32_t color)
{
    mq_vec middle;
    return spot(window, area, color, &middle);
}

typedef struct Hunt {
    uint32_t color;
    mq_rect ground; /* where to look for it */
    mq_vec flight;  /* its direction */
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
    mq_vec start;
    WAIT_UNTIL(window, spot(window, sky, TEAL, &start));
    window_click(window, mq_round(start.x), mq_round(start.y));
    WAIT_UNTIL(window, !shows(window, sky, TEAL));

    /* Well short of the owl's line, so that no click can take the owl instead. */
    Hunt goose = {GOOSE_BLUE, {0, sky.y, 600, sky.h}, {1, 0}, LEFT_BUTTON};
    assert_false(shows(window, score_bar, TEAL));
    WAIT_UNTIL(window, (lunge(window, &goose), shows(window, score_bar, TEAL)));
    WAIT_UNTIL(window, !shows(window, sky, GOOSE_BLUE));

    window_resize(window, 1203, 557);
    WAIT_UNTIL(window, window_picture(window).width == 1203 && shows(window, score_bar, TEAL));
    Hunt owl = {OWL_BROWN, sky, {0, 1}, RIGHT_BUTTON};
    assert_false(shows(window, sky, PET_GOLD));
    WAIT_UNTIL(window, (lunge(window, &owl), shows(window, sky, PET_GOLD)));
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
