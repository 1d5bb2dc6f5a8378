/* Bird Catcher in the cabinet, played with each device. The window is the size of the field. */
#include "rules/birds.h"

#include "support/booth.h"
#include "support/scenery.h"

static const mq_vec reset_button = {864, 736};
static const mq_vec bank_button = {700, 736};
static const mq_vec message_bar = {880, 694};

static const Birds *birds_in(const Booth *booth)
{
    return (const Birds *)booth_head(booth);
}

static Booth *open_level(int level)
{
    return booth_open((BoothSetup){
        "birds", .options = {.has_level = true, .level = level, .has_seed = true, .seed = 1},
        .packs = packs_without_backdrops()});
}

static Booth *start_level(int level)
{
    Booth *booth = open_level(level);
    booth_choose(booth, "start");
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    return booth;
}

/* Finger 0 is the mouse. */
static void point(Booth *booth, mq_device_event_type type, int finger, mq_vec at)
{
    mq_headless_send(booth->headless, (mq_device_event){type, .x = at.x, .y = at.y,
                                                        .finger = finger, .button = MQ_MOUSE_LEFT});
}

static void click(Booth *booth, mq_mouse_button button, mq_vec at)
{
    for (int type = MQ_ON_POINTER_DOWN; type <= MQ_ON_POINTER_UP; type++)
        mq_headless_send(booth->headless, (mq_device_event){(mq_device_event_type)type, .x = at.x,
                                                            .y = at.y, .button = button});
    booth_wait(booth, 4);
}

static Bird first_of(const Booth *booth, BirdKind kind)
{
    const Bird *bird = birds_in(booth)->flock.items;
    while (bird->kind != kind)
        bird++;
    return *bird;
}

static const Bird *find(const Booth *booth, Bird bird)
{
    return MQ_POOL_FIND(birds_in(booth)->flock, bird.id);
}

static bool bar_shows_trouble(Booth *booth)
{
    uint32_t color = mq_headless_pixel(booth->headless, (int)message_bar.x, (int)message_bar.y);
    return color >> 24 > (color >> 8 & 0xFF);
}

TEST(start_answers_to_every_device_and_is_no_swing_of_the_net)
{
    for (int scheme = 0; scheme < MQ_SCHEME_COUNT; scheme++) {
        Booth *booth = open_level(1);
        mq_vec start = mq_rect_centre(mq_ui_locate(mq_cabinet_ui(booth->cabinet), "start", 0));
        if (scheme == MQ_SCHEME_KEYS)
            mq_headless_press(booth->headless, MQ_SCAN_ENTER);
        else if (scheme == MQ_SCHEME_MOUSE)
            mq_headless_click(booth->headless, start.x, start.y);
        else if (scheme == MQ_SCHEME_PAD)
            mq_headless_press_pad(booth->headless, MQ_PAD_SOUTH);
        else
            mq_headless_tap(booth->headless, start.x, start.y);
        booth_wait(booth, 10);
        assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
        assert_int_equal(birds_in(booth)->tangle_ticks + booth_head(booth)->score, 0);
        booth_close(booth);
    }
}

TEST(confirm_starts_a_level_from_a_binding_that_no_widget_knows)
{
    Booth *booth = open_level(1);
    booth_press_pad(booth, MQ_PAD_NORTH);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    booth_close(booth);
}

TEST(left_click_catches_and_right_click_adopts)
{
    Booth *booth = start_level(15);
    Bird prey = first_of(booth, BIRD_RANDOM);
    click(booth, MQ_MOUSE_LEFT, prey.at);
    assert_null(find(booth, prey));
    Bird pet = first_of(booth, BIRD_ZIGZAG);
    click(booth, MQ_MOUSE_RIGHT, pet.at);
    assert_true(find(booth, pet)->pet);
    booth_close(booth);
}

TEST(message_bar_warns_of_a_right_click_without_the_power_up_and_then_recovers)
{
    Booth *booth = start_level(1);
    assert_false(bar_shows_trouble(booth));
    click(booth, MQ_MOUSE_RIGHT, first_of(booth, BIRD_DEAD).at);
    assert_true(bar_shows_trouble(booth));
    booth_wait(booth, 180);
    assert_false(bar_shows_trouble(booth));
    booth_close(booth);
}

TEST(press_on_a_bar_is_no_miss_even_when_dragged_into_the_sky)
{
    Booth *booth = start_level(1);
    point(booth, MQ_ON_POINTER_DOWN, 0, message_bar);
    booth_wait(booth, 2);
    point(booth, MQ_ON_POINTER_MOVE, 0, first_of(booth, BIRD_DEAD).at);
    booth_wait(booth, 2);
    assert_int_equal(birds_in(booth)->tangle_ticks + booth_head(booth)->score, 0);
    booth_close(booth);
}

