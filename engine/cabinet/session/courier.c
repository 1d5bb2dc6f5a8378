#include "courier.h"

#include <inttypes.h>

enum { FIRST_WAIT = 15, LONGEST_WAIT = 600, MOST_DOUBLINGS = 8 };
enum { CONFLICT = 409, TOO_LARGE = 413, UNPROCESSABLE = 422, TOO_OFTEN = 429 };

void mq_courier_count(Courier *courier, const Equipment *equipment, const Account *account)
{
    int count = mq_outbox_list(equipment->store, account).count;
    if (count > courier->waiting)
        courier->next_try = 0;
    courier->waiting = count;
}

static void wait_longer(Courier *courier, double now)
{
    courier->next_try =
        now + MQ_MIN(FIRST_WAIT << MQ_MIN(courier->failures, MOST_DOUBLINGS), LONGEST_WAIT);
    courier->failures++;
}

/* After a failure it takes another, so that one which the server chokes on holds up no others. */
static void set_out(Courier *courier, const Equipment *equipment, const Account *account,
                    double now)
{
    mq_entries runs = mq_outbox_list(equipment->store, account);
    courier->waiting = runs.count;
    if (!runs.count)
        return;
    const char *name = runs.items[courier->failures % runs.count].name;
    mq_http_request request = {.url = "/runs", .type = "application/octet-stream"};
    mq_str_store(courier->carried, sizeof courier->carried, mq_str_from(name));
    if (mq_store_read(equipment->store, name, &request.body))
        mq_call_start(&courier->call, equipment, account, request);
    else
        wait_longer(courier, now);
}

static Delivery come_back(Courier *courier, const Equipment *equipment, const Answer *answer,
                          double now)
{
    mq_arena *arena = equipment->frame;
    int64_t id = 0, rank = 0;
    bool taken = mq_json_whole(mq_json_member(answer->json, "id"), &id) &&
                 mq_json_whole(mq_json_member(answer->json, "rank"), &rank);
    bool refused = answer->refusal && (answer->status == CONFLICT || answer->status == TOO_LARGE ||
                                       answer->status == UNPROCESSABLE);
    if (!taken && !refused) {
        wait_longer(courier, now);
        if (courier->failures > 1 || answer->status == TOO_OFTEN)
            return (Delivery){0};
        return (Delivery){.notice = mq_format(arena, "%s%s. Your runs will be sent later.",
                                              answer->refusal ? "The server says: " : "",
                                              answer->refusal ? answer->refusal : NO_ANSWER)};
    }
    mq_store_remove(equipment->store, courier->carried);
    courier->waiting--;
    if (mq_disk_stamp(equipment->store->disk, courier->carried))
        wait_longer(courier, now);
    else
        courier->failures = 0;
    return (Delivery){
        .made = taken,
        .notice =
            refused ? mq_format(arena, "The server did not take a run: %s", answer->refusal)
            : rank > 0 && courier->waiting <= 0
                ? mq_format(arena, "Sent. Your best is number %" PRId64 " in the world.", rank)
                : NULL};
}

Delivery mq_courier_advance(Courier *courier, const Equipment *equipment, const Account *account,
                            double now)
{
    Answer answer;
    if (mq_call_hear(&courier->call, equipment, &answer))
        return come_back(courier, equipment, &answer, now);
    if (!courier->call.is_out && courier->waiting > 0 && now >= courier->next_try)
        set_out(courier, equipment, account, now);
    return (Delivery){0};
}
