#include "marquee/sim/trig.h"

#define RADIANS_PER_DEGREE (MQ_PI / 180)

double mq_angle_wrap(double degrees)
{
    if (!(mq_abs(degrees) < 1e15))
        return 0;
    double rest = degrees - 360 * (double)(int64_t)(degrees / 360);
    return rest > 180 ? rest - 360 : rest <= -180 ? rest + 360 : rest;
}

double mq_angle_lerp(double from, double to, double part)
{
    return from + mq_angle_wrap(to - from) * part;
}

/* Taylor's series in Horner's form: 1 - x²/(n(n+1)) (1 - x²/((n+2)(n+3)) (...)). From n = 1 it is
 * the cosine, and from n = 2 the sine over x. */
static double series(double x, int first)
{
    static const double inverse_products[] = {
        0,        1.0 / 2,  1.0 / 6,   1.0 / 12,  1.0 / 20,  1.0 / 30,  1.0 / 42, 1.0 / 56,
        1.0 / 72, 1.0 / 90, 1.0 / 110, 1.0 / 132, 1.0 / 156, 1.0 / 182, 1.0 / 210};
    double square = x * x;
    double sum = 1;
    for (int n = first + 12; n >= first; n -= 2)
        sum = 1 - sum * (square * inverse_products[n]);
    return sum;
}

/* For 0 to 90 degrees. Each series is used only up to 45, where seven terms are enough. */
static double sine_in_quadrant(double degrees)
{
    if (degrees > 45)
        return series((90 - degrees) * RADIANS_PER_DEGREE, 1);
    double x = degrees * RADIANS_PER_DEGREE;
    return x * series(x, 2);
}

double mq_sin(double degrees)
{
    double angle = mq_angle_wrap(degrees);
    double size = mq_abs(angle);
    double sine = sine_in_quadrant(size > 90 ? 180 - size : size);
    return angle < 0 ? -sine : sine;
}

double mq_cos(double degrees)
{
    double size = mq_abs(mq_angle_wrap(degrees));
    return size > 90 ? -sine_in_quadrant(size - 90) : sine_in_quadrant(90 - size);
}

mq_vec mq_vec_from_angle(double degrees, double length)
{
    return (mq_vec){mq_cos(degrees) * length, mq_sin(degrees) * length};
}

/* For a slope of 0 to 1. Halving the angle twice makes the series converge quickly. */
static double arctangent(double slope)
{
    if (slope == 1)
        return 45;
    double x = slope / (1 + mq_sqrt(1 + slope * slope));
    x = x / (1 + mq_sqrt(1 + x * x));
    double sum = 0;
    for (int n = 21; n >= 1; n -= 2)
        sum = 1.0 / n - sum * x * x;
    return 4 * x * sum / RADIANS_PER_DEGREE;
}

double mq_vec_angle(mq_vec v)
{
    double across = mq_abs(v.x);
    double down = mq_abs(v.y);
    if (across == 0 && down == 0)
        return 0;
    double angle = down <= across ? arctangent(down / across) : 90 - arctangent(across / down);
    if (v.x < 0)
        angle = 180 - angle;
    return v.y < 0 && angle < 180 ? -angle : angle;
}

mq_vec mq_vec_rotate(mq_vec v, double degrees)
{
    mq_vec turn = mq_vec_from_angle(degrees, 1);
    return (mq_vec){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}
