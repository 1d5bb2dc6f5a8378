/* The arcade: its net, its clock, its stages and its pets; and that the choice in it is real. */
#include "bot.h"
#include "scene.h"

#include "support/mastery.h"

#define STAGE(keys) "[stage]\nname = A\nnews = A\n" keys "\n"
#define PIGEONS STAGE("population = 24\nbirds = (dead, 100)")

static const mq_vec empty_air = {512, 20};

static TestSim *start_on(const char *stages)
{
    return scene_start((SimSetup){.set = {"mode=arcade"}, .replace = {"stages.pinfo", stages}});
}

static void net_pigeons(TestSim *sim, int count)
{
    for (int i = 0; i < count; i++) {
        sim_wait(sim, 2);
        scene_press(sim, BIRDS_BUTTON_CATCH, scene_find(sim, BIRD_DEAD)->at);
    }
}

TEST(a_catch_pays_only_when_banked_and_every_third_raises_the_multiplier)
{
    TestSim *sim = start_on(PIGEONS);
    Birds *birds = sim->state;
    sim_wait(sim, 1200);
    net_pigeons(sim, 7);
    assert_int_equal(birds->head.score, 0);
    assert_int_equal(sim->seen[BIRDS_EVENT_MULTIPLIED], 2);
    assert_contains(sim_json(sim), "\"haul\":{\"birds\":7,\"worth\":35,\"multiplier\":3}");
    int left = birds->ticks_left;
    sim_press(sim, BIRDS_BUTTON_BANK);
    assert_int_equal(birds->head.score, 7 * 5 * 3);
    assert_int_equal(birds->ticks_left, left + 7 * 114 - 1);
    assert_int_equal(birds->haul.birds, 0);
    net_pigeons(sim, 7);
    sim_press(sim, BIRDS_BUTTON_BANK);
    assert_int_equal(birds->ticks_left, 45 * MQ_TICKS_PER_SECOND - 1);
    sim_end(sim);
}

TEST(a_miss_spills_the_net_and_the_end_of_time_pays_it_unmultiplied)
{
    TestSim *sim = start_on(PIGEONS);
    net_pigeons(sim, 6);
    scene_press(sim, BIRDS_BUTTON_CATCH, empty_air);
    assert_int_equal(sim->seen[BIRDS_EVENT_SPILLED], 1);
    sim_press(sim, BIRDS_BUTTON_BANK);
    assert_int_equal(sim->head->score, 0);
    sim_wait(sim, 15);
    net_pigeons(sim, 6);
    sim_wait(sim, 45 * MQ_TICKS_PER_SECOND);
    assert_int_equal(sim->head->phase, MQ_LOST);
    assert_int_equal(sim->head->score, 6 * 5);
    sim_end(sim);
}

TEST(a_full_net_makes_birds_faster_and_a_magpie_takes_half_of_it)
{
    TestSim *sim = start_on(PIGEONS "visits = (magpie, 10)");
    Birds *birds = sim->state;
    net_pigeons(sim, 8);
    sim_wait(sim, 300);
    assert_near(mq_vec_length(scene_find(sim, BIRD_MAGPIE)->travel), 2.9 * 1.12, 1e-9);
    sim_wait(sim, 400);
    assert_int_equal(sim->seen[BIRDS_EVENT_ROBBED], 1);
    assert_int_equal(birds->haul.birds, 4);
    assert_int_equal(birds->haul.worth, 20);
    sim_end(sim);
}

TEST(a_big_bank_earns_a_pet_and_a_second_pet_renews_the_first)
{
    TestSim *sim = start_on(PIGEONS);
    Birds *birds = sim->state;
    for (int size = 11; size <= 13; size++) {
        net_pigeons(sim, size);
        sim_press(sim, BIRDS_BUTTON_BANK);
        assert_int_equal(birds->pets_left, size - 11);
    }
    for (int i = 0; i < 2; i++) {
        scene_press(sim, BIRDS_BUTTON_ADOPT, scene_find(sim, BIRD_DEAD)->at);
        sim_wait(sim, 590);
    }
    assert_int_equal(sim->seen[BIRDS_EVENT_PET_CHAINED], 1);
    assert_int_equal(sim->seen[BIRDS_EVENT_PET_LEFT], 0);
    sim_wait(sim, 10);
    assert_int_equal(sim->seen[BIRDS_EVENT_PET_LEFT], 2);
    sim_end(sim);
}

