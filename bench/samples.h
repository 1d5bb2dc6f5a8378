/* Clocks, and the median of a series of readings. Each benchmark prints lines of NAME VALUE. */
#ifndef MARQUEE_BENCH_SAMPLES_H
#define MARQUEE_BENCH_SAMPLES_H

enum { MOST_SAMPLES = 4096 };

/* It keeps the first MOST_SAMPLES. */
typedef struct Samples {
    double values[MOST_SAMPLES];
    int count;
} Samples;

void samples_add(Samples *samples, double value);
/* The value that this share of the samples are below: 0.5 for the median, 1 for the largest. */
double samples_quantile(Samples *samples, double share);

/* In milliseconds: the time of day, and the processor time of this thread and of all threads. */
double wall_ms(void);
double thread_ms(void);
double process_ms(void);

/* A line of /proc/self/status, such as "VmHWM:", in megabytes. */
double memory_mb(const char *key);

#endif
