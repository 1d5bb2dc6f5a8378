/* Poor pilots, against which the levels are tuned. Each leaves a cleared level as the bot does. */
#ifndef WAVE_TESTS_PILOTS_H
#define WAVE_TESTS_PILOTS_H

#include "bot.h"
#include "support/sim.h"

#define LEFT MQ_BUTTON(WAVE_BUTTON_LEFT)
#define RIGHT MQ_BUTTON(WAVE_BUTTON_RIGHT)
#define UP MQ_BUTTON(WAVE_BUTTON_UP)
#define DOWN MQ_BUTTON(WAVE_BUTTON_DOWN)
#define DASH MQ_BUTTON(WAVE_BUTTON_DASH)

/* "difficulty=easy", and so on. */
extern const char *const difficulty_settings[WAVE_DIFFICULTIES];

typedef enum PilotKind {
    PILOT_STILL,
    PILOT_CIRCLING, /* round the eight directions, whatever is there */
    PILOT_SLOW,     /* the bot, whose presses come a fifth of a second late */
    PILOT_RAMMING,  /* flies at the nearest enemy that it is not touching */
    PILOT_LAPPING,  /* along the walls, clockwise; or the other way if its number is odd */
    PILOT_CORNERED, /* flies into the corner of its number, and holds itself there */
} PilotKind;

/* The buttons of PILOT_RAMMING. */
unsigned ram_nearest(const Wave *wave);

/* Plays the current level until the next begins or the game is over. `number` is the ticks for
 * which a circling pilot holds each direction, and the percentage of a wall's length for which a
 * lapping one does; at 0 or 1 it turns when it gets to the corner. */
void fly_level(TestSim *sim, PilotKind kind, int number);

/* Starts a level without random power-ups, the ship at (500, 400), and then whatever `items` adds.
 * It is playing already, with no tick spent. */
TestSim *start_with(const char *items, SimSetup setup);

#endif
