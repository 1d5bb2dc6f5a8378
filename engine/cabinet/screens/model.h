/* All that a screen can read. The shell keeps it up to date, and a test can make one up. */
#ifndef MARQUEE_CABINET_SCREENS_MODEL_H
#define MARQUEE_CABINET_SCREENS_MODEL_H

#include "marquee/cabinet/cabinet.h"
#include "marquee/present/qr.h"

#include "cabinet/session/demo.h"
#include "cabinet/session/online.h"
#include "cabinet/session/records.h"
#include "cabinet/session/session.h"
#include "store/options.h"

enum { ALERT_CHOICES = 2 };

/* A message that must be answered. With choices, it also has Cancel. */
typedef struct Alert {
    bool up;
    const char *title, *text;
    const char *choices[ALERT_CHOICES];
    bool danger; /* the first choice destroys something */
} Alert;

/* One that passes by itself. */
typedef struct Toast {
    char text[320];
    double until;
} Toast;

/* What the share page shows. */
typedef struct Shared {
    mq_arena arena;
    const char *title, *text, *link;
    mq_qr code;
} Shared;

typedef struct Inspector {
    bool up, halted, step;
    double work_seconds; /* of the last frame, before it was presented */
} Inspector;

typedef struct Model {
    const mq_program *program;
    const mq_platform *platform; /* for what the device is like, and its keys' labels */
    bool in_browser;
    double now, seconds; /* on the platform's clock, and since the last frame */
    int frames;
    bool posing; /* for a picture, which has none of the cabinet's own buttons */

    mq_scheme scheme; /* the device last used */
    double pointer_shown_until;
    Preferences preferences;

    Session session;
    Records records;
    Online online;
    Demo *demos;            /* for each listed game */
    int last_game;          /* that was opened */
    const mq_game *awaited; /* which a browser is fetching */

    Alert alert;
    Toast toast;
    Shared shared;
    Inspector inspector;
} Model;

/* The open game, or NULL. */
static inline const mq_game *mq_model_game(const Model *model)
{
    return model->session.open.game;
}

static inline mq_access mq_model_access(const Model *model)
{
    const Preferences *chosen = &model->preferences;
    return (mq_access){.text_percent = chosen->text_percent,
                       .quiet = chosen->quiet,
                       .left_handed = chosen->left_handed,
                       .toggles = chosen->toggles};
}

/* It follows the system's setting until the player has chosen. */
static inline bool mq_model_reduces_motion(const Model *model)
{
    return model->preferences.reduced_motion ||
           (!model->preferences.motion_chosen && model->platform->device.reduced_motion);
}

#endif
