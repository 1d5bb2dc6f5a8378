#include "listener.h"

#include "referee/clock.h"

#include <arpa/inet.h>
#include <errno.h>
#include <math.h>
#include <netdb.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CONNECTIONS = 512, MOST_FROM_ONE_ADDRESS = 128, IPV6_NETWORK_BYTES = 8 };

/* The library's own timeout starts again with every byte, so it lets a trickle go on for ever. */
typedef struct Caller {
    bool present;
    int socket;
    _Atomic double deadline;
    mq_arena arena;
} Caller;

struct Listener {
    ListenerOptions options;
    struct MHD_Daemon *daemon;
    const char *address;
    pthread_mutex_t lock;
    Caller callers[2 * MOST_CONNECTIONS]; /* those that have left are forgotten a little later */
};

static void give_time(const Listener *listener, Caller *caller)
{
    caller->deadline = clock_seconds() + listener->options.patience;
}

static void on_connection(void *self, struct MHD_Connection *connection, void **kept,
                          enum MHD_ConnectionNotificationCode change)
{
    Listener *listener = self;
    Caller *caller = *kept;
    pthread_mutex_lock(&listener->lock);
    if (change == MHD_CONNECTION_NOTIFY_STARTED) {
        for (caller = listener->callers; caller->present;)
            caller++;
        caller->present = true;
        caller->socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        give_time(listener, caller);
        *kept = caller;
    } else {
        mq_arena_free(&caller->arena);
        caller->present = false;
    }
    pthread_mutex_unlock(&listener->lock);
}

void listener_sweep(Listener *listener)
{
    double now = clock_seconds();
    pthread_mutex_lock(&listener->lock);
    for (int i = 0; i < MQ_COUNT(listener->callers); i++)
        if (listener->callers[i].present && listener->callers[i].deadline < now)
            shutdown(listener->callers[i].socket, SHUT_RDWR);
    pthread_mutex_unlock(&listener->lock);
}

static Caller *caller_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static struct addrinfo *parse_address(const char *text, const char *port)
{
    struct addrinfo wanted = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                              .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    return getaddrinfo(text, port, &wanted, &found) == 0 ? found : NULL;
}

/* One household has a whole IPv6 network. */
static mq_str network_of(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET)
        return (mq_str){(const char *)&((const struct sockaddr_in *)address)->sin_addr,
                        sizeof(struct in_addr)};
    const struct in6_addr *six = &((const struct sockaddr_in6 *)address)->sin6_addr;
    return (mq_str){(const char *)six,
                    IN6_IS_ADDR_V4MAPPED(six) ? sizeof *six : IPV6_NETWORK_BYTES};
}

static mq_str find_address(const Listener *listener, const Exchange *exchange)
{
    const char *forwarded =
        listener->options.behind_proxy ? exchange_header(exchange, "X-Forwarded-For") : NULL;
    const char *comma = forwarded ? strrchr(forwarded, ',') : NULL;
    mq_str last = mq_str_trim(mq_str_from(comma ? comma + 1 : forwarded));
    struct addrinfo *named =
        last.size ? parse_address(mq_str_copy(exchange->arena, last), NULL) : NULL;
    mq_str network = network_of(
        named ? named->ai_addr
              : MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
                    ->client_addr);
    network.data = mq_arena_copy(exchange->arena, network.data, network.size);
    if (named)
        freeaddrinfo(named);
    return network;
}

static void refuse_size(Exchange *exchange)
{
    exchange_refuse(exchange, MHD_HTTP_CONTENT_TOO_LARGE, "the body is over the limit of %zu KiB",
                    exchange->body_limit >> 10);
}

static enum MHD_Result begin(Listener *listener, Exchange *exchange)
{
    exchange->body.arena = exchange->out.arena = exchange->arena;
    exchange->address = find_address(listener, exchange);
    listener->options.admit(listener->options.self, exchange);
    const char *length = exchange_header(exchange, "Content-Length");
    if (!length || strtoull(length, NULL, 10) <= exchange->body_limit)
        return MHD_YES;
    refuse_size(exchange);
    return exchange_send(exchange);
}

/* Called with the headers, with each piece of the body, and once more. An answer that comes before
 * the last call ends the connection, so only a body that is too large gets one. */
static enum MHD_Result on_request(void *self, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **kept)
{
    (void)version;
    Listener *listener = self;
    Caller *caller = caller_of(connection);
    Exchange *exchange = *kept;
    if (!exchange) {
        *kept = exchange = MQ_NEW(&caller->arena, Exchange);
        *exchange = (Exchange){.arena = &caller->arena,
                               .connection = connection,
                               .method = method,
                               .path = path,
                               .file = -1};
        give_time(listener, caller);
        return begin(listener, exchange);
    }
    if (*piece_size) {
        if (!exchange->status && exchange->body.size + *piece_size > exchange->body_limit)
            refuse_size(exchange);
        if (!exchange->status)
            mq_buffer_add(&exchange->body, (mq_str){piece, *piece_size});
        *piece_size = 0;
        return MHD_YES;
    }
    caller->deadline = INFINITY;
    if (!exchange->status)
        listener->options.answer(listener->options.self, exchange);
    give_time(listener, caller);
    return exchange_send(exchange);
}

static void on_finished(void *self, struct MHD_Connection *connection, void **kept,
                        enum MHD_RequestTerminationCode how)
{
    (void)how;
    Caller *caller = caller_of(connection);
    *kept = NULL;
    mq_arena_free(&caller->arena);
    give_time(self, caller);
}

bool listener_can_bind(const char *address)
{
    struct addrinfo *parsed = parse_address(address, NULL);
    if (parsed)
        freeaddrinfo(parsed);
    return parsed != NULL;
}

Listener *listener_open(mq_arena *arena, ListenerOptions options, mq_errors *errors)
{
    Listener *listener = MQ_NEW(arena, Listener);
    listener->options = options;
    pthread_mutex_init(&listener->lock, NULL);
    struct addrinfo *local = parse_address(options.bind, mq_format(arena, "%d", options.port));
    bool is_six = local->ai_family == AF_INET6;
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC |
                     (is_six ? MHD_USE_DUAL_STACK : 0);
    /* clang-format off */
    listener->daemon = MHD_start_daemon(flags, 0, NULL, NULL, on_request, listener,
        MHD_OPTION_SOCK_ADDR, local->ai_addr,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, listener,
        MHD_OPTION_NOTIFY_COMPLETED, on_finished, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, options.behind_proxy ? 0U : (unsigned)MOST_FROM_ONE_ADDRESS,
        MHD_OPTION_END);
    /* clang-format on */
    int cause = errno;
    freeaddrinfo(local);
    if (!listener->daemon) {
        mq_fail(errors, NULL, "cannot listen on port %d of %s: %s", options.port, options.bind,
                strerror(cause));
        return NULL;
    }
    int port = MHD_get_daemon_info(listener->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    listener->address =
        mq_format(arena, is_six ? "http://[%s]:%d" : "http://%s:%d", options.bind, port);
    return listener;
}

const char *listener_address(const Listener *listener)
{
    return listener->address;
}

void listener_close(Listener *listener)
{
    MHD_stop_daemon(listener->daemon);
}