TEST(tap_catches_on_release_the_bird_that_it_landed_on)
{
    Booth *booth = start_level(15);
    Bird prey = first_of(booth, BIRD_ZIGZAG);
    point(booth, MQ_ON_POINTER_DOWN, 1, prey.at);
    booth_wait(booth, 12);
    assert_true(mq_vec_distance(find(booth, prey)->at, prey.at) > 50);
    point(booth, MQ_ON_POINTER_UP, 1, prey.at);
    booth_wait(booth, 3);
    assert_null(find(booth, prey));
    assert_int_equal(booth_head(booth)->score, 75);
    booth_close(booth);
}

TEST(long_press_adopts_and_its_release_does_nothing)
{
    Booth *booth = start_level(5);
    Bird pet = first_of(booth, BIRD_RANDOM);
    point(booth, MQ_ON_POINTER_DOWN, 1, pet.at);
    booth_wait(booth, 30);
    assert_true(find(booth, pet)->pet);
    point(booth, MQ_ON_POINTER_UP, 1, pet.at);
    booth_wait(booth, 3);
    assert_int_equal(birds_in(booth)->tangle_ticks, 0);
    booth_close(booth);
}

static mq_vec empty_air(const Booth *booth)
{
    const mq_content *content = &mq_run_bundle(mq_cabinet_run(booth->cabinet))->content;
    mq_vec at = {40, 400};
    while (birds_under_net(birds_in(booth), content, at) >= 0)
        at.x += 80;
    return at;
}

TEST(with_no_pet_to_adopt_a_touch_catches_at_once_though_another_finger_rests)
{
    Booth *booth = start_level(1);
    point(booth, MQ_ON_POINTER_DOWN, 1, empty_air(booth));
    booth_wait(booth, 60);
    point(booth, MQ_ON_POINTER_DOWN, 2, first_of(booth, BIRD_DEAD).at);
    booth_wait(booth, 4);
    assert_int_equal(booth_head(booth)->score, 5);
    assert_int_equal(birds_in(booth)->tangle_ticks, 0);
    booth_close(booth);
}

TEST(two_thumbs_that_overlap_catch_a_bird_each)
{
    Booth *booth = start_level(5);
    Bird first = first_of(booth, BIRD_DEAD);
    point(booth, MQ_ON_POINTER_DOWN, 1, first.at);
    booth_wait(booth, 3);
    Bird second = first_of(booth, BIRD_HORIZONTAL);
    point(booth, MQ_ON_POINTER_DOWN, 2, second.at);
    booth_wait(booth, 3);
    point(booth, MQ_ON_POINTER_UP, 1, first.at);
    point(booth, MQ_ON_POINTER_UP, 2, second.at);
    booth_wait(booth, 3);
    assert_int_equal(booth_head(booth)->score, 5 + 25);
    booth_close(booth);
}

TEST(a_cancelled_touch_is_neither_a_catch_nor_a_miss)
{
    Booth *booth = start_level(5);
    mq_vec at = first_of(booth, BIRD_DEAD).at;
    point(booth, MQ_ON_POINTER_DOWN, 1, at);
    booth_wait(booth, 3);
    mq_headless_send(
        booth->headless,
        (mq_device_event){
            .type = MQ_ON_POINTER_UP, .x = at.x, .y = at.y, .finger = 1, .cancelled = true});
    booth_wait(booth, 3);
    assert_int_equal(birds_in(booth)->tangle_ticks + booth_head(booth)->score, 0);
    booth_close(booth);
}

TEST(a_finger_that_slides_aims_the_net_above_itself)
{
    Booth *booth = start_level(1);
    Bird prey = first_of(booth, BIRD_DEAD);
    mq_vec below = {prey.at.x, prey.at.y + 64};
    point(booth, MQ_ON_POINTER_DOWN, 1, empty_air(booth));
    booth_wait(booth, 3);
    point(booth, MQ_ON_POINTER_MOVE, 1, below);
    booth_wait(booth, 40);
    point(booth, MQ_ON_POINTER_UP, 1, below);
    booth_wait(booth, 3);
    assert_null(find(booth, prey));
    booth_close(booth);
}

TEST(the_arcade_is_chosen_on_the_first_card_and_every_device_banks)
{
    Booth *booth = booth_open((BoothSetup){.game = "birds"});
    booth_choose(booth, "Arcade");
    booth_choose(booth, "start");
    for (int scheme = 0; scheme < MQ_SCHEME_COUNT; scheme++) {
        int score = booth_head(booth)->score;
        click(booth, MQ_MOUSE_LEFT, first_of(booth, BIRD_VERTICAL).at);
        assert_int_equal(booth_head(booth)->score, score);
        if (scheme == MQ_SCHEME_KEYS)
            mq_headless_press(booth->headless, MQ_SCAN_F);
        else if (scheme == MQ_SCHEME_MOUSE)
            mq_headless_click(booth->headless, bank_button.x, bank_button.y);
        else if (scheme == MQ_SCHEME_PAD)
            mq_headless_press_pad(booth->headless, MQ_PAD_EAST);
        else
            mq_headless_tap(booth->headless, bank_button.x, bank_button.y);
        booth_wait(booth, 40);
        assert_true(booth_head(booth)->score > score);
    }
    booth_close(booth);
}

