#include "rig.h"

Rig *rig_new(void)
{
    Rig *rig = calloc(1, sizeof *rig);
    require(rig);
    rig->audio = mq_audio_new(&rig->arena);
    return rig;
}

void rig_free(Rig *rig)
{
    mq_arena_free(&rig->arena);
    free(rig);
}

const mq_sound *effect_of(Rig *rig, const char *keys)
{
    const char *text = mq_format(&rig->arena, "[effect]\nid = test\nvary = 0\n%s\n", keys);
    mq_errors errors = {.arena = &rig->arena};
    mq_sound_bank bank = {0};
    if (!mq_sound_bank_read(&rig->arena, (mq_file){"effects", mq_str_from(text)}, &bank, &errors))
        fail_msg("%s", mq_errors_text(&rig->arena, &errors));
    return bank.sounds;
}

const mq_sound *track_of(Rig *rig, const char *text)
{
    mq_errors errors = {.arena = &rig->arena};
    mq_sound *sound = MQ_NEW(&rig->arena, mq_sound);
    if (!mq_track_read(&rig->arena, (mq_file){"track", mq_str_from(text)}, sound, &errors))
        fail_msg("%s", mq_errors_text(&rig->arena, &errors));
    return sound;
}

const mq_sound *drone_of(Rig *rig, const char *note)
{
    return track_of(rig, mq_format(&rig->arena,
                                   "[track]\ntempo = 30\norder = a\n"
                                   "[instrument]\nid = i\nsustain = 1\n"
                                   "[pattern]\nid = a\nchords = %s\n"
                                   "[part]\nin = a\ninstrument = i\nnotes = 1\n",
                                   note));
}

Take listen(Rig *rig, double seconds)
{
    enum { DEVICE_FRAMES = 441 }; /* not a whole number of blocks */
    int frames = (int)(seconds * MQ_MIXER_RATE);
    float *samples = MQ_NEW_ARRAY(&rig->arena, float, MQ_SIDES *frames);
    for (int done = 0; done < frames; done += DEVICE_FRAMES)
        mq_audio_render(rig->audio, samples + MQ_SIDES * done,
                        MQ_MIN(DEVICE_FRAMES, frames - done));
    return (Take){samples, frames};
}

double level_at(Take take, int side, double hertz)
{
    double real = 0, imaginary = 0;
    for (int i = 0; i < take.frames; i++) {
        double window = 1 - cos(2 * MQ_HALF_TURN * i / take.frames);
        double angle = 2 * MQ_HALF_TURN * hertz * i / MQ_MIXER_RATE;
        real += take.samples[MQ_SIDES * i + side] * window * cos(angle);
        imaginary += take.samples[MQ_SIDES * i + side] * window * sin(angle);
    }
    return 2 * hypot(real, imaginary) / take.frames;
}

double peak_of(Take take)
{
    double peak = 0;
    for (int i = 0; i < MQ_SIDES * take.frames; i++) {
        assert_true(isfinite(take.samples[i]));
        peak = fmax(peak, fabsf(take.samples[i]));
    }
    return peak;
}

double steepest(Take take)
{
    double step = 0;
    for (int i = MQ_SIDES; i < MQ_SIDES * take.frames; i++)
        step = fmax(step, fabsf(take.samples[i] - take.samples[i - MQ_SIDES]));
    return step;
}
