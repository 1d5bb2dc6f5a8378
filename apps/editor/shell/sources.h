/* Finding the level that a path, a link or a built-in name stands for. */
#ifndef EDITOR_SOURCES_H
#define EDITOR_SOURCES_H

#include "shell/services.h"

/* In the scratch arena. */
typedef struct Source {
    const mq_game *game;
    mq_str bytes;
    const char *path; /* "" if no file of the player's holds it */
    const char *name; /* then, what to call it */
    bool is_link;
} Source;

typedef enum Finding { FOUND, NOT_FOUND, NOT_FETCHED /* its game's assets: ask again */ } Finding;

/* A folder stands for its first level. A campaign in a link is first kept among the player's
 * levels. NOT_FOUND puts up an alert. */
Finding find_source(const Services *services, const char *text, bool is_copy, Source *source);
bool is_fetched(const Services *services, const mq_game *game);

#endif
