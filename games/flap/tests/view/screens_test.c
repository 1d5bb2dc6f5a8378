/* ShadowFlap's screens, judged by their pixels. The window is the size of the field. */
#include "rules/flap.h"

#include "marquee/base/hash.h"

#include "support/cabinet.h"

enum { FADE_IN_FRAMES = 20 };

static const mq_rect hud_corner = {0, 0, 500, 150};

static TestCabinet *open_level(int level)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){
        "flap", .options = {.has_level = true, .level = level, .has_seed = true, .seed = 1}});
    cabinet_wait(cabinet, FADE_IN_FRAMES);
    return cabinet;
}

/* The outline of all lettering. The scenery has this colour only along the bottom. */
static bool is_ink(const uint8_t *rgb)
{
    return rgb[0] == 0x17 && rgb[1] == 0x0B && rgb[2] == 0x26;
}

static bool is_heart_red(const uint8_t *rgb)
{
    return rgb[0] > 210 && rgb[1] < 130 && rgb[2] < 140;
}

/* The box round the pixels within `area` that pass the test; it is empty if none does. */
static mq_rect bounds(mq_pixels picture, mq_rect area, bool (*test)(const uint8_t *rgb))
{
    mq_vec low = {MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT};
    mq_vec high = {0, 0};
    for (int y = (int)area.y; y < area.y + area.h; y++) {
        for (int x = (int)area.x; x < area.x + area.w; x++) {
            if (test(picture.rgba + 4 * (size_t)(y * picture.width + x))) {
                low = (mq_vec){MQ_MIN(low.x, x), MQ_MIN(low.y, y)};
                high = (mq_vec){MQ_MAX(high.x, x + 1), MQ_MAX(high.y, y + 1)};
            }
        }
    }
    return (mq_rect){low.x, low.y, MQ_MAX(high.x - low.x, 0), MQ_MAX(high.y - low.y, 0)};
}

/* One centred line, a second one `drop` below it unless that is 0, and no HUD. */
static void assert_message(TestCabinet *cabinet, double drop)
{
    mq_pixels picture = mq_headless_picture(cabinet->headless);
    mq_rect first = bounds(picture, (mq_rect){0, 0, MQ_FIELD_WIDTH, 426}, is_ink);
    mq_rect second = bounds(picture, (mq_rect){0, 428, MQ_FIELD_WIDTH, 100}, is_ink);
    assert_near(mq_rect_centre(first).x, 512, 4);
    assert_near(mq_rect_centre(first).y, 384, 4);
    assert_int_equal(second.w > 0, drop > 0);
    if (drop > 0) {
        assert_near(mq_rect_centre(second).x, 512, 4);
        assert_near(mq_rect_centre(second).y - mq_rect_centre(first).y, drop, 2);
    }
    assert_near(bounds(picture, hud_corner, is_heart_red).w, 0, 0);
}

static void wait_while_playing(TestCabinet *cabinet, bool hover)
{
    for (int i = 0; i < 2000 && cabinet_head(cabinet)->phase == MQ_PLAYING; i++) {
        const FlapBird *bird = &((const Flap *)cabinet_head(cabinet))->bird;
        if (hover && bird->at.y > 380 && bird->vy > 0)
            mq_headless_press(cabinet->headless, MQ_SCAN_SPACE);
        cabinet_wait(cabinet, 1);
    }
}

TEST(ready_has_one_prompt_in_level_0_and_a_second_68_below_it_in_level_1)
{
    for (int level = 0; level <= 1; level++) {
        TestCabinet *cabinet = open_level(level);
        assert_message(cabinet, level * 68);
        cabinet_close(cabinet);
    }
}

