/* The level that is being worked on, with all that follows from it. */
#ifndef EDITOR_WORKBENCH_H
#define EDITOR_WORKBENCH_H

#include "preview/playtest.h"
#include "shell/services.h"

typedef struct Workbench {
    LoadedGame *games; /* one for each that is listed */
    LoadedGame *game;  /* NULL until a level is open */
    int openings;      /* of levels, so far */
    Document document;
    Campaign campaign;
    Preview preview;
    Tools tools;
    Playtest playtest;
    bool waits_to_play;      /* until the preview has reached the timeline's second */
    mq_arena campaign_arena; /* for the content of one that is played through */
} Workbench;

void workbench_init(Workbench *bench, mq_arena *arena, int game_count);
void workbench_free(Workbench *bench);

/* NULL, with an alert, if its data has errors. Its assets must be ready. */
LoadedGame *workbench_game(Workbench *bench, const Services *services, const mq_game *game);
/* Opens a level in the place of the last; see document_start. */
void workbench_open(Workbench *bench, const Services *services, LoadedGame *game, const char *path,
                    mq_str bytes, const mq_str *text);

/* Each brings something up to date, and returns true if that changed anything. */
bool follow_draft(Workbench *bench, const Services *services);
bool follow_campaign(Workbench *bench, const Services *services);
/* The --data folder. Broken data is reported, and the old data is kept. */
bool follow_overlay(Workbench *bench, const Services *services);
/* A slice of the preview's work. It leaves the theatre showing the timeline's second. */
bool follow_timeline(Workbench *bench, const Services *services, double elapsed);

#endif
