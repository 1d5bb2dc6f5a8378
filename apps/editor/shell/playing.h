/* Applying the commands that work the timeline, the bot and the play-test. */
#ifndef EDITOR_PLAYING_H
#define EDITOR_PLAYING_H

#include "shell/workbench.h"

void apply_to_preview(Workbench *bench, const Command *command);
/* The level must have no errors. */
void start_playing(Workbench *bench, const Services *services, const Command *command);
/* Starts the play-test that waits for the timeline, once that has arrived. */
void play_when_ready(Workbench *bench, const Services *services);

#endif
