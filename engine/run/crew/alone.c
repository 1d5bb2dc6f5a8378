/* The crew where there are no POSIX threads: the caller does it all. */
#include "../crew.h"

struct Crew {
    int items;
};

Crew *mq_crew_new(mq_arena *arena, int hands, int items)
{
    (void)hands;
    return mq_arena_copy(arena, &(Crew){.items = items}, sizeof(Crew));
}

void mq_crew_dismiss(Crew *crew)
{
    (void)crew;
}

void mq_crew_work(Crew *crew, CrewTask *task, const void *order)
{
    task(order, 0, 0, crew->items);
}
