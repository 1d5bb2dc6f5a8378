/* The cabinet as an app: the launcher, and all that surrounds each listed game. command.h runs it
 * in a window; a test runs it on the headless platform. */
#ifndef MARQUEE_CABINET_CABINET_H
#define MARQUEE_CABINET_CABINET_H

#include "marquee/cabinet/view.h"
#include "marquee/run/run.h"

typedef struct mq_program {
    const char *name;  /* of the command, and of the player's folder: "marquee" */
    const char *title; /* of the launcher's window */
    const char *version;
    mq_games games;
    mq_packs packs;
} mq_program;

typedef struct mq_cabinet_options {
    const char *home;    /* the player's folder; see mq_home_folder() for the default */
    const char *overlay; /* --data */
    const char *profile; /* logs in under this name */
    bool mute, fullscreen;

    /* With a game or a file there is no launcher, and leaving ends the app. */
    const mq_game *game;
    const char *file; /* a level, a folder of levels, a replay or a save */
    bool has_level, has_seed;
    int level;
    uint64_t seed;
} mq_cabinet_options;

/* The app's stop() saves the run and frees all but what is in `arena`. */
mq_host *mq_cabinet_new(mq_arena *arena, const mq_program *program, mq_cabinet_options options);
mq_app mq_cabinet_app(mq_host *cabinet);

/* The name of the screen on top, such as "launcher", "title", "play", "replay", "pause", "end" or
 * "options"; or "alert". */
const char *mq_cabinet_screen(const mq_host *cabinet);
/* The run that is being watched, or else played; or NULL. */
mq_run *mq_cabinet_run(const mq_host *cabinet);
/* Its widgets, which mq_ui_locate() finds for a test. */
mq_ui *mq_cabinet_ui(const mq_host *cabinet);
/* The player's options for access, which a test may set without the Options page. */
mq_access mq_cabinet_access(const mq_host *cabinet);
void mq_cabinet_set_access(mq_host *cabinet, mq_access access);
/* The text of the alert that is up, or of the notice along the top; or "". */
const char *mq_cabinet_message(const mq_host *cabinet);

/* The run at its position as a player would see it, with no display and none of the player's
 * files. The image has no pixels if there was an error. */
mq_image mq_cabinet_picture(mq_arena *arena, const mq_program *program, const char *overlay,
                            mq_run *run, int width, int height, mq_errors *errors);

#endif
