#include "marquee/sim/random.h"

uint64_t mq_random_bits(mq_random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

mq_random mq_random_for(uint64_t seed, int group, int index)
{
    mq_random random = {seed};
    random.state = mq_random_bits(&random) ^ ((uint64_t)(uint32_t)group << 32 | (uint32_t)index);
    return (mq_random){mq_random_bits(&random)};
}

int mq_random_int(mq_random *random, int low, int high)
{
    uint64_t choices = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    return (int)(low + (int64_t)(mq_random_bits(random) % choices));
}

double mq_random_real(mq_random *random, double low, double high)
{
    double part = (double)(mq_random_bits(random) >> 11) * 0x1p-53;
    return low + (high - low) * part;
}

bool mq_random_chance(mq_random *random, double percent)
{
    return mq_random_real(random, 0, 100) < percent;
}