/* Where the net is, as the rules were last told. */
static mq_vec net_of(const Booth *booth)
{
    const mq_run *run = mq_cabinet_run(booth->cabinet);
    mq_controls controls = mq_run_controls(run, booth_head(booth)->tick);
    return (mq_vec){controls.x, controls.y};
}

TEST(keys_alone_bring_the_net_to_a_bird_and_catch_it)
{
    Booth *booth = open_level(1);
    booth_press(booth, MQ_SCAN_ENTER);
    Bird prey = first_of(booth, BIRD_DEAD);
    for (int i = 0; i < 200 && mq_vec_distance(net_of(booth), prey.at) > 12; i++) {
        mq_vec way = mq_vec_sub(prey.at, net_of(booth));
        mq_scancode across = way.x < 0 ? MQ_SCAN_LEFT : MQ_SCAN_RIGHT;
        mq_scancode down = way.y < 0 ? MQ_SCAN_W : MQ_SCAN_S;
        booth_press(booth, mq_abs(way.x) > mq_abs(way.y) ? across : down);
    }
    booth_press(booth, MQ_SCAN_SPACE);
    assert_null(find(booth, prey));
    booth_close(booth);
}

TEST(stick_alone_brings_the_net_to_a_bird_and_adopts_it)
{
    Booth *booth = open_level(5);
    booth_press_pad(booth, MQ_PAD_SOUTH);
    Bird pet = first_of(booth, BIRD_DEAD);
    for (int i = 0; i < 120; i++) {
        mq_vec push = mq_vec_limit(mq_vec_scale(mq_vec_sub(pet.at, net_of(booth)), 0.03), 1);
        mq_headless_send(booth->headless, (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_X,
                                                            .value = push.x});
        mq_headless_send(booth->headless, (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_Y,
                                                            .value = push.y});
        booth_wait(booth, 1);
    }
    assert_true(mq_vec_distance(net_of(booth), pet.at) < 16);
    booth_press_pad(booth, MQ_PAD_WEST);
    assert_int_equal(birds_in(booth)->pets_left, 0);
    booth_close(booth);
}

TEST(reset_asks_during_a_run_and_then_brings_back_the_first_state)
{
    Booth *booth = booth_open((BoothSetup){"birds"});
    booth_choose(booth, "start");
    click(booth, MQ_MOUSE_LEFT, first_of(booth, BIRD_DEAD).at);
    click(booth, MQ_MOUSE_LEFT, reset_button);
    assert_screen(booth, "alert");
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_screen(booth, "play");
    assert_int_equal(booth_head(booth)->score, 5);
    booth_wait(booth, 2 * MQ_TICKS_PER_SECOND); /* the count-in */

    click(booth, MQ_MOUSE_LEFT, reset_button);
    booth_choose(booth, "Start again");
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    assert_int_equal(booth_head(booth)->score, 0);
    assert_int_equal(birds_in(booth)->ticks_left, 40 * MQ_TICKS_PER_SECOND);
    booth_close(booth);
}

TEST(name_can_be_typed_over_before_a_run_but_not_during_one)
{
    for (int by_enter = 0; by_enter < 2; by_enter++) {
        Booth *booth = booth_open((BoothSetup){"birds"});
        assert_null(mq_host_player(booth->cabinet));
        booth_choose(booth, "name");
        booth_type(booth, "Zoë %s");
        if (by_enter) {
            booth_press(booth, MQ_SCAN_ENTER);
            assert_int_equal(booth_head(booth)->phase, MQ_READY);
            booth_press(booth, MQ_SCAN_ENTER);
        } else {
            booth_choose(booth, "start");
        }
        assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
        assert_string_equal(mq_host_player(booth->cabinet), "Zoë %s");
        assert_false(booth_shows(booth, "name"));
        booth_close(booth);
    }
}

TEST(holding_the_rewind_icon_on_a_card_goes_back_into_the_last_level)
{
    Booth *booth = start_level(1);
    while (birds_in(booth)->level_score < 40)
        click(booth, MQ_MOUSE_LEFT, first_of(booth, BIRD_DEAD).at);
    mq_headless_tap(booth->headless, bank_button.x, bank_button.y);
    booth_wait(booth, 300);
    assert_int_equal(booth_head(booth)->level, 2);
    assert_true(booth_shows(booth, "start"));
    point(booth, MQ_ON_POINTER_DOWN, 1,
          mq_rect_centre(mq_ui_locate(mq_cabinet_ui(booth->cabinet), "rewind", 0)));
    for (int i = 0; i < 300 && booth_head(booth)->phase != MQ_PLAYING; i++)
        booth_wait(booth, 1);
    assert_int_equal(booth_head(booth)->level, 1);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    booth_close(booth);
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
