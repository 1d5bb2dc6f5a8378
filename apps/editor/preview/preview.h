/* The draft as its game sees it: bound, played ahead to the timeline's second, and tried by the
 * bot. */
#ifndef EDITOR_PREVIEW_H
#define EDITOR_PREVIEW_H

#include "document/document.h"
#include "document/figure.h"
#include "preview/bound_level.h"
#include "preview/look_ahead.h"
#include "preview/solver.h"

/* One version of the level, bound and being played ahead. */
typedef struct Scene {
    BoundLevel level;
    LookAhead ahead;
    uint64_t version;
    double cost; /* the seconds that binding it took */
} Scene;

/* A zeroed one is ready. It must stay where it is. */
typedef struct Preview {
    /* The board shows the last scene that reached the timeline's second, so that a slow level never
     * holds a drag up. */
    Scene scenes[2];
    Scene *latest, *shown;
    uint64_t dragged_version; /* the draft as it has been since: */
    double dragged_time;

    double seconds, span; /* of the timeline: where it is, and its length */
    bool is_running;
    bool bot_plays, bot_was_chosen;
    Solver solver;
} Preview;

/* For another level. */
void preview_reset(Preview *preview);
void preview_free(Preview *preview);
/* Brings `latest` up to date with the draft. It lags only in a drag, and never in its number of
 * items. True if it has changed or still has to. */
bool preview_follow(Preview *preview, const Document *document, const mq_platform *platform,
                    mq_arena *scratch);
/* Moves the timeline on, and does a slice of the work toward its second and of the bot's. True
 * while there is more. */
bool preview_advance(Preview *preview, const mq_platform *platform, double elapsed);
/* True if `shown` is the latest scene, at the timeline's second. */
bool preview_has_arrived(const Preview *preview);

void preview_seek(Preview *preview, double seconds);
void preview_set_bot(Preview *preview, bool plays);

Figure preview_figure(const Preview *preview, const Draft *draft, mq_arena *scratch, int item);

#endif
