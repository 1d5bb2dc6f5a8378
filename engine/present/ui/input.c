/* The queue of input, and what keys and pad buttons do. */
#include "state.h"

#include <math.h>
#include <string.h>

#define STICK_ON 0.6
#define STICK_OFF 0.4
#define REPEAT_DELAY 0.38
#define REPEAT_INTERVAL 0.09
#define NOTCHES_A_PAGE 5

static Input *queued(mq_ui *ui, int index)
{
    return &ui->queue[(ui->queue_start + index) % MOST_INPUTS];
}

/* A full queue forgets its oldest, so that a release is never the one to go. */
static Input *enqueue(mq_ui *ui, mq_device_event event)
{
    if (ui->queue_count == MOST_INPUTS) {
        ui->queue_start = (ui->queue_start + 1) % MOST_INPUTS;
        ui->queue_count--;
        ui->press.active = false;
    }
    Input *input = queued(ui, ui->queue_count++);
    *input = (Input){.event = event};
    input->event.text = NULL;
    return input;
}

static void enqueue_text(mq_ui *ui, const mq_device_event *event)
{
    mq_str rest = mq_str_from(event->text);
    for (bool first = true; rest.size || (first && event->type == MQ_ON_WIDGET_TEXT);
         first = false) {
        Input *input = enqueue(ui, *event);
        input->continues = !first;
        mq_str_store(input->text, sizeof input->text, rest);
        rest = mq_str_slice(rest, MQ_MIN(MQ_MAX(strlen(input->text), 1), rest.size), rest.size);
    }
}

static bool is_direction(mq_pad_button button)
{
    return button >= MQ_PAD_UP && button <= MQ_PAD_RIGHT;
}

static void press_pad(mq_ui *ui, mq_pad_button button)
{
    ui->device = MQ_UI_PAD;
    enqueue(ui, (mq_device_event){.type = MQ_ON_PAD_DOWN, .pad_button = button});
    if (is_direction(button)) {
        ui->held_direction = button;
        ui->repeat_time = ui->now + REPEAT_DELAY;
    }
}

static void release_pad(mq_ui *ui, mq_pad_button button)
{
    if (ui->held_direction == button)
        ui->held_direction = MQ_PAD_SOUTH;
}

/* The left stick acts as the d-pad. It lets go nearer the centre than it takes hold, and keeps its
 * direction until then, so neither drift nor a wobble is a second press. */
static void tilt_stick(mq_ui *ui, const mq_device_event *event)
{
    if (event->axis != MQ_AXIS_LEFT_X && event->axis != MQ_AXIS_LEFT_Y)
        return;
    *(event->axis == MQ_AXIS_LEFT_X ? &ui->stick.x : &ui->stick.y) = event->value;
    const double tilts[] = {-ui->stick.y, ui->stick.y, -ui->stick.x, ui->stick.x};
    if (is_direction(ui->stick_direction)) {
        if (tilts[ui->stick_direction - MQ_PAD_UP] > STICK_OFF)
            return;
        release_pad(ui, ui->stick_direction);
        ui->stick_direction = MQ_PAD_SOUTH;
    }
    int most = 0;
    for (int i = 1; i < MQ_COUNT(tilts); i++)
        most = tilts[i] > tilts[most] ? i : most;
    if (tilts[most] >= STICK_ON) {
        ui->stick_direction = (mq_pad_button)(MQ_PAD_UP + most);
        press_pad(ui, ui->stick_direction);
    }
}

static void receive(mq_ui *ui, const mq_device_event *event)
{
    switch (event->type) {
    case MQ_ON_BACK:
        enqueue(ui, (mq_device_event){.type = MQ_ON_KEY_DOWN, .key = MQ_SCAN_ESCAPE});
        break;
    case MQ_ON_KEY_DOWN:
        ui->device = event->key < MQ_SCAN_LEFT_CTRL ? MQ_UI_KEYBOARD : ui->device;
        enqueue(ui, *event)->event.key = mq_main_key(event);
        break;
    case MQ_ON_KEY_UP:
    case MQ_ON_WIDGET_PRESS:
    case MQ_ON_WIDGET_FOCUS:
    case MQ_ON_WIDGET_STEP:
        enqueue(ui, *event);
        break;
    case MQ_ON_COMPOSE:
        mq_str_store(ui->editing.composing, sizeof ui->editing.composing, mq_str_from(event->text));
        break;
    case MQ_ON_TEXT:
    case MQ_ON_WIDGET_TEXT:
        ui->editing.composing[0] = '\0';
        enqueue_text(ui, event);
        break;
    case MQ_ON_POINTER_DOWN:
    case MQ_ON_POINTER_UP:
    case MQ_ON_POINTER_MOVE:
    case MQ_ON_WHEEL:
        ui->device = event->finger ? MQ_UI_TOUCH : MQ_UI_MOUSE;
        enqueue(ui, *event);
        break;
    case MQ_ON_PAD_DOWN:
        press_pad(ui, event->pad_button);
        break;
    case MQ_ON_PAD_UP:
        release_pad(ui, event->pad_button);
        break;
    case MQ_ON_PAD_AXIS:
        tilt_stick(ui, event);
        break;
    case MQ_ON_FOCUS_LOST:
        ui->held_direction = MQ_PAD_SOUTH;
        break;
    default:
        break;
    }
}

