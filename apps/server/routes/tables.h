/* Reading a board. */
#ifndef MARQUEE_SERVER_ROUTES_TABLES_H
#define MARQUEE_SERVER_ROUTES_TABLES_H

#include "call.h"

bool tables_get(Call *call);

/* Adds the page that the query asks for to an open object, in the call's transaction. `level` is
 * the gallery's, or 0. */
bool tables_describe(Call *call, const mq_rules *rules, int64_t level, mq_json *json);

#endif
