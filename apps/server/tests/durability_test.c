/* What was answered with 201 is kept, whatever happens next. */
#include "club.h"

#include "marquee/platform/disk.h"

#include "storage/migrations.h"
#include "support/sim.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>

enum { KILLS = 200, PLAYERS = 5, MOST_RUNS = 20000 };

/* A stream of different runs from a few players, and the ids that they were given. */
typedef struct Uploads {
    Club *club;
    mq_run *model;
    const char *tokens[PLAYERS];
    const char *ids[MOST_RUNS];
    int count;
    mq_str next;
} Uploads;

static void prepare_next(Uploads *uploads)
{
    mq_arena *arena = &uploads->club->arena;
    mq_run *run = mq_run_new(mq_run_bundle(uploads->model),
                             (mq_run_label){.seed = (uint64_t)uploads->count}, &(mq_errors){arena});
    for (int tick = 1; !mq_is_over(mq_run_head(run)); tick++)
        mq_run_step(run, mq_run_controls(uploads->model, tick));
    uploads->next = mq_run_encode(arena, run, MQ_REPLAY, NULL);
    mq_run_free(run);
}

static Uploads *begin_uploads(Club *club)
{
    Uploads *uploads = MQ_NEW(&club->arena, Uploads);
    uploads->club = club;
    uploads->model = person_play(brief_outing(0));
    for (int i = 0; i < PLAYERS; i++)
        uploads->tokens[i] = club_join(club, "Player");
    prepare_next(uploads);
    return uploads;
}

/* One that is not acknowledged is the next to be sent again. */
static Reply upload(Uploads *uploads)
{
    Ask ask = {
        .path = "/runs", .token = uploads->tokens[uploads->count % PLAYERS], .body = uploads->next};
    Reply reply = club_try(uploads->club, ask);
    if (reply.status == 200 || reply.status == 201) {
        require(uploads->count < MOST_RUNS);
        uploads->ids[uploads->count++] = reply_text(uploads->club, reply, "id");
        prepare_next(uploads);
    }
    return reply;
}

static void assert_kept(const Uploads *uploads, int count)
{
    Club *club = uploads->club;
    for (int i = 0; i < count; i++) {
        mq_run_summary summary;
        require(mq_run_peek((mq_file){"run", club_get(club, "/runs/%s", uploads->ids[i]).body},
                            &summary, &(mq_errors){&club->arena}));
        assert_int_equal(summary.label.seed, i);
    }
    assert_string_equal(club_sql(club, "PRAGMA integrity_check"), "ok");
    assert_string_equal(
        club_sql(club, "SELECT (SELECT count(*) FROM runs) - (SELECT count(*) FROM replays)"), "0");
    assert_string_equal(
        club_sql(club,
                 "SELECT (SELECT sum(bests) FROM tallies) - 16 * (SELECT count(*) FROM bests)"),
        "0");
    assert_member(club, club_get(club, "/boards/flap"), "entries.4.name", "Player");
}

typedef struct Killer {
    pid_t pid;
    unsigned microseconds;
} Killer;

static void *kill_later(void *self)
{
    const Killer *killer = self;
    usleep(killer->microseconds);
    kill(killer->pid, SIGKILL);
    return NULL;
}

TEST(killed_two_hundred_times_during_uploads_it_loses_nothing)
{
    Club *club = club_start(*fixture, NULL);
    Uploads *uploads = begin_uploads(club);
    mq_random random = mq_random_for(1, 0, 0);
    for (int round = 0; round < KILLS; round++) {
        assert_in_range(upload(uploads).status, 200, 201);
        Killer killer = {club->pid, (unsigned)mq_random_int(&random, 0, 5000)};
        pthread_t thread;
        pthread_create(&thread, NULL, kill_later, &killer);
        for (int status; (status = upload(uploads).status);)
            assert_int_equal(status, 201);
        pthread_join(thread, NULL);
        club_kill(club);
        club_start(club, NULL);
    }
    assert_in_range(upload(uploads).status, 200, 201);
    assert_kept(uploads, uploads->count);
    assert_string_equal(club_sql(club, "SELECT count(*) FROM runs"),
                        mq_format(&club->arena, "%d", uploads->count));
    mq_run_free(uploads->model);
}

