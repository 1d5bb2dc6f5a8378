#include "marquee/base/record.h"

#include "support/test.h"

TEST(an_arena_gives_zeroed_aligned_pieces_that_do_not_overlap)
{
    mq_arena arena = {0};
    unsigned char *pieces[200];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < MQ_COUNT(pieces); i++) {
            size_t size = (size_t)i * 37 + 1;
            pieces[i] = mq_arena_alloc(&arena, size);
            assert_int_equal((uintptr_t)pieces[i] % _Alignof(max_align_t), 0);
            assert_int_equal(pieces[i][0] | pieces[i][size - 1], 0);
            memset(pieces[i], i, size);
        }
        for (int i = 0; i < MQ_COUNT(pieces); i++)
            assert_int_equal(pieces[i][i * 37], i);
        mq_arena_clear(&arena);
    }
    mq_arena_free(&arena);
}

TEST(rewinding_keeps_what_came_before_and_reuses_the_rest)
{
    mq_arena arena = {0};
    const char *kept = mq_format(&arena, "kept %d", 1);
    mq_arena_mark mark = mq_arena_here(&arena);
    void *small = mq_arena_alloc(&arena, 100);
    void *large = mq_arena_alloc(&arena, 1 << 20);
    mq_arena_rewind(&arena, mark);
    assert_ptr_equal(mq_arena_alloc(&arena, 100), small);
    assert_ptr_equal(mq_arena_alloc(&arena, 1 << 20), large);
    assert_string_equal(kept, "kept 1");
    mq_arena_free(&arena);
}

TEST(two_buffers_grow_side_by_side)
{
    mq_arena arena = {0};
    mq_buffer buffers[2] = {{.arena = &arena}, {.arena = &arena}};
    for (int i = 0; i < 100000; i++)
        mq_buffer_printf(&buffers[i % 2], "%d", i % 10);
    assert_int_equal(strlen(buffers[0].data), 50000);
    assert_string_equal(buffers[0].data + 49995, "02468");
    assert_string_equal(buffers[1].data + 49995, "13579");
    mq_arena_free(&arena);
}

TEST(records_are_little_endian_named_and_nested)
{
    mq_arena arena = {0};
    mq_buffer out = {.arena = &arena};
    size_t outer = mq_record_begin(&out, "a");
    mq_record_put_u64(&out, "n", 0x0102);
    mq_record_end(&out, outer);
    assert_true(
        mq_str_equal(mq_buffer_str(&out), MQ_STR("\1a\16\0\0\0\1n\10\0\0\0\2\1\0\0\0\0\0\0")));

    mq_str body = {0};
    uint64_t value = 0;
    assert_true(mq_record_find(mq_buffer_str(&out), "a", &body) &&
                mq_record_find_u64(body, "n", &value));
    assert_int_equal(value, 0x0102);
    for (size_t size = 0; size < out.size; size++)
        assert_false(mq_record_find((mq_str){out.data, size}, "a", &body));
    mq_arena_free(&arena);
}

TEST(a_varint_takes_a_byte_for_seven_bits)
{
    mq_arena arena = {0};
    const uint64_t cases[][2] = {{0, 1}, {127, 1}, {128, 2}, {16384, 3}, {UINT64_MAX, 10}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        mq_buffer out = {.arena = &arena};
        mq_put_varint(&out, cases[i][0]);
        mq_reader reader = {mq_buffer_str(&out)};
        assert_int_equal(out.size, cases[i][1]);
        assert_int_equal(mq_take_varint(&reader), cases[i][0]);
        assert_false(reader.failed);
        mq_take_varint(&reader);
        assert_true(reader.failed);
    }
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(an_arena_gives_zeroed_aligned_pieces_that_do_not_overlap),
              cmocka_unit_test(rewinding_keeps_what_came_before_and_reuses_the_rest),
              cmocka_unit_test(two_buffers_grow_side_by_side),
              cmocka_unit_test(records_are_little_endian_named_and_nested),
              cmocka_unit_test(a_varint_takes_a_byte_for_seven_bits));
}
