#include "online.h"

#include "marquee/run/fairness.h"

#include <string.h>

#define POLL_SECONDS 0.05

void mq_online_refresh(Online *online, const Equipment *equipment, mq_run *played)
{
    Account account = mq_store_current_account(equipment->store);
    if (strcmp(account.server, online->account.server) != 0 ||
        strcmp(account.token, online->account.token) != 0) {
        online->account = account;
        online->listing.path[0] = '\0';
        mq_call_cancel(&online->reading, equipment);
        mq_call_cancel(&online->doing, equipment);
        mq_call_cancel(&online->courier.call, equipment);
        online->courier = (Courier){0};
    }
    if (mq_has_joined(online))
        mq_courier_count(&online->courier, equipment, &account);
    online->can_publish = played && mq_run_head(played)->phase == MQ_WON &&
                          mq_run_unfairness(played) == MQ_UNFAIR_CUSTOM_LEVEL &&
                          !mq_store_is_gallerys(equipment->store, mq_run_bundle(played));
}

double mq_online_wake_time(const Online *online, double now)
{
    if (online->reading.is_out || online->doing.is_out || online->courier.call.is_out)
        return now + POLL_SECONDS;
    return online->courier.waiting > 0 ? MQ_MAX(online->courier.next_try, now + POLL_SECONDS) : 0;
}
