/* Two players' cabinets, and the real server between them. */
#include "club.h"
#include "member.h"

static void go(Booth *booth, mq_action action)
{
    mq_host_do(booth->cabinet, action);
    booth_wait(booth, 16);
}

/* A guest, who takes the name in joining. */
static Booth *join(Club *club, const char *name, uint64_t entropy)
{
    Booth *booth = member_open(&club->arena, NULL, entropy);
    go(booth, MQ_DO_OPTIONS);
    member_choose(booth, "Server");
    member_choose(booth, "address");
    booth_type(booth, mq_format(&club->arena, "127.0.0.1:%d", club->port));
    member_choose(booth, "name");
    booth_type(booth, name);
    member_choose(booth, "join");
    assert_screen(booth, "options");
    assert_string_equal(mq_host_player(booth->cabinet), name);
    return booth;
}

static void fly_to_the_end(Booth *booth, int flaps)
{
    for (int frame = 0; !mq_is_over(booth_head(booth)); frame++) {
        require(frame < 3000);
        if (frame % 31 == 0 && flaps-- > 0)
            mq_headless_press(booth->headless, MQ_SCAN_SPACE);
        booth_wait(booth, 1);
    }
    booth_wait(booth, 90);
}

static void open_gallery(Booth *booth)
{
    go(booth, MQ_DO_CUSTOM_LEVELS);
    member_choose(booth, "Gallery");
}

TEST(a_level_is_published_found_played_ranked_raced_and_reported)
{
    Club *club = club_start(*fixture, NULL);
    Booth *ann = join(club, "Ann", 1), *bo = join(club, "Zo\xC3\xAB", 2);
    require(mq_path_write(ann->files, "/my.pinfo",
                          MQ_STR("[level]\ngame = flap\nname = One gap\ngaps = 240\ngoal = 1"),
                          &(mq_errors){&club->arena}));
    mq_headless_send(ann->headless, (mq_device_event){MQ_ON_DROP, .text = "/my.pinfo"});
    booth_wait(ann, 16);
    fly_to_the_end(ann, 99);
    assert_int_equal(booth_head(ann)->phase, MQ_WON);
    assert_string_equal(club_sql(club, "SELECT count(*) FROM runs"), "0");
    go(ann, MQ_DO_FULL_MENU);
    member_choose(ann, "Publish");
    member_choose(ann, "Publish");
    assert_contains(mq_cabinet_message(ann->cabinet), "in the gallery");
    assert_false(booth_shows(ann, "Publish"));

    open_gallery(bo);
    member_choose(bo, "level");
    assert_screen(bo, "play");
    assert_string_equal(mq_bundle_level_name(mq_run_bundle(mq_cabinet_run(bo->cabinet)), 0),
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
    assert_int_equal(booth_head(bo)->seed, booth_head(ann)->seed);
    booth_wait(bo, 7);
    fly_to_the_end(bo, 99);
    assert_member(club, club_get(club, "/levels/1"), "clears", "2");

    go(ann, MQ_DO_OPTIONS);
    member_choose(ann, "Server");
    member_choose(ann, "Leave");
    member_choose(ann, "Leave");
    assert_true(booth_shows(ann, "address"));
    assert_member(club, club_get(club, "/levels"), "levels", "[]");
    booth_close(ann);
    booth_close(bo);
}

int main(void)
{
    RUN_TESTS(AT_CLUB(a_level_is_published_found_played_ranked_raced_and_reported));
}
