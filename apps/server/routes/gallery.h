/* Players' levels: publishing one, and finding one. */
#ifndef MARQUEE_SERVER_ROUTES_GALLERY_H
#define MARQUEE_SERVER_ROUTES_GALLERY_H

#include "call.h"

bool gallery_post(Call *call);
bool gallery_list(Call *call);
bool gallery_get(Call *call);

/* Learns how each level is spelt under today's rules, so that runs on it are known after an
 * upgrade. It has nothing to do otherwise. */
bool gallery_catch_up(const Arcade *arcade, mq_errors *errors);

#endif
