/* The cabinet and a scripted server: opting in, the outbox, and a server that misbehaves. */
#include "flying.h"

#include "marquee/run/run_file.h"

#include "store/accounts.h"
#include "support/audit.h"

#define JOINED "{\"id\": 1, \"token\": \"abc123\"}"
#define TAKEN "{\"id\": 7, \"score\": 0, \"rank\": 3}"
#define LONG_NAME "WWWWWWWWWWWWWWWWWWWWWWWW"

typedef struct Fake {
    mq_arena arena;
    const mq_file_ops *files;
    int status;       /* of the answer to anything but joining */
    const char *body; /* likewise */
    int polls, runs;
    mq_http_request last;
} Fake;

static int answer(void *self, mq_http_request request, mq_arena *arena, mq_str *body)
{
    (void)arena;
    Fake *fake = self;
    bool joins = mq_str_ends_with(mq_str_from(request.url), "/players");
    fake->polls++;
    fake->last = request;
    fake->runs += fake->status == 201 && strcmp(fake->body, TAKEN) == 0 &&
                  mq_run_kind_of(request.body) == MQ_REPLAY;
    *body = mq_str_from(joins ? JOINED : fake->body);
    return joins ? 201 : fake->status;
}

static Booth *open_with(Fake *fake)
{
    fake->files = fake->files ? fake->files : mq_memory_files(&fake->arena);
    mq_headless_options platform = {.files = fake->files,
                                    .seed = (uint64_t)fake->polls,
                                    .http = mq_http_scripted(&fake->arena, answer, fake)};
    return booth_open((BoothSetup){"flap", {.profile = "Ann", .mute = true}, platform});
}

static void finish_run(Booth *booth)
{
    mq_host_do(booth->cabinet, MQ_DO_NEW_RUN);
    booth_wait(booth, 4);
    fly(booth, 1);
    lose(booth);
    booth_wait(booth, 4);
}

static void join(Booth *booth)
{
    mq_host_do(booth->cabinet, MQ_DO_WORLD_SCORES);
    booth_wait(booth, 16);
    booth_choose(booth, "Join a server");
    booth_wait(booth, 16);
    booth_choose(booth, "address");
    booth_type(booth, " Arcade.test/#flap");
    booth_choose(booth, "join");
    assert_screen(booth, "world");
    booth_wait(booth, 16);
}

static int waiting(Booth *booth)
{
    mq_entries folders = mq_path_list(booth->files, &booth->arena, BOOTH_HOME "/outbox");
    return folders.count ? count_files(booth,
                                       mq_format(&booth->arena, BOOTH_HOME "/outbox/%s",
                                                 folders.items[0].name),
                                       ".mqreplay")
                         : 0;
}

static void pass_time(Booth *booth, double seconds)
{
    mq_headless_advance(booth->headless, seconds);
    booth_wait(booth, 6);
}

TEST(nothing_is_sent_before_joining_and_then_only_fair_runs_on_known_levels)
{
    Fake fake = {.status = 201, .body = TAKEN};
    Booth *booth = open_with(&fake);
    finish_run(booth);
    mq_host_do(booth->cabinet, MQ_DO_SCORES);
    booth_wait(booth, 16);
    booth_choose(booth, "Today");
    assert_true(booth_shows(booth, "Join a server"));
    assert_int_equal(fake.polls, 0);

    join(booth);
    assert_int_equal(fake.runs, 1);
    finish_run(booth);
    assert_int_equal(fake.runs, 2);
    assert_string_equal(fake.last.url, "https://arcade.test/api/v1/runs");
    assert_string_equal(fake.last.token, "abc123");
    assert_contains(mq_cabinet_message(booth->cabinet), "number 3");
    mq_run_summary sent;
    require(mq_run_peek((mq_file){"sent", fake.last.body}, &sent, &(mq_errors){&fake.arena}));
    assert_string_equal(sent.label.profile, "");

    mq_host_do(booth->cabinet, MQ_DO_RETRY_LEVEL);
    booth_wait(booth, 200);
    fly(booth, 1);
    lose(booth);
    drop_level(booth, "[level]\ngame = flap\ngaps = 240");
    fly(booth, 1);
    lose(booth);
    mq_host_do(booth->cabinet, MQ_DO_LOG_OUT);
    finish_run(booth);
    assert_int_equal(fake.runs + waiting(booth), 2);
    booth_close(booth);
    mq_arena_free(&fake.arena);
}

TEST(a_dead_slow_or_nonsensical_server_costs_one_notice_and_no_run)
{
    const struct {
        int status;
        const char *body;
    } troubles[] = {
        {MQ_HTTP_FAILED, ""},
        {MQ_HTTP_PENDING, ""},
        {200, "<html>Log in to the hotel's network"},
        {201, "{\"id\": 7, \"ra"},
        {201, "{\"id\": [], \"rank\": 1e999}"},
        {422, "<html>Blocked"},
        {503, "{\"error\": \"the queue is full\"}"},
        {401, "{\"error\": \"no such token\"}"},
    };
    Fake fake = {.status = 201, .body = TAKEN};
    Booth *booth = open_with(&fake);
    join(booth);
    for (int i = 0; i < MQ_COUNT(troubles); i++) {
        fake.status = troubles[i].status;
        fake.body = troubles[i].body;
        finish_run(booth);
        int notices = 0;
        for (int round = 0; round < 8; round++) {
            notices += strstr(mq_cabinet_message(booth->cabinet), "sent later") != NULL;
            pass_time(booth, 700);
        }
        assert_int_equal(notices, 1);
        assert_screen(booth, "play");
        assert_int_equal(waiting(booth), 1);
        if (i == 0) {
            booth_close(booth);
            booth = open_with(&fake);
        }
        fake.status = 201;
        fake.body = TAKEN;
        pass_time(booth, 700);
        pass_time(booth, 700);
        assert_int_equal(waiting(booth), 0);
        assert_int_equal(fake.runs, i + 1);
    }
    booth_close(booth);
    mq_arena_free(&fake.arena);
}

