#include "worker.h"

#include "verdict.h"
#include "wire.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

/* It gives way to the server, so that boards are read as quickly while it plays. */
enum { NICENESS = 10, MICROSECONDS = 1000000 };

static void set_timer(double seconds)
{
    int64_t microseconds = (int64_t)(seconds * MICROSECONDS);
    struct itimerval timer = {.it_value = {.tv_sec = microseconds / MICROSECONDS,
                                           .tv_usec = microseconds % MICROSECONDS}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

static void limit_self(void)
{
    sigset_t timer;
    sigemptyset(&timer);
    sigaddset(&timer, SIGPROF);
    sigprocmask(SIG_UNBLOCK, &timer, NULL);
    (void)signal(SIGPROF, SIG_DFL);
    setpriority(PRIO_PROCESS, 0, MQ_MIN(getpriority(PRIO_PROCESS, 0) + NICENESS, PRIO_MAX));
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
#ifdef WORKER_MEGABYTES /* AddressSanitizer maps terabytes */
    rlim_t bytes = (rlim_t)WORKER_MEGABYTES << 20;
    setrlimit(RLIMIT_AS, &(struct rlimit){.rlim_cur = bytes, .rlim_max = bytes});
#endif
}

void worker_serve(const mq_program *program)
{
    limit_self();
    mq_library *library = mq_library_open((mq_library_options){.packs = program->packs});
    mq_arena arena = {0};
    Order order;
    Submission submission;
    while (wire_receive(STDIN_FILENO, &arena, &order, sizeof order, &submission.replay,
                        &submission.link)) {
        submission.date = order.date;
        set_timer(order.seconds);
        Verdict verdict = verdict_reach(&arena, program->games, library, submission);
        set_timer(0);
        if (!wire_send(STDIN_FILENO, &verdict.findings, sizeof verdict.findings, verdict.replay,
                       verdict.link))
            break;
        mq_arena_free(&arena);
    }
    mq_arena_free(&arena);
    mq_library_close(library);
}
