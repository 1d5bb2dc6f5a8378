/* Bird Catcher in the cabinet, played with each device. The window is the size of the field. */
#include "rules/birds.h"

#include "support/cabinet.h"
#include "support/scenery.h"

static const mq_vec reset_button = {864, 736};
static const mq_vec bank_button = {700, 736};
static const mq_vec message_bar = {880, 694};

static const Birds *birds_in(const TestCabinet *cabinet)
{
    return (const Birds *)cabinet_head(cabinet);
}

static TestCabinet *open_level(int level)
{
    return cabinet_open((CabinetSetup){
        "birds", .options = {.has_level = true, .level = level, .has_seed = true, .seed = 1},
        .packs = packs_without_backdrops()});
}

static TestCabinet *start_level(int level)
{
    TestCabinet *cabinet = open_level(level);
    cabinet_choose(cabinet, "start");
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    return cabinet;
}

/* Finger 0 is the mouse. */
static void point(TestCabinet *cabinet, mq_device_event_type type, int finger, mq_vec at)
{
    mq_headless_send(
        cabinet->headless,
        (mq_device_event){type, .x = at.x, .y = at.y, .finger = finger, .button = MQ_MOUSE_LEFT});
}

static void click(TestCabinet *cabinet, mq_mouse_button button, mq_vec at)
{
    for (int type = MQ_ON_POINTER_DOWN; type <= MQ_ON_POINTER_UP; type++)
        mq_headless_send(cabinet->headless, (mq_device_event){(mq_device_event_type)type, .x = at.x,
                                                              .y = at.y, .button = button});
    cabinet_wait(cabinet, 4);
}

static Bird first_of(const TestCabinet *cabinet, BirdKind kind)
{
    const Bird *bird = birds_in(cabinet)->flock.items;
    while (bird->kind != kind)
        bird++;
    return *bird;
}

static const Bird *find(const TestCabinet *cabinet, Bird bird)
{
    return MQ_POOL_FIND(birds_in(cabinet)->flock, bird.id);
}

static bool bar_shows_trouble(TestCabinet *cabinet)
{
    uint32_t color = mq_headless_pixel(cabinet->headless, (int)message_bar.x, (int)message_bar.y);
    return color >> 24 > (color >> 8 & 0xFF);
}

TEST(start_answers_to_every_device_and_is_no_swing_of_the_net)
{
    for (int scheme = 0; scheme < MQ_SCHEME_COUNT; scheme++) {
        TestCabinet *cabinet = open_level(1);
        mq_vec start = mq_rect_centre(mq_ui_locate(mq_cabinet_ui(cabinet->host), "start", 0));
        if (scheme == MQ_SCHEME_KEYS)
            mq_headless_press(cabinet->headless, MQ_SCAN_ENTER);
        else if (scheme == MQ_SCHEME_MOUSE)
            mq_headless_click(cabinet->headless, start.x, start.y);
        else if (scheme == MQ_SCHEME_PAD)
            mq_headless_press_pad(cabinet->headless, MQ_PAD_SOUTH);
        else
            mq_headless_tap(cabinet->headless, start.x, start.y);
        cabinet_wait(cabinet, 10);
        assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
        assert_int_equal(birds_in(cabinet)->tangle_ticks + cabinet_head(cabinet)->score, 0);
        cabinet_close(cabinet);
    }
}

TEST(confirm_starts_a_level_from_a_binding_that_no_widget_knows)
{
    TestCabinet *cabinet = open_level(1);
    cabinet_press_pad(cabinet, MQ_PAD_NORTH);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    cabinet_close(cabinet);
}

TEST(left_click_catches_and_right_click_adopts)
{
    TestCabinet *cabinet = start_level(15);
    Bird prey = first_of(cabinet, BIRD_RANDOM);
    click(cabinet, MQ_MOUSE_LEFT, prey.at);
    assert_null(find(cabinet, prey));
    Bird pet = first_of(cabinet, BIRD_ZIGZAG);
    click(cabinet, MQ_MOUSE_RIGHT, pet.at);
    assert_true(find(cabinet, pet)->pet);
    cabinet_close(cabinet);
}

TEST(message_bar_warns_of_a_right_click_without_the_power_up_and_then_recovers)
{
    TestCabinet *cabinet = start_level(1);
    assert_false(bar_shows_trouble(cabinet));
    click(cabinet, MQ_MOUSE_RIGHT, first_of(cabinet, BIRD_DEAD).at);
    assert_true(bar_shows_trouble(cabinet));
    cabinet_wait(cabinet, 180);
    assert_false(bar_shows_trouble(cabinet));
    cabinet_close(cabinet);
}

