/* Who gets each device event: the cabinet itself, the game, the top screen, or the widgets. */
#ifndef MARQUEE_CABINET_SHELL_DEVICES_H
#define MARQUEE_CABINET_SHELL_DEVICES_H

#include "shell.h"

typedef struct Routed {
    mq_device_events for_widgets;
    bool wants_screenshot;
} Routed;

Routed mq_route_events(Shell *shell, mq_device_events events);

#endif
