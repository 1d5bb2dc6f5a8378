#include "serving.h"

#include "http/site.h"
#include "routes/gallery.h"
#include "routes/router.h"

#include <limits.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { SWEEP_NANOSECONDS = 250000000 };

static bool find_site(Arcade *arcade, const Settings *settings, mq_errors *errors)
{
    mq_arena *arena = errors->arena;
    if (!settings->site)
        return true;
    arcade->site = realpath(settings->site, mq_arena_alloc(arena, PATH_MAX));
    if (!arcade->site ||
        !site_resolve(arena, arcade->site, mq_format(arena, "%s/index.html", arcade->site)))
        return mq_fail(errors, settings->site, "--site needs a folder with an index.html");
    return !site_resolve(arena, arcade->site, settings->database) ||
           mq_fail(errors, settings->database,
                   "the database is inside --site, where anyone could fetch it");
}

/* Every thread and worker inherits the mask, so only the loop below hears of these. */
static sigset_t prepare_process(void)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    sigprocmask(SIG_BLOCK, &stops, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE,
                  &(struct rlimit){.rlim_cur = files.rlim_max, .rlim_max = files.rlim_max});
    return stops;
}

static bool listen_until_stopped(Arcade *arcade, ListenerOptions options, const sigset_t *stops,
                                 mq_errors *errors)
{
    options.self = arcade;
    options.admit = router_admit;
    options.answer = router_answer;
    Listener *listener = listener_open(errors->arena, options, errors);
    if (!listener)
        return false;
    (void)printf("listening on %s\n", listener_address(listener));
    (void)fflush(stdout);
    while (sigtimedwait(stops, NULL, &(struct timespec){.tv_nsec = SWEEP_NANOSECONDS}) < 0)
        listener_sweep(listener);
    listener_close(listener);
    return true;
}

bool serve(const mq_program *program, const Settings *settings, mq_errors *errors)
{
    mq_arena *arena = errors->arena;
    sigset_t stops = prepare_process();
    if (sodium_init() < 0)
        return mq_fail(errors, NULL, "the system has no source of random numbers");
    Arcade arcade = {.program = program,
                     .database = database_open(arena, settings->database, true, errors),
                     .pool = pool_open(arena, settings->pool),
                     .rates = rates_new(arena),
                     .rate = settings->rate};
    if (!arcade.database)
        return false;
    bool served = find_site(&arcade, settings, errors) && gallery_catch_up(&arcade, errors) &&
                  listen_until_stopped(&arcade, settings->listener, &stops, errors);
    pool_close(arcade.pool);
    database_close(arcade.database);
    return served;
}
