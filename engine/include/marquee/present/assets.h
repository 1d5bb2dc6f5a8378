/* Assets by name. Only this module loads anything.
 *
 * A program has one library: its packs, and the `--data` folder laid over them. Each game's part
 * of it is an mq_assets. A view asks that for handles once, and keeps them:
 *
 *     view->rock = mq_assets_sprite(assets, "rock");
 *     view->flame = mq_assets_animation(assets, "flame", 12);
 *
 * A handle is never NULL and lasts as long as the library, through reloads and render resets.
 * Pixels are decoded when they are first drawn. */
#ifndef MARQUEE_PRESENT_ASSETS_H
#define MARQUEE_PRESENT_ASSETS_H

#include "marquee/content/files.h"
#include "marquee/platform/platform.h"
#include "marquee/present/audio.h"
#include "marquee/present/image.h"
#include "marquee/present/pack.h"
#include "marquee/sim/vec.h"

typedef struct mq_library mq_library;
typedef struct mq_assets mq_assets;
typedef struct mq_sprite mq_sprite;

typedef struct mq_library_options {
    mq_packs packs;
    const mq_platform *platform; /* for textures; NULL in a program that draws nothing */
    const char *overlay;         /* the `--data` folder, or NULL */
    const mq_file_ops *files;    /* reads the overlay; by default the platform's */
    mq_audio *audio; /* is told to forget sounds before they are reloaded; may be NULL */
} mq_library_options;

mq_library *mq_library_open(mq_library_options options);
/* Destroys its textures, so the platform must still be open. */
void mq_library_close(mq_library *library);

/* Reads "flap/level0.pinfo" from the overlay, or else from the pack. */
mq_files mq_library_files(mq_library *library);
/* The same without the overlay. */
mq_files mq_library_shipped_files(mq_library *library);

/* The assets of a game, or of "cabinet". An id with no pack has only what the overlay gives it. */
mq_assets *mq_library_assets(mq_library *library, const char *id);

typedef struct mq_reload {
    const char *id; /* whose files changed; NULL if nobody's did */
    bool data;      /* a .pinfo file outside sound/ did: load the game's content again */
} mq_reload;

/* Looks for changes in the overlay, for the ids in use, and reloads one id's art and sounds. Call
 * it a few times a second. What is broken adds an error and keeps its old data. Errors that were
 * met while loading on demand are handed over here too. */
mq_reload mq_library_poll(mq_library *library, mq_errors *errors);

/* After a render reset: every texture, the canvas's too, is made again when next drawn. */
void mq_library_reset_textures(mq_library *library);

/* False while the pack is still being fetched. Until then its files are missing, and its sprites
 * have no size and draw nothing. */
bool mq_assets_ready(mq_assets *assets);
/* Decodes all of the overlay's art and sounds, without a window, and reports what is wrong. */
bool mq_assets_check(mq_assets *assets, mq_errors *errors);

/* A sprite or a backdrop, by its file's name without the extension. An unknown name gives a handle
 * that draws a magenta box, until the overlay supplies it. Asking again allocates nothing. */
const mq_sprite *mq_assets_sprite(mq_assets *assets, const char *name);
const mq_sprite *mq_assets_spritef(mq_assets *assets, const char *format, ...) MQ_PRINTF(2, 3);
bool mq_assets_has_sprite(mq_assets *assets, const char *name);
/* The name of every sprite and backdrop, sorted, as the vocabulary "texture". */
mq_vocabulary mq_assets_textures(mq_assets *assets, mq_arena *arena);

/* In units, with whatever was trimmed away. */
mq_vec mq_sprite_size(const mq_sprite *sprite);
/* Its pixels as they were baked, for a window's icon. False if it has none. */
bool mq_sprite_image(const mq_sprite *sprite, mq_arena *arena, mq_image *image);

/* An effect or a track. An unknown or broken one is silence, and its error goes to the next poll.
 */
const mq_sound *mq_assets_sound(mq_assets *assets, const char *name);

#define MQ_MAX_FRAMES 16

typedef struct mq_animation {
    const mq_sprite *frames[MQ_MAX_FRAMES];
    int count;
    double rate; /* frames a second */
    bool once;   /* stays on the last frame */
    bool bounce; /* runs forth and back */
} mq_animation;

/* The sprites NAME_0, NAME_1, ...; or NAME alone if there is no NAME_0. */
mq_animation mq_assets_animation(mq_assets *assets, const char *name, double rate);
/* The first MQ_MAX_FRAMES of a list of textures, such as one from a data file. */
mq_animation mq_assets_frames(mq_assets *assets, const char *const *names, int count, double rate);
/* The frame that shows `seconds` after its start. */
const mq_sprite *mq_animation_frame(const mq_animation *animation, double seconds);

#endif
