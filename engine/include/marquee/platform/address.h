/* An address is what follows the '#' of a link: parts joined by '&', each a name or NAME=VALUE, as
 * in "wave&level=3&seed=7". Values are left as they came, with any percent signs. */
#ifndef MARQUEE_PLATFORM_ADDRESS_H
#define MARQUEE_PLATFORM_ADDRESS_H

#include "marquee/base/str.h"

/* The name of the first part, which says what to open. Empty for the front page. */
mq_str mq_address_place(mq_str address);
/* Finds the first part of that name, in any letter case. A part with no '=' has an empty value. */
bool mq_address_find(mq_str address, const char *name, mq_str *value);

#endif
