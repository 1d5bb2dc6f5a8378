/* The editor's addresses in a browser. It shows the last two itself, so a reload loses nothing.
 *
 *     edit&open=PAYLOAD  a link's level
 *     edit&copy=NAME     a copy of a built-in level, a stored one or a link; or a new level of that
 * game edit&file=PATH     a stored level edit&draft=ID      the unsaved work of the editor that had
 * that id
 */
#ifndef EDITOR_ADDRESS_H
#define EDITOR_ADDRESS_H

#include "shell/apply.h"

void open_address(Shell *shell, const char *address);
const char *current_address(const Shell *shell);

#endif
