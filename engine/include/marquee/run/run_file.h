/* Runs as files. A replay (.mqreplay) has the content, the controls and the hashes. A save
 * (.mqsave) has all that and the state, so it opens at once. docs/formats.md gives the layout. */
#ifndef MARQUEE_RUN_RUN_FILE_H
#define MARQUEE_RUN_RUN_FILE_H

#include "marquee/run/run.h"

enum { MQ_RUN_FORMAT_VERSION = 2 };
#define MQ_MAX_RUN_FILE_BYTES ((size_t)64 << 20)

typedef enum mq_run_kind { MQ_NOT_A_RUN, MQ_REPLAY, MQ_SAVE } mq_run_kind;

/* Somewhere to keep a save's finished reels, ten minutes of history each, by their hash. Each is
 * put there once, so saving a long run costs no more than saving a short one. */
typedef struct mq_shelf {
    void *self;
    bool (*put)(void *self, uint64_t hash, mq_str reel); /* if false, the save holds it itself */
    bool (*get)(void *self, uint64_t hash, mq_str *reel);
} mq_shelf;

/* The run up to its position. Without a shelf, the file is complete in itself. */
mq_str mq_run_encode(mq_arena *arena, mq_run *run, mq_run_kind kind, const mq_shelf *shelf);
/* Forgets which reels have been shelved, for when the shelf has been emptied or is another. */
void mq_run_unshelve(mq_run *run);

/* What a file says of itself, read without its content. */
typedef struct mq_run_summary {
    mq_run_kind kind;
    bool newer; /* whole, but from a later release */
    char game[32];
    int rules_version;
    mq_run_label label;
    int length, level, score;
    mq_phase phase;
    uint64_t course; /* as mq_bundle_course gives it; 0 in a file of format 1 */
    char mode[32];   /* empty if the game has no such setting */
    bool custom;
    int first_level;
    char field[16];      /* that setting, like `mode` */
    size_t content_size; /* in bytes */
} mq_run_summary;

/* By its first bytes alone. */
mq_run_kind mq_run_kind_of(mq_str bytes);
/* Checks the size, the checksum and the format's version. `summary` is filled as far as it can be.
 */
bool mq_run_peek(mq_file file, mq_run_summary *summary, mq_errors *errors);
/* A replay opens at tick 0, and a save at its end. NULL on any error. */
mq_run *mq_run_decode(const mq_rules *rules, mq_file file, const mq_shelf *shelf,
                      mq_errors *errors);

/* Why a file gave no run. Only a damaged one has anything wrong with its bytes. */
typedef enum mq_run_fault {
    MQ_RUN_SOUND,
    MQ_RUN_DAMAGED, /* cut, corrupted, not a run at all, or without a shelved reel */
    MQ_RUN_NEWER,   /* its format or its rules are from a later release */
    MQ_RUN_OTHER_GAME,
    MQ_RUN_UNBOUND, /* whole, but these rules refuse its content or its state */
} mq_run_fault;

/* The same, saying why if it returns NULL. */
mq_run *mq_run_decode_or_fault(const mq_rules *rules, mq_file file, const mq_shelf *shelf,
                               mq_run_fault *fault, mq_errors *errors);

/* The controls and hashes alone, up to the run's position, for a reader that has the content. */
mq_str mq_run_encode_history(mq_arena *arena, mq_run *run);
/* A run at tick 0 with that history, which is checked as it plays. NULL on any error. */
mq_run *mq_run_decode_history(const mq_bundle *bundle, mq_run_label label, mq_file history,
                              mq_errors *errors);

/* With the run at its end, adds an error for each thing that its file claims and the play denies.
 */
bool mq_run_check_claims(const mq_run *run, mq_file file, mq_errors *errors);

/* A file that mq_run_peek() accepts, under another player's name and profile. */
mq_str mq_run_relabel(mq_arena *arena, mq_str bytes, const char *player, const char *profile);

/* Adds an error that says where the run diverged, if it has been seen to. */
bool mq_run_check(const mq_run *run, const char *file, mq_errors *errors);

#endif
