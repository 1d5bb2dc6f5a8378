/* Numbers for the profile that wait until it is convenient to write, so that no tick waits for the
 * disk. */
#ifndef MARQUEE_CABINET_SESSION_NOTES_H
#define MARQUEE_CABINET_SESSION_NOTES_H

#include "marquee/sim/pool.h"

#include "store/store.h"

enum { MAX_NOTES = 64, NOTE_KEY_BYTES = 80 };

typedef struct Note {
    char key[NOTE_KEY_BYTES];
    int value;
    bool rises; /* so it leaves a higher number that another copy has stored */
} Note;

typedef struct Notes {
    Store *store;
    const char *game;
    MQ_POOL(Note, MAX_NOTES) waiting;
} Notes;

/* The note under that key, or else the profile's number. */
int mq_notes_recall(const Notes *notes, const char *key);
void mq_notes_add(Notes *notes, const char *key, int value);
/* The same for a number that only rises. True if it has. */
bool mq_notes_raise(Notes *notes, const char *key, int value);
void mq_notes_write(Notes *notes);
/* Lets go of those that `written`, an earlier copy, has stored as they still are. */
void mq_notes_drop(Notes *notes, const Notes *written);

#endif
