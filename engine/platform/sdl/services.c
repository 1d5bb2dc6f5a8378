/* Time, entropy, files and the editor. */
#include "state.h"

#include "calendar.h"
#include "entropy.h"
#include "system.h"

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

static bool open_editor(void *self, const char *source)
{
    mq_sdl *sdl = self;
    char *folder = SDL_GetBasePath();
    const char *words[] = {
        mq_format(&sdl->scratch, "%s%s-editor", folder ? folder : "./", sdl->program),
        "--copy",
        source,
        sdl->home ? "--home" : NULL,
        sdl->home,
        NULL};
    SDL_free(folder);
    bool started = mq_system_start(&sdl->scratch, words);
    mq_arena_clear(&sdl->scratch);
    return started;
}

void mq_sdl_add_services(mq_sdl *sdl)
{
    sdl->start_counter = SDL_GetPerformanceCounter();
    sdl->entropy = mq_stir((uint64_t)mq_date_now().unix_seconds, (uintptr_t)sdl);
    sdl->platform.now = now;
    sdl->platform.date = date;
    sdl->platform.entropy = entropy;
    sdl->platform.files = mq_system_files();
    sdl->platform.open_editor = open_editor;
}
