/* The shell owns the model and the screens, and is the only part of the cabinet that changes them.
 * Nothing outside this folder sees it. */
#ifndef MARQUEE_CABINET_SHELL_SHELL_H
#define MARQUEE_CABINET_SHELL_SHELL_H

#include "notices.h"
#include "stack.h"

#include "cabinet/screens/host.h"

typedef struct Shell {
    mq_host host; /* first, as the public handle is a pointer to it */
    mq_cabinet_options options;
    Equipment equipment;
    mq_ui *ui;

    Model model;
    Stack stack;
    Notices notices;
    Commands commands;
    Commands held;      /* until the awaited game is there */
    Command after_name; /* which the name prompt has held up */
    bool records_stale, preferences_due;
    bool done;
} Shell;

static inline Shell *mq_shell_of(const mq_host *host)
{
    return (Shell *)host;
}

/* Whether presses go to the game. */
static inline bool mq_game_listens(const Shell *shell)
{
    return mq_stack_top(&shell->stack) == SCREEN_PLAY && !shell->model.alert.up &&
           !shell->model.session.play.menu_up;
}

static inline mq_errors mq_frame_errors(const Shell *shell)
{
    return (mq_errors){.arena = shell->equipment.frame};
}

#endif
