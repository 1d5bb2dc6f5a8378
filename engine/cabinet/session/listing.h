/* The page of a board or of the gallery that was last asked of the server, as plain data. */
#ifndef MARQUEE_CABINET_SESSION_LISTING_H
#define MARQUEE_CABINET_SESSION_LISTING_H

#include "call.h"

#include "marquee/sim/pool.h"

enum { LISTING_ROWS = 20, LISTING_PATH_BYTES = 512, CURSOR_BYTES = 48, TITLE_BYTES = 128 };

typedef struct Ranked {
    int64_t rank, score, run; /* a rank of 0 for nobody */
    char name[NAME_BYTES];
} Ranked;

typedef struct SharedLevel {
    int64_t id, plays, clears;
    char title[TITLE_BYTES], author[NAME_BYTES];
} SharedLevel;

typedef struct Listing {
    char path[LISTING_PATH_BYTES]; /* empty once it is out of date */
    bool has_come;
    char trouble[240]; /* why it has no rows, or empty */
    MQ_POOL(Ranked, LISTING_ROWS) entries;
    MQ_POOL(SharedLevel, LISTING_ROWS) levels;
    Ranked me;
    char next[CURSOR_BYTES]; /* empty on the last page */
} Listing;

/* Fills in all but its path. */
void mq_listing_read(Listing *listing, const Answer *answer, mq_arena *scratch);

#endif
