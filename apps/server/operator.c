#include "operator.h"

#include "marquee/platform/disk.h"

#include "routes/days.h"
#include "storage/boards.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

/* Pruning goes in slices, so that an upload never waits long for the lock. */
enum { PRUNED_AT_ONCE = 500, PAUSE_MICROSECONDS = 100000 };

static bool finish(Transaction *transaction, mq_errors *errors)
{
    const char *failure = database_end(transaction);
    return !failure || mq_fail(errors, NULL, "nothing was changed: %s", failure);
}

bool operator_back_up(Database *database, const char *path, mq_errors *errors)
{
    const mq_file_ops *files = mq_system_files();
    if (mq_path_inspect(files, path).kind != MQ_PATH_MISSING)
        return mq_fail(errors, path, "there is already a file of that name");
    const char *part = mq_format(errors->arena, "%s.part", path);
    const char *folder = mq_str_copy(errors->arena, mq_path_folder(mq_str_from(path)));
    files->remove(files->self, part);
    bool copied = database_copy(database, part, errors);
    mq_io result = copied ? files->flush(files->self, part) : MQ_IO_FAILED;
    result = result ? result : files->rename(files->self, part, path);
    result = result ? result : files->flush(files->self, folder);
    files->remove(files->self, part);
    return copied && (!result || mq_fail(errors, path, "%s", mq_io_text(result)));
}

bool operator_hide(Database *database, Subject subject, int64_t id, bool hidden, mq_errors *errors)
{
    static const struct {
        const char *noun, *change, *close_reports;
    } subjects[] = {
        [SUBJECT_NAME] = {"player",
                          "UPDATE players SET name_hidden = ?2 WHERE id = ?1 RETURNING id",
                          "DELETE FROM reports WHERE player = ?1 AND level = 0"},
        [SUBJECT_LEVEL] = {"level", "UPDATE levels SET hidden = ?2 WHERE id = ?1 RETURNING author",
                           "DELETE FROM reports WHERE level = ?1"},
        [SUBJECT_RUN] = {"run", "UPDATE runs SET hidden = ?2 WHERE id = ?1 RETURNING player"},
        [SUBJECT_PLAYER] = {"player", "UPDATE players SET banned = ?2 WHERE id = ?1 RETURNING id",
                            "DELETE FROM reports WHERE player = ?1"},
    };
    Transaction *writing = database_write(database);
    int64_t player = EXECUTE(writing, subjects[subject].change, NUMBER(id), NUMBER(hidden));
    if (hidden && player && subjects[subject].close_reports)
        EXECUTE(writing, subjects[subject].close_reports, NUMBER(id));
    if (subject == SUBJECT_RUN || subject == SUBJECT_PLAYER)
        board_review_player(writing, player);
    return finish(writing, errors) &&
           (player || mq_fail(errors, NULL, "there is no %s %" PRId64, subjects[subject].noun, id));
}

static bool print_lines(Transaction *reading, Rows *rows, mq_errors *errors)
{
    while (sql_next(reading, rows))
        (void)puts(sql_text(rows, 0));
    return finish(reading, errors);
}

bool operator_list_reports(Database *database, mq_errors *errors)
{
    Transaction *reading = database_read(database);
    Rows *rows = sql_query(reading,
                           "SELECT json_object('report', r.id, 'player', player, 'name', name,"
                           " 'level', l.id, 'title', title, 'reason', reason, 'reporter', reporter)"
                           " FROM reports r JOIN players p ON p.id = player"
                           " LEFT JOIN levels l ON l.id = level ORDER BY r.id",
                           NULL);
    return print_lines(reading, rows, errors);
}

bool operator_find_players(Database *database, const char *name, mq_errors *errors)
{
    Transaction *reading = database_read(database);
    Rows *rows =
        QUERY(reading,
              "SELECT json_object('player', id, 'name', name, 'joined', date(joined, 'unixepoch'),"
              " 'runs', (SELECT count(*) FROM runs WHERE player = p.id),"
              " 'name_hidden', name_hidden, 'banned', banned)"
              " FROM players p WHERE instr(lower(name), lower(?1))",
              TEXT(name));
    return print_lines(reading, rows, errors);
}

bool operator_dismiss(Database *database, int64_t report, mq_errors *errors)
{
    Transaction *writing = database_write(database);
    bool found = EXECUTE(writing, "DELETE FROM reports WHERE id = ?1 RETURNING id", NUMBER(report));
    return finish(writing, errors) &&
           (found || mq_fail(errors, NULL, "there is no report %" PRId64, report));
}

/* `sql` removes a slice of what comes after ?3, and returns where each row was. */
static bool remove_in_slices(Database *database, const char *sql, int64_t cutoff, mq_errors *errors)
{
    for (int64_t reached = 0;; usleep(PAUSE_MICROSECONDS)) {
        Transaction *writing = database_write(database);
        Rows *rows = QUERY(writing, sql, NUMBER(cutoff), NUMBER(PRUNED_AT_ONCE), NUMBER(reached));
        int count = 0;
        for (; sql_next(writing, rows); count++)
            reached = MQ_MAX(reached, sql_number(rows, 0));
        if (!finish(writing, errors))
            return false;
        if (count < PRUNED_AT_ONCE)
            return true;
    }
}

bool operator_prune(Database *database, int days, mq_errors *errors)
{
    return remove_in_slices(
               database,
               "DELETE FROM bests WHERE (board, standing, run) IN (SELECT board, standing, run"
               " FROM boards CROSS JOIN bests ON board = id WHERE day BETWEEN 1 AND ?1 - 1"
               " AND id >= ?3 ORDER BY id LIMIT ?2) RETURNING board",
               day_from_now(-days), errors) &&
           remove_in_slices(
               database,
               "DELETE FROM runs WHERE id IN (SELECT id FROM runs r WHERE id > ?3 AND sent <= ?1"
               " AND NOT hidden AND NOT (SELECT banned FROM players WHERE id = r.player)"
               " AND NOT EXISTS (SELECT 1 FROM bests WHERE player = r.player AND run = r.id)"
               " ORDER BY id LIMIT ?2) RETURNING id",
               time(NULL) - (int64_t)days * SECONDS_A_DAY, errors);
}
