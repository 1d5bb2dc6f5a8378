/* A track's file: its schema, and writing its patterns out as one score. Phrases count in beats. */
#include "layers.h"

#include <math.h>

#define MAX_BARS 64
#define MAX_PATTERNS 64
#define MAX_INSTRUMENTS 64
#define MAX_PARTS 256
#define MAX_ORDER 128
#define MAX_TRACK_SECONDS 600
#define LONGEST_ECHO_SECONDS 1.0
/* Steps are sums of fractions such as a third, so times this near are the same time. */
#define SAME_BEAT 1e-6

typedef MQ_LIST(const char *) Bars;

typedef struct {
    const char *id;
    Bars bars;
    mq_phrase chords;
} Pattern;

typedef struct {
    MQ_LIST(int) patterns;
    int instrument;
    Bars bars;
    double transpose, volume, gate;
    mq_phrase notes;
} Part;

typedef struct {
    double tempo, swing, volume, echo_beats, echo_feedback, reverb_time;
    int beats;
    MQ_LIST(int) order;
    mq_layer_list instruments, layers;
    MQ_LIST(Pattern) patterns;
    MQ_LIST(Part) parts;
    mq_score score;
} Track;

static const mq_key track_keys[] = {
    {"tempo", MQ_KEY_REAL(Track, tempo), .min = 30, .max = 300, .help = "Beats a minute"},
    {"order", MQ_KEY_LIST(Track, order, MQ_TYPE_REF), .vocabulary = "pattern", .min_count = 1,
     .max_count = MAX_ORDER, .help = "The patterns, as they are played"},
    {"beats", MQ_KEY_INT(Track, beats), .fallback = "4", .min = 1, .max = 12,
     .help = "Beats in a bar"},
    {"swing", MQ_KEY_REAL(Track, swing), .fallback = "0", .max = 1,
     .help = "Delays the off-beat; 1 is a triplet feel"},
    {"volume", MQ_KEY_REAL(Track, volume), .fallback = "1", .max = 4,
     .help = "Scales the whole track"},
    {"echo_beats", MQ_KEY_REAL(Track, echo_beats), .fallback = "0.75", .min = 0.05, .max = 4,
     .help = "The echo's delay"},
    {"echo_feedback", MQ_KEY_REAL(Track, echo_feedback), .fallback = "0.35", .max = 0.9,
     .help = "How much of the echo repeats"},
    {"reverb_time", MQ_KEY_REAL(Track, reverb_time), .fallback = "1.8", .min = 0.1, .max = 10,
     .help = "Seconds for the reverb to fall by 60 dB"},
    {0}};

static const mq_key instrument_keys[] = {
    {"id", MQ_KEY_ID(mq_layer, id), .help = "Its name in parts"}, MQ_VOICE_KEYS, {0}};

static const mq_key layer_keys[] = {
    {"of", MQ_KEY_REF(mq_layer, of, "instrument"), .help = "The instrument that it adds to"},
    MQ_VOICE_KEYS,
    {0}};

static const mq_key pattern_keys[] = {
    {"id", MQ_KEY_ID(Pattern, id), .help = "Its name in the order and in parts"},
    {"chords", MQ_KEY_LIST(Pattern, bars, MQ_TYPE_TEXT), .min_count = 1, .max_count = MAX_BARS,
     .help = "The chords of each bar, bass first"},
    {0}};

static const mq_key part_keys[] = {
    {"in", MQ_KEY_LIST(Part, patterns, MQ_TYPE_REF), .vocabulary = "pattern", .min_count = 1,
     .max_count = MAX_PATTERNS, .help = "The patterns that it plays in"},
    {"instrument", MQ_KEY_REF(Part, instrument, "instrument"), .help = "What plays it"},
    {"notes", MQ_KEY_LIST(Part, bars, MQ_TYPE_TEXT), .min_count = 1, .max_count = MAX_BARS,
     .help = "Its bars, which repeat to fill a pattern"},
    {"transpose", MQ_KEY_REAL(Part, transpose), .fallback = "0", .min = -48, .max = 48,
     .help = "Semitones added to its notes"},
    {"volume", MQ_KEY_REAL(Part, volume), .fallback = "1", .max = 4, .help = "Scales this part"},
    {"gate", MQ_KEY_REAL(Part, gate), .fallback = "0.95", .min = 0.05, .max = 16,
     .help = "The part of its steps for which a note is held"},
    {0}};

