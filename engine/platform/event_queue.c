#include "event_queue.h"

#include "device_names.h"

#include <math.h>
#include <string.h>

#define USUAL_EVENTS 256
#define USUAL_TEXT_BYTES 4096
#define DOUBLE_CLICK_SECONDS 0.4
#define DOUBLE_CLICK_POINTS 6.0
#define DOUBLE_TAP_POINTS 32.0
/* Apart, so that a trigger resting near the threshold does not chatter. */
#define TRIGGER_PRESSED 0.5
#define TRIGGER_RELEASED 0.4

void mq_event_queue_init(mq_event_queue *queue, mq_arena *arena)
{
    *queue = (mq_event_queue){.events = {.arena = arena}, .texts = {.arena = arena}, .density = 1};
    mq_buffer_extend(&queue->events, USUAL_EVENTS * sizeof(mq_device_event));
    mq_buffer_extend(&queue->texts, USUAL_TEXT_BYTES);
    queue->events.size = queue->texts.size = 0;
}

static mq_device_event *queued(const mq_event_queue *queue, int *count)
{
    *count = (int)(queue->events.size / sizeof(mq_device_event));
    return (mq_device_event *)(void *)queue->events.data;
}

static unsigned held_modifiers(const mq_event_queue *queue)
{
    const bool *keys = queue->keys;
    return (keys[MQ_SCAN_LEFT_SHIFT] || keys[MQ_SCAN_RIGHT_SHIFT] ? MQ_MOD_SHIFT : 0U) |
           (keys[MQ_SCAN_LEFT_CTRL] || keys[MQ_SCAN_RIGHT_CTRL] ? MQ_MOD_CTRL : 0U) |
           (keys[MQ_SCAN_LEFT_ALT] ? MQ_MOD_ALT : 0U); /* the right one may be AltGr */
}

static void emit(mq_event_queue *queue, mq_device_event event)
{
    event.time = queue->time;
    event.x = queue->pointers[event.finger].x;
    event.y = queue->pointers[event.finger].y;
    event.modifiers |= held_modifiers(queue);
    if (event.text)
        mq_buffer_add(&queue->texts, (mq_str){event.text, strlen(event.text) + 1});

    int count;
    mq_device_event *events = queued(queue, &count);
    if (count > 0 && event.type == MQ_ON_POINTER_MOVE && events[count - 1].type == event.type &&
        events[count - 1].finger == event.finger)
        events[count - 1] = event;
    else
        memcpy(mq_buffer_extend(&queue->events, sizeof event), &event, sizeof event);
}

static void add_key(mq_event_queue *queue, mq_device_event event)
{
    if (!mq_scancode_name(event.key))
        return;
    bool down = event.type == MQ_ON_KEY_DOWN;
    bool held = queue->keys[event.key];
    if (!held && (!down || event.repeat))
        return;
    if (!held && event.letter)
        queue->letters[event.key] = event.letter;
    else if (!held)
        queue->letters[event.key] = mq_key_letter(event.key, 0);
    event.letter = queue->letters[event.key];
    event.repeat = down && held;
    queue->keys[event.key] = down;
    emit(queue, event);
}

static int count_clicks(const mq_event_queue *queue, const mq_device_event *press)
{
    const mq_device_event *last = &queue->last_press;
    double reach = (press->finger ? DOUBLE_TAP_POINTS : DOUBLE_CLICK_POINTS) * queue->density;
    bool again = last->button == press->button && last->finger == press->finger &&
                 press->time - last->time <= DOUBLE_CLICK_SECONDS &&
                 fabs(press->x - last->x) <= reach && fabs(press->y - last->y) <= reach;
    return again ? last->clicks + 1 : 1;
}

static void add_pointer(mq_event_queue *queue, mq_device_event event)
{
    if ((unsigned)event.finger > MQ_MAX_FINGERS || (unsigned)event.button >= MQ_MOUSE_BUTTON_COUNT)
        return;
    mq_held_pointer *pointer = &queue->pointers[event.finger];
    pointer->x = event.x;
    pointer->y = event.y;
    if (event.type != MQ_ON_POINTER_MOVE) {
        bool down = event.type == MQ_ON_POINTER_DOWN;
        unsigned bit = 1U << event.button;
        if (down == ((pointer->buttons & bit) != 0))
            return;
        pointer->buttons ^= bit;
        if (down) {
            event.clicks = count_clicks(queue, &event);
            queue->last_press = event;
        }
    }
    emit(queue, event);
}

static void set_pad_button(mq_event_queue *queue, int pad, mq_pad_button button, bool down)
{
    if ((unsigned)button >= MQ_PAD_BUTTON_COUNT)
        return;
    uint32_t bit = 1U << button;
    if (down == ((queue->pads[pad].buttons & bit) != 0))
        return;
    queue->pads[pad].buttons ^= bit;
    emit(queue, (mq_device_event){.type = down ? MQ_ON_PAD_DOWN : MQ_ON_PAD_UP,
                                  .pad = pad,
                                  .pad_button = button});
}

