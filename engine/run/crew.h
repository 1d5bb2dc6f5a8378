/* A crew is threads that share out numbered items. The thread that gives the order is one of them.
 */
#ifndef MARQUEE_RUN_CREW_H
#define MARQUEE_RUN_CREW_H

#include "marquee/base/arena.h"

typedef struct Crew Crew;

/* Does the items from `first` up to `end`. No two calls at once have the same `hand`. */
typedef void CrewTask(const void *order, int hand, int first, int end);

/* It has fewer hands where the system gives no more threads. */
Crew *mq_crew_new(mq_arena *arena, int hands, int items);
void mq_crew_dismiss(Crew *crew);
/* Returns once every item is done. */
void mq_crew_work(Crew *crew, CrewTask *task, const void *order);

#endif
