/* From devices to the rules' pointer. A mouse or a finger gives it directly. Keys and sticks give
 * only a direction, so there the ship faces where it is aimed, or else where it flies, and is
 * helped onto the atom that lies nearest to that line. A thumb cannot hold both Run and Collect, so
 * under touch the collector also opens by itself for an atom that is wanted. */
#include "frame.h"

#define POINTER_REACH 2000.0 /* far, so that rounding and the ship's own move do not turn it */
#define HELP_ANGLE 24.0      /* a little over half the gap between two of eight directions */
#define HELP_RANGE 420.0
#define OPENING_GAP 22.0
#define RULES_BUTTONS (MQ_BUTTON(ATOMS_AIM_LEFT) - 1)

static bool is_zero(mq_vec v)
{
    return v.x == 0 && v.y == 0;
}

/* The best bearing so far, and how poor it is. */
typedef struct Help {
    double heading, bearing, cost;
} Help;

static void consider(Help *help, const Atoms *game, const AtomsLab *lab, mq_vec at, mq_vec velocity,
                     double bonus)
{
    double shot_speed = lab->figures->charges[MQ_MAX(game->charge, 1) - 1].speed;
    double distance = mq_vec_distance(at, game->ship.at);
    mq_vec met = mq_vec_add(at, mq_vec_scale(velocity, distance / shot_speed));
    double bearing = mq_vec_angle(mq_vec_sub(met, game->ship.at));
    double off = mq_abs(mq_angle_wrap(bearing - help->heading)) / HELP_ANGLE;
    double cost = off + distance / HELP_RANGE - bonus;
    if (off < 1 + bonus && distance < HELP_RANGE && cost < help->cost) {
        help->cost = cost;
        help->bearing = bearing;
    }
}

static double helped_heading(const Atoms *game, const AtomsLab *lab, double heading)
{
    Help help = {.heading = heading, .bearing = heading, .cost = 2};
    MQ_EACH (const AtomsAtom, atom, game->atoms)
        consider(&help, game, lab, atom->at, atom->velocity, 0);
    MQ_EACH (const AtomsHazard, hazard, game->hazards)
        if (hazard->kind == ATOMS_RADICAL && hazard->age >= 0 && game->charge == ATOMS_DEFLECTING)
            consider(&help, game, lab, hazard->at, hazard->velocity, 1);
    return help.bearing;
}

static bool is_wanted(const Atoms *game, const AtomsLab *lab, int kind)
{
    AtomsProgress now = atoms_progress(lab, &game->chain);
    AtomsProgress next = atoms_progress_with(lab, &game->chain, kind);
    if (next.molecule > now.molecule || next.fusion > now.fusion)
        return true;
    return game->chain.count == 0 && atoms_has_room(game, lab, kind);
}

static bool meets_wanted_atom(const Atoms *game, const AtomsLab *lab)
{
    MQ_EACH (const AtomsAtom, atom, game->atoms) {
        mq_vec toward = mq_vec_sub(atom->at, game->ship.at);
        double gap =
            mq_vec_length(toward) - lab->figures->ship_radius - atoms_radius(lab, atom->kind);
        if (!lab->reactor && gap < OPENING_GAP && !atoms_is_frozen(game, atom) &&
            mq_abs(mq_angle_wrap(mq_vec_angle(toward) - game->ship.facing)) <
                lab->figures->front_angle &&
            is_wanted(game, lab, atom->kind))
            return true;
    }
    return false;
}

static void choose_way_of_aiming(AtomsView *view, const mq_gesture *gesture, bool aiming)
{
    bool fired_by_key = gesture->buttons & ~gesture->pointer_buttons & MQ_BUTTON(ATOMS_BUTTON_FIRE);
    if (gesture->scheme == MQ_SCHEME_TOUCH)
        view->faces_pointer = gesture->touching;
    else if (gesture->pointer_moved || gesture->pointer_buttons)
        view->faces_pointer = true;
    else if (aiming || fired_by_key || gesture->scheme == MQ_SCHEME_PAD)
        view->faces_pointer = false;
}

mq_controls atoms_map(void *self, const mq_stage *stage, const mq_gesture *gesture)
{
    AtomsView *view = self;
    const Atoms *game = stage->state;
    unsigned buttons = gesture->buttons & RULES_BUTTONS;
    mq_vec aim = is_zero(gesture->right_stick) ? mq_compass_vec(gesture->buttons, ATOMS_AIM_LEFT)
                                               : gesture->right_stick;
    mq_vec flight = mq_compass_vec(buttons, ATOMS_BUTTON_LEFT);

    AtomsLab lab = atoms_lab(game, stage->content);
    if (gesture->scheme == MQ_SCHEME_TOUCH && meets_wanted_atom(game, &lab))
        buttons |= MQ_BUTTON(ATOMS_BUTTON_COLLECT);
    choose_way_of_aiming(view, gesture, !is_zero(aim));
    if (view->faces_pointer) {
        view->heading = mq_vec_angle(mq_vec_sub(gesture->pointer, game->ship.at));
        return mq_controls_at(buttons, gesture->pointer);
    }
    /* An aim that is let go holds until the shot has left. */
    view->aimed = !is_zero(aim) || (view->aimed && game->charge > 0);
    if (!is_zero(aim))
        view->heading = mq_vec_angle(aim);
    else if (!is_zero(flight) && !view->aimed)
        view->heading = mq_vec_angle(flight);

    double heading = lab.reactor ? view->heading : helped_heading(game, &lab, view->heading);
    return mq_controls_at(buttons,
                          mq_vec_add(game->ship.at, mq_vec_from_angle(heading, POINTER_REACH)));
}
