/* The main thread's half of the mixer, and the queue of commands between the two halves.
 *
 * The queue has one writer. Its reader is whoever holds `busy`: almost always the audio thread. The
 * main thread takes over to forget sounds, or when the queue is full because nobody renders. The
 * audio thread does not wait for it then, and plays one buffer of silence. */
#include "relay.h"

#include "marquee/sim/vec.h"

#include <stdatomic.h>
#include <string.h>

#define QUEUE_SIZE 256U /* a power of two, so that the counters may wrap */
#define MAX_LOOPS 8
#define WIDEST_PAN 0.7
#define MOST_SEMITONES 48.0
#define MOST_DECIBELS 24.0
/* An effect that waited this long, because the device was gone, is dropped. A frame counts for no
 * more than LONGEST_FRAME, since one that slept or loaded says nothing about the device. */
#define STALE_MILLISECONDS 500U
#define LONGEST_FRAME_SECONDS 0.05

typedef struct {
    mq_command command;
    bool wanted; /* in this frame */
} Loop;

struct mq_audio {
    mq_command queue[QUEUE_SIZE];
    atomic_uint sent, obeyed, milliseconds;
    atomic_bool busy;

    /* The main thread's. */
    Loop loops[MAX_LOOPS];
    int loop_count;
    mq_sound track;
    mq_command volumes;
    bool paused;
    double last_frame_at, seconds;

    /* Whoever holds `busy`. */
    mq_mixer mixer;
    float block[MQ_BLOCK * MQ_SIDES];
    int frames_left; /* at the end of `block` */
    bool is_relayed;
    mq_relay relay;
};

mq_audio *mq_audio_new(mq_arena *arena)
{
    mq_audio *audio = MQ_NEW(arena, mq_audio);
    atomic_init(&audio->sent, 0);
    atomic_init(&audio->obeyed, 0);
    atomic_init(&audio->milliseconds, 0);
    atomic_init(&audio->busy, false);
    audio->volumes = (mq_command){MQ_COMMAND_VOLUMES, .music_gain = 1, .effects_gain = 1};
    mq_mixer_init(&audio->mixer, arena);
    audio->relay.known.arena = audio->relay.bytes.arena = arena;
    return audio;
}

static void obey_queue(mq_audio *audio)
{
    unsigned sent = atomic_load(&audio->sent);
    unsigned now = atomic_load(&audio->milliseconds);
    for (unsigned i = atomic_load(&audio->obeyed); i != sent; i++) {
        const mq_command *command = &audio->queue[i % QUEUE_SIZE];
        if (command->kind == MQ_COMMAND_PLAY && now - command->sent_at >= STALE_MILLISECONDS)
            continue;
        if (audio->is_relayed)
            mq_relay_add(&audio->relay, command);
        else
            mq_mixer_obey(&audio->mixer, command);
    }
    atomic_store(&audio->obeyed, sent);
}

/* Empties the queue from the main thread, waiting for the buffer that is being rendered, if any. */
static void obey_here(mq_audio *audio)
{
    while (atomic_exchange(&audio->busy, true))
        continue;
    obey_queue(audio);
    atomic_store(&audio->busy, false);
}

static void send(mq_audio *audio, mq_command command)
{
    unsigned sent = atomic_load(&audio->sent);
    unsigned waiting = sent - atomic_load(&audio->obeyed);
    /* Effects leave half of the queue free, so a flood of them never needs the main thread's help.
     */
    if (command.kind == MQ_COMMAND_PLAY && waiting >= QUEUE_SIZE / 2)
        return;
    if (waiting == QUEUE_SIZE)
        obey_here(audio);
    command.sent_at = atomic_load(&audio->milliseconds);
    audio->queue[sent % QUEUE_SIZE] = command;
    atomic_store(&audio->sent, sent + 1);
}

/* NaN gives `low`. */
static float within(double value, double low, double high)
{
    return (float)fmin(fmax(value, low), high);
}

static mq_command command_for(mq_command_kind kind, const mq_sound *sound, mq_play play)
{
    mq_shading shading = {within(play.pitch, -MOST_SEMITONES, MOST_SEMITONES),
                          powf(10, within(play.decibels, -120, MOST_DECIBELS) / 20),
                          within(play.pan, -1, 1)};
    return (mq_command){kind, *sound, shading, play.menu};
}

double mq_pan_at(double x)
{
    return WIDEST_PAN * within(2 * x / MQ_FIELD_WIDTH - 1, -1, 1);
}

void mq_audio_play(mq_audio *audio, const mq_sound *sound, mq_play play)
{
    if (audio && sound && !mq_is_silence(*sound))
        send(audio, command_for(MQ_COMMAND_PLAY, sound, play));
}

static bool same_shading(mq_shading a, mq_shading b)
{
    return a.pitch == b.pitch && a.gain == b.gain && a.pan == b.pan;
}

