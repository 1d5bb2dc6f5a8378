/* What stands behind marquee/cabinet/host.h: a view's own screens, like the cabinet's, read the
 * model and send commands. */
#ifndef MARQUEE_CABINET_SCREENS_HOST_H
#define MARQUEE_CABINET_SCREENS_HOST_H

#include "commands.h"
#include "model.h"

struct mq_host {
    const Model *model;
    Commands *commands;
    /* mq_host_set, mq_host_remember and mq_host_buy promise to take effect at once. */
    Store *store;
    Notes *notes;
};

#endif
