#include "mixer.h"

#include <string.h>

#define MUSIC_IN_SECONDS 0.4
#define MUSIC_OUT_SECONDS 0.8
#define PAUSE_SECONDS 0.02
#define VOLUME_SECONDS 0.05
#define DUCKING_SECONDS 0.3
#define DUCKED_GAIN 0.35F
#define LIMITER_RECOVERY_SECONDS 0.4
#define SAME_PLAY_SECONDS 0.03
#define RECORDING_VARY_SEMITONES 0.4

void mq_mixer_init(mq_mixer *mixer, mq_arena *arena)
{
    memset(mixer, 0, sizeof *mixer);
    mq_bus_init(&mixer->game.bus, arena);
    mq_bus_init(&mixer->menu.bus, arena);
    mq_bus_init(&mixer->music[0].bus, arena);
    mq_bus_init(&mixer->music[1].bus, arena);
    mixer->game.fade = mixer->menu.fade = mixer->ducking = mixer->limiter_gain = 1;
    mixer->music_target = mixer->effects_target = mixer->music_gain = mixer->effects_gain = 1;
    mixer->game.gain = mixer->menu.gain = 1;
}

/* Commands. */

/* Empties a channel at once, ready for `track`. */
static void cut(mq_mixer *mixer, mq_channel *channel, mq_sound track)
{
    for (int side = 0; side < MQ_SIDES; side++) {
        mixer->stumps[side] += channel->last_frame[side];
        channel->last_frame[side] = 0;
    }
    channel->track = track;
    mq_bus_reset(&channel->bus, track);
}

static void play(mq_mixer *mixer, mq_bus *bus, mq_sound sound, mq_shading shading)
{
    /* Copies that start together add up to one that is too loud. */
    if (mq_bus_find_recent(bus, sound, mq_blocks_in(SAME_PLAY_SECONDS)))
        return;
    double vary = sound.score ? sound.score->vary : RECORDING_VARY_SEMITONES;
    shading.pitch += (float)vary * mq_next_noise(&mixer->noise);
    mq_bus_play(bus, sound, shading, false);
}

static void change_music(mq_mixer *mixer, mq_sound track)
{
    /* A track that is still fading out comes back from where it is. */
    for (int i = 0; i < MQ_COUNT(mixer->music); i++) {
        if (mq_same_sound(mixer->music[i].track, track)) {
            mixer->playing = i;
            return;
        }
    }
    const mq_channel *first = &mixer->music[0];
    mixer->playing = mq_is_silence(first->track) || first->gain <= mixer->music[1].gain ? 0 : 1;
    mq_channel *channel = &mixer->music[mixer->playing];
    cut(mixer, channel, track);
    channel->fade = channel->gain = 0;
    mq_bus_play(&channel->bus, track, (mq_shading){.gain = 1}, true);
}

void mq_mixer_obey(mq_mixer *mixer, const mq_command *command)
{
    mq_bus *bus = command->menu ? &mixer->menu.bus : &mixer->game.bus;
    mq_player *loop;
    switch (command->kind) {
    case MQ_COMMAND_PLAY:
        play(mixer, bus, command->sound, command->shading);
        break;
    case MQ_COMMAND_LOOP:
        loop = mq_bus_find_loop(bus, command->sound);
        if (loop)
            loop->shading = command->shading;
        else
            mq_bus_play(bus, command->sound, command->shading, true);
        break;
    case MQ_COMMAND_END_LOOP:
        loop = mq_bus_find_loop(bus, command->sound);
        if (loop)
            mq_bus_release(bus, loop);
        break;
    case MQ_COMMAND_MUSIC:
        change_music(mixer, command->sound);
        break;
    case MQ_COMMAND_VOLUMES:
        mixer->music_target = command->music_gain;
        mixer->effects_target = command->effects_gain;
        break;
    case MQ_COMMAND_PAUSE:
    case MQ_COMMAND_RESUME:
        mixer->paused = command->kind == MQ_COMMAND_PAUSE;
        break;
    case MQ_COMMAND_STOP_EFFECTS:
        if (mixer->game.fade == 0)
            cut(mixer, &mixer->game, (mq_sound){0});
        else
            mq_bus_fade_all(&mixer->game.bus);
        break;
    case MQ_COMMAND_FORGET:
        cut(mixer, &mixer->game, (mq_sound){0});
        cut(mixer, &mixer->menu, (mq_sound){0});
        cut(mixer, &mixer->music[0], (mq_sound){0});
        cut(mixer, &mixer->music[1], (mq_sound){0});
        break;
    }
}

