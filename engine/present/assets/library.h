/* The inside of the asset manager. From the bottom: overlay_roots.c and library_files.c find files,
 * sheet.c makes textures, svg.c renders, art.c reads atlases and pictures, sprites.c and sounds.c
 * hand out handles, and library.c reloads them. */
#ifndef MARQUEE_PRESENT_LIBRARY_H
#define MARQUEE_PRESENT_LIBRARY_H

#include "marquee/platform/disk.h"
#include "marquee/present/assets.h"
#include "marquee/present/atlas.h"
#include "marquee/present/overlay.h"

/* The sizes that a sheet is kept at, as the views that show it need. */
typedef enum mq_sheet_level {
    MQ_SHEET_WHOLE,
    MQ_SHEET_THREE_QUARTERS,
    MQ_SHEET_HALF,
    MQ_SHEET_QUARTER,
    MQ_SHEET_LEVELS
} mq_sheet_level;

/* Below a game's atlas, its texture has room for the canvas's stamps. Sprites, shapes and text
 * then share draw calls. */
#define MQ_ANNEX_WIDTH 2048
#define MQ_ANNEX_ROWS 512
#define MQ_SPRITE_BUCKETS 1024

/* A bit for each band of a sheet. The last stands for all the rest too. */
typedef uint64_t mq_band_set;

/* One PNG, and the textures made of it. */
typedef struct mq_sheet {
    struct mq_sheet *next;
    mq_assets *owner;
    mq_file png;
    int width, height; /* of its full-size texture */
    int rows;          /* of the PNG */
    double density;    /* pixels to a unit */
    bool baked;        /* so its colour is bled, its frames are padded, and it is in bands */
    bool crowded;      /* its frames may touch, so it cannot be halved */
    bool broken;
    mq_texture textures[MQ_SHEET_LEVELS];
    mq_band_set decoded[MQ_SHEET_LEVELS];
    mq_image *ahead;  /* for each band, its pixels if they were decoded ahead; or NULL */
    int ahead_level;  /* that they are at */
    mq_texture draft; /* stands in while the PNG is being fetched */
    /* The last answer of mq_sheet_texture, which holds for the rest of that frame. */
    struct {
        double detail;
        uint32_t frame;
        mq_texture texture;
        mq_band_set decoded;
    } recent;
} mq_sheet;

/* Where a sprite's pixels are. */
typedef struct mq_cut {
    mq_sheet *sheet; /* NULL if it has none */
    mq_vec size;     /* in units */
    mq_rect kept;    /* what is not trimmed away, in units from its top left */
    /* Texture coordinates: of the top left of `kept`, and along its top and its left side. */
    mq_vec corner, across, down;
    mq_atlas_frame frame;
    mq_band_set bands; /* that must be decoded to draw it */
} mq_cut;

struct mq_sprite {
    mq_cut cut;
    mq_cut shipped;
    mq_assets *owner;
    const char *name;
    mq_sprite *next; /* in its bucket */
    bool mentioned;  /* as missing */
};

typedef struct mq_named_sound {
    mq_sound sound;
    const char *name;
    struct mq_named_sound *next;
} mq_named_sound;

/* Each changes whenever the overlay's files of its kind do. */
typedef struct mq_overlay_stamps {
    uint64_t data, art, sound;
} mq_overlay_stamps;

/* One of the overlay's SVGs, as a PNG. That is empty if the pack has it as it is. */
typedef struct mq_rendering {
    struct mq_rendering *next;
    uint64_t hash;
    mq_str png;
} mq_rendering;

struct mq_assets {
    mq_assets *next;
    mq_library *library;
    const char *id;
    bool ready;
    mq_pack pack;
    const char *root;    /* its folder in the overlay */
    bool is_source_tree; /* that has its data in data/, and no pictures beside its own files */
    mq_overlay_stamps stamps;

    bool art_loaded;
    mq_sprite *sprites[MQ_SPRITE_BUCKETS];
    mq_sheet *shipped_sheets, *overlaid_sheets;
    mq_arena overlaid_art;
    mq_rendering *renderings;             /* in that arena */
    uint32_t last_drawn[MQ_SHEET_LEVELS]; /* the library's frame */

