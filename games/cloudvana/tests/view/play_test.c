/* Cloudvana in the cabinet, through devices alone. The window is 1024 x 768: a pixel is a unit. */
#include "marquee/base/hash.h"
#include "rules/cloudvana.h"
#include "support/cabinet.h"
#include "support/scenery.h"

enum { MOUSE, FINGER };
enum { ANTIVIRUS_LEVEL = 10, CANNON_LEVEL = 5, RAIL_LEVEL = 8 };

static const Cloudvana *game_in(const TestCabinet *cabinet)
{
    return (const Cloudvana *)cabinet_head(cabinet);
}

static TestCabinet *open_level(int level)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){
        "cloudvana",
        {.profile = "Ada", .has_level = true, .level = level, .has_seed = true, .seed = 1},
        .packs = packs_without_backdrops()});
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    return cabinet;
}

static void point(TestCabinet *cabinet, int finger, mq_device_event_type type, double x, double y)
{
    mq_headless_send(cabinet->headless, (mq_device_event){type, .x = x, .y = y, .finger = finger,
                                                          .button = MQ_MOUSE_LEFT});
    cabinet_wait(cabinet, 3);
}

static void draw_back(TestCabinet *cabinet, int finger)
{
    point(cabinet, finger, MQ_ON_POINTER_DOWN, 700, 400);
    point(cabinet, finger, MQ_ON_POINTER_MOVE, 700, 550);
}

static void shoot(TestCabinet *cabinet, int finger)
{
    draw_back(cabinet, finger);
    point(cabinet, finger, MQ_ON_POINTER_UP, 700, 550);
}

static void tap(TestCabinet *cabinet, int finger, double x, double y)
{
    point(cabinet, finger, MQ_ON_POINTER_DOWN, x, y);
    point(cabinet, finger, MQ_ON_POINTER_UP, x, y);
}

static void shoot_by_mouse(TestCabinet *cabinet)
{
    shoot(cabinet, MOUSE);
}

static void shoot_by_finger(TestCabinet *cabinet)
{
    shoot(cabinet, FINGER);
}

/* A nudged mouse must not take the aim from the keys. */
static void shoot_by_key(TestCabinet *cabinet)
{
    point(cabinet, MOUSE, MQ_ON_POINTER_MOVE, 100 + game_in(cabinet)->shots, 300);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
}

static void shoot_by_pad(TestCabinet *cabinet)
{
    cabinet_press_pad(cabinet, MQ_PAD_SOUTH);
}

static void clear_first_level(TestCabinet *cabinet, void (*fire)(TestCabinet *))
{
    for (int shots = 0; cabinet_head(cabinet)->phase == MQ_PLAYING; shots++) {
        assert_int_equal(game_in(cabinet)->shots, shots);
        fire(cabinet);
        cabinet_wait(cabinet, 60);
    }
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_CLEARED);
    cabinet_wait(cabinet, 130);
}

TEST(each_device_clears_a_level_and_goes_on_to_the_next)
{
    void (*const devices[])(TestCabinet *) = {shoot_by_mouse, shoot_by_finger, shoot_by_key,
                                              shoot_by_pad};
    for (int i = 0; i < MQ_COUNT(devices); i++) {
        TestCabinet *cabinet = open_level(1);
        clear_first_level(cabinet, devices[i]);
        for (int press = 0; press < 2; press++) {
            if (i <= FINGER)
                tap(cabinet, i, 100, 400);
            else
                devices[i](cabinet);
            cabinet_wait(cabinet, 10);
            assert_int_equal(cabinet_head(cabinet)->phase, press == 0 ? MQ_READY : MQ_PLAYING);
        }
        assert_true(cabinet_head(cabinet)->level == 2 && game_in(cabinet)->shots == 0);
        cabinet_close(cabinet);
    }
}

TEST(a_press_on_an_icon_is_its_button_and_no_shot)
{
    for (int finger = MOUSE; finger <= FINGER; finger++) {
        TestCabinet *cabinet = open_level(ANTIVIRUS_LEVEL);
        point(cabinet, finger, MQ_ON_POINTER_DOWN, 976, 726);
        point(cabinet, finger, MQ_ON_POINTER_UP, 976, 500);
        assert_true(game_in(cabinet)->launcher.shield == 0 && game_in(cabinet)->shots == 0);
        shoot(cabinet, finger);
        assert_int_equal(game_in(cabinet)->files.items[0].shield, 0);
        cabinet_close(cabinet);

        cabinet = open_level(CANNON_LEVEL);
        for (int place = 1; place < QUEUE_LENGTH; place++) {
            double queued = game_in(cabinet)->queue.items[place];
            tap(cabinet, finger, 42 + 60 * place, 726);
            assert_near(game_in(cabinet)->queue.items[0], queued, 0);
        }
        assert_int_equal(game_in(cabinet)->shots, 0);
        cabinet_close(cabinet);
    }
}

TEST(one_tap_slides_the_rail_there_and_fires)
{
    TestCabinet *cabinet = open_level(RAIL_LEVEL);
    assert_near(game_in(cabinet)->launcher.at.x, 512, 0);
    tap(cabinet, FINGER, 333, 300);
    assert_near(game_in(cabinet)->files.items[0].at.x, 333, 0);
    cabinet_close(cabinet);
}

