/* The latch notes how the controls stand after each device event. A tick takes these moments in
 * order, and stops short of one that would undo a change that it has already taken. */
#include "sources.h"
#include "touch.h"

#include <string.h>

enum { MAX_MOMENTS = 256 };
#define TOUCHING (1U << 31)

typedef struct Moment {
    unsigned held; /* the controls, and TOUCHING */
    unsigned by_pointer;
    bool is_click; /* a mouse button or the field's finger went down or up */
    mq_vec pointer;
} Moment;

struct mq_latch {
    const mq_control *controls;
    int control_count;
    const mq_platform *platform;
    mq_bindings bindings;
    mq_scheme scheme;

    bool down[SOURCE_COUNT];
    bool muted[SOURCE_COUNT]; /* pressed while the game was not listening */
    double axes[MQ_AXIS_COUNT];
    TouchPad pad;
    int field_finger;
    mq_vec pointer;
    bool pointer_moved;

    Moment moments[MAX_MOMENTS];
    int moment_count;
    Moment taken; /* as of the last tick */
    mq_vec touch_start;
    int touch_ticks;
};

mq_controls mq_controls_at(unsigned buttons, mq_vec pointer)
{
    return (mq_controls){buttons,
                         mq_round(MQ_CLAMP(pointer.x, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT)),
                         mq_round(MQ_CLAMP(pointer.y, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT))};
}

mq_latch *mq_latch_new(mq_arena *arena, const mq_control *controls, const mq_touch_control *touch,
                       const mq_platform *platform)
{
    mq_latch *latch = MQ_NEW(arena, mq_latch);
    latch->controls = controls;
    latch->control_count = mq_control_count(controls);
    latch->platform = platform;
    latch->bindings = mq_default_bindings(controls);
    latch->pad = mq_touch_pad(touch);
    latch->pointer = mq_rect_centre(MQ_FIELD);
    return latch;
}

mq_bindings *mq_latch_bindings(mq_latch *latch)
{
    return &latch->bindings;
}

static Moment present_moment(const mq_latch *latch)
{
    unsigned by_others = mq_touch_buttons(&latch->pad);
    unsigned by_pointer = 0;
    for (int row = 0; row < latch->control_count; row++) {
        if (latch->field_finger && latch->controls[row].on_touch)
            by_pointer |= MQ_BUTTON(row);
        for (int slot = 0; slot < MQ_MAX_BINDINGS; slot++) {
            mq_source source = latch->bindings.sources[row][slot];
            unsigned *by = mq_source_scheme(source) == MQ_SCHEME_MOUSE ? &by_pointer : &by_others;
            if (latch->down[source] && !latch->muted[source])
                *by |= MQ_BUTTON(row);
        }
    }
    return (Moment){by_others | by_pointer | (latch->field_finger ? TOUCHING : 0),
                    by_pointer & ~by_others, .pointer = latch->pointer};
}

static void note_moment(mq_latch *latch, bool is_click)
{
    Moment now = present_moment(latch);
    const Moment *last =
        latch->moment_count ? &latch->moments[latch->moment_count - 1] : &latch->taken;
    if (now.held == last->held && now.by_pointer == last->by_pointer)
        return;
    now.is_click = is_click;
    latch->moment_count = MQ_MIN(latch->moment_count + 1, MAX_MOMENTS);
    latch->moments[latch->moment_count - 1] = now;
}

static void set_source(mq_latch *latch, mq_source source, bool down, bool listening)
{
    if (down && !latch->down[source]) {
        latch->muted[source] = !listening;
        latch->scheme = mq_source_scheme(source);
    }
    latch->down[source] = down;
}

static mq_vec pad_stick(const mq_latch *latch, int stick)
{
    return mq_stick_settle((mq_vec){latch->axes[2 * stick], latch->axes[2 * stick + 1]});
}

/* A push is never muted: a stick that is held through a menu should steer as soon as it closes. */
static void move_stick(mq_latch *latch, const mq_device_event *event)
{
    if (event->axis > MQ_AXIS_RIGHT_Y)
        return;
    int stick = (int)event->axis / 2;
    latch->axes[event->axis] = event->value;
    unsigned directions = mq_stick_directions(pad_stick(latch, stick));
    for (int i = 0; i < STICK_DIRECTIONS; i++)
        set_source(latch, FIRST_STICK_SOURCE + stick * STICK_DIRECTIONS + i, directions >> i & 1,
                   true);
}

/* True if the event is the pointer's: the mouse's, or that of the first finger on the field. */
static bool follow_pointer(mq_latch *latch, const mq_device_event *event, mq_vec at, bool listening)
{
    if (event->finger) {
        latch->scheme = MQ_SCHEME_TOUCH;
        if (mq_touch_feed(&latch->pad, event, at, listening))
            return false;
        if (event->type == MQ_ON_POINTER_DOWN && listening && !latch->field_finger)
            latch->field_finger = event->finger;
        if (event->finger != latch->field_finger)
            return false;
        if (event->type == MQ_ON_POINTER_UP)
            latch->field_finger = 0;
    } else if (latch->scheme != MQ_SCHEME_KEYS && mq_vec_distance(at, latch->pointer) > 2) {
        latch->scheme = MQ_SCHEME_MOUSE;
    }
    latch->pointer = at;
    latch->pointer_moved = true;
    return true;
}

