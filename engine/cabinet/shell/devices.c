#include "devices.h"

#include "drawing.h"

#include "cabinet/input/sources.h"

#define POINTER_SHOWN_SECONDS 2.5

static void send(Shell *shell, CommandKind kind, const char *text)
{
    mq_send(&shell->commands, (Command){.kind = kind, .text = text});
}

static void take_window_event(Shell *shell, const mq_device_event *event)
{
    switch (event->type) {
    case MQ_ON_FOCUS_LOST:
    case MQ_ON_MINIMISED:
    case MQ_ON_PAD_REMOVED:
        send(shell, CMD_STEP_AWAY, NULL);
        break;
    case MQ_ON_QUIT:
        shell->done = true;
        break;
    case MQ_ON_DROP:
        send(shell, CMD_OPEN_PATH, event->text);
        break;
    case MQ_ON_ADDRESS:
        send(shell, CMD_OPEN_ADDRESS, event->text ? event->text : "");
        break;
    case MQ_ON_RENDER_RESET:
        mq_library_reset_textures(shell->equipment.library);
        break;
    case MQ_ON_STORAGE_FAILED:
        mq_store_fail(shell->equipment.store, event->text);
        break;
    default:
        break;
    }
}

static bool take_hot_key(Model *model, const mq_device_event *event, Routed *routed)
{
    Inspector *inspector = &model->inspector;
    mq_scancode key = event->type == MQ_ON_KEY_DOWN ? event->key : MQ_SCAN_NONE;
    bool press = !event->repeat;
    if (key == MQ_SCAN_F11 || (key == MQ_SCAN_ENTER && (event->modifiers & MQ_MOD_ALT))) {
        model->preferences.fullscreen ^= press;
    } else if (key == MQ_SCAN_F12) {
        routed->wants_screenshot |= press;
    } else if (key == MQ_SCAN_F3) {
        inspector->up ^= press;
        inspector->halted = false;
    } else if (key == MQ_SCAN_F6 && inspector->up) {
        inspector->halted ^= press;
    } else if (key == MQ_SCAN_F7 && inspector->up) {
        inspector->halted = inspector->step = true;
    } else {
        return false;
    }
    return true;
}

/* True if the event was the game's alone. Once a command is waiting, the game is about to stop. */
static bool offer_to_game(Shell *shell, const mq_device_event *event)
{
    const OpenGame *open = &shell->model.session.open;
    if (!open->game)
        return false;
    bool listening = mq_game_listens(shell) && !shell->commands.queue.count;
    bool pointer = event->type == MQ_ON_POINTER_DOWN;
    bool pauses = mq_is_pause_source(mq_source_pressed(event), open->game->view->pause_key);
    mq_latch_feed(open->latch, event, shell->equipment.canvas,
                  listening && !pauses &&
                      !(pointer && mq_ui_covers(shell->ui, (mq_vec){event->x, event->y})));
    if (listening && pauses)
        send(shell, CMD_PAUSE, NULL);
    return listening && !pointer && is_press(event);
}

static bool offer_to_screen(Shell *shell, const mq_device_event *event)
{
    const ScreenKind *kind = mq_screen_kind(mq_stack_top(&shell->stack));
    Screen screen = mq_screen_at(shell, shell->stack.count - 1);
    return kind->take_event && !shell->model.alert.up && kind->take_event(&screen, event);
}

/* Back is Esc, but where that would only return to the run, it leaves the game. */
static bool back_leaves_game(const Shell *shell)
{
    ScreenId top = mq_stack_top(&shell->stack);
    return !shell->model.alert.up && (top == SCREEN_PAUSE || top == SCREEN_END);
}

static void route(Shell *shell, const mq_device_event *event, Routed *routed, mq_device_event *kept)
{
    Model *model = &shell->model;
    mq_source source = mq_source_pressed(event);
    if (event->type == MQ_ON_POINTER_MOVE || event->type == MQ_ON_POINTER_DOWN)
        model->pointer_shown_until = model->now + POINTER_SHOWN_SECONDS;
    if (source || event->finger)
        model->scheme = event->finger ? MQ_SCHEME_TOUCH : mq_source_scheme(source);
    take_window_event(shell, event);
    /* A page that waits for a key to bind hears the hot keys too, so as to say why it refuses. */
    if (mq_stack_top(&shell->stack) == SCREEN_BINDINGS && offer_to_screen(shell, event))
        return;
    if (!take_hot_key(model, event, routed) && !offer_to_game(shell, event) &&
        !offer_to_screen(shell, event))
        kept[routed->for_widgets.count++] = *event;
}

Routed mq_route_events(Shell *shell, mq_device_events events)
{
    mq_device_event *kept = MQ_NEW_ARRAY(shell->equipment.frame, mq_device_event, events.count);
    Routed routed = {.for_widgets = {kept, 0}};
    MQ_EACH (const mq_device_event, event, events) {
        if (event->type != MQ_ON_BACK)
            route(shell, event, &routed, kept);
        else if (back_leaves_game(shell))
            send(shell, CMD_TITLE, NULL);
        else if (mq_stack_top(&shell->stack) == SCREEN_PLAY && !shell->model.alert.up)
            send(shell, CMD_PAUSE, NULL);
        else
            kept[routed.for_widgets.count++] = *event;
    }
    return routed;
}
