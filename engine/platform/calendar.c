#include "calendar.h"

#include <time.h>

static mq_date date_of(int64_t unix_seconds, const struct tm *parts)
{
    if (!parts)
        return (mq_date){unix_seconds, .year = 1970, .month = 1, .day = 1};
    return (mq_date){.unix_seconds = unix_seconds,
                     .year = parts->tm_year + 1900,
                     .month = parts->tm_mon + 1,
                     .day = parts->tm_mday,
                     .hour = parts->tm_hour,
                     .minute = parts->tm_min,
                     .second = parts->tm_sec};
}

mq_date mq_date_in_zone(int64_t unix_seconds, int zone_seconds)
{
    time_t shifted = (time_t)(unix_seconds + zone_seconds);
    return date_of(unix_seconds, gmtime(&shifted));
}

mq_date mq_date_now(void)
{
    time_t now = time(NULL);
    return date_of(now, localtime(&now));
}
