/* Where a game's field, HUD and touch controls go in a window. A view says what it needs, in an
 * mq_framing, and is given an mq_layout. The rules know of neither.
 *
 *      in bands              beside
 *     +----------+      +------+-------+------+
 *     | hud[0] ii|      |hud[0]|       |  ii  |      ii: the pause and rewind icons
 *     +----------+      |      | field |hud[1]|
 *     |  field   |      |thumb |       |thumb |
 *     +----------+      +------+-------+------+
 *     |  hud[1]  |
 *     | thumbs   |
 *     +----------+
 */
#ifndef MARQUEE_CABINET_LAYOUT_H
#define MARQUEE_CABINET_LAYOUT_H

#include "marquee/present/viewport.h"

enum { MQ_MAX_TOUCH_CONTROLS = 8 };

/* The player's options for access. Zeroed, they are the defaults. */
typedef struct mq_access {
    int text_percent; /* 100 to 150; a view reads it as its viewport's `text` */
    bool quiet;       /* the view draws a still, plain background that all else stands out from */
    bool left_handed; /* the touch controls change sides */
    bool toggles;     /* a press turns a `sustained` control on, and the next turns it off */
} mq_access;

typedef struct mq_framing {
    /* In the field's units. */
    mq_rect field;  /* the playable area; MQ_FIELD by default */
    mq_rect camera; /* the part of it that must be in view; all of it by default */
    bool turned;    /* see mq_projection */

    /* In layout units. All but `thumbs` grow with the player's text size. */
    double above, below; /* the heights of hud[0] and hud[1], in bands */
    double side;         /* their least width, beside; 112 by default */
    double thumbs;       /* kept for touch controls under the bands; with 0 they lie on the field */
    bool overlaid;       /* the field takes the whole window, and the HUD lies on it */
    bool icons_below;    /* at the end of hud[1], and not of hud[0] */
} mq_framing;

typedef enum mq_touch_kind {
    MQ_TOUCH_BUTTON = 1, /* holds `control` */
    MQ_TOUCH_MOVE_STICK, /* holds `control` and the next three: left, right, up, down */
    MQ_TOUCH_AIM_STICK,  /* is the gesture's right stick */
} mq_touch_kind;

/* An on-screen control, drawn by the cabinet while touch is in use. Lists end in {0}.
 *
 * For a view that has `draw_hud`, they are packed into the window's lower corners, the first in the
 * list nearest, and shrink if they must. For any other, they are at `at`, in the field's units. */
typedef struct mq_touch_control {
    mq_touch_kind kind;
    int control;
    mq_vec at;
    double radius;     /* by default 44 for a button and 80 for a stick; packed, 36 and 60 */
    const char *label; /* by default its control's */
    bool off_hand;     /* packed under the left thumb of a right-handed player */
} mq_touch_control;

typedef struct mq_touch_spot {
    mq_vec at;
    double radius;
} mq_touch_spot;

/* In layout units, and all inside the safe area but for `viewport.window`. */
typedef struct mq_layout {
    mq_viewport viewport;
    bool beside;    /* in a wide window, and in a 4:3 one round a tall field */
    mq_rect hud[2]; /* above and below, or left and right; clear of the icons and touch controls */
    mq_rect field;  /* as much of it as is in view */
    mq_projection projection;
    mq_rect pause, rewind;
    mq_touch_spot spots[MQ_MAX_TOUCH_CONTROLS]; /* of the view's touch controls */
} mq_layout;

/* ---- For the theatre ---- */

/* What the cabinet adds for someone who is playing. */
typedef struct mq_fittings {
    bool playing;
    const mq_touch_control *touch; /* may be NULL */
    bool touching;                 /* so those are drawn, and the HUD makes way */
    bool left_handed;
} mq_fittings;

/* The framing's `field` and `camera` must be filled in. */
mq_layout mq_lay_out(mq_viewport viewport, mq_framing framing, mq_fittings fittings);
/* For a view that draws everything inside MQ_FIELD. */
mq_layout mq_lay_out_fixed(mq_viewport viewport, mq_vec pause_at, mq_fittings fittings);
/* The safe area, less the strip that has the pause and rewind icons. */
mq_rect mq_clear_of_icons(const mq_layout *layout);

static inline int mq_touch_count(const mq_touch_control *touch)
{
    int count = 0;
    while (touch && count < MQ_MAX_TOUCH_CONTROLS && touch[count].kind)
        count++;
    return count;
}

/* Of a control that is at its `at`. */
static inline double mq_fixed_radius(const mq_touch_control *control)
{
    return control->radius > 0 ? control->radius : control->kind == MQ_TOUCH_BUTTON ? 44 : 80;
}

#endif
