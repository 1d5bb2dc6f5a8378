#include "wire.h"

#include <errno.h>
#include <sys/socket.h>

enum { MOST_BYTES = 16 << 20 };

static bool send_all(int socket, const void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(socket, (const char *)data + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += (size_t)MQ_MAX(sent, 0);
    }
    return true;
}

static bool receive_all(int socket, void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t received = recv(socket, (char *)data + done, size - done, 0);
        if (received == 0 || (received < 0 && errno != EINTR))
            return false;
        done += (size_t)MQ_MAX(received, 0);
    }
    return true;
}

bool wire_send(int socket, const void *head, size_t head_size, mq_str first, mq_str second)
{
    const size_t sizes[] = {first.size, second.size};
    return send_all(socket, sizes, sizeof sizes) && send_all(socket, head, head_size) &&
           send_all(socket, first.data, first.size) && send_all(socket, second.data, second.size);
}

static bool receive_bytes(int socket, mq_arena *arena, size_t size, mq_str *bytes)
{
    char *data = size <= MOST_BYTES ? mq_arena_alloc(arena, size + 1) : NULL;
    *bytes = (mq_str){data, size};
    return data && receive_all(socket, data, size);
}

bool wire_receive(int socket, mq_arena *arena, void *head, size_t head_size, mq_str *first,
                  mq_str *second)
{
    size_t sizes[2] = {0};
    return receive_all(socket, sizes, sizeof sizes) && receive_all(socket, head, head_size) &&
           receive_bytes(socket, arena, sizes[0], first) &&
           receive_bytes(socket, arena, sizes[1], second);
}
