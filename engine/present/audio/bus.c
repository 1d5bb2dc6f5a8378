#include "bus.h"

#include <limits.h>

#define FADE_SECONDS 0.03
/* How far to each side the two voices of a detuned note are. */
#define DETUNE_SPREAD 0.6F
/* A recording that is played once is faded over this many frames at each end. */
#define EDGE_FRAMES 64.0
#define ROOT_TWO 1.41421356F

static const mq_acoustics effect_acoustics = {0.13, 0.3, 1.1};

void mq_bus_init(mq_bus *bus, mq_arena *arena)
{
    mq_room_init(&bus->room, arena);
    mq_bus_reset(bus, (mq_sound){0});
}

void mq_bus_reset(mq_bus *bus, mq_sound track)
{
    for (int i = 0; i < MQ_BUS_PLAYERS; i++)
        bus->players[i].sound = (mq_sound){0};
    bus->player_count = bus->voice_count = bus->cut_count = 0;
    bus->stumps[MQ_LEFT] = bus->stumps[MQ_RIGHT] = 0;
    bus->noise = 1;
    bool has_own = track.score && track.score->is_track;
    mq_room_reset(&bus->room, has_own ? track.score->acoustics : effect_acoustics);
}

/* Voices. */

static void remove_voice(mq_bus *bus, int index)
{
    const mq_voice *voice = &bus->voices[index];
    for (int side = 0; side < MQ_SIDES; side++)
        bus->stumps[side] += voice->last_sample * voice->sides[side];
    bus->owners[index]->voice_count--;
    bus->voice_count--;
    bus->voices[index] = bus->voices[bus->voice_count];
    bus->owners[index] = bus->owners[bus->voice_count];
}

/* Cuts the quietest voice short, unless all are new or held by loops. */
static bool make_room_for_voice(mq_bus *bus)
{
    int quietest = -1;
    for (int i = 0; i < bus->voice_count; i++) {
        const mq_voice *voice = &bus->voices[i];
        if (voice->age > 0 && voice->length != INT_MAX &&
            (quietest < 0 || voice->level < bus->voices[quietest].level))
            quietest = i;
    }
    bus->cut_count += bus->cut_count < INT_MAX;
    if (quietest >= 0)
        remove_voice(bus, quietest);
    return quietest >= 0;
}

/* `side` is -1 or 1 for the two voices of a detuned note, and otherwise 0. */
static void start_voice(mq_bus *bus, mq_player *player, const mq_note *note, float side)
{
    if (bus->voice_count == MQ_BUS_VOICES && !make_room_for_voice(bus))
        return;
    const mq_patch *patch = note->patch;
    mq_next_noise(&bus->noise);
    bus->owners[bus->voice_count] = player;
    bus->voices[bus->voice_count++] = (mq_voice){
        .patch = patch,
        .shading = &player->shading,
        .length = note->held && player->looping ? INT_MAX : note->length,
        .key = note->key + side * (float)patch->detune / 100,
        .gain = side == 0 ? note->gain : note->gain / ROOT_TWO,
        .pan = (float)patch->pan + side * DETUNE_SPREAD,
        /* A detuned pair that started in step would begin with a bump. */
        .oscillator = mq_oscillator_at(patch, side > 0 ? 0.25 : 0, bus->noise),
    };
    player->voice_count++;
}

/* Players. */

static void free_player(mq_bus *bus, mq_player *player)
{
    for (int i = bus->voice_count - 1; i >= 0 && player->voice_count > 0; i--)
        if (bus->owners[i] == player)
            remove_voice(bus, i);
    for (int side = 0; side < MQ_SIDES; side++)
        bus->stumps[side] += player->last_frame[side];
    player->sound = (mq_sound){0};
    bus->player_count--;
}

void mq_bus_play(mq_bus *bus, mq_sound sound, mq_shading shading, bool looping)
{
    mq_player *chosen = NULL;
    for (mq_player *player = bus->players; player < bus->players + MQ_BUS_PLAYERS; player++) {
        if (mq_is_silence(player->sound)) {
            chosen = player;
            break;
        }
        if ((!player->looping || player->stopped) && (!chosen || player->age > chosen->age))
            chosen = player;
    }
    if (!chosen || mq_is_silence(sound))
        return;
    if (!mq_is_silence(chosen->sound)) {
        free_player(bus, chosen);
        bus->cut_count += bus->cut_count < INT_MAX;
    }
    *chosen = (mq_player){sound, shading, looping};
    bus->player_count++;
}

static mq_player *find(mq_bus *bus, mq_sound sound, bool looping, int age)
{
    for (mq_player *player = bus->players; player < bus->players + MQ_BUS_PLAYERS; player++)
        if (mq_same_sound(player->sound, sound) && player->looping == looping && !player->fading &&
            (looping ? !player->stopped : player->age < age))
            return player;
    return NULL;
}

