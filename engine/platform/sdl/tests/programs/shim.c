/* Preloaded into a program under test, to give it the devices that an X server cannot fake. It
 * steps in wherever the program polls for events, and obeys tests/support/window_input.c. */
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/socket.h>

#define MAX_COMMAND_BYTES 4096
#define TOUCH_SCREEN_ID 1

static int virtual_pad(void)
{
    int device = SDL_NumJoysticks() - 1;
    while (device >= 0 && !SDL_JoystickIsVirtual(device))
        device--;
    return device;
}

static SDL_Joystick *open_virtual_pad(void)
{
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(virtual_pad()));
}

static void plug(void)
{
    SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                               SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    SDL_JoystickSetVirtualAxis(open_virtual_pad(), SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(open_virtual_pad(), SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
}

static void touch(int finger, int x, int y, bool down)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GetKeyboardFocus(), &width, &height);
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = down ? SDL_FINGERDOWN : SDL_FINGERUP,
                                           .touchId = TOUCH_SCREEN_ID,
                                           .fingerId = finger,
                                           .x = (float)x / (float)width,
                                           .y = (float)y / (float)height}});
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .which = SDL_TOUCH_MOUSEID,
                                          .button = SDL_BUTTON_LEFT,
                                          .state = down,
                                          .x = x,
                                          .y = y}});
}

static void obey(const char *command)
{
    int a = 0, b = 0, c = 0, d = 0;
    if (SDL_strcmp(command, "plug") == 0)
        plug();
    else if (SDL_strcmp(command, "unplug") == 0)
        SDL_JoystickDetachVirtual(virtual_pad());
    else if (SDL_sscanf(command, "button %d %d", &a, &b) == 2)
        SDL_JoystickSetVirtualButton(open_virtual_pad(), a, (Uint8)b);
    else if (SDL_sscanf(command, "axis %d %d", &a, &b) == 2)
        SDL_JoystickSetVirtualAxis(open_virtual_pad(), a, (Sint16)b);
    else if (SDL_sscanf(command, "touch %d %d %d %d", &a, &b, &c, &d) == 4)
        touch(a, b, c, d);
    else if (SDL_strncmp(command, "drop ", 5) == 0)
        SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(command + 5)}});
    else if (SDL_strcmp(command, "compose") == 0)
        SDL_PushEvent(&(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "にほ"}});
    else if (SDL_strcmp(command, "reset") == 0)
        SDL_PushEvent(&(SDL_Event){SDL_RENDER_DEVICE_RESET});
    SDL_JoystickUpdate(); /* NOLINT(clang-analyzer-unix.Malloc): a drop's reader frees its path */
}

/* What no X server shows is printed, if the test asks. */
void SDL_SetTextInputRect(const SDL_Rect *rect)
{
    if (SDL_getenv("WINDOW_SHIM_VERBOSE"))
        printf("shim: text at %d,%d\n", rect->x, rect->y);
}

static void print_screen_saver(void)
{
    static bool was_enabled = true;
    bool is_enabled = SDL_IsScreenSaverEnabled();
    if (is_enabled != was_enabled && SDL_getenv("WINDOW_SHIM_VERBOSE"))
        fprintf(stderr, "shim: screen saver %s\n", is_enabled ? "on" : "off");
    was_enabled = is_enabled;
}

int SDL_PollEvent(SDL_Event *event)
{
    int (*real_poll)(SDL_Event *);
    void *symbol = dlsym(RTLD_NEXT, "SDL_PollEvent");
    SDL_memcpy(&real_poll, &symbol, sizeof symbol);
    if (real_poll(event))
        return 1;

    print_screen_saver();
    /* Only now, so that the program has seen the focus arrive and the last command's effects. */
    const char *socket = SDL_getenv("WINDOW_SHIM_SOCKET");
    char command[MAX_COMMAND_BYTES] = "";
    if (!socket || !SDL_WasInit(SDL_INIT_GAMECONTROLLER) ||
        recv(SDL_atoi(socket), command, sizeof command - 1, MSG_DONTWAIT) <= 0)
        return 0;
    obey(command);
    send(SDL_atoi(socket), "", 1, MSG_NOSIGNAL);
    return real_poll(event);
}
