#include "exchange.h"

#include <assert.h>

/* A page on any host may use the server. No request carries a cookie, so that gives nothing away.
 */
static const char *const usual_headers[][2] = {
    {"Access-Control-Allow-Origin", "*"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cache-Control", "no-cache"},
};

const char *exchange_header(const Exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

const char *exchange_argument(const Exchange *exchange, const char *name)
{
    const char *value =
        MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, name);
    return value && *value ? value : NULL;
}

mq_json *exchange_answer(Exchange *exchange, unsigned status)
{
    exchange->status = status;
    exchange->type = "application/json";
    exchange->out.size = 0;
    exchange->json = (mq_json){.out = &exchange->out};
    mq_json_begin_object(&exchange->json, NULL);
    return &exchange->json;
}

bool exchange_refuse(Exchange *exchange, unsigned status, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *message = mq_vformat(exchange->arena, format, args);
    va_end(args);
    mq_json_text(exchange_answer(exchange, status), "error", message);
    return false;
}

void exchange_add_header(Exchange *exchange, const char *name, const char *value)
{
    int at = 0;
    while (exchange->headers[at][0])
        at++;
    assert(at + 1 < MOST_HEADERS);
    exchange->headers[at][0] = name;
    exchange->headers[at][1] = value;
}

enum MHD_Result exchange_send(Exchange *exchange)
{
    if (exchange->json.out) {
        mq_json_end_object(&exchange->json);
        mq_buffer_add_char(&exchange->out, '\n');
    }
    struct MHD_Response *response =
        exchange->file >= 0 ? MHD_create_response_from_fd64(exchange->file_size, exchange->file)
                            : MHD_create_response_from_buffer(
                                  exchange->out.size, exchange->out.data, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    if (exchange->type)
        MHD_add_response_header(response, "Content-Type", exchange->type);
    for (int i = 0; i < MQ_COUNT(usual_headers); i++)
        MHD_add_response_header(response, usual_headers[i][0], usual_headers[i][1]);
    for (int i = 0; exchange->headers[i][0]; i++)
        MHD_add_response_header(response, exchange->headers[i][0], exchange->headers[i][1]);
    enum MHD_Result queued = MHD_queue_response(exchange->connection, exchange->status, response);
    MHD_destroy_response(response);
    return queued;
}
