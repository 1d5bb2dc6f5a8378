#include "overlays.h"

#include "marquee/present/marks.h"

/* In play a toast keeps to the top of the field, clear of the HUD and the icons. */
static mq_rect toast_room(const Screen *screen)
{
    if (screen->beneath != SCREEN_PLAY)
        return mq_canvas_viewport(screen->canvas).safe;
    const mq_layout *layout = &mq_theatre_stage(screen->model->session.open.theatre)->layout;
    mq_rect room = mq_clear_of_icons(layout);
    mq_rect hud = layout->hud[0];
    if (layout->beside)
        return mq_ui_centered(room, fmin(room.w, layout->hud[1].x - hud.x - hud.w), room.h);
    room.y = fmax(room.y, hud.y + hud.h);
    return room;
}

static void draw_toast(Screen *screen)
{
    mq_canvas *canvas = screen->canvas;
    const char *text = screen->model->toast.text;
    mq_rect room = toast_room(screen);
    mq_text_style style = {MQ_FONT_PLAY,
                           room.w < 600 ? 14 : 18,
                           .align = MQ_ALIGN_CENTER,
                           .width = fmin(room.w - 40, 880),
                           .fit = MQ_FIT_WRAP,
                           .max_lines = 12};
    mq_vec size = mq_text_measure(canvas, style, mq_str_from(text));
    double middle = room.x + room.w / 2;
    mq_rect box = {middle - size.x / 2 - 12, room.y + 8, size.x + 24, size.y + 16};
    mq_canvas_cover(canvas, box);
    mq_draw_box(canvas, box, 12,
                (mq_paint){screen->beneath == SCREEN_PLAY ? 0x140C24C8 : 0x140C24F8});
    mq_draw_box(canvas, box, 12, (mq_paint){0xFFC857FF, .stroke = 2});
    mq_draw_text(canvas, (mq_vec){middle, box.y + 8}, style, text);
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
