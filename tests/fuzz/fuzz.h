/* Fuzz targets: one for each reader. A target takes any bytes, and plays and draws whatever loads.
 * It reports a broken promise with fuzz_require, and leaves the rest to the sanitizers.
 * libFuzzer drives them through program/main.c, and findings_test.c runs them on fixed inputs. */
#ifndef MARQUEE_TESTS_FUZZ_H
#define MARQUEE_TESTS_FUZZ_H

#include "marquee/cabinet/theatre.h"
#include "marquee/platform/headless.h"
#include "marquee/run/run.h"

/* The --data folder, in the bench's memory files. */
#define OVERLAY "data"

enum { MOST_HEADINGS = 256 };

/* The games, and a screen to draw them on. */
typedef struct Bench {
    mq_arena lasting;
    mq_arena arena, scratch; /* emptied after each input */
    mq_errors errors;
    mq_random random; /* seeded by each input */
    mq_games games;
    mq_headless *headless;
    mq_library *library;
    mq_canvas *canvas;
    mq_files files;
    mq_audio *audio;
    struct {
        mq_str heading;
        const mq_bundle *bundle;
    } loaded[MOST_HEADINGS];
    int loaded_count;
} Bench;

Bench *bench_open(void);
void bench_close(Bench *bench);
/* Gives back what the last input used, and seeds the dice. */
void bench_reset(Bench *bench, uint64_t seed);
/* From 0 to `count` - 1. */
int bench_roll(Bench *bench, int count);
/* A file of the checkout. */
mq_str bench_read(Bench *bench, const char *path);
/* A file of a pack, such as "flap/level0.pinfo". Empty if there is none. */
mq_str bench_shipped(Bench *bench, const char *name);
/* Lays a file over the packs, as --data does, and returns its path in the bench's memory files. */
const char *overlay_put(Bench *bench, const char *name, mq_str bytes);
void overlay_remove(Bench *bench, const char *path);

/* Aborts, saying why and with the errors so far, which makes libFuzzer keep the input. */
void fuzz_require(Bench *bench, bool holds, const char *promise);

typedef struct Seeds {
    void *self;
    void (*add)(void *self, mq_str input);
} Seeds;

typedef struct Target {
    const char *name;
    /* Offers good inputs to start from. */
    void (*sow)(Bench *bench, Seeds seeds);
    /* True if the reader accepted the input. */
    bool (*take)(Bench *bench, mq_str input);
    /* Optional: a change that knows the format. Returns nothing to leave it to libFuzzer. */
    mq_str (*mutate)(Bench *bench, mq_str input);
} Target;

extern const Target level_target, data_target, state_target, run_target, script_target,
    store_target, atlas_target, effects_target, track_target, recording_target, link_target,
    export_target;
/* Ends in NULL. */
extern const Target *const fuzz_targets[];

/* Runs one input, and requires that a refusal comes with a reason. */
bool fuzz_take(Bench *bench, const Target *target, mq_str input);

/* An input for a game starts with a line such as "wave level2.pinfo mode=endless". */
typedef struct Heading {
    const mq_game *game;
    const char *file; /* with its game's folder */
    mq_override settings[4];
    int setting_count;
    mq_str line, body;
} Heading;

bool read_heading(Bench *bench, mq_str input, Heading *heading);
mq_str with_heading(Bench *bench, mq_str line, mq_str body);
/* A line for each of a game's levels, and for its first with each choice of each setting. */
typedef MQ_LIST(mq_str) Lines;
Lines level_headings(Bench *bench, const mq_game *game);
/* The game's content with the heading's settings, and with `level` as its only level. */
const mq_bundle *load_level(Bench *bench, const Heading *heading, mq_str level);
/* The same with the built-in level that the heading names. It is loaded only once. */
const mq_bundle *load_heading(Bench *bench, const Heading *heading);

mq_theatre *open_theatre(Bench *bench, const mq_game *game);
mq_controls random_controls(Bench *bench, const mq_rules *rules);
/* Plays on from `state` with the bot and with random controls, and draws and describes it. */
void play_on(Bench *bench, const mq_game *game, mq_theatre *theatre, const mq_content *content,
             void *state);

/* Sets a key to a value at the edge of its range, or copies or drops a section. */
mq_str mutate_pinfo(Bench *bench, const mq_schema *schema, mq_str text);
/* One of the ends of a range, or somewhere between. Both zero means a billion either way. */
double edgy_number(Bench *bench, double min, double max);

#endif