TEST(press_on_a_bar_is_no_miss_even_when_dragged_into_the_sky)
{
    TestCabinet *cabinet = start_level(1);
    point(cabinet, MQ_ON_POINTER_DOWN, 0, message_bar);
    cabinet_wait(cabinet, 2);
    point(cabinet, MQ_ON_POINTER_MOVE, 0, first_of(cabinet, BIRD_DEAD).at);
    cabinet_wait(cabinet, 2);
    assert_int_equal(birds_in(cabinet)->tangle_ticks + cabinet_head(cabinet)->score, 0);
    cabinet_close(cabinet);
}

TEST(tap_catches_on_release_the_bird_that_it_landed_on)
{
    TestCabinet *cabinet = start_level(15);
    Bird prey = first_of(cabinet, BIRD_ZIGZAG);
    point(cabinet, MQ_ON_POINTER_DOWN, 1, prey.at);
    cabinet_wait(cabinet, 12);
    assert_true(mq_vec_distance(find(cabinet, prey)->at, prey.at) > 50);
    point(cabinet, MQ_ON_POINTER_UP, 1, prey.at);
    cabinet_wait(cabinet, 3);
    assert_null(find(cabinet, prey));
    assert_int_equal(cabinet_head(cabinet)->score, 75);
    cabinet_close(cabinet);
}

TEST(long_press_adopts_and_its_release_does_nothing)
{
    TestCabinet *cabinet = start_level(5);
    Bird pet = first_of(cabinet, BIRD_RANDOM);
    point(cabinet, MQ_ON_POINTER_DOWN, 1, pet.at);
    cabinet_wait(cabinet, 30);
    assert_true(find(cabinet, pet)->pet);
    point(cabinet, MQ_ON_POINTER_UP, 1, pet.at);
    cabinet_wait(cabinet, 3);
    assert_int_equal(birds_in(cabinet)->tangle_ticks, 0);
    cabinet_close(cabinet);
}

static mq_vec empty_air(const TestCabinet *cabinet)
{
    const mq_content *content = &mq_run_bundle(mq_cabinet_run(cabinet->host))->content;
    mq_vec at = {40, 400};
    while (birds_under_net(birds_in(cabinet), content, at) >= 0)
        at.x += 80;
    return at;
}

TEST(with_no_pet_to_adopt_a_touch_catches_at_once_though_another_finger_rests)
{
    TestCabinet *cabinet = start_level(1);
    point(cabinet, MQ_ON_POINTER_DOWN, 1, empty_air(cabinet));
    cabinet_wait(cabinet, 60);
    point(cabinet, MQ_ON_POINTER_DOWN, 2, first_of(cabinet, BIRD_DEAD).at);
    cabinet_wait(cabinet, 4);
    assert_int_equal(cabinet_head(cabinet)->score, 5);
    assert_int_equal(birds_in(cabinet)->tangle_ticks, 0);
    cabinet_close(cabinet);
}

TEST(two_thumbs_that_overlap_catch_a_bird_each)
{
    TestCabinet *cabinet = start_level(5);
    Bird first = first_of(cabinet, BIRD_DEAD);
    point(cabinet, MQ_ON_POINTER_DOWN, 1, first.at);
    cabinet_wait(cabinet, 3);
    Bird second = first_of(cabinet, BIRD_HORIZONTAL);
    point(cabinet, MQ_ON_POINTER_DOWN, 2, second.at);
    cabinet_wait(cabinet, 3);
    point(cabinet, MQ_ON_POINTER_UP, 1, first.at);
    point(cabinet, MQ_ON_POINTER_UP, 2, second.at);
    cabinet_wait(cabinet, 3);
    assert_int_equal(cabinet_head(cabinet)->score, 5 + 25);
    cabinet_close(cabinet);
}

TEST(a_cancelled_touch_is_neither_a_catch_nor_a_miss)
{
    TestCabinet *cabinet = start_level(5);
    mq_vec at = first_of(cabinet, BIRD_DEAD).at;
    point(cabinet, MQ_ON_POINTER_DOWN, 1, at);
    cabinet_wait(cabinet, 3);
    mq_headless_send(
        cabinet->headless,
        (mq_device_event){
            .type = MQ_ON_POINTER_UP, .x = at.x, .y = at.y, .finger = 1, .cancelled = true});
    cabinet_wait(cabinet, 3);
    assert_int_equal(birds_in(cabinet)->tangle_ticks + cabinet_head(cabinet)->score, 0);
    cabinet_close(cabinet);
}

