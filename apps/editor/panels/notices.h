/* What the editor has to say: a line of news, an alert, and the questions that keep work from
 * being lost. */
#ifndef EDITOR_NOTICES_H
#define EDITOR_NOTICES_H

#include "panels/frame.h"

/* A zeroed one says nothing. */
typedef struct Notices {
    Dialog dialog;     /* the one that is up */
    bool is_fresh;     /* it has not been drawn yet */
    char subject[256]; /* the name of the work that DIALOG_RECOVER offers */
    char alert_title[64], alert_text[2048];
    char news[256];
    bool has_new_news;
    double news_until;
} Notices;

void show_dialog(Notices *notices, Dialog dialog);
void say(Notices *notices, const char *format, ...) MQ_PRINTF(2, 3);
void show_errors(Notices *notices, const char *title, const mq_errors *errors);

/* The news while it lasts, or NULL. */
const char *current_news(Notices *notices, const Frame *frame);
/* Each shows its own, if that is up. */
void question_dialog(const Notices *notices, Frame *frame);
void alert_dialog(Notices *notices, Frame *frame);

#endif
