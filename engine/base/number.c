#include "marquee/base/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { LARGEST_EXACT_POWER = 22, LARGEST_EXPONENT = 400 };

static double power_of_ten(int exponent)
{
    double power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

static bool take_char(mq_str *rest, char wanted)
{
    if (!rest->size || rest->data[0] != wanted)
        return false;
    *rest = mq_str_slice(*rest, 1, rest->size);
    return true;
}

static bool take_minus(mq_str *rest)
{
    return !take_char(rest, '+') && take_char(rest, '-');
}

static mq_str take_digits(mq_str *rest)
{
    size_t size = 0;
    while (size < rest->size && rest->data[size] >= '0' && rest->data[size] <= '9')
        size++;
    mq_str digits = mq_str_slice(*rest, 0, size);
    *rest = mq_str_slice(*rest, size, rest->size);
    return digits;
}

/* Appends digits to `significand` while they fit, and returns how many did. */
static int64_t gather(uint64_t *significand, mq_str digits)
{
    size_t used = 0;
    for (; used < digits.size && *significand < UINT64_MAX / 10; used++)
        *significand = *significand * 10 + (uint64_t)(digits.data[used] - '0');
    return (int64_t)used;
}

/* One multiplication or division of two exact doubles is rounded correctly everywhere. */
static double scale(uint64_t significand, int64_t exponent)
{
    for (; significand && significand % 10 == 0; exponent++)
        significand /= 10;
    double value = (double)significand;
    int left = (int)MQ_CLAMP(exponent, -LARGEST_EXPONENT, LARGEST_EXPONENT);
    while (left) {
        int step = MQ_CLAMP(left, -LARGEST_EXACT_POWER, LARGEST_EXACT_POWER);
        value = step < 0 ? value / power_of_ten(-step) : value * power_of_ten(step);
        left -= step;
    }
    return value;
}

bool mq_parse_real(mq_str text, double *value)
{
    bool negative = take_minus(&text);
    mq_str whole = take_digits(&text);
    mq_str fraction = take_char(&text, '.') ? take_digits(&text) : MQ_STR("");
    if (!whole.size && !fraction.size)
        return false;

    uint64_t significand = 0;
    int64_t exponent = (int64_t)whole.size - gather(&significand, whole);
    exponent -= gather(&significand, fraction);
    if (take_char(&text, 'e') || take_char(&text, 'E')) {
        bool down = take_minus(&text);
        uint64_t written = 0;
        if (!mq_parse_u64(take_digits(&text), &written) || written > INT32_MAX)
            return false;
        exponent += down ? -(int64_t)written : (int64_t)written;
    }
    double size = scale(significand, exponent);
    if (text.size || !isfinite(size))
        return false;
    *value = negative && size > 0 ? -size : size;
    return true;
}

bool mq_parse_u64(mq_str text, uint64_t *value)
{
    mq_str digits = take_digits(&text);
    if (!digits.size || text.size)
        return false;
    uint64_t sum = 0;
    for (size_t i = 0; i < digits.size; i++) {
        uint64_t digit = (uint64_t)(digits.data[i] - '0');
        if (sum > (UINT64_MAX - digit) / 10)
            return false;
        sum = sum * 10 + digit;
    }
    *value = sum;
    return true;
}

mq_number_text mq_real_text(double value, int decimals)
{
    mq_number_text out = {"0"};
    if (!isfinite(value))
        return out;
    double size = fabs(value);
    int places = MQ_CLAMP(decimals, 0, 9);
    if (size >= 1e18) {
        (void)snprintf(out.text, sizeof out.text, "%.0e", value);
        return out;
    }
    while (places > 0 && size * power_of_ten(places) >= 1e18)
        places--;
    uint64_t scaled = (uint64_t)floor(size * power_of_ten(places) + 0.5);
    for (; places > 0 && scaled % 10 == 0; places--)
        scaled /= 10;
    uint64_t unit = (uint64_t)power_of_ten(places);
    const char *sign = value < 0 && scaled ? "-" : "";
    int length = snprintf(out.text, sizeof out.text, "%s%" PRIu64, sign, scaled / unit);
    if (places > 0)
        out.text[length++] = '.';
    for (uint64_t place = unit / 10; place > 0; place /= 10)
        out.text[length++] = (char)('0' + scaled / place % 10);
    return out;
}
