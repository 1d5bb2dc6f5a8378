/* Preloaded into Marquee and its peers alike, so that all are measured at the same calls.
 *
 * PROBE_START    the time of day at which the program was started, in seconds
 * PROBE_FRAMES   reports and exits after this many frames
 * PROBE_THEN     "pause" or "minimise": does that instead, and reports the load that follows
 */
#include "samples.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

enum { WARM_UP_FRAMES = 10, SETTLE_MS = 2000, IDLE_MS = 5000 };

/* A preloaded library has nowhere else to keep it. */
static struct {
    int frames;
    double first_frame_ms;
    double wall, thread, process; /* at the end of the last frame */
    Samples submit_ms, frame_ms, frame_cpu_ms;
} probe;

static double setting(const char *name)
{
    const char *text = getenv(name);
    return text ? strtod(text, NULL) : 0;
}

static _Noreturn void finish(void)
{
    (void)fflush(stdout);
    _exit(0);
}

static void push_key(SDL_Scancode key)
{
    for (Uint32 type = SDL_KEYDOWN; type <= SDL_KEYUP; type++)
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = type,
                                 .state = type == SDL_KEYDOWN,
                                 .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

static int watch_idling(void *unused)
{
    (void)unused;
    SDL_Delay(SETTLE_MS);
    double wall = wall_ms();
    double process = process_ms();
    SDL_Delay(IDLE_MS);
    printf("idle_percent %.2f\n", 100 * (process_ms() - process) / (wall_ms() - wall));
    finish();
}

static void conclude(void)
{
    const char *then = getenv("PROBE_THEN");
    if (!then) {
        printf("first_frame_ms %.1f\npeak_mb %.1f\n", probe.first_frame_ms, memory_mb("VmHWM:"));
        printf("submit_ms %.3f\n", samples_quantile(&probe.submit_ms, 0.5));
        printf("frame_ms %.2f\n", samples_quantile(&probe.frame_ms, 0.5));
        printf("frame_cpu_ms %.2f\n", samples_quantile(&probe.frame_cpu_ms, 0.5));
        finish();
    }
    if (SDL_strcmp(then, "pause") == 0)
        push_key(SDL_SCANCODE_ESCAPE);
    else
        SDL_PushEvent(
            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    SDL_DetachThread(SDL_CreateThread(watch_idling, "probe", NULL));
}

/* SDL's renderer holds a frame's commands back until it is presented, so the time before that call
 * is the submission alone, with no driver and no rasteriser. */
static void show_frame(const char *function, void *target)
{
    double submitted = thread_ms();
    void (*show)(void *) = NULL;
    *(void **)&show = dlsym(RTLD_NEXT, function);
    show(target);

    if (++probe.frames == 1)
        probe.first_frame_ms = wall_ms() - 1000 * setting("PROBE_START");
    if (probe.frames > WARM_UP_FRAMES) {
        samples_add(&probe.submit_ms, submitted - probe.thread);
        samples_add(&probe.frame_ms, wall_ms() - probe.wall);
        samples_add(&probe.frame_cpu_ms, process_ms() - probe.process);
    }
    if (probe.frames == setting("PROBE_FRAMES"))
        conclude();
    probe.wall = wall_ms();
    probe.process = process_ms();
    probe.thread = thread_ms();
}

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    show_frame("SDL_RenderPresent", renderer);
}

void SDL_GL_SwapWindow(SDL_Window *window)
{
    show_frame("SDL_GL_SwapWindow", window);
}
