/* Keeping unsaved work on the disk, and finding what another editor left there. */
#ifndef EDITOR_AUTOSAVER_H
#define EDITOR_AUTOSAVER_H

#include "document/autosave.h"
#include "shell/services.h"

typedef struct Autosaver {
    uint64_t id;      /* each running editor has its own */
    uint64_t version; /* of the draft, when it was last looked at */
    bool is_written, has_failed;
    double due; /* on the platform's clock, or 0 */
    mq_arena arena;
    Autosave found; /* what is offered for recovery */
} Autosaver;

/* Writes the unsaved work, or removes the autosave if there is none. */
void autosave_now(Autosaver *saver, const Services *services, const Document *document);
/* The same, a moment after a change. In a browser, whose tab may go at any time, it is at once. */
void autosave_when_due(Autosaver *saver, const Services *services, const Document *document,
                       double now);
/* A second editor may have taken this one's autosave for a dead one's. */
void autosave_check(Autosaver *saver, const Services *services);
void autosave_drop(Autosaver *saver, const Services *services);

/* Asks about the newest that another editor left, if there is one. */
void offer_recovery(Autosaver *saver, const Services *services);
/* Makes that editor's the one that is `found`, if it is there. */
bool find_recovery(Autosaver *saver, const Services *services, uint64_t id);
bool drop_recovery(const Autosaver *saver, const Services *services);

#endif
