/* The default bindings, and the mapper that turns presses on icons into buttons. */
#include "view.h"

/* An icon answers this far outside its picture. */
#define ICON_SLACK 6

#define FIRE MQ_BUTTON(CLOUDVANA_FIRE)

/* The rules' last button, `keyed`, is the mapper's own. */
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

/* The button of the icon at that point, or none. */
static unsigned icon_at(const Scene *scene, mq_vec point)
{
    for (int place = 1; place < scene->game->queue.count; place++)
        if (mq_rect_contains(cloudvana_queue_slot(place), point))
            return MQ_BUTTON(CLOUDVANA_SWAP + place - 1);
    for (int i = 0; i < scene->level->shields.count; i++)
        if (mq_rect_contains(mq_rect_grow(cloudvana_shield_slot(scene->level, i), ICON_SLACK),
                             point))
            return MQ_BUTTON(CLOUDVANA_SHIELD1 + scene->level->shields.items[i].kind);
    return 0;
}

/* A pull that a pause or a save broke off must not fire when play goes on. Letting go with the
 * pointer just beside the anchor cancels it, whichever device began it. */
static mq_controls cancel_pull(Grip *grip, const Launcher *launcher)
{
    grip->pointer = launcher->anchor;
    grip->pointer.x += launcher->pointer.x == launcher->anchor.x;
    return mq_controls_at(0, grip->pointer);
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
    if (launcher->pulling && !was_down)
        return cancel_pull(grip, launcher);

    grip->fire_down = gesture->buttons & FIRE;
    if (grip->fire_down && !was_down) {
        grip->keyed = !(gesture->pointer_buttons & FIRE);
        grip->on_icon = grip->keyed ? 0 : icon_at(&scene, gesture->pointer);
    }
    /* The tick of the release belongs to the press. */
    bool pressing = grip->fire_down || was_down;
    unsigned buttons = gesture->buttons;
    if (pressing && grip->keyed)
        buttons |= MQ_BUTTON(CLOUDVANA_KEYED);
    else if (pressing && grip->on_icon)
        buttons = (buttons & ~FIRE) | (grip->fire_down ? grip->on_icon : 0);
    else if (pressing || (launcher->kind == LAUNCHER_RAIL && gesture->pointer_moved))
        grip->pointer = gesture->pointer;
    return mq_controls_at(buttons, grip->pointer);
}
