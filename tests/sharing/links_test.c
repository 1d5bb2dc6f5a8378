/* Links: what goes into one comes out, however it was carried, or the cause is named. */
#include "marquee/store/links.h"

#include "marquee/base/record.h"
#include "marquee/cabinet/game_files.h"
#include "store/deflate.h"
#include "store/link_text.h"
#include "support/sim.h"
#include "support/toy.h"

#define SITE "https://marquee.example.org"
#define LEVEL "[level]\ngame = flap\nname = Café #1\ngaps = 240, 300\n"

typedef struct Post {
    mq_arena arena;
    mq_errors errors;
} Post;

static int set_up(void **fixture)
{
    Post *post = *fixture = calloc(1, sizeof *post);
    require(post);
    post->errors.arena = &post->arena;
    return 0;
}

static int tear_down(void **fixture)
{
    mq_arena_free(&((Post *)*fixture)->arena);
    free(*fixture);
    return 0;
}

static const char *link_to_text(Post *post, const char *site, mq_str text)
{
    mq_file file = {"a.pinfo", text};
    return mq_link_to_levels(&post->arena, site, (mq_level_files){&file, 1}, NULL, &post->errors);
}

static mq_opened open_link(Post *post, const char *text)
{
    mq_opened opened;
    require(text);
    if (!mq_open_path(mq_memory_files(&post->arena), &post->arena, text, &opened, &post->errors))
        fail_msg("%s\n%s", text, mq_errors_text(&post->arena, &post->errors));
    return opened;
}

static const char *refusal_of(Post *post, const char *text)
{
    mq_errors errors = {.arena = &post->arena};
    assert_false(mq_link_read(&post->arena, mq_str_from(text), &(mq_opened){0}, &errors));
    return mq_errors_text(&post->arena, &errors);
}

static uint64_t content_of(Post *post, const mq_rules *rules, mq_level_files levels)
{
    mq_bundle_options options = {.custom = levels.items, .custom_count = levels.count};
    const mq_bundle *bundle =
        mq_bundle_load(&post->arena, rules, &sim_files, options, &post->errors);
    require(bundle);
    return mq_bundle_data_hash(bundle);
}

TEST(every_built_in_level_comes_back_the_same_and_nine_in_ten_take_under_1000_characters)
{
    Post *post = *fixture;
    int count = 0, short_count = 0;
    MQ_EACH (const mq_game, game, mq_listed_games()) {
        const mq_rules *rules = game->rules;
        mq_campaigns campaigns = mq_campaigns_of(&post->arena, rules);
        MQ_EACH (const mq_campaign, campaign, campaigns) {
            mq_file file;
            for (int number = rules->first_level;
                 sim_files.read(NULL, &post->arena,
                                mq_campaign_level_file(&post->arena, rules, campaign->name, number),
                                &file, &post->errors);
                 number++, count++) {
                const char *link = link_to_text(post, SITE, file.bytes);
                assert_true(content_of(post, rules, open_link(post, link).files) ==
                            content_of(post, rules, (mq_level_files){&file, 1}));
                short_count += strlen(link) < 1000;
            }
        }
    }
    print_message("%d of %d are under 1,000 characters\n", short_count, count);
    assert_true(count >= 60 && short_count * 10 >= count * 9);
}

static const char *wrapped(Post *post, const char *text, size_t width, const char *between)
{
    mq_buffer out = {.arena = &post->arena};
    for (size_t at = 0; at < strlen(text); at += width)
        mq_buffer_printf(&out, "%s%.*s", at ? between : "", (int)width, text + at);
    return out.data;
}

static const char *escaped(Post *post, const char *text, const char *special, char sign)
{
    mq_buffer out = {.arena = &post->arena};
    for (; *text; text++)
        if (strchr(special, *text))
            mq_buffer_printf(&out, "%c%02X", sign, (unsigned)*text);
        else
            mq_buffer_add_char(&out, *text);
    return out.data;
}

