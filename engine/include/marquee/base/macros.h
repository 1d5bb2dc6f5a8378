/* The few macros that every layer uses. */
#ifndef MARQUEE_BASE_MACROS_H
#define MARQUEE_BASE_MACROS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The vectoriser of GCC 12 fuses a multiply and an add in spite of -ffp-contract=off, which changes
 * the rules' hashes. */
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13 && defined(__FP_FAST_FMA)
#pragma GCC optimize("no-tree-vectorize", "fp-contract=off")
#endif

/* The number of elements of an array, as an int. */
#define MQ_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* These evaluate their arguments more than once. */
#define MQ_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MQ_MAX(a, b) ((a) > (b) ? (a) : (b))
#define MQ_CLAMP(value, low, high) MQ_MIN(MQ_MAX(value, low), high)

/* Loops over anything with `items` and `count`: MQ_EACH (const Pipe, pipe, flap->pipes) { ... } */
#define MQ_EACH(type, item, list) \
    for (type *item = (list).items; item && item - (list).items < (list).count; item++)

/* Marks a function whose argument `text` is a printf format for the arguments from `first` on. */
#if defined(__MINGW32__) && !defined(__clang__)
#define MQ_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define MQ_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define MQ_PRINTF(text, first)
#endif

#endif
