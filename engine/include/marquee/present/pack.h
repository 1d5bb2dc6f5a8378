/* A pack is one block of bytes that holds a game's data, sounds and baked art, or one font.
 *
 * Its layout, with little-endian 32-bit numbers: "MQPK", the number of files, then for each file
 * the length of its name, its size, its name and its bytes. A NUL follows each of the last two. */
#ifndef MARQUEE_PRESENT_PACK_H
#define MARQUEE_PRESENT_PACK_H

#include "marquee/content/load.h"

/* Where a program's packs come from. */
typedef struct mq_packs {
    const char *const *ids; /* ends in NULL */
    void *self;
    /* The bytes of the pack `ids[index]`, which last as long as the program. False while they are
     * not here yet: the first call is the cue to fetch them, and it is asked again when needed. */
    bool (*get)(void *self, int index, mq_str *bytes);
    /* May be NULL. In a browser, a pack has only the header of each PNG. This gives `png` all of
     * its bytes, for as long as `arena`. Or it starts to fetch them and returns false, and may then
     * make `png` a smaller draft of the picture, to be drawn meanwhile. */
    bool (*complete)(void *self, const char *id, mq_arena *arena, mq_file *png);
} mq_packs;

/* The packs that marquee_embed(), in cmake/packs.cmake, put into this program. */
mq_packs mq_embedded_packs(void);

/* Files are named within their pack: "level1.pinfo", "sound/effects.pinfo", "art/sprites.png". */
typedef MQ_LIST(mq_file) mq_pack;

/* Lists the files, which point into `bytes`. False if the pack is damaged. */
bool mq_pack_open(mq_arena *arena, mq_str bytes, mq_pack *pack);
/* NULL if there is no such file. */
const mq_file *mq_pack_find(mq_pack pack, const char *name);
void mq_pack_write(mq_buffer *out, mq_pack pack);

#endif
