/* Starting, waiting for and ending the X server and the program. */
#include "support/window_state.h"

#include "marquee/platform/disk.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PATIENCE_SECONDS 60
#define POLL_MICROSECONDS 20000

/* Forks a child that dies with the test program, however that ends. */
static pid_t fork_bound(void)
{
    pid_t child = fork();
    require(child >= 0);
    if (child == 0)
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    return child;
}

static _Noreturn void become(const char *const *command)
{
    execvp(command[0], (char *const *)command);
    perror(command[0]);
    _exit(127);
}

static void send_output_to(const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    close(file);
}

static void set_variables(const char *const *settings)
{
    for (; settings && *settings; settings++) {
        if (strchr(*settings, '='))
            putenv((char *)*settings);
        else
            unsetenv(*settings);
    }
}

void window_run_tool(TestWindow *window, const char *const *command)
{
    pid_t tool = fork_bound();
    if (tool == 0) {
        setenv("DISPLAY", window->display_name, true);
        setenv("LC_ALL", "C.UTF-8", true);
        become(command);
    }
    int status = 0;
    if (waitpid(tool, &status, 0) != tool || status != 0)
        fail_msg("%s %s failed", command[0], command[1]);
}

/* A window can vanish between two requests; Xlib's own handler would end the test program. */
static int ignore_x_error(Display *display, XErrorEvent *error)
{
    (void)display;
    (void)error;
    return 0;
}

static void start_server(TestWindow *window, const char *screen)
{
    int ready[2];
    require(pipe(ready) == 0);
    window->server = fork_bound();
    if (window->server == 0) {
        send_output_to(mq_format(&window->arena, "%s/server.txt", window->folder));
        become(WORDS("Xvfb", "-displayfd", mq_format(&window->arena, "%d", ready[1]), "-screen",
                     "0", screen ? screen : "1600x1000x24", "-nolisten", "tcp", "-noreset"));
    }
    close(ready[1]);
    FILE *announcement = fdopen(ready[0], "r");
    char number[16] = "";
    if (!fgets(number, sizeof number, announcement))
        fail_msg("Xvfb did not start: see %s/server.txt", window->folder);
    fclose(announcement);
    window->display_name = mq_format(&window->arena, ":%d", (int)strtol(number, NULL, 10));
    window->display = XOpenDisplay(window->display_name);
    require(window->display);
    XSetErrorHandler(ignore_x_error);
}

static _Noreturn void become_program(TestWindow *window, WindowOptions options, int shim)
{
    mq_arena *arena = &window->arena;
    const char *path = mq_system_files()->resolve(NULL, arena, options.command[0]);
    send_output_to(window->output_path);
    signal(SIGINT, SIG_DFL); /* a shell's background job inherits these as ignored */
    signal(SIGHUP, SIG_DFL);
    set_variables(WORDS(mq_format(arena, "DISPLAY=%s", window->display_name),
                        mq_format(arena, "MARQUEE_HOME=%s", window->home),
                        mq_format(arena, "SDL_DISKAUDIOFILE=%s", window->sound_path),
                        mq_format(arena, "WINDOW_SHIM_SOCKET=%d", dup(shim)),
                        mq_format(arena, "LD_PRELOAD=%s/shim.so", window->folder),
                        "SDL_AUDIODRIVER=disk", "SDL_MOUSE_FOCUS_CLICKTHROUGH=1", "LC_ALL=C.UTF-8",
                        "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XMODIFIERS",
                        /* The OpenGL driver leaks, and is unloaded before it could be blamed. */
                        "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0"));
    set_variables(options.environment);
    if (chdir(window->folder) == 0)
        execv(path, (char *const *)options.command);
    perror(path);
    _exit(127);
}

static bool find_window(TestWindow *window)
{
    Window root, parent, *children = NULL;
    unsigned count = 0;
    XQueryTree(window->display, DefaultRootWindow(window->display), &root, &parent, &children,
               &count);
    for (unsigned i = 0; i < count; i++) {
        XWindowAttributes attributes;
        if (XGetWindowAttributes(window->display, children[i], &attributes) &&
            attributes.map_state == IsViewable && attributes.width > 1)
            window->id = children[i];
    }
    XFree(children);
    return window->id != None;
}

