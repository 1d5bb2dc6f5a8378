/* Unix time as a date. */
#ifndef MARQUEE_PLATFORM_CALENDAR_H
#define MARQUEE_PLATFORM_CALENDAR_H

#include "marquee/platform/platform.h"

/* In a zone that is `zone_seconds` ahead of UTC. */
mq_date mq_date_in_zone(int64_t unix_seconds, int zone_seconds);
/* Now, in the C library's zone. */
mq_date mq_date_now(void);

#endif