static Flow step(mq_ui *ui, int x, int y)
{
    const Widget *widget = mq_ui_find(ui->last, ui->focus);
    unsigned wanted =
        x ? MQ_UI_TAKES_LEFT_RIGHT : MQ_UI_TAKES_UP_DOWN | (y < 0 ? TAKES_UP : TAKES_DOWN);
    if (widget && (widget->flags & wanted)) {
        ui->outcome.stepped = widget->id;
        ui->outcome.step_x = x;
        ui->outcome.step_y = y;
    } else if (!ui->editing.has_keyboard && mq_ui_edit_must_commit(ui)) {
        return FLOW_RETRY;
    } else {
        mq_ui_move_focus(ui, x, y);
    }
    return FLOW_STOP;
}

static Flow activate(mq_ui *ui)
{
    ui->outcome.clicked = ui->focus;
    ui->settling = true;
    return FLOW_STOP;
}

static Flow back_out(mq_ui *ui)
{
    Editing *editing = &ui->editing;
    if (editing->has_keyboard)
        editing->has_keyboard = false;
    else if (editing->id && editing->dirty && editing->deferred)
        editing->stale = true;
    else
        ui->outcome.back = true;
    ui->settling = mq_ui_has_focusables(ui);
    return FLOW_STOP;
}

static Flow leave_spare(mq_ui *ui, const mq_device_event *event)
{
    if (!ui->outcome.has_spare)
        ui->outcome.spare = *event;
    ui->outcome.has_spare = true;
    ui->settling = mq_ui_has_focusables(ui);
    return FLOW_STOP;
}

static Flow pad_input(mq_ui *ui, const mq_device_event *event)
{
    mq_pad_button button = event->pad_button;
    if (ui->editing.has_keyboard && mq_ui_keyboard_shortcut(ui, button))
        return FLOW_STOP;
    if (button == MQ_PAD_EAST || button == MQ_PAD_START)
        return back_out(ui);
    if (!mq_ui_has_focusables(ui))
        return leave_spare(ui, event);
    if (is_direction(button))
        return step(ui, (button == MQ_PAD_RIGHT) - (button == MQ_PAD_LEFT),
                    (button == MQ_PAD_DOWN) - (button == MQ_PAD_UP));
    return button == MQ_PAD_SOUTH ? activate(ui) : leave_spare(ui, event);
}

static bool turn_page(mq_ui *ui, mq_scancode key)
{
    const Widget *widget = mq_ui_find(ui->last, ui->focus);
    if (!widget || !widget->scroll || (key != MQ_SCAN_PAGE_UP && key != MQ_SCAN_PAGE_DOWN))
        return false;
    ui->outcome.scrolled = widget->scroll;
    ui->outcome.scroll_notches += key == MQ_SCAN_PAGE_UP ? NOTCHES_A_PAGE : -NOTCHES_A_PAGE;
    return true;
}

