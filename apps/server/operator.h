/* The operator's commands. Each works on the database, whether or not the server is running. */
#ifndef MARQUEE_SERVER_OPERATOR_H
#define MARQUEE_SERVER_OPERATOR_H

#include "storage/database.h"

typedef enum Subject { SUBJECT_NAME, SUBJECT_LEVEL, SUBJECT_RUN, SUBJECT_PLAYER } Subject;

/* Never replaces a file, and leaves none under that name unless it is whole and on the disk. */
bool operator_back_up(Database *database, const char *path, mq_errors *errors);
/* Takes it from view, and closes the reports on it; or, with `hidden` false, puts it back. Hiding a
 * player is a ban. */
bool operator_hide(Database *database, Subject subject, int64_t id, bool hidden, mq_errors *errors);
/* Each prints a line of JSON for each that there is. */
bool operator_list_reports(Database *database, mq_errors *errors);
bool operator_find_players(Database *database, const char *name, mq_errors *errors);
bool operator_dismiss(Database *database, int64_t report, mq_errors *errors);
/* Empties the daily boards of over `days` ago, and removes the runs as old that are on no board. */
bool operator_prune(Database *database, int days, mq_errors *errors);

#endif
