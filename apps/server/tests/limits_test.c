/* Every route under bad requests, and the limits on size, time, rate and the queue. */
#include "club.h"

#include "marquee/platform/file_ops.h"

#include "routes/router.h"

#include <ctype.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static const char *path_of(Club *club, const Route *route)
{
    int fixed = (int)strcspn(route->path, "{");
    return mq_format(&club->arena, "%.*s%s", fixed, route->path,
                     strstr(route->path, "{game}") ? "flap"
                     : route->path[fixed]          ? "1"
                                                   : "");
}

/* With a level, a run on it and a run on the board. Returns their player's token. */
static const char *furnish(Club *club)
{
    static const char level[] = "[level]\ngame = flap\ngoal = 1";
    const char *token = club_join(club, "Ann");
    mq_str body = club_level_body(
        club, level, person_replay(&club->arena, (Outing){.wait = 99, .level = level}));
    club_ask(club, 201, (Ask){.path = "/levels", .token = token, .body = body});
    club_send(club, 201, token, brief_outing(1));
    return token;
}

static mq_str raw_request(Club *club, const char *method, const char *path, const char *token,
                          size_t length)
{
    return mq_str_from(mq_format(&club->arena,
                                 "%s /api/v1%s HTTP/1.1\r\nHost: club\r\nConnection: close\r\n"
                                 "Authorization: Bearer %s\r\nContent-Length: %zu\r\n\r\n",
                                 method, path, token, length));
}

TEST(the_description_has_just_the_routes_that_there_are_and_their_tokens)
{
    Club *club = *fixture;
    json_t *paths = json_object_get(club->description, "paths");
    size_t described = 0, count = 0;
    for (void *at = json_object_iter(paths); at; at = json_object_iter_next(paths, at))
        described += json_object_size(json_object_iter_value(at));
    for (const Route *route = routes; route->path; route++, count++) {
        char *method = mq_str_copy(&club->arena, mq_str_from(route->method));
        for (char *letter = method; *letter; letter++)
            *letter = (char)tolower(*letter);
        const json_t *operation = json_object_get(json_object_get(paths, route->path), method);
        require(operation);
        assert_int_equal(json_array_size(json_object_get(operation, "security")),
                         route->token == TOKEN_IGNORED    ? 0
                         : route->token == TOKEN_OPTIONAL ? 2
                                                          : 1);
    }
    assert_int_equal(described, count);
}

TEST(every_route_stands_up_to_wrong_tokens_bad_json_and_large_bodies)
{
    Club *club = club_start(*fixture, NULL);
    furnish(club);
    enum { DEEP = 4000, TOO_LARGE = (2 << 20) + 1 };
    mq_str large = {memset(mq_arena_alloc(&club->arena, TOO_LARGE), '[', TOO_LARGE), TOO_LARGE};
    const mq_str bad[] = {MQ_STR(""),
                          MQ_STR("{\"name\": "),
                          MQ_STR("[]"),
                          MQ_STR("{}"),
                          {large.data, DEEP},
                          MQ_STR("{\"name\": 1, \"link\": [], \"run\": \"1\"}"),
                          MQ_STR("{\"name\": \"a\\u0000b\", \"link\": \"a\", \"replay\": \"%\"}")};
    for (const Route *route = routes; route->path; route++) {
        const char *path = path_of(club, route), *other = club_join(club, "Bo");
        bool reads = strcmp(route->method, "GET") == 0, posts = strcmp(route->method, "POST") == 0;
        int refusal = strcmp(path, "/runs") == 0 ? 422 : 400, plain = reads   ? 200
                                                                      : posts ? refusal
                                                                              : 204;
        club_ask(club, route->token >= TOKEN_NEEDED ? 401 : plain, (Ask){route->method, path});
        club_ask(club, route->token == TOKEN_IGNORED ? plain : 401,
                 (Ask){route->method, path, "' OR 1 --"});
        for (int i = 0; i < MQ_COUNT(bad) && (reads || posts); i++)
            club_ask(club, plain, (Ask){route->method, path, other, .body = bad[i]});

        mq_str over = {large.data, route->takes_replay ? TOO_LARGE : (4 << 10) + 1};
        assert_contains(
            club_hear_out(
                club, club_connect(club, raw_request(club, route->method, path, other, over.size))),
            "413");
        assert_contains(
            club_ask(club, 413,
                     (Ask){route->method, path, other, "Transfer-Encoding: chunked", over})
                .body.data,
            "KiB");

        Reply reply = club_ask(club, plain, (Ask){route->method, path, other, .body = MQ_STR("{")});
        if (route->token == TOKEN_OPTIONAL)
            assert_contains(reply.body.data, "\"me\":null");
        assert_contains(club_ask(club, 405, (Ask){"PUT", path, other}).headers, route->method);
        assert_contains(club_ask(club, 204, (Ask){"OPTIONS", path}).headers,
                        "Allow-Headers: Authorization");
    }
    assert_member(club, club_get(club, "/levels/1"), "board.entries.0.name", "Ann");
    assert_member(club, club_get(club, "/boards/flap"), "entries.0.name", "Ann");
}

