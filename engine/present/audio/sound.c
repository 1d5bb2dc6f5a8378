/* Finding a sound by name among the files that could hold it. */
#include "score.h"

#include "marquee/base/names.h"

typedef enum { MISSING, UNREADABLE, FOUND } Search;

static Search find(mq_arena *arena, const mq_files *files, const char *owner, const char *name,
                   const char *extension, mq_file *file, mq_errors *errors)
{
    const char *path = mq_format(arena, "%s/sound/%s.%s", owner, name, extension);
    int errors_before = errors->total;
    if (files->read(files->self, arena, path, file, errors))
        return FOUND;
    return errors->total > errors_before ? UNREADABLE : MISSING;
}

bool mq_sound_bank_load(mq_arena *arena, const mq_files *files, const char *owner,
                        mq_sound_bank *bank, mq_errors *errors)
{
    static const char *const no_ids[] = {NULL};
    *bank = (mq_sound_bank){no_ids};
    mq_file file;
    Search search = find(arena, files, owner, "effects", "pinfo", &file, errors);
    return search == FOUND ? mq_sound_bank_read(arena, file, bank, errors) : search == MISSING;
}

bool mq_sound_load(mq_arena *arena, const mq_files *files, const char *owner, const char *name,
                   const mq_sound_bank *bank, mq_sound *sound, mq_errors *errors)
{
    mq_file file;
    Search search = find(arena, files, owner, name, "wav", &file, errors);
    if (search == MISSING)
        search = find(arena, files, owner, name, "ogg", &file, errors);
    if (search != MISSING)
        return search == FOUND && mq_recording_read(arena, file, sound, errors);

    int effect = bank->count > 0 ? mq_names_find(bank->ids, mq_str_from(name)) : -1;
    if (effect >= 0) {
        *sound = bank->sounds[effect];
        return true;
    }

    search = find(arena, files, owner, name, "pinfo", &file, errors);
    if (search != MISSING)
        return search == FOUND && mq_track_read(arena, file, sound, errors);
    const char *effects = mq_format(arena, "%s/sound/effects.pinfo", owner);
    if (bank->count == 0)
        return mq_fail(errors, effects, "there is no sound '%s'", name);
    return mq_fail(errors, effects, "%s",
                   mq_names_complaint(arena, "sound", mq_str_from(name), bank->ids));
}

double mq_sound_seconds(const mq_sound *sound)
{
    if (sound && sound->score)
        return (double)sound->score->length / MQ_BLOCKS_PER_SECOND;
    if (sound && sound->recording)
        return (double)sound->recording->frames / sound->recording->rate;
    return 0;
}
