/* Starting and stopping the club's server, and looking at it from outside. */
#include "club.h"

#include "marquee/platform/disk.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int club_set_up(void **fixture)
{
    mq_arena arena = {0};
    Club *club = *fixture = MQ_NEW(&arena, Club);
    club->folder = mkdtemp(mq_format(&arena, "/tmp/marquee-club-XXXXXX"));
    club->arena = arena;
    club->database = club_path(club, "arcade.db");
    club->curl = curl_easy_init();
    club->description = json_load_file("apps/server/openapi.json", JSON_REJECT_DUPLICATES, NULL);
    club->kept = json_array();
    return club->folder && club->description ? 0 : -1;
}

int club_tear_down(void **fixture)
{
    Club *club = *fixture;
    if (club->pid)
        club_stop(club);
    curl_easy_cleanup(club->curl);
    json_decref(club->description);
    json_decref(club->kept);
    mq_disk_remove(mq_disk_open(&club->arena, mq_system_files(), club->folder), "files",
                   &(mq_errors){&club->arena});
    unlink(mq_format(&club->arena, "%s/.lock", club->folder));
    rmdir(club->folder);
    mq_arena_free(&club->arena);
    return 0;
}

const char *club_path(Club *club, const char *name)
{
    const char *path = mq_format(&club->arena, "%s/files/%s", club->folder, name);
    const char *folder = mq_str_copy(&club->arena, mq_path_folder(mq_str_from(path)));
    require(mq_path_make_folders(mq_system_files(), folder, &(mq_errors){&club->arena}));
    return path;
}

/* Returns its output. Whatever it is asked to do, it has a port of its own. */
static FILE *launch(Club *club, const char *const *words, bool with_errors, pid_t *pid)
{
    const char *all[32] = {SERVER_PROGRAM, "--db", club->database, "--port", "0", "--rate", "0"};
    for (int i = 7; words && *words; i++)
        all[i] = *words++;
    int ends[2];
    require(pipe2(ends, O_CLOEXEC) == 0);
    if ((*pid = fork()) == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        if (with_errors)
            dup2(ends[1], STDERR_FILENO);
        if (club->file_limit)
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){club->file_limit, RLIM_INFINITY});
        execv(all[0], (char *const *)all);
        _exit(127);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

Club *club_start(Club *club, const char *const *options)
{
    static const char ready[] = "listening on http://127.0.0.1:";
    FILE *output = launch(club, options, false, &club->pid);
    char line[100] = "";
    require(fgets(line, sizeof line, output) && strncmp(line, ready, sizeof ready - 1) == 0);
    (void)fclose(output);
    club->port = (int)strtol(line + sizeof ready - 1, NULL, 10);
    return club;
}

static int end(Club *club, int signal)
{
    int status = 0;
    kill(club->pid, signal);
    waitpid(club->pid, &status, 0);
    club->pid = 0;
    return status;
}

void club_stop(Club *club)
{
    assert_int_equal(end(club, SIGTERM), 0);
}

void club_kill(Club *club)
{
    assert_int_equal(WTERMSIG(end(club, SIGKILL)), SIGKILL);
}

const char *club_command(Club *club, int status, const char *const *words)
{
    pid_t pid = 0;
    FILE *output = launch(club, words, true, &pid);
    mq_buffer text = {.arena = &club->arena};
    for (int byte; (byte = fgetc(output)) != EOF;)
        mq_buffer_add_char(&text, (char)byte);
    (void)fclose(output);
    int ended = 0;
    waitpid(pid, &ended, 0);
    if (!WIFEXITED(ended) || WEXITSTATUS(ended) != status)
        fail_msg("'%s' ended with %d: %s", words[0], WEXITSTATUS(ended), mq_buffer_str(&text).data);
    return mq_buffer_str(&text).data;
}

const char *club_sql(Club *club, const char *sql)
{
    sqlite3 *sqlite = NULL;
    char **table = NULL;
    int rows = 0, columns = 0;
    sqlite3_open(club->database, &sqlite);
    sqlite3_busy_timeout(sqlite, 60000);
    if (sqlite3_get_table(sqlite, sql, &table, &rows, &columns, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(sqlite));
    const char *first = mq_str_copy(&club->arena, mq_str_from(rows ? table[columns] : ""));
    sqlite3_free_table(table);
    sqlite3_close(sqlite);
    return first;
}

pid_t club_worker(Club *club)
{
    glob_t found = {0};
    pid_t worker = 0;
    glob("/proc/[0-9]*/stat", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc && !worker; i++) {
        char line[512] = "";
        FILE *file = fopen(found.gl_pathv[i], "r");
        /* "PID (NAME) STATE PARENT ..." */
        const char *after = file && fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
        if (after && after[2] != 'Z' && strtol(after + 4, NULL, 10) == club->pid)
            worker = (pid_t)strtol(line, NULL, 10);
        if (file)
            (void)fclose(file);
    }
    globfree(&found);
    return worker;
}
