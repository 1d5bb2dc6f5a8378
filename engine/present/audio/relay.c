#include "relay.h"

#include <string.h>

#define SILENCE (-1)

static void put(mq_buffer *buffer, const void *data, size_t size)
{
    mq_buffer_add(buffer, (mq_str){data, size});
}

static void take(mq_str *bytes, void *data, size_t size)
{
    memcpy(data, bytes->data, size);
    *bytes = mq_str_slice(*bytes, size, bytes->size);
}

static void *take_copy(mq_str *bytes, mq_arena *arena, size_t size)
{
    void *copy = mq_arena_alloc_raw(arena, size);
    take(bytes, copy, size);
    return copy;
}

static size_t sample_bytes(const mq_recording *recording)
{
    return sizeof(int16_t) * (size_t)recording->frames * (size_t)recording->channels;
}

static const mq_sound *sounds_in(const mq_buffer *known, int *count)
{
    *count = (int)(known->size / sizeof(mq_sound));
    return (const mq_sound *)(const void *)known->data;
}

/* A track has a few patches for its many notes, so each follows only the first note that has it. */
static int first_with_patch(const mq_note *notes, int index)
{
    int first = 0;
    while (notes[first].patch != notes[index].patch)
        first++;
    return first;
}

static void put_sound(mq_buffer *bytes, mq_sound sound)
{
    if (sound.recording) {
        put(bytes, sound.recording, sizeof *sound.recording);
        put(bytes, sound.recording->samples, sample_bytes(sound.recording));
        return;
    }
    put(bytes, sound.score, sizeof *sound.score);
    for (int i = 0; i < sound.score->count; i++) {
        const mq_note *note = &sound.score->notes[i];
        int first = first_with_patch(sound.score->notes, i);
        put(bytes, note, sizeof *note);
        put(bytes, &first, sizeof first);
        if (first == i)
            put(bytes, note->patch, sizeof *note->patch);
    }
}

static mq_sound take_sound(mq_str *bytes, mq_arena *arena, bool is_recording)
{
    if (is_recording) {
        mq_recording *recording = take_copy(bytes, arena, sizeof *recording);
        recording->samples = take_copy(bytes, arena, sample_bytes(recording));
        return (mq_sound){.recording = recording};
    }
    mq_score *score = take_copy(bytes, arena, sizeof *score);
    mq_note *notes = MQ_NEW_ARRAY(arena, mq_note, score->count);
    for (int i = 0; i < score->count; i++) {
        int first;
        take(bytes, &notes[i], sizeof *notes);
        take(bytes, &first, sizeof first);
        notes[i].patch =
            first == i ? take_copy(bytes, arena, sizeof(mq_patch)) : notes[first].patch;
    }
    score->notes = notes;
    return (mq_sound){.score = score};
}

void mq_relay_add(mq_relay *relay, const mq_command *command)
{
    int count;
    const mq_sound *known = sounds_in(&relay->known, &count);
    int number = mq_is_silence(command->sound) ? SILENCE : 0;
    while (number != SILENCE && number < count && !mq_same_sound(known[number], command->sound))
        number++;
    put(&relay->bytes, command, sizeof *command);
    put(&relay->bytes, &number, sizeof number);
    if (number == count) {
        put_sound(&relay->bytes, command->sound);
        put(&relay->known, &command->sound, sizeof command->sound);
    }
    if (command->kind == MQ_COMMAND_FORGET)
        relay->known.size = 0;
}

void mq_far_mixer_obey(mq_far_mixer *far_mixer, mq_str bytes)
{
    while (bytes.size > 0) {
        mq_command command;
        int number, count;
        take(&bytes, &command, sizeof command);
        take(&bytes, &number, sizeof number);
        const mq_sound *known = sounds_in(&far_mixer->known, &count);
        if (number == count) {
            command.sound = take_sound(&bytes, &far_mixer->sounds, command.sound.recording != NULL);
            far_mixer->known.arena = &far_mixer->sounds;
            put(&far_mixer->known, &command.sound, sizeof command.sound);
        } else if (number != SILENCE) {
            command.sound = known[number];
        }
        mq_mixer_obey(&far_mixer->mixer, &command);
        if (command.kind == MQ_COMMAND_FORGET) {
            mq_arena_clear(&far_mixer->sounds);
            far_mixer->known = (mq_buffer){0};
        }
    }
}
