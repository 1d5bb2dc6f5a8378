#include "overlays.h"

#include "marquee/present/marks.h"

/* A toast keeps clear of the pause and rewind icons. */
enum { ICONS_WIDTH = 2 * MQ_LEAST_TARGET + 16 };

static void draw_toast(Screen *screen)
{
    mq_canvas *canvas = screen->canvas;
    const Toast *toast = &screen->model->toast;
    mq_rect safe = mq_canvas_viewport(canvas).safe;
    double room = safe.w - (screen->beneath == SCREEN_PLAY ? ICONS_WIDTH : 0);
    mq_text_style style = {MQ_FONT_PLAY,
                           safe.w < 600 ? 14 : 18,
                           .align = MQ_ALIGN_CENTER,
                           .width = MQ_MIN(room - 32, 880),
                           .fit = MQ_FIT_WRAP,
                           .max_lines = 12};
    mq_vec size = mq_text_measure(canvas, style, mq_str_from(toast->text));
    double middle = safe.x + MQ_MIN(safe.w / 2, room - size.x / 2 - 12);
    mq_rect box = {middle - size.x / 2 - 12, safe.y + 8, size.x + 24, size.y + 20};
    mq_canvas_cover(canvas, box);
    mq_draw_box(canvas, box, 12, (mq_paint){0x140C24F8});
    mq_draw_box(canvas, box, 12, (mq_paint){0xFFC857FF, .stroke = 2});
    mq_draw_text(canvas, (mq_vec){middle, box.y + 10}, style, toast->text);
}

static void show_alert(Screen *screen, const Alert *alert)
{
    mq_ui_message message = {.title = alert->title, .text = alert->text, .danger = alert->danger};
    int count = 0;
    for (; count < ALERT_CHOICES && alert->choices[count]; count++)
        message.buttons[count] = alert->choices[count];
    message.buttons[count] = count ? "Cancel" : NULL;
    int pressed = mq_ui_alert(screen->ui, message);
    if (pressed >= 0)
        mq_send(screen->commands,
                (Command){.kind = CMD_ANSWER, .number = pressed < count ? pressed : -1});
}

void mq_show_notices(Screen *screen)
{
    if (screen->model->alert.up)
        show_alert(screen, &screen->model->alert);
    if (screen->model->toast.until > screen->model->now)
        draw_toast(screen);
}
