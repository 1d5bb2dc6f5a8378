#include "meter.h"

#include "bus.h"

#include "marquee/base/record.h"

#define MOMENT_BLOCKS (MQ_BLOCKS_PER_SECOND / 10)
#define PASSAGE_BLOCKS (2 * MQ_BLOCKS_PER_SECOND)
#define SEAM_BLOCKS 2

typedef struct {
    double b0, b1, b2, a1, a2;
} Biquad;

/* The two stages of K-weighting at 48 kHz: a shelf for the head, and a high-pass. */
static const Biquad shelf = {1.53512485958697, -2.69169618940638, 1.19839281085285,
                             -1.69065929318241, 0.73248077421585};
static const Biquad high_pass = {1, -2, 1, -1.99004745483398, 0.99007225036621};

typedef struct {
    double shelf[2], high_pass[2];
    double previous[2]; /* samples, the latest first */
    double sum;
    double first_heard, last_heard;
} Ear;

/* What one block holds. */
typedef struct {
    double power, peak, corner;
} Reading;

static inline double filter(Biquad biquad, double state[2], double in)
{
    double out = biquad.b0 * in + state[0];
    state[0] = biquad.b1 * in - biquad.a1 * out + state[1];
    state[1] = biquad.b2 * in - biquad.a2 * out;
    return out;
}

static void listen(Ear *lasting, const float *samples, Reading *reading)
{
    Ear ear = *lasting;
    double energy = 0, corner = reading->corner;
    for (int i = 0; i < MQ_BLOCK; i++) {
        double sample = samples[i];
        double weighted = filter(high_pass, ear.high_pass, filter(shelf, ear.shelf, sample));
        double bend = fabs(sample - 2 * ear.previous[0] + ear.previous[1]);
        energy += weighted * weighted;
        corner = MQ_MAX(corner, bend);
        ear.previous[1] = ear.previous[0];
        ear.previous[0] = sample;
        ear.sum += sample;
        ear.first_heard = ear.first_heard == 0 ? sample : ear.first_heard;
        ear.last_heard = sample == 0 ? ear.last_heard : sample;
    }
    *lasting = ear;
    reading->power += energy / MQ_BLOCK;
    reading->peak = fmax(reading->peak, mq_peak_of(samples));
    reading->corner = corner;
}

static double lufs(double power)
{
    return -0.691 + 10 * log10(fmax(power, 1e-12));
}

/* The least or the greatest loudness over any `width` blocks in a row. */
static double extreme_loudness(const Reading *readings, int count, int width,
                               double (*pick)(double, double))
{
    double sum = 0, extreme = NAN;
    for (int i = 0; i < count; i++) {
        sum += readings[i].power - (i >= width ? readings[i - width].power : 0);
        if (i >= width - 1 || i == count - 1)
            extreme = pick(extreme, sum);
    }
    return lufs(extreme / width);
}

static double seam_of(const Reading *readings, int count, int period)
{
    double near = 0, elsewhere = MQ_INAUDIBLE;
    for (int i = 0; i < count; i++) {
        double *sharpest =
            i >= period - SEAM_BLOCKS && i < period + SEAM_BLOCKS ? &near : &elsewhere;
        *sharpest = fmax(*sharpest, readings[i].corner);
    }
    return near / elsewhere;
}

static void add_pcm(mq_buffer *pcm, const mq_block *block)
{
    for (int i = 0; i < MQ_BLOCK; i++) {
        for (int side = 0; side < MQ_SIDES; side++) {
            float sample = MQ_CLAMP(block->side[side][i], -1.0F, 1.0F);
            mq_put_le(pcm, (uint64_t)lrintf(sample * INT16_MAX), 2);
        }
    }
}

static void write_wav(mq_buffer *wav, mq_str pcm)
{
    enum { FORMAT_BYTES = 16, HEADER_BYTES = 36, INTEGERS = 1, FRAME_BYTES = 4, BITS = 16 };
    mq_buffer_add_text(wav, "RIFF");
    mq_put_le(wav, HEADER_BYTES + pcm.size, 4);
    mq_buffer_add_text(wav, "WAVEfmt ");
    mq_put_le(wav, FORMAT_BYTES, 4);
    mq_put_le(wav, INTEGERS, 2);
    mq_put_le(wav, MQ_SIDES, 2);
    mq_put_le(wav, MQ_MIXER_RATE, 4);
    mq_put_le(wav, MQ_MIXER_RATE * FRAME_BYTES, 4);
    mq_put_le(wav, FRAME_BYTES, 2);
    mq_put_le(wav, BITS, 2);
    mq_buffer_add_text(wav, "data");
    mq_put_le(wav, pcm.size, 4);
    mq_buffer_add(wav, pcm);
}

mq_measures mq_measure(const mq_sound *sound, mq_buffer *wav)
{
    mq_arena arena = {0};
    mq_bus *bus = MQ_NEW(&arena, mq_bus);
    int period = sound->score && sound->score->is_track ? sound->score->period : 0;
    mq_bus_init(bus, &arena);
    mq_bus_reset(bus, *sound);
    mq_bus_play(bus, *sound, (mq_shading){.gain = 1}, period > 0);

    mq_measures measures = {0};
    mq_buffer pcm = {&arena}, log = {&arena};
    Ear ears[MQ_SIDES] = {0};
    int count = 0;
    do {
        mq_block block;
        mq_bus_render(bus, &block);
        Reading *reading = mq_buffer_extend(&log, sizeof *reading);
        *reading = (Reading){0};
        for (int side = 0; side < MQ_SIDES; side++)
            listen(&ears[side], block.side[side], reading);
        measures.peak = fmax(measures.peak, reading->peak);
        measures.most_voices = MQ_MAX(measures.most_voices, bus->voice_count);
        if (wav)
            add_pcm(&pcm, &block);
    } while (++count != (period > 0 ? period + PASSAGE_BLOCKS : -1) && !mq_bus_is_silent(bus));

    const Reading *readings = (const void *)log.data;
    measures.loudness =
        extreme_loudness(readings, count, period > 0 ? period : MOMENT_BLOCKS, fmax);
    measures.cut_count = bus->cut_count;
    for (int side = 0; side < MQ_SIDES; side++) {
        const Ear *ear = &ears[side];
        measures.offset = fmax(measures.offset, fabs(ear->sum) / count / MQ_BLOCK);
        measures.edge = fmax(measures.edge, fabs(ear->first_heard));
        measures.edge = fmax(measures.edge, period > 0 ? 0 : fabs(ear->last_heard));
    }
    if (period > 0) {
        measures.quietest = extreme_loudness(readings, count, PASSAGE_BLOCKS, fmin);
        measures.seam = seam_of(readings, count, period);
    }
    if (wav)
        write_wav(wav, mq_buffer_str(&pcm));
    mq_arena_free(&arena);
    return measures;
}
