/* The things that can be bound to a control, numbered in one range. */
#include "sources.h"

#include "marquee/base/names.h"

#include <stdio.h>
#include <string.h>

#define PUSHED_WELL_OUT 0.7

static const char *const stick_names[] = {
    "left_stick_left",  "left_stick_right",  "left_stick_up",  "left_stick_down",
    "right_stick_left", "right_stick_right", "right_stick_up", "right_stick_down"};
static const char *const stick_labels[] = {"L-stick left", "L-stick right", "L-stick up",
                                           "L-stick down", "R-stick left",  "R-stick right",
                                           "R-stick up",   "R-stick down"};
static const char *const mouse_labels[] = {"Click", "Right click", "Middle click", "Mouse back",
                                           "Mouse forward"};

static mq_label make_label(const char *prefix, const char *name)
{
    mq_label label;
    (void)snprintf(label.text, sizeof label.text, "%s%s", prefix, name ? name : "");
    return label;
}

mq_label mq_source_name(mq_source source)
{
    if (source >= FIRST_STICK_SOURCE)
        return make_label("", stick_names[source - FIRST_STICK_SOURCE]);
    if (source >= FIRST_PAD_SOURCE)
        return make_label("pad_", mq_pad_button_names[source - FIRST_PAD_SOURCE]);
    if (source >= FIRST_MOUSE_SOURCE)
        return make_label("mouse_", mq_mouse_button_names[source - FIRST_MOUSE_SOURCE]);
    return make_label("", source ? mq_scancode_name((mq_scancode)source) : "");
}

mq_source mq_source_from_name(mq_str name)
{
    for (mq_source source = FIRST_MOUSE_SOURCE; source < SOURCE_COUNT; source++) {
        mq_label known = mq_source_name(source);
        if (mq_name_equal(name, mq_str_from(known.text)))
            return source;
    }
    return (mq_source)mq_scancode_from_name(name);
}

mq_label mq_source_label(mq_source source, const mq_platform *platform)
{
    if (source >= FIRST_STICK_SOURCE)
        return make_label("", stick_labels[source - FIRST_STICK_SOURCE]);
    if (source >= FIRST_MOUSE_SOURCE && source < FIRST_PAD_SOURCE)
        return make_label("", mouse_labels[source - FIRST_MOUSE_SOURCE]);
    if (!platform || !source) {
        mq_label name = mq_source_name(source);
        if (name.text[0] >= 'a' && name.text[0] <= 'z')
            name.text[0] = (char)(name.text[0] - 'a' + 'A');
        for (char *joint = name.text; (joint = strchr(joint, '_'));)
            *joint = ' ';
        return name;
    }
    if (source >= FIRST_PAD_SOURCE)
        return platform->pad_label(platform->self, (mq_pad_button)(source - FIRST_PAD_SOURCE));
    return platform->key_label(platform->self, (mq_scancode)source);
}

mq_scheme mq_source_scheme(mq_source source)
{
    return source >= FIRST_PAD_SOURCE     ? MQ_SCHEME_PAD
           : source >= FIRST_MOUSE_SOURCE ? MQ_SCHEME_MOUSE
                                          : MQ_SCHEME_KEYS;
}

mq_source mq_source_of_button(const mq_device_event *event)
{
    switch (event->type) {
    case MQ_ON_KEY_DOWN:
    case MQ_ON_KEY_UP:
        return event->repeat ? 0 : (mq_source)event->key;
    case MQ_ON_POINTER_DOWN:
    case MQ_ON_POINTER_UP:
        return event->finger ? 0 : FIRST_MOUSE_SOURCE + (mq_source)event->button;
    case MQ_ON_PAD_DOWN:
    case MQ_ON_PAD_UP:
        return FIRST_PAD_SOURCE + (mq_source)event->pad_button;
    default:
        return 0;
    }
}

mq_source mq_source_pressed(const mq_device_event *event)
{
    if (event->type == MQ_ON_PAD_AXIS && event->axis <= MQ_AXIS_RIGHT_Y &&
        mq_abs(event->value) > PUSHED_WELL_OUT)
        return FIRST_STICK_SOURCE + 2 * (int)event->axis + (event->value > 0);
    return is_press(event) ? mq_source_of_button(event) : 0;
}

int mq_control_count(const mq_control *controls)
{
    int count = 0;
    while (count < MQ_MAX_CONTROLS && controls[count].name)
        count++;
    return count;
}

mq_bindings mq_default_bindings(const mq_control *controls)
{
    mq_bindings bindings = {0};
    int count = mq_control_count(controls);
    for (int row = 0; row <= count; row++) {
        mq_str rest = mq_str_from(row < count ? controls[row].defaults : "r, pad_left_shoulder");
        for (int slot = 0; slot < MQ_MAX_BINDINGS && rest.size; slot++)
            bindings.sources[row][slot] = mq_source_from_name(mq_str_trim(mq_str_cut(&rest, ',')));
    }
    return bindings;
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

bool mq_is_pause_source(mq_source source, const char *pause_key)
{
    return source == MQ_SCAN_ESCAPE || source == FIRST_PAD_SOURCE + MQ_PAD_START ||
           (source && pause_key && source == mq_source_from_name(mq_str_from(pause_key)));
}

const char *mq_reserved_use(mq_source source, const char *pause_key)
{
    return mq_is_pause_source(source, pause_key) ? "pauses the game"
           : source == MQ_SCAN_F3                ? "opens the inspector"
           : source == MQ_SCAN_F11               ? "switches to full screen"
           : source == MQ_SCAN_F12               ? "takes a screenshot"
                                                 : NULL;
}
