/* What the page calls. page/program.js describes these from its side. */
#include "state.h"

#include "marquee/base/names.h"

#include <math.h>
#include <stdio.h>

/* The linker exports nothing static, and no C code calls these. */
#pragma clang diagnostic ignored "-Wmissing-prototypes"

/* The C library's way into main(), whichever arguments that takes. */
int __main_void(void); // NOLINT(bugprone-reserved-identifier)

EXPORT(main) int mq_web_main(void)
{
    int status = __main_void();
    fflush(NULL);
    return status;
}

/* Room for the string of the next call. */
EXPORT(text) char *mq_web_make_room_for_text(mq_web *web, size_t size)
{
    web->text.size = 0;
    return mq_buffer_extend(&web->text, size);
}

/* The number of the event that the text names. */
EXPORT(eventType) int mq_web_event_type(const mq_web *web)
{
    return mq_names_find(mq_device_event_names, mq_buffer_str(&web->text));
}

/* The text is the event's, or empty. An address may be empty itself. */
EXPORT(event) void mq_web_add_event(mq_web *web, mq_device_event_type type, double time)
{
    const char *text =
        web->text.size || type == MQ_ON_ADDRESS ? mq_buffer_str(&web->text).data : NULL;
    mq_event_queue_add(&web->queue, (mq_device_event){type, time, .text = text});
}

/* The text is the key's name. */
EXPORT(key)
void mq_web_add_key(mq_web *web, mq_device_event_type type, double time, uint32_t typed,
                    unsigned modifiers, bool repeat, bool num_lock_off)
{
    mq_scancode key = mq_scancode_from_name(mq_buffer_str(&web->text));
    mq_event_queue_add(&web->queue,
                       (mq_device_event){type, time, .modifiers = modifiers, .key = key,
                                         .letter = mq_key_letter(key, typed), .repeat = repeat,
                                         .num_lock_off = num_lock_off});
}

EXPORT(mouse)
void mq_web_add_mouse(mq_web *web, mq_device_event_type type, double time, double x, double y,
                      mq_mouse_button button, bool cancelled)
{
    mq_event_queue_add(
        &web->queue, (mq_device_event){type, time, x, y, .button = button, .cancelled = cancelled});
}

EXPORT(touch)
void mq_web_add_touch(mq_web *web, mq_device_event_type type, double time, double x, double y,
                      int id, bool cancelled)
{
    mq_event_queue_touch(&web->queue, id,
                         (mq_device_event){type, time, x, y, .cancelled = cancelled});
}

/* The text is what a text box holds. */
EXPORT(widget)
void mq_web_add_widget_event(mq_web *web, mq_device_event_type type, double time, uint32_t id,
                             double value)
{
    const char *text = type == MQ_ON_WIDGET_TEXT ? mq_buffer_str(&web->text).data : NULL;
    mq_event_queue_add(&web->queue,
                       (mq_device_event){type, time, .value = value, .text = text, .widget = id});
}

EXPORT(wheel) void mq_web_add_wheel(mq_web *web, double time, double right, double up)
{
    mq_event_queue_add(&web->queue,
                       (mq_device_event){MQ_ON_WHEEL, time, .wheel_x = right, .wheel_y = up});
}

/* `part` is the button or the axis. The queue drops whatever is no change. */
EXPORT(pad)
void mq_web_add_pad(mq_web *web, mq_device_event_type type, double time, int pad, int part,
                    double value)
{
    mq_event_queue_add(&web->queue,
                       (mq_device_event){type, time, .pad = pad, .pad_button = (mq_pad_button)part,
                                         .axis = (mq_pad_axis)part, .value = value});
}

EXPORT(hasEvents) bool mq_web_has_events(const mq_web *web)
{
    return !mq_event_queue_is_empty(&web->queue);
}

/* Returns when the next frame is wanted: 0 at once, infinity never, and -1 for an app that ended.
 */
EXPORT(frame)
double mq_web_run_frame(mq_web *web, double time, int width, int height, double density,
                        bool fullscreen, double left, double top, double right, double bottom)
{
    web->platform.device = mq_web_traits();
    web->queue.density = density;
    mq_frame frame = {.time = time,
                      .width = width,
                      .height = height,
                      .density = density,
                      .refresh_hz = MQ_DEFAULT_REFRESH_HZ,
                      .fullscreen = fullscreen,
                      .minimised = web->queue.minimised,
                      .events = mq_event_queue_take(&web->queue, time),
                      .unsafe = {left, top, right, bottom}};
    mq_next next = web->app.frame(web->app.self, &frame);
    if (next.kind == MQ_NEXT_ANIMATE)
        return 0;
    if (next.kind == MQ_NEXT_IDLE)
        return next.wake_time > 0 ? next.wake_time : HUGE_VAL;
    if (web->app.stop)
        web->app.stop(web->app.self);
    return -1;
}

/* The next MQ_WEB_AUDIO_FRAMES of sound. */
EXPORT(audio) const float *mq_web_render_audio(mq_web *web)
{
    web->app.audio(web->app.self, web->samples, MQ_WEB_AUDIO_FRAMES);
    return web->samples;
}

/* Takes the app's commands for the worklet, and returns their size. */
EXPORT(relayAudio) size_t mq_web_relay_audio(mq_web *web)
{
    web->relayed = web->app.relay_audio(web->app.self);
    return web->relayed.size;
}

EXPORT(relayed) const char *mq_web_relayed(const mq_web *web)
{
    return web->relayed.data;
}
