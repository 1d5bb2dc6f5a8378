#include "runs.h"

#include "days.h"

#include "marquee/run/run_file.h"

#include "storage/boards.h"

/* A day's board is open while it is that day anywhere, and a little longer for a late upload. */
static int day_of_seed(uint64_t seed)
{
    for (int days = -1; days <= 1; days++)
        if (seed == (uint64_t)day_from_now(days))
            return (int)seed;
    return 0;
}

bool runs_keep(Call *call, const Verdict *verdict, int64_t level)
{
    Transaction *writing = call->transaction;
    const Findings *findings = &verdict->findings;
    BoardName board = {.game = findings->game,
                       .mode = findings->mode,
                       .field = findings->field,
                       .difficulty = findings->difficulty,
                       .day = level ? 0 : day_of_seed(findings->seed),
                       .level = level};
    Rows *known = QUERY(writing, "SELECT id, player FROM runs WHERE fingerprint = ?1",
                        TEXT(findings->fingerprint.text));
    bool is_known = sql_next(writing, known);
    if (is_known && sql_number(known, 1) != call->player)
        return exchange_refuse(call->exchange, MHD_HTTP_CONFLICT,
                               "another player has sent these same inputs");
    int64_t id = is_known
                     ? sql_number(known, 0)
                     : board_add_run(writing, (NewRun){.player = call->player,
                                                       .sent = time(NULL),
                                                       .board = board,
                                                       .fingerprint = findings->fingerprint.text,
                                                       .result = findings->result,
                                                       .replay = verdict->replay});
    if (level && !is_known)
        EXECUTE(writing, "UPDATE levels SET plays = plays + 1, clears = clears + ?2 WHERE id = ?1",
                NUMBER(level), NUMBER(findings->won));

    board.difficulty = "";
    board.day = 0;
    mq_json *json = exchange_answer(call->exchange, is_known ? MHD_HTTP_OK : MHD_HTTP_CREATED);
    mq_json_int(json, "id", id);
    mq_json_int(json, "score", findings->result.score);
    mq_json_int(json, "rank", board_rank_of(writing, board_find(writing, board), call->player));
    return true;
}

bool runs_post(Call *call)
{
    Submission submission = {.replay = mq_buffer_str(&call->exchange->body), .date = time(NULL)};
    Verdict *verdict = MQ_NEW(call->exchange->arena, Verdict);
    if (!call_submit(call, submission, verdict) || !call_write(call))
        return false;
    const char *digest = verdict->findings.levels.text;
    int64_t level =
        EXECUTE(call->transaction,
                "SELECT id FROM level_digests JOIN shown_levels ON id = level WHERE digest = ?1",
                TEXT(digest));
    if (digest[0] && !level)
        return exchange_refuse(
            call->exchange, MHD_HTTP_UNPROCESSABLE_CONTENT,
            "the run is not fair: it is on a custom level that is not in the gallery");
    return runs_keep(call, verdict, level);
}

bool runs_get(Call *call)
{
    Exchange *exchange = call->exchange;
    Transaction *reading = call_read(call);
    Rows *row = QUERY(reading,
                      "SELECT bytes, shown_name FROM runs r JOIN replays ON run = r.id"
                      " JOIN players p ON p.id = player JOIN boards b ON b.id = board"
                      " WHERE r.id = ?1 AND NOT hidden AND NOT banned"
                      " AND (level = 0 OR EXISTS (SELECT 1 FROM shown_levels WHERE id = level))",
                      NUMBER(call_operand_id(call)));
    if (!sql_next(reading, row))
        return exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such run");
    exchange->status = MHD_HTTP_OK;
    exchange->type = "application/octet-stream";
    mq_buffer_add(&exchange->out,
                  mq_run_relabel(exchange->arena, sql_bytes(row, 0), sql_text(row, 1), ""));
    return true;
}
