/* WinHTTP, against a server of one answer on this machine. */
#include <winsock2.h>

#include "fetch.h"

#include "support/test.h"

typedef struct Stall {
    SOCKET listener;
    char heard[2048];
} Stall;

static DWORD WINAPI answer_once(void *self)
{
    static const char answer[] = "HTTP/1.1 201 Created\r\nContent-Length: 3\r\n\r\na\0b";
    Stall *stall = self;
    SOCKET line = accept(stall->listener, NULL, NULL);
    for (int size = 0, more = 1; more > 0 && !strstr(stall->heard, "the body"); size += more)
        more = recv(line, stall->heard + size, (int)sizeof stall->heard - 1 - size, 0);
    send(line, answer, sizeof answer - 1, 0);
    return (DWORD)closesocket(line);
}

TEST(a_call_carries_its_method_query_token_and_body_and_fails_where_nothing_listens)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    Stall stall = {socket(AF_INET, SOCK_STREAM, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int size = sizeof address;
    require(bind(stall.listener, (struct sockaddr *)&address, size) == 0 &&
            listen(stall.listener, 1) == 0);
    getsockname(stall.listener, (struct sockaddr *)&address, &size);
    HANDLE thread = CreateThread(NULL, 0, answer_once, &stall, 0, NULL);

    mq_arena arena = {0};
    mq_buffer answer = {.arena = &arena};
    atomic_bool cancelled = false;
    mq_http_request request = {
        "POST", mq_format(&arena, "http://127.0.0.1:%d/runs?q=a%%20b", ntohs(address.sin_port)),
        "abc", "text/plain", MQ_STR("the body")};
    assert_int_equal(mq_system_fetch(request, &answer, &cancelled), 201);
    WaitForSingleObject(thread, INFINITE);
    assert_true(mq_str_equal(mq_buffer_str(&answer), MQ_STR("a\0b")));
    assert_contains(stall.heard, "POST /runs?q=a%20b HTTP/1.1");
    assert_contains(stall.heard, "Authorization: Bearer abc\r\n");
    closesocket(stall.listener);
    assert_int_equal(mq_system_fetch(request, &answer, &cancelled), MQ_HTTP_FAILED);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(
        a_call_carries_its_method_query_token_and_body_and_fails_where_nothing_listens));
}
