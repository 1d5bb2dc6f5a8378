#include "marquee/sim/rules.h"

#include "support/test.h"

TEST(trig_agrees_with_the_c_library)
{
    mq_random random = {1};
    for (int i = 0; i < 20000; i++) {
        double degrees = mq_random_real(&random, -1000, 1000);
        assert_near(mq_sin(degrees), sin(degrees * MQ_PI / 180), 1e-13);
        assert_near(mq_cos(degrees), cos(degrees * MQ_PI / 180), 1e-13);
        assert_near(mq_angle_wrap(mq_vec_angle(mq_vec_from_angle(degrees, 7)) - degrees), 0, 1e-11);
    }
}

TEST(trig_is_exact_at_right_angles_and_symmetric)
{
    const mq_vec axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = -4; i <= 8; i++) {
        mq_vec way = mq_vec_from_angle(90 * i, 1);
        assert_true(way.x == axes[(i + 4) % 4].x && way.y == axes[(i + 4) % 4].y);
        assert_near(mq_vec_angle(way), mq_angle_wrap(90 * i), 0);
    }
    for (int degrees = 0; degrees <= 180; degrees++) {
        assert_near(mq_sin(-degrees), -mq_sin(degrees), 0);
        assert_near(mq_cos(180 - degrees), -mq_cos(degrees), 0);
    }
}

/* This root is a hair under half-way to 1, so rounding it twice gives 1. */
TEST(a_square_root_is_rounded_once)
{
    volatile double nearly_one = 1 - 0x1p-53;
    assert_true(mq_sqrt(nearly_one) == nearly_one);
}

TEST(rounding_is_symmetric_and_saturates)
{
    assert_int_equal(mq_floor(-0.5), -1);
    assert_int_equal(mq_round(2.5), 3);
    assert_int_equal(mq_round(-2.5), -3);
    assert_int_equal(mq_floor(1e300), 1000000000);
}

/* SplitMix64's published first output for the seed 0. */
TEST(the_generator_is_splitmix64)
{
    assert_int_equal(mq_random_bits(&(mq_random){0}), 0xE220A8397B1DCDAFU);
}

TEST(random_whole_numbers_are_even_and_include_both_ends)
{
    int counts[6] = {0};
    for (int index = 0; index < 60000; index++) {
        mq_random random = mq_random_for(5, 1, index);
        counts[mq_random_int(&random, -2, 3) + 2]++;
    }
    for (int i = 0; i < MQ_COUNT(counts); i++)
        assert_in_range(counts[i], 9600, 10400);
}

TEST(a_full_pool_refuses_the_newcomer_and_removal_keeps_the_order)
{
    MQ_POOL(int, 3) pool = {0};
    for (int id = 1; id <= 3; id++)
        *(int *)MQ_POOL_ADD(pool) = id * 10;
    assert_null(MQ_POOL_ADD(pool));
    MQ_POOL_REMOVE(pool, 0);
    assert_null(MQ_POOL_FIND(pool, 10));
    assert_ptr_equal(MQ_POOL_FIND(pool, 20), &pool.items[0]);
    assert_ptr_equal(MQ_POOL_FIND(pool, 30), &pool.items[1]);
}

TEST(the_end_of_a_game_is_announced_however_busy_the_tick)
{
    mq_events events = {0};
    for (int i = 0; i < 2 * MQ_MAX_EVENTS; i++)
        mq_emit(&events, (mq_event){MQ_FIRST_GAME_EVENT});
    mq_lose(&(mq_head){0}, &events);
    assert_int_equal(events.items[events.count - 1].type, MQ_EVENT_LOST);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(trig_agrees_with_the_c_library),
              cmocka_unit_test(trig_is_exact_at_right_angles_and_symmetric),
              cmocka_unit_test(a_square_root_is_rounded_once),
              cmocka_unit_test(rounding_is_symmetric_and_saturates),
              cmocka_unit_test(the_generator_is_splitmix64),
              cmocka_unit_test(random_whole_numbers_are_even_and_include_both_ends),
              cmocka_unit_test(a_full_pool_refuses_the_newcomer_and_removal_keeps_the_order),
              cmocka_unit_test(the_end_of_a_game_is_announced_however_busy_the_tick));
}