TEST(a_link_opens_as_chat_and_mail_leave_it)
{
    Post *post = *fixture;
    mq_arena *arena = &post->arena;
    for (int has_site = 0; has_site < 2; has_site++) {
        const char *link = link_to_text(post, has_site ? SITE : NULL, MQ_STR("# Mine\n" LEVEL));
        assert_true(mq_str_starts_with(mq_str_from(link), has_site ? SITE "/#open=" : "marquee:"));
        const char *encoded = escaped(post, link, ":/#=", '%');
        const char *const forms[] = {
            link,
            strstr(link, "open="),
            mq_format(arena, "%s.", link),
            mq_format(arena, "%s/", link),
            mq_format(arena, "Try \"<%s>\", it took me 3 goes", link),
            mq_format(arena, "[my level](%s)", link),
            mq_format(arena, "“%s”?utm_source=chat", link),
            mq_format(arena, "https://safe.example/?url=%s&data=05", encoded),
            escaped(post, encoded, "%", '%'),
            wrapped(post, escaped(post, link, "=", '='), 76, "=\r\n"),
        };
        for (int i = 0; i < MQ_COUNT(forms); i++)
            assert_string_equal(open_link(post, forms[i]).files.items[0].bytes.data, LEVEL);
        const char *const breaks[] = {"\n",    "\r\n> > ", " ",        "%0D%0A", "%20",
                                      "<wbr>", "<br />",   "\xC2\xAD", "\n&gt; "};
        for (size_t width = 1; width < 80; width++)
            for (int i = 0; i < MQ_COUNT(breaks); i++)
                assert_string_equal(open_link(post, wrapped(post, link, width, breaks[i]))
                                        .files.items[0]
                                        .bytes.data,
                                    LEVEL);
    }
}

TEST(a_link_that_is_cut_or_changed_anywhere_says_so)
{
    Post *post = *fixture;
    const char *link = link_to_text(post, SITE, MQ_STR(LEVEL));
    size_t payload = (size_t)(strchr(link, '=') + 1 - link);
    for (size_t size = strlen(SITE); link[size]; size++) {
        assert_contains(refusal_of(post, mq_format(&post->arena, "%.*s…", (int)size, link)),
                        "cut short");
        char *changed = mq_str_copy(&post->arena, mq_str_from(link));
        changed[size] = changed[size] == 'x' ? 'y' : 'x';
        if (size >= payload)
            assert_contains(refusal_of(post, changed),
                            size == payload ? "newer release" : "cut short");
    }
}

static const char *claiming(Post *post, uint64_t size, mq_str body)
{
    mq_buffer packed = {.arena = &post->arena}, link = {.arena = &post->arena};
    mq_put_varint(&packed, size);
    mq_deflate(&packed, body);
    mq_buffer_add_text(&link, "marquee:open=");
    mq_link_spell_packed(&link, mq_buffer_str(&packed));
    return link.data;
}

TEST(what_is_past_a_limit_is_refused_by_name_on_both_sides)
{
    Post *post = *fixture;
    mq_str blank = {mq_arena_alloc(&post->arena, 1 << 16), 1 << 16};
    assert_contains(refusal_of(post, claiming(post, (uint64_t)1 << 40, blank)), "limit of 4 MiB");
    assert_contains(refusal_of(post, claiming(post, 100, blank)), "size it states");

    mq_buffer many = {.arena = &post->arena}, noise = {.arena = &post->arena};
    for (int i = 0; i <= MQ_MAX_LEVELS; i++)
        mq_record_put(&many, "level", MQ_STR(""));
    assert_contains(refusal_of(post, claiming(post, many.size, mq_buffer_str(&many))),
                    "limit of 1000 levels");

    mq_random random = mq_random_for(1, 0, 0);
    mq_buffer_add_text(&noise, "[level]\nname = ");
    while (noise.size < 40000)
        mq_buffer_printf(&noise, "%c", mq_random_int(&random, 'a', 'z'));
    assert_null(link_to_text(post, SITE, mq_buffer_str(&noise)));
    assert_contains(mq_errors_text(&post->arena, &post->errors), "the limit is 32000");
}