void mq_latch_feed(mq_latch *latch, const mq_device_event *event, const mq_canvas *canvas,
                   bool listening)
{
    bool is_click = false;
    if (event->type == MQ_ON_POINTER_DOWN || event->type == MQ_ON_POINTER_UP ||
        event->type == MQ_ON_POINTER_MOVE) {
        mq_vec at = mq_canvas_to_units(canvas, (mq_vec){event->x, event->y});
        is_click = follow_pointer(latch, event, at, listening) && event->type != MQ_ON_POINTER_MOVE;
    } else if (event->type == MQ_ON_PAD_AXIS) {
        move_stick(latch, event);
    }
    mq_source source = mq_source_of_button(event);
    if (source)
        set_source(latch, source, is_press(event), listening);
    note_moment(latch, is_click);
}

static Moment take_moments(mq_latch *latch)
{
    Moment tick = latch->taken;
    tick.is_click = false;
    tick.pointer = latch->pointer;
    unsigned changed = 0;
    int count = 0;
    for (; count < latch->moment_count; count++) {
        const Moment *next = &latch->moments[count];
        unsigned changes = next->held ^ tick.held;
        if ((changes & changed) || (next->is_click && tick.is_click))
            break;
        changed |= changes;
        tick.held = next->held;
        tick.by_pointer = next->by_pointer;
        if (next->is_click)
            tick = *next;
    }
    latch->moment_count -= count;
    memmove(latch->moments, latch->moments + count, sizeof(Moment) * (size_t)latch->moment_count);
    return tick;
}

static mq_vec either_stick(const mq_latch *latch, int stick, mq_touch_kind kind)
{
    return mq_vec_limit(mq_vec_add(pad_stick(latch, stick), mq_touch_stick(&latch->pad, kind)), 1);
}

mq_gesture mq_latch_next(mq_latch *latch)
{
    bool was_touching = latch->taken.held & TOUCHING;
    Moment tick = take_moments(latch);
    bool touching = tick.held & TOUCHING;
    bool moved = latch->pointer_moved || tick.is_click;
    latch->taken = tick;
    latch->pointer_moved = latch->pointer_moved && tick.is_click;
    if (touching && !was_touching) {
        latch->touch_start = tick.pointer;
        latch->touch_ticks = 0;
    } else if (was_touching) {
        latch->touch_ticks++;
    }
    return (mq_gesture){.buttons = tick.held & ~TOUCHING,
                        .pointer_buttons = tick.by_pointer,
                        .pointer = tick.pointer,
                        .pointer_moved = moved,
                        .touching = touching,
                        .touch_began = touching && !was_touching,
                        .touch_ended = was_touching && !touching,
                        .touch_start = latch->touch_start,
                        .touch_ticks = latch->touch_ticks,
                        .left_stick = either_stick(latch, 0, MQ_TOUCH_MOVE_STICK),
                        .right_stick = either_stick(latch, 1, MQ_TOUCH_AIM_STICK),
                        .scheme = latch->scheme};
}

void mq_latch_flush(mq_latch *latch)
{
    latch->moment_count = 0;
    note_moment(latch, false);
}

mq_source mq_latch_rewinding(const mq_latch *latch)
{
    const mq_source *sources = latch->bindings.sources[latch->control_count];
    for (int slot = 0; slot < MQ_MAX_BINDINGS; slot++)
        if (latch->down[sources[slot]])
            return sources[slot];
    return 0;
}

mq_vec mq_latch_pointer(const mq_latch *latch)
{
    return latch->pointer;
}

mq_scheme mq_latch_scheme(const mq_latch *latch)
{
    return latch->scheme;
}

void mq_latch_set_scheme(mq_latch *latch, mq_scheme scheme)
{
    latch->scheme = scheme;
}

static mq_source first_source(const mq_latch *latch, int control, mq_scheme scheme)
{
    for (int slot = 0; slot < MQ_MAX_BINDINGS; slot++) {
        mq_source source = latch->bindings.sources[control][slot];
        if (source && (scheme == MQ_SCHEME_COUNT || mq_source_scheme(source) == scheme))
            return source;
    }
    return 0;
}

/* A mouse sits beside a keyboard, so with either the prompt names the control's first binding
 * among the two. */
mq_label mq_latch_prompt(const mq_latch *latch, int control)
{
    mq_label label = {"Tap"};
    if (latch->scheme == MQ_SCHEME_TOUCH) {
        for (int i = 0; i < latch->pad.count; i++) {
            const mq_touch_control *button = &latch->pad.controls[i];
            if (button->kind == MQ_TOUCH_BUTTON && button->control == control)
                mq_str_store(
                    label.text, sizeof label.text,
                    mq_str_from(button->label ? button->label : latch->controls[control].label));
        }
        return label;
    }
    mq_source source = first_source(latch, control, MQ_SCHEME_COUNT);
    if (latch->scheme != MQ_SCHEME_MOUSE || mq_source_scheme(source) == MQ_SCHEME_PAD) {
        mq_scheme wanted = latch->scheme == MQ_SCHEME_PAD ? MQ_SCHEME_PAD : MQ_SCHEME_KEYS;
        mq_source own = first_source(latch, control, wanted);
        source = own ? own : source;
    }
    return source ? mq_source_label(source, latch->platform) : (mq_label){"(unbound)"};
}

void mq_latch_draw(const mq_latch *latch, mq_canvas *canvas)
{
    if (latch->scheme == MQ_SCHEME_TOUCH)
        mq_touch_draw(&latch->pad, latch->controls, canvas);
}
