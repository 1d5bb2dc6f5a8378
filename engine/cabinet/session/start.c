#include "start.h"

#include "marquee/base/names.h"
#include "marquee/run/releases.h"
#include "marquee/store/files.h"

#include <string.h>

static mq_bundle_options choose_settings(const OpenGame *open, Course course)
{
    mq_arena *arena = open->equipment->frame;
    mq_bundle_options options = mq_game_settings(open);
    mq_override *overrides = MQ_NEW_ARRAY(arena, mq_override, options.override_count);
    for (int i = 0; i < options.override_count; i++) {
        mq_override *override = &overrides[i];
        *override = options.overrides[i];
        const mq_key *key = mq_schema_find_key(open->game->rules->settings, override->key);
        const char *kept = course.like ? mq_bundle_setting(arena, course.like, key->name) : NULL;
        bool has_tall = strcmp(key->name, "field") == 0 && key->choices &&
                        mq_names_find(key->choices, MQ_STR("tall")) >= 0;
        if (has_tall)
            override->value = course.upright && !course.path ? "tall" : key->fallback;
        else if (kept)
            override->value = kept;
    }
    options.overrides = overrides;
    return options;
}

static bool read_kept_file(void *self, mq_arena *arena, const char *name, mq_file *file,
                           mq_errors *errors)
{
    (void)errors;
    return mq_bundle_file(self, arena, name, file);
}

const mq_bundle *mq_course_load(const OpenGame *open, Course course, mq_errors *errors)
{
    const Equipment *equipment = open->equipment;
    const mq_rules *rules = open->game->rules;
    mq_bundle_options options = choose_settings(open, course);
    const char *campaign = mq_campaign_chosen(rules, options.overrides, options.override_count);
    /* The open game's own content stands even while the overlay has an error. */
    mq_bundle kept = *open->bundle;
    mq_files files = strcmp(campaign, mq_bundle_campaign(&kept)) == 0
                         ? (mq_files){&kept, read_kept_file}
                         : mq_library_files(equipment->library);
    if (course.level > rules->first_level)
        options.skip_levels =
            MQ_MIN(course.level - rules->first_level,
                   mq_campaign_count_levels(equipment->frame, rules, campaign, &files) - 1);
    mq_level_files levels = {0};
    if (course.path && !mq_level_files_read(equipment->platform->files, equipment->frame,
                                            course.path, &levels, errors))
        return NULL;
    options.custom = levels.items;
    options.custom_count = levels.count;
    return mq_bundle_load(equipment->frame, rules, &files, options, errors);
}

mq_run *mq_start_run(const OpenGame *open, const mq_bundle *bundle, const uint64_t *seed,
                     mq_errors *errors)
{
    const Equipment *equipment = open->equipment;
    mq_run_label label = {.id = mq_entropy(equipment), .date = mq_today(equipment).unix_seconds};
    label.seed = seed ? *seed : mq_entropy(equipment) & UINT32_MAX;
    mq_files shipped = mq_library_shipped_files(equipment->library);
    if (!mq_bundle_is_released(bundle, &shipped, equipment->frame))
        label.aids = MQ_AID_CHANGED_DATA;
    return mq_run_new(bundle, label, errors);
}