static const mq_section sections[] = {
    {"track", track_keys, .help = "The track as a whole"},
    {"instrument", instrument_keys, MQ_REPEATS(Track, instruments, MAX_INSTRUMENTS),
     .help = "An instrument, with its first voice"},
    {"layer", layer_keys, MQ_REPEATS(Track, layers, MAX_INSTRUMENTS *MQ_MAX_LAYERS),
     .help = "Another voice of an instrument"},
    {"pattern", pattern_keys, MQ_REPEATS(Track, patterns, MAX_PATTERNS),
     .help = "A run of bars, with their chords"},
    {"part", part_keys, MQ_REPEATS(Track, parts, MAX_PARTS),
     .help = "One instrument's notes in some patterns"},
    {0}};

typedef struct {
    Track *track;
    mq_checker *checker;
    const mq_stack *instruments;
    int tones_left;
    mq_note_list notes;
} Arranger;

/* Reading the bars. */

static bool read_bars(Arranger *arranger, Bars bars, mq_phrase *phrase)
{
    int beats = arranger->track->beats;
    bool valid = true;
    for (int i = 0; i < bars.count && arranger->tones_left >= 0; i++) {
        const char *const *bar = &bars.items[i];
        int steps = mq_count_steps(bar, arranger->checker);
        if (steps == 0) {
            valid = false;
        } else if (steps % beats != 0 && beats % steps != 0) {
            mq_reject(arranger->checker, bar, "this bar has %d steps, which do not fit %d beats",
                      steps, beats);
            valid = false;
        } else {
            mq_phrase_add(phrase, bar, (double)beats / steps, &arranger->tones_left,
                          arranger->checker);
        }
    }
    return valid && arranger->tones_left >= 0;
}

static bool read_pattern(Arranger *arranger, Pattern *pattern)
{
    if (!read_bars(arranger, pattern->bars, &pattern->chords))
        return false;
    MQ_EACH (const mq_tone, tone, pattern->chords) {
        if (tone->kind != MQ_TONE_KEY) {
            mq_reject(arranger->checker, tone->source, "a chord is named notes, such as A2+C4+E4");
            return false;
        }
    }
    return true;
}

static bool read_part(Arranger *arranger, Part *part)
{
    MQ_EACH (const int, index, part->patterns) {
        const Pattern *pattern = &arranger->track->patterns.items[*index];
        if (pattern->bars.count % part->bars.count != 0) {
            mq_reject(arranger->checker, index,
                      "this part has %d bars, which do not fit the %d of '%s'", part->bars.count,
                      pattern->bars.count, pattern->id);
            return false;
        }
    }
    return read_bars(arranger, part->bars, &part->notes);
}

/* Writing out the notes. */

/* The last chord to start by `beat`: its tones, and how many there are. */
static const mq_tone *chord_at(const mq_phrase *chords, double beat, int *size)
{
    int end = 0;
    for (int high = chords->count; end < high;) {
        int middle = (end + high) / 2;
        if (chords->items[middle].start <= beat + SAME_BEAT)
            end = middle + 1;
        else
            high = middle;
    }
    int first = end;
    while (first > 0 && chords->items[first - 1].start == chords->items[end - 1].start)
        first--;
    *size = end - first;
    return *size > 0 ? &chords->items[first] : NULL;
}

/* Swing stretches the first half of each beat, and squeezes the second. */
static int block_at(const Track *track, double beat)
{
    double into = beat - floor(beat);
    double late = track->swing / 3 * fmin(into, 1 - into);
    return mq_blocks_in((beat + late) * 60 / track->tempo);
}

/* `key` is NULL for each voice's own pitch. */
static bool add_note(Arranger *arranger, const Part *part, const mq_tone *tone, const mq_tone *key,
                     double beat)
{
    const Track *track = arranger->track;
    const mq_stack *instrument = &arranger->instruments[part->instrument];
    if (arranger->notes.count + instrument->count > MQ_MAX_SOUND_NOTES) {
        mq_reject(arranger->checker, tone->source, "written out, the track has more than %d notes",
                  MQ_MAX_SOUND_NOTES);
        return false;
    }
    int start = MQ_MIN(block_at(track, beat), track->score.length - 1);
    int length = (int)((block_at(track, beat + tone->length) - start) * part->gate);
    for (int i = 0; i < instrument->count; i++) {
        const mq_layer *layer = instrument->layers[i];
        double pitch = (key ? key->value + key->shift : layer->key) + part->transpose;
        if (key != tone)
            pitch += tone->shift;
        mq_note_list_add(&arranger->notes,
                         (mq_note){&layer->patch, start, length, (float)pitch,
                                   (float)(tone->gain * part->volume * track->volume)});
    }
    return true;
}

