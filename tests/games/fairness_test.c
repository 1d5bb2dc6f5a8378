#include "marquee/base/digest.h"
#include "marquee/platform/disk.h"
#include "marquee/run/fairness.h"
#include "marquee/run/releases.h"

#include "support/person.h"
#include "support/sim.h"

static unsigned judge(mq_run *run)
{
    mq_arena arena = {0};
    unsigned reasons =
        mq_run_judge(run, person_game(mq_run_bundle(run)->rules->id)->bot, &sim_files, &arena);
    mq_arena_free(&arena);
    mq_run_free(run);
    return reasons;
}

TEST(each_way_of_being_unfair_is_found_without_the_labels_help)
{
    static const char level[] = "[level]\ngame = flap\ngoal = 1";
    const struct {
        Outing outing;
        unsigned reasons;
    } cases[] = {
        {{.wait = 99, .ticks = 200}, 0},
        {{.wait = 99, .ticks = 200, .set = {"mode=endless"}}, 0},
        {{.ticks = 1}, 0},
        {{.wait = 99, .ticks = 200, .set = {"gravity=0.3"}}, MQ_AID_CHANGED_DATA},
        {{.wait = 99, .ticks = 200, .skip_levels = 1}, MQ_UNFAIR_LATER_LEVEL},
        {{.wait = 99, .ticks = 200, .unfinished = true}, MQ_UNFAIR_UNFINISHED},
        {{.wait = 99, .level = level}, MQ_UNFAIR_CUSTOM_LEVEL},
        {{.wait = 99, .level = level, .set = {"gravity=0.3"}},
         MQ_UNFAIR_CUSTOM_LEVEL | MQ_AID_CHANGED_DATA},
        {{.game = "wave", .wait = 99, .ticks = 1, .unfinished = true, .set = {"cheat=yes"}},
         MQ_UNFAIR_SETTING | MQ_UNFAIR_UNFINISHED},
        {{.ticks = 1500}, MQ_AID_BOT},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_int_equal(judge(person_play(cases[i].outing)), cases[i].reasons);
}

TEST(every_games_bot_is_known_by_its_inputs_at_any_skill)
{
    mq_arena arena = {0};
    mq_games games = mq_listed_games();
    MQ_EACH (const mq_game, game, games) {
        for (int skill = 0; skill <= (game->bot->play ? MQ_TOP_SKILL : 0); skill += 4) {
            const mq_bundle *bundle = mq_bundle_load(&arena, game->rules, &sim_files,
                                                     (mq_bundle_options){0}, &(mq_errors){&arena});
            mq_run *run = mq_run_new(bundle, (mq_run_label){.seed = 3}, &(mq_errors){&arena});
            mq_pilot pilot = mq_pilot_graded(&arena, game->bot, skill ? game->bot->play : NULL,
                                             mq_player_new(skill, true, 3));
            for (int tick = 0; tick < 600; tick++)
                mq_run_step(run,
                            mq_pilot_decide(pilot, mq_run_state(run), &bundle->content, &arena));
            if (!(judge(run) & MQ_AID_BOT))
                fail_msg("%s's bot passes for a person at skill %d", game->rules->id, skill);
        }
    }
    mq_arena_free(&arena);
}

/* As if the game's data had all been changed since. */
static bool read_releases_alone(void *self, mq_arena *arena, const char *name, mq_file *file,
                                mq_errors *errors)
{
    if (!mq_str_ends_with(mq_str_from(name), MQ_RELEASES_FILE))
        return false;
    if (self)
        *file = (mq_file){name, mq_buffer_str(self)};
    return self || sim_files.read(sim_files.self, arena, name, file, errors);
}

TEST(the_first_releases_data_is_known_whatever_todays_is)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_games games = mq_listed_games();
    int found = 0;
    MQ_EACH (const mq_game, game, games) {
        const char *folder =
            mq_format(&arena, "tests/samples/version1/replays/%s", game->rules->id);
        mq_entries entries = mq_path_list(mq_system_files(), &arena, folder);
        MQ_EACH (const mq_entry, entry, entries) {
            mq_file file = {entry->name,
                            sim_read(&arena, mq_format(&arena, "%s/%s", folder, entry->name))};
            mq_run *run = mq_run_decode(game->rules, file, NULL, &errors);
            require(run);
            if (!mq_bundle_is_released(mq_run_bundle(run), &(mq_files){NULL, read_releases_alone},
                                       &arena))
                fail_msg("%s's first data binds differently: does a new key lack its `since`?",
                         game->rules->id);
            mq_run_free(run);
            found++;
        }
    }
    assert_int_equal(found, 5);
    mq_arena_free(&arena);
}

