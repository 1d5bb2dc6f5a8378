/* Applying the commands that open and save levels, so that work is never lost. */
#ifndef EDITOR_FILING_H
#define EDITOR_FILING_H

#include "shell/autosaver.h"
#include "shell/workbench.h"

typedef struct Filing {
    Command waiting; /* for the level to be saved or discarded, or for a game to be fetched */
    bool is_cleared; /* so it waits only for the game, */
    uint64_t cleared_version; /* unless the draft changes from this meanwhile */
    mq_arena waiting_arena, recent_arena;
    Recent recent;
    Autosaver saver;
    bool has_quit;
} Filing;

void filing_start(Filing *filing, const Services *services);
void filing_free(Filing *filing);

void apply_to_files(Filing *filing, Workbench *bench, const Services *services,
                    const Command *command);
/* Goes on with a command that waited for its game. True if it has. */
bool filing_resume(Filing *filing, Workbench *bench, const Services *services);
/* Reads the file again if another program has changed it, or asks if there is work to lose. True
 * if it has changed. */
bool notice_change(Workbench *bench, const Services *services);

#endif