    bool bank_loaded;
    mq_sound_bank bank;
    mq_named_sound *sounds;
    mq_arena sound_arena;
};

struct mq_library {
    mq_arena arena;
    mq_arena scratch; /* rewound by whoever uses it */
    mq_arena ahead;   /* the bands that were decoded before the first frame */
    mq_library_options options;
    const char *overlay_owner; /* the id whose own folder the overlay is, or NULL */
    mq_assets *assets;
    mq_arena error_arena;
    mq_errors errors; /* met while loading on demand */
    uint32_t frame;
    uint32_t resets;
    const void *lodger;                    /* the stamps that may use the annexes */
    void (*on_arrival)(mq_assets *assets); /* of its pack */
};

/* These two need an overlay. The first gives the library's `overlay_owner`. */
const char *mq_overlay_owner(mq_library *library);
void mq_overlay_locate(mq_assets *assets);

/* The folders of an id's overlay that may hold art. Ends in NULL. */
const char *const *mq_art_folders(const mq_assets *assets);
/* ROOT/FOLDER, where FOLDER is empty or starts with a slash. */
const char *mq_overlay_folder(const mq_assets *assets, mq_arena *arena, const char *folder);
bool mq_has_extension(const char *name, const char *extension);
mq_overlay_stamps mq_stamp_overlay(mq_assets *assets);

/* Made if there is none yet. */
mq_sprite *mq_sprite_handle(mq_assets *assets, const char *name);
/* NULL if there is none. */
const mq_sprite *mq_sprite_find(mq_assets *assets, const char *name);

/* Once, gives the next poll an error if it has no picture. */
void mq_sprite_mention(const mq_sprite *sprite);

/* Renders an SVG at that many pixels to a unit, unless it was baked or rendered as it is now. */
bool mq_svg_render(mq_assets *assets, mq_arena *arena, const char *path, double scale,
                   mq_rendering *rendering, mq_errors *errors);

/* Reads the descriptions of the art, unless it has. False while the pack is not here. */
bool mq_art_load(mq_assets *assets);
/* Lays the overlay's art over the shipped. Changes nothing if any of it is bad. */
bool mq_art_overlay(mq_assets *assets, mq_errors *errors);

/* Loads the sounds that were asked for while the pack was not here. */
void mq_sounds_arrive(mq_assets *assets);
/* Changes nothing if any sound is bad. */
bool mq_sounds_reload(mq_assets *assets, mq_errors *errors);
/* Reads the effects and every sound in the overlay, asked for or not. */
bool mq_sounds_check(mq_assets *assets, mq_errors *errors);

/* The bands that filtering may read for that region. */
mq_band_set mq_sheet_bands(const mq_sheet *sheet, mq_pixel_rect region);
/* The texture for a view of that many pixels to a unit, with those bands decoded; 0 if that fails.
 */
mq_texture mq_sheet_texture(mq_sheet *sheet, mq_band_set bands, double detail);
/* As mq_sprite_image, for a sprite whose art is loaded. */
bool mq_sheet_cut_out(const mq_sprite *sprite, mq_arena *arena, mq_image *image);

/* A place for the stamps: all of a texture from the row `top` down. */
typedef struct mq_annex {
    const mq_sheet *sheet; /* NULL if there is none */
    mq_texture texture;
    int top, width;
} mq_annex;

/* That of the largest sheet which is in use at more than half its size. */
mq_annex mq_library_annex(const mq_library *library);
/* Puts an id's annex in use for a view of that detail, though no sprite has been drawn yet. */
void mq_sheets_open_annex(mq_assets *assets, double detail);
/* The sheet that has an id's annex, or NULL. */
mq_sheet *mq_sheets_atlas(const mq_assets *assets);
/* Decodes one more band of a sheet, which may be NULL. False if there is none. */
bool mq_sheet_decode_ahead(mq_sheet *sheet, double detail);
/* Frees those bands, used or not. */
void mq_library_drop_ahead(mq_library *library);
/* Destroys the textures of a list of sheets. */
void mq_sheets_release(mq_sheet *sheets);
/* Counts a frame, and now and then destroys the textures of games that are no longer shown. */
void mq_library_next_frame(mq_library *library);

#endif
