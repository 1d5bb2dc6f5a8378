/* A day is its date as a number, 20301231, which is also the seed of its daily runs. */
#ifndef MARQUEE_SERVER_ROUTES_DAYS_H
#define MARQUEE_SERVER_ROUTES_DAYS_H

#include <stdint.h>
#include <time.h>

enum { SECONDS_A_DAY = 24 * 60 * 60 };

/* In UTC, that many days from now. */
static inline int day_from_now(int days)
{
    time_t then = time(NULL) + (time_t)days * SECONDS_A_DAY;
    struct tm date = {0};
    gmtime_r(&then, &date);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

#endif
