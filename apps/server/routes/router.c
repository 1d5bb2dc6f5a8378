#include "router.h"

#include "gallery.h"
#include "players.h"
#include "reports.h"
#include "runs.h"
#include "tables.h"

#include "http/site.h"

#include <string.h>

#define API "/api/v1"
enum { SMALL_BODY = 4 << 10, LARGE_BODY = 2 << 20, READS_FOR_A_WRITE = 200 };

static bool health_get(Call *call)
{
    mq_json *json = exchange_answer(call->exchange, MHD_HTTP_OK);
    mq_json_text(json, "version", call->arcade->program->version);
    mq_json_int(json, "queue", pool_queue_length(call->arcade->pool));
    return true;
}

const Route routes[] = {
    {"POST", "/players", players_post, .token = TOKEN_IGNORED},
    {"DELETE", "/players/me", players_delete_me, .token = TOKEN_EVEN_BANNED},
    {"POST", "/runs", runs_post, .token = TOKEN_NEEDED, .takes_replay = true},
    {"GET", "/runs/{id}", runs_get, .token = TOKEN_IGNORED},
    {"GET", "/boards/{game}", tables_get, .token = TOKEN_OPTIONAL},
    {"POST", "/levels", gallery_post, .token = TOKEN_NEEDED, .takes_replay = true},
    {"GET", "/levels", gallery_list, .token = TOKEN_IGNORED},
    {"GET", "/levels/{id}", gallery_get, .token = TOKEN_OPTIONAL},
    {"POST", "/reports", reports_post, .token = TOKEN_NEEDED},
    {"GET", "/health", health_get, .token = TOKEN_IGNORED},
    {0},
};

/* What is left of the path for the operand, or NULL if it is not this route's. */
static const char *match(const Route *route, const char *path)
{
    size_t fixed = strcspn(route->path, "{");
    if (strncmp(route->path, path, fixed) != 0)
        return NULL;
    const char *rest = path + fixed;
    return (route->path[fixed] ? *rest && !strchr(rest, '/') : !*rest) ? rest : NULL;
}

static void answer_preflight(Exchange *exchange, const char *methods)
{
    exchange->status = MHD_HTTP_NO_CONTENT;
    exchange_add_header(exchange, "Access-Control-Allow-Methods", methods);
    exchange_add_header(exchange, "Access-Control-Allow-Headers", "Authorization, Content-Type");
    exchange_add_header(exchange, "Access-Control-Max-Age", "86400");
}

static bool refuse_method(Exchange *exchange, const char *methods)
{
    exchange_add_header(exchange, "Allow", methods);
    return exchange_refuse(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, "this address takes only %s",
                           methods);
}

static bool find_route(Call *call, const char *method)
{
    Exchange *exchange = call->exchange;
    mq_buffer methods = {.arena = exchange->arena};
    for (const Route *route = routes; route->path; route++) {
        call->operand = match(route, exchange->path + strlen(API));
        if (call->operand && strcmp(route->method, method) == 0) {
            call->route = route;
            return true;
        }
        if (call->operand)
            mq_buffer_printf(&methods, "%s%s", methods.size ? ", " : "", route->method);
    }
    if (!methods.size)
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such route");
    else if (strcmp(method, "OPTIONS") == 0)
        answer_preflight(exchange, methods.data);
    else
        refuse_method(exchange, methods.data);
    return false;
}

void router_admit(void *arcade, Exchange *exchange)
{
    Call *call = exchange->context = MQ_NEW(exchange->arena, Call);
    *call = (Call){.arcade = arcade, .exchange = exchange};
    const char *method = strcmp(exchange->method, "HEAD") == 0 ? "GET" : exchange->method;
    bool reads = strcmp(method, "GET") == 0 || strcmp(method, "OPTIONS") == 0;
    bool is_api = mq_str_starts_with(mq_str_from(exchange->path), API "/");
    bool found = is_api ? find_route(call, method)
                        : strcmp(method, "GET") == 0 || refuse_method(exchange, "GET");
    exchange->body_limit = call->route && call->route->takes_replay ? LARGE_BODY : SMALL_BODY;
    Allowance address_reads = {.kind = 'r',
                               .owner = exchange->address,
                               .a_minute = READS_FOR_A_WRITE * call->arcade->rate};
    if (!found || !call_spend(call, reads ? address_reads : call_address_writes(call)) ||
        !call->route)
        return;

    const char *header = exchange_header(exchange, "Authorization");
    if (call->route->token == TOKEN_IGNORED || (call->route->token == TOKEN_OPTIONAL && !header))
        return;
    if (players_identify(call, header, call->route->token != TOKEN_NEEDED) && !reads)
        call_spend(call, call_player_writes(call));
}

void router_answer(void *arcade, Exchange *exchange)
{
    Call *call = exchange->context;
    if (call->route)
        call->route->answer(call);
    else
        site_answer(((const Arcade *)arcade)->site, exchange);
    call_end(call);
}