mq_player *mq_bus_find_loop(mq_bus *bus, mq_sound sound)
{
    return find(bus, sound, true, 0);
}

mq_player *mq_bus_find_recent(mq_bus *bus, mq_sound sound, int age)
{
    return find(bus, sound, false, age);
}

void mq_bus_release(mq_bus *bus, mq_player *player)
{
    player->stopped = true;
    player->fading |= player->sound.recording != NULL;
    for (int i = 0; i < bus->voice_count; i++)
        if (bus->owners[i] == player)
            bus->voices[i].length = MQ_MIN(bus->voices[i].length, bus->voices[i].age);
}

void mq_bus_fade_all(mq_bus *bus)
{
    for (int i = 0; i < MQ_BUS_PLAYERS; i++)
        bus->players[i].stopped = bus->players[i].fading = true;
}

/* Starts the notes that are due. False once there are no more to come, and none is sounding. */
static bool advance_score(mq_bus *bus, mq_player *player)
{
    const mq_score *score = player->sound.score;
    if (player->stopped)
        return player->voice_count > 0;
    while (player->next_note < score->count &&
           score->notes[player->next_note].start <= player->clock) {
        const mq_note *note = &score->notes[player->next_note++];
        if (note->patch->detune > 0)
            start_voice(bus, player, note, -1);
        start_voice(bus, player, note, note->patch->detune > 0 ? 1 : 0);
    }
    if (player->clock < INT_MAX)
        player->clock++;
    if (player->looping && player->clock == score->period)
        player->clock = player->next_note = 0;
    return player->looping || player->next_note < score->count || player->voice_count > 0;
}

/* A cubic through the four frames around `position`, which wraps at the ends. */
static float sample_at(const mq_recording *recording, double position, int side)
{
    int frame = (int)position, channel = side % recording->channels;
    float t = (float)(position - frame), p[4];
    for (int i = 0; i < 4; i++) {
        int index = (frame + i - 1 + recording->frames) % recording->frames;
        p[i] = (float)recording->samples[index * recording->channels + channel] * 0x1p-15F;
    }
    float bend = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3] + t * (3 * (p[1] - p[2]) + p[3] - p[0]);
    return p[1] + 0.5F * t * (p[2] - p[0] + t * bend);
}

/* False once it has ended. */
static bool render_recording(mq_player *player, mq_block *out)
{
    const mq_recording *recording = player->sound.recording;
    double speed = exp2(player->shading.pitch / 12.0) * recording->rate / MQ_MIXER_RATE;
    mq_block block = {0};
    for (int i = 0; i < MQ_BLOCK && player->position < recording->frames; i++) {
        double to_edge = fmin(player->position, recording->frames - player->position);
        float edge = player->looping ? 1 : (float)fmin(1, to_edge / EDGE_FRAMES);
        for (int side = 0; side < MQ_SIDES; side++)
            block.side[side][i] = edge * sample_at(recording, player->position, side);
        player->position += speed;
        if (player->looping)
            player->position = fmod(player->position, recording->frames);
    }
    float gains[MQ_SIDES];
    mq_pan_gains(player->shading.pan, gains);
    for (int side = 0; side < MQ_SIDES; side++) {
        float gain = gains[side] * ROOT_TWO * player->shading.gain; /* in the middle, as recorded */
        mq_mix_in(out->side[side], block.side[side], player->sides[side], gain);
        player->sides[side] = gain;
        player->last_frame[side] = block.side[side][MQ_BLOCK - 1] * gain;
    }
    return player->position < recording->frames && player->shading.gain > 0;
}

bool mq_bus_is_silent(const mq_bus *bus)
{
    return bus->player_count == 0 && mq_room_is_silent(&bus->room) && bus->stumps[MQ_LEFT] == 0 &&
           bus->stumps[MQ_RIGHT] == 0;
}

void mq_bus_render(mq_bus *bus, mq_block *out)
{
    mq_mix mix;
    mix.dry = (mq_block){0};
    mix.echo.used = mix.reverb.used = false;
    for (mq_player *player = bus->players; player < bus->players + MQ_BUS_PLAYERS; player++) {
        if (mq_is_silence(player->sound))
            continue;
        player->age += player->age < INT_MAX;
        if (player->fading)
            player->shading.gain = mq_glide(player->shading.gain, 0, FADE_SECONDS);
        if (!(player->sound.score ? advance_score(bus, player)
                                  : render_recording(player, &mix.dry)))
            free_player(bus, player);
    }
    mq_sink_stumps(&mix.dry, bus->stumps);
    for (int i = bus->voice_count - 1; i >= 0; i--)
        if (!mq_voice_render(&bus->voices[i], &mix))
            remove_voice(bus, i);
    mq_room_render(&bus->room, &mix);
    *out = mix.dry;
}
