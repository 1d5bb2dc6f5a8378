#include "call.h"

#include "marquee/base/utf8.h"

/* No honest answer is longer, and parsing one of megabytes would be felt in the frame. */
enum { PATIENCE_SECONDS = 40, MOST_JSON_BYTES = 64 << 10, REFUSAL_BYTES = 240 };

static double now(const Equipment *equipment)
{
    return equipment->platform->now(equipment->platform->self);
}

void mq_call_cancel(Call *call, const Equipment *equipment)
{
    if (call->number)
        equipment->platform->http.cancel(equipment->platform->http.self, call->number);
    *call = (Call){0};
}

void mq_call_start(Call *call, const Equipment *equipment, const Account *account,
                   mq_http_request request)
{
    const mq_http *http = &equipment->platform->http;
    mq_call_cancel(call, equipment);
    request.url = mq_format(equipment->frame, "%s/api/v1%s", account->server, request.url);
    request.token = account->token[0] ? account->token : NULL;
    request.method = request.method ? request.method : request.type ? "POST" : "GET";
    *call = (Call){.is_out = true,
                   .number = http->start ? http->start(http->self, request) : 0,
                   .deadline = now(equipment) + PATIENCE_SECONDS};
}

bool mq_answer_text(mq_arena *scratch, const mq_json_value *object, const char *name, char *text,
                    size_t size)
{
    const char *given = mq_json_string(scratch, mq_json_member(object, name));
    mq_buffer clean = {.arena = scratch};
    for (mq_str rest = mq_str_from(given); rest.size && clean.size < size;) {
        uint32_t character = mq_utf8_next(&rest);
        mq_utf8_add(&clean, MQ_MAX(character, ' '));
    }
    mq_str_store(text, size, mq_buffer_str(&clean));
    return given != NULL;
}

bool mq_call_hear(Call *call, const Equipment *equipment, Answer *answer)
{
    const mq_http *http = &equipment->platform->http;
    mq_arena *arena = equipment->frame;
    if (!call->is_out)
        return false;
    mq_str body = MQ_STR("");
    int status = call->number ? http->poll(http->self, call->number, arena, &body) : MQ_HTTP_FAILED;
    if (status == MQ_HTTP_PENDING && now(equipment) < call->deadline)
        return false;
    if (status != MQ_HTTP_PENDING)
        call->number = 0;
    mq_call_cancel(call, equipment);

    const mq_json_value *json = mq_str_starts_with(body, "{") && body.size <= MOST_JSON_BYTES
                                    ? mq_json_read(arena, body, "", &(mq_errors){.arena = arena})
                                    : NULL;
    bool is_good = status / 100 == 2;
    char *refusal = mq_arena_alloc(arena, REFUSAL_BYTES);
    bool is_refusal = status >= 400 && mq_answer_text(arena, json, "error", refusal, REFUSAL_BYTES);
    *answer = (Answer){.status = MQ_MAX(status, 0),
                       .is_good = is_good,
                       .body = body,
                       .json = is_good ? json : NULL,
                       .refusal = is_refusal ? refusal : NULL};
    return true;
}
