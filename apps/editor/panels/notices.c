#include "panels/notices.h"

#define NEWS_SECONDS 5

void show_dialog(Notices *notices, Dialog dialog)
{
    notices->dialog = dialog;
    notices->is_fresh = true;
}

void say(Notices *notices, const char *format, ...)
{
    mq_arena arena = {0};
    va_list args;
    va_start(args, format);
    mq_str_store(notices->news, sizeof notices->news,
                 mq_str_from(mq_vformat(&arena, format, args)));
    va_end(args);
    mq_arena_free(&arena);
    notices->has_new_news = true;
}

void show_errors(Notices *notices, const char *title, const mq_errors *errors)
{
    mq_str_store(notices->alert_title, sizeof notices->alert_title, mq_str_from(title));
    mq_str_store(notices->alert_text, sizeof notices->alert_text,
                 mq_str_trim(mq_str_from(mq_errors_text(errors->arena, errors))));
}

const char *current_news(Notices *notices, const Frame *frame)
{
    if (notices->has_new_news) {
        notices->news_until = frame->now + NEWS_SECONDS;
        mq_ui_announce(frame->ui, notices->news, false);
    }
    notices->has_new_news = false;
    return frame->now < notices->news_until ? notices->news : NULL;
}

typedef struct Question {
    Dialog dialog;
    const char *title;
    const char *before, *after; /* the name of what it is about */
    const char *buttons[3];
    CommandKind answers[3]; /* DO_NOTHING only closes it */
} Question;

static const Question questions[] = {
    {DIALOG_UNSAVED,
     "Save first?",
     "\"",
     "\" has changes that are not saved.",
     {"Save", "Discard", "Cancel"},
     {DO_SAVE, DO_DISCARD}},
    {DIALOG_CHANGED,
     "The file has changed",
     "Another program has changed ",
     ", and you have changes here too. If you read theirs, Undo brings yours back.",
     {"Read theirs", "Keep mine"},
     {DO_RELOAD}},
    {DIALOG_RECOVER,
     "Recover unsaved work?",
     "An editor stopped, or is still open, with unsaved changes to \"",
     "\".",
     {"Recover", "Discard", "Later"},
     {DO_RECOVER, DO_DROP_RECOVERY}},
};

void question_dialog(const Notices *notices, Frame *frame)
{
    for (const Question *asked = questions; asked < questions + MQ_COUNT(questions); asked++) {
        if (asked->dialog != notices->dialog)
            continue;
        const char *name =
            asked->dialog == DIALOG_RECOVER ? notices->subject : frame->document->file.name;
        mq_ui_message message = {
            .title = asked->title,
            .text = mq_format(frame->arena, "%s%s%s", asked->before, name, asked->after),
            .buttons = {asked->buttons[0], asked->buttons[1], asked->buttons[2]},
            .within = frame->window};
        int answer = mq_ui_alert(frame->ui, message);
        if (answer >= 0)
            emit(frame, (Command){asked->answers[answer] ? asked->answers[answer] : DO_SHOW_DIALOG,
                                  .number = DIALOG_NONE});
    }
}

void alert_dialog(Notices *notices, Frame *frame)
{
    mq_ui_message message = {
        .title = notices->alert_title, .text = notices->alert_text, .within = frame->window};
    if (notices->alert_title[0] && mq_ui_alert(frame->ui, message) >= 0) {
        notices->alert_title[0] = '\0';
        frame->is_busy = true;
    }
}