void mq_audio_loop(mq_audio *audio, const mq_sound *sound, mq_play play)
{
    if (!audio || !sound || mq_is_silence(*sound))
        return;
    mq_command command = command_for(MQ_COMMAND_LOOP, sound, play);
    Loop *loop = audio->loops, *end = audio->loops + audio->loop_count;
    while (loop < end &&
           !(mq_same_sound(loop->command.sound, *sound) && loop->command.menu == play.menu))
        loop++;
    if (loop == audio->loops + MAX_LOOPS || (loop < end && loop->wanted))
        return;
    if (loop == end || !same_shading(loop->command.shading, command.shading))
        send(audio, command);
    audio->loop_count += loop == end;
    *loop = (Loop){command, true};
}

void mq_audio_music(mq_audio *audio, const mq_sound *track)
{
    mq_sound sound = track ? *track : (mq_sound){0};
    if (!audio || mq_same_sound(sound, audio->track))
        return;
    audio->track = sound;
    send(audio, (mq_command){MQ_COMMAND_MUSIC, sound});
}

void mq_audio_end_frame(mq_audio *audio, double now_seconds)
{
    if (!audio)
        return;
    for (int i = audio->loop_count - 1; i >= 0; i--) {
        Loop *loop = &audio->loops[i];
        if (!loop->wanted) {
            loop->command.kind = MQ_COMMAND_END_LOOP;
            send(audio, loop->command);
            *loop = audio->loops[--audio->loop_count];
        }
        loop->wanted = false;
    }
    audio->seconds += within(now_seconds - audio->last_frame_at, 0, LONGEST_FRAME_SECONDS);
    audio->last_frame_at = now_seconds;
    atomic_store(&audio->milliseconds, (unsigned)(uint64_t)(audio->seconds * 1000));
}

/* Ears hear ratios, so a slider's gain is its square. */
static float gain_of(double slider)
{
    return within(slider, 0, 1) * within(slider, 0, 1);
}

void mq_audio_set_volumes(mq_audio *audio, double master, double music, double effects)
{
    mq_command volumes = {MQ_COMMAND_VOLUMES, .music_gain = gain_of(master) * gain_of(music),
                          .effects_gain = gain_of(master) * gain_of(effects)};
    if (!audio || (volumes.music_gain == audio->volumes.music_gain &&
                   volumes.effects_gain == audio->volumes.effects_gain))
        return;
    audio->volumes = volumes;
    send(audio, volumes);
}

void mq_audio_set_paused(mq_audio *audio, bool paused)
{
    if (!audio || paused == audio->paused)
        return;
    audio->paused = paused;
    send(audio, (mq_command){paused ? MQ_COMMAND_PAUSE : MQ_COMMAND_RESUME});
}

void mq_audio_stop_effects(mq_audio *audio)
{
    if (!audio)
        return;
    for (int i = audio->loop_count - 1; i >= 0; i--)
        if (!audio->loops[i].command.menu)
            audio->loops[i] = audio->loops[--audio->loop_count];
    send(audio, (mq_command){MQ_COMMAND_STOP_EFFECTS});
}

void mq_audio_forget(mq_audio *audio)
{
    if (!audio)
        return;
    audio->loop_count = 0;
    audio->track = (mq_sound){0};
    send(audio, (mq_command){MQ_COMMAND_FORGET});
    obey_here(audio);
}

void mq_audio_render(mq_audio *audio, float *samples, int frames)
{
    if (!audio || atomic_exchange(&audio->busy, true)) {
        memset(samples, 0, sizeof(float) * MQ_SIDES * (size_t)frames);
        return;
    }
    obey_queue(audio);
    while (frames > 0) {
        if (audio->frames_left == 0) {
            mq_mixer_render(&audio->mixer, audio->block);
            audio->frames_left = MQ_BLOCK;
        }
        int count = MQ_MIN(frames, audio->frames_left);
        memcpy(samples, &audio->block[(MQ_BLOCK - audio->frames_left) * MQ_SIDES],
               sizeof(float) * MQ_SIDES * (size_t)count);
        samples += count * MQ_SIDES;
        frames -= count;
        audio->frames_left -= count;
    }
    atomic_store(&audio->busy, false);
}

/* Tells the far mixer what the near one has already been told. */
static void start_relay(mq_audio *audio)
{
    obey_here(audio);
    audio->is_relayed = true;
    send(audio, audio->volumes);
    send(audio, (mq_command){audio->paused ? MQ_COMMAND_PAUSE : MQ_COMMAND_RESUME});
    if (!mq_is_silence(audio->track))
        send(audio, (mq_command){MQ_COMMAND_MUSIC, audio->track});
    for (int i = 0; i < audio->loop_count; i++)
        send(audio, audio->loops[i].command);
}

mq_str mq_audio_relay(mq_audio *audio)
{
    if (!audio)
        return (mq_str){0};
    if (!audio->is_relayed)
        start_relay(audio);
    obey_here(audio);
    mq_str bytes = {audio->relay.bytes.data, audio->relay.bytes.size};
    audio->relay.bytes.size = 0;
    return bytes;
}
