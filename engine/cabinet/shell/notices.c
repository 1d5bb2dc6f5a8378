#include "notices.h"

#define TOAST_SECONDS 4.0
#define FAILURE_QUIET_SECONDS 60.0
enum { ERRORS_SHOWN = 4, MOST_TITLE_BYTES = 64, MOST_TEXT_BYTES = 1024 };

static const char *keep(Notices *notices, const char *text, size_t size)
{
    char *copy = mq_arena_alloc(&notices->arena, size);
    mq_str_store(copy, size, mq_str_trim(mq_str_from(text)));
    return copy;
}

void mq_ask_player(Notices *notices, Question question)
{
    Alert *alert = &notices->model->alert;
    mq_arena_clear(&notices->arena);
    *alert = (Alert){.up = true,
                     .title = keep(notices, question.title, MOST_TITLE_BYTES),
                     .text = keep(notices, question.text, MOST_TEXT_BYTES),
                     .danger = question.danger};
    for (int i = 0; i < ALERT_CHOICES; i++) {
        Command *answer = &notices->answers[i];
        alert->choices[i] = question.offers[i].label;
        *answer = question.offers[i].command;
        if (answer->text)
            answer->text = mq_str_copy(&notices->arena, mq_str_from(answer->text));
    }
}

void mq_alert(Notices *notices, const char *title, const char *text)
{
    mq_ask_player(notices, (Question){.title = title, .text = text});
}

void mq_alert_errors(Notices *notices, const char *title, const mq_errors *errors)
{
    mq_buffer text = {.arena = errors->arena};
    for (int i = 0; i < MQ_MIN(errors->count, ERRORS_SHOWN); i++) {
        mq_error error = errors->items[i];
        if (error.place.file)
            error.place.file = mq_path_name(mq_str_from(error.place.file)).data;
        mq_buffer_printf(&text, "%s\n", mq_error_text(text.arena, &error));
    }
    if (errors->total > ERRORS_SHOWN)
        mq_buffer_printf(&text, "and %d more", errors->total - ERRORS_SHOWN);
    mq_alert(notices, title, mq_buffer_str(&text).data);
}

Command mq_answer_alert(Notices *notices, int choice)
{
    bool chosen = notices->model->alert.up && choice >= 0 && choice < ALERT_CHOICES;
    notices->model->alert.up = false;
    return chosen ? notices->answers[choice] : (Command){.kind = CMD_NONE};
}

void mq_toast(Notices *notices, const char *text)
{
    Toast *toast = &notices->model->toast;
    mq_str_store(toast->text, sizeof toast->text, mq_str_from(text));
    toast->until = notices->model->now + TOAST_SECONDS;
    const mq_platform *platform = notices->model->platform;
    if (platform->announce)
        platform->announce(platform->self, toast->text, false);
}

bool mq_hear_from_store(Notices *notices, Store *store, bool busy)
{
    double now = notices->model->now;
    bool of_damage = store->damage[0] && !notices->model->alert.up && !busy;
    bool of_failure = store->failure[0] && (!busy || now >= notices->failure_quiet_until);
    if (of_damage) {
        mq_alert(notices, "A stored file could not be used", store->damage);
        store->damage[0] = '\0';
    }
    if (of_failure) {
        mq_toast(notices, mq_format(store->scratch, "Cannot save: %s", store->failure));
        notices->failure_quiet_until = now + FAILURE_QUIET_SECONDS;
        store->failure[0] = '\0';
    }
    return of_damage || of_failure;
}