TEST(play_goes_on_tick_for_tick_under_a_call_and_a_refusal_gives_its_reason)
{
    Fake fake = {.status = MQ_HTTP_PENDING, .body = ""};
    Booth *booth = open_with(&fake);
    join(booth);
    finish_run(booth);
    mq_host_do(booth->cabinet, MQ_DO_NEW_RUN);
    booth_wait(booth, 4);
    fly(booth, 1);
    int polls = fake.polls, tick = booth_head(booth)->tick;
    fly(booth, 3);
    assert_int_equal(booth_head(booth)->tick - tick, 3 * 31);
    assert_int_equal(fake.polls, polls);

    fake.status = 422;
    fake.body = "{\"error\": \"it is\\nunfair\"}";
    lose(booth);
    booth_wait(booth, 8);
    assert_contains(mq_cabinet_message(booth->cabinet), "it is unfair");
    assert_int_equal(waiting(booth), 0);
    booth_close(booth);
    mq_arena_free(&fake.arena);
}

static const char board[] =
    "{\"entries\": [{\"rank\": 1, \"name\": \"" LONG_NAME "\", \"score\": 2000000000, \"run\": 5},"
    " {\"rank\": 2, \"name\": \"Zo\\u00eb\", \"score\": 1, \"run\": 6}], \"next\": \"8&9\","
    " \"me\": {\"rank\": 1000000, \"name\": \"Ann\", \"score\": 0, \"run\": 7},"
    " \"link\": \"/my.pinfo\"}";

TEST(a_board_pages_and_nonsense_in_it_or_behind_it_is_only_a_notice)
{
    Fake fake = {.status = 200, .body = board};
    Booth *booth = open_with(&fake);
    join(booth);
    audit_everywhere(booth, "the world's board");
    booth_choose(booth, "Today");
    assert_contains(fake.last.url, "/boards/flap?mode=classic&field=&day=20240301&");
    booth_choose(booth, "More");
    assert_contains(fake.last.url, "after=8%269");
    booth_choose_nth(booth, "race", 1);
    assert_contains(fake.last.url, "/runs/6");
    assert_contains(mq_cabinet_message(booth->cabinet), "cannot be fetched");

    for (size_t size = 0; size < sizeof board - 1; size += 7) {
        fake.body = mq_format(&fake.arena, "%.*s}", (int)size, board);
        booth_choose(booth, size % 2 ? "Today" : "World");
        assert_true(booth_shows(booth, "Try again") != booth_shows(booth, "watch"));
    }
    booth_close(booth);
    mq_arena_free(&fake.arena);
}

TEST(the_gallery_holds_in_every_window_and_opens_only_links)
{
    Fake fake = {.status = 200,
                 .body = "{\"levels\": [{\"id\": 4, \"title\": \"" LONG_NAME LONG_NAME
                         "\", \"author\": \"" LONG_NAME "\","
                         " \"plays\": 0, \"clears\": 0}], \"link\": \"/my.pinfo\"}"};
    Booth *booth = open_with(&fake);
    put_file(fake.files, &fake.arena, "/my.pinfo", "[level]\ngame = flap");
    join(booth);
    mq_host_do(booth->cabinet, MQ_DO_CUSTOM_LEVELS);
    booth_wait(booth, 16);
    booth_choose(booth, "Gallery");
    audit_everywhere(booth, "the gallery");
    booth_choose(booth, "search");
    booth_type(booth, "a&b");
    booth_press(booth, MQ_SCAN_ENTER);
    booth_wait(booth, 4);
    assert_contains(fake.last.url, "&q=a%26b&");
    booth_choose(booth, "level");
    assert_screen(booth, "gallery");
    assert_contains(mq_cabinet_message(booth->cabinet), "cannot be fetched");
    booth_close(booth);
    mq_arena_free(&fake.arena);
}

TEST(an_address_is_taken_as_people_type_it)
{
    static const char *const cases[][2] = {
        {"arcade.test", "https://arcade.test"},
        {"Http://Arcade.test/Club/index.html?a#b", "http://arcade.test/Club"},
        {" localhost:8070/ ", "http://localhost:8070"},
        {"https://arcade.test/api/v1/", "https://arcade.test"},
        {"file:///etc"},
        {"two words"},
        {""},
    };
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_true(mq_str_equal(mq_str_from(mq_server_address(&arena, cases[i][0])),
                                 mq_str_from(cases[i][1])));
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(nothing_is_sent_before_joining_and_then_only_fair_runs_on_known_levels),
        cmocka_unit_test(a_dead_slow_or_nonsensical_server_costs_one_notice_and_no_run),
        cmocka_unit_test(play_goes_on_tick_for_tick_under_a_call_and_a_refusal_gives_its_reason),
        cmocka_unit_test(a_board_pages_and_nonsense_in_it_or_behind_it_is_only_a_notice),
        cmocka_unit_test(the_gallery_holds_in_every_window_and_opens_only_links),
        cmocka_unit_test(an_address_is_taken_as_people_type_it));
}
