/* The level editor, as an app for any platform. It knows no game: each comes as an mq_game, whose
 * level schema says what can be edited and whose view draws it.
 *
 * level/ is the model, with no screen: the text, its edits and history, and its files.
 * screen/ has a file for each panel. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "marquee/cabinet/view.h"

enum { EDITOR_WIDTH = 1400, EDITOR_HEIGHT = 900 };

typedef struct EditorOptions {
    mq_games games;
    mq_packs packs;
    const char *home; /* the folder of the player's files */
    const char *data; /* laid over the packs; may be NULL */
    const char *path; /* to open; may be NULL */
    bool mute;
} EditorOptions;

typedef struct Editor Editor;

Editor *editor_new(EditorOptions options);
mq_app editor_app(Editor *editor);
/* After the app has stopped, or in place of that to act a crash. */
void editor_free(Editor *editor);

#endif
