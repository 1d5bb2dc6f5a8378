/* The level that is open: its game, its draft and its file. */
#ifndef EDITOR_DOCUMENT_H
#define EDITOR_DOCUMENT_H

#include "document/draft.h"
#include "document/game_data.h"
#include "document/level_file.h"

/* A zeroed one has no level. */
typedef struct Document {
    const GameData *data; /* NULL until a level is open */
    Draft draft;
    LevelFile file;
} Document;

/* `bytes` are the file's, and also the text to edit unless `text` is given. `path` may be "". */
void document_start(Document *document, const GameData *data, const char *path, mq_str bytes,
                    const mq_str *text);
void document_free(Document *document);
void document_name(Document *document, const char *name);
bool document_is_unsaved(const Document *document);
/* The level's `name` key, or "". */
const char *document_title(const Document *document, mq_arena *arena);
/* Takes what another program wrote to the file, as a step that can be undone. */
void document_adopt(Document *document, mq_arena *scratch, mq_str bytes);

#endif
