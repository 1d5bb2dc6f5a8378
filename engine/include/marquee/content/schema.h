/* A schema describes one kind of .pinfo file: its sections, their keys, and where each value goes
 * in a C struct. The loader, `marquee check`, the editor and the manual's reference all read it.
 *
 *     static const mq_key pipe_keys[] = {
 *         {"gap_top", MQ_KEY_REAL(PipeSpec, gap_top), .max = 600, .help = "Where the gap starts"},
 *         {"kind", MQ_KEY_CHOICE(PipeSpec, kind, pipe_kinds), .fallback = "plastic", .help = ...},
 *         {0}};
 *     static const mq_section sections[] = {
 *         {"level", level_keys, .help = "The level as a whole"},
 *         {"pipe", pipe_keys, MQ_REPEATS(Level, pipes, 1024), .help = "A set laid out by hand"},
 *         {0}};
 *     const mq_schema level_schema = {sections, sizeof(Level), .check = check_level};
 */
#ifndef MARQUEE_CONTENT_SCHEMA_H
#define MARQUEE_CONTENT_SCHEMA_H

#include "marquee/base/errors.h"

/* What a list value or a repeating section is bound to. Loop over it with MQ_EACH. */
#define MQ_LIST(type) \
    struct {          \
        type *items;  \
        int count;    \
    }

typedef enum mq_key_type {
    MQ_TYPE_INT = 1, /* int */
    MQ_TYPE_REAL,    /* double */
    MQ_TYPE_BOOL,    /* bool, written yes or no */
    MQ_TYPE_TEXT,    /* const char *, never NULL */
    MQ_TYPE_CHOICE,  /* int or enum: an index into `choices` */
    MQ_TYPE_ID,      /* const char *: this item's name in the vocabulary named as its section */
    MQ_TYPE_REF,     /* int: an index into `vocabulary`; -1 when optional and missing */
    MQ_TYPE_NAME,    /* const char *: checked against `vocabulary` when the loader was given it */
    MQ_TYPE_POINT,   /* two doubles, such as an mq_vec; `min` and `max` bound both */
    MQ_TYPE_COLOR,   /* uint32_t 0xRRGGBBAA, written #RRGGBB or #RRGGBBAA */
    MQ_TYPE_TUPLE,   /* a struct whose members are `parts`, in order */
} mq_key_type;

/* What a value means on the field, so that the editor can offer a handle for it. */
typedef enum mq_role {
    MQ_ROLE_NONE,
    MQ_ROLE_KIND,     /* which kind of thing the item is: the palette offers each choice */
    MQ_ROLE_POINT,    /* where the item is */
    MQ_ROLE_X,        /* only how far across it is */
    MQ_ROLE_Y,        /* only how far down it is */
    MQ_ROLE_ANGLE,    /* degrees */
    MQ_ROLE_LENGTH,   /* units along the item's angle */
    MQ_ROLE_RADIUS,   /* units around the item */
    MQ_ROLE_SCALE,    /* percent */
    MQ_ROLE_VELOCITY, /* a point: units a tick */
    MQ_ROLE_PATH,     /* a list of tuples that start with x and y */
    MQ_ROLE_TIME,     /* the second of the level at which the item appears */
    MQ_ROLE_DURATION, /* the level's length in seconds */
    MQ_ROLE_PERCENT,  /* a part of a tuple that must sum to 100 over its list */
    MQ_ROLE_TURNED,   /* yes or no: the item lies a quarter turn round */
} mq_role;

/* Arrays of keys end in {0}. A key is required unless it has a `fallback` or is `optional`. The
 * same goes for the last parts of a tuple. */
typedef struct mq_key {
    const char *name;
    mq_key_type type;
    size_t offset;
    const char *help;           /* one line, for the editor and the reference */
    const char *fallback;       /* the default, as it would be written in a file */
    bool optional;              /* may be missing, which leaves it zero or empty */
    size_t given;               /* set by MQ_GIVEN */
    double min, max;            /* inclusive; both zero allows a billion either way */
    const char *const *choices; /* CHOICE: ends in NULL */
    const char *vocabulary;     /* REF, NAME: a catalogue's section, "texture" or "game" */
    const struct mq_key *parts; /* TUPLE */
    size_t item_size;           /* not zero for a list: an MQ_LIST of `type` */
    int min_count, max_count;   /* of a list; a `max_count` of zero means 4096 */
    mq_role role;
    /* The rules version that added it. An older run has no such key, even if it is required: its
     * member gets the `fallback`, or is left zero or empty. Not for the parts of a tuple. */
    int since;
    const int *choice_since; /* CHOICE, optional: the same for each choice, in their order */
} mq_key;

#define MQ_MEMBER(owner, member) (((owner *)0)->member)
/* A member's offset, which compiles only if the member has the size that its type is bound to. */
#define MQ_OFFSET_OF_SIZE(owner, member, size) \
    (offsetof(owner, member) +                 \
     0 * sizeof(char[sizeof(MQ_MEMBER(owner, member)) == (size) ? 1 : -1]))
#define MQ_KEY_OF(kind, size, owner, member) \
    .type = (kind), .offset = MQ_OFFSET_OF_SIZE(owner, member, size)

