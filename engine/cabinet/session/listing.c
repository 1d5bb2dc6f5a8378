#include "listing.h"

static bool read_number(const mq_json_value *object, const char *name, int64_t *number)
{
    return mq_json_whole(mq_json_member(object, name), number);
}

static bool read_ranked(mq_arena *scratch, const mq_json_value *object, Ranked *entry)
{
    return read_number(object, "score", &entry->score) && read_number(object, "run", &entry->run) &&
           mq_answer_text(scratch, object, "name", entry->name, sizeof entry->name) &&
           read_number(object, "rank", &entry->rank);
}

static bool read_level(mq_arena *scratch, const mq_json_value *object, SharedLevel *level)
{
    return read_number(object, "id", &level->id) && read_number(object, "plays", &level->plays) &&
           read_number(object, "clears", &level->clears) &&
           mq_answer_text(scratch, object, "title", level->title, sizeof level->title) &&
           mq_answer_text(scratch, object, "author", level->author, sizeof level->author);
}

void mq_listing_read(Listing *listing, const Answer *answer, mq_arena *scratch)
{
    const mq_json_value *entries = mq_json_member(answer->json, "entries");
    const mq_json_value *rows = entries ? entries : mq_json_member(answer->json, "levels");
    bool whole = rows && rows->kind == MQ_JSON_ARRAY;
    int count = 0;
    for (const mq_json_value *row = whole ? rows->first : NULL;
         whole && row && count < LISTING_ROWS; row = row->next, count++)
        whole = entries ? read_ranked(scratch, row, &listing->entries.items[count])
                        : read_level(scratch, row, &listing->levels.items[count]);
    listing->has_come = true;
    if (!whole) {
        mq_str_store(listing->trouble, sizeof listing->trouble,
                     mq_str_from(answer->refusal
                                     ? mq_format(scratch, "The server says: %s", answer->refusal)
                                     : NO_ANSWER));
        return;
    }
    *(entries ? &listing->entries.count : &listing->levels.count) = count;
    read_ranked(scratch, mq_json_member(answer->json, "me"), &listing->me);
    mq_answer_text(scratch, answer->json, "next", listing->next, sizeof listing->next);
}
