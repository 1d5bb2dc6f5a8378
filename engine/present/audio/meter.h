/* Renders one sound by itself, before the limiter, and measures it. For the tests and the tool. */
#ifndef MARQUEE_AUDIO_METER_H
#define MARQUEE_AUDIO_METER_H

#include "score.h"

/* Loudness is in LUFS: K-weighted as in ITU-R BS.1770, with no gate. */
typedef struct mq_measures {
    double loudness; /* of a track over its loop; of an effect over its loudest 100 ms */
    double quietest; /* of a track, over its quietest two seconds */
    double peak;
    double offset; /* the mean sample of the side that is further from zero */
    double edge;   /* the larger of an effect's first and last samples */
    double seam;   /* a track's sharpest corner near its loop, over its sharpest elsewhere */
    int cut_count; /* notes that found no free voice */
    int most_voices;
} mq_measures;

/* A track is rendered once and two seconds into its repeat, and an effect until its echo has died.
 * If `wav` is not NULL, all of that is added to it as a 16-bit WAV file. */
mq_measures mq_measure(const mq_sound *sound, mq_buffer *wav);

#endif
