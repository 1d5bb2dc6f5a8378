/* The real server on a port and in a folder of its own, and calls to it. Every answer is checked
 * against openapi.json. */
#ifndef MARQUEE_SERVER_TESTS_CLUB_H
#define MARQUEE_SERVER_TESTS_CLUB_H

#include "support/person.h"

#include <curl/curl.h>
#include <jansson.h>
#include <sys/types.h>

typedef struct Club {
    mq_arena arena;
    const char *folder, *database;
    pid_t pid; /* 0 while it is not running */
    int port;
    uint64_t file_limit; /* if not 0, a server that is started can write no larger file */
    CURL *curl;
    json_t *description, *kept;
} Club;

/* A test that is given a Club, not yet started, as its fixture. */
#define AT_CLUB(test) cmocka_unit_test_setup_teardown(test, club_set_up, club_tear_down)
int club_set_up(void **fixture);
int club_tear_down(void **fixture);

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
/* With no rates, unless `options`, which may be NULL, sets one. */
Club *club_start(Club *club, const char *const *options);
/* Asks it to, and checks that it ends well. */
void club_stop(Club *club);
void club_kill(Club *club);
/* Runs the program on the club's database, checks its exit code, and returns all that it printed.
 */
const char *club_command(Club *club, int status, const char *const *words);
/* The first column of the first row, as text. */
const char *club_sql(Club *club, const char *sql);
const char *club_path(Club *club, const char *name);
/* The first of the server's workers, or 0. */
pid_t club_worker(Club *club);

typedef struct Ask {
    const char *method; /* by default GET, or POST if there is a body */
    const char *path;   /* under /api/v1, unless it is `of_site` */
    const char *token, *header;
    mq_str body;
    bool of_site;
} Ask;

typedef struct Reply {
    int status; /* 0 if there was no answer */
    mq_str body;
    const char *headers;
    json_t *json;
} Reply;

Reply club_try(Club *club, Ask ask);
/* Fails the test on any other status. */
Reply club_ask(Club *club, int status, Ask ask);
Reply club_get(Club *club, const char *format, ...) MQ_PRINTF(2, 3);
/* Returns the token. */
const char *club_join(Club *club, const char *name);
Reply club_send(Club *club, int status, const char *token, Outing outing);
/* The body that publishes a level with that replay. */
mq_str club_level_body(Club *club, const char *level, mq_str replay);
/* A short, lost game of ShadowFlap, another for each seed. */
Outing brief_outing(uint64_t seed);

/* A socket to the server, which has been sent `start`. */
int club_connect(Club *club, mq_str start);
/* Reads until the server hangs up, and closes the socket. */
const char *club_hear_out(Club *club, int socket);

/* A member by a path such as "entries.0.name", as text; "missing" if there is none. */
const char *reply_text(Club *club, Reply reply, const char *path);
#define assert_member(club, reply, path, text) \
    assert_string_equal(reply_text(club, reply, path), text)

/* Fails the test unless openapi.json allows that answer to that request. */
void description_check(const json_t *description, const char *method, const char *path,
                       Reply reply);

#endif