TEST(a_replay_comes_back_without_its_profile_or_is_refused_for_its_length)
{
    Post *post = *fixture;
    mq_run *run = toy_start(&toy_rules, (mq_run_label){.seed = 9, .profile = "5a17c0de00000001"});
    toy_play(run, 300, 1);
    mq_opened opened = open_link(post, mq_link_to_replay(&post->arena, SITE, run, &post->errors));
    mq_run *copy = mq_run_decode(&toy_rules, opened.files.items[0], NULL, &post->errors);
    require(copy && opened.run_kind == MQ_REPLAY);
    mq_run_seek(copy, 300);
    assert_true(mq_run_hash(copy) == mq_run_hash(run));
    assert_true(!mq_run_label_of(copy)->profile[0] && mq_run_label_of(run)->profile[0]);
    toy_play(run, 30000, 2);
    assert_null(mq_link_to_replay(&post->arena, SITE, run, &post->errors));
    assert_contains(mq_errors_text(&post->arena, &post->errors), "8000): send it as a file");
    mq_run_free(copy);
    mq_run_free(run);
}

static void check_challenge(Post *post, const mq_game *game, mq_bundle_options options)
{
    const mq_bundle *bundle =
        mq_bundle_load(&post->arena, game->rules, &sim_files, options, &post->errors);
    require(bundle);
    mq_run *run = mq_run_new(bundle, (mq_run_label){.seed = 77, .player = "Zoë"}, &post->errors);
    mq_pilot pilot = mq_pilot_new(&post->arena, game->bot);
    for (int tick = 0; tick < 300; tick++)
        mq_run_step(run, mq_pilot_decide(pilot, mq_run_state(run), &mq_run_bundle(run)->content,
                                         &post->arena));
    const mq_challenge *challenge =
        open_link(post, mq_link_to_challenge(&post->arena, SITE, run, &post->errors)).challenge;
    require(challenge);
    assert_string_equal(challenge->game, game->rules->id);
    assert_string_equal(challenge->label.player, "Zoë");
    assert_int_equal(challenge->result.score,
                     mq_state_result(game->rules, mq_run_state(run), &bundle->content).score);
    const mq_bundle *theirs =
        mq_challenge_bundle(&post->arena, challenge, game->rules, &sim_files, &post->errors);
    require(theirs);
    assert_true(mq_bundle_course(theirs, challenge->label.seed) == mq_bundle_course(bundle, 77));
    mq_run *ghost = mq_challenge_ghost(challenge, theirs, &post->errors);
    require(ghost);
    mq_run_seek(ghost, 300);
    assert_true(mq_run_hash(ghost) == mq_run_hash(run) && !mq_run_divergence(ghost));
    mq_run_free(ghost);
    mq_run_free(run);
}

TEST(a_challenge_gives_the_same_course_and_a_ghost_in_every_game)
{
    Post *post = *fixture;
    MQ_EACH (const mq_game, game, mq_listed_games()) {
        check_challenge(post, game, (mq_bundle_options){.skip_levels = 1});
        mq_file level;
        require(sim_files.read(NULL, &post->arena, mq_level_file_name(&post->arena, game->rules, 1),
                               &level, &post->errors));
        check_challenge(post, game, (mq_bundle_options){.custom = &level, .custom_count = 1});
    }
    mq_override endless = {"mode", "endless", "test"};
    check_challenge(post, mq_games_find(mq_listed_games(), MQ_STR("flap")),
                    (mq_bundle_options){.overrides = &endless, .override_count = 1});
}

TEST(a_challenge_outlives_its_ghost_and_its_rules)
{
    Post *post = *fixture;
    mq_run *run = toy_start(&toy_rules, (mq_run_label){.seed = 3});
    toy_play(run, 120, 1);
    const mq_challenge *old =
        open_link(post, mq_link_to_challenge(&post->arena, NULL, run, &post->errors)).challenge;
    mq_files files = toy_files(&toy_rules_2);
    const mq_bundle *today =
        mq_challenge_bundle(&post->arena, old, &toy_rules_2, &files, &post->errors);
    require(today);
    assert_true(old->ghost.size > 0 && mq_bundle_course(today, 3) != old->course);
    assert_null(mq_challenge_ghost(old, today, &post->errors));

    toy_play(run, 30000, 2);
    const mq_challenge *lengthy =
        open_link(post, mq_link_to_challenge(&post->arena, NULL, run, &post->errors)).challenge;
    assert_true(!lengthy->ghost.size && lengthy->result.score > old->result.score);
    assert_int_equal(post->errors.total, 0);
    mq_run_free(run);
}

