/* The list of every shortcut and gesture. */
#ifndef EDITOR_SHORTCUTS_DIALOG_H
#define EDITOR_SHORTCUTS_DIALOG_H

#include "panels/frame.h"

void shortcuts_dialog(Frame *frame);

#endif
