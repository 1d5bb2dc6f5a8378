/* Players: a name, and a token that only they have. */
#ifndef MARQUEE_SERVER_ROUTES_PLAYERS_H
#define MARQUEE_SERVER_ROUTES_PLAYERS_H

#include "call.h"

/* Sets the call's player from its Authorization header. */
bool players_identify(Call *call, const char *header, bool admits_banned);

bool players_post(Call *call);
bool players_delete_me(Call *call);

#endif
