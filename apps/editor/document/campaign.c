#include "document/campaign.h"

#include "marquee/base/hash.h"
#include "marquee/base/names.h"

#include <string.h>

static uint64_t stamp_of(const mq_file_ops *files, mq_arena *scratch, const char *folder,
                         const char *path)
{
    uint64_t stamp = mq_hash(mq_str_from(path), 0);
    mq_entries entries = mq_path_list(files, scratch, folder);
    MQ_EACH (const mq_entry, entry, entries)
        stamp = mq_hash(mq_str_from(entry->name), stamp ^ entry->info.stamp);
    return stamp;
}

static void check_levels(Campaign *campaign, const GameData *own, const mq_files *data,
                         mq_arena *scratch)
{
    const mq_rules *rules = own->game->rules;
    mq_file *others = MQ_NEW_ARRAY(scratch, mq_file, campaign->levels.count);
    int count = 0;
    for (int i = 0; i < campaign->levels.count; i++) {
        mq_file level = campaign->levels.items[i];
        const char *game = mq_pinfo_peek(scratch, level, "level", "game");
        level.name = mq_path_name(mq_str_from(level.name)).data;
        if (i == campaign->current)
            continue;
        if (game && !mq_name_equal(mq_str_from(game), mq_str_from(rules->id)))
            mq_fail(&campaign->errors, level.name,
                    "it is for '%.32s', and this level is for '%s': a campaign has one game", game,
                    rules->id);
        else
            others[count++] = level;
    }
    if (count)
        (void)mq_bundle_load(scratch, rules, data,
                             (mq_bundle_options){.custom = others, .custom_count = count},
                             &campaign->errors);
}

bool campaign_follow(Campaign *campaign, const Document *document, const mq_file_ops *files,
                     const mq_files *data, const char *levels_folder, mq_arena *scratch)
{
    mq_str path = mq_str_from(document->file.path);
    const char *folder = mq_str_copy(scratch, mq_path_folder(path));
    bool is_member = mq_level_number(mq_path_name(path)) >= 0 &&
                     strcmp(files->resolve(files->self, scratch, folder),
                            files->resolve(files->self, scratch, levels_folder)) != 0;
    uint64_t stamp = is_member ? stamp_of(files, scratch, folder, path.data) : 0;
    if (stamp == campaign->stamp)
        return false;
    mq_arena *arena = &campaign->arena;
    mq_arena_clear(arena);
    *campaign = (Campaign){.arena = *arena,
                           .current = -1,
                           .errors.arena = arena,
                           .warnings.arena = arena,
                           .stamp = stamp};
    if (!is_member)
        return true;
    campaign->folder = mq_str_copy(arena, mq_str_from(folder));
    campaign->title = mq_path_name(mq_str_from(campaign->folder)).data;
    if (!mq_level_folder_read(files, arena, campaign->folder, &campaign->levels,
                              &campaign->warnings, &campaign->errors))
        campaign->levels.count = 0;
    campaign->titles = MQ_NEW_ARRAY(arena, const char *, campaign->levels.count + 1);
    for (int i = 0; i < campaign->levels.count; i++) {
        mq_file level = campaign->levels.items[i];
        const char *title = mq_pinfo_peek(scratch, level, "level", "name");
        campaign->titles[i] = mq_str_copy(arena, mq_str_from(title ? title : "Untitled"));
        if (mq_str_equal(mq_path_name(mq_str_from(level.name)), mq_path_name(path)))
            campaign->current = i;
    }
    check_levels(campaign, document->data, data, scratch);
    return true;
}

mq_level_files campaign_levels(const Campaign *campaign, const Document *document, mq_arena *arena)
{
    bool is_member = campaign->folder && campaign->current >= 0;
    int count = is_member ? campaign->levels.count : 1;
    mq_level_files levels = {MQ_NEW_ARRAY(arena, mq_file, count), count};
    for (int i = 0; i < count; i++)
        levels.items[i] = is_member && i != campaign->current
                              ? campaign->levels.items[i]
                              : (mq_file){document->file.name, draft_text(&document->draft)};
    return levels;
}

const char *campaign_first_path(const mq_file_ops *files, mq_arena *arena,
                                const char *levels_folder, const char *title)
{
    const char *stem = mq_format(arena, "%s/%s", levels_folder, mq_file_name_for(arena, title));
    const char *folder = stem;
    for (int number = 2; mq_path_inspect(files, folder).kind != MQ_PATH_MISSING; number++)
        folder = mq_format(arena, "%s-%d", stem, number);
    return mq_format(arena, "%s/level1.pinfo", folder);
}

static const char *path_of(const Campaign *campaign, int index, mq_errors *errors)
{
    return mq_str_copy(errors->arena, mq_str_from(campaign->levels.items[index].name));
}

const char *campaign_add(const Campaign *campaign, const mq_file_ops *files, mq_str bytes,
                         mq_errors *errors)
{
    if (campaign->levels.count >= MQ_MAX_LEVELS) {
        mq_fail(errors, NULL, "a campaign holds at most %d levels", MQ_MAX_LEVELS);
        return NULL;
    }
    mq_str last = mq_str_from(path_of(campaign, campaign->levels.count - 1, errors));
    const char *path = mq_format(errors->arena, "%s/level%d.pinfo", campaign->folder,
                                 mq_level_number(mq_path_name(last)) + 1);
    return mq_path_write(files, path, bytes, errors) ? path : NULL;
}

static bool rename_file(const mq_file_ops *files, const char *from, const char *to,
                        mq_errors *errors)
{
    mq_io result = files->rename(files->self, from, to);
    return result == MQ_IO_OK ||
           mq_fail(errors, from, "it cannot be renamed: %s", mq_io_text(result));
}

/* No rename replaces a file, so a crash leaves every level there, and Problems names the stray. */
const char *campaign_move(const Campaign *campaign, const mq_file_ops *files, int direction,
                          mq_errors *errors)
{
    const char *own = path_of(campaign, campaign->current, errors);
    const char *other = path_of(campaign, campaign->current + direction, errors);
    const char *aside = own;
    while (mq_path_inspect(files, aside).kind != MQ_PATH_MISSING)
        aside = mq_format(errors->arena, "%s.moving", aside);
    return rename_file(files, other, aside, errors) && rename_file(files, own, other, errors) &&
                   rename_file(files, aside, own, errors)
               ? other
               : NULL;
}

const char *campaign_remove(const Campaign *campaign, const mq_file_ops *files,
                            const char *levels_folder, mq_errors *errors)
{
    int index = campaign->current, last = campaign->levels.count - 1;
    const char *kept =
        mq_level_files_keep(files, errors->arena, levels_folder, NULL,
                            (mq_level_files){&campaign->levels.items[index], 1}, errors);
    if (!kept)
        return NULL;
    mq_io result = files->remove(files->self, path_of(campaign, index, errors));
    if (result != MQ_IO_OK) {
        mq_fail(errors, path_of(campaign, index, errors), "it cannot be removed: %s",
                mq_io_text(result));
        return NULL;
    }
    for (int i = index; i < last; i++)
        if (!rename_file(files, path_of(campaign, i + 1, errors), path_of(campaign, i, errors),
                         errors))
            return NULL;
    if (last > 0)
        return path_of(campaign, MQ_MIN(index, last - 1), errors);
    (void)files->remove(files->self, campaign->folder);
    return kept;
}
