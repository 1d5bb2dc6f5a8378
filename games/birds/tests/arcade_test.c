/* The arcade: its net, its clock, its stages and its pets; and that the choice in it is real. */
#include "bot.h"
#include "scene.h"

#include "support/mastery.h"

#define STAGE(keys) "[stage]\nname = A\nnews = A\n" keys "\n"
#define PIGEONS STAGE("population = 24\nbirds = (dead, 100)")

static const mq_vec empty_air = {512, 20};

static Trial *start_on(const char *stages)
{
    return scene_start((TrialSetup){.set = {"mode=arcade"}, .replace = {"stages.pinfo", stages}});
}

static void net_pigeons(Trial *trial, int count)
{
    for (int i = 0; i < count; i++) {
        trial_wait(trial, 2);
        scene_press(trial, BIRDS_BUTTON_CATCH, scene_find(trial, BIRD_DEAD)->at);
    }
}

TEST(a_catch_pays_only_when_banked_and_every_third_raises_the_multiplier)
{
    Trial *trial = start_on(PIGEONS);
    Birds *birds = trial->state;
    trial_wait(trial, 1200);
    net_pigeons(trial, 7);
    assert_int_equal(birds->head.score, 0);
    assert_int_equal(trial->seen[BIRDS_EVENT_MULTIPLIED], 2);
    assert_contains(trial_json(trial), "\"haul\":{\"birds\":7,\"worth\":35,\"multiplier\":3}");
    int left = birds->ticks_left;
    trial_press(trial, BIRDS_BUTTON_BANK);
    assert_int_equal(birds->head.score, 7 * 5 * 3);
    assert_int_equal(birds->ticks_left, left + 7 * 114 - 1);
    assert_int_equal(birds->haul.birds, 0);
    net_pigeons(trial, 7);
    trial_press(trial, BIRDS_BUTTON_BANK);
    assert_int_equal(birds->ticks_left, 45 * MQ_TICKS_PER_SECOND - 1);
    trial_end(trial);
}

TEST(a_miss_spills_the_net_and_the_end_of_time_pays_it_unmultiplied)
{
    Trial *trial = start_on(PIGEONS);
    net_pigeons(trial, 6);
    scene_press(trial, BIRDS_BUTTON_CATCH, empty_air);
    assert_int_equal(trial->seen[BIRDS_EVENT_SPILLED], 1);
    trial_press(trial, BIRDS_BUTTON_BANK);
    assert_int_equal(trial->head->score, 0);
    trial_wait(trial, 15);
    net_pigeons(trial, 6);
    trial_wait(trial, 45 * MQ_TICKS_PER_SECOND);
    assert_int_equal(trial->head->phase, MQ_LOST);
    assert_int_equal(trial->head->score, 6 * 5);
    trial_end(trial);
}

TEST(a_full_net_makes_birds_faster_and_a_magpie_takes_half_of_it)
{
    Trial *trial = start_on(PIGEONS "visits = (magpie, 10)");
    Birds *birds = trial->state;
    net_pigeons(trial, 8);
    trial_wait(trial, 300);
    assert_near(mq_vec_length(scene_find(trial, BIRD_MAGPIE)->travel), 2.9 * 1.12, 1e-9);
    trial_wait(trial, 400);
    assert_int_equal(trial->seen[BIRDS_EVENT_ROBBED], 1);
    assert_int_equal(birds->haul.birds, 4);
    assert_int_equal(birds->haul.worth, 20);
    trial_end(trial);
}

TEST(a_big_bank_earns_a_pet_and_a_second_pet_renews_the_first)
{
    Trial *trial = start_on(PIGEONS);
    Birds *birds = trial->state;
    for (int size = 11; size <= 13; size++) {
        net_pigeons(trial, size);
        trial_press(trial, BIRDS_BUTTON_BANK);
        assert_int_equal(birds->pets_left, size - 11);
    }
    for (int i = 0; i < 2; i++) {
        scene_press(trial, BIRDS_BUTTON_ADOPT, scene_find(trial, BIRD_DEAD)->at);
        trial_wait(trial, 590);
    }
    assert_int_equal(trial->seen[BIRDS_EVENT_PET_CHAINED], 1);
    assert_int_equal(trial->seen[BIRDS_EVENT_PET_LEFT], 0);
    trial_wait(trial, 10);
    assert_int_equal(trial->seen[BIRDS_EVENT_PET_LEFT], 2);
    trial_end(trial);
}

TEST(stages_change_the_flock_without_a_pause_buy_less_time_and_start_over_faster)
{
    Trial *trial = scene_start(
        (TrialSetup){.set = {"mode=arcade", "stage_seconds=10"},
                     .replace = {"stages.pinfo", STAGE("birds = (horizontal, 100)")
                                                     STAGE("birds = (vertical, 100)")}});
    trial_wait(trial, 1190);
    assert_int_equal(trial->head->level, 2);
    assert_int_equal(trial->head->phase, MQ_PLAYING);
    assert_null(scene_find(trial, BIRD_HORIZONTAL));
    assert_int_equal(((Birds *)trial->state)->flock.count, 10);
    trial_wait(trial, 400);
    assert_near(mq_vec_length(scene_find(trial, BIRD_HORIZONTAL)->travel), 2.8 * 1.2, 1e-9);
    assert_int_equal(birds_haul_ticks(trial->content->figures, (BirdsHaul){.birds = 10}, 2), 878);
    trial_end(trial);
}

TEST(each_of_the_ten_stages_brings_a_new_kind_or_weather)
{
    Trial *trial = trial_start(&birds_rules, (TrialSetup){.set = {"mode=arcade"}});
    unsigned met = 0;
    for (int number = 1; number <= 10; number++) {
        const BirdsLevel *stage = birds_level(trial->content, number);
        unsigned has = 1U << (BIRD_KINDS + stage->weather);
        MQ_EACH (const BirdShare, share, stage->shares)
            has |= 1U << share->kind;
        MQ_EACH (const BirdVisit, visit, stage->visits)
            has |= 1U << visit->kind;
        assert_true(has & ~met);
        met |= has;
    }
    trial_end(trial);
}

TEST(skill_pays)
{
    expect_skill_to_pay(&birds_rules, &birds_bot, (TrialSetup){.set = {"mode=arcade"}},
                        (mq_skill_options){.seeds = 1});
}

/* The sums of the scores and of the lengths of two runs. */
static mq_head play_out(Trial *trial, BirdsSkill skill)
{
    mq_head sum = {0};
    for (uint64_t seed = 1; seed <= 2; seed++) {
        trial_restart(trial, seed);
        BirdsHand hand = {0};
        while (!mq_is_over(trial->head))
            trial_step(trial, birds_move_hand(&hand, &skill, trial->state, trial->content));
        sum.score += trial->head->score;
        sum.tick += trial->head->tick;
    }
    return sum;
}

TEST(judgement_beats_both_always_banking_and_never_banking)
{
    Trial *trial = trial_start(&birds_rules, (TrialSetup){.set = {"mode=arcade", "field=tall"}});
    mq_player player = mq_player_new(3, false, 1);
    BirdsSkill skill = birds_skill_of(&player), cautious = skill, reckless = skill;
    cautious.cautious = reckless.reckless = true;
    mq_head judged = play_out(trial, skill), safe = play_out(trial, cautious),
            greedy = play_out(trial, reckless);
    assert_true(judged.score > safe.score && judged.score > greedy.score);
    assert_true(safe.tick > greedy.tick);
    trial_end(trial);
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
