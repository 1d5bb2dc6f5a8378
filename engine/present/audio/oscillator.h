/* The waveforms. Jumps and corners are rounded off over two samples (polyBLEP and polyBLAMP), which
 * removes most of the overtones that would fold back from above half the sample rate. */
#ifndef MARQUEE_AUDIO_OSCILLATOR_H
#define MARQUEE_AUDIO_OSCILLATOR_H

#include "block.h"

/* Phases wrap: 2^32 is one cycle. */
typedef struct mq_oscillator {
    uint32_t phase, modulator_phase, noise;
    float held; /* the present step of crunch */
} mq_oscillator;

/* One that starts this far into its cycle, from 0 to 1. */
mq_oscillator mq_oscillator_at(const mq_patch *patch, double cycle, uint32_t seed);
/* Fills a block with the patch's wave. `fm` is the index of modulation at this moment. */
void mq_oscillate(mq_oscillator *oscillator, const mq_patch *patch, double hertz, double fm,
                  float out[MQ_BLOCK]);

#endif
