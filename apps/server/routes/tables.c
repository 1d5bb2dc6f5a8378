#include "tables.h"

#include "days.h"

#include "marquee/base/names.h"

#include "storage/boards.h"
#include "store/scores.h"

#include <string.h>

/* As the game spells it. It leaves `value` alone if the query has none. */
static bool read_setting(Call *call, const mq_rules *rules, const char *name, const char **value)
{
    const char *asked = exchange_argument(call->exchange, name);
    if (!asked)
        return true;
    const mq_key *key = rules->settings ? mq_schema_find_key(rules->settings, name) : NULL;
    if (!key)
        return exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST, "%s has no setting '%s'",
                               rules->id, name);
    int choice = mq_names_find(key->choices, mq_str_from(asked));
    *value = choice >= 0 ? key->choices[choice] : asked;
    return choice >= 0 || !key->choices ||
           exchange_refuse(
               call->exchange, MHD_HTTP_BAD_REQUEST, "%s",
               mq_names_complaint(call->exchange->arena, name, mq_str_from(asked), key->choices));
}

static bool read_day(Call *call, int *day)
{
    const char *asked = exchange_argument(call->exchange, "day");
    if (!asked)
        return true;
    if (strcmp(asked, "today") == 0) {
        *day = day_from_now(0);
        return true;
    }
    struct tm date = {0};
    const char *end = strptime(asked, strchr(asked, '-') ? "%Y-%m-%d" : "%4Y%2m%2d", &date);
    *day = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (end && !*end) || exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST,
                                             "'day' must be 'today' or a date, such as 2030-12-31");
}

bool tables_describe(Call *call, const mq_rules *rules, int64_t level, mq_json *json)
{
    Exchange *exchange = call->exchange;
    Transaction *reading = call->transaction;
    BoardName name = {.game = rules->id, .difficulty = "", .level = level};
    if (level) {
        Rows *row = QUERY(reading, "SELECT mode FROM shown_levels WHERE id = ?1 AND game = ?2",
                          NUMBER(level), TEXT(rules->id));
        if (!sql_next(reading, row))
            return exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such level");
        name.mode = mq_str_copy(exchange->arena, mq_str_from(sql_text(row, 0)));
    }
    BoardPage page = {.player = call->player};
    if (!read_setting(call, rules, "mode", &name.mode) ||
        !read_setting(call, rules, "field", &name.field) ||
        !read_setting(call, rules, "difficulty", &name.difficulty) || !read_day(call, &name.day) ||
        !call_limit(call, &page.limit))
        return false;
    const char *after = exchange_argument(exchange, "after");
    if (after && !board_read_cursor(after, &page))
        return exchange_refuse(exchange, MHD_HTTP_BAD_REQUEST,
                               "'after' must be the 'next' of an earlier page");
    Table table = mq_table_for(rules, name.mode, name.field);
    name.mode = table.mode;
    name.field = table.field;
    page.board = board_find(reading, name);
    board_describe(reading, page, json);
    return true;
}

bool tables_get(Call *call)
{
    const mq_game *game = call_game(call, call->operand);
    int64_t level = 0;
    if (!game || !call_number(call, "level", INT64_MAX, &level))
        return false;
    call_read(call);
    return tables_describe(call, game->rules, level, exchange_answer(call->exchange, MHD_HTTP_OK));
}
