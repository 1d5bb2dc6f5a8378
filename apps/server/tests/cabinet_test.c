/* Two players' cabinets, and the real server between them. */
#include "club.h"
#include "member.h"

static void go(TestCabinet *cabinet, mq_action action)
{
    mq_host_do(cabinet->host, action);
    cabinet_wait(cabinet, 16);
}

/* A guest, who takes the name in joining. */
static TestCabinet *join(Club *club, const char *name, uint64_t entropy)
{
    TestCabinet *cabinet = member_open(&club->arena, NULL, entropy);
    go(cabinet, MQ_DO_OPTIONS);
    member_choose(cabinet, "Server");
    member_choose(cabinet, "address");
    cabinet_type(cabinet, mq_format(&club->arena, "127.0.0.1:%d", club->port));
    member_choose(cabinet, "name");
    cabinet_type(cabinet, name);
    member_choose(cabinet, "join");
    assert_screen(cabinet, "options");
    assert_string_equal(mq_host_player(cabinet->host), name);
    assert_contains(mq_cabinet_message(cabinet->host), "You have joined");
    return cabinet;
}

static void fly_to_the_end(TestCabinet *cabinet, int flaps)
{
    for (int frame = 0; !mq_is_over(cabinet_head(cabinet)); frame++) {
        require(frame < 3000);
        if (frame % 31 == 0 && flaps-- > 0)
            mq_headless_press(cabinet->headless, MQ_SCAN_SPACE);
        cabinet_wait(cabinet, 1);
    }
    cabinet_wait(cabinet, 90);
}

static void open_gallery(TestCabinet *cabinet)
{
    go(cabinet, MQ_DO_CUSTOM_LEVELS);
    member_choose(cabinet, "Gallery");
}

TEST(a_level_is_published_found_played_ranked_raced_and_reported)
{
    Club *club = club_start(*fixture, NULL);
    TestCabinet *ann = join(club, "Ann", 1), *bo = join(club, "Zo\xC3\xAB", 2);
    require(mq_path_write(ann->files, "/my.pinfo",
                          MQ_STR("[level]\ngame = flap\nname = One gap\ngaps = 240\ngoal = 1"),
                          &(mq_errors){&club->arena}));
    mq_headless_send(ann->headless, (mq_device_event){MQ_ON_DROP, .text = "/my.pinfo"});
    cabinet_wait(ann, 16);
    fly_to_the_end(ann, 99);
    assert_int_equal(cabinet_head(ann)->phase, MQ_WON);
    assert_string_equal(club_sql(club, "SELECT count(*) FROM runs"), "0");
    go(ann, MQ_DO_FULL_MENU);
    member_choose(ann, "Publish");
    member_choose(ann, "Publish");
    assert_contains(mq_cabinet_message(ann->host), "in the gallery");
    assert_false(cabinet_shows(ann, "Publish"));

    open_gallery(bo);
    member_choose(bo, "level");
    assert_screen(bo, "play");
    assert_string_equal(mq_bundle_level_name(mq_run_bundle(mq_cabinet_run(bo->host)), 0),
                        "One gap");
    fly_to_the_end(bo, 1);
    Reply level = club_get(club, "/levels/1");
    assert_member(club, level, "clear_rate", "0.5");
    assert_member(club, level, "board.entries.1.name", "Zo\xC3\xAB");

    open_gallery(bo);
    member_choose(bo, "ranks");
    member_choose(bo, "report");
    member_choose(bo, "Report");
    assert_contains(club_command(club, 0, WORDS("reports")), "\"name\":\"Ann\"");
    member_choose(bo, "race");
    assert_screen(bo, "play");
    assert_int_equal(cabinet_head(bo)->seed, cabinet_head(ann)->seed);
    cabinet_wait(bo, 7);
    fly_to_the_end(bo, 99);
    assert_member(club, club_get(club, "/levels/1"), "clears", "2");

    go(ann, MQ_DO_OPTIONS);
    member_choose(ann, "Server");
    member_choose(ann, "Leave");
    member_choose(ann, "Leave");
    assert_true(cabinet_shows(ann, "address"));
    assert_member(club, club_get(club, "/levels"), "levels", "[]");
    cabinet_close(ann);
    cabinet_close(bo);
}

int main(void)
{
    RUN_TESTS(AT_CLUB(a_level_is_published_found_played_ranked_raced_and_reported));
}
