/* effects.pinfo: its schema, and turning each effect into a score. */
#include "layers.h"

#define MAX_EFFECTS 512
#define MAX_TUNE_STEPS 256

typedef struct {
    mq_layer_list effects, layers;
    mq_sound_bank bank;
} EffectsFile;

/* clang-format off */
#define TIMING_KEYS                                                                                \
    {"delay", MQ_KEY_REAL(mq_layer, delay), .fallback = "0", .max = MQ_MAX_VOICE_SECONDS,          \
     .help = "Seconds before this voice starts"},                                                  \
    {"length", MQ_KEY_REAL(mq_layer, length), .optional = true, .min = 0.001,                      \
     .max = MQ_MAX_VOICE_SECONDS, .help = "Seconds before its release"},                           \
    {"notes", MQ_KEY_TEXT(mq_layer, notes), .optional = true,                                      \
     .help = "A tune, in place of one note"},                                                      \
    {"step", MQ_KEY_REAL(mq_layer, step), .fallback = "0.08", .min = 0.005, .max = 2,              \
     .help = "Seconds for each step of the tune"}
/* clang-format on */

static const mq_key effect_keys[] = {
    {"id", MQ_KEY_ID(mq_layer, id), .help = "The name that a view asks for"},
    {"vary", MQ_KEY_REAL(mq_layer, vary), .fallback = "0.4", .max = 12,
     .help = "Semitones that each play may be higher or lower"},
    {"repeat", MQ_KEY_REAL(mq_layer, repeat), .optional = true, .min = 0.02,
     .max = MQ_MAX_VOICE_SECONDS, .help = "Seconds between repeats when looped"},
    TIMING_KEYS,
    MQ_VOICE_KEYS,
    {0}};

static const mq_key layer_keys[] = {
    {"of", MQ_KEY_REF(mq_layer, of, "effect"), .help = "The effect that it adds to"},
    TIMING_KEYS,
    MQ_VOICE_KEYS,
    {0}};

static const mq_section sections[] = {
    {"effect", effect_keys, MQ_REPEATS(EffectsFile, effects, MAX_EFFECTS),
     .help = "An effect, with its first voice"},
    {"layer", layer_keys, MQ_REPEATS(EffectsFile, layers, MAX_EFFECTS *MQ_MAX_LAYERS),
     .help = "Another voice of an effect"},
    {0}};

static mq_note note_of(const mq_layer *layer)
{
    const mq_patch *patch = &layer->patch;
    double seconds = layer->length > 0 ? layer->length : patch->attack + patch->decay;
    return (mq_note){patch, mq_blocks_in(layer->delay), mq_blocks_in(seconds), (float)layer->key,
                     1};
}

static void add_tune(mq_note_list *notes, const mq_layer *layer, int *tones_left,
                     mq_checker *checker)
{
    int steps = mq_count_steps(&layer->notes, checker);
    if (steps > MAX_TUNE_STEPS) {
        mq_reject(checker, &layer->notes, "an effect's tune has at most %d steps", MAX_TUNE_STEPS);
        return;
    }
    mq_phrase tune = {0};
    if (steps == 0 || !mq_phrase_add(&tune, &layer->notes, layer->step, tones_left, checker))
        return;
    MQ_EACH (const mq_tone, tone, tune) {
        if (tone->kind == MQ_TONE_DEGREE || tone->kind == MQ_TONE_CHORD) {
            mq_reject(checker, &layer->notes,
                      "an effect has no chords for 1 to 9 or * to pick from");
            return;
        }
        mq_note note = note_of(layer);
        note.start = mq_blocks_in(layer->delay + tone->start);
        if (layer->patch.sustain > 0 && layer->length == 0)
            note.length = mq_blocks_in(tone->length);
        note.key = (float)((tone->kind == MQ_TONE_KEY ? tone->value : layer->key) + tone->shift);
        note.gain = (float)tone->gain;
        mq_note_list_add(notes, note);
    }
}

/* The block in which a note falls silent. */
static int end_of(const mq_note *note)
{
    const mq_patch *patch = note->patch;
    int length = note->length + mq_blocks_in(patch->release);
    if (patch->sustain == 0)
        length = MQ_MIN(length, mq_blocks_in(patch->attack + patch->decay));
    return note->start + length;
}

static const mq_score *compose(const mq_stack *stack, int *tones_left, mq_checker *checker)
{
    const mq_layer *effect = stack->layers[0];
    mq_note_list notes = {.bytes.arena = mq_checker_arena(checker)};
    bool holds = false;
    for (int i = 0; i < stack->count && *tones_left >= 0; i++) {
        const mq_layer *layer = stack->layers[i];
        if (layer->notes[0]) {
            add_tune(&notes, layer, tones_left, checker);
        } else {
            mq_note note = note_of(layer);
            note.held = layer->patch.sustain > 0 && effect->repeat == 0;
            holds |= note.held;
            mq_note_list_add(&notes, note);
        }
    }

    mq_score *score = MQ_NEW(mq_checker_arena(checker), mq_score);
    mq_score_set_notes(score, &notes);
    score->vary = effect->vary;
    score->length = 1;
    for (int i = 0; i < score->count; i++)
        score->length = MQ_MAX(score->length, end_of(&score->notes[i]));
    if (effect->repeat > 0)
        score->period = mq_blocks_in(effect->repeat);
    else if (!holds)
        score->period = score->length;
    if (effect->repeat > 0 && score->count > 0 &&
        score->notes[score->count - 1].start >= score->period)
        mq_reject(checker, &effect->repeat, "'%s' repeats before its last note starts", effect->id);
    return score;
}

static void check_effects(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    EffectsFile *file = bound;
    const mq_stack *stacks = mq_stack_layers(file->effects, file->layers, checker);
    if (!stacks)
        return;
    int count = file->effects.count;
    const char **ids = MQ_NEW_ARRAY(mq_checker_arena(checker), const char *, count + 1);
    mq_sound *sounds = MQ_NEW_ARRAY(mq_checker_arena(checker), mq_sound, count);
    int tones_left = MQ_MAX_SOUND_NOTES;
    for (int i = 0; i < count; i++) {
        ids[i] = file->effects.items[i].id;
        sounds[i].score = compose(&stacks[i], &tones_left, checker);
    }
    file->bank = (mq_sound_bank){ids, sounds, count};
}

const mq_schema mq_effects_schema = {sections, sizeof(EffectsFile), .check = check_effects};

bool mq_sound_bank_read(mq_arena *arena, mq_file file, mq_sound_bank *bank, mq_errors *errors)
{
    const EffectsFile *bound =
        mq_pinfo_load(arena, file, &mq_effects_schema, (mq_load_options){0}, errors);
    if (bound)
        *bank = bound->bank;
    return bound != NULL;
}
