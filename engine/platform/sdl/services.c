/* Time, entropy and files. */
#include "state.h"

#include "calendar.h"
#include "entropy.h"

double mq_sdl_now(const mq_sdl *sdl)
{
    return (double)(SDL_GetPerformanceCounter() - sdl->start_counter) /
           (double)SDL_GetPerformanceFrequency();
}

static double now(void *self)
{
    return mq_sdl_now(self);
}

static mq_date date(void *self)
{
    (void)self;
    return mq_date_now();
}

static uint64_t entropy(void *self)
{
    mq_sdl *sdl = self;
    return sdl->entropy = mq_stir(sdl->entropy, SDL_GetPerformanceCounter());
}

/* The two file operations that can take long let the sound play on meanwhile. */
static mq_io flush(void *self, const char *path)
{
    mq_sdl *sdl = self;
    SDL_UnlockMutex(sdl->app_lock);
    mq_io result = mq_system_files()->flush(NULL, path);
    SDL_LockMutex(sdl->app_lock);
    return result;
}

static mq_io lock(void *self, const char *path, intptr_t *held)
{
    mq_sdl *sdl = self;
    SDL_UnlockMutex(sdl->app_lock);
    mq_io result = mq_system_files()->lock(NULL, path, held);
    SDL_LockMutex(sdl->app_lock);
    return result;
}

void mq_sdl_add_services(mq_sdl *sdl)
{
    sdl->start_counter = SDL_GetPerformanceCounter();
    sdl->entropy = mq_stir((uint64_t)mq_date_now().unix_seconds, (uintptr_t)sdl);
    sdl->files = *mq_system_files(); /* whose operations have no use for `self` */
    sdl->files.self = sdl;
    sdl->files.flush = flush;
    sdl->files.lock = lock;
    sdl->platform.now = now;
    sdl->platform.date = date;
    sdl->platform.entropy = entropy;
    sdl->platform.files = &sdl->files;
}
