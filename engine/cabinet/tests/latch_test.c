#include "marquee/cabinet/theatre.h"
#include "marquee/platform/headless.h"

#include "support/test.h"

enum { LEFT, RIGHT, UP, DOWN, FIRE, JUMP };

static const mq_control controls[] = {{"left", "Left", "a, left_stick_left"},
                                      {"right", "Right", "d, left_stick_right"},
                                      {"up", "Up", "w, left_stick_up"},
                                      {"down", "Down", "s, left_stick_down"},
                                      {"fire", "Fire", "space, mouse_left, pad_south", true},
                                      {"jump", "Jump", "j"},
                                      {0}};
static const mq_touch_control touch[] = {
    {MQ_TOUCH_MOVE_STICK, LEFT, {100, 600}}, {MQ_TOUCH_BUTTON, JUMP, {900, 600}}, {0}};

/* A latch in a window twice as wide as it needs, and half the size. */
typedef struct Rig {
    mq_arena arena;
    mq_library *library;
    mq_canvas *canvas;
    mq_latch *latch;
} Rig;

static int set_up(void **fixture)
{
    Rig *rig = *fixture = calloc(1, sizeof *rig);
    require(rig);
    const mq_platform *platform =
        mq_headless_platform(mq_headless_new(&rig->arena, (mq_headless_options){0}));
    rig->library = mq_library_open((mq_library_options){mq_embedded_packs(), platform});
    rig->canvas = mq_canvas_open(rig->library);
    rig->latch = mq_latch_new(&rig->arena, controls, touch, platform);
    mq_canvas_begin(rig->canvas, 1024, 384, MQ_BLACK);
    mq_canvas_push_view(rig->canvas, MQ_FIELD, (mq_rect){0, 0, 1024, 384});
    return 0;
}

static int tear_down(void **fixture)
{
    Rig *rig = *fixture;
    mq_canvas_close(rig->canvas);
    mq_library_close(rig->library);
    mq_arena_free(&rig->arena);
    free(rig);
    return 0;
}

static void feed(Rig *rig, mq_device_event event)
{
    mq_latch_feed(rig->latch, &event, rig->canvas, true);
}

static void tap_key(Rig *rig, mq_scancode key)
{
    feed(rig, (mq_device_event){MQ_ON_KEY_DOWN, .key = key});
    feed(rig, (mq_device_event){MQ_ON_KEY_UP, .key = key});
}

static void point(Rig *rig, mq_device_event_type type, int finger, mq_vec at)
{
    feed(rig, (mq_device_event){type, .x = 256 + at.x / 2, .y = at.y / 2, .finger = finger});
}

/* One character for each of the next ticks: '#' if the control is held in it. */
static void expect_ticks(Rig *rig, int control, const char *pattern)
{
    char seen[16] = {0};
    for (size_t i = 0; pattern[i]; i++)
        seen[i] = mq_latch_next(rig->latch).buttons & MQ_BUTTON(control) ? '#' : '.';
    assert_string_equal(seen, pattern);
}

TEST(a_tap_between_ticks_is_one_press_and_two_are_two)
{
    tap_key(*fixture, MQ_SCAN_SPACE);
    expect_ticks(*fixture, FIRE, "#..");
    tap_key(*fixture, MQ_SCAN_SPACE);
    tap_key(*fixture, MQ_SCAN_SPACE);
    expect_ticks(*fixture, FIRE, "#.#..");
}

TEST(key_repeat_is_no_press)
{
    feed(*fixture, (mq_device_event){MQ_ON_KEY_DOWN, .key = MQ_SCAN_SPACE, .repeat = true});
    expect_ticks(*fixture, FIRE, "..");
}

TEST(keys_pressed_together_reach_one_tick)
{
    Rig *rig = *fixture;
    feed(rig, (mq_device_event){MQ_ON_KEY_DOWN, .key = MQ_SCAN_A});
    tap_key(rig, MQ_SCAN_J);
    assert_int_equal(mq_latch_next(rig->latch).buttons, MQ_BUTTON(LEFT) | MQ_BUTTON(JUMP));
    assert_int_equal(mq_latch_next(rig->latch).buttons, MQ_BUTTON(LEFT));
}

TEST(each_click_lands_where_it_was_made_in_a_letterboxed_window)
{
    Rig *rig = *fixture;
    point(rig, MQ_ON_POINTER_DOWN, 0, (mq_vec){10, 20});
    point(rig, MQ_ON_POINTER_UP, 0, (mq_vec){-300, 40});
    point(rig, MQ_ON_POINTER_MOVE, 0, (mq_vec){500, 600});
    const mq_vec expected[] = {{10, 20}, {-300, 40}, {500, 600}};
    for (int i = 0; i < MQ_COUNT(expected); i++) {
        mq_gesture gesture = mq_latch_next(rig->latch);
        assert_near(mq_vec_distance(gesture.pointer, expected[i]), 0, 1e-6);
        assert_int_equal(gesture.pointer_buttons, i == 0 ? MQ_BUTTON(FIRE) : 0);
    }
}