/* Rendering. */

/* Adds a channel's next block, unless it is held. Returns whether it added anything. */
static bool add_channel(mq_channel *channel, float gain, bool held, mq_block *sum)
{
    float from = channel->gain;
    channel->gain = gain;
    channel->last_frame[MQ_LEFT] = channel->last_frame[MQ_RIGHT] = 0;
    if ((held && from == 0 && gain == 0) || mq_bus_is_silent(&channel->bus))
        return false;
    mq_block block;
    mq_bus_render(&channel->bus, &block);
    for (int side = 0; side < MQ_SIDES; side++) {
        mq_mix_in(sum->side[side], block.side[side], from, gain);
        channel->last_frame[side] = block.side[side][MQ_BLOCK - 1] * gain;
    }
    return true;
}

static bool add_music(mq_mixer *mixer, int index, mq_block *sum)
{
    mq_channel *channel = &mixer->music[index];
    if (index == mixer->playing)
        channel->fade = mq_glide(channel->fade, 1, MUSIC_IN_SECONDS);
    else
        channel->fade = mq_glide(channel->fade, 0, MUSIC_OUT_SECONDS);
    if (channel->fade == 0 && channel->gain == 0 && !mq_is_silence(channel->track))
        cut(mixer, channel, (mq_sound){0});
    /* Music that is turned right down costs nothing. */
    return add_channel(channel, channel->fade * mixer->ducking * mixer->music_gain, true, sum);
}

/* Plays the block before `next`, with a gain that is low enough for both by the time it ends. */
static void limit(mq_mixer *mixer, const mq_block *next, float next_peak, float *samples)
{
    float peak = MQ_MAX(next_peak, mixer->delayed_peak);
    float from = mixer->limiter_gain;
    float to = mq_glide(from, 1, LIMITER_RECOVERY_SECONDS);
    if (peak * to > MQ_MIX_CEILING)
        to = MQ_MIX_CEILING / peak;
    if (mixer->delayed_peak == 0) {
        memset(samples, 0, sizeof(float) * MQ_BLOCK * MQ_SIDES);
    } else {
        for (int i = 0; i < MQ_BLOCK; i++) {
            float gain = from + (to - from) * (float)i / MQ_BLOCK;
            *samples++ = mixer->delayed.side[MQ_LEFT][i] * gain;
            *samples++ = mixer->delayed.side[MQ_RIGHT][i] * gain;
        }
    }
    mixer->limiter_gain = to;
    mixer->delayed = *next;
    mixer->delayed_peak = next_peak;
}

void mq_mixer_render(mq_mixer *mixer, float samples[MQ_BLOCK * MQ_SIDES])
{
    mixer->music_gain = mq_glide(mixer->music_gain, mixer->music_target, VOLUME_SECONDS);
    mixer->effects_gain = mq_glide(mixer->effects_gain, mixer->effects_target, VOLUME_SECONDS);
    mixer->ducking = mq_glide(mixer->ducking, mixer->paused ? DUCKED_GAIN : 1, DUCKING_SECONDS);
    mixer->game.fade = mq_glide(mixer->game.fade, mixer->paused ? 0 : 1, PAUSE_SECONDS);

    mq_block sum = {0};
    bool heard = mixer->stumps[MQ_LEFT] != 0 || mixer->stumps[MQ_RIGHT] != 0;
    mq_sink_stumps(&sum, mixer->stumps);
    heard |= add_channel(&mixer->game, mixer->game.fade * mixer->effects_gain, mixer->paused, &sum);
    heard |= add_channel(&mixer->menu, mixer->effects_gain, false, &sum);
    for (int i = 0; i < MQ_COUNT(mixer->music); i++)
        heard |= add_music(mixer, i, &sum);
    float peak = heard ? fmaxf(mq_peak_of(sum.side[MQ_LEFT]), mq_peak_of(sum.side[MQ_RIGHT])) : 0;
    limit(mixer, &sum, peak, samples);
}
