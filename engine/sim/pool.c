#include "marquee/sim/pool.h"

#include <assert.h>
#include <string.h>

void *mq_pool_add(void *items, int *count, int capacity, size_t item_size)
{
    if (*count >= capacity)
        return NULL;
    char *item = (char *)items + (size_t)*count * item_size;
    ++*count;
    return memset(item, 0, item_size);
}

void mq_pool_remove(void *items, int *count, int index, size_t item_size)
{
    assert(index >= 0 && index < *count);
    char *item = (char *)items + (size_t)index * item_size;
    --*count;
    memmove(item, item + item_size, (size_t)(*count - index) * item_size);
}

/* Ids rise, and removal keeps the order, so a binary search finds them. */
const void *mq_pool_find(const void *items, int count, int id, size_t item_size)
{
    int low = 0;
    int high = count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        const void *item = (const char *)items + (size_t)middle * item_size;
        int found = *(const int *)item;
        if (found == id)
            return item;
        if (found < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const void *mq_pool_earlier(const void *items, int count, const void *entity, size_t item_size)
{
    const void *earlier = mq_pool_find(items, count, *(const int *)entity, item_size);
    return earlier ? earlier : entity;
}
