/* The SQLite file, as transactions for any thread. A failure sticks to its transaction: later
 * queries give no rows, and database_end() rolls back and says so. */
#ifndef MARQUEE_SERVER_STORAGE_DATABASE_H
#define MARQUEE_SERVER_STORAGE_DATABASE_H

#include "marquee/base/errors.h"

typedef struct Database Database;
typedef struct Transaction Transaction;
typedef struct sqlite3_stmt Rows;

/* Brings its tables up to date. NULL on any error. */
Database *database_open(mq_arena *arena, const char *path, bool may_create, mq_errors *errors);
void database_close(Database *database);
/* A whole copy as of one moment, under a name that is not yet taken. Writers need not wait. */
bool database_copy(Database *database, const char *path, mq_errors *errors);

/* Each waits its turn. Readers never wait for a writer. */
Transaction *database_read(Database *database);
Transaction *database_write(Database *database);
/* NULL once all that was written is on the disk; otherwise why none of it is. */
const char *database_end(Transaction *transaction);

typedef struct Value {
    enum { VALUE_NONE, VALUE_NUMBER, VALUE_TEXT, VALUE_BYTES } kind;
    int64_t number;
    mq_str bytes; /* borrowed until the transaction ends */
} Value;

#define NUMBER(value) ((Value){.kind = VALUE_NUMBER, .number = (value)})
#define TEXT(value) ((Value){.kind = VALUE_TEXT, .bytes = mq_str_from(value)})
#define BYTES(value) ((Value){.kind = VALUE_BYTES, .bytes = (value)})

/* `sql` is a literal, by whose address it is kept prepared. The values are its ?1, ?2 and so on. */
#define QUERY(transaction, sql, ...) sql_query(transaction, sql, (const Value[]){__VA_ARGS__, {0}})
/* Runs it to its end. The first column of its first row, or 0 if it has none. */
#define EXECUTE(transaction, sql, ...) sql_finish(transaction, QUERY(transaction, sql, __VA_ARGS__))

Rows *sql_query(Transaction *transaction, const char *sql, const Value *values);
int64_t sql_finish(Transaction *transaction, Rows *rows);
bool sql_next(Transaction *transaction, Rows *rows);
/* Of the current row, and only until the next. */
int64_t sql_number(Rows *rows, int column);
const char *sql_text(Rows *rows, int column);
mq_str sql_bytes(Rows *rows, int column);

#endif
