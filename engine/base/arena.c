#include "marquee/base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer each piece has a poisoned margin, so an overrun is caught in an arena. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define WATCHED 1
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(WATCHED)
#include <sanitizer/asan_interface.h>
#define MARGIN 16
#define FORBID(data, size) ASAN_POISON_MEMORY_REGION(data, size)
#define ALLOW(data, size) ASAN_UNPOISON_MEMORY_REGION(data, size)
#else
#define MARGIN 0
#define FORBID(data, size) ((void)0)
#define ALLOW(data, size) ((void)0)
#endif

enum { ALIGNMENT = 16, SMALLEST_BLOCK = 64 * 1024, LARGEST_SHARED_BLOCK = 4 * 1024 * 1024 };

struct mq_arena_block {
    mq_arena_block *next;
    size_t size, used;
    _Alignas(ALIGNMENT) char data[];
};

static _Noreturn void out_of_memory(void)
{
    (void)fputs("marquee: out of memory\n", stderr);
    abort();
}

static size_t footprint(size_t size)
{
    if (size > SIZE_MAX / 2)
        out_of_memory();
    return (size + MARGIN + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

/* Makes the current block one with room. The blocks after it are spare, and empty. */
static mq_arena_block *block_with_room(mq_arena *arena, size_t room)
{
    mq_arena_block *current = arena->current;
    if (current && current->size - current->used >= room)
        return current;

    mq_arena_block **spares = current ? &current->next : &arena->first;
    mq_arena_block **link = spares;
    while (*link && (*link)->size < room)
        link = &(*link)->next;
    mq_arena_block *block = *link;
    if (block) {
        *link = block->next;
    } else {
        size_t usual = current ? MQ_MIN(current->size * 2, LARGEST_SHARED_BLOCK) : SMALLEST_BLOCK;
        size_t size = MQ_MAX(room, usual);
        block = malloc(sizeof *block + size);
        if (!block)
            out_of_memory();
        block->size = size;
        block->used = 0;
        FORBID(block->data, size);
    }
    block->next = *spares;
    *spares = block;
    arena->current = block;
    return block;
}

void *mq_arena_alloc_raw(mq_arena *arena, size_t size)
{
    size_t room = footprint(size);
    mq_arena_block *block = block_with_room(arena, room);
    char *data = block->data + block->used;
    block->used += room;
    ALLOW(data, size);
    return data;
}

void *mq_arena_alloc(mq_arena *arena, size_t size)
{
    return memset(mq_arena_alloc_raw(arena, size), 0, size);
}

void *mq_arena_copy(mq_arena *arena, const void *data, size_t size)
{
    void *copy = mq_arena_alloc_raw(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

void *mq_arena_grow(mq_arena *arena, void *data, size_t old_size, size_t new_size)
{
    if (new_size <= old_size && data)
        return data;
    mq_arena_block *block = arena->current;
    size_t old_room = footprint(old_size);
    size_t extra = footprint(new_size) - old_room;
    if (data && block && block->used >= old_room && block->data + block->used - old_room == data &&
        block->size - block->used >= extra) {
        block->used += extra;
        ALLOW(data, new_size);
        return data;
    }
    void *moved = mq_arena_alloc_raw(arena, new_size);
    return data ? memcpy(moved, data, old_size) : moved;
}

void mq_arena_reserve(mq_arena *arena, size_t size)
{
    (void)block_with_room(arena, footprint(size));
}

mq_arena_mark mq_arena_here(const mq_arena *arena)
{
    return (mq_arena_mark){arena->current, arena->current ? arena->current->used : 0};
}

void mq_arena_rewind(mq_arena *arena, mq_arena_mark mark)
{
    mq_arena_block *kept = mark.block ? mark.block : arena->first;
    size_t used = mark.used;
    for (mq_arena_block *block = kept; block; block = block->next) {
        FORBID(block->data + used, block->used - used);
        block->used = used;
        used = 0;
        if (block == arena->current)
            break;
    }
    arena->current = kept;
}

void mq_arena_clear(mq_arena *arena)
{
    mq_arena_rewind(arena, (mq_arena_mark){0});
}

void mq_arena_free(mq_arena *arena)
{
    /* The arena itself may live in one of its blocks. */
    mq_arena_block *block = arena->first;
    *arena = (mq_arena){0};
    while (block) {
        mq_arena_block *next = block->next;
        free(block);
        block = next;
    }
}
