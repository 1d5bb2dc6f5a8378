/* scores/GAME.pinfo: a top ten for each table, and another for its assisted runs. */
#ifndef MARQUEE_STORE_SCORES_H
#define MARQUEE_STORE_SCORES_H

#include "ledger.h"

#include "marquee/run/bundle.h"

enum { TABLE_PLACES = 10 };

/* The settings by which runs are ranked apart. `mode` is empty in a game that has none, and `field`
 * unless it is another than the default. */
typedef struct Table {
    const char *mode, *field;
} Table;

/* Either setting may be NULL, for its default. */
Table mq_table_for(const mq_rules *rules, const char *mode, const char *field);
Table mq_table_of(mq_arena *arena, const mq_bundle *bundle);
/* The mode in which a day's scores are compared: the arcade, in a game that has one. */
const char *mq_daily_mode(const mq_rules *rules);
bool mq_same_table(Table a, Table b);

typedef struct Score {
    Table table;
    bool apart; /* assisted in some way */
    const char *run, *difficulty, *date, *replay;
    const char *name, *profile; /* format version 1 has no profile, seed or rules version */
    const char *seed;
    int rules_version;
    int score, rank, tiebreak;
} Score;

typedef MQ_LIST(Score) ScoreList;

/* With its texts in `arena`. */
Score mq_score_copy(mq_arena *arena, Score score);

/* Each table's in its order. They last until another game's are read. */
ScoreList mq_store_scores(Store *store, const char *game);
/* The same, with the default mode filled in for those from before the game had modes. */
ScoreList mq_store_tables(Store *store, const mq_rules *rules);
/* Its place in its table from 1, or 0 if it made none. A run keeps its best entry in a table. */
int mq_store_add_score(Store *store, const mq_rules *rules, Score score);
/* Gives one player's scores, in every game, to another or to the same one under a new name. */
void mq_store_reassign_scores(Store *store, Player from, Player to);
/* The ids of the games that have scores, ending in NULL. */
const char *const *mq_store_scored_games(Store *store);

/* Whether a score or a run with that profile and name is the player's. */
bool mq_belongs_to(const Player *player, const char *profile, const char *name);

#endif
