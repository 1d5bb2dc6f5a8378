/* Entity pools: a count and a fixed array inside the state. The live entities are the first
 * `count`, oldest first. Loop over them with MQ_EACH. */
#ifndef MARQUEE_SIM_POOL_H
#define MARQUEE_SIM_POOL_H

#include "marquee/base/macros.h"

#define MQ_POOL(type, capacity) \
    struct {                    \
        int count;              \
        type items[capacity];   \
    }

/* A zeroed new entity, or NULL if the pool is full. */
#define MQ_POOL_ADD(pool) \
    mq_pool_add((pool).items, &(pool).count, MQ_COUNT((pool).items), sizeof(pool).items[0])
/* Keeps the order of the rest. To remove while looping, loop from the last to the first. */
#define MQ_POOL_REMOVE(pool, index) \
    mq_pool_remove((pool).items, &(pool).count, index, sizeof(pool).items[0])
/* The entity with this id, or NULL. For entities whose first member is an `int id` from
 * mq_new_id(): a view uses it to find where an entity was a tick ago. */
#define MQ_POOL_FIND(pool, id) mq_pool_find((pool).items, (pool).count, id, sizeof(pool).items[0])
/* The entity as it was in `pool`, which is from an earlier state; or itself, if it is new. */
#define MQ_POOL_EARLIER(pool, entity) \
    mq_pool_earlier((pool).items, (pool).count, entity, sizeof(pool).items[0])

void *mq_pool_add(void *items, int *count, int capacity, size_t item_size);
void mq_pool_remove(void *items, int *count, int index, size_t item_size);
const void *mq_pool_find(const void *items, int count, int id, size_t item_size);
const void *mq_pool_earlier(const void *items, int count, const void *entity, size_t item_size);

#endif
