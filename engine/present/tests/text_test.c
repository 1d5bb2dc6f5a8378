#include "easel.h"

#include "marquee/base/utf8.h"
#include "marquee/present/text.h"

static mq_vec measure(Easel *easel, mq_text_style style, const char *text)
{
    return mq_text_measure(easel->canvas, style, mq_str_from(text));
}

static mq_image picture_of(Easel *easel, mq_text_style style, const char *text)
{
    mq_draw_text(easel->canvas, (mq_vec){10, 10}, style, text);
    easel_look(easel);
    return easel->picture;
}

static bool same(mq_image a, mq_image b)
{
    return memcmp(a.pixels, b.pixels, EASEL_SIDE * EASEL_SIDE * 4) == 0;
}

TEST(capitals_are_centred_on_the_point_in_every_font)
{
    Easel *easel = easel_open();
    for (mq_font font = 0; font < MQ_FONT_COUNT; font++) {
        mq_text_style style = {font, 60, .align = MQ_ALIGN_CENTER, .anchor = MQ_ANCHOR_MIDDLE};
        mq_rect bounds = mq_draw_text(easel->canvas, MIDDLE, style, "HH");
        easel_look(easel);
        mq_vec centre = mq_rect_centre(easel_extent(easel));
        assert_near(centre.x, 100, 1.5);
        assert_near(centre.y, 100, 1);
        assert_near(mq_rect_centre(bounds).x, 100, 1e-9);
        assert_near(bounds.h, 75, 1e-9);
    }
    easel_close(easel);
}

TEST(baseline_and_right_edge_are_on_the_point)
{
    Easel *easel = easel_open();
    mq_draw_textf(
        easel->canvas, MIDDLE,
        (mq_text_style){.size = 40, .align = MQ_ALIGN_RIGHT, .anchor = MQ_ANCHOR_BASELINE}, "%c",
        'T');
    easel_look(easel);
    mq_rect ink = easel_extent(easel);
    assert_near(ink.y + ink.h, 100, 0);
    assert_near(ink.x + ink.w, 100, 2);
    easel_close(easel);
}

TEST(text_is_rasterised_at_its_size_on_the_screen)
{
    Easel *easel = easel_open();
    mq_image direct = picture_of(easel, (mq_text_style){.size = 80}, "Ag");
    mq_canvas_push_transform(easel->canvas, (mq_transform){.pivot = {10, 10}, .scale = 8});
    mq_draw_text(easel->canvas, (mq_vec){10, 10}, (mq_text_style){.size = 10}, "Ag");
    mq_canvas_pop(easel->canvas);
    easel_look(easel);
    assert_true(same(direct, easel->picture));
    easel_close(easel);
}

TEST(text_that_swells_in_passing_is_stretched_to_the_same_size)
{
    Easel *easel = easel_open();
    mq_text_style style = {.size = 30, .outline = 2, .outline_color = RED};
    mq_rect extents[2];
    double areas[2];
    mq_image pictures[2];
    for (int passing = 0; passing < 2; passing++) {
        mq_canvas_push_transform(easel->canvas,
                                 (mq_transform){.pivot = {10, 10}, .scale = 2, .passing = passing});
        mq_draw_text(easel->canvas, (mq_vec){10, 10}, style, "Ag");
        mq_canvas_pop(easel->canvas);
        easel_look(easel);
        extents[passing] = easel_extent(easel);
        areas[passing] = easel_area(easel);
        pictures[passing] = easel->picture;
    }
    assert_rect_near(extents[1], extents[0].x, extents[0].y, extents[0].w, extents[0].h, 4);
    assert_near(areas[1], areas[0], areas[0] / 20);
    assert_false(same(pictures[0], pictures[1]));
    easel_close(easel);
}

TEST(every_font_kerns)
{
    Easel *easel = easel_open();
    for (mq_font font = 0; font < MQ_FONT_COUNT; font++) {
        mq_text_style style = {font, 100};
        double apart = measure(easel, style, "A").x + measure(easel, style, "V").x;
        if (measure(easel, style, "AV").x > apart - 1)
            fail_msg("font %d does not kern", font);
    }
    easel_close(easel);
}

TEST(spacing_goes_between_letters_and_tabular_digits_are_as_wide)
{
    Easel *easel = easel_open();
    assert_near(measure(easel, (mq_text_style){.spacing = 5}, "HHH").x,
                measure(easel, (mq_text_style){0}, "HHH").x + 10, 1e-9);
    mq_text_style tabular = {MQ_FONT_COMFORTAA, .tabular = true};
    assert_near(measure(easel, tabular, "111").x, measure(easel, tabular, "807").x, 1e-9);
    easel_close(easel);
}

TEST(three_scripts_are_drawn_and_others_show_the_placeholder)
{
    Easel *easel = easel_open();
    for (mq_font font = 0; font < MQ_FONT_COUNT; font++) {
        mq_text_style style = {font};
        mq_image box = picture_of(easel, style, "漢");
        assert_true(easel_area(easel) > 10);
        assert_true(same(box, picture_of(easel, style, "😀")));
        for (mq_str rest = MQ_STR("łßέΩЁї…←"); rest.size;) {
            char letter[5] = {0};
            mq_utf8_encode(mq_utf8_next(&rest), letter);
            assert_false(same(box, picture_of(easel, style, letter)));
        }
    }
    easel_close(easel);
}

