#include "notes.h"

#include "store/profiles.h"

#include <string.h>

static int find_note(const Notes *notes, const char *key)
{
    int index = 0;
    while (index < notes->waiting.count && strcmp(notes->waiting.items[index].key, key) != 0)
        index++;
    return index;
}

int mq_notes_recall(const Notes *notes, const char *key)
{
    int index = find_note(notes, key);
    return index < notes->waiting.count ? notes->waiting.items[index].value
                                        : mq_store_progress(notes->store, notes->game, key);
}

void mq_notes_add(Notes *notes, const char *key, int value)
{
    if (mq_notes_recall(notes, key) == value)
        return;
    if (notes->waiting.count == MAX_NOTES)
        mq_notes_write(notes);
    int index = find_note(notes, key);
    Note *note = &notes->waiting.items[index];
    mq_str_store(note->key, sizeof note->key, mq_str_from(key));
    note->value = value;
    note->rises = false;
    notes->waiting.count += index == notes->waiting.count;
}

bool mq_notes_raise(Notes *notes, const char *key, int value)
{
    if (value <= mq_notes_recall(notes, key))
        return false;
    mq_notes_add(notes, key, value);
    notes->waiting.items[find_note(notes, key)].rises = true;
    return true;
}

void mq_notes_write(Notes *notes)
{
    if (!notes->waiting.count)
        return;
    mq_store_lock(notes->store);
    mq_store_fresh_profile(notes->store);
    MQ_EACH (const Note, note, notes->waiting)
        if (!note->rises || note->value > mq_store_progress(notes->store, notes->game, note->key))
            mq_store_set_progress(notes->store, notes->game, note->key, note->value);
    mq_store_write_profile(notes->store);
    mq_store_unlock(notes->store);
    notes->waiting.count = 0;
}

void mq_notes_drop(Notes *notes, const Notes *written)
{
    MQ_EACH (const Note, note, written->waiting) {
        int index = find_note(notes, note->key);
        if (index < notes->waiting.count && notes->waiting.items[index].value == note->value)
            MQ_POOL_REMOVE(notes->waiting, index);
    }
}
