#include "easel.h"

#include "marquee/present/effects.h"
#include "marquee/present/tween.h"

static mq_rect extent_of(Easel *easel, const mq_effects *effects)
{
    mq_effects_draw(effects, easel->canvas);
    easel_look(easel);
    return easel_extent(easel);
}

TEST(particle_flies_and_falls_the_same_at_any_frame_rate)
{
    static const mq_emitter thrown = {.life = {2}, .speed = {60}, .cone = 1e-9, .gravity = {0, 80}};
    Easel *easel = easel_open();
    for (int frames = 1; frames <= 144; frames *= 12) {
        mq_effects *effects = mq_effects_create(&easel->arena, 0, 1);
        mq_effects_emit(effects, &thrown, (mq_burst){.at = MIDDLE, .angle = 180});
        for (int i = 0; i < frames; i++)
            mq_effects_advance(effects, 1.0 / frames);
        assert_rect_near(extent_of(easel, effects), 37, 137, 6, 6, 0.5);
        mq_effects_advance(effects, 1.01);
        assert_false(mq_effects_busy(effects));
    }
    easel_close(easel);
}

TEST(full_pool_drops_newcomers)
{
    static const mq_emitter dots = {.count = 3, .shape = MQ_PARTICLE_SQUARE};
    Easel *easel = easel_open();
    mq_effects *effects = mq_effects_create(&easel->arena, 3, 1);
    mq_effects_emit(effects, &dots, (mq_burst){.at = MIDDLE});
    mq_effects_emit(effects, &dots, (mq_burst){.at = {20, 20}});
    assert_rect_near(extent_of(easel, effects), 97, 97, 6, 6, 0);
    easel_close(easel);
}

TEST(stream_emits_at_its_rate_and_not_in_a_pause)
{
    static const mq_emitter trail = {.life = {100}};
    Easel *easel = easel_open();
    mq_effects *effects = mq_effects_create(&easel->arena, 0, 1);
    for (int frame = 0; frame < 2400; frame++) {
        mq_effects_advance(effects, frame < 1200 ? 1 / 60.0 : 0);
        mq_effects_stream(effects, &trail, (mq_burst){.at = MIDDLE}, 45);
    }
    extent_of(easel, effects);
    assert_near(mq_canvas_last_frame(easel->canvas).triangles / 2.0, 900, 60);
    easel_close(easel);
}

TEST(floating_text_rises_inside_the_field_and_goes)
{
    Easel *easel = easel_open();
    mq_effects *effects = mq_effects_create(&easel->arena, 0, 1);
    mq_effects_text(effects, (mq_vec){-30, -30}, (mq_text_style){0}, "+%d", 10);
    mq_effects_advance(effects, 0.2);
    mq_rect early = extent_of(easel, effects);
    mq_effects_advance(effects, 0.6);
    mq_rect late = extent_of(easel, effects);
    assert_true(late.x > 0 && late.y > 0 && late.y < early.y - 10);
    mq_effects_advance(effects, 0.2);
    assert_false(mq_effects_busy(effects));
    easel_close(easel);
}

TEST(shake_stays_within_its_strength_and_dies_away)
{
    mq_arena arena = {0};
    mq_effects *effects = mq_effects_create(&arena, 0, 1);
    mq_effects_shake(effects, 10);
    mq_effects_shake(effects, 1);
    double widest = 0;
    for (int frame = 0; frame <= 20; frame++) {
        widest = fmax(widest, mq_vec_length(mq_effects_offset(effects)));
        mq_effects_advance(effects, 1 / 60.0);
    }
    assert_true(widest > 5 && widest <= 10 + 1e-9);
    assert_near(mq_vec_length(mq_effects_offset(effects)), 0, 0);

    mq_effects_set_reduced(effects, true);
    mq_effects_shake(effects, 10);
    mq_effects_flash(effects, RED);
    assert_false(mq_effects_busy(effects));
    mq_arena_free(&arena);
}

TEST(no_more_than_three_flashes_come_in_a_second)
{
    mq_arena arena = {0};
    mq_effects *effects = mq_effects_create(&arena, 0, 1);
    int flashes = 0;
    for (int frame = 0; frame < 128; frame++) {
        mq_effects_flash(effects, RED);
        flashes += mq_effects_busy(effects);
        mq_effects_clear(effects);
        mq_effects_advance(effects, 1 / 64.0);
    }
    assert_int_equal(flashes, 6);
    mq_arena_free(&arena);
}

TEST(every_curve_runs_from_zero_to_one_with_no_jump)
{
    for (mq_curve curve = MQ_EASE_OUT; curve <= MQ_EASE_BOUNCE; curve++) {
        assert_near(mq_ease(curve, -1), 0, 0);
        assert_near(mq_ease(curve, 1), 1, 0);
        for (int i = 0; i < 1000; i++)
            assert_near(mq_ease(curve, (i + 1) / 1000.0), mq_ease(curve, i / 1000.0), 0.02);
    }
    assert_true(mq_ease(MQ_EASE_BACK, 0.6) > 1);
}

TEST(a_tween_keeps_its_time_and_an_approach_arrives)
{
    mq_tween tween = {.from = 5, .to = 1, .start = 6, .duration = 2, .curve = MQ_EASE_LINEAR};
    assert_near(mq_tween_value(&tween, 0), 5, 0);
    assert_near(mq_tween_value(&tween, 7), 3, 1e-12);
    assert_false(mq_tween_done(&tween, 7));
    assert_true(mq_tween_done(&tween, 8));

    assert_near(mq_approach(0, 8, 0.1, 0.2), 6, 1e-12);
    assert_near(mq_approach(0, 8, 0.1, 2), 8, 0);
}

TEST(colours_mix_and_are_never_taken_for_a_default)
{
    assert_int_equal(mq_color_mix(RED, 0x0000FF01, 0.5), 0x80008080);
    assert_int_equal(mq_color_shade(0x40404080, -0.5), 0x20202080);
    assert_int_not_equal(mq_color_fade(MQ_BLACK, 0), 0);
    assert_int_equal(mq_color_fade(MQ_BLACK, 0) & 0xFFU, 0);
    assert_near(mq_color_contrast(MQ_BLACK, MQ_WHITE), 21, 1e-9);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(particle_flies_and_falls_the_same_at_any_frame_rate),
              cmocka_unit_test(full_pool_drops_newcomers),
              cmocka_unit_test(stream_emits_at_its_rate_and_not_in_a_pause),
              cmocka_unit_test(floating_text_rises_inside_the_field_and_goes),
              cmocka_unit_test(shake_stays_within_its_strength_and_dies_away),
              cmocka_unit_test(no_more_than_three_flashes_come_in_a_second),
              cmocka_unit_test(every_curve_runs_from_zero_to_one_with_no_jump),
              cmocka_unit_test(a_tween_keeps_its_time_and_an_approach_arrives),
              cmocka_unit_test(colours_mix_and_are_never_taken_for_a_default));
}
