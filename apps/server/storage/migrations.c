#include "migrations.h"

#include <stddef.h>

static const char players_and_runs[] =
    "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,"
    "  token_hash BLOB NOT NULL UNIQUE, joined INTEGER NOT NULL,"
    "  name_hidden INTEGER NOT NULL DEFAULT 0, banned INTEGER NOT NULL DEFAULT 0,"
    "  shown_name TEXT AS (iif(name_hidden, 'Player ' || id, name)));"

    /* '' and 0 stand for any difficulty, all time and the built-in levels. */
    "CREATE TABLE boards (id INTEGER PRIMARY KEY, level INTEGER NOT NULL, game TEXT NOT NULL,"
    "  mode TEXT NOT NULL, field TEXT NOT NULL, difficulty TEXT NOT NULL, day INTEGER NOT NULL,"
    "  UNIQUE (level, game, mode, field, difficulty, day));"
    /* A run names its narrowest board, and counts on the wider ones too. */
    "CREATE VIEW wider_boards (narrow, wide) AS SELECT n.id, w.id FROM boards n CROSS JOIN boards w"
    "  ON w.level = n.level AND w.game = n.game AND w.mode = n.mode AND w.field = n.field"
    "  AND w.difficulty IN ('', n.difficulty) AND w.day IN (0, n.day);"

    /* A lower `standing` is better. */
    "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,"
    "  fingerprint TEXT NOT NULL UNIQUE, standing INTEGER NOT NULL, score INTEGER NOT NULL,"
    "  sent INTEGER NOT NULL, hidden INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX runs_by_player ON runs (player);"
    "CREATE INDEX runs_by_board ON runs (board);"
    "CREATE TABLE replays (run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,"
    "  bytes BLOB NOT NULL);"

    "CREATE TABLE bests (board INTEGER REFERENCES boards ON DELETE CASCADE, standing INTEGER,"
    "  run INTEGER, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  PRIMARY KEY (board, standing, run), UNIQUE (player, board)) WITHOUT ROWID;"

    /* How many bests share each leading part of a standing, one hex digit longer at a time. A rank
     * is then the sum of at most 15 rows for each of 16 digits, however many players there are. */
    "CREATE TABLE shifts (shift INTEGER PRIMARY KEY);"
    "INSERT INTO shifts VALUES (0), (4), (8), (12), (16), (20), (24), (28), (32), (36), (40), (44),"
    "  (48), (52), (56), (60);"
    "CREATE TABLE tallies (board INTEGER REFERENCES boards ON DELETE CASCADE, shift INTEGER,"
    "  prefix INTEGER, bests INTEGER NOT NULL, PRIMARY KEY (board, shift, prefix)) WITHOUT ROWID;"
    "CREATE TRIGGER best_added AFTER INSERT ON bests BEGIN"
    "  INSERT INTO tallies SELECT new.board, shift, new.standing >> shift, 1 FROM shifts WHERE true"
    "  ON CONFLICT DO UPDATE SET bests = bests + 1; END;"
    "CREATE TRIGGER best_removed AFTER DELETE ON bests BEGIN"
    "  UPDATE tallies SET bests = bests - 1 WHERE board = old.board"
    "  AND (shift, prefix) IN (SELECT shift, old.standing >> shift FROM shifts); END;";

static const char gallery_and_reports[] =
    "CREATE TABLE levels (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  author INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, game TEXT NOT NULL,"
    "  mode TEXT NOT NULL, title TEXT NOT NULL, plays INTEGER NOT NULL DEFAULT 0,"
    "  clears INTEGER NOT NULL DEFAULT 0, sent INTEGER NOT NULL,"
    "  hidden INTEGER NOT NULL DEFAULT 0, link TEXT NOT NULL);"
    "CREATE INDEX levels_by_author ON levels (author);"
    "CREATE INDEX levels_by_plays ON levels (plays, id);"
    "CREATE VIEW shown_levels AS SELECT l.*, shown_name FROM levels l"
    "  CROSS JOIN players p ON p.id = author WHERE NOT hidden AND NOT banned;"
    "CREATE TRIGGER level_removed AFTER DELETE ON levels BEGIN"
    "  DELETE FROM boards WHERE level = old.id; END;"
    /* New rules spell a level out with more keys, so it has a digest under each version. */
    "CREATE TABLE level_digests (level INTEGER REFERENCES levels ON DELETE CASCADE,"
    "  rules_version INTEGER, digest TEXT NOT NULL, PRIMARY KEY (level, rules_version));"
    "CREATE INDEX levels_by_digest ON level_digests (digest);"

    /* Of the player's name if `level` is 0. */
    "CREATE TABLE reports (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  reporter INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, level INTEGER NOT NULL,"
    "  reason TEXT NOT NULL, UNIQUE (reporter, player, level));"
    "CREATE INDEX reports_by_player ON reports (player);";

const char *const migrations[] = {players_and_runs, gallery_and_reports, NULL};
