/* What gets on to a board, and what does not. */
#include "club.h"

#include "marquee/run/fairness.h"

#include "routes/days.h"
#include "support/sim.h"

static const char level[] = "[level]\ngame = flap\nname = Two <b>gaps</b>\ngoal = 2";

static Outing scoring(int ticks, uint64_t seed)
{
    return (Outing){.label.seed = seed, .wait = 99, .ticks = ticks};
}

static Reply publish(Club *club, int status, const char *token, const char *text, Outing outing)
{
    mq_str body = club_level_body(club, text, person_replay(&club->arena, outing));
    return club_ask(club, status, (Ask){.path = "/levels", .token = token, .body = body});
}

TEST(a_run_is_scored_by_playing_it_and_each_player_keeps_their_best)
{
    Club *club = club_start(*fixture, NULL);
    const char *ann = club_join(club, "Ann"), *bo = club_join(club, "Bo");
    Outing best = scoring(900, 1);
    best.label = (mq_run_label){.seed = 1, .date = 5, .player = "Not Ann", .profile = "0123"};
    mq_run *run = person_play(best);
    const char *score = mq_format(&club->arena, "%d", mq_run_head(run)->score);
    assert_string_not_equal(score, "0");

    assert_member(club, club_send(club, 201, bo, brief_outing(2)), "rank", "1");
    Reply sent = club_send(club, 201, ann, best);
    assert_member(club, sent, "score", score);
    assert_member(club, sent, "rank", "1");
    assert_member(club, club_send(club, 200, ann, best), "id", reply_text(club, sent, "id"));
    assert_member(club, club_send(club, 201, ann, brief_outing(3)), "rank", "1");

    Reply board = club_ask(club, 200, (Ask){.path = "/boards/flap?limit=1", .token = bo});
    assert_member(
        club, board, "entries",
        mq_format(&club->arena, "[{\"rank\":1,\"name\":\"Ann\",\"score\":%s,\"run\":2}]", score));
    assert_member(club, board, "me.rank", "2");
    board = club_get(club, "/boards/flap?mode=classic&after=%s", reply_text(club, board, "next"));
    assert_member(
        club, board, "",
        "{\"entries\":[{\"rank\":2,\"name\":\"Bo\",\"score\":0,\"run\":1}],\"next\":null}");
    assert_member(club, club_get(club, "/boards/flap?mode=endless&day=&level="), "entries", "[]");

    mq_file file = {"fetched", club_get(club, "/runs/2").body};
    mq_run *fetched =
        mq_run_decode(person_game(NULL)->rules, file, NULL, &(mq_errors){&club->arena});
    require(fetched);
    mq_run_seek(fetched, mq_run_length(fetched));
    assert_int_equal(mq_run_hash(fetched), mq_run_hash(run));
    assert_string_equal(mq_run_label_of(fetched)->player, "Ann");
    assert_string_equal(mq_run_label_of(fetched)->profile, "");
    assert_true(mq_run_label_of(fetched)->date > 5);
    mq_run_free(fetched);
    mq_run_free(run);
}

TEST(each_unfair_run_stays_off_the_board_with_its_reason)
{
    Club *club = club_start(*fixture, NULL);
    mq_arena *arena = &club->arena;
    const char *token = club_join(club, "Ann");
    mq_str fair = person_replay(arena, scoring(400, 1));
    mq_run *run = person_play(scoring(400, 1));
    const struct {
        mq_str replay;
        const char *reason;
    } cases[] = {
        {person_replay(arena, (Outing){.wait = 99, .ticks = 400, .set = {"gravity=0.3"}}),
         "figures"},
        {person_forge(arena, fair, "score", 999999), "claims a score of 999999"},
        {person_forge(arena, fair, "seed", 2), "replay: "},
        {person_forge(arena, fair, "length", 3 * 60 * 60 * 60), "2 hours"},
        {person_forge(arena, fair, "rules_version", 99), "newer release"},
        {person_forge(arena, fair, "aids", MQ_AID_REWOUND), "rewound"},
        {person_forge(arena, fair, "aids", MQ_AID_SLOWED), "slowed"},
        {person_replay(arena,
                       (Outing){"wave", {"cheat=yes"}, .wait = 99, .ticks = 1, .unfinished = true}),
         "cheat"},
        {person_replay(arena, (Outing){.wait = 99, .ticks = 400, .unfinished = true}),
         "unfinished"},
        {person_replay(arena, (Outing){.wait = 99, .ticks = 400, .skip_levels = 1}), "later level"},
        {person_replay(arena, (Outing){.ticks = 1500}), "the bot played it"},
        {person_replay(arena, (Outing){.wait = 99, .level = level}), "not in the gallery"},
        {person_replay(arena, (Outing){.wait = 99,
                                       .ticks = 1,
                                       .level = mq_format(
                                           arena, "[level]\ngame = flap\nname = %0600000d", 0)}),
         "512 KiB"},
        {mq_run_encode(arena, run, MQ_SAVE, NULL), "saved game"},
        {mq_str_slice(fair, 0, fair.size - 1), "cut short"},
        {MQ_STR("{}"), "not a Marquee"},
        {MQ_STR(""), "empty"},
    };
    mq_run_free(run);
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_contains(
            club_ask(club, 422, (Ask){.path = "/runs", .token = token, .body = cases[i].replay})
                .body.data,
            cases[i].reason);
    assert_string_equal(club_sql(club, "SELECT count(*) FROM runs"), "0");
}

