#include "layers.h"

#include "marquee/base/number.h"

#include <math.h>
#include <stdlib.h>

#define LOWEST_HERTZ 1
#define HIGHEST_HERTZ 20000
/* Anything faster is heard as a click. */
#define SHORTEST_ATTACK 0.001
#define SHORTEST_FALL 0.008

const char *const mq_waveform_names[] = {"sine",  "triangle", "saw", "square",
                                         "noise", "crunch",   NULL};
const char *const mq_filter_names[] = {"low", "band", "high", NULL};

static bool read_pitch(mq_layer *layer, mq_checker *checker)
{
    mq_str text = mq_str_from(layer->pitch);
    double hertz;
    int key;
    if (mq_parse_key(text, &key)) {
        layer->key = key;
    } else if (mq_parse_real(text, &hertz) && hertz >= LOWEST_HERTZ && hertz <= HIGHEST_HERTZ) {
        layer->key = 69 + MQ_OCTAVE * log2(hertz / 440);
    } else {
        mq_reject(checker, &layer->pitch, "pitch must be a note such as F#5, or %d to %d hertz",
                  LOWEST_HERTZ, HIGHEST_HERTZ);
        return false;
    }
    return true;
}

static bool complete(mq_layer *layer, mq_checker *checker)
{
    mq_patch *patch = &layer->patch;
    bool valid = read_pitch(layer, checker);
    if (patch->cutoff_to > 0 && patch->cutoff == 0) {
        mq_reject(checker, &patch->cutoff_to, "cutoff_to needs a cutoff to start from");
        valid = false;
    }
    patch->attack = fmax(patch->attack, SHORTEST_ATTACK);
    patch->decay = fmax(patch->decay, SHORTEST_FALL);
    patch->release = fmax(patch->release, SHORTEST_FALL);
    if (patch->slide_time == 0)
        patch->slide_time = patch->decay;
    if (patch->sweep_time == 0)
        patch->sweep_time = patch->decay;
    if (patch->cutoff_to == 0)
        patch->cutoff_to = patch->cutoff;
    return valid;
}

mq_stack *mq_stack_layers(mq_layer_list heads, mq_layer_list layers, mq_checker *checker)
{
    mq_stack *stacks = MQ_NEW_ARRAY(mq_checker_arena(checker), mq_stack, heads.count);
    bool valid = true;
    for (int i = 0; i < heads.count; i++) {
        valid &= complete(&heads.items[i], checker);
        stacks[i] = (mq_stack){{&heads.items[i]}, 1};
    }
    MQ_EACH (mq_layer, layer, layers) {
        valid &= complete(layer, checker);
        mq_stack *stack = &stacks[layer->of];
        if (stack->count < MQ_MAX_LAYERS) {
            stack->layers[stack->count++] = layer;
        } else {
            mq_reject(checker, &layer->of, "'%s' has more than %d voices", stack->layers[0]->id,
                      MQ_MAX_LAYERS);
            valid = false;
        }
    }
    return valid ? stacks : NULL;
}

void mq_note_list_add(mq_note_list *list, mq_note note)
{
    *(mq_note *)mq_buffer_extend(&list->bytes, sizeof note) = note;
    list->count++;
}

static int compare_starts(const void *a, const void *b)
{
    return ((const mq_note *)a)->start - ((const mq_note *)b)->start;
}

void mq_score_set_notes(mq_score *score, const mq_note_list *list)
{
    mq_note *notes = (void *)list->bytes.data;
    if (list->count > 0)
        qsort(notes, (size_t)list->count, sizeof *notes, compare_starts);
    score->notes = notes;
    score->count = list->count;
}
