/* Telling the player: an alert must be answered, and a toast passes by itself. */
#ifndef MARQUEE_CABINET_SHELL_NOTICES_H
#define MARQUEE_CABINET_SHELL_NOTICES_H

#include "cabinet/screens/commands.h"
#include "cabinet/screens/model.h"

typedef struct Notices {
    Model *model; /* whose alert and toast these are */
    mq_arena arena;
    Command answers[ALERT_CHOICES];
    double failure_quiet_until;
} Notices;

typedef struct Offer {
    const char *label;
    Command command;
} Offer;

typedef struct Question {
    const char *title, *text;
    Offer offers[ALERT_CHOICES];
    bool danger; /* the first destroys something */
} Question;

void mq_ask_player(Notices *notices, Question question);
void mq_alert(Notices *notices, const char *title, const char *text);
void mq_alert_errors(Notices *notices, const char *title, const mq_errors *errors);
/* Takes the alert down, and returns what that choice stands for: CMD_NONE for -1. */
Command mq_answer_alert(Notices *notices, int choice);
void mq_toast(Notices *notices, const char *text);
/* Passes on what the store has to say. While `busy`, a box would cost the player a life. True if
 * there was something. */
bool mq_hear_from_store(Notices *notices, Store *store, bool busy);

#endif
