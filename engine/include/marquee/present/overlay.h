/* For someone who is changing a game: telling them what their files lack. */
#ifndef MARQUEE_PRESENT_OVERLAY_H
#define MARQUEE_PRESENT_OVERLAY_H

#include "marquee/present/assets.h"

/* False, with an error, if the library's `--data` folder is missing, or has nothing for the cabinet
 * or for any of those games, whose list ends in NULL. */
bool mq_library_check_overlay(mq_library *library, const char *const *ids, mq_errors *errors);

/* Gives the next poll an error for each sprite that was asked for and has no picture. Drawing one
 * does the same. Each is mentioned once. */
void mq_assets_mention_missing(mq_assets *assets);

#endif
