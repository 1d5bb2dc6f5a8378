/* Numbers to and from text, with the same result on every platform and in every locale. */
#ifndef MARQUEE_BASE_NUMBER_H
#define MARQUEE_BASE_NUMBER_H

#include "marquee/base/str.h"

/* Reads the whole of `text` as [+-]digits[.digits][e[+-]digits]. False if it is anything else, or
 * not finite. Up to 15 significant digits, the result is the nearest double. */
bool mq_parse_real(mq_str text, double *value);
/* Reads the whole of `text` as decimal digits. False if it is anything else, or too large. */
bool mq_parse_u64(mq_str text, uint64_t *value);

typedef struct mq_number_text {
    char text[32];
} mq_number_text;

/* `value` rounded to at most `decimals` places (0 to 9), without trailing zeros: "338.4", "-6". */
mq_number_text mq_real_text(double value, int decimals);

#endif
