/* Messages between the server and a worker, which are the same program: a struct, then two runs of
 * bytes. Each call is false if the other end has gone, or is too slow for the socket's timeout. */
#ifndef MARQUEE_SERVER_REFEREE_WIRE_H
#define MARQUEE_SERVER_REFEREE_WIRE_H

#include "marquee/base/str.h"

bool wire_send(int socket, const void *head, size_t head_size, mq_str first, mq_str second);
bool wire_receive(int socket, mq_arena *arena, void *head, size_t head_size, mq_str *first,
                  mq_str *second);

#endif