static Flow key_input(mq_ui *ui, const mq_device_event *event)
{
    mq_scancode key = event->key;
    bool is_plain = !(event->modifiers & (MQ_MOD_CTRL | MQ_MOD_ALT));
    bool is_enter = is_plain && (key == MQ_SCAN_ENTER || key == MQ_SCAN_KEYPAD_ENTER);
    if (key >= MQ_SCAN_LEFT_CTRL || (event->repeat && (is_enter || key == MQ_SCAN_ESCAPE)))
        return FLOW_ON;
    if (key == MQ_SCAN_ESCAPE)
        return back_out(ui);
    if (ui->editing.id && is_enter) {
        ui->outcome.submits = ui->settling = true;
        return FLOW_STOP;
    }
    if (ui->editing.id && mq_ui_edit_key(ui, event))
        return ui->editing.stale ? FLOW_STOP : FLOW_ON;
    if (!mq_ui_has_focusables(ui))
        return leave_spare(ui, event);
    if (is_plain && key >= MQ_SCAN_RIGHT && key <= MQ_SCAN_UP)
        return step(ui, (key == MQ_SCAN_RIGHT) - (key == MQ_SCAN_LEFT),
                    (key == MQ_SCAN_DOWN) - (key == MQ_SCAN_UP));
    if (is_enter || (is_plain && key == MQ_SCAN_SPACE))
        return event->repeat ? FLOW_ON : activate(ui);
    if (mq_ui_edit_must_commit(ui))
        return FLOW_RETRY;
    if (is_plain && key == MQ_SCAN_TAB) {
        mq_ui_tab_focus(ui, event->modifiers & MQ_MOD_SHIFT ? -1 : 1);
        return FLOW_STOP;
    }
    return turn_page(ui, key) ? FLOW_STOP : leave_spare(ui, event);
}

static Flow act_on(mq_ui *ui, const Input *input)
{
    const mq_device_event *event = &input->event;
    ui->modifiers = event->modifiers;
    if (event->type >= MQ_ON_WIDGET_PRESS && event->type <= MQ_ON_WIDGET_TEXT)
        return mq_ui_remote_input(ui, input);
    Flow flow = FLOW_ON;
    if (event->type == MQ_ON_KEY_DOWN)
        flow = key_input(ui, event);
    else if (event->type == MQ_ON_PAD_DOWN)
        flow = pad_input(ui, event);
    else if (event->type == MQ_ON_TEXT && ui->editing.id)
        mq_ui_edit_insert(ui, mq_str_from(input->text));
    else if (event->type != MQ_ON_TEXT && event->type != MQ_ON_KEY_UP)
        return mq_ui_pointer_input(ui, event);
    /* With no menu up, keys are the game's: none may linger and act in a menu that opens later. */
    return mq_ui_has_focusables(ui) ? flow : FLOW_ON;
}

static void repeat_direction(mq_ui *ui)
{
    if (!is_direction(ui->held_direction) || !mq_ui_has_focusables(ui))
        return;
    ui->animating = true;
    if (ui->queue_count || ui->now < ui->repeat_time)
        return;
    enqueue(ui, (mq_device_event){.type = MQ_ON_PAD_DOWN, .pad_button = ui->held_direction});
    ui->repeat_time = ui->now + REPEAT_INTERVAL;
}

void mq_ui_take_input(mq_ui *ui, mq_device_events events)
{
    ui->outcome = (Outcome){0};
    MQ_EACH (const mq_device_event, event, events)
        receive(ui, event);
    repeat_direction(ui);

    /* A field that has just been given the focus reads its text in this frame's call. */
    const Widget *focused = mq_ui_find(ui->last, ui->focus);
    bool awaits_field = focused && (focused->flags & FIELD) && ui->editing.id != ui->focus;
    bool awaits_widgets = ui->frame == 1 && ui->queue_count;
    Flow flow = ui->settling || awaits_field || awaits_widgets ? FLOW_STOP : FLOW_ON;
    ui->settling = false;
    while (flow == FLOW_ON && ui->queue_count) {
        flow = act_on(ui, queued(ui, 0));
        if (flow != FLOW_RETRY) {
            ui->queue_start = (ui->queue_start + 1) % MOST_INPUTS;
            ui->queue_count--;
        }
    }
    ui->animating |= flow != FLOW_ON;
    /* This may be a closing tab's last frame, so what is half typed has to count. */
    MQ_EACH (const mq_device_event, event, events)
        if (event->type == MQ_ON_MINIMISED && ui->options.desktop)
            (void)mq_ui_edit_must_commit(ui);

    bool points = ui->has_mouse && (ui->device == MQ_UI_MOUSE || ui->options.desktop);
    const Widget *under = points ? mq_ui_widget_at(ui, ui->pointer) : NULL;
    ui->hover = under && (!ui->press.active || under->id == ui->press.widget) ? under->id : 0;
}

void mq_ui_drop_input(mq_ui *ui)
{
    ui->queue_count = 0;
    ui->outcome = (Outcome){0};
    ui->press.active = false;
    ui->held_direction = MQ_PAD_SOUTH;
}
