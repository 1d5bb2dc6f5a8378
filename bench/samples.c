#include "samples.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void samples_add(Samples *samples, double value)
{
    if (samples->count < MOST_SAMPLES)
        samples->values[samples->count++] = value;
}

static int compare(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double samples_quantile(Samples *samples, double share)
{
    qsort(samples->values, (size_t)samples->count, sizeof(double), compare);
    return samples->count ? samples->values[(int)(share * (samples->count - 1))] : 0;
}

static double clock_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double wall_ms(void)
{
    return clock_ms(CLOCK_REALTIME);
}

double thread_ms(void)
{
    return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

double process_ms(void)
{
    return clock_ms(CLOCK_PROCESS_CPUTIME_ID);
}

double memory_mb(const char *key)
{
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return 0;
    double kibibytes = 0;
    for (char line[256]; fgets(line, sizeof line, status);) {
        if (strncmp(line, key, strlen(key)) == 0)
            kibibytes = strtod(line + strlen(key), NULL);
    }
    (void)fclose(status);
    return kibibytes * 1024 / 1e6;
}
