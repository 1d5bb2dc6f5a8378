/* Cloudvana in the cabinet, through devices alone. The window is 1024 x 768: a pixel is a unit. */
#include "marquee/base/hash.h"
#include "rules/cloudvana.h"
#include "support/booth.h"
#include "support/scenery.h"

enum { MOUSE, FINGER };
enum { ANTIVIRUS_LEVEL = 10, CANNON_LEVEL = 5, RAIL_LEVEL = 8 };

static const Cloudvana *game_in(const Booth *booth)
{
    return (const Cloudvana *)booth_head(booth);
}

static Booth *open_level(int level)
{
    Booth *booth = booth_open((BoothSetup){
        "cloudvana",
        {.profile = "Ada", .has_level = true, .level = level, .has_seed = true, .seed = 1},
        .packs = packs_without_backdrops()});
    booth_press(booth, MQ_SCAN_ENTER);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    return booth;
}

static void point(Booth *booth, int finger, mq_device_event_type type, double x, double y)
{
    mq_headless_send(booth->headless, (mq_device_event){type, .x = x, .y = y, .finger = finger,
                                                        .button = MQ_MOUSE_LEFT});
    booth_wait(booth, 3);
}

static void draw_back(Booth *booth, int finger)
{
    point(booth, finger, MQ_ON_POINTER_DOWN, 700, 400);
    point(booth, finger, MQ_ON_POINTER_MOVE, 700, 550);
}

static void shoot(Booth *booth, int finger)
{
    draw_back(booth, finger);
    point(booth, finger, MQ_ON_POINTER_UP, 700, 550);
}

static void tap(Booth *booth, int finger, double x, double y)
{
    point(booth, finger, MQ_ON_POINTER_DOWN, x, y);
    point(booth, finger, MQ_ON_POINTER_UP, x, y);
}

static void shoot_by_mouse(Booth *booth)
{
    shoot(booth, MOUSE);
}

static void shoot_by_finger(Booth *booth)
{
    shoot(booth, FINGER);
}

/* A nudged mouse must not take the aim from the keys. */
static void shoot_by_key(Booth *booth)
{
    point(booth, MOUSE, MQ_ON_POINTER_MOVE, 100 + game_in(booth)->shots, 300);
    booth_press(booth, MQ_SCAN_SPACE);
}

static void shoot_by_pad(Booth *booth)
{
    booth_press_pad(booth, MQ_PAD_SOUTH);
}

static void clear_first_level(Booth *booth, void (*fire)(Booth *))
{
    for (int shots = 0; booth_head(booth)->phase == MQ_PLAYING; shots++) {
        assert_int_equal(game_in(booth)->shots, shots);
        fire(booth);
        booth_wait(booth, 60);
    }
    assert_int_equal(booth_head(booth)->phase, MQ_CLEARED);
    booth_wait(booth, 130);
}

TEST(each_device_clears_a_level_and_goes_on_to_the_next)
{
    void (*const devices[])(Booth *) = {shoot_by_mouse, shoot_by_finger, shoot_by_key,
                                        shoot_by_pad};
    for (int i = 0; i < MQ_COUNT(devices); i++) {
        Booth *booth = open_level(1);
        clear_first_level(booth, devices[i]);
        for (int press = 0; press < 2; press++) {
            if (i <= FINGER)
                tap(booth, i, 100, 400);
            else
                devices[i](booth);
            booth_wait(booth, 10);
            assert_int_equal(booth_head(booth)->phase, press == 0 ? MQ_READY : MQ_PLAYING);
        }
        assert_true(booth_head(booth)->level == 2 && game_in(booth)->shots == 0);
        booth_close(booth);
    }
}

TEST(a_press_on_an_icon_is_its_button_and_no_shot)
{
    for (int finger = MOUSE; finger <= FINGER; finger++) {
        Booth *booth = open_level(ANTIVIRUS_LEVEL);
        point(booth, finger, MQ_ON_POINTER_DOWN, 976, 726);
        point(booth, finger, MQ_ON_POINTER_UP, 976, 500);
        assert_true(game_in(booth)->launcher.shield == 0 && game_in(booth)->shots == 0);
        shoot(booth, finger);
        assert_int_equal(game_in(booth)->files.items[0].shield, 0);
        booth_close(booth);

        booth = open_level(CANNON_LEVEL);
        for (int place = 1; place < QUEUE_LENGTH; place++) {
            double queued = game_in(booth)->queue.items[place];
            tap(booth, finger, 42 + 60 * place, 726);
            assert_near(game_in(booth)->queue.items[0], queued, 0);
        }
        assert_int_equal(game_in(booth)->shots, 0);
        booth_close(booth);
    }
}

TEST(one_tap_slides_the_rail_there_and_fires)
{
    Booth *booth = open_level(RAIL_LEVEL);
    assert_near(game_in(booth)->launcher.at.x, 512, 0);
    tap(booth, FINGER, 333, 300);
    assert_near(game_in(booth)->files.items[0].at.x, 333, 0);
    booth_close(booth);
}

