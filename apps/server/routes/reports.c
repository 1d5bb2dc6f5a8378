#include "reports.h"

#include <jansson.h>

enum { REASON_CHARACTERS = 200 };

bool reports_post(Call *call)
{
    int64_t run = 0, level = 0, player = 0;
    if (!call_parse_body(call) || !call_id(call, "run", &run) || !call_id(call, "level", &level) ||
        !call_id(call, "player", &player))
        return false;
    if ((run > 0) + (level > 0) + (player > 0) != 1)
        return exchange_refuse(call->exchange, MHD_HTTP_BAD_REQUEST,
                               "the body needs just one of 'level', 'run' and 'player'");
    const char *reason =
        json_object_get(call->body, "reason") ? call_label(call, "reason", REASON_CHARACTERS) : "";
    if (!reason || !call_write(call))
        return false;
    player = EXECUTE(call->transaction,
                     "SELECT player FROM runs WHERE id = ?1 UNION SELECT author FROM levels"
                     " WHERE id = ?2 UNION SELECT id FROM players WHERE id = ?3",
                     NUMBER(run), NUMBER(level), NUMBER(player));
    if (!player)
        return exchange_refuse(call->exchange, MHD_HTTP_NOT_FOUND, "there is no such %s",
                               run     ? "run"
                               : level ? "level"
                                       : "player");
    int64_t id =
        EXECUTE(call->transaction,
                "INSERT INTO reports (reporter, player, level, reason) VALUES (?1, ?2, ?3, ?4)"
                " ON CONFLICT DO UPDATE SET reason = ?4 RETURNING id",
                NUMBER(call->player), NUMBER(player), NUMBER(level), TEXT(reason));
    mq_json_int(exchange_answer(call->exchange, MHD_HTTP_CREATED), "id", id);
    return true;
}
