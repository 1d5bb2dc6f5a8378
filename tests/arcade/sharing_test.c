/* Challenges, links to replays and levels, the editor, the dailies, and moving between devices. */
#include "flying.h"
#include "toy_game.h"

#include "marquee/store/links.h"

#include "support/audit.h"

#define SITE "https://arcade.example/"

static TestCabinet *open_device(mq_arena *arena, uint64_t entropy, bool phone)
{
    return open_toy_launcher(arena, toy_games,
                             (mq_headless_options){.files = mq_memory_files(arena),
                                                   .seed = entropy,
                                                   .site = phone ? SITE : NULL,
                                                   .device.touch_first = phone});
}

static const char *clipboard(TestCabinet *cabinet)
{
    const mq_platform *platform = mq_headless_platform(cabinet->headless);
    return platform->clipboard(platform->self, &cabinet->arena);
}

static void drop(TestCabinet *cabinet, const char *path)
{
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_DROP, .text = path});
    cabinet_wait(cabinet, 4);
}

TEST(a_challenge_goes_from_a_desk_to_a_phone_and_back)
{
    mq_arena arena = {0};
    TestCabinet *desk = open_device(&arena, 1, false), *phone = open_device(&arena, 2, true);
    log_in(desk, "Ada");
    send_address(desk, "toy");
    win_with(desk, 5);
    host_do(desk, MQ_DO_CHALLENGE);
    assert_screen(desk, "share");
    const char *link = clipboard(desk);
    assert_true(mq_str_starts_with(mq_str_from(link), "marquee:"));
    audit_everywhere(desk, "share");
    cabinet_choose(desk, "Copy text");
    assert_string_equal(clipboard(desk), "I scored 5 in Toy. Can you beat it?");

    log_in(phone, "Bea");
    send_address(phone, link);
    assert_contains(mq_cabinet_message(phone->host), "Ada scored 5 here");
    assert_int_equal(cabinet_head(phone)->seed, cabinet_head(desk)->seed);
    win_with(phone, 3);
    assert_string_equal(mq_host_news(phone->host, 0), "To beat: Ada's 5");
    host_do(phone, MQ_DO_RETRY);
    win_with(phone, 7);
    assert_string_equal(mq_host_news(phone->host, 0), "You beat Ada's 5!");
    host_do(phone, MQ_DO_CHALLENGE);
    link = mq_headless_inspect(phone->headless)->shared_link;
    require(link && mq_str_starts_with(mq_str_from(link), SITE "#open="));

    drop(desk, link);
    assert_screen(desk, "play");
    assert_contains(mq_cabinet_message(desk->host), "Bea scored 7 here");
    cabinet_close(desk);
    cabinet_close(phone);
    mq_arena_free(&arena);
}

TEST(edit_a_copy_hands_the_editor_the_level_that_is_played_or_chosen)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){"flap", {.has_level = true, .level = 1}});
    const mq_headless_window *window = mq_headless_inspect(cabinet->headless);
    host_do(cabinet, MQ_DO_EDIT_COPY);
    assert_string_equal(window->edited, "flap/level1.pinfo");

    drop_level(cabinet, "[level]\ngame = flap\nname = Mine\ngaps = 240");
    host_do(cabinet, MQ_DO_EDIT_COPY);
    mq_opened opened;
    require(mq_link_read(&cabinet->arena, mq_str_from(window->edited), &opened,
                         &(mq_errors){&cabinet->arena}));
    assert_contains(opened.files.items[0].bytes.data, "Mine");

    mq_headless_advance(cabinet->headless, 10);
    send_address(cabinet, "flap&page=copies");
    audit_everywhere(cabinet, "copies");
    cabinet_choose_nth(cabinet, "level", 0);
    assert_string_equal(window->edited, "flap/level0.pinfo");
    cabinet_close(cabinet);
}

TEST(today_shows_the_dailies_and_the_streak_and_copies_them_as_a_line)
{
    enum { DAY = 86400, LEAP_DAY = 1709208000 }; /* noon on 2024-02-29 */
    mq_arena arena = {0};
    const mq_file_ops *files = mq_memory_files(&arena);
    static const int days[] = {-3, -1, 0, 1};
    for (int i = 0; i < MQ_COUNT(days); i++) {
        TestCabinet *cabinet = open_toy_launcher(
            &arena, toy_games,
            (mq_headless_options){
                .files = files, .seed = (uint64_t)i, .unix_seconds = LEAP_DAY + days[i] * DAY});
        log_in(cabinet, "Ada");
        send_address(cabinet, "page=today");
        cabinet_choose(cabinet, "daily");
        win_with(cabinet, 2 + i);
        send_address(cabinet, "page=today");
        cabinet_choose(cabinet, "Share results");
        if (i == MQ_COUNT(days) - 1) {
            assert_string_equal(clipboard(cabinet),
                                "Marquee daily 2024-03-01 · Toy 5 · 3 days in a row");
            mq_headless_advance(cabinet->headless, 10);
            audit_everywhere(cabinet, "today");
        }
        cabinet_close(cabinet);
    }
    mq_arena_free(&arena);
}

TEST(an_export_is_imported_by_dropping_it_and_a_newcomer_becomes_its_player)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    TestCabinet *old = open_device(&arena, 1, false), *new = open_device(&arena, 2, false);
    log_in(old, "Ada");
    send_address(old, "toy");
    win_with(old, 5);
    send_address(old, "page=transfer");
    audit_everywhere(old, "transfer");
    cabinet_choose(old, "Export everything");
    cabinet_choose(old, "Copy its path");
    assert_string_equal(clipboard(old), CABINET_HOME "/exports/marquee-2024-03-01.mqexport");
    mq_str bytes;
    require(mq_path_read(old->files, &arena, clipboard(old), 1 << 20, &bytes, &errors) &&
            mq_path_write(new->files, "/in.MQEXPORT", bytes, &errors));

    drop(new, "/in.MQEXPORT");
    assert_contains(mq_cabinet_message(new->host), "New here: 1 player, 1 score, 1 replay.");
    assert_string_equal(mq_host_player(new->host), "Ada");
    drop(new, "/in.MQEXPORT");
    assert_string_equal(mq_cabinet_message(new->host), "Everything in it was here already.");
    send_address(new, "toy");
    assert_int_equal(mq_host_coins(new->host), 5);
    cabinet_close(old);
    cabinet_close(new);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_challenge_goes_from_a_desk_to_a_phone_and_back),
        cmocka_unit_test(edit_a_copy_hands_the_editor_the_level_that_is_played_or_chosen),
        cmocka_unit_test(today_shows_the_dailies_and_the_streak_and_copies_them_as_a_line),
        cmocka_unit_test(an_export_is_imported_by_dropping_it_and_a_newcomer_becomes_its_player));
}
