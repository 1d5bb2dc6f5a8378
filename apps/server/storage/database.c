#include "database.h"

#include "migrations.h"

#include "marquee/base/names.h"

#include <assert.h>
#include <pthread.h>
#include <semaphore.h>
#include <sqlite3.h>
#include <stdatomic.h>

enum { READERS = 8, MOST_STATEMENTS = 64, BUSY_MILLISECONDS = 10000 };
enum { APPLICATION_ID = 0x4D515356 /* "MQSV" */ };

/* A connection, which has one transaction at a time. */
struct Transaction {
    Database *database;
    sqlite3 *sqlite; /* a reader's is opened when first needed */
    atomic_bool taken;
    int failure;
    struct {
        const char *sql;
        Rows *rows;
    } prepared[MOST_STATEMENTS];
};

struct Database {
    const char *path;
    pthread_mutex_t writing;
    sem_t free_readers;
    Transaction writer, readers[READERS];
};

static bool note(Transaction *transaction, int result)
{
    if (result != SQLITE_OK && result != SQLITE_DONE && result != SQLITE_ROW &&
        !transaction->failure)
        transaction->failure = result;
    return !transaction->failure;
}

static bool run_script(Transaction *transaction, const char *sql)
{
    return !transaction->failure &&
           note(transaction, sqlite3_exec(transaction->sqlite, sql, NULL, NULL, NULL));
}

static void disconnect(Transaction *transaction)
{
    for (int i = 0; i < MOST_STATEMENTS; i++) {
        sqlite3_finalize(transaction->prepared[i].rows);
        transaction->prepared[i].sql = NULL;
        transaction->prepared[i].rows = NULL;
    }
    sqlite3_close(transaction->sqlite);
    transaction->sqlite = NULL;
}

static bool connect(Transaction *transaction, int flags)
{
    if (note(transaction, sqlite3_open_v2(transaction->database->path, &transaction->sqlite,
                                          flags | SQLITE_OPEN_NOMUTEX, NULL)))
        sqlite3_busy_timeout(transaction->sqlite, BUSY_MILLISECONDS);
    if (!run_script(transaction, "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL;"
                                 "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
                                 "PRAGMA mmap_size = 2000000000;"))
        disconnect(transaction);
    return transaction->sqlite != NULL;
}

Rows *sql_query(Transaction *transaction, const char *sql, const Value *values)
{
    int at = 0;
    while (transaction->prepared[at].sql && transaction->prepared[at].sql != sql)
        at++;
    assert(at + 1 < MOST_STATEMENTS);
    Rows **rows = &transaction->prepared[at].rows;
    if (transaction->failure ||
        (!*rows &&
         !note(transaction, sqlite3_prepare_v2(transaction->sqlite, sql, -1, rows, NULL))))
        return NULL;
    transaction->prepared[at].sql = sql;
    sqlite3_reset(*rows);
    for (int i = 1; values && values->kind; i++, values++) {
        const char *data = values->bytes.size ? values->bytes.data : "";
        int size = (int)values->bytes.size;
        note(transaction,
             values->kind == VALUE_NUMBER ? sqlite3_bind_int64(*rows, i, values->number)
             : values->kind == VALUE_TEXT ? sqlite3_bind_text(*rows, i, data, size, NULL)
                                          : sqlite3_bind_blob(*rows, i, data, size, NULL));
    }
    return *rows;
}

bool sql_next(Transaction *transaction, Rows *rows)
{
    if (transaction->failure)
        return false;
    int result = sqlite3_step(rows);
    return note(transaction, result) && result == SQLITE_ROW;
}

int64_t sql_finish(Transaction *transaction, Rows *rows)
{
    if (!sql_next(transaction, rows))
        return 0;
    int64_t first = sql_number(rows, 0);
    while (sql_next(transaction, rows))
        continue;
    return first;
}

int64_t sql_number(Rows *rows, int column)
{
    return sqlite3_column_int64(rows, column);
}

