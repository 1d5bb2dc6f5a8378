/* The rules interface: a game as a pure step over plain data, 60 times a second of game time.
 * This header brings in everything that rules may use.
 *
 * Rules read their arguments and nothing else: no clock, file, screen or global. They compute with
 * + - * / and the engine's square root, trig and random numbers, and count time in ticks. */
#ifndef MARQUEE_SIM_RULES_H
#define MARQUEE_SIM_RULES_H

#include "marquee/sim/compass.h"
#include "marquee/sim/events.h"
#include "marquee/sim/fields.h"
#include "marquee/sim/input.h"
#include "marquee/sim/pool.h"
#include "marquee/sim/random.h"
#include "marquee/sim/shapes.h"
#include "marquee/sim/skill.h"
#include "marquee/sim/trig.h"

enum { MQ_TICKS_PER_SECOND = 60, MQ_MAX_CATALOGUES = 4 };

typedef enum mq_phase {
    MQ_READY, /* waiting for the player to start the level */
    MQ_PLAYING,
    MQ_CLEARED, /* between levels */
    MQ_WON,
    MQ_LOST,
} mq_phase;

/* The first member of every state. It has a field table of its own. */
typedef struct mq_head {
    /* The rules change these. */
    mq_phase phase;
    int level; /* its number */
    int score; /* the one on screen */
    mq_random random;
    /* The engine keeps these. */
    int tick;       /* since the run began; in a step, the tick being played, from 1 */
    int phase_tick; /* the tick that last changed the phase or the level, once it is over */
    int held;       /* the buttons of the tick before */
    int last_id;
    uint64_t seed;
} mq_head;

/* Everything that a run's rules read, bound by their schemas. It never changes during the run. */
struct mq_content {
    const void *settings;                      /* chosen for this run: mode, difficulty */
    const void *figures;                       /* rules.pinfo */
    const void *catalogues[MQ_MAX_CATALOGUES]; /* in the order that mq_rules lists them */
    const void *const *levels;                 /* the run's first level, and all after it */
    int first_level, level_count;
    bool custom; /* the levels came from the player's own files */
    int version; /* the rules version that the run was made with, whose behaviour it keeps */
    mq_vocabularies vocabularies;
};

/* What a run has earned so far. */
typedef struct mq_result {
    int score;          /* for the score table */
    int rank, tiebreak; /* the table's order: higher is better, `rank` first */
    int coins;          /* for the profile when the run ends; it is paid only for fair runs */
    int stars;          /* 0 to 3 for the current level, once that is over */
    bool assisted;      /* by a setting, such as a cheat */
} mq_result;

/* By the table's order, in which a quicker run may beat one of the same score. */
static inline bool mq_result_beats(mq_result a, mq_result b)
{
    return a.rank != b.rank ? a.rank > b.rank : a.tiebreak > b.tiebreak;
}

/* A data file beside rules.pinfo. Later catalogues and the levels may refer to its ids. */
typedef struct mq_catalogue {
    const char *file; /* "obstacles.pinfo" */
    const mq_schema *schema;
    int since; /* the rules version that added it; in older runs its struct is all zeros */
} mq_catalogue;

typedef struct mq_rules {
    const char *id;
    int version;                /* from 1; raised when a change would alter a released replay */
    int first_level;            /* the number of the first level file */
    const char *const *buttons; /* ends in NULL */
    const char *const *events;  /* ends in NULL */

    /* One [settings] section whose keys all have defaults, or NULL. The cabinet knows two keys:
     * each `mode` has its own score table, and `difficulty` is shown in it. */
    const mq_schema *settings;
    const mq_schema *figures;
    mq_catalogue catalogues[MQ_MAX_CATALOGUES];
    const mq_schema *level; /* its [level] section starts with MQ_LEVEL_KEYS */

    size_t state_size;
    const mq_field *fields; /* all but the head */
    size_t scratch_size;    /* the most that a step takes from its scratch arena */

    /* Sets up a zeroed state whose head is filled in: MQ_READY, at the run's first level. */
    void (*start)(void *state, const mq_content *content);
    /* Plays one tick. It is not called once the game is won or lost. */
    void (*step)(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events);
    /* Optional. Given a loaded state whose fields are each in range, says why the rules cannot
     * safely go on from it (an index past a level's list, say), or returns NULL. */
    const char *(*find_fault)(const void *state, const mq_content *content);
    /* Optional. True in a mode that makes up levels, whose numbers go on past the last file's. */
    bool (*invents_levels)(const mq_content *content);
    /* Optional. By default the score is the head's, and is the rank. */
    mq_result (*result)(const void *state, const mq_content *content);
    /* Optional. The folder of the level files that these settings play: "ascent" for
     * data/ascent/level1.pinfo and on. NULL or "" for those in data itself. It must be a constant.
     */
    const char *(*campaign)(const void *settings);
} mq_rules;

/* The keys that every level has, for a level struct with `const char *game, *name`. */
/* clang-format off */
#define MQ_LEVEL_KEYS(owner) \
    {"game", MQ_KEY_NAME(owner, game, "game"), .help = "The id of the game that the level is for"}, \
    {"name", MQ_KEY_TEXT(owner, name), .fallback = "Untitled", .help = "The level's title"}
/* clang-format on */

/* Decides a tick as `player` would. `memory` is the bot's, of its `memory_size`. */
typedef mq_controls mq_strategy(void *memory, mq_player *player, const void *state,
                                const mq_content *content, mq_arena *scratch);

/* A way to play without looking, such as standing still. It reads the state only to get past a
 * briefing or a choice. Lists end in {0}. */
typedef struct mq_blind_play {
    const char *name;
    mq_strategy *play;
} mq_blind_play;

/* A bot plays through the same buttons as a player, from any state, and never edits that state.
 * It may look ahead by stepping a copy in `scratch` (see state.h). Five play at once in the
 * launcher, so it should think for well under a millisecond a tick. */
typedef struct mq_bot {
    size_t memory_size; /* of plain data that it keeps between ticks, zeroed at first */
    mq_controls (*decide)(void *memory, const void *state, const mq_content *content,
                          mq_arena *scratch);
    /* Optional. Plays like a person of the player's skill (see skill.h). */
    mq_strategy *play;
    /* Optional. What the skill table must show not to pay, beside random buttons. */
    const mq_blind_play *blind_plays;
} mq_bot;

static inline const void *mq_current_level(const mq_head *head, const mq_content *content)
{
    return content->levels[head->level - content->first_level];
}

/* A level played from a file is its run's last. */
static inline bool mq_on_last_level(const mq_head *head, const mq_content *content)
{
    return head->level == content->first_level + content->level_count - 1;
}

static inline bool mq_is_over(const mq_head *head)
{
    return head->phase == MQ_WON || head->phase == MQ_LOST;
}

/* A rising id for a new entity, never 0. */
static inline int mq_new_id(mq_head *head)
{
    return ++head->last_id;
}

static inline int mq_seconds_to_ticks(double seconds)
{
    return mq_round(seconds * MQ_TICKS_PER_SECOND);
}

/* Each sets the phase, and emits the event that goes with it. */
void mq_clear_level(mq_head *head, mq_events *events);
void mq_win(mq_head *head, mq_events *events);
void mq_lose(mq_head *head, mq_events *events);

#endif
