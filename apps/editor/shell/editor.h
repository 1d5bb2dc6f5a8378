/* The level editor, as an app for any platform. It knows no game: each comes as an mq_game, whose
 * level schema says what can be edited and whose view draws it.
 *
 * Each folder uses only those after it:
 *   shell/     the layout, applying commands, and the flow that keeps work from being lost
 *   panels/    each reads the document, draws, and emits commands
 *   preview/   the level bound, at a time, tried by the bot, and play-tested
 *   document/  the draft, its file, its campaign and its autosave
 *
 * It never blocks, so it runs in a browser too. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "marquee/cabinet/view.h"

enum { EDITOR_WIDTH = 1400, EDITOR_HEIGHT = 900 };

typedef struct EditorOptions {
    const char *title; /* of the window */
    mq_games games;
    mq_packs packs;
    const char *home; /* the folder of the player's files */
    const char *data; /* laid over the packs; may be NULL */
    const char *path; /* or a link, to open; may be NULL */
    bool mute;
    bool copies; /* `path` is opened as a copy, and may be a built-in file's name */
} EditorOptions;

typedef struct Editor Editor;

Editor *editor_new(EditorOptions options);
mq_app editor_app(Editor *editor);
/* After the app has stopped, or in place of that to act a crash. */
void editor_free(Editor *editor);

/* For tests and benchmarks: see apply.h. */
struct Shell *editor_shell(Editor *editor);
mq_ui *editor_ui(const Editor *editor);

#endif