TEST(another_players_inputs_are_known_under_any_label_or_pointer)
{
    Club *club = club_start(*fixture, NULL);
    const char *ann = club_join(club, "Ann"), *thief = club_join(club, "Thief");
    club_send(club, 201, ann, scoring(400, 1));
    mq_run *own = person_play(scoring(400, 1));
    mq_run *copy = mq_run_new(mq_run_bundle(own), (mq_run_label){7, 1, .player = "Thief"},
                              &(mq_errors){&club->arena});
    for (int tick = 1; tick <= mq_run_length(own); tick++)
        mq_run_step(copy, (mq_controls){mq_run_controls(own, tick).buttons, tick, 5});
    const mq_str replays[] = {club_get(club, "/runs/1").body,
                              mq_run_encode(&club->arena, copy, MQ_REPLAY, NULL)};
    for (int i = 0; i < MQ_COUNT(replays); i++)
        assert_contains(
            club_ask(club, 409, (Ask){.path = "/runs", .token = thief, .body = replays[i]})
                .body.data,
            "another player");
    mq_run_free(own);
    mq_run_free(copy);
}

/* The release's own samples were played by its bot, so only their content is used. */
TEST(a_fair_run_on_the_first_releases_data_is_accepted)
{
    Club *club = club_start(*fixture, NULL);
    mq_errors errors = {.arena = &club->arena};
    mq_file file = {
        "old",
        sim_read(&club->arena,
                 "tests/samples/version1/replays/wave/1798261697-b2e436d2f5f6821b.mqreplay")};
    mq_run *old = mq_run_decode(person_game("wave")->rules, file, NULL, &errors);
    require(old);
    mq_run *run = mq_run_new(mq_run_bundle(old), (mq_run_label){.seed = 4}, &errors);
    mq_pilot pilot = mq_pilot_new(&club->arena, person_game("wave")->bot);
    const mq_head *head = mq_run_head(run);
    while (!mq_is_over(head)) {
        require(head->tick < 60 * 60 * MQ_TICKS_PER_SECOND);
        mq_run_step(run,
                    head->tick < 99
                        ? MQ_NO_CONTROLS
                        : mq_pilot_decide(pilot, head, &mq_run_bundle(run)->content, &club->arena));
    }
    const char *token = club_join(club, "Ann");
    club_ask(club, 201,
             (Ask){.path = "/runs",
                   .token = token,
                   .body = mq_run_encode(&club->arena, run, MQ_REPLAY, NULL)});
    const char *difficulty = mq_bundle_setting(&club->arena, mq_run_bundle(run), "difficulty");
    assert_member(club, club_get(club, "/boards/wave"), "entries.0.name", "Ann");
    assert_member(club, club_get(club, "/boards/wave?difficulty=%s", difficulty), "entries.0.name",
                  "Ann");
    assert_member(club,
                  club_get(club, "/boards/wave?difficulty=%s",
                           strcmp(difficulty, "easy") != 0 ? "EASY" : "HARD"),
                  "entries", "[]");
    mq_run_free(old);
    mq_run_free(run);
}

TEST(a_days_board_goes_by_the_seed_and_the_servers_clock)
{
    Club *club = club_start(*fixture, NULL);
    const char *ann = club_join(club, "Ann"), *bo = club_join(club, "Bo");
    int today = day_from_now(0), past = day_from_now(-9);
    club_send(club, 201, ann, scoring(900, 1));
    club_send(club, 201, ann, brief_outing((uint64_t)today));
    Outing late = brief_outing((uint64_t)past);
    late.label.date = time(NULL) - 9 * SECONDS_A_DAY;
    club_send(club, 201, bo, late);
    assert_member(club, club_get(club, "/boards/flap?day=%d", today), "entries",
                  "[{\"rank\":1,\"name\":\"Ann\",\"score\":0,\"run\":2}]");
    assert_member(club,
                  club_get(club, "/boards/flap?day=%d-%02d-%02d", today / 10000, today / 100 % 100,
                           today % 100),
                  "entries.0.run", "2");
    assert_member(club, club_get(club, "/boards/flap?day=%d", past), "entries", "[]");
    assert_member(club, club_get(club, "/boards/flap"), "entries.1.name", "Bo");
}

