/* ShadowFlap in the cabinet, whose calls go to a real server by the system's own means. */
#ifndef MARQUEE_SERVER_TESTS_MEMBER_H
#define MARQUEE_SERVER_TESTS_MEMBER_H

#include "support/cabinet.h"

/* Each call is answered within the frame that asks after it. `arena` must outlast the cabinet. */
TestCabinet *member_open(mq_arena *arena, const char *name, uint64_t entropy);
/* Presses a widget, and lets the page that it leads to appear. */
void member_choose(TestCabinet *cabinet, const char *label);

#endif