static mq_opened open_sample(Post *post, const char *name)
{
    return open_link(
        post, sim_read(&post->arena, mq_format(&post->arena, "tests/samples/links/%s", name)).data);
}

TEST(the_kept_samples_open)
{
    Post *post = *fixture;
    assert_string_equal(open_sample(post, "level.txt").files.items[0].bytes.data, LEVEL);
    mq_opened campaign = open_sample(post, "campaign.txt");
    assert_string_equal(campaign.title, "Two Gaps");
    require(campaign.files.count == 2);
    assert_contains(campaign.files.items[1].bytes.data, "name = Second");

    mq_run *run = mq_open_run_file(mq_listed_games(), NULL,
                                   open_sample(post, "replay.txt").files.items[0], &post->errors);
    require(run);
    mq_run_seek(run, mq_run_length(run));
    assert_true(mq_run_head(run)->phase == MQ_WON && !mq_run_divergence(run));

    const mq_challenge *challenge = open_sample(post, "challenge.txt").challenge;
    assert_true(challenge->label.seed == 7 && challenge->result.score == mq_run_head(run)->score);
    assert_true(challenge->course == mq_bundle_course(mq_run_bundle(run), 7));
    assert_non_null(mq_challenge_bundle(&post->arena, challenge, mq_run_bundle(run)->rules,
                                        &sim_files, &post->errors));
    mq_run *ghost = mq_challenge_ghost(challenge, mq_run_bundle(run), &post->errors);
    require(ghost);
    mq_run_seek(ghost, mq_run_length(ghost));
    assert_true(mq_run_hash(ghost) == mq_run_hash(run));
    mq_run_free(ghost);
    mq_run_free(run);
}

TEST(keeping_replaces_nothing_and_keeps_nothing_twice)
{
    Post *post = *fixture;
    const mq_file_ops *files = mq_memory_files(&post->arena);
    mq_file levels[] = {{"", MQ_STR("[level]\nname = ../CON\n")},
                        {"", MQ_STR("[level]\nname = con")}};
    const struct {
        const char *title;
        mq_level_files levels;
        const char *path;
    } cases[] = {{NULL, {levels, 1}, "/levels/con-level.pinfo"},
                 {NULL, {levels + 1, 1}, "/levels/con-level-2.pinfo"},
                 {"My %s set", {levels, 2}, "/levels/my-s-set"}};
    for (int i = 0; i < 2 * MQ_COUNT(cases); i++) {
        int k = i % MQ_COUNT(cases);
        assert_string_equal(mq_level_files_keep(files, &post->arena, "/levels", cases[k].title,
                                                cases[k].levels, &post->errors),
                            cases[k].path);
    }
    assert_int_equal(mq_path_list(files, &post->arena, "/levels/my-s-set").count, 2);
}

#define POSTED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    RUN_TESTS(
        POSTED(every_built_in_level_comes_back_the_same_and_nine_in_ten_take_under_1000_characters),
        POSTED(a_link_opens_as_chat_and_mail_leave_it),
        POSTED(a_link_that_is_cut_or_changed_anywhere_says_so),
        POSTED(what_is_past_a_limit_is_refused_by_name_on_both_sides),
        POSTED(a_replay_comes_back_without_its_profile_or_is_refused_for_its_length),
        POSTED(a_challenge_gives_the_same_course_and_a_ghost_in_every_game),
        POSTED(a_challenge_outlives_its_ghost_and_its_rules), POSTED(the_kept_samples_open),
        POSTED(keeping_replaces_nothing_and_keeps_nothing_twice));
}
