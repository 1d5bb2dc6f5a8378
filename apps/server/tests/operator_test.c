/* The operator's commands, and the boards' ranks through all that they do. */
#include "club.h"

#include "operator.h"
#include "routes/days.h"
#include "storage/boards.h"

static void report(Club *club, int status, const char *token, const char *body)
{
    club_ask(club, status, (Ask){.path = "/reports", .token = token, .body = mq_str_from(body)});
}

TEST(what_is_reported_can_be_hidden_banned_and_put_back_while_it_runs)
{
    static const char level[] = "[level]\ngame = flap\nname = Rude\ngoal = 1";
    Club *club = club_start(*fixture, NULL);
    const char *rude = club_join(club, "Rude \"name\""), *bo = club_join(club, "Bo");
    club_send(club, 201, rude, (Outing){.wait = 99, .ticks = 900});
    club_send(club, 201, rude, brief_outing(2));
    mq_str body = club_level_body(
        club, level, person_replay(&club->arena, (Outing){.wait = 99, .level = level}));
    club_ask(club, 201, (Ask){.path = "/levels", .token = rude, .body = body});
    report(club, 201, bo, "{\"run\": 1, \"reason\": \"The name\"}");
    report(club, 201, bo, "{\"level\": 1}");
    report(club, 201, bo, "{\"level\": 1}");
    report(club, 201, rude, "{\"player\": 2}");
    report(club, 404, bo, "{\"level\": 2}");
    report(club, 400, bo, "{\"level\": 1, \"run\": 1}");
    assert_string_equal(club_sql(club, "SELECT count(*) FROM reports"), "3");
    assert_contains(
        club_command(club, 0, WORDS("reports")),
        "{\"report\":1,\"player\":1,\"name\":\"Rude "
        "\\\"name\\\"\",\"level\":null,\"title\":null,\"reason\":\"The name\",\"reporter\":2}\n");

    club_command(club, 0, WORDS("hide", "name", "1"));
    assert_member(club, club_get(club, "/boards/flap"), "entries.0.name", "Player 1");
    assert_member(club, club_get(club, "/levels/1"), "author", "Player 1");
    mq_str replay = club_get(club, "/runs/1").body;
    assert_null(memmem(replay.data, replay.size, "Rude", 4));
    club_command(club, 0, WORDS("hide", "level", "1"));
    assert_member(club, club_get(club, "/levels"), "levels", "[]");
    club_ask(club, 404, (Ask){.path = "/runs/3"});
    club_command(club, 0, WORDS("dismiss", club_sql(club, "SELECT max(id) FROM reports")));
    assert_string_equal(club_command(club, 0, WORDS("reports")), "");
    club_command(club, 0, WORDS("hide", "--undo", "level", "1"));
    club_command(club, 0, WORDS("hide", "run", "1"));
    assert_member(club, club_get(club, "/boards/flap"), "entries.0.run", "2");

    club_command(club, 0, WORDS("ban", "1"));
    assert_member(club, club_get(club, "/boards/flap"), "entries", "[]");
    club_ask(club, 404, (Ask){.path = "/levels/1"});
    club_ask(club, 404, (Ask){.path = "/runs/2"});
    club_send(club, 403, rude, brief_outing(3));
    club_command(club, 0, WORDS("ban", "1", "--undo"));
    assert_member(club, club_get(club, "/boards/flap"), "entries.0.run", "2");
    club_command(club, 0, WORDS("ban", "1"));
    club_ask(club, 204, (Ask){"DELETE", "/players/me", rude});
}

TEST(pruning_keeps_what_is_recent_or_on_a_board)
{
    Club *club = club_start(*fixture, NULL);
    const char *token = club_join(club, "Ann");
    int today = day_from_now(0);
    club_send(club, 201, token, (Outing){.wait = 99, .ticks = 900});
    club_send(club, 201, token, brief_outing((uint64_t)today));
    club_send(club, 201, token, brief_outing(3));
    club_send(club, 201, token, brief_outing(4));
    club_sql(club, "UPDATE runs SET sent = 1 WHERE id < 4");
    club_command(club, 0, WORDS("prune", "7"));
    assert_string_equal(club_sql(club, "SELECT group_concat(run) FROM replays"), "1,2,4");
    club_sql(club, "UPDATE boards SET day = 20000101 WHERE day");
    club_command(club, 0, WORDS("prune", "7"));
    assert_string_equal(club_sql(club, "SELECT group_concat(run) FROM replays"), "1,4");
}

