#include "marquee/present/tween.h"

#include "marquee/sim/trig.h"

#define OVERSHOOT 1.7
#define ARRIVED 1e-3

/* A fall, then three bounces, each half as long and a quarter as high as the last. */
static double bounce(double progress)
{
    double time = progress * 2.75;
    double half = 1;
    while (time > half && half > 0.2) {
        time -= half * 1.5;
        half /= 2;
    }
    return 1 - half * half + time * time;
}

double mq_ease(mq_curve curve, double progress)
{
    if (!(progress > 0))
        return 0;
    if (progress >= 1)
        return 1;
    double left = 1 - progress;
    switch (curve) {
    case MQ_EASE_OUT:
        return 1 - left * left * left;
    case MQ_EASE_IN:
        return progress * progress * progress;
    case MQ_EASE_IN_OUT:
        return progress * progress * (3 - 2 * progress);
    case MQ_EASE_BACK:
        return 1 + left * left * (OVERSHOOT - (OVERSHOOT + 1) * left);
    case MQ_EASE_ELASTIC:
        return 1 - pow(left, 5) * mq_cos(progress * 3 * 360);
    case MQ_EASE_BOUNCE:
        return bounce(progress);
    case MQ_EASE_LINEAR:
        break;
    }
    return progress;
}

double mq_pulse(double seconds, double rate)
{
    return (1 - mq_cos(seconds * rate * 360)) / 2;
}

bool mq_tween_done(const mq_tween *tween, double now)
{
    return tween->duration <= 0 || now >= tween->start + tween->duration;
}

double mq_tween_value(const mq_tween *tween, double now)
{
    if (mq_tween_done(tween, now))
        return tween->to;
    return mq_lerp(tween->from, tween->to,
                   mq_ease(tween->curve, (now - tween->start) / tween->duration));
}

double mq_approach(double value, double target, double half_life, double elapsed)
{
    double gap = half_life > 0 ? (value - target) * exp2(-fabs(elapsed) / half_life) : 0;
    return fabs(gap) > ARRIVED ? target + gap : target;
}