/* `into` is how far into the pattern the tone is, and `beat` how far into the track. */
static bool add_tone(Arranger *arranger, const Pattern *pattern, const Part *part,
                     const mq_tone *tone, double into, double beat)
{
    if (tone->kind == MQ_TONE_KEY || tone->kind == MQ_TONE_OWN)
        return add_note(arranger, part, tone, tone->kind == MQ_TONE_KEY ? tone : NULL, beat);
    int size;
    const mq_tone *chord = chord_at(&pattern->chords, into, &size);
    int first = tone->kind == MQ_TONE_CHORD ? 1 : tone->value;
    if (first >= size) {
        mq_reject(arranger->checker, tone->source, "the chord in bar %d of '%s' has no note %d",
                  (int)(into + SAME_BEAT) / arranger->track->beats + 1, pattern->id, first + 1);
        return false;
    }
    int end = tone->kind == MQ_TONE_CHORD ? size : first + 1;
    for (int i = first; i < end; i++)
        if (!add_note(arranger, part, tone, &chord[i], beat))
            return false;
    return true;
}

static bool add_part(Arranger *arranger, const Pattern *pattern, const Part *part, int first_bar)
{
    int beats = arranger->track->beats;
    for (int bar = 0; bar < pattern->bars.count; bar += part->bars.count) {
        MQ_EACH (const mq_tone, tone, part->notes) {
            double into = bar * beats + tone->start;
            if (!add_tone(arranger, pattern, part, tone, into, first_bar * beats + into))
                return false;
        }
    }
    return true;
}

static bool plays_in(const Part *part, int pattern)
{
    MQ_EACH (const int, index, part->patterns)
        if (*index == pattern)
            return true;
    return false;
}

static void arrange(Arranger *arranger)
{
    Track *track = arranger->track;
    int bar = 0;
    MQ_EACH (const int, index, track->order) {
        const Pattern *pattern = &track->patterns.items[*index];
        MQ_EACH (const Part, part, track->parts)
            if (plays_in(part, *index) && !add_part(arranger, pattern, part, bar))
                return;
        bar += pattern->bars.count;
    }
    mq_score_set_notes(&track->score, &arranger->notes);
}

static bool measure_track(Track *track, mq_checker *checker)
{
    int bars = 0;
    MQ_EACH (const int, index, track->order)
        bars += track->patterns.items[*index].bars.count;
    double beat_seconds = 60 / track->tempo;
    double seconds = bars * track->beats * beat_seconds;
    if (seconds > MAX_TRACK_SECONDS) {
        mq_reject(checker, &track->order, "the track lasts %d seconds, and the limit is %d",
                  (int)ceil(seconds), MAX_TRACK_SECONDS);
        return false;
    }
    double echo_seconds = fmin(track->echo_beats * beat_seconds, LONGEST_ECHO_SECONDS);
    track->score =
        (mq_score){.length = mq_blocks_in(seconds),
                   .period = mq_blocks_in(seconds),
                   .is_track = true,
                   .acoustics = {echo_seconds, track->echo_feedback, track->reverb_time}};
    return true;
}

static void check_track(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    Track *track = bound;
    Arranger arranger = {track, checker, .tones_left = MQ_MAX_SOUND_NOTES,
                         .notes.bytes.arena = mq_checker_arena(checker)};
    arranger.instruments = mq_stack_layers(track->instruments, track->layers, checker);
    bool valid = measure_track(track, checker) && arranger.instruments;
    MQ_EACH (Pattern, pattern, track->patterns)
        valid &= read_pattern(&arranger, pattern);
    MQ_EACH (Part, part, track->parts)
        valid &= read_part(&arranger, part);
    if (valid)
        arrange(&arranger);
}

const mq_schema mq_track_schema = {sections, sizeof(Track), .check = check_track};

bool mq_track_read(mq_arena *arena, mq_file file, mq_sound *sound, mq_errors *errors)
{
    const Track *track = mq_pinfo_load(arena, file, &mq_track_schema, (mq_load_options){0}, errors);
    if (track)
        *sound = (mq_sound){.score = &track->score};
    return track != NULL;
}