/* A limit on the size of its files stands for the disk, as it needs no privilege. */
TEST(on_a_full_disk_it_says_so_goes_on_reading_and_recovers)
{
    Club *club = *fixture;
    club->file_limit = 1 << 20;
    Uploads *uploads = begin_uploads(club_start(club, NULL));
    for (int spell = 1; spell <= 2; spell++) {
        int before = uploads->count;
        Reply reply;
        while ((reply = upload(uploads)).status == 201)
            continue;
        assert_true(uploads->count > before);
        assert_int_equal(reply.status, 503);
        assert_contains(reply.body.data, "nothing was stored");
        assert_kept(uploads, uploads->count);
        struct rlimit more = {2 * club->file_limit, RLIM_INFINITY};
        require(prlimit(club->pid, RLIMIT_FSIZE, &more, NULL) == 0);
    }
    club_kill(club);
    club->file_limit = 0;
    club_start(club, NULL);
    assert_int_equal(upload(uploads).status, 201);
    assert_kept(uploads, uploads->count);
    mq_run_free(uploads->model);
}

typedef struct Backup {
    Club club;
    const char *path;
    atomic_bool done;
} Backup;

static void *back_up(void *self)
{
    Backup *backup = self;
    club_command(&backup->club, 0, WORDS("backup", backup->path));
    backup->done = true;
    return NULL;
}

TEST(a_backup_made_under_load_restores)
{
    Club *club = club_start(*fixture, NULL);
    Uploads *uploads = begin_uploads(club);
    while (uploads->count < 20)
        assert_int_equal(upload(uploads).status, 201);
    Backup backup = {.club.database = club->database, .path = club_path(club, "copy.db")};
    pthread_t thread;
    pthread_create(&thread, NULL, back_up, &backup);
    while (!backup.done)
        assert_int_equal(upload(uploads).status, 201);
    pthread_join(thread, NULL);
    mq_arena_free(&backup.club.arena);
    assert_contains(club_command(club, 1, WORDS("backup", backup.path)), "already a file");

    club_stop(club);
    club->database = backup.path;
    club_start(club, NULL);
    assert_kept(uploads, 20);
    assert_int_equal(upload(uploads).status, 201);
    mq_run_free(uploads->model);
}

TEST(the_sample_database_opens_whole)
{
    Club *club = *fixture;
    mq_system_files()->write(NULL, club->database,
                             sim_read(&club->arena, "apps/server/tests/samples/version2.db"));
    club_start(club, NULL);
    const char *token = mq_str_copy(
        &club->arena,
        mq_str_trim(sim_read(&club->arena, "apps/server/tests/samples/version2.token")));
    Reply board = club_ask(club, 200, (Ask){.path = "/boards/flap", .token = token});
    assert_member(club, board, "entries.0.name", "Ann");
    assert_member(club, board, "me", "{\"rank\":2,\"name\":\"Zo\xC3\xAB\",\"score\":0,\"run\":2}");
    Ask again = {.path = "/runs", .token = token, .body = club_get(club, "/runs/2").body};
    assert_member(club, club_ask(club, 200, again), "id", "2");
    assert_member(club, club_get(club, "/levels/1"), "title", "One gap");
    assert_member(club,
                  club_send(club, 201, token,
                            (Outing){.wait = 150, .level = "[level]\ngame = flap\ngoal = 1"}),
                  "score", "1");
    assert_contains(club_command(club, 0, WORDS("reports")), "\"reason\":\"Too easy\"");
}

TEST(an_older_database_is_brought_up_and_any_other_is_left_alone)
{
    Club *club = *fixture;
    club_sql(club, migrations[0]);
    club_sql(club, "INSERT INTO players (name, token_hash, joined) VALUES ('Ann', x'00', 0)");
    assert_contains(club_command(club, 1, WORDS("reports")), "another program's database");
    club_sql(club, "PRAGMA application_id = 0x4D515356; PRAGMA user_version = 1");
    assert_string_equal(club_command(club, 0, WORDS("reports")), "");
    assert_contains(club_command(club, 0, WORDS("find", "an")), "\"name\":\"Ann\"");
    club_sql(club, "PRAGMA user_version = 99");
    assert_contains(club_command(club, 1, WORDS("--queue", "1")), "newer release");

    club->database = club_path(club, "notes.txt");
    assert_contains(club_command(club, 1, WORDS("reports")), "notes.txt: unable to open");
    static const char notes[] =
        "These are notes, and long enough to be taken for the start of a database.";
    mq_system_files()->write(NULL, club->database, MQ_STR(notes));
    assert_contains(club_command(club, 1, WORDS("--queue", "1")),
                    "notes.txt: file is not a database");
    assert_string_equal(sim_read(&club->arena, club->database).data, notes);
}

int main(void)
{
    RUN_TESTS(AT_CLUB(killed_two_hundred_times_during_uploads_it_loses_nothing),
              AT_CLUB(on_a_full_disk_it_says_so_goes_on_reading_and_recovers),
              AT_CLUB(a_backup_made_under_load_restores), AT_CLUB(the_sample_database_opens_whole),
              AT_CLUB(an_older_database_is_brought_up_and_any_other_is_left_alone));
}
