/* Flagging a name or a level for the operator. */
#ifndef MARQUEE_SERVER_ROUTES_REPORTS_H
#define MARQUEE_SERVER_ROUTES_REPORTS_H

#include "call.h"

bool reports_post(Call *call);

#endif
