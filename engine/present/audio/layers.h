/* What effects files and track files share: the keys of a voice, grouping voices into the effects
 * or instruments that they belong to, and collecting their notes into a score. */
#ifndef MARQUEE_AUDIO_LAYERS_H
#define MARQUEE_AUDIO_LAYERS_H

#include "notation.h"
#include "score.h"

#define MQ_MAX_LAYERS 8
#define MQ_MAX_VOICE_SECONDS 30

/* An [effect], an [instrument] or a [layer]. */
typedef struct mq_layer {
    const char *id;
    int of;
    mq_patch patch;
    const char *pitch;
    double key; /* from `pitch` */

    /* In effects only. */
    double delay, length, step, vary, repeat;
    const char *notes;
} mq_layer;

typedef MQ_LIST(mq_layer) mq_layer_list;

extern const char *const mq_waveform_names[], *const mq_filter_names[];

#define MQ_PATCH_KEY(name, initial, low, high, text)                                            \
    {                                                                                           \
#name, MQ_KEY_REAL(mq_layer, patch.name), .fallback = initial, .min = low, .max = high, \
                                                  .help = text                                  \
    }
/* One whose default depends on other keys, and is filled in by mq_stack_layers. */
#define MQ_DERIVED_KEY(name, low, high, text)                                                \
    {                                                                                        \
#name, MQ_KEY_REAL(mq_layer, patch.name), .optional = true, .min = low, .max = high, \
                                                  .help = text                               \
    }

/* clang-format off */
#define MQ_VOICE_KEYS                                                                              \
    {"wave", MQ_KEY_CHOICE(mq_layer, patch.wave, mq_waveform_names), .fallback = "sine",           \
     .help = "The waveform"},                                                                      \
    {"pitch", MQ_KEY_TEXT(mq_layer, pitch), .fallback = "A4", .help = "Hertz, or a note's name"},  \
    {"filter", MQ_KEY_CHOICE(mq_layer, patch.filter, mq_filter_names), .fallback = "low",          \
     .help = "What the filter lets through"},                                                      \
    MQ_PATCH_KEY(duty, "0.5", 0.02, 0.98, "The part of a square's cycle that is high"),            \
    MQ_PATCH_KEY(transpose, "0", -96, 96, "Semitones added to every note"),                        \
    MQ_PATCH_KEY(volume, "0.5", 0, 4, "The level at the top of the attack"),                       \
    MQ_PATCH_KEY(pan, "0", -1, 1, "From left to right"),                                           \
    MQ_PATCH_KEY(attack, "0.003", 0, MQ_MAX_VOICE_SECONDS, "Seconds to rise to full level"),       \
    MQ_PATCH_KEY(decay, "0.3", 0, MQ_MAX_VOICE_SECONDS, "Seconds to fall to the sustain level"),   \
    MQ_PATCH_KEY(sustain, "0", 0, 1, "The level until the note is released"),                      \
    MQ_PATCH_KEY(release, "0.05", 0, MQ_MAX_VOICE_SECONDS, "Seconds to fall silent after that"),   \
    MQ_PATCH_KEY(slide, "0", -96, 96, "Semitones to glide by"),                                    \
    MQ_DERIVED_KEY(slide_time, 0.001, MQ_MAX_VOICE_SECONDS, "Seconds that the glide takes"),       \
    MQ_PATCH_KEY(vibrato, "0", 0, 24, "Semitones that the pitch swings by"),                       \
    MQ_PATCH_KEY(vibrato_rate, "5.5", 0, 100, "Its swings a second"),                              \
    MQ_PATCH_KEY(tremolo, "0", 0, 1, "How far the level dips"),                                    \
    MQ_PATCH_KEY(tremolo_rate, "6", 0, 100, "Its dips a second"),                                  \
    MQ_PATCH_KEY(detune, "0", 0, 100, "Cents up and down of a doubled voice"),                     \
    MQ_PATCH_KEY(fm, "0", 0, 20, "A sine's index of frequency modulation"),                        \
    MQ_PATCH_KEY(fm_ratio, "1", 0.05, 32, "The modulator's multiple of the pitch"),                \
    MQ_DERIVED_KEY(fm_decay, 0.001, MQ_MAX_VOICE_SECONDS, "Seconds for the modulation to die"),    \
    MQ_DERIVED_KEY(cutoff, 20, 20000, "The filter's hertz; it is off without them"),               \
    MQ_DERIVED_KEY(cutoff_to, 20, 20000, "Its hertz at the end of the sweep"),                     \
    MQ_DERIVED_KEY(sweep_time, 0.001, MQ_MAX_VOICE_SECONDS, "Seconds that the sweep takes"),       \
    MQ_PATCH_KEY(resonance, "0", 0, 1, "How much the filter rings"),                               \
    MQ_PATCH_KEY(drive, "0", 0, 1, "Saturation after the filter"),                                 \
    MQ_PATCH_KEY(echo, "0", 0, 1, "How much goes to the echo"),                                    \
    MQ_PATCH_KEY(reverb, "0", 0, 1, "How much goes to the reverb")
/* clang-format on */

/* The voices of one effect or instrument, its own first. */
typedef struct mq_stack {
    const mq_layer *layers[MQ_MAX_LAYERS];
    int count;
} mq_stack;

/* Completes every voice, and returns a stack for each of `heads`; or NULL, having rejected some. */
mq_stack *mq_stack_layers(mq_layer_list heads, mq_layer_list layers, mq_checker *checker);

/* Start one as `(mq_note_list){.bytes.arena = arena}`. */
typedef struct mq_note_list {
    mq_buffer bytes;
    int count;
} mq_note_list;

void mq_note_list_add(mq_note_list *list, mq_note note);
/* Gives the score these notes, in order of time. */
void mq_score_set_notes(mq_score *score, const mq_note_list *list);

#endif