TEST(play_has_hearts_50_apart_and_the_score_and_shows_a_timescale_above_1)
{
    static const mq_rect below_score = {0, 112, 500, 40};
    TestCabinet *cabinet = open_level(1);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    mq_pixels picture = mq_headless_picture(cabinet->headless);
    for (int i = 0; i < 6; i++) {
        mq_rect heart = bounds(picture, (mq_rect){95 + 50 * i, 0, 50, 58}, is_heart_red);
        assert_near(heart.x, 100 + 50 * i, 4);
        assert_near(heart.y, 15, 6);
    }
    assert_near(bounds(picture, (mq_rect){395, 0, 200, 58}, is_heart_red).w, 0, 0);
    mq_rect score = bounds(picture, hud_corner, is_ink);
    assert_near(score.x, 100, 5);
    assert_near(score.y + score.h, 100, 7);

    assert_near(bounds(picture, below_score, is_ink).w, 0, 0);
    cabinet_press(cabinet, MQ_SCAN_L);
    assert_true(bounds(mq_headless_picture(cabinet->headless), below_score, is_ink).w > 0);
    cabinet_close(cabinet);
}

TEST(game_over_has_the_score_75_below_and_a_flap_plays_again_after_half_a_second)
{
    TestCabinet *cabinet = open_level(0);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    wait_while_playing(cabinet, false);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    cabinet_wait(cabinet, 30);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_LOST);
    assert_message(cabinet, 75);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    assert_false(mq_is_over(cabinet_head(cabinet)));
    cabinet_close(cabinet);
}

static uint64_t picture_hash(TestCabinet *cabinet)
{
    mq_pixels picture = mq_headless_picture(cabinet->headless);
    size_t size = 4 * (size_t)(picture.width * picture.height);
    return mq_hash((mq_str){(const char *)picture.rgba, size}, 0);
}

TEST(win_stands_still_and_only_escape_acts)
{
    TestCabinet *cabinet = open_level(0);
    mq_errors errors = {.arena = &cabinet->arena};
    assert_true(mq_path_write(cabinet->files, "/short.pinfo",
                              MQ_STR("[level]\ngame = flap\ngoal = 1\ngaps = 280\n"), &errors));
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_DROP, .text = "/short.pinfo"});
    cabinet_wait(cabinet, FADE_IN_FRAMES);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    wait_while_playing(cabinet, true);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_WON);

    cabinet_wait(cabinet, 2);
    assert_message(cabinet, 0);
    uint64_t still = picture_hash(cabinet);
    cabinet_wait(cabinet, 120);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    cabinet_press(cabinet, MQ_SCAN_R);
    assert_int_equal(picture_hash(cabinet), still);

    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "name");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_int_equal(cabinet_wait(cabinet, 1).kind, MQ_NEXT_DONE);
    cabinet_close(cabinet);
}

/* Climbs for 40 ticks, by when a bird that flapped just once has fallen to y 422. Returns how much
 * darker than the sky that spot is. */
static int shadow_after_a_climb(TestCabinet *cabinet)
{
    for (int i = 0; i < 4; i++) {
        mq_headless_press(cabinet->headless, MQ_SCAN_SPACE);
        cabinet_wait(cabinet, 10);
    }
    int sky = (int)(mq_headless_pixel(cabinet->headless, 20, 416) >> 24);
    return sky - (int)(mq_headless_pixel(cabinet->headless, 204, 416) >> 24);
}

TEST(translucent_ghost_flies_the_earlier_run_of_the_same_course)
{
    TestCabinet *cabinet = open_level(0);
    assert_int_equal(shadow_after_a_climb(cabinet), 0);
    cabinet_close(cabinet);

    cabinet = open_level(0);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    wait_while_playing(cabinet, false);
    mq_host_do(cabinet->host, MQ_DO_RETRY);
    cabinet_wait(cabinet, FADE_IN_FRAMES);
    assert_in_range(shadow_after_a_climb(cabinet), 30, 120);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(ready_has_one_prompt_in_level_0_and_a_second_68_below_it_in_level_1),
        cmocka_unit_test(play_has_hearts_50_apart_and_the_score_and_shows_a_timescale_above_1),
        cmocka_unit_test(
            game_over_has_the_score_75_below_and_a_flap_plays_again_after_half_a_second),
        cmocka_unit_test(win_stands_still_and_only_escape_acts),
        cmocka_unit_test(translucent_ghost_flies_the_earlier_run_of_the_same_course));
}
