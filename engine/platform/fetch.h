/* One call to a web server by the system's own means, libcurl or WinHTTP. It blocks, and so is for
 * a thread of its own. */
#ifndef MARQUEE_PLATFORM_FETCH_H
#define MARQUEE_PLATFORM_FETCH_H

#include "marquee/platform/http.h"

#include <stdatomic.h>

/* Returns the status, with the body added to `answer`; or MQ_HTTP_FAILED. It gives up soon after
 * `cancelled` is set. */
int mq_system_fetch(mq_http_request request, mq_buffer *answer, const atomic_bool *cancelled);

/* With all of its texts in `arena`. */
mq_http_request mq_http_request_copy(mq_arena *arena, mq_http_request request);

#endif
