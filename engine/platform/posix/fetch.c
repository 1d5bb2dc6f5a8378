/* libcurl brings some thirty libraries with it, so it is loaded by the first call, and not by every
 * start of the program. */
#include "fetch.h"

#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>
#include <dlfcn.h>
#include <string.h>

typedef struct Curl {
    CURL *(*open)(void);
    CURLcode (*set)(CURL *, CURLoption, ...);
    CURLcode (*perform)(CURL *);
    CURLcode (*get)(CURL *, CURLINFO, ...);
    void (*close)(CURL *);
} Curl;

static bool find(void *library, const char *name, void *function)
{
    void *found = dlsym(library, name);
    memcpy(function, (const void *)&found, sizeof found);
    return found != NULL;
}

static bool load(Curl *curl)
{
    void *library = dlopen("libcurl.so.4", RTLD_NOW);
    return library && find(library, "curl_easy_init", (void *)&curl->open) &&
           find(library, "curl_easy_setopt", (void *)&curl->set) &&
           find(library, "curl_easy_perform", (void *)&curl->perform) &&
           find(library, "curl_easy_getinfo", (void *)&curl->get) &&
           find(library, "curl_easy_cleanup", (void *)&curl->close);
}

static size_t take_piece(const char *piece, size_t size, size_t count, void *answer)
{
    if (((mq_buffer *)answer)->size + size * count > MQ_MAX_HTTP_ANSWER)
        return 0;
    mq_buffer_add(answer, (mq_str){piece, size * count});
    return size * count;
}

static int is_cancelled(void *cancelled, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                        curl_off_t sent)
{
    (void)to_get, (void)got, (void)to_send, (void)sent;
    return *(const atomic_bool *)cancelled;
}

int mq_system_fetch(mq_http_request request, mq_buffer *answer, const atomic_bool *cancelled)
{
    Curl curl;
    CURL *call = load(&curl) ? curl.open() : NULL;
    if (!call)
        return MQ_HTTP_FAILED;
    struct curl_slist type = {0};
    if (request.type) {
        type.data = mq_format(answer->arena, "Content-Type: %s", request.type);
        curl.set(call, CURLOPT_HTTPHEADER, &type);
        curl.set(call, CURLOPT_POSTFIELDS, request.body.data);
        curl.set(call, CURLOPT_POSTFIELDSIZE, (long)request.body.size);
    }
    if (request.token) {
        curl.set(call, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl.set(call, CURLOPT_XOAUTH2_BEARER, request.token);
    }
    curl.set(call, CURLOPT_URL, request.url);
    curl.set(call, CURLOPT_CUSTOMREQUEST, request.method);
    curl.set(call, CURLOPT_NOSIGNAL, 1L);
    curl.set(call, CURLOPT_WRITEFUNCTION, take_piece);
    curl.set(call, CURLOPT_WRITEDATA, answer);
    curl.set(call, CURLOPT_NOPROGRESS, 0L);
    curl.set(call, CURLOPT_XFERINFOFUNCTION, is_cancelled);
    curl.set(call, CURLOPT_XFERINFODATA, cancelled);
    long status = 0;
    if (curl.perform(call) == CURLE_OK)
        curl.get(call, CURLINFO_RESPONSE_CODE, &status);
    curl.close(call);
    return status ? (int)status : MQ_HTTP_FAILED;
}