TEST(a_bad_query_or_name_is_answered_with_its_cause)
{
    Club *club = club_start(*fixture, NULL);
    const struct {
        int status;
        const char *path, *body, *cause;
    } cases[] = {
        {404, "/boards/flop", NULL, "'flap'"},
        {400, "/boards/flap?mode=endles", NULL, "'endless'"},
        {400, "/boards/flap?limit=101", NULL, "1 to 100"},
        {400, "/boards/flap?day=31.12.2030", NULL, "2030-12-31"},
        {400, "/boards/flap?after=x", NULL, "'next'"},
        {404, "/boards/flap?level=9", NULL, "no such level"},
        {400, "/levels?sort=old", NULL, "'popular'"},
        {404, "/runs/99999999999999999999", NULL, "no such run"},
        {404, "/nothing", NULL, "no such route"},
        {400, "/players", "{\n\"name\": Ann}", "line 2"},
        {400, "/players", "{\"name\": \"  \"}", "1 to 24"},
        {400, "/players", "{\"name\": \"1234567890123456789012345\"}", "1 to 24"},
        {400, "/players", "{\"name\": \"a\\nb\"}", "control"},
        {400, "/players", "{\"name\": \"a\\u202Eb\"}", "control"},
        {201, "/players", "\xEF\xBB\xBF{\"name\": \" Zo\xC3\xAB \"}\r\n", "token"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        Ask ask = {.path = cases[i].path,
                   .body = cases[i].body ? mq_str_from(cases[i].body) : (mq_str){0}};
        assert_contains(club_ask(club, cases[i].status, ask).body.data, cases[i].cause);
    }
    static const char name[] = "\"'); <i>\\%s \xE6\x97\xA5\xE6\x9C\xAC";
    const char *token = club_join(club, name);
    club_send(club, 201, token, brief_outing(1));
    assert_member(club, club_get(club, "/boards/flap"), "entries.0.name", name);
    assert_string_equal(
        club_sql(club, mq_format(&club->arena,
                                 "SELECT count(*) FROM players WHERE instr(lower(hex(token_hash)) "
                                 "|| token_hash, '%s')",
                                 token)),
        "0");
}

TEST(a_client_that_trickles_its_headers_or_its_body_is_cut_off_on_every_route)
{
    Club *club = *fixture;
    const char *token = furnish(club_start(club, NULL));
    club_stop(club);
    club_start(club, WORDS("--patience", "1"));
    struct pollfd lines[64];
    nfds_t count = 0;
    for (const Route *route = routes; route->path; route++) {
        mq_str request = raw_request(club, route->method, path_of(club, route), token, 4000);
        lines[count++] = (struct pollfd){club_connect(club, request), POLLIN};
        lines[count++] =
            (struct pollfd){club_connect(club, mq_str_slice(request, 0, request.size - 4)), POLLIN};
    }
    for (int round = 0; poll(lines, count, 0) < (int)count; round++) {
        require(round < 1000);
        for (nfds_t i = 0; i < count; i++)
            (void)send(lines[i].fd, "0", 1, MSG_NOSIGNAL);
        usleep(100000);
    }
    for (nfds_t i = 0; i < count; i++)
        assert_string_equal(club_hear_out(club, lines[i].fd), "");
    assert_string_equal(club_sql(club, "SELECT name FROM players"), "Ann");
}

TEST(one_address_has_only_so_many_connections)
{
    Club *club = club_start(*fixture, WORDS("--patience", "600"));
    mq_str request = raw_request(club, "GET", "/health", "", 0);
    int held[128];
    for (int i = 0; i < MQ_COUNT(held); i++)
        held[i] = club_connect(club, MQ_STR(""));
    assert_string_equal(club_hear_out(club, club_connect(club, request)), "");
    for (int i = 0; i < MQ_COUNT(held); i++) {
        (void)send(held[i], request.data, request.size, MSG_NOSIGNAL);
        assert_contains(club_hear_out(club, held[i]), "200 OK");
    }
}

/* An allowance refills meanwhile, so a few more may get through. */
static void assert_allowance(Club *club, Ask ask, int least)
{
    int count = 0;
    Reply reply;
    while ((reply = club_try(club, ask)).status != 429)
        require(++count < 20 * least + 5);
    assert_true(count >= least);
    assert_contains(reply.headers, "Retry-After: ");
}

TEST(each_token_and_each_address_has_its_rates)
{
    Club *club = club_start(*fixture, WORDS("--rate", "1", "--proxy"));
    const char *ann = club_join(club, "Ann"), *bo = club_join(club, "Bo");
    Ask report = {.path = "/reports", .token = ann, .body = MQ_STR("{\"player\": 1}")};
    assert_allowance(club, report, 1);
    report.token = bo;
    club_ask(club, 201, report);

    /* These addresses are only the text of a header. The proxy adds the last. */
    Ask join = {.path = "/players",
                .header = "X-Forwarded-For: 192.0.2.9, 2001:db8::1",
                .body = MQ_STR("{\"name\": \"C\"}")};
    assert_allowance(club, join, 2);
    join.header = "X-Forwarded-For: 192.0.2.8, 2001:db8::2";
    club_ask(club, 429, join);
    join.header = "X-Forwarded-For: 192.0.2.9";
    club_ask(club, 201, join);
    assert_allowance(club, (Ask){"POST", "/runs", .header = "X-Forwarded-For: 192.0.2.7"}, 10);
    assert_allowance(club, (Ask){.path = "/health"}, 200);
}

TEST(a_replay_that_takes_too_long_is_refused_by_the_limit_of_time)
{
    Club *club = club_start(*fixture, WORDS("--seconds", "0.001"));
    Outing long_wait = {.wait = 400000, .ticks = 1, .unfinished = true};
    const char *token = club_join(club, "Ann");
    assert_contains(club_send(club, 422, token, long_wait).body.data, "limit of 0.001 seconds");
    assert_member(club, club_get(club, "/health"), "queue", "0");
}

static void await_queue(Club *club, const char *length)
{
    for (int tries = 0; strcmp(reply_text(club, club_get(club, "/health"), "queue"), length) != 0;
         tries++) {
        require(tries < 6000);
        usleep(10000);
    }
}

TEST(a_full_queue_says_when_to_retry_and_a_dead_worker_costs_one_request)
{
    Club *club = club_start(*fixture, WORDS("--workers", "1", "--queue", "1"));
    const char *token = furnish(club);
    pid_t worker = club_worker(club);
    require(worker > 0);
    kill(worker, SIGSTOP);
    int lines[2];
    for (int i = 0; i < MQ_COUNT(lines); i++) {
        mq_str replay = person_replay(&club->arena, brief_outing(2 + (uint64_t)i));
        lines[i] = club_connect(club, raw_request(club, "POST", "/runs", token, replay.size));
        (void)send(lines[i], replay.data, replay.size, MSG_NOSIGNAL);
        await_queue(club, i ? "2" : "1");
    }
    assert_contains(club_send(club, 503, token, brief_outing(4)).headers, "Retry-After: 5");
    assert_member(club, club_get(club, "/boards/flap"), "entries.0.name", "Ann");
    club_join(club, "Bo");

    kill(worker, SIGKILL);
    assert_contains(club_hear_out(club, lines[0]), "worker that was playing it died");
    assert_contains(club_hear_out(club, lines[1]), "201 Created");
}

TEST(the_site_is_served_and_nothing_outside_it)
{
    Club *club = *fixture;
    const char *const files[] = {"site/index.html", "site/a b/game.wasm", "site/.hidden",
                                 "site-secret/key"};
    for (int i = 0; i < MQ_COUNT(files); i++)
        mq_system_files()->write(NULL, club_path(club, files[i]), mq_str_from(files[i]));
    require(symlink(club_path(club, "site-secret"), club_path(club, "site/out")) == 0);
    club_start(club, WORDS("--site", club_path(club, "site")));
    Reply page = club_ask(club, 200, (Ask){.path = "/?x=1", .of_site = true});
    assert_string_equal(page.body.data, files[0]);
    assert_contains(club_ask(club, 200, (Ask){.path = "/a%20b/game.wasm", .of_site = true}).headers,
                    "application/wasm");
    mq_str tag = mq_str_from(strstr(page.headers, "ETag: ") + 6);
    tag = mq_str_cut(&tag, '\r');
    club_ask(club, 304,
             (Ask){.path = "/",
                   .header = mq_format(&club->arena, "If-None-Match: %.*s", MQ_STR_ARGS(tag)),
                   .of_site = true});
    const char *const outside[] = {"/../arcade.db",
                                   "/%2e%2e/arcade.db",
                                   "/a%20b/..%2f..%2farcade.db",
                                   "/../site-secret/key",
                                   "/out/key",
                                   "/.hidden",
                                   "/a%20b",
                                   "/a%20b/",
                                   club_path(club, "site-secret/key")};
    for (int i = 0; i < MQ_COUNT(outside); i++)
        club_ask(club, 404, (Ask){.path = outside[i], .of_site = true});
    club_ask(club, 405, (Ask){"PUT", "/index.html", .of_site = true});
    assert_contains(club_command(club, 1,
                                 WORDS("--site", club_path(club, "site"), "--db",
                                       club_path(club, "site/a.db"))),
                    "inside --site");
}

int main(void)
{
    RUN_TESTS(AT_CLUB(the_description_has_just_the_routes_that_there_are_and_their_tokens),
              AT_CLUB(every_route_stands_up_to_wrong_tokens_bad_json_and_large_bodies),
              AT_CLUB(a_bad_query_or_name_is_answered_with_its_cause),
              AT_CLUB(a_client_that_trickles_its_headers_or_its_body_is_cut_off_on_every_route),
              AT_CLUB(one_address_has_only_so_many_connections),
              AT_CLUB(each_token_and_each_address_has_its_rates),
              AT_CLUB(a_replay_that_takes_too_long_is_refused_by_the_limit_of_time),
              AT_CLUB(a_full_queue_says_when_to_retry_and_a_dead_worker_costs_one_request),
              AT_CLUB(the_site_is_served_and_nothing_outside_it));
}