void window_reopen(TestWindow *window, WindowOptions options)
{
    require(window->program == 0);
    if (options.layout) {
        /* The first faked key brings its own layout, so that one has to be in place before. */
        window_press(window, "Shift_L");
        window_run_tool(window, WORDS("setxkbmap", options.layout));
    }
    int sockets[2];
    require(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) == 0);
    unlink(window->sound_path);
    window->sound_forgotten = 0;
    window->program = fork_bound();
    if (window->program == 0)
        become_program(window, options, sockets[1]);
    close(sockets[1]);
    window->shim = sockets[0];
    if (options.may_not_open)
        return;
    WAIT_UNTIL(window, find_window(window));
    window_focus(window, true);
}

TestWindow *window_open(WindowOptions options)
{
    TestWindow *window = calloc(1, sizeof *window);
    require(window);
    mq_arena *arena = &window->arena;
    window->output.arena = window->sound.arena = window->picture.arena = arena;
    window->folder = mkdtemp(mq_format(arena, "/tmp/marquee-window-XXXXXX"));
    require(window->folder);
    window->home = mq_format(arena, "%s/Zoë's home", window->folder);
    window->output_path = mq_format(arena, "%s/output.txt", window->folder);
    window->sound_path = mq_format(arena, "%s/sound.raw", window->folder);
    /* LD_PRELOAD cannot hold a path with a space, as the checkout's may be. */
    require(symlink(WINDOW_SHIM, mq_format(arena, "%s/shim.so", window->folder)) == 0);
    start_server(window, options.screen);
    window_reopen(window, options);
    return window;
}

static bool has_ended(TestWindow *window)
{
    int status = 0;
    if (window->program && waitpid(window->program, &status, WNOHANG) == window->program) {
        window->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        window->program = 0;
        window->id = None;
        close(window->shim);
    }
    return window->program == 0;
}

double window_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void window_keep_waiting(TestWindow *window, double since, const char *what, const char *file,
                         int line)
{
    /* An exit is noticed one try before it fails the wait, so the program's last words count. */
    if (window->program && window_clock() - since < PATIENCE_SECONDS) {
        usleep(POLL_MICROSECONDS);
        has_ended(window);
        return;
    }
    if (window->id)
        window_save_png(window, mq_format(&window->arena, "%s/failure.png", window->folder));
    fprintf(stderr, "The program's output, in %s:\n%s\n", window->folder, window_output(window));
    if (!window->program)
        fail_msg("%s:%d: the program ended with %d before %s", file, line, window->exit_code, what);
    window_signal(window, SIGKILL);
    fail_msg("%s:%d: waited in vain for %s", file, line, what);
}

void window_expect(TestWindow *window, const char *text)
{
    const char *found;
    double since = window_clock();
    while (!(found = strstr(window_output(window) + window->output_expected, text)))
        window_keep_waiting(window, since, text, __FILE__, __LINE__);
    window->output_expected = (size_t)(found - window->output.data) + strlen(text);
}

int window_wait_for_exit(TestWindow *window)
{
    WAIT_UNTIL(window, has_ended(window));
    return window->exit_code;
}

void window_signal(TestWindow *window, int number)
{
    require(window->program > 0);
    kill(window->program, number);
}

void window_free(TestWindow *window)
{
    if (window->program) {
        window_signal(window, SIGKILL);
        window_wait_for_exit(window);
    }
    XCloseDisplay(window->display);
    kill(window->server, SIGTERM);
    waitpid(window->server, NULL, 0);
    window_run_tool(window, WORDS("rm", "-rf", window->folder));
    mq_arena_free(&window->arena);
    free(window);
}

const char *window_home(const TestWindow *window)
{
    return window->home;
}

const char *window_folder(const TestWindow *window)
{
    return window->folder;
}
