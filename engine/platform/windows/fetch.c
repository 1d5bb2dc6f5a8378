#include "fetch.h"

#include "wide.h"

#include <wchar.h>
#include <winhttp.h>

/* A call cannot be interrupted, so it is given up when any one step of it takes this long. */
enum { STEP_MILLISECONDS = 15000, PIECE_BYTES = 16384 };

static HINTERNET open_request(HINTERNET session, mq_http_request request, mq_arena *arena,
                              HINTERNET *connection)
{
    URL_COMPONENTS parts = {
        .dwStructSize = sizeof parts, .dwHostNameLength = (DWORD)-1, .dwUrlPathLength = (DWORD)-1};
    if (!WinHttpCrackUrl(mq_widen(arena, request.url), 0, 0, &parts))
        return NULL;
    wchar_t *host = MQ_NEW_ARRAY(arena, wchar_t, parts.dwHostNameLength + 1);
    wmemcpy(host, parts.lpszHostName, parts.dwHostNameLength);
    *connection = WinHttpConnect(session, host, parts.nPort, 0);
    /* The path runs on to the end of the address, and so has the query. */
    DWORD flags = WINHTTP_FLAG_ESCAPE_DISABLE_QUERY |
                  (parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0);
    return *connection ? WinHttpOpenRequest(*connection, mq_widen(arena, request.method),
                                            parts.lpszUrlPath, NULL, NULL, NULL, flags)
                       : NULL;
}

static int exchange(HINTERNET call, mq_http_request request, mq_buffer *answer,
                    const atomic_bool *cancelled)
{
    mq_buffer headers = {.arena = answer->arena};
    if (request.token)
        mq_buffer_printf(&headers, "Authorization: Bearer %s\r\n", request.token);
    if (request.type)
        mq_buffer_printf(&headers, "Content-Type: %s\r\n", request.type);
    DWORD unwanted = WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES,
          size = (DWORD)request.body.size;
    DWORD status = 0, status_size = sizeof status;
    if (!WinHttpSetOption(call, WINHTTP_OPTION_DISABLE_FEATURE, &unwanted, sizeof unwanted) ||
        !WinHttpSendRequest(call, headers.size ? mq_widen(answer->arena, headers.data) : NULL,
                            headers.size ? (DWORD)-1 : 0, (void *)request.body.data, size, size,
                            0) ||
        !WinHttpReceiveResponse(call, NULL) ||
        !WinHttpQueryHeaders(call, WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER, NULL,
                             &status, &status_size, NULL))
        return MQ_HTTP_FAILED;
    char piece[PIECE_BYTES];
    while (!*cancelled && answer->size <= MQ_MAX_HTTP_ANSWER &&
           WinHttpReadData(call, piece, sizeof piece, &size)) {
        if (size == 0)
            return (int)status;
        mq_buffer_add(answer, (mq_str){piece, size});
    }
    return MQ_HTTP_FAILED;
}

int mq_system_fetch(mq_http_request request, mq_buffer *answer, const atomic_bool *cancelled)
{
    HINTERNET connection = NULL;
    HINTERNET session = WinHttpOpen(L"Marquee", WINHTTP_ACCESS_TYPE_DEFAULT_PROXY, NULL, NULL, 0);
    if (!session)
        return MQ_HTTP_FAILED;
    WinHttpSetTimeouts(session, STEP_MILLISECONDS, STEP_MILLISECONDS, STEP_MILLISECONDS,
                       STEP_MILLISECONDS);
    HINTERNET call = open_request(session, request, answer->arena, &connection);
    int status = call ? exchange(call, request, answer, cancelled) : MQ_HTTP_FAILED;
    WinHttpCloseHandle(call);
    WinHttpCloseHandle(connection);
    WinHttpCloseHandle(session);
    return status;
}
