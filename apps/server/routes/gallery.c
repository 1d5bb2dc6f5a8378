#include "gallery.h"

#include "runs.h"
#include "tables.h"

#include "marquee/base/number.h"
#include "marquee/base/utf8.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>
#include <time.h>

#define LEVELS "SELECT id, game, mode, title, shown_name, plays, clears, link FROM shown_levels"
enum { ID, GAME, MODE, TITLE, AUTHOR, PLAYS, CLEARS, LINK };

#define MATCHING                                                                               \
    " WHERE ?1 IN ('', game) AND (instr(lower(title), lower(?2)) OR instr(lower(shown_name), " \
    "lower(?2)))"

/* ---- Publishing ---- */

static bool read_replay(Call *call, mq_str *replay)
{
    const char *text = call_text(call, "replay");
    if (!text)
        return false;
    size_t size = strlen(text);
    unsigned char *bytes = mq_arena_alloc(call->exchange->arena, size);
    replay->data = (const char *)bytes;
    return (sodium_base642bin(bytes, size, text, size, " \r\n", &replay->size, NULL,
                              sodium_base64_VARIANT_ORIGINAL) == 0 &&
            replay->size) ||
           exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST,
                           "'replay' must be a replay's file in base64");
}

static const char *fit_title(mq_arena *arena, const char *title)
{
    mq_buffer fit = {.arena = arena};
    for (mq_str rest = mq_str_from(title); rest.size;) {
        uint32_t character = mq_utf8_next(&rest);
        mq_utf8_add(&fit, is_fit_to_show(character) ? character : ' ');
    }
    mq_str trimmed = mq_str_trim(mq_buffer_str(&fit));
    return trimmed.size ? mq_str_copy(arena, trimmed) : "Untitled";
}

static void add_digest(Transaction *writing, int64_t level, const Findings *findings)
{
    EXECUTE(writing,
            "INSERT OR IGNORE INTO level_digests SELECT id, ?2, ?3 FROM levels WHERE id = ?1",
            NUMBER(level), NUMBER(findings->rules_version), TEXT(findings->levels.text));
}

bool gallery_post(Call *call)
{
    Exchange *exchange = call->exchange;
    const char *link = call_parse_body(call) ? call_text(call, "link") : NULL;
    Submission submission = {.link = mq_str_from(link), .date = time(NULL)};
    Verdict *verdict = MQ_NEW(exchange->arena, Verdict);
    if (!link || !read_replay(call, &submission.replay) ||
        !call_submit(call, submission, verdict) || !call_write(call))
        return false;

    Transaction *writing = call->transaction;
    const Findings *findings = &verdict->findings;
    Rows *known = QUERY(
        writing, "SELECT id, author FROM level_digests JOIN levels ON id = level WHERE digest = ?1",
        TEXT(findings->levels.text));
    bool is_known = sql_next(writing, known);
    int64_t id = is_known ? sql_number(known, 0) : 0;
    if (is_known && sql_number(known, 1) != call->player)
        return exchange_refuse(exchange, MHD_HTTP_CONFLICT,
                               "another player has published this level");
    if (!is_known) {
        id = EXECUTE(writing,
                     "INSERT INTO levels (author, game, mode, title, link, sent)"
                     " VALUES (?1, ?2, ?3, ?4, ?5, unixepoch()) RETURNING id",
                     NUMBER(call->player), TEXT(findings->game), TEXT(findings->mode),
                     TEXT(fit_title(exchange->arena, findings->title)), TEXT(verdict->link.data));
        add_digest(writing, id, findings);
    }
    if (!runs_keep(call, verdict, id))
        return false;
    mq_json_int(exchange_answer(exchange, is_known ? MHD_HTTP_OK : MHD_HTTP_CREATED), "id", id);
    return true;
}

/* ---- Finding ---- */

static void describe_level(Rows *row, mq_json *json)
{
    int64_t plays = sql_number(row, PLAYS), clears = sql_number(row, CLEARS);
    mq_json_int(json, "id", sql_number(row, ID));
    mq_json_text(json, "game", sql_text(row, GAME));
    mq_json_text(json, "mode", sql_text(row, MODE));
    mq_json_text(json, "title", sql_text(row, TITLE));
    mq_json_text(json, "author", sql_text(row, AUTHOR));
    mq_json_int(json, "plays", plays);
    mq_json_int(json, "clears", clears);
    mq_json_real(json, "clear_rate", plays ? (double)clears / (double)plays : 0);
}