TEST(a_sealed_release_covers_its_own_data_from_any_level_and_no_other)
{
    mq_arena arena = {0};
    mq_run *run = person_play((Outing){.ticks = 1});
    mq_run *changed = person_play((Outing){.ticks = 1, .set = {"gravity=0.3"}});
    mq_buffer sealed = {.arena = &arena};
    mq_files shipped = {&sealed, read_releases_alone};
    mq_bundle bundle = *mq_run_bundle(run);
    assert_false(mq_bundle_is_released(&bundle, &shipped, &arena));
    mq_release_write(&sealed, &bundle, "9.0");
    assert_true(mq_bundle_is_released(&bundle, &shipped, &arena));
    assert_true(mq_bundle_is_released(mq_bundle_from_level(&arena, &bundle, 1), &shipped, &arena));
    assert_false(mq_bundle_is_released(mq_run_bundle(changed), &shipped, &arena));

    mq_bundle shorter = bundle, older = bundle;
    shorter.texts.count--;
    shorter.content.level_count--;
    older.content.version--;
    assert_false(mq_bundle_is_released(&shorter, &shipped, &arena));
    assert_false(mq_bundle_is_released(&older, &shipped, &arena));
    mq_run_free(run);
    mq_run_free(changed);
    mq_arena_free(&arena);
}

TEST(a_run_may_leave_off_levels_only_past_the_one_after_its_last)
{
    mq_arena arena = {0};
    mq_run *whole = person_play((Outing){.game = "wave", .ticks = 1, .unfinished = true});
    for (int kept = 1; kept <= 2; kept++) {
        mq_bundle fewer = *mq_run_bundle(whole);
        fewer.texts.count -= fewer.content.level_count - kept;
        mq_run *run = mq_run_new(&fewer, (mq_run_label){0}, &(mq_errors){&arena});
        assert_int_equal(judge(run) & MQ_AID_CHANGED_DATA, kept == 1 ? MQ_AID_CHANGED_DATA : 0);
    }
    mq_run_free(whole);
    mq_arena_free(&arena);
}

TEST(a_file_with_more_data_than_a_fair_run_is_refused_unbound)
{
    enum { NAME_BYTES = MQ_MAX_FAIR_CONTENT + 1 };
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    Outing outing = {.ticks = 1, .unfinished = true};
    assert_true(mq_run_could_be_fair((mq_file){"r", person_replay(&arena, outing)}, &errors));
    outing.level = mq_format(&arena, "[level]\ngame = flap\nname = %0*d", NAME_BYTES, 0);
    assert_false(mq_run_could_be_fair((mq_file){"r", person_replay(&arena, outing)}, &errors));
    assert_contains(mq_errors_text(&arena, &errors), "512 KiB");
    mq_arena_free(&arena);
}

TEST(digests_are_those_of_the_standards_examples)
{
    assert_string_equal(mq_digest_of((mq_str){0}).text, "e3b0c44298fc1c149afbf4c8996fb924");
    assert_string_equal(mq_digest_of(MQ_STR("abc")).text, "ba7816bf8f01cfea414140de5dae2223");
    assert_string_equal(
        mq_digest_of(MQ_STR("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq")).text,
        "248d6a61d20638b8e5c026930c3e6039");
    enum { MILLION = 1000000 };
    mq_arena arena = {0};
    mq_str many = {memset(mq_arena_alloc(&arena, MILLION), 'a', MILLION), MILLION};
    assert_string_equal(mq_digest_of(many).text, "cdc76e5c9914fb9281a1c7e284d73e67");
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_way_of_being_unfair_is_found_without_the_labels_help),
              cmocka_unit_test(every_games_bot_is_known_by_its_inputs_at_any_skill),
              cmocka_unit_test(the_first_releases_data_is_known_whatever_todays_is),
              cmocka_unit_test(a_sealed_release_covers_its_own_data_from_any_level_and_no_other),
              cmocka_unit_test(a_run_may_leave_off_levels_only_past_the_one_after_its_last),
              cmocka_unit_test(a_file_with_more_data_than_a_fair_run_is_refused_unbound),
              cmocka_unit_test(digests_are_those_of_the_standards_examples));
}
