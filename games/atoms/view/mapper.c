/* From devices to the rules' pointer. A mouse or a finger gives it directly. Keys and sticks give
 * only a direction, so there the ship faces where it is aimed, or else where it flies, and is
 * helped onto the atom that lies nearest to that line. */
#include "parts.h"

#define POINTER_REACH 2000.0 /* far, so that rounding and the ship's own move do not turn it */
#define HELP_ANGLE 24.0      /* a little over half the gap between two of eight directions */
#define HELP_RANGE 420.0
#define RULES_BUTTONS (MQ_BUTTON(ATOMS_AIM_LEFT) - 1)

static bool is_zero(mq_vec v)
{
    return v.x == 0 && v.y == 0;
}

static double helped_heading(const Atoms *game, const AtomsLab *lab, double heading)
{
    double best = heading;
    double least = 2;
    double shot_speed = lab->figures->charges[MQ_MAX(game->charge, 1) - 1].speed;
    MQ_EACH (const AtomsAtom, atom, game->atoms) {
        double distance = mq_vec_distance(atom->at, game->ship.at);
        mq_vec met = mq_vec_add(atom->at, mq_vec_scale(atom->velocity, distance / shot_speed));
        double bearing = mq_vec_angle(mq_vec_sub(met, game->ship.at));
        double off = mq_abs(mq_angle_wrap(bearing - heading)) / HELP_ANGLE;
        if (off < 1 && distance < HELP_RANGE && off + distance / HELP_RANGE < least) {
            least = off + distance / HELP_RANGE;
            best = bearing;
        }
    }
    return best;
}

static void choose_way_of_aiming(AtomsView *view, const mq_gesture *gesture, bool aiming)
{
    bool fired_by_key = gesture->buttons & ~gesture->pointer_buttons & MQ_BUTTON(ATOMS_BUTTON_FIRE);
    if (gesture->scheme == MQ_SCHEME_TOUCH)
        view->steers_by_direction = !gesture->touching;
    else if (gesture->pointer_moved || gesture->pointer_buttons)
        view->steers_by_direction = false;
    else if (aiming || fired_by_key || gesture->scheme == MQ_SCHEME_PAD)
        view->steers_by_direction = true;
}

mq_controls atoms_map(void *self, const mq_stage *stage, const mq_gesture *gesture)
{
    AtomsView *view = self;
    const Atoms *game = stage->state;
    unsigned buttons = gesture->buttons & RULES_BUTTONS;
    mq_vec aim = is_zero(gesture->right_stick) ? mq_compass_vec(gesture->buttons, ATOMS_AIM_LEFT)
                                               : gesture->right_stick;
    mq_vec flight = mq_compass_vec(buttons, ATOMS_BUTTON_LEFT);

    choose_way_of_aiming(view, gesture, !is_zero(aim));
    if (!view->steers_by_direction) {
        view->heading = mq_vec_angle(mq_vec_sub(gesture->pointer, game->ship.at));
        return mq_controls_at(buttons, gesture->pointer);
    }
    /* An aim that is let go holds until the shot has left. */
    view->aimed = !is_zero(aim) || (view->aimed && game->charge > 0);
    if (!is_zero(aim))
        view->heading = mq_vec_angle(aim);
    else if (!is_zero(flight) && !view->aimed)
        view->heading = mq_vec_angle(flight);

    AtomsLab lab = atoms_lab(game, stage->content);
    double heading = lab.reactor ? view->heading : helped_heading(game, &lab, view->heading);
    return mq_controls_at(buttons,
                          mq_vec_add(game->ship.at, mq_vec_from_angle(heading, POINTER_REACH)));
}
