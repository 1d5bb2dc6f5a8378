/* The bar over a play-test: how it goes, and the way back. */
#ifndef EDITOR_PLAYTEST_BAR_H
#define EDITOR_PLAYTEST_BAR_H

#include "panels/frame.h"
#include "preview/playtest.h"

void playtest_bar(Frame *frame, const Playtest *test, mq_rect area);

#endif
