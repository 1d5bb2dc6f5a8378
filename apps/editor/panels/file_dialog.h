/* The dialog that picks a level to open or to add to the campaign, or a name to save it as. */
#ifndef EDITOR_FILE_DIALOG_H
#define EDITOR_FILE_DIALOG_H

#include "panels/file_list.h"

typedef struct FileDialog {
    Dialog purpose;
    const mq_file_ops *files;
    const char *levels_folder;
    int place;
    FileList list;
    char name[MQ_UI_MAX_TEXT];
    char target[LONGEST_PATH]; /* the file that waits for leave to be replaced, or "" */
    bool wants_focus;
} FileDialog;

/* Both pointers must last as long as it is shown. */
void file_dialog_open(FileDialog *dialog, const Frame *frame, Dialog purpose,
                      const mq_file_ops *files, const char *levels_folder);
void file_dialog(FileDialog *dialog, Frame *frame);
void file_dialog_free(FileDialog *dialog);

#endif
