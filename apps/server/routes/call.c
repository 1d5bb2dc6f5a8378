#include "call.h"

#include "marquee/base/number.h"
#include "marquee/base/utf8.h"
#include "marquee/cabinet/game_files.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

enum { USUAL_PAGE = 20, LARGEST_PAGE = 100, WRITERS_AT_AN_ADDRESS = 10 };
/* So one token can keep a worker busy for a quarter of the time, at the usual rate. */
enum { WRITES_FOR_A_WORKER_SECOND = 2 };
#define RETRY_SECONDS "5"

Transaction *call_read(Call *call)
{
    return call->transaction = database_read(call->arcade->database);
}

Transaction *call_write(Call *call)
{
    call->transaction = database_write(call->arcade->database);
    if (!call->player ||
        EXECUTE(call->transaction, "SELECT 1 FROM players WHERE id = ?1", NUMBER(call->player)))
        return call->transaction;
    exchange_refuse(call->exchange, MHD_HTTP_UNAUTHORIZED, "the player has been removed");
    return NULL;
}

static bool refuse_for_now(Call *call, unsigned status, const char *seconds, const char *why)
{
    exchange_add_header(call->exchange, "Retry-After", seconds);
    return exchange_refuse(call->exchange, status, "%s; try again in %s s", why, seconds);
}

bool call_end(Call *call)
{
    const char *failure = call->transaction ? database_end(call->transaction) : NULL;
    call->transaction = NULL;
    json_decref(call->body);
    call->body = NULL;
    if (!failure)
        return true;
    (void)fprintf(stderr, "the database failed: %s\n", failure);
    return refuse_for_now(call, MHD_HTTP_SERVICE_UNAVAILABLE, RETRY_SECONDS,
                          mq_format(call->exchange->arena, "nothing was stored: %s", failure));
}

bool call_spend(Call *call, Allowance allowance)
{
    int wait = rates_spend(call->arcade->rates, allowance);
    return !wait || refuse_for_now(call, MHD_HTTP_TOO_MANY_REQUESTS,
                                   mq_format(call->exchange->arena, "%d", wait),
                                   mq_format(call->exchange->arena, "over the limit of %d a minute",
                                             allowance.a_minute));
}

Allowance call_player_writes(const Call *call)
{
    return (Allowance){.kind = 'p',
                       .owner = {(const char *)&call->player, sizeof call->player},
                       .a_minute = call->arcade->rate};
}

Allowance call_address_writes(const Call *call)
{
    return (Allowance){.kind = 'w',
                       .owner = call->exchange->address,
                       .a_minute = WRITERS_AT_AN_ADDRESS * call->arcade->rate};
}

bool call_submit(Call *call, Submission submission, Verdict *verdict)
{
    Ruling ruling = pool_submit(call->arcade->pool, call->exchange->arena, submission);
    /* An ordinary run takes less than the second that comes with each write. */
    double extra = MQ_MAX(ruling.seconds - 1, 0) * WRITES_FOR_A_WORKER_SECOND;
    rates_charge(call->arcade->rates, call_player_writes(call), extra);
    rates_charge(call->arcade->rates, call_address_writes(call), extra);
    *verdict = ruling.verdict;
    if (ruling.kind == RULING_QUEUE_FULL)
        return refuse_for_now(call, MHD_HTTP_SERVICE_UNAVAILABLE, RETRY_SECONDS,
                              "the queue of replays is full");
    if (ruling.kind == RULING_WORKER_LOST) {
        (void)fprintf(stderr, "a worker died on what player %" PRId64 " sent\n", call->player);
        return exchange_refuse(call->exchange, MHD_HTTP_INTERNAL_SERVER_ERROR,
                               "the worker that was playing it died");
    }
    return !verdict->findings.refusal[0] ||
           exchange_refuse(call->exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "%s",
                           verdict->findings.refusal);
}

bool call_parse_body(Call *call)
{
    mq_str text = mq_text_decode(call->exchange->arena, mq_buffer_str(&call->exchange->body));
    json_error_t error;
    call->body = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!call->body)
        return exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST,
                               "the body is not JSON: line %d, column %d: %s", error.line,
                               error.column, error.text);
    return json_is_object(call->body) ||
           exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST, "the body must be a JSON object");
}

const char *call_text(Call *call, const char *key)
{
    const char *text = json_string_value(json_object_get(call->body, key));
    if (text && *text)
        return mq_str_copy(call->exchange->arena, mq_str_from(text));
    exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST, "the body needs the text '%s'", key);
    return NULL;
}

bool is_fit_to_show(uint32_t character)
{
    static const uint32_t unfit[][2] = {{0, 0x1F},        {0x7F, 0x9F},     {0x200B, 0x200B},
                                        {0x200E, 0x200F}, {0x2028, 0x202E}, {0x2060, 0x2069},
                                        {0xFEFF, 0xFEFF}};
    for (int i = 0; i < MQ_COUNT(unfit); i++)
        if (character >= unfit[i][0] && character <= unfit[i][1])
            return false;
    return true;
}

const char *call_label(Call *call, const char *key, int most)
{
    const char *text = call_text(call, key);
    if (!text)
        return NULL;
    mq_str label = mq_str_trim(mq_str_from(text));
    bool fit = label.size && mq_utf8_length(label) <= (size_t)most;
    for (mq_str rest = label; fit && rest.size;)
        fit = is_fit_to_show(mq_utf8_next(&rest));
    if (fit)
        return mq_str_copy(call->exchange->arena, label);
    exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST,
                    "'%s' must have from 1 to %d characters, and no control characters", key, most);
    return NULL;
}

bool call_id(Call *call, const char *key, int64_t *id)
{
    const json_t *value = json_object_get(call->body, key);
    if (value)
        *id = json_integer_value(value);
    return !value || *id > 0 ||
           exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST,
                           "'%s' must be a whole number from 1", key);
}

bool call_number(Call *call, const char *name, int64_t most, int64_t *number)
{
    const char *text = exchange_argument(call->exchange, name);
    uint64_t value = 0;
    if (!text)
        return true;
    if (!mq_parse_u64(mq_str_from(text), &value) || value < 1 || value > (uint64_t)most)
        return exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST,
                               "'%s' must be a whole number from 1 to %" PRId64, name, most);
    *number = (int64_t)value;
    return true;
}

bool call_limit(Call *call, int *limit)
{
    int64_t number = USUAL_PAGE;
    bool valid = call_number(call, "limit", LARGEST_PAGE, &number);
    *limit = (int)number;
    return valid;
}

int64_t call_operand_id(const Call *call)
{
    uint64_t id = 0;
    return mq_parse_u64(mq_str_from(call->operand), &id) && id <= INT64_MAX ? (int64_t)id : 0;
}

const mq_game *call_game(Call *call, const char *id)
{
    mq_errors errors = {.arena = call->exchange->arena};
    const mq_game *game = mq_games_need(call->arcade->program->games, id, (mq_place){0}, &errors);
    if (!game)
        exchange_refuse(call->exchange, MHD_HTTP_NOT_FOUND, "%s", errors.items[0].message);
    return game;
}
