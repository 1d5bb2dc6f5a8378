/* An address is what follows the '#' of a link: parts joined by '&', each a name or NAME=VALUE, as
 * in "wave&level=3&seed=7". Values are left as they came, with any percent signs. */
#ifndef MARQUEE_PLATFORM_ADDRESS_H
#define MARQUEE_PLATFORM_ADDRESS_H

#include "marquee/base/str.h"

/* The name of the first part, which says what to open. Empty for the front page. */
mq_str mq_address_place(mq_str address);
/* Finds the first part of that name, in any letter case. A part with no '=' has an empty value. */
bool mq_address_find(mq_str address, const char *name, mq_str *value);

/* Any text as a value, with percent signs for what an address cannot hold; and back. */
const char *mq_address_escape(mq_arena *arena, const char *text);
const char *mq_address_unescape(mq_arena *arena, mq_str value);

#endif
