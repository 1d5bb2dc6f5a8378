#include "marquee/platform/address.h"

#include "support/test.h"

TEST(the_first_name_is_the_place)
{
    assert_true(mq_str_is(mq_address_place(MQ_STR("wave&level=3")), "wave"));
    assert_true(mq_str_is(mq_address_place(MQ_STR("open=a=b&c")), "open"));
    assert_int_equal(mq_address_place(mq_str_from(NULL)).size, 0);
}

TEST(a_value_runs_to_the_next_part)
{
    mq_str address = MQ_STR("wave&&Level=3&level=4&open=a=b");
    mq_str value = {0};
    assert_true(mq_address_find(address, "level", &value) && mq_str_is(value, "3"));
    assert_true(mq_address_find(address, "open", &value) && mq_str_is(value, "a=b"));
    assert_true(mq_address_find(address, "wave", &value) && value.size == 0);
    assert_false(mq_address_find(address, "seed", &value));
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_first_name_is_the_place),
              cmocka_unit_test(a_value_runs_to_the_next_part));
}
