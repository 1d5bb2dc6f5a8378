#include "rig.h"

enum { PATIENCE = 300 };

static void count_sound(void *self, mq_ui_sound sound)
{
    ((Rig *)self)->sounds[sound]++;
}

static bool start(void *self, const mq_platform *platform)
{
    Rig *rig = self;
    rig->library = mq_library_open((mq_library_options){mq_embedded_packs(), platform});
    rig->canvas = mq_canvas_open(rig->library);
    rig->ui = mq_ui_new(&rig->arena, (mq_ui_options){rig->canvas, platform, {rig, count_sound}});
    return true;
}

static mq_next frame(void *self, const mq_frame *now)
{
    Rig *rig = self;
    mq_canvas_begin(rig->canvas, now->width, now->height, 0x0E0A1AFF);
    mq_ui_begin(rig->ui, now->time, now->events);
    rig->screen(rig);
    mq_ui_end(rig->ui);
    mq_canvas_present(rig->canvas);
    return (mq_next){mq_ui_is_animating(rig->ui) ? MQ_NEXT_ANIMATE : MQ_NEXT_IDLE};
}

void rig_open(Rig *rig, void (*screen)(Rig *rig))
{
    rig_open_on(rig, screen, (mq_headless_options){0});
}

void rig_open_on(Rig *rig, void (*screen)(Rig *rig), mq_headless_options options)
{
    *rig = (Rig){.screen = screen};
    rig->window = mq_headless_new(&rig->arena, options);
    require(mq_headless_start(rig->window, &(mq_app){rig, start, frame}));
    rig_settle(rig);
}

void rig_close(Rig *rig)
{
    mq_canvas_close(rig->canvas);
    mq_library_close(rig->library);
    mq_arena_free(&rig->arena);
}

void rig_settle(Rig *rig)
{
    for (int i = 0; mq_headless_frame(rig->window).kind != MQ_NEXT_IDLE; i++)
        require(i < PATIENCE);
}

void rig_note(Rig *rig, bool happened, char mark)
{
    size_t length = strlen(rig->log);
    if (happened && length + 1 < sizeof rig->log)
        rig->log[length] = mark;
}

void rig_chord(Rig *rig, mq_scancode modifier, mq_scancode key)
{
    mq_headless_key(rig->window, modifier, true);
    mq_headless_press(rig->window, key);
    mq_headless_key(rig->window, modifier, false);
}

void rig_pointer(Rig *rig, mq_device_event_type type, int finger, double x, double y)
{
    mq_headless_send(rig->window, (mq_device_event){type, .x = x, .y = y, .finger = finger});
}
