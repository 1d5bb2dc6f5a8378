/* The window: opening it, measuring it, and what an app can ask of it. */
#include "state.h"

static void set_title(void *self, const char *title)
{
    mq_sdl *sdl = self;
    if (SDL_strcmp(SDL_GetWindowTitle(sdl->window), title) != 0)
        SDL_SetWindowTitle(sdl->window, title);
}

static void set_icon(void *self, mq_pixels icon)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)icon.rgba, icon.width, icon.height, 32, icon.stride ? icon.stride : icon.width * 4,
        SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(((mq_sdl *)self)->window, surface);
    SDL_FreeSurface(surface);
}

bool mq_sdl_is_fullscreen(const mq_sdl *sdl)
{
    return SDL_GetWindowFlags(sdl->window) & SDL_WINDOW_FULLSCREEN;
}

static void set_fullscreen(void *self, bool on)
{
    mq_sdl *sdl = self;
    if (on != mq_sdl_is_fullscreen(sdl)) {
        SDL_SetWindowFullscreen(sdl->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        sdl->damaged = true;
    }
}

static void set_vsync(void *self, bool on)
{
    mq_sdl *sdl = self;
    if (on != sdl->vsync)
        sdl->painter.set_vsync(sdl->painter.self, on);
    sdl->vsync = on;
}

static void set_cursor(void *self, mq_cursor cursor)
{
    static const SDL_SystemCursor shapes[MQ_CURSOR_COUNT] = {
        [MQ_CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
        [MQ_CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [MQ_CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,
        [MQ_CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL,
    };
    mq_sdl *sdl = self;
    if (cursor == sdl->cursor)
        return;
    sdl->cursor = cursor;
    if (!sdl->cursors[cursor])
        sdl->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    SDL_SetCursor(sdl->cursors[cursor]);
    SDL_ShowCursor(cursor == MQ_CURSOR_HIDDEN ? SDL_DISABLE : SDL_ENABLE);
}

static void set_text_input(void *self, bool on)
{
    (void)self;
    if (on && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!on && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static void set_text_area(void *self, mq_pixel_rect area)
{
    mq_sdl *sdl = self;
    double scale = sdl->event_scale;
    SDL_Rect points = {(int)(area.x / scale), (int)(area.y / scale), (int)(area.w / scale),
                       (int)(area.h / scale)};
    if (!SDL_RectEquals(&points, &sdl->text_area))
        SDL_SetTextInputRect(&points);
    sdl->text_area = points;
}

/* A pad is no activity to a desktop, which would otherwise blank the screen in mid-run. */
static void set_activity(void *self, mq_activity activity)
{
    (void)self;
    if (activity == MQ_ACTIVITY_PLAYING)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

static void set_clipboard(void *self, const char *text)
{
    (void)self;
    SDL_SetClipboardText(text);
}

static const char *clipboard(void *self, mq_arena *arena)
{
    (void)self;
    char *text = SDL_GetClipboardText();
    const char *copy = mq_str_copy(arena, mq_str_from(text));
    SDL_free(text);
    return copy;
}

/* By name, since an SDL that is too old for one just ignores it. The environment overrides them. */
static void set_hints(const char *program)
{
    static const char *const hints[][2] = {
        {"SDL_APP_NAME", "Marquee"},
        {"SDL_TOUCH_MOUSE_EVENTS", "0"},
        {"SDL_MOUSE_TOUCH_EVENTS", "0"},
        {"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0"},
        {"SDL_RENDER_BATCHING", "1"},
        {"SDL_RENDER_SCALE_QUALITY", "linear"},
        {"SDL_VIDEO_ALLOW_SCREENSAVER", "1"},
        {"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"},
        {"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"},
        {"SDL_WINDOWS_DPI_SCALING", "1"},
        {"SDL_IME_SHOW_UI", "1"},
    };
    for (int i = 0; i < MQ_COUNT(hints); i++)
        SDL_SetHint(hints[i][0], hints[i][1]);
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", program, false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", program, false);
}

/* With no display, SDL falls back on a driver that shows nothing, and calls that a success. */
static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    bool blind = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0 ||
                 SDL_strcmp(driver, "evdev") == 0;
    return !blind || (asked && asked[0]);
}

static SDL_Window *create_window(mq_window_options options, const mq_sdl_placement *placement)
{
    SDL_Rect area = placement->area;
    const char *title = options.title ? options.title : "Marquee";
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (placement->maximised ? SDL_WINDOW_MAXIMIZED : 0) |
                   (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Window *window = NULL;
#ifdef __unix__
    /* Such a window is drawn on with OpenGL directly, and any other by SDL's renderer. */
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    if (!SDL_GetHint(SDL_HINT_RENDER_DRIVER))
        window = SDL_CreateWindow(title, area.x, area.y, area.w, area.h, flags | SDL_WINDOW_OPENGL);
#endif
    return window ? window : SDL_CreateWindow(title, area.x, area.y, area.w, area.h, flags);
}

bool mq_sdl_open_window(mq_sdl *sdl, mq_window_options options, mq_errors *errors)
{
    options.program = options.program ? options.program : "marquee";
    set_hints(options.program);
    SDL_SetMainReady();
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!started || !has_display())
        return mq_fail(errors, NULL,
                       "there is no display to open a window on%s%s; "
                       "`marquee sim` runs a game without one",
                       started ? "" : ": ", started ? "" : SDL_GetError());
    sdl->vsync = !options.no_vsync;
    sdl->program = options.program ? options.program : "marquee";
    sdl->home = options.home;
    sdl->placement = mq_sdl_choose_placement(&sdl->arena, options);
    SDL_Rect likely = sdl->placement.area;
    if (options.fullscreen || sdl->placement.maximised)
        SDL_GetDisplayBounds(0, &likely);
    sdl->width = likely.w;
    sdl->height = likely.h;
    mq_sdl_begin_preparing(sdl);
    sdl->window = create_window(options, &sdl->placement);
    bool opened = sdl->window && mq_sdl_open_renderer(sdl);
    mq_sdl_end_preparing(sdl);
    if (!opened)
        return mq_fail(errors, NULL, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(sdl->window, MQ_SDL_LEAST_WIDTH, MQ_SDL_LEAST_HEIGHT);
    SDL_StopTextInput();
    mq_sdl_measure_window(sdl);

    sdl->platform.set_title = set_title;
    sdl->platform.set_icon = set_icon;
    sdl->platform.set_fullscreen = set_fullscreen;
    sdl->platform.set_vsync = set_vsync;
    sdl->platform.set_cursor = set_cursor;
    sdl->platform.set_text_input = set_text_input;
    sdl->platform.set_clipboard = set_clipboard;
    sdl->platform.clipboard = clipboard;
    sdl->platform.set_activity = set_activity;
    sdl->platform.set_text_area = set_text_area;
    return true;
}

void mq_sdl_close_window(mq_sdl *sdl)
{
    for (int i = 0; i < MQ_CURSOR_COUNT; i++)
        SDL_FreeCursor(sdl->cursors[i]);
    if (sdl->painter.self)
        sdl->painter.close(sdl->painter.self);
    if (sdl->window)
        SDL_DestroyWindow(sdl->window);
}

void mq_sdl_measure_window(mq_sdl *sdl)
{
    int points = 0, width = 0, height = 0;
    SDL_GetWindowSize(sdl->window, &points, NULL);
    sdl->painter.measure(sdl->painter.self, &width, &height);
    sdl->width = MQ_MAX(width, 1);
    sdl->height = MQ_MAX(height, 1);
    sdl->event_scale = (double)sdl->width / MQ_MAX(points, 1);
    sdl->queue.density =
        sdl->event_scale * mq_sdl_screen_scale(SDL_GetWindowDisplayIndex(sdl->window));
}

double mq_sdl_refresh_hz(const mq_sdl *sdl)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(sdl->window), &mode) == 0 &&
                 mode.refresh_rate > 1;
    return known ? mode.refresh_rate : MQ_DEFAULT_REFRESH_HZ;
}
