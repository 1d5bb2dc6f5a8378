/* Where the window opens, and how large: as asked, as it was left, or to suit the screen. */
#include "placement.h"

#include "marquee/base/number.h"

#include <math.h>

/* Of the desktop's free area; the rest is for the window's frame. */
#define LARGEST_USUAL_SHARE 0.95
/* The rows of the tallest screen on which a point is plainly one pixel. */
#define PLAIN_SCREEN_ROWS 1080
#define LARGEST_FILE_BYTES 100
#define FARTHEST 100000
/* This much of a window's top edge has to be on a screen, to drag it by. */
#define GRIP 64

double mq_sdl_screen_scale(int display)
{
    SDL_Rect screen;
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 ||
        SDL_GetDisplayBounds(display, &screen) != 0)
        return 1;
    return MQ_MAX(floor(2.0 * MQ_MIN(screen.w, screen.h) / PLAIN_SCREEN_ROWS) / 2, 1);
}

static SDL_Point usual_size(mq_window_options options)
{
    bool has_own = options.usual_width > 0 && options.usual_height > 0;
    double width = has_own ? options.usual_width : MQ_DEFAULT_WINDOW_WIDTH;
    double height = has_own ? options.usual_height : MQ_DEFAULT_WINDOW_HEIGHT;
    double scale = mq_sdl_screen_scale(0);
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0 && desktop.w >= MQ_SDL_LEAST_WIDTH &&
        desktop.h >= MQ_SDL_LEAST_HEIGHT) {
        double most = MQ_MIN(desktop.w / width, desktop.h / height);
        scale = most < scale ? most * LARGEST_USUAL_SHARE : scale;
    }
    return (SDL_Point){(int)lround(width * scale), (int)lround(height * scale)};
}

/* The file is one line: "X Y WIDTH HEIGHT MAXIMISED". */
static bool read_file(mq_sdl_placement *placement, mq_arena *arena)
{
    mq_str text;
    if (!mq_disk_read(placement->disk, arena, placement->name, LARGEST_FILE_BYTES, &text,
                      &(mq_errors){.arena = arena}))
        return false;
    int numbers[5];
    for (int i = 0; i < MQ_COUNT(numbers); i++) {
        double number;
        if (!mq_parse_real(mq_str_trim(mq_str_cut(&text, ' ')), &number) || fabs(number) > FARTHEST)
            return false;
        numbers[i] = (int)number;
    }
    placement->area = (SDL_Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    placement->maximised = numbers[4];
    return numbers[2] >= MQ_SDL_LEAST_WIDTH && numbers[3] >= MQ_SDL_LEAST_HEIGHT;
}

/* A screen may have been unplugged since. */
static bool is_within_reach(SDL_Rect area)
{
    for (int display = 0; display < SDL_GetNumVideoDisplays(); display++) {
        SDL_Rect screen, shown;
        if (SDL_GetDisplayBounds(display, &screen) == 0 &&
            SDL_IntersectRect(&screen, &(SDL_Rect){area.x, area.y, area.w, 1}, &shown) &&
            shown.w >= GRIP && area.w <= screen.w && area.h <= screen.h)
            return true;
    }
    return false;
}

mq_sdl_placement mq_sdl_choose_placement(mq_arena *arena, mq_window_options options)
{
    mq_sdl_placement placement = {0};
    SDL_Point size = {options.width, options.height};
    if (size.x <= 0 || size.y <= 0) {
        size = usual_size(options);
        if (options.home) {
            placement.disk = mq_disk_open(arena, mq_system_files(), options.home);
            placement.name = mq_format(arena, "%s.window", options.program);
            placement.remembered = read_file(&placement, arena) && is_within_reach(placement.area);
        }
    }
    if (!placement.remembered) {
        placement.area = (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y};
        placement.maximised = false;
    }
    return placement;
}

void mq_sdl_show_placed(mq_sdl_placement *placement, SDL_Window *window)
{
    SDL_ShowWindow(window);
    /* A window manager takes the first place for that of its frame, so the window would creep. */
    if (placement->remembered && !placement->maximised)
        SDL_SetWindowPosition(window, placement->area.x, placement->area.y);
    mq_sdl_follow_placement(placement, window);
    placement->changed = false;
}

void mq_sdl_follow_placement(mq_sdl_placement *placement, SDL_Window *window)
{
    Uint32 flags = SDL_GetWindowFlags(window);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))
        return;
    bool maximised = flags & SDL_WINDOW_MAXIMIZED;
    SDL_Rect area = placement->area;
    if (!maximised) {
        SDL_GetWindowPosition(window, &area.x, &area.y);
        SDL_GetWindowSize(window, &area.w, &area.h);
    }
    placement->changed |=
        maximised != placement->maximised || !SDL_RectEquals(&area, &placement->area);
    placement->area = area;
    placement->maximised = maximised;
}

void mq_sdl_store_placement(const mq_sdl_placement *placement, mq_arena *arena)
{
    if (!placement->disk || !placement->changed)
        return;
    SDL_Rect area = placement->area;
    const char *line =
        mq_format(arena, "%d %d %d %d %d\n", area.x, area.y, area.w, area.h, placement->maximised);
    /* The app has already said so if its folder cannot be written. */
    mq_disk_write(placement->disk, placement->name, mq_str_from(line),
                  &(mq_errors){.arena = arena});
}
