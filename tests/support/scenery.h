/* For a test that opens many cabinets and looks at no backdrop, whose decoding is much of its cost.
 *
 *     cabinet_open((CabinetSetup){"cloudvana", .packs = packs_without_backdrops()});
 */
#ifndef MARQUEE_TESTS_SCENERY_H
#define MARQUEE_TESTS_SCENERY_H

#include "support/cabinet.h"

/* The embedded packs, as in a browser whose backdrops never come. */
mq_packs packs_without_backdrops(void);
/* The same, unless $AUDIT_PICTURES asks for pictures to look at. */
mq_packs packs_for_audit(void);

#endif
