/* The link that has just been copied, with its QR code. */
#ifndef EDITOR_SHARE_DIALOG_H
#define EDITOR_SHARE_DIALOG_H

#include "panels/frame.h"

#include "marquee/present/qr.h"

/* A zeroed one is ready. */
typedef struct ShareDialog {
    mq_arena arena;
    const char *link;
    mq_qr code;
    const char *no_code; /* why there is none */
} ShareDialog;

void share_dialog_open(ShareDialog *dialog, const char *link);
void share_dialog(const ShareDialog *dialog, Frame *frame);
void share_dialog_free(ShareDialog *dialog);

#endif
