#include "boards.h"

#include "marquee/base/number.h"

#include <inttypes.h>

#define NAMED(name)                                                                 \
    NUMBER((name).level), TEXT((name).game), TEXT((name).mode), TEXT((name).field), \
        TEXT((name).difficulty), NUMBER((name).day)

#define ENTRIES                                                    \
    "SELECT b.standing, b.run, r.score, p.shown_name FROM bests b" \
    " CROSS JOIN runs r ON r.id = b.run CROSS JOIN players p ON p.id = b.player"
enum { STANDING, RUN, SCORE, NAME };

int64_t board_find(Transaction *transaction, BoardName name)
{
    return EXECUTE(transaction,
                   "SELECT id FROM boards WHERE (level, game, mode, field, difficulty, day) ="
                   " (?1, ?2, ?3, ?4, ?5, ?6)",
                   NAMED(name));
}

/* The first digit has a sign, and so starts from -8. */
static int64_t rank_at(Transaction *transaction, int64_t board, int64_t standing)
{
    return 1 + EXECUTE(transaction,
                       "SELECT sum(bests) FROM shifts s CROSS JOIN tallies t"
                       " ON board = ?1 AND t.shift = s.shift AND prefix < ?2 >> s.shift"
                       " AND prefix >= iif(s.shift = 60, -8, (?2 >> s.shift) & ~15)",
                       NUMBER(board), NUMBER(standing));
}

static Rows *best_of(Transaction *transaction, int64_t board, int64_t player)
{
    Rows *rows = QUERY(transaction, ENTRIES " WHERE b.player = ?1 AND b.board = ?2", NUMBER(player),
                       NUMBER(board));
    return sql_next(transaction, rows) ? rows : NULL;
}

int64_t board_rank_of(Transaction *transaction, int64_t board, int64_t player)
{
    Rows *best = best_of(transaction, board, player);
    return best ? rank_at(transaction, board, sql_number(best, STANDING)) : 0;
}

static void describe_entry(Rows *entry, int64_t rank, mq_json *json, const char *key)
{
    mq_json_begin_object(json, key);
    mq_json_int(json, "rank", rank);
    mq_json_text(json, "name", sql_text(entry, NAME));
    mq_json_int(json, "score", sql_number(entry, SCORE));
    mq_json_int(json, "run", sql_number(entry, RUN));
    mq_json_end_object(json);
}

static void describe_entries(Transaction *transaction, BoardPage page, mq_json *json)
{
    int64_t standing = page.after_run ? page.after_standing : INT64_MIN, run = page.after_run;
    Rows *rows = QUERY(transaction,
                       ENTRIES " WHERE b.board = ?1 AND (b.standing, b.run) > (?2, ?3)"
                               " ORDER BY b.standing, b.run",
                       NUMBER(page.board), NUMBER(standing), NUMBER(run));
    /* A later page may start in the middle of a tie, so it counts its way on only once past that.
     */
    int64_t rank = 0, first_place = page.after_run ? 0 : 1;
    int count = 0;
    mq_json_begin_array(json, "entries");
    bool more = sql_next(transaction, rows);
    for (; more && count < page.limit; more = sql_next(transaction, rows), count++) {
        if (count == 0 || sql_number(rows, STANDING) != standing) {
            standing = sql_number(rows, STANDING);
            rank = first_place ? first_place + count : rank_at(transaction, page.board, standing);
            if (count > 0)
                first_place = rank - count;
        }
        run = sql_number(rows, RUN);
        describe_entry(rows, rank, json, NULL);
    }
    mq_json_end_array(json);
    mq_json_text(json, "next",
                 more ? mq_format(json->out->arena, "%" PRIu64 "-%" PRId64, (uint64_t)standing, run)
                      : NULL);
}

void board_describe(Transaction *transaction, BoardPage page, mq_json *json)
{
    describe_entries(transaction, page, json);
    Rows *best = page.player ? best_of(transaction, page.board, page.player) : NULL;
    if (best)
        describe_entry(best, rank_at(transaction, page.board, sql_number(best, STANDING)), json,
                       "me");
    else if (page.player)
        mq_json_null(json, "me");
}

bool board_read_cursor(const char *text, BoardPage *page)
{
    mq_str rest = mq_str_from(text);
    uint64_t standing = 0, run = 0;
    bool valid = mq_parse_u64(mq_str_cut(&rest, '-'), &standing) && mq_parse_u64(rest, &run);
    page->after_standing = (int64_t)standing;
    page->after_run = (int64_t)run;
    return valid;
}

static void enter_run(Transaction *transaction, int64_t run)
{
    EXECUTE(transaction,
            "DELETE FROM bests WHERE (player, board) IN (SELECT player, wide FROM runs"
            " JOIN wider_boards ON narrow = board WHERE id = ?1)"
            " AND standing > (SELECT standing FROM runs WHERE id = ?1)",
            NUMBER(run));
    EXECUTE(transaction,
            "INSERT INTO bests SELECT wide, standing, id, player FROM runs"
            " JOIN wider_boards ON narrow = board WHERE id = ?1 ON CONFLICT DO NOTHING",
            NUMBER(run));
}

/* The game's order, `rank` and then `tiebreak`, as one number. */
static int64_t standing_of(mq_result result)
{
    return ~(result.rank * (INT64_C(1) << 32) + ((int64_t)result.tiebreak - INT32_MIN));
}

int64_t board_add_run(Transaction *transaction, NewRun run)
{
    EXECUTE(transaction,
            "INSERT OR IGNORE INTO boards (level, game, mode, field, difficulty, day)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6), (?1, ?2, ?3, ?4, ?5, 0),"
            " (?1, ?2, ?3, ?4, '', ?6), (?1, ?2, ?3, ?4, '', 0)",
            NAMED(run.board));
    int64_t id = EXECUTE(transaction,
                         "INSERT INTO runs (player, board, fingerprint, standing, score, sent)"
                         " VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING id",
                         NUMBER(run.player), NUMBER(board_find(transaction, run.board)),
                         TEXT(run.fingerprint), NUMBER(standing_of(run.result)),
                         NUMBER(run.result.score), NUMBER(run.sent));
    EXECUTE(transaction, "INSERT INTO replays VALUES (?1, ?2)", NUMBER(id), BYTES(run.replay));
    enter_run(transaction, id);
    return id;
}

void board_review_player(Transaction *transaction, int64_t player)
{
    EXECUTE(transaction, "DELETE FROM bests WHERE player = ?1", NUMBER(player));
    Rows *runs = QUERY(transaction,
                       "SELECT r.id FROM runs r JOIN players p ON p.id = player"
                       " WHERE player = ?1 AND NOT hidden AND NOT banned ORDER BY standing, r.id",
                       NUMBER(player));
    while (sql_next(transaction, runs))
        enter_run(transaction, sql_number(runs, 0));
}
