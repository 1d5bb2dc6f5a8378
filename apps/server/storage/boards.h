/* Runs, and the boards that hold each player's best of them. Equal results share a rank. */
#ifndef MARQUEE_SERVER_STORAGE_BOARDS_H
#define MARQUEE_SERVER_STORAGE_BOARDS_H

#include "database.h"

#include "marquee/base/json.h"
#include "marquee/sim/rules.h"

/* "" and 0 stand for any difficulty, all time and the built-in levels. */
typedef struct BoardName {
    const char *game, *mode, *field, *difficulty;
    int day;
    int64_t level;
} BoardName;

/* 0 if no run was ever on it. */
int64_t board_find(Transaction *transaction, BoardName name);
/* The rank of the player's best, or 0 if they have none there. */
int64_t board_rank_of(Transaction *transaction, int64_t board, int64_t player);

typedef struct BoardPage {
    int64_t board;
    int limit;
    int64_t after_standing, after_run; /* of the entry before it; a run of 0 for the first page */
    int64_t player;                    /* whose entry is `me`, or 0 */
} BoardPage;

/* Adds `entries`, `next` and `me` to an open object. */
void board_describe(Transaction *transaction, BoardPage page, mq_json *json);
/* Reads a `next` into the page. */
bool board_read_cursor(const char *text, BoardPage *page);

typedef struct NewRun {
    int64_t player, sent;
    BoardName board; /* the narrowest that it is on */
    const char *fingerprint;
    mq_result result;
    mq_str replay;
} NewRun;

/* Returns its id. */
int64_t board_add_run(Transaction *transaction, NewRun run);
/* Finds a player's bests anew, once some of their runs are hidden or shown again. */
void board_review_player(Transaction *transaction, int64_t player);

#endif
