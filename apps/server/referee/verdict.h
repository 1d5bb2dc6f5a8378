/* Playing what a stranger sent, and saying what it is. Only a worker process does this. */
#ifndef MARQUEE_SERVER_REFEREE_VERDICT_H
#define MARQUEE_SERVER_REFEREE_VERDICT_H

#include "marquee/base/digest.h"
#include "marquee/cabinet/view.h"

enum { LONGEST_RUN_HOURS = 2 };

/* A replay, a link to levels, or a link with the replay that wins it. */
typedef struct Submission {
    mq_str replay, link;
    int64_t date; /* the server's, which takes the place of the replay's own */
} Submission;

/* Plain data, so that it can cross a pipe. */
typedef struct Findings {
    char refusal[512]; /* empty if it is accepted */
    char game[32], mode[64], field[64], difficulty[64];
    int rules_version;
    uint64_t seed;
    mq_result result;
    bool won;
    mq_digest fingerprint; /* of the play, whatever its file says of itself */
    mq_digest levels;      /* of custom levels, whatever their titles; otherwise empty */
    char title[128];       /* of a link */
} Findings;

typedef struct Verdict {
    Findings findings;
    /* Written anew, so what is handed to other players holds nothing that was not looked at. */
    mq_str replay, link;
} Verdict;

Verdict verdict_reach(mq_arena *arena, mq_games games, mq_library *library, Submission submission);

#endif
