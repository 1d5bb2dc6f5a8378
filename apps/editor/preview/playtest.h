/* Playing the level in the editor's window, or watching the bot play it. Nothing is recorded. */
#ifndef EDITOR_PLAYTEST_H
#define EDITOR_PLAYTEST_H

#include "preview/attempt.h"
#include "preview/loaded_game.h"

/* What is played. All of it must last until the play-test is stopped. */
typedef struct PlaytestPlan {
    LoadedGame *game;
    const mq_content *content;
    const void *from; /* a state to go on from; NULL for the start */
    uint64_t seed;
    bool bot_plays;
    mq_audio *audio; /* NULL for silence */
} PlaytestPlan;

/* A zeroed one is stopped. */
typedef struct Playtest {
    mq_arena arena, scratch;
    PlaytestPlan plan;
    bool is_on, is_fast, is_paused;
    double wait;      /* seconds before it sets off */
    int start_button; /* the one that starts the level, or -1 */
    Attempt attempt;
    mq_clock clock;
    /* The game's cards, with their Start, are not shown. So a press on the field has the bot's
     * buttons take the level on to its next phase. */
    bool is_moving_on;
} Playtest;

void playtest_start(Playtest *test, PlaytestPlan plan);
/* For the player to start a level, or to go on to the next. */
bool playtest_is_waiting(const Playtest *test);
void playtest_stop(Playtest *test);
void playtest_free(Playtest *test);
/* Takes the frame's events, but for presses on the widgets, and plays the ticks that are due.
 * `area` is where the game is drawn. */
void playtest_advance(Playtest *test, mq_canvas *canvas, const mq_ui *ui, mq_rect area,
                      mq_device_events events, double elapsed);

#endif