TEST(a_level_is_published_only_with_an_unassisted_win_of_that_very_level)
{
    Club *club = club_start(*fixture, NULL);
    const char *ann = club_join(club, "Ann"), *bo = club_join(club, "Bo");
    const struct {
        Outing outing;
        const char *reason;
    } cases[] = {
        {{.wait = 99, .level = level, .ticks = 1}, "does not win"},
        {{.wait = 99, .level = "[level]\ngame = flap\ngoal = 1"}, "not of the level"},
        {{.wait = 99, .ticks = 1}, "not of the level"},
        {{.wait = 99, .level = level, .set = {"gravity=0.3"}}, "figures"},
        {{.wait = 99, .level = level, .label.aids = MQ_AID_REWOUND}, "rewound"},
        {{.level = level}, "the bot"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_contains(publish(club, 422, ann, level, cases[i].outing).body.data, cases[i].reason);
    Outing win = {.wait = 99, .level = level};
    assert_contains(publish(club, 422, ann, "[level]\ngame = flap\ngoal = x", win).body.data,
                    "link:3:8");
    assert_member(club, club_get(club, "/levels"), "levels", "[]");

    assert_member(club, publish(club, 201, ann, level, win), "id", "1");
    assert_member(club, publish(club, 200, ann, level, win), "id", "1");
    static const char renamed[] = "[level]\ngoal=2.0\ngame = flap\nname = Mine";
    publish(club, 409, bo, renamed, (Outing){.wait = 120, .level = renamed});
}

TEST(a_published_level_is_found_played_and_ranked)
{
    Club *club = club_start(*fixture, NULL);
    static const char other[] =
        "[level]\ngame = flap\nname = \"100%\\n'; DROP TABLE levels; --\"\ngoal = 1";
    const char *ann = club_join(club, "Ann"), *bo = club_join(club, "Bo");
    publish(club, 201, ann, level, (Outing){.wait = 99, .level = level});
    publish(club, 201, bo, other, (Outing){.wait = 99, .level = other});
    assert_member(club, club_send(club, 201, bo, (Outing){.wait = 120, .ticks = 1, .level = level}),
                  "rank", "2");

    assert_member(club, club_get(club, "/levels?game=flap"), "levels.0.title",
                  "100% '; DROP TABLE levels; --");
    Reply page = club_get(club, "/levels?sort=popular&limit=1");
    assert_member(club, page, "levels.0.title", "Two <b>gaps</b>");
    page = club_get(club, "/levels?sort=popular&after=%s", reply_text(club, page, "next"));
    assert_member(club, page, "levels.0.id", "2");
    assert_member(club, page, "next", "null");
    assert_member(club, club_get(club, "/levels?q=GAPS"), "levels.0.id", "1");
    assert_member(club, club_get(club, "/levels?q=ann"), "levels.0.id", "1");
    assert_member(club, club_get(club, "/levels?q=%%25"), "levels.1", "missing");
    assert_member(club, club_get(club, "/levels?game=wave"), "levels", "[]");

    Reply found = club_ask(club, 200, (Ask){.path = "/levels/1", .token = bo});
    assert_member(club, found, "plays", "2");
    assert_member(club, found, "clear_rate", "0.5");
    assert_member(club, found, "board.entries.0.name", "Ann");
    assert_member(club, found, "board.me.rank", "2");
    assert_contains(club_level_body(club, level, MQ_STR("")).data, reply_text(club, found, "link"));
    assert_member(club, club_get(club, "/boards/flap?level=1"), "entries.1.name", "Bo");
    assert_member(club, club_get(club, "/boards/flap"), "entries", "[]");
    club_ask(club, 404, (Ask){.path = "/boards/wave?level=1"});

    /* As if the rules had a new version since. */
    club_stop(club);
    club_sql(club, "UPDATE level_digests SET rules_version = 0, digest = 'old' || level");
    club_send(club_start(club, NULL), 201, bo, (Outing){.wait = 130, .level = level});

    club_ask(club, 204, (Ask){"DELETE", "/players/me", ann});
    club_ask(club, 401, (Ask){"DELETE", "/players/me", ann});
    club_ask(club, 404, (Ask){.path = "/levels/1"});
    club_ask(club, 404, (Ask){.path = "/runs/1"});
    assert_member(club, club_get(club, "/levels/2"), "board.entries.0.name", "Bo");
    assert_string_equal(
        club_sql(
            club,
            "SELECT (SELECT count(*) FROM replays) || (SELECT group_concat(name) FROM players)"),
        "1Bo");
}

int main(void)
{
    RUN_TESTS(AT_CLUB(a_run_is_scored_by_playing_it_and_each_player_keeps_their_best),
              AT_CLUB(each_unfair_run_stays_off_the_board_with_its_reason),
              AT_CLUB(another_players_inputs_are_known_under_any_label_or_pointer),
              AT_CLUB(a_fair_run_on_the_first_releases_data_is_accepted),
              AT_CLUB(a_days_board_goes_by_the_seed_and_the_servers_clock),
              AT_CLUB(a_level_is_published_only_with_an_unassisted_win_of_that_very_level),
              AT_CLUB(a_published_level_is_found_played_and_ranked));
}
