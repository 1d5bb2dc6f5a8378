#include "marquee/run/skill_table.h"

#include "support/test.h"
#include "support/toy.h"

TEST(a_decision_arrives_a_reaction_late)
{
    static const int milliseconds[] = {400, 317, 250, 183, 117};
    for (int level = 1; level <= MQ_TOP_SKILL; level++) {
        mq_player player = mq_player_new(level, false, 1);
        int late = player.skill.reaction_ticks;
        assert_near(late * 1000.0 / MQ_TICKS_PER_SECOND, milliseconds[level - 1], 0.5);
        for (int tick = 0; tick < 100; tick++) {
            mq_controls next = mq_player_pending(&player, 0);
            mq_controls due = mq_player_delay(&player, (mq_controls){.x = tick});
            assert_int_equal(due.x, tick < late ? MQ_NO_CONTROLS.x : tick - late);
            assert_int_equal(next.x, due.x);
            assert_int_equal(mq_player_pending(&player, late - 1).x, tick);
        }
    }
}

TEST(errors_and_looks_have_the_stated_spread_and_rate)
{
    enum { DRAWS = 4800 };
    mq_player player = mq_player_new(1, false, 1);
    double squares = 0;
    int looks = 0;
    for (int tick = 0; tick < DRAWS; tick++) {
        double error = mq_player_error(&player, 10);
        squares += error * error;
        looks += mq_player_looks(&player, tick);
    }
    assert_near(mq_sqrt(squares / DRAWS), 10, 0.4);
    assert_in_range(looks, 190, 210);
}

TEST(the_compass_gives_back_each_of_its_directions)
{
    for (int angle = 0; angle < 360; angle += 45) {
        mq_vec way = mq_compass_vec(mq_compass_buttons(mq_vec_from_angle(angle + 20, 7), 3), 3);
        assert_near(mq_vec_distance(way, mq_vec_from_angle(angle, 1)), 0, 1e-9);
    }
    assert_int_equal(mq_compass_buttons((mq_vec){-1, 0}, 3), MQ_BUTTON(3));
    assert_int_equal(mq_compass_buttons((mq_vec){0, 0}, 3), 0);
}

/* Drops 20 beads for each step of skill, or half as many with caution, and then wins. */
static mq_controls play(void *memory, mq_player *player, const void *state,
                        const mq_content *content, mq_arena *scratch)
{
    (void)memory, (void)content, (void)scratch;
    const mq_head *head = state;
    bool done = head->score >= player->skill.level * (player->skill.cautious ? 10 : 20);
    return (mq_controls){.buttons = done ? MQ_BUTTON(TOY_WIN) : (unsigned)head->tick % 2};
}

static void expect_fault(mq_skill_table table, int row, double score, const char *fault)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    double measured = table.rows.items[row].score;
    table.rows.items[row].score = score;
    assert_false(mq_skill_judge(&table, &errors));
    assert_contains(mq_errors_text(&arena, &errors), fault);
    table.rows.items[row].score = measured;
    mq_arena_free(&arena);
}

TEST(the_table_is_measured_and_each_condition_can_fail)
{
    mq_arena arena = {0};
    mq_run *run = toy_start(&toy_rules, (mq_run_label){0});
    const mq_bot bot = {.memory_size = 1, .play = play};
    mq_skill_table table =
        mq_skill_measure(&arena, mq_run_bundle(run), &bot, (mq_skill_options){.seeds = 4});
    mq_buffer text = {.arena = &arena};
    mq_skill_write(&table, &text);
    assert_contains(text.data, "| Skill 3 | 60 | 60 | 60 | 0:02 | 0:02 |");
    assert_contains(text.data, "| Skill 4, cautious | 40 |");
    assert_true(mq_skill_judge(&table, &(mq_errors){.arena = &arena}));

    expect_fault(table, 2, 40, "'Skill 3' scores no more than 'Skill 2'");
    expect_fault(table, 0, 21, "less than 5 times");
    expect_fault(table, 5, 80, "'Skill 4' scores no more than 'Skill 4, cautious'");
    expect_fault(table, 6, 12, "'Random buttons' reaches a fifth");
    table.rows.items[0].unfinished = 1;
    expect_fault(table, 0, 20, "'Skill 1' was still playing after an hour");
    mq_run_free(run);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_decision_arrives_a_reaction_late),
              cmocka_unit_test(errors_and_looks_have_the_stated_spread_and_rate),
              cmocka_unit_test(the_compass_gives_back_each_of_its_directions),
              cmocka_unit_test(the_table_is_measured_and_each_condition_can_fail));
}