TEST(text_shrinks_to_its_least_size_and_is_then_elided)
{
    Easel *easel = easel_open();
    const char *text = "Marquee lights";
    double whole = measure(easel, (mq_text_style){.size = 40}, text).x;
    mq_vec size = measure(easel, (mq_text_style){.size = 40, .width = whole / 2}, text);
    assert_near(size.x, whole / 2, 1e-6);
    assert_near(size.y, 25, 1e-6);

    double width = measure(easel, (mq_text_style){.size = 16}, "Marquee…").x + 1;
    mq_image expected = picture_of(easel, (mq_text_style){.size = 16}, "Marquee…");
    assert_true(
        same(expected, picture_of(easel, (mq_text_style){.size = 40, .width = width}, text)));
    easel_close(easel);
}

TEST(text_wraps_between_words_up_to_its_last_line)
{
    Easel *easel = easel_open();
    mq_text_style plain = {0};
    mq_text_style style = {.fit = MQ_FIT_WRAP, .width = measure(easel, plain, "one two…").x};
    mq_image expected = picture_of(easel, plain, "one two\none\n\ntwo");
    assert_true(same(expected, picture_of(easel, style, "one two  one\n\ntwo")));
    style.max_lines = 2;
    expected = picture_of(easel, plain, "one two\none two…");
    assert_true(same(expected, picture_of(easel, style, "one two one two one")));
    easel_close(easel);
}

TEST(no_text_leaves_its_label)
{
    static const char *const texts[] = {"",
                                        " ",
                                        "WWWWWWWWWWWWWWWWWWWWWWWW",
                                        "a  b   c/d/e f     ",
                                        "Щ漢\xFF\xC3 щщщ щщщщщщщ щ щ щщ",
                                        "   indented words go on"};
    Easel *easel = easel_open();
    for (int i = 0; i < MQ_COUNT(texts) * 3; i++) {
        for (int width = 1; width < 200; width += 7) {
            mq_text_style style = {.fit = (mq_fit)(i % 3), .align = (mq_align)(width % 3)};
            mq_rect at =
                mq_draw_label(easel->canvas, (mq_rect){0, 0, width, 60}, style, texts[i / 3]);
            assert_true(at.x > -1e-5 && at.x + at.w < width + 1e-5);
            assert_true(at.y >= 0 && at.y + at.h <= 60);
        }
    }
    easel_close(easel);
}

TEST(outline_and_shadow_reach_as_far_as_they_say)
{
    Easel *easel = easel_open();
    mq_text_style style = {.size = 80, .outline_color = RED, .shadow_color = RED};
    picture_of(easel, style, "H");
    mq_rect ink = easel_extent(easel);
    style.outline = 4;
    style.shadow = (mq_vec){0, 10};
    picture_of(easel, style, "H");
    assert_rect_near(easel_extent(easel), ink.x - 4, ink.y - 4, ink.w + 8, ink.h + 18, 0);
    easel_close(easel);
}

TEST(caret_goes_to_the_nearest_gap)
{
    Easel *easel = easel_open();
    mq_text_style style = {0};
    mq_str text = MQ_STR("HЖH");
    double gap = measure(easel, style, "HЖ").x;
    assert_int_equal(mq_text_offset_at(easel->canvas, style, text, -5), 0);
    assert_int_equal(mq_text_offset_at(easel->canvas, style, text, gap - 3), 3);
    assert_int_equal(mq_text_offset_at(easel->canvas, style, text, gap + 3), 3);
    assert_int_equal(mq_text_offset_at(easel->canvas, style, text, 500), 4);
    easel_close(easel);
}

TEST(cache_survives_many_sizes)
{
    Easel *easel = easel_open();
    mq_text_style steady = {.size = 30};
    mq_image expected = picture_of(easel, steady, "Steady\nas it goes");
    for (int size = 8; size < 400; size += 3) {
        /* Glyphs that are clipped away still fill the cache. */
        mq_canvas_push_clip(easel->canvas, (mq_rect){199, 199, 1, 1});
        for (const char *letter = "ABCDEFGHIJKL"; *letter; letter++)
            mq_draw_textf(easel->canvas, (mq_vec){199, 199},
                          (mq_text_style){.size = size, .color = MQ_BLACK}, "%c", *letter);
        mq_canvas_pop(easel->canvas);
        assert_true(same(expected, picture_of(easel, steady, "Steady\nas it goes")));
    }
    assert_int_equal(mq_headless_inspect(easel->headless)->textures, 1);
    easel_close(easel);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(capitals_are_centred_on_the_point_in_every_font),
              cmocka_unit_test(baseline_and_right_edge_are_on_the_point),
              cmocka_unit_test(text_is_rasterised_at_its_size_on_the_screen),
              cmocka_unit_test(text_that_swells_in_passing_is_stretched_to_the_same_size),
              cmocka_unit_test(every_font_kerns),
              cmocka_unit_test(spacing_goes_between_letters_and_tabular_digits_are_as_wide),
              cmocka_unit_test(three_scripts_are_drawn_and_others_show_the_placeholder),
              cmocka_unit_test(text_shrinks_to_its_least_size_and_is_then_elided),
              cmocka_unit_test(text_wraps_between_words_up_to_its_last_line),
              cmocka_unit_test(no_text_leaves_its_label),
              cmocka_unit_test(outline_and_shadow_reach_as_far_as_they_say),
              cmocka_unit_test(caret_goes_to_the_nearest_gap),
              cmocka_unit_test(cache_survives_many_sizes));
}
