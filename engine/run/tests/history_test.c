#include "support/test.h"
#include "support/toy.h"

TEST(an_hour_of_large_states_stays_in_budget_and_every_seek_is_right_and_short)
{
    mq_run *run = toy_start(&toy_rules, (mq_run_label){.seed = 1});
    uint64_t hashes[120];
    for (int i = 0; i < MQ_COUNT(hashes); i++) {
        toy_play(run, 1801, (uint64_t)i);
        hashes[i] = mq_run_hash(run);
    }
    assert_true((size_t)mq_run_length(run) / 60 * sizeof(Toy) > 2 * MQ_SNAPSHOT_BUDGET);
    assert_true(mq_run_history_size(run) < (size_t)32 << 20);
    for (int i = 0; i < MQ_COUNT(hashes); i++) {
        int index = i * 49 % MQ_COUNT(hashes);
        assert_true(mq_run_seek_slice(run, 1801 * (index + 1), 8 * MQ_TICKS_PER_SECOND));
        assert_int_equal(mq_run_hash(run), hashes[index]);
    }
    mq_run_free(run);
}

TEST(stepping_after_a_rewind_drops_the_future)
{
    mq_run *rewound = toy_start(&toy_rules, (mq_run_label){0});
    mq_run *straight = toy_start(&toy_rules, (mq_run_label){0});
    toy_play(rewound, 500, 1);
    mq_run_seek(rewound, 130);
    toy_play(rewound, 300, 2);
    toy_play(straight, 130, 1);
    toy_play(straight, 300, 2);
    assert_int_equal(mq_run_length(rewound), 430);
    for (int tick = 430; tick >= 0; tick -= 10) {
        mq_run_seek(rewound, tick);
        mq_run_seek(straight, tick);
        assert_int_equal(mq_run_hash(rewound), mq_run_hash(straight));
    }
    mq_run_free(rewound);
    mq_run_free(straight);
}

TEST(a_branch_leaves_its_trunk_alone)
{
    mq_run *run = toy_start(&toy_rules, (mq_run_label){7});
    toy_play(run, 200, 1);
    uint64_t at_200 = mq_run_hash(run);
    toy_play(run, 200, 2);
    mq_run *branch = mq_run_branch(run, 200, &(mq_errors){0});
    assert_int_equal(mq_run_hash(branch), at_200);
    assert_int_equal(mq_run_label_of(branch)->id, 7);
    toy_finish(branch, 1);
    assert_true(mq_run_index(branch, INT32_MAX) && !mq_run_divergence(branch));
    assert_int_equal(mq_run_head(run)->tick, 400);
    mq_run_free(branch);
    mq_run_free(run);
}

TEST(a_finished_run_records_no_more)
{
    mq_run *run = toy_start(&toy_rules, (mq_run_label){0});
    toy_finish(run, 2);
    uint64_t hash = mq_run_hash(run);
    toy_play(run, 100, 1);
    assert_int_equal(mq_run_length(run), 5);
    assert_int_equal(mq_run_hash(run), hash);
    assert_int_equal(mq_run_events_in(run, 0), 1 << TOY_EVENT_DROPPED | 1 << MQ_EVENT_WON);
    mq_run_free(run);
}

TEST(the_json_and_the_hash_follow_the_field_table)
{
    mq_arena arena = {0};
    mq_run *run = toy_start(&toy_rules, (mq_run_label){0});
    const mq_content *content = &mq_run_bundle(run)->content;
    Toy *toy = mq_state_new(&arena, &toy_rules, content, 1);
    toy->tallies[1] = 4;
    toy->beads.count = 1;
    toy->beads.items[0] = (ToyBead){9, {1.5, 2}, 0};
    mq_buffer text = {.arena = &arena};
    mq_state_describe(&toy_rules, toy, content, &(mq_json){&text});
    assert_contains(
        text.data,
        "\"odd\":false,\"tallies\":[0,4],\"beads\":[{\"x\":1.5,\"y\":2,\"color\":null}]");

    uint64_t hash = mq_state_hash(&toy_rules, toy, content);
    toy->beads.items[1].id = 5;
    toy->drops = 3;
    assert_int_equal(mq_state_hash(&toy_rules, toy, content), hash);
    toy->beads.items[0].id = 5;
    assert_int_not_equal(mq_state_hash(&toy_rules, toy, content), hash);
    mq_run_free(run);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(an_hour_of_large_states_stays_in_budget_and_every_seek_is_right_and_short),
        cmocka_unit_test(stepping_after_a_rewind_drops_the_future),
        cmocka_unit_test(a_branch_leaves_its_trunk_alone),
        cmocka_unit_test(a_finished_run_records_no_more),
        cmocka_unit_test(the_json_and_the_hash_follow_the_field_table));
}
