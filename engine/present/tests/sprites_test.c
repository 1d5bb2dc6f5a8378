#include "easel.h"

static const mq_sprite *quarters(Easel *easel)
{
    return mq_assets_sprite(easel->assets, "quarters");
}

/* The colours just off the middle, in reading order. */
#define assert_quarters(easel, a, b, c, d)                 \
    do {                                                   \
        easel_look(easel);                                 \
        assert_int_equal(easel_pixel(easel, 95, 95), a);   \
        assert_int_equal(easel_pixel(easel, 105, 95), b);  \
        assert_int_equal(easel_pixel(easel, 95, 105), c);  \
        assert_int_equal(easel_pixel(easel, 105, 105), d); \
    } while (0)

TEST(sprite_is_drawn_by_its_centre_at_the_size_of_its_svg)
{
    Easel *easel = easel_open();
    mq_draw_sprite(easel->canvas, quarters(easel), MIDDLE, (mq_sprite_style){0});
    assert_quarters(easel, RED, GREEN, BLUE, YELLOW);
    assert_rect_near(easel_extent(easel), 80, 90, 40, 20, 0);
    easel_close(easel);
}

TEST(sprite_turns_clockwise_and_flips)
{
    Easel *easel = easel_open();
    mq_draw_sprite(easel->canvas, quarters(easel), MIDDLE, (mq_sprite_style){.angle = 90});
    assert_quarters(easel, BLUE, RED, YELLOW, GREEN);
    mq_draw_sprite(easel->canvas, quarters(easel), MIDDLE, (mq_sprite_style){.flip_x = true});
    assert_quarters(easel, GREEN, RED, YELLOW, BLUE);
    mq_draw_stretched(easel->canvas, quarters(easel), EASEL, (mq_sprite_style){.flip_y = true});
    easel_look(easel);
    assert_int_equal(easel_pixel(easel, 0, 0), BLUE);
    assert_int_equal(easel_pixel(easel, 199, 199), GREEN);
    easel_close(easel);
}

TEST(style_sizes_and_places_a_sprite)
{
    static const struct {
        mq_sprite_style style;
        mq_rect covers;
    } cases[] = {
        {{.scale = 2}, {60, 80, 80, 40}},
        {{.stretch = {0, 3}}, {80, 70, 40, 60}},
        {{.size = {0, 40}}, {60, 80, 80, 40}},
        {{.size = {10, 40}}, {95, 80, 10, 40}},
        {{.pivot = {-20, 10}}, {100, 80, 40, 20}},
        {{.pivot = {-20, 0}, .angle = 90}, {90, 100, 20, 40}},
        {{.crop = {10, 0, 10, 15}}, {90, 90, 10, 15}},
        {{.crop = {0, 0, 0, 20}}, {0, 0, 0, 0}},
        {{.fade = 1}, {0, 0, 0, 0}},
    };
    Easel *easel = easel_open();
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        mq_draw_sprite(easel->canvas, quarters(easel), MIDDLE, cases[i].style);
        easel_look(easel);
        mq_rect covers = cases[i].covers;
        assert_rect_near(easel_extent(easel), covers.x, covers.y, covers.w, covers.h, 0);
    }
    easel_close(easel);
}

TEST(sprites_in_bulk_look_as_they_do_one_by_one)
{
    Easel *easel = easel_open();
    mq_pose poses[150];
    mq_sprite_style style = {90, .pivot = {3, 7}, .crop = {2, 0, 30, 20}, .flip_x = true};
    for (int i = 0; i < MQ_COUNT(poses); i++) {
        poses[i] = (mq_pose){{i * 37 % 260 - 30, i * 59 % 260 - 30}, (i - 75) * 90};
        mq_sprite_style turned = style;
        turned.angle += poses[i].angle;
        mq_draw_sprite(easel->canvas, quarters(easel), poses[i].at, turned);
    }
    easel_look(easel);
    mq_image expected = easel->picture;
    assert_true(easel_area(easel) > 1000);
    mq_draw_sprites(easel->canvas, quarters(easel), poses, MQ_COUNT(poses), style);
    easel_look(easel);
    assert_memory_equal(easel->picture.pixels, expected.pixels, EASEL_SIDE * EASEL_SIDE * 4);
    easel_close(easel);
}

TEST(trimming_moves_nothing)
{
    Easel *easel = easel_open();
    const mq_sprite *speck = mq_assets_sprite(easel->assets, "speck");
    assert_near(mq_sprite_size(speck).x, 40, 0);
    mq_draw_sprite(easel->canvas, speck, MIDDLE, (mq_sprite_style){0});
    easel_look(easel);
    assert_rect_near(easel_extent(easel), 104, 84, 8, 8, 0);
    mq_draw_sprite(easel->canvas, mq_assets_sprite(easel->assets, "ground"), MIDDLE,
                   (mq_sprite_style){0});
    easel_look(easel);
    assert_rect_near(easel_extent(easel), 68, 100, 64, 16, 1);
    easel_close(easel);
}

TEST(white_sprite_has_no_dark_fringe)
{
    Easel *easel = easel_open();
    easel_put(easel, "loose.png", easel_png(easel, 2, "... .w. ..."));
    mq_draw_box(easel->canvas, EASEL, 0, (mq_paint){MQ_WHITE});
    mq_sprite_style style = {.scale = 3.3, .angle = 20};
    mq_draw_sprite(easel->canvas, mq_assets_sprite(easel->assets, "speck"), MIDDLE, style);
    mq_draw_sprite(easel->canvas, mq_assets_sprite(easel->assets, "loose"), MIDDLE, style);
    easel_look(easel);
    assert_near(easel_area(easel), EASEL_SIDE * EASEL_SIDE, 0.01);
    easel_close(easel);
}

