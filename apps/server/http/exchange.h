/* One request and its answer. */
#ifndef MARQUEE_SERVER_HTTP_EXCHANGE_H
#define MARQUEE_SERVER_HTTP_EXCHANGE_H

#include "marquee/base/json.h"

#include <microhttpd.h>

enum { MOST_HEADERS = 4 };

typedef struct Exchange {
    mq_arena *arena; /* lasts until the answer is sent */
    struct MHD_Connection *connection;
    const char *method, *path;
    mq_str address; /* the bytes of an IPv4 address, or of an IPv6 network */
    size_t body_limit;
    mq_buffer body;
    void *context; /* the handler's */

    unsigned status; /* 0 until it is answered */
    mq_buffer out;
    mq_json json; /* writes to `out` */
    const char *type;
    int file; /* if not -1, an open file to send in place of `out` */
    uint64_t file_size;
    const char *headers[MOST_HEADERS][2];
} Exchange;

/* NULL if there is none. */
const char *exchange_header(const Exchange *exchange, const char *name);
/* Of the query. NULL if it is missing or empty. */
const char *exchange_argument(const Exchange *exchange, const char *name);

/* Starts an answer's object, in place of any before. It is closed when it is sent. */
mq_json *exchange_answer(Exchange *exchange, unsigned status);
/* Answers {"error": ...}, and returns false. */
bool exchange_refuse(Exchange *exchange, unsigned status, const char *format, ...) MQ_PRINTF(3, 4);
void exchange_add_header(Exchange *exchange, const char *name, const char *value);

enum MHD_Result exchange_send(Exchange *exchange);

#endif
