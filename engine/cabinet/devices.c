/* Who gets each device event: the cabinet itself, the game, or the widgets. */
#include "cabinet.h"

#include "input/sources.h"

#define POINTER_SHOWN_SECONDS 2.5

static bool is_pause_source(const Cabinet *cabinet, mq_source source)
{
    const mq_game *game = cabinet->session.game;
    return source == MQ_SCAN_ESCAPE || source == FIRST_PAD_SOURCE + MQ_PAD_START ||
           (source && game && game->view->pause_key &&
            source == mq_source_from_name(mq_str_from(game->view->pause_key)));
}

bool mq_is_menu_source(mq_source source)
{
    int pad = source - FIRST_PAD_SOURCE;
    return source == MQ_SCAN_ENTER || source == MQ_SCAN_SPACE || source == MQ_SCAN_TAB ||
           (source >= MQ_SCAN_RIGHT && source <= MQ_SCAN_UP) ||
           source == FIRST_MOUSE_SOURCE + MQ_MOUSE_LEFT || pad == MQ_PAD_SOUTH ||
           pad == MQ_PAD_EAST || (pad >= MQ_PAD_UP && pad <= MQ_PAD_RIGHT) ||
           source >= FIRST_STICK_SOURCE;
}

bool mq_is_reserved_source(const Cabinet *cabinet, mq_source source)
{
    return is_pause_source(cabinet, source) || source == MQ_SCAN_F3 || source == MQ_SCAN_F11 ||
           source == MQ_SCAN_F12;
}

static void pause_for_absence(Cabinet *cabinet)
{
    if (mq_top_scene(cabinet) == SCREEN_REPLAY)
        cabinet->session.viewer.paused = true;
    if (mq_top_screen(cabinet) == SCREEN_PLAY && !mq_is_over(mq_run_head(cabinet->session.run)))
        mq_push_screen(cabinet, SCREEN_PAUSE);
    mq_save_run(cabinet);
    mq_store_preferences(cabinet);
}

static void take_window_event(Cabinet *cabinet, const mq_device_event *event)
{
    switch (event->type) {
    case MQ_ON_FOCUS_LOST:
    case MQ_ON_MINIMISED:
    case MQ_ON_PAD_REMOVED:
        pause_for_absence(cabinet);
        break;
    case MQ_ON_QUIT:
        cabinet->done = true;
        break;
    case MQ_ON_DROP:
        cabinet->alert.up = false;
        mq_do_with_text(cabinet, DO_OPEN_PATH, event->text);
        break;
    case MQ_ON_RENDER_RESET:
        mq_library_reset_textures(cabinet->library);
        break;
    case MQ_ON_STORAGE_FAILED:
        mq_store_fail(&cabinet->store, event->text);
        break;
    default:
        break;
    }
}

static bool take_hot_key(Cabinet *cabinet, const mq_device_event *event)
{
    Inspector *inspector = &cabinet->inspector;
    mq_scancode key = event->type == MQ_ON_KEY_DOWN ? event->key : MQ_SCAN_NONE;
    bool press = !event->repeat;
    if (key == MQ_SCAN_F11 || (key == MQ_SCAN_ENTER && (event->modifiers & MQ_MOD_ALT))) {
        cabinet->preferences.fullscreen ^= press;
    } else if (key == MQ_SCAN_F12) {
        cabinet->wants_screenshot |= press;
    } else if (key == MQ_SCAN_F3) {
        inspector->up ^= press;
        inspector->halted = false;
    } else if (key == MQ_SCAN_F6 && inspector->up) {
        inspector->halted ^= press;
    } else if (key == MQ_SCAN_F7 && inspector->up) {
        inspector->halted = inspector->step = true;
    } else if (key == MQ_SCAN_SPACE && mq_top_screen(cabinet) == SCREEN_REPLAY &&
               !cabinet->alert.up) {
        cabinet->session.viewer.space_pressed |= press;
    } else {
        return false;
    }
    return true;
}

/* True if the event was the game's alone. */
static bool offer_to_game(Cabinet *cabinet, const mq_device_event *event)
{
    Session *session = &cabinet->session;
    bool listening = mq_game_listens(cabinet);
    mq_source source = mq_source_pressed(event);
    bool pointer = event->type == MQ_ON_POINTER_DOWN;
    bool pauses = is_pause_source(cabinet, source);
    if (session->game)
        mq_latch_feed(session->latch, event, cabinet->canvas,
                      listening && !pauses &&
                          !(pointer && mq_ui_covers(cabinet->ui, (mq_vec){event->x, event->y})));
    if (listening && pauses) {
        mq_escape_play(cabinet);
        return true;
    }
    if (pauses && source != MQ_SCAN_ESCAPE && mq_source_scheme(source) == MQ_SCHEME_KEYS &&
        mq_top_screen(cabinet) == SCREEN_PAUSE && !cabinet->alert.up)
        mq_do(cabinet, MQ_DO_RESUME);
    return listening && !pointer && is_press(event);
}

mq_device_events mq_route_events(Cabinet *cabinet, mq_device_events events)
{
    mq_device_event *kept = MQ_NEW_ARRAY(&cabinet->frame_arena, mq_device_event, events.count);
    int count = 0;
    MQ_EACH (const mq_device_event, event, events) {
        mq_source source = mq_source_pressed(event);
        if (source || event->finger)
            cabinet->scheme = event->finger ? MQ_SCHEME_TOUCH : mq_source_scheme(source);
        if (event->type == MQ_ON_POINTER_MOVE || event->type == MQ_ON_POINTER_DOWN)
            cabinet->pointer_shown_until = cabinet->now + POINTER_SHOWN_SECONDS;
        take_window_event(cabinet, event);
        if (take_hot_key(cabinet, event))
            continue;
        bool captured = cabinet->page.capturing && (source || is_press(event));
        if (!offer_to_game(cabinet, event) && !captured)
            kept[count++] = *event;
        if (captured)
            mq_capture_binding(cabinet, event);
    }
    return (mq_device_events){kept, count};
}
