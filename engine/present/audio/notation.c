#include "notation.h"

#include "marquee/present/sound.h"

#include <string.h>

#define LOUD_GAIN 1.4
#define SOFT_GAIN 0.55
#define MAX_MARKS 4

typedef enum { STEP_END, STEP_BAD, STEP_REST, STEP_HOLD, STEP_TONES } StepKind;

typedef struct {
    mq_tone tones[MQ_MAX_CHORD_NOTES];
    int count;
} Step;

/* Takes the next character if it is one of `any`, and returns where it is in `any`, or -1. */
static int take(const char **at, const char *any)
{
    const char *found = **at ? strchr(any, **at) : NULL;
    if (!found)
        return -1;
    (*at)++;
    return (int)(found - any);
}

static bool take_key(const char **at, int *key)
{
    static const int above_c[] = {0, 2, 4, 5, 7, 9, 11};
    int letter = take(at, "CDEFGABcdefgab");
    if (letter < 0)
        return false;
    int accidental = take(at, "#b");
    int octave = take(at, "0123456789");
    *key = (octave + 1) * MQ_OCTAVE + above_c[letter % MQ_COUNT(above_c)];
    *key += (accidental == 0) - (accidental == 1);
    return octave >= 0;
}

static bool take_tone(const char **at, mq_tone *tone)
{
    *tone = (mq_tone){.gain = 1, .value = take(at, "123456789")};
    if (tone->value >= 0)
        tone->kind = MQ_TONE_DEGREE;
    else if (take(at, "xX") >= 0)
        tone->kind = MQ_TONE_OWN;
    else if (take(at, "*") >= 0)
        tone->kind = MQ_TONE_CHORD;
    else if (!take_key(at, &tone->value))
        return false;

    static const int shifts[] = {MQ_OCTAVE, -MQ_OCTAVE, 0, 0};
    static const double gains[] = {1, 1, LOUD_GAIN, SOFT_GAIN};
    for (int i = 0; i < MAX_MARKS; i++) {
        int mark = take(at, "'_!?");
        if (mark < 0)
            break;
        tone->shift += shifts[mark];
        tone->gain *= gains[mark];
    }
    return true;
}

/* After a bad step, `at` is left at its start. */
static StepKind take_step(const char **at, Step *step)
{
    *at += strspn(*at, " \t");
    step->count = 0;
    if (!**at)
        return STEP_END;
    if (take(at, ".") >= 0)
        return STEP_REST;
    if (take(at, "-") >= 0)
        return STEP_HOLD;
    const char *rest = *at;
    do {
        if (step->count == MQ_MAX_CHORD_NOTES || !take_tone(&rest, &step->tones[step->count++]))
            return STEP_BAD;
    } while (take(&rest, "+") >= 0);
    *at = rest;
    return STEP_TONES;
}

int mq_count_steps(const char *const *text, mq_checker *checker)
{
    const char *at = *text;
    Step step;
    int count = 0;
    for (StepKind kind; (kind = take_step(&at, &step)) != STEP_END; count++) {
        if (kind == STEP_BAD) {
            char word[40];
            mq_str_store(word, sizeof word, (mq_str){at, strcspn(at, " \t")});
            mq_reject(checker, text,
                      "'%s' is not a step; write a note such as C4 or F#5, up to %d notes joined "
                      "by +, - to hold or . to rest",
                      word, MQ_MAX_CHORD_NOTES);
            return 0;
        }
    }
    if (count == 0)
        mq_reject(checker, text, "there are no steps here; write . for a rest");
    return count;
}

static void append(mq_phrase *phrase, mq_tone tone, mq_arena *arena)
{
    if (phrase->count == phrase->capacity) {
        phrase->capacity = MQ_MAX(8, 2 * phrase->capacity);
        phrase->items = mq_arena_grow(arena, phrase->items, sizeof tone * (size_t)phrase->count,
                                      sizeof tone * (size_t)phrase->capacity);
    }
    phrase->items[phrase->count++] = tone;
}

bool mq_phrase_add(mq_phrase *phrase, const char *const *text, double step_length, int *tones_left,
                   mq_checker *checker)
{
    const char *at = *text;
    Step step;
    for (StepKind kind; (kind = take_step(&at, &step)) != STEP_END && kind != STEP_BAD;) {
        if (kind == STEP_HOLD) {
            for (int i = phrase->count - phrase->sounding; i < phrase->count; i++)
                phrase->items[i].length += step_length;
        } else {
            phrase->sounding = step.count;
        }
        *tones_left -= step.count;
        if (*tones_left < 0) {
            mq_reject(checker, text, "a file holds at most %d notes", MQ_MAX_SOUND_NOTES);
            return false;
        }
        for (int i = 0; i < step.count; i++) {
            mq_tone tone = step.tones[i];
            tone.start = phrase->length;
            tone.length = step_length;
            tone.source = text;
            append(phrase, tone, mq_checker_arena(checker));
        }
        phrase->length += step_length;
    }
    return true;
}

bool mq_parse_key(mq_str text, int *key)
{
    char name[8];
    mq_str_store(name, sizeof name, text);
    const char *at = name;
    return take_key(&at, key) && !*at;
}