#define MQ_KEY_INT(owner, member) MQ_KEY_OF(MQ_TYPE_INT, sizeof(int), owner, member)
#define MQ_KEY_REAL(owner, member) MQ_KEY_OF(MQ_TYPE_REAL, sizeof(double), owner, member)
#define MQ_KEY_BOOL(owner, member) MQ_KEY_OF(MQ_TYPE_BOOL, sizeof(bool), owner, member)
#define MQ_KEY_TEXT(owner, member) MQ_KEY_OF(MQ_TYPE_TEXT, sizeof(char *), owner, member)
#define MQ_KEY_ID(owner, member) MQ_KEY_OF(MQ_TYPE_ID, sizeof(char *), owner, member)
#define MQ_KEY_POINT(owner, member) MQ_KEY_OF(MQ_TYPE_POINT, 2 * sizeof(double), owner, member)
#define MQ_KEY_COLOR(owner, member) MQ_KEY_OF(MQ_TYPE_COLOR, sizeof(uint32_t), owner, member)
#define MQ_KEY_CHOICE(owner, member, names) \
    MQ_KEY_OF(MQ_TYPE_CHOICE, sizeof(int), owner, member), .choices = (names)
#define MQ_KEY_REF(owner, member, words) \
    MQ_KEY_OF(MQ_TYPE_REF, sizeof(int), owner, member), .vocabulary = (words)
#define MQ_KEY_NAME(owner, member, words) \
    MQ_KEY_OF(MQ_TYPE_NAME, sizeof(char *), owner, member), .vocabulary = (words)
#define MQ_KEY_TUPLE(owner, member, keys) \
    .type = MQ_TYPE_TUPLE, .offset = offsetof(owner, member), .parts = (keys)
/* A comma list of `kind`. Add `.choices`, `.vocabulary` or `.parts` where the kind needs them. */
#define MQ_KEY_LIST(owner, member, kind)               \
    .type = (kind), .offset = offsetof(owner, member), \
    .item_size = sizeof(*MQ_MEMBER(owner, member).items)
/* Makes a key optional, and sets a bool member when the file has it. */
#define MQ_GIVEN(owner, member) \
    .optional = true, .given = MQ_OFFSET_OF_SIZE(owner, member, sizeof(bool)) + 1

/* The room that an item takes on the field, so that the editor can frame it and be clicked on it.
 */
typedef struct mq_extent {
    double width, height; /* about its centre */
    bool is_segment; /* it lies along its angle, with half of its length to each side: a wall */
} mq_extent;

/* Arrays of sections end in {0}. A section that does not repeat has its keys in the file's own
 * struct, and may be left out if they all may. */
typedef struct mq_section {
    const char *name;
    const mq_key *keys;
    size_t offset, item_size; /* set by MQ_REPEATS */
    int max_count, min_count;
    const char *help;
    /* Optional, for a repeating section of a level: measures a bound item, as `check` left it. */
    mq_extent (*measure)(const void *item, const void *context);
    /* Optional, likewise: false for a key that has no effect on this item, such as a wall's range.
     * The editor offers no field or handle for it. */
    bool (*uses)(const void *item, const void *context, const mq_key *key);
    int since; /* as a key's, for all of its keys; a repeating one is then an empty list */
} mq_section;

/* Each such section is one item of an MQ_LIST member, up to `most`. */
#define MQ_REPEATS(owner, member, most)                                                      \
    .offset = offsetof(owner, member), .item_size = sizeof(*MQ_MEMBER(owner, member).items), \
    .max_count = (most)

typedef struct mq_checker mq_checker;

typedef struct mq_schema {
    const mq_section *sections;
    size_t size; /* of the struct that a file is bound to */
    /* Optional; called once every value is valid by itself. It checks what spans several keys, and
     * may fill members that derive from them. For a game's files, `context` is the mq_content
     * with its settings, figures and earlier catalogues in place. */
    void (*check)(void *bound, const void *context, mq_checker *checker);
} mq_schema;

/* Reports an error at the place in the file that `value` was read from. `value` is the address of
 * a bound member or of an element of a bound list. A value that the file left out is reported at
 * its section's header, and NULL at the top of the file. */
void mq_reject(mq_checker *checker, const void *value, const char *format, ...) MQ_PRINTF(3, 4);
/* The same for what is allowed but is surely not meant. The file still loads. Only `marquee check`
 * and the editor want warnings, so ask before working hard to find one. */
void mq_warn(mq_checker *checker, const void *value, const char *format, ...) MQ_PRINTF(3, 4);
bool mq_checker_wants_warnings(const mq_checker *checker);
/* The arena that the bound struct lives in, for derived data. */
mq_arena *mq_checker_arena(mq_checker *checker);

/* The ids that REF and NAME keys may hold. A catalogue's ID keys define one. */
typedef struct mq_vocabulary {
    const char *name;
    const char *const *words; /* ends in NULL */
    int count;
} mq_vocabulary;

#define MQ_MAX_VOCABULARIES 12

typedef struct mq_vocabularies {
    mq_vocabulary items[MQ_MAX_VOCABULARIES];
    int count;
} mq_vocabularies;

/* NULL if there is none of that name. */
const mq_vocabulary *mq_vocabulary_find(const mq_vocabularies *vocabularies, const char *name);

/* NULL if there is none of that name. */
const mq_section *mq_section_find(const mq_schema *schema, mq_str name);
const mq_key *mq_key_find(const mq_key *keys, mq_str name);
/* The first key with that role, or NULL. */
const mq_key *mq_key_with_role(const mq_key *keys, mq_role role);

bool mq_key_is_required(const mq_key *key);
/* True for a POINT or a TUPLE, and for a list of them. */
bool mq_key_is_tuple(const mq_key *key);
/* The bounds on a key's numbers and on the length of its list, with zeros given their meaning. */
double mq_key_min(const mq_key *key);
double mq_key_max(const mq_key *key);
int mq_key_max_count(const mq_key *key);
/* How one value of the key is written, for a person: "(x, y)", "a number from 0 to 600". */
const char *mq_key_form(mq_arena *arena, const mq_key *key);

#endif
