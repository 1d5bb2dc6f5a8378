/* What the file dialog lists: a folder, the recent files, or a game's built-in levels. */
#ifndef EDITOR_FILE_LIST_H
#define EDITOR_FILE_LIST_H

#include "panels/frame.h"

/* A zeroed one is empty. */
typedef struct FileList {
    mq_arena arena;
    const char *folder; /* "" unless it lists one */
    bool is_built_in;   /* so its paths are names such as "wave/level1.pinfo" */
    int count;
    const char **labels, **details, **paths;
} FileList;

/* Each takes the place of what was listed. */
void list_folder(FileList *list, const Frame *frame, const mq_file_ops *files, const char *path);
void list_recent(FileList *list, const Frame *frame, const mq_file_ops *files);
void list_built_in(FileList *list, const Frame *frame, const mq_rules *rules);

/* `name` itself if it is absolute. */
const char *path_in(mq_arena *arena, const char *folder, const char *name);

#endif
