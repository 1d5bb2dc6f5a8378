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

static TestCabinet *open_with(Fake *fake)
{
    fake->files = fake->files ? fake->files : mq_memory_files(&fake->arena);
    mq_headless_options platform = {.files = fake->files,
                                    .seed = (uint64_t)fake->polls,
                                    .http = mq_http_scripted(&fake->arena, answer, fake)};
    return cabinet_open((CabinetSetup){"flap", {.profile = "Ann", .mute = true}, platform});
}

static void finish_run(TestCabinet *cabinet)
{
    mq_host_do(cabinet->host, MQ_DO_NEW_RUN);
    cabinet_wait(cabinet, 4);
    fly(cabinet, 1);
    lose(cabinet);
    cabinet_wait(cabinet, 4);
}

static void join(TestCabinet *cabinet)
{
    mq_host_do(cabinet->host, MQ_DO_WORLD_SCORES);
    cabinet_wait(cabinet, 16);
    cabinet_choose(cabinet, "Join a server");
    cabinet_wait(cabinet, 16);
    cabinet_choose(cabinet, "address");
    cabinet_type(cabinet, " Arcade.test/#flap");
    cabinet_choose(cabinet, "join");
    assert_screen(cabinet, "world");
    cabinet_wait(cabinet, 16);
    for (int frame = 0; strstr(mq_cabinet_message(cabinet->host), "You have joined"); frame++) {
        require(frame < 10 * MQ_TICKS_PER_SECOND);
        cabinet_wait(cabinet, 1);
    }
}

static int waiting(TestCabinet *cabinet)
{
    mq_entries folders = mq_path_list(cabinet->files, &cabinet->arena, CABINET_HOME "/outbox");
    return folders.count ? count_files(cabinet,
                                       mq_format(&cabinet->arena, CABINET_HOME "/outbox/%s",
                                                 folders.items[0].name),
                                       ".mqreplay")
                         : 0;
}

static void pass_time(TestCabinet *cabinet, double seconds)
{
    mq_headless_advance(cabinet->headless, seconds);
    cabinet_wait(cabinet, 6);
}

TEST(nothing_is_sent_before_joining_and_then_only_fair_runs_on_known_levels)
{
    Fake fake = {.status = 201, .body = TAKEN};
    TestCabinet *cabinet = open_with(&fake);
    finish_run(cabinet);
    mq_host_do(cabinet->host, MQ_DO_SCORES);
    cabinet_wait(cabinet, 16);
    cabinet_choose(cabinet, "Today");
    assert_true(cabinet_shows(cabinet, "Join a server"));
    assert_int_equal(fake.polls, 0);

    join(cabinet);
    assert_int_equal(fake.runs, 1);
    finish_run(cabinet);
    assert_int_equal(fake.runs, 2);
    assert_string_equal(fake.last.url, "https://arcade.test/api/v1/runs");
    assert_string_equal(fake.last.token, "abc123");
    assert_contains(mq_cabinet_message(cabinet->host), "number 3");
    mq_run_summary sent;
    require(mq_run_peek((mq_file){"sent", fake.last.body}, &sent, &(mq_errors){&fake.arena}));
    assert_string_equal(sent.label.profile, "");

    mq_host_do(cabinet->host, MQ_DO_RETRY_LEVEL);
    cabinet_wait(cabinet, 200);
    fly(cabinet, 1);
    lose(cabinet);
    drop_level(cabinet, "[level]\ngame = flap\ngaps = 240");
    fly(cabinet, 1);
    lose(cabinet);
    mq_host_do(cabinet->host, MQ_DO_LOG_OUT);
    finish_run(cabinet);
    assert_int_equal(fake.runs + waiting(cabinet), 2);
    cabinet_close(cabinet);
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
    TestCabinet *cabinet = open_with(&fake);
    join(cabinet);
    for (int i = 0; i < MQ_COUNT(troubles); i++) {
        fake.status = troubles[i].status;
        fake.body = troubles[i].body;
        finish_run(cabinet);
        int notices = 0;
        for (int round = 0; round < 8; round++) {
            notices += strstr(mq_cabinet_message(cabinet->host), "sent later") != NULL;
            pass_time(cabinet, 700);
        }
        assert_int_equal(notices, 1);
        assert_screen(cabinet, "play");
        assert_int_equal(waiting(cabinet), 1);
        if (i == 0) {
            cabinet_close(cabinet);
            cabinet = open_with(&fake);
        }
        fake.status = 201;
        fake.body = TAKEN;
        pass_time(cabinet, 700);
        pass_time(cabinet, 700);
        assert_int_equal(waiting(cabinet), 0);
        assert_int_equal(fake.runs, i + 1);
    }
    cabinet_close(cabinet);
    mq_arena_free(&fake.arena);
}

