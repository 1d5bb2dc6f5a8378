/* SDL's events, as the platform's. */
#include "state.h"

#define RUMBLE 0x8000 /* half of a motor's strength */

_Static_assert((int)MQ_SCAN_MENU == (int)SDL_SCANCODE_APPLICATION &&
                   (int)MQ_SCAN_RIGHT_SUPER == (int)SDL_SCANCODE_RGUI,
               "both number keys by their USB usage ids");
_Static_assert((int)MQ_PAD_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                   (int)MQ_AXIS_RIGHT_TRIGGER == (int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
               "a pad's buttons and axes are in SDL's order");

static uint32_t typed_by(SDL_Keycode key)
{
    return key & SDLK_SCANCODE_MASK ? 0 : (uint32_t)key;
}

static unsigned modifiers_of(unsigned held)
{
#ifdef __APPLE__
    held |= held & KMOD_GUI ? KMOD_LCTRL : 0;
#elif defined(_WIN32) /* which sends a left Ctrl with AltGr; SDL drops it only from 2.32 */
    held &= held & KMOD_RALT ? ~(unsigned)KMOD_LCTRL : ~0U;
#endif
    return (held & KMOD_SHIFT ? MQ_MOD_SHIFT : 0U) | (held & KMOD_CTRL ? MQ_MOD_CTRL : 0U) |
           (held & KMOD_LALT ? MQ_MOD_ALT : 0U);
}

static void take_key(mq_sdl *sdl, const SDL_KeyboardEvent *key, mq_device_event event)
{
    event.type = key->state == SDL_PRESSED ? MQ_ON_KEY_DOWN : MQ_ON_KEY_UP;
    event.key = key->keysym.scancode == SDL_SCANCODE_NONUSHASH ? MQ_SCAN_BACKSLASH
                                                               : (mq_scancode)key->keysym.scancode;
    event.letter = mq_key_letter(event.key, typed_by(key->keysym.sym));
    event.modifiers = modifiers_of(key->keysym.mod);
    event.repeat = key->repeat;
#ifndef __APPLE__ /* whose keypads have no Num Lock */
    event.num_lock_off = !(key->keysym.mod & KMOD_NUM);
#endif
    sdl->pad_in_hand = 0;
    /* The right Alt is AltGr on many layouts, but Alt+Enter types nothing on any. */
    if (event.key == MQ_SCAN_ENTER && key->keysym.mod & KMOD_RALT)
        event.modifiers |= MQ_MOD_ALT;
#ifdef _WIN32
    if (event.key == MQ_SCAN_RIGHT_ALT && sdl->queue.keys[MQ_SCAN_LEFT_CTRL])
        mq_event_queue_add(&sdl->queue,
                           (mq_device_event){MQ_ON_KEY_UP, event.time, .key = MQ_SCAN_LEFT_CTRL});
#endif
    mq_event_queue_add(&sdl->queue, event);
}

static void take_mouse(mq_sdl *sdl, const SDL_Event *from, mq_device_event event)
{
    static const mq_mouse_button buttons[] = {[SDL_BUTTON_LEFT] = MQ_MOUSE_LEFT,
                                              [SDL_BUTTON_MIDDLE] = MQ_MOUSE_MIDDLE,
                                              [SDL_BUTTON_RIGHT] = MQ_MOUSE_RIGHT,
                                              [SDL_BUTTON_X1] = MQ_MOUSE_BACK,
                                              [SDL_BUTTON_X2] = MQ_MOUSE_FORWARD};
    bool moved = from->type == SDL_MOUSEMOTION;
    if ((moved ? from->motion.which : from->button.which) == SDL_TOUCH_MOUSEID ||
        (!moved && from->button.button >= MQ_COUNT(buttons)))
        return;
    event.x = (moved ? from->motion.x : from->button.x) * sdl->event_scale;
    event.y = (moved ? from->motion.y : from->button.y) * sdl->event_scale;
    event.type = MQ_ON_POINTER_MOVE;
    if (!moved) {
        event.type = from->button.state == SDL_PRESSED ? MQ_ON_POINTER_DOWN : MQ_ON_POINTER_UP;
        event.button = buttons[from->button.button];
        sdl->pad_in_hand = 0;
    }
    mq_event_queue_add(&sdl->queue, event);
#if !SDL_VERSION_ATLEAST(2, 0, 22) /* which captures by itself while a button is held */
    if (!moved)
        SDL_CaptureMouse(sdl->queue.pointers[0].buttons != 0);
#endif
}

static void take_finger(mq_sdl *sdl, const SDL_TouchFingerEvent *finger, mq_device_event event)
{
    /* A trackpad's fingers are not places on the screen. */
    if (finger->touchId == SDL_MOUSE_TOUCHID ||
        SDL_GetTouchDeviceType(finger->touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return;
    event.type = finger->type == SDL_FINGERDOWN ? MQ_ON_POINTER_DOWN
                 : finger->type == SDL_FINGERUP ? MQ_ON_POINTER_UP
                                                : MQ_ON_POINTER_MOVE;
    event.x = (double)finger->x * sdl->width;
    event.y = (double)finger->y * sdl->height;
    mq_event_queue_touch(&sdl->queue, finger->fingerId, event);
}

/* The slot of the pad with that id, or -1. */
static int find_pad(const mq_sdl *sdl, SDL_JoystickID id)
{
    for (int pad = 0; pad < MQ_MAX_PADS; pad++)
        if (sdl->pads[pad] &&
            SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(sdl->pads[pad])) == id)
            return pad;
    return -1;
}

static mq_pad_family family_of(SDL_GameController *pad)
{
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return MQ_PAD_FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return MQ_PAD_FAMILY_NINTENDO;
    default:
        return MQ_PAD_FAMILY_XBOX;
    }
}

static void add_pad(mq_sdl *sdl, int device, mq_device_event event)
{
    while (event.pad < MQ_MAX_PADS && sdl->pads[event.pad])
        event.pad++;
    if (event.pad == MQ_MAX_PADS || find_pad(sdl, SDL_JoystickGetDeviceInstanceID(device)) >= 0)
        return;
    sdl->pads[event.pad] = SDL_GameControllerOpen(device);
    if (!sdl->pads[event.pad])
        return;
    sdl->pad_family = family_of(sdl->pads[event.pad]);
    event.type = MQ_ON_PAD_ADDED;
    mq_event_queue_add(&sdl->queue, event);
}

static void take_pad(mq_sdl *sdl, const SDL_Event *from, mq_device_event event)
{
    event.pad = find_pad(sdl, from->cdevice.which);
    if (event.pad < 0)
        return;
    if (from->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(sdl->pads[event.pad]);
        sdl->pads[event.pad] = NULL;
        event.type = MQ_ON_PAD_REMOVED;
    } else if (from->type == SDL_CONTROLLERAXISMOTION) {
        event.type = MQ_ON_PAD_AXIS;
        event.axis = (mq_pad_axis)from->caxis.axis;
        event.value = (double)from->caxis.value / SDL_JOYSTICK_AXIS_MAX;
    } else if (from->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        sdl->pad_family = family_of(sdl->pads[event.pad]);
        sdl->pad_in_hand = event.pad + 1;
        event.type = from->cbutton.state == SDL_PRESSED ? MQ_ON_PAD_DOWN : MQ_ON_PAD_UP;
        event.pad_button = (mq_pad_button)from->cbutton.button;
    } else {
        return;
    }
    mq_event_queue_add(&sdl->queue, event);
}

static void take_window(mq_sdl *sdl, const SDL_WindowEvent *from, mq_device_event event)
{
    mq_sdl_follow_placement(&sdl->placement, sdl->window);
    switch (from->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        event.type = MQ_ON_FOCUS_GAINED;
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        event.type = MQ_ON_FOCUS_LOST;
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        event.type = MQ_ON_MINIMISED;
        break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
        event.type = MQ_ON_RESTORED;
        break;
    case SDL_WINDOWEVENT_CLOSE:
        sdl->close_requested = true;
        return;
    default:
        mq_sdl_measure_window(sdl);
        sdl->damaged = true;
        return;
    }
    mq_event_queue_add(&sdl->queue, event);
}

static void take(mq_sdl *sdl, const SDL_Event *from, mq_device_event event)
{
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(sdl, &from->key, event);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_mouse(sdl, from, event);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERUP:
    case SDL_FINGERMOTION:
        take_finger(sdl, &from->tfinger, event);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(sdl, from->cdevice.which, event);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_pad(sdl, from, event);
        break;
    case SDL_WINDOWEVENT:
        take_window(sdl, &from->window, event);
        break;
    case SDL_MOUSEWHEEL:
        mq_event_queue_add(&sdl->queue, (mq_device_event){MQ_ON_WHEEL, event.time,
                                                          .wheel_x = from->wheel.preciseX,
                                                          .wheel_y = from->wheel.preciseY});
        break;
    case SDL_TEXTINPUT:
        mq_event_queue_add(&sdl->queue,
                           (mq_device_event){MQ_ON_TEXT, event.time, .text = from->text.text});
        break;
    case SDL_TEXTEDITING:
        mq_event_queue_add(&sdl->queue,
                           (mq_device_event){MQ_ON_COMPOSE, event.time, .text = from->edit.text});
        break;
    case SDL_DROPFILE:
        mq_event_queue_add(&sdl->queue,
                           (mq_device_event){MQ_ON_DROP, event.time, .text = from->drop.file});
        SDL_free(from->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(from->drop.file);
        break;
    case SDL_QUIT:
        mq_event_queue_add(&sdl->queue, (mq_device_event){MQ_ON_QUIT, event.time,
                                                          .forced = !sdl->close_requested});
        sdl->close_requested = false;
        break;
    case SDL_RENDER_DEVICE_RESET:
        mq_sdl_recover_textures(sdl);
        break;
    case SDL_RENDER_TARGETS_RESET: /* Direct3D 9, which keeps plain textures */
    case SDL_KEYMAPCHANGED:        /* the labels on screen are stale */
        sdl->damaged = true;
        break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED:
        mq_sdl_speakers_changed(sdl, &from->adevice);
        break;
    default:
        break;
    }
}

void mq_sdl_poll(mq_sdl *sdl)
{
    /* SDL's own timestamps say when it read an event, not when that happened, so add nothing. */
    mq_device_event event = {.time = mq_sdl_now(sdl)};
    SDL_Event from;
    while (SDL_PollEvent(&from))
        take(sdl, &from, event);
}

static mq_label key_label(void *self, mq_scancode key)
{
    (void)self;
    return mq_key_label(key, typed_by(SDL_GetKeyFromScancode((SDL_Scancode)key)));
}

static mq_label pad_label(void *self, mq_pad_button button)
{
    return mq_pad_label(((mq_sdl *)self)->pad_family, button);
}

static void vibrate(void *self, double seconds)
{
    const mq_sdl *sdl = self;
    if (sdl->pad_in_hand && sdl->pads[sdl->pad_in_hand - 1])
        SDL_GameControllerRumble(sdl->pads[sdl->pad_in_hand - 1], RUMBLE, RUMBLE,
                                 (Uint32)(MQ_CLAMP(seconds, 0, 1) * 1000));
}

void mq_sdl_add_devices(mq_sdl *sdl)
{
    sdl->platform.vibrate = vibrate;
    sdl->platform.key_label = key_label;
    sdl->platform.pad_label = pad_label;
}
