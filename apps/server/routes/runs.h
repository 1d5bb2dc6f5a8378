/* Sending a run, and fetching one to watch. */
#ifndef MARQUEE_SERVER_ROUTES_RUNS_H
#define MARQUEE_SERVER_ROUTES_RUNS_H

#include "call.h"

bool runs_post(Call *call);
bool runs_get(Call *call);

/* Stores an accepted run in the call's write, unless it has it already, and answers for it. `level`
 * is the gallery's, or 0. */
bool runs_keep(Call *call, const Verdict *verdict, int64_t level);

#endif
