/* One call to an arcade server, with a limit on its time, and what its answer comes to. */
#ifndef MARQUEE_CABINET_SESSION_CALL_H
#define MARQUEE_CABINET_SESSION_CALL_H

#include "equipment.h"

#include "marquee/base/json_reader.h"

#include "store/accounts.h"

#define NO_ANSWER "The server does not answer"

typedef struct Call {
    bool is_out;
    int number; /* 0 if it could not be started */
    double deadline;
} Call;

/* In place of any that is out. The request's `url` is a path under the server's /api/v1. */
void mq_call_start(Call *call, const Equipment *equipment, const Account *account,
                   mq_http_request request);
void mq_call_cancel(Call *call, const Equipment *equipment);

/* In the frame's arena. */
typedef struct Answer {
    int status; /* 0 if there was none in time */
    bool is_good;
    mq_str body;
    const mq_json_value *json; /* of a good one, if it is JSON */
    /* The server's own reason, as a line that is fit to show. NULL for a failure on the way, and
     * for a proxy's page or any other nonsense. */
    const char *refusal;
} Answer;

/* True, once, when it is over. */
bool mq_call_hear(Call *call, const Equipment *equipment, Answer *answer);
/* A string member as one clean line of at most `size` - 1 bytes. False if there is none. */
bool mq_answer_text(mq_arena *scratch, const mq_json_value *object, const char *name, char *text,
                    size_t size);

#endif
