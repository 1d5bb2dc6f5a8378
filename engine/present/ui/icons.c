#include "state.h"

#include <string.h>

enum { GRID = 24, MOST_POINTS = 12 };

/* Drawn on a grid of 24. A letter starts a figure, and numbers follow it:
 *   L a line through points     F a filled polygon, with rounded corners
 *   D a disc: x, y, radius      A an arc: x, y, radius, start, sweep */
static const char *const drawings[MQ_ICON_COUNT] = {
    [MQ_ICON_NONE] = "",
    [MQ_ICON_PLAY] = "F6 3 21 12 6 21",
    [MQ_ICON_PAUSE] = "F5 3 8 3 8 21 5 21 F16 3 19 3 19 21 16 21",
    [MQ_ICON_STOP] = "F4 4 20 4 20 20 4 20",
    [MQ_ICON_STEP_BACK] = "L4 4 4 20 F20 4 9 12 20 20",
    [MQ_ICON_STEP_ON] = "L20 4 20 20 F4 4 15 12 4 20",
    [MQ_ICON_SLOWER] = "F10 6 1 12 10 18 F22 6 13 12 22 18",
    [MQ_ICON_FASTER] = "F2 6 11 12 2 18 F14 6 23 12 14 18",
    [MQ_ICON_LEFT] = "L16 3 7 12 16 21",
    [MQ_ICON_RIGHT] = "L8 3 17 12 8 21",
    [MQ_ICON_UP] = "L3 16 12 7 21 16",
    [MQ_ICON_DOWN] = "L3 8 12 17 21 8",
    [MQ_ICON_CLOSE] = "L4 4 20 20 L20 4 4 20",
    [MQ_ICON_CHECK] = "L3 13 9 19 21 5",
    [MQ_ICON_PLUS] = "L12 3 12 21 L3 12 21 12",
    [MQ_ICON_MINUS] = "L3 12 21 12",
    [MQ_ICON_RETRY] = "A12 12 9 20 305 L21 2 21 8 15 8",
    [MQ_ICON_UNDO] = "L8 3 2 9 8 15 L3 9 16 9 A16 15 6 270 180 L16 21 11 21",
    [MQ_ICON_REDO] = "L16 3 22 9 16 15 L21 9 8 9 A8 15 6 90 180 L8 21 13 21",
    [MQ_ICON_HOME] = "L1 12 12 2 23 12 L5 10 5 22 19 22 19 10 L12 16 12 22",
    [MQ_ICON_MENU] = "L3 5 21 5 L3 12 21 12 L3 19 21 19",
    [MQ_ICON_OPTIONS] = "L2 4 22 4 L2 12 22 12 L2 20 22 20 D16 4 3 D7 12 3 D14 20 3",
    [MQ_ICON_PERSON] = "A12 6 4 0 360 A12 23 9 190 160",
    [MQ_ICON_STAR] = "F12 2 15 9 22 10 17 15 18 22 12 18 6 22 7 15 2 10 9 9",
    [MQ_ICON_TRASH] = "L3 6 21 6 L9 2 15 2 L5 6 7 22 17 22 19 6 L12 11 12 17",
    [MQ_ICON_GRID] = "L8 2 8 22 L16 2 16 22 L2 8 22 8 L2 16 22 16",
    [MQ_ICON_FOLDER] = "L2 4 9 4 12 8 22 8 22 20 2 20 2 4",
    [MQ_ICON_WARNING] = "L12 1 24 22 0 22 12 1 L12 10 12 13 D12 17 1",
    [MQ_ICON_ERASE] = "L0 12 7 3 24 3 24 21 7 21 0 12 L12 9 18 15 L18 9 12 15",
};

static const char *take_numbers(const char *text, double *numbers, int *count)
{
    for (*count = 0; *text >= '0' && *text <= '9' && *count < 2 * MOST_POINTS; ++*count) {
        for (numbers[*count] = 0; *text >= '0' && *text <= '9'; text++)
            numbers[*count] = numbers[*count] * 10 + (*text - '0');
        text += strspn(text, " ");
    }
    return text;
}

void mq_ui_draw_icon(mq_canvas *canvas, mq_ui_icon icon, mq_vec centre, double size, uint32_t color)
{
    double scale = size / GRID;
    mq_paint pen = {color, .stroke = 2.8 * scale};
    for (const char *rest = drawings[icon]; *rest;) {
        char figure = *rest;
        double numbers[2 * MOST_POINTS] = {0};
        int count = 0;
        rest = take_numbers(rest + 1, numbers, &count);
        mq_vec points[MOST_POINTS + 1] = {{0}};
        for (int i = 0; i + 1 < count; i += 2)
            points[i / 2] = (mq_vec){centre.x + (numbers[i] - GRID / 2.0) * scale,
                                     centre.y + (numbers[i + 1] - GRID / 2.0) * scale};
        points[count / 2] = points[0];
        if (figure == 'F')
            mq_draw_polygon(canvas, points, count / 2, (mq_paint){color});
        if (figure == 'D')
            mq_draw_disc(canvas, points[0], (numbers[2] + 0.5) * scale, (mq_paint){color});
        else if (figure == 'A')
            mq_draw_arc(canvas, points[0], numbers[2] * scale, numbers[3], numbers[4], pen);
        else
            mq_draw_polyline(canvas, points, count / 2 + (figure == 'F'), pen);
    }
}

const char *mq_ui_icon_name(mq_ui_icon icon)
{
    static const char *const names[MQ_ICON_COUNT] = {
        "Button", "Play",  "Pause", "Stop",    "Step back", "Step on", "Slower", "Faster",
        "Left",   "Right", "Up",    "Down",    "Close",     "OK",      "More",   "Less",
        "Retry",  "Undo",  "Redo",  "Home",    "Menu",      "Options", "Player", "Star",
        "Delete", "Grid",  "Open",  "Warning", "Erase"};
    return (unsigned)icon < MQ_ICON_COUNT && names[icon] ? names[icon] : names[0];
}
