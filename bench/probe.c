/* Preloaded into Marquee and its peers alike, so that all are measured at the same calls.
 *
 * PROBE_START    the time of day at which the program was started, in seconds
 * PROBE_FRAMES   reports and exits after this many frames
 * PROBE_THEN     "pause" or "minimise": does that instead, and reports the load that follows
 * PROBE_FLUSH_MS each fsync takes this long; after some seconds, reports on the frames round them
 */
#include "samples.h"

#include <SDL.h>
#include <SDL_opengl.h>
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

enum { WARM_UP_FRAMES = 10, SETTLE_MS = 2000, IDLE_MS = 5000, STORING_MS = 11000 };

/* A preloaded library has nowhere else to keep it. */
static struct {
    int frames;
    double first_frame_ms;
    double wall, thread, process; /* at the end of the last frame */
    double first_draw;            /* the thread's time at the frame's first draw call, or 0 */
    void (*draw_elements)(GLenum, GLsizei, GLenum, const void *);
    Samples submit_ms, frame_ms, frame_cpu_ms;
    atomic_int flushes, flushes_in_frames;
    atomic_bool storing[MOST_SAMPLES]; /* for each of frame_ms */
    atomic_int timed_frames;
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

/* The frame before a flush is the one that asked for it, and the one after takes its outcome. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's is reserved
int fsync(int file)
{
    int (*flush)(int) = NULL;
    *(void **)&flush = dlsym(RTLD_NEXT, "fsync");
    int first = probe.timed_frames;
    if (first > 0 && setting("PROBE_FLUSH_MS") > 0) {
        SDL_Delay((Uint32)setting("PROBE_FLUSH_MS"));
        probe.flushes++;
        probe.flushes_in_frames += gettid() == getpid();
        for (int i = first - 1; i <= probe.timed_frames + 1 && i < MOST_SAMPLES; i++)
            probe.storing[i] = true;
    }
    return flush(file);
}

/* Frames after the last flush are left out, since a run that is over comes to rest. */
static int watch_storing(void *unused)
{
    (void)unused;
    SDL_Delay(STORING_MS);
    double slowest[2] = {0, 0};
    int end = probe.timed_frames;
    while (end > 0 && !probe.storing[end - 1])
        end--;
    for (int i = 0; i < end; i++)
        slowest[probe.storing[i]] = SDL_max(slowest[probe.storing[i]], probe.frame_ms.values[i]);
    printf("flushes %d\nflushes_in_frames %d\n", probe.flushes, probe.flushes_in_frames);
    printf("storing_ms %.1f\nother_ms %.1f\n", slowest[true], slowest[false]);
    finish();
}

static void conclude(void)
{
    const char *then = getenv("PROBE_THEN");
    if (setting("PROBE_FLUSH_MS") > 0) {
        SDL_DetachThread(SDL_CreateThread(watch_storing, "probe", NULL));
        return;
    }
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

static void draw_elements(GLenum mode, GLsizei count, GLenum type, const void *indices)
{
    if (probe.first_draw == 0)
        probe.first_draw = thread_ms();
    probe.draw_elements(mode, count, type, indices);
}

void *SDL_GL_GetProcAddress(const char *proc)
{
    void *(*find)(const char *) = NULL;
    *(void **)&find = dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress");
    if (SDL_strcmp(proc, "glDrawElements") != 0)
        return find(proc);
    *(void **)&probe.draw_elements = find(proc);
    return __extension__(void *) draw_elements;
}

/* Submission ends at a frame's first draw call, when its vertices are with the driver but none has
 * been drawn. SDL's renderer holds its calls back until the frame is presented. */
static void show_frame(const char *function, void *target)
{
    double submitted = probe.first_draw > 0 ? probe.first_draw : thread_ms();
    probe.first_draw = 0;
    void (*show)(void *) = NULL;
    *(void **)&show = dlsym(RTLD_NEXT, function);
    show(target);

    if (++probe.frames == 1)
        probe.first_frame_ms = wall_ms() - 1000 * setting("PROBE_START");
    if (probe.frames > WARM_UP_FRAMES) {
        samples_add(&probe.submit_ms, submitted - probe.thread);
        samples_add(&probe.frame_ms, wall_ms() - probe.wall);
        samples_add(&probe.frame_cpu_ms, process_ms() - probe.process);
        probe.timed_frames = probe.frame_ms.count;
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