const char *sql_text(Rows *rows, int column)
{
    return (const char *)sqlite3_column_text(rows, column);
}

mq_str sql_bytes(Rows *rows, int column)
{
    const char *data = sqlite3_column_blob(rows, column);
    return (mq_str){data, (size_t)sqlite3_column_bytes(rows, column)};
}

static int64_t execute(Transaction *transaction, const char *sql)
{
    return sql_finish(transaction, sql_query(transaction, sql, NULL));
}

Transaction *database_read(Database *database)
{
    while (sem_wait(&database->free_readers) != 0)
        continue;
    int at = 0;
    while (atomic_exchange(&database->readers[at].taken, true))
        at = (at + 1) % READERS;
    Transaction *reader = &database->readers[at];
    reader->database = database;
    if (reader->sqlite || connect(reader, SQLITE_OPEN_READONLY))
        execute(reader, "BEGIN");
    return reader;
}

Transaction *database_write(Database *database)
{
    pthread_mutex_lock(&database->writing);
    execute(&database->writer, "BEGIN IMMEDIATE");
    return &database->writer;
}

const char *database_end(Transaction *transaction)
{
    Database *database = transaction->database;
    for (int i = 0; transaction->prepared[i].sql; i++)
        sqlite3_reset(transaction->prepared[i].rows);
    execute(transaction, "COMMIT");
    int failure = transaction->failure;
    transaction->failure = 0;
    if (failure && transaction->sqlite)
        sqlite3_exec(transaction->sqlite, "ROLLBACK", NULL, NULL, NULL);
    if (transaction == &database->writer) {
        pthread_mutex_unlock(&database->writing);
    } else {
        atomic_store(&transaction->taken, false);
        sem_post(&database->free_readers);
    }
    return failure ? sqlite3_errstr(failure) : NULL;
}

/* NULL, or what is wrong. */
static const char *migrate(Database *database, mq_arena *arena)
{
    Transaction *writer = &database->writer;
    int latest = mq_names_count(migrations);
    if (execute(writer, "PRAGMA application_id") != APPLICATION_ID &&
        execute(writer, "SELECT count(*) FROM sqlite_schema"))
        return "it is another program's database";
    int64_t version = execute(writer, "PRAGMA user_version");
    if (version > latest)
        return mq_format(arena,
                         "it is from a newer release: its version is %d, and this release "
                         "reads up to %d",
                         (int)version, latest);
    if (!run_script(writer, "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 67108864"))
        return sqlite3_errstr(writer->failure);
    if (version == latest)
        return NULL;
    database_write(database);
    for (version = execute(writer, "PRAGMA user_version"); version >= 0 && version < latest;
         version++)
        run_script(writer, migrations[version]);
    run_script(writer, mq_format(arena, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                 APPLICATION_ID, latest));
    return database_end(writer);
}

Database *database_open(mq_arena *arena, const char *path, bool may_create, mq_errors *errors)
{
    Database *database = MQ_NEW(arena, Database);
    database->path = path;
    database->writer.database = database;
    pthread_mutex_init(&database->writing, NULL);
    sem_init(&database->free_readers, 0, READERS);
    int flags = SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0);
    const char *fault = connect(&database->writer, flags)
                            ? migrate(database, arena)
                            : sqlite3_errstr(database->writer.failure);
    if (!fault)
        return database;
    mq_fail(errors, path, "%s", fault);
    database_close(database);
    return NULL;
}

void database_close(Database *database)
{
    for (int i = 0; i < READERS; i++)
        disconnect(&database->readers[i]);
    disconnect(&database->writer);
}

bool database_copy(Database *database, const char *path, mq_errors *errors)
{
    Transaction *writer = &database->writer;
    EXECUTE(writer, "VACUUM INTO ?1", TEXT(path));
    return !writer->failure || mq_fail(errors, path, "%s", sqlite3_errmsg(writer->sqlite));
}
