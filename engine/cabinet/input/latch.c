/* The latch notes how the controls stand after each device event. A tick takes these moments in
 * order, and stops short of one that would undo a change that it has already taken. */
#include "fingers.h"
#include "sources.h"
#include "touch.h"

#include "marquee/sim/shapes.h"

#include <string.h>

enum { MAX_MOMENTS = 256 };
#define TOUCHING (1U << 31)

typedef struct Moment {
    unsigned held; /* the controls, and TOUCHING */
    unsigned by_pointer;
    bool is_click; /* a mouse button or the field's finger went down or up */
    bool cancelled;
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
    Fingers fingers;
    unsigned on_hud[MQ_MAX_FINGERS + 1]; /* the control that each pointer holds there */
    unsigned physical, toggled, toggled_by_pointer;

    bool placed;
    mq_layout layout;
    mq_hud_buttons hud;
    mq_access access;
    bool has_pixel;
    mq_vec pixel;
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

static mq_vec in_window(const mq_latch *latch, mq_vec pixel)
{
    return mq_vec_scale(pixel, 1 / latch->layout.viewport.scale);
}

void mq_latch_place(mq_latch *latch, const mq_layout *layout, const mq_hud_buttons *buttons,
                    mq_access access)
{
    latch->placed = true;
    latch->layout = *layout;
    latch->hud = *buttons;
    latch->access = access;
    memcpy(latch->pad.spots, layout->spots, sizeof layout->spots);
    if (latch->has_pixel)
        latch->pointer = mq_unproject(layout->projection, in_window(latch, latch->pixel));
}

/* The control that is worked by what is bound to `control`, or the reverse. */
static int turn_control(const mq_latch *latch, int control, bool reverse)
{
    /* On the screen left is the field's up, right its down, up its right and down its left. */
    static const int turns[2][STICK_DIRECTIONS] = {{2, 3, 1, 0}, {3, 2, 0, 1}};
    for (int way = 0; latch->layout.projection.turned && way < STICK_DIRECTIONS; way++)
        if (way <= control && latch->controls[control - way].steers)
            return control - way + turns[reverse][way];
    return control;
}

unsigned mq_latch_hud_held(const mq_latch *latch)
{
    unsigned held = 0;
    for (int i = 0; i <= MQ_MAX_FINGERS; i++)
        held |= latch->on_hud[i];
    return held;
}

static Moment present_moment(const mq_latch *latch)
{
    unsigned on_pad = mq_touch_buttons(&latch->pad);
    unsigned by_others = mq_latch_hud_held(latch);
    unsigned by_pointer = 0;
    for (int row = 0; row < latch->control_count; row++) {
        unsigned button = MQ_BUTTON(turn_control(latch, row, false));
        if (latch->fingers.current && !latch->fingers.resumed && latch->controls[row].on_touch)
            by_pointer |= button;
        if (on_pad & MQ_BUTTON(row))
            by_others |= button;
        for (int slot = 0; slot < MQ_MAX_BINDINGS; slot++) {
            mq_source source = latch->bindings.sources[row][slot];
            unsigned *by = mq_source_scheme(source) == MQ_SCHEME_MOUSE ? &by_pointer : &by_others;
            if (latch->down[source] && !latch->muted[source])
                *by |= button;
        }
    }
    return (Moment){by_others | by_pointer | (latch->fingers.current ? TOUCHING : 0),
                    by_pointer & ~by_others, .pointer = latch->pointer};
}

static void apply_toggles(mq_latch *latch, Moment *now)
{
    unsigned toggling = 0;
    for (int row = 0; latch->access.toggles && row < latch->control_count; row++)
        toggling |= latch->controls[row].sustained ? MQ_BUTTON(row) : 0;
    unsigned pressed = now->held & ~latch->physical & toggling;
    latch->physical = now->held;
    latch->toggled = (latch->toggled ^ pressed) & toggling;
    latch->toggled_by_pointer =
        ((latch->toggled_by_pointer & ~pressed) | (now->by_pointer & pressed)) & latch->toggled;
    now->held = (now->held & ~toggling) | latch->toggled;
    now->by_pointer = (now->by_pointer & ~toggling) | latch->toggled_by_pointer;
}

static void note_moment(mq_latch *latch, bool is_click, bool cancelled)
{
    Moment now = present_moment(latch);
    apply_toggles(latch, &now);
    const Moment *last =
        latch->moment_count ? &latch->moments[latch->moment_count - 1] : &latch->taken;
    if (now.held == last->held && now.by_pointer == last->by_pointer)
        return;
    now.is_click = is_click;
    now.cancelled = is_click && cancelled;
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

/* True if the event is that of a press on one of the HUD's buttons. */
static bool work_hud(mq_latch *latch, const mq_device_event *event, mq_vec at, bool listening)
{
    unsigned *held = &latch->on_hud[event->finger];
    if (event->button != MQ_MOUSE_LEFT)
        return false;
    for (int i = 0; event->type == MQ_ON_POINTER_DOWN && listening && i < latch->hud.count; i++)
        if (mq_rect_contains(latch->hud.items[i].box, at))
            *held = MQ_BUTTON(latch->hud.items[i].control);
    bool taken = *held != 0;
    if (event->type == MQ_ON_POINTER_UP)
        *held = 0;
    return taken;
}

/* True if the finger is the pointer. */
static bool follow_finger(mq_latch *latch, const mq_device_event *event, mq_vec at, bool listening)
{
    if (mq_touch_feed(&latch->pad, event, at, listening))
        return false;
    if (event->type == MQ_ON_POINTER_DOWN && listening && latch->fingers.current)
        note_moment(latch, true, mq_fingers_displace(&latch->fingers, event->time));
    return mq_fingers_feed(&latch->fingers, event, at, listening);
}

static void feed_pointer(mq_latch *latch, const mq_device_event *event, const mq_canvas *canvas,
                         bool listening)
{
    mq_vec pixel = {event->x, event->y};
    mq_vec at = latch->placed ? in_window(latch, pixel) : mq_canvas_to_units(canvas, pixel);
    mq_vec in_field = latch->placed ? mq_unproject(latch->layout.projection, at) : at;
    if (event->finger)
        latch->scheme = MQ_SCHEME_TOUCH;
    else if (latch->scheme != MQ_SCHEME_KEYS && mq_vec_distance(in_field, latch->pointer) > 2)
        latch->scheme = MQ_SCHEME_MOUSE;

    bool on_hud = work_hud(latch, event, at, listening);
    bool points = !event->finger || (!on_hud && follow_finger(latch, event, at, listening));
    if (points) {
        latch->pixel = pixel;
        latch->pointer = in_field;
        latch->pointer_moved = latch->has_pixel = true;
    }
    mq_source source = mq_source_of_button(event);
    if (source)
        set_source(latch, source, is_press(event), listening && !on_hud);
    note_moment(latch, points && event->type != MQ_ON_POINTER_MOVE, event->cancelled);
}

void mq_latch_feed(mq_latch *latch, const mq_device_event *event, const mq_canvas *canvas,
                   bool listening)
{
    if (event->type == MQ_ON_POINTER_DOWN || event->type == MQ_ON_POINTER_UP ||
        event->type == MQ_ON_POINTER_MOVE) {
        feed_pointer(latch, event, canvas, listening);
        return;
    }
    if (event->type == MQ_ON_PAD_AXIS)
        move_stick(latch, event);
    mq_source source = mq_source_of_button(event);
    if (source)
        set_source(latch, source, is_press(event), listening);
    note_moment(latch, false, false);
}

static Moment take_moments(mq_latch *latch)
{
    Moment tick = latch->taken;
    tick.is_click = tick.cancelled = false;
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
    mq_vec push = mq_vec_add(pad_stick(latch, stick), mq_touch_stick(&latch->pad, kind));
    mq_projection turn = {.scale = 1, .turned = latch->layout.projection.turned};
    return mq_unproject(turn, mq_vec_limit(push, 1));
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
                        .scheme = latch->scheme,
                        .cancelled = tick.cancelled};
}

void mq_latch_flush(mq_latch *latch)
{
    latch->moment_count = 0;
    latch->toggled = 0;
    note_moment(latch, false, false);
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
    control = turn_control(latch, control, true);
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
    if (latch->scheme != MQ_SCHEME_TOUCH)
        return;
    if (latch->placed)
        mq_canvas_push_layout(canvas);
    mq_touch_draw(&latch->pad, latch->controls, latch->toggled, canvas);
    if (latch->placed)
        mq_canvas_pop(canvas);
}