TEST(a_press_that_a_menu_took_never_reaches_the_game)
{
    Rig *rig = *fixture;
    mq_latch_feed(rig->latch, &(mq_device_event){MQ_ON_KEY_DOWN, .key = MQ_SCAN_SPACE}, rig->canvas,
                  false);
    expect_ticks(rig, FIRE, "..");
    feed(rig, (mq_device_event){MQ_ON_KEY_UP, .key = MQ_SCAN_SPACE});
    tap_key(rig, MQ_SCAN_SPACE);
    expect_ticks(rig, FIRE, "#.");
}

TEST(a_stick_has_a_radial_dead_zone_and_eight_directions)
{
    Rig *rig = *fixture;
    const struct {
        mq_vec tilt;
        unsigned buttons;
    } cases[] = {{{0.17, 0.17}, 0},
                 {{0.9, 0.2}, MQ_BUTTON(RIGHT)},
                 {{-0.35, -0.35}, MQ_BUTTON(LEFT) | MQ_BUTTON(UP)}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        feed(rig,
             (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_X, .value = cases[i].tilt.x});
        feed(rig,
             (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_Y, .value = cases[i].tilt.y});
        mq_latch_next(rig->latch);
        mq_gesture gesture = mq_latch_next(rig->latch);
        assert_int_equal(gesture.buttons, cases[i].buttons);
        assert_int_equal(mq_vec_length(gesture.left_stick) > 0, cases[i].buttons != 0);
    }
}

TEST(three_fingers_work_a_stick_a_button_and_the_field_at_once)
{
    Rig *rig = *fixture;
    point(rig, MQ_ON_POINTER_DOWN, 1, (mq_vec){100, 660});
    point(rig, MQ_ON_POINTER_DOWN, 2, (mq_vec){910, 590});
    point(rig, MQ_ON_POINTER_DOWN, 3, (mq_vec){400, 300});
    mq_gesture gesture = mq_latch_next(rig->latch);
    assert_int_equal(gesture.buttons, MQ_BUTTON(DOWN) | MQ_BUTTON(JUMP) | MQ_BUTTON(FIRE));
    assert_true(gesture.touch_began);
    assert_near(gesture.pointer.x, 400, 1e-6);
    point(rig, MQ_ON_POINTER_UP, 3, (mq_vec){400, 300});
    assert_true(mq_latch_next(rig->latch).touch_ended);
}

static void expect_prompt(Rig *rig, int control, const char *text)
{
    mq_label label = mq_latch_prompt(rig->latch, control);
    assert_string_equal(label.text, text);
}

TEST(a_prompt_names_the_device_last_used_and_follows_a_rebinding)
{
    Rig *rig = *fixture;
    expect_prompt(rig, FIRE, "Space");
    feed(rig, (mq_device_event){MQ_ON_PAD_DOWN, .pad_button = MQ_PAD_NORTH});
    expect_prompt(rig, FIRE, "A");
    point(rig, MQ_ON_POINTER_DOWN, 1, (mq_vec){400, 300});
    expect_prompt(rig, FIRE, "Tap");
    expect_prompt(rig, JUMP, "Jump");
    mq_latch_bindings(rig->latch)->sources[FIRE][0] = MQ_SCAN_F;
    tap_key(rig, MQ_SCAN_W);
    expect_prompt(rig, FIRE, "F");
}

TEST(any_display_gives_sixty_ticks_a_second_and_even_motion)
{
    const double rates[] = {50, 59.94, 60, 144};
    for (int i = 0; i < MQ_COUNT(rates); i++) {
        mq_clock clock = {0};
        int ticks = 0;
        for (int frame = 1; frame <= 10000; frame++) {
            int due = mq_clock_advance(&clock,
                                       mq_frame_seconds((frame - 1) / rates[i], frame / rates[i]));
            ticks += due;
            assert_true(rates[i] != 60 || due == 1);
            assert_near(ticks + mq_clock_blend(&clock), frame * 60 / rates[i], 1e-5);
        }
    }
}

TEST(a_stall_or_a_sleep_gives_no_burst_of_ticks)
{
    assert_int_equal(mq_clock_advance(&(mq_clock){0}, mq_frame_seconds(0, 0.4)), 6);
    assert_int_equal(mq_clock_advance(&(mq_clock){0}, mq_frame_seconds(0, 3600)), 1);
}

#define RIGGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    RUN_TESTS(RIGGED(a_tap_between_ticks_is_one_press_and_two_are_two),
              RIGGED(key_repeat_is_no_press), RIGGED(keys_pressed_together_reach_one_tick),
              RIGGED(each_click_lands_where_it_was_made_in_a_letterboxed_window),
              RIGGED(a_press_that_a_menu_took_never_reaches_the_game),
              RIGGED(a_stick_has_a_radial_dead_zone_and_eight_directions),
              RIGGED(three_fingers_work_a_stick_a_button_and_the_field_at_once),
              RIGGED(a_prompt_names_the_device_last_used_and_follows_a_rebinding),
              RIGGED(any_display_gives_sixty_ticks_a_second_and_even_motion),
              RIGGED(a_stall_or_a_sleep_gives_no_burst_of_ticks));
}
