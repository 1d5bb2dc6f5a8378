/* What the store holds, as plain data for the screens to read. Reading it writes nothing. */
#ifndef MARQUEE_CABINET_SESSION_RECORDS_H
#define MARQUEE_CABINET_SESSION_RECORDS_H

#include "open_game.h"

#include "store/replays.h"
#include "store/saves.h"
#include "store/scores.h"
#include "store/statistics.h"

/* The lists that cost enough to be read only for a screen that shows them. */
enum { READS_PLAYERS = 1, READS_REPLAYS = 2, READS_LEVELS = 4, READS_EVERY_GAME = 8 };

/* The current player's, in one game. */
typedef struct GameRecord {
    int best; /* in the mode that is chosen */
    StoredSaves saves;
    Daily daily;
    Totals totals;
} GameRecord;

typedef struct CustomLevel {
    const char *name, *path;
} CustomLevel;

typedef struct Records {
    mq_arena arena;
    Player player;
    int day, streak;
    GameRecord *games; /* for each listed game; but for the open one's, only READS_EVERY_GAME's */

    Players players;
    bool guest_has_earned;

    /* Of the open game. */
    GameRecord game;
    MQ_LIST(mq_override) settings;
    ScoreList scores;
    uint32_t achieved;
    StoredReplays replays;
    MQ_LIST(CustomLevel) levels;
    const char *levels_folder;
} Records;

void mq_records_read(Records *records, const Equipment *equipment, mq_games games,
                     const OpenGame *open, unsigned reads);
/* "" if the open game has no such setting. */
const char *mq_records_setting(const Records *records, const char *key);

#endif
