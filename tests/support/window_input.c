/* Acting on the window: through xdotool, as a window manager, or through the preloaded library. */
#include "support/window_state.h"

#include <sys/socket.h>

static const char *number(TestWindow *window, int value)
{
    return mq_format(&window->arena, "%d", value);
}

void window_press(TestWindow *window, const char *key)
{
    window_run_tool(window, WORDS("xdotool", "key", key));
}

void window_hold(TestWindow *window, const char *key, bool down)
{
    window_run_tool(window, WORDS("xdotool", down ? "keydown" : "keyup", key));
}

void window_type(TestWindow *window, const char *text)
{
    window_run_tool(window, WORDS("xdotool", "type", "--", text));
}

void window_move(TestWindow *window, int x, int y)
{
    Window child;
    XTranslateCoordinates(window->display, window->id, DefaultRootWindow(window->display), x, y, &x,
                          &y, &child);
    window_run_tool(window, WORDS("xdotool", "mousemove", number(window, MQ_MAX(x, 0)),
                                  number(window, MQ_MAX(y, 0))));
}

void window_click(TestWindow *window, int x, int y)
{
    window_move(window, x, y);
    window_run_tool(window, WORDS("xdotool", "mousedown", "1", "mouseup", "1"));
}

void window_hold_button(TestWindow *window, int button, bool down)
{
    window_run_tool(window,
                    WORDS("xdotool", down ? "mousedown" : "mouseup", number(window, button)));
}

mq_pixel_rect window_area(TestWindow *window)
{
    XWindowAttributes now;
    XGetWindowAttributes(window->display, window->id, &now);
    return (mq_pixel_rect){now.x, now.y, now.width, now.height};
}

void window_resize(TestWindow *window, int width, int height)
{
    XWindowAttributes screen;
    XGetWindowAttributes(window->display, DefaultRootWindow(window->display), &screen);
    require(width <= screen.width && height <= screen.height);
    XMoveResizeWindow(window->display, window->id, (screen.width - width) / 2,
                      (screen.height - height) / 2, (unsigned)width, (unsigned)height);
    XSync(window->display, False);
}

void window_focus(TestWindow *window, bool focused)
{
    XSetInputFocus(window->display, focused ? window->id : None, RevertToNone, CurrentTime);
    XSync(window->display, False);
}

void window_minimise(TestWindow *window, bool minimised)
{
    if (minimised) {
        XUnmapWindow(window->display, window->id);
        XSync(window->display, False);
    } else {
        XMapWindow(window->display, window->id);
        window_focus(window, true);
    }
}

void window_close(TestWindow *window)
{
    XEvent event = {
        .xclient = {.type = ClientMessage,
                    .window = window->id,
                    .message_type = XInternAtom(window->display, "WM_PROTOCOLS", False),
                    .format = 32,
                    .data.l = {(long)XInternAtom(window->display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(window->display, window->id, False, NoEventMask, &event);
    XSync(window->display, False);
}

/* Returns once the program has carried the command out. See sdl/tests/programs/shim.c. */
static void tell_shim(TestWindow *window, const char *command)
{
    require(send(window->shim, command, strlen(command), MSG_NOSIGNAL) > 0);
    char done;
    WAIT_UNTIL(window, recv(window->shim, &done, 1, MSG_DONTWAIT) == 1);
}

void window_plug_pad(TestWindow *window, bool plugged)
{
    tell_shim(window, plugged ? "plug" : "unplug");
}

void window_hold_pad(TestWindow *window, mq_pad_button button, bool down)
{
    if (button == MQ_PAD_LEFT_TRIGGER)
        window_tilt_pad(window, MQ_AXIS_LEFT_TRIGGER, down);
    else if (button == MQ_PAD_RIGHT_TRIGGER)
        window_tilt_pad(window, MQ_AXIS_RIGHT_TRIGGER, down);
    else
        tell_shim(window, mq_format(&window->arena, "button %d %d", (int)button, down));
}

void window_press_pad(TestWindow *window, mq_pad_button button)
{
    window_hold_pad(window, button, true);
    window_hold_pad(window, button, false);
}

void window_tilt_pad(TestWindow *window, mq_pad_axis axis, double value)
{
    /* A joystick's trigger rests at the bottom of the whole range. */
    double raw = axis >= MQ_AXIS_LEFT_TRIGGER ? value * UINT16_MAX + INT16_MIN : value * INT16_MAX;
    tell_shim(window, mq_format(&window->arena, "axis %d %d", (int)axis, (int)raw));
}

void window_touch(TestWindow *window, int finger, int x, int y, bool down)
{
    tell_shim(window, mq_format(&window->arena, "touch %d %d %d %d", finger, x, y, down));
}

void window_drop(TestWindow *window, const char *path)
{
    tell_shim(window, mq_format(&window->arena, "drop %s", path));
}

void window_compose(TestWindow *window)
{
    tell_shim(window, "compose");
}

void window_reset_renderer(TestWindow *window)
{
    tell_shim(window, "reset");
}