/* A cursor is the plays and the id of the level before. */
static Rows *find_levels(Call *call)
{
    Exchange *exchange = call->exchange;
    const char *id = exchange_argument(exchange, "game"),
               *sort = exchange_argument(exchange, "sort");
    const char *words = exchange_argument(exchange, "q"),
               *after = exchange_argument(exchange, "after");
    const mq_game *game = id ? call_game(call, id) : NULL;
    if (id && !game)
        return NULL;
    bool by_plays = sort && strcmp(sort, "popular") == 0;
    if (sort && !by_plays && strcmp(sort, "new") != 0) {
        exchange_refuse(exchange, MHD_HTTP_BAD_REQUEST, "'sort' must be 'new' or 'popular'");
        return NULL;
    }
    uint64_t plays = INT64_MAX, before = INT64_MAX;
    mq_str rest = mq_str_from(after);
    if (after && !(mq_parse_u64(mq_str_cut(&rest, '-'), &plays) && mq_parse_u64(rest, &before))) {
        exchange_refuse(exchange, MHD_HTTP_BAD_REQUEST,
                        "'after' must be the 'next' of an earlier page");
        return NULL;
    }
    return QUERY(call_read(call),
                 by_plays ? LEVELS MATCHING
                     " AND (plays, id) < (?3, ?4) ORDER BY plays DESC, id DESC"
                          : LEVELS MATCHING " AND id < ?4 ORDER BY id DESC",
                 TEXT(game ? game->rules->id : ""), TEXT(words), NUMBER((int64_t)plays),
                 NUMBER((int64_t)before));
}

bool gallery_list(Call *call)
{
    int limit = 0;
    Rows *rows = call_limit(call, &limit) ? find_levels(call) : NULL;
    if (!rows)
        return false;
    mq_json *json = exchange_answer(call->exchange, MHD_HTTP_OK);
    int64_t plays = 0, id = 0;
    mq_json_begin_array(json, "levels");
    bool more = sql_next(call->transaction, rows);
    for (; more && limit > 0; more = sql_next(call->transaction, rows), limit--) {
        mq_json_begin_object(json, NULL);
        describe_level(rows, json);
        mq_json_end_object(json);
        plays = sql_number(rows, PLAYS);
        id = sql_number(rows, ID);
    }
    mq_json_end_array(json);
    mq_json_text(json, "next",
                 more ? mq_format(call->exchange->arena, "%" PRId64 "-%" PRId64, plays, id) : NULL);
    return true;
}

bool gallery_get(Call *call)
{
    int64_t id = call_operand_id(call);
    Rows *row = QUERY(call_read(call), LEVELS " WHERE id = ?1", NUMBER(id));
    if (!sql_next(call->transaction, row))
        return exchange_refuse(call->exchange, MHD_HTTP_NOT_FOUND, "there is no such level");
    const mq_game *game = call_game(call, sql_text(row, GAME));
    if (!game)
        return false;
    mq_json *json = exchange_answer(call->exchange, MHD_HTTP_OK);
    describe_level(row, json);
    mq_json_text(json, "link", sql_text(row, LINK));
    mq_json_begin_object(json, "board");
    if (!tables_describe(call, game->rules, id, json))
        return false;
    mq_json_end_object(json);
    return true;
}

/* ---- After an upgrade ---- */

bool gallery_catch_up(const Arcade *arcade, mq_errors *errors)
{
    mq_arena arena = {0};
    Transaction *writing = database_write(arcade->database);
    MQ_EACH (const mq_game, game, arcade->program->games) {
        Rows *rows = QUERY(writing,
                           "SELECT id, link FROM levels WHERE game = ?1 AND NOT EXISTS"
                           " (SELECT 1 FROM level_digests WHERE level = id AND rules_version = ?2)",
                           TEXT(game->rules->id), NUMBER(game->rules->version));
        while (sql_next(writing, rows)) {
            Ruling ruling = pool_submit(arcade->pool, &arena,
                                        (Submission){.link = mq_str_from(sql_text(rows, 1))});
            if (!ruling.verdict.findings.refusal[0])
                add_digest(writing, sql_number(rows, 0), &ruling.verdict.findings);
            mq_arena_clear(&arena);
        }
    }
    mq_arena_free(&arena);
    const char *failure = database_end(writing);
    return !failure ||
           mq_fail(errors, NULL, "the gallery could not be brought up to date: %s", failure);
}
