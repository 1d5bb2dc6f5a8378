#include "room.h"

#include <string.h>

#define LONGEST_ECHO MQ_MIXER_RATE
/* How much of each new sample passes a line's one-pole filter: less is duller. */
#define ECHO_BRIGHTNESS 0.4F
#define WALL_BRIGHTNESS 0.6F
#define DIFFUSION 0.6F
#define REVERB_GAIN 0.3F

/* Primes, so that the reflections never line up into a pitch. */
static const int diffuser_lengths[MQ_REVERB_DIFFUSERS] = {227, 419, 631};
static const int wall_lengths[MQ_REVERB_LINES] = {1493, 1871, 2273, 2647, 3089, 3571};

static mq_delay_line new_line(mq_arena *arena, int length)
{
    return (mq_delay_line){mq_arena_alloc_raw(arena, sizeof(float) * (size_t)length), length};
}

static void reset_line(mq_delay_line *line, int length, double feedback)
{
    *line = (mq_delay_line){line->samples, length, .feedback = (float)feedback};
    memset(line->samples, 0, sizeof(float) * (size_t)length);
}

static void read_line(const mq_delay_line *line, float *out)
{
    size_t before_end = (size_t)MQ_MIN(MQ_BLOCK, line->length - line->position);
    memcpy(out, line->samples + line->position, sizeof(float) * before_end);
    memcpy(out + before_end, line->samples, sizeof(float) * (MQ_BLOCK - before_end));
}

/* Overwrites the block that was just read, and moves on. */
static void write_line(mq_delay_line *line, const float *in)
{
    size_t before_end = (size_t)MQ_MIN(MQ_BLOCK, line->length - line->position);
    memcpy(line->samples + line->position, in, sizeof(float) * before_end);
    memcpy(line->samples, in + before_end, sizeof(float) * (MQ_BLOCK - before_end));
    line->position = (line->position + MQ_BLOCK) % line->length;
}

static void read_dulled(mq_delay_line *line, float brightness, float *out)
{
    read_line(line, out);
    float smoothed = line->smoothed;
    for (int i = 0; i < MQ_BLOCK; i++)
        out[i] = smoothed = smoothed * (1 - brightness) + out[i] * brightness;
    line->smoothed = mq_flush_tiny(smoothed);
}

void mq_room_init(mq_room *room, mq_arena *arena)
{
    *room = (mq_room){0};
    for (int side = 0; side < MQ_SIDES; side++)
        room->echoes[side] = new_line(arena, LONGEST_ECHO);
    for (int i = 0; i < MQ_REVERB_DIFFUSERS; i++)
        room->diffusers[i] = new_line(arena, diffuser_lengths[i]);
    for (int i = 0; i < MQ_REVERB_LINES; i++)
        room->walls[i] = new_line(arena, wall_lengths[i]);
}

void mq_room_reset(mq_room *room, mq_acoustics acoustics)
{
    int echo_length = (int)(acoustics.echo_seconds * MQ_MIXER_RATE);
    for (int side = 0; side < MQ_SIDES; side++)
        reset_line(&room->echoes[side], MQ_CLAMP(echo_length, MQ_BLOCK, LONGEST_ECHO),
                   acoustics.echo_feedback);
    for (int i = 0; i < MQ_REVERB_DIFFUSERS; i++)
        reset_line(&room->diffusers[i], diffuser_lengths[i], DIFFUSION);
    for (int i = 0; i < MQ_REVERB_LINES; i++) {
        double passes = acoustics.reverb_seconds * MQ_MIXER_RATE / wall_lengths[i];
        reset_line(&room->walls[i], wall_lengths[i], pow(0.001, 1 / passes));
    }
    room->echo_awake = room->reverb_awake = 0;
}

/* The echo bounces from left to right and back. Returns the peak of what it adds. */
static float render_echo(mq_room *room, float *input, mq_block *out)
{
    mq_block heard;
    for (int side = 0; side < MQ_SIDES; side++) {
        read_dulled(&room->echoes[side], ECHO_BRIGHTNESS, heard.side[side]);
        mq_mix_in(out->side[side], heard.side[side], 1, 1);
    }
    float peak = fmaxf(mq_peak_of(heard.side[MQ_LEFT]), mq_peak_of(heard.side[MQ_RIGHT]));
    /* The right hears the first echo nearly as loud as the left did, which keeps the sides even. */
    float feedback = room->echoes[MQ_LEFT].feedback, across = 0.6F + 0.4F * feedback;
    for (int i = 0; i < MQ_BLOCK; i++) {
        input[i] += heard.side[MQ_RIGHT][i] * feedback;
        heard.side[MQ_LEFT][i] *= across;
    }
    write_line(&room->echoes[MQ_LEFT], input);
    write_line(&room->echoes[MQ_RIGHT], heard.side[MQ_LEFT]);
    return peak;
}

/* An all-pass filter, which smears each sharp sound into many. */
static void diffuse(mq_delay_line *line, float *samples)
{
    float delayed[MQ_BLOCK];
    read_line(line, delayed);
    for (int i = 0; i < MQ_BLOCK; i++) {
        float fed = samples[i] + delayed[i] * DIFFUSION;
        samples[i] = delayed[i] - fed * DIFFUSION;
        delayed[i] = mq_flush_tiny(fed);
    }
    write_line(line, delayed);
}

/* Delay lines that all feed each other through a Householder matrix, which loses no energy. */
static float render_reverb(mq_room *room, float *input, mq_block *out)
{
    for (int i = 0; i < MQ_REVERB_DIFFUSERS; i++)
        diffuse(&room->diffusers[i], input);
    float heard[MQ_REVERB_LINES][MQ_BLOCK];
    for (int line = 0; line < MQ_REVERB_LINES; line++) {
        float *samples = heard[line];
        float *side = out->side[line % MQ_SIDES];
        float feedback = room->walls[line].feedback;
        read_dulled(&room->walls[line], WALL_BRIGHTNESS, samples);
        for (int i = 0; i < MQ_BLOCK; i++) {
            float sample = samples[i] * feedback;
            side[i] += samples[i] * REVERB_GAIN;
            input[i] -= sample * (2.0F / MQ_REVERB_LINES);
            samples[i] = sample;
        }
    }
    for (int line = 0; line < MQ_REVERB_LINES; line++) {
        for (int i = 0; i < MQ_BLOCK; i++)
            heard[line][i] += input[i];
        write_line(&room->walls[line], heard[line]);
    }
    return mq_peak_of(heard[0]);
}

typedef float Renderer(mq_room *room, float *input, mq_block *out);

/* Runs one of the two until it has been quiet for longer than its longest delay. */
static void run_while_awake(mq_room *room, Renderer *render, struct mq_send *send, mq_block *out,
                            int *awake, int longest_delay)
{
    if (!send->used && *awake == 0)
        return;
    if (!send->used)
        memset(send->samples, 0, sizeof send->samples);
    bool audible = render(room, send->samples, out) > MQ_INAUDIBLE;
    *awake = send->used || audible ? longest_delay / MQ_BLOCK + 2 : *awake - 1;
}

void mq_room_render(mq_room *room, mq_mix *mix)
{
    run_while_awake(room, render_echo, &mix->echo, &mix->dry, &room->echo_awake,
                    room->echoes[MQ_LEFT].length);
    run_while_awake(room, render_reverb, &mix->reverb, &mix->dry, &room->reverb_awake,
                    wall_lengths[MQ_REVERB_LINES - 1]);
}

bool mq_room_is_silent(const mq_room *room)
{
    return room->echo_awake == 0 && room->reverb_awake == 0;
}