TEST(stages_change_the_flock_without_a_pause_buy_less_time_and_start_over_faster)
{
    TestSim *sim =
        scene_start((SimSetup){.set = {"mode=arcade", "stage_seconds=10"},
                               .replace = {"stages.pinfo", STAGE("birds = (horizontal, 100)")
                                                               STAGE("birds = (vertical, 100)")}});
    sim_wait(sim, 1190);
    assert_int_equal(sim->head->level, 2);
    assert_int_equal(sim->head->phase, MQ_PLAYING);
    assert_null(scene_find(sim, BIRD_HORIZONTAL));
    assert_int_equal(((Birds *)sim->state)->flock.count, 10);
    sim_wait(sim, 400);
    assert_near(mq_vec_length(scene_find(sim, BIRD_HORIZONTAL)->travel), 2.8 * 1.2, 1e-9);
    assert_int_equal(birds_haul_ticks(sim->content->figures, (BirdsHaul){.birds = 10}, 2), 878);
    sim_end(sim);
}

TEST(each_of_the_ten_stages_brings_a_new_kind_or_weather)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){.set = {"mode=arcade"}});
    unsigned met = 0;
    for (int number = 1; number <= 10; number++) {
        const BirdsLevel *stage = birds_level(sim->content, number);
        unsigned has = 1U << (BIRD_KINDS + stage->weather);
        MQ_EACH (const BirdShare, share, stage->shares)
            has |= 1U << share->kind;
        MQ_EACH (const BirdVisit, visit, stage->visits)
            has |= 1U << visit->kind;
        assert_true(has & ~met);
        met |= has;
    }
    sim_end(sim);
}

TEST(skill_pays)
{
    expect_skill_to_pay(&birds_rules, &birds_bot, (SimSetup){.set = {"mode=arcade"}},
                        (mq_skill_options){.seeds = 1});
}

/* The sums of the scores and of the lengths of two runs. */
static mq_head play_out(TestSim *sim, BirdsSkill skill)
{
    mq_head sum = {0};
    for (uint64_t seed = 1; seed <= 2; seed++) {
        sim_restart(sim, seed);
        BirdsHand hand = {0};
        while (!mq_is_over(sim->head))
            sim_step(sim, birds_move_hand(&hand, &skill, sim->state, sim->content));
        sum.score += sim->head->score;
        sum.tick += sim->head->tick;
    }
    return sum;
}

TEST(judgement_beats_both_always_banking_and_never_banking)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){.set = {"mode=arcade", "field=tall"}});
    mq_player player = mq_player_new(3, false, 1);
    BirdsSkill skill = birds_skill_of(&player), cautious = skill, reckless = skill;
    cautious.cautious = reckless.reckless = true;
    mq_head judged = play_out(sim, skill), safe = play_out(sim, cautious),
            greedy = play_out(sim, reckless);
    assert_true(judged.score > safe.score && judged.score > greedy.score);
    assert_true(safe.tick > greedy.tick);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_catch_pays_only_when_banked_and_every_third_raises_the_multiplier),
              cmocka_unit_test(a_miss_spills_the_net_and_the_end_of_time_pays_it_unmultiplied),
              cmocka_unit_test(a_full_net_makes_birds_faster_and_a_magpie_takes_half_of_it),
              cmocka_unit_test(a_big_bank_earns_a_pet_and_a_second_pet_renews_the_first),
              cmocka_unit_test(
                  stages_change_the_flock_without_a_pause_buy_less_time_and_start_over_faster),
              cmocka_unit_test(each_of_the_ten_stages_brings_a_new_kind_or_weather),
              cmocka_unit_test(skill_pays),
              cmocka_unit_test(judgement_beats_both_always_banking_and_never_banking));
}
