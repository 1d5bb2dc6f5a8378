/* A theatre shows a changing state through its game's view: it keeps the view's memory, the state
 * of a tick ago, the effects and the game time. Launcher cards, the game itself, the replay viewer
 * and the editor each use one. A frame of play goes:
 *
 *     for (int due = mq_clock_advance(&clock, seconds); due > 0; due--) {
 *         mq_gesture gesture = mq_latch_next(latch);
 *         mq_controls controls = mq_theatre_map(theatre, &gesture);
 *         mq_theatre_before_tick(theatre);
 *         mq_theatre_after_tick(theatre, controls, mq_run_step(run, controls));
 *     }
 *     mq_theatre_advance(theatre, seconds, mq_clock_blend(&clock));
 *     mq_theatre_draw(theatre, area);
 *     mq_theatre_place_latch(theatre, latch);
 */
#ifndef MARQUEE_CABINET_THEATRE_H
#define MARQUEE_CABINET_THEATRE_H

#include "marquee/cabinet/view.h"

typedef struct mq_theatre mq_theatre;

/* NULL if one of the view's data files has an error. The game's assets must be ready. */
mq_theatre *mq_theatre_open(mq_arena *arena, const mq_game *game, mq_library *library,
                            mq_canvas *canvas, mq_errors *errors);
/* Set its `audio`, `host`, `showing`, `latch`, `access` and ghost here. It starts silent, showing
 * play. */
mq_stage *mq_theatre_stage(mq_theatre *theatre);
/* Loads the view's data files again, and keeps the old ones if they have an error. */
bool mq_theatre_reload(mq_theatre *theatre, mq_arena *arena, mq_errors *errors);

/* Shows this state from now on, with nothing to blend from and no effects. Call it again after
 * each jump. Both must last until the next cut. */
void mq_theatre_cut(mq_theatre *theatre, const mq_content *content, const void *state);
void mq_theatre_before_tick(mq_theatre *theatre);
void mq_theatre_after_tick(mq_theatre *theatre, mq_controls controls, const mq_events *events);
mq_controls mq_theatre_map(mq_theatre *theatre, const mq_gesture *gesture);
/* Moves game time on, which may be by nothing. Call it once before each draw. */
void mq_theatre_advance(mq_theatre *theatre, double seconds, double blend);

/* Lays the game out in `area`, and draws it. On a card or in the editor, that is just the field, as
 * large as fits. */
void mq_theatre_draw(mq_theatre *theatre, mq_rect area);
/* After a draw, tells the latch where the field, the touch controls and the HUD's buttons are. */
void mq_theatre_place_latch(mq_theatre *theatre, mq_latch *latch);
/* The field of the state that is shown, as the editor draws it. */
mq_rect mq_theatre_field(mq_theatre *theatre);
/* These two do nothing if the view lacks the function. A kind is in the canvas's current units. */
void mq_theatre_draw_kind(mq_theatre *theatre, const char *section, const char *kind, mq_rect box);
bool mq_theatre_menu(mq_theatre *theatre, mq_ui *ui, mq_menu menu);

/* Binds a view's own data files, as opening a theatre does. */
bool mq_view_data_load(mq_arena *arena, const mq_game *game, const mq_files *files,
                       const char *const *textures, const void *data[MQ_MAX_VIEW_DATA],
                       mq_errors *errors);

/* Turns the time between frames into whole ticks. A zeroed clock is ready. */
typedef struct mq_clock {
    double owed; /* the part of a tick that has passed since the last one */
} mq_clock;

/* The ticks that fall due in that many seconds of game time. */
int mq_clock_advance(mq_clock *clock, double seconds);
double mq_clock_blend(const mq_clock *clock);
/* The seconds between two frames, cut to a few ticks' worth after a stall or a sleep. */
double mq_frame_seconds(double before, double now);

#endif