static void set_pad_axis(mq_event_queue *queue, int pad, mq_pad_axis axis, double value)
{
    value = MQ_CLAMP(value, -1, 1);
    if ((unsigned)axis >= MQ_AXIS_COUNT || queue->pads[pad].axes[axis] == value)
        return;
    queue->pads[pad].axes[axis] = value;
    emit(queue,
         (mq_device_event){.type = MQ_ON_PAD_AXIS, .pad = pad, .axis = axis, .value = value});
    if (axis >= MQ_AXIS_LEFT_TRIGGER && (value > TRIGGER_PRESSED || value < TRIGGER_RELEASED))
        set_pad_button(queue, pad,
                       axis == MQ_AXIS_LEFT_TRIGGER ? MQ_PAD_LEFT_TRIGGER : MQ_PAD_RIGHT_TRIGGER,
                       value > TRIGGER_PRESSED);
}

static void release_pad(mq_event_queue *queue, int pad)
{
    for (int axis = 0; axis < MQ_AXIS_COUNT; axis++)
        set_pad_axis(queue, pad, (mq_pad_axis)axis, 0);
    for (int button = 0; button < MQ_PAD_BUTTON_COUNT; button++)
        set_pad_button(queue, pad, (mq_pad_button)button, false);
}

static void release_everything(mq_event_queue *queue)
{
    for (int key = 0; key < MQ_SCAN_COUNT; key++)
        add_key(queue, (mq_device_event){.type = MQ_ON_KEY_UP, .key = (mq_scancode)key});
    for (int finger = 0; finger <= MQ_MAX_FINGERS; finger++)
        for (int button = 0; button < MQ_MOUSE_BUTTON_COUNT; button++)
            add_pointer(queue, (mq_device_event){.type = MQ_ON_POINTER_UP,
                                                 .finger = finger,
                                                 .button = (mq_mouse_button)button,
                                                 .x = queue->pointers[finger].x,
                                                 .y = queue->pointers[finger].y,
                                                 .cancelled = true});
    for (int pad = 0; pad < MQ_MAX_PADS; pad++)
        release_pad(queue, pad);
}

void mq_event_queue_add(mq_event_queue *queue, mq_device_event event)
{
    if ((unsigned)event.pad >= MQ_MAX_PADS)
        return;
    event.time = queue->time = MQ_MAX(queue->time, event.time);
    switch (event.type) {
    case MQ_ON_POINTER_DOWN:
    case MQ_ON_POINTER_UP:
    case MQ_ON_POINTER_MOVE:
        add_pointer(queue, event);
        return;
    case MQ_ON_KEY_DOWN:
    case MQ_ON_KEY_UP:
        event.finger = 0;
        add_key(queue, event);
        return;
    case MQ_ON_PAD_DOWN:
    case MQ_ON_PAD_UP:
        set_pad_button(queue, event.pad, event.pad_button, event.type == MQ_ON_PAD_DOWN);
        return;
    case MQ_ON_PAD_AXIS:
        set_pad_axis(queue, event.pad, event.axis, event.value);
        return;
    case MQ_ON_PAD_REMOVED:
        release_pad(queue, event.pad);
        break;
    case MQ_ON_FOCUS_LOST:
        release_everything(queue);
        break;
    case MQ_ON_MINIMISED:
    case MQ_ON_RESTORED:
        if (queue->minimised == (event.type == MQ_ON_MINIMISED))
            return;
        queue->minimised = !queue->minimised;
        break;
    default:
        break;
    }
    event.finger = 0;
    emit(queue, event);
}

void mq_event_queue_touch(mq_event_queue *queue, int64_t touch_id, mq_device_event event)
{
    int known = 0;
    int vacant = 0;
    for (int finger = MQ_MAX_FINGERS; finger > 0; finger--) {
        if (!queue->pointers[finger].buttons)
            vacant = finger;
        else if (queue->pointers[finger].touch_id == touch_id)
            known = finger;
    }
    event.finger = !known && event.type == MQ_ON_POINTER_DOWN ? vacant : known;
    if (!event.finger)
        return;
    event.button = MQ_MOUSE_LEFT;
    queue->pointers[event.finger].touch_id = touch_id;
    mq_event_queue_add(queue, event);
}

bool mq_event_queue_is_empty(const mq_event_queue *queue)
{
    return queue->events.size == 0;
}

mq_device_events mq_event_queue_take(mq_event_queue *queue, double time)
{
    int count;
    mq_device_event *events = queued(queue, &count);
    /* The texts may have moved as their buffer grew, so they are found only now. */
    const char *text = queue->texts.data;
    for (int i = 0; i < count; i++) {
        events[i].time = MQ_MIN(events[i].time, time);
        if (events[i].text) {
            events[i].text = text;
            text += strlen(text) + 1;
        }
    }
    queue->time = time;
    queue->events.size = queue->texts.size = 0;
    return (mq_device_events){events, count};
}
