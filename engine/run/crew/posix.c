/* The crew on POSIX threads. Each hand starts on its own share, which its core's cache still holds,
 * and then helps with the others'. An order waits for items and never for a thread, so it is done
 * even if the other hands are asleep, or were lost in a fork. */
#include "../crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

/* Waking a thread takes as long as a small order, so an idle one first polls, for about 0.2 ms. */
enum { POLLS_BEFORE_SLEEP = 500, BITES_A_SHARE = 32, CACHE_LINE = 64 };

typedef struct Hand {
    Crew *crew;
    pthread_t thread;
    int first, end; /* its share */
    atomic_int next;
    char apart[CACHE_LINE];
} Hand;

struct Crew {
    Hand *hands;
    int hand_count, thread_count, items, bite;
    pid_t process;
    CrewTask *task;
    const void *order;
    atomic_uint orders_given;
    atomic_int items_left, sleepers;
    atomic_bool dismissed;
    pthread_mutex_t lock;
    pthread_cond_t bell;
};

static void take_bites(Crew *crew, int hand)
{
    int done = 0;
    for (int turn = 0; turn < crew->hand_count; turn++) {
        Hand *owner = &crew->hands[(hand + turn) % crew->hand_count];
        for (int first; (first = atomic_fetch_add(&owner->next, crew->bite)) < owner->end;) {
            int end = MQ_MIN(first + crew->bite, owner->end);
            crew->task(crew->order, hand, first, end);
            done += end - first;
        }
    }
    atomic_fetch_sub(&crew->items_left, done);
}

static void await_order(Crew *crew, unsigned seen)
{
    for (int poll = 0; poll < POLLS_BEFORE_SLEEP; poll++) {
        if (crew->orders_given != seen)
            return;
        sched_yield();
    }
    pthread_mutex_lock(&crew->lock);
    crew->sleepers++;
    while (crew->orders_given == seen)
        pthread_cond_wait(&crew->bell, &crew->lock);
    crew->sleepers--;
    pthread_mutex_unlock(&crew->lock);
}

static void *serve(void *argument)
{
    Hand *hand = argument;
    Crew *crew = hand->crew;
    for (;;) {
        unsigned seen = crew->orders_given;
        if (crew->dismissed)
            return NULL;
        take_bites(crew, (int)(hand - crew->hands));
        await_order(crew, seen);
    }
}

static void ring(Crew *crew)
{
    crew->orders_given++;
    if (crew->sleepers == 0 || getpid() != crew->process)
        return;
    pthread_mutex_lock(&crew->lock);
    pthread_cond_broadcast(&crew->bell);
    pthread_mutex_unlock(&crew->lock);
}

Crew *mq_crew_new(mq_arena *arena, int hands, int items)
{
    Crew *crew = MQ_NEW(arena, Crew);
    crew->hands = MQ_NEW_ARRAY(arena, Hand, hands);
    crew->hand_count = hands;
    crew->items = items;
    crew->bite = MQ_MAX(items / hands / BITES_A_SHARE, 1);
    crew->process = getpid();
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->bell, NULL);
    for (int i = 0; i < hands; i++) {
        Hand *hand = &crew->hands[i];
        hand->crew = crew;
        hand->first = items * i / hands;
        hand->next = hand->end = items * (i + 1) / hands;
    }
    for (Hand *hand = crew->hands + 1; hand < crew->hands + hands; hand++) {
        if (pthread_create(&hand->thread, NULL, serve, hand) != 0)
            break;
        crew->thread_count++;
    }
    return crew;
}

void mq_crew_dismiss(Crew *crew)
{
    if (getpid() != crew->process)
        return;
    crew->dismissed = true;
    ring(crew);
    for (int i = 1; i <= crew->thread_count; i++)
        pthread_join(crew->hands[i].thread, NULL);
    pthread_cond_destroy(&crew->bell);
    pthread_mutex_destroy(&crew->lock);
}

void mq_crew_work(Crew *crew, CrewTask *task, const void *order)
{
    if (crew->thread_count == 0) {
        task(order, 0, 0, crew->items);
        return;
    }
    crew->task = task;
    crew->order = order;
    crew->items_left = crew->items;
    for (int i = 0; i < crew->hand_count; i++)
        crew->hands[i].next = crew->hands[i].first;
    ring(crew);
    take_bites(crew, 0);
    while (crew->items_left > 0)
        sched_yield();
}