TEST(tint_multiplies_and_additive_adds)
{
    Easel *easel = easel_open();
    mq_draw_sprite(easel->canvas, quarters(easel), MIDDLE, (mq_sprite_style){.tint = CYAN});
    assert_quarters(easel, MQ_BLACK, GREEN, BLUE, GREEN);
    mq_draw_box(easel->canvas, EASEL, 0, (mq_paint){BLUE});
    mq_draw_sprite(easel->canvas, quarters(easel), MIDDLE, (mq_sprite_style){.additive = true});
    assert_quarters(easel, MAGENTA, CYAN, BLUE, MQ_WHITE);
    easel_close(easel);
}

TEST(nine_slice_keeps_its_borders)
{
    Easel *easel = easel_open();
    easel_put(easel, "frame.png", easel_png(easel, 10, "rgr gbg rgr"));
    mq_draw_nine_slice(easel->canvas, mq_assets_sprite(easel->assets, "frame"), EASEL,
                       (mq_vec){10, 10}, (mq_sprite_style){0});
    easel_look(easel);
    assert_int_equal(easel_pixel(easel, 8, 8), RED);
    assert_int_equal(easel_pixel(easel, 191, 191), RED);
    assert_int_equal(easel_pixel(easel, 30, 8), GREEN);
    assert_int_equal(easel_pixel(easel, 30, 30), BLUE);
    easel_close(easel);
}

TEST(tiles_scroll_meet_without_seams_and_are_cut_at_the_edges)
{
    Easel *easel = easel_open();
    mq_draw_tiled(easel->canvas, quarters(easel), (mq_rect){20, 20, 130, 110}, (mq_vec){20, -20},
                  (mq_sprite_style){0});
    easel_look(easel);
    assert_rect_near(easel_extent(easel), 20, 20, 130, 110, 0);
    assert_int_equal(easel_pixel(easel, 25, 25), GREEN);
    assert_int_equal(easel_pixel(easel, 45, 35), BLUE);

    mq_draw_tiled(easel->canvas, mq_assets_sprite(easel->assets, "blink_0"), EASEL,
                  (mq_vec){0.37, 0.61}, (mq_sprite_style){.scale = 1.3});
    easel_look(easel);
    assert_near(easel_area(easel), EASEL_SIDE * EASEL_SIDE, 0.01);
    easel_close(easel);
}

TEST(small_view_keeps_neighbours_apart)
{
    Easel *easel = easel_open();
    mq_canvas_push_view(easel->canvas, (mq_rect){0, 0, 2000, 2000}, EASEL);
    mq_draw_stretched(easel->canvas, mq_assets_sprite(easel->assets, "blink_0"),
                      (mq_rect){0, 0, 2000, 2000}, (mq_sprite_style){0});
    mq_canvas_pop(easel->canvas);
    easel_look(easel);
    assert_near(easel_area(easel), EASEL_SIDE * EASEL_SIDE, 0.01);
    easel_close(easel);
}

TEST(unknown_sprite_is_a_magenta_box)
{
    Easel *easel = easel_open();
    mq_draw_sprite(easel->canvas, mq_assets_sprite(easel->assets, "nothing"), MIDDLE,
                   (mq_sprite_style){0});
    assert_quarters(easel, MAGENTA, MAGENTA, MAGENTA, MAGENTA);
    assert_false(mq_assets_has_sprite(easel->assets, "nothing"));
    easel_close(easel);
}

TEST(animation_loops_bounces_or_stops)
{
    Easel *easel = easel_open();
    mq_animation loop = mq_assets_animation(easel->assets, "blink", 10);
    mq_animation bounce = loop;
    mq_animation once = loop;
    bounce.bounce = once.once = true;
    for (int step = 0; step < 7; step++) {
        double seconds = step * 0.1 + 0.05;
        assert_ptr_equal(mq_animation_frame(&loop, seconds),
                         mq_assets_spritef(easel->assets, "blink_%c", "0120120"[step]));
        assert_ptr_equal(mq_animation_frame(&bounce, seconds), loop.frames["0121012"[step] - '0']);
        assert_ptr_equal(mq_animation_frame(&once, seconds), loop.frames["0122222"[step] - '0']);
    }
    mq_animation still = mq_assets_animation(easel->assets, "quarters", 10);
    assert_ptr_equal(mq_animation_frame(&still, 7), quarters(easel));
    easel_close(easel);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(sprite_is_drawn_by_its_centre_at_the_size_of_its_svg),
              cmocka_unit_test(sprite_turns_clockwise_and_flips),
              cmocka_unit_test(style_sizes_and_places_a_sprite),
              cmocka_unit_test(sprites_in_bulk_look_as_they_do_one_by_one),
              cmocka_unit_test(trimming_moves_nothing),
              cmocka_unit_test(white_sprite_has_no_dark_fringe),
              cmocka_unit_test(tint_multiplies_and_additive_adds),
              cmocka_unit_test(nine_slice_keeps_its_borders),
              cmocka_unit_test(tiles_scroll_meet_without_seams_and_are_cut_at_the_edges),
              cmocka_unit_test(small_view_keeps_neighbours_apart),
              cmocka_unit_test(unknown_sprite_is_a_magenta_box),
              cmocka_unit_test(animation_loops_bounces_or_stops));
}
