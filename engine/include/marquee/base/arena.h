/* Arenas: memory that is handed out in pieces and given back all at once.
 *
 * A zeroed mq_arena is empty and ready. It takes blocks from the system as it needs them and keeps
 * them when it is rewound, so an arena that is emptied every frame soon stops allocating. Running
 * out of memory ends the program with a message: readers check their limits first. */
#ifndef MARQUEE_BASE_ARENA_H
#define MARQUEE_BASE_ARENA_H

#include "marquee/base/macros.h"

typedef struct mq_arena_block mq_arena_block;

typedef struct mq_arena {
    mq_arena_block *first, *current;
} mq_arena;

typedef struct mq_arena_mark {
    mq_arena_block *block;
    size_t used;
} mq_arena_mark;

/* Zeroed memory, aligned for any type. Never NULL. */
void *mq_arena_alloc(mq_arena *arena, size_t size);
/* The same, not zeroed. Pages that are never written cost the machine nothing. */
void *mq_arena_alloc_raw(mq_arena *arena, size_t size);
void *mq_arena_copy(mq_arena *arena, const void *data, size_t size);
/* Enlarges an allocation, in place if it was the last. The new part is not zeroed. */
void *mq_arena_grow(mq_arena *arena, void *data, size_t old_size, size_t new_size);

#define MQ_NEW(arena, type) ((type *)mq_arena_alloc(arena, sizeof(type)))
#define MQ_NEW_ARRAY(arena, type, count) \
    ((type *)mq_arena_alloc(arena, sizeof(type) * (size_t)(count)))

/* Makes sure that `size` more bytes can be handed out without asking the system. */
void mq_arena_reserve(mq_arena *arena, size_t size);

/* Rewinding to a mark gives back everything allocated since. */
mq_arena_mark mq_arena_here(const mq_arena *arena);
void mq_arena_rewind(mq_arena *arena, mq_arena_mark mark);
/* Gives back everything, and keeps the blocks. */
void mq_arena_clear(mq_arena *arena);
/* Returns the blocks to the system. The arena is empty and can be used again. */
void mq_arena_free(mq_arena *arena);

#endif