TEST(a_pause_cancels_a_pull)
{
    Booth *booth = open_level(1);
    draw_back(booth, MOUSE);
    booth_press(booth, MQ_SCAN_ESCAPE);
    point(booth, MOUSE, MQ_ON_POINTER_UP, 700, 550);
    booth_choose(booth, "resume");
    booth_wait(booth, 120);
    assert_screen(booth, "play");
    assert_true(!game_in(booth)->launcher.pulling && game_in(booth)->shots == 0);
    booth_close(booth);
}

TEST(a_touch_that_the_system_takes_cancels_the_pull)
{
    Booth *booth = open_level(1);
    draw_back(booth, FINGER);
    assert_true(game_in(booth)->launcher.pulling);
    mq_headless_send(booth->headless,
                     (mq_device_event){MQ_ON_POINTER_UP, .x = 700, .y = 550, .finger = FINGER,
                                       .button = MQ_MOUSE_LEFT, .cancelled = true});
    booth_wait(booth, 10);
    assert_true(!game_in(booth)->launcher.pulling && game_in(booth)->shots == 0);
    shoot(booth, FINGER);
    assert_int_equal(game_in(booth)->shots, 1);
    booth_close(booth);
}

TEST(a_tap_on_the_centre_of_the_field_is_a_pointer_like_any_other)
{
    Booth *booth = open_level(1);
    tap(booth, FINGER, 512, 384);
    assert_int_equal(game_in(booth)->shots, 0);
    booth_close(booth);
}

static uint64_t picture_hash(Booth *booth)
{
    mq_pixels picture = mq_headless_picture(booth->headless);
    size_t size = (size_t)picture.width * (size_t)picture.height * 4;
    return mq_hash((mq_str){(const char *)picture.rgba, size}, 0);
}

/* Far enough to the left for the pause card not to hide it. */
#define MAGNET_LEVEL                                                          \
    "[level]\ngame = cloudvana\ntarget_gb = 9\nseconds = 60\ntheme = storm\n" \
    "[launcher]\nat = 96, 640\n[cloud]\nat = 96, 150\n[obstacle]\nid = magnet\nat = 96, 400\n"

TEST(a_pause_stops_a_frozen_file_and_everything_else)
{
    Booth *booth = booth_open((BoothSetup){"cloudvana"});
    mq_errors errors = {.arena = &booth->arena};
    assert_true(mq_path_write(booth->files, "/magnet.pinfo", MQ_STR(MAGNET_LEVEL), &errors));
    mq_headless_send(booth->headless, (mq_device_event){MQ_ON_DROP, .text = "/magnet.pinfo"});
    booth_wait(booth, 10);
    booth_press(booth, MQ_SCAN_ENTER);
    shoot(booth, MOUSE);
    booth_wait(booth, 40);
    const File *file = game_in(booth)->files.items;
    assert_true(file->state == FILE_FROZEN && file->at.x == 96);
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_wait(booth, 30);
    int held = file->hold_ticks;
    uint64_t paused = picture_hash(booth);
    booth_wait(booth, 5 * MQ_TICKS_PER_SECOND);
    assert_true(picture_hash(booth) == paused);
    assert_int_equal(file->hold_ticks, held);
    booth_choose(booth, "resume");
    booth_wait(booth, 4 * MQ_TICKS_PER_SECOND);
    assert_int_equal(game_in(booth)->files.count, 0);
    booth_close(booth);
}

TEST(level_leads_to_the_map_where_cleared_levels_open_the_next)
{
    Booth *booth = open_level(1);
    clear_first_level(booth, shoot_by_pad);
    booth_choose(booth, "level");
    assert_screen(booth, "title");
    assert_int_equal(mq_host_stars(booth->cabinet, 1), 3);
    booth_choose_nth(booth, "stop", 3);
    assert_screen(booth, "title");
    booth_choose_nth(booth, "stop", 2);
    assert_int_equal(booth_head(booth)->level, 2);
    booth_choose(booth, "level");
    booth_choose_nth(booth, "stop", 1);
    assert_int_equal(booth_head(booth)->level, 1);
    booth_choose(booth, "home");
    assert_true(booth_shows(booth, "New game"));
    booth_close(booth);
}

TEST(retry_after_a_failure_starts_the_same_level)
{
    Booth *booth = open_level(ANTIVIRUS_LEVEL);
    while (booth_head(booth)->phase == MQ_PLAYING)
        booth_press(booth, MQ_SCAN_SPACE);
    booth_wait(booth, 90);
    assert_screen(booth, "end");
    booth_choose(booth, "retry");
    assert_true(booth_head(booth)->level == ANTIVIRUS_LEVEL &&
                booth_head(booth)->phase == MQ_READY);
    booth_close(booth);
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