TEST(a_finger_that_slides_aims_the_net_above_itself)
{
    TestCabinet *cabinet = start_level(1);
    Bird prey = first_of(cabinet, BIRD_DEAD);
    mq_vec below = {prey.at.x, prey.at.y + 64};
    point(cabinet, MQ_ON_POINTER_DOWN, 1, empty_air(cabinet));
    cabinet_wait(cabinet, 3);
    point(cabinet, MQ_ON_POINTER_MOVE, 1, below);
    cabinet_wait(cabinet, 40);
    point(cabinet, MQ_ON_POINTER_UP, 1, below);
    cabinet_wait(cabinet, 3);
    assert_null(find(cabinet, prey));
    cabinet_close(cabinet);
}

TEST(the_arcade_is_chosen_on_the_first_card_and_every_device_banks)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){.game = "birds"});
    cabinet_choose(cabinet, "Arcade");
    cabinet_choose(cabinet, "start");
    for (int scheme = 0; scheme < MQ_SCHEME_COUNT; scheme++) {
        int score = cabinet_head(cabinet)->score;
        click(cabinet, MQ_MOUSE_LEFT, first_of(cabinet, BIRD_VERTICAL).at);
        assert_int_equal(cabinet_head(cabinet)->score, score);
        if (scheme == MQ_SCHEME_KEYS)
            mq_headless_press(cabinet->headless, MQ_SCAN_F);
        else if (scheme == MQ_SCHEME_MOUSE)
            mq_headless_click(cabinet->headless, bank_button.x, bank_button.y);
        else if (scheme == MQ_SCHEME_PAD)
            mq_headless_press_pad(cabinet->headless, MQ_PAD_EAST);
        else
            mq_headless_tap(cabinet->headless, bank_button.x, bank_button.y);
        cabinet_wait(cabinet, 40);
        assert_true(cabinet_head(cabinet)->score > score);
    }
    cabinet_close(cabinet);
}

/* Where the net is, as the rules were last told. */
static mq_vec net_of(const TestCabinet *cabinet)
{
    const mq_run *run = mq_cabinet_run(cabinet->host);
    mq_controls controls = mq_run_controls(run, cabinet_head(cabinet)->tick);
    return (mq_vec){controls.x, controls.y};
}

TEST(keys_alone_bring_the_net_to_a_bird_and_catch_it)
{
    TestCabinet *cabinet = open_level(1);
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    Bird prey = first_of(cabinet, BIRD_DEAD);
    for (int i = 0; i < 200 && mq_vec_distance(net_of(cabinet), prey.at) > 12; i++) {
        mq_vec way = mq_vec_sub(prey.at, net_of(cabinet));
        mq_scancode across = way.x < 0 ? MQ_SCAN_LEFT : MQ_SCAN_RIGHT;
        mq_scancode down = way.y < 0 ? MQ_SCAN_W : MQ_SCAN_S;
        cabinet_press(cabinet, mq_abs(way.x) > mq_abs(way.y) ? across : down);
    }
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    assert_null(find(cabinet, prey));
    cabinet_close(cabinet);
}

TEST(stick_alone_brings_the_net_to_a_bird_and_adopts_it)
{
    TestCabinet *cabinet = open_level(5);
    cabinet_press_pad(cabinet, MQ_PAD_SOUTH);
    Bird pet = first_of(cabinet, BIRD_DEAD);
    for (int i = 0; i < 120; i++) {
        mq_vec push = mq_vec_limit(mq_vec_scale(mq_vec_sub(pet.at, net_of(cabinet)), 0.03), 1);
        mq_headless_send(
            cabinet->headless,
            (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_X, .value = push.x});
        mq_headless_send(
            cabinet->headless,
            (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_Y, .value = push.y});
        cabinet_wait(cabinet, 1);
    }
    assert_true(mq_vec_distance(net_of(cabinet), pet.at) < 16);
    cabinet_press_pad(cabinet, MQ_PAD_WEST);
    assert_int_equal(birds_in(cabinet)->pets_left, 0);
    cabinet_close(cabinet);
}