TEST(a_pause_cancels_a_pull)
{
    TestCabinet *cabinet = open_level(1);
    draw_back(cabinet, MOUSE);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    point(cabinet, MOUSE, MQ_ON_POINTER_UP, 700, 550);
    cabinet_choose(cabinet, "resume");
    cabinet_wait(cabinet, 120);
    assert_screen(cabinet, "play");
    assert_true(!game_in(cabinet)->launcher.pulling && game_in(cabinet)->shots == 0);
    cabinet_close(cabinet);
}

TEST(a_touch_that_the_system_takes_cancels_the_pull)
{
    TestCabinet *cabinet = open_level(1);
    draw_back(cabinet, FINGER);
    assert_true(game_in(cabinet)->launcher.pulling);
    mq_headless_send(cabinet->headless,
                     (mq_device_event){MQ_ON_POINTER_UP, .x = 700, .y = 550, .finger = FINGER,
                                       .button = MQ_MOUSE_LEFT, .cancelled = true});
    cabinet_wait(cabinet, 10);
    assert_true(!game_in(cabinet)->launcher.pulling && game_in(cabinet)->shots == 0);
    shoot(cabinet, FINGER);
    assert_int_equal(game_in(cabinet)->shots, 1);
    cabinet_close(cabinet);
}

TEST(a_tap_on_the_centre_of_the_field_is_a_pointer_like_any_other)
{
    TestCabinet *cabinet = open_level(1);
    tap(cabinet, FINGER, 512, 384);
    assert_int_equal(game_in(cabinet)->shots, 0);
    cabinet_close(cabinet);
}

static uint64_t picture_hash(TestCabinet *cabinet)
{
    mq_pixels picture = mq_headless_picture(cabinet->headless);
    size_t size = (size_t)picture.width * (size_t)picture.height * 4;
    return mq_hash((mq_str){(const char *)picture.rgba, size}, 0);
}

/* Far enough to the left for the pause card not to hide it. */
#define MAGNET_LEVEL                                                          \
    "[level]\ngame = cloudvana\ntarget_gb = 9\nseconds = 60\ntheme = storm\n" \
    "[launcher]\nat = 96, 640\n[cloud]\nat = 96, 150\n[obstacle]\nid = magnet\nat = 96, 400\n"

TEST(a_pause_stops_a_frozen_file_and_everything_else)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){"cloudvana"});
    mq_errors errors = {.arena = &cabinet->arena};
    assert_true(mq_path_write(cabinet->files, "/magnet.pinfo", MQ_STR(MAGNET_LEVEL), &errors));
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_DROP, .text = "/magnet.pinfo"});
    cabinet_wait(cabinet, 10);
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    shoot(cabinet, MOUSE);
    cabinet_wait(cabinet, 40);
    const File *file = game_in(cabinet)->files.items;
    assert_true(file->state == FILE_FROZEN && file->at.x == 96);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_wait(cabinet, 30);
    int held = file->hold_ticks;
    uint64_t paused = picture_hash(cabinet);
    cabinet_wait(cabinet, 5 * MQ_TICKS_PER_SECOND);
    assert_true(picture_hash(cabinet) == paused);
    assert_int_equal(file->hold_ticks, held);
    cabinet_choose(cabinet, "resume");
    cabinet_wait(cabinet, 4 * MQ_TICKS_PER_SECOND);
    assert_int_equal(game_in(cabinet)->files.count, 0);
    cabinet_close(cabinet);
}

TEST(level_leads_to_the_map_where_cleared_levels_open_the_next)
{
    TestCabinet *cabinet = open_level(1);
    clear_first_level(cabinet, shoot_by_pad);
    cabinet_choose(cabinet, "level");
    assert_screen(cabinet, "title");
    assert_int_equal(mq_host_stars(cabinet->host, 1), 3);
    cabinet_choose_nth(cabinet, "stop", 3);
    assert_screen(cabinet, "title");
    cabinet_choose_nth(cabinet, "stop", 2);
    assert_int_equal(cabinet_head(cabinet)->level, 2);
    cabinet_choose(cabinet, "level");
    cabinet_choose_nth(cabinet, "stop", 1);
    assert_int_equal(cabinet_head(cabinet)->level, 1);
    cabinet_choose(cabinet, "home");
    assert_true(cabinet_shows(cabinet, "New game"));
    cabinet_close(cabinet);
}

TEST(retry_after_a_failure_starts_the_same_level)
{
    TestCabinet *cabinet = open_level(ANTIVIRUS_LEVEL);
    while (cabinet_head(cabinet)->phase == MQ_PLAYING)
        cabinet_press(cabinet, MQ_SCAN_SPACE);
    cabinet_wait(cabinet, 90);
    assert_screen(cabinet, "end");
    cabinet_choose(cabinet, "retry");
    assert_true(cabinet_head(cabinet)->level == ANTIVIRUS_LEVEL &&
                cabinet_head(cabinet)->phase == MQ_READY);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_device_clears_a_level_and_goes_on_to_the_next),
              cmocka_unit_test(a_press_on_an_icon_is_its_button_and_no_shot),
              cmocka_unit_test(one_tap_slides_the_rail_there_and_fires),
              cmocka_unit_test(a_pause_cancels_a_pull),
              cmocka_unit_test(a_touch_that_the_system_takes_cancels_the_pull),
              cmocka_unit_test(a_tap_on_the_centre_of_the_field_is_a_pointer_like_any_other),
              cmocka_unit_test(a_pause_stops_a_frozen_file_and_everything_else),
              cmocka_unit_test(level_leads_to_the_map_where_cleared_levels_open_the_next),
              cmocka_unit_test(retry_after_a_failure_starts_the_same_level));
}
