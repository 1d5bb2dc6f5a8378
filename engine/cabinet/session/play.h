/* The player's run from frame to frame: ticks, rewinding, autosaving and the end. */
#ifndef MARQUEE_CABINET_SESSION_PLAY_H
#define MARQUEE_CABINET_SESSION_PLAY_H

#include "ghost.h"
#include "open_game.h"

#include "store/settle.h"

enum { PATH_BYTES = 1024 };
#define CANNOT_REWIND "This run cannot be rewound: its history does not match its state"

/* What a friend's link has dared the player to beat. */
typedef struct Target {
    bool given;
    char player[NAME_BYTES];
    mq_result result;
} Target;

/* How a run came about. A retry keeps it. */
typedef struct Origin {
    char path[PATH_BYTES]; /* of its custom levels, if they are in a file */
    bool is_own;           /* they are among the player's levels */
    bool keeps_seed;
    bool aside; /* as for a StoredSave */
    Target challenge;
} Origin;

typedef struct Play {
    mq_run *run; /* NULL if there is none */
    Origin origin;
    Ghost ghost;
    mq_clock clock;

    unsigned presses;        /* from the view's widgets, for the next tick */
    unsigned buttons_before; /* of the last gesture */
    bool menu_up;            /* the view's own, so the game does not listen */
    bool rewind_touched;     /* the on-screen button is held */
    bool rewind_barred;      /* until its key, pressed for something else, is let go */

    double count_in;    /* seconds left */
    double rewind_held; /* seconds */
    double unsaved_seconds, seconds_over;
    bool has_been_saved, end_shown;
    bool settlement_is_due, settled, settlement_is_news;
    Settlement settlement;
    mq_tracker tracker;
    uint32_t achieved; /* for the first time, in this run */
} Play;

/* Makes `run` the current player's, in a Play that has none. */
void mq_play_begin(Play *play, OpenGame *open, mq_run *run, Origin origin);
/* Lets go of the run, unsaved. */
void mq_play_end(Play *play);
/* Puts the current player's name on it. */
void mq_play_sign(Play *play, const OpenGame *open);

/* Takes `rival`, in place of any ghost. */
void mq_play_race(Play *play, Ghost rival);

bool mq_play_has_begun(const Play *play);
/* Whether it has begun and is not over. Only such a run is worth a save. */
bool mq_play_is_under_way(const Play *play);
/* Waits for any autosave or settling that is under way. Do so before turning to the store. */
void mq_play_finish_storing(Play *play, OpenGame *open);
void mq_play_save(Play *play, OpenGame *open);
/* Starts the count, if the run is in the middle of a level. */
void mq_play_count_in(Play *play);
/* False if its history does not match its state. */
bool mq_play_rewind(Play *play, OpenGame *open, int ticks);
/* The same, to the start of the current level. */
bool mq_play_rewind_level(Play *play, OpenGame *open);
/* Whether its levels came in a link or a replay, and so are not among the player's own. */
bool mq_play_is_borrowed(const Play *play);
/* A bare win stands still, and only Esc acts. */
bool mq_play_is_final(const Play *play, const OpenGame *open);

typedef enum Cover {
    COVER_NONE,
    COVER_END,  /* the end menu: the scene plays out behind it, and can be rewound */
    COVER_NAME, /* the name prompt: it only plays out */
    COVER_ALL
} Cover;

typedef struct PlayFrame {
    double seconds; /* of real time */
    int speed;      /* percent */
    bool halted, step, typing;
    Cover cover;
} PlayFrame;

typedef struct PlayOutcome {
    bool moving; /* so another frame is wanted */
    bool rewound;
    bool hit;      /* worth a vibration */
    bool show_end; /* the end menu is due */
    bool again;    /* the player asks for a retry */
    const char *notice;
} PlayOutcome;

PlayOutcome mq_play_advance(Play *play, OpenGame *open, PlayFrame frame);

#endif