TEST(reset_asks_during_a_run_and_then_brings_back_the_first_state)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){"birds"});
    cabinet_choose(cabinet, "start");
    click(cabinet, MQ_MOUSE_LEFT, first_of(cabinet, BIRD_DEAD).at);
    click(cabinet, MQ_MOUSE_LEFT, reset_button);
    assert_screen(cabinet, "alert");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "play");
    assert_int_equal(cabinet_head(cabinet)->score, 5);
    cabinet_wait(cabinet, 2 * MQ_TICKS_PER_SECOND); /* the count-in */

    click(cabinet, MQ_MOUSE_LEFT, reset_button);
    cabinet_choose(cabinet, "Start again");
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    assert_int_equal(cabinet_head(cabinet)->score, 0);
    assert_int_equal(birds_in(cabinet)->ticks_left, 40 * MQ_TICKS_PER_SECOND);
    cabinet_close(cabinet);
}

TEST(name_can_be_typed_over_before_a_run_but_not_during_one)
{
    for (int by_enter = 0; by_enter < 2; by_enter++) {
        TestCabinet *cabinet = cabinet_open((CabinetSetup){"birds"});
        assert_null(mq_host_player(cabinet->host));
        cabinet_choose(cabinet, "name");
        cabinet_type(cabinet, "Zoë %s");
        if (by_enter) {
            cabinet_press(cabinet, MQ_SCAN_ENTER);
            assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
            cabinet_press(cabinet, MQ_SCAN_ENTER);
        } else {
            cabinet_choose(cabinet, "start");
        }
        assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
        assert_string_equal(mq_host_player(cabinet->host), "Zoë %s");
        assert_false(cabinet_shows(cabinet, "name"));
        cabinet_close(cabinet);
    }
}

TEST(holding_the_rewind_icon_on_a_card_goes_back_into_the_last_level)
{
    TestCabinet *cabinet = start_level(1);
    while (birds_in(cabinet)->level_score < 40)
        click(cabinet, MQ_MOUSE_LEFT, first_of(cabinet, BIRD_DEAD).at);
    mq_headless_tap(cabinet->headless, bank_button.x, bank_button.y);
    cabinet_wait(cabinet, 300);
    assert_int_equal(cabinet_head(cabinet)->level, 2);
    assert_true(cabinet_shows(cabinet, "start"));
    point(cabinet, MQ_ON_POINTER_DOWN, 1,
          mq_rect_centre(mq_ui_locate(mq_cabinet_ui(cabinet->host), "rewind", 0)));
    for (int i = 0; i < 300 && cabinet_head(cabinet)->phase != MQ_PLAYING; i++)
        cabinet_wait(cabinet, 1);
    assert_int_equal(cabinet_head(cabinet)->level, 1);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(holding_the_rewind_icon_on_a_card_goes_back_into_the_last_level),
        cmocka_unit_test(start_answers_to_every_device_and_is_no_swing_of_the_net),
        cmocka_unit_test(confirm_starts_a_level_from_a_binding_that_no_widget_knows),
        cmocka_unit_test(left_click_catches_and_right_click_adopts),
        cmocka_unit_test(message_bar_warns_of_a_right_click_without_the_power_up_and_then_recovers),
        cmocka_unit_test(press_on_a_bar_is_no_miss_even_when_dragged_into_the_sky),
        cmocka_unit_test(tap_catches_on_release_the_bird_that_it_landed_on),
        cmocka_unit_test(long_press_adopts_and_its_release_does_nothing),
        cmocka_unit_test(with_no_pet_to_adopt_a_touch_catches_at_once_though_another_finger_rests),
        cmocka_unit_test(two_thumbs_that_overlap_catch_a_bird_each),
        cmocka_unit_test(a_cancelled_touch_is_neither_a_catch_nor_a_miss),
        cmocka_unit_test(a_finger_that_slides_aims_the_net_above_itself),
        cmocka_unit_test(the_arcade_is_chosen_on_the_first_card_and_every_device_banks),
        cmocka_unit_test(keys_alone_bring_the_net_to_a_bird_and_catch_it),
        cmocka_unit_test(stick_alone_brings_the_net_to_a_bird_and_adopts_it),
        cmocka_unit_test(reset_asks_during_a_run_and_then_brings_back_the_first_state),
        cmocka_unit_test(name_can_be_typed_over_before_a_run_but_not_during_one));
}
