#ifndef MARQUEE_CABINET_SHELL_SCREENSHOT_H
#define MARQUEE_CABINET_SHELL_SCREENSHOT_H

#include "notices.h"

/* F12: presents the frame, and keeps it as a PNG among the player's files. */
void mq_keep_screenshot(const Equipment *equipment, Notices *notices);

#endif
