/* The level editor that docs/editor.md describes, for any list of games. Link `Marquee::editor`,
 * and an editor's main() is one call. */
#ifndef MARQUEE_EDITOR_H
#define MARQUEE_EDITOR_H

#include "marquee/cabinet/command.h"

/* `program` is the one that the games' own main() gives to mq_main(), so that the two share the
 * player's folder. The editor calls itself NAME-editor. Returns the exit code. */
int mq_editor_main(const mq_program *program, int argc, char **argv);

#endif
