/* The tables. A database's `user_version` is the number of these that it has had. A released one
 * is never edited: a change is another at the end, and a new sample in apps/server/tests. */
#ifndef MARQUEE_SERVER_STORAGE_MIGRATIONS_H
#define MARQUEE_SERVER_STORAGE_MIGRATIONS_H

/* Ends in NULL. */
extern const char *const migrations[];

#endif