TEST(wrong_usage_and_a_port_that_is_taken_name_the_cause)
{
    Club *club = club_start(*fixture, NULL);
    assert_contains(club_command(club, 0, WORDS("--help")), "backup FILE");
    assert_contains(club_command(club, 0, WORDS("--version")), "marquee-server ");
    assert_contains(club_command(club, 2, WORDS("bakup", "x")), "'backup'");
    assert_contains(club_command(club, 2, WORDS("hide", "1")), "name|level|run ID");
    assert_contains(club_command(club, 2, WORDS("--port", "65536")), "0 to 65535");
    assert_contains(club_command(club, 2, WORDS("--bind", "not an address")), "numeric address");
    assert_contains(club_command(club, 1, WORDS("ban", "7")), "no player 7");
    assert_contains(club_command(club, 1, WORDS("--site", club->folder)), "index.html");
    assert_contains(
        club_command(club, 1, WORDS("--port", mq_format(&club->arena, "%d", club->port))),
        "in use");
}

/* ---- Ranks, against counting them one by one ---- */

enum { PLAYERS = 40, RUNS = 160 };

typedef struct Entered {
    int player;
    mq_result result;
    bool gone;
} Entered;

static int compare(mq_result a, mq_result b)
{
    return a.rank != b.rank ? (a.rank > b.rank) - (a.rank < b.rank)
                            : (a.tiebreak > b.tiebreak) - (a.tiebreak < b.tiebreak);
}

/* The id of the player's best run, or 0. */
static int best_of(const Entered *runs, int player)
{
    int best = 0;
    for (int id = 1; id <= RUNS; id++)
        if (runs[id].player == player && !runs[id].gone &&
            (!best || compare(runs[id].result, runs[best].result) > 0))
            best = id;
    return best;
}

static void assert_ranks(Club *club, const Entered *runs)
{
    int seen = 0, ranked = 0, last_rank = 0;
    for (const char *after = ""; strcmp(after, "null") != 0;) {
        Reply page = club_get(club, "/boards/flap?limit=3&after=%s", after);
        const json_t *entries = json_object_get(page.json, "entries");
        for (size_t i = 0; i < json_array_size(entries); i++, seen++) {
            int id = 0, rank = 0, expected = 1;
            json_unpack(json_array_get(entries, i), "{s:i,s:i}", "run", &id, "rank", &rank);
            assert_int_equal(id, best_of(runs, runs[id].player));
            for (int player = 1; player <= PLAYERS; player++)
                expected += best_of(runs, player) &&
                            compare(runs[best_of(runs, player)].result, runs[id].result) > 0;
            assert_int_equal(rank, expected);
            assert_true(rank >= last_rank);
            last_rank = rank;
        }
        after = reply_text(club, page, "next");
    }
    for (int player = 1; player <= PLAYERS; player++)
        ranked += best_of(runs, player) != 0;
    assert_int_equal(seen, ranked);
}

TEST(ranks_hold_through_ties_extremes_pages_and_removals)
{
    static const int values[] = {INT32_MIN, -4097, -16, -1,  0,       0,
                                 1,         15,    16,  350, 1 << 28, INT32_MAX};
    Club *club = club_start(*fixture, NULL);
    mq_errors errors = {.arena = &club->arena};
    Database *database = database_open(&club->arena, club->database, false, &errors);
    Entered runs[RUNS + 1] = {0};
    mq_random random = mq_random_for(1, 0, 0);
    Transaction *writing = database_write(database);
    for (int player = 1; player <= PLAYERS; player++)
        EXECUTE(writing, "INSERT INTO players (name, token_hash, joined) VALUES ('', ?1, 0)",
                NUMBER(player));
    for (int id = 1; id <= RUNS; id++) {
        Entered *run = &runs[id];
        run->player = mq_random_int(&random, 1, PLAYERS);
        run->result.rank = values[mq_random_int(&random, 0, run->player % MQ_COUNT(values))];
        run->result.tiebreak = values[mq_random_int(&random, 0, 2) * 11 / 2];
        board_add_run(writing,
                      (NewRun){.player = run->player,
                               .board = {"flap", "classic", "", id % 2 ? "easy" : "hard", id % 3},
                               .fingerprint = mq_format(&club->arena, "%d", id),
                               .result = run->result});
    }
    assert_null(database_end(writing));
    assert_ranks(club, runs);

    for (int id = 1; id <= RUNS; id += 4)
        runs[id].gone = operator_hide(database, SUBJECT_RUN, id, true, &errors);
    writing = database_write(database);
    EXECUTE(writing, "DELETE FROM players WHERE id % ?1 = 0", NUMBER(5));
    assert_null(database_end(writing));
    for (int id = 1; id <= RUNS; id++)
        runs[id].gone |= runs[id].player % 5 == 0;
    assert_ranks(club, runs);
    database_close(database);
}

int main(void)
{
    RUN_TESTS(AT_CLUB(what_is_reported_can_be_hidden_banned_and_put_back_while_it_runs),
              AT_CLUB(pruning_keeps_what_is_recent_or_on_a_board),
              AT_CLUB(wrong_usage_and_a_port_that_is_taken_name_the_cause),
              AT_CLUB(ranks_hold_through_ties_extremes_pages_and_removals));
}
