/* An episode as bytes to go back to, and as a run to watch.
 *
 * The bytes are its Progress, the bot's memory if that is in use, the packed state, the record if
 * there is one, and a hash of all that and of the terms. */
#include "episode.h"

#include "marquee/base/hash.h"

#include <string.h>

static uint64_t hash_layout(const mq_field *fields, uint64_t hash)
{
    for (const mq_field *field = fields; field && field->name; field++)
        hash = hash_layout(field->fields,
                           mq_hash(mq_str_from(field->name), hash + field->offset + field->size));
    return hash;
}

uint64_t mq_terms_stamp(const Terms *terms)
{
    const size_t sizes[] = {sizeof(Progress), terms->rules->state_size,
                            terms->agent->bot->memory_size, (size_t)terms->options.max_ticks};
    return mq_hash((mq_str){(const char *)sizes, sizeof sizes},
                   hash_layout(terms->rules->fields, mq_bundle_course(terms->bundle, 0)));
}

static size_t bot_size(const Progress *progress, const Terms *terms)
{
    return progress->bot_awake ? terms->agent->bot->memory_size : 0;
}

static size_t record_size(const Episode *episode)
{
    return episode->progress.recorded ? sizeof(Recorded) * (size_t)episode->state->tick : 0;
}

mq_str mq_episode_save(const Episode *episode, const Terms *terms, mq_arena *arena)
{
    size_t bot = bot_size(&episode->progress, terms), record = record_size(episode);
    uint64_t hash;
    char *bytes = mq_arena_alloc_raw(arena, sizeof(Progress) + bot + terms->rules->state_size +
                                                record + sizeof hash);
    memcpy(bytes, &episode->progress, sizeof(Progress));
    memcpy(bytes + sizeof(Progress), episode->bot_memory, bot);
    size_t size = sizeof(Progress) + bot;
    size += mq_state_pack(terms->rules, episode->state, bytes + size);
    if (record)
        memcpy(bytes + size, episode->record, record);
    size += record;
    hash = mq_hash((mq_str){bytes, size}, terms->stamp);
    memcpy(bytes + size, &hash, sizeof hash);
    return (mq_str){bytes, size + sizeof hash};
}

static bool is_whole(mq_str saved, const Terms *terms)
{
    uint64_t hash;
    if (saved.size < sizeof(Progress) + sizeof hash)
        return false;
    saved.size -= sizeof hash;
    memcpy(&hash, saved.data + saved.size, sizeof hash);
    return hash == mq_hash(saved, terms->stamp);
}

bool mq_episode_restore(Episode *episode, const Terms *terms, mq_str saved, mq_errors *errors)
{
    if (!is_whole(saved, terms))
        return mq_fail(errors, NULL,
                       "the state is damaged, or is from another game, level, settings, max_ticks "
                       "or release");
    memcpy(&episode->progress, saved.data, sizeof(Progress));
    size_t bot = bot_size(&episode->progress, terms);
    memcpy(episode->bot_memory, saved.data + sizeof(Progress), bot);
    mq_state_unpack(terms->rules, episode->state, saved.data + sizeof(Progress) + bot);
    size_t record = record_size(episode);
    if (episode->record)
        memcpy(episode->record, saved.data + saved.size - sizeof(uint64_t) - record, record);
    else
        episode->progress.recorded = false;
    return true;
}

mq_run *mq_episode_run(const Episode *episode, const Terms *terms, mq_errors *errors)
{
    if (!episode->progress.recorded) {
        mq_fail(errors, NULL, "the episode was not recorded from its start: set the option record");
        return NULL;
    }
    uint64_t seed = episode->state->seed;
    mq_run_label label = {.id = mq_random_for(seed, 0, 0).state, .seed = seed, .aids = MQ_AID_BOT};
    mq_run *run = mq_run_new(terms->bundle, label, errors);
    for (int tick = 0; run && tick < episode->state->tick; tick++) {
        Recorded recorded = episode->record[tick];
        mq_run_step(run, (mq_controls){recorded.buttons, recorded.x, recorded.y});
    }
    return run;
}
