/* Calls to the club's server. */
#include "club.h"

#include "marquee/store/links.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <unistd.h>

enum { PATIENT_SECONDS = 120 };

static size_t collect(const char *data, size_t size, size_t count, void *buffer)
{
    mq_buffer_add(buffer, (mq_str){data, size * count});
    return size * count;
}

Reply club_try(Club *club, Ask ask)
{
    mq_arena *arena = &club->arena;
    CURL *curl = club->curl;
    const char *method = ask.method ? ask.method : ask.body.data ? "POST" : "GET";
    mq_buffer body = {.arena = arena}, head = {.arena = arena};
    struct curl_slist *headers = ask.header ? curl_slist_append(NULL, ask.header) : NULL;
    if (ask.token)
        headers =
            curl_slist_append(headers, mq_format(arena, "Authorization: Bearer %s", ask.token));
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL,
                     mq_format(arena, "http://127.0.0.1:%d%s%s", club->port,
                               ask.of_site ? "" : "/api/v1", ask.path));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)PATIENT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &body);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &head);
    if (ask.body.data) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, ask.body.data);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)ask.body.size);
    }
    long status = 0;
    if (curl_easy_perform(curl) == CURLE_OK)
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_slist_free_all(headers);

    Reply reply = {(int)status, mq_buffer_str(&body), mq_buffer_str(&head).data};
    if ((reply.json = json_loadb(reply.body.data, reply.body.size, 0, NULL)))
        json_array_append_new(club->kept, reply.json);
    if (status && !ask.of_site)
        description_check(club->description, method, ask.path, reply);
    return reply;
}

Reply club_ask(Club *club, int status, Ask ask)
{
    Reply reply = club_try(club, ask);
    if (reply.status != status)
        fail_msg("%s gave %d, not %d: %.200s", ask.path, reply.status, status, reply.body.data);
    return reply;
}

Reply club_get(Club *club, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *path = mq_vformat(&club->arena, format, args);
    va_end(args);
    return club_ask(club, 200, (Ask){.path = path});
}

const char *club_join(Club *club, const char *name)
{
    mq_buffer body = {.arena = &club->arena};
    mq_json json = {.out = &body};
    mq_json_begin_object(&json, NULL);
    mq_json_text(&json, "name", name);
    mq_json_end_object(&json);
    return reply_text(club,
                      club_ask(club, 201, (Ask){.path = "/players", .body = mq_buffer_str(&body)}),
                      "token");
}

Reply club_send(Club *club, int status, const char *token, Outing outing)
{
    return club_ask(
        club, status,
        (Ask){.path = "/runs", .token = token, .body = person_replay(&club->arena, outing)});
}

mq_str club_level_body(Club *club, const char *level, mq_str replay)
{
    mq_arena *arena = &club->arena;
    mq_level_files levels = {&(mq_file){"level", mq_str_from(level)}, 1};
    size_t size = sodium_base64_encoded_len(replay.size, sodium_base64_VARIANT_ORIGINAL);
    const char *text =
        sodium_bin2base64(mq_arena_alloc(arena, size), size, (const void *)replay.data, replay.size,
                          sodium_base64_VARIANT_ORIGINAL);
    const char *link = mq_link_to_levels(arena, NULL, levels, NULL, &(mq_errors){arena});
    return mq_str_from(mq_format(arena, "{\"link\": \"%s\", \"replay\": \"%s\"}", link, text));
}

Outing brief_outing(uint64_t seed)
{
    return (Outing){.label.seed = seed, .wait = 99, .ticks = 1};
}

int club_connect(Club *club, mq_str start)
{
    struct sockaddr_in server = {.sin_family = AF_INET,
                                 .sin_port = htons((uint16_t)club->port),
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int line = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){PATIENT_SECONDS},
               sizeof(struct timeval));
    require(connect(line, (const struct sockaddr *)&server, sizeof server) == 0);
    (void)send(line, start.data, start.size, MSG_NOSIGNAL);
    return line;
}

const char *club_hear_out(Club *club, int socket)
{
    mq_buffer heard = {.arena = &club->arena};
    char piece[1024];
    for (ssize_t size; (size = recv(socket, piece, sizeof piece, 0)) > 0;)
        mq_buffer_add(&heard, (mq_str){piece, (size_t)size});
    close(socket);
    return mq_buffer_str(&heard).data;
}

const char *reply_text(Club *club, Reply reply, const char *path)
{
    const json_t *node = reply.json;
    for (mq_str rest = mq_str_from(path); rest.size;) {
        mq_str name = mq_str_cut(&rest, '.');
        node = json_is_array(node) ? json_array_get(node, strtoul(name.data, NULL, 10))
                                   : json_object_getn(node, name.data, name.size);
    }
    if (!node || json_is_string(node))
        return node ? json_string_value(node) : "missing";
    char text[4096];
    size_t size = json_dumpb(node, text, sizeof text, JSON_COMPACT | JSON_ENCODE_ANY);
    return mq_str_copy(&club->arena, (mq_str){text, MQ_MIN(size, sizeof text)});
}