TEST(play_goes_on_tick_for_tick_under_a_call_and_a_refusal_gives_its_reason)
{
    Fake fake = {.status = MQ_HTTP_PENDING, .body = ""};
    TestCabinet *cabinet = open_with(&fake);
    join(cabinet);
    finish_run(cabinet);
    mq_host_do(cabinet->host, MQ_DO_NEW_RUN);
    cabinet_wait(cabinet, 4);
    fly(cabinet, 1);
    int polls = fake.polls, tick = cabinet_head(cabinet)->tick;
    fly(cabinet, 3);
    assert_int_equal(cabinet_head(cabinet)->tick - tick, 3 * 31);
    assert_int_equal(fake.polls, polls);

    fake.status = 422;
    fake.body = "{\"error\": \"it is\\nunfair\"}";
    lose(cabinet);
    cabinet_wait(cabinet, 8);
    assert_contains(mq_cabinet_message(cabinet->host), "it is unfair");
    assert_int_equal(waiting(cabinet), 0);
    cabinet_close(cabinet);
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
    TestCabinet *cabinet = open_with(&fake);
    join(cabinet);
    audit_everywhere(cabinet, "the world's board");
    cabinet_choose(cabinet, "Today");
    assert_contains(fake.last.url, "/boards/flap?mode=classic&field=&day=20240301&");
    cabinet_choose(cabinet, "More");
    assert_contains(fake.last.url, "after=8%269");
    cabinet_choose_nth(cabinet, "race", 1);
    assert_contains(fake.last.url, "/runs/6");
    assert_contains(mq_cabinet_message(cabinet->host), "cannot be fetched");

    for (size_t size = 0; size < sizeof board - 1; size += 7) {
        fake.body = mq_format(&fake.arena, "%.*s}", (int)size, board);
        cabinet_choose(cabinet, size % 2 ? "Today" : "World");
        assert_true(cabinet_shows(cabinet, "Try again") != cabinet_shows(cabinet, "watch"));
    }
    cabinet_close(cabinet);
    mq_arena_free(&fake.arena);
}

TEST(the_gallery_holds_in_every_window_and_opens_only_links)
{
    Fake fake = {.status = 200,
                 .body = "{\"levels\": [{\"id\": 4, \"title\": \"" LONG_NAME LONG_NAME
                         "\", \"author\": \"" LONG_NAME "\","
                         " \"plays\": 0, \"clears\": 0}], \"link\": \"/my.pinfo\"}"};
    TestCabinet *cabinet = open_with(&fake);
    put_file(fake.files, &fake.arena, "/my.pinfo", "[level]\ngame = flap");
    join(cabinet);
    mq_host_do(cabinet->host, MQ_DO_CUSTOM_LEVELS);
    cabinet_wait(cabinet, 16);
    cabinet_choose(cabinet, "Gallery");
    audit_everywhere(cabinet, "the gallery");
    cabinet_choose(cabinet, "search");
    cabinet_type(cabinet, "a&b");
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    cabinet_wait(cabinet, 4);
    assert_contains(fake.last.url, "&q=a%26b&");
    cabinet_choose(cabinet, "level");
    assert_screen(cabinet, "gallery");
    assert_contains(mq_cabinet_message(cabinet->host), "cannot be fetched");
    cabinet_close(cabinet);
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
