/* A test's hands on the headless devices. */
#include "state.h"

void mq_headless_send(mq_headless *headless, mq_device_event event)
{
    if (event.type == MQ_ON_TEXT && !headless->window.text_input)
        return;
    if (event.type == MQ_ON_RENDER_RESET)
        mq_headless_wipe_textures(headless);
    event.time = MQ_MAX(event.time, headless->time);
    mq_event_queue_add(&headless->queue, event);
}

void mq_headless_key(mq_headless *headless, mq_scancode key, bool down)
{
    mq_headless_send(headless,
                     (mq_device_event){.type = down ? MQ_ON_KEY_DOWN : MQ_ON_KEY_UP, .key = key});
}

void mq_headless_press(mq_headless *headless, mq_scancode key)
{
    mq_headless_key(headless, key, true);
    mq_headless_key(headless, key, false);
}

void mq_headless_type(mq_headless *headless, const char *text)
{
    mq_headless_send(headless, (mq_device_event){.type = MQ_ON_TEXT, .text = text});
}

void mq_headless_click(mq_headless *headless, double x, double y)
{
    mq_headless_send(headless, (mq_device_event){MQ_ON_POINTER_MOVE, .x = x, .y = y});
    mq_headless_send(headless, (mq_device_event){MQ_ON_POINTER_DOWN, .x = x, .y = y});
    mq_headless_send(headless, (mq_device_event){MQ_ON_POINTER_UP, .x = x, .y = y});
}

void mq_headless_tap(mq_headless *headless, double x, double y)
{
    mq_headless_send(headless, (mq_device_event){MQ_ON_POINTER_DOWN, .x = x, .y = y, .finger = 1});
    mq_headless_send(headless, (mq_device_event){MQ_ON_POINTER_UP, .x = x, .y = y, .finger = 1});
}

void mq_headless_press_pad(mq_headless *headless, mq_pad_button button)
{
    mq_headless_send(headless, (mq_device_event){MQ_ON_PAD_DOWN, .pad_button = button});
    mq_headless_send(headless, (mq_device_event){MQ_ON_PAD_UP, .pad_button = button});
}

void mq_headless_resize(mq_headless *headless, int width, int height)
{
    headless->options.width = MQ_MAX(width, 1);
    headless->options.height = MQ_MAX(height, 1);
}
