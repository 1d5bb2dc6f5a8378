/* The default bindings, and the mapper, which tells the rules which device is aiming. */
#include "view.h"

#define FIRE MQ_BUTTON(CLOUDVANA_FIRE)

/* The rules' last buttons, `keyed` and `pointed`, are the mapper's own. */
const mq_control cloudvana_controls[] = {
    {"fire", "Fire", "mouse_left, space, pad_south, pad_right_trigger", .on_touch = true},
    {"left", "Aim left", "left, a, pad_left, left_stick_left"},
    {"right", "Aim right", "right, d, pad_right, left_stick_right"},
    {"up", "More force", "up, w, pad_up, right_stick_up"},
    {"down", "Less force", "down, s, pad_down, right_stick_down"},
    {"shield1", "Antivirus", "1, pad_west"},
    {"shield2", "Firewall", "2, pad_east"},
    {"shield3", "Waterproof", "3, pad_north"},
    {"shield4", "Deep freeze", "4, pad_right_shoulder"},
    {"swap", "Swap with next", "tab, pad_left_trigger"},
    {"swap2", "Swap with second", "q"},
    {"swap3", "Swap with third", "e"},
    {"confirm", "Start, go on", "enter"},
    {0}};

/* Letting go with the pointer back at the anchor cancels a pull, whichever device began it. */
static mq_controls cancel_pull(Grip *grip, const Launcher *launcher)
{
    *grip = (Grip){.pointer = launcher->anchor};
    return mq_controls_at(MQ_BUTTON(CLOUDVANA_POINTED), grip->pointer);
}

mq_controls cloudvana_map(void *self, const mq_stage *stage, const mq_gesture *gesture)
{
    Scene scene = cloudvana_scene(self, stage);
    const Launcher *launcher = &scene.game->launcher;
    Grip *grip = &scene.view->grip;
    bool was_down = grip->fire_down;
    if (scene.game->head.phase != MQ_PLAYING) {
        *grip = (Grip){.pointer = mq_rect_centre(MQ_FIELD)};
        return mq_controls_at(gesture->buttons & MQ_BUTTON(CLOUDVANA_CONFIRM), grip->pointer);
    }
    /* A pull that a pause, a save or the system broke off must not fire. */
    if (launcher->pulling && (!was_down || (gesture->cancelled && !grip->keyed)))
        return cancel_pull(grip, launcher);

    grip->fire_down = gesture->buttons & FIRE;
    if (grip->fire_down && !was_down)
        grip->keyed = !(gesture->pointer_buttons & FIRE);
    /* The tick of the release belongs to the press. */
    bool pressing = grip->fire_down || was_down;
    unsigned buttons = gesture->buttons;
    if (pressing && grip->keyed) {
        buttons |= MQ_BUTTON(CLOUDVANA_KEYED);
    } else if (pressing || (launcher->kind == LAUNCHER_RAIL && gesture->pointer_moved)) {
        buttons |= MQ_BUTTON(CLOUDVANA_POINTED);
        grip->pointer = gesture->pointer;
    }
    return mq_controls_at(buttons, grip->pointer);
}
