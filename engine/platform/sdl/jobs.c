/* The thread on which an app's jobs are done. */
#include "state.h"

static int work(void *self)
{
    mq_sdl_jobs *jobs = self;
    while (SDL_SemWait(jobs->given) == 0 && jobs->job) {
        jobs->job(jobs->context);
        SDL_SemPost(jobs->done);
    }
    return 0;
}

static void start_job(void *self, void (*job)(void *context), void *context)
{
    mq_sdl_jobs *jobs = &((mq_sdl *)self)->jobs;
    jobs->job = job;
    jobs->context = context;
    SDL_SemPost(jobs->given);
}

static bool job_is_done(void *self, bool wait)
{
    mq_sdl_jobs *jobs = &((mq_sdl *)self)->jobs;
    return (wait ? SDL_SemWait(jobs->done) : SDL_SemTryWait(jobs->done)) == 0;
}

void mq_sdl_open_jobs(mq_sdl *sdl)
{
    mq_sdl_jobs *jobs = &sdl->jobs;
    jobs->given = SDL_CreateSemaphore(0);
    jobs->done = SDL_CreateSemaphore(0);
    jobs->thread = jobs->given && jobs->done ? SDL_CreateThread(work, "jobs", jobs) : NULL;
    sdl->platform.start_job = jobs->thread ? start_job : NULL;
    sdl->platform.job_is_done = jobs->thread ? job_is_done : NULL;
}

void mq_sdl_close_jobs(mq_sdl *sdl)
{
    if (sdl->jobs.thread) {
        start_job(sdl, NULL, NULL);
        SDL_WaitThread(sdl->jobs.thread, NULL);
    }
    SDL_DestroySemaphore(sdl->jobs.given);
    SDL_DestroySemaphore(sdl->jobs.done);
}

static void prepare(void *context)
{
    mq_sdl *sdl = context;
    while (SDL_AtomicGet(&sdl->jobs.preparing) &&
           sdl->app.prepare(sdl->app.self, &sdl->platform, sdl->width, sdl->height))
        continue;
}

/* On one core it would only hold the window up. */
void mq_sdl_begin_preparing(mq_sdl *sdl)
{
    if (!sdl->app.prepare || !sdl->jobs.thread || SDL_GetCPUCount() < 2)
        return;
    SDL_AtomicSet(&sdl->jobs.preparing, true);
    start_job(sdl, prepare, sdl);
}

void mq_sdl_end_preparing(mq_sdl *sdl)
{
    if (SDL_AtomicSet(&sdl->jobs.preparing, false))
        job_is_done(sdl, true);
}
